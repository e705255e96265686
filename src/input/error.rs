//! Errors and warnings as the library hands them out: with their place, and in English.

use std::fmt;

use unicode_width::UnicodeWidthStr;

use super::{Diagnostic, diagnostic::Message, first_line, offset};

/// How many characters an excerpt shows on each side of the place.
const CONTEXT: usize = 50;
/// How many characters of a word a message quotes.
const QUOTED: usize = 30;

/// Why an input cannot be read. It displays as `line 3, column 5: …`.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}, column {column}: {message}")]
pub struct InputError {
    line: usize,
    column: usize,
    message: String,
    excerpt: String,
    incomplete: bool,
    pub(crate) untranslated: Box<Message>,
}

/// The first `most` characters, with control characters spelt out.
fn printable(text: &str, most: usize) -> String {
    let shown = |(index, character): (usize, char)| match character {
        _ if index == most => "…".to_owned(),
        '\t' => " ".to_owned(),
        _ if character.is_control() => character.escape_default().to_string(),
        _ => character.to_string(),
    };
    text.chars().take(most + 1).enumerate().map(shown).collect()
}

impl InputError {
    pub(super) fn new(text: &str, error: Diagnostic) -> Self {
        let (before, after) = text.split_at(offset(text, error.at));
        let line = before.matches('\n').count() + 1;
        let (before, after) = (before.rsplit('\n').next().unwrap_or_default(), first_line(after));
        let lead = match before.char_indices().rev().nth(CONTEXT - 1) {
            Some((start @ 1.., _)) => format!("…{}", printable(&before[start..], CONTEXT)),
            _ => printable(before, CONTEXT),
        };
        let (gutter, indent) = (" ".repeat(line.to_string().len()), " ".repeat(lead.width()));
        let mark = "^".repeat(printable(first_line(error.at), CONTEXT).width().max(1));
        let excerpt = format!("{line} | {lead}{}\n{gutter} | {indent}{mark}", printable(after, CONTEXT));
        // The word is filled in last, so nothing in it is taken for a variable.
        let word = printable(error.at, QUOTED);
        let Diagnostic { message, incomplete, .. } = error.with("word", word);
        let (column, excerpt) = (before.chars().count() + 1, if text.is_empty() { String::new() } else { excerpt });
        Self { line, column, message: message.english(), excerpt, incomplete, untranslated: message.into() }
    }

    /// The line of the error, counted from 1.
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
    /// The line in question, or the first of the board, counted from 1.
    pub line: usize,
    /// How it was read, and how to write the other reading.
    pub message: String,
    pub(crate) untranslated: Message,
}

impl InputWarning {
    pub(super) fn new(line: usize, untranslated: Message) -> Self {
        Self { line, message: untranslated.english(), untranslated }
    }
}

impl fmt::Display for InputWarning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}: {}", self.line, self.message)
    }
}
