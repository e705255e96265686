//! Reads the judge's format: a size and then the cells, for each board.

use super::{
    alignment::may_hide_cells,
    found::{Form, Found, Reading},
};
use crate::input::{
    fault::{Cause, Doubt, Read, Shape},
    scan::{
        label::Trust,
        line::{Kind, Line},
        number::{Number, board_from, check_length},
    },
};

/// How the cells of a board lie in lines.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Layout {
    /// A row on each line.
    Rows,
    /// The same, from a spreadsheet: an empty field is an empty cell.
    Fields,
    /// With line breaks anywhere, as `cin` reads it.
    Stream,
}

/// Boards back to back, each perhaps with its answer on a line below.
pub fn read<'a>(block: &[Line<'a>], layout: Layout) -> Reading<'a> {
    let mut found: Vec<Found> = Vec::new();
    let mut rest = skip_gaps(block);
    while let [first, below @ ..] = rest {
        let length = match (first.lone(), found.last_mut()) {
            (Some(number), Some(last))
                if last.answer.is_none() && number.cell().is_ok() && !is_size(number, below, layout) =>
            {
                last.answer = number.value.map(|value| (Trust::Output, value));
                1
            }
            _ if layout == Layout::Stream => stream(rest, &mut found)?,
            (Some(size), _) => in_rows(size, rest, layout, &mut found)?,
            (None, last) => {
                return Err(Cause::ExtraRow { expected: last.map_or(0, |last| last.board.height()) }.at(first.place()));
            }
        };
        rest = skip_gaps(&rest[length..]);
    }
    Ok(found)
}

pub fn skip_gaps<'b, 'a>(lines: &'b [Line<'a>]) -> &'b [Line<'a>] {
    &lines[lines.iter().take_while(|line| line.kind == Kind::Gaps).count()..]
}

/// Whether a number after a board begins the next one, rather than stating an answer.
fn is_size(number: Number, below: &[Line], layout: Layout) -> bool {
    let (below, side) = (skip_gaps(below), number.side().unwrap_or(0));
    let Some(next) = below.first() else { return false };
    match layout {
        Layout::Rows => next.kind == Kind::Row || side == 1,
        // A row of a spreadsheet can have one number, like the size line that follows an answer.
        Layout::Fields => {
            side > 0 && next.lone().is_none_or(|size| in_rows(size, below, layout, &mut Vec::new()).is_err())
        }
        Layout::Stream => next.row().written().count() == side * side,
    }
}

/// Adds the board whose size is the first of `lines`, and returns how many lines it takes.
fn in_rows<'a>(size: Number<'a>, lines: &[Line<'a>], layout: Layout, found: &mut Vec<Found<'a>>) -> Read<'a, usize> {
    let side = size.side()?;
    let (mut rows, mut length) = (Vec::with_capacity(side), 1);
    while rows.len() < side {
        let Some(line) = lines.get(length) else {
            let cause = Cause::MissingRows { found: rows.len(), expected: side };
            return Err(cause.after(lines[length - 1].place()).incomplete(true));
        };
        length += 1;
        let mut cells = match layout {
            Layout::Fields => line.row().fields,
            _ if line.kind == Kind::Gaps => continue,
            _ => line.row().unpadded(),
        };
        if cells.iter().skip(side).all(Number::is_gap) {
            cells.truncate(side);
        }
        cells.iter().take(side).try_for_each(|number| number.cell().map(drop))?;
        check_length(&cells, side, Cause::RowLength { found: cells.len(), expected: side })?;
        rows.push(cells);
    }
    Found::new(board_from(&rows)?, Form::Sized, &lines[..length]).add_to(found).map(|()| length)
}

/// Like [`in_rows`], for a board whose cells are on one line. Other line breaks could fit by
/// accident, so a board that has them must be alone in its block, and is in doubt.
fn stream<'a>(lines: &[Line<'a>], found: &mut Vec<Found<'a>>) -> Read<'a, usize> {
    let mut numbers = lines[0].row().unpadded();
    let (side, mut length) = (numbers[0].side()?, 1);
    let flat_length = if numbers.len() == 1 { 2 } else { 1 };
    while numbers.len() <= side * side {
        let Some(line) = lines.get(length) else {
            let cause = Cause::MissingCells { found: numbers.len() - 1, side };
            return Err(cause.at(numbers[numbers.len() - 1].word).incomplete(true));
        };
        numbers.extend(line.row().unpadded());
        length += 1;
    }
    let is_wrapped = length > flat_length;
    let beyond = skip_gaps(&lines[length..]).first().filter(|_| is_wrapped).map(Line::place);
    if let Some(extra) = numbers.get(side * side + 1).map(|number| number.word).or(beyond) {
        return Err(Cause::ExtraCells { side }.at(extra));
    }
    if is_wrapped && !found.is_empty() {
        return Err(Cause::MissingCells { found: lines[flat_length - 1].row().fields.len(), side }.at(lines[0].place()));
    }
    if is_wrapped && may_hide_cells(&lines[..length]) {
        return Err(Cause::BlankCells.at(lines[0].place()));
    }
    let board = board_from(&numbers[1..].chunks(side).collect::<Vec<_>>())?;
    let doubt = is_wrapped.then_some(Doubt::Wrapped { read: Shape::of(&board) });
    Found::new(board, Form::Sized, &lines[..length]).doubted(doubt).add_to(found).map(|()| length)
}
