use fearless_simd::{Level, dispatch};

use super::{
    compact::{Lanes, Pool, compact},
    layout::{Batch, Lines},
    load::load,
    plane::{LANES, Plane},
    score::{Mark, score},
    sketch::{Facts, sketch},
    slide::{SlideFlags, slide},
    strand::{Account, StrandCounter},
};
use crate::kernel::rank::Rank;

/// Works on batches, on one instruction set and for one target.
///
/// The tiles must lie within [`Self::RANKS`] ranks. Lanes outside `alive` may
/// hold anything, before and after.
pub struct BatchKernel<const N: usize> {
    level: Level,
    target: Rank,
    facts: Vec<Facts>,
    repeats: Vec<Plane>,
    counter: StrandCounter,
}

impl<const N: usize> BatchKernel<N> {
    /// How many ranks have a code.
    pub const RANKS: Rank = 1 << (N - 1);

    pub fn new(level: Level, target: Rank, side: usize) -> Self {
        Self {
            level,
            target,
            facts: vec![Facts::default(); side],
            repeats: vec![Plane::NONE; side],
            counter: StrandCounter::new(side),
        }
    }

    /// Only the low bits count.
    pub(super) fn code(&self, rank: Rank, moves_left: u32) -> u8 {
        rank.wrapping_add(moves_left as u8).wrapping_sub(self.target)
    }

    /// Puts the board of each key in the lane of its index, with its columns as the lines.
    pub fn load(&self, keys: &[&[u8]], moves_left: u32, to: &mut Batch<N>) {
        dispatch!(self.level, simd => load(simd, keys, self.code(0, moves_left), to));
    }

    /// Makes the first of `moves_left` moves: slides the lines to their start, once as they are and once reversed. Then
    /// charges `spare` with the *marked* tiles that the next move would strand: see [`Self::accounts`]. Those are the tiles
    /// at its threshold, provided that this is one of the ranks with a code.
    pub fn slide(
        &mut self,
        from: &Lines<N>,
        alive: &Plane,
        (moves_left, wanted): (u32, Rank),
        spare: &[Plane],
        to: &mut [Batch<N>; 2],
    ) -> SlideFlags {
        let half_wanted = self.code(wanted - 1, moves_left);
        self.counter.begin(spare);
        dispatch!(self.level, simd => slide(simd, from, alive, half_wanted, to, (&mut self.repeats, &mut self.counter)))
    }

    /// Gives the same accounts for half the cost, and no boards. The rank below the marked one needs a code too.
    /// Returns the boards that overdraw all four.
    pub fn sketch(&mut self, from: &Lines<N>, alive: &Plane, spare: &[Plane]) -> Plane {
        self.counter.begin(spare);
        dispatch!(self.level, simd => sketch(simd, from, alive, &mut self.facts, &mut self.counter));
        *alive & self.counter.hopeless()
    }

    /// Scores the results of a slide, for making a tile of rank `aim`. That is at most [`Self::RANKS`] above any tile.
    pub fn score(&self, slid: &[Batch<N>; 2], moves_left: u32, aim: Rank, marks: &mut [[Mark; LANES]; 2]) {
        dispatch!(self.level, simd => score(simd, slid, self.code(aim, moves_left), marks));
    }

    /// After the last slide or sketch, for a next move along the same lines and for one across them.
    pub fn accounts(&self) -> &[Account; 2] {
        &self.counter.accounts
    }

    /// Copies as many of the `alive` boards as fit into the free lanes of `pool`, each with its bits
    /// of `lane_data`. Returns the boards left over.
    pub fn compact(
        &self,
        lanes: Lanes,
        from: &Lines<N>,
        alive: &Plane,
        lane_data: &[Plane],
        pool: &mut Pool<N>,
    ) -> Plane {
        dispatch!(self.level, simd => compact(simd, lanes, from, alive, lane_data, pool))
    }
}
