//! One goal: breadth-first search, with guesses between its levels.

use super::{
    beam::Beam,
    tree::{AXES, Full, Goal, Tree},
};
use crate::{
    board::{Board, Move},
    kernel::Rank,
};

const ROOM: usize = 2 << 20;
/// The levels leave the rest to the beam.
const ROOM_FOR_LEVELS: usize = ROOM * 4 / 5;
/// No size is expected of a tree with more moves left.
const DEEPEST: u32 = 36;

pub struct Found {
    pub moves: Vec<Move>,
    /// No list is shorter, or as short and earlier in order.
    pub is_first: bool,
}

/// With an `aim`, a beam guesses up to that rank, and `None` means that no moves reach the goal.
/// Without one it is only an attempt, and gives `None` too once the tree looks large.
pub fn decide(board: &Board, goal: Goal, aim: Option<Rank>) -> Result<Option<Found>, Full> {
    let Some(spare) = goal.spare(board) else { return Ok(None) };
    let guessed = |moves| Ok(Some(Found { moves, is_first: false }));
    let mut beam = aim.map(|aim| Beam::new(board, goal, spare, aim));
    if let Some(moves) = beam.as_mut().and_then(|beam| beam.search(0.0, ROOM)) {
        return guessed(moves);
    }
    let mut tree = Tree::new(board, goal, spare, ROOM_FOR_LEVELS)?;
    loop {
        let (width, made) = (tree.frontier.len(), tree.made);
        for (parent, axis) in tree.frontier.clone().flat_map(|parent| AXES.map(|axis| (parent, axis))) {
            let grown = tree.grow(parent, axis);
            if tree.best.0 >= goal.target {
                return Ok(Some(Found { moves: tree.best.1, is_first: true }));
            }
            match (grown, &mut beam) {
                (Ok(()), _) => {}
                (Err(Full), Some(beam)) => return guessed(beam.search(f64::INFINITY, ROOM).ok_or(Full)?),
                (Err(Full), None) => return if goal.moves - tree.depth <= DEEPEST { Ok(None) } else { Err(Full) },
            }
        }
        tree.finish_level();
        let level = Level::new(&tree, width, made);
        if level.width == 0.0 || level.moves_left == 0 {
            return Ok(None);
        }
        if let Some(beam) = &mut beam {
            let allowance = level.guesses(tree.made as f64, beam.depth.saturating_sub(tree.depth));
            if let Some(moves) = beam.search(allowance, ROOM - tree.bill.bytes) {
                return guessed(moves);
            }
        } else if level.is_above_large_tree() {
            return Ok(None);
        }
    }
}

/// The last finished level. The figures below were the tuning of release 0.1.0, and now only fix the line.
struct Level {
    width: f64,
    moves_left: u32,
    growth: f64,
    /// How many times it made each of its boards.
    repetition: f64,
}

impl Level {
    fn new(tree: &Tree, width_before: usize, made_before: u64) -> Self {
        let (width, moves_left) = (tree.frontier.len() as f64, tree.goal.moves - tree.depth);
        let repetition = (tree.made - made_before) as f64 / width.max(1.0);
        Self { width, moves_left, growth: width / width_before as f64, repetition }
    }

    /// The boards in so many further levels, if the tree is wide and has few repeats.
    fn expected(&self, levels: u32) -> Option<f64> {
        let levels = levels.min(DEEPEST) as i32;
        let is_regular = self.width >= 48.0 && self.moves_left <= DEEPEST && self.repetition.powi(levels) <= 30.0;
        is_regular.then(|| self.width * (self.growth * self.repetition).powi(levels - 1))
    }

    fn guesses(&self, made: f64, levels: u32) -> f64 {
        let in_step = made * if self.growth > 2.0 && self.moves_left > DEEPEST { 16.0 } else { 0.25 };
        self.expected(levels).map_or(in_step, |boards| in_step.max(0.6 * boards.sqrt()).max(boards / 20_000.0))
    }

    fn is_above_large_tree(&self) -> bool {
        self.expected(self.moves_left.saturating_sub(3)).is_some_and(|boards| {
            let saved_by_a_level = boards * (1.0 - self.repetition.max(1.02).recip());
            boards >= 200.0 && saved_by_a_level <= self.width * self.growth * 30.0 * 6.0
        })
    }
}
