//! A guess: level by level, keeping only the boards that have merged the most. It proves nothing.

use std::cmp::Reverse;

use super::{
    Stop,
    bound::Goal,
    expand::{AXES, Node},
    table::Id,
    tree::{Best, Halt, Tree},
    watch::Watch,
};
use crate::kernel::{Packed, Rank};

const FIRST_WIDTH: usize = 4;
const WIDENING: usize = 4;
/// Moves that merge nothing can go round a very long cycle, so a run gives up after this many
/// levels without gain, plus one for each board of its width.
const PATIENCE: usize = 16;

/// Runs of a beam that widens from each to the next.
pub struct Beam<'a> {
    start: &'a Packed,
    root: Node,
    goal: Goal,
    /// A run goes on past the goal, up to this rank.
    enough: Rank,
    watch: &'a Watch<'a>,
    /// The width of the next run, or `None` if a wider one would see nothing more.
    width: Option<usize>,
    made: u64,
    /// How many moves the longest-lived line has survived the bound.
    pub depth: u32,
    pub best: Best,
}

/// One axis of one board. Its two moves make the same tiles, so they share a score.
struct Candidate {
    score: u64,
    parent: Id,
    axis: u8,
}

impl<'a> Beam<'a> {
    pub fn new(start: &'a Packed, root: Node, goal: Goal, enough: Rank, watch: &'a Watch) -> Self {
        Self { start, root, goal, enough, watch, width: Some(FIRST_WIDTH), made: 0, depth: 0, best: Best::default() }
    }

    /// Runs while the boards made stay within about `allowance`, and at least once in all.
    /// Returns whether the goal is reached.
    pub fn spend(&mut self, allowance: f64) -> Result<bool, Stop> {
        while let Some(width) = self.width
            && (self.made * WIDENING as u64) as f64 <= allowance
            && self.best.rank < self.goal.target
        {
            let Ok(mut tree) = Tree::new(self.start, self.root, self.goal, 1.0, self.watch) else { break };
            let ended = self.run(&mut tree, width);
            self.made += tree.made.max(1);
            self.depth = self.depth.max(tree.depth);
            if tree.best.rank > self.best.rank {
                self.best = std::mem::take(&mut tree.best);
            }
            match ended {
                Ok(cut_short) => self.width = cut_short.then_some(width * WIDENING),
                // Memory may come free, so the same width can be tried again.
                Err(Halt::Full) => break,
                Err(Halt::Stopped(stop)) => return Err(stop),
            }
        }
        Ok(self.best.rank >= self.goal.target)
    }

    /// Returns whether any board was left out.
    fn run(&self, tree: &mut Tree, width: usize) -> Result<bool, Halt> {
        let mut lease = self.watch.memory.lease(1.0);
        lease.grow(width * (AXES.len() * size_of::<Candidate>() + size_of::<u64>()))?;
        // A board's score is the sum of the live tiles made on the way to it.
        let mut scores = vec![0u64];
        let mut candidates = Vec::new();
        let (mut top_score, mut idle_levels, mut cut_short) = (0, 0, false);
        while tree.depth < self.goal.moves && tree.best.rank < self.enough {
            for (parent, score) in tree.frontier.clone().zip(scores.drain(..)) {
                let node = tree.load(parent);
                for (axis, moves) in (0..).zip(AXES) {
                    if tree.expander.aim(node, tree.depth, moves).is_some() {
                        candidates.push(Candidate { score: score + tree.expander.gain(tree.depth), parent, axis });
                    }
                }
                if parent % 4096 == 4095 {
                    self.watch.check()?;
                }
            }
            candidates.sort_unstable_by_key(|candidate| (Reverse(candidate.score), candidate.parent, candidate.axis));
            for Candidate { score, parent, axis } in candidates.drain(..) {
                if scores.len() >= width {
                    cut_short = true;
                    break;
                }
                tree.load(parent);
                tree.grow(parent, AXES[usize::from(axis)])?;
                scores.resize(tree.next_level_size(), score);
            }
            let Some(&score) = scores.first() else { break };
            idle_levels = if score > top_score { 0 } else { idle_levels + 1 };
            if idle_levels > PATIENCE + width {
                return Ok(true);
            }
            top_score = top_score.max(score);
            tree.finish_level();
        }
        Ok(cut_short)
    }
}
