//! The replay: the boards along a list of moves, and the choices on the way.

use askama::Template;

use super::board::{Table, exceeds_preview, journeys};
use crate::{
    board::Move,
    explain::{
        replay::Frame,
        story::{Branch, Story},
    },
    say,
    view::{
        messages::Lang,
        story::{abridged, best, conclusion, headline, partial, way},
        words::{arrow, tile_label},
    },
};

/// With more steps, a slider takes the place of their buttons.
const MOST_CHIPS: usize = 11;
/// A board with a longer side gets all the height of the window.
const LONGEST_SMALL_SIDE: usize = 9;

#[derive(Template)]
#[template(path = "story.html")]
struct Explanation {
    headline: String,
    way: String,
    replay: Replay,
    conclusion: String,
    /// Otherwise the conclusion is the interval, and stands right under the headline.
    is_proven: bool,
    abridged: Option<String>,
    partial: Option<String>,
}

#[derive(Template)]
#[template(path = "replay.html")]
pub struct Replay {
    lang: Lang,
    is_large: bool,
    steps: Vec<Slide>,
}

struct Slide {
    caption: String,
    chip: String,
    board: Table,
    journeys: String,
    fork: Option<Fork>,
}

struct Fork {
    heading: String,
    notes: Vec<String>,
    choices: Vec<Choice>,
}

struct Choice {
    name: String,
    board: Table,
    best: String,
    fate: &'static str,
}

/// An explanation, as a piece of a page.
pub fn story(story: &Story, lang: Lang) -> String {
    let mut replay = Replay::new(&story.frames, lang);
    if !story.forks.is_empty() {
        let has_end = story.forks.len() == story.solution.moves.len();
        for (index, step) in replay.steps.iter_mut().enumerate().take(story.forks.len() + usize::from(has_end)) {
            step.fork = Some(Fork::at(story, index, lang));
        }
    }
    let explanation = Explanation {
        headline: headline(story, lang),
        way: way(story, lang),
        replay,
        conclusion: conclusion(story, lang),
        is_proven: story.solution.is_proven(),
        abridged: abridged(story, lang),
        partial: partial(story, lang),
    };
    explanation.to_string()
}

fn name(direction: Move, lang: Lang) -> String {
    lang.attribute("move-name", &direction.to_string())
}

impl Replay {
    pub fn new(frames: &[Frame], lang: Lang) -> Self {
        let step = |(number, frame): (usize, &Frame)| {
            let (caption, chip) = match frame.arrived_by {
                None => (say!(lang, "page-start"), say!(lang, "page-start-chip")),
                Some(direction) => {
                    let (count, merges, way) = (frames.len() - 1, frame.merged.len(), name(direction, lang));
                    let caption =
                        say!(lang, "page-step", number = number, count = count, direction = way, merges = merges);
                    (caption, format!("{number} {}", arrow(direction)))
                }
            };
            Slide { caption, chip, board: Table::stage(frame), journeys: journeys(frame), fork: None }
        };
        let start = &frames[0].board;
        let is_large = start.height().max(start.width()) > LONGEST_SMALL_SIDE;
        Self { lang, is_large, steps: frames.iter().enumerate().map(step).collect() }
    }

    fn say(&self, id: &str) -> String {
        say!(self.lang, id)
    }

    /// Such as `1k = 1024`, for each abbreviation that stands on a tile.
    fn units(&self) -> Vec<String> {
        let choices = self.steps.iter().flat_map(|step| &step.fork).flat_map(|fork| &fork.choices);
        let tables: Vec<_> =
            self.steps.iter().map(|step| &step.board).chain(choices.map(|choice| &choice.board)).collect();
        let explained = |unit: u64| {
            let short = tile_label(unit, 0);
            let mut labels = tables.iter().flat_map(|table| table.labels());
            labels.any(|label| label.ends_with(&short[1..])).then(|| format!("{short} = {unit}"))
        };
        (1..=5).filter_map(|power| explained(1 << (10 * power))).collect()
    }
}

impl Fork {
    fn at(story: &Story, step: usize, lang: Lang) -> Self {
        let Some(branches) = story.forks.get(step) else {
            let note = say!(lang, "page-end-note", tile = story.solution.max_tile);
            return Self { heading: say!(lang, "page-end"), notes: vec![note], choices: Vec::new() };
        };
        let before = &story.frames[step].board;
        let choice = |branch: &Branch| Choice {
            name: format!("{} {}", arrow(branch.direction), name(branch.direction, lang)),
            board: Table::preview(&branch.board),
            best: best(branch),
            fate: match branch {
                _ if branch.is_played => "played",
                _ if story.loses(branch) => "loses",
                _ if branch.board == *before => "idle",
                _ if branch.at_least >= story.solution.max_tile => "works",
                _ => "open",
            },
        };
        let mut notes = vec![say!(lang, "page-choices-note")];
        notes.extend(exceeds_preview(before).then(|| say!(lang, "page-window-note")));
        let heading = say!(lang, "page-choices", number = step + 1);
        Self { heading, notes, choices: branches.iter().map(choice).collect() }
    }
}
