// The problem's statement as HTML. Its one text is that of the exported package, in a little TeX.

import { readFile } from "node:fs/promises";

const RULES: [RegExp, string][] = [
  [/</g, "&lt;"],
  [/\\problemname\{(.*)\}/, "<h1>$1</h1>\n"],
  [/\\section\*\{(.*)\}/g, "<h2>$1</h2>"],
  [/\\emph\{(.*?)\}/g, "<em>$1</em>"],
  [/\\le\b/g, "≤"],
  [/\$(.*?)\$/g, "$1"],
];

export async function statement(lang: string): Promise<string> {
  const tex = await readFile(`../templates/kattis/problem.${lang}.tex`, "utf8");
  const [definition, moves] = /\\newcommand\{\\MOVES\}\{(\d+)\}/.exec(tex) ?? ["", ""];
  const text = tex.replace(definition, "").replaceAll("\\MOVES", moves);
  const html = RULES.reduce((html, [pattern, markup]) => html.replace(pattern, markup), text);
  if (html.includes("\\")) throw new Error(`problem.${lang}.tex has a command that build/statement.ts does not know`);
  const blocks = html.trim().split(/\n{2,}/);
  return `<div lang="${lang}">${blocks.map((block) => (block.startsWith("<h") ? block : `<p>${block}</p>`)).join("")}</div>`;
}
