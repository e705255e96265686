//! A board as a program holds it: any numbers, and perhaps turned or mirrored.

use std::{
    cell::OnceCell,
    hash::{DefaultHasher, Hash, Hasher},
    iter,
};

use super::finding::{RowError, Rows, WrongRow};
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

/// The move that comes nearest to a result.
pub struct Fit {
    /// 0 for a legal move.
    pub distance: usize,
    pub wrong_rows: Vec<WrongRow>,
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

    /// A grid of flags or of zeros is no board.
    pub fn has_tiles(&self) -> bool {
        self.largest() > 1
    }

    pub fn has_tiles_of(&self, other: &Self) -> bool {
        sorted(&self.cells) == sorted(&other.cells)
    }

    fn successors(&self) -> &[Self] {
        let slides = |board: Board| Move::ALL.map(|direction| Self::of(&board.slide(direction)));
        self.successors.get_or_init(|| self.board().into_iter().flat_map(slides).collect())
    }

    /// Whether one move, or none, turns this into `other` or into a symmetric image of it.
    pub fn leads_to(&self, other: &Self) -> bool {
        self.class == other.class || self.successors().iter().any(|result| result.class == other.class)
    }

    /// `None` if this board has a number that is no tile, so that the rules say nothing of it.
    pub fn fit(&self, result: &Self) -> Option<Fit> {
        if self.leads_to(result) {
            return Some(Fit { distance: 0, wrong_rows: Vec::new() });
        }
        let grid = Grid { side: self.side, cells: Vec::new() };
        let turned: Vec<_> = (0..Grid::SYMMETRIES).map(|symmetry| image(self.side, &result.cells, symmetry)).collect();
        let mut nearest = None::<(usize, _, _, _)>;
        for (direction, right) in iter::zip(Move::ALL, self.successors()) {
            for (symmetry, yours) in turned.iter().enumerate() {
                let rows = (0..self.side).map(|row| self.unlikeness(grid.line(direction, row), &right.cells, yours));
                let distance = rows.sum::<usize>() + TURNING_COST * usize::from(symmetry > 0);
                if nearest.is_none_or(|(least, ..)| distance < least) {
                    nearest = Some((distance, direction, right, yours));
                }
            }
        }
        let (distance, direction, right, yours) = nearest?;
        let wrong_row = |row| {
            let mut three = [&self.cells, &right.cells, yours]
                .map(|cells| Vec::from_iter(grid.line(direction, row).map(|at| cells[at])));
            let error = (three[1] != three[2]).then(|| error_of(&three))?;
            three
                .iter_mut()
                .filter(|_| matches!(direction, Move::Right | Move::Down))
                .for_each(|cells| cells.reverse());
            let [before, rules, yours] = three;
            Some(WrongRow { error, direction, before, rules, yours })
        };
        Some(Fit { distance, wrong_rows: (0..self.side).filter_map(wrong_row).collect() })
    }

    /// The wrong cells of one row, which begins at the wall. Even a wrong move seldom takes a tile out of its row, or
    /// away from the wall, so each of those counts as two more.
    fn unlikeness(&self, row: impl Iterator<Item = usize>, right: &[i64], yours: &[i64]) -> usize {
        let (mut wrong, mut gained, mut risen) = (0, 0_i64, 0);
        for (place, at) in (0..).zip(row) {
            wrong += usize::from(right[at] != yours[at]);
            gained = gained.wrapping_add(yours[at].wrapping_sub(right[at]));
            risen += place * (i32::from(yours[at] != 0) - i32::from(self.cells[at] != 0));
        }
        wrong + 2 * (usize::from(gained != 0) + usize::from(risen > 0))
    }
}

fn tiles(cells: &[i64]) -> Vec<i64> {
    cells.iter().copied().filter(|&cell| cell != 0).collect()
}

fn sorted(cells: &[i64]) -> Vec<i64> {
    let mut tiles = tiles(cells);
    tiles.sort_unstable();
    tiles
}

/// Whether the rules merge anything in this row.
pub fn has_pair(row: &[i64]) -> bool {
    tiles(row).windows(2).any(|pair| pair[0] == pair[1])
}

/// Of a row before the move, by the rules and by the program, each from the wall.
fn error_of([before, rules, yours]: &[Vec<i64>; 3]) -> RowError {
    let sum = |cells: &[i64]| cells.iter().map(|&cell| i128::from(cell)).sum::<i128>();
    let from_far_end = || {
        let row = Board::from_rows([before.iter().map(|cell| cell.cast_unsigned()).collect::<Vec<_>>()]).ok()?;
        Some(row.slide(Move::Right).tiles().map(|tile| tile.value().cast_signed()).collect::<Vec<_>>())
    };
    match (tiles(yours), tiles(rules)) {
        _ if sum(yours) < sum(rules) => RowError::LosesTile,
        _ if sum(yours) > sum(rules) => RowError::GainsTile,
        (yours, rules) if yours == rules => RowError::LeavesGap,
        (yours, rules) if yours.len() < rules.len() && has_pair(&rules) => RowError::MergesTwice,
        (yours, rules) if yours.len() > rules.len() => RowError::MissesMerge,
        (yours, _) if from_far_end().is_some_and(|far| far == yours) => RowError::WrongEnd,
        _ => RowError::Other,
    }
}

/// The three bits of `symmetry` transpose, flip the rows and flip the columns.
fn image(side: usize, cells: &[i64], symmetry: usize) -> Vec<i64> {
    let flip = |bit: usize, at: usize| if symmetry & bit == 0 { at } else { side - 1 - at };
    let cell = |index: usize| {
        let (row, column) = (flip(2, index / side), flip(4, index % side));
        cells[if symmetry & 1 == 0 { row * side + column } else { column * side + row }]
    };
    (0..side * side).map(cell).collect()
}
