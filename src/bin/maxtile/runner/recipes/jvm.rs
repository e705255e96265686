//! Java and Kotlin.

use std::{
    env::{self, consts::EXE_SUFFIX},
    ffi::OsString,
    fs,
    path::{Path, PathBuf},
    thread,
};

use maxtile::judge::runner::{Build, Built, Source};

use super::{
    java_names::names,
    site::{Product, Said, Site, Toolchain},
};
use crate::{outcome::Outcome, runner::warm::Shortcut};

const OPTIONS: [&str; 11] = [
    "-XX:+UseSerialGC",
    "-XX:-UsePerfData",
    "-XX:-OmitStackTraceInFastThrow",
    "-Xss512m",
    "-DONLINE_JUDGE=1",
    "-DBOJ=1",
    "-Dfile.encoding=UTF-8",
    // Java 19 renamed these.
    "-Dsun.stdout.encoding=UTF-8",
    "-Dsun.stderr.encoding=UTF-8",
    "-Dstdout.encoding=UTF-8",
    "-Dstderr.encoding=UTF-8",
];
/// A short compilation is over before the optimising JIT pays.
const JAVAC_OPTIONS: [&str; 6] = [
    "-J-XX:+UseSerialGC",
    "-J-XX:-UsePerfData",
    "-J-XX:TieredStopAtLevel=1",
    "-J-Dfile.encoding=UTF-8",
    "-encoding",
    "UTF-8",
];
/// Ways to the JVM's own streams, to its end, to threads that outlive a run, and to state outside a class loader.
const DOUBTS: [&str; 11] = [
    "FileDescriptor",
    "/dev/",
    "console()",
    "Runtime.getRuntime",
    "ProcessBuilder",
    "Daemon",
    "parallel",
    "concurrent",
    "setDefault",
    "reflect",
    "SystemClassLoader",
];

pub fn java_file(source: &Source) -> String {
    names(&source.text).file
}

pub fn java(site: &Site) -> Outcome<Built<Product>> {
    let Toolchain { tool, tool_name, path, flags, .. } = site.toolchain;
    let main_class = names(&site.source.text).main_class;
    let lint = if site.build == Build::Checked { "-Xlint:all" } else { "-nowarn" };
    // The first `java` on the PATH is often an older one than the JDK's.
    let java = site.runtime().unwrap_or_else(|| beside(tool, "java"));
    let compile = || site.run(&words![tool, ..JAVAC_OPTIONS, lint, "-g", "-cp", ".", "-d", ".", ..flags, site.file]);

    let is_utf8 = fs::read(path).is_ok_and(|bytes| str::from_utf8(&bytes).is_ok());
    let encoding = if is_utf8 { "UTF-8" } else { "MS949" };
    let by_hand = if path.ends_with(site.file) {
        let run = words!["java", "-DONLINE_JUDGE=1", "-cp", ".", main_class];
        vec![words![tool_name, "-encoding", encoding, "-d", ".", ..flags, path], run]
    } else {
        // Unlike javac, this takes a file that is not named after its class.
        vec![words!["java", format!("-Dfile.encoding={encoding}"), "-DONLINE_JUDGE=1", path]]
    };
    let start = words!["-cp", site.folder, main_class];
    let product = Product { by_hand, ..product(site, &java, &start, format!("{}\t{main_class}", site.relative("."))) };
    Ok(with_runtime(site, &java, compile)?.built(product))
}

pub fn kotlin(site: &Site) -> Outcome<Built<Product>> {
    let Toolchain { tool, tool_name, path, flags, .. } = site.toolchain;
    // The same choice as kotlinc makes.
    let home = env::var_os("JAVA_HOME").and_then(|home| which::which(Path::new(&home).join("bin").join("java")).ok());
    let java = site.runtime().or(home).or_else(|| which::which("java").ok()).unwrap_or("java".into());
    let compile =
        || site.make("main.jar", &words![tool, "-nowarn", "-include-runtime", "-d", "main.jar", ..flags, site.file]);

    let own = Path::new(&site.toolchain.executable()).with_extension("jar");
    let by_hand = vec![words![tool_name, "-include-runtime", "-d", own, ..flags, path], words!["java", "-jar", own]];
    let start = words!["-jar", site.folder.join("main.jar")];
    let product = Product { by_hand, ..product(site, &java, &start, format!("{}\t-", site.relative("main.jar"))) };
    Ok(with_runtime(site, &java, compile)?.built(product))
}

/// Another tool of the same JDK, or else the one on the PATH.
fn beside(tool: &Path, name: &str) -> PathBuf {
    let real = tool.canonicalize().ok().filter(|_| cfg!(unix)).unwrap_or(tool.into());
    let sibling = real.with_file_name(format!("{name}{EXE_SUFFIX}"));
    if sibling.is_file() { sibling } else { name.into() }
}

fn start_up(site: &Site, java: &Path) -> Vec<OsString> {
    words![java, ..OPTIONS, format!("-Xmx{}m", (site.toolchain.memory >> 20).max(16))]
}

fn product(site: &Site, java: &Path, start: &[OsString], request: String) -> Product {
    // Each run's classes are thrown away before the optimising JIT pays: without it a check takes a third less.
    let server = words![..start_up(site, java), "-XX:TieredStopAtLevel=1", "-cp", site.scratch.shims(), "maxtile.Warm"];
    Product {
        command: words![..start_up(site, java), ..start],
        takes_properties: true,
        shortcut: Shortcut::unless(&site.source.text, &DOUBTS, server, request),
        ..Product::default()
    }
}

/// Beside the solution's first build, sees that the JVM starts and builds the server. Without one, all runs are plain.
fn with_runtime(site: &Site, java: &Path, compile: impl FnOnce() -> Outcome<Said>) -> Outcome<Said> {
    if site.original.is_some() {
        return compile();
    }
    thread::scope(|scope| {
        let runtime = scope.spawn(|| {
            let shims = site.scratch.shims();
            let server = words![beside(java, "javac"), ..JAVAC_OPTIONS, "-d", ".", "Warm.java"];
            Site { folder: &shims, ..*site }.run(&server)?;
            site.run(&words![..start_up(site, java), "-version"])
        });
        let compiled = compile()?;
        let started = runtime.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))?;
        Ok(if compiled.is_success && !started.is_success { started } else { compiled })
    })
}
