//! Reads what tracebacks, sanitizers and compilers say about the user's own lines.

use super::finding::{Tool, ToolDiagnostic};
use crate::judge::{language::Language, runner::Source};

/// The warnings that nearly always mean a wrong result, by the names that GCC and Clang give them.
const GRAVE_WARNINGS: &[&str] = &[
    "uninitialized",
    "return-type",
    "return-local-addr",
    "return-stack-address",
    "array-bounds",
    "aggressive-loop-optimizations",
    "sizeof-pointer-memaccess",
    "sizeof-array-argument",
    "memset-transposed-args",
    "memset-elt-size",
    "empty-body",
    "misleading-indentation",
    "implicit-fallthrough",
    "unused-value",
    "unused-comparison",
    "tautological-compare",
];

/// The line that `text` names as `name:12` or, as Python does, `name", line 12`.
pub fn line_named(text: &str, name: &str) -> Option<usize> {
    let (before, rest) = text.split_once(name)?;
    let rest = rest.strip_prefix(':').or_else(|| rest.strip_prefix("\", line "))?;
    let is_whole_name = !before.ends_with(char::is_alphanumeric);
    rest.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok().filter(|_| is_whole_name)
}

fn diagnostic(tool: Tool, line: usize, text: &str, source: &Source) -> Option<ToolDiagnostic> {
    (1..=source.text.lines().count()).contains(&line).then(|| ToolDiagnostic {
        tool,
        line,
        text: text.trim().to_owned(),
    })
}

/// The innermost of the user's frames, with the exception.
pub fn traceback(stderr: &str, source: &Source) -> Option<ToolDiagnostic> {
    let mut frames = stderr.lines().filter_map(|line| line_named(line, &source.name));
    let (line, text) = match source.language {
        Language::Python | Language::PyPy => (frames.next_back()?, stderr.lines().next_back()?),
        Language::Java | Language::JavaScript => {
            let is_exception = |line: &&str| {
                line.starts_with("Exception") || line.split(':').next().is_some_and(|name| name.ends_with("Error"))
            };
            (frames.next()?, stderr.lines().find(is_exception)?)
        }
        _ => return None,
    };
    diagnostic(Tool::Traceback, line, text, source)
}

/// The first thing that a sanitizer or a library's assertion found, at the innermost of the user's frames.
pub fn sanitizer(stderr: &str, source: &Source) -> Option<ToolDiagnostic> {
    let mut lines = stderr.lines().skip_while(|line| finding(line).is_none()).peekable();
    let text = finding(lines.peek()?)?;
    diagnostic(Tool::Sanitizer, lines.find_map(|line| line_named(line, &source.name))?, text, source)
}

fn finding(line: &str) -> Option<&str> {
    let after = |lead| line.split_once(lead).map(|(_, rest)| rest);
    let without_addresses = |text: &'_ str| text.find(" on ").unwrap_or(text.len());
    let address =
        after("ERROR: ").filter(|text| text.contains("Sanitizer")).map(|text| &text[..without_addresses(text)]);
    after("runtime error: ").or(address).or_else(|| line.find("Assertion '").map(|start| &line[start..]))
}

pub fn warnings(said: &str, source: &Source) -> Vec<ToolDiagnostic> {
    let grave = |line: &str| {
        let (place, text) = line.split_once(" warning: ")?;
        let (_, name) = text.rsplit_once("[-W")?;
        let is_grave = GRAVE_WARNINGS.iter().any(|grave| name.contains(grave));
        diagnostic(Tool::Compiler, line_named(place, &source.name).filter(|_| is_grave)?, text, source)
    };
    said.lines().filter_map(grave).collect()
}
