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
    context::{BuildContext, Launch, ProcessOutput, Toolchain},
    java_names::{Names, names},
};
use crate::{outcome::Outcome, runner::warm::WarmRun};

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
const NEEDS_FRESH_PROCESS: [&str; 11] = [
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

pub fn java(context: &BuildContext) -> Outcome<Built<Launch>> {
    let Toolchain { tool, tool_name, path, flags, .. } = context.toolchain;
    let Names { main_class, has_no_public_class, is_main_first, .. } = names(&context.source.text);
    let lint = if context.build == Build::Checked { "-Xlint:all" } else { "-nowarn" };
    // The first `java` on the PATH is often an older one than the JDK's.
    let java = context.runtime().unwrap_or_else(|| beside(tool, "java"));
    let compile =
        || context.run(&words![tool, ..JAVAC_OPTIONS, lint, "-g", "-cp", ".", "-d", ".", ..flags, context.file]);

    // What the web calls EUC-KR is Windows's larger code page.
    let encoding = maxtile::encoding_name(&fs::read(path)?).replace("EUC-KR", "MS949");
    let by_hand = if path.ends_with(context.file) || has_no_public_class && path.extension() == Some("java".as_ref()) {
        let run = words!["java", "-DONLINE_JUDGE=1", "-cp", ".", main_class];
        vec![words![tool_name, "-encoding", encoding, "-d", ".", ..flags, path], run]
    } else if is_main_first {
        // Unlike javac, this takes a file that is not named after its class.
        vec![words!["java", format!("-Dfile.encoding={encoding}"), "-DONLINE_JUDGE=1", path]]
    } else {
        Vec::new()
    };
    let start = words!["-cp", context.folder, main_class];
    let launch =
        Launch { by_hand, ..launch(context, &java, &start, format!("{}\t{main_class}", context.relative("."))) };
    Ok(with_runtime(context, &java, compile)?.built(launch))
}

pub fn kotlin(context: &BuildContext) -> Outcome<Built<Launch>> {
    let Toolchain { tool, tool_name, path, flags, .. } = context.toolchain;
    // The same choice as kotlinc makes.
    let home = env::var_os("JAVA_HOME").and_then(|home| which::which(Path::new(&home).join("bin").join("java")).ok());
    let java = context.runtime().or(home).or_else(|| which::which("java").ok()).unwrap_or("java".into());
    let compile = || {
        context.make("main.jar", &words![tool, "-nowarn", "-include-runtime", "-d", "main.jar", ..flags, context.file])
    };

    let own = Path::new(&context.toolchain.executable()).with_extension("jar");
    let by_hand = vec![words![tool_name, "-include-runtime", "-d", own, ..flags, path], words!["java", "-jar", own]];
    let start = words!["-jar", context.folder.join("main.jar")];
    let launch = Launch { by_hand, ..launch(context, &java, &start, format!("{}\t-", context.relative("main.jar"))) };
    Ok(with_runtime(context, &java, compile)?.built(launch))
}

/// Another tool of the same JDK, or else the one on the PATH.
fn beside(tool: &Path, name: &str) -> PathBuf {
    let real = tool.canonicalize().ok().filter(|_| cfg!(unix)).unwrap_or(tool.into());
    let sibling = real.with_file_name(format!("{name}{EXE_SUFFIX}"));
    if sibling.is_file() { sibling } else { name.into() }
}

fn start_up(context: &BuildContext, java: &Path) -> Vec<OsString> {
    words![java, ..OPTIONS, format!("-Xmx{}m", (context.toolchain.memory >> 20).max(16))]
}

fn launch(context: &BuildContext, java: &Path, start: &[OsString], request: String) -> Launch {
    // Each run's classes are thrown away before the optimising JIT pays: without it a check takes a third less.
    // A method with all its edits is often over the 8000 bytes that would be compiled otherwise.
    let jit = ["-XX:TieredStopAtLevel=1", "-XX:-DontCompileHugeMethods"];
    let server = words![..start_up(context, java), ..jit, "-cp", context.scratch.shims(), "maxtile.Warm"];
    Launch {
        command: words![..start_up(context, java), ..start],
        takes_properties: true,
        warm_run: WarmRun::unless(&context.source.text, &NEEDS_FRESH_PROCESS, server, request),
        ..Launch::default()
    }
}

/// Beside the solution's first build, sees that the JVM starts and builds the server. Without one, all runs are plain.
fn with_runtime(
    context: &BuildContext,
    java: &Path,
    compile: impl FnOnce() -> Outcome<ProcessOutput>,
) -> Outcome<ProcessOutput> {
    if context.original.is_some() {
        return compile();
    }
    thread::scope(|scope| {
        let runtime = scope.spawn(|| {
            let shims = context.scratch.shims();
            let server = words![beside(java, "javac"), ..JAVAC_OPTIONS, "-d", ".", "Warm.java"];
            BuildContext { folder: &shims, ..*context }.run(&server)?;
            context.run(&words![..start_up(context, java), "-version"])
        });
        let compiled = compile()?;
        let started = runtime.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))?;
        Ok(if compiled.is_success && !started.is_success { started } else { compiled })
    })
}
