// Compiles C and C++ to WebAssembly.

import { expose } from "comlink";
import everyHeader from "../../../shims/bits/stdc++.h";
import type { Build, Files, Source } from "../runners/protocol.ts";
import { HOOKS } from "../sandbox/hooks.ts";
import { serve } from "./serve.ts";

export interface Compiled {
  /** Absent if the source was rejected. */
  code?: Uint8Array<ArrayBuffer>;
  said: string;
}

/** The judge's GCC only warns of what Clang makes errors here. */
const LANGUAGES: Record<string, string[]> = {
  c: [
    ...["-xc", "-std=gnu11", "-Wno-error=implicit-function-declaration", "-Wno-error=implicit-int"],
    ...["-Wno-error=int-conversion", "-Wno-error=incompatible-pointer-types", "-Wno-error=return-mismatch"],
    "-Wno-error=incompatible-function-pointer-types",
  ],
  cpp: ["-xc++", "-std=gnu++17", "-fno-exceptions", "-Wno-error=c++11-narrowing", "-Wno-error=register"],
};

const BUILDS: Record<Build, string[]> = {
  judge: ["-O2"],
  draft: ["-O1"],
  checked: [
    ...["-O1", "-Wall", "-Wextra", "-fsanitize=array-bounds,integer-divide-by-zero,return"],
    ...["-fno-sanitize-recover=all", "-fno-sanitize-link-runtime"],
    "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_DEBUG",
  ],
};

// With the stack first in memory, its overflow is a trap rather than damage to the globals.
const LINK = `-Wl,--stack-first,-z,stack-size=${256 << 20},--wrap=abort,--wrap=sbrk,--allow-undefined-file=hooks,-s`;

async function compile({ language, name, text }: Source, build: Build, files: Files): Promise<Compiled> {
  serve(files);
  // It takes `fetch` when it is loaded.
  const { commands, Exit, runLLVM } = await import("@yowasp/clang");
  // Without arguments it only loads, and otherwise it would log its progress.
  await runLLVM(undefined, {}, { fetchProgress: () => {} });
  const decoder = new TextDecoder();
  let said = "";
  const hear = (bytes: Uint8Array | null): void => {
    said += bytes ? decoder.decode(bytes, { stream: true }) : "";
  };
  const flags = [...LANGUAGES[language], ...BUILDS[build], "-DONLINE_JUDGE", "-DBOJ", "-isystem", "shims", LINK];
  const tree = { [name]: text, hooks: HOOKS.join("\n"), shims: { bits: { "stdc++.h": everyHeader } } };
  const options = { stdout: hear, stderr: hear, decodeASCII: false };
  try {
    const made = await commands[language === "c" ? "clang" : "clang++"]([...flags, name, "-o", "a.out"], tree, options);
    return { code: made?.["a.out"] as Compiled["code"], said };
  } catch (error) {
    if (error instanceof Exit) return { said };
    throw error;
  }
}

const compiler = { compile };
export type Compiler = typeof compiler;
expose(compiler);
