//! The record that a copy writes to standard error.
//!
//! Its lines begin with `~mt`, and hold these tokens:
//!
//! | Token | Meaning |
//! |---|---|
//! | `12`, `12@345` | Site 12 is reached. With the number of the step, the boards follow |
//! | `>12`, `<` | The function of site 12 is entered; the innermost is left |
//! | `;12` | The statement of site 12 is done |
//! | `name=2,0,4,…` | A variable holds these cells: N² of a flat array, or the corner of (N + 1)² of a grid |
//! | `name` | It holds what it held when last shown |
//! | `name:2,4`, `name!2` | A variable holds a list, or a number |
//! | `#678` | A test looks up a key with this hash |
//! | `$345`, `$345+` | The program ended after so many steps, or was ended |

use std::{
    collections::{BTreeSet, HashMap, HashSet},
    ops::Range,
    rc::Rc,
};

use super::position::Position;
use crate::{
    board::Board,
    judge::diagnosis::instrument::{copy::tokens, outline::SiteId},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Happening {
    Reached(SiteId),
    Entered(SiteId),
    Left,
    Done(SiteId),
}

#[derive(Clone)]
pub struct Snapshot {
    pub name: Rc<str>,
    pub position: Rc<Position>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    Number(i64),
    List(Vec<i64>),
}

pub struct Event {
    pub happening: Happening,
    /// The number of the step, where the boards were looked at.
    pub step: Option<u64>,
    pub values: Vec<(String, Value)>,
    pub key: Option<i64>,
    boards: Range<usize>,
}

pub struct Trace {
    pub start: Rc<Position>,
    pub events: Vec<Event>,
    boards: Vec<Snapshot>,
}

/// How a program keeps its boards.
#[derive(Default)]
pub struct Layout {
    /// 1 if the first row and column are padding.
    margin: usize,
    /// The variables that hold boards. Others have the same shape, and hold flags or directions.
    boards: HashSet<String>,
}

/// `boards` of `boards#3`, with the sign.
fn stem(name: &str) -> &str {
    name.split_inclusive('#').next().unwrap_or(name)
}

fn cut(cells: &str, side: usize, margin: usize) -> Option<Position> {
    let cells = cells.split(',').map(|cell| cell.parse().ok()).collect::<Option<Vec<i64>>>()?;
    if cells.len() == side * side {
        return Some(Position::new(side, cells));
    }
    let rows = (cells.len() == (side + 1).pow(2)).then(|| cells.chunks(side + 1).skip(margin).take(side))?;
    Some(Position::new(side, rows.flat_map(|row| &row[margin..margin + side]).copied().collect()))
}

impl Layout {
    /// For a record written by hand.
    #[cfg(test)]
    pub fn of(boards: &[&str]) -> Self {
        Self { margin: 0, boards: boards.iter().map(|&name| name.into()).collect() }
    }

    /// From a run on a board whose tiles are all at least `least`, which no flag or index is.
    pub fn learn(stderr: &str, input: &Board, least: i64) -> Self {
        let (start, shown) = (Position::of(input), || tokens(stderr).filter_map(|token| token.split_once('=')));
        let is_input = |cells, margin| cut(cells, start.side, margin).is_some_and(|cut| cut.class == start.class);
        let margin = shown().take(400).find_map(|(_, cells)| (0..2).find(|&margin| is_input(cells, margin)));
        let is_tile = |cell: &str| cell.parse().is_ok_and(|cell: i64| cell >= least && cell.count_ones() == 1);
        let boards = shown().filter(|(_, cells)| cells.split(',').any(is_tile)).map(|(name, _)| stem(name).into());
        Self { margin: margin.unwrap_or(0), boards: boards.collect() }
    }
}

impl Trace {
    pub fn read(stderr: &str, input: &Board, site_count: usize, layout: &Layout) -> Self {
        let start = Rc::new(Position::of(input));
        let (mut events, mut boards) = (Vec::<Event>::new(), Vec::new());
        let mut positions: HashMap<&str, Option<Rc<Position>>> = HashMap::new();
        let mut variables: HashMap<&str, Option<Snapshot>> = HashMap::new();
        let site = |number: &str| number.parse().ok().filter(|&site| site < site_count);
        for token in tokens(stderr) {
            let (head, step) = token.split_once('@').map_or((token, None), |(head, step)| (head, step.parse().ok()));
            let happening = match head.split_at_checked(1) {
                Some((">", number)) => site(number).map(Happening::Entered),
                Some((";", number)) => site(number).map(Happening::Done),
                Some(("<", _)) => Some(Happening::Left),
                _ => site(head).map(Happening::Reached),
            };
            if let Some(happening) = happening {
                events.push(Event {
                    happening,
                    step,
                    values: Vec::new(),
                    key: None,
                    boards: boards.len()..boards.len(),
                });
                continue;
            }
            let Some(event) = events.last_mut() else { continue };
            if let Some(hash) = token.strip_prefix('#') {
                event.key = hash.parse().ok();
            } else if let Some((name, number)) = token.split_once('!') {
                event.values.extend(number.parse().map(|number| (name.into(), Value::Number(number))));
            } else if let Some((name, items)) = token.split_once(':') {
                event.values.push((name.into(), Value::List(items.split(',').flat_map(str::parse).collect())));
            } else {
                let name = token.split_once('=').map_or(token, |(name, cells)| {
                    if layout.boards.contains(stem(name)) {
                        let position = positions
                            .entry(cells)
                            .or_insert_with(|| cut(cells, start.side, layout.margin).map(Rc::new));
                        variables
                            .insert(name, position.clone().map(|position| Snapshot { name: name.into(), position }));
                    }
                    name
                });
                boards.extend(variables.get(name).cloned().flatten());
                event.boards.end = boards.len();
            }
        }
        Self { start, events, boards }
    }

    pub fn all(&self) -> Range<usize> {
        0..self.events.len()
    }

    /// The boards shown at these events, in order.
    pub fn snapshots(&self, events: Range<usize>) -> &[Snapshot] {
        let start = |event: usize| self.events.get(event).map_or(self.boards.len(), |event| event.boards.start);
        &self.boards[start(events.start)..start(events.end.max(events.start))]
    }

    pub fn shown_at(&self, event: usize) -> &[Snapshot] {
        self.snapshots(event..event + 1)
    }

    pub fn site_at(&self, event: usize) -> Option<SiteId> {
        if let Happening::Reached(site) = self.events.get(event)?.happening { Some(site) } else { None }
    }

    pub fn sites(&self, events: Range<usize>) -> impl DoubleEndedIterator<Item = SiteId> {
        (events.start..events.end.min(self.events.len())).filter_map(|event| self.site_at(event))
    }

    pub fn site_set(&self, events: Range<usize>) -> BTreeSet<SiteId> {
        self.sites(events).collect()
    }

    /// The number of the first step from this event on that has one, or else of the last that has.
    pub fn step_at(&self, event: usize) -> u64 {
        let later = self.events.iter().skip(event).find_map(|event| event.step);
        later.or_else(|| self.events.iter().rev().find_map(|event| event.step)).unwrap_or(0)
    }

    /// The events after this one in the same call, without those of the calls that it makes.
    pub fn following(&self, event: usize) -> impl Iterator<Item = usize> {
        let mut depth = 0_i32;
        let with_depth = (event + 1..self.events.len()).map_while(move |at| {
            let before = depth;
            match self.events[at].happening {
                Happening::Entered(_) => depth += 1,
                Happening::Left => depth -= 1,
                _ => {}
            }
            (depth >= 0).then_some((at, before.max(depth)))
        });
        with_depth.filter(|&(_, depth)| depth == 0).map(|(at, _)| at)
    }
}

pub fn named<'a>(snapshots: &'a [Snapshot], name: &str) -> Option<&'a Rc<Position>> {
    snapshots.iter().find(|snapshot| &*snapshot.name == name).map(|snapshot| &snapshot.position)
}
