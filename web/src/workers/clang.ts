// Compiles C and C++ to WebAssembly.

import { expose } from "comlink";
import everyHeader from "../../../shims/bits/stdc++.h";
import type { BuildRequest, Built, Files } from "../runners/protocol.ts";
import { HOOKS } from "../sandbox/hooks.ts";
import { fetchFrom } from "./fetch.ts";

/** WebAssembly reads and writes through a null pointer without complaint, so each build looks for that itself. */
const FLAGS = ["-fno-exceptions", "-fsanitize=null", "-fno-sanitize-recover=all", "-fno-sanitize-link-runtime"];
const SANITIZERS = "-fsanitize=array-bounds,integer-divide-by-zero,return";

// With the stack first in memory, its overflow is a trap rather than damage to the globals.
const LINK = `-Wl,--stack-first,-z,stack-size=${256 << 20},--wrap=abort,--wrap=sbrk,--allow-undefined-file=hooks,-s`;

async function compile({ name, text, flags, isChecked }: BuildRequest, files: Files): Promise<Built> {
  fetchFrom(files);
  // It takes `fetch` when it is loaded.
  const { commands, Exit, runLLVM } = await import("@yowasp/clang");
  // Without arguments it only loads, and otherwise it would log its progress.
  await runLLVM(undefined, {}, { fetchProgress: () => {} });
  const decoder = new TextDecoder();
  let output = "";
  const collect = (bytes: Uint8Array | null): void => {
    output += bytes ? decoder.decode(bytes, { stream: true }) : "";
  };
  const words = [
    ...flags,
    ...FLAGS,
    ...(isChecked ? [SANITIZERS] : []),
    "-isystem",
    "shims",
    LINK,
    name,
    "-o",
    "a.out",
  ];
  const tree = { [name]: text, hooks: HOOKS.join("\n"), shims: { bits: { "stdc++.h": everyHeader } } };
  const options = { stdout: collect, stderr: collect, decodeASCII: false };
  try {
    const made = await commands[name.endsWith(".c") ? "clang" : "clang++"](words, tree, options);
    return { code: made?.["a.out"] as Built["code"], output };
  } catch (error) {
    if (error instanceof Exit) return { output };
    throw error;
  }
}

const compiler = { compile };
export type Compiler = typeof compiler;
expose(compiler);
