//! A plain depth-first search with the cuts of docs/lesson.md, which counts the boards that it makes.

use crate::board::{Board, Move};

/// A count stops here, a little above the whole tree of ten moves.
pub const MOST_BOARDS: u64 = 1_500_000;
/// So many levels of the tree are kept for a picture.
const DRAWN_LEVELS: usize = 4;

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

#[derive(Clone, Debug, Default)]
pub struct Tree {
    pub best: u64,
    /// The boards made. The search was given up if that is over [`MOST_BOARDS`].
    pub boards: u64,
    /// The boards of the first levels, each after those below it.
    pub nodes: Vec<Node>,
}

#[derive(Clone, Debug)]
pub struct Node {
    pub moves: Vec<Move>,
    /// How many boards were made below it.
    pub boards: u64,
    pub cut: Option<Cut>,
}

/// It recurses `moves` deep.
pub fn search(board: &Board, moves: usize, cuts: &[Cut]) -> Tree {
    let mut tree = Tree::default();
    tree.visit(board, false, &mut Vec::new(), moves, cuts);
    tree
}

impl Tree {
    fn visit(&mut self, board: &Board, is_no_op: bool, made: &mut Vec<Move>, left: usize, cuts: &[Cut]) {
        let (before, largest) = (self.boards, board.max_tile());
        self.best = self.best.max(largest);
        let applies =
            |cut: &Cut| *cut == Cut::SkipNoOps && is_no_op || left > 0 && cut.is_hopeless(board, left, self.best);
        let cut = cuts.iter().copied().find(applies);
        for direction in Move::ALL.into_iter().filter(|_| cut.is_none() && left > 0) {
            self.boards += 1;
            // A last board that cannot raise the best is counted without being made.
            let is_idle = left == 1 && 2 * largest <= self.best && made.len() >= DRAWN_LEVELS;
            if !is_idle && self.boards <= MOST_BOARDS {
                let next = board.slide(direction);
                made.push(direction);
                self.visit(&next, next == *board, made, left - 1, cuts);
                made.pop();
            }
        }
        if made.len() <= DRAWN_LEVELS {
            self.nodes.push(Node { moves: made.clone(), boards: self.boards - before, cut });
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        Options,
        judge::boards::{Grid, Rng},
        solve,
    };

    #[test]
    fn no_choice_of_cuts_changes_the_answer_and_each_only_saves_boards() {
        for seed in 0..60 {
            let board = Grid::scattered(&mut Rng::new([seed]), 2 + seed as usize % 4, 80, 1..=4).board();
            let (answer, whole) = (solve(&board, &Options::new().moves(5)).max_tile, search(&board, 5, &[]));
            assert_eq!((whole.best, whole.boards), (answer, 4 + 16 + 64 + 256 + 1024));
            for chosen in 1..8 {
                let cuts = Vec::from_iter(Cut::ALL.into_iter().filter(|&cut| chosen >> cut as usize & 1 == 1));
                let tree = search(&board, 5, &cuts);
                assert!(tree.best == answer && tree.boards <= whole.boards, "{cuts:?} on {board}");
            }
        }
    }
}
