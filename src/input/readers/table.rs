//! Reads rows as one board, with the margins and headers that a table may have.

use super::{
    alignment::Alignment,
    found::{Form, Found},
};
use crate::{
    board::Board,
    input::{
        fault::{Cause, Doubt, Read, Shape},
        scan::{
            line::{Kind, Line},
            number::{Number, board_from},
            row::Row,
        },
    },
};

/// Enough for the tallest board with a header, and an empty row after each row.
const TALLEST: usize = 2 * Board::MAX_SIDE + 2;

pub fn read<'a>(lines: &[Line<'a>]) -> Read<'a, Found<'a>> {
    let is_odd = |line: &&Line| line.commented != lines[0].commented && line.kind != Kind::Gaps;
    if let Some(odd) = lines.iter().take(TALLEST).find(is_odd) {
        return Err(Cause::PartlyCommented.at(odd.place()));
    }
    if lines.len() > TALLEST {
        return Err(Cause::SideTooLong.at(lines[Board::MAX_SIDE].place()));
    }
    let rows: Vec<_> = lines.iter().map(Line::row).collect();
    // In Markdown a rule stands below the header, and nowhere else.
    let is_markdown =
        lines[0].text.contains('|') && (1..).zip(&lines[1..]).all(|(index, line)| line.below_rule == (index == 1));
    let (board, doubt) = match (without_margins(&rows), without_headers(&rows, is_markdown)) {
        (Err(_), Some(body)) => {
            let read = Shape::of(&body);
            (body, (!is_markdown).then_some(Doubt::HeaderDropped { read }))
        }
        (Ok(all), Some(body)) if is_markdown && (is_square(&body) || !is_square(&all)) => {
            let (read, drops_tiles) = (Shape::of(&body), body.tile_sum() != all.tile_sum());
            (body, drops_tiles.then_some(Doubt::HeaderDropped { read }))
        }
        (all, body) => {
            let all = all?;
            let read = Shape::of(&all);
            let header = body.filter(|body| is_square(body) && !is_markdown).map(|_| Doubt::HeaderKept { read });
            (all, blank_cells(lines, &rows, read)?.or(header).or_else(|| one_row(&rows)))
        }
    };
    Ok(Found::new(board, Form::Grid, lines).doubted(doubt))
}

/// Objects if the numbers stand in more columns than were read.
fn blank_cells<'a>(lines: &[Line<'a>], rows: &[Row], read: Shape) -> Read<'a, Option<Doubt>> {
    let Alignment { columns, has_hole } = Alignment::of(lines);
    if columns <= read.1.into() || !(has_hole || columns == lines.len()) {
        return Ok(None);
    }
    // Uneven padding is likely only around a square, and not if every row has a field for each column.
    if !read.is_square() || rows.iter().all(|row| row.fields.len() == columns) {
        return Err(Cause::BlankCells.at(lines[0].place()));
    }
    Ok(Some(Doubt::BlankCells { read }))
}

fn is_square(board: &Board) -> bool {
    Shape::of(board).is_square()
}

/// Empty fields are empty cells, unless leaving out those around the board makes it square or even.
fn without_margins<'a>(rows: &[Row<'a>]) -> Read<'a, Board> {
    let all: Vec<_> = rows.iter().map(|row| &row.fields[..]).collect();
    if !all.iter().any(|row| row.iter().any(Number::is_gap)) {
        return board_from(&all);
    }
    let ends_in_separator = all.iter().all(|row| row.len() > 1 && row[row.len() - 1].is_gap());
    let ended: Vec<_> = all.iter().map(|row| &row[..row.len() - usize::from(ends_in_separator)]).collect();
    let filled: Vec<_> = ended.iter().filter(|row| !row.iter().all(Number::is_gap)).collect();
    if filled.is_empty() {
        return board_from(&all);
    }
    let unpadded: Vec<_> = rows.iter().map(|row| row.clone().unpadded()).filter(|row| !row.is_empty()).collect();
    let readings = [board_from(&ended), board_from(&unpadded), board_from(&filled), board_from(&all)];
    // In this order, the first fault is that of the fields as they stand.
    let square = [3, 0, 1, 2].into_iter().find(|&index| readings[index].as_ref().is_ok_and(is_square));
    readings[square.or_else(|| readings.iter().position(Result::is_ok)).unwrap_or(0)].clone()
}

/// The board below column numbers or two sizes, and beside row numbers, if there are such.
fn without_headers(rows: &[Row], is_markdown: bool) -> Option<Board> {
    fn counts<'a>(numbers: impl Iterator<Item = &'a Number<'a>>) -> bool {
        let values: Vec<_> = numbers.map(|number| number.value).collect();
        values.len() > 1 && (0..=1).any(|first| (first..).zip(&values).all(|(due, &value)| value == Some(due)))
    }
    let (first, below) = rows.split_first()?;
    let sizes = [below.len(), below.first()?.fields.len()].map(|size| Some(size as u64));
    let has_sizes = first.fields.iter().map(|number| number.value).eq(sizes);
    let has_header = has_sizes || counts(first.written()) || (is_markdown && first.written().next().is_none());
    let body = if has_header { below } else { rows };
    let has_index = body[0].fields.len() == body.len() + 1 && counts(body.iter().map(|row| &row.fields[0]));
    let cells: Vec<_> = body
        .iter()
        .map(|row| row.fields.get(usize::from(has_index)..).filter(|cells| !cells.is_empty()))
        .collect::<Option<_>>()?;
    let board = (has_header || has_index).then(|| board_from(&cells))?.ok()?;
    (is_square(&board) || has_sizes || is_markdown).then_some(board)
}

/// A board on one line, without its size or short of a cell, is also a board of one row.
fn one_row(rows: &[Row]) -> Option<Doubt> {
    let [row] = rows else { return None };
    let cells = row.written().count();
    let is_near = |side: usize| side >= 4 && (side * side + 1).abs_diff(cells) <= side;
    let is_like_square = cells.isqrt().pow(2) == cells || row.fields[0].side().is_ok_and(is_near);
    (cells == row.fields.len() && is_like_square).then_some(Doubt::OneRow { cells })
}
