// The lesson: its searches, its code and its worked solutions.

import assert from "node:assert/strict";
import { assertUsable, maxtile, PHONE, pageTest, SITE } from "./browser.ts";

const status = (page, search) => page.innerText(`.${search} .status`);
const shows = (page, search, text) => page.locator(`.${search} .status`, { hasText: text }).waitFor();
const captions = (page, selector) => page.locator(`${selector} figcaption`).allTextContents();

async function open(page) {
  await page.goto(`${SITE}#lesson`);
  await shows(page, "dfs", "1,364");
}

pageTest("the two searches are played side by side, each in its own order", {}, async (page) => {
  await open(page);
  assert.equal(await status(page, "bfs"), "Boards made: 244. Held: 96.");
  const [left, right] = await Promise.all([".bfs", ".dfs"].map((tree) => page.locator(tree).boundingBox()));
  assert.ok(left.y === right.y && left.x + left.width <= right.x);
  await assertUsable(page);
  const begun = await page.$eval("#trees [data-action=play]", (play) => {
    play.click();
    return [...document.querySelectorAll(".playing .node:not(.unmade) figcaption")].map((node) => node.textContent);
  });
  assert.deepEqual(begun, ["#0 Start *", "#0 Start *"]);
  await page.click("#trees [data-action=first]");
  for (let step = 0; step < 4; step++) await page.keyboard.press("ArrowRight");
  assert.deepEqual(await captions(page, ".bfs .node:not(.unmade)"), ["#0 Start *", "#1 L *", "#2 R", "#3 U", "#4 D"]);
  assert.deepEqual(await captions(page, ".dfs .newest"), ["#172 LU *", "#172 LU *"]);
  assert.equal(await status(page, "dfs"), "Boards made: 172. Held: 3.");
  await page.click("#lang");
  assert.deepEqual(await captions(page, ".bfs .newest"), ["#4 D"]);
});

pageTest("each cut shrinks the tree, and a fault in the board is named", { viewport: PHONE }, async (page) => {
  await open(page);
  for (const [cut, made] of Object.entries({ "skip-no-ops": 664, "doubling-bound": 316, "tile-sum-bound": 112 })) {
    await page.check(`[value=${cut}]`);
    await shows(page, "dfs", `made: ${made}.`);
  }
  assert.deepEqual(await captions(page, ".dfs .first > li > .tile-sum-bound"), ["#110 R", "#111 U", "#112 D"]);
  await assertUsable(page);
  await page.fill("#tree-board", "2 3");
  await page.waitForSelector("#tree-status code:text-is('3')");
  assert.equal(await page.locator(".tree").count(), 0);
});

pageTest("the learner's own board comes from the solver's screen, and survives a reload", {}, async (page) => {
  await page.goto(`${SITE}#solve?v=1&k=2&board=2.2_4.8`);
  await page.click("#to-search");
  await page.waitForSelector("#trees h2:has-text('2 moves is 8.')");
  await page.fill("#tree-board", "32 32\n0 64");
  await page.selectOption("#tree-preset", "small");
  await page.selectOption("#tree-preset", "own");
  await page.reload();
  await page.waitForSelector("#trees h2:has-text('2 moves is 128.')");
  assert.equal(await page.inputValue("#tree-board"), "32 32\n0 64");
});

pageTest("the code is in the chosen language, and the last step leads back to the check", {}, async (page) => {
  await open(page);
  const marks = { python: "def tile_sum", cpp: "bool tileSum", java: "boolean tileSum" };
  for (const [language, mark] of Object.entries(marks)) {
    await page.check(`#code-language [value=${language}]`);
    const text = await page.innerText("#lesson-text");
    assert.deepEqual(
      Object.values(marks).filter((other) => text.includes(other)),
      [mark],
    );
    const worked = maxtile("submission", "-k", "10", "--language", language);
    await page.waitForFunction((worked) => document.querySelector("#worked pre")?.textContent === worked, worked);
  }
  await page.click("#lesson-to-check");
  await page.waitForSelector("#check-screen [value='10']:checked");
});

pageTest("on a phone, no number of a table is broken in two", { viewport: PHONE }, async (page) => {
  await open(page);
  for (const _ of ["en", "ko"]) {
    const lines = await page.locator("#lesson-screen table:not(.board) td:visible").evaluateAll((cells) =>
      cells
        .filter((cell) => /^[\d,]+$/.test(cell.textContent))
        .map((cell) => {
          const range = document.createRange();
          range.selectNodeContents(cell);
          return range.getClientRects().length;
        }),
    );
    assert.deepEqual(lines, Array(12).fill(1));
    await assertUsable(page);
    await page.click("#lang");
  }
});
