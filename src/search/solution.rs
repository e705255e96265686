use std::fmt;

use crate::board::Move;

/// The limit that ended a search early.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Stop {
    /// The time limit ran out.
    TimeLimit,
    /// The search could not go on within its memory.
    Memory,
    /// The cancellation flag was set.
    Cancelled,
    /// The search made as many boards as it was allowed.
    Positions,
}

impl fmt::Display for Stop {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::TimeLimit => "stopped at the time limit",
            Self::Memory => "stopped at the memory limit",
            Self::Cancelled => "interrupted",
            Self::Positions => "stopped at the limit of positions",
        })
    }
}

/// What a search established. Every field is true of the board, even if the search was stopped.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// The largest tile on the board after `moves`.
    pub max_tile: u64,
    /// Moves that make `max_tile`, within the move limit.
    pub moves: Vec<Move>,
    /// No larger tile can be made within the move limit.
    pub upper_bound: u64,
    /// Whether it is proven that no shorter list makes `max_tile`.
    pub shortest: bool,
    /// The number of boards that the search made.
    pub positions: u64,
    /// Why the search ended before it had proven all that was asked, if it did.
    pub stopped: Option<Stop>,
}

impl Solution {
    /// Whether `max_tile` is proven to be the largest tile within the move limit.
    pub fn is_proven(&self) -> bool {
        self.max_tile == self.upper_bound
    }
}
