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

#[derive(Debug)]
pub struct Position {
    pub side: usize,
    pub cells: Vec<i64>,
    pub class: Class,
    successors: OnceCell<Vec<Class>>,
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

    /// Whether one move, or none, turns this into `other`.
    pub fn leads_to(&self, other: &Self) -> bool {
        let slides = |board: Board| Move::ALL.map(|direction| Self::of(&board.slide(direction)).class);
        self.class == other.class
            || self
                .successors
                .get_or_init(|| self.board().into_iter().flat_map(slides).collect())
                .contains(&other.class)
    }

    /// Whether each cell is that of `one` or of `other`, as after a copy that misses some.
    pub fn is_mixture(&self, one: &Self, other: &Self) -> bool {
        (0..self.cells.len()).all(|at| [one.cells[at], other.cells[at]].contains(&self.cells[at]))
    }

    /// The move that comes nearest to giving `result`, with the right board and `result` turned to match it.
    pub fn nearest_move(&self, result: &Self) -> Option<(Move, Self, Self)> {
        let board = self.board()?;
        let candidates = (0..Grid::SYMMETRIES).flat_map(|symmetry| Move::ALL.map(|direction| (symmetry, direction)));
        let compared = candidates.map(|(symmetry, direction)| {
            let (right, turned) = (Self::of(&board.slide(direction)), image(self.side, &result.cells, symmetry));
            let wrong_cells = iter::zip(&right.cells, &turned).filter(|(right, cell)| right != cell).count();
            // Even a wrong move seldom takes a tile out of its line.
            let sum = |cells: &[i64], line: usize| {
                let at =
                    |place| if direction.is_vertical() { place * self.side + line } else { line * self.side + place };
                (0..self.side).fold(0_i64, |sum, place| sum.wrapping_add(cells[at(place)]))
            };
            let wrong_lines = (0..self.side).filter(|&line| sum(&right.cells, line) != sum(&turned, line)).count();
            (wrong_cells + 2 * wrong_lines + 2 * usize::from(symmetry > 0), direction, right, turned)
        });
        let (_, direction, right, turned) = compared.min_by_key(|(distance, ..)| *distance)?;
        Some((direction, right, Self::new(self.side, turned)))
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
