//! From bytes to boards, in the forms in which people paste and save them.
//!
//! [`decode`] makes text, [`lines`] sorts its lines, [`block`] reads each run of rows, and [`cases`]
//! joins the boards with their stated answers.

mod block;
mod cases;
pub(crate) mod decode;
mod error;
mod grid;
mod label;
mod lines;
mod literal;
mod number;
mod row;
mod sized;

use std::{fmt, str::FromStr};

pub use error::{InputError, InputWarning};

use crate::board::Board;
use error::Fault;
use lines::Document;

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
    pub const MAX_BYTES: usize = 64 << 20;

    /// Reads all boards of an input, or says where it is wrong.
    pub fn parse(bytes: impl AsRef<[u8]>) -> Result<Self, InputError> {
        Self::from_bytes(bytes.as_ref())
    }

    fn from_bytes(bytes: &[u8]) -> Result<Self, InputError> {
        if bytes.len() > Self::MAX_BYTES {
            return Err(InputError::new("", Fault::new(0, "the input is longer than the limit of 64 MiB")));
        }
        let text = decode::decode(bytes);
        let found = Document::read(&text).and_then(|document| document.cases());
        let found = found.map_err(|fault| InputError::new(&text, fault))?;
        let mut warnings = Vec::new();
        let (mut line, mut counted_to) = (1, 0);
        let case = |found: block::Found| {
            line += text[counted_to..found.at].matches('\n').count();
            counted_to = found.at;
            warnings.extend(found.warning.map(|message| InputWarning { line, message: message.into() }));
            Case { board: found.board, line, stated_answer: found.answer }
        };
        Ok(Self { cases: found.into_iter().map(case).collect(), warnings })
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
        let mut cases = Input::parse(text)?.cases;
        let Some(second) = cases.get(1) else { return Ok(cases.swap_remove(0).board) };
        let text = decode::decode(text.as_bytes());
        let at = text.split_inclusive('\n').take(second.line - 1).map(str::len).sum();
        Err(InputError::new(&text, Fault::new(at, "found a second board, expected only one")))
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
