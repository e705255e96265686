//! Reads rows without a size line, with the margins and headers that a table may have.

use super::{
    Comment, Diagnostic, Form, Found, Line, LineKind, Number, Read, Row,
    alignment::{columns_with_blanks, squares_side_by_side},
    limits,
    number::board_from,
    skip_gaps,
};
use crate::board::Board;

/// Enough for the tallest board with a header, and an empty row after each row.
const TALLEST: usize = 2 * Board::MAX_SIDE + 2;

/// Blank lines and rules stand between rows as well as between boards, so only the widest can part boards.
pub fn read<'a>(rows: &[Line<'a>], found: &mut Vec<Found<'a>>) -> Read<'a, ()> {
    const ANSWERED: u8 = u8::MAX;
    let is_gaps = |row: &Line| row.kind == LineKind::Gaps;
    if rows.iter().all(is_gaps) {
        return Ok(());
    }
    let whole = one(rows);
    let spacing = |above: &Line, below: &Line| if above.answer().is_some() { ANSWERED } else { below.spacing };
    let widest = rows.array_windows().map(|[above, below]| spacing(above, below)).max().unwrap_or(0);
    let groups = || rows.chunk_by(|above, below| spacing(above, below) < widest);
    let is_one = widest != ANSWERED && groups().any(|group| skip_gaps(group).iter().skip(1).all(is_gaps));
    if is_one || whole.as_ref().is_ok_and(Found::is_square) {
        return Found { answer: rows[rows.len() - 1].answer(), ..whole? }.add_to(found);
    }
    let before = found.len();
    groups().try_for_each(|group| read(group, found))?;
    match (whole, &found[before..]) {
        (Ok(whole), apart @ [_, second, ..]) if widest != ANSWERED && !apart.iter().all(Found::is_square) => {
            let error = Diagnostic::new("input-one-or-several", second.at.trim());
            Err(error.with("whole", whole.shape()).with("boards", apart.len()))
        }
        _ => Ok(()),
    }
}

/// Reads the lines as one board. Some line has a number.
fn one<'a>(lines: &[Line<'a>]) -> Read<'a, Found<'a>> {
    if lines.len() > TALLEST {
        return Err(limits::SIDE.error(lines[Board::MAX_SIDE].place()));
    }
    let is_marked = |line: &Line| line.comment == Comment::Line;
    if let Some(odd) = lines.iter().find(|line| is_marked(line) != is_marked(&lines[0]) && line.kind != LineKind::Gaps)
    {
        return Err(Diagnostic::new("input-partly-commented", odd.place()));
    }
    // Between bars every field is a cell. In Markdown a rule stands below the header, and nowhere else.
    let has_bars = lines[0].text.contains('|');
    let is_markdown =
        has_bars && (1..).zip(&lines[1..]).all(|(index, line)| line.below_rule == (index == 1)) && !lines[0].below_rule;
    let rows: Vec<_> = lines.iter().map(Line::row).collect();
    let found = |board| Found::new(board, Form::Grid, lines[0].text);
    let all = if has_bars {
        board_from(&rows.iter().map(|row| &row.fields).collect::<Vec<_>>())
    } else {
        without_margins(&rows)
    };
    let all = match (all.map(found), without_headers(&rows, is_markdown).map(found)) {
        // Markdown marks a header as such, and pandas leaves the corner of its row and column numbers empty.
        (Ok(all), Some(inner)) if rows[0].fields[0].is_gap() && all.is_square() && inner.is_square() => {
            return Ok(inner.warn_if(!is_markdown, "input-warning-header"));
        }
        (Ok(all), Some(inner)) if !is_markdown || (all.is_square() && !inner.is_square()) => {
            return Err(all.versus("input-header-or-row", &inner));
        }
        (_, Some(inner)) => return Ok(inner.warn_if(!is_markdown, "input-warning-header")),
        (all, None) => all?,
    };
    if let Some(dash) = rows.iter().find_map(Row::dash).filter(|_| !all.is_square()) {
        return Err(Diagnostic::new("input-not-a-number", dash));
    }
    if let Some(padded) = padded_row(&rows, &all).filter(|_| !has_bars || is_markdown) {
        return Err(Diagnostic::new("input-padded-or-row", lines[padded].place()));
    }
    if let Some(boards) = squares_side_by_side(lines) {
        let error = Diagnostic::new("input-side-by-side", lines[0].place());
        return Err(error.with("whole", all.shape()).with("boards", boards));
    }
    let columns = columns_with_blanks(lines).filter(|&columns| columns > all.board.width());
    // Uneven padding is likely only around a square, and not if every row has a field for each column.
    if columns.is_some_and(|columns| !all.is_square() || rows.iter().all(|row| row.fields.len() == columns)) {
        return Err(Diagnostic::new("input-blank-cells", lines[0].place()));
    }
    // A square board on one line, without its size or short of a cell, is also a board of one row.
    let is_flat = matches!(all.sides(), (1, 1 | 4 | 9..)) && rows[0].written().count() == all.board.width();
    Ok(all.warn_if(columns.is_some(), "input-warning-blank-cells").warn_if(is_flat, "input-warning-one-row"))
}

/// A sheet that writes its zeros leaves only padding empty.
pub fn writes_zeros(rows: &[Row]) -> bool {
    rows.iter().flat_map(Row::written).any(|number| number.value == Some(0))
}

/// Empty fields are empty cells, unless leaving out those around the board makes it square or even.
fn without_margins<'a>(rows: &[Row<'a>]) -> Read<'a, Board> {
    let all: Vec<_> = rows.iter().map(|row| &row.fields[..]).collect();
    if !all.iter().any(|row| row.iter().any(Number::is_gap)) {
        return board_from(&all);
    }
    let ends_in_separator = all.iter().all(|row| row.len() > 1 && row[row.len() - 1].is_gap());
    let ended: Vec<_> = all.iter().map(|row| &row[..row.len() - usize::from(ends_in_separator)]).collect();
    let unpadded: Vec<_> = rows.iter().map(|row| row.clone().unpadded()).filter(|row| !row.is_empty()).collect();
    let spans = || rows.iter().filter_map(Row::span);
    let (left, right) =
        spans().fold((usize::MAX, 0), |(left, right), span| (left.min(span.start), right.max(span.end)));
    let filled = rows.iter().filter(|row| row.span().is_some());
    let inner: Vec<_> = filled.map(|row| &row.fields[left..row.fields.len().min(right)]).collect();
    let readings = [board_from(&all), board_from(&ended), board_from(&unpadded), board_from(&inner)];
    let is_full = !inner.iter().any(|row| row.iter().any(Number::is_gap));
    let is_square = |reading: &Read<Board>| reading.as_ref().is_ok_and(|board| board.height() == board.width());
    let chosen = if writes_zeros(rows) && is_full { Some(3) } else { readings.iter().position(is_square) };
    readings[chosen.or_else(|| (1..4).find(|&index| readings[index].is_ok())).unwrap_or(1)].clone()
}

/// A row of one number that may be a title, a size or an answer, which a sheet has padded with empty fields.
fn padded_row(rows: &[Row], read: &Found) -> Option<usize> {
    let (height, width) = read.sides();
    let filled: Vec<_> = (0..rows.len()).filter_map(|index| Some((index, rows[index].span()?))).collect();
    let (left, edges) = (filled.iter().map(|(_, span)| span.start).min()?, [filled[0].0, filled[filled.len() - 1].0]);
    let (suspects, others): (Vec<_>, Vec<_>) = filled.into_iter().partition(|(index, span)| {
        span.len() == 1
            && if edges.contains(index) {
                span.start == left || height > width
            } else {
                span.start == left && height > width
            }
    });
    let &(index, _) = suspects.first().filter(|_| width > 1)?;
    let is_size = index == edges[0] && rows[index].fields[0].value == Some(width as u64);
    let are_square =
        others.iter().all(|(row, span)| *span == others[0].1 && rows[*row].written().count() == others.len());
    (height != width || is_size || writes_zeros(rows) || (are_square && others.len() > 1)).then_some(index)
}

/// The board below column numbers or a height and a width, and beside row numbers, if there are such.
fn without_headers(rows: &[Row], is_markdown: bool) -> Option<Board> {
    fn counts<'a>(numbers: impl Iterator<Item = &'a Number<'a>>) -> bool {
        let values: Vec<_> = numbers.map(|number| number.value).collect();
        values.len() > 1 && (0..=1).any(|first| (first..).zip(&values).all(|(due, &value)| value == Some(due)))
    }
    let (first, below) = rows.split_first().filter(|(_, below)| below.iter().any(|row| row.written().count() > 0))?;
    if let [one, other] = first.written().map(|number| number.value).collect::<Option<Vec<_>>>()?[..]
        && first.span() == Some(0..2)
        && let Ok(board) = without_margins(below)
        && [(one, other), (other, one)].contains(&(board.height() as u64, board.width() as u64))
    {
        return Some(board);
    }
    let has_header = counts(first.written());
    let body = if has_header { below } else { rows };
    let has_index = body[0].fields.len() == body.len() + 1 && counts(body.iter().map(|row| &row.fields[0]));
    let cells = body.iter().map(|row| row.fields.get(usize::from(has_index)..).filter(|cells| !cells.is_empty()));
    let cells: Vec<_> = cells.collect::<Option<_>>().filter(|_| has_header || has_index)?;
    board_from(&cells).ok().filter(|board| board.height() == board.width() || is_markdown)
}
