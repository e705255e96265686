// The built site under a sub-path, and Chromium. CHROMIUM names the browser if it is not on the PATH.

import { once } from "node:events";
import { existsSync } from "node:fs";
import { createServer } from "node:http";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import sirv from "sirv";

const BASE = "/some/where/";
export const ROOT = fileURLToPath(new URL("../..", import.meta.url));

const files = sirv(join(ROOT, "web/dist"), { dev: true });
/** A test may set `fault`, to answer in the host's place. It returns true if it did. */
export const host = {};
export const server = createServer((request, response) => {
  if (host.fault?.(request, response)) return;
  if (!request.url.startsWith(BASE)) return response.writeHead(404).end();
  request.url = request.url.slice(BASE.length - 1);
  return files(request, response);
});
await once(server.listen(0, "127.0.0.1"), "listening");
export const SITE = `http://127.0.0.1:${server.address().port}${BASE}`;

const onPath = process.env.PATH.split(delimiter).map((folder) => join(folder, "chromium"));
export const CHROMIUM = { executablePath: process.env.CHROMIUM ?? onPath.find(existsSync) };

export async function paste(page, text) {
  await page.focus(".cm-content");
  await page.keyboard.press("ControlOrMeta+a");
  await page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    document.activeElement.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  }, text);
}
