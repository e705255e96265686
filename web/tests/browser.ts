// Chromium, and the built site under a sub-path. CHROMIUM names the browser if it is not on the PATH.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { createServer } from "node:http";
import { delimiter, join } from "node:path";
import { after, test } from "node:test";
import { fileURLToPath } from "node:url";
import axe from "axe-core";
import { chromium } from "playwright-core";
import sirv from "sirv";

const BASE = "/some/where/";
export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const PHONE = { width: 320, height: 640 };
export const LAPTOP = { width: 1366, height: 660 };

const files = sirv(join(ROOT, "web/dist"), { dev: true });
/** A test may set `fault`, to answer in the host's place. It returns true if it did. */
export const host = {};
const server = createServer((request, response) => {
  if (host.fault?.(request, response)) return;
  if (!request.url.startsWith(BASE)) return response.writeHead(404).end();
  request.url = request.url.slice(BASE.length - 1);
  return files(request, response);
});
await once(server.listen(0, "127.0.0.1"), "listening");
export const SITE = `http://127.0.0.1:${server.address().port}${BASE}`;

const onPath = process.env.PATH.split(delimiter).map((folder) => join(folder, "chromium"));
export const browser = await chromium.launch({ executablePath: process.env.CHROMIUM ?? onPath.find(existsSync) });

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
