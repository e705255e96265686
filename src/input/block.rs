//! Reads a block: the rows between two lines of text. A reading takes every row or fails, so none is dropped.

use super::{
    Diagnostic, Form, Found, Line, LineKind, Read, Reading, Trust,
    alignment::{columns_with_blanks, may_hide_cells},
    end_of, grid,
    sized::{begins_with_size, in_rows, in_stream},
    skip_gaps,
};
use crate::board::Board;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Layout {
    /// A row on each line. A number alone is a size or an answer.
    Rows,
    /// The same, but the first number is a cell: of a column, or with empty fields beside it.
    Grid,
    /// With line breaks anywhere.
    Stream,
}

/// The first that fits: boards whose lines are their rows; a grid that begins like a size line; the judge's
/// format with other line breaks.
pub fn read<'a>(block: &[Line<'a>]) -> Reading<'a> {
    let Some(first) = skip_gaps(block).first() else { return Ok(Vec::new()) };
    let may_be_row = first.kind == LineKind::Lone && (!first.is_single() || block.iter().all(Line::is_single));
    let as_grid = (may_be_row && block.len() > 1).then(|| in_turn(block, Layout::Grid));
    let by_lines = match (in_turn(block, Layout::Rows), as_grid) {
        (Ok(sized), Some(Ok(grids))) if grids[0].is_square() && grids[0].board != sized[0].board => {
            return Err(sized[0].versus("input-size-or-cell", &grids[0]));
        }
        (Ok(found), _) | (_, Some(Ok(found))) => Ok(found),
        (_, Some(Err(other))) if other.message.id == "input-padded-or-row" => Err(other),
        (Err(error), _) => Err(error),
    };
    let is_line = |found: &Found| found.form == Form::Grid && found.board.height().min(found.board.width()) == 1;
    match by_lines {
        // The judge's format wins over single rows and columns, since it may all be on one line.
        Ok(grids) if grids.iter().all(is_line) => {
            let Ok(mut sized) = in_turn(block, Layout::Stream) else { return Ok(grids) };
            sized[0].warning = Some(sized[0].versus("input-warning-size-or-cell", &grids[0]).into());
            Ok(sized)
        }
        Err(error) if error.message.id != "input-padded-or-row" => {
            in_turn(block, Layout::Stream).map_err(|other| likelier_error(skip_gaps(block), error, other))
        }
        reading => reading,
    }
}

/// Boards back to back, each perhaps with its answer on a line below.
fn in_turn<'a>(block: &[Line<'a>], layout: Layout) -> Reading<'a> {
    let (mut found, mut start) = (Vec::<Found>::new(), 0);
    while let lines @ [first, below @ ..] = skip_gaps(&block[start..]) {
        let (index, last) = (block.len() - lines.len(), found.last());
        let is_set_off = first.spacing > block[start.max(1) - 1].spacing;
        let sized = match first.lone() {
            _ if layout == Layout::Stream => in_stream(lines, found.is_empty()),
            Some(size) if layout == Layout::Rows || last.is_some() && first.is_single() => in_rows(size, lines),
            _ => {
                let end = index + lines.iter().take_while(|line| first.is_single() || !line.is_single()).count();
                add_grids(&block[if found.is_empty() { 0 } else { index }..end], is_set_off, &mut found)?;
                start = end;
                continue;
            }
        };
        // One number below a grid may be a short row of it.
        if let Some((height, width)) = last.filter(|last| last.form == Form::Grid).map(Found::sides)
            && !(is_set_off && (height > 1 || width > 2))
            && (height != width
                || first.text.starts_with("  ")
                    && columns_with_blanks(&block[index - height..=index]) == Some(height + 1))
        {
            return Err(Diagnostic::new("input-ragged", end_of(first.place()))
                .with("found", 1)
                .with("expected", width));
        }
        let is_answer = match (&sized, skip_gaps(below)) {
            // A sheet pads an answer as it does the size line below it, and both look like rows.
            (Ok((it, _)), next @ [size, ..]) => {
                it.sides().0 > 1 && size.lone().is_some_and(|it| in_rows(it, next).is_ok())
            }
            (Err(_), [next, ..]) => layout == Layout::Stream || next.kind != LineKind::Row || !begins_with_size(lines),
            (sized, []) => sized.is_err(),
        };
        let answer = first.lone().and_then(|number| number.cell().ok()).filter(|_| is_answer);
        if let Some((last, answer)) = found.last_mut().filter(|last| last.answer.is_none()).zip(answer) {
            (last.answer, start) = (Some((Trust::Output, answer)), index + 1);
        } else {
            let (board, length) = sized?;
            start = index + length;
            Found { answer: block[start - 1].answer(), ..board }.add_to(&mut found)?;
        }
    }
    Ok(found)
}

/// Below a board with a size line, a grid must be square and set off, or its rows are too many.
fn add_grids<'a>(rows: &[Line<'a>], is_set_off: bool, found: &mut Vec<Found<'a>>) -> Read<'a, ()> {
    let (count, above) = (found.len(), found.last().filter(|last| last.form == Form::Sized).map(Found::sides));
    let read = grid::read(rows, found);
    let is_apart = |side| is_set_off && side > 1 && read.is_ok() && found[count..].iter().all(Found::is_square);
    match above {
        Some((side, _)) if !is_apart(side) => {
            Err(Diagnostic::new("input-extra-row", rows[0].place()).with("expected", side))
        }
        _ => read,
    }
}

/// Nothing fits, so the error to report is that of the reading which the first lines suggest.
fn likelier_error<'a>(block: &[Line<'a>], rows: Diagnostic<'a>, stream: Diagnostic<'a>) -> Diagnostic<'a> {
    let first = block[0].row().unpadded();
    let is_flat = first.len() > 4 && (first[0].cell().is_err() || first.len() > Board::MAX_SIDE);
    let is_stream = is_flat && first[0].side().is_ok() && (block.len() == 1 || stream.at.as_ptr() > rows.at.as_ptr());
    if is_stream || stream.message.id == "input-too-many-boards" {
        stream
    } else if ["input-ragged", "input-row-length"].contains(&rows.message.id) && may_hide_cells(block) {
        Diagnostic::new("input-blank-cells", rows.at)
    } else {
        let may_go_on = first.len() == 1 && stream.incomplete && first[0].side().is_ok_and(|side| block.len() <= side);
        Diagnostic { incomplete: rows.incomplete || may_go_on, ..rows }
    }
}
