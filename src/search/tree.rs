//! The boards that a level-by-level search has met, each with the way to it.

use std::ops::Range;

use super::{
    Stop,
    bound::Goal,
    expand::{Expander, Node},
    memory::Full,
    table::{Id, Lookup, Table},
    watch::{Meter, Watch},
};
use crate::{
    board::Move,
    kernel::{Packed, Rank},
};

/// Why a level was not finished.
pub enum Halt {
    Full,
    Stopped(Stop),
}

impl From<Full> for Halt {
    fn from(_: Full) -> Self {
        Self::Full
    }
}

impl From<Stop> for Halt {
    fn from(stop: Stop) -> Self {
        Self::Stopped(stop)
    }
}

#[derive(Clone, Copy)]
struct Link {
    node: Node,
    parent: Id,
    arrived_by: Option<Move>,
}

/// The largest tile that a move has made.
#[derive(Clone, Default)]
pub struct Best {
    pub rank: Rank,
    pub moves: Vec<Move>,
}

pub struct Tree<'a> {
    table: Table<'a, Link>,
    meter: Meter<'a>,
    pub expander: Expander,
    /// The boards of the last finished level.
    pub frontier: Range<Id>,
    pub depth: u32,
    /// The boards made so far, those met before included.
    pub made: u64,
    pub best: Best,
}

impl<'a> Tree<'a> {
    /// A tree of the starting board that takes at most `share` of the memory.
    pub fn new(start: &Packed, root: Node, goal: Goal, share: f64, watch: &'a Watch) -> Result<Self, Full> {
        let mut table = Table::new(watch.memory.lease(share));
        table.insert(start.key(), Link { node: root, parent: 0, arrived_by: None })?;
        let expander = Expander::new(start, goal, watch);
        Ok(Self { table, meter: watch.meter(), expander, frontier: 0..1, depth: 0, made: 0, best: Best::default() })
    }

    pub fn board(&self, id: Id) -> (&[u8], Node) {
        (self.table.key(id), self.table.value(id).node)
    }

    pub fn moves_to(&self, id: Id) -> Vec<Move> {
        let links = std::iter::successors(Some(self.table.value(id)), |link| Some(self.table.value(link.parent)));
        let mut moves: Vec<_> = links.map_while(|link| link.arrived_by).collect();
        moves.reverse();
        moves
    }

    /// Loads a board of the frontier into the expander.
    pub fn load(&mut self, id: Id) -> Node {
        self.expander.load(self.table.key(id));
        self.table.value(id).node
    }

    /// Adds the children of the loaded board `parent` along `axis` to the next level.
    pub fn grow(&mut self, parent: Id, axis: [Move; 2]) -> Result<(), Halt> {
        let node = self.table.value(parent).node;
        let Some(spare) = self.expander.aim(node, self.depth, axis) else { return Ok(()) };
        for direction in axis {
            let Some(child) = self.expander.slide(node, spare, direction) else { continue };
            self.made += 1;
            self.meter.count(1);
            if child.slid.largest_made > self.best.rank {
                self.best = Best { rank: child.slid.largest_made, moves: self.moves_to(parent) };
                self.best.moves.push(direction);
            }
            let link = Link { node: child.node, parent, arrived_by: Some(direction) };
            let _: Lookup = self.table.insert(self.expander.child.key(), link)?;
        }
        Ok(self.meter.tick()?)
    }

    pub fn next_level_size(&self) -> usize {
        (self.table.len() - self.frontier.end) as usize
    }

    pub fn finish_level(&mut self) {
        self.frontier = self.frontier.end..self.table.len();
        self.depth += 1;
    }
}
