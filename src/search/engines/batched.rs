//! Depth-first search, 512 boards at a time, for wide trees in which few boards repeat.
//!
//! It has no table: after the cuts, about one board in a hundred of a level of such a tree is a repeat.
//! This file sets the search up, and each thread runs a [`Worker`].

use super::{
    batch_worker::Worker,
    breadth_first::BreadthFirst,
    subtrees::{Exit, Subtrees},
    visited::Id,
};
use crate::{
    board::Move,
    kernel::{Packed, batch::LANES},
    search::{
        pruning::{Layout, NARROW, WIDE},
        runtime::{Arena, Context, Full, Lease},
        solution::Stop,
    },
};

/// The fewest and the most boards below one chunk of roots. A small chunk leaves its batches half
/// empty. A large one mixes boards of unlike shape, and a batch costs as much as the outline around all.
/// A least size of 50,000 takes 7% longer at 10 moves, and a greatest of 400,000 or 3 million 1% longer at 17.
const CHUNK_BOARDS: [f64; 2] = [1.5e4, 1e6];
/// The best of each so many roots form the next tier. 3 and 6 do no better.
const TIER_GROWTH: usize = 4;
/// Scoring looks at the limits after so many roots.
const CHECK_EVERY: Id = 4096;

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
        let side = shapes.map(|(height, width, _)| height.max(width)).max()?;
        let layout = Layout::new(&top.start, top.goal, top.depth, side);
        let mut search = Self { top, context, expected, layout, threads: 0, lease: context.memory.lease(1.0) };
        search.lease.grow(top.width() * (size_of::<(i32, Id)>() + size_of::<Id>())).ok()?;
        let bytes = Arena::bytes(if search.is_narrow() {
            Worker::<NARROW>::planes(layout)
        } else {
            Worker::<WIDE>::planes(layout)
        });
        search.threads = (0..threads).take_while(|_| search.lease.grow(bytes).is_ok()).count();
        (search.threads > 0).then_some(search)
    }

    fn is_narrow(&self) -> bool {
        self.layout.is_narrow(self.top.goal.target)
    }

    /// Searches below every board of the frontier.
    pub fn run(&self) -> Result<Option<Vec<Move>>, Stop> {
        let roots = self.promising_first()?;
        Subtrees::search(0..roots.len() as Id, self.threads, self.context, |subtrees| {
            if self.is_narrow() { self.work::<NARROW>(subtrees, &roots) } else { self.work::<WIDE>(subtrees, &roots) }
        })
    }

    /// The frontier in tiers, by the beam's score. Where moves exist, the first root with any then comes after 8% of
    /// the roots on average, and not 26%. Within a tier the order is kept, since neighbours are alike in shape.
    fn promising_first(&self) -> Result<Vec<Id>, Stop> {
        let mut expander = self.top.new_expander();
        let mut scored = Vec::with_capacity(self.top.width());
        for id in self.top.frontier() {
            expander.child.load(self.top.board(id).0);
            scored.push((-expander.score_child(self.top.goal.target), id));
            if id % CHECK_EVERY == 0 {
                self.context.check()?;
            }
        }
        let mut better = &mut scored[..];
        while !better.is_empty() {
            let start = better.len() / TIER_GROWTH;
            better.select_nth_unstable(start);
            better[start..].sort_unstable_by_key(|&(_, id)| id);
            better = &mut better[..start];
        }
        Ok(scored.into_iter().map(|(_, id)| id).collect())
    }

    fn work<const N: usize>(&self, subtrees: &Subtrees, roots: &[Id]) -> Result<(), Exit> {
        let roots_for = |boards| ((boards / self.expected * self.top.width() as f64) as u32).clamp(1, LANES as u32);
        let [fewest, most] = CHUNK_BOARDS.map(roots_for);
        let search = |planes: &mut _| {
            let mut worker = Worker::<N>::new(self.top, subtrees, self.layout, planes, self.context);
            subtrees.take_all(fewest..=most, |chunk| worker.search(&roots[chunk.start as usize..chunk.end as usize]))
        };
        Arena::lend(Worker::<N>::planes(self.layout), search).ok_or(Full)?
    }
}
