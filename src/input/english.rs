//! The library's own wording, which needs no catalogue. A test holds `locales/en/input.ftl` to it.

use std::fmt;

use super::{
    fault::{Cause, Doubt, Shape},
    limits,
};
use crate::board::{Board, Tile};

/// `word` is the piece of the input at fault.
pub fn cause(cause: Cause, word: &str) -> String {
    match cause {
        Cause::NotText => "found a character that is not text, expected UTF-8, UTF-16 or CP949".into(),
        Cause::NoBoard => "found no board, expected a size and rows of numbers, or just the rows".into(),
        Cause::SecondBoard => "found a second board, expected only one".into(),
        Cause::NotANumber => format!("found `{word}`, expected a number"),
        Cause::NotATile => format!("found `{word}`, expected 0 or a power of two"),
        Cause::TileTooLarge => format!("found `{word}`, expected a tile of at most 2^40 = {}", Tile::MAX_VALUE),
        Cause::NotASize => format!("found `{word}`, expected the board's size, from 1 to {}", Board::MAX_SIDE),
        Cause::OneNumber => "found one number, expected a row or a board".into(),
        Cause::Ragged { found, expected } => {
            format!("found {} in this row, expected {expected} as in the first row", counted(found, "number"))
        }
        Cause::RowLength { found, expected } => {
            format!("found {} in this row, expected {expected} as the size line says", counted(found, "number"))
        }
        Cause::MissingRows { found, expected } => {
            format!("found {} up to here, expected {expected} as the size line says", counted(found, "row"))
        }
        Cause::ExtraRow { expected } => {
            format!("found a row too many: the size line says {}", counted(expected, "row"))
        }
        Cause::MissingCells { found, side } => {
            format!("found {} after the size {side}, expected {}", counted(found, "number"), side * side)
        }
        Cause::ExtraCells { side } => format!("found more numbers after the size {side}, expected {}", side * side),
        Cause::BoardCount { found, expected } => {
            format!("found {}, expected {expected} as this line says", counted(found, "board"))
        }
        Cause::BlankCells => "blanks or missing tabs may stand for empty cells here; write 0 in each empty cell".into(),
        Cause::StrayCells => {
            "found cells beside other text, expected a row on a line of its own; put `//` before a remark".into()
        }
        Cause::Unclosed { closer } => format!("the input ends here, expected `{closer}`"),
        Cause::EmptyList => "found an empty list, expected a row".into(),
        Cause::UnevenDepth => "this differs in depth from the start of its list, expected rows of numbers".into(),
        Cause::TooDeep => "brackets nest at most 3 deep: a list of boards of rows".into(),
        Cause::SizeOrCell { sized, grid } => {
            format!("two readings fit: a size and a {sized} board, or a {grid} board; write it as a nested array")
        }
        Cause::SizeOrCount => "two readings fit: this is the size of a 1×1 board, or the number of boards".into(),
        Cause::OneOrSeveral { whole, boards } => format!(
            "two readings fit: one {whole} board, or {boards} boards; \
             remove the lines between the rows, or put a size line or a heading above each board"
        ),
        Cause::PartlyCommented => "only some rows are in a comment, so two readings fit: with them, and without".into(),
        Cause::InvisibleSpace => "an invisible space makes two readings fit: one number, or several".into(),
        Cause::TooManyBytes => format!("the input is longer than the limit of {} MiB", limits::BYTES >> 20),
        Cause::TooManyLines => format!("the input has more than the limit of {} lines", limits::LINES),
        Cause::TooManyNumbers => format!("the input has more than the limit of {} numbers", limits::NUMBERS),
        Cause::TooManyBoards => format!("the input has more than the limit of {} boards", limits::BOARDS),
        Cause::SideTooLong => format!("a board has at most {} rows and columns", Board::MAX_SIDE),
    }
}

pub fn doubt(doubt: Doubt) -> String {
    match doubt {
        Doubt::Skipped => "skipped this line: it may be a row, but is part of no board".into(),
        Doubt::Remark => "read the words after this row as a remark; put `//` before a remark".into(),
        Doubt::Wrapped { read } => format!("the lines are not the rows; read as the judge would, as a {read} board"),
        Doubt::SizeOrCell { read, grid } => {
            format!("read as a size and a {read} board; write a {grid} board as a nested array")
        }
        Doubt::OneRow { cells } => format!(
            "read as one row of {}; a square board on one line needs its size and all its cells",
            counted(cells, "cell")
        ),
        Doubt::HeaderKept { read } => {
            format!(
                "read as a {read} board; if the first line or column is a header, or the height and width, remove it"
            )
        }
        Doubt::HeaderDropped { read } => {
            format!("read as a {read} board, taking the first line or column for a header, or for the height and width")
        }
        Doubt::BlankCells { read } => {
            format!("read as a {read} board; if blanks or tabs stand for empty cells, write 0 in each")
        }
        Doubt::Split => "read as a board of its own; if it continues the one above, remove what parts them".into(),
    }
}

fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}×{}", self.0, self.1)
    }
}
