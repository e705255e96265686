//! The children of one board that pass the bound and the cuts.

use fearless_simd::Level;

use super::{bound::Goal, cuts::goes_straight};
use crate::{
    board::Move,
    kernel::{Frame, Kernel, Packed, Rank, Survey},
};

/// The two moves of each axis, in the order in which a search must take them.
pub const AXES: [[Move; 2]; 2] = [[Move::Left, Move::Right], [Move::Up, Move::Down]];

/// What a search knows about a board besides its cells.
#[derive(Clone, Copy, Debug)]
pub struct Node {
    spare: u64,
    pub frame: Frame,
    /// These two describe the move that made the board, for [`goes_straight`].
    first: bool,
    has_triple: bool,
}

impl Node {
    /// No move made the starting board, so none of its moves is cut as a repeat.
    pub fn root(spare: u64) -> Self {
        Self { spare, frame: Frame::default(), first: true, has_triple: true }
    }
}

/// A move's result. Its cells are in [`Expander::child`].
pub struct Child {
    pub node: Node,
    /// The largest tile that the move made, or 0.
    pub largest_made: Rank,
}

/// Makes children in three steps: [`load`](Self::load) a board, [`aim`](Self::aim) along an axis,
/// and [`slide`](Self::slide) each way.
pub struct Expander {
    goal: Goal,
    kernel: Kernel,
    parent: Packed,
    turned: Packed,
    pub child: Packed,
}

impl Expander {
    pub fn new(start: &Packed, goal: Goal, level: Level) -> Self {
        Self { goal, kernel: Kernel::new(level), parent: start.clone(), turned: start.clone(), child: start.clone() }
    }

    pub fn load(&mut self, key: &[u8]) {
        self.parent.load(key);
    }

    /// Loads the last child.
    pub fn descend(&mut self) {
        std::mem::swap(&mut self.parent, &mut self.child);
    }

    /// Returns the spare mass after a move along `axis`, or `None` if neither move is needed.
    pub fn aim(&mut self, node: Node, depth: u32, axis: [Move; 2]) -> Option<u64> {
        let turn = node.frame.step_for(axis[0]).turn;
        let is_needed = |merges| turn || goes_straight(node.first, node.has_triple, merges);
        if !is_needed(true) {
            return None;
        }
        if turn {
            self.kernel.transpose(&self.parent, &mut self.turned);
        }
        let threshold = self.goal.threshold(depth);
        if threshold == 0 && is_needed(false) {
            return Some(node.spare);
        }
        let Survey { merges, stranded } = self.kernel.survey(if turn { &self.turned } else { &self.parent }, threshold);
        self.goal.spare_after(depth, node.spare, stranded).filter(|_| is_needed(merges))
    }

    /// Makes a move of an axis that was aimed along, unless it changes nothing.
    pub fn slide(&mut self, node: Node, spare: u64, direction: Move) -> Option<Child> {
        let step = node.frame.step_for(direction);
        let slid =
            self.kernel.slide(if step.turn { &self.turned } else { &self.parent }, step.reverse, &mut self.child);
        let (frame, first) = (node.frame.after(direction), !direction.is_towards_end());
        let node = Node { spare, frame, first, has_triple: slid.has_triple };
        slid.changed.then_some(Child { node, largest_made: slid.largest_made })
    }

    /// How promising the last child looks for making a tile of rank `target`.
    pub fn score_child(&mut self, target: Rank) -> i32 {
        self.kernel.score(&mut self.child, target)
    }
}
