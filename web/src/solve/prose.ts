import { make } from "../page/dom.ts";
import { inEachLang, type Localized } from "../page/words.ts";

/** Shows a message of the library, in which what stands between backticks is code. */
export function showProse<Part extends HTMLElement>(element: Part, message: Localized): Part {
  return inEachLang(element, (lang) => {
    const pieces = message[lang].split(/`([^`]+)`/);
    element.replaceChildren(...pieces.map((piece, index) => (index % 2 ? make("code", {}, piece) : piece)));
  });
}
