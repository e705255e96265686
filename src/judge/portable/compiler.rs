//! Building C and C++ as the judge's GCC does, with GCC or clang of any age.

use super::{
    adapt::{MARK, adapted},
    rejection,
};
use crate::judge::{
    language::Language,
    runner::{Build, Built, Source},
};

/// The judge defines these, and solutions test them to leave out their local input.
pub const DEFINES: [&str; 2] = ["-DONLINE_JUDGE", "-DBOJ"];
/// The judge offers each standard, so a source passes if one row builds it. A row counts by the first of its flags that
/// the compiler knows.
const CPP_STANDARDS: &[&[&str]] =
    &[&["-std=gnu++17", "-std=gnu++1z", CPP_14, "-std=gnu++11"], &["-std=gnu++20", "-std=gnu++2a"], &[CPP_14]];
const C_STANDARDS: &[&[&str]] = &[&["-std=gnu11"]];
const CPP_14: &str = "-std=gnu++14";
/// C++14 is worth one more build after these complaints. C++17 took names such as `size`, and dropped `++` of a `bool`.
const BROKEN_BY_CPP_17: [&str; 4] = ["ambiguous", "C++17", "random_shuffle", "filesystem"];
/// One change can bring out another, as when more headers bring more names.
const MOST_ADAPTATIONS: usize = 4;

/// The judge's GCC only warns of these. Clang, and GCC since 14, take them for errors.
const LENIENT_C: [&str; 6] = [
    "-Wno-error=implicit-function-declaration",
    "-Wno-error=implicit-int",
    "-Wno-error=int-conversion",
    "-Wno-error=incompatible-pointer-types",
    "-Wno-error=return-mismatch",
    "-Wno-error=return-type",
];
const LENIENT_CLANG_CPP: [&str; 3] =
    ["-Wno-error=c++11-narrowing", "-Wno-error=register", "-Wno-error=reserved-user-defined-literal"];
/// Clang 21 made an error of `0 <= x < n`.
const LENIENT_CLANG: [&str; 2] = ["-Wno-unknown-warning-option", "-Wno-error=parentheses"];
const CHECKS: [&str; 5] =
    ["-O1", "-Wall", "-Wextra", "-D_GLIBCXX_ASSERTIONS", "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_DEBUG"];

/// With its major version.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Compiler {
    Gcc(u32),
    Clang(u32),
    Other,
}

/// What came of building a source.
pub struct Compilation<R> {
    pub built: Built<R>,
    /// The flag for the standard that suits the source best.
    pub standard: &'static str,
    pub cause: Option<Cause>,
}

/// What is known of a rejection, beyond the compiler's own words.
#[derive(Debug, PartialEq, Eq)]
pub enum Cause {
    /// The judge's GCC may build what this compiler could not, so there is no verdict.
    NotGcc { complaint: String },
    /// Unlike GCC, clang does not say which header is missing.
    MissingInclude { name: &'static str, header: &'static str },
}

impl Compiler {
    /// From what it prints for `-v`.
    pub fn of(about: &str) -> Self {
        let version = |name| about.split_once(name)?.1.split('.').next()?.parse().ok();
        let clang = version("clang version ").map(Self::Clang);
        clang.or_else(|| version("gcc version ").map(Self::Gcc)).unwrap_or(Self::Other)
    }

    /// All but the standard, the sanitizers and the linker's.
    pub fn flags(self, language: Language, build: Build) -> Vec<&'static str> {
        let level: &[&str] = match build {
            Build::Judge => &["-O2"],
            // Without optimisation, GCC 15 turns on its library's assertions, which abort where the judged build runs on.
            Build::Draft => &["-O0", "-D_GLIBCXX_NO_ASSERTIONS"],
            Build::Checked => &CHECKS,
        };
        let lenient: &[&[&str]] = match (self, language == Language::Cpp) {
            (Self::Clang(_), true) => &[&LENIENT_CLANG, &LENIENT_CLANG_CPP],
            (Self::Clang(_), false) => &[&LENIENT_CLANG, &LENIENT_C],
            (Self::Gcc(14..), false) => &[&LENIENT_C],
            // GCC 15 looks into templates that are never used.
            (Self::Gcc(15..), true) => &[&["-Wno-template-body"]],
            // MinGW 8.1 cannot compile its own <filesystem>, which bits/stdc++.h includes. This is that header's guard.
            (Self::Gcc(8), true) => &[&["-D_GLIBCXX_FILESYSTEM"]],
            _ => &[],
        };
        // Clang removes an endless loop that does nothing, and runs on into whatever code follows.
        let loops: &[&str] = if matches!(self, Self::Clang(14..)) { &["-fno-finite-loops"] } else { &[] };
        // The judge's `char` is signed, which it is not on Arm.
        [level, &DEFINES, &["-fsigned-char"], &lenient.concat(), loops].concat()
    }

    /// Calls `compile` with a standard and a text until one builds. A variant keeps the `known` standard of its original.
    pub async fn build<R, E>(
        self,
        source: &Source,
        known: Option<&'static str>,
        mut compile: impl AsyncFnMut(&'static str, &str) -> Result<Built<R>, E>,
    ) -> Result<Compilation<R>, E> {
        let (is_clang, is_cpp) = (matches!(self, Self::Clang(_)), source.language == Language::Cpp);
        let unmarked = |said: &str| if source.text.contains(MARK) { said.into() } else { said.replace(MARK, "") };
        let mut text = source.text.clone();
        let rows = match known {
            Some(standard) => vec![vec![standard]],
            None => if is_cpp { CPP_STANDARDS } else { C_STANDARDS }.iter().map(|row| row.to_vec()).collect(),
        };
        let mut failures: Vec<(&str, String)> = Vec::new();
        for row in rows {
            let is_futile = |(_, said): &(_, String)| !BROKEN_BY_CPP_17.iter().any(|sign| said.contains(sign));
            if row == [CPP_14] && failures.first().is_some_and(is_futile) {
                continue;
            }
            for standard in row {
                let mut built = compile(standard, &text).await?;
                for _ in 0..MOST_ADAPTATIONS {
                    let Built::Rejected { output } = &built else { break };
                    let Some(new) = adapted(&text, &source.text, output, is_clang, is_cpp) else { break };
                    text = new;
                    built = compile(standard, &text).await?;
                }
                match built {
                    Built::Ready { runner, warnings } => {
                        let built = Built::Ready { runner, warnings: unmarked(&warnings) };
                        return Ok(Compilation { built, standard, cause: None });
                    }
                    Built::Rejected { output } => {
                        let is_known = !output.contains(standard);
                        failures.push((standard, output));
                        if is_known {
                            break;
                        }
                    }
                }
            }
        }
        // Only a compiler that does not know a flag quotes it. Of the others, the source's own finds the fewest errors.
        let best = failures.into_iter().min_by_key(|(flag, said)| (said.contains(flag), said.matches("error").count()));
        let (standard, output) = best.expect("there are standards");
        let cause = rejection::cause(self, source, &output);
        let output = unmarked(&rejection::with_own_line_first(&output, source.language));
        Ok(Compilation { built: Built::Rejected { output }, standard, cause })
    }
}
