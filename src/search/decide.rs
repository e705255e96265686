//! Answers one yes-or-no question with the searches that suit it.
//!
//! Only the time taken depends on the choices and estimates here, never an answer.

use super::{
    Stop, Strategy,
    beam::Beam,
    bound::Goal,
    breadth::Levels,
    expand::Node,
    sweep::{DEEPEST, Sweep},
    tree::{Best, Halt},
    walk::walk,
    watch::Watch,
};
use crate::{
    board::{Board, Move},
    kernel::{Packed, Rank, value_of},
};

/// A sweep makes about this many boards in the time that a search with a table makes one.
const SWEEP_SPEED: f64 = 30.0;
/// A narrower frontier takes too long to fill a batch.
const SWEEP_WIDTH: usize = 48;
/// For fewer boards, a sweep would spend more time on its memory than on them.
const SMALLEST_SWEEP: f64 = 200.0;
/// A level before a sweep runs on one thread, so it must save this many times its cost.
const LEVEL_MARGIN: f64 = 6.0;
/// The first levels repeat less than the later ones, which do at least this much.
const LEAST_REPETITION: f64 = 1.02;
const WIDEST_FRONTIER: usize = 200_000;
/// The size of a search with a table cannot be foreseen, so the beam before it gets a fixed number of boards.
const GUESS_BEFORE_WALK: f64 = 400_000.0;
/// A thread is started for each so many boards expected: about half a millisecond of sweep.
const BOARDS_PER_THREAD: f64 = 25_000.0;
/// The depth-first strategy splits a tree into subtrees at this depth, if it is deep enough to share.
const SPLIT_DEPTH: u32 = 5;

#[derive(Clone, Copy)]
pub struct Question<'a> {
    pub board: &'a Board,
    pub goal: Goal,
    pub strategy: Strategy,
    /// Guess first, and go on past the goal up to this rank. `None` leaves out the beam.
    pub guess_up_to: Option<Rank>,
    /// Give up rather than begin a depth-first search expected to make more boards than this.
    pub most_boards: f64,
}

pub enum Answer {
    /// `first` says that no list is shorter, or as short and earlier in order.
    Yes {
        moves: Vec<Move>,
        first: bool,
    },
    No,
    GaveUp,
}

/// Also raises `best` to the largest tile that the beam made, even if the search is stopped.
pub fn decide(question: Question, best: &mut Best, watch: &Watch) -> Result<Answer, Stop> {
    let Question { board, goal, guess_up_to, .. } = question;
    let Some(spare) = goal.spare(board) else { return Ok(Answer::No) };
    watch.note(|progress| (progress.target, progress.depth, progress.fraction) = (value_of(goal.target), 0, None));
    let (start, root) = (Packed::new(board), Node::root(spare));
    let beam = guess_up_to.map(|enough| Beam::new(&start, root, goal, enough, watch));
    let mut inquiry = Inquiry { question, start: &start, beam, watch };
    let answer = inquiry.run(root);
    if let Some(beam) = inquiry.beam.filter(|beam| beam.best.rank > best.rank) {
        *best = beam.best;
    }
    answer
}

/// How many boards the beam may make before an exact search of so many. Wider beams find ever less.
fn guess_share(expected: f64) -> f64 {
    (0.6 * expected.sqrt()).max(expected / 20_000.0)
}

struct Inquiry<'a> {
    question: Question<'a>,
    start: &'a Packed,
    beam: Option<Beam<'a>>,
    watch: &'a Watch<'a>,
}

impl Inquiry<'_> {
    fn run(&mut self, root: Node) -> Result<Answer, Stop> {
        let Question { goal, strategy, .. } = self.question;
        // The first guess comes before any limit, so that even a search stopped at once has a result.
        if let Some(answer) = self.guess(0.0)? {
            return Ok(answer);
        }
        self.watch.check()?;
        let mut levels = Levels::new(self.start, root, goal, self.watch).map_err(|_| Stop::Memory)?;
        while !self.is_time_for_depth(&levels) {
            match levels.advance() {
                Ok(Some(moves)) => return Ok(Answer::Yes { moves, first: true }),
                Ok(None) if levels.is_exhausted() => return Ok(Answer::No),
                Ok(None) => self.watch.note(|progress| progress.depth = levels.tree.depth),
                Err(Halt::Stopped(stop)) => return Err(stop),
                Err(Halt::Full) if strategy != Strategy::BreadthFirst && levels.moves_left() <= DEEPEST => break,
                Err(Halt::Full) => {
                    drop(levels);
                    return self.guess(f64::INFINITY)?.ok_or(Stop::Memory);
                }
            }
            if let Some(answer) = self.guess(self.allowance(&levels))? {
                return Ok(answer);
            }
        }
        self.go_deep(&levels)
    }

    fn guess(&mut self, allowance: f64) -> Result<Option<Answer>, Stop> {
        let Some(beam) = &mut self.beam else { return Ok(None) };
        Ok(beam.spend(allowance)?.then(|| Answer::Yes { moves: beam.best.moves.clone(), first: false }))
    }

    /// How many boards the beam may make while the levels grow.
    fn allowance(&self, levels: &Levels) -> f64 {
        // Levels that double far from the limit will not be exhausted: only a guess can succeed.
        let is_hopeless = levels.growth > 2.0 && levels.moves_left() > DEEPEST;
        let in_step = levels.tree.made as f64 * if is_hopeless { 16.0 } else { 0.25 };
        if self.suits_sweep(levels) { in_step.max(guess_share(self.expected_boards(levels))) } else { in_step }
    }

    /// How many more levels the tree is expected to grow before the bound ends it.
    fn levels_below(&self, levels: &Levels) -> u32 {
        let levels = match &self.beam {
            Some(beam) => beam.depth.saturating_sub(levels.tree.depth),
            None => levels.moves_left().saturating_sub(3),
        };
        levels.min(DEEPEST)
    }

    fn expected_boards(&self, levels: &Levels) -> f64 {
        levels.width() as f64 * (levels.growth * levels.repetition).powi(self.levels_below(levels) as i32 - 1)
    }

    /// A sweep has no table, so the repeats of each level multiply.
    fn suits_sweep(&self, levels: &Levels) -> bool {
        levels.width() >= SWEEP_WIDTH
            && levels.moves_left() <= DEEPEST
            && levels.repetition.powi(self.levels_below(levels) as i32) <= SWEEP_SPEED
    }

    fn is_time_for_depth(&self, levels: &Levels) -> bool {
        match self.question.strategy {
            Strategy::BreadthFirst => false,
            Strategy::DepthFirst => self.question.goal.moves <= SPLIT_DEPTH + 1 || levels.tree.depth == SPLIT_DEPTH,
            Strategy::Auto => {
                self.suits_sweep(levels)
                    && self.expected_boards(levels) >= SMALLEST_SWEEP
                    && !self.is_another_level_worthwhile(levels)
            }
        }
    }

    fn is_another_level_worthwhile(&self, levels: &Levels) -> bool {
        let saved = self.expected_boards(levels) * (1.0 - levels.repetition.max(LEAST_REPETITION).recip());
        let cost = levels.width() as f64 * levels.growth * SWEEP_SPEED;
        saved > cost * LEVEL_MARGIN && levels.width() < WIDEST_FRONTIER
    }

    fn go_deep(&mut self, levels: &Levels) -> Result<Answer, Stop> {
        let expected = self.expected_boards(levels);
        let sweeps = self.suits_sweep(levels) || self.question.strategy == Strategy::Auto;
        let allowance = guess_share(expected);
        if let Some(answer) = self.guess(if sweeps { allowance } else { allowance.min(GUESS_BEFORE_WALK) })? {
            return Ok(answer);
        }
        if expected > self.question.most_boards {
            return Ok(Answer::GaveUp);
        }
        let threads = |speed: f64| match (expected * SWEEP_SPEED / speed / BOARDS_PER_THREAD) as usize {
            ..=1 => 1,
            useful => useful.min(levels.width()).min(self.watch.threads()),
        };
        let found = match sweeps.then(|| Sweep::new(self.start, levels, threads(SWEEP_SPEED), self.watch)).flatten() {
            Some(sweep) => sweep.run(expected)?,
            None => walk(self.start, levels, threads(1.0), self.watch)?,
        };
        Ok(found.map_or(Answer::No, |moves| Answer::Yes { moves, first: false }))
    }
}
