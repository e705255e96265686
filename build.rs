//! Links the unwinder into the program on GNU/Linux, rather than loading `libgcc_s` at each start.
//! Loading it takes a tenth of a five-move run.

use std::{env, path::Path, process::Command};

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    if let Some(archive) = unwinder() {
        for argument in ["-Wl,--whole-archive", &archive, "-Wl,--no-whole-archive"] {
            println!("cargo::rustc-link-arg-bins={argument}");
        }
    }
}

/// The static unwinder, if the build is an ordinary one and the C compiler has it.
fn unwinder() -> Option<String> {
    let target = env::var("TARGET").ok()?;
    let is_ordinary = target.ends_with("-linux-gnu")
        && env::var("HOST").ok()? == target
        && env::var_os("RUSTC_LINKER").is_none()
        && !env::var("CARGO_CFG_TARGET_FEATURE").unwrap_or_default().contains("crt-static");
    if !is_ordinary || env::var_os("CARGO_FEATURE_CLI").is_none() {
        return None;
    }
    let said = Command::new("cc").arg("-print-file-name=libgcc_eh.a").output().ok()?.stdout;
    Some(String::from_utf8(said).ok()?.trim().to_owned()).filter(|archive| Path::new(archive).is_file())
}
