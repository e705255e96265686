// The library as two WebAssembly modules, with their bindings, in `generated`.

import { execFileSync, spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { dirname, join } from "node:path";

export const TARGET = "wasm32-unknown-unknown";
export const BINDGEN = ["--locked", "--quiet", "--package=maxtile-bindgen", "--example=bindgen"];

function output(command: string, ...words: string[]): string | undefined {
  const ran = spawnSync(command, words, { encoding: "utf8", maxBuffer: 1 << 26 });
  return ran.status === 0 ? ran.stdout.trim() : undefined;
}

/** What has to be installed first, if anything. */
export function missingTools(): string[] {
  const library = output("rustc", "--print", "target-libdir", "--target", TARGET);
  const missing: string[] = [];
  if (library === undefined) missing.push("Rust is missing. Install it from https://rustup.rs");
  else if (!existsSync(library)) missing.push(`Rust's WebAssembly target is missing. Run: rustup target add ${TARGET}`);
  if (!output(process.env.CC_wasm32_unknown_unknown ?? "clang", "--print-targets")?.includes("wasm32")) {
    missing.push(
      "A clang that compiles to WebAssembly is missing; the parsers of solutions are written in C. " +
        "Install LLVM's (apt install clang llvm, or brew install llvm) and put it on the PATH.",
    );
  }
  return missing;
}

interface Metadata {
  target_directory: string;
  packages: { name: string; version: string; license?: string; repository?: string; manifest_path: string }[];
}

export function metadata(): Metadata {
  return JSON.parse(
    execFileSync("cargo", ["metadata", "--locked", "--format-version=1"], { encoding: "utf8", maxBuffer: 1 << 26 }),
  );
}

/** Runs Cargo on the shim, for WebAssembly, and returns the folder that it builds in. */
export function cargo(command: string, ...words: string[]): string {
  const { packages, target_directory } = metadata();
  // The target has no C library. tree-sitter brings a small one, which the grammars' own build scripts don't know.
  const manifest = packages.find(({ name }) => name === "tree-sitter-language")?.manifest_path ?? "";
  const flags = `"-I${join(dirname(manifest), "wasm", "include")}" -include wchar.h -Dstatic_assert=_Static_assert`;
  execFileSync("cargo", [command, "--locked", "--release", "--target", TARGET, ...words], {
    stdio: "inherit",
    env: { ...process.env, CFLAGS_wasm32_unknown_unknown: flags, CC_SHELL_ESCAPED_FLAGS: "1" },
  });
  return join(target_directory, TARGET, "release");
}

export function buildModules(): void {
  for (const [name, features] of Object.entries({ solver: [], judge: ["--features=judge"] })) {
    const module = join(cargo("build", ...features), "maxtile_web.wasm");
    execFileSync("cargo", ["run", ...BINDGEN, module, "generated", name], { stdio: "inherit" });
  }
}
