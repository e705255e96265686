//! What can be wrong with an input, or doubtful in a reading of it.

use crate::board::Board;

pub type Read<'a, T> = Result<T, Fault<'a>>;

/// A cause at a piece of the text. The piece is empty where something is missing.
#[derive(Clone, Copy, Debug)]
pub struct Fault<'a> {
    pub at: &'a str,
    pub cause: Cause,
    /// More lines could mend it.
    pub incomplete: bool,
}

impl Fault<'_> {
    pub fn incomplete(self, incomplete: bool) -> Self {
        Self { incomplete, ..self }
    }
}

/// Why an input is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    NotText,
    NoBoard,
    SecondBoard,
    NotANumber,
    NotATile,
    TileTooLarge,
    NotASize,
    OneNumber,
    /// A row differs from the first.
    Ragged {
        found: usize,
        expected: usize,
    },
    /// A row differs from the size line.
    RowLength {
        found: usize,
        expected: usize,
    },
    MissingRows {
        found: usize,
        expected: usize,
    },
    ExtraRow {
        expected: usize,
    },
    MissingCells {
        found: usize,
        side: usize,
    },
    ExtraCells {
        side: usize,
    },
    BoardCount {
        found: usize,
        expected: u64,
    },
    BlankCells,
    /// Cells stand among words or brackets, where no board takes them.
    StrayCells,
    Unclosed {
        closer: char,
    },
    EmptyList,
    UnevenDepth,
    TooDeep,
    // Two readings fit.
    SizeOrCell {
        sized: Shape,
        grid: Shape,
    },
    SizeOrCount,
    OneOrSeveral {
        whole: Shape,
        boards: usize,
    },
    PartlyCommented,
    InvisibleSpace,
    // A limit is passed.
    TooManyBytes,
    TooManyLines,
    TooManyNumbers,
    TooManyBoards,
    SideTooLong,
}

impl Cause {
    pub fn at(self, at: &str) -> Fault<'_> {
        Fault { at, cause: self, incomplete: false }
    }

    /// The fault of something missing at the end of `piece`.
    pub fn after(self, piece: &str) -> Fault<'_> {
        self.at(&piece[piece.len()..])
    }
}

/// Why a reading comes with a warning.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Doubt {
    /// The line holds cells, and is part of no board.
    Skipped,
    /// Words follow a row with no mark before them.
    Remark,
    /// The judge's format, with line breaks that are not those of the rows.
    Wrapped {
        read: Shape,
    },
    /// The judge's format, which is a single row or column too.
    SizeOrCell {
        read: Shape,
        grid: Shape,
    },
    /// A single row about as long as a square board.
    OneRow {
        cells: usize,
    },
    HeaderKept {
        read: Shape,
    },
    HeaderDropped {
        read: Shape,
    },
    BlankCells {
        read: Shape,
    },
    /// An oblong grid and the one before it may be the halves of one board.
    Split,
}

/// The height and the width of a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shape(pub u8, pub u8);

impl Shape {
    pub fn of(board: &Board) -> Self {
        Self(board.height() as u8, board.width() as u8)
    }

    pub fn is_square(self) -> bool {
        self.0 == self.1
    }

    pub fn is_row_or_column(self) -> bool {
        self.0 == 1 || self.1 == 1
    }
}

/// Where `piece`, a slice of `text`, begins.
pub fn offset(text: &str, piece: &str) -> usize {
    piece.as_ptr().addr() - text.as_ptr().addr()
}
