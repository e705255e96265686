// Compiles C and C++ to WebAssembly.

import { expose } from "comlink";
import everyHeader from "../../../shims/bits/stdc++.h";
import { compileAndLink, NULL_CHECKS, USUAL_STANDARD } from "../runners/clang.ts";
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

async function compile({ name, text, flags, isChecked, lacksInclude }: BuildRequest, files: Files): Promise<Built> {
  fetchFrom(files);
  const words = [...flags, NULL_CHECKS, ...(isChecked ? [SANITIZERS] : [])];
  const tree = { [name]: text, shims: { bits: { "stdc++.h": everyHeader } } };
  // The header lacks the library's bounds checks. They would name no line here, since there is no stack trace.
  if (flags.includes(USUAL_STANDARD) && CPP_HEADER.test(text) && !lacksInclude) {
    header ??= files["all.pch"].arrayBuffer();
    // Clang opens the header's source again.
    const precompiled = { "all.h": headerSource, "all.pch": new Uint8Array(await header) };
    const built = await compileAndLink(name, [...words, ...USE_HEADER], { ...tree, ...precompiled });
    if (built.code || !mayClash(built.output)) return built;
  }
  return compileAndLink(name, words, tree);
}

const compiler = { compile };
export type Compiler = typeof compiler;
expose(compiler);
