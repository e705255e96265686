//! The fewest moves for each tile, for the terminal.

use unicode_width::UnicodeWidthStr;

use super::{messages::Lang, style::right_aligned};
use crate::{
    board::Move,
    explain::limit::MoveLimit,
    say,
    search::{Table, TableRow},
};

/// Whether the tile can be made within the limit, if that is known.
pub fn reachable(row: &TableRow, limit: MoveLimit) -> Option<bool> {
    let is_refuted = row.at_least > limit.0.unwrap_or(u32::MAX - 1);
    (row.moves.is_some() || is_refuted).then_some(!is_refuted)
}

/// The first row is `start`, the largest tile on the board, which takes no move.
pub fn text(start: u64, table: &Table, limit: MoveLimit, lang: Lang) -> String {
    let row = |row: &TableRow| {
        let fewest = match (&row.moves, reachable(row, limit)) {
            _ if row.is_proven() => row.at_least.to_string(),
            (Some(moves), _) => format!("{}..{}", row.at_least, moves.len()),
            (None, None) => format!("{}..?", row.at_least),
            (None, Some(_)) => limit.0.map_or_else(|| say!(lang, "table-never"), |limit| format!(">{limit}")),
        };
        [row.tile.to_string(), fewest, row.moves.as_deref().map(Move::spell).unwrap_or_default()]
    };
    let heading = ["table-tile", "table-fewest", "table-way"].map(|id| say!(lang, id));
    let mut rows = vec![heading, [start.to_string(), "0".into(), String::new()]];
    rows.extend(table.rows.iter().map(row));
    let [tiles, counts] = [0, 1].map(|column| rows.iter().map(|row| row[column].width()).max().unwrap_or(0));
    let line = |[tile, fewest, way]: &[String; 3]| {
        format!("{}  {}  {way}", right_aligned(tile, tiles), right_aligned(fewest, counts)).trim_end().to_owned() + "\n"
    };
    rows.iter().map(line).collect()
}
