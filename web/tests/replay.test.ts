// The replay, in the pages that the program writes.

import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { pathToFileURL } from "node:url";
import { assertUsable, LAPTOP, maxtile, PHONE, pageTest, ROOT, showsBoard } from "./browser.ts";

const scratch = mkdtempSync(join(tmpdir(), "maxtile-page-"));
after(() => rmSync(scratch, { recursive: true }));

const FOUR = "samples/four.txt";
const TWENTY = "bench/boards/uniform-1.txt";
const MOVES = JSON.parse(maxtile("--json", "--shortest", FOUR)).moves;
const boardAfter = (step) => JSON.parse(maxtile("play", "--json", MOVES.slice(0, step), FOUR)).board;
const showsStep = (page, step) => showsBoard(page, boardAfter(step));

let pages = 0;

function open(page, command, ...words) {
  const file = join(scratch, `${pages++}.html`);
  maxtile(command, "--html", file, ...words);
  return page.goto(pathToFileURL(file).href);
}

function boardFile(text) {
  const file = join(scratch, "boards.txt");
  writeFileSync(file, text);
  return file;
}

pageTest("the buttons step through the boards, each with its own choices", {}, async (page) => {
  await open(page, "explain", FOUR);
  for (let step = 0; step < MOVES.length; step++) {
    await showsStep(page, step);
    assert.match(await page.innerText(".current h3"), new RegExp(`move ${step + 1}$`));
    assert.equal(await page.locator(".choices li:visible").count(), 4);
    await page.click("[data-action=next]");
  }
  await showsStep(page, MOVES.length);
  assert.equal(await page.locator(".choices li:visible").count(), 0);
  await page.click("[data-step='2']");
  await showsStep(page, 2);
  await assertUsable(page);
});

pageTest("the keys step and play, also after a click on a button", {}, async (page) => {
  await open(page, "explain", FOUR);
  for (const [key, step] of Object.entries({ End: MOVES.length, Home: 0, ArrowRight: 1, ArrowLeft: 0 })) {
    await page.keyboard.press(key);
    await showsStep(page, step);
  }
  await page.click("[data-action=next]");
  await page.keyboard.press("Space");
  await showsStep(page, MOVES.length);
  assert.equal(await page.innerText("[data-action=play]"), "Play");
});

pageTest(
  "of several boards, the keys go to the one in use",
  { viewport: { width: 1200, height: 2400 } },
  async (page) => {
    const four = readFileSync(join(ROOT, FOUR), "utf8");
    await open(page, "explain", boardFile(`${four}\n${four}\n1\n2\n`));
    await page.locator(".stage:visible").nth(1).click();
    await page.keyboard.press("End");
    const captions = await page.locator(".caption").allTextContents();
    assert.match(captions.join("|"), /^The starting board\|Move 5 of 5[^|]*$/);
    // Only the foot of that replay is left in view.
    await page.setViewportSize(LAPTOP);
    await page.evaluate(() => scrollTo(0, 0));
    await page.locator(".stage:visible").first().click();
    await page
      .locator(".caption")
      .first()
      .evaluate((caption) => caption.scrollIntoView());
    await page.keyboard.press("ArrowLeft");
    assert.match((await page.locator(".caption").allTextContents()).join("|"), /^The starting board\|Move 4 of 5/);
    // The third has no move, and so nothing to play.
    assert.equal(await page.locator("[data-action=play]").count(), 2);
  },
);

for (const [reducedMotion, slides] of Object.entries({ "no-preference": true, reduce: false })) {
  pageTest(`with ${reducedMotion} as to motion, sliding is ${slides}`, { reducedMotion }, async (page) => {
    await open(page, "explain", FOUR);
    const animations = await page.evaluate(() => {
      document.querySelector("[data-action=next]").click();
      return document.getAnimations().length;
    });
    assert.equal(animations > 0, slides);
    await showsStep(page, 1);
  });
}

pageTest("without scripts every step is there", { javaScriptEnabled: false }, async (page) => {
  await open(page, "explain", FOUR);
  assert.equal(await page.locator("table:visible").count(), MOVES.length + 1);
  const cells = await page.locator("table:visible").last().locator("td").allTextContents();
  assert.deepEqual(cells.map(Number), boardAfter(MOVES.length).flat());
});

pageTest("in print every step is there, and no button", {}, async (page) => {
  await open(page, "explain", FOUR);
  await page.emulateMedia({ media: "print" });
  assert.equal(await page.locator("table:visible").count(), MOVES.length + 1);
  assert.equal(await page.locator("button:visible").count(), 0);
});

pageTest("20×20 is legible on a phone", { viewport: PHONE, colorScheme: "dark" }, async (page) => {
  await open(page, "explain", TWENTY);
  const sizes = await page
    .locator(".current b")
    .evaluateAll((tiles) => tiles.map((tile) => Number.parseFloat(getComputedStyle(tile).fontSize)));
  assert.ok(sizes.length > 400 && Math.min(...sizes) >= 10);
  assert.match(await page.innerText(".legend"), /1k = 1024/);
  await assertUsable(page);
});

pageTest("a long replay has a slider, and its choices are in view on a laptop", {}, async (page) => {
  await open(page, "explain", "-k", "13", "bench/boards/low-1.txt");
  const { y, height } = await page.locator(".choices:visible").boundingBox();
  assert.ok(y + height <= LAPTOP.height);
  await page.fill("input[type=range]", "11");
  assert.match(await page.innerText(".caption"), /^Move 11 of/);
});

pageTest("the page of a check has the verdict and the same replay", { viewport: PHONE }, async (page) => {
  await open(page, "check", "samples/solutions/no-repeat.cpp");
  assert.match(await page.innerText(".verdict"), /^WA/);
  await page.click("[data-action=last]");
  assert.match(await page.innerText(".caption"), /^Move (\d) of \1/);
  await assertUsable(page);
});

pageTest("the page of the trees plays by keys", {}, async (page) => {
  await open(page, "explain", "--tree", FOUR);
  assert.equal(await page.locator(".unmade").count(), 0);
  await assertUsable(page);
  for (const key of ["Home", "ArrowRight", "ArrowRight"]) await page.keyboard.press(key);
  assert.deepEqual(await page.locator(".newest figcaption").allTextContents(), ["#2 R", "#2 LL"]);
});

pageTest("without scripts the trees stand whole", { javaScriptEnabled: false, viewport: PHONE }, async (page) => {
  await open(page, "explain", "--tree", "--strategy", "bfs", FOUR);
  const cells = await page.locator(".on-way:visible").last().locator("td").allTextContents();
  assert.equal(Math.max(...cells.map(Number)), Number(maxtile(FOUR)));
  assert.equal(await page.locator("button:visible").count(), 0);
});
