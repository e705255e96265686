//! Reads a compiler's errors, and tells whether the judge's GCC would surely reject the source too.

use super::{
    adapt::MARK,
    compiler::{Cause, Compiler},
};
use crate::judge::{language::Language, runner::Source};

/// Parts of clang's complaints about what no compiler accepts, in the order: syntax, names, calls, types, statements.
const WRONG_ANYWHERE: &str = "expected |extraneous |missing terminating|unterminated|invalid suffix|invalid digit\
    |invalid preprocessing directive|unexpected character|non-ASCII|not allowed in an identifier\
    |undeclared|unknown type name|no template named|no member named|redefinition of|reference to '|duplicate \
    |requires template arguments|template argument for|too few |too many |no matching |is not a function\
    |member reference|subscripted value|array subscript is not|invalid operands|cannot initialize|no viable\
    |not assignable|cannot assign to|cannot bind to|indirection requires|excess elements|has incomplete type|is a private\
    |must return|should return a value|should not return a value|statement not in|cannot jump from";
/// Complaints that are as sure, unless a constant is worked out by a call, as GCC does with `pow(4, 5)`.
const NOT_CONSTANT: &str = "variable length array|constant expression|compile-time constant";
const FOLDED_CALLS: &str = "pow(|sqrt(|log2(|abs(";
/// What GCC 11 has on Linux, and an older or another compiler, library or system may lack. So may any name with `_` first.
const GCC_ON_LINUX: &str = "uint ulong ushort u_int bzero index getchar_unlocked putchar_unlocked fread_unlocked \
    read write clock getpid mmap signal system fork rlimit setrlimit thread ranges views span bit concepts numbers \
    compare contains popcount bit_width countr_zero ssize erase erase_if";
/// Headers of Visual Studio.
const NOT_ON_LINUX: &str = "conio.h windows.h Windows.h stdafx.h pch.h tchar.h crtdbg.h";
/// Names that GCC 11 declares in no other standard header than this one.
const OWN_HEADERS: [(&str, &str); 4] =
    [("queue", "queue"), ("priority_queue", "queue"), ("set", "set"), ("unordered_set", "unordered_set")];

/// Whether a source uses one of those names without its header, which the page's precompiled header would hide.
pub fn lacks_include(text: &str) -> bool {
    let is_used = |name: &str| {
        let is_word = |letter: char| letter.is_alphanumeric() || letter == '_';
        text.match_indices(name)
            .any(|(at, _)| !text[..at].ends_with(is_word) && text[at + name.len()..].trim_start().starts_with('<'))
    };
    !text.contains("bits/stdc++.h")
        && OWN_HEADERS.iter().any(|(name, header)| is_used(name) && !text.contains(&format!("<{header}>")))
}

pub fn has(list: &str, word: &str) -> bool {
    list.split(' ').any(|each| each == word)
}

fn has_any(text: &str, signs: &str) -> bool {
    signs.split('|').any(|sign| text.contains(sign))
}

/// One error of GCC or clang.
pub struct Error<'a> {
    /// As in `main.cpp:3:7: `.
    place: &'a str,
    pub complaint: &'a str,
    /// All that follows, up to the next error.
    pub notes: &'a str,
}

pub fn errors(output: &str) -> impl Iterator<Item = Error<'_>> {
    let pieces = || output.split("error: ");
    pieces().zip(pieces().skip(1)).map(|(before, rest)| {
        let (complaint, notes) = rest.split_once('\n').unwrap_or((rest, ""));
        Error { place: before.rsplit('\n').next().unwrap_or(before), complaint, notes }
    })
}

/// Both front ends call their copy `main`.
fn own_line(place: &str) -> Option<usize> {
    place.strip_prefix("main.")?.split(':').nth(1)?.parse().ok()
}

fn is_in_library(place: &str) -> bool {
    own_line(place).is_none() && place.contains(['/', '\\']) && place.split(':').any(|it| it.parse::<usize>().is_ok())
}

impl Error<'_> {
    /// The first thing that it quotes, without its namespace or type.
    pub fn name(&self) -> &str {
        let quoted = self.complaint.split(['\'', '‘', '’']).nth(1).unwrap_or_default();
        let declarator = quoted.split(['(', '[', '<']).next().unwrap_or(quoted).trim_end();
        declarator.rsplit([' ', ':', '*']).next().unwrap_or(declarator)
    }

    pub fn is_undeclared(&self) -> bool {
        let by_clang = "undeclared|no template named|unknown type name|in namespace 'std'|undefined template 'std::";
        let by_gcc = "not declared|not been declared|does not name a|is not a member of|incomplete type";
        (has_any(self.complaint, by_clang) || has_any(self.complaint, by_gcc)) && self.missing_header().is_none()
    }

    fn missing_header(&self) -> Option<(&'static str, &'static str)> {
        OWN_HEADERS.into_iter().find(|(name, _)| self.complaint.contains("no template") && *name == self.name())
    }

    /// Whether a name of the user's is also one of the library's.
    pub fn is_clash(&self) -> bool {
        let mut places = self.notes.lines().filter_map(|line| Some(line.split_once("note: ")?.0));
        has_any(self.complaint, "reference to|different kind of") && places.any(is_in_library)
    }

    fn is_sure(&self, compiler: Compiler, source: &Source, output: &str) -> bool {
        let (says, name) = (|signs| has_any(self.complaint, signs), self.name());
        let is_c = source.language == Language::C;
        let is_foreign = |name: &str| name.starts_with('_') && name != "__int64" || has(GCC_ON_LINUX, name);
        match compiler {
            // The user's name was marked, and one use of it was missed.
            _ if self.complaint.contains(MARK) && says("no member|undefined|not declared") => false,
            Compiler::Gcc(11..) if cfg!(target_os = "linux") => true,
            // It has no C++17, so any complaint may be about that.
            Compiler::Gcc(..7) if !is_c => false,
            _ if is_foreign(name) => false,
            _ if says("file not found|No such file") => {
                let header = self.complaint.trim_start_matches('\'').split(['\'', ':']).next().unwrap_or_default();
                has(NOT_ON_LINUX, header) || !header.contains(['.', '/']) && !is_foreign(header)
            }
            // A function is missing. The linkers of the Mac and of Windows put `_` before its name.
            _ if says("undefined symbol|linker command|ld returned") => {
                let symbols =
                    output.lines().filter(|line| has_any(line, "undefined symbol|undefined reference|referenced from"));
                let words = Vec::from_iter(symbols.filter_map(|line| {
                    let symbol =
                        ["symbol: ", "reference to `", "\"_", "\""].iter().find_map(|lead| line.split_once(lead))?.1;
                    symbol.split(['\'', '"', '(']).next()
                }));
                !words.is_empty() && words.iter().all(|word| !is_foreign(word) && !has_any(word, "pthread_|std::"))
            }
            Compiler::Gcc(_) | Compiler::Other => true,
            // The libraries differ in which comparisons they need to be `const`, but each needs one.
            _ if is_in_library(self.place) => says("invalid operands to binary") && !source.text.contains("operator"),
            _ if says(NOT_CONSTANT) => !has_any(&source.text, FOLDED_CALLS),
            // In C, GCC takes a function within a function, and a declaration straight after `case 0:`.
            _ if says("function definition is not allowed") => !is_c || output.contains("expected '}'"),
            _ if is_c && says("expected expression|expected statement") => !self.follows_a_label(&source.text),
            _ if is_c && says("variable-sized object") => true,
            _ => says(WRONG_ANYWHERE),
        }
    }

    fn follows_a_label(&self, text: &str) -> bool {
        let mut numbers = self.place.split(':').skip(1).map(|number| number.parse::<usize>().unwrap_or(1).max(1) - 1);
        let (line, column) = (numbers.next().unwrap_or(0), numbers.next().unwrap_or(0));
        let lines = text.lines().take(line).chain(text.lines().nth(line).and_then(|own| own.get(..column)));
        let code = lines.map(|line| line.split("//").next().unwrap_or(line).trim_end()).filter(|it| !it.is_empty());
        code.last().is_some_and(|before| before.ends_with(':'))
    }
}

/// Only the first error counts, since the others may follow from it.
pub fn cause(compiler: Compiler, source: &Source, output: &str) -> Option<Cause> {
    let error = errors(output).next()?;
    if let Some((name, header)) = error.missing_header() {
        return Some(Cause::MissingInclude { name, header });
    }
    let place = first_own_line(output).map(|line| format!("{}:{line}: ", source.name)).unwrap_or_default();
    let complaint = place + &error.complaint.replace(MARK, "");
    (!error.is_sure(compiler, source, output)).then_some(Cause::NotGcc { complaint })
}

/// The user's line that the first error is on, or that made the library fail. GCC names that before the error, and clang after.
fn first_own_line(output: &str) -> Option<usize> {
    let error = errors(output).next()?;
    let before = output.split("error: ").next()?.lines().rev().filter(|line| line.contains("required from here"));
    [error.place].into_iter().chain(before).chain(error.notes.lines()).find_map(own_line)
}

/// An error within the library comes with pages of its insides, so the user's own line is put first.
pub fn with_own_line_first(output: &str, language: Language) -> String {
    let file = if language == Language::C { "main.c" } else { "main.cpp" };
    match errors(output).next().filter(|error| is_in_library(error.place)).zip(first_own_line(output)) {
        Some((error, line)) => format!("{file}:{line}: error: {}\n\n{output}", error.complaint),
        None => output.into(),
    }
}
