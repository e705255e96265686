//! A board as a program holds it: any numbers, and perhaps turned or mirrored.

use std::{
    cell::OnceCell,
    collections::HashSet,
    hash::{DefaultHasher, Hash, Hasher},
    iter,
};

use crate::{
    board::{Board, Move},
    judge::{
        boards::Grid,
        diagnosis::finding::{RowError, Rows, WrongRow},
    },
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
pub struct Fit<'a> {
    pub distance: usize,
    /// No other direction comes about as near.
    pub is_clear: bool,
    /// What the move gives, and the result in the same orientation.
    pub rules: &'a Position,
    pub yours: Position,
    /// Each with its index.
    pub wrong_rows: Vec<(usize, WrongRow)>,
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

    /// In the order of [`Move::ALL`]. Empty if a number is no tile.
    pub fn successors(&self) -> &[Self] {
        let slides = |board: Board| Move::ALL.map(|direction| Self::of(&board.slide(direction)));
        self.successors.get_or_init(|| self.board().into_iter().flat_map(slides).collect())
    }

    /// Whether one move, or none, turns this into `other` or into a symmetric image of it.
    pub fn leads_to(&self, other: &Self) -> bool {
        self.class == other.class || self.successors().iter().any(|result| result.class == other.class)
    }

    /// Whether its four moves all change it, and each in another way.
    pub fn has_four_moves(&self) -> bool {
        HashSet::<Class>::from_iter(self.successors().iter().chain([self]).map(|it| it.class)).len() == 5
    }

    /// With its tiles pushed to each wall, and none merged.
    pub fn packed(&self) -> [Self; 4] {
        Move::ALL.map(|direction| {
            let mut cells = vec![0; self.cells.len()];
            for line in 0..self.side {
                let tiles = self.line(direction, line).map(|at| self.cells[at]).filter(|&tile| tile != 0);
                iter::zip(self.line(direction, line), tiles).for_each(|(at, tile)| cells[at] = tile);
            }
            Self::new(self.side, cells)
        })
    }

    /// The places of one row or column, from the wall that `direction` slides to.
    fn line(&self, direction: Move, line: usize) -> impl Iterator<Item = usize> + use<> {
        Grid { side: self.side, cells: Vec::new() }.line(direction, line)
    }

    /// The row or column that `direction` slides along, from the left or the top.
    pub fn row(&self, direction: Move, line: usize) -> Vec<i64> {
        self.line(if direction.is_vertical() { Move::Up } else { Move::Left }, line).map(|at| self.cells[at]).collect()
    }

    /// An empty board with that one row or column.
    pub fn with_row(row: &[i64], direction: Move, line: usize) -> Self {
        let (side, mut cells) = (row.len(), vec![0; row.len().pow(2)]);
        for (along, &tile) in row.iter().enumerate() {
            cells[if direction.is_vertical() { along * side + line } else { line * side + along }] = tile;
        }
        Self::new(side, cells)
    }

    pub fn transposed(&self) -> Self {
        Self::new(self.side, image(self.side, &self.cells, 1))
    }

    /// `None` if this board has a number that is no tile, so that the rules say nothing of it.
    pub fn fit(&self, result: &Self) -> Option<Fit<'_>> {
        let turned: Vec<_> = (0..Grid::SYMMETRIES).map(|symmetry| image(self.side, &result.cells, symmetry)).collect();
        let mut all = Vec::new();
        for (direction, right) in iter::zip(Move::ALL, self.successors()) {
            for (symmetry, yours) in turned.iter().enumerate() {
                let rows = (0..self.side).map(|row| self.unlikeness(self.line(direction, row), &right.cells, yours));
                all.push((rows.sum::<usize>() + TURNING_COST * usize::from(symmetry > 0), direction, right, yours));
            }
        }
        let &(distance, direction, rules, yours) = all.iter().min_by_key(|it| it.0)?;
        let is_clear = all.iter().all(|other| other.1 == direction || other.0 > distance + 1);
        let yours = Self::new(self.side, yours.clone());
        let wrong_row = |line| {
            let from_wall =
                [self, rules, &yours].map(|it| Vec::from_iter(self.line(direction, line).map(|at| it.cells[at])));
            let error = (from_wall[1] != from_wall[2]).then(|| error_of(&from_wall))?;
            let [before, rules, yours] = [self, rules, &yours].map(|it| it.row(direction, line));
            Some((line, WrongRow { error, direction, before, rules, yours }))
        };
        Some(Fit { distance, is_clear, rules, wrong_rows: (0..self.side).filter_map(wrong_row).collect(), yours })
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

/// Whether the rules merge anything in this row.
fn has_pair(row: &[i64]) -> bool {
    tiles(row).windows(2).any(|pair| pair[0] == pair[1])
}

/// Of a row before the move, by the rules and by the program, each from the wall.
pub fn error_of([before, rules, yours]: &[Vec<i64>; 3]) -> RowError {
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
        (yours, rules) if yours.len() > rules.len() && has_pair(&yours) => RowError::MissesMerge,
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
