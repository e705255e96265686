export function byId<Part extends HTMLElement = HTMLElement>(id: string): Part {
  return document.getElementById(id) as Part;
}

/** Strings among the children become text, never markup. */
export function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/** The radio buttons of one name, as one value. */
export function radios(form: HTMLElement, name: string): RadioNodeList {
  return (form.closest("form") as HTMLFormElement).elements.namedItem(name) as RadioNodeList;
}
