//! One thread of the batched depth-first search.
//!
//! The unit of work is a batch of boards about to slide along one axis, both ways. Each result is
//! offered to the next depth twice, once for each axis, less the boards that the bound and the cuts
//! drop. A batch that is still dense goes on as it is. A sparse one is compacted into that depth's
//! pool, which is searched when it is full.
//!
//! Most boards lie at the depth where the mass bound ends nearly every line. There a batch is first
//! only *sketched*, which is enough to apply the bound, and the few boards that pass slide in full.
//!
//! Each board carries *lane data*, as binary numbers with the low bit first:
//!
//! ```text
//! root | turn, reverse | turn, reverse | … | turn | spare
//! └───────────────────── way ─────────────────────┘
//! ```
//!
//! `root` is the lane in which the board's ancestor began, and the pairs are the steps since.
//! `spare` is the spare mass after the coming move, in tiles of the threshold after that move.

use super::{
    breadth_first::BreadthFirst,
    subtrees::{Exit, Subtrees},
    visited::Id,
};
use crate::{
    board::Move,
    kernel::{
        Rank, Step,
        batch::{Batch, BatchKernel, LANES, Lines, Plane, Pool},
        value_of,
    },
    search::{
        pruning::{AXES, Expander, goes_straight},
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
const ROOT_BITS: usize = LANES.ilog2() as usize;

/// What the buffers of a worker must hold.
#[derive(Clone, Copy)]
pub struct Layout {
    pub side: usize,
    /// The rank of the smallest tile.
    pub lowest: Rank,
    /// One for each move left.
    pub stages: usize,
}

impl Layout {
    /// One for the roots, and for each stage its pool and two children.
    fn batches(self) -> usize {
        1 + self.stages * 3
    }

    pub fn planes<const N: usize>(self) -> usize {
        self.batches() * Batch::<N>::planes(self.side)
    }
}

/// What waits at one depth, and what is known about it.
#[derive(Default)]
struct Stage<'a, const N: usize> {
    pool: Option<Pool<'a, N>>,
    /// How many parents there have been, and how many of them had a child that went on.
    tried: usize,
    passed: usize,
    /// The buffers for the lane data of the children, by `turn` and `reverse`.
    lane_data: [[Vec<Plane>; 2]; 2],
}

/// Boards about to slide along their lines.
#[derive(Clone, Copy)]
struct Work<'a, const N: usize> {
    lines: &'a Lines<'a, N>,
    alive: Plane,
    lane_data: &'a [Plane],
    depth: u32,
}

pub struct Worker<'a, const N: usize> {
    top: &'a BreadthFirst<'a>,
    subtrees: &'a Subtrees<'a>,
    layout: Layout,
    kernel: BatchKernel<N>,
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
    pub fn new(
        top: &'a BreadthFirst,
        subtrees: &'a Subtrees,
        layout: Layout,
        mut memory: &'a mut [Plane],
        context: &'a Context,
    ) -> Self {
        let mut free: Vec<_> = (0..layout.batches()).map(|_| Batch::take(&mut memory, layout.side)).collect();
        free.reverse();
        Self {
            top,
            subtrees,
            layout,
            kernel: BatchKernel::new(context.level, top.goal.target, layout.side),
            stages: (0..layout.stages).map(|_| Stage::default()).collect(),
            free,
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
        self.kernel.load(&keys, self.top.moves_left(), &mut roots);
        for axis in AXES {
            for turn in [false, true] {
                let (alive, lane_data) = self.aim_roots(axis, turn);
                self.offer(Work { lines: &roots.lines(turn), alive, lane_data: &lane_data, depth: self.top.depth })?;
            }
        }
        self.free.push(roots);
        (self.top.depth..self.top.goal.moves).try_for_each(|depth| self.drain(depth))
    }

    /// The roots that need the moves of `axis` and have to `turn` for them, with their lane data.
    fn aim_roots(&mut self, axis: [Move; 2], turn: bool) -> (Plane, Vec<Plane>) {
        // Live tiles are multiples of the threshold and of the smallest tile, so nothing is rounded off.
        let unit = value_of(self.top.goal.threshold(self.top.depth + 1).max(self.layout.lowest));
        let (mut alive, mut lane_data) = (Plane::NONE, vec![Plane::NONE; ROOT_BITS + 1]);
        for (lane, &id) in self.roots.iter().enumerate() {
            let (key, node) = self.top.board(id);
            if node.frame.step_for(axis[0]).turn != turn {
                continue;
            }
            self.expander.load(key);
            let Some(spare) = self.expander.aim(node, self.top.depth, axis) else { continue };
            let bits = ((spare / unit) << 1 | u64::from(turn)) << ROOT_BITS | lane as u64;
            lane_data.resize(lane_data.len().max((u64::BITS - bits.leading_zeros()) as usize), Plane::NONE);
            for (bit, plane) in lane_data.iter_mut().enumerate() {
                plane.set(lane, bits >> bit & 1 != 0);
            }
            alive.set(lane, true);
        }
        (alive, lane_data)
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
            let hopeless = self.hopeless(work);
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
        let left_over = self.kernel.compact(work.lines, &work.alive, work.lane_data, &mut pool);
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

    /// The boards whose two children both fail the bound along both axes, by their sketches.
    ///
    /// [`Self::expand`] would offer none of those children. Nor has one made the target: that tile
    /// is never stranded, so the spare mass would cover all that are.
    fn hopeless(&mut self, work: Work<N>) -> Plane {
        // A sketch needs codes for the marked rank and the one below it.
        if self.threshold(work.depth).and(self.threshold(work.depth + 1)).is_none() {
            return Plane::NONE;
        }
        let spare = &work.lane_data[self.way_length(work.depth)..];
        self.kernel.sketch(work.lines, &work.alive, spare)
    }

    /// Slides the boards both ways, and searches on below the children.
    fn expand(&mut self, work: Work<N>) -> Result<(), Exit> {
        let mut boards = [self.take_batch(), self.take_batch()];
        let mut lane_data = std::mem::take(&mut self.stage(work.depth).lane_data);
        let (depth, threshold) = (work.depth + 1, self.threshold(work.depth + 1));

        // 1. Slide.
        let (way, spare) = work.lane_data.split_at(self.way_length(work.depth));
        let flags = self.kernel.slide(work.lines, &work.alive, self.top.goal.moves - work.depth, spare, &mut boards);
        if let Some(lane) = (work.alive & flags.made_target).first_lane() {
            return Err(Exit::Found(self.moves_of(work, lane)));
        }

        // 2. Apply the cuts. Lines of different lengths, each reversed in place, are no mirror image,
        //    so a reversed slide always counts as a change.
        let made = [work.alive & flags.changed, work.alive];
        self.counter.add((made[0].count() + made[1].count()) as u64);
        let straight = |first| goes_straight(Plane::filled(first), flags.has_triple, flags.merges_again);
        let mut alive = [[made[0] & straight(true), made[1] & straight(false)], made];

        // 3. Apply the mass bound, and write the lane data.
        for (turn, account) in self.kernel.accounts().iter().enumerate() {
            for reverse in 0..2 {
                let (alive, lane_data, mut spare) = (&mut alive[turn][reverse], &mut lane_data[turn][reverse], spare);
                if threshold.is_some() {
                    *alive = *alive & !account.overdrawn[reverse];
                    // The threshold doubles, so the count halves.
                    spare = account.spares[reverse].get(1..).unwrap_or_default();
                }
                let bits = spare.iter().rposition(|&bit| !(bit & *alive).is_empty()).map_or(0, |top| top + 1);
                way.clone_into(lane_data);
                lane_data.extend([reverse == 1, turn == 1].map(Plane::filled));
                lane_data.extend(&spare[..bits]);
            }
        }
        let stage = self.stage(work.depth);
        stage.tried += work.alive.count();
        stage.passed += alive.as_flattened().iter().fold(Plane::NONE, |any, &alive| any | alive).count();

        // 4. Search on.
        for (reverse, boards) in boards.into_iter().enumerate() {
            let [(straight, straight_data), (alive, lane_data)] =
                [0, 1].map(|turn| (alive[turn][reverse], &lane_data[turn][reverse]));
            self.offer(Work { lines: &boards.lines(true), alive, lane_data, depth })?;
            self.offer_last(boards, straight, straight_data, depth)?;
        }
        self.stage(work.depth).lane_data = lane_data;
        Ok(())
    }

    /// The rank that the move from `depth` can strand, if there is such a move and such a tile.
    fn threshold(&self, depth: u32) -> Option<Rank> {
        let goal = self.top.goal;
        Some(goal.threshold(depth)).filter(|&rank| (self.layout.lowest..goal.target).contains(&rank))
    }

    fn way_length(&self, depth: u32) -> usize {
        ROOT_BITS + 1 + 2 * (depth - self.top.depth) as usize
    }

    /// The moves from the starting board to the board in `lane`, and its forward slide.
    fn moves_of(&self, work: Work<N>, lane: usize) -> Vec<Move> {
        let way = work.lane_data[..self.way_length(work.depth)].iter().map(|plane| plane.get(lane));
        let bits: Vec<_> = way.chain([false]).collect();
        let id = self.roots[bits[..ROOT_BITS].iter().rev().fold(0, |root, &bit| 2 * root + usize::from(bit))];
        let steps: Vec<_> = bits[ROOT_BITS..].chunks(2).map(|pair| Step { turn: pair[0], reverse: pair[1] }).collect();
        self.top.moves_to(id).into_iter().chain(self.top.board(id).1.frame.moves_for(&steps)).collect()
    }
}
