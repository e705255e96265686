//! Which calls and loops drive a program's search. Between two of their events, it makes at most one move from a board.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use super::{
    Recording,
    trace::Happening,
    writes::{Effect, Write, is_among},
};
use crate::judge::diagnosis::instrument::{
    outline::{Outline, Role, SiteId},
    roles,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    /// A call for each board.
    Recursion,
    /// Each list of moves is played from the first board, one move in each turn of a loop.
    Lists,
    /// Loops take boards from a queue or a stack, or are nested one for each move.
    Queue,
}

#[derive(Debug)]
pub struct Reading {
    pub shape: Shape,
    /// The recursive functions that make moves at several depths.
    pub functions: BTreeSet<SiteId>,
    /// The loops over directions, boards or lists, and those of them that play one list.
    pub loops: BTreeSet<SiteId>,
    pub players: BTreeSet<SiteId>,
    /// The statements that put a board into a queue.
    pub pushes: BTreeSet<SiteId>,
    /// The open calls of `functions` during the first move, and how many more each further move has.
    pub calls: (usize, usize),
}

/// What the turns of one loop do to boards.
#[derive(Default)]
struct Turns {
    /// How many turns each finished execution has.
    counts: Vec<usize>,
    /// The turns with work, and those whose work is one legal move.
    working: usize,
    legal: usize,
    /// The executions with work in several turns, those whose turns add up to one legal move, and those whose second
    /// turn goes on from the first.
    several: usize,
    one_move: usize,
    chained: usize,
    /// It holds a recursive call or a push.
    hands_on: bool,
}

impl Turns {
    fn add(&mut self, turns: &[(&Write, &Write)]) {
        let is_legal = |first: &Write, last: &Write| first.sources.iter().any(|board| board.leads_to(&last.after));
        self.working += turns.len();
        self.legal += turns.iter().filter(|(first, last)| is_legal(first, last)).count();
        if let [(first, result), (second, _), ..] = turns {
            self.several += 1;
            self.one_move += usize::from(is_legal(first, turns[turns.len() - 1].1));
            let reads = |write: &Write, class| write.sources.iter().any(|board| board.class == class);
            self.chained += usize::from(reads(second, result.after.class));
        }
    }

    /// The count of most executions. The passes of one move vary in number, and the moves of a list do not.
    fn usual_count(&self) -> Option<usize> {
        let most = *self.counts.iter().max()?;
        (2 * self.counts.iter().filter(|&&count| count == most).count() > self.counts.len()).then_some(most)
    }

    fn is_as_long_as_a_list(&self) -> bool {
        self.usual_count().is_some_and(|count| (5..=12).contains(&count))
    }

    fn makes_moves(&self) -> bool {
        let are_moves = self.usual_count() >= Some(3) || 2 * self.legal > self.working;
        self.working > 0 && self.hands_on
            || self.several > 0 && self.is_as_long_as_a_list()
            || 2 * self.one_move < self.several && are_moves
    }
}

fn work(recording: &Recording) -> impl Iterator<Item = &Write> {
    recording.writes.iter().filter(|write| write.effect == Effect::Work)
}

impl Reading {
    /// `None` if no board is seen to change within a search.
    pub fn new(outline: &Outline, recordings: &[&Recording]) -> Option<Self> {
        let depths = |functions: &dyn Fn(SiteId) -> bool| -> BTreeSet<_> {
            let depth =
                |it: &Recording, at| it.around(at).filter(|(_, span)| span.is_call && functions(span.site)).count();
            recordings.iter().flat_map(|it| work(it).map(move |write| depth(it, write.since))).collect()
        };
        let is_function = |site: &SiteId| outline.sites[*site].role == Role::Function;
        let is_nested = |site: &SiteId| {
            let depths = depths(&|other| other == *site);
            depths.len() > 1 && depths.last() > Some(&1)
        };
        let functions = BTreeSet::from_iter((0..outline.sites.len()).filter(is_function).filter(is_nested));

        let pushing = Vec::from_iter(outline.sites.iter().map(|it| it.node.is_simple() && roles::pushes(it.node)));
        let mut pushes = BTreeSet::new();
        let mut loops: BTreeMap<SiteId, Turns> = BTreeMap::new();
        for recording @ Recording { trace, spans, .. } in recordings {
            let mut turns: HashMap<usize, BTreeMap<usize, (&Write, &Write)>> = HashMap::new();
            for write in work(recording) {
                for (index, span) in recording.around(write.since).filter(|(_, span)| !span.is_call) {
                    turns.entry(index).or_default().entry(span.turn_of(write.since)).or_insert((write, write)).1 =
                        write;
                }
            }
            for (index, span) in spans.iter().enumerate().filter(|(_, span)| !span.is_call) {
                let known = loops.entry(span.site).or_default();
                known.counts.extend(span.is_finished.then_some(span.turns.len()));
                known.add(&Vec::from_iter(turns.remove(&index).unwrap_or_default().into_values()));
            }
            for (at, event) in trace.events.iter().enumerate() {
                let names_board =
                    |site: SiteId| trace.shown_at(at).iter().any(|it| is_among(&it.name, &outline.sites[site].names));
                let push = trace.site_at(at).filter(|&site| pushing[site] && names_board(site));
                pushes.extend(push);
                if push.is_some() || matches!(event.happening, Happening::Entered(site) if functions.contains(&site)) {
                    for (_, span) in recording.around(at).filter(|(_, span)| !span.is_call) {
                        loops.entry(span.site).or_default().hands_on = true;
                    }
                }
            }
        }

        let mut drivers = BTreeSet::from_iter(loops.iter().filter(|(_, turns)| turns.makes_moves()).map(|it| *it.0));
        let mut outer = BTreeSet::new();
        for recording in recordings {
            for span in recording.spans.iter().filter(|span| drivers.contains(&span.site)) {
                let around = recording.around(span.events.start).skip(1);
                outer.extend(around.filter(|(_, span)| !span.is_call).map(|(_, span)| span.site));
            }
        }
        let plays = |site: &&SiteId| {
            let turns = &loops[*site];
            let is_chained = 2 * turns.chained > turns.several;
            !outer.contains(*site)
                && (turns.is_as_long_as_a_list() || is_chained && !turns.hands_on && !turns.counts.is_empty())
        };
        let players = BTreeSet::from_iter(drivers.iter().filter(plays).copied());
        drivers.extend(outer);
        let shape = match () {
            _ if !players.is_empty() => Shape::Lists,
            _ if !functions.is_empty() => Shape::Recursion,
            _ if !drivers.is_empty() => Shape::Queue,
            _ => return None,
        };
        let depths = Vec::from_iter(depths(&|site| functions.contains(&site)));
        let calls = (*depths.first()?, depths.windows(2).map(|pair| pair[1] - pair[0]).min().unwrap_or(1));
        Some(Self { shape, functions, loops: drivers, players, pushes, calls })
    }

    /// The events at which the search takes over, in order.
    pub fn boundaries(&self, Recording { trace, spans, .. }: &Recording) -> Vec<usize> {
        let drives = |site| self.functions.contains(site) || self.loops.contains(site);
        let ends = spans.iter().filter(|span| drives(&span.site)).flat_map(|span| {
            let first = if span.is_call { span.events.start } else { span.events.start + 1 };
            span.turns.iter().copied().chain([first, span.events.end])
        });
        let pushes = trace.all().filter(|&at| trace.site_at(at).is_some_and(|site| self.pushes.contains(&site)));
        BTreeSet::from_iter(ends.chain(pushes).chain([0, trace.events.len()])).into_iter().collect()
    }
}
