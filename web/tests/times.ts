// The benchmark: how long a check takes, in a newly started Chromium that has downloaded everything. The first one is
// begun straight after the paste, so nothing has been started ahead. The second is of the same source with one more line.
//
//     npm run bench [-- [--moves 10] [--rounds 1] SOURCE...]

import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { chromium } from "playwright-core";
import { CHROMIUM, paste, ROOT, SITE, server } from "./host.ts";

const SOURCES = [
  "web/src/check/example.py",
  "samples/worked/main.py",
  "samples/solutions/merges-twice.cpp",
  "samples/worked/main.cpp",
];

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { moves: { type: "string", default: "5" }, rounds: { type: "string", default: "3" } },
});
const profile = mkdtempSync(join(tmpdir(), "maxtile-bench-"));

async function visit(work) {
  const context = await chromium.launchPersistentContext(profile, { ...CHROMIUM, locale: "en-US" });
  try {
    context.setDefaultTimeout(600_000);
    const page = await context.newPage();
    await page.goto(`${SITE}licences.txt`);
    // The last counterexample would be tried first.
    await page.evaluate(() => localStorage.clear());
    await page.goto(SITE);
    return await work(page);
  } finally {
    await context.close();
  }
}

async function download(page) {
  for (const text of ["#include <vector>\nint main() {}", "input()"]) {
    await paste(page, text);
    await page.click("#check-button");
    await page.waitForSelector(".verdict");
  }
  await page.waitForFunction(() => navigator.serviceWorker.controller);
}

/** The result, and the seconds to the verdict and to the whole report. */
async function measure(page, text) {
  await page.check(`[name=stage][value='${values.moves}']`);
  const began = performance.now();
  const elapsed = () => (performance.now() - began) / 1000;
  await paste(page, text);
  await page.evaluate(() => document.getElementById("check-button").click());
  const verdict = await page.innerText("#check-outcome :is(.verdict, [role=alert])");
  const toVerdict = elapsed();
  await page.waitForSelector("#check-progress", { state: "hidden" });
  const times = [toVerdict, elapsed()];
  const speed = await page.evaluate(() => document.querySelector("#speed")?.textContent.replace(/[.,] .*, /, ": "));
  return { result: `${verdict.split(" ")[0]} ${speed ?? ""}`.trim(), times };
}

async function twice(page, text) {
  const [first, second] = [await measure(page, text), await measure(page, `${text}\n`)];
  return { result: first.result, times: [...first.times, ...second.times] };
}

try {
  await visit(download);
  console.log("| Source | Result | First verdict, s | Its whole report | Next verdict | Its whole report |");
  console.log("|---|---|--:|--:|--:|--:|");
  for (const path of positionals.length > 0 ? positionals : SOURCES) {
    const [text, rounds] = [readFileSync(resolve(ROOT, path), "utf8"), []];
    while (rounds.length < Number(values.rounds)) rounds.push(await visit((page) => twice(page, text)));
    const median = (column) => rounds.map(({ times }) => times[column]).sort((a, b) => a - b)[rounds.length >> 1];
    console.log(`| ${[path, rounds[0].result, ...[0, 1, 2, 3].map((at) => median(at).toFixed(1))].join(" | ")} |`);
  }
} finally {
  server.close();
  rmSync(profile, { recursive: true });
}
