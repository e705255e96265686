//! Depth-first search, one board at a time, for any number of moves.
//!
//! Each thread has a table of the boards it has met. Once that is full, new boards are no longer
//! remembered. That only costs time, but with many moves left the search would never end.

use super::{
    breadth_first::BreadthFirst,
    subtrees::{Exit, Subtrees},
    visited::{Id, Lookup, Visited},
};
use crate::{
    board::Move,
    search::{
        pruning::{AXES, Expander, Node, UNLIMITED},
        runtime::{Context, Counter, Full, Lease},
        solution::Stop,
    },
};

/// The rest of the memory is for the frontier and the stacks.
const TABLE_SHARE: f64 = 0.6;
/// With more moves left, a full table ends the search.
const DEEPEST_WITHOUT_TABLE: u32 = 64;

/// Searches below every board of the frontier.
pub fn depth_first(top: &BreadthFirst, threads: usize, context: &Context) -> Result<Option<Vec<Move>>, Stop> {
    // So much of a stack is outside the limit, or a full table would leave no room to go on.
    let stacked = 3 * top.moves_left().min(DEEPEST_WITHOUT_TABLE) as usize + 1;
    Subtrees::search(top.frontier(), threads, context, |subtrees| {
        let mut worker = Worker {
            top,
            subtrees,
            expander: top.new_expander(),
            counter: context.counter(),
            seen: Visited::new(context.memory.lease(TABLE_SHARE / threads as f64)),
            lease: context.memory.lease(1.0),
            pending: Vec::with_capacity(stacked),
            keys: Vec::with_capacity(stacked * top.start.key().len()),
            moves: Vec::with_capacity((top.depth + DEEPEST_WITHOUT_TABLE) as usize),
        };
        subtrees.take_all(1..=1, |mut roots| roots.try_for_each(|root| worker.search(root)))
    })
}

/// A board that waits on the stack.
struct Pending {
    node: Node,
    depth: u32,
    arrived_by: Move,
    key_start: usize,
}

struct Worker<'a> {
    top: &'a BreadthFirst<'a>,
    subtrees: &'a Subtrees<'a>,
    expander: Expander,
    counter: Counter<'a>,
    /// The least depth at which each board was stacked.
    seen: Visited<'a, u32>,
    lease: Lease<'a>,
    pending: Vec<Pending>,
    keys: Vec<u8>,
    /// The way to the loaded board.
    moves: Vec<Move>,
}

impl Worker<'_> {
    fn search(&mut self, id: Id) -> Result<(), Exit> {
        let (key, node) = self.top.board(id);
        self.moves.clear();
        self.moves.extend(self.top.moves_to(id));
        self.expander.load(key);
        self.expand(node)?;
        while let Some(Pending { node, depth, arrived_by, key_start }) = self.pending.pop() {
            self.expander.load(&self.keys[key_start..]);
            self.keys.truncate(key_start);
            self.moves.truncate(depth as usize - 1);
            self.lease.reserve(&mut self.moves, 1)?;
            self.moves.push(arrived_by);
            self.expand(node)?;
        }
        Ok(())
    }

    /// Stacks the children of the loaded board.
    fn expand(&mut self, node: Node) -> Result<(), Exit> {
        let (goal, depth) = (self.top.goal, self.moves.len() as u32);
        for axis in AXES {
            let Some(spare) = self.expander.aim(node, depth, axis) else { continue };
            for direction in axis {
                let Some(child) = self.expander.slide(node, spare, direction) else { continue };
                self.counter.add(1);
                if child.largest_made >= goal.target {
                    return Err(Exit::Found([&self.moves[..], &[direction]].concat()));
                }
                if depth + 1 < goal.moves && self.is_new_at(depth + 1)? {
                    let key = self.expander.child.key();
                    self.lease.reserve(&mut self.pending, 1)?;
                    self.lease.reserve(&mut self.keys, key.len())?;
                    let key_start = self.keys.len();
                    self.pending.push(Pending { node: child.node, depth: depth + 1, arrived_by: direction, key_start });
                    self.keys.extend_from_slice(key);
                }
            }
        }
        self.subtrees.check()?;
        Ok(self.counter.poll()?)
    }

    /// A board met again needs a new search only if it now has more moves left.
    fn is_new_at(&mut self, depth: u32) -> Result<bool, Full> {
        let limit = self.top.goal.moves;
        let depth = if limit == UNLIMITED { 0 } else { depth };
        match self.seen.insert(self.expander.child.key(), depth) {
            Ok(Lookup::Seen(id)) => {
                let least = self.seen.value_mut(id);
                let is_earlier = depth < *least;
                *least = depth.min(*least);
                Ok(is_earlier)
            }
            Err(Full) if limit - depth > DEEPEST_WITHOUT_TABLE => Err(Full),
            Ok(Lookup::New) | Err(Full) => Ok(true),
        }
    }
}
