//! Chooses the reading of a block: the rows between two headings or labels.

use super::{
    error::Fault,
    grid::{is_square, shape},
    lines::{Document, Row},
    sized::Layout,
};
use crate::board::Board;

/// A board of a block.
pub struct Found {
    pub board: Board,
    pub at: usize,
    /// A bare number below the board.
    pub answer: Option<u64>,
    pub has_size: bool,
    pub warning: Option<Box<str>>,
}

impl Found {
    pub fn new(board: Board, at: usize) -> Self {
        Self { board, at, answer: None, has_size: true, warning: None }
    }
}

impl Document<'_> {
    /// The first that fits: size lines with rows; a grid; the judge's format with other line breaks.
    pub fn read_block(&self, rows: &[&Row]) -> Result<Vec<Found>, Fault> {
        let Some(first) = self.without_empty(rows).first() else { return Ok(Vec::new()) };
        let at = self.start_of(first);
        let has_gaps = rows.iter().any(|row| self.numbers(row).iter().any(|number| number.is_gap()));
        let mut sized = self.sized_boards(rows, Layout::Rows);
        if has_gaps && sized.is_err() {
            sized = self.sized_boards(rows, Layout::Fields).or(sized);
        }
        if !has_gaps && sized.is_ok() {
            return sized;
        }
        let bare = self.bare_boards(rows, has_gaps);
        let sized_fault = match (sized, &bare) {
            (Ok(sized), Ok(bare))
                if bare.len() == 1 && is_square(&bare[0].board) && bare[0].board != sized[0].board =>
            {
                return Err(two_readings(&sized[0].board, &bare[0].board, at));
            }
            (Ok(sized), _) => return Ok(sized),
            (Err(fault), _) => fault,
        };
        let wrapped = self.wrapped_board(rows);
        let bare_fault = match (bare, &wrapped) {
            (Ok(bare), Ok(board)) if bare.len() == 1 && !has_gaps => return judge_or_grid(board, &bare[0].board, at),
            (Ok(bare), _) => return Ok(bare),
            (Err(_), Ok(board)) => {
                let warning = (rows.len() > 2 || (rows.len() == 2 && self.lone(first).is_none())).then(|| {
                    format!("the lines are not the rows; read as the judge would, as a {} board", shape(board))
                });
                return Ok(vec![Found { warning: warning.map(Into::into), ..Found::new(board.clone(), at) }]);
            }
            (Err(fault), Err(_)) => fault,
        };
        if let Ok(flat) = self.sized_boards(rows, Layout::Flat) {
            return Ok(flat);
        }
        // Nothing fits. Report on the reading that the first line suggests.
        let leads_with_cell = self.written(first).next().is_some_and(|number| number.is_cell());
        let wide_rows = rows.iter().filter(|row| self.written(row).nth(1).is_some()).count();
        let side = self.written(first).next().and_then(|size| size.side());
        let may_go_on = wrapped.as_ref().is_err_and(|fault| fault.incomplete) && Some(wide_rows) < side;
        let is_long = self.written(first).nth(Board::MAX_SIDE).is_some();
        Err(match wrapped {
            Err(_) if self.lone(first).is_some() && (wide_rows > 0 || rows.len() == 1) => {
                let incomplete = sized_fault.incomplete || may_go_on;
                sized_fault.incomplete(incomplete)
            }
            Err(fault) if side.is_some() && (wide_rows == 0 || rows.len() == 1) && (!leads_with_cell || is_long) => {
                fault
            }
            _ => bare_fault,
        })
    }

    /// Grids, each perhaps with its answer on a line below.
    fn bare_boards(&self, rows: &[&Row], has_gaps: bool) -> Result<Vec<Found>, Fault> {
        let is_single = |row: &Row| self.numbers(row).len() == 1;
        if let [row] = rows
            && self.lone(row).is_some()
        {
            return Err(Fault::new(self.start_of(row), "found one number, expected a board"));
        }
        let is_column = rows.iter().all(|row| is_single(row));
        let mut found: Vec<Found> = Vec::new();
        let mut rest = rows;
        while !rest.is_empty() {
            let length = 1 + rest[1..].iter().take_while(|row| is_column || !is_single(row)).count();
            let (grid, after) = rest.split_at(if is_single(rest[0]) { rest.len() } else { length });
            let boards = self.grids(grid)?.into_iter();
            found.extend(boards.map(|(board, at)| Found { has_size: false, ..Found::new(board, at) }));
            let (Some((row, after)), Some(last)) = (after.split_first(), found.last_mut()) else { break };
            // Below an oblong grid, one number may as well be a short row.
            last.answer = self.lone(row).filter(|number| number.is_cell()).and_then(|number| number.whole());
            if last.answer.is_none() || !(row.after_blank || is_square(&last.board)) {
                self.grids(&rest[..=length])?;
                return Err(Fault::new(self.start_of(row), "found one number, expected a row or an answer"));
            }
            rest = after;
            // A size line after an answer: grids and sized boards do not mix in one block.
            if let [next, ..] = rest
                && is_single(next)
            {
                return Err(Fault::new(self.start_of(next), "found one number, expected a row"));
            }
        }
        if let [only] = &mut found[..] {
            let warning = one_line_warning(&only.board).filter(|_| !has_gaps).or_else(|| header_warning(&only.board));
            only.warning = warning.map(Into::into);
        }
        Ok(found)
    }
}

/// A board on one line, without its size or short of a cell, is also a board of one row.
fn one_line_warning(board: &Board) -> Option<String> {
    let length = board.width();
    let is_near = |side: usize| side >= 4 && (side * side + 1).abs_diff(length) <= side;
    let first = board.tile(0, 0).map_or(0, |tile| tile.value().min(Board::MAX_SIDE as u64) as usize);
    (board.height() == 1 && (length.isqrt().pow(2) == length || is_near(first))).then(|| {
        format!("read as one row of {length} cells; a square board on one line needs its size and all its cells")
    })
}

/// Above a small square board, two sizes or the column numbers of a table are valid tiles too.
fn header_warning(board: &Board) -> Option<String> {
    let rows = board.to_rows();
    let is_header = match rows[0][..] {
        [2, 2] | [0, 1] | [0, 1, 2] => rows.len() == board.width() + 1,
        // With row numbers as well.
        [0, 0, 1] | [0, 0, 1, 2] => rows.iter().map(|row| &row[0]).eq(&rows[0]),
        _ => false,
    };
    is_header
        .then(|| format!("read as a {} board; if the first line is a header or two sizes, remove it", shape(board)))
}

/// The judge's format wins over a single row or column, as it may all be on one line.
fn judge_or_grid(judge: &Board, grid: &Board, at: usize) -> Result<Vec<Found>, Fault> {
    if grid.height() > 1 && grid.width() > 1 {
        return Err(two_readings(judge, grid, at));
    }
    let warning =
        format!("read as a size and a {} board; write a {} board as a nested array", shape(judge), shape(grid));
    Ok(vec![Found { warning: Some(warning.into()), ..Found::new(judge.clone(), at) }])
}

fn two_readings(sized: &Board, grid: &Board, at: usize) -> Fault {
    let (sized, grid) = (shape(sized), shape(grid));
    Fault::new(
        at,
        format!("two readings fit: a size and a {sized} board, or a {grid} board; write it as a nested array"),
    )
}
