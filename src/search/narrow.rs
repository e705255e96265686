//! Narrows the answer, and then the list of moves, by yes-or-no questions.

use super::{
    Solution, Stop, Strategy,
    bound::{Goal, UNLIMITED, highest_rank, largest_rank},
    decide::{Answer, Question, decide},
    tree::Best,
    watch::Watch,
};
use crate::{
    board::{Board, Move},
    kernel::{Rank, value_of},
};

/// About a minute of search, and a second of it.
const LONG_SEARCH: f64 = 1e10;
const BOARDS_PER_SECOND: f64 = 1e8;
/// A list this far above the fewest moves possible is halved, rather than shortened by one.
const FAR_FROM_SHORTEST: u32 = 64;

/// What is known so far. It is true at every moment, so a stop loses nothing.
pub struct Knowledge<'a> {
    board: &'a Board,
    watch: &'a Watch<'a>,
    limit: u32,
    best: Best,
    upper: Rank,
    /// No shorter list makes the best tile.
    is_shortest: bool,
    /// Nor does one as short and earlier in order.
    is_first: bool,
}

impl<'a> Knowledge<'a> {
    pub fn new(board: &'a Board, watch: &'a Watch) -> Self {
        let limit = watch.options.move_limit.unwrap_or(UNLIMITED);
        let best = Best { rank: largest_rank(board), moves: Vec::new() };
        Self { board, watch, limit, best, upper: highest_rank(board, limit), is_shortest: true, is_first: true }
    }

    pub fn into_solution(self, stopped: Option<Stop>) -> Solution {
        Solution {
            max_tile: value_of(self.best.rank),
            upper_bound: value_of(self.upper),
            shortest: self.is_shortest || self.best.moves.len() as u32 == self.fewest_possible(),
            moves: self.best.moves,
            positions: self.watch.positions(),
            stopped,
        }
    }

    /// Proves the largest tile.
    pub fn maximise(&mut self) -> Result<(), Stop> {
        let options = self.watch.options;
        let in_time = options.time_limit.map_or(f64::INFINITY, |limit| limit.as_secs_f64() * BOARDS_PER_SECOND);
        let long_search = LONG_SEARCH.min(options.position_limit.map_or(in_time, |limit| limit as f64));
        // Ruling out the next tile rules out all above it, so that is the cheapest proof.
        while self.best.rank < self.upper {
            let target = self.best.rank + 1;
            if !self.settle(target, self.upper, if target < self.upper { long_search } else { f64::INFINITY })? {
                break;
            }
        }
        // If that proof may not finish, the higher tiles go first: each narrows the interval for less.
        while self.best.rank < self.upper {
            self.settle(self.upper, self.upper, f64::INFINITY)?;
        }
        Ok(())
    }

    /// Finds a shortest list for a tile of at least `target`, or rules that tile out.
    pub fn reach(&mut self, target: Rank) -> Result<(), Stop> {
        if self.best.rank < target && target <= self.upper {
            self.settle(target, target, f64::INFINITY)?;
        }
        if self.best.rank < target { Ok(()) } else { self.shorten() }
    }

    /// Makes the list the first of the shortest for the best tile.
    pub fn shorten(&mut self) -> Result<(), Stop> {
        let target = self.best.rank;
        let mut fewest = self.fewest_possible();
        while !self.is_shortest && fewest < self.best.moves.len() as u32 {
            let length = self.best.moves.len() as u32;
            let moves = if length - fewest > FAR_FROM_SHORTEST { fewest.midpoint(length) } else { length - 1 };
            match self.ask(self.question(Goal { target, moves }))? {
                Answer::Yes { moves, first } => self.adopt(moves, first),
                Answer::No | Answer::GaveUp => fewest = moves + 1,
            }
        }
        self.is_shortest = true;
        if self.is_first { Ok(()) } else { self.put_first() }
    }

    /// Fixes the moves of a shortest list one by one, each to the first that can still reach the tile.
    fn put_first(&mut self) -> Result<(), Stop> {
        let target = self.best.rank;
        let length = self.best.moves.len();
        let mut board = self.board.clone();
        for fixed in 0..length {
            let goal = Goal { target, moves: (length - fixed) as u32 };
            // Breadth-first search finds the whole rest at once, if the levels stay narrow.
            let rest = Question { board: &board, goal, strategy: Strategy::Auto, guess_up_to: None, most_boards: -1.0 };
            if let Answer::Yes { moves, first: true } = self.ask(rest)? {
                self.best.moves.splice(fixed.., moves);
                break;
            }
            let known = self.best.moves[fixed];
            for direction in Move::ALL.into_iter().take_while(|&direction| direction < known) {
                let child = board.slide(direction);
                let goal = Goal { target, moves: goal.moves - 1 };
                let answer = if largest_rank(&child) >= target {
                    Answer::Yes { moves: Vec::new(), first: true }
                } else {
                    self.ask(Question { board: &child, ..self.question(goal) })?
                };
                if let Answer::Yes { moves, .. } = answer {
                    self.best.moves.splice(fixed.., [direction].into_iter().chain(moves));
                    break;
                }
            }
            board = board.slide(self.best.moves[fixed]);
        }
        self.is_first = true;
        Ok(())
    }

    /// Makes a tile of at least `target` or rules it out. Returns `false` if that looks too costly.
    fn settle(&mut self, target: Rank, enough: Rank, most_boards: f64) -> Result<bool, Stop> {
        self.report();
        let goal = Goal { target, moves: self.limit };
        let question = Question { guess_up_to: Some(enough), most_boards, ..self.question(goal) };
        let mut guessed = Best::default();
        let answer = decide(question, &mut guessed, self.watch);
        if guessed.rank > self.best.rank && !matches!(answer, Ok(Answer::Yes { .. })) {
            self.adopt(guessed.moves, false);
        }
        match answer? {
            Answer::Yes { moves, first } => self.adopt(moves, first),
            Answer::No => self.upper = target - 1,
            Answer::GaveUp => return Ok(false),
        }
        self.report();
        Ok(true)
    }

    fn question(&self, goal: Goal) -> Question<'a> {
        let strategy = self.watch.options.strategy;
        Question { board: self.board, goal, strategy, guess_up_to: Some(goal.target), most_boards: f64::INFINITY }
    }

    fn ask(&self, question: Question) -> Result<Answer, Stop> {
        self.watch.check()?;
        decide(question, &mut Best::default(), self.watch)
    }

    /// The tile claimed is always the one that the plain rules give for the moves.
    fn adopt(&mut self, moves: Vec<Move>, first: bool) {
        self.best = Best { rank: largest_rank(&self.board.play(&moves)), moves };
        (self.is_shortest, self.is_first) = (first, first);
    }

    /// The fewest moves in which the mass bound allows the best tile.
    fn fewest_possible(&self) -> u32 {
        let target = self.best.rank;
        (0..target.into()).find(|&moves| Goal { target, moves }.spare(self.board).is_some()).unwrap_or(target.into())
    }

    fn report(&self) {
        let (max_tile, upper_bound) = (value_of(self.best.rank), value_of(self.upper));
        self.watch.note(|progress| (progress.max_tile, progress.upper_bound) = (max_tile, upper_bound));
    }
}
