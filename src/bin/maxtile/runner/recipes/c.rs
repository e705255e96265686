//! C and C++.

use std::{ffi::OsString, fs, time::Duration};

use maxtile::{
    judge::{
        language::Language,
        portable::compiler::{Cause, Compilation, Compiler, DEFINES},
        runner::{Build, Built},
    },
    say,
    view::style::escaped,
};

use super::{
    context::{BuildContext, Launch, ProcessOutput, Toolchain},
    header,
    native::{EXECUTABLE, stack_flag},
};
use crate::{
    outcome::{Failure, Outcome},
    runner::process::STACK,
    terminal::lang,
};

const SANITIZERS: [&str; 3] = ["-g", "-fsanitize=address,undefined", "-fno-omit-frame-pointer"];
/// An empty program with the sanitizers takes some 20 ms, unless it hangs.
const SANITIZERS_START: Duration = Duration::from_secs(3);

pub fn build(context: &BuildContext) -> Outcome<Built<Launch>> {
    let Toolchain { tool, tool_name, path, flags, .. } = context.toolchain;
    let about = context.run(&words![tool, "-v"])?.text();
    let (compiler, is_cpp) = (Compiler::of(&about), context.source.language == Language::Cpp);
    let attempt = async |standard, text: &str| -> Outcome<_> {
        fs::write(context.folder.join(context.file), text)?;
        if context.build == Build::Checked {
            let output = match sanitizes(context, &about)? {
                true => compile(context, &about, standard, &SANITIZERS)?,
                false => compile_with_bounds(context, &about, standard)?,
            };
            if output.is_success {
                return Ok(output.built(Launch::default()));
            }
        }
        Ok(compile(context, &about, standard, &[])?.built(Launch::default()))
    };
    let known = context.original.and_then(|original| original.standard);
    let Compilation { built, standard, cause } = pollster::block_on(compiler.build(context.source, known, attempt))?;
    let output = match built {
        Built::Rejected { output } => output,
        Built::Ready { warnings, .. } => {
            let own = context.toolchain.executable();
            let kind = path.extension().is_none_or(|kind| Some(kind) != std::path::Path::new(context.file).extension());
            let kind = kind.then_some(if is_cpp { "-xc++" } else { "-xc" });
            let maths = (!is_cpp).then_some("-lm");
            let build = words![tool_name, "-O2", standard, ..DEFINES, ..flags, "-o", own, ..kind, path, ..maths];
            let runner =
                Launch { standard: Some(standard), by_hand: vec![build, words![own]], ..launch(context, &about) };
            return Ok(Built::Ready { runner, warnings });
        }
    };
    match cause {
        Some(Cause::NotGcc { complaint }) if context.original.is_none() => {
            let id = if matches!(compiler, Compiler::Gcc(..7)) { "runner-old-compiler" } else { "runner-not-gcc" };
            Err(Failure::Refused(say!(lang(), id, complaint = escaped(&complaint))))
        }
        Some(Cause::MissingInclude { name, header }) => {
            let note = say!(lang(), "runner-missing-include", name = name, header = header);
            Ok(Built::Rejected { output: format!("{note}\n\n{output}") })
        }
        _ => Ok(Built::Rejected { output }),
    }
}

/// Other builds have larger frames, and would overflow a small stack where the judged one does not.
fn small_stack(context: &BuildContext) -> Option<u64> {
    context.toolchain.stack.filter(|_| context.build == Build::Judge)
}

fn launch(context: &BuildContext, about: &str) -> Launch {
    let command = words![context.folder.join(EXECUTABLE)];
    // Where the linker does not set the stack, a limit does. Ours is shared with the compilers, so a shell lowers it.
    match small_stack(context).filter(|&stack| stack_flag(about, stack).is_none()) {
        Some(stack) => Launch {
            command: words!["/bin/sh", "-c", format!("ulimit -s {}; exec \"$0\"", stack >> 10), ..command],
            with_usual_stack: Some(command),
            ..Launch::default()
        },
        None => Launch { command, ..Launch::default() },
    }
}

/// MinGW has no sanitizers, elsewhere their libraries may not be installed, and on some versions of macOS they hang
/// before `main`.
fn sanitizes(context: &BuildContext, about: &str) -> Outcome<bool> {
    let Toolchain { tool, flags, sanitizes, .. } = context.toolchain;
    if let Some(&known) = sanitizes.get() {
        return Ok(known);
    }
    let folder = context.scratch.folder()?;
    let context = BuildContext { folder: folder.path(), ..*context };
    fs::write(context.folder.join(context.file), "int main(void) { return 0; }\n")?;
    let build = words![tool, ..SANITIZERS, "-o", EXECUTABLE, context.file, ..linking(&context, about), ..flags];
    let works = context.make(EXECUTABLE, &build)?.is_success
        && context.finishes(&words![context.folder.join(EXECUTABLE)], SANITIZERS_START)?;
    Ok(*sanitizes.get_or_init(|| works))
}

/// With the one check that needs no library but `bounds.c`. The flag is kept from the linker, which would look for one.
fn compile_with_bounds(context: &BuildContext, about: &str, standard: &str) -> Outcome<ProcessOutput> {
    let Toolchain { tool, flags, .. } = context.toolchain;
    let options = options(context, about, standard, &["-fsanitize=bounds"]);
    let compiled = context.make("main.o", &words![..options, ..folders(context)?, "-c", context.file, ..flags])?;
    if !compiled.is_success {
        return Ok(compiled);
    }
    let link = words![tool, "-o", EXECUTABLE, "main.o", "../shims/bounds.c", ..linking(context, about), ..flags];
    Ok(ProcessOutput { is_success: context.make(EXECUTABLE, &link)?.is_success, ..compiled })
}

fn options(context: &BuildContext, about: &str, standard: &str, more: &[&str]) -> Vec<OsString> {
    // The `printf` of an old MinGW does not know `%lld`.
    let printf = cfg!(windows).then_some("-D__USE_MINGW_ANSI_STDIO=1");
    let flags = Compiler::of(about).flags(context.source.language, context.build);
    words![context.toolchain.tool, standard, ..flags, ..more, ..printf]
}

/// Where headers are found: beside the user's file, and among ours.
fn folders(context: &BuildContext) -> Outcome<Vec<OsString>> {
    Ok(words!["-iquote", std::path::absolute(&context.toolchain.path)?.with_file_name(""), "-idirafter", "../shims"])
}

/// `about` is what the compiler prints for `-v`.
fn compile(context: &BuildContext, about: &str, standard: &str, more: &[&str]) -> Outcome<ProcessOutput> {
    let (flags, options) = (&context.toolchain.flags, options(context, about, standard, more));
    let rest = words![..folders(context)?, "-o", EXECUTABLE, context.file, ..linking(context, about), ..flags];
    // The user's flags may not suit the header, and an old compiler may crash on it.
    if matches!(Compiler::of(about), Compiler::Gcc(7..))
        && flags.is_empty()
        && let Some(cached) = header::precompiled(context, &options, about)?
    {
        let output = context.make(EXECUTABLE, &words![..options, ..cached, ..rest])?;
        if output.is_success {
            return Ok(output);
        }
    }
    context.make(EXECUTABLE, &words![..options, ..rest])
}

fn linking(context: &BuildContext, about: &str) -> Vec<OsString> {
    let stack = stack_flag(about, small_stack(context).unwrap_or(STACK));
    match stack {
        Some(flag) if flag.starts_with('/') => words!["../shims/quiet.c", "-Xlinker", flag],
        // Linked in, the C++ library cannot be taken for another MinGW's on the PATH.
        _ if cfg!(windows) => words!["../shims/quiet.c", "-static", ..stack],
        _ => words!["-lm", ..stack],
    }
}
