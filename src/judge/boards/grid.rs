use std::ops::RangeInclusive;

use super::rng::Rng;
use crate::board::{Board, Move};

/// A square board that is easy to edit: each cell holds its tile's exponent, or 0 if it is empty.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Grid {
    pub side: usize,
    pub cells: Vec<u8>,
}

impl Grid {
    /// The judge's limits.
    pub const MAX_SIDE: usize = 20;
    pub const MAX_EXPONENT: u8 = 10;
    /// The rotations and mirror images of a square.
    pub const SYMMETRIES: usize = 8;

    pub fn from_fn(side: usize, mut cell: impl FnMut(usize, usize) -> u8) -> Self {
        Self { side, cells: (0..side * side).map(|index| cell(index / side, index % side)).collect() }
    }

    /// About `filled` cells in a hundred hold a tile, and at least one does.
    pub fn scattered(rng: &mut Rng, side: usize, filled: usize, exponents: RangeInclusive<u8>) -> Self {
        let mut grid = Self::from_fn(side, |_, _| if rng.percent(filled) { rng.within(exponents.clone()) } else { 0 });
        if grid.largest() == 0 {
            grid.cells[rng.below(side * side)] = rng.within(exponents);
        }
        grid
    }

    /// `None` for a board that the judge would not give.
    pub fn from_board(board: &Board) -> Option<Self> {
        let exponent = |row, column| board.tile(row, column).map_or(0, |tile| tile.exponent() as u8);
        let fits = board.height() == board.width() && board.tiles().all(|tile| tile.value() > 1);
        fits.then(|| Self::from_fn(board.width(), exponent)).filter(Self::is_legal)
    }

    pub fn is_legal(&self) -> bool {
        self.side <= Self::MAX_SIDE && (1..=Self::MAX_EXPONENT).contains(&self.largest())
    }

    pub fn value(exponent: u8) -> u64 {
        (1 << exponent) & !1
    }

    pub fn board(&self) -> Board {
        let values: Vec<_> = self.cells.iter().copied().map(Self::value).collect();
        Board::from_rows(values.chunks(self.side)).expect("the judge's limits lie within a board's")
    }

    pub fn at(&self, row: usize, column: usize) -> u8 {
        self.cells[row * self.side + column]
    }

    pub fn largest(&self) -> u8 {
        self.cells.iter().copied().max().unwrap_or(0)
    }

    /// With all tiles doubled until the largest is the judge's largest.
    pub fn raised(&self) -> Self {
        let rise = Self::MAX_EXPONENT - self.largest();
        Self { side: self.side, cells: self.cells.iter().map(|&cell| if cell > 0 { cell + rise } else { 0 }).collect() }
    }

    /// Whether no move changes it.
    pub fn is_locked(&self) -> bool {
        let board = self.board();
        Move::ALL.into_iter().all(|direction| board.slide(direction) == board)
    }

    pub fn tile_count(&self) -> usize {
        self.cells.iter().filter(|&&cell| cell != 0).count()
    }

    pub fn sum(&self) -> u64 {
        self.cells.iter().copied().map(Self::value).sum()
    }

    /// Orders boards by how easy they are to follow by hand.
    pub fn weight(&self) -> (usize, usize, u64) {
        (self.side, self.tile_count(), self.sum())
    }

    /// The cells of one row or column, from the wall that `direction` slides to.
    pub fn line(&self, direction: Move, line: usize) -> impl Iterator<Item = usize> + Clone + use<> {
        let (between_lines, between_cells) = if direction.is_vertical() { (1, self.side) } else { (self.side, 1) };
        let (first, step) = match direction {
            Move::Left | Move::Up => (0, between_cells as isize),
            Move::Right | Move::Down => ((self.side - 1) * between_cells, -(between_cells as isize)),
        };
        (0..self.side as isize).map(move |distance| (line * between_lines + first).wrapping_add_signed(distance * step))
    }

    /// Symmetries 0 to 3 are the rotations, and 4 to 7 their mirror images.
    pub fn image(&self, symmetry: usize) -> Self {
        let last = self.side - 1;
        let start = if symmetry < 4 {
            self.clone()
        } else {
            Self::from_fn(self.side, |row, column| self.at(last - row, column))
        };
        (0..symmetry % 4).fold(start, |grid, _| Self::from_fn(self.side, |row, column| grid.at(last - column, row)))
    }
}
