//! What is wrong with an input, and where.

use std::fmt;

use unicode_width::UnicodeWidthStr;

/// How many characters an excerpt shows on each side of the place.
const CONTEXT: usize = 50;

/// A complaint at a byte offset of the decoded text.
#[derive(Debug)]
pub(super) struct Fault {
    pub at: usize,
    pub message: String,
    /// More lines could mend it.
    pub incomplete: bool,
}

impl Fault {
    pub fn new(at: usize, message: impl Into<String>) -> Self {
        Self { at, message: message.into(), incomplete: false }
    }

    pub fn incomplete(self, incomplete: bool) -> Self {
        Self { incomplete, ..self }
    }
}

/// Why an input cannot be read. It displays as `line 3, column 5: …`.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}, column {column}: {message}")]
pub struct InputError {
    line: usize,
    column: usize,
    message: String,
    excerpt: String,
    incomplete: bool,
}

impl InputError {
    pub(super) fn new(text: &str, Fault { at, message, incomplete }: Fault) -> Self {
        let (before, after) = text.split_at(text.floor_char_boundary(at));
        let line = before.matches('\n').count() + 1;
        let before = before.rsplit('\n').next().unwrap_or_default();
        let after = after.split('\n').next().unwrap_or_default();
        let column = before.chars().count() + 1;
        let cut = if column > CONTEXT + 1 { "…" } else { "" };
        let lead = format!("{cut}{}", printable(before.chars().skip(column.saturating_sub(CONTEXT + 1))));
        let rest = printable(after.chars().take(CONTEXT));
        let marked = rest.split([' ', ',', ';', ']', '}']).next().unwrap_or_default().width().max(1);
        let cut = if after.chars().nth(CONTEXT).is_some() { "…" } else { "" };
        let excerpt = if text.is_empty() {
            String::new()
        } else {
            let (gutter, indent) = (" ".repeat(line.to_string().len()), " ".repeat(lead.width()));
            format!("{line} | {lead}{rest}{cut}\n{gutter} | {indent}{}", "^".repeat(marked))
        };
        Self { line, column, message: printable(message.chars()), excerpt, incomplete }
    }

    /// The line of the fault, counted from 1.
    pub fn line(&self) -> usize {
        self.line
    }

    /// The character within the line, counted from 1.
    pub fn column(&self) -> usize {
        self.column
    }

    /// What was found and what was expected, without the place.
    pub fn message(&self) -> &str {
        &self.message
    }

    /// The line, and below it a mark under the place. It holds no control characters but one newline.
    pub fn excerpt(&self) -> &str {
        &self.excerpt
    }

    /// Whether the input only ends too early, so that more lines could make it right.
    pub fn is_incomplete(&self) -> bool {
        self.incomplete
    }
}

/// A reading that a rule chose, where the writer may have meant another.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct InputWarning {
    /// The first line of the board, counted from 1.
    pub line: usize,
    /// How it was read, and how to write the other reading.
    pub message: String,
}

impl fmt::Display for InputWarning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}: {}", self.line, self.message)
    }
}

fn printable(characters: impl Iterator<Item = char>) -> String {
    let shown = |character: char| match character {
        '\t' => " ".to_owned(),
        _ if character.is_control() => character.escape_default().to_string(),
        _ => character.to_string(),
    };
    characters.map(shown).collect()
}

/// A piece of the input, short enough for a message.
pub(super) fn quoted(word: &str) -> String {
    let short: String = word.chars().take(30).collect();
    format!("`{short}{}`", if short.len() < word.len() { "…" } else { "" })
}

/// A count with its noun, such as `1 row` or `3 rows`.
pub(super) fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
