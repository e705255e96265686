//! From bytes to boards, in the forms in which people paste and save them.
//!
//! The rule: a line that holds cells is part of a board, or is named in a warning or an error.
//! [`decode`] and [`normalize`] make text, [`document`] sorts its lines, [`block`] reads each run of
//! rows, [`walk`] holds the whole to the rule, and [`answers`] adds what it states.

mod alignment;
mod answers;
mod array;
mod block;
mod code;
mod count;
pub(crate) mod decode;
pub(crate) mod diagnostic;
mod document;
mod error;
mod found;
mod grid;
mod label;
mod limits;
mod line;
mod normalize;
mod number;
mod row;
mod sized;
mod tokens;
mod walk;

use std::{fmt, rc::Rc, str::FromStr};

pub use error::{InputError, InputWarning};

use crate::board::Board;
use diagnostic::{Diagnostic, Read, end_of, first_line, offset};
use document::Document;
use found::{Form, Found, Reading};
use label::{Answer, Label, Stated, Trust};
use line::{Comment, Line, LineKind, skip_gaps};
use number::Number;
use row::Row;
use tokens::TokenCounts;
use walk::Walk;

/// The boards of a file or a paste.
///
/// ```
/// let input = maxtile::Input::parse("반례 1\n2\n2 2\n4 4\n답: 8\n\n[[2, 0, 2]]")?;
/// assert_eq!(input.cases[0].stated_answer, Some(8));
/// assert_eq!(input.cases[1].board.to_rows(), [[2, 0, 2]]);
/// # Ok::<(), maxtile::InputError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Input {
    /// The boards, in order. There is at least one.
    pub cases: Vec<Case>,
    /// Readings that the writer may not have meant.
    pub warnings: Vec<InputWarning>,
}

/// One board of an [`Input`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Case {
    /// The board.
    pub board: Board,
    /// The line on which it begins, counted from 1.
    pub line: usize,
    /// The answer that the input gives for it, which may be wrong.
    pub stated_answer: Option<u64>,
}

impl Input {
    /// The longest input: 64 MiB.
    pub const MAX_BYTES: usize = limits::MEBIBYTES.most << 20;

    /// Reads all boards of an input, or says where it is wrong.
    pub fn parse(bytes: impl AsRef<[u8]>) -> Result<Self, InputError> {
        Self::read(bytes.as_ref(), limits::BOARDS.most)
    }

    fn read(bytes: &[u8], most_boards: usize) -> Result<Self, InputError> {
        if bytes.len() > Self::MAX_BYTES || !decode::fits(bytes, Self::MAX_BYTES) {
            let nothing = "";
            return Err(InputError::new(nothing, limits::MEBIBYTES.error(nothing)));
        }
        let text = &normalize::normalize(decode::decode(bytes));
        let Walk { mut found, skipped, .. } =
            Document::scan(text).and_then(count::read).map_err(|error| InputError::new(text, error))?;
        if let Some(extra) = found.get(most_boards) {
            return Err(InputError::new(text, Diagnostic::new("input-second-board", extra.at.trim())));
        }
        let mut warnings: Vec<_> =
            skipped.iter().map(|(line, _)| Diagnostic::new("input-warning-skipped", line)).collect();
        warnings.extend(found.iter_mut().filter_map(|found| Some(*found.warning.take()?)).take(limits::WARNINGS));
        warnings.sort_by_key(|warning| offset(text, warning.at));
        warnings.dedup_by_key(|warning| (offset(text, warning.at), warning.message.id));
        let mut line_of = line_counter(text);
        let warnings = warnings.into_iter().map(|it| InputWarning::new(line_of(it.at), it.message)).collect();
        let mut line_of = line_counter(text);
        let cases = found.into_iter().map(|found| {
            let stated_answer = found.answer.filter(|&(trust, _)| trust > Trust::Wrong).map(|(_, value)| value);
            Case { board: Rc::unwrap_or_clone(found.board), line: line_of(found.at), stated_answer }
        });
        Ok(Self { cases: cases.collect(), warnings })
    }
}

/// Gives the line of each piece of `text`, if they come in order.
fn line_counter(text: &str) -> impl FnMut(&str) -> usize {
    let (mut line, mut counted) = (1, 0);
    move |piece| {
        line += text[counted..offset(text, piece)].bytes().filter(|&byte| byte == b'\n').count();
        counted = offset(text, piece);
        line
    }
}

/// Reads exactly one board, in any form that [`Input::parse`] takes.
///
/// ```
/// let board: maxtile::Board = "2\n2 2\n0 4".parse()?;
/// assert_eq!(board.to_rows(), [[2, 2], [0, 4]]);
/// # Ok::<(), maxtile::InputError>(())
/// ```
impl FromStr for Board {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        Ok(Input::read(text.as_bytes(), 1)?.cases.swap_remove(0).board)
    }
}

/// Writes a square board in the judge's format, and any other as rows, or as a nested array where
/// rows could be read in another way. Every line ends in a newline.
impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let rows = self.to_rows();
        let line = |row: &Vec<u64>| row.iter().map(u64::to_string).collect::<Vec<_>>().join(" ") + "\n";
        let lines: String = rows.iter().map(line).collect();
        if self.height() == self.width() {
            write!(f, "{}\n{lines}", self.height())
        } else if Input::parse(&lines).is_ok_and(|input| input.warnings.is_empty() && input.cases[0].board == *self) {
            f.write_str(&lines)
        } else {
            writeln!(f, "{rows:?}")
        }
    }
}
