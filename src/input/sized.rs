//! Reads one board in the judge's format: a size and then the cells.

use super::{
    Diagnostic, Form, Found, Line, LineKind, Number, Read,
    alignment::may_hide_cells,
    end_of,
    grid::writes_zeros,
    number::{board_from, check_length},
    skip_gaps,
};

/// Whether a number stands alone above a row of that many.
pub fn begins_with_size(lines: &[Line]) -> bool {
    let [size, row, ..] = lines else { return false };
    let is_row_of = |side| side == 1 || row.row().written().count() == side || row.row().fields.len() == side;
    row.is_row() && size.lone().is_some_and(|size| size.side().is_ok_and(is_row_of))
}

/// The board below the size that `lines` begin with, a row on each line, and how many lines it takes.
pub fn in_rows<'a>(size: Number<'a>, lines: &[Line<'a>]) -> Read<'a, (Found<'a>, usize)> {
    let side = size.side()?;
    // Empty fields are padding if the board is whole without them, and otherwise empty cells.
    read_rows(side, lines, false).or_else(|error| {
        read_rows(side, lines, true).map_err(|other| std::cmp::max_by_key(error, other, |error| error.at.as_ptr()))
    })
}

fn read_rows<'a>(side: usize, lines: &[Line<'a>], gaps_are_cells: bool) -> Read<'a, (Found<'a>, usize)> {
    let (mut rows, mut length) = (Vec::with_capacity(side), 1);
    while rows.len() < side {
        let Some(line) = lines.get(length) else {
            let error = Diagnostic::new("input-missing-rows", end_of(lines[length - 1].place()));
            return Err(error.with("found", rows.len()).with("expected", side).incomplete(true));
        };
        length += 1;
        let mut cells = match line.kind {
            _ if gaps_are_cells => line.row().fields,
            LineKind::Gaps => continue,
            _ => line.row().unpadded(),
        };
        if cells.iter().skip(side).all(Number::is_gap) {
            cells.truncate(side);
        }
        cells.iter().take(side).try_for_each(|number| number.cell().map(drop))?;
        check_length(&cells, side, "input-row-length")?;
        rows.push(cells);
    }
    let lines = &lines[..length];
    // A row may be missing, and this the next size or an answer.
    if let Some(padded) = lines[1..].iter().find(|line| gaps_are_cells && line.kind == LineKind::Lone && side > 1)
        && writes_zeros(&lines.iter().map(Line::row).collect::<Vec<_>>())
    {
        return Err(Diagnostic::new("input-padded-or-row", end_of(padded.place())));
    }
    Ok((Found::new(board_from(&rows)?, Form::Sized, lines[0].text), length))
}

/// Like [`in_rows`], with line breaks anywhere, as `cin` reads it. Cells on several lines could fit by
/// accident, so such a board must be all of its block, and gets a warning.
pub fn in_stream<'a>(lines: &[Line<'a>], is_first: bool) -> Read<'a, (Found<'a>, usize)> {
    let mut numbers = lines[0].row().unpadded();
    let (side, mut length) = (numbers[0].side()?, 1);
    let flat_length = if numbers.len() == 1 { 2 } else { 1 };
    let error = |id, at| Diagnostic::new(id, at).with("side", side).with("expected", side * side);
    while numbers.len() <= side * side {
        let Some(line) = lines.get(length).filter(|_| is_first || length < flat_length) else {
            let error = error("input-missing-cells", numbers[numbers.len() - 1].word);
            return Err(error.with("found", numbers.len() - 1).incomplete(true));
        };
        numbers.extend(line.row().unpadded());
        length += 1;
    }
    let is_wrapped = length > flat_length;
    let beyond = skip_gaps(&lines[length..]).first().filter(|_| is_wrapped).map(Line::place);
    if let Some(extra) = numbers.get(side * side + 1).map(|number| number.word).or(beyond) {
        return Err(error("input-extra-cells", extra));
    }
    let lines = &lines[..length];
    let has_gaps = || lines.iter().any(|line| line.row().fields.iter().any(Number::is_gap));
    if is_wrapped && (may_hide_cells(lines) || has_gaps()) {
        return Err(Diagnostic::new("input-blank-cells", lines[0].place()));
    }
    let board = board_from(&numbers[1..].chunks(side).collect::<Vec<_>>())?;
    Ok((Found::new(board, Form::Sized, lines[0].text).warn_if(is_wrapped, "input-warning-wrapped"), length))
}
