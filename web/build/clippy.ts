// Clippy on the two crates here. As the compiler's wrapper it reuses the build, where `cargo clippy` would check each
// dependency again.

import { execFileSync } from "node:child_process";
import { BINDGEN, cargo } from "./rust.ts";

process.env.RUSTC_WORKSPACE_WRAPPER = "clippy-driver";
const strictly = ["--", "-Dwarnings", "-Copt-level=0"];
cargo("rustc", "--all-features", "--crate-type=rlib", ...strictly);
execFileSync("cargo", ["rustc", ...BINDGEN, ...strictly], { stdio: "inherit" });
