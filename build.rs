//! Links the program statically on GNU/Linux. Loading libraries and relocating tables would take a
//! third of a five-move run.
//!
//! The usual `crt-static` flag cannot be given to one program: it would stop the macros from building,
//! and `cargo install --git` does not read `.cargo/config.toml`.

use std::{env, fs, path::Path, process::Command};

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    for argument in static_link().unwrap_or_default() {
        println!("cargo::rustc-link-arg-bins={argument}");
    }
}

/// The linker's arguments, if the build is an ordinary one and a trial with them works.
fn static_link() -> Option<Vec<String>> {
    let target = env::var("TARGET").ok()?;
    let flags = env::var("CARGO_ENCODED_RUSTFLAGS").unwrap_or_default();
    let is_ordinary = target.ends_with("-linux-gnu")
        && env::var("HOST").ok()? == target
        && env::var_os("RUSTC_LINKER").is_none()
        && !["link", "crt-static", "sanitizer", "prefer-dynamic"].iter().any(|word| flags.contains(word));
    if !is_ordinary || env::var_os("CARGO_FEATURE_CLI").is_none() {
        return None;
    }
    // The compiler asks for shared libraries by name. Scripts of those names, found first, lead to the archives.
    let folder = env::var("OUT_DIR").ok()?;
    let archives =
        ["libc.a", "libm.a", "libgcc_eh.a", "libgcc.a"].map(archive).into_iter().collect::<Option<Vec<_>>>()?;
    for name in ["c", "m", "gcc_s", "util", "rt", "pthread", "dl"] {
        fs::write(format!("{folder}/lib{name}.so"), format!("GROUP({})", archives.join(" "))).ok()?;
    }
    let arguments = vec![format!("-L{folder}"), "-static".to_owned(), "-no-pie".to_owned()];
    runs_with(&arguments, Path::new(&folder))?.then_some(arguments)
}

/// The quoted path of one of the C compiler's libraries.
fn archive(name: &str) -> Option<String> {
    let said = Command::new("cc").arg(format!("-print-file-name={name}")).output().ok()?.stdout;
    let path = String::from_utf8(said).ok()?;
    Path::new(path.trim()).is_file().then(|| format!("\"{}\"", path.trim()))
}

/// Whether a program that starts a thread and unwinds a panic links with these arguments, and runs.
fn runs_with(arguments: &[String], folder: &Path) -> Option<bool> {
    let (source, program) = (folder.join("trial.rs"), folder.join("trial"));
    fs::write(&source, "fn main() { std::thread::spawn(|| panic!()).join().unwrap_err(); }").ok()?;
    let mut rustc = Command::new(env::var_os("RUSTC")?);
    rustc.arg(&source).arg("-o").arg(&program).args(arguments.iter().map(|argument| format!("-Clink-arg={argument}")));
    Some(rustc.output().ok()?.status.success() && Command::new(program).output().ok()?.status.success())
}
