// The library as WebAssembly, under Node.js.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { explain, initSync } from "../generated/solver.js";

const read = (path) => readFileSync(new URL(path, import.meta.url));
initSync({ module: read("../generated/solver_bg.wasm") });

function answer(path, moves) {
  const { least, most } = explain(read(`../../${path}`).toString(), moves, 600, () => {}).bounds;
  assert.equal(least, most);
  return Number(least);
}

test("it solves the sample", () => assert.equal(answer("samples/judge.txt", 5), 16));

test("the site has the notices of what it ships", () => {
  const notices = read("../dist/licences.txt").toString();
  for (const part of ["pyodide ", "@codemirror/view ", "encoding_rs ", "tree-sitter-cpp ", "Mozilla Public License"]) {
    assert.ok(notices.includes(part), part);
  }
});

test("it gives the known answers for 20×20 boards and ten moves", () => {
  const [header, ...rows] = read("../../bench/answers.tsv")
    .toString()
    .trim()
    .split("\n")
    .map((line) => line.split("\t"));
  assert.ok(rows.length > 0);
  for (const row of rows) assert.equal(answer(`bench/boards/${row[0]}`, 10), Number(row[header.indexOf("10")]));
});
