//! The fewest moves for every tile of one board.

use maxtile::{
    Move, Table, TableRow, say,
    view::{
        table::{reachable, text},
        words::stop_id,
    },
};
use serde::Serialize;

use super::{arguments::Arguments, place::Place};
use crate::{
    outcome::{Outcome, Status},
    terminal::{self, lang, result_lang},
};

#[derive(Serialize)]
struct Record {
    board: Vec<Vec<u64>>,
    move_limit: Option<u32>,
    table: Vec<Row>,
    proven: bool,
    positions: u64,
}

#[derive(Serialize)]
struct Row {
    tile: u64,
    reachable: Option<bool>,
    at_least: Option<u32>,
    at_most: Option<usize>,
    moves: Option<String>,
    proven: bool,
}

pub fn print(arguments: &Arguments, place: &Place, table: Table) -> Outcome {
    let (board, limit) = (&place.case.board, arguments.move_limit());
    if arguments.json {
        let row = |row: &TableRow| Row {
            tile: row.tile,
            reachable: reachable(row, limit),
            at_least: Some(row.at_least).filter(|&moves| moves < u32::MAX),
            at_most: row.moves.as_ref().map(Vec::len),
            moves: row.moves.as_deref().map(Move::spell),
            proven: row.is_proven() || reachable(row, limit) == Some(false),
        };
        place.print_json(Record {
            board: board.to_rows(),
            move_limit: limit.0,
            table: table.rows.iter().map(row).collect(),
            proven: table.stopped.is_none(),
            positions: table.positions,
        })?;
    } else {
        let heading = (place.is_batch || place.number.is_some()).then(|| format!("# {}\n", place.label()));
        terminal::print(&(heading.unwrap_or_default() + &text(board.max_tile(), &table, limit, result_lang())))?;
    }
    let Some(stop) = table.stopped else { return Ok(Status::Done) };
    place.note(&say!(lang(), "table-stopped", stop = stop_id(stop)));
    Ok(Status::Stopped)
}
