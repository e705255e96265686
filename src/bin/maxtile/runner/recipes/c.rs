//! C and C++, with GCC or clang of any age.

use std::ffi::OsString;

use maxtile::{
    judge::{
        language::Language,
        runner::{Build, Built},
    },
    say,
};

use super::{
    context::{BuildContext, Launch, ProcessOutput, Toolchain},
    header,
    native::{EXECUTABLE, stack_flag},
};
use crate::{outcome::Outcome, terminal::lang};

/// The judge defines these, and solutions test them to leave out their local input.
const DEFINES: [&str; 2] = ["-DONLINE_JUDGE", "-DBOJ"];
/// A source passes if one row builds it. A row counts by the first of its flags that the compiler knows.
const CPP_STANDARDS: &[&[&str]] =
    &[&["-std=gnu++17", "-std=gnu++1z", "-std=gnu++14", "-std=gnu++11"], &["-std=gnu++20", "-std=gnu++2a"]];
const C_STANDARDS: &[&[&str]] = &[&["-std=gnu11"]];
/// The judge's GCC only warns of these. Clang, and GCC since 14, take them for errors.
const LENIENT_C: [&str; 4] = [
    "-Wno-error=implicit-function-declaration",
    "-Wno-error=implicit-int",
    "-Wno-error=int-conversion",
    "-Wno-error=incompatible-pointer-types",
];
const LENIENT_CLANG_CPP: [&str; 3] =
    ["-Wno-error=c++11-narrowing", "-Wno-error=register", "-Wno-error=reserved-user-defined-literal"];
const CHECKS: [&str; 6] = [
    "-O1",
    "-g",
    "-Wall",
    "-Wextra",
    "-D_GLIBCXX_ASSERTIONS",
    "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_EXTENSIVE",
];
const SANITIZERS: [&str; 2] = ["-fsanitize=address,undefined", "-fno-omit-frame-pointer"];

struct Compiler<'a> {
    context: &'a BuildContext<'a>,
    is_cpp: bool,
    /// What it prints for `-v`.
    about: String,
}

pub fn build(context: &BuildContext) -> Outcome<Built<Launch>> {
    let about = context.run(&words![context.toolchain.tool, "-v"])?.text();
    let compiler = Compiler { context, is_cpp: context.source.language == Language::Cpp, about };
    let (standard, output) = match context.original.and_then(|original| original.standard) {
        Some(standard) => (standard, compiler.variant(standard)?),
        None => compiler.with_any_standard()?,
    };
    let Toolchain { tool_name, path, flags, .. } = context.toolchain;
    let own = context.toolchain.executable();
    let kind = path.extension().is_none_or(|kind| Some(kind) != std::path::Path::new(context.file).extension());
    let kind = kind.then_some(if compiler.is_cpp { "-xc++" } else { "-xc" });
    let maths = (!compiler.is_cpp).then_some("-lm");
    let by_hand =
        vec![words![tool_name, "-O2", standard, ..DEFINES, ..flags, "-o", own, ..kind, path, ..maths], words![own]];
    let command = words![context.folder.join(EXECUTABLE)];
    Ok(output.built(Launch { command, standard: Some(standard), by_hand, ..Launch::default() }))
}

impl Compiler<'_> {
    /// The major version, if it is GCC.
    fn gcc(&self) -> Option<u32> {
        self.about.lines().find_map(|line| line.strip_prefix("gcc version ")?.split('.').next()?.parse().ok())
    }

    fn with_any_standard(&self) -> Outcome<(&'static str, ProcessOutput)> {
        let mut failures = Vec::new();
        for row in if self.is_cpp { CPP_STANDARDS } else { C_STANDARDS } {
            for &standard in *row {
                let output = self.compile(standard, &["-O2"])?;
                if output.is_success {
                    return Ok((standard, output));
                }
                // Only a compiler that does not know a flag quotes it.
                let is_known = !output.text().contains(standard);
                failures.push((is_known, standard, output));
                if is_known {
                    break;
                }
            }
        }
        // The standard that the source was written in finds the fewest errors.
        let best = failures
            .into_iter()
            .min_by_key(|(is_known, _, output)| (!is_known, output.stderr.matches("error").count()));
        let (_, standard, mut output) = best.expect("there are standards");
        if let Some(version) = self.gcc().filter(|&version| self.is_cpp && version < 7) {
            output.stderr = format!("{}\n\n{}", say!(lang(), "runner-old-compiler", version = version), output.stderr);
        }
        Ok((standard, output))
    }

    fn variant(&self, standard: &str) -> Outcome<ProcessOutput> {
        match self.context.build {
            Build::Judge => self.compile(standard, &["-O2"]),
            Build::Draft => self.compile(standard, &["-O0"]),
            Build::Checked => {
                // MinGW has no sanitizers, and elsewhere their libraries may not be installed.
                let output = self.compile(standard, &[&CHECKS[..], &SANITIZERS].concat())?;
                if output.is_success { Ok(output) } else { self.compile(standard, &CHECKS) }
            }
        }
    }

    fn compile(&self, standard: &str, level: &[&str]) -> Outcome<ProcessOutput> {
        let BuildContext { toolchain: Toolchain { tool, path, flags, .. }, file, .. } = self.context;
        let lenient: &[&str] = match (self.is_cpp, self.gcc()) {
            (false, None | Some(14..)) => &LENIENT_C,
            (true, None) if self.about.contains("clang") => &LENIENT_CLANG_CPP,
            _ => &[],
        };
        // The judge's `char` is signed and its `printf` knows `%lld`, which does not hold on Arm or in old MinGW.
        let as_judge = if cfg!(windows) { "-D__USE_MINGW_ANSI_STDIO=1" } else { "-fsigned-char" };
        let options = words![tool, ..level, standard, ..DEFINES, as_judge, ..lenient];

        let headers = std::path::absolute(path)?.with_file_name("");
        let rest =
            words!["-iquote", headers, "-idirafter", "../shims", "-o", EXECUTABLE, file, ..self.linking(), ..flags];
        // The user's flags may not suit the header, and an old compiler may crash on it.
        if self.gcc().is_some_and(|version| version >= 7)
            && flags.is_empty()
            && let Some(cached) = header::precompiled(self.context, &options, &self.about)?
        {
            let output = self.context.make(EXECUTABLE, &words![..options, ..cached, ..rest])?;
            if output.is_success {
                return Ok(output);
            }
        }
        self.context.make(EXECUTABLE, &words![..options, ..rest])
    }

    fn linking(&self) -> Vec<OsString> {
        let stack = stack_flag(&self.about);
        match stack {
            Some(flag) if flag.starts_with('/') => words!["../shims/quiet.c", "-Xlinker", flag],
            // Linked in, the C++ library cannot be taken for another MinGW's on the PATH.
            _ if cfg!(windows) => words!["../shims/quiet.c", "-static", ..stack],
            _ => words!["-lm", ..stack],
        }
    }
}
