// The manual's lesson as HTML.

import { readFile } from "node:fs/promises";
import { marked } from "marked";

export async function lesson(lang: string): Promise<string> {
  const text = await readFile(`../docs/lesson${lang === "en" ? "" : `.${lang}`}.md`, "utf8");
  const forPage = text
    // The page has its own switches for the language and for the code's.
    .replace(/^(\[.*\]\(lesson.*\.md\)|<\/?details>.*)$/gm, "")
    // It shows what the commands print.
    .replace(/^```sh\n.*?^```$/gms, "");
  const html = (await marked.parse(forPage)).replace(
    /<pre><code class="language-(\w+)">/g,
    '<pre tabindex="0" data-code="$1"><code>',
  );
  return `<div lang="${lang}">${html}</div>`;
}
