//! Faults and doubts as the library hands them out: with their place, and in English.

use std::{fmt, ops::Range};

use unicode_width::UnicodeWidthStr;

use super::{
    english,
    fault::{Cause, Doubt, Fault, offset},
};

/// How many characters an excerpt shows on each side of the place.
const CONTEXT: usize = 50;
/// How many characters of a word a message quotes.
const QUOTED: usize = 30;

/// Why an input cannot be read. It displays as `line 3, column 5: …`.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {}, column {}: {message}", place.line, place.column)]
pub struct InputError {
    pub(crate) cause: Cause,
    pub(crate) place: Box<Place>,
    message: String,
    excerpt: String,
    incomplete: bool,
}

/// Where a fault is. Its texts are short, and safe to print.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Place {
    pub line: usize,
    pub column: usize,
    pub word: String,
    /// The line, or the part of it around the word.
    pub shown: String,
    /// The word within `shown`.
    pub marked: Range<usize>,
}

impl Place {
    fn of(piece: &str, text: &str) -> Self {
        let (before, after) = text.split_at(offset(text, piece));
        let line = before.bytes().filter(|&byte| byte == b'\n').count() + 1;
        let before = before.rsplit('\n').next().unwrap_or_default();
        let after = after.split('\n').next().unwrap_or_default();
        let column = before.chars().count() + 1;
        let lead = match before.char_indices().rev().nth(CONTEXT - 1) {
            Some((start @ 1.., _)) => format!("…{}", printable(&before[start..], CONTEXT)),
            _ => printable(before, CONTEXT),
        };
        let marked = lead.len()..lead.len() + printable(&piece[..piece.len().min(after.len())], CONTEXT).len();
        Self { line, column, word: printable(piece, QUOTED), shown: lead + &printable(after, CONTEXT), marked }
    }

    fn excerpt(&self) -> String {
        let Self { line, shown, marked, .. } = self;
        let (gutter, indent) = (" ".repeat(line.to_string().len()), " ".repeat(shown[..marked.start].width()));
        format!("{line} | {shown}\n{gutter} | {indent}{}", "^".repeat(shown[marked.clone()].width().max(1)))
    }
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
    pub(super) fn new(text: &str, Fault { at, cause, incomplete }: Fault) -> Self {
        let place = Box::new(Place::of(at, text));
        let excerpt = if text.is_empty() { String::new() } else { place.excerpt() };
        Self { cause, message: english::cause(cause, &place.word), place, excerpt, incomplete }
    }

    /// The line of the fault, counted from 1.
    pub fn line(&self) -> usize {
        self.place.line
    }

    /// The character within the line, counted from 1.
    pub fn column(&self) -> usize {
        self.place.column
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
    pub(crate) doubt: Doubt,
}

impl InputWarning {
    pub(super) fn new(line: usize, doubt: Doubt) -> Self {
        Self { line, message: english::doubt(doubt), doubt }
    }
}

impl fmt::Display for InputWarning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}: {}", self.line, self.message)
    }
}
