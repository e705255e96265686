//! One thread of the batched depth-first search.
//!
//! The unit of work is a batch of boards about to slide along one axis, both ways. Each result is
//! offered to the next depth twice, once for each axis, less the boards that the bound and the cuts
//! drop. A batch that is still dense goes on as it is. A sparse one is compacted into that depth's
//! pool, which is searched when it is full.
//!
//! Most boards lie at the depth where the mass bound ends nearly every line. There a batch is first
//! only *sketched*, which is enough to apply the bound, and the few boards that pass slide in full.

use super::{
    breadth_first::BreadthFirst,
    subtrees::{Exit, Subtrees},
    visited::Id,
};
use crate::{
    board::Move,
    kernel::batch::{Batch, LANES, Lanes, Plane, Pool},
    search::{
        pruning::{AXES, BatchExpander, Children, Expander, Layout, Work},
        runtime::{Context, Counter},
    },
};

/// A batch with this many live boards is searched as it is: compacting would cost more than its empty lanes.
const DENSE: usize = LANES * 55 / 64;
/// A pool with this many is searched. Moving either limit by 40 changes the time by under 2%.
const FULL: usize = LANES * 15 / 16;
/// Sketching pays where less than this share of the boards has a child that passes the bound.
const RARE: f64 = 0.7;
/// A batch of one board takes as long as a full one, so the limits are looked at after so many batches.
const CHECK_EVERY: u32 = 16;

/// One for the roots, and for each move left a pool and two children.
fn batches(layout: Layout) -> usize {
    1 + (layout.goal.moves - layout.depth) as usize * 3
}

/// What waits at one depth, and what is known about it.
#[derive(Default)]
struct Stage<'a, const N: usize> {
    pool: Option<Pool<'a, N>>,
    /// How many parents there have been, and how many of them had a child that went on.
    tried: usize,
    passed: usize,
    /// Kept for its memory.
    children: Children,
}

pub struct Worker<'a, const N: usize> {
    top: &'a BreadthFirst<'a>,
    subtrees: &'a Subtrees<'a>,
    layout: Layout,
    lanes: Lanes,
    batch_expander: BatchExpander<N>,
    /// By depth below the frontier.
    stages: Vec<Stage<'a, N>>,
    /// The batches not in use. The last one freed is taken first, so few pages are touched, and those are in the cache.
    free: Vec<Batch<'a, N>>,
    expander: Expander,
    counter: Counter<'a>,
    offers: u32,
    /// The board of the frontier that began in each lane.
    roots: Vec<Id>,
}

impl<'a, const N: usize> Worker<'a, N> {
    /// The memory that it needs.
    pub fn planes(layout: Layout) -> usize {
        batches(layout) * Batch::<N>::planes(layout.side)
    }

    pub fn new(
        top: &'a BreadthFirst,
        subtrees: &'a Subtrees,
        layout: Layout,
        memory: &'a mut [Plane],
        context: &'a Context,
    ) -> Self {
        Self {
            top,
            subtrees,
            layout,
            lanes: if context.options.position_limit.is_some() { Lanes::SameOnEveryProcessor } else { Lanes::Any },
            batch_expander: BatchExpander::new(layout, context.level),
            stages: (0..top.moves_left()).map(|_| Stage::default()).collect(),
            free: Batch::stack(memory, layout.side, batches(layout)),
            expander: top.new_expander(),
            counter: context.counter(),
            offers: 0,
            roots: Vec::new(),
        }
    }

    fn take_batch(&mut self) -> Batch<'a, N> {
        self.free.pop().expect("the layout has a batch for each use")
    }

    fn stage(&mut self, depth: u32) -> &mut Stage<'a, N> {
        &mut self.stages[(depth - self.top.depth) as usize]
    }

    /// Searches below these boards of the frontier, which are at most one for each lane.
    pub fn search(&mut self, ids: &[Id]) -> Result<(), Exit> {
        let mut roots = self.take_batch();
        ids.clone_into(&mut self.roots);
        let keys: Vec<_> = ids.iter().map(|&id| self.top.board(id).0).collect();
        self.batch_expander.kernel.load(&keys, self.top.moves_left(), &mut roots);
        for axis in AXES {
            for turn in [false, true] {
                let boards = ids.iter().map(|&id| self.top.board(id));
                let (alive, lane_data) = self.layout.aim_roots(&mut self.expander, boards, axis, turn);
                self.offer(Work { lines: &roots.lines(turn), alive, lane_data: &lane_data, depth: self.top.depth })?;
            }
        }
        self.free.push(roots);
        (self.top.depth..self.top.goal.moves).try_for_each(|depth| self.drain(depth))
    }

    /// Searches the boards now if they are many, and otherwise pools them.
    fn offer(&mut self, mut work: Work<N>) -> Result<(), Exit> {
        work.alive = self.search_if_dense(work)?;
        while !work.alive.is_empty() {
            work.alive = self.add_to_pool(work)?;
        }
        Ok(())
    }

    /// The same for the last use of a batch. In place of an empty pool it becomes the pool, which saves a compaction.
    fn offer_last(&mut self, boards: Batch<'a, N>, alive: Plane, lane_data: &[Plane], depth: u32) -> Result<(), Exit> {
        let mut work = Work { lines: &boards.lines(false), alive, lane_data, depth };
        work.alive = self.search_if_dense(work)?;
        if !work.alive.is_empty() && self.stage(depth).pool.is_some() {
            work.alive = self.add_to_pool(work)?;
        }
        match work.alive {
            alive if alive.is_empty() => self.free.push(boards),
            alive => self.stage(depth).pool = Some(Pool::of(boards, alive, lane_data)),
        }
        Ok(())
    }

    /// Returns the boards that are still to be searched.
    fn search_if_dense(&mut self, mut work: Work<N>) -> Result<Plane, Exit> {
        if work.alive.is_empty() || work.depth == self.top.goal.moves {
            return Ok(Plane::NONE);
        }
        self.offers = self.offers.wrapping_add(1);
        if self.offers.is_multiple_of(CHECK_EVERY) {
            self.subtrees.check()?;
            self.counter.check()?;
        }
        // Even a sparse batch is sketched as it is: compacting it first saves 30% of the sketches, and costs as much.
        let Stage { tried, passed, .. } = *self.stage(work.depth);
        if (passed as f64) < tried as f64 * RARE {
            let hopeless = self.batch_expander.hopeless(work);
            self.stage(work.depth).tried += hopeless.count();
            self.counter.add(2 * hopeless.count() as u64);
            work.alive = work.alive & !hopeless;
        }
        if work.alive.count() < DENSE {
            return Ok(work.alive);
        }
        self.expand(work).map(|()| Plane::NONE)
    }

    /// Returns the boards that did not fit. If there are any, the pool has been searched and is gone.
    fn add_to_pool(&mut self, work: Work<N>) -> Result<Plane, Exit> {
        let mut pool = self.stage(work.depth).pool.take().unwrap_or_else(|| Pool::new(self.take_batch()));
        let left_over =
            self.batch_expander.kernel.compact(self.lanes, work.lines, &work.alive, work.lane_data, &mut pool);
        let is_full = !left_over.is_empty() || pool.alive.count() >= FULL;
        self.stage(work.depth).pool = Some(pool);
        if is_full {
            self.drain(work.depth)?;
        }
        Ok(left_over)
    }

    /// Searches what a pool holds, and frees it.
    fn drain(&mut self, depth: u32) -> Result<(), Exit> {
        let Some(Pool { boards, alive, lane_data }) = self.stage(depth).pool.take() else { return Ok(()) };
        self.expand(Work { lines: &boards.lines(false), alive, lane_data: &lane_data, depth })?;
        self.free.push(boards);
        Ok(())
    }

    /// Slides the boards both ways, and searches on below the children.
    fn expand(&mut self, work: Work<N>) -> Result<(), Exit> {
        let mut boards = [self.take_batch(), self.take_batch()];
        let mut children = std::mem::take(&mut self.stage(work.depth).children);
        self.batch_expander.slide(work, self.top.goal.target, &mut boards, &mut children);
        if let Some(lane) = children.found {
            return Err(Exit::Found(self.moves_of(work, lane)));
        }
        self.counter.add(children.made);
        let (Children { alive: [straight, turned], lane_data, .. }, depth) = (&children, work.depth + 1);
        let stage = self.stage(work.depth);
        stage.tried += work.alive.count();
        stage.passed += (straight[0] | straight[1] | turned[0] | turned[1]).count();
        for (reverse, boards) in boards.into_iter().enumerate() {
            let lines = &boards.lines(true);
            self.offer(Work { lines, alive: turned[reverse], lane_data: &lane_data[1][reverse], depth })?;
            self.offer_last(boards, straight[reverse], &lane_data[0][reverse], depth)?;
        }
        self.stage(work.depth).children = children;
        Ok(())
    }

    /// The moves from the starting board to the board in `lane`, and its forward slide.
    fn moves_of(&self, work: Work<N>, lane: usize) -> Vec<Move> {
        let (root, steps) = self.layout.way_of(work, lane);
        let id = self.roots[root];
        self.top.moves_to(id).into_iter().chain(self.top.board(id).1.frame.moves_for(&steps)).collect()
    }
}
