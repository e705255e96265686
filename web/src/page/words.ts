// The page's words. Whatever has been said is said again when the language is switched.

import { FluentBundle, FluentResource } from "@fluent/bundle";
import enSolve from "../../../locales/en/solve.ftl";
import en from "../../../locales/en/web.ftl";
import koSolve from "../../../locales/ko/solve.ftl";
import ko from "../../../locales/ko/web.ftl";
import { save, saved } from "./saved.ts";

export type Lang = "en" | "ko";
/** What the library has put into words, in each language. */
export type Localized = Record<Lang, string>;
export type Variables = Record<string, string | number>;

function bundle(lang: Lang, ...catalogues: string[]): FluentBundle {
  const made = new FluentBundle(lang, { useIsolating: false });
  for (const catalogue of catalogues) made.addResource(new FluentResource(catalogue));
  return made;
}

const bundles = { en: bundle("en", en, enSolve), ko: bundle("ko", ko, koSolve) };
const renderers = new WeakMap<Element, (lang: Lang) => void>();
const preferred = [saved().lang ?? "", ...navigator.languages].map((locale) => locale.split("-")[0]);
let current = (preferred.find((lang) => Object.hasOwn(bundles, lang)) ?? "en") as Lang;

export const currentLang = (): Lang => current;

/** Calls `render` now, and after each switch for as long as the element is in the page. */
export function inEachLang<Part extends HTMLElement>(element: Part, render: (lang: Lang) => void): Part {
  element.dataset.localized = "";
  renderers.set(element, render);
  render(current);
  return element;
}

/** The message's value becomes the element's text, and its attributes the element's. */
export function say<Part extends HTMLElement>(element: Part, id: string, variables: Variables = {}): Part {
  return inEachLang(element, (lang) => {
    const message = bundles[lang].getMessage(id);
    if (!message) throw new Error(`no message ${id}`);
    if (message.value) element.textContent = bundles[lang].formatPattern(message.value, variables);
    for (const [name, pattern] of Object.entries(message.attributes)) {
      element.setAttribute(name, bundles[lang].formatPattern(pattern, variables));
    }
  });
}

export function showLocalized<Part extends HTMLElement>(element: Part, text: Localized): Part {
  return inEachLang(element, (lang) => {
    element.textContent = text[lang];
  });
}

export function switchLang(): void {
  current = current === "en" ? "ko" : "en";
  save({ lang: current });
  for (const element of document.querySelectorAll("[data-localized]")) renderers.get(element)?.(current);
}

export function sayLabels(): void {
  const root = document.documentElement;
  inEachLang(root, (lang) => root.setAttribute("lang", lang));
  for (const element of document.querySelectorAll<HTMLElement>("[data-say]")) say(element, element.dataset.say ?? "");
}
