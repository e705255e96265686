//! The guess: level by level, keeping only the boards that have merged the most.

use std::cmp::Reverse;

use super::tree::{AXES, Full, Goal, Tree};
use crate::{
    board::{Board, Move},
    kernel::Rank,
};

const FIRST_WIDTH: usize = 4;
const WIDENING: usize = 4;
/// A run ends after this many levels without gain, and one more for each board of its width.
const PATIENCE: usize = 16;
const BYTES_PER_WIDTH: usize = 40;

pub struct Beam<'a> {
    board: &'a Board,
    goal: Goal,
    spare: u64,
    /// A run goes on past the goal, up to this rank.
    aim: Rank,
    /// The width of the next run, or `None` if a wider one would see nothing more.
    width: Option<usize>,
    made: u64,
    /// How many moves the longest-lived line has survived.
    pub depth: u32,
}

impl<'a> Beam<'a> {
    pub fn new(board: &'a Board, goal: Goal, spare: u64, aim: Rank) -> Self {
        Self { board, goal, spare, aim, width: Some(FIRST_WIDTH), made: 0, depth: 0 }
    }

    /// Runs while the boards made stay within about `allowance`, and the bytes within `room`.
    pub fn search(&mut self, allowance: f64, room: usize) -> Option<Vec<Move>> {
        while let Some(width) = self.width.filter(|_| (self.made * WIDENING as u64) as f64 <= allowance) {
            let room = room.saturating_sub(width * BYTES_PER_WIDTH);
            let Ok(mut tree) = Tree::new(self.board, self.goal, self.spare, room) else {
                self.made += 1;
                break;
            };
            let ended = run(&mut tree, width, self.aim);
            (self.made, self.depth) = (self.made + tree.made.max(1), self.depth.max(tree.depth));
            if tree.best.0 >= self.goal.target {
                return Some(tree.best.1);
            }
            self.width = ended.ok()?.then_some(width * WIDENING);
        }
        None
    }
}

/// Returns whether any board was left out.
fn run(tree: &mut Tree, width: usize, aim: Rank) -> Result<bool, Full> {
    let (mut scores, mut top_score, mut idle_levels, mut left_out) = (vec![0], 0, 0, false);
    while tree.depth < tree.goal.moves && tree.best.0 < aim {
        let mut candidates = Vec::new();
        for (parent, score) in tree.frontier.clone().zip(scores.drain(..)) {
            candidates.extend(AXES.map(|axis| Some((Reverse(score + tree.gain(parent, axis)?), parent, axis))));
        }
        candidates.sort_unstable();
        for (Reverse(score), parent, axis) in candidates.into_iter().flatten() {
            if scores.len() >= width {
                left_out = true;
                break;
            }
            tree.grow(parent, axis)?;
            scores.resize(tree.next_level().len(), score);
        }
        let Some(&score) = scores.first() else { break };
        idle_levels = if score > top_score { 0 } else { idle_levels + 1 };
        if idle_levels > PATIENCE + width {
            return Ok(true);
        }
        top_score = top_score.max(score);
        tree.finish_level();
    }
    Ok(left_out)
}
