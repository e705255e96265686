//! The record that a watched copy writes to standard error.
//!
//! Its lines begin with `~mt`, and hold these tokens:
//!
//! | Token | Meaning |
//! |---|---|
//! | `12` | Site 12 is reached |
//! | `>12`, `<` | The function of site 12 is entered; the innermost is left |
//! | `name=2,0,4,…` | A variable holds these cells: N² of a flat array, or the corner of (N + 1)² of a grid |
//! | `name` | It holds what it held when last shown |
//! | `$345` | So many steps have been taken |

use std::{collections::HashMap, ops::Range, rc::Rc};

use super::{outline::SiteId, position::Position};
use crate::board::Board;

/// What a copy does at a site, besides counting a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Silent = 0,
    /// Reports it once between two snapshots.
    Once = 1,
    Always = 2,
    /// Reports it, and shows the boards.
    Snapshot = 3,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Happening {
    Reached(SiteId),
    Entered(SiteId),
    Left,
}

#[derive(Clone)]
pub struct Snapshot {
    pub name: Rc<str>,
    pub position: Rc<Position>,
}

pub struct Event {
    pub happening: Happening,
    /// Indices into [`Trace::snapshots`].
    shown_boards: Range<usize>,
}

pub struct Trace {
    pub start: Rc<Position>,
    pub events: Vec<Event>,
    shown_boards: Vec<Snapshot>,
}

/// The steps that a run took, if its record has an end.
pub fn steps_taken(stderr: &str) -> Option<u64> {
    tokens(stderr).next_back()?.strip_prefix('$')?.parse().ok()
}

fn tokens(stderr: &str) -> impl DoubleEndedIterator<Item = &str> {
    stderr.lines().filter_map(|line| line.strip_prefix("~mt ")).flat_map(str::split_whitespace)
}

/// The board within the cells shown, whose first row and column are padding if `margin` is 1.
fn cut(cells: &str, side: usize, margin: usize) -> Option<Position> {
    let cells = cells.split(',').map(|cell| cell.parse().ok()).collect::<Option<Vec<i64>>>()?;
    if cells.len() == side * side {
        return Some(Position::new(side, cells));
    }
    let rows = (cells.len() == (side + 1).pow(2)).then(|| cells.chunks(side + 1).skip(margin).take(side))?;
    Some(Position::new(side, rows.flat_map(|row| &row[margin..margin + side]).copied().collect()))
}

impl Trace {
    /// `ignored` has, for each site, the variables that are of no interest there.
    pub fn read(stderr: &str, input: &Board, ignored: &[Vec<&str>]) -> Self {
        let start = Rc::new(Position::of(input));
        let margin_of_input = |(_, cells): (&str, &str)| {
            [0, 1]
                .into_iter()
                .find(|&margin| cut(cells, start.side, margin).is_some_and(|cut| cut.cells == start.cells))
        };
        let shown = tokens(stderr).filter_map(|token| token.split_once('='));
        let margin = shown.take(100).find_map(margin_of_input).unwrap_or(0);

        let (mut events, mut shown_boards) = (Vec::<Event>::new(), Vec::new());
        let mut positions: HashMap<&str, Option<Rc<Position>>> = HashMap::new();
        let mut variables: HashMap<&str, Option<Snapshot>> = HashMap::new();
        for token in tokens(stderr) {
            let site = |number: &str| number.parse().ok().filter(|&site| site < ignored.len());
            let happening = match token.strip_prefix('>') {
                Some(number) => site(number).map(Happening::Entered),
                None if token == "<" => Some(Happening::Left),
                None => site(token).map(Happening::Reached),
            };
            if let Some(happening) = happening {
                events.push(Event { happening, shown_boards: shown_boards.len()..shown_boards.len() });
                continue;
            }
            let name = token.split_once('=').map_or(token, |(name, cells)| {
                let position = positions.entry(cells).or_insert_with(|| cut(cells, start.side, margin).map(Rc::new));
                variables.insert(name, position.clone().map(|position| Snapshot { name: name.into(), position }));
                name
            });
            if let (Some(Some(variable)), Some(event)) = (variables.get(name), events.last_mut())
                && !matches!(event.happening, Happening::Reached(site) if ignored[site].contains(&name))
            {
                shown_boards.push(variable.clone());
                event.shown_boards.end = shown_boards.len();
            }
        }
        Self { start, events, shown_boards }
    }

    /// The boards shown at these events, in order.
    pub fn snapshots(&self, events: Range<usize>) -> &[Snapshot] {
        let start =
            |event: usize| self.events.get(event).map_or(self.shown_boards.len(), |event| event.shown_boards.start);
        &self.shown_boards[start(events.start)..start(events.end)]
    }

    pub fn sites(&self, events: Range<usize>) -> impl DoubleEndedIterator<Item = SiteId> {
        self.events[events.start..events.end.min(self.events.len())].iter().filter_map(|event| match event.happening {
            Happening::Reached(site) => Some(site),
            _ => None,
        })
    }
}
