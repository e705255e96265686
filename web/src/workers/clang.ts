// Compiles C and C++ to WebAssembly.

import { expose } from "comlink";
import everyHeader from "../../../shims/bits/stdc++.h";
import type { BuildRequest, Built, Files } from "../runners/protocol.ts";
import { HOOKS } from "../sandbox/hooks.ts";
import { fetchFrom } from "./fetch.ts";

const FLAGS = ["-fno-exceptions", "-fno-sanitize-recover=all", "-fno-sanitize-link-runtime"];
/** WebAssembly reads and writes through a null pointer without complaint. A draft goes without: it would take far longer. */
const NULL_CHECKS = "-fsanitize=null";
const SANITIZERS = "-fsanitize=array-bounds,integer-divide-by-zero,return";

// With the stack first in memory, its overflow is a trap rather than damage to the globals.
const LINK = `-Wl,--stack-first,-z,stack-size=${256 << 20},--wrap=abort,--wrap=sbrk,--allow-undefined-file=hooks,-s`;

/** The most usual build can use a precompiled header. It is made with these flags, and is also good for a draft. */
const STANDARD = "-std=gnu++17";
const MAKE_HEADER = [STANDARD, "-O2", "-xc++-header", "-fpch-instantiate-templates"];
const USE_HEADER = ["-include-pch", "all.pch", "-Xclang", "-fno-validate-pch"];
/** Lines at the top of a source that cannot change what a header means. */
const TOP = /^(\s|\/\/.*|\/\*[\s\S]*?\*\/|#\s*(include\s*<[^>\n]+>|pragma .*|define\s+_CRT_\w+.*))*/;

/** It brings a build with <queue> from 3.9 s to 1.5 s, and a draft to 0.8 s, in CPU time under Node.js. */
let header: { includes: string; code?: Built["code"] } | undefined;

async function clang(name: string, text: string, words: string[], files: Files): Promise<Built> {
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
  const shims = { bits: { "stdc++.h": everyHeader } };
  // Clang opens a precompiled header's source again.
  const precompiled = { "all.h": header?.includes ?? "", "all.pch": header?.code ?? "" };
  const tree = { ...precompiled, [name]: text, hooks: HOOKS.join("\n"), shims };
  const command = commands[name.endsWith(".c") ? "clang" : "clang++"];
  const options = { stdout: collect, stderr: collect, decodeASCII: false };
  try {
    const made = await command([...words, ...FLAGS, "-isystem", "shims", name, "-o", "a.out"], tree, options);
    return { code: made?.["a.out"] as Built["code"], output };
  } catch (error) {
    if (error instanceof Exit) return { output };
    throw error;
  }
}

/** `original` is the user's own text, of which the request may be a variant. */
async function compile({ name, text, flags, isChecked }: BuildRequest, original: string, files: Files): Promise<Built> {
  const top = TOP.exec(original)?.[0].replace(/\/\/.*|\/\*[\s\S]*?\*\//g, "");
  const includes = flags.includes(STANDARD) && !isChecked && top?.match(/#\s*include.*>/g)?.join("\n");
  if (includes && includes !== header?.includes) {
    header = { includes, code: (await clang("all.h", includes, MAKE_HEADER, files)).code };
  }
  const more = isChecked ? [SANITIZERS] : includes && header?.code ? USE_HEADER : [];
  return clang(name, text, [...flags, ...more, ...(flags.includes("-O0") ? [] : [NULL_CHECKS]), LINK], files);
}

const compiler = { compile };
export type Compiler = typeof compiler;
expose(compiler);
