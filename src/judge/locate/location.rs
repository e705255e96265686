//! Where a solution goes wrong, and the evidence for it.

use std::ops::Range;

use crate::Move;

/// A board as the program held it, which may have any numbers in it.
pub type Rows = Vec<Vec<i64>>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Location {
    pub kind: Kind,
    /// The kind was seen in the running program. Otherwise it is inferred from the place of an edit.
    pub is_observed: bool,
    /// From 1, the likeliest first. Empty if only the kind is known.
    pub lines: Vec<usize>,
    /// The function that holds the first line.
    pub function: Option<String>,
    /// What singles out the first line.
    pub basis: Basis,
    pub sighting: Option<Sighting>,
    pub remarks: Vec<Remark>,
    pub fix: Option<Fix>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// A move is computed wrongly.
    Slide,
    /// A board is shared or not put back.
    State,
    /// The wrong sequences of moves are tried.
    Search,
    /// The right boards are reached, and the result is read wrongly.
    Answer,
    Crash,
}

impl Kind {
    pub fn id(self) -> &'static str {
        match self {
            Self::Slide => "slide",
            Self::State => "state",
            Self::Search => "search",
            Self::Answer => "answer",
            Self::Crash => "crash",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Basis {
    /// An edit there passed the whole suite and fresh boards.
    Fix,
    /// An edit there removed the fault on small boards, but was not shown to pass everything.
    PartialFix,
    /// A traceback, a sanitizer or the compiler names it.
    Toolchain,
    /// Only the largest boards fail, and it sizes an array with no room to spare.
    Size,
    /// It took part in what was seen, as other lines did.
    Trace,
}

/// What a watched copy of the program did. Moves are numbered from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Sighting {
    /// No move turns `before` into `yours`. Of the four, `direction` comes nearest, and gives `rules`.
    WrongMove { number: usize, direction: Move, before: Rows, rules: Rows, yours: Rows },
    /// A move began on a board that other moves had changed.
    WrongStart { number: usize, expected: Rows, found: Rows },
    /// No move was made from `board`, though `rest` would have made `tile`.
    CutOff { made: usize, board: Rows, rest: Vec<Move>, tile: u64 },
    /// The program went on from `board`, but not by the first move of `rest`, which makes `tile`.
    NotTried { made: usize, board: Rows, rest: Vec<Move>, tile: u64 },
    /// No line had more moves than `made`.
    TooShallow { made: usize, limit: usize },
    /// The printed `tile` first appeared after `made` moves.
    TooDeep { made: usize, limit: usize, tile: u64 },
    /// The program reached `board`, with the right answer on it, and printed something else.
    NotReported { board: Rows, tile: u64 },
    /// Every move was legal, and the printed number was on none of the boards.
    NeverOnBoard { printed: u64 },
    /// It was still in one loop or recursion when its steps ran out.
    Endless,
}

/// What a tool said about a line, in its own words.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Remark {
    pub tool: Tool,
    pub line: usize,
    pub text: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    Traceback,
    Sanitizer,
    Compiler,
}

/// An edit with which the program passed the whole suite and fresh boards.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fix {
    pub line: usize,
    /// The bytes of the source that `new` replaces.
    pub span: Range<usize>,
    /// Empty if a statement is added.
    pub old: String,
    /// Empty if a statement is removed.
    pub new: String,
    /// How many boards it passed.
    pub boards: usize,
}
