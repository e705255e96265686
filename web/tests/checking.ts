// Using the check screen.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { paste, ROOT } from "./browser.ts";

export const source = (path) => readFileSync(join(ROOT, path), "utf8");

/** All of it, of which the editor draws only a part. */
export const code = (page) =>
  page.evaluate(() => JSON.parse(localStorage.getItem(sessionStorage.getItem("maxtile"))).code);

/** Presses the button, and gives the outcome as text when the work is over. */
export async function check(page, button = "#check-button") {
  await page.click(button);
  await page.waitForSelector("#check-progress", { state: "hidden" });
  return page.innerText("#check-outcome");
}

/** Without a language, the page guesses it. */
export async function start(page, language, text) {
  await paste(page, text);
  if (language) await page.selectOption("#language", language);
  await page.click("#check-button");
}

/** The outcome as soon as there is a verdict, or a reason why there is none. */
export async function verdictOn(page, language, text, parts = ".rows, .accepted, pre") {
  await start(page, language, text);
  await page.waitForSelector(`#check-outcome :is(${parts}, [role=alert])`);
  // The work may still be going on, under its progress line.
  return (await page.locator("#check-outcome > :not(#check-progress):visible").allInnerTexts()).join("\n").trim();
}

/** The outcome of one run on the sample, whose answer is 16. */
export async function runOn(page, language, text) {
  await paste(page, text);
  if (language) await page.selectOption("#language", language);
  if (!(await page.isVisible("#run"))) await page.click("#own summary");
  return check(page, "#run");
}
