// Solve a board.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { assertUsable, maxtile, PHONE, pageTest, ROOT, SITE, showsBoard } from "./browser.ts";

const headline = (page) => page.innerText(".story h2");

async function solve(page, text, moves) {
  await page.fill("#board-text", text);
  await page.fill("#limit", String(moves));
  await page.click("#solve-button");
}

async function open(page, hash = "#solve") {
  await page.goto(SITE + hash);
  await page.waitForSelector(".story");
}

pageTest("a pasted board is solved, and its link brings it back", {}, async (page) => {
  await open(page);
  await assertUsable(page);
  await solve(page, "반례 1\n3\n2 2 2\n4 4 4\n8 8 8\n\n반례 2\n[[2, 2, 4, 8]]", 2);
  assert.match(await headline(page), /2 moves is 16\./);
  await page.click("#answers li:nth-child(2) button");
  await page.waitForSelector(".story h2:has-text('2 moves is 8.')");
  assert.equal(page.url(), `${SITE}#solve?v=1&k=2&board=2.2.4.8`);
  await page.reload();
  assert.match(await headline(page), /2 moves is 8\./);
  await showsBoard(page, [[2, 2, 4, 8]], "#solve-result");
});

pageTest("a list gives all its answers, and survives the grid", {}, async (page) => {
  await open(page);
  await solve(page, `${"[[2, 2]]\n=> 4\n\n".repeat(250)}[[4, 4]]\n=> 16\n\n[[8]]`, 5);
  await page.waitForSelector(".story");
  assert.equal(await page.innerText("#answers li:last-child"), "Board 252: 8");
  assert.match(await page.innerText("#stated"), /^Board 251, from line 751: .* 16, but it is 8\.$/);
  await assertUsable(page);
  await page.check("[value=grid]");
  await page.click("#answers li:last-child button");
  await page.waitForURL(/board=8$/);
  await page.fill("#cells input", "32");
  assert.deepEqual([await page.evaluate("location.href"), await page.isVisible("#answer")], [`${SITE}#solve`, false]);
  await page.check("[value=text]");
  await page.click("#solve-button");
  await page.waitForSelector(".story h2:has-text('is 32.')");
  assert.deepEqual([await page.locator("#answers li").count(), await page.locator("#stated p").count()], [252, 1]);
  await page.fill("#limit", "");
  await page.fill("#which", "3");
  await page.click("#solve-button");
  assert.equal(page.url(), `${SITE}#solve`);
});

pageTest("a typo is marked in its place", {}, async (page) => {
  await open(page);
  const rows = Array.from({ length: 20 }, (_, row) =>
    Array(20)
      .fill(1024)
      .with(17, row === 15 ? 1042 : 0),
  );
  for (const text of [`20\n${rows.map((row) => row.join(" ")).join("\n")}`, `보드 = ${JSON.stringify(rows)}`]) {
    await solve(page, text, 5);
    assert.equal(await page.innerText("#board-remarks mark"), "1042");
    const place = (field) => [field.selectionStart, field.selectionEnd, field.scrollLeft > 0];
    assert.deepEqual(await page.$eval("#board-text", place), [text.indexOf("1042"), text.indexOf("1042") + 4, true]);
  }
});

pageTest(
  "on a phone, a large board says that it is cut off, and takes swipes",
  { viewport: PHONE, hasTouch: true },
  async (page) => {
    await open(page);
    await solve(page, readFileSync(join(ROOT, "bench/boards/half-1.txt"), "utf8"), 5);
    await page.waitForSelector("#solve-result .current .cut-off");
    await page.click("#play-yourself");
    await page.waitForSelector("#hand .cut-off");
    const touch = await page.context().newCDPSession(page);
    for (const [moves, across, down] of [
      ["L", -80, 0],
      ["LU", 0, -80],
      ["LUR", 80, 0],
    ]) {
      await page.$eval("#hand-boards", (boards) => boards.scrollIntoView());
      const { y } = await page.locator("#hand-boards").boundingBox();
      for (const [type, part] of [
        ["touchStart", 0],
        ["touchMove", 0.5],
        ["touchMove", 1],
        ["touchEnd", 1],
      ]) {
        await touch.send("Input.dispatchTouchEvent", {
          type,
          touchPoints: [{ x: 160 + across * part, y: y + 130 + down * part }],
        });
      }
      await page.waitForSelector(`#hand-moves:text-is("${moves}")`);
    }
    await page.click("#solve-button");
    await page.waitForSelector(".story h2");
  },
);

pageTest("the problem is stated in both languages, and its sample can be played", { viewport: PHONE }, async (page) => {
  await page.goto(`${SITE}#problem`);
  assert.match(await page.innerText("#problem-screen"), /^Largest Tile.*at most 5 moves.*1 ≤ N ≤ 20.*Codetree/s);
  assert.equal(await page.innerText("dd:last-child"), maxtile("samples/judge.txt").trim());
  await page.click("#lang");
  assert.doesNotMatch(await page.innerText("#problem-screen"), /Largest Tile/);
  await assertUsable(page);
  await page.click("#play-sample");
  await page.click(".pad [value=L]");
  await showsBoard(
    page,
    [
      [4, 2, 0],
      [8, 4, 0],
      [16, 8, 0],
    ],
    "#hand",
  );
});

pageTest("bad text and bad links are refused, and stay text", {}, async (page) => {
  await open(page);
  await solve(page, "2\n2 <b>3</b>\n4 4", 5);
  assert.match(await page.innerText("#board-remarks p"), /^Line 2: .*<b>/);
  assert.equal(await page.locator("#board-remarks b").count(), 0);
  const links = { "v=1&k=5&board=2.<b>": /damaged/, "v=1&k=-1&board=2": /damaged/, "v=2&k=5&board=2": /newer/ };
  for (const [query, message] of Object.entries(links)) {
    await page.goto(`${SITE}#solve?${query}`);
    await page.locator("#solve-notes", { hasText: message }).waitFor();
  }
});

pageTest("the grid is edited by keyboard", { viewport: PHONE, colorScheme: "dark" }, async (page) => {
  await open(page, "#solve?v=1&k=unlimited&board=2.0_0.8");
  await page.check("[value=grid]");
  await page.locator("#cells input").first().focus();
  for (const key of ["ArrowRight", "2", "ArrowDown", "ArrowLeft", "4", "Enter"]) await page.keyboard.press(key);
  await page.waitForURL(/board=2\.2_4\.8$/);
  assert.match(await headline(page), /is 16\./);
  await assertUsable(page);
});

pageTest("moves are played by keys and by swipes", { viewport: PHONE, locale: "ko" }, async (page) => {
  const after = (moves) => JSON.parse(maxtile("play", "--json", moves, "samples/four.txt")).board;
  await open(page);
  await page.click("#play-yourself");
  await page.waitForSelector("#hand:focus");
  for (const key of ["ArrowUp", "ArrowLeft", "Backspace", "d"]) await page.keyboard.press(key);
  await showsBoard(page, after("UR"), "#hand");
  await page.hover("#hand .current td");
  await page.mouse.down();
  const { x, y } = await page.locator("#hand .current td").first().boundingBox();
  await page.mouse.move(x + 20, y + 150);
  await page.mouse.up();
  await showsBoard(page, after("URD"), "#hand");
  for (const move of "LU") await page.click(`.pad [value=${move}]`);
  await page.locator("#hand-status", { hasText: "512에 도달" }).waitFor();
  await assertUsable(page);
});

pageTest("a hard board ends in an interval, when stopped and when left alone", { viewport: PHONE }, async (page) => {
  await open(page);
  await solve(page, readFileSync(join(ROOT, "bench/boards/full-1.txt"), "utf8"), 28);
  await page.waitForSelector(".story");
  await page.waitForSelector("#solve-progress :text('at least')");
  const { y, height } = await page.locator("#solve-progress button").boundingBox();
  assert.ok(y > 0 && y + height < PHONE.height);
  await page.click("#solve-progress button");
  assert.match(await page.innerText("#solve-notes .notice"), /at least \d+ and at most \d+/);
  assert.ok(await page.isVisible(".story .current .stage"));
  await page.click("#solve-button");
  assert.match(await page.innerText(".conclusion"), /at least \d+ and at most \d+/);
  assert.match(await page.innerText("#solve-notes button"), /60 seconds/);
});

const bench = (name) => readFileSync(join(ROOT, `bench/boards/${name}.txt`), "utf8");

/**
 * The workers' clock goes on by a fixed step at each look, so that a time limit ends a search at the same place on any
 * machine. With this step, full-1 at 13 moves is not proven in 1 second, and is in 10.
 */
function countedClock(page, step = 150) {
  return page.addInitScript((step) => {
    const clock = `{ let time = 0; performance.now = () => (time += ${step}); }`;
    const { createObjectURL } = URL;
    URL.createObjectURL = (script) => createObjectURL(new Blob([clock, script], { type: script.type }));
  }, step);
}

/** Holds back the first search of so many seconds on a 20×20 board, until `release()`. */
function holdSearch(page, seconds) {
  return page.addInitScript((seconds) => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (message, ...rest) {
      const send = postMessage.bind(this, message, ...rest);
      const question = message.argumentList?.[1]?.value;
      if (!window.release && question?.seconds === seconds && question.board.startsWith("20\n")) window.release = send;
      else send();
    };
  }, seconds);
}

async function release(page) {
  await page.waitForFunction(() => Boolean(window.release));
  await page.evaluate(() => window.release());
  await page.waitForSelector("#solve-progress", { state: "hidden" });
}

pageTest("a proof replaces the interval in the list, and refutes a stated answer", {}, async (page) => {
  await countedClock(page);
  await holdSearch(page, 10);
  await open(page);
  await solve(page, `${bench("full-1")}=> 16384\n\n1\n2\n`, 13);
  await page.waitForFunction(() => Boolean(window.release));
  assert.match(await page.innerText("#answers li:first-child"), /^Board 1: \d+–\d+$/);
  assert.equal(await page.locator("#stated p").count(), 0);
  await release(page);
  assert.equal(await page.innerText("#answers .wrong[aria-current=true]"), "Board 1: 8192");
  assert.match(await page.innerText("#stated"), /^Board 1, .* 16384, but it is 8192\.$/);
});

pageTest("a proven answer with a partial replay gets more time, and then an offer", {}, async (page) => {
  await countedClock(page);
  await open(page);
  await solve(page, bench("low-1"), 30);
  await page.waitForSelector("#solve-notes button:has-text('60 seconds')");
  assert.match(await page.innerText(".story"), /^The largest tile in 30 moves is 1024\..*is partial/s);
});

pageTest("the end of a search, and another language, keep the replay's step and the game", {}, async (page) => {
  await countedClock(page);
  await holdSearch(page, 10);
  await open(page);
  await solve(page, bench("full-1"), 13);
  await page.waitForFunction(() => Boolean(window.release));
  for (const _ of [1, 2]) await page.click("#solve-result [data-action=next]");
  await page.click("#play-yourself");
  for (const move of "LU") await page.click(`.pad [value=${move}]`);
  await page.waitForSelector('#hand-moves:text-is("LU")');
  await release(page);
  await page.click(".pad [value=R]");
  await page.waitForSelector('#hand-moves:text-matches("R$")');
  assert.equal(await page.innerText("#hand-moves"), "LUR");
  await page.check("[value=best]");
  assert.match(await page.innerText("#solve-result"), /^The largest tile in 13 moves is 8192.*Move 2 of/s);
  await page.click("#lang");
  assert.match(await page.innerText("#solve-result .caption"), /^이동 2\//);
});

pageTest("after Stop nothing speaks of a time limit, and the search can go on", {}, async (page) => {
  await countedClock(page);
  await holdSearch(page, 10);
  await open(page);
  await solve(page, bench("full-1"), 13);
  await page.waitForFunction(() => Boolean(window.release));
  await page.click("#solve-progress button");
  await page.waitForSelector("#solve-notes :text('Stopped. The answer is at least')");
  assert.doesNotMatch(await page.innerText("#solve-outcome"), /time limit/);
  await page.click("#solve-notes button:has-text('60 seconds')");
  await page.waitForSelector(".story h2:text-is('The largest tile in 13 moves is 8192.')");
});

pageTest("a wrong cell of the grid is named, and its board stays the chosen one", {}, async (page) => {
  await open(page);
  await solve(page, "[[2, 2], [4, 0]]\n[[8, 8]]", 5);
  await page.check("[value=grid]");
  await page.fill("#cells input >> nth=2", "3");
  await page.fill("#which", "2");
  await page.press("#which", "Tab");
  assert.match(await page.innerText("#board-remarks .notice"), /^Row 2, column 1: found 3,/);
  assert.deepEqual([await page.inputValue("#which"), await page.inputValue("#cells :focus")], ["1", "3"]);
  await page.keyboard.press("4");
  assert.equal(await page.locator("#board-remarks .notice").count(), 0);
  await page.fill("#which", "2");
  await page.press("#which", "Tab");
  await page.waitForURL(/board=8\.8$/);
  assert.equal(await page.locator("#cells input").count(), 2);
});

pageTest("a damaged link shows no other board's answer", {}, async (page) => {
  await open(page);
  await page.goto(`${SITE}#solve?v=1&k=5&board=2.`);
  await page.waitForSelector("#solve-notes :text('damaged')");
  assert.deepEqual([await page.isVisible("#answer"), page.url()], [false, `${SITE}#solve?v=1&k=5&board=2.`]);
  await page.click("#solve-tab");
  await page.waitForSelector(".story");
  assert.equal(await page.locator("#solve-notes .notice").count(), 0);
});

pageTest("a dropped file is solved, and one that is not text changes nothing", {}, async (page) => {
  const drop = async (bytes) => {
    const dataTransfer = await page.evaluateHandle(
      (bytes) => {
        const transfer = new DataTransfer();
        transfer.items.add(new File([new Uint8Array(bytes)], "<b>.txt"));
        return transfer;
      },
      [...bytes],
    );
    await page.dispatchEvent("#solve-outcome", "drop", { dataTransfer });
  };
  await open(page);
  await drop(Buffer.from("\ufeff반례\r\n2\r\n32 32\r\n0 0\r\n", "utf16le"));
  await page.waitForSelector(".story h2:has-text('is 64.')");
  await drop(Buffer.from("PK\x03\x04\x14\0\0\0\x08\0zipped sheet"));
  assert.match(await page.innerText("#board-remarks .notice"), /^<b>\.txt is not a text file/);
  assert.equal(await page.inputValue("#board-text"), "반례\n2\n32 32\n0 0\n");
});

pageTest("a message shows code without backticks", {}, async (page) => {
  await open(page);
  await solve(page, "2\n2 3\n4 4", 5);
  assert.equal(await page.innerText("#board-remarks code"), "3");
  assert.doesNotMatch(await page.innerText("#board-remarks"), /`/);
});

pageTest("after the link to the screen, Tab goes through the form from its start", {}, async (page) => {
  await page.goto(`${SITE}#problem`);
  await page.click("#solve-tab");
  await page.waitForSelector(".story");
  const reached = [];
  while (!reached.includes("solve-button") && reached.length < 12) {
    await page.keyboard.press("Tab");
    reached.push(await page.evaluate("document.activeElement.id"));
  }
  assert.deepEqual(reached.slice(-4), ["board-text", "limit", "unlimited", "solve-button"]);
});

pageTest("a reload keeps a pasted list, and a board that was never solved", {}, async (page) => {
  const list = "반례 1\n[[2, 2]]\n\n반례 2\n[[4, 4, 8]]\n";
  await open(page);
  await solve(page, list, 2);
  await page.click("#answers li:nth-child(2) button");
  await page.waitForURL(/board=4\.4\.8$/);
  await page.reload();
  await page.waitForSelector(".story h2:has-text('2 moves is 16.')");
  assert.deepEqual([await page.inputValue("#board-text"), await page.inputValue("#which")], [list, "2"]);
  await page.fill("#board-text", "3\n2 2 2\n4");
  await page.click("#check-tab");
  await page.reload();
  await page.click("#solve-tab");
  assert.equal(await page.inputValue("#board-text"), "3\n2 2 2\n4");
  await open(page, "#solve?v=1&k=1&board=16.16");
  await page.waitForSelector(".story h2:has-text('is 32.')");
});
