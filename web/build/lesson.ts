// The manual's lesson as HTML.

import { readFile } from "node:fs/promises";
import { marked } from "marked";

export async function lesson(lang: string): Promise<string> {
  const text = await readFile(`../docs/lesson${lang === "en" ? "" : `.${lang}`}.md`, "utf8");
  // The page has its own switch for the language.
  const html = await marked.parse(text.replace(/^\[.*\]\(lesson.*\.md\)$/m, ""));
  return `<div lang="${lang}">${html.replaceAll("<pre>", '<pre tabindex="0">')}</div>`;
}
