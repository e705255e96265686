//! A guess: level by level, keeping only the boards with the best scores. It proves nothing.
//!
//! Four times the width finds lists about one move shorter. A run's result is the same on any processor and any number of
//! threads.

mod batches;
mod single;

use std::time::Duration;

use self::{batches::Batches, single::Single};
use crate::{
    board::Move,
    kernel::{Packed, Rank},
    search::{
        pruning::{Goal, Layout, NARROW, Node, WIDE},
        runtime::{Context, Full, Halt, Lease},
        solution::Stop,
    },
};

const FIRST_WIDTH: usize = 4;
const WIDENING: usize = 4;
/// Below this width, a batch would be mostly empty.
const LEAST_BATCHED: usize = 256;
/// Choosing among the children of a wider level would hold up a request to stop.
const WIDEST: usize = 1 << 20;
/// Moves that merge nothing can go round a very long cycle, so a run ends after this many levels
/// without a better score.
const PATIENCE: u32 = 48;
/// For each board of its width, a run remembers this many recent ones. 4 and 16 find lists as short.
const REMEMBERED: usize = 8;
/// The time of a narrower run says little of the next one's.
const LEAST_TIMED: usize = 4096;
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
    pub width: Option<usize>,
    /// The last run found no memory.
    pub is_blocked: bool,
    /// Of all runs, in boards made one at a time.
    cost: f64,
    /// The width of the last whole run, and its time if that may steer the search.
    last: (usize, Option<Duration>),
}

trait Run {
    /// Replaces the level at `depth` by the best of its children, and looks out for a tile of rank `wanted`.
    fn advance(&mut self, depth: u32, wanted: Rank) -> Result<Level, Halt>;
}

/// What came of a level, or of all in a run.
#[derive(Default)]
struct Level {
    cost: f64,
    found: Option<Vec<Move>>,
    /// `None` if no board is left.
    best_score: Option<i32>,
    left_out: bool,
}

impl<'a> Beam<'a> {
    pub fn new(start: Packed, root: Node, goal: Goal, aim: Rank, context: &'a Context) -> Self {
        Self {
            start,
            root,
            goal,
            aim,
            context,
            width: Some(FIRST_WIDTH),
            is_blocked: false,
            cost: 0.0,
            last: (0, None),
        }
    }

    pub fn can_widen(&self) -> bool {
        self.width.is_some() && !self.is_blocked
    }

    /// Runs while the cost stays within about `allowance`, and at least once in all.
    /// Returns moves that reach the goal, if it finds any.
    pub fn search(&mut self, allowance: f64, on_tile: OnTile) -> Result<Option<Vec<Move>>, Stop> {
        while let Some(width) = self.width
            && !self.is_blocked
            && self.cost * WIDENING as f64 <= allowance
        {
            let (width, time_left, mut run) = (self.in_time(width), self.context.time_left(), Level::default());
            let ended = self.run(width, &mut run, on_tile);
            self.cost += run.cost.max(1.0);
            match ended {
                Ok(()) => {
                    self.last = (width, time_left.zip(self.context.time_left()).map(|(before, after)| before - after));
                    self.width = (run.left_out && width < WIDEST).then(|| WIDEST.min(width * WIDENING));
                }
                // Batches are refused their memory before any work, so a smaller step is cheap to try.
                Err(Halt::Full) if self.can_narrow(width) => self.width = Some(width / 4 * 3),
                Err(Halt::Full) => self.is_blocked = true,
                Err(Halt::Stopped(stop)) => return Err(stop),
            }
            if run.found.is_some() {
                return Ok(run.found);
            }
        }
        Ok(None)
    }

    /// A run that is stopped has found nothing. So if no wider run could follow this one, it takes what time is left.
    fn in_time(&self, width: usize) -> usize {
        let ((last, Some(took)), Some(left)) = (self.last, self.context.time_left()) else { return width };
        let fitting = (last as f64 * USABLE_TIME * left.div_duration_f64(took)) as usize;
        let most = if width == last * WIDENING { WIDEST } else { width };
        if last >= LEAST_TIMED && fitting < 3 * width { fitting.clamp(last / 2, most) } else { width }
    }

    fn can_narrow(&self, width: usize) -> bool {
        width > LEAST_BATCHED.max(2 * self.last.0)
    }

    fn run(&self, width: usize, whole: &mut Level, on_tile: OnTile) -> Result<(), Halt> {
        if width >= LEAST_BATCHED {
            let finish = |run: &mut dyn Run| self.finish(run, whole, on_tile);
            let layout = Layout::new(&self.start, self.goal, 0, self.start.height().max(self.start.width()));
            // There a board counts once for each axis.
            let ended = if layout.is_narrow(self.aim) {
                Batches::<NARROW>::lend(self, layout, 2 * width, finish)
            } else {
                Batches::<WIDE>::lend(self, layout, 2 * width, finish)
            };
            // A batch has room for a square, so long thin boards may fit one at a time where batches do not.
            if !matches!(ended, Err(Halt::Full)) || whole.cost > 0.0 || self.can_narrow(width) {
                return ended;
            }
        }
        self.finish(&mut Single::new(self, width)?, whole, on_tile)
    }

    fn finish(&self, run: &mut dyn Run, whole: &mut Level, on_tile: OnTile) -> Result<(), Halt> {
        let (mut largest, mut best_at) = (self.start.cells().iter().copied().max().unwrap_or(0), 0);
        for depth in 0..self.goal.moves {
            let level = run.advance(depth, largest + 1)?;
            whole.cost += level.cost;
            whole.left_out |= level.left_out;
            if let Some(moves) = level.found {
                largest += 1;
                on_tile(largest, &moves)?;
                whole.found = (largest >= self.goal.target).then_some(moves);
            }
            if level.best_score.is_none() || largest >= self.aim {
                break;
            } else if level.best_score > whole.best_score {
                (whole.best_score, best_at) = (level.best_score, depth);
            } else if depth - best_at > PATIENCE {
                whole.left_out = true;
                break;
            }
        }
        Ok(())
    }
}

/// Hashes of recent boards. A collision only loses a guess.
struct Recent(Vec<u32>);

impl Recent {
    fn new(width: usize, lease: &mut Lease) -> Result<Self, Full> {
        let (mut hashes, count) = (Vec::new(), REMEMBERED << width.ilog2());
        lease.reserve(&mut hashes, count)?;
        hashes.resize(count, 0);
        Ok(Self(hashes))
    }

    /// It is remembered from now on.
    fn is_new(&mut self, hash: u64) -> bool {
        let (slot, check) = (hash as usize & (self.0.len() - 1), (hash ^ hash >> 32) as u32);
        std::mem::replace(&mut self.0[slot], check) != check
    }
}
