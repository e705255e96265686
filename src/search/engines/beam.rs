//! A guess: level by level, keeping only the boards with the best scores. It proves nothing.
//!
//! Four times the width finds lists about one move shorter. A run's result is the same on any number of threads.

use std::{
    cmp::Reverse,
    sync::{Mutex, PoisonError},
    time::Duration,
};

use super::keys::{Keys, Place};
use crate::{
    board::Move,
    kernel::{Packed, Rank},
    search::{
        pruning::{AXES, Expander, Goal, Node},
        runtime::{Context, Counter, Full, Halt, Lease, in_parallel},
        solution::Stop,
    },
};

const FIRST_WIDTH: usize = 4;
const WIDENING: usize = 4;
/// Choosing among the children of a wider level would hold up a request to stop.
const WIDEST: usize = 1 << 19;
/// Moves that merge nothing can go round a very long cycle, so a run ends after this many levels
/// without a better score.
const PATIENCE: u32 = 48;
/// A thread is started for each so many boards of a level: about a third of a millisecond of work.
const WIDTH_PER_THREAD: usize = 256;
/// For each board of its width, a run remembers this many recent ones.
const REMEMBERED: usize = 16;
/// In a level of many boards, the children of so many show which scores are too low to be worth storing.
const SAMPLE: usize = 256;
const LEAST_SAMPLED: usize = 16 * SAMPLE;
/// That estimate errs, so this many times the boards needed are stored.
const SURPLUS: f64 = 1.15;
/// A run's time grows a little faster than its width, so it plans with this share of the time left.
const USABLE_TIME: f64 = 0.8;

/// Hears of moves that make a tile of this rank, larger than any before in the same run.
pub type OnTile<'a> = &'a mut dyn FnMut(Rank, &[Move]) -> Result<(), Stop>;

/// Runs of a beam that widens from each to the next.
pub struct Beam<'a> {
    start: Packed,
    root: Node,
    goal: Goal,
    /// A run goes on past the goal, up to this rank.
    aim: Rank,
    context: &'a Context<'a>,
    /// The width of the next run, or `None` if a wider one would see nothing more.
    width: Option<usize>,
    /// The last run found no memory.
    pub is_blocked: bool,
    made: u64,
    /// The width of the last run and its time, if that may steer the search.
    last: Option<(usize, Duration)>,
}

impl<'a> Beam<'a> {
    pub fn new(start: Packed, root: Node, goal: Goal, aim: Rank, context: &'a Context) -> Self {
        Self { start, root, goal, aim, context, width: Some(FIRST_WIDTH), is_blocked: false, made: 0, last: None }
    }

    pub fn can_widen(&self) -> bool {
        self.width.is_some() && !self.is_blocked
    }

    /// Runs while the boards made stay within about `allowance`, and at least once in all.
    /// Returns moves that reach the goal, if it finds any.
    pub fn search(&mut self, allowance: f64, on_tile: OnTile) -> Result<Option<Vec<Move>>, Stop> {
        while let Some(width) = self.width
            && !self.is_blocked
            && (self.made * WIDENING as u64) as f64 <= allowance
        {
            let (width, time_left) = (self.in_time(width), self.context.time_left());
            let mut run = Run::new(self, width);
            let ended = run.finish(on_tile);
            let (made, found, left_out) = (run.made, run.found.take(), run.left_out);
            drop(run);
            self.made += made.max(1);
            self.last = time_left.zip(self.context.time_left()).map(|(before, after)| (width, before - after));
            match ended {
                Ok(()) => self.width = (left_out && width < WIDEST).then(|| WIDEST.min(width * WIDENING)),
                Err(Halt::Full) => self.is_blocked = true,
                Err(Halt::Stopped(stop)) => return Err(stop),
            }
            if found.is_some() {
                return Ok(found);
            }
        }
        Ok(None)
    }

    /// A run that is stopped has found nothing. So if no wider run could follow this one, it takes what time is left.
    /// With the sampling, that saves 0.4 moves on dense boards in 3 s.
    fn in_time(&self, width: usize) -> usize {
        let Some(((last, took), left)) = self.last.zip(self.context.time_left()) else { return width };
        let fitting = (last as f64 * USABLE_TIME * left.div_duration_f64(took)) as usize;
        if last >= LEAST_SAMPLED && fitting < 3 * width { fitting.clamp(last / 2, WIDEST) } else { width }
    }
}

/// How a board came from the level before.
#[derive(Clone, Copy)]
struct Link {
    parent: u32,
    direction: Move,
}

struct Candidate {
    node: Node,
    link: Link,
    score: i32,
    hash: u64,
    place: Place,
}

/// The boards that one thread has made for a level.
#[derive(Default)]
struct Candidates {
    boards: Vec<Candidate>,
    keys: Keys,
}

/// A board that was kept: its thread, and its place among that thread's candidates.
type Kept = (u32, u32);

struct Run<'a> {
    beam: &'a Beam<'a>,
    width: usize,
    workers: Vec<Worker<'a>>,
    level: Vec<Candidates>,
    kept: Vec<Kept>,
    /// For each level, the links of its kept boards.
    history: Vec<Vec<Link>>,
    /// Hashes of recent boards. A collision only loses a guess.
    recent: Vec<u32>,
    /// The share of the last level that was not met lately.
    fresh_share: f64,
    lease: Lease<'a>,
    made: u64,
    left_out: bool,
    found: Option<Vec<Move>>,
}

impl<'a> Run<'a> {
    fn new(beam: &'a Beam<'a>, width: usize) -> Self {
        let threads = beam.context.threads(width / WIDTH_PER_THREAD);
        Self {
            beam,
            width,
            workers: (0..threads).map(|_| Worker::new(beam)).collect(),
            level: (0..threads).map(|_| Candidates::default()).collect(),
            kept: vec![(0, 0)],
            history: Vec::new(),
            recent: Vec::new(),
            fresh_share: 1.0,
            lease: beam.context.memory.lease(1.0),
            made: 0,
            left_out: false,
            found: None,
        }
    }

    fn finish(&mut self, on_tile: OnTile) -> Result<(), Halt> {
        let Beam { goal, aim, .. } = *self.beam;
        let place = self.level[0].keys.push(self.beam.start.key(), &mut self.lease)?;
        let unused = Link { parent: 0, direction: Move::Left };
        self.level[0].boards.push(Candidate { node: self.beam.root, link: unused, score: 0, hash: 0, place });
        // Choosing holds two lists of up to four children for each board.
        self.lease.grow(self.width * (8 * size_of::<(i32, Kept)>() + size_of::<Kept>()))?;
        let remembered = REMEMBERED << self.width.ilog2();
        self.lease.reserve(&mut self.recent, remembered)?;
        self.recent.resize(remembered, 0);
        let mut largest = self.beam.start.cells().iter().copied().max().unwrap_or(0);
        let (mut best_score, mut best_at) = (i32::MIN, 0);
        for depth in 0..goal.moves {
            self.expand(depth)?;
            let first_largest = self.workers.iter().rev().filter_map(|worker| worker.largest).max_by_key(|made| made.0);
            if let Some((rank, link)) = first_largest.filter(|&(rank, _)| rank > largest) {
                largest = rank;
                let moves = self.moves_to(link);
                on_tile(rank, &moves)?;
                self.found = (rank >= goal.target).then_some(moves);
            }
            let Some(score) = self.choose()?.filter(|_| largest < aim) else { break };
            if score > best_score {
                (best_score, best_at) = (score, depth);
            } else if depth - best_at > PATIENCE {
                self.left_out = true;
                break;
            }
        }
        Ok(())
    }

    /// About the least score of a child that will be kept.
    ///
    /// Storing no others makes a wide run up to a third faster, in half the memory.
    fn least_score(&mut self, depth: u32) -> Result<i32, Halt> {
        if self.kept.len() < LEAST_SAMPLED {
            return Ok(i32::MIN);
        }
        let (step, worker) = (self.kept.len() / SAMPLE, &mut self.workers[0]);
        worker.expand((0..).zip(&self.kept).step_by(step), &self.level, depth, self.beam.aim, i32::MIN)?;
        let needed = (self.width as f64 * SURPLUS / self.fresh_share) as usize / step;
        let mut scores: Vec<_> = worker.children.boards.iter().map(|board| Reverse(board.score)).collect();
        if needed >= scores.len() {
            return Ok(i32::MIN);
        }
        self.left_out = true;
        Ok(scores.select_nth_unstable(needed).1.0)
    }

    /// Replaces the level by the children of its kept boards.
    fn expand(&mut self, depth: u32) -> Result<(), Halt> {
        let least_score = self.least_score(depth)?;
        let threads = self.workers.len();
        let share = self.kept.len().div_ceil(threads);
        let (tasks, halt) = (Mutex::new(self.workers.iter_mut().enumerate()), std::sync::OnceLock::new());
        let next_task = || tasks.lock().unwrap_or_else(PoisonError::into_inner).next();
        in_parallel(threads.min(self.kept.len() / WIDTH_PER_THREAD), || {
            while let Some((index, worker)) = next_task() {
                let parents = (0..).zip(&self.kept).skip(index * share).take(share);
                if let Err(halted) = worker.expand(parents, &self.level, depth, self.beam.aim, least_score) {
                    let _ = halt.set(halted);
                }
            }
        });
        for (worker, level) in self.workers.iter_mut().zip(&mut self.level) {
            std::mem::swap(&mut worker.children, level);
            self.made += worker.made;
        }
        halt.into_inner().map_or(Ok(()), Err)
    }

    /// Keeps the best boards of the level that were not met lately. Returns the best score, if any is left.
    fn choose(&mut self) -> Result<Option<i32>, Full> {
        let stored = self.level.iter().map(|part| part.boards.len()).sum();
        let mut fresh: Vec<(i32, Kept)> = Vec::with_capacity(stored);
        for (thread, candidates) in (0..).zip(&self.level) {
            for (index, board) in (0..).zip(&candidates.boards) {
                let (slot, check) = (board.hash as usize & (self.recent.len() - 1), (board.hash >> 32) as u32);
                if std::mem::replace(&mut self.recent[slot], check) != check {
                    fresh.push((board.score, (thread, index)));
                }
            }
        }
        self.fresh_share = fresh.len() as f64 / stored as f64;
        if fresh.len() > self.width {
            // Filtering, rather than sorting, leaves the boards in the order of their memory.
            let last = *fresh.clone().select_nth_unstable(fresh.len() - self.width).1;
            fresh.retain(|&board| board >= last);
            self.left_out = true;
        }
        self.kept = fresh.iter().map(|&(_, kept)| kept).collect();
        self.lease.grow(size_of::<Vec<Link>>() + self.kept.len() * size_of::<Link>())?;
        let link = |&(thread, index): &Kept| self.level[thread as usize].boards[index as usize].link;
        self.history.push(self.kept.iter().map(link).collect());
        Ok(fresh.iter().map(|&(score, _)| score).max())
    }

    fn moves_to(&self, mut link: Link) -> Vec<Move> {
        let mut moves = vec![link.direction];
        for links in self.history.iter().rev() {
            link = links[link.parent as usize];
            moves.push(link.direction);
        }
        moves.reverse();
        moves
    }
}

struct Worker<'a> {
    expander: Expander,
    counter: Counter<'a>,
    lease: Lease<'a>,
    children: Candidates,
    /// With those that were not stored.
    made: u64,
    /// The largest tile that a move to those children made, with the first such move.
    largest: Option<(Rank, Link)>,
}

impl<'a> Worker<'a> {
    fn new(&Beam { ref start, goal, context, .. }: &Beam<'a>) -> Self {
        let (expander, lease) = (Expander::new(start, goal, context.level), context.memory.lease(1.0));
        Self { expander, counter: context.counter(), lease, children: Candidates::default(), made: 0, largest: None }
    }

    fn expand<'k>(
        &mut self,
        parents: impl Iterator<Item = (u32, &'k Kept)>,
        level: &[Candidates],
        depth: u32,
        aim: Rank,
        least_score: i32,
    ) -> Result<(), Halt> {
        let Candidates { boards, keys } = &mut self.children;
        boards.clear();
        keys.clear();
        (self.made, self.largest) = (0, None);
        for (parent, &(thread, index)) in parents {
            let part = &level[thread as usize];
            let Candidate { node, place, .. } = part.boards[index as usize];
            self.expander.load(part.keys.get(place));
            for axis in AXES {
                let Some(spare) = self.expander.aim(node, depth, axis) else { continue };
                for direction in axis {
                    let Some(child) = self.expander.slide(node, spare, direction) else { continue };
                    self.counter.add(1);
                    self.made += 1;
                    let link = Link { parent, direction };
                    if self.largest.is_none_or(|(rank, _)| child.largest_made > rank) {
                        self.largest = Some((child.largest_made, link));
                    }
                    let (score, key) = (self.expander.score_child(aim), self.expander.child.key());
                    if score < least_score {
                        continue;
                    }
                    self.lease.reserve(boards, 1)?;
                    let place = keys.push(key, &mut self.lease)?;
                    let hash = rapidhash::v3::rapidhash_v3(key);
                    boards.push(Candidate { node: child.node, link, score, hash, place });
                }
            }
            self.counter.poll()?;
        }
        Ok(())
    }
}
