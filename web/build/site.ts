// Writes the site to `dist`.

import { createHash } from "node:crypto";
import { mkdir, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { relative } from "node:path/posix";
import { FluentBundle, FluentResource } from "@fluent/bundle";
import { build } from "esbuild";
import { linkTo } from "../src/solve/link.ts";
import { BUNDLE } from "./bundle.ts";
import { lesson } from "./lesson.ts";
import { notices } from "./notices.ts";
import { writePacks } from "./packs.ts";
import { precompile } from "./precompiled.ts";
import { startPython } from "./python.ts";
import { buildModules, missingTools } from "./rust.ts";
import { statement } from "./statement.ts";

async function fill(name: string, values: Record<string, string>): Promise<string> {
  return (await readFile(`src/${name}`, "utf8")).replace(/%([A-Z]+)%/g, (_, key: string) => values[key]);
}

async function writePage(name: string, values: Record<string, string>): Promise<void> {
  await writeFile(`dist/${name}`, await fill(name, values));
}

async function message(lang: string, id: string): Promise<string> {
  const bundle = new FluentBundle(lang);
  bundle.addResource(new FluentResource(await readFile(`../locales/${lang}/web.ftl`, "utf8")));
  return bundle.formatPattern(bundle.getMessage(id)?.value ?? id);
}

async function writeIndex(): Promise<void> {
  const { metafile } = await build({
    ...BUNDLE,
    entryPoints: ["src/main.ts"],
    format: "esm",
    splitting: true,
    outdir: "dist/assets",
    entryNames: "[name]-[hash]",
    metafile: true,
    define: { PACKS: JSON.stringify(await writePacks()) },
  });
  for (const [script, { entryPoint, cssBundle = "" }] of Object.entries(metafile.outputs)) {
    if (entryPoint !== "src/main.ts") continue;
    const NOSCRIPT = (await Promise.all(["ko", "en"].map((lang) => message(lang, "web-needs-script")))).join(" ");
    const SAMPLE = await readFile("../samples/judge.txt", "utf8");
    const rows = SAMPLE.trim()
      .split("\n")
      .slice(1)
      .map((row) => row.split(" ").map(Number));
    const PLAY = linkTo({ rows, moves: 5 }).replaceAll("&", "&amp;");
    const STATEMENT = (await Promise.all(["ko", "en"].map(statement))).join("");
    await writePage("index.html", {
      PLAY,
      STATEMENT,
      LESSON: await fill("lesson/screen.html", { LESSON: (await Promise.all(["ko", "en"].map(lesson))).join("") }),
      SAMPLE,
      SCRIPT: relative("dist", script),
      STYLE: relative("dist", cssBundle),
      NOSCRIPT,
    });
  }
}

/** Its script is inline, so that its policy need not allow even the site's own origin. */
async function writeFrame(): Promise<void> {
  const script = (await build({ ...BUNDLE, entryPoints: ["src/sandbox/frame.ts"], write: false })).outputFiles[0].text;
  const HASH = createHash("sha256").update(script).digest("base64");
  await writePage("frame.html", {
    SCRIPT: `<script>${script}</script>`.replaceAll("&", "&amp;").replaceAll('"', "&quot;"),
    HASH,
  });
}

async function writeServiceWorker(): Promise<void> {
  const unhashed = ["frame.html", "licences.txt"];
  const paths = ["./", ...unhashed, ...(await readdir("dist/assets")).map((name) => `assets/${name}`)];
  const pages = await Promise.all(["index.html", ...unhashed].map((name) => readFile(`dist/${name}`, "utf8")));
  const version = createHash("sha256").update(pages.join()).digest("hex").slice(0, 12);
  const define = { SHELL: JSON.stringify({ version, paths }) };
  await build({ ...BUNDLE, entryPoints: ["src/workers/offline.ts"], outdir: "dist", define });
}

const missing = missingTools();
if (missing.length > 0) {
  console.error(`The site cannot be built yet.\n${missing.map((line) => `- ${line}`).join("\n")}`);
  process.exit(1);
}
// For work on the scripts and styles alone.
if (!process.argv.includes("--keep-rust")) buildModules();
if (!process.argv.includes("--keep-clang")) await precompile();
await startPython();
await rm("dist", { recursive: true, force: true });
await mkdir("dist/packs", { recursive: true });
await Promise.all([writeIndex(), writeFrame()]);
await writeFile("dist/licences.txt", notices());
await writeServiceWorker();
console.log("Wrote dist. To look at it: npm run serve");
