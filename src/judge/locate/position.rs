//! A board as a program holds it: any numbers, and perhaps turned or mirrored.

use std::{
    cell::OnceCell,
    hash::{DefaultHasher, Hash, Hasher},
    iter,
};

use super::location::Rows;
use crate::{
    board::{Board, Move},
    judge::boards::Grid,
};

/// The same for a board and its rotations and mirror images. Many solutions turn the board and slide
/// one way only, and no symmetry changes what can be reached.
pub type Class = u64;

/// In wrong cells: a result is taken as turned only if that fits much better.
const TURNING_COST: usize = 4;

#[derive(Debug)]
pub struct Position {
    pub side: usize,
    pub cells: Vec<i64>,
    pub class: Class,
    successors: OnceCell<Vec<Self>>,
}

impl Position {
    pub fn new(side: usize, cells: Vec<i64>) -> Self {
        let mut hasher = DefaultHasher::new();
        (0..Grid::SYMMETRIES).map(|symmetry| image(side, &cells, symmetry)).min().hash(&mut hasher);
        Self { side, cells, class: hasher.finish(), successors: OnceCell::new() }
    }

    pub fn of(board: &Board) -> Self {
        Self::new(board.width(), board.to_rows().concat().into_iter().map(u64::cast_signed).collect())
    }

    pub fn rows(&self) -> Rows {
        self.cells.chunks(self.side).map(<[i64]>::to_vec).collect()
    }

    /// `None` if a number is no tile.
    pub fn board(&self) -> Option<Board> {
        let values: Vec<_> = self.cells.iter().map(|cell| cell.cast_unsigned()).collect();
        Board::from_rows(values.chunks(self.side)).ok()
    }

    pub fn largest(&self) -> u64 {
        self.cells.iter().copied().max().unwrap_or(0).max(0).cast_unsigned()
    }

    fn successors(&self) -> &[Self] {
        let slides = |board: Board| Move::ALL.map(|direction| Self::of(&board.slide(direction)));
        self.successors.get_or_init(|| self.board().into_iter().flat_map(slides).collect())
    }

    /// Whether all its numbers are tiles.
    pub fn is_legal(&self) -> bool {
        !self.successors().is_empty()
    }

    /// Whether one move, or none, turns this into `other` or into a symmetric image of it.
    pub fn leads_to(&self, other: &Self) -> bool {
        iter::once(self).chain(self.successors()).any(|result| result.class == other.class)
    }

    pub fn leads_exactly_to(&self, other: &Self) -> bool {
        iter::once(self).chain(self.successors()).any(|result| result.cells == other.cells)
    }

    /// Whether each cell is that of `one` or of `other`, as after a copy that misses some.
    pub fn is_mixture(&self, one: &Self, other: &Self) -> bool {
        (0..self.cells.len()).all(|at| [one.cells[at], other.cells[at]].contains(&self.cells[at]))
    }

    /// The move that comes nearest to giving `result`, with the right board and `result` turned to match it.
    pub fn nearest_move(&self, result: &Self, may_turn: bool) -> Option<(Move, Self, Self)> {
        let board = self.board()?;
        let symmetries = if may_turn { Grid::SYMMETRIES } else { 1 };
        let candidates = (0..symmetries).flat_map(|symmetry| Move::ALL.map(|direction| (symmetry, direction)));
        let compared = candidates.map(|(symmetry, direction)| {
            let (right, turned) = (Self::of(&board.slide(direction)), image(self.side, &result.cells, symmetry));
            let distance = self.distance(direction, &right.cells, &turned) + TURNING_COST * usize::from(symmetry > 0);
            (distance, direction, right, turned)
        });
        let (_, direction, right, turned) = compared.min_by_key(|(distance, ..)| *distance)?;
        Some((direction, right, Self::new(self.side, turned)))
    }

    /// How unlike a move in `direction` it is. Even a wrong move seldom takes a tile out of its line, or
    /// away from the wall, so each line where it does counts for more than a wrong cell.
    fn distance(&self, direction: Move, right: &[i64], result: &[i64]) -> usize {
        let grid = Grid::from_fn(self.side, |_, _| 0);
        let strangeness = |line: usize| {
            let places = || grid.line(direction, line).zip(0..);
            let sum = |cells: &[i64]| places().map(|(at, _)| i128::from(cells[at])).sum::<i128>();
            let height =
                |cells: &[i64]| places().filter(|&(at, _)| cells[at] != 0).map(|(_, place)| place).sum::<usize>();
            usize::from(sum(result) != sum(right)) + usize::from(height(result) > height(&self.cells))
        };
        iter::zip(right, result).filter(|(right, cell)| right != cell).count()
            + 2 * (0..self.side).map(strangeness).sum::<usize>()
    }
}

/// The three bits of `symmetry` transpose, flip the rows and flip the columns.
fn image(side: usize, cells: &[i64], symmetry: usize) -> Vec<i64> {
    let flip = |bit: usize, at: usize| if symmetry & bit == 0 { at } else { side - 1 - at };
    let cell = |index: usize| {
        let (row, column) = (flip(2, index / side), flip(4, index % side));
        cells[if symmetry & 1 == 0 { row * side + column } else { column * side + row }]
    };
    (0..cells.len()).map(cell).collect()
}
