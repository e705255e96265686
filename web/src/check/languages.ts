import type { Language } from "../runners/protocol.ts";

/** `other` is any language that a browser cannot run. */
export type Choice = Language | "other";

const EXTENSIONS: Record<Choice, string[]> = {
  python: ["py"],
  javascript: ["js", "cjs", "mjs"],
  c: ["c"],
  cpp: ["cpp", "cc", "cxx", "c++"],
  other: ["java", "kt", "go", "rs", "swift", "cs", "rb"],
};

/** In order: the first that a text shows is taken. */
const SIGNS: [Choice, RegExp][] = [
  ["cpp", /^\s*#\s*include\s*<(\w+|bits\/.*)>|^\s*using namespace\b|\bstd::(cin|cout)/m],
  ["c", /^\s*#\s*include\s*<stdbool\.h>|\btypedef struct\b|=\s*[mc]alloc\(/m],
  // With only C's headers: a class, a method, a reference, `new`, `bool`, or an array whose size is a `const`.
  [
    "cpp",
    /^\s*#\s*include.*(\b(class \w+\s*\{|template\s*<|new \w+[[(]|bool\b)|\w\.\w+\(|[(,]\s*\w+\s*&\s*\w+\s*[,)]\s*[{\w]|\nconst int \w+ ?=)/ms,
  ],
  ["c", /^\s*#\s*include\s*[<"]/m],
  ["other", /^\s*(import java\.|package main\b|using System\b|(fun|fn|func) main\()|static void main\(/m],
  ["javascript", /\brequire\(['"]|\bconsole\.log\(|\bprocess\.std/],
  ["python", /^\s*(def \w+\(.*:|from \w+ import |import sys\b)|\binput\(\)/m],
];

export function languageOfFile(name: string): Choice | undefined {
  const extension = name.slice(name.lastIndexOf(".") + 1).toLowerCase();
  return (Object.keys(EXTENSIONS) as Choice[]).find((language) => EXTENSIONS[language].includes(extension));
}

/** A guess, which the page shows and the user can change. What looks like C may be C++, so that choice stands. */
export function languageOfText(text: string, chosen: string): Choice | undefined {
  const guess = SIGNS.find(([, sign]) => sign.test(text))?.[0];
  return guess === "c" && chosen === "cpp" ? undefined : guess;
}

/** What else a text may be in, if its language was only guessed. */
export function secondGuess(text: string, first: Language): Language | undefined {
  const guess = first === "c" ? "cpp" : first === "cpp" ? "c" : languageOfText(text, first);
  return guess === first || guess === "other" ? undefined : guess;
}

export function sourceName(language: Choice): string {
  return language === "other" ? "Main.java" : `main.${EXTENSIONS[language][0]}`;
}
