//! A plain depth-first search with the cuts of docs/lesson.md, which counts the boards that it makes.

use super::tree::{Dropped, Node, Tree};
use crate::board::{Board, Move};

/// A count stops here, a little above the whole tree of ten moves.
pub const MOST_BOARDS: u64 = 1_500_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cut {
    /// After a move that changes nothing, the same board has fewer moves left, and so can make no more.
    SkipNoOps,
    /// The largest tile at most doubles in a move.
    Doubling,
    /// Every tile at most doubles in a move, so only large enough ones can become part of the next tile up.
    TileSum,
}

impl Cut {
    pub const ALL: [Self; 3] = [Self::SkipNoOps, Self::Doubling, Self::TileSum];

    pub fn id(self) -> &'static str {
        ["skip-no-ops", "doubling-bound", "tile-sum-bound"][self as usize]
    }

    /// Whether this bound shows that `left` more moves cannot beat `best`.
    pub fn is_hopeless(self, board: &Board, left: usize, best: u64) -> bool {
        let least = u32::try_from(left).ok().and_then(|left| (2 * best).checked_shr(left)).unwrap_or(0);
        match self {
            Self::SkipNoOps => false,
            Self::Doubling => board.max_tile() < least,
            Self::TileSum => {
                board.tiles().map(|tile| tile.value()).filter(|&tile| tile >= least).sum::<u64>() < 2 * best
            }
        }
    }
}

/// It recurses `moves` deep.
pub fn search(board: &Board, moves: usize, cuts: &[Cut]) -> Tree {
    let mut tree = Tree { most_held: 1, ..Tree::default() };
    let mut root = visit(&mut tree, board, false, &mut Vec::new(), moves, cuts);
    close(&mut root, &[], &tree);
    Tree { root, is_given_up: tree.boards > MOST_BOARDS, ..tree }
}

fn visit(tree: &mut Tree, board: &Board, is_no_op: bool, made: &mut Vec<Move>, left: usize, cuts: &[Cut]) -> Node {
    // It holds the boards on the way from the first to this one.
    let (number, held, largest) = (tree.boards, made.len() as u64 + 1, board.max_tile());
    if largest > tree.best {
        (tree.best, tree.way) = (largest, made.clone());
    }
    let applies = |cut: &Cut| *cut == Cut::SkipNoOps && is_no_op || left > 0 && cut.is_hopeless(board, left, tree.best);
    let dropped = cuts.iter().copied().find(applies).map(Dropped::Cut);
    if let Some(reason) = dropped.filter(|&reason| left > 0 && tree.first_drops.iter().all(|first| first.0 != reason)) {
        tree.first_drops.push((reason, made.clone()));
    }
    let mut children = Vec::new();
    // With no cut, a branch that cannot raise the best, and is not kept, is counted without being made.
    if cuts.is_empty() && !tree.is_opened(made) && Cut::TileSum.is_hopeless(board, left, tree.best) {
        let below = (0..left).fold(0, |below, _| (4 * (below + 1)).min(MOST_BOARDS + 1));
        (tree.boards, tree.most_held) = (number + below, tree.most_held.max(held + left as u64));
        return Node { number, held, below, dropped, children };
    }
    for direction in Move::ALL.into_iter().filter(|_| dropped.is_none() && left > 0) {
        tree.boards += 1;
        tree.most_held = tree.most_held.max(held + 1);
        // So is such a board of the last level, with any cuts.
        let is_idle = left == 1 && 2 * largest <= tree.best && !tree.is_opened(made);
        if !is_idle && tree.boards <= MOST_BOARDS {
            let next = board.slide(direction);
            made.push(direction);
            children.push(visit(tree, &next, next == *board, made, left - 1, cuts));
            made.pop();
        }
    }
    children.retain(|_| tree.is_opened(made));
    Node { number, held, below: tree.boards - number, dropped, children }
}

/// Removes the children that were kept for a way which a later one has beaten.
fn close(node: &mut Node, moves: &[Move], tree: &Tree) {
    node.children.retain(|_| tree.is_opened(moves));
    for (child, direction) in node.children.iter_mut().zip(Move::ALL) {
        close(child, &[moves, &[direction]].concat(), tree);
    }
}
