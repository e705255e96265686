//! Python and JavaScript. Their build is a check of the syntax.

use std::{fs, path::Path};

use maxtile::{
    judge::{
        language::Language,
        runner::{Built, Source},
    },
    say,
};

use super::context::{BuildContext, Launch, ProcessOutput, Toolchain};
use crate::{
    outcome::{Failure, Outcome},
    runner::warm::WarmRun,
    terminal::lang,
};

/// Ways to children that would outlive a run, or to what the server has set up or cannot put back.
const PYTHON_NEEDS_FRESH_PROCESS: [&str; 8] =
    ["subprocess", "multiprocessing", "concurrent", "fork", "spawn", "popen", "system(", "chdir"];
/// The server declines the rest as it meets it.
const NODE_NEEDS_FRESH_PROCESS: [&str; 3] = ["import(", "__proto__", "getPrototypeOf"];
/// In KiB. The judge gives 65536, but past the stack of its process Node would crash without a trace.
const NODE_STACK: &str = match std::env::consts::OS.as_bytes() {
    b"linux" => "--stack-size=65536",
    b"windows" => "--stack-size=7600",
    _ => "--stack-size=60000",
};

/// For the user's own shell: runs the file as on the judge, where `dev/stdin` is the input and the system is Linux.
const NODE_AS_ON_THE_JUDGE: &str = "const r=fs.readFileSync;fs.readFileSync=(p,o)=>r(/dev.stdin/.test(p)?0:p,o);\
    Object.defineProperty(process,'platform',{value:'linux'});require('module').runMain(path.resolve(process.argv[1]))";

pub fn python(context: &BuildContext) -> Outcome<Built<Launch>> {
    let Toolchain { tool, tool_name, path, flags, .. } = context.toolchain;
    let file = context.folder.join(context.file);
    fs::write(&file, without_declared_encoding(&context.source.text))?;
    // Beside the source, where PyPy's own comes before it.
    fs::copy(context.scratch.shim("pypyjit.py"), context.folder.join("pypyjit.py"))?;
    // The interpreter itself starts much faster than a version manager's wrapper.
    let known = context.runtime().unwrap_or(tool.clone());
    let output = context.run(&words![known, ..flags, context.scratch.shim("compile.py"), context.file])?;
    let needs_pypy = |line: &str| line.starts_with("import __pypy__") || line.starts_with("from __pypy__");
    if output.is_success && !output.stdout.contains("pypy") && context.source.text.lines().any(needs_pypy) {
        return Err(Failure::Refused(say!(lang(), "runner-needs-pypy")));
    }
    let python = words![output.stdout, "-B", "-W", "ignore", ..flags];
    let server = words![..python, context.scratch.shim("warm.py")];
    let launch = Launch {
        command: words![..python, file],
        // A warm CPython saves 36% of a check's processor time. A forked PyPy costs 20% more than a new one.
        warm_run: WarmRun::unless(
            &context.source.text,
            &PYTHON_NEEDS_FRESH_PROCESS,
            server,
            context.relative(context.file),
        )
        .filter(|_| context.source.language != Language::PyPy),
        by_hand: vec![words![tool_name, ..flags, path]],
        ..Launch::default()
    };
    Ok(naming_a_file(output).built(launch))
}

/// Our copy is UTF-8, whatever a comment in the first two lines says of the file (PEP 263).
fn without_declared_encoding(text: &str) -> String {
    let lines = text.split_inclusive('\n').enumerate().map(|(index, line)| {
        let may_declare = index < 2 && line.trim_start().starts_with('#');
        if may_declare { line.replace("coding:", "coding ").replace("coding=", "coding ") } else { line.into() }
    });
    lines.collect()
}

/// An interpreter that was asked for its own path has failed unless it gave one.
fn naming_a_file(output: ProcessOutput) -> ProcessOutput {
    ProcessOutput { is_success: output.is_success && Path::new(&output.stdout).symlink_metadata().is_ok(), ..output }
}

pub fn node_file(source: &Source) -> String {
    if source.name.to_ascii_lowercase().ends_with(".mjs") { "main.mjs" } else { "main.cjs" }.into()
}

pub fn node(context: &BuildContext) -> Outcome<Built<Launch>> {
    let Toolchain { tool, tool_name, path, flags, .. } = context.toolchain;
    let node = match context.runtime() {
        Some(node) => node,
        None => match naming_a_file(context.run(&words![tool, "-p", "process.execPath"])?) {
            output if output.is_success => output.stdout.into(),
            output => return Ok(output.rejection()),
        },
    };
    let output = context.run(&words![node, ..flags, "--check", context.file])?;
    let linux = if cfg!(target_os = "linux") { Vec::new() } else { words!["-r", context.scratch.shim("linux.cjs")] };
    let node = words![node, NODE_STACK, ..linux, ..flags];
    let server = words![..node, context.scratch.shim("warm.cjs")];
    let warm_run =
        WarmRun::unless(&context.source.text, &NODE_NEEDS_FRESH_PROCESS, server, context.relative(context.file));
    // Only on Linux, and only by its full path, does the source find its input without help.
    let is_plain =
        |(at, _)| cfg!(target_os = "linux") && ["'/", "\"/"].iter().any(|it| context.source.text[..at].ends_with(it));
    let finds_its_input = context.source.text.match_indices("dev/stdin").all(is_plain);
    let as_on_the_judge = if finds_its_input { Vec::new() } else { words!["-e", NODE_AS_ON_THE_JUDGE] };
    Ok(output.built(Launch {
        command: words![..node, context.folder.join(context.file)],
        // A module cannot be loaded twice.
        warm_run: warm_run.filter(|_| context.file.ends_with(".cjs")),
        by_hand: vec![words![tool_name, ..flags, ..as_on_the_judge, path]],
        ..Launch::default()
    }))
}
