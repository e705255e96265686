//! Rust and Go, and what they share with C.

use maxtile::judge::runner::{Build, Built};

use super::context::{BuildContext, Launch, Toolchain};
use crate::{outcome::Outcome, runner::process::STACK};

pub const EXECUTABLE: &str = if cfg!(windows) { "main.exe" } else { "main" };

/// What a compiler passes to its linker for a stack of this size, given what it says of itself. Linux takes it from a limit.
pub fn stack_flag(about: &str, stack: u64) -> Option<String> {
    match std::env::consts::OS {
        "windows" if about.contains("windows-msvc") => Some(format!("/STACK:{stack}")),
        "windows" => Some(format!("-Wl,--stack,{stack}")),
        "macos" => Some(format!("-Wl,-stack_size,{stack:#x}")),
        _ => None,
    }
}

pub fn rust(context: &BuildContext) -> Outcome<Built<Launch>> {
    let Toolchain { tool, tool_name, path, flags, .. } = context.toolchain;
    let about = if cfg!(windows) { context.run(&words![tool, "-vV"])?.stdout } else { String::new() };
    let stack = stack_flag(&about, STACK).map(|flag| format!("-Clink-arg={flag}"));
    let level: &[&str] = match context.build {
        Build::Judge => &["-O", "-Awarnings"],
        Build::Draft => &["-Copt-level=1", "-Cdebug-assertions=off", "-Awarnings"],
        Build::Checked => &["-Copt-level=1", "-Cdebug-assertions=on", "-g"],
    };
    // rustc refuses a second edition.
    let edition =
        (!flags.iter().any(|flag| flag.to_string_lossy().starts_with("--edition"))).then_some("--edition=2021");
    let output = context.make(EXECUTABLE, &words![tool, ..level, ..edition, ..stack, ..flags, context.file])?;
    let own = context.toolchain.executable();
    let by_hand = vec![words![tool_name, "-O", ..edition, ..flags, "-o", own, path], words![own]];
    Ok(output.built(Launch { command: words![context.folder.join(EXECUTABLE)], by_hand, ..Launch::default() }))
}

pub fn go(context: &BuildContext) -> Outcome<Built<Launch>> {
    let Toolchain { tool, tool_name, path, flags, .. } = context.toolchain;
    let output =
        context.make(EXECUTABLE, &words![tool, "build", "-buildmode=exe", ..flags, "-o", EXECUTABLE, context.file])?;
    let by_hand = vec![words![tool_name, "run", ..flags, path]];
    Ok(output.built(Launch { command: words![context.folder.join(EXECUTABLE)], by_hand, ..Launch::default() }))
}
