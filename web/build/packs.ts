// The files that the page fetches on demand. They are compressed here, because not every host would do it.

import { createHash } from "node:crypto";
import { readFile, writeFile } from "node:fs/promises";
import { promisify } from "node:util";
import { gzip } from "node:zlib";
import { build } from "esbuild";
import type { Pack, PackName } from "../src/page/packs.ts";
import { BUNDLE } from "./bundle.ts";

const CLANG = "node_modules/@yowasp/clang/gen";
const PYODIDE = "node_modules/pyodide";

/** A TypeScript file stands for the script of a worker. */
const CONTENTS: Record<PackName, string[]> = {
  solver: ["src/workers/solver.ts", "generated/solver_bg.wasm"],
  judge: ["src/workers/judge.ts", "generated/judge_bg.wasm"],
  javascript: ["src/sandbox/javascript.ts", "src/reference/search.cjs"],
  python: [
    "src/sandbox/python.ts",
    "src/reference/search.py",
    "generated/python.memory",
    `${PYODIDE}/pyodide.asm.wasm`,
    `${PYODIDE}/python_stdlib.zip`,
  ],
  wasi: ["src/sandbox/wasi.ts", "generated/reference.wasm"],
  clang: [
    "src/workers/clang.ts",
    "generated/all.pch",
    `${CLANG}/llvm-resources.tar`,
    ...["", "2", "3", "4"].map((part) => `${CLANG}/llvm.core${part}.wasm`),
  ],
};

/** A classic script, the only kind that a worker without an origin can start from. */
async function workerScript(entry: string): Promise<Uint8Array> {
  const { outputFiles } = await build({
    ...BUNDLE,
    entryPoints: [entry],
    write: false,
    // Libraries find their files relative to this. `fetchFrom` answers for them.
    define: { "import.meta.url": '"pack:/"' },
    external: ["node:*", "ws"],
  });
  return outputFiles[0].contents;
}

async function writePack(paths: string[]): Promise<Pack> {
  const write = async (path: string): Promise<Pack[number]> => {
    const isScript = path.endsWith(".ts");
    const name = isScript ? "worker.js" : path.slice(path.lastIndexOf("/") + 1);
    const bytes = await promisify(gzip)(await (isScript ? workerScript(path) : readFile(path)));
    // Some hosts would unpack a name that ends in `.gz`, and others would not.
    const url = `packs/${name}-${createHash("sha256").update(bytes).digest("hex").slice(0, 12)}.bin`;
    await writeFile(`dist/${url}`, bytes);
    return { name, url, size: bytes.length };
  };
  return Promise.all(paths.map(write));
}

export async function writePacks(): Promise<Record<string, Pack>> {
  const entries = Object.entries(CONTENTS).map(async ([name, paths]) => [name, await writePack(paths)]);
  return Object.fromEntries(await Promise.all(entries));
}
