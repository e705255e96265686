use fearless_simd::{Level, dispatch};

use super::{
    cell::{Cell, SKETCH},
    compact::{Pool, compact},
    layout::{Batch, Lines},
    load::load,
    plane::Plane,
    sketch::{Facts, sketch},
    slide::{SlideFlags, slide},
    strand::{Account, StrandCounter},
};
use crate::kernel::rank::Rank;

/// Works on batches, on one instruction set and for one target.
///
/// Every tile must be below the target, by at most [`Self::RANKS`] ranks. Lanes outside `alive` may
/// hold anything, before and after.
pub struct BatchKernel<const N: usize> {
    level: Level,
    target: Rank,
    facts: Vec<Facts>,
    line: Vec<Cell<SKETCH>>,
    counter: StrandCounter,
}

impl<const N: usize> BatchKernel<N> {
    /// How many ranks below the target have a code.
    pub const RANKS: Rank = 1 << (N - 1);

    pub fn new(level: Level, target: Rank, side: usize) -> Self {
        Self {
            level,
            target,
            facts: vec![Facts::default(); side],
            line: vec![Cell::default(); side],
            counter: StrandCounter::new(side),
        }
    }

    pub(super) fn code(&self, rank: Rank) -> u8 {
        debug_assert!(rank < self.target && self.target - rank <= Self::RANKS, "rank {rank} has no code");
        rank + Self::RANKS - self.target
    }

    /// Puts the board of each key in the lane of its index, with its columns as the lines.
    pub fn load(&self, keys: &[&[u8]], to: &mut Batch<N>) {
        dispatch!(self.level, simd => load(simd, keys, Self::RANKS.wrapping_sub(self.target), to));
    }

    /// Slides the lines to their start, once as they are and once reversed. Then charges `spare` with
    /// the tiles of rank `marked` that the next move would strand: see [`Self::accounts`].
    pub fn slide(
        &mut self,
        from: &Lines<N>,
        alive: &Plane,
        marked: Rank,
        spare: &[Plane],
        to: &mut [Batch<N>; 2],
    ) -> SlideFlags {
        let marked = self.code(marked);
        self.counter.begin(spare);
        dispatch!(self.level, simd => slide(simd, from, alive, marked, to, (&mut self.line, &mut self.counter)))
    }

    /// Gives the same accounts for half the cost, and no boards. The rank below `marked` needs a code too.
    /// Returns the boards that overdraw all four.
    pub fn sketch(&mut self, from: &Lines<N>, alive: &Plane, marked: Rank, spare: &[Plane]) -> Plane {
        let codes = [self.code(marked - 1), self.code(marked)];
        self.counter.begin(spare);
        dispatch!(self.level, simd => sketch(simd, from, alive, codes, (&mut self.facts, &mut self.line), &mut self.counter));
        *alive & self.counter.hopeless()
    }

    /// After the last slide or sketch, for a next move along the same lines and for one across them.
    pub fn accounts(&self) -> &[Account; 2] {
        &self.counter.accounts
    }

    /// Copies as many of the `alive` boards as fit into the free lanes of `pool`, each with its bits
    /// of `lane_data`. Returns the boards left over.
    pub fn compact(&self, from: &Lines<N>, alive: &Plane, lane_data: &[Plane], pool: &mut Pool<N>) -> Plane {
        dispatch!(self.level, simd => compact(simd, from, alive, lane_data, pool))
    }
}
