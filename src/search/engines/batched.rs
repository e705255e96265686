//! Depth-first search, 512 boards at a time, for wide trees in which few boards repeat.
//!
//! It has no table: after the cuts, about one board in a hundred of a level of such a tree is a repeat.
//! This file sets the search up, and each thread runs a [`Worker`].

use super::{
    batch_worker::{Layout, Worker},
    breadth_first::BreadthFirst,
    subtrees::{Exit, Subtrees},
};
use crate::{
    board::Move,
    kernel::{
        Packed,
        batch::{BatchKernel, LANES},
    },
    search::{
        runtime::{Arena, Context, Full, Lease},
        solution::Stop,
    },
};

/// The fewest and the most boards below one chunk of roots. A small chunk leaves its batches half
/// empty. A large one mixes boards of unlike shape, and a batch costs as much as the outline around all.
const CHUNK_BOARDS: [f64; 2] = [5e4, 1e6];
/// From this size on, a search has boards enough to keep the two axes in pools of their own.
const BOARDS_FOR_TWO_POOLS: f64 = 5e5;

/// Planes to a cell: four bits of code cover the judge's boards, six all others.
const NARROW: usize = 5;
const WIDE: usize = 7;

/// A search with the memory for its threads.
pub struct Batched<'a> {
    top: &'a BreadthFirst<'a>,
    context: &'a Context<'a>,
    expected: f64,
    layout: Layout,
    threads: usize,
    lease: Lease<'a>,
}

impl<'a> Batched<'a> {
    /// The most moves left that it takes on. Even a tree that only doubles would then last for minutes.
    pub const DEEPEST: u32 = 36;

    /// A search of about `expected` boards, on as many of the `threads` as there is memory for.
    /// `None` if not even one fits.
    pub fn new(top: &'a BreadthFirst, expected: f64, threads: usize, context: &'a Context) -> Option<Self> {
        let shapes = top.frontier().map(|id| Packed::split_key(top.board(id).0));
        let layout = Layout {
            side: shapes.map(|(height, width, _)| height.max(width)).max()?,
            lowest: top.start.cells().iter().copied().filter(|&rank| rank != 0).min()?,
            stages: top.moves_left() as usize,
            pools: if expected >= BOARDS_FOR_TWO_POOLS { 2 } else { 1 },
        };
        let mut search = Self { top, context, expected, layout, threads: 0, lease: context.memory.lease(1.0) };
        let bytes = Arena::bytes(if search.is_narrow() { layout.planes::<NARROW>() } else { layout.planes::<WIDE>() });
        search.threads = (0..threads).take_while(|_| search.lease.grow(bytes).is_ok()).count();
        (search.threads > 0).then_some(search)
    }

    fn is_narrow(&self) -> bool {
        self.top.goal.target - self.layout.lowest <= BatchKernel::<NARROW>::RANKS
    }

    /// Searches below every board of the frontier.
    pub fn run(&self) -> Result<Option<Vec<Move>>, Stop> {
        Subtrees::search(self.top.frontier(), self.threads, self.context, |subtrees| {
            if self.is_narrow() { self.work::<NARROW>(subtrees) } else { self.work::<WIDE>(subtrees) }
        })
    }

    fn work<const N: usize>(&self, subtrees: &Subtrees) -> Result<(), Exit> {
        let roots_for = |boards| ((boards / self.expected * self.top.width() as f64) as u32).clamp(1, LANES as u32);
        let [fewest, most] = CHUNK_BOARDS.map(roots_for);
        let search = |planes: &mut _| {
            let mut worker = Worker::<N>::new(self.top, subtrees, self.layout, planes, self.context);
            subtrees.take_all(fewest..=most, |roots| worker.search(roots))
        };
        Arena::lend(self.layout.planes::<N>(), search).ok_or(Full)?
    }
}
