// The file to begin a stage with.

import { library } from "../page/library.ts";
import { currentLang } from "../page/words.ts";
import { carry } from "./carry.ts";
import { GRAMMARS } from "./editor.ts";
import { type Choice, languageOfText } from "./languages.ts";
import type { Problem } from "./path.ts";

/** C has no starter. */
export function starterLanguage(language: Choice): Choice {
  return language === "c" ? "cpp" : language;
}

/** With the functions of `code`, if that is in the same language. */
export async function starter({ stage, moves }: Problem, language: Choice, code: string): Promise<string> {
  const name = language === "other" ? "java" : language;
  const text = (await library.use((api, files) => api.starter(files, name, stage, moves)))[currentLang()];
  const grammar = await GRAMMARS[language]();
  return grammar && (languageOfText(code, language) ?? language) === language ? carry(code, text, grammar) : text;
}
