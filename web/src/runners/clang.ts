// Clang, as both the page and the site's build call it.

import { HOOKS } from "../sandbox/hooks.ts";
import type { Built } from "./protocol.ts";

type Tree = import("@yowasp/clang").Tree;

/**
 * This libc++.a was built without optimisation, which makes a search on strings six times as slow. With no list of the
 * members that it holds, `string` is compiled with the solution.
 */
const OWN_STRING = [
  "-D_LIBCPP___STRING_EXTERN_TEMPLATE_LISTS_H",
  "-D_LIBCPP_STRING_UNSTABLE_EXTERN_TEMPLATE_LIST(...)=",
];
const FLAGS = [
  "-fno-exceptions",
  "-fno-sanitize-recover=all",
  "-isystem",
  "shims",
  "-Qunused-arguments",
  ...OWN_STRING,
];
/** WebAssembly reads and writes through a null pointer without complaint. */
export const NULL_CHECKS = "-fsanitize=null";
// With the stack first in memory, its overflow is a trap rather than damage to the globals.
const LINK = `-Wl,--stack-first,-z,stack-size=${256 << 20},--wrap=abort,--wrap=sbrk,--allow-undefined-file=hooks,-s`;
/** The precompiled header is for this one. */
export const USUAL_STANDARD = "-std=gnu++17";

/** Compiles the file `name` of `tree`, and links it. */
export async function compileAndLink(name: string, words: string[], tree: Tree): Promise<Built> {
  const object = await clang(name, [...words, "-c"], tree);
  if (!object.code) return object;
  const { code, output } = await clang("main.o", [LINK], { "main.o": object.code, hooks: HOOKS.join("\n") });
  return { code, output: object.output + output };
}

/**
 * One step on the file `name` of `tree`. The result comes through standard output, since each write to a file here copies
 * all of it: that took 16 to 34 s for the header, and up to 4 s for an object file.
 */
export async function clang(name: string, words: string[], tree: Tree): Promise<Built> {
  // It takes `fetch` when it is loaded.
  const { commands, Exit, runLLVM } = await import("@yowasp/clang");
  // Without arguments it only loads, and otherwise it would log its progress.
  await runLLVM(undefined, {}, { fetchProgress: () => {} });
  const [made, said]: Uint8Array<ArrayBuffer>[][] = [[], []];
  const into = (chunks: Uint8Array[]) => (bytes: Uint8Array | null) => void (bytes && chunks.push(bytes.slice()));
  const command = commands[name.endsWith(".c") ? "clang" : "clang++"];
  const options = { stdout: into(made), stderr: into(said), decodeASCII: false };
  try {
    await command([...words, ...FLAGS, name, "-o", "-"], tree, options);
    return { code: new Uint8Array(await new Blob(made).arrayBuffer()), output: await new Blob(said).text() };
  } catch (error) {
    if (error instanceof Exit) return { output: await new Blob(said).text() };
    throw error;
  }
}
