//! The mass bound.
//!
//! A tile at most doubles in a move. So with `r` moves left, only tiles of at least `2^(t-r)` can
//! become part of a tile `2^t`. Call them *live*: the live tiles must sum to `2^t` or more.
//!
//! Each move doubles the threshold. A live tile above the old threshold stays live, and so do two
//! at the threshold that merge. One at the threshold that finds no partner is *stranded*, and lost
//! for good: two lost tiles merge into at most the old threshold, which is below the new one. So a
//! search carries only the *spare* mass, by which the live tiles exceed the target, and takes the
//! stranded tiles off it. Both moves of an axis strand as many, so one test covers the two,
//! before either is made.

use crate::{
    board::Board,
    kernel::{Rank, rank_of, value_of},
};

/// Stands for no move limit. No search can hold a list of moves that long, and one more still fits.
pub const UNLIMITED: u32 = u32::MAX - 1;

/// A yes-or-no question: can a tile of rank `target` be made in at most `moves` moves?
#[derive(Clone, Copy, Debug)]
pub struct Goal {
    pub target: Rank,
    pub moves: u32,
}

impl Goal {
    /// The lowest live rank after `depth` moves, or 0 while no rank can be stranded.
    pub fn threshold(self, depth: u32) -> Rank {
        u32::from(self.target).saturating_sub(self.moves - depth) as Rank
    }

    /// The spare mass after the move from `depth` strands so many tiles, or `None` if it is used up.
    ///
    /// Its vector twin is the batch kernel's `StrandCounter`, which the kernel's tests hold to this subtraction.
    pub fn spare_after(self, depth: u32, spare: u64, stranded: u64) -> Option<u64> {
        spare.checked_sub(stranded * value_of(self.threshold(depth)))
    }
}

/// For each rank, the sum of a board's tiles of that rank or more.
pub struct Mass([u64; 64]);

impl Mass {
    pub fn of(board: &Board) -> Self {
        let mut sums = [0; 64];
        board.tiles().for_each(|tile| sums[usize::from(rank_of(tile))] += tile.value());
        (1..sums.len()).rev().for_each(|rank| sums[rank - 1] += sums[rank]);
        Self(sums)
    }

    /// The spare mass before the first move, or `None` if the bound rules the goal out.
    pub fn spare(&self, goal: Goal) -> Option<u64> {
        self.0[usize::from(goal.threshold(0))].checked_sub(value_of(goal.target))
    }

    /// The fewest moves in which the bound allows the target, or `None` if all tiles together are less.
    pub fn fewest_moves(&self, target: Rank) -> Option<u32> {
        (0..=target.into()).find(|&moves| self.spare(Goal { target, moves }).is_some())
    }
}

/// The rank of the largest tile, or 0 on an empty board.
pub fn largest_rank(board: &Board) -> Rank {
    board.tiles().max().map_or(0, rank_of)
}
