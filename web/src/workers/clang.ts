// Compiles C and C++ to WebAssembly.

import { expose } from "comlink";
import everyHeader from "../../../shims/bits/stdc++.h";
import { clang, LINK, NULL_CHECKS, USUAL_STANDARD } from "../runners/clang.ts";
import type { BuildRequest, Built, Files } from "../runners/protocol.ts";
import headerSource from "./all.h";
import { fetchFrom } from "./fetch.ts";

const SANITIZERS = "-fsanitize=array-bounds,integer-divide-by-zero,return";
/** It brings a build with <queue> from 3.8 s to 0.9 s, in CPU time under Node.js. */
const USE_HEADER = ["-include-pch", "all.pch", "-Xclang", "-fno-validate-pch"];
/** C's headers are read quickly without it. */
const CPP_HEADER = /^\s*#\s*include\s*[<"](\w+|bits\/stdc\+\+\.h)[>"]/m;

let header: Promise<ArrayBuffer> | undefined;

/** The header declares more than the source asked for. Where that is in the way, clang quotes the library. */
function mayClash(output: string): boolean {
  const [, first = ""] = output.split("error: ");
  return first.includes("usr/include/") && !first.startsWith("use of undeclared");
}

/** The header would hide what the judge's GCC rejects: see `OWN_HEADERS` in rejection.rs. */
function lacksInclude(text: string): boolean {
  const used = [...text.matchAll(/\b(?:priority_)?(queue|set|unordered_set)\s*</g)];
  return !text.includes("bits/stdc++.h") && used.some(([, name]) => !text.includes(`<${name}>`));
}

async function compile({ name, text, flags, isChecked }: BuildRequest, files: Files): Promise<Built> {
  fetchFrom(files);
  // A draft goes without the null checks: it would take far longer.
  const words = [...flags, ...(flags.includes("-O0") ? [] : [NULL_CHECKS]), ...(isChecked ? [SANITIZERS] : []), LINK];
  const tree = { [name]: text, shims: { bits: { "stdc++.h": everyHeader } } };
  if (flags.includes(USUAL_STANDARD) && !isChecked && CPP_HEADER.test(text) && !lacksInclude(text)) {
    header ??= files["all.pch"].arrayBuffer();
    // Clang opens the header's source again.
    const precompiled = { "all.h": headerSource, "all.pch": new Uint8Array(await header) };
    const built = await clang(name, [...words, ...USE_HEADER], { ...tree, ...precompiled });
    if (built.code || !mayClash(built.output)) return built;
  }
  return clang(name, words, tree);
}

const compiler = { compile };
export type Compiler = typeof compiler;
expose(compiler);
