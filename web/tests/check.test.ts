// Check my solution.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { assertUsable, host, maxtile, PHONE, pageTest, paste, ROOT, SITE } from "./browser.ts";
import { check, code, runOn, source, start, verdictOn } from "./checking.ts";

const WRONG = {
  python: "web/src/check/example.py",
  javascript: "tests/solutions/wrong-six-moves.js",
  cpp: "samples/solutions/not-restored.cpp",
};
const CORPUS = "tests/solutions/portable";
const LANGUAGES = { c: "c", cpp: "cpp", js: "javascript", py: "python" };

for (const [language, wrong] of Object.entries(WRONG)) {
  pageTest(`${language}: the report is the program's`, {}, async (page) => {
    await page.goto(SITE);
    await paste(page, source(wrong));
    assert.equal(await page.inputValue("#language"), language);
    const outcome = await check(page);
    const { verdict, counterexample, location } = JSON.parse(maxtile("check", "--json", wrong));
    assert.ok(outcome.startsWith(verdict) && verdict === "WA", outcome);
    const [, ...cells] = (await page.innerText(".input pre")).trim().split(/\s+/).map(Number);
    assert.deepEqual(cells, counterexample.board.flat());
    const lines = source(wrong).split("\n");
    const marked = await page.locator(".suspect.first").allTextContents();
    assert.deepEqual(
      marked,
      location.lines.slice(0, 1).map((line) => lines[line - 1]),
    );
    const steps = await page
      .locator(".trace")
      .first()
      .locator("input")
      .evaluateAll((all) => all.map(({ dataset }) => Number(dataset.line)));
    assert.deepEqual(
      steps,
      location.steps.map(({ line }) => line),
    );
    if (language !== "javascript") return;
    await page.click(":text('Make these edits')");
    assert.notEqual(
      await page
        .locator(".cm-line")
        .nth(location.lines[0] - 1)
        .textContent(),
      marked[0],
    );
    await page.click(":text('Undo the edits')");
    assert.equal(
      await page
        .locator(".cm-line")
        .nth(location.lines[0] - 1)
        .textContent(),
      marked[0],
    );
  });
}

pageTest("a chosen step lights its line in the editor, until the code changes", {}, async (page) => {
  await page.goto(SITE);
  await page.click("#example");
  const [lines, steps] = [source(WRONG.python).split("\n"), page.locator(".trace input")];
  // While the report may still be growing.
  await steps.nth(1).click();
  await page.keyboard.press("ArrowRight");
  await page.waitForSelector("#check-progress", { state: "hidden" });
  await assertUsable(page);
  await page.click("#lang");
  assert.ok(await steps.nth(2).isChecked());
  const line = await steps.nth(2).getAttribute("data-line");
  assert.deepEqual(await page.locator("#editor .lit").allTextContents(), [lines[line - 1]]);
  await paste(page, "\n".repeat(40));
  await steps.nth(0).click();
  assert.equal(await page.locator("#editor .lit").count(), 0);
});

pageTest("the corpus gets the program's verdicts, or none", {}, async (page, _, test) => {
  await page.goto(SITE);
  for (const line of source(`${CORPUS}/verdicts.tsv`).trim().split("\n").slice(1)) {
    const [file, verdict, , onPage] = line.split("\t");
    assert.ok([verdict, "none"].includes(onPage));
    await test.test(file, async () => {
      const outcome = await verdictOn(page, LANGUAGES[file.split(".")[1]], source(`${CORPUS}/${file}`), ".verdict");
      assert.ok(outcome.startsWith(onPage === "none" ? "This page cannot tell" : onPage), outcome);
    });
  }
});

pageTest("C++ with only C's headers is not taken for C", {}, async (page) => {
  await page.goto(SITE);
  for (const [chosen, file, language] of [
    ["python", "only-c-headers.cpp", "cpp"],
    ["python", "bare-return.c", "c"],
    ["cpp", "bare-return.c", "cpp"],
  ]) {
    await page.selectOption("#language", chosen);
    await paste(page, source(`${CORPUS}/${file}`));
    assert.equal(await page.inputValue("#language"), language);
  }
});

pageTest("the first screen takes less than 500 kB, uncompressed", {}, async (page) => {
  const sizes = [];
  page.on("response", (response) => sizes.push(response.body().then(({ length }) => length)));
  await page.goto(SITE, { waitUntil: "networkidle" });
  assert.ok((await Promise.all(sizes)).reduce((sum, size) => sum + size) < 500_000);
  await assertUsable(page);
});

const KOREAN_PHONE = { locale: "ko-KR", colorScheme: "dark", viewport: PHONE };

pageTest(
  "the example, on a Korean phone, and again offline",
  { ...KOREAN_PHONE, serviceWorkers: "allow" },
  async (page) => {
    await page.goto(SITE);
    await assertUsable(page);
    assert.match(await check(page, "#example"), /틀렸습니다/);
    await assertUsable(page);
    await page.click("#lang");
    await page.click("#theme");
    assert.match(await page.innerText("#check-outcome"), /^WA \(wrong answer\)/);
    await assertUsable(page);

    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await page.click("#solve-tab");
    await page.waitForSelector(".story");
    host.fault = (request) => request.socket.destroy();
    await page.goto(SITE);
    assert.match(await page.innerText(".cm-content"), /model-written solution/);
    await page.click("#check-button");
    assert.match(await page.innerText(".verdict"), /on case 1\./);
    await page.click("footer a");
    assert.match(await page.innerText("pre"), /Mozilla Public License/);
  },
);

pageTest("a download that stalls, is damaged or fails says so, and is fetched again", {}, async (page, complaints) => {
  const fail = (answer) => {
    host.fault = (request, response) => request.url.includes("judge_bg") && answer(response);
  };
  const outcome = () => verdictOn(page, "javascript", "let x = ;");
  await page.clock.install();
  await page.goto(SITE);
  fail((response) => response.end("junk"));
  assert.match(await outcome(), /^A download arrived damaged/);
  fail((response) => response.destroy());
  assert.match(await outcome(), /the connection failed/);
  fail((response) => response.write("j") || true);
  await page.click("#check-button");
  await page.waitForSelector("#check-progress :text('Downloading')");
  await page.click("#check-progress button");
  assert.match(await page.innerText("#check-notes .notice"), /^Stopped/);
  await page.click("#check-button");
  while (!(await page.isVisible("#check-notes .notice"))) await page.clock.fastForward(21_000);
  assert.match(await page.innerText("#check-notes .notice"), /^A download has stalled/);
  host.fault = undefined;
  assert.match(await outcome(), /^CE/);
  // What is damaged in the cache is replaced too.
  await page.evaluate(async () => {
    const cache = await caches.open((await caches.keys())[0]);
    for (const request of await cache.keys()) await cache.put(request, new Response("junk"));
  });
  await page.reload();
  assert.match(await outcome(), /^CE/);
  complaints.splice(0, Infinity, ...complaints.filter((text) => !text.includes("net::ERR")));
});

pageTest("a script that loops or eats memory is ended, and the page lives on", {}, async (page) => {
  await page.goto(SITE);
  await start(page, "javascript", "for (;;);");
  await page.waitForSelector("#check-progress :text('Testing')");
  await page.click("#check-progress button");
  assert.match(await page.innerText("#check-notes .notice"), /^Stopped before/);

  await start(page, "javascript", "for (;;);");
  assert.match(await page.innerText(".verdict"), /^TLE/);
  // On a loaded machine the time may run out first.
  await start(page, "javascript", "const kept = []; for (;;) kept.push(Array(1e6).fill(0.5));");
  assert.match(await page.innerText(".verdict"), /^[MT]LE/);
  assert.match(await verdictOn(page, "javascript", "for (;;) console.log('y'.repeat(999));"), /^OLE/);
  assert.match(await verdictOn(page, "javascript", "let x = ;"), /^CE.*main\.js:1/s);
  assert.equal(await page.innerText(".suspect.first"), "let x = ;");
});

pageTest("what a solution prints stays text, and it has no origin", {}, async (page) => {
  await page.goto(SITE);
  const outcome = await verdictOn(page, "javascript", "console.log('<img src=x>', origin);");
  assert.ok(outcome.includes("<img src=x> null"), outcome);
  assert.equal(await page.locator("#check-outcome img").count(), 0);
});

pageTest("Python starts each case afresh, and says what it lacks", {}, async (page) => {
  await page.goto(SITE);
  // Right on the first board, a lone 2, and then showing whatever is left of that run.
  const leaves = [
    "import builtins, os, sys",
    "left = [hasattr(builtins, 'mark'), os.path.exists('mark'), sys.getrecursionlimit() == 777]",
    "builtins.mark = open('mark', 'w')",
    "sys.setrecursionlimit(777)",
    "print(2 if os.read(0, os.fstat(0).st_size).split() == [b'1', b'2'] else left)",
  ];
  assert.match(await verdictOn(page, "python", leaves.join("\n")), /on case 2\..*\[False, False, False\]/s);
  await start(page, "python", "kept = []\nwhile True: kept.append([1] * 10**7)");
  assert.match(await page.innerText(".verdict"), /^MLE/);
  assert.match(await verdictOn(page, "python", "def f(:"), /^CE.*line 1/s);
  assert.match(await verdictOn(page, "python", "import numpy"), /^Your code uses .*: numpy\. This is not a verdict/);
});

pageTest("exceptions are no verdict, main needs no int, and a crash in C has its line", {}, async (page) => {
  await page.goto(SITE);
  const throws = "int main() { try { throw 1; } catch (...) {} }";
  assert.match(await verdictOn(page, "cpp", throws), /^This page cannot tell .*'throw'/);
  assert.match(await verdictOn(page, "cpp", "main() {}", ".verdict"), /^WA/);
  await paste(page, '#include <stdio.h>\nint n;\nint main() {\n  scanf("%d", &n);\n  printf("%d", 2 / (n - 1));\n}');
  await page.selectOption("#language", "c");
  assert.match(await check(page), /^RE .*division by zero/s);
  assert.match(await page.innerText(".suspect.first"), /printf/);
});

pageTest("a run on my own board shows my prints beside the answer", {}, async (page) => {
  await page.goto(SITE);
  await paste(page, "console.error('<b>here'); console.log(require('fs').readFileSync(0, 'utf8'), 16);");
  await page.click("#own summary");
  assert.match(await check(page, "#run"), /^The last number is right.*expected\s+16.*Your output\s+3\n2 2 2.*<b>here/s);
  await assertUsable(page);
  for (const [board, outcome] of Object.entries({
    "[[4]]": /^WA .*expected\s+4/s,
    "[[3]]": /^Line 1/,
    "[[2, 2]]": /no such/,
  })) {
    await page.fill("#own-board", board);
    assert.match(await check(page, "#run"), outcome);
  }
});

pageTest("Java gets boards to run by hand", { viewport: PHONE }, async (page) => {
  await page.goto(SITE);
  await page.setInputFiles("#file", join(ROOT, "tests/solutions/right-package.java"));
  await page.waitForSelector(".cm-content :text('package')");
  assert.match(await check(page), /not Java.*maxtile check Main\.java/s);
  const [board, answer] = [await page.innerText(".samples pre"), await page.innerText(".samples p")];
  await assertUsable(page);
  await page.click("#solve-tab");
  await page.fill("#board-text", board);
  await page.click("#solve-button");
  assert.ok((await page.innerText(".story h2")).endsWith(` ${answer.replace(/\D/g, "")}.`));
});

pageTest("no tab overwrites another's code, nor that of a record of version 1", {}, async (first) => {
  const shown = (page) => page.innerText(".cm-content");
  await first.goto(SITE);
  await first.evaluate(() => localStorage.setItem("maxtile", '{"version":1,"code":"old","language":"c","moves":"10"}'));
  await first.evaluate(() => sessionStorage.clear());
  await first.reload();
  assert.deepEqual([await shown(first), await first.inputValue("#language")], ["old", "c"]);
  assert.equal(await first.inputValue("[name=stage]:checked"), "10");
  await paste(first, "one");
  const second = await first.context().newPage();
  await second.goto(SITE);
  assert.equal(await shown(second), "one");
  await paste(second, "two");
  // Like a duplicated tab, it inherits the session's storage.
  const [third] = await Promise.all([first.waitForEvent("popup"), first.evaluate(() => void open(location.href))]);
  await paste(third, "three");
  await first.waitForSelector("#draft-list :text('three')", { state: "attached" });
  for (const page of [first, second, third]) await page.reload();
  assert.deepEqual(await Promise.all([first, second, third].map(shown)), ["one", "two", "three"]);
  await first.close();
  await second.click("#drafts summary");
  assert.deepEqual(await second.locator("#draft-list pre").allInnerTexts(), ["three", "one", "old"]);
  await assertUsable(second);
  await second.click("#draft-list li:has(:text-is('one')) button");
  assert.equal(await shown(second), "one");
  assert.ok(await second.isVisible("#draft-list :text-is('two')"));
});

pageTest("a file in CP949 is read as such", {}, async (page) => {
  await page.goto(SITE);
  const buffer = Buffer.from("2320bab8b5e5b8a620b9ceb4d90a", "hex");
  await page.setInputFiles("#file", { name: "a.py", mimeType: "text/plain", buffer });
  await page.waitForSelector(".cm-content :text('보드를 민다')");
});

pageTest("Samsung's form survives a reload, and reaches every input that the page shows", {}, async (page) => {
  await page.goto(SITE);
  const forgetful = source("tests/solutions/right-samsung.c").replace("        best = 0;\n", "");
  await paste(page, forgetful);
  await page.check("#samsung");
  await page.reload();
  assert.match(await check(page), /^WA .*not reset between cases: best/s);
  await assertUsable(page);

  await page.click("#own summary");
  assert.match(await page.inputValue("#own-board"), /^1\n3\n/);
  assert.match(await check(page, "#run"), /^Right.*expected\s+#1 16\s+got\s+#1 16/s);
  await page.fill("#own-board", "2\n1\n8\n1\n2\n");
  assert.match(await check(page, "#run"), /^WA.*#1 8\s+#2 2\s+got\s+#2 8/s);

  await page.selectOption("#language", "other");
  assert.match(await check(page), /maxtile check --samsung Main\.java/);
  assert.match(await page.innerText(".samples li"), /^1\n1\n2\s+Answer: #1 2/);

  await page.click("#problem-tab");
  assert.match(await page.innerText("#problem-screen dl"), /Input\s+1\n3\n.*#1 16/s);
  await page.uncheck("#problem-samsung");
  assert.match(await page.innerText("#problem-screen dl"), /Input\s+3\n.*Output\s+16/s);
});

pageTest("a guessed language is tried as the other before any CE", {}, async (page) => {
  await page.goto(SITE);
  const prints = 'int main() { printf("16"); }';
  const ownBool = `#include <stdio.h>\ntypedef enum { false, true } bool;\n${prints}`;
  for (const [text, guess, language] of [
    [`#include <stdio.h>\nstruct Board { int side; };\nBoard board;\n${prints}`, "c", "cpp"],
    [ownBool, "cpp", "c"],
  ]) {
    await paste(page, text);
    assert.equal(await page.inputValue("#language"), guess);
    await page.reload();
    await page.click("#own summary");
    assert.match(await check(page, "#run"), /^Right/);
    assert.equal(await page.inputValue("#language"), language);
  }
  assert.match(await runOn(page, "cpp", ownBool), /^CE/);
  await page.selectOption("#language", "python");
  assert.match(await runOn(page, undefined, "#include <stdio.h>\nint main() { oops }"), /^CE.*main\.c:2/s);
});

pageTest("the precompiled header takes no name from a solution", {}, async (page) => {
  await page.goto(SITE);
  const text = '#include <cstdio>\nusing namespace std;\nint regex = 16;\nint main() { printf("%d", regex); }';
  assert.match(await runOn(page, "cpp", `#include <cstddef>\n${text}`), /^Right/);
});

const READLINE =
  "const lines = require('readline').createInterface({ input: process.stdin }); lines.on('line', () => {});";
/** Node.js prints 16 for each. */
const SCRIPTS = {
  "import.meta":
    "import fs from 'fs'; const odd = new URL('./in.txt', import.meta.url); console.log(fs.existsSync(odd) ? 0 : 16);",
  "import()": "import('node:fs').then((fs) => fs.default.writeSync(1, '16'));",
  createRequire: "import { createRequire } from 'module'; createRequire(import.meta.url)('fs').writeSync(1, '16');",
  beforeExit: "process.on('beforeExit', () => console.log(16));",
  "work after beforeExit": "process.once('beforeExit', () => setTimeout(() => console.log(16), 30));",
  pause: `${READLINE} lines.on('pause', () => console.log(16));`,
  "the browser's names":
    "location = [4]; name = 4; self = 4; origin = 4; console.log(location[0] + name + self + origin);",
  "unused imports": "const { count } = require('console'); const { ok } = require('assert'); console.log(16);",
};

pageTest("what Node.js has is there, or else gives no verdict", {}, async (page, _, test) => {
  await page.goto(SITE);
  for (const [name, script] of Object.entries(SCRIPTS)) {
    await test.test(name, async () => assert.match(await runOn(page, "javascript", script), /^Right/));
  }
  for (const lacking of ["require('console').count()", "process.stdin.unref()", "process.hrtime()"]) {
    assert.match(await runOn(page, "javascript", lacking), /^Your code uses .*This is not a verdict/);
  }
});

pageTest("the browser's small stack is no fault of a program", {}, async (page, complaints) => {
  await page.goto(SITE);
  const deep = "import functools, sys\nsys.setrecursionlimit(10**6)\n";
  const cached = "@functools.lru_cache(None)\ndef f(n): return n and 1 + f(n - 1)\nprint(f(4000) // 250)";
  assert.match(await runOn(page, "python", deep + cached), /^Right/);
  const mapped = "def f(n): return n and max(map(f, [n - 1]))\nprint(16 + f(20000))";
  assert.match(await runOn(page, "python", deep + mapped), /^This page cannot tell .*recurses deeper/);
  assert.match(await runOn(page, "python", "def f(): return max(f() for _ in [0])\nf()"), /^RE.*RecursionError/s);
  const script = "const f = (n) => n && 1 + f(n - 1); console.log(f(50000));";
  assert.match(await verdictOn(page, "javascript", script), /^This page cannot tell .*recurses deeper/);
  complaints.splice(0, Infinity, ...complaints.filter((text) => !/fatal error|call stack size/.test(text)));
});

pageTest("at 10 moves, a search without cuts is too slow and the lesson's is fast enough", {}, async (page) => {
  await page.goto(`${SITE}#check?k=10`);
  await paste(page, source("tests/solutions/wrong-hard-no-pruning.cpp"));
  assert.match(await check(page), /^TLE.*Too slow\..*usable tiles/s);
  assert.ok(await page.isVisible("#check-result a[href='#lesson']"));
  await paste(page, source("samples/worked/main.cpp").replace("MOVES = 5", "MOVES = 10"));
  assert.match(await check(page), /^AC.*Fast enough\..*the last stage/s);
  await assertUsable(page);
});

pageTest("a speed that may be on either side of the limit is too close to tell", {}, async (page) => {
  // It waits by the clock, and `to_string` widens the range, so this holds on machines ten times apart in speed.
  const wait = 'for (auto began = time(0); n == 1 && std::to_string(best) == "2" && time(0) < began + 6;);';
  const text = source("samples/worked/main.cpp").replace("std::cout <<", `${wait} $&`);
  await page.goto(SITE);
  await paste(page, `#include <ctime>\n#include <string>\n${text}`);
  await page.click("#check-button");
  await page.waitForSelector("#check-progress :text('this may take minutes')");
  assert.match(await page.innerText("#speed"), /too close to tell/);
  assert.match(await page.innerText(".verdict"), /^AC/);
});

pageTest("an opened file leaves the code before it as a draft, and a reload keeps my board", {}, async (page) => {
  await page.addInitScript(() => {
    navigator.storage.persist = async () => (window.isAskedToKeep = true);
  });
  await page.goto(SITE);
  await paste(page, "console.log('mine');");
  await page.setInputFiles("#file", {
    name: "a.js",
    mimeType: "text/plain",
    buffer: Buffer.from("console.log(4); // 넷"),
  });
  await page.waitForSelector(".cm-content :text('넷')");
  await page.click("#own summary");
  await page.fill("#own-board", "1\n4");
  await page.reload();
  assert.deepEqual(await page.locator("#draft-list pre").allTextContents(), ["console.log('mine');"]);
  await page.click("#own summary");
  assert.match(await check(page, "#run"), /^Right/);
  assert.ok(await page.evaluate(() => window.isAskedToKeep));

  const { width, height } = await page.locator(".input .board").boundingBox();
  assert.ok(Math.abs(width - height) < 2, `a 1×1 board is ${width}×${height}`);

  const [file] = await Promise.all([page.waitForEvent("download"), page.click("#download")]);
  assert.deepEqual([file.suggestedFilename(), readFileSync(await file.path(), "utf8")], ["main.js", await code(page)]);
});

pageTest("on a phone, the problem's link leads to the top of the check", { viewport: PHONE }, async (page) => {
  await page.goto(`${SITE}#problem`);
  await page.click("#problem-screen a[href='#check']");
  await page.waitForSelector("#editor");
  assert.equal(await page.evaluate(() => scrollY), 0);
});

pageTest("a cause that the browser cannot look for is not said to be stopped", {}, async (page) => {
  await page.goto(SITE);
  // Only its watched copy needs what the browser lacks.
  const script = "require('fs').readFileSync(0); if (process.env.MAXTILE_WATCH) require('vm').run(); console.log(2);";
  await paste(page, script);
  const outcome = await check(page);
  assert.match(outcome, /^WA/);
  assert.doesNotMatch(outcome, /stopped|cannot run/i);
});

pageTest("an offline copy takes up a new version from its host", { serviceWorkers: "allow" }, async (page) => {
  await page.goto(SITE);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  const newer = {
    "": ["text/html", source("web/dist/index.html").replace("<body>", '<body class="newer">')],
    "offline.js": ["text/javascript", source("web/dist/offline.js").replace(/version:"\w+"/, 'version:"newer"')],
  };
  host.fault = (request, response) => {
    const [type, body] = newer[request.url.slice(new URL(SITE).pathname.length)] ?? [];
    return body && response.writeHead(200, { "content-type": type }).end(body);
  };
  await page.reload();
  assert.ok(await page.isVisible("body.newer"));
  const shells = () => page.evaluate(async () => (await caches.keys()).filter((name) => name.includes("shell")));
  while (!(await shells()).every((name) => name.endsWith("newer"))) await page.waitForTimeout(100);
  host.fault = (request) => request.socket.destroy();
  await page.reload();
  assert.ok(await page.isVisible("body.newer .cm-content"));
});
