//! Breadth-first search with a set of visited boards.
//!
//! Boards and moves are taken in order, so the first list found is the first of the shortest.

use std::cmp::Reverse;

use super::{
    bound::Goal,
    expand::{AXES, Node},
    memory::Full,
    table::Id,
    tree::{Halt, Tree},
    watch::Watch,
};
use crate::{
    board::Move,
    kernel::{Packed, value_of},
};

/// Leaves room for the beam, and for the depth-first search that takes over from a full table.
const MEMORY_SHARE: f64 = 0.8;

pub struct Levels<'a> {
    pub tree: Tree<'a>,
    pub goal: Goal,
    /// The size of the last level over that of the one before.
    pub growth: f64,
    /// How many times the last level made each of its new boards, on average.
    pub repetition: f64,
}

impl<'a> Levels<'a> {
    pub fn new(start: &Packed, root: Node, goal: Goal, watch: &'a Watch) -> Result<Self, Full> {
        Ok(Self { tree: Tree::new(start, root, goal, MEMORY_SHARE, watch)?, goal, growth: 1.0, repetition: 1.0 })
    }

    pub fn moves_left(&self) -> u32 {
        self.goal.moves - self.tree.depth
    }

    pub fn width(&self) -> usize {
        self.tree.frontier.len()
    }

    /// The frontier, the boards that have merged the most first: the goal is likeliest below them.
    pub fn best_first(&self) -> Vec<Id> {
        let mut boards: Vec<_> = self.tree.frontier.clone().collect();
        boards.sort_by_cached_key(|&id| {
            let (_, _, cells) = Packed::split_key(self.tree.board(id).0);
            Reverse(cells.iter().map(|&rank| u64::from(rank) * value_of(rank)).sum::<u64>())
        });
        boards
    }

    /// Whether every board that could lead to the goal has been seen.
    pub fn is_exhausted(&self) -> bool {
        self.width() == 0 || self.moves_left() == 0
    }

    /// Makes the next level, or finds moves that reach the goal. A halt leaves the frontier as it was.
    pub fn advance(&mut self) -> Result<Option<Vec<Move>>, Halt> {
        let (width, made) = (self.width(), self.tree.made);
        for parent in self.tree.frontier.clone() {
            self.tree.load(parent);
            for axis in AXES {
                let grown = self.tree.grow(parent, axis);
                if self.tree.best.rank >= self.goal.target {
                    return Ok(Some(self.tree.best.moves.clone()));
                }
                grown?;
            }
        }
        self.tree.finish_level();
        self.growth = self.width() as f64 / width as f64;
        self.repetition = (self.tree.made - made) as f64 / self.width().max(1) as f64;
        Ok(None)
    }
}
