//! What is found out about a program that has failed. docs/locating.md says what each claim means.

use std::{fmt, ops::Range};

use super::catalogue::{Match, OutputCounts};
use crate::{Move, explain::cuts::Cut};

/// A board or a row as the program held it, which may have any numbers in it.
pub type Rows = Vec<Vec<i64>>;

#[derive(Clone, Default)]
pub struct Diagnosis {
    /// The one to mend first, and then the others.
    pub findings: Vec<Finding>,
    /// With all the edits, the program passed this many boards: all that it had to.
    pub passed: Option<usize>,
    /// What was observed and tried, for whoever works on this code.
    pub log: Vec<String>,
}

impl Diagnosis {
    /// A part is right only if the program passes everything without an edit to it. `None` if that is not known.
    pub fn is_right(&self, part: Kind) -> Option<bool> {
        let is_wrong = self.findings.iter().any(|finding| finding.kind == Some(part));
        (is_wrong || self.passed.is_some()).then_some(!is_wrong)
    }

    pub fn edits(&self) -> impl Iterator<Item = &Edit> {
        self.findings.iter().flat_map(|finding| &finding.edits)
    }
}

#[derive(Clone)]
pub struct Finding {
    pub fact: Fact,
    /// `None` for what was not seen at any place in the source.
    pub kind: Option<Kind>,
    /// The lines that the evidence singles out, from 1.
    pub lines: Vec<usize>,
    /// The lines that ran while the wrong thing was made, and the declarations of the tables that they read.
    pub region: Vec<usize>,
    pub steps: Vec<Step>,
    /// The function that holds the first line, or else most of the region.
    pub function: Option<String>,
    pub confidence: Confidence,
    /// Together they mend this fault, whatever others remain.
    pub edits: Vec<Edit>,
    /// It was seen with the edits of the findings before it.
    pub follows_edits: bool,
}

impl From<Fact> for Finding {
    fn from(fact: Fact) -> Self {
        let (kind, lines, region, steps, function, edits, follows_edits) = Default::default();
        Self { fact, kind, lines, region, steps, function, confidence: Confidence::PartOnly, edits, follows_edits }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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

/// What singles out a finding's lines.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Confidence {
    /// The program was stopped or caught there.
    Caught,
    /// With an edit there, this part is right.
    Mended,
    /// The line was seen to do what the finding says.
    Involved,
    /// No line is singled out.
    PartOnly,
}

impl Confidence {
    pub fn id(self) -> &'static str {
        ["caught", "mended", "involved", "part-only"][self as usize]
    }
}

/// Moves are counted from 1, and a board's `made` is the number of moves that led to it.
#[derive(Clone, Debug, PartialEq)]
pub enum Fact {
    MissingModule {
        module: String,
    },
    CppInCFile,
    ReadsFile {
        name: String,
        proof: FileProof,
    },
    WritesFile {
        name: String,
    },
    ReadsCaseCount,
    /// In Samsung's form, the answers are not numbered from `#1`.
    WrongLabel,
    /// It is right on each board alone, and fails on one that follows another, unless these variables are reset.
    NotReset {
        names: Vec<String>,
    },
    NotOneNumber {
        holds_answer: bool,
    },
    /// It prints as many numbers as a board has, or a row.
    PrintsTiles {
        is_row: bool,
    },
    Flood,
    NoOutput,
    NoInput,
    /// Another output, on the same board.
    Varies {
        other: String,
    },
    TooSlow(Advice),
    /// What a compiler, a traceback or a sanitizer said, and the id of the error if it is a common one.
    Error {
        said: String,
        id: Option<&'static str>,
    },
    /// A loop is still running after so many turns. If it is stuck, they change none of the values that it names.
    LongLoop {
        turns: usize,
        is_stuck: bool,
    },
    /// The board that the program holds before its first move is not the input.
    Misread {
        input: Rows,
        held: Rows,
    },
    /// One row of a move. Given as the input, the row comes out the same.
    WrongRow(WrongRow),
    /// No move gives `yours`. `rules` is the nearest result, if one is near.
    WrongBoard {
        before: Rows,
        yours: Rows,
        rules: Option<Rows>,
        is_input: bool,
    },
    WrongCopy {
        board: Rows,
        copy: Rows,
    },
    /// What counts as one move is two.
    TwoMoves {
        boards: [Rows; 3],
    },
    WrongStart {
        expected: Rows,
        found: Rows,
    },
    /// The search goes this many moves deep, which is not the limit.
    WrongDepth {
        made: usize,
    },
    /// The search does not follow `rest` from `board`, which would make `tile`.
    LostWay {
        made: usize,
        board: Rows,
        rest: Vec<Move>,
        tile: u64,
        how: Loss,
    },
    /// The program had `board`, with `tile` as the largest of all that it reached, and printed another number.
    NotReported {
        made: usize,
        board: Rows,
        tile: u64,
        printed: i64,
    },
    /// Its outputs are those of a solver with this mistake.
    Known(Match),
    /// No cause was found.
    Unexplained {
        counts: Option<OutputCounts>,
        is_too_long: bool,
    },
    /// Why no list of moves makes the number that was printed.
    TooHigh(u64, TooHighReason),
}

/// How it is known that a program reads a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileProof {
    RightWithFile,
    FailsToOpen,
    IgnoresInput,
}

/// How a search loses the way to the answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Loss {
    /// It makes no move from the board.
    Stops,
    /// The same, since a set holds the key of an earlier board, met after so many moves.
    TakenFor { board: Rows, made: Option<usize> },
    /// It makes other moves from the board. With the id of the mistake, if all its moves bear one out.
    Skips(Option<&'static str>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum TooHighReason {
    NotAPowerOfTwo,
    AboveTileSum(u64),
    /// The shortest way to it, which is too long.
    TakesMoves(Vec<Move>),
    /// No number of moves makes it.
    Never,
    /// All that is known: no line within the limit does.
    NotWithinLimit,
}

impl Fact {
    /// Its id in `mistakes`, where what was seen is one of the named mistakes.
    pub fn id(&self, limit: Option<u32>) -> Option<&'static str> {
        Some(match *self {
            Self::MissingModule { .. } => "missing-module",
            Self::CppInCFile => "cpp-in-c-file",
            Self::ReadsFile { .. } => "reads-file",
            Self::WritesFile { .. } => "writes-file",
            Self::ReadsCaseCount => "reads-case-count",
            Self::WrongLabel => "case-label",
            Self::NotReset { .. } => "not-reset",
            Self::NotOneNumber { .. } | Self::PrintsTiles { .. } | Self::Flood => "debug-output",
            Self::NoOutput => "no-output",
            Self::NoInput => "no-input",
            Self::Varies { .. } => "output-varies",
            Self::TooSlow(_) | Self::LongLoop { is_stuck: false, .. } => "too-slow",
            Self::LongLoop { .. } | Self::Error { id: Some("endless-recursion"), .. } => "never-ends",
            Self::WrongRow(WrongRow { error: RowError::MergesTwice, .. }) => "merges-twice",
            Self::WrongRow(WrongRow { error: RowError::WrongEnd, .. }) => "wrong-end",
            Self::WrongRow(WrongRow { error: RowError::MissesMerge, .. }) => "skips-pair",
            Self::WrongRow(WrongRow { error: RowError::LeavesGap, .. }) => "gaps-not-closed",
            Self::WrongStart { .. } => "not-restored",
            Self::WrongDepth { made } if limit.is_some_and(|limit| made > limit as usize) => "too-many-moves",
            Self::WrongDepth { .. } => "too-few-moves",
            Self::LostWay { how: Loss::Skips(id), .. } => id?,
            Self::LostWay { how: Loss::TakenFor { board: ref earlier, .. }, ref board, .. } if earlier == board => {
                "visited-ignores-depth"
            }
            Self::LostWay { how: Loss::Stops, .. } => "unsound-bound",
            Self::NotReported { made: 0, printed: 0, .. } => "zero-when-stuck",
            Self::Known(ref known) => known.id,
            _ => return None,
        })
    }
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

/// One statement of the program, as it ran.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Step {
    pub line: usize,
    pub code: String,
    /// Of a test.
    pub outcome: Option<bool>,
    /// It is the test that decides whether two tiles merge.
    pub decides_merge: bool,
    /// The lists and the boards that it changed, by name, as they are afterwards.
    pub changes: Vec<(String, Rows)>,
    /// The numbers that a test read, or that another statement stored.
    pub values: Vec<(String, i64)>,
    pub mark: Option<Mark>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    /// This move cannot make that tile.
    NewTile(i64),
    /// From here on, no variable holds the board that the next move should begin on.
    BoardGone,
    /// This test ends the way.
    Stops,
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

impl fmt::Display for Edit {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "line {}: {:?} to {:?}", self.line, self.old, self.new)
    }
}

/// Why a solution is slow.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Advice {
    /// The boards that a depth-first search makes with the cuts that the program has, if it was seen which.
    pub boards: Option<u64>,
    pub present: Vec<Cut>,
    /// Each with the boards that the same search makes if that one is added. The most valuable first.
    pub missing: Vec<(Cut, u64)>,
    /// The ids of what is slow about each board.
    pub habits: Vec<&'static str>,
}

impl Advice {
    pub fn ids(&self) -> Vec<&'static str> {
        self.missing.iter().map(|(cut, _)| cut.id()).chain(self.habits.iter().copied()).collect()
    }
}
