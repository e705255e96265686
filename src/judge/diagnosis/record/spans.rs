//! The calls and loops of a run, and from them the sites where a board is worth a snapshot.

use std::{collections::BTreeMap, ops::Range};

use super::trace::{Happening, Trace};
use crate::judge::diagnosis::instrument::{
    copy::Mode,
    outline::{Outline, Role, SiteId},
    roles,
    syntax::Node,
};

/// On a board of this side, a loop over its lines or cells has more turns than one over directions or moves.
pub const CALIBRATION_SIDE: usize = 15;
const TURNS_OVER_CELLS: Range<usize> = CALIBRATION_SIDE - 2..32 * 32 - 1;

/// One call of a function, or one execution of a loop.
pub struct Span {
    /// Of the function, or of the loop's statement.
    pub site: SiteId,
    pub is_call: bool,
    /// Ends with the function's exit, or before the first event outside the loop.
    pub events: Range<usize>,
    pub parent: Option<usize>,
    /// The event that begins each turn of a loop.
    pub turns: Vec<usize>,
    pub is_finished: bool,
}

impl Span {
    /// Which of its turns holds the event, from 1.
    pub fn turn_of(&self, event: usize) -> usize {
        self.turns.partition_point(|&turn| turn <= event)
    }
}

/// In the order of their beginnings, and for each event the innermost that holds it. Sites that report only once between snapshots take no part.
pub fn spans(outline: &Outline, trace: &Trace, modes: &[Mode]) -> (Vec<Span>, Vec<Option<usize>>) {
    let mut holders = Vec::new();
    let (mut spans, mut top) = (Vec::<Span>::new(), None::<usize>);
    let loops: Vec<_> = outline.sites.iter().map(|site| site.role == Role::Statement && site.node.is_loop()).collect();
    let homes = Vec::from_iter(
        outline.sites.iter().map(|site| if site.node.is_function() { Some(site.node) } else { site.node.function() }),
    );
    let yields = Vec::from_iter(homes.iter().map(|home| home.is_some_and(|it| it.text().contains("yield"))));
    for (at, event) in trace.events.iter().enumerate() {
        let mut close_while = |end: usize, goes_on: &dyn Fn(&Span) -> bool| {
            while let Some(span) = top.map(|top| &mut spans[top]).filter(|span| goes_on(span)) {
                (span.events.end, span.is_finished, top) = (end, true, span.parent);
            }
        };
        let opened = match event.happening {
            Happening::Entered(site) => Some((site, true)),
            Happening::Left => {
                close_while(at, &|span| !span.is_call);
                if let Some(call) = top.map(|top| &mut spans[top]) {
                    (call.events.end, call.is_finished, top) = (at + 1, true, call.parent);
                }
                None
            }
            Happening::Done(_) => None,
            Happening::Reached(site) if modes[site] == Mode::Once => None,
            Happening::Reached(site) => {
                // The statements of a generator run within the loop that takes its values.
                let is_outside = |span: &Span| {
                    homes[site] == homes[span.site]
                        && (site <= span.site || !outline.node(span.site).holds(outline.node(site)))
                        || homes[site] != homes[span.site] && yields[span.site]
                };
                close_while(at, &|span| !span.is_call && is_outside(span));
                if let Some(span) = top.map(|top| &mut spans[top]).filter(|_| outline.sites[site].role == Role::Turn) {
                    span.turns.push(at);
                }
                loops[site].then_some((site, false))
            }
        };
        if let Some((site, is_call)) = opened {
            let events = at..trace.events.len();
            spans.push(Span { site, is_call, events, parent: top, turns: Vec::new(), is_finished: false });
            top = Some(spans.len() - 1);
        }
        holders.push(top);
    }
    (spans, holders)
}

/// The loops that mostly run over lines or cells, and the functions that one statement calls for each.
pub fn over_cells(outline: &Outline, spans: &[Span]) -> Vec<bool> {
    let site_count = outline.sites.len();
    // The turns of each loop, and the length of each series of calls with nothing between them.
    let mut counts: BTreeMap<SiteId, Vec<usize>> = BTreeMap::new();
    let mut last_ends = vec![usize::MAX; site_count];
    for span in spans {
        let counts = counts.entry(span.site).or_default();
        let is_first = counts.is_empty();
        match counts.last_mut() {
            Some(count) if span.is_call && last_ends[span.site] == span.events.start => *count += 1,
            _ if span.is_call => counts.push(1),
            _ if span.is_finished || is_first => counts.push(span.turns.len() * usize::from(span.is_finished)),
            _ => {}
        }
        last_ends[span.site] = span.events.end;
    }
    let mut over_cells = vec![false; site_count];
    for (site, counts) in counts {
        let fits = |&&count: &&usize| {
            // With more turns than cells, it goes over a larger square array, or else over the boards of a search.
            let is_of_board = count <= CALIBRATION_SIDE.pow(2) || count.isqrt().pow(2) == count;
            let counts_sequences = [64, 81, 256].contains(&count);
            TURNS_OVER_CELLS.contains(&count) && is_of_board && !counts_sequences
        };
        // A search's queue may by chance hold as many boards as a board has lines or cells.
        let is_search = counts.len() == 1 && feeds_itself(outline.node(site));
        over_cells[site] = !is_search && 2 * counts.iter().filter(fits).count() > counts.len();
    }
    over_cells
}

/// Whether a loop pushes to the container that its condition tests.
fn feeds_itself(node: Node) -> bool {
    let is_tested = |name: Node| node.condition().is_some_and(|test| test.names().any(|it| it.text() == name.text()));
    node.descendants().flat_map(roles::pushed_to).any(is_tested)
}

/// Within a loop over cells a move is half finished, so there a copy only reports which sites ran.
/// `calibration` is a run on a board of [`CALIBRATION_SIDE`] that reports every site.
pub fn modes(outline: &Outline, calibration: &Trace, spans: &[Span], over_cells: &[bool]) -> Vec<Mode> {
    let count = outline.sites.len();
    let (mut is_within, mut covered) = (vec![false; calibration.events.len()], 0);
    for span in spans.iter().filter(|span| over_cells[span.site]) {
        // A loop's own statement comes before its first turn.
        let start = (span.events.start + usize::from(!span.is_call)).max(covered);
        covered = covered.max(span.events.end);
        is_within[start..covered].fill(true);
    }
    let mut known = vec![None; count];
    for (event, is_within) in calibration.events.iter().zip(is_within) {
        if let Happening::Reached(site) | Happening::Entered(site) = event.happening {
            known[site] = Some(known[site] == Some(true) || !is_within);
        }
    }
    // A statement that the calibration run did not reach is like the loop or the function that holds it.
    let mut snapshots: Vec<bool> = Vec::new();
    for (id, site) in outline.sites.iter().enumerate() {
        let holds = |&outer: &SiteId| {
            matches!(outline.sites[outer].role, Role::Turn | Role::Function)
                && outline.sites[outer].node.holds(site.node)
        };
        let is_statement = matches!(site.role, Role::Statement | Role::End);
        snapshots.push(
            known[id].unwrap_or_else(|| is_statement && (0..id).rfind(holds).is_none_or(|outer| snapshots[outer])),
        );
    }
    snapshots.into_iter().map(|snapshots| if snapshots { Mode::Snapshot } else { Mode::Once }).collect()
}
