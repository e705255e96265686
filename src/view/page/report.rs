//! The blocks of a report as HTML.

use askama::Template;

use super::{board::Table, replay::Replay};
use crate::{
    explain::replay::frames,
    view::{
        block::{Block, Tone},
        messages::Lang,
    },
};

#[derive(Template)]
#[template(path = "report.html")]
struct Report<'a> {
    lang: Lang,
    parts: &'a [Vec<Block>],
    /// They stand last, so that the cause is in view without scrolling.
    replays: Vec<Replay>,
}

/// A report, as a piece of a page.
pub fn report(parts: &[Vec<Block>], lang: Lang) -> String {
    let replay = |block: &Block| match block {
        Block::Replay { board, moves, .. } => Some(Replay::new(&frames(board, moves), lang)),
        _ => None,
    };
    Report { lang, parts, replays: parts.iter().flatten().filter_map(replay).collect() }.to_string()
}
