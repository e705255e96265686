//! The children of one board that a search needs.
//!
//! Besides the mass bound, three cuts apply. Each drops a move only when its result, or the mirror
//! image of it, is also made by a list that is shorter, or as long and searched earlier. So every
//! board is still reached in its fewest moves.
//!
//! 1. A move that changes nothing, or only mirrors the board.
//! 2. Unless three equal tiles met, the two moves of an axis leave the same tiles in the same
//!    order in each line, at opposite walls. A further move along that axis then has the same result
//!    from both, so only the first of the two [continues straight](Straight::Never).
//! 3. If that further move merges nothing, it gives the board itself or its sibling.

use super::{bound::Goal, watch::Watch};
use crate::{
    board::Move,
    kernel::{Frame, Kernel, Packed, Slid, Survey},
};

/// When a board needs moves along the axis of the move that made it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Straight {
    Never,
    IfMerging,
    Always,
}

/// What a search knows about a board besides its cells.
#[derive(Clone, Copy, Debug)]
pub struct Node {
    pub spare: u64,
    pub frame: Frame,
    pub straight: Straight,
}

impl Node {
    pub fn root(spare: u64) -> Self {
        Self { spare, frame: Frame::default(), straight: Straight::Always }
    }
}

/// The two moves of an axis.
pub const AXES: [[Move; 2]; 2] = [[Move::Left, Move::Right], [Move::Up, Move::Down]];

/// A move's result. Its cells are in [`Expander::child`].
pub struct Child {
    pub node: Node,
    pub slid: Slid,
}

/// Makes children in three steps: [`load`](Self::load) a board, [`aim`](Self::aim) along an axis,
/// and [`slide`](Self::slide) each way.
pub struct Expander {
    goal: Goal,
    kernel: Kernel,
    parent: Packed,
    turned: Packed,
    turn: bool,
    pub child: Packed,
}

impl Expander {
    pub fn new(start: &Packed, goal: Goal, watch: &Watch) -> Self {
        let [parent, turned, child] = [start.clone(), start.clone(), start.clone()];
        Self { goal, kernel: Kernel::new(watch.level), parent, turned, turn: false, child }
    }

    pub fn load(&mut self, key: &[u8]) {
        self.parent.load(key);
    }

    /// The loaded board, with the axis last aimed along as its columns.
    pub fn aimed(&self) -> &Packed {
        if self.turn { &self.turned } else { &self.parent }
    }

    /// Returns the spare mass after a move along `axis`, or `None` if neither move is needed.
    pub fn aim(&mut self, node: Node, depth: u32, axis: [Move; 2]) -> Option<u64> {
        self.turn = node.frame.step_for(axis[0]).turn;
        let rule = if self.turn { Straight::Always } else { node.straight };
        if rule == Straight::Never {
            return None;
        }
        if self.turn {
            self.kernel.transpose(&self.parent, &mut self.turned);
        }
        let threshold = self.goal.threshold(depth);
        if threshold == 0 && rule == Straight::Always {
            return Some(node.spare);
        }
        let Survey { merges, stranded } = self.kernel.survey(self.aimed(), threshold);
        if rule == Straight::IfMerging && !merges {
            return None;
        }
        self.goal.spare_after(depth, node.spare, stranded)
    }

    /// The sum of the live tiles that a move along the aimed axis makes.
    pub fn gain(&self, depth: u32) -> u64 {
        self.kernel.gain(self.aimed(), self.goal.threshold(depth))
    }

    /// Makes a move of the aimed axis. The search must take the two in the order of [`AXES`].
    pub fn slide(&mut self, node: Node, spare: u64, direction: Move) -> Option<Child> {
        let from = if self.turn { &self.turned } else { &self.parent };
        let slid = self.kernel.slide(from, node.frame.step_for(direction).reverse, &mut self.child);
        let straight = match (slid.lopsided, direction.is_towards_end()) {
            (true, _) => Straight::Always,
            (false, false) => Straight::IfMerging,
            (false, true) => Straight::Never,
        };
        slid.changed.then(|| Child { node: Node { spare, frame: node.frame.after(direction), straight }, slid })
    }
}
