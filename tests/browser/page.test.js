// The page in real Chromium. MAXTILE names the program; CHROMIUM the browser, if it is not on the PATH.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { after, test } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

const root = fileURLToPath(new URL("../..", import.meta.url));
const maxtile = (...words) =>
  execFileSync(process.env.MAXTILE ?? join(root, "target/debug/maxtile"), words, { cwd: root, stdio: "pipe" });
const onPath = process.env.PATH.split(delimiter).map((folder) => join(folder, "chromium"));
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM ?? onPath.find(existsSync) });
const scratch = mkdtempSync(join(tmpdir(), "maxtile-page-"));
after(async () => {
  await browser.close();
  rmSync(scratch, { recursive: true });
});

const FOUR = "samples/four.txt";
const MOVES = JSON.parse(maxtile("--json", "--shortest", FOUR)).moves;
const tilesAfter = (step) => JSON.parse(maxtile("play", "--json", MOVES.slice(0, step), FOUR)).board.flat();

/** Runs `body` on the page of a board, and fails on any console error or request. */
function pageTest(name, { board = FOUR, ...context }, body) {
  test(name, async () => {
    const file = join(scratch, "page.html");
    maxtile("explain", "--force", "--html", file, board);
    const page = await browser.newPage(context);
    const url = pathToFileURL(file).href;
    const complaints = [];
    page.on("console", (message) => message.type() === "error" && complaints.push(message.text()));
    page.on("pageerror", (error) => complaints.push(error.message));
    page.on("request", (request) => request.url() !== url && complaints.push(request.url()));
    await page.goto(url);
    await body(page);
    assert.deepEqual(complaints, []);
    await page.close();
  });
}

/** Waits until the tiles stand, on the screen, where `maxtile play` puts them. */
function showsStep(page, step) {
  const shows = (expected) => {
    const stage = document.querySelector(".stage");
    const { left, top, width } = stage.getBoundingClientRect();
    const cells = Array(16).fill(0);
    for (const tile of stage.querySelectorAll(".tile:not(.empty)")) {
      const box = tile.getBoundingClientRect();
      const place = (offset) => Math.floor((4 * (offset + box.width / 2)) / width);
      cells[4 * place(box.top - top) + place(box.left - left)] = Number(tile.textContent);
    }
    return cells.join() === expected;
  };
  const expected = tilesAfter(step).join();
  return (async () => {
    for (let tries = 0; !(await page.evaluate(shows, expected)); tries++) {
      assert.ok(tries < 400, `never showed step ${step}`);
      await page.waitForTimeout(50);
    }
  })();
}

const click = (page, action) => page.click(`[data-action=${action}]`);
const animationsOfNext = (page) =>
  page.evaluate(() => {
    document.querySelector("[data-action=next]").click();
    return document.querySelector(".stage").getAnimations({ subtree: true }).length;
  });

pageTest("the buttons step through the boards that Rust computed", {}, async (page) => {
  for (let step = 0; step < MOVES.length; step++) {
    await showsStep(page, step);
    assert.match(await page.textContent(".tree h2"), new RegExp(`move ${step + 1}$`));
    assert.equal(await page.locator(".children li").count(), 4);
    await click(page, "next");
  }
  await showsStep(page, MOVES.length);
  await click(page, "back");
  await showsStep(page, MOVES.length - 1);
  await click(page, "first");
  await showsStep(page, 0);
});

pageTest("the keyboard steps, jumps and plays", {}, async (page) => {
  const presses = { End: MOVES.length, Home: 0, ArrowRight: 1, ArrowLeft: 0, Space: MOVES.length };
  for (const [key, step] of Object.entries(presses)) {
    await page.keyboard.press(key);
    await showsStep(page, step);
  }
});

pageTest("play runs to the end and stops", {}, async (page) => {
  await click(page, "play");
  assert.equal(await page.textContent("[data-action=play]"), "Pause");
  await showsStep(page, MOVES.length);
  assert.equal(await page.textContent("[data-action=play]"), "Play");
});

pageTest("tiles slide", {}, async (page) => assert.ok((await animationsOfNext(page)) > 0));

pageTest("reduced motion is respected", { reducedMotion: "reduce" }, async (page) => {
  assert.equal(await animationsOfNext(page), 0);
  await showsStep(page, 1);
});

pageTest("the dark scheme has a dark background", { colorScheme: "dark" }, async (page) => {
  const colour = await page.evaluate(() => getComputedStyle(document.body).backgroundColor);
  assert.match(colour, /^rgb\(\d\d?, \d\d?, \d\d?\)$/);
});

pageTest("the boards are readable without scripts", { javaScriptEnabled: false }, async (page) => {
  assert.equal(await page.locator("table:visible").count(), MOVES.length + 1);
  const cells = await page.locator("table").last().locator("td").allTextContents();
  assert.deepEqual(cells.map(Number), tilesAfter(MOVES.length));
});

for (const board of [FOUR, "bench/boards/uniform-1.txt"]) {
  pageTest(`${board} fits a phone`, { board, viewport: { width: 360, height: 740 } }, async (page) => {
    assert.ok((await page.evaluate(() => document.documentElement.scrollWidth)) <= 360);
  });
}
