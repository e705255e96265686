// What the site's own Clang makes ahead of time, in `generated`.

import { readFile, writeFile } from "node:fs/promises";
import { basename } from "node:path";
import { clang, compileAndLink, NULL_CHECKS, USUAL_STANDARD } from "../src/runners/clang.ts";

async function make(how: typeof clang, path: string, words: string[], result: string): Promise<void> {
  const shims = { bits: { "stdc++.h": await readFile("../shims/bits/stdc++.h") } };
  const { code, output } = await how(basename(path), words, { shims, [basename(path)]: await readFile(path) });
  if (!code) throw new Error(output);
  await writeFile(`generated/${result}`, code);
}

export async function precompile(): Promise<void> {
  const asHeader = [USUAL_STANDARD, "-O2", "-xc++-header", "-fpch-instantiate-templates"];
  await make(clang, "src/workers/all.h", asHeader, "all.pch");
  await make(compileAndLink, "src/reference/search.c", ["-O2", NULL_CHECKS], "reference.wasm");
}
