//! The rules in their plainest form. All fast code is tested against them.

mod moves;
mod slide;
mod tile;

pub use moves::{Move, MoveError};
pub use slide::Journey;
pub use tile::{Tile, TileError};

/// A rectangle of cells, each empty or holding a [`Tile`].
///
/// ```
/// use maxtile::{Board, Move};
/// let board = Board::from_rows([[2, 2, 2], [0, 4, 4]])?;
/// assert_eq!(board.slide(Move::Right).to_rows(), [[0, 2, 4], [0, 0, 8]]);
/// # Ok::<(), maxtile::BoardError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    width: usize,
    cells: Box<[Option<Tile>]>,
}

/// Why rows of numbers are not a [`Board`]. Fields count from 0, messages from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BoardError {
    /// There is no row, or no column.
    #[error("a board needs at least one row and one column")]
    NoCells,
    /// A side is above [`Board::MAX_SIDE`].
    #[error("a board has at most {} rows and columns", Board::MAX_SIDE)]
    TooLarge,
    /// A row differs in length from the first.
    #[error("row {} has {found} cells, expected {expected}", row + 1)]
    Ragged {
        /// The row that differs.
        row: usize,
        /// Its length.
        found: usize,
        /// The length of the first row.
        expected: usize,
    },
    /// A cell is neither 0 nor a tile.
    #[error("row {}, column {}: {cause}", row + 1, column + 1)]
    Tile {
        /// The cell's row.
        row: usize,
        /// The cell's column.
        column: usize,
        /// What is wrong with its number.
        cause: TileError,
    },
}

impl Board {
    /// The most rows, and the most columns.
    pub const MAX_SIDE: usize = 64;

    /// Builds a board from rows of tile values, with 0 for an empty cell.
    pub fn from_rows<R: AsRef<[u64]>>(rows: impl IntoIterator<Item = R>) -> Result<Self, BoardError> {
        let mut cells = Vec::new();
        let mut width = None;
        for (row, values) in rows.into_iter().enumerate() {
            let values = values.as_ref();
            let expected = *width.get_or_insert(values.len());
            if row >= Self::MAX_SIDE || expected > Self::MAX_SIDE {
                return Err(BoardError::TooLarge);
            }
            if values.len() != expected {
                return Err(BoardError::Ragged { row, found: values.len(), expected });
            }
            for (column, &value) in values.iter().enumerate() {
                let tile = (value != 0).then(|| Tile::new(value)).transpose();
                cells.push(tile.map_err(|cause| BoardError::Tile { row, column, cause })?);
            }
        }
        match width {
            Some(width @ 1..) => Ok(Self { width, cells: cells.into() }),
            _ => Err(BoardError::NoCells),
        }
    }

    /// The number of rows.
    pub fn height(&self) -> usize {
        self.cells.len() / self.width
    }

    /// The number of columns.
    pub fn width(&self) -> usize {
        self.width
    }

    /// The tile in a cell, counted from 0. `None` for an empty cell, or one off the board.
    pub fn tile(&self, row: usize, column: usize) -> Option<Tile> {
        *self.rows().nth(row)?.get(column)?
    }

    /// All tiles, row by row.
    pub fn tiles(&self) -> impl Iterator<Item = Tile> + '_ {
        self.cells.iter().flatten().copied()
    }

    /// The value of the largest tile, or 0 on an empty board.
    pub fn max_tile(&self) -> u64 {
        self.tiles().max().map_or(0, Tile::value)
    }

    /// The sum of all tiles. No move changes it.
    pub fn tile_sum(&self) -> u64 {
        self.tiles().map(Tile::value).sum()
    }

    /// The tile values, row by row, with 0 for an empty cell.
    pub fn to_rows(&self) -> Vec<Vec<u64>> {
        self.rows().map(|row| row.iter().map(|cell| cell.map_or(0, Tile::value)).collect()).collect()
    }

    pub(crate) fn rows(&self) -> std::slice::Chunks<'_, Option<Tile>> {
        self.cells.chunks(self.width)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn refuses_rows_that_are_no_board() {
        let error = |rows: Vec<Vec<u64>>| Board::from_rows(rows).unwrap_err().to_string();
        assert_eq!(error(vec![]), "a board needs at least one row and one column");
        assert_eq!(error(vec![vec![]]), "a board needs at least one row and one column");
        assert_eq!(error(vec![vec![2; 65]]), "a board has at most 64 rows and columns");
        assert_eq!(error(vec![vec![2]; 65]), "a board has at most 64 rows and columns");
        assert_eq!(error(vec![vec![2, 2], vec![2]]), "row 2 has 1 cells, expected 2");
        assert_eq!(error(vec![vec![2, 6]]), "row 1, column 2: 6 is not a power of two");
        assert!(error(vec![vec![1 << 41]]).contains("2^40"));
    }

    #[test]
    fn a_cell_off_the_board_holds_no_tile() {
        let board = Board::from_rows([[2, 4], [8, 0]]).unwrap();
        assert_eq!(board.tile(1, 0), Tile::new(8).ok());
        assert_eq!([board.tile(1, 1), board.tile(0, 2), board.tile(usize::MAX, 0)], [None; 3]);
    }
}
