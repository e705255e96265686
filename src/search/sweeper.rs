//! One thread of a [`Sweep`].
//!
//! The unit of work is a batch of boards about to slide along one axis, both ways. Each result is
//! offered to the next depth twice, once for each axis, less the boards that the cuts of
//! [`expand`](super::expand) drop. A batch that is still dense goes on as it is. A sparse one is
//! poured into that depth's pool, which is searched when it is full.
//!
//! Most boards lie at the depth where the mass bound ends nearly every line. There a batch is first
//! only *sketched*, which is enough to apply the bound, and the few boards that pass slide in full.
//!
//! Each board carries *notes*, as binary numbers with the low bit first:
//!
//! ```text
//! root | reverse, turn | reverse, turn | … | spare
//! └──────────────── way ───────────────┘
//! ```
//!
//! `root` is the lane in which the board's ancestor began, and the pairs are the steps since.
//! `spare` is the spare mass after the coming move, in tiles of the threshold after that move.

use super::{
    expand::{AXES, Expander},
    sweep::Sweep,
    table::Id,
    team::{Exit, Team},
    watch::Meter,
};
use crate::kernel::{
    Rank, Step,
    batch::{Batch, BatchKernel, LANES, Lane, Lines, Outcome, Plane, Pool, SKETCH, Shelf},
    value_of,
};

/// A batch or a pool with this many live boards is searched as it is.
const DENSE: usize = LANES * 27 / 32;
/// Sketching pays where at most one board in this many passes.
const RARE: u64 = 2;
const ROOT_BITS: usize = LANES.ilog2() as usize;

/// The buffers of one depth.
pub struct Stage<'a, const N: usize> {
    arrivals: Pool<'a, N>,
    sieve: Sieve<'a, N>,
}

struct Sieve<'a, const N: usize> {
    /// Boards whose sketch passed the bound.
    promising: Pool<'a, N>,
    slid: Batch<'a, N>,
    tried: u64,
    passed: u64,
}

impl<'a, const N: usize> Stage<'a, N> {
    pub const PLANES: usize = 3 * N;

    pub fn new(shelf: &mut Shelf<'a>) -> Self {
        let [arrivals, promising] = [Pool::new(shelf.batch()), Pool::new(shelf.batch())];
        Self { arrivals, sieve: Sieve { promising, slid: shelf.batch(), tried: 0, passed: 0 } }
    }
}

/// Boards about to slide along their lines.
#[derive(Clone, Copy)]
struct Work<'a, const N: usize> {
    lines: &'a Lines<'a, N>,
    alive: Plane,
    notes: &'a [Plane],
    depth: u32,
}

pub struct Sweeper<'a, const N: usize> {
    sweep: &'a Sweep<'a>,
    team: &'a Team<'a>,
    kernel: BatchKernel<N>,
    sketch: Batch<'a, SKETCH>,
    meter: Meter<'a>,
    expander: Expander,
    /// For each lane of the first batch, its board of the frontier and whether it turns.
    roots: Vec<(Id, bool)>,
}

impl<'a, const N: usize> Sweeper<'a, N> {
    pub fn new(sweep: &'a Sweep, team: &'a Team, sketch: Batch<'a, SKETCH>) -> Self {
        let (goal, watch) = (sweep.levels.goal, sweep.watch);
        let (kernel, expander) = (BatchKernel::new(watch.level, goal.target), Expander::new(sweep.start, goal, watch));
        Self { sweep, team, kernel, sketch, meter: watch.meter(), expander, roots: Vec::new() }
    }

    /// Searches below these boards of the frontier, with a stage for each move left.
    pub fn search(&mut self, boards: &[Id], stages: &mut [Stage<N>]) -> Result<(), Exit> {
        self.load_roots(boards, &mut stages[0].arrivals);
        for (level, depth) in (0..stages.len()).zip(self.sweep.levels.tree.depth..) {
            let [stage, deeper @ ..] = &mut stages[level..] else { break };
            self.drain_arrivals(stage, depth, deeper)?;
            self.drain_promising(&mut stage.sieve, depth, deeper)?;
        }
        Ok(())
    }

    fn load_roots(&mut self, boards: &[Id], pool: &mut Pool<N>) {
        let tree = &self.sweep.levels.tree;
        let unit = value_of(self.sweep.levels.goal.threshold(tree.depth + 1).max(self.sweep.lowest));
        self.roots.clear();
        pool.notes.resize(ROOT_BITS, Plane::NONE);
        for &id in boards {
            let (key, node) = tree.board(id);
            self.expander.load(key);
            for axis in AXES {
                let Some(spare) = self.expander.aim(node, tree.depth, axis) else { continue };
                let lane = self.roots.len();
                self.roots.push((id, node.frame.step_for(axis[0]).turn));
                let notes = (spare / unit) << ROOT_BITS | lane as u64;
                let bits = (u64::BITS - notes.leading_zeros()) as usize;
                pool.notes.resize(pool.notes.len().max(bits), Plane::NONE);
                for (bit, plane) in pool.notes.iter_mut().enumerate() {
                    plane.set(lane, notes >> bit & 1 != 0);
                }
                pool.alive.set(lane, true);
            }
        }
        let lanes: Vec<_> = self.roots.iter().map(|&(id, turn)| Lane { key: tree.board(id).0, turn }).collect();
        self.kernel.load(&lanes, &mut pool.boards);
    }

    /// Searches the boards now if they are many, and otherwise pools them.
    fn offer(&mut self, work: Work<N>, stages: &mut [Stage<N>]) -> Result<(), Exit> {
        let [stage, deeper @ ..] = stages else { return Ok(()) };
        if work.alive.count() >= DENSE {
            return self.sift(work, &mut stage.sieve, deeper);
        }
        let mut left_over = work.alive;
        while !left_over.is_empty() {
            left_over = self.kernel.pour(work.lines, &left_over, work.notes, &mut stage.arrivals);
            if !left_over.is_empty() || stage.arrivals.alive.count() >= DENSE {
                self.drain_arrivals(stage, work.depth, deeper)?;
            }
        }
        Ok(())
    }

    fn drain_arrivals(&mut self, stage: &mut Stage<N>, depth: u32, deeper: &mut [Stage<N>]) -> Result<(), Exit> {
        let Pool { boards, alive, notes } = &stage.arrivals;
        if !alive.is_empty() {
            self.sift(Work { lines: &boards.lines(false), alive: *alive, notes, depth }, &mut stage.sieve, deeper)?;
        }
        stage.arrivals.clear();
        Ok(())
    }

    fn drain_promising(&mut self, sieve: &mut Sieve<N>, depth: u32, deeper: &mut [Stage<N>]) -> Result<(), Exit> {
        let Pool { boards, alive, notes } = &sieve.promising;
        if !alive.is_empty() {
            self.expand(Work { lines: &boards.lines(false), alive: *alive, notes, depth }, &mut sieve.slid, deeper)?;
        }
        sieve.promising.clear();
        Ok(())
    }

    /// Expands the boards, after a sketch if few at this depth have had a child that passed the bound.
    fn sift(&mut self, work: Work<N>, sieve: &mut Sieve<N>, deeper: &mut [Stage<N>]) -> Result<(), Exit> {
        self.team.check()?;
        self.meter.tick()?;
        let threshold = self.threshold(work.depth + 1).filter(|_| sieve.passed * RARE < sieve.tried);
        sieve.tried += work.alive.count() as u64;
        let Some(threshold) = threshold else {
            sieve.passed += self.expand(work, &mut sieve.slid, deeper)?.count() as u64;
            return Ok(());
        };
        let mut left_over = self.try_sketches(work, threshold)?;
        sieve.passed += left_over.count() as u64;
        while !left_over.is_empty() {
            left_over = self.kernel.pour(work.lines, &left_over, work.notes, &mut sieve.promising);
            if !left_over.is_empty() || sieve.promising.alive.count() >= DENSE {
                self.drain_promising(sieve, work.depth, deeper)?;
            }
        }
        Ok(())
    }

    /// The boards with a child that passes the bound: the steps 1 to 3 of [`Self::expand`].
    fn try_sketches(&mut self, work: Work<N>, threshold: Rank) -> Result<Plane, Exit> {
        let mut passed = Plane::NONE;
        let mut made = [Plane::NONE; 2];
        for (reverse, made) in [false, true].into_iter().zip(&mut made) {
            let outcome = self.kernel.sketch(work.lines, &work.alive, reverse, threshold, &mut self.sketch);
            *made = self.changed(work, &outcome, reverse)?;
            for turn in [false, true] {
                let next = continuing(*made, &outcome, reverse, turn) & !passed;
                if !next.is_empty() {
                    let mut spare = work.notes[self.way_length(work.depth)..].to_vec();
                    passed = passed | (next & !self.kernel.charge_marked(&self.sketch.lines(turn), &mut spare));
                }
            }
        }
        // The children of the others are counted when they are made in full.
        self.meter.count(made.iter().map(|&made| (made & !passed).count() as u64).sum());
        Ok(passed)
    }

    /// Slides the boards both ways into `slid`, and searches on. Returns those with a child that went on.
    fn expand(&mut self, work: Work<N>, slid: &mut Batch<N>, deeper: &mut [Stage<N>]) -> Result<Plane, Exit> {
        let (way, spare) = work.notes.split_at(self.way_length(work.depth));
        let depth = work.depth + 1;
        let mut passed = Plane::NONE;
        for reverse in [false, true] {
            // 1. Slide, and drop the boards that did not change.
            let outcome = self.kernel.slide(work.lines, &work.alive, reverse, slid);
            let made = self.changed(work, &outcome, reverse)?;
            self.meter.count(made.count() as u64);
            for turn in [false, true] {
                // 2. Of two siblings with the same lines, only the first continues straight.
                let mut alive = continuing(made, &outcome, reverse, turn);
                if alive.is_empty() || deeper.is_empty() {
                    continue;
                }
                // 3. The mass bound.
                let lines = slid.lines(turn);
                let mut notes = [way, &[Plane::filled(reverse), Plane::filled(turn)], spare].concat();
                if let Some(threshold) = self.threshold(depth) {
                    let low_bit = way.len() + 2;
                    alive = alive & !self.kernel.charge_stranded(&lines, threshold, &mut notes[low_bit..]);
                    // The threshold doubles, so the count halves.
                    notes.drain(low_bit..notes.len().min(low_bit + 1));
                }
                // 4. Going straight without a merge gives the board itself or its sibling.
                if !turn && !reverse && !alive.is_empty() {
                    alive = alive & (outcome.lopsided | self.kernel.can_merge(&lines));
                }
                passed = passed | alive;
                self.offer(Work { lines: &lines, alive, notes: &notes, depth }, deeper)?;
            }
        }
        Ok(passed)
    }

    /// The rank that the move from `depth` can strand, if there is such a move and such a tile.
    fn threshold(&self, depth: u32) -> Option<Rank> {
        let goal = self.sweep.levels.goal;
        Some(goal.threshold(depth)).filter(|&rank| (self.sweep.lowest..goal.target).contains(&rank))
    }

    fn way_length(&self, depth: u32) -> usize {
        ROOT_BITS + 2 * (depth - self.sweep.levels.tree.depth) as usize
    }

    /// The boards that a slide changed. Ends the search if one has made the target.
    fn changed(&self, work: Work<N>, outcome: &Outcome, reverse: bool) -> Result<Plane, Exit> {
        let Some(lane) = (work.alive & outcome.made_target).first_lane() else {
            return Ok(work.alive & outcome.changed);
        };
        let (root, steps) = work.notes[..self.way_length(work.depth)].split_at(ROOT_BITS);
        let (id, turn) = self.roots[root.iter().rev().fold(0, |root, plane| 2 * root + usize::from(plane.get(lane)))];
        let bits: Vec<_> =
            [turn].into_iter().chain(steps.iter().map(|plane| plane.get(lane))).chain([reverse]).collect();
        let steps: Vec<_> = bits.chunks(2).map(|pair| Step { turn: pair[0], reverse: pair[1] }).collect();
        let tree = &self.sweep.levels.tree;
        Err(Exit::Found(tree.moves_to(id).into_iter().chain(tree.board(id).1.frame.moves_for(&steps)).collect()))
    }
}

fn continuing(made: Plane, outcome: &Outcome, reverse: bool, turn: bool) -> Plane {
    if reverse && !turn { made & outcome.lopsided } else { made }
}
