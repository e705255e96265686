//! Rust and Go, and what they share with C.

use maxtile::judge::runner::{Build, Built};

use super::site::{Product, Site, Toolchain};
use crate::{outcome::Outcome, runner::process::STACK};

pub const EXECUTABLE: &str = if cfg!(windows) { "main.exe" } else { "main" };

/// What a compiler passes to its linker for a large stack, given what it says of itself. Linux takes it from a limit.
pub fn stack_flag(about: &str) -> Option<String> {
    match std::env::consts::OS {
        "windows" if about.contains("windows-msvc") => Some(format!("/STACK:{STACK}")),
        "windows" => Some(format!("-Wl,--stack,{STACK}")),
        "macos" => Some(format!("-Wl,-stack_size,{STACK:#x}")),
        _ => None,
    }
}

pub fn rust(site: &Site) -> Outcome<Built<Product>> {
    let Toolchain { tool, tool_name, path, flags, .. } = site.toolchain;
    let about = if cfg!(windows) { site.run(&words![tool, "-vV"])?.stdout } else { String::new() };
    let stack = stack_flag(&about).map(|flag| format!("-Clink-arg={flag}"));
    let level: &[&str] = match site.build {
        Build::Judge => &["-O", "-Awarnings"],
        Build::Draft => &["-Copt-level=1", "-Cdebug-assertions=off", "-Awarnings"],
        Build::Checked => &["-Copt-level=1", "-Cdebug-assertions=on", "-g"],
    };
    // rustc refuses a second edition.
    let edition =
        (!flags.iter().any(|flag| flag.to_string_lossy().starts_with("--edition"))).then_some("--edition=2021");
    let said = site.make(EXECUTABLE, &words![tool, ..level, ..edition, ..stack, ..flags, site.file])?;
    let own = site.toolchain.executable();
    let by_hand = vec![words![tool_name, "-O", ..edition, ..flags, "-o", own, path], words![own]];
    Ok(said.built(Product { command: words![site.folder.join(EXECUTABLE)], by_hand, ..Product::default() }))
}

pub fn go(site: &Site) -> Outcome<Built<Product>> {
    let Toolchain { tool, tool_name, path, flags, .. } = site.toolchain;
    let said = site.make(EXECUTABLE, &words![tool, "build", "-buildmode=exe", ..flags, "-o", EXECUTABLE, site.file])?;
    let by_hand = vec![words![tool_name, "run", ..flags, path]];
    Ok(said.built(Product { command: words![site.folder.join(EXECUTABLE)], by_hand, ..Product::default() }))
}
