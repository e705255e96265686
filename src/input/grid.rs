//! Rows without a size line as boards.

use super::{
    error::{Fault, counted},
    lines::{Document, Row},
    number::Number,
};
use crate::board::Board;

/// Checks the cells, the shape and the limits. No row may be empty.
pub fn board_from(text: &str, rows: &[impl AsRef<[Number]>]) -> Result<Board, Fault> {
    let width = rows[0].as_ref().len();
    let too_many =
        |number: &Number| Fault::new(number.at(), format!("a board has at most {} rows and columns", Board::MAX_SIDE));
    let mut values = Vec::new();
    for (index, row) in rows.iter().map(AsRef::as_ref).enumerate() {
        if let Some(beyond) = row.get(if index < Board::MAX_SIDE { Board::MAX_SIDE } else { 0 }) {
            return Err(too_many(beyond));
        }
        for number in row {
            values.push(number.as_cell(text)?);
        }
        if row.len() != width {
            return Err(wrong_length(text, row, width, "as in the first row"));
        }
    }
    Board::from_rows(values.chunks(width)).map_err(|error| Fault::new(rows[0].as_ref()[0].at(), error.to_string()))
}

/// Marks the first number too many, or the end of a short row.
pub fn wrong_length(text: &str, row: &[Number], expected: usize, reason: &str) -> Fault {
    let last = row.last().map_or(0, |number| number.at());
    let end =
        text[last..].find(|c: char| c.is_whitespace() || "]})".contains(c)).map_or(text.len(), |length| last + length);
    let at = row.get(expected).map_or(end, |number| number.at());
    Fault::new(at, format!("found {} in this row, expected {expected} {reason}", counted(row.len(), "number")))
}

pub fn shape(board: &Board) -> String {
    format!("{}×{}", board.height(), board.width())
}

pub fn is_square(board: &Board) -> bool {
    board.height() == board.width()
}

impl Document<'_> {
    /// A row's cells if empty fields are only padding: all between tabs, and otherwise those at the end.
    pub fn unpadded(&self, row: &Row) -> Vec<Number> {
        let numbers = self.numbers(row);
        let end = numbers.iter().rposition(|number| !number.is_gap()).map_or(0, |last| last + 1);
        numbers[..end].iter().copied().filter(|number| !(row.tabbed && number.is_gap())).collect()
    }

    pub fn start_of(&self, row: &Row) -> usize {
        self.numbers(row)[0].at()
    }

    /// The boards of rows with no size line, each with its offset. Blank lines may stand between
    /// rows or between boards.
    pub fn grids(&self, rows: &[&Row]) -> Result<Vec<(Board, usize)>, Fault> {
        let at = self.start_of(rows[0]);
        if let Some(odd) = rows.iter().find(|row| row.commented != rows[0].commented) {
            let message = "only some rows are in a comment, so two readings fit: with them, and without";
            return Err(Fault::new(self.start_of(odd), message));
        }
        let whole = self.grid(rows).map_err(|fault| self.two_sizes(rows).unwrap_or(fault));
        let groups = || rows.chunk_by(|_, next| !next.after_blank);
        if groups().nth(1).is_none() || groups().any(|group| group.len() == 1) || whole.as_ref().is_ok_and(is_square) {
            return Ok(vec![(whole?, at)]);
        }
        let apart: Result<Vec<_>, _> = groups().map(|group| Ok((self.grid(group)?, self.start_of(group[0])))).collect();
        match (whole, apart) {
            (Ok(whole), Ok(apart)) => Err(Fault::new(
                apart[1].1,
                format!(
                    "two readings fit: one {} board, or {} boards with blank lines between them; \
                     remove the blank lines, or put a size line or a heading above each board",
                    shape(&whole),
                    apart.len()
                ),
            )),
            (_, apart) => apart,
        }
    }

    /// A first line that gives the height and the width of the rest, as other problems' inputs do.
    fn two_sizes(&self, rows: &[&Row]) -> Option<Fault> {
        let ([height, width], rest) = (self.numbers(rows[0]), &rows[1..]) else { return None };
        let fits = height.side()? == rest.len() && rest.iter().all(|row| Some(self.numbers(row).len()) == width.side());
        (fits && self.grid(rest).is_ok())
            .then(|| Fault::new(width.at(), "found two sizes, expected one size above a square board, or none"))
    }

    /// One board, in which an empty field may be an empty cell or padding.
    fn grid(&self, rows: &[&Row]) -> Result<Board, Fault> {
        // One more than a board can have is enough to report that.
        let first_rows = || rows.iter().take(2 * Board::MAX_SIDE + 2);
        let mut fields: Vec<_> = first_rows().map(|row| self.numbers(row)).collect();
        if !fields.iter().any(|row| row.iter().any(|number| number.is_gap())) {
            return board_from(self.text, &fields);
        }
        let ends_in_gap = |row: &&[Number]| row.len() > 1 && row[row.len() - 1].is_gap();
        if fields.len() != fields[0].len() && fields.iter().all(ends_in_gap) {
            fields.iter_mut().for_each(|row| *row = &row[..row.len() - 1]);
        }
        let as_cells = board_from(self.text, &fields);
        if as_cells.as_ref().is_ok_and(is_square) {
            return as_cells;
        }
        // A spreadsheet saves a blank line as a row of separators.
        fields.retain(|row| row.iter().any(|number| !number.is_gap()));
        let unpadded: Vec<_> = first_rows().map(|row| self.unpadded(row)).filter(|row| !row.is_empty()).collect();
        if fields.is_empty() || rows.len() > first_rows().len() {
            return as_cells;
        }
        match (as_cells, board_from(self.text, &unpadded)) {
            (Ok(cells), Ok(padding)) if without_empty_lines(&cells) != without_empty_lines(&padding) => {
                let message = format!(
                    "two readings fit: {} if the space between two tabs is an empty cell, {} if not; write 0 for an empty cell",
                    shape(&cells),
                    shape(&padding)
                );
                Err(Fault::new(self.start_of(rows[0]), message))
            }
            (cells, Ok(padding)) if cells.is_err() || is_square(&padding) => Ok(padding),
            (Err(_), padding @ Err(_)) if rows[0].tabbed => padding,
            (cells, _) => board_from(self.text, &fields).ok().filter(is_square).map_or(cells, Ok),
        }
    }
}

/// Boards that are equal in this have the same answer.
fn without_empty_lines(board: &Board) -> Vec<Vec<u64>> {
    let mut rows = board.to_rows();
    rows.retain(|row| row.iter().any(|&cell| cell != 0));
    let columns = (0..board.width()).map(|column| rows.iter().map(|row| row[column]).collect::<Vec<_>>());
    columns.filter(|column| column.iter().any(|&cell| cell != 0)).collect()
}
