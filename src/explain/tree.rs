//! What one of the lesson's searches did: its counts, and the part of its tree that is drawn.

use rayon::prelude::*;

use super::{
    breadth_first,
    cuts::{self, Cut},
};
use crate::board::{Board, Move};

/// The whole tree of so many moves has 1,398,100 boards, and each move more takes four times as long.
pub const MOST_MOVES: u32 = 10;
/// So many levels are drawn whole. Below them, only a few ways are kept, with the other choices along them.
pub const WHOLE_LEVELS: usize = 2;

#[derive(Clone, Debug, Default)]
pub struct Tree {
    pub best: u64,
    /// The moves to the first board that had the best tile.
    pub way: Vec<Move>,
    /// For each reason, the moves to the first board at which it dropped a branch.
    pub first_drops: Vec<(Dropped, Vec<Move>)>,
    /// The boards made.
    pub boards: u64,
    /// The most boards held at once, the first included.
    pub most_held: u64,
    /// If so, the counts are those reached until then, and `best` may not be the answer.
    pub is_given_up: bool,
    pub root: Node,
}

#[derive(Clone, Debug, Default)]
pub struct Node {
    /// Boards are numbered in the order in which they are made. The first is 0.
    pub number: u64,
    /// The boards held just after it was made.
    pub held: u64,
    /// The boards made below it.
    pub below: u64,
    pub dropped: Option<Dropped>,
    /// In the order of [`Move::ALL`], or none where they are not made or not kept.
    pub children: Vec<Node>,
}

/// Why the search does not go on from a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dropped {
    /// It is the same as the board of this number.
    Repeat(u64),
    Cut(Cut),
}

impl Dropped {
    pub fn id(self) -> &'static str {
        match self {
            Self::Repeat(_) => "repeat",
            Self::Cut(cut) => cut.id(),
        }
    }
}

impl Tree {
    /// Whether the children of the board after `moves` are kept.
    pub fn is_opened(&self, moves: &[Move]) -> bool {
        let mut ways = self.first_drops.iter().map(|(_, way)| way).chain([&self.way]);
        moves.len() < WHOLE_LEVELS || ways.any(|way| moves.len() < way.len() && way.starts_with(moves))
    }
}

/// Both searches on one board.
pub struct Comparison {
    pub start: Board,
    pub moves: u32,
    pub cuts: Vec<Cut>,
    pub breadth_first: Tree,
    /// With no cut, and then with one more of the `cuts` each time.
    pub depth_first: Vec<Tree>,
}

impl Comparison {
    pub fn new(start: &Board, moves: u32, cuts: &[Cut]) -> Self {
        let with_first = |count| cuts::search(start, moves as usize, &cuts[..count]);
        let (breadth_first, depth_first) = rayon::join(
            || breadth_first::search(start, moves as usize, breadth_first::MEMORY),
            || (0..=cuts.len()).into_par_iter().map(with_first).collect(),
        );
        Self { start: start.clone(), moves, cuts: cuts.into(), breadth_first, depth_first }
    }

    pub fn answer(&self) -> u64 {
        self.depth_first[0].best
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::{
        Options,
        judge::boards::{Grid, Rng},
        solve,
    };

    fn boards() -> impl Iterator<Item = Board> {
        (0..60).map(|seed| Grid::scattered(&mut Rng::new([seed]), 2 + seed as usize % 4, 80, 1..=4).board())
    }

    /// A board that is made: the moves to it, the boards then held, and why it is dropped.
    type Made = (Vec<Move>, usize, Option<Dropped>);

    fn extended(moves: &[Move]) -> [Vec<Move>; 4] {
        Move::ALL.map(|direction| [moves, &[direction]].concat())
    }

    fn all_depth_first(start: &Board, limit: usize, cuts: &[Cut]) -> Vec<Made> {
        let (mut made, mut waiting, mut best) = (Vec::new(), vec![Vec::new()], 0);
        while let Some(moves) = waiting.pop() {
            let (board, left) = (start.play(&moves), limit - moves.len());
            best = best.max(board.max_tile());
            let cut = cuts.iter().copied().find(|&cut| match cut {
                Cut::SkipNoOps => moves.split_last().is_some_and(|(_, before)| start.play(before) == board),
                _ => left > 0 && cut.is_hopeless(&board, left, best),
            });
            if cut.is_none() && left > 0 {
                waiting.extend(extended(&moves).into_iter().rev());
            }
            made.push((moves.clone(), moves.len() + 1, cut.map(Dropped::Cut)));
        }
        made
    }

    fn all_breadth_first(start: &Board, limit: usize) -> Vec<Made> {
        let (mut made, mut boards, mut next) = (vec![(Vec::new(), 1, None)], vec![start.clone()], 0);
        while let Some((moves, _, dropped)) = made.get(next).cloned() {
            for moves in extended(&moves).into_iter().filter(|_| dropped.is_none() && moves.len() < limit) {
                let board = start.play(&moves);
                let earlier = boards.iter().position(|earlier| *earlier == board);
                boards.push(board);
                let held = HashSet::<&Board>::from_iter(&boards).len();
                made.push((moves, held, earlier.map(|number| Dropped::Repeat(number as u64))));
            }
            next += 1;
        }
        made
    }

    fn assert_agrees(tree: &Tree, start: &Board, all: &[Made]) {
        assert_eq!(tree.boards as usize, all.len() - 1);
        assert_eq!(Some(tree.most_held as usize), all.iter().map(|made| made.1).max());
        let first_best = all.iter().find(|made| start.play(&made.0).max_tile() == tree.best);
        assert_eq!(first_best.map(|made| &made.0), Some(&tree.way));
        for (reason, way) in &tree.first_drops {
            assert!(all.iter().any(|made| made.0 == *way && made.2 == Some(*reason)), "{start}");
        }
        let mut waiting = vec![(Vec::new(), &tree.root)];
        while let Some((moves, node)) = waiting.pop() {
            assert_eq!((moves.clone(), node.held as usize, node.dropped), all[node.number as usize], "{start}");
            assert_eq!(node.below as usize, all.iter().filter(|made| made.0.starts_with(&moves)).count() - 1);
            assert_eq!(node.children.len(), if node.below > 0 && tree.is_opened(&moves) { 4 } else { 0 });
            waiting.extend(extended(&moves).into_iter().zip(&node.children));
        }
    }

    #[test]
    fn each_tree_is_that_of_a_search_which_keeps_every_board() {
        for (index, board) in boards().enumerate() {
            let limit = [0, 1, 3, 4, 5][index % 5];
            let cuts = Vec::from_iter(Cut::ALL.into_iter().filter(|&cut| index >> cut as usize & 1 == 1));
            assert_agrees(&cuts::search(&board, limit, &cuts), &board, &all_depth_first(&board, limit, &cuts));
            assert_agrees(&breadth_first::search(&board, limit, usize::MAX), &board, &all_breadth_first(&board, limit));
        }
    }

    #[test]
    fn no_search_changes_the_answer_and_each_only_saves_boards() {
        for board in boards() {
            let (answer, whole) = (solve(&board, &Options::new().moves(5)).max_tile, cuts::search(&board, 5, &[]));
            assert_eq!((whole.best, whole.boards), (answer, 4 + 16 + 64 + 256 + 1024));
            let with =
                |chosen: usize| Vec::from_iter(Cut::ALL.into_iter().filter(|&cut| chosen >> cut as usize & 1 == 1));
            let trees = (1..8).map(|chosen| cuts::search(&board, 5, &with(chosen)));
            for tree in trees.chain([breadth_first::search(&board, 5, usize::MAX)]) {
                assert!(tree.best == answer && tree.boards <= whole.boards, "{board}");
            }
        }
    }

    #[test]
    fn breadth_first_gives_up_when_its_memory_is_full() {
        let board = Grid::scattered(&mut Rng::new([1]), 10, 80, 1..=4).board();
        let [small, large] = [10_000, usize::MAX].map(|memory| breadth_first::search(&board, 5, memory));
        assert!(small.is_given_up && !large.is_given_up && small.most_held < large.most_held);
    }
}
