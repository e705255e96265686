//! A board as a table.

use std::ops::Range;

use askama::Template;

use crate::{
    board::Board,
    explain::replay::{Cell, Frame, value, window},
    view::{
        block::{self, Picture},
        words::tile_label,
    },
};

/// A preview has room for so many rows and columns with their numbers.
const WINDOW: usize = 5;
/// The columns of digits that a phone has room for, on the stage and in a preview.
const STAGE_DIGITS: usize = 36;
const PREVIEW_DIGITS: usize = 16;

#[derive(Template)]
#[template(path = "board.html")]
pub struct Table {
    rows: Vec<Vec<Option<Tile>>>,
}

struct Tile {
    label: String,
    classes: String,
}

impl Tile {
    /// It has the colour of the power of two that `value` reaches.
    fn new(value: u64, label: String, marks: &str) -> Self {
        Self { classes: format!("t{} d{}{marks}", value.max(1).ilog2(), label.len().min(6)), label }
    }
}

impl Table {
    fn of(board: &Board, part: [Range<usize>; 2], room: usize, marks: impl Fn(Cell) -> String) -> Self {
        let [rows, columns] = part;
        let digits = (room / rows.len().max(columns.len())).clamp(3, 6);
        let tile = |cell| {
            let value = value(board, cell);
            (value > 0).then(|| Tile::new(value, tile_label(value, digits), &marks(cell)))
        };
        Self { rows: rows.map(|row| columns.clone().map(|column| tile((row, column))).collect()).collect() }
    }

    /// The whole board of a step.
    pub fn stage(frame: &Frame) -> Self {
        let marks = |cell| {
            let sets = [(&frame.merged, " merged"), (&frame.winning, " winning")];
            sets.into_iter().filter(|(set, _)| set.contains(&cell)).map(|(_, class)| class).collect()
        };
        Self::of(&frame.board, [0..frame.board.height(), 0..frame.board.width()], STAGE_DIGITS, marks)
    }

    /// The board, or of a large one the part around its largest tile.
    pub fn preview(board: &Board) -> Self {
        Self::part(board, window(board, WINDOW))
    }

    /// Some rows and columns of a board, drawn small.
    pub fn part(board: &Board, part: [Range<usize>; 2]) -> Self {
        Self::of(board, part, PREVIEW_DIGITS, |_| String::new())
    }

    /// A board as somebody's program held it.
    pub fn picture(picture: &Picture) -> Self {
        let tile = |&block::Cell { value, is_wrong }: &block::Cell| match (value, is_wrong) {
            (0, false) => None,
            _ => Some(Tile::new(value.unsigned_abs(), value.to_string(), if is_wrong { " differs" } else { "" })),
        };
        Self { rows: picture.rows.iter().map(|row| row.iter().map(tile).collect()).collect() }
    }

    pub fn labels(&self) -> impl Iterator<Item = &str> {
        self.rows.iter().flatten().flatten().map(|tile| tile.label.as_str())
    }

    pub fn digits(&self) -> usize {
        self.labels().map(str::len).max().unwrap_or(1)
    }
}

pub fn exceeds_preview(board: &Board) -> bool {
    board.height().max(board.width()) > WINDOW
}

/// The board of one step, without the rest of a replay.
pub fn stage(frame: &Frame) -> String {
    Table::stage(frame).to_string()
}

/// For the script: the cells, counted row by row, from and to which the tiles came that have moved.
pub fn journeys(frame: &Frame) -> String {
    let index = |(row, column): Cell| row * frame.board.width() + column;
    let moved = frame.journeys.iter().filter(|journey| journey.from != journey.to);
    serde_json::Value::from_iter(moved.map(|journey| [index(journey.from), index(journey.to)])).to_string()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_preview_holds_the_largest_tile_wherever_it_is() {
        for (row, column) in (0..9).flat_map(|row| (0..3).map(move |column| (row, column))) {
            let mut rows = [[2; 3]; 9];
            rows[row][column] = 64;
            let preview = Table::preview(&Board::from_rows(rows).unwrap());
            assert_eq!((preview.rows.len(), preview.rows[0].len()), (WINDOW, 3));
            assert!(preview.labels().any(|label| label == "64"), "{row} {column}");
        }
    }
}
