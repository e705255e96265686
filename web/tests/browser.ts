// What the tests in Chromium share.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { after, test } from "node:test";
import axe from "axe-core";
import { chromium } from "playwright-core";
import { CHROMIUM, host, ROOT, SITE, server } from "./host.ts";

export { host, paste, ROOT, SITE } from "./host.ts";
export const PHONE = { width: 320, height: 640 };
export const LAPTOP = { width: 1366, height: 660 };
export const browser = await chromium.launch(CHROMIUM);

after(async () => {
  await browser.close();
  server.close();
});

/** The output of the program, which MAXTILE names. */
export function maxtile(...words) {
  const program = process.env.MAXTILE ?? join(ROOT, "target/debug/maxtile");
  const env = { ...process.env, LANGUAGE: "en", LC_ALL: "C.UTF-8" };
  try {
    return execFileSync(program, words, { cwd: ROOT, env, stdio: "pipe", encoding: "utf8" });
  } catch (error) {
    if (error.status !== 1) throw error;
    return error.stdout;
  }
}

/** Runs `body` in a new profile, and fails on any error in the console or request to another place. */
export function pageTest(name, options, body) {
  test(name, async (subtests) => {
    const context = await browser.newContext({
      locale: "en-US",
      viewport: LAPTOP,
      serviceWorkers: "block",
      ...options,
    });
    // Generous, for a loaded machine.
    context.setDefaultTimeout(240_000);
    const page = await context.newPage();
    const complaints = [];
    page.on("console", (message) => message.type() === "error" && complaints.push(message.text()));
    page.on("pageerror", (error) => complaints.push(error.message));
    const isOwn = (url) => url.startsWith(SITE) || /^(blob|data|file):/.test(url);
    context.on("request", (request) => isOwn(request.url()) || complaints.push(request.url()));
    try {
      await body(page, complaints, subtests);
      assert.deepEqual(complaints, []);
    } finally {
      host.fault = undefined;
      await context.close();
    }
  });
}

/** Nothing overflows the window, and axe finds no breach of WCAG's level AA, which includes contrast. */
export async function assertUsable(page) {
  await page.waitForFunction(() => document.getAnimations().length === 0);
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth), "the page overflows");
  await page.evaluate(axe.source);
  const options = { runOnly: ["wcag2a", "wcag2aa", "wcag21aa"], iframes: false, preload: false };
  const { violations } = await page.evaluate((options) => axe.run(options), options);
  assert.deepEqual(
    violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`)),
    [],
  );
}

/** Waits until the board in view has these rows. */
export function showsBoard(page, rows, within = "") {
  const shows = ([selector, expected]) =>
    [...document.querySelectorAll(selector)].map((cell) => Number(cell.textContent)).join() === expected;
  return page.waitForFunction(shows, [`${within} .step.current .stage td`, rows.flat().join()]);
}
