use std::{fmt, ops::Index};

use super::tile::{Tile, TileError};

/// A rectangle of cells, each empty or holding a [`Tile`].
///
/// ```
/// use maxtile::{Board, Move};
/// let board = Board::from_rows([[2, 2, 2], [0, 4, 4]])?;
/// assert_eq!(board.slide(Move::Right).to_rows(), [[0, 2, 4], [0, 0, 8]]);
/// assert_eq!((board[(1, 0)], board[(1, 1)]), (0, 4));
/// # Ok::<(), maxtile::BoardError>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Board {
    pub(super) width: usize,
    pub(super) cells: Box<[Option<Tile>]>,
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

/// Rows of 32-bit values, as [`Board::from_rows`] reads those of 64.
///
/// ```
/// let rows: Vec<Vec<u32>> = vec![vec![2, 0], vec![4, 4]];
/// assert_eq!(maxtile::Board::try_from(rows)?.tile_sum(), 10);
/// # Ok::<(), maxtile::BoardError>(())
/// ```
// With a second width of integer, the type of a literal such as `vec![vec![2]]` could not be inferred.
impl TryFrom<Vec<Vec<u32>>> for Board {
    type Error = BoardError;

    fn try_from(rows: Vec<Vec<u32>>) -> Result<Self, BoardError> {
        Self::from_rows(rows.into_iter().map(|row| row.into_iter().map(u64::from).collect::<Vec<_>>()))
    }
}

/// The value at `(row, column)`, counted from 0, with 0 for an empty cell.
///
/// Panics for a cell off the board, where [`Board::tile`] gives `None`.
impl Index<(usize, usize)> for Board {
    type Output = u64;

    fn index(&self, (row, column): (usize, usize)) -> &u64 {
        let (height, width) = (self.height(), self.width);
        assert!(row < height && column < width, "cell ({row}, {column}) is off a board of {height}×{width}");
        self.tile(row, column).map_or(&0, Tile::static_value)
    }
}

/// A grid with a row on each line, and a dot for an empty cell.
impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let digits = self.max_tile().to_string().len();
        writeln!(f, "Board [")?;
        for row in self.rows() {
            write!(f, "   ")?;
            for cell in row {
                match cell {
                    Some(tile) => write!(f, " {tile:>digits$}")?,
                    None => write!(f, " {:>digits$}", '.')?,
                }
            }
            writeln!(f)?;
        }
        write!(f, "]")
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
    fn literals_make_a_board_that_prints_as_a_grid() {
        let board = Board::try_from(vec![vec![2, 0], vec![128, 16]]).unwrap();
        assert_eq!(format!("{board:?}"), "Board [\n      2   .\n    128  16\n]");
        assert_eq!([board[(0, 0)], board[(0, 1)], board[(1, 0)]], [2, 0, 128]);
    }

    #[test]
    #[should_panic(expected = "cell (0, 2) is off a board of 2×2")]
    fn an_index_does_not_run_over_into_the_next_row() {
        let _ = Board::from_rows([[2, 4], [8, 0]]).unwrap()[(0, 2)];
    }

    #[test]
    fn a_cell_off_the_board_holds_no_tile() {
        let board = Board::from_rows([[2, 4], [8, 0]]).unwrap();
        assert_eq!(board.tile(1, 0), Tile::new(8).ok());
        assert_eq!([board.tile(1, 1), board.tile(0, 2), board.tile(usize::MAX, 0)], [None; 3]);
    }
}
