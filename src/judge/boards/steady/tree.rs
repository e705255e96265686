//! The boards met level by level, and the bytes that they are reckoned to take.

use std::{ops::Range, rc::Rc};

use rapidhash::{RapidHashSet, v3::rapidhash_v3};

use crate::{
    board::{Board, Move},
    kernel::{Frame, Kernel, Packed, Rank, Survey, rank_of, value_of},
};

pub const AXES: [[Move; 2]; 2] = [[Move::Left, Move::Right], [Move::Up, Move::Down]];

/// The tree has outgrown its room.
pub struct Full;

#[derive(Clone, Copy)]
pub struct Goal {
    pub target: Rank,
    pub moves: u32,
}

impl Goal {
    /// As in the search's mass bound, which is free to grow stronger.
    pub fn threshold(self, depth: u32) -> Rank {
        u32::from(self.target).saturating_sub(self.moves - depth) as Rank
    }

    pub fn spare(self, board: &Board) -> Option<u64> {
        let live = board.tiles().filter(|&tile| rank_of(tile) >= self.threshold(0));
        live.map(|tile| tile.value()).sum::<u64>().checked_sub(value_of(self.target))
    }
}

pub fn largest_rank(board: &Board) -> Rank {
    board.tiles().max().map_or(0, rank_of)
}

struct Node {
    key: Rc<[u8]>,
    spare: u64,
    frame: Frame,
    /// The board that it came from, and the move.
    parent: Option<(usize, Move)>,
    lopsided: bool,
}

pub struct Tree {
    pub goal: Goal,
    room: usize,
    pub bill: Bill,
    nodes: Vec<Node>,
    seen: RapidHashSet<Rc<[u8]>>,
    kernel: Kernel,
    /// The last board aimed at, as it lies and with its columns along the move, and the last child.
    boards: [Packed; 3],
    pub frontier: Range<usize>,
    pub depth: u32,
    pub made: u64,
    /// The largest tile made, with the first moves that did.
    pub best: (Rank, Vec<Move>),
}

impl Tree {
    pub fn new(board: &Board, goal: Goal, spare: u64, room: usize) -> Result<Self, Full> {
        let start = Packed::new(board);
        let root = Node { key: start.key().into(), spare, frame: Frame::default(), parent: None, lopsided: true };
        let mut tree = Self {
            goal,
            room,
            bill: Bill::default(),
            nodes: Vec::new(),
            seen: RapidHashSet::default(),
            kernel: Kernel::new(fearless_simd::Level::new()),
            boards: [start.clone(), start.clone(), start],
            frontier: 0..1,
            depth: 0,
            made: 0,
            best: (0, Vec::new()),
        };
        tree.insert(root).map(|()| tree)
    }

    fn insert(&mut self, node: Node) -> Result<(), Full> {
        if self.seen.insert(node.key.clone()) {
            self.bill.add(&node.key);
            self.nodes.push(node);
        }
        if self.bill.bytes > self.room { Err(Full) } else { Ok(()) }
    }

    /// The spare mass after a move along `axis`, unless the bound or a cut drops the two.
    fn aim(&mut self, parent: usize, axis: [Move; 2]) -> Option<u64> {
        let (node, [loaded, aimed, _]) = (&self.nodes[parent], &mut self.boards);
        let turns = node.frame.step_for(axis[0]).turn;
        if turns {
            loaded.load(&node.key);
            self.kernel.transpose(loaded, aimed);
        } else {
            aimed.load(&node.key);
        }
        let threshold = self.goal.threshold(self.depth);
        let Survey { merges, stranded } = self.kernel.survey(aimed, threshold);
        let came_first = node.parent.is_some_and(|(_, direction)| direction == axis[0]);
        let is_needed = turns || node.lopsided || (came_first && merges);
        node.spare.checked_sub(stranded * value_of(threshold)).filter(|_| is_needed)
    }

    /// The sum of the live tiles that a move along `axis` makes, if such a move is needed.
    pub fn gain(&mut self, parent: usize, axis: [Move; 2]) -> Option<u64> {
        self.aim(parent, axis)?;
        let ([_, aimed, child], threshold) = (&mut self.boards, self.goal.threshold(self.depth));
        self.kernel.slide(aimed, false, child);
        let weight = |board: &Packed| -> u64 {
            board.cells().iter().map(|&rank| value_of(rank) * u64::from(rank.max(threshold))).sum()
        };
        Some(weight(child) - weight(aimed))
    }

    /// Adds the children of `parent` along `axis` to the next level.
    pub fn grow(&mut self, parent: usize, axis: [Move; 2]) -> Result<(), Full> {
        let Some(spare) = self.aim(parent, axis) else { return Ok(()) };
        for direction in axis {
            let ([_, aimed, child], frame) = (&mut self.boards, self.nodes[parent].frame);
            let slid = self.kernel.slide(aimed, frame.step_for(direction).reverse, child);
            if !slid.changed {
                continue;
            }
            let (key, frame, parent) = (child.key().into(), frame.after(direction), Some((parent, direction)));
            self.made += 1;
            if slid.largest_made > self.best.0 {
                let way = std::iter::successors(parent, |&(node, _)| self.nodes[node].parent);
                self.best = (slid.largest_made, way.map(|(_, direction)| direction).collect());
                self.best.1.reverse();
            }
            self.insert(Node { key, spare, frame, parent, lopsided: slid.lopsided })?;
        }
        Ok(())
    }

    pub fn next_level(&self) -> Range<usize> {
        self.frontier.end..self.nodes.len()
    }

    pub fn finish_level(&mut self) {
        (self.frontier, self.depth) = (self.next_level(), self.depth + 1);
    }
}

/// What release 0.1.0 counted for its table on x86-64: a sharded index, a list of entries, and chunks of keys.
#[derive(Default)]
pub struct Bill {
    pub bytes: usize,
    shards: [usize; 32],
    entries: usize,
    free_entries: usize,
    chunk: usize,
    free_in_chunk: usize,
}

impl Bill {
    fn add(&mut self, key: &[u8]) {
        // A shard doubles when 14 of each 16 buckets are taken. A bucket has 9 bytes, and a shard 16 more.
        let taken = &mut self.shards[(rapidhash_v3(key) >> 32) as usize % 32];
        if taken.is_multiple_of(14) && (*taken / 14).is_power_of_two() {
            self.bytes += *taken / 14 * 16 * 9 + 16;
        }
        *taken += 1;
        if self.free_entries == 0 {
            self.free_entries = (self.entries / 4).max(64);
            self.entries += self.free_entries;
            self.bytes += self.free_entries * 32;
        }
        self.free_entries -= 1;
        if self.free_in_chunk < key.len() {
            self.chunk = (self.chunk / 2 * 3).clamp(8 << 10, 1 << 20);
            self.free_in_chunk = self.chunk;
            self.bytes += self.chunk;
        }
        self.free_in_chunk -= key.len();
    }
}
