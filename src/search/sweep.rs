//! Depth-first search, 512 boards at a time, for wide trees in which few boards repeat.
//!
//! This file sets a sweep up and shares it among threads; [`Sweeper`] is the search.

use std::ops::RangeInclusive;

use super::{
    Stop,
    breadth::Levels,
    memory::Lease,
    sweeper::{Stage, Sweeper},
    team::{Exit, Team},
    watch::Watch,
};
use crate::{
    board::Move,
    kernel::{
        Packed, Rank,
        batch::{Arena, Batch, LANES, SKETCH},
    },
};

/// The most moves left that a sweep takes on. It has no table, so a deeper one would never end.
pub const DEEPEST: u32 = 36;

/// The boards in one helping of a thread: enough to fill batches, and few enough to show progress.
const HELPING: [f64; 2] = [1e4, 2e7];

/// Planes to a cell: four bits of code cover the judge's boards, six all others.
const NARROW: usize = 5;
const WIDE: usize = 7;

/// A sweep with the memory for its threads.
pub struct Sweep<'a> {
    pub start: &'a Packed,
    pub levels: &'a Levels<'a>,
    pub watch: &'a Watch<'a>,
    /// The rank of the smallest tile.
    pub lowest: Rank,
    side: usize,
    threads: usize,
    lease: Lease<'a>,
}

impl<'a> Sweep<'a> {
    /// Takes as many of the `threads` as there is memory for. `None` if not even one fits.
    pub fn new(start: &'a Packed, levels: &'a Levels, threads: usize, watch: &'a Watch) -> Option<Self> {
        let shapes = levels.tree.frontier.clone().map(|id| Packed::split_key(levels.tree.board(id).0));
        let side = shapes.map(|(height, width, _)| height.max(width)).max()?;
        let lowest = start.cells().iter().copied().filter(|&rank| rank != 0).min()?;
        let mut sweep = Self { start, levels, watch, lowest, side, threads: 0, lease: watch.memory.lease(1.0) };
        let bytes = sweep.arena_bytes();
        sweep.threads = (0..threads).take_while(|_| sweep.lease.grow(bytes).is_ok()).count();
        (sweep.threads > 0).then_some(sweep)
    }

    fn is_narrow(&self) -> bool {
        self.levels.goal.target - self.lowest <= Batch::<NARROW>::RANKS
    }

    fn arena_bytes(&self) -> usize {
        let stage = if self.is_narrow() { Stage::<NARROW>::PLANES } else { Stage::<WIDE>::PLANES };
        Arena::bytes(self.side, SKETCH + stage * self.levels.moves_left() as usize)
    }

    /// Searches below every board of the frontier, where about `expected` boards lie.
    pub fn run(&self, expected: f64) -> Result<Option<Vec<Move>>, Stop> {
        // A root gives up to two lanes, one for each axis.
        let [fewest, most] =
            HELPING.map(|boards| ((boards / expected * self.levels.width() as f64) as usize).clamp(1, LANES / 2));
        Team::run(&self.levels.best_first(), self.threads, self.watch, |team| {
            if self.is_narrow() {
                self.work::<NARROW>(team, fewest..=most)
            } else {
                self.work::<WIDE>(team, fewest..=most)
            }
        })
    }

    fn work<const N: usize>(&self, team: &Team, roots: RangeInclusive<usize>) -> Result<(), Exit> {
        let mut arena = Arena::new(self.arena_bytes()).map_err(|_| Stop::Memory)?;
        let mut shelf = arena.shelf(self.side);
        let mut sweeper = Sweeper::<N>::new(self, team, shelf.batch());
        let mut stages: Vec<_> = (0..self.levels.moves_left()).map(|_| Stage::new(&mut shelf)).collect();
        team.share(roots, |boards| sweeper.search(boards, &mut stages))
    }
}
