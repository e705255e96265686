// From an empty editor to 10 moves.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { cppLanguage } from "@codemirror/lang-cpp";
import { javascriptLanguage } from "@codemirror/lang-javascript";
import { pythonLanguage } from "@codemirror/lang-python";
import { carry } from "../src/check/carry.ts";
import { assertUsable, maxtile, PHONE, pageTest, paste, SITE } from "./browser.ts";
import { check, code } from "./checking.ts";

/** For each stage of the C++ starter, what stands in its empty function, and what a learner writes there. */
const WRITTEN = {
  row: [
    "return row;",
    `Row out; int last = 0;
    for (int tile : row) {
        if (tile == 0) continue;
        if (tile == last) { out.back() *= 2; last = 0; } else out.push_back(last = tile);
    }
    out.resize(row.size());
    return out;`,
  ],
  play: [
    "return board;",
    `int n = board.size(); Board out = board;
    for (int i = 0; i < n; i++) {
        auto cell = [&](int j) -> int & {
            if (direction == 'R' || direction == 'D') j = n - 1 - j;
            return direction == 'U' || direction == 'D' ? out[j][i] : out[i][j];
        };
        Row row(n);
        for (int j = 0; j < n; j++) row[j] = cell(j);
        row = slide(row);
        for (int j = 0; j < n; j++) cell(j) = row[j];
    }
    return out;`,
  ],
  5: [
    "return 0;",
    `int best = 0;
    for (const Row &row : board) for (int tile : row) best = max(best, tile);
    if (left > 0) for (char way : string("LRUD")) best = max(best, solve(moveBoard(board, way), left - 1));
    return best;`,
  ],
};

const atStage = (page, stage) => page.waitForSelector(`[name=stage][value='${stage}']:checked`);

pageTest("a newcomer's code goes along from one row to 10 moves", {}, async (page) => {
  await page.goto(SITE);
  await page.selectOption("#language", "cpp");
  await page.click("#begin");
  await atStage(page, "row");
  assert.match(await check(page), /^WA.* in sliding a row/);
  await page.click("#own summary");
  assert.match(await check(page, "#run"), /^Your output\s+2 0 2 4 4/);
  for (const [stage, next] of [
    ["row", "play"],
    ["play", "5"],
    ["5", "10"],
  ]) {
    await paste(page, (await code(page)).replace(...WRITTEN[stage]));
    assert.match(await check(page), /^AC.*Next: /s);
    await page.click("#next-stage");
    await atStage(page, next);
  }
  assert.match(await code(page), /MOVES = 10;.*out\.resize.*slide\(row\).*solve\(moveBoard/s);
  await page.reload();
  await atStage(page, "10");
  assert.equal(await page.locator("#path .passed").count(), 3);
  assert.equal(await page.locator("#draft-list li").count(), 3);
  await assertUsable(page);
});

pageTest("the starter is in the reader's language, on a phone", { locale: "ko-KR", viewport: PHONE }, async (page) => {
  await page.goto(SITE);
  await page.check("[value=play]");
  await page.click("#starter");
  await page.waitForSelector(".cm-content :text('2048')");
  assert.equal(await code(page), maxtile("start", "--stage", "play", "--lang", "ko"));
  assert.match(await check(page), /틀렸습니다.*✗/s);
  await assertUsable(page);
});

const starter = (language, stage) => maxtile("start", "--language", language, "--stage", stage);

test("Python's functions, imports and constants are carried, and its reading code is not", () => {
  const own = `import sys
from functools import cache
input = sys.stdin.readline
size = int(input())
cells = tuple(map(int, input().split()))
EMPTY = 0
flip = lambda cells: cells[::-1]

# Mine.
@cache
def slide(cells):
    return cells

def main():
    print(*slide(cells))

first = cells[0]
if __name__ == "__main__":
    main()
`;
  const carried = carry(own, starter("python", "play"), pythonLanguage);
  assert.match(carried, /import cache\n.*EMPTY = 0\nflip = .*# Mine\.\n@cache\ndef slide.*\n\n\ndef move_board/s);
  assert.doesNotMatch(carried, /size =|cells =|first =|main|Paste your/);
});

test("a starter that is taken through every stage still runs, with each function once", () => {
  const through = (language, grammar) =>
    ["row", "row", "play", "play", "search", "search"].reduce(
      (text, stage) => carry(text, starter(language, stage), grammar),
      "",
    );
  const script = through("javascript", javascriptLanguage);
  assert.equal(execFileSync("node", ["-e", script], { input: "1\n2\n", encoding: "utf8" }), "0\n");
  assert.deepEqual(script.match(/^function \w+/gm), ["function slide", "function moveBoard", "function solve"]);
  const lines = through("python", pythonLanguage).match(/^(def \w+|from|MOVES|n =|print)/gm);
  assert.deepEqual(lines, ["from", "MOVES", "def slide", "def move_board", "def solve", "n =", "print"]);
});

test("a global size in C++ is the one that is read", () => {
  const own =
    "#include <cstring>\nint n, row[20];\nstruct Line { int cells[20]; };\nvoid push() { row[n - 1] = 0; }\nint main() { push(); }";
  const carried = carry(own, starter("cpp", "play"), cppLanguage);
  assert.match(carried, /<cstring>\nint n, row\[20\];\nstruct Line .*\};\nvoid push.*int main\(\) \{\n {4}cin >> n;/s);
  assert.equal(carried.match(/int main/g).length, 1);
});
