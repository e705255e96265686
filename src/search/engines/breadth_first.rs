//! Breadth-first search with a set of visited boards.
//!
//! Boards and moves are taken in order, so the first list found is the first of the shortest.

use std::ops::Range;

use super::visited::{Id, Lookup, Visited};
use crate::{
    board::Move,
    kernel::Packed,
    search::{
        pruning::{AXES, Expander, Goal, Node},
        runtime::{Context, Counter, Full, Halt},
    },
};

/// Leaves room for the beam, and for the depth-first search that takes over from a full table.
const MEMORY_SHARE: f64 = 0.8;

#[derive(Clone, Copy)]
struct Link {
    node: Node,
    parent: Id,
    arrived_by: Option<Move>,
}

/// The top levels of the tree, each board with the way to it.
pub struct BreadthFirst<'a> {
    pub start: Packed,
    pub goal: Goal,
    context: &'a Context<'a>,
    visited: Visited<'a, Link>,
    expander: Expander,
    counter: Counter<'a>,
    frontier: Range<Id>,
    pub depth: u32,
    /// The boards made so far, those met before included.
    pub made: u64,
    /// The size of the last level over that of the one before.
    pub growth: f64,
    /// How many times the last level made each of its new boards, on average.
    pub repetition: f64,
}

impl<'a> BreadthFirst<'a> {
    pub fn new(start: Packed, root: Node, goal: Goal, context: &'a Context) -> Result<Self, Full> {
        let mut visited = Visited::new(context.memory.lease(MEMORY_SHARE));
        visited.insert(start.key(), Link { node: root, parent: 0, arrived_by: None })?;
        Ok(Self {
            expander: Expander::new(&start, goal, context.level),
            counter: context.counter(),
            start,
            goal,
            context,
            visited,
            frontier: 0..1,
            depth: 0,
            made: 0,
            growth: 1.0,
            repetition: 1.0,
        })
    }

    /// The boards of the last finished level. Neighbours in it share their first moves.
    pub fn frontier(&self) -> Range<Id> {
        self.frontier.clone()
    }

    pub fn width(&self) -> usize {
        self.frontier.len()
    }

    pub fn moves_left(&self) -> u32 {
        self.goal.moves - self.depth
    }

    /// Whether every board that could lead to the goal has been seen.
    pub fn is_exhausted(&self) -> bool {
        self.width() == 0 || self.moves_left() == 0
    }

    pub fn board(&self, id: Id) -> (&[u8], Node) {
        (self.visited.key(id), self.visited.value(id).node)
    }

    pub fn moves_to(&self, id: Id) -> Vec<Move> {
        let links = std::iter::successors(Some(self.visited.value(id)), |link| Some(self.visited.value(link.parent)));
        let mut moves: Vec<_> = links.map_while(|link| link.arrived_by).collect();
        moves.reverse();
        moves
    }

    /// For a search that goes on below the frontier.
    pub fn new_expander(&self) -> Expander {
        Expander::new(&self.start, self.goal, self.context.level)
    }

    /// Makes the next level, or finds moves that reach the goal. A halt leaves the frontier as it was.
    pub fn advance(&mut self) -> Result<Option<Vec<Move>>, Halt> {
        let (width, made) = (self.width(), self.made);
        for parent in self.frontier() {
            if let Some(last) = self.expand(parent)? {
                return Ok(Some([self.moves_to(parent), vec![last]].concat()));
            }
            self.counter.poll()?;
        }
        self.frontier = self.frontier.end..self.visited.len();
        self.depth += 1;
        self.growth = self.width() as f64 / width as f64;
        self.repetition = (self.made - made) as f64 / self.width().max(1) as f64;
        Ok(None)
    }

    /// Adds the children of `parent` to the next level, or returns the move that reaches the goal.
    fn expand(&mut self, parent: Id) -> Result<Option<Move>, Full> {
        let node = self.visited.value(parent).node;
        self.expander.load(self.visited.key(parent));
        for axis in AXES {
            let Some(spare) = self.expander.aim(node, self.depth, axis) else { continue };
            for direction in axis {
                let Some(child) = self.expander.slide(node, spare, direction) else { continue };
                self.made += 1;
                self.counter.add(1);
                if child.largest_made >= self.goal.target {
                    return Ok(Some(direction));
                }
                let link = Link { node: child.node, parent, arrived_by: Some(direction) };
                let _: Lookup = self.visited.insert(self.expander.child.key(), link)?;
            }
        }
        Ok(None)
    }
}
