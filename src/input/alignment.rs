//! The columns that a person sees, which are more than a row's numbers if blanks stand for empty cells.

use std::ops::Range;

use super::{Line, Number, offset};
use crate::board::Board;

/// How many columns the numbers stand in, if some row skips one and the columns are as many as the rows,
/// or the skipped one lies between two of its numbers.
pub fn columns_with_blanks(lines: &[Line]) -> Option<usize> {
    let rows: Vec<_> = lines.iter().take(Board::MAX_SIDE + 1).map(spans).collect::<Option<_>>()?;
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

/// Where the numbers of a row stand: by their fields if tabs part them, and otherwise by their characters.
fn spans(line: &Line) -> Option<Vec<Range<usize>>> {
    let row = line.row();
    let span = |(index, number): (usize, &Number)| match offset(line.text, number.word) {
        _ if row.is_tabbed => 2 * index..2 * index + 1,
        start => start..start + number.word.len(),
    };
    let spans = row.fields.iter().enumerate().filter(|(_, number)| !number.is_gap()).map(span);
    (!line.place().contains([',', ';', '|'])).then(|| spans.collect())
}
