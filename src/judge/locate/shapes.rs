//! Cuts a record into moves, by one guess at the shape of the search.

use std::{collections::BTreeMap, iter, ops::Range, rc::Rc};

use super::{
    outline::SiteId,
    position::Position,
    spans::Span,
    trace::{Happening, Mode, Snapshot, Trace},
};

/// A trace with its calls and loops.
pub struct Recording {
    pub trace: Trace,
    pub spans: Vec<Span>,
}

/// Where a move is complete.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum SearchShape {
    /// On entry to one of these functions. In an array of boards, the outermost call has the first of `layer`, and
    /// each deeper one the second more.
    Recursion { functions: Vec<SiteId>, layer: Option<(isize, isize)> },
    /// After each turn of a loop, which plays a list of moves from the input.
    Sequence(SiteId),
    /// After each turn of a loop, which tries the directions from one board.
    Directions(SiteId),
    /// After each call that this function makes, or the top level.
    Calls(Option<SiteId>),
}

/// The events of one move, before anything is judged.
pub struct Segment {
    pub events: Range<usize>,
    /// The board that it should begin on, where the shape tells.
    pub expected: Option<Rc<Position>>,
    pub result: Rc<Position>,
    /// The last snapshot before a new board appeared. `None` if none did.
    pub start: Option<usize>,
    /// How many moves lead to the result, where the shape tells.
    pub depth: Option<usize>,
    /// It is the first move of its loop or its call.
    pub is_first: bool,
    /// The recursive call that was given the result.
    pub call: Range<usize>,
}

pub fn named<'a>(snapshots: &'a [Snapshot], name: &str) -> Option<&'a Rc<Position>> {
    snapshots.iter().find(|snapshot| &*snapshot.name == name).map(|snapshot| &snapshot.position)
}

/// Cuts one recording, whose results are in `variable`.
pub struct Cutter<'a> {
    pub recording: &'a Recording,
    pub modes: &'a [Mode],
    pub variable: &'a str,
    /// A declaration can show a board of garbage, so only a loop over cells makes a new one.
    pub is_typed: bool,
}

impl Cutter<'_> {
    pub fn segments(&self, shape: &SearchShape) -> Vec<Segment> {
        let Recording { trace, spans } = self.recording;
        match *shape {
            SearchShape::Recursion { ref functions, layer } => self.descents(functions, layer),
            SearchShape::Sequence(site) | SearchShape::Directions(site) => {
                let executions = spans.iter().filter(|span| span.site == site);
                executions
                    .flat_map(|span| self.turns(turns_of(span, trace), *shape == SearchShape::Sequence(site)))
                    .collect()
            }
            SearchShape::Calls(caller) => {
                calls_of(caller, spans).flat_map(|call| self.turns(vec![call], false)).collect()
            }
        }
    }

    /// The last snapshot before a board appears that none of these events has shown yet.
    pub fn start_of_move(&self, events: Range<usize>, expected: Option<&Position>) -> Option<usize> {
        let trace = &self.recording.trace;
        let mut known: Vec<_> = expected.into_iter().map(|board| board.class).collect();
        let (mut last, mut has_looped) = (None, false);
        for at in events.start..events.end.min(trace.events.len()) {
            has_looped |= trace.sites(at..at + 1).any(|site| self.modes[site] == Mode::Once);
            let shown = trace.snapshots(at..at + 1);
            for board in shown.iter().map(|snapshot| &snapshot.position).filter(|board| board.has_tiles()) {
                if !known.contains(&board.class) {
                    if last.is_some() && (has_looped || !self.is_typed) {
                        return last;
                    }
                    known.push(board.class);
                }
            }
            if !shown.is_empty() {
                (last, has_looped) = (Some(at), false);
            }
        }
        None
    }

    fn turns(&self, turns: Vec<Range<usize>>, is_sequence: bool) -> Vec<Segment> {
        let trace = &self.recording.trace;
        let mut segments: Vec<Segment> = Vec::new();
        for events in turns {
            let expected = is_sequence.then(|| segments.last().map_or(&trace.start, |last| &last.result).clone());
            let start = self.start_of_move(events.clone(), expected.as_deref());
            // The turn may end by putting the board back.
            let old = trace.snapshots(events.start..start.map_or(events.start, |start| start + 1));
            let values = || trace.snapshots(events.clone()).iter().rev().filter(|it| &*it.name == self.variable);
            let new = values().find(|value| old.iter().all(|old| old.position.class != value.position.class));
            let Some(Snapshot { position, .. }) = new.or(values().next()) else { continue };
            let (depth, is_first) = (is_sequence.then_some(segments.len() + 1), segments.is_empty());
            segments.push(Segment { events, expected, result: position.clone(), start, depth, is_first, call: 0..0 });
        }
        segments
    }

    fn descents(&self, functions: &[SiteId], layer: Option<(isize, isize)>) -> Vec<Segment> {
        let Recording { trace, spans } = self.recording;
        let is_node = |span: &Span| span.is_call && functions.contains(&span.site);
        // For each call its board, its depth, and where the work for its next child begins. `None` is their caller.
        let mut frames = BTreeMap::from([(None, (trace.start.clone(), 0, 0))]);
        let mut segments: Vec<Segment> = Vec::new();
        for (index, call) in spans.iter().enumerate().filter(|(_, span)| is_node(span)) {
            let parent = enclosing(spans, call, is_node);
            let Some((expected, depth, resumes)) = frames.get_mut(&parent) else { continue };
            let in_layer = |(first, step)| format!("{}#{}", self.variable, first + step * *depth as isize);
            let (name, entry) = (layer.map_or(self.variable.into(), in_layer), call.events.start);
            let Some(result) = named(trace.snapshots(entry..entry + 2), &name).cloned() else { continue };
            let is_first = *resumes == parent.map_or(0, |parent| spans[parent].events.start);
            let (events, depth) = (std::mem::replace(resumes, call.events.end)..entry + 2, *depth + 1);
            let (start, expected) = (self.start_of_move(events.clone(), Some(expected)), Some(expected.clone()));
            frames.insert(Some(index), (result.clone(), depth, entry));
            segments.push(Segment {
                events,
                expected,
                result,
                start,
                depth: Some(depth),
                is_first,
                call: call.events.clone(),
            });
        }
        // Most programs begin with a call that makes no move.
        if segments.first().is_some_and(|root| root.result.class == trace.start.class)
            && segments.iter().all(|root| root.depth != Some(1) || root.start.is_none())
        {
            segments.iter_mut().for_each(|segment| segment.depth = segment.depth.map(|depth| depth - 1));
        }
        segments
    }
}

pub fn enclosing(spans: &[Span], span: &Span, is_wanted: impl Fn(&Span) -> bool) -> Option<usize> {
    iter::successors(span.parent, |&outer| spans[outer].parent).find(|&outer| is_wanted(&spans[outer]))
}

fn calls_of(caller: Option<SiteId>, spans: &[Span]) -> impl Iterator<Item = Range<usize>> {
    let is_made = move |call: &&Span| enclosing(spans, call, |span| span.is_call).map(|at| spans[at].site) == caller;
    spans.iter().filter(|span| span.is_call && span.is_finished).filter(is_made).map(|call| call.events.clone())
}

/// The events of each finished turn, with the snapshot that follows it.
fn turns_of(span: &Span, trace: &Trace) -> Vec<Range<usize>> {
    let is_followed = trace.events.get(span.events.end).is_some_and(|event| event.happening != Happening::Left);
    let last_end = span.is_finished.then_some(span.events.end + usize::from(is_followed));
    let ends = span.turns.iter().skip(1).map(|turn| turn + 1).chain(last_end);
    iter::zip(&span.turns, ends).map(|(&start, end)| start..end).collect()
}
