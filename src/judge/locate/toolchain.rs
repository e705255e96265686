//! Reads what tracebacks, sanitizers and compilers say about the user's own lines.

use super::location::{Remark, Tool};
use crate::judge::{language::Language, runner::Source};

/// The line that `text` names as `name:12` or, as Python does, `name", line 12`.
pub fn line_named(text: &str, name: &str) -> Option<usize> {
    let (before, rest) = text.split_once(name)?;
    let rest = rest.strip_prefix(':').or_else(|| rest.strip_prefix("\", line "))?;
    let is_whole_name = !before.ends_with(char::is_alphanumeric);
    rest.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok().filter(|_| is_whole_name)
}

fn remark(tool: Tool, line: usize, text: &str, source: &Source) -> Option<Remark> {
    (1..=source.text.lines().count()).contains(&line).then(|| Remark { tool, line, text: text.trim().to_owned() })
}

/// The innermost of the user's frames, with the exception.
pub fn traceback(stderr: &str, source: &Source) -> Option<Remark> {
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
    remark(Tool::Traceback, line, text, source)
}
