//! An explanation for the terminal.

use anstyle::Style;
use unicode_width::UnicodeWidthStr;

use super::{
    messages::Lang,
    panel::{legend, strip, styled_line},
    story::{abridged, best, conclusion, headline, partial, way},
    style::{BOLD, GREEN, RED, right_aligned},
    words::{name, paragraph},
};
use crate::{
    board::Move,
    explain::story::{Branch, Story},
    say,
};

/// `heading` stands before the first sentence.
pub fn explanation(story: &Story, heading: &str, lang: Lang, width: usize) -> String {
    let prose = |text: String| paragraph(&text, "", width);
    let parts = [
        Some(
            styled_line(BOLD, prose(heading.to_owned() + &headline(story, lang)).trim_end()) + &prose(way(story, lang)),
        ),
        Some(strip(&story.frames, lang, width)),
        abridged(story, lang).map(prose),
        choices(story, lang, width),
        Some(prose(conclusion(story, lang))),
        partial(story, lang).map(prose),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join("\n")
}

/// A row for each move on the way, and a column for each of its four branches, unless no choice matters.
fn choices(story: &Story, lang: Lang, width: usize) -> Option<String> {
    let branches = || story.forks.iter().flatten();
    branches().find(|branch| story.loses(branch))?;
    let (corner, names) = (say!(lang, "choices-move"), Move::ALL.map(|direction| name(direction, lang)));
    let column =
        branches().map(|branch| best(branch).width() + 1).chain(names.iter().map(|name| name.width())).max()?;
    let entry = |branch: &Branch| {
        let (style, mark) = match (branch.is_played, story.loses(branch)) {
            (true, _) => (GREEN, '>'),
            (_, true) => (RED, 'x'),
            _ => (Style::new(), ' '),
        };
        format!("  {style}{}{style:#}", right_aligned(&format!("{mark}{}", best(branch)), column))
    };
    let names: String = names.iter().map(|name| format!("  {}", right_aligned(name, column))).collect();
    let mut text =
        paragraph(&say!(lang, "choices-heading"), "", width) + &styled_line(BOLD, &format!("{corner}{names}"));
    for (step, fork) in (1..).zip(&story.forks) {
        text += &format!("{step:>0$}{1}\n", corner.width(), fork.iter().map(entry).collect::<String>());
    }
    let mut key = vec![say!(lang, "key-played"), say!(lang, "key-loses")];
    key.extend(branches().any(|branch| branch.at_least < branch.at_most).then(|| say!(lang, "key-unproven")));
    Some(text + &legend(&key, width))
}
