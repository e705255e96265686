//! A wide run of the beam, 512 boards at a time. Its width counts a board once for each axis that it is to slide along.
//!
//! A batch is slid twice: to score its children while it is still in the cache, and later to pool those that are chosen.
//! That costs less than storing them all.

use std::{
    cmp::Reverse,
    sync::{Mutex, MutexGuard, OnceLock, PoisonError},
};

use super::{Beam, Level, Recent, Run};
use crate::{
    kernel::{
        Rank, Step,
        batch::{Batch, LANES, Lanes, Mark, Plane, Pool},
    },
    search::{
        pruning::{AXES, BatchExpander, Children, Expander, Layout, Work},
        runtime::{Arena, Full, Halt, Lease, in_parallel},
    },
};

/// A search that ends at its memory limit must do so alike everywhere, since seeded boards depend on it.
const FIXED: Lanes = Lanes::SameOnEveryProcessor;
/// A board takes 160 ns in a narrow run. Here it takes 65 ns in two batches, and 25 ns in many on two threads.
const BOARDS_PER_COST: f64 = 4.0;
/// A thread takes so many batches at a time, and pools their children apart. So the result is the same on any number of threads.
const GROUP: usize = 8;
/// Memory is set aside for batches that hold this many boards on average, with the last of each group.
const PLANNED_FILL: usize = LANES * 3 / 4;
/// The least score to be kept is read off a sample that holds about this many of the kept boards.
const SAMPLE: usize = 1024;

struct Parent<'m, const N: usize> {
    pool: Pool<'m, N>,
    /// Of its children. The first two are as in [`Children`].
    alive: [[Plane; 2]; 2],
    made: u64,
    marks: Box<[[Mark; LANES]; 2]>,
    /// By `reverse`.
    chosen: [Plane; 2],
    /// Steps from the root that make the tile that is wanted.
    found: Option<Vec<Step>>,
}

/// The batches not in use.
struct Free<'m, const N: usize>(Mutex<Vec<Batch<'m, N>>>);

impl<'m, const N: usize> Free<'m, N> {
    fn take(&self) -> Result<Batch<'m, N>, Full> {
        lock(&self.0).pop().ok_or(Full)
    }

    fn give(&self, batches: impl IntoIterator<Item = Batch<'m, N>>) {
        lock(&self.0).extend(batches);
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// One thread's part in making a level.
struct Worker<'r, 'm, const N: usize> {
    free: &'r Free<'m, N>,
    expander: BatchExpander<N>,
    layout: Layout,
    /// Of the new level.
    depth: u32,
    aim: Rank,
    wanted: Rank,
    /// Kept for its memory.
    children: Children,
}

impl<'m, const N: usize> Worker<'_, 'm, N> {
    /// The chosen children of a group, in full batches.
    fn pool(&mut self, group: Vec<Parent<'m, N>>) -> Result<Vec<Parent<'m, N>>, Full> {
        let (mut boards, mut children) = ([self.free.take()?, self.free.take()?], Children::default());
        let (mut last, mut full) = (Pool::new(self.free.take()?), Vec::new());
        for Parent { pool, chosen, .. } in group {
            if !(chosen[0] | chosen[1]).is_empty() {
                pool.boards.prefetch();
                let (lines, depth) = (&pool.boards.lines(false), self.depth - 1);
                let work = Work { lines, alive: pool.alive, lane_data: &pool.lane_data, depth };
                self.expander.slide(work, self.aim, &mut boards, &mut children);
            }
            self.free.give([pool.boards]);
            for (turn, reverse) in [(0, 0), (1, 0), (0, 1), (1, 1)] {
                let (lines, lane_data) = (boards[reverse].lines(turn == 1), &children.lane_data[turn][reverse]);
                let mut alive = children.alive[turn][reverse] & chosen[reverse];
                while !alive.is_empty() {
                    alive = self.expander.kernel.compact(FIXED, &lines, &alive, lane_data, &mut last);
                    if !alive.is_empty() {
                        full.push(self.scored(std::mem::replace(&mut last, Pool::new(self.free.take()?)))?);
                    }
                }
            }
        }
        self.free.give(boards);
        if last.alive.is_empty() {
            self.free.give([last.boards]);
        } else {
            full.push(self.scored(last)?);
        }
        Ok(full)
    }

    fn scored(&mut self, pool: Pool<'m, N>) -> Result<Parent<'m, N>, Full> {
        let (mut boards, children) = ([self.free.take()?, self.free.take()?], &mut self.children);
        let (lines, mut marks) = (&pool.boards.lines(false), Box::new([[0; LANES]; 2]));
        let work = Work { lines, alive: pool.alive, lane_data: &pool.lane_data, depth: self.depth };
        self.expander.slide(work, self.wanted, &mut boards, children);
        self.expander.score(&boards, self.depth, self.aim, &mut marks);
        self.free.give(boards);
        let found = children.found.map(|lane| self.layout.way_of(work, lane).1);
        Ok(Parent { pool, alive: children.alive, made: children.made, marks, chosen: Default::default(), found })
    }
}

pub struct Batches<'a, 'm, const N: usize> {
    beam: &'a Beam<'a>,
    layout: Layout,
    width: usize,
    threads: usize,
    lease: Lease<'a>,
    free: Free<'m, N>,
    level: Vec<Parent<'m, N>>,
    recent: Recent,
}

impl<'a, 'm, const N: usize> Batches<'a, 'm, N> {
    /// Lends `work` a run, whose memory cannot outlive the call.
    pub fn lend(
        beam: &Beam,
        layout: Layout,
        width: usize,
        work: impl FnOnce(&mut dyn Run) -> Result<(), Halt>,
    ) -> Result<(), Halt> {
        let (in_level, mut lease) = (width / PLANNED_FILL + 2, beam.context.memory.lease(1.0));
        let threads = beam.context.threads(in_level / GROUP);
        // The first parents may have all the children that are chosen, so two whole levels may be there at once.
        let batches = 2 * in_level + 6 * threads;
        let planes = batches * Batch::<N>::planes(layout.side);
        lease.grow(Arena::bytes(planes) + 2 * in_level * (size_of::<Parent<N>>() + size_of::<[[Mark; LANES]; 2]>()))?;
        let recent = Recent::new(width, &mut lease)?;
        let run = |memory: &mut [Plane]| {
            let free = Free(Mutex::new(Batch::stack(memory, layout.side, batches)));
            work(&mut Batches::<N> { beam, layout, width, threads, lease, free, level: Vec::new(), recent })
        };
        Arena::lend(planes, run).ok_or(Full)?
    }

    fn worker(&self, depth: u32, wanted: Rank) -> Worker<'_, 'm, N> {
        let Self { beam: &Beam { aim, context, .. }, ref free, layout, .. } = *self;
        Worker {
            free,
            expander: BatchExpander::new(layout, context.level),
            layout,
            depth,
            aim,
            wanted,
            children: Children::default(),
        }
    }

    fn first_level(&self, wanted: Rank) -> Result<Parent<'m, N>, Full> {
        let Beam { ref start, root, goal, context, .. } = *self.beam;
        let (mut worker, mut boards) = (self.worker(0, wanted), self.free.take()?);
        let kernel = &worker.expander.kernel;
        let (mut expander, mut pool) = (Expander::new(start, goal, context.level), Pool::new(self.free.take()?));
        kernel.load(&[start.key()], goal.moves, &mut boards);
        for axis in AXES {
            let turn = root.frame.step_for(axis[0]).turn;
            let (alive, lane_data) =
                self.layout.aim_roots(&mut expander, [(start.key(), root)].into_iter(), axis, turn);
            kernel.compact(FIXED, &boards.lines(turn), &alive, &lane_data, &mut pool);
        }
        self.free.give([boards]);
        worker.scored(pool)
    }

    /// The chosen children of the level before.
    fn next_level(&self, parents: Vec<Parent<'m, N>>, depth: u32, wanted: Rank) -> Result<Vec<Parent<'m, N>>, Halt> {
        let (threads, halt) = (self.threads.min(parents.len() / GROUP), OnceLock::new());
        let (waiting, groups) = (Mutex::new(parents.into_iter()), Mutex::new(Vec::new()));
        let next_group = || {
            let mut waiting = lock(&waiting);
            (waiting.len() > 0 && halt.get().is_none()).then(|| (waiting.len(), waiting.by_ref().take(GROUP).collect()))
        };
        let take_all = || -> Result<(), Halt> {
            let mut worker = self.worker(depth, wanted);
            while let Some((left, group)) = next_group() {
                self.beam.context.check()?;
                let children = worker.pool(group)?;
                lock(&groups).push((Reverse(left), children));
            }
            Ok(())
        };
        in_parallel(threads, || drop(take_all().map_err(|halted| halt.set(halted))));
        let mut groups = std::mem::take(&mut *lock(&groups));
        groups.sort_by_key(|&(place, _)| place);
        halt.into_inner().map_or_else(|| Ok(groups.into_iter().flat_map(|(_, group)| group).collect()), Err)
    }

    /// Chooses the best children that were not met lately.
    fn choose(&mut self, parents: &mut [Parent<'m, N>], level: &mut Level) {
        let step = (self.width / SAMPLE) | 1;
        let mut sample = Vec::new();
        for at in (0..parents.len() * 2 * LANES).step_by(step) {
            let (parent, reverse, lane) = (&parents[at / LANES / 2], at / LANES % 2, at % LANES);
            let axes = parent.alive.iter().filter(|alive| alive[reverse].get(lane));
            sample.extend(axes.map(|_| parent.marks[reverse][lane]));
        }
        sample.sort_unstable_by_key(|&mark| Reverse(mark));
        let (mut kept, mut sampled, mut above) = (0, 0, Mark::MAX);
        let (mut met, mut best) = (Vec::new(), Mark::MIN);
        // Repeats leave room, which the next best fill.
        while kept < self.width / 8 * 7 && above > Mark::MIN {
            sampled += ((self.width - kept) / step).max(1);
            let least = sample.get(sampled).copied().unwrap_or(Mark::MIN);
            for Parent { alive: [straight, turned], marks, chosen, .. } in &mut *parents {
                for reverse in 0..2 {
                    let within = Plane::from_fn(|lane| (least..above).contains(&marks[reverse][lane]));
                    met.clear();
                    met.extend((within & (straight[reverse] | turned[reverse])).lanes().map(|lane| (lane, false)));
                    // With no branch in this loop, the table's cache misses overlap.
                    for (lane, is_new) in &mut met {
                        *is_new = self.recent.is_new(marks[reverse][*lane].cast_unsigned());
                    }
                    let mut fresh = Plane::NONE;
                    for &(lane, is_new) in &met {
                        fresh.set(lane, is_new);
                        best = best.max(if is_new { marks[reverse][lane] } else { Mark::MIN });
                    }
                    chosen[reverse] = chosen[reverse] | fresh;
                    kept += (fresh & straight[reverse]).count() + (fresh & turned[reverse]).count();
                }
                // The sample errs by a few in a hundred. Only far more would exhaust the memory.
                if kept >= self.width / 8 * 9 {
                    break;
                }
            }
            above = least;
        }
        level.best_score = (kept > 0).then_some((best >> 32) as i32);
        level.left_out = above > Mark::MIN || kept >= self.width;
    }
}

impl<const N: usize> Run for Batches<'_, '_, N> {
    fn advance(&mut self, depth: u32, wanted: Rank) -> Result<Level, Halt> {
        // Each move adds two planes to the lane data, of two levels.
        self.lease.grow(4 * (self.width / PLANNED_FILL + 2) * size_of::<Plane>())?;
        let before = std::mem::take(&mut self.level);
        let mut parents =
            if depth == 0 { vec![self.first_level(wanted)?] } else { self.next_level(before, depth, wanted)? };
        let made = parents.iter().map(|parent| parent.made).sum();
        self.beam.context.counter().add(made);
        let found = parents.iter().find_map(|it| Some(self.beam.root.frame.moves_for(it.found.as_ref()?).collect()));
        let mut level = Level { cost: made as f64 / BOARDS_PER_COST, found, ..Level::default() };
        self.choose(&mut parents, &mut level);
        self.level = parents;
        Ok(level)
    }
}
