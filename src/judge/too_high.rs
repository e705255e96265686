//! Why no line of moves makes a number that a program printed.

use super::trial::Trial;
use crate::{
    board::Move,
    search::{Options, reach},
};

/// The positions allowed for finding how many moves the number would take.
const BUDGET: u64 = 300_000;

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

impl TooHighReason {
    /// `None` unless the output is one number above the answer.
    pub fn of(trial: &Trial) -> Option<Self> {
        let got = trial.number().filter(|&got| !trial.is_noisy() && got > trial.case.expected)?;
        let grid = &trial.case.grid;
        if !got.is_power_of_two() {
            return Some(Self::NotAPowerOfTwo);
        }
        if got > grid.sum() {
            return Some(Self::AboveTileSum(grid.sum()));
        }
        let way = reach(&grid.board(), got, &Options::new().unlimited_moves().threads(1).positions(BUDGET));
        Some(match way {
            _ if way.upper_bound < got => Self::Never,
            _ if way.max_tile == got && way.shortest => Self::TakesMoves(way.moves),
            _ => Self::NotWithinLimit,
        })
    }
}
