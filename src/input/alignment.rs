//! The columns that a person sees, which are more than a row's numbers if blanks stand for empty cells.

use std::ops::Range;

use super::{Line, Number, offset};
use crate::board::Board;

/// Among spaces, a tab is so much wider.
const TAB: usize = 8;

/// How many columns the numbers stand in, if some row skips one and the columns are as many as the rows,
/// or the skipped one lies between two of its numbers.
pub fn columns_with_blanks(lines: &[Line]) -> Option<usize> {
    let rows = lines.iter().take(Board::MAX_SIDE + 1).map(|line| (!has_separators(line)).then(|| spans(line, 0)));
    let rows: Vec<_> = rows.collect::<Option<_>>()?;
    // A column is a stretch that numbers cover, with a blank on each side in every row.
    let mut columns = rows.concat();
    columns.sort_unstable_by_key(|span| span.start);
    columns.dedup_by(|span, column| {
        let touches = span.start <= column.end;
        column.end = column.end.max(if touches { span.end } else { 0 });
        touches
    });
    let index = |span: &Range<usize>| columns.partition_point(|column| column.end < span.start);
    let steps = || rows.iter().flat_map(|row| row.array_windows()).map(|[left, right]| index(right) - index(left));
    let is_square = columns.len() == rows.len() && rows.iter().all(|row| row.len() < columns.len());
    (steps().all(|step| step > 0) && (is_square || steps().any(|step| step > 1))).then_some(columns.len())
}

/// Whether rows of uneven length may have empty cells: as blanks, or as tabs that an editor trimmed.
pub fn may_hide_cells(lines: &[Line]) -> bool {
    let has_tabs = lines.iter().take(Board::MAX_SIDE + 1).any(|line| line.row().is_tabbed);
    has_tabs || columns_with_blanks(lines).is_some()
}

/// How many square boards stand side by side, if wider gaps part the rows into such.
pub fn squares_side_by_side(lines: &[Line]) -> Option<usize> {
    let rows: Vec<_> = lines.iter().map(|line| spans(line, TAB)).collect();
    let (side, width) = (rows.len(), rows[0].len());
    if side < 2 || width <= side || width % side != 0 || rows.iter().any(|row| row.len() != width) {
        return None;
    }
    let gap = |column: usize| rows.iter().map(|row| row[column].start - row[column - 1].end).min();
    let (between, within): (Vec<_>, Vec<_>) = (1..width).partition(|column| column % side == 0);
    // In columns of one width, small numbers leave wide gaps.
    let is_even = |edge: fn(&Range<usize>) -> usize| {
        rows.iter().all(|row| row.array_windows().all(|[a, b]| edge(b) - edge(a) == edge(&row[1]) - edge(&row[0])))
    };
    let is_parted = between.into_iter().map(gap).min() > within.into_iter().map(gap).max();
    (is_parted && !is_even(|span| span.start) && !is_even(|span| span.end)).then_some(width / side)
}

fn has_separators(line: &Line) -> bool {
    line.place().contains([',', ';', '|'])
}

/// Where the numbers of a row stand: by their fields if tabs or signs part them, and otherwise by their characters.
fn spans(line: &Line, tab: usize) -> Vec<Range<usize>> {
    let row = line.row();
    let has_fields = row.is_tabbed || has_separators(line);
    let (mut seen, mut tabs) = (0, 0);
    let span = |(index, number): (usize, &Number)| {
        let start = offset(line.text, number.word);
        tabs += tab * line.text[std::mem::replace(&mut seen, start)..start].matches('\t').count();
        if has_fields { 2 * index..2 * index + 1 } else { start + tabs..start + tabs + number.word.len() }
    };
    row.fields.iter().enumerate().filter(|(_, number)| !number.is_gap()).map(span).collect()
}
