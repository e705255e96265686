//! An explanation for the terminal.

use anstyle::Style;

use super::{
    messages::Lang,
    panel::{strip, styled_line},
    story::{Branch, Story},
    style::{BOLD, DIM, GREEN, RED},
    words::{name, paragraph},
};
use crate::board::Move;

pub fn explanation(story: &Story, heading: &str, width: usize) -> String {
    let headline = paragraph(&format!("{heading}{}", story.headline()), "", width);
    let parts = [
        styled_line(BOLD, headline.trim_end()) + &paragraph(&story.way(), "", width),
        strip(&story.frames, Lang::English, width),
        tree(story, width),
        paragraph(&story.conclusion(), "", width),
    ];
    parts.into_iter().filter(|part| !part.trim().is_empty()).collect::<Vec<_>>().join("\n")
}

/// A row for each move on the way, and a column for each of its four branches.
fn tree(story: &Story, width: usize) -> String {
    if story.forks.is_empty() {
        return String::new();
    }
    let column = story.forks.iter().flatten().map(|branch| branch.best().chars().count() + 1).max().unwrap_or(0).max(5);
    let entry = |branch: &Branch| {
        let (style, mark) = match (branch.is_played, story.loses(branch)) {
            (true, _) => (GREEN, '>'),
            (_, true) => (RED, 'x'),
            _ => (Style::new(), ' '),
        };
        format!("  {style}{:>column$}{style:#}", format!("{mark}{}", branch.best()))
    };
    let names: String = Move::ALL.iter().map(|&direction| format!("  {:>column$}", name(direction))).collect();
    let mut text = paragraph("The best tile still reachable after each choice:", "", width);
    text += &styled_line(BOLD, &format!("move{names}"));
    for (step, fork) in (1..).zip(&story.forks) {
        text += &format!("{step:>4}{}\n", fork.iter().map(entry).collect::<String>());
    }
    let is_open = story.forks.iter().flatten().any(|branch| branch.at_least < branch.at_most);
    let key = format!("> played   x throws the answer away{}", if is_open { "   ≥ not proven in time" } else { "" });
    text + &styled_line(DIM, paragraph(&key, "", width).trim_end())
}
