//! C and C++.

use std::{ffi::OsString, fs};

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
    terminal::lang,
};

const SANITIZERS: [&str; 3] = ["-g", "-fsanitize=address,undefined", "-fno-omit-frame-pointer"];

pub fn build(context: &BuildContext) -> Outcome<Built<Launch>> {
    let Toolchain { tool, tool_name, path, flags, .. } = context.toolchain;
    let about = context.run(&words![tool, "-v"])?.text();
    let (compiler, is_cpp) = (Compiler::of(&about), context.source.language == Language::Cpp);
    let attempt = async |standard, text: &str| -> Outcome<_> {
        fs::write(context.folder.join(context.file), text)?;
        if context.build == Build::Checked {
            // MinGW has no sanitizers, and elsewhere their libraries may not be installed.
            let output = compile(context, &about, standard, &SANITIZERS)?;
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
            let (command, by_hand) = (words![context.folder.join(EXECUTABLE)], vec![build, words![own]]);
            let runner = Launch { command, standard: Some(standard), by_hand, ..Launch::default() };
            return Ok(Built::Ready { runner, warnings });
        }
    };
    let note = match (cause, compiler) {
        (Some(Cause::NotGcc { complaint }), _) if context.original.is_none() => {
            return Err(Failure::Refused(say!(lang(), "runner-not-gcc", complaint = escaped(&complaint))));
        }
        (Some(Cause::MissingInclude { name, header }), _) => {
            say!(lang(), "runner-missing-include", name = name, header = header)
        }
        (_, Compiler::Gcc(version @ ..7)) if is_cpp => say!(lang(), "runner-old-compiler", version = version),
        _ => return Ok(Built::Rejected { output }),
    };
    Ok(Built::Rejected { output: format!("{note}\n\n{output}") })
}

/// `about` is what the compiler prints for `-v`.
fn compile(context: &BuildContext, about: &str, standard: &str, more: &[&str]) -> Outcome<ProcessOutput> {
    let BuildContext { toolchain: Toolchain { tool, path, flags, .. }, file, source, build, .. } = context;
    let compiler = Compiler::of(about);
    // The `printf` of an old MinGW does not know `%lld`.
    let printf = cfg!(windows).then_some("-D__USE_MINGW_ANSI_STDIO=1");
    let options = words![tool, standard, ..compiler.flags(source.language, *build), ..more, ..printf];

    let headers = std::path::absolute(path)?.with_file_name("");
    let rest = words!["-iquote", headers, "-idirafter", "../shims", "-o", EXECUTABLE, file, ..linking(about), ..flags];
    // The user's flags may not suit the header, and an old compiler may crash on it.
    if matches!(compiler, Compiler::Gcc(7..))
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

fn linking(about: &str) -> Vec<OsString> {
    let stack = stack_flag(about);
    match stack {
        Some(flag) if flag.starts_with('/') => words!["../shims/quiet.c", "-Xlinker", flag],
        // Linked in, the C++ library cannot be taken for another MinGW's on the PATH.
        _ if cfg!(windows) => words!["../shims/quiet.c", "-static", ..stack],
        _ => words!["-lm", ..stack],
    }
}
