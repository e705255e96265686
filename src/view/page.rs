//! Explanations as one page. Its script only plays back what is worked out here.

use std::io;

use askama::Template;
use serde::Serialize;

use super::{
    story::{Branch, Story},
    words::{arrow, counted, name, tile_label},
};
use crate::{
    board::{Board, Move},
    explain::replay::{Cell, Frame, cells, value},
};

/// The tile styles of the page. Larger tiles share the last.
const SHADES: u32 = 18;
const STYLE: &str = include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/templates/replay.css"));
const SCRIPT: &str = include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/templates/replay.js"));

#[derive(Template)]
#[template(path = "replay.html")]
struct Page<'a> {
    title: &'a str,
    replays: Vec<Replay<'a>>,
}

struct Replay<'a> {
    story: &'a Story,
    steps: Vec<Step>,
}

/// One board on the way. `replay.js` has the same types.
#[derive(Serialize)]
struct Step {
    caption: String,
    symbol: String,
    tiles: Vec<Tile>,
    /// The cells from and to which each tile of the board before travels.
    journeys: Vec<[usize; 2]>,
    branches: Vec<Child>,
    #[serde(skip)]
    rows: Vec<Vec<Option<Tile>>>,
}

/// Its cell, its label and its classes.
#[derive(Clone, Serialize)]
struct Tile(usize, String, String);

#[derive(Serialize)]
struct Child {
    name: String,
    best: String,
    fate: &'static str,
    remark: &'static str,
    tiles: Vec<Tile>,
}

pub fn render(title: Option<&str>, stories: &[Story]) -> io::Result<String> {
    let replay = |story| Replay { story, steps: (0..story.frames.len()).map(|index| step(story, index)).collect() };
    Page { title: title.unwrap_or("Replay"), replays: stories.iter().map(replay).collect() }
        .render()
        .map_err(io::Error::other)
}

impl Replay<'_> {
    fn json(&self) -> serde_json::Result<String> {
        // No `<` may stand in a script element.
        Ok(serde_json::to_string(&self.steps)?.replace('<', "\\u003c"))
    }
}

fn label(direction: Move) -> String {
    format!("{} {}", arrow(direction), name(direction))
}

fn index(board: &Board, (row, column): Cell) -> usize {
    row * board.width() + column
}

fn tile(board: &Board, cell: Cell, frame: Option<&Frame>) -> Option<Tile> {
    let value = Some(value(board, cell)).filter(|&value| value > 0)?;
    let text = tile_label(value, if board.width() > 8 { 4 } else { 6 });
    let mut classes = format!("t{} d{}", value.ilog2().min(SHADES), text.len());
    if let Some(frame) = frame {
        classes += if frame.merged.contains(&cell) { " merged" } else { "" };
        classes += if frame.winning.contains(&cell) { " winning" } else { "" };
    }
    Some(Tile(index(board, cell), text, classes))
}

fn step(story: &Story, number: usize) -> Step {
    let frame = &story.frames[number];
    let board = &frame.board;
    let all: Vec<_> = cells(board).map(|cell| tile(board, cell, Some(frame))).collect();
    let caption = frame.arrived_by.map_or("The starting board".into(), |direction| {
        let merges = if frame.merged.is_empty() { "no merge".into() } else { counted(frame.merged.len(), "merge") };
        format!("Move {number} of {}: {}, {merges}", story.forks.len(), name(direction))
    });
    let child = |branch: &Branch| {
        let (fate, remark) = match branch {
            _ if branch.is_played => ("played", "played"),
            _ if story.loses(branch) => ("loses", "throws it away"),
            _ if branch.board == *board => ("keeps", "changes nothing"),
            _ if branch.at_least >= story.solution.max_tile => ("keeps", "also works"),
            _ => ("keeps", "not proven in time"),
        };
        let tiles = cells(board).filter_map(|cell| tile(&branch.board, cell, None)).collect();
        Child { name: label(branch.direction), best: branch.best(), fate, remark, tiles }
    };
    Step {
        caption,
        symbol: frame.arrived_by.map_or("Start".into(), |direction| arrow(direction).to_string()),
        tiles: all.iter().flatten().cloned().collect(),
        journeys: frame.journeys.iter().map(|journey| [index(board, journey.from), index(board, journey.to)]).collect(),
        branches: story.forks.get(number).into_iter().flatten().map(child).collect(),
        rows: all.chunks(board.width()).map(<[_]>::to_vec).collect(),
    }
}
