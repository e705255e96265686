//! The sentences of an explanation, for the terminal and the page.

use super::{
    messages::Lang,
    words::{abbreviated, interval, stop_id},
};
use crate::{
    board::Move,
    explain::story::{Branch, Reason, Story},
    say,
};

pub fn headline(story: &Story, lang: Lang) -> String {
    let id = if story.solution.is_proven() { "story-headline" } else { "story-headline-unproven" };
    say!(lang, id, limit = story.limit, tile = story.solution.max_tile)
}

pub fn way(story: &Story, lang: Lang) -> String {
    let moves = &story.solution.moves;
    let id = match (moves.is_empty(), story.solution.shortest) {
        (true, _) if story.solution.max_tile == 0 => "story-empty",
        (true, _) => "story-no-move",
        (false, true) => "story-shortest-way",
        (false, false) => "story-best-way",
    };
    say!(lang, id, count = moves.len(), moves = Move::spell(moves))
}

/// Why nothing larger is possible.
pub fn conclusion(story: &Story, lang: Lang) -> String {
    let (limit, next) = (story.limit, 2 * story.solution.max_tile);
    match story.reason() {
        Reason::Unproven(stop) => interval(stop, &story.solution, lang),
        Reason::EmptyBoard => say!(lang, "reason-empty"),
        Reason::TileSum(sum) => say!(lang, "reason-sum", next = next, sum = sum),
        Reason::TooFewMoves { smallest, sum } => {
            say!(lang, "reason-moves", next = next, limit = limit, smallest = smallest, sum = sum)
        }
        Reason::Searched => {
            say!(lang, "reason-searched", next = next, limit = limit, boards = abbreviated(story.solution.positions))
        }
    }
}

/// That the story was stopped, if it was.
pub fn partial(story: &Story, lang: Lang) -> Option<String> {
    story.stopped.map(|stop| say!(lang, "story-partial", stop = stop_id(stop)))
}

/// That the last moves have no frame, if so.
pub fn abridged(story: &Story, lang: Lang) -> Option<String> {
    (story.undrawn_moves() > 0).then(|| say!(lang, "story-abridged", drawn = story.frames.len() - 1))
}

/// The best tile still reachable after a choice.
pub fn best(branch: &Branch) -> String {
    format!("{}{}", if branch.at_least < branch.at_most { "≥" } else { "" }, branch.at_least)
}
