// What the site's own Clang makes ahead of time, in `generated`.

import { readFile, writeFile } from "node:fs/promises";
import { basename } from "node:path";
import { clang, LINK, NULL_CHECKS, USUAL_STANDARD } from "../src/runners/clang.ts";

async function make(path: string, words: string[], result: string): Promise<void> {
  const shims = { bits: { "stdc++.h": await readFile("../shims/bits/stdc++.h") } };
  const { code, output } = await clang(basename(path), words, { shims, [basename(path)]: await readFile(path) });
  if (!code) throw new Error(output);
  await writeFile(`generated/${result}`, code);
}

export async function precompile(): Promise<void> {
  await make("src/workers/all.h", [USUAL_STANDARD, "-O2", "-xc++-header", "-fpch-instantiate-templates"], "all.pch");
  await make("src/reference/search.c", ["-O2", NULL_CHECKS, LINK], "reference.wasm");
}
