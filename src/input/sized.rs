//! Boards in the judge's format: a size, then that many rows.

use super::{
    block::Found,
    error::{Fault, counted},
    grid::{board_from, wrong_length},
    lines::{Document, Row},
    number::Number,
};
use crate::board::Board;

/// How the cells of a board lie in lines.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Layout {
    /// A row on each line.
    Rows,
    /// The same, from a spreadsheet: an empty field is an empty cell.
    Fields,
    /// All on the line of the size, or on the next.
    Flat,
}

impl Document<'_> {
    /// Boards back to back, each perhaps with its answer on a line below.
    pub fn sized_boards<'r>(&self, mut rows: &'r [&'r Row], layout: Layout) -> Result<Vec<Found>, Fault> {
        let mut found: Vec<Found> = Vec::new();
        while let [first, rest @ ..] = self.without_empty(rows) {
            let lone = self.lone(first);
            if let (Some(last), Some(number)) = (found.last_mut(), lone)
                && last.answer.is_none()
                && number.is_cell()
                && !self.is_size(number, rest, layout)
            {
                (last.answer, rows) = (number.whole(), rest);
                continue;
            }
            let board;
            (board, rows) = match (lone, found.last()) {
                _ if layout == Layout::Flat => self.flat_board(first, rest)?,
                (Some(size), _) => self.board_in_rows(size, rest, layout)?,
                (None, last) => {
                    let size = last.map_or(0, |last| last.board.height());
                    let message = format!("found a row too many: the size line says {}", counted(size, "row"));
                    return Err(Fault::new(self.start_of(first), message));
                }
            };
            found.push(Found::new(board, self.start_of(first)));
        }
        Ok(found)
    }

    /// Skips the rows that are only separators.
    pub fn without_empty<'r>(&self, rows: &'r [&'r Row]) -> &'r [&'r Row] {
        &rows[rows.iter().take_while(|row| self.written(row).next().is_none()).count()..]
    }

    /// Whether a number after a board begins the next one, rather than stating an answer.
    fn is_size(&self, number: Number, rest: &[&Row], layout: Layout) -> bool {
        let Some(next) = self.without_empty(rest).first() else { return false };
        let (side, length) = (number.side().unwrap_or(0), self.written(next).count());
        match layout {
            Layout::Flat => length == side * side,
            Layout::Rows => length > 1 || side == 1,
            Layout::Fields => {
                // The line after an answer is a size, and no more rows follow than that says.
                let is_answer = self
                    .lone(next)
                    .is_some_and(|size| self.board_in_rows(size, &self.without_empty(rest)[1..], layout).is_ok());
                !is_answer && side > 0
            }
        }
    }

    fn board_in_rows<'r>(
        &self,
        size: Number,
        mut rest: &'r [&'r Row],
        layout: Layout,
    ) -> Result<(Board, &'r [&'r Row]), Fault> {
        let side = size.as_side(self.text)?;
        let mut cells: Vec<Vec<Number>> = Vec::new();
        let first_length = rest.first().map(|row| self.numbers(row).len());
        while cells.len() < side {
            if layout == Layout::Rows {
                rest = self.without_empty(rest);
            }
            let Some((row, after)) = rest.split_first() else {
                let last = cells.last().map_or(size, |row| row[0]).at();
                let end = self.text[last..].find('\n').map_or(self.text.len(), |length| last + length);
                let message =
                    format!("found {} up to here, expected {side} as the size line says", counted(cells.len(), "row"));
                return Err(Fault::new(end, message).incomplete(true));
            };
            let mut numbers = self.numbers(row).to_vec();
            let fits = Some(numbers.len()) == first_length && numbers.iter().skip(side).all(|number| number.is_gap());
            if layout == Layout::Fields && fits {
                numbers.truncate(side);
            } else if layout == Layout::Rows {
                numbers = self.unpadded(row);
            }
            numbers.iter().take(side).try_for_each(|number| number.as_cell(self.text).map(drop))?;
            if numbers.len() != side || (layout == Layout::Fields && !fits) {
                return Err(wrong_length(self.text, &numbers, side, "as the size line says"));
            }
            cells.push(numbers);
            rest = after;
        }
        Ok((board_from(self.text, &cells)?, rest))
    }

    fn flat_board<'r>(&self, first: &Row, rest: &'r [&'r Row]) -> Result<(Board, &'r [&'r Row]), Fault> {
        match rest {
            [cells, rest @ ..] if self.lone(first).is_some() => Ok((self.wrapped_board(&[first, cells])?, rest)),
            _ => Ok((self.wrapped_board(&[first])?, rest)),
        }
    }

    /// One board with its line breaks anywhere, as `cin` reads it.
    pub fn wrapped_board(&self, rows: &[&Row]) -> Result<Board, Fault> {
        let most = Board::MAX_SIDE.pow(2) + 2;
        let numbers: Vec<_> = rows.iter().flat_map(|row| self.unpadded(row)).take(most).collect();
        let Some((size, cells)) = numbers.split_first() else {
            return Err(Fault::new(self.start_of(rows[0]), "found only separators, expected a board"));
        };
        let side = size.as_side(self.text)?;
        if cells.len() != side * side {
            let at = cells.get(side * side).or(cells.last()).unwrap_or(size).at();
            let found = if numbers.len() == most { "more numbers".to_owned() } else { counted(cells.len(), "number") };
            let message = format!("found {found} after the size {side}, expected {}", side * side);
            return Err(Fault::new(at, message).incomplete(cells.len() < side * side));
        }
        board_from(self.text, &cells.chunks(side).collect::<Vec<_>>())
    }
}
