//! The columns that a person sees, which are more than a row's numbers if blanks stand for empty cells.

use std::ops::Range;

use crate::{
    board::Board,
    input::{
        fault::offset,
        scan::{line::Line, row::Separator},
    },
};

#[derive(Default)]
pub struct Alignment {
    /// 0 if the numbers do not stand in columns.
    pub columns: usize,
    /// Some row skips a column between two of its numbers.
    pub has_hole: bool,
}

impl Alignment {
    pub fn of(lines: &[Line]) -> Self {
        Self::measure(lines).unwrap_or_default()
    }

    fn measure(lines: &[Line]) -> Option<Self> {
        if lines.len() > Board::MAX_SIDE + 1 {
            return None;
        }
        let has_tabs = has_tabs(lines);
        let rows: Vec<_> = lines.iter().map(|line| spans(line, has_tabs)).collect::<Option<_>>()?;
        // A column is a stretch that numbers cover, with a blank on each side in every row.
        let mut columns = rows.concat();
        columns.sort_unstable_by_key(|span| span.start);
        columns.dedup_by(|span, column| {
            let touches = span.start <= column.end;
            column.end = column.end.max(if touches { span.end } else { 0 });
            touches
        });
        let mut has_hole = false;
        for [left, right] in rows.iter().flat_map(|row| row.array_windows()) {
            let [left, right] = [left, right].map(|span| columns.partition_point(|column| column.end < span.start));
            if left == right {
                return None;
            }
            has_hole |= right > left + 1;
        }
        Some(Self { columns: columns.len(), has_hole })
    }
}

/// Whether rows of uneven length may have empty cells: as blanks, or as tabs that an editor trimmed.
pub fn may_hide_cells(lines: &[Line]) -> bool {
    has_tabs(lines) || Alignment::of(lines).has_hole
}

fn has_tabs(lines: &[Line]) -> bool {
    lines.iter().take(Board::MAX_SIDE + 1).any(|line| line.row().separator == Separator::Tab)
}

/// Where the numbers of a row stand: by their fields if tabs part them, and otherwise by their characters.
fn spans(line: &Line, has_tabs: bool) -> Option<Vec<Range<usize>>> {
    let row = line.row();
    let is_alike = row.separator == if has_tabs { Separator::Tab } else { Separator::Spaces };
    let span = |(index, word): (usize, &str)| {
        let start = if has_tabs { 2 * index } else { offset(line.text, word) };
        start..start + if has_tabs { 1 } else { word.len() }
    };
    let words = row.fields.iter().map(|number| number.word).enumerate().filter(|(_, word)| !word.is_empty());
    (is_alike || row.fields.len() == 1).then(|| words.map(span).collect())
}
