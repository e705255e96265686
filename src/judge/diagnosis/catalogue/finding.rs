//! What matching a program against the catalogue has shown.

use crate::{board::Move, explain::limit::MoveLimit};

#[derive(Clone, Debug, PartialEq)]
pub struct Match {
    pub id: &'static str,
    pub detail: Option<Detail>,
    pub evidence: Evidence,
    /// Where the likeliest leaves the rules, on the counterexample.
    pub divergence: Option<Divergence>,
}

/// What sets a model apart within its mistake.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Detail {
    Plays(MoveLimit),
    OnlySliding(&'static [Move]),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Evidence {
    /// A model prints the same on all these boards, so many of them wrong.
    Model { boards: usize, wrong: usize },
    /// Every output is a tile that legal moves make, but so many take three or more moves too many.
    ExtraMoves { boards: usize, far: usize },
    /// It prints 0 on all these boards, where no move changes anything, yet counts a tile that merely slides.
    ZeroWhenLocked { boards: usize },
}

/// The small boards that were run, and on how many the output was right, too low or too high.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OutputCounts {
    pub boards: usize,
    pub right: usize,
    pub low: usize,
    pub high: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Divergence {
    /// At `moves[step]`, in the row or column `line`: its tiles before, by the rules, and by the mistake.
    Slide { moves: Vec<Move>, step: usize, line: usize, tiles: [Vec<u64>; 3] },
    /// The answer is there before any move.
    StartNotCounted,
    /// The way to the answer is never played from the starting board.
    NeverFromStart,
    /// The way to the answer is followed up to the move of this index.
    Drops(usize),
}
