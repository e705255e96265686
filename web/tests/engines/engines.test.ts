// Both jobs in Firefox and WebKit. Neither has a driver that Playwright takes, so `drive.js` presses the buttons.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { EventEmitter, once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { machine, tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import sirv from "sirv";

const files = sirv(fileURLToPath(new URL("../../dist", import.meta.url)), { dev: true });
const script = readFileSync(new URL("drive.js", import.meta.url), "utf8");
const PAGE = `<!DOCTYPE html><iframe src="/" width="1200" height="700"></iframe><script type="module">${script}</script>`;

const BROWSERS = {
  Firefox(url, home) {
    // Whatever Firefox would fetch for itself goes to the test's server.
    const proxy = {
      type: 1,
      http: url.hostname,
      http_port: +url.port,
      ssl: url.hostname,
      ssl_port: +url.port,
      failover_direct: false,
      allow_bypass: false,
    };
    const settings = Object.entries(proxy).map(([name, value]) => [`network.proxy.${name}`, value]);
    settings.push(["network.captive-portal-service.enabled", false], ["network.connectivity-service.enabled", false]);
    settings.push(["network.trr.mode", 5], ["network.dns.disabled", true], ["intl.accept_languages", "en"]);
    writeFileSync(
      join(home, "user.js"),
      settings.map((pair) => `user_pref(${JSON.stringify(pair).slice(1, -1)});`).join("\n"),
    );
    return ["firefox-esr", "--headless", "--profile", home, url.href];
  },
  WebKit: (url) => ["xvfb-run", "-a", `/usr/lib/${machine()}-linux-gnu/webkit2gtk-4.1/MiniBrowser`, url.href],
};

const DEEP = "def f(n): return n and 1 + f(n - 1)\nimport sys; sys.setrecursionlimit(10**6); print(f(20000) // 1250)";
/** Each runs once on the sample, whose answer is 16. */
const RUNS = [
  ["py", DEEP, /^Right/],
  ["py", "x = []\nx[0]", /^RE .*line 2.*IndexError/s],
  ["js", "const f = (n) => n && 1 + f(n - 1); console.log(f(4000) / 250);", /^Right/],
  ["js", "let x;\nx.y;", /^RE .*TypeError/s],
  ["js", "const f = () => 1 + f(); f();", /recurses deeper/],
  ["c", "int main() { volatile int n = 0; return 2 / n; }", /^RE /],
  ["cpp", '#include <cstdio>\nint main() { printf("16"); }', /^Right/],
];

for (const [name, command] of Object.entries(BROWSERS)) {
  test(name, { timeout: 600_000 }, async (context) => {
    const posts = new EventEmitter();
    const server = createServer(async (request, response) => {
      if (request.url === "/next") posts.emit("post", await text(request), response);
      else if (request.url === "/drive") response.writeHead(200, { "content-type": "text/html" }).end(PAGE);
      else files(request, response);
    });
    await once(server.listen(0, "127.0.0.1"), "listening");
    const home = mkdtempSync(join(tmpdir(), "maxtile-browser-"));
    const [program, ...words] = command(new URL(`http://127.0.0.1:${server.address().port}/drive`), home);
    const env = { ...process.env, HOME: home, LANGUAGE: "en", LC_ALL: "C.UTF-8" };
    const browser = spawn(program, words, { env, stdio: "ignore", detached: true });
    context.after(async () => {
      process.kill(-browser.pid, "SIGKILL");
      await once(browser, "exit");
      server.close().closeAllConnections();
      rmSync(home, { recursive: true, maxRetries: 5 });
    });
    let [seen, waiting] = await once(posts, "post");
    const ask = async (...job) => {
      waiting.end(JSON.stringify(job));
      [seen, waiting] = await once(posts, "post");
      return seen;
    };

    assert.match(await ask("solve", "#solve?v=1&k=5&board=2.2.2_4.4.4_8.8.8"), /is 16\.$/);
    for (const [language, code, outcome] of RUNS) {
      await context.test(code, async () => assert.match(await ask("run", language, code, "#run"), outcome));
    }
    assert.match(await ask("run", "js", "console.log(2)", "#check-button"), /^WA .*expected/s);
    // WebKit cannot end this loop, so nothing comes after it.
    const endless = await ask("run", "c", "int main() { for (;;); }", "#run");
    assert.match(endless, /TLE /);
    assert.equal(endless.includes("Reload the page"), name === "WebKit");
  });
}
