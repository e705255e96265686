//! What looking inside a solution has shown.

use std::ops::Range;

use crate::{Move, explain::cuts::Cut, judge::boards::Grid};

/// A board as the program held it, which may have any numbers in it.
pub type Rows = Vec<Vec<i64>>;

#[derive(Clone, Debug, Default)]
pub struct Analysis {
    /// In the order in which they were found.
    pub findings: Vec<Finding>,
    /// The parts that were seen to be right.
    pub right: Vec<Kind>,
    /// How many different moves were seen to follow the rules.
    pub legal_moves: usize,
    /// The findings are final, though their edits are still being tested.
    pub is_settled: bool,
    /// With all the edits, the program passed the small boards.
    pub is_mended: bool,
    /// With all the edits, the program passed this many boards: all that it had to.
    pub passed: Option<usize>,
    /// Of a program that is only slow.
    pub cuts: SeenCuts,
    /// Why nothing was looked for.
    pub obstacle: Option<Obstacle>,
    /// What was observed and tried, for whoever works on this code.
    pub log: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    /// Of the characters that are not white space.
    LongerThan(usize),
    /// The copy did not build, or did not fail as the original does.
    NoCopy,
}

#[derive(Clone, Debug, Default)]
pub struct SeenCuts {
    /// Whether it has each cut, where that was seen.
    pub has: Vec<(Cut, bool)>,
    /// It plays each list of moves from the first board.
    pub replays: bool,
    /// Where its search begins.
    pub line: Option<usize>,
    pub function: Option<String>,
}

/// One fault.
#[derive(Clone, Debug)]
pub struct Finding {
    pub kind: Kind,
    pub observation: Observation,
    /// It was seen on another board than the counterexample.
    pub is_elsewhere: bool,
    /// From 1. With several, the same fault stands at each. Empty if no line is singled out.
    pub lines: Vec<usize>,
    /// The function that holds the first line, or else the fault.
    pub function: Option<String>,
    pub confidence: Confidence,
    /// Together they mend this fault, whatever others remain.
    pub edits: Vec<Edit>,
}

impl Finding {
    /// Whether its kind was seen, rather than inferred from an edit or a tool's word.
    pub fn is_observed(&self) -> bool {
        !matches!(self.observation, Observation::WrongOutput | Observation::Tool(_) | Observation::TightSize(_))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    Crash,
    /// A move is computed wrongly.
    Slide,
    /// A board is shared or not put back.
    State,
    /// The wrong sequences of moves are tried.
    Search,
    /// The right boards are reached, and the result is read wrongly.
    Answer,
}

impl Kind {
    pub const PARTS: [Self; 4] = [Self::Slide, Self::State, Self::Search, Self::Answer];

    pub fn id(self) -> &'static str {
        ["crash", "slide", "state", "search", "answer"][self as usize]
    }
}

/// What singles out a finding's line, from the strongest evidence down.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Confidence {
    /// The program was stopped or caught there.
    Caught,
    /// With an edit there, the test of this part passes.
    Mended,
    /// It ran where the fault was seen, and its job is what went wrong.
    Involved,
    /// No line is singled out.
    PartOnly,
}

impl Confidence {
    pub fn id(self) -> &'static str {
        ["caught", "mended", "involved", "part-only"][self as usize]
    }
}

/// Moves are numbered from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Observation {
    WrongRow(WrongRow),
    /// A move began on a board that other moves had changed.
    WrongStart {
        number: usize,
        expected: Rows,
        found: Rows,
    },
    /// No move was made from `board`, though `rest` would have made `tile`.
    CutOff {
        made: usize,
        board: Rows,
        rest: Vec<Move>,
        tile: u64,
    },
    /// The program went on from `board`, but not by the first move of `rest`, which makes `tile`.
    NotTried {
        made: usize,
        board: Rows,
        rest: Vec<Move>,
        tile: u64,
    },
    /// Other moves were made from `board`, and none gave what this one does.
    NeverMoved {
        board: Rows,
        direction: Move,
    },
    /// The search goes this many moves deep, which is not the limit.
    WrongDepth {
        made: usize,
    },
    /// The program had `board`, with `tile` on it, and printed less.
    NotReported {
        made: usize,
        board: Rows,
        tile: u64,
        printed: u64,
    },
    NeverOnBoard {
        printed: u64,
    },
    /// These variables keep their values from the board before, in one run.
    NotReset {
        names: Vec<String>,
    },
    EndlessLoop,
    EndlessRecursion,
    ExtraOutput,
    NoPrint,
    NoRead,
    /// Only a large board fails, and an array is about as large.
    TightSize(ToolDiagnostic),
    Tool(ToolDiagnostic),
    /// The output is wrong, and only an edit tells why.
    WrongOutput,
}

/// One row or column of a move, in the order in which the program holds it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WrongRow {
    pub error: RowError,
    pub direction: Move,
    pub before: Vec<i64>,
    pub rules: Vec<i64>,
    pub yours: Vec<i64>,
}

impl WrongRow {
    pub fn is_of(&self, grid: &Grid) -> bool {
        let towards = if self.direction.is_vertical() { Move::Up } else { Move::Left };
        let tiles = |row| grid.line(towards, row).map(|at| Grid::value(grid.cells[at]).cast_signed());
        (0..grid.side).any(|row| tiles(row).eq(self.before.iter().copied()))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum RowError {
    MergesTwice,
    WrongEnd,
    MissesMerge,
    LeavesGap,
    LosesTile,
    GainsTile,
    Other,
}

impl RowError {
    pub fn id(self) -> &'static str {
        ["merges-twice", "wrong-end", "misses-merge", "leaves-gap", "loses-tile", "gains-tile", "other"][self as usize]
    }
}

/// What a tool said about a line, in its own words.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ToolDiagnostic {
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

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Edit {
    pub line: usize,
    /// The bytes of the source that `new` replaces.
    pub span: Range<usize>,
    /// Empty if a statement is added.
    pub old: String,
    /// Empty if a statement is removed.
    pub new: String,
}

impl Edit {
    /// The edits must not overlap.
    pub fn apply<'a>(edits: impl IntoIterator<Item = &'a Self>, source: &str) -> String {
        let (mut edits, mut text) = (Vec::from_iter(edits), source.to_owned());
        edits.sort_by_key(|edit| (edit.span.start, edit.span.end));
        edits.iter().rev().for_each(|edit| text.replace_range(edit.span.clone(), &edit.new));
        text
    }
}

impl Analysis {
    /// The fault to mend first, and then the others.
    pub fn ranked(&self) -> Vec<&Finding> {
        let mut ranked = Vec::from_iter(&self.findings);
        ranked.sort_by_key(|finding| (finding.confidence, finding.kind));
        ranked
    }

    /// `None` if the part could not be judged.
    pub fn is_right(&self, part: Kind) -> Option<bool> {
        let is_wrong = self.findings.iter().any(|finding| finding.kind == part);
        (is_wrong || self.right.contains(&part)).then_some(!is_wrong)
    }
}
