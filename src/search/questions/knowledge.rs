//! What is known about a board so far. It is true at every moment, so a stop loses nothing.

use std::ops::RangeInclusive;

use crate::{
    board::{Board, Move},
    kernel::{Rank, value_of},
    search::{
        choice::{Answer, Decision},
        pruning::{Goal, Mass, UNLIMITED, largest_rank},
        runtime::Context,
        solution::{Solution, Stop},
    },
};

/// A replay looks at the limits after so many moves.
const CHECK_EVERY: usize = 512;

/// The fewest moves that make one tile, from below and from above.
pub struct Bounds {
    pub at_least: u32,
    /// The shortest list known, and of those the first in order.
    pub moves: Option<Vec<Move>>,
    /// No list is shorter, or as short and earlier in order.
    pub is_first: bool,
}

pub struct Knowledge<'a> {
    pub board: &'a Board,
    pub context: &'a Context<'a>,
    pub limit: u32,
    /// The rank of the largest tile on the board.
    start: Rank,
    /// For that rank, and each higher one that the tile sum allows.
    tiles: Vec<Bounds>,
}

impl<'a> Knowledge<'a> {
    pub fn new(board: &'a Board, context: &'a Context) -> Self {
        let (start, mass) = (largest_rank(board), Mass::of(board));
        let held = Bounds { at_least: 0, moves: Some(Vec::new()), is_first: true };
        let higher = (start + 1..).map_while(|rank| mass.fewest_moves(rank));
        let tiles = [held].into_iter().chain(higher.map(|at_least| Bounds { at_least, moves: None, is_first: false }));
        let limit = context.options.move_limit.map_or(UNLIMITED, |limit| limit.min(UNLIMITED));
        let knowledge = Self { board, context, limit, start, tiles: tiles.collect() };
        knowledge.report();
        knowledge
    }

    /// The ranks that are not on the board, and that the tile sum allows.
    pub fn higher_ranks(&self) -> RangeInclusive<Rank> {
        self.start + 1..=self.start + (self.tiles.len() - 1) as Rank
    }

    pub fn bounds(&self, rank: Rank) -> &Bounds {
        &self.tiles[usize::from(rank - self.start)]
    }

    /// The largest tile made.
    pub fn best(&self) -> Rank {
        self.highest(|bounds| bounds.moves.is_some())
    }

    /// The largest tile not ruled out.
    pub fn upper(&self) -> Rank {
        self.highest(|bounds| bounds.at_least <= self.limit)
    }

    fn highest(&self, holds: impl Fn(&Bounds) -> bool) -> Rank {
        self.start + self.tiles.iter().rposition(holds).unwrap_or(0) as Rank
    }

    /// The numbers of moves within the limit for which it is open whether they make this tile.
    pub fn open_lengths(&self, rank: Rank) -> RangeInclusive<u32> {
        match self.bounds(rank) {
            Bounds { at_least, moves: None, .. } => *at_least..=self.limit,
            Bounds { at_least, moves: Some(moves), .. } => (*at_least).max(1)..=moves.len().saturating_sub(1) as u32,
        }
    }

    pub fn decision(&self, goal: Goal, aim: Option<Rank>) -> Decision<'a> {
        Decision::new(self.board, goal, aim, self.context.options.strategy, self.context)
    }

    /// Decides a goal, at any cost.
    pub fn settle(&mut self, goal: Goal) -> Result<(), Stop> {
        let answer = self.decision(goal, Some(goal.target)).finish(&mut |rank, moves| self.record(rank, moves))?;
        self.learn(goal, answer)
    }

    /// Works on a decision within an effort. Returns whether it was answered.
    pub fn attempt(&mut self, decision: &mut Decision, effort: f64) -> Result<bool, Stop> {
        let answer = decision.attempt(effort, &mut |rank, moves| self.record(rank, moves))?;
        answer.map_or(Ok(false), |answer| self.learn(decision.goal, answer).map(|()| true))
    }

    fn learn(&mut self, goal: Goal, answer: Answer) -> Result<(), Stop> {
        match answer {
            Answer::Yes { moves, first } => {
                self.record(goal.target, &moves)?;
                if first {
                    self.rule_out(Goal { moves: moves.len() as u32 - 1, ..goal });
                    self.tiles[usize::from(goal.target - self.start)].is_first = true;
                }
            }
            Answer::No => self.rule_out(goal),
        }
        Ok(())
    }

    /// A move at most doubles the largest tile, so each higher one takes a move more.
    fn rule_out(&mut self, goal: Goal) {
        for (bounds, more) in self.tiles[usize::from(goal.target - self.start)..].iter_mut().zip(1..) {
            bounds.at_least = bounds.at_least.max(goal.moves.saturating_add(more));
        }
        self.report();
    }

    /// Takes in moves that are said to make a tile of `rank`. What counts is what the plain rules give.
    pub fn record(&mut self, rank: Rank, moves: &[Move]) -> Result<(), Stop> {
        let improves = |bounds: &Bounds, moves: &[Move]| {
            bounds.moves.as_deref().is_none_or(|known| (moves.len(), moves) < (known.len(), known))
        };
        if !improves(self.bounds(rank), moves) {
            return Ok(());
        }
        let mut board = self.board.clone();
        for (length, &direction) in (1..).zip(moves) {
            board = board.slide(direction);
            let bounds = &mut self.tiles[usize::from(largest_rank(&board) - self.start)];
            if improves(bounds, &moves[..length]) {
                bounds.moves = Some(moves[..length].to_vec());
            }
            if length % CHECK_EVERY == 0 {
                self.context.check()?;
            }
        }
        assert!(largest_rank(&board) >= rank, "the moves that a search found do not make its tile");
        self.report();
        Ok(())
    }

    fn report(&self) {
        let (max_tile, upper_bound) = (value_of(self.best()), value_of(self.upper()));
        self.context.update_progress(|progress| (progress.max_tile, progress.upper_bound) = (max_tile, upper_bound));
    }

    pub fn into_solution(self, stopped: Option<Stop>) -> Solution {
        let best = self.best();
        Solution {
            max_tile: value_of(best),
            moves: self.bounds(best).moves.clone().unwrap_or_default(),
            upper_bound: value_of(self.upper()),
            shortest: self.open_lengths(best).is_empty(),
            positions: self.context.positions(),
            stopped,
        }
    }
}
