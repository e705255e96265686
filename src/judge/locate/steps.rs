//! Finds the moves in a trace, whatever the design of the program.
//!
//! A design says where a board is at rest: on entering a recursive function, or between the turns of a
//! loop, or around a call. Every design and variable is tried, and the one that best explains the runs is kept.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, BTreeSet, HashMap},
    iter,
    ops::Range,
    rc::Rc,
};

use super::{
    outline::{Outline, SiteId},
    position::Position,
    spans::Span,
    trace::{Happening, Seen, Trace},
};

/// A trace with its calls and loops.
pub struct Recording {
    pub trace: Trace,
    pub spans: Vec<Span>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Design {
    /// Each call of the function holds one board in this variable, or in an array of boards at its
    /// depth plus `layer`.
    Recursion { function: SiteId, name: Rc<str>, layer: Option<usize> },
    /// Each turn makes `to` from `from`: from the last turn's result in a chain, and otherwise from the same board.
    Loop { site: SiteId, from: Rc<str>, to: Rc<str>, is_chain: bool },
    /// Each call that this function makes, or the top level, makes `to` from `from`.
    Calls { caller: Option<SiteId>, from: Rc<str>, to: Rc<str> },
}

/// One move of the program.
pub struct Step {
    /// The board that it should begin on.
    pub from: Rc<Position>,
    pub to: Rc<Position>,
    /// Another board that it began on, as far as can be told.
    pub stray: Option<Rc<Position>>,
    /// `to` may be turned or mirrored.
    pub may_turn: bool,
    /// How many moves lead to `to`.
    pub number: usize,
    pub events: Range<usize>,
    /// What the program did with `to` afterwards, if that can be told apart.
    pub sequel: Range<usize>,
}

impl Step {
    pub fn is_wrong(&self) -> bool {
        let leads_to = if self.may_turn { Position::leads_to } else { Position::leads_exactly_to };
        self.stray.is_some() || !leads_to(&self.from, &self.to)
    }

    pub fn changes(&self) -> bool {
        self.from.class != self.to.class
    }
}

impl Design {
    pub fn find(outline: &Outline, recordings: &[&Recording]) -> Option<Self> {
        // Boards in another code, such as exponents, cannot be read.
        let shows_input = |Recording { trace, .. }: &&Recording| {
            trace.seen(0..trace.events.len()).iter().any(|seen| seen.position.class == trace.start.class)
        };
        if !recordings.iter().any(shows_input) {
            return None;
        }
        let spans = || recordings.iter().flat_map(|recording| &recording.spans);
        let functions: BTreeSet<_> = spans().filter(|span| span.is_call).map(|span| span.site).collect();
        let loops: BTreeSet<_> = spans().filter(|span| span.turns.len() >= 3).map(|span| span.site).collect();
        // A `while` without a count may repeat the passes of one move.
        let is_counted = |&site: &SiteId| {
            let node = outline.sites[site].node;
            let has_count =
                node.condition().is_some_and(|test| test.descendants().any(|part| part.integer() >= Some(3)));
            has_count || !node.is(&["while_statement", "do_statement"])
        };
        let (counted, open): (Vec<_>, Vec<_>) = loops.into_iter().partition(is_counted);
        let busiest = |designs: Vec<Option<Self>>| {
            let changes = |design: &Self| {
                let Tally { changes, legal_changes, .. } = tally(design, recordings);
                changes + legal_changes
            };
            designs.into_iter().flatten().min_by_key(|design| Reverse(changes(design)))
        };
        let looping =
            |sites: Vec<SiteId>| busiest(sites.into_iter().map(|site| Self::looping(site, recordings)).collect());
        let calling = || {
            let (callers, mut tried) =
                (spans().filter(|span| span.is_call).map(|span| Some(span.site)), BTreeSet::new());
            let mut callers = iter::once(None).chain(callers).filter(|caller| tried.insert(*caller));
            callers.find_map(|caller| Self::calling(caller, recordings))
        };
        // If a loop passes its results on without naming them, its variables show only unrelated boards.
        let by_loop_or_calls = || match (looping(counted), calling()) {
            (Some(by_loop), Some(by_calls)) => {
                let [loop_misses, calls_miss] = [&by_loop, &by_calls].map(|design| tally(design, recordings).misses());
                Some(if 2.0 * calls_miss < loop_misses { by_calls } else { by_loop })
            }
            (by_loop, by_calls) => by_loop.or(by_calls),
        };
        busiest(functions.into_iter().map(|function| Self::recursive(function, recordings)).collect())
            .or_else(by_loop_or_calls)
            .or_else(|| looping(open))
    }

    fn recursive(function: SiteId, recordings: &[&Recording]) -> Option<Self> {
        let mut carriers = BTreeSet::new();
        for Recording { trace, spans } in recordings {
            for call in spans.iter().filter(|span| span.site == function).take(20) {
                for Seen { name, .. } in trace.seen(call.events.start..call.events.start + 2) {
                    match name.split_once('#') {
                        Some((array, _)) => carriers.extend([0, 1].map(|layer| (Rc::from(array), Some(layer)))),
                        None => carriers.extend([(name.clone(), None)]),
                    }
                }
            }
        }
        // A recursion that only lists directions has the same board all the way down to its first leaf.
        let moves_on_its_way_down = |design: &Self| {
            recordings.iter().any(|recording| {
                let steps = design.steps(recording);
                iter::zip(&steps, steps.iter().skip(1))
                    .any(|(step, next)| next.events.start == step.sequel.start && next.changes())
            })
        };
        let designs = carriers.into_iter().map(|(name, layer)| Self::Recursion { function, name, layer });
        best(designs.filter(moves_on_its_way_down), recordings)
    }

    fn looping(site: SiteId, recordings: &[&Recording]) -> Option<Self> {
        let instances = || {
            recordings.iter().flat_map(move |&recording| {
                recording.spans.iter().filter(move |span| span.site == site).map(move |span| (recording, span))
            })
        };
        let names = names(instances().take(10).map(|(recording, span)| recording.trace.seen(span.events.clone())));
        let longest = instances().map(|(_, span)| span.turns.len()).max()?;
        let designs = pairs(&names).map(|(from, to)| {
            let begins_at_start = |(Recording { trace, .. }, span): (&Recording, &Span)| {
                first(trace.seen(span.events.clone()), &from).is_none_or(|board| board.class == trace.start.class)
            };
            let is_chain =
                from == to && ((5..=12).contains(&longest) || longest <= 4 && instances().all(begins_at_start));
            Self::Loop { site, from, to, is_chain }
        });
        best(designs, recordings)
    }

    fn calling(caller: Option<SiteId>, recordings: &[&Recording]) -> Option<Self> {
        let recording = recordings.iter().find(|recording| calls_of(caller, recording).count() >= 8)?;
        let names = names(calls_of(caller, recording).take(20).map(|call| recording.trace.seen(call)));
        best(pairs(&names).map(|(from, to)| Self::Calls { caller, from, to }), recordings)
    }

    /// The function or the loop that drives the search.
    pub fn driver(&self) -> Option<SiteId> {
        match *self {
            Self::Recursion { function: site, .. } | Self::Loop { site, .. } => Some(site),
            Self::Calls { caller, .. } => caller,
        }
    }

    pub fn steps(&self, recording: &Recording) -> Vec<Step> {
        match self {
            Self::Recursion { function, name, layer } => descents(recording, *function, name, *layer),
            Self::Loop { site, from, to, is_chain } => {
                let instances = recording.spans.iter().filter(|span| span.site == *site);
                turns(&recording.trace, instances.map(|span| turns_of(span, &recording.trace)), [from, to], *is_chain)
            }
            Self::Calls { caller, from, to } => {
                turns(&recording.trace, calls_of(*caller, recording).map(|call| vec![call]), [from, to], false)
            }
        }
    }
}

#[derive(Default)]
struct Tally {
    /// Runs whose first step begins on the input.
    right_starts: usize,
    changes: usize,
    legal_changes: usize,
    /// Changes that are no move even of the board that they began on.
    unexplained: usize,
}

impl Tally {
    fn misses(&self) -> f64 {
        self.unexplained as f64 / self.changes as f64
    }
}

fn tally(design: &Design, recordings: &[&Recording]) -> Tally {
    let mut tally = Tally::default();
    for recording in recordings {
        let (steps, start) = (design.steps(recording), &recording.trace.start);
        let begins_well = |step: &Step| match design {
            Design::Recursion { .. } => start.leads_to(&step.to),
            _ => step.stray.is_none() && step.from.class == start.class,
        };
        tally.right_starts += usize::from(steps.first().is_some_and(begins_well));
        // A grid of flags is no board, and a loop that only turns or copies a board makes nothing new.
        let is_new = |step: &&Step| {
            let known = recording.trace.seen(step.events.start..step.events.start + 1);
            step.changes() && step.to.largest() > 1 && known.iter().all(|seen| seen.position.class != step.to.class)
        };
        for step in steps.iter().filter(is_new) {
            tally.changes += 1;
            tally.legal_changes += usize::from(!step.is_wrong());
            tally.unexplained += usize::from(!step.stray.as_ref().unwrap_or(&step.from).leads_to(&step.to));
        }
    }
    tally
}

/// Of the ways to read one function or loop, that which finds most legal moves.
fn best(designs: impl Iterator<Item = Design>, recordings: &[&Recording]) -> Option<Design> {
    let tallied = designs.map(|design| (tally(&design, recordings), design));
    let plausible = tallied.filter(|(tally, _)| tally.changes > 0 && tally.right_starts + tally.legal_changes > 0);
    let rank = |tally: &Tally| (Reverse(tally.right_starts > 0), Reverse(tally.legal_changes), tally.changes);
    let mut plausible: Vec<_> = plausible.collect();
    plausible.sort_by_key(|(tally, _)| rank(tally));
    let ((chosen, design), rivals) = plausible.split_first()?;
    // In nested loops with a board each, the input and an inner result are several right moves apart.
    let is_flawless = |rival: &Tally| rival.unexplained == 0 && rival.legal_changes > chosen.legal_changes;
    let skips_moves = chosen.misses() > 0.25 && rivals.iter().any(|(rival, _)| is_flawless(rival));
    (!skips_moves).then(|| design.clone())
}

fn names<'a>(stretches: impl Iterator<Item = &'a [Seen]>) -> Vec<Rc<str>> {
    const MOST: usize = 10;
    let boards = stretches.flatten().filter(|seen| seen.position.largest() > 1 && !seen.name.contains('#'));
    boards.map(|seen| &seen.name).collect::<BTreeSet<_>>().into_iter().take(MOST).cloned().collect()
}

/// Each name with itself comes first.
fn pairs(names: &[Rc<str>]) -> impl Iterator<Item = (Rc<str>, Rc<str>)> {
    let shifted = move |shift| iter::zip(names, names.iter().cycle().skip(shift));
    (0..names.len()).flat_map(shifted).map(|(from, to)| (from.clone(), to.clone()))
}

fn first<'a>(seen: &'a [Seen], name: &str) -> Option<&'a Rc<Position>> {
    seen.iter().find(|seen| &*seen.name == name).map(|seen| &seen.position)
}

fn enclosing(spans: &[Span], span: &Span, is_wanted: impl Fn(&Span) -> bool) -> Option<usize> {
    iter::successors(span.parent, |&outer| spans[outer].parent).find(|&outer| is_wanted(&spans[outer]))
}

fn calls_of(caller: Option<SiteId>, Recording { spans, .. }: &Recording) -> impl Iterator<Item = Range<usize>> {
    let is_made = move |call: &&Span| enclosing(spans, call, |span| span.is_call).map(|at| spans[at].site) == caller;
    spans.iter().filter(|span| span.is_call && span.is_finished).filter(is_made).map(|call| call.events.clone())
}

/// The events of each finished turn, with the look that follows it.
fn turns_of(span: &Span, trace: &Trace) -> Vec<Range<usize>> {
    let is_followed = trace.events.get(span.events.end).is_some_and(|event| event.happening != Happening::Left);
    let last_end = span.is_finished.then_some(span.events.end + usize::from(is_followed));
    let ends = span.turns.iter().skip(1).map(|turn| turn + 1).chain(last_end);
    iter::zip(&span.turns, ends).map(|(&start, end)| start..end).collect()
}

fn turns(
    trace: &Trace,
    instances: impl Iterator<Item = Vec<Range<usize>>>,
    [from, to]: [&str; 2],
    is_chain: bool,
) -> Vec<Step> {
    let (mut steps, mut depths) = (Vec::new(), HashMap::from([(trace.start.class, 0)]));
    for turns in instances {
        let (mut expected, mut made) = (is_chain.then(|| trace.start.clone()), 0);
        for events in turns {
            // The look that begins a turn may show what the turn then overwrites, such as the last turn's copy.
            let seen = trace.seen(events.clone());
            let result = seen.iter().rfind(|seen| &*seen.name == to).map(|seen| &seen.position);
            let (Some(begun), Some(result)) = (first(seen, from), result) else { continue };
            let from = expected.get_or_insert_with(|| begun.clone()).clone();
            let was_begun_well = seen.iter().any(|seen| seen.position.class == from.class) && from.leads_to(result);
            let stray = (begun.class != from.class && !was_begun_well).then(|| begun.clone());
            made += 1;
            let number = if is_chain { made } else { depths.get(&from.class).map_or(1, |depth| depth + 1) };
            depths.entry(result.class).and_modify(|depth| *depth = number.min(*depth)).or_insert(number);
            expected = Some(if is_chain { result } else { &from }.clone());
            steps.push(Step { from, to: result.clone(), stray, may_turn: true, number, events, sequel: 0..0 });
        }
    }
    steps
}

fn descents(Recording { trace, spans }: &Recording, function: SiteId, name: &str, layer: Option<usize>) -> Vec<Step> {
    struct Frame {
        position: Rc<Position>,
        depth: usize,
        /// Where the work for its next child begins: at its own entry, or after its last child.
        resumes: usize,
        has_child: bool,
    }
    let frame = |position, depth, resumes| Frame { position, depth, resumes, has_child: false };
    // The caller of the outermost calls has no span, and holds the input.
    let mut frames = BTreeMap::from([(None, frame(trace.start.clone(), 0, 0))]);
    let mut steps: Vec<Step> = Vec::new();
    for (index, call) in spans.iter().enumerate().filter(|(_, span)| span.site == function) {
        let Some(parent) = frames.get_mut(&enclosing(spans, call, |span| span.site == function)) else { continue };
        let name = layer.map_or(name.into(), |layer| format!("{name}#{}", parent.depth + layer));
        let Some(to) = first(trace.seen(call.events.start..call.events.start + 2), &name).cloned() else { continue };
        let (from, events) = (parent.position.clone(), parent.resumes..call.events.start);
        let stray = if parent.has_child && !from.leads_to(&to) { leftover(trace, &events, &from, &to) } else { None };
        (parent.resumes, parent.has_child) = (call.events.end, true);
        let number = parent.depth + 1;
        frames.insert(Some(index), frame(to.clone(), number, call.events.start));
        steps.push(Step { from, to, stray, may_turn: true, number, events, sequel: call.events.clone() });
    }
    // Most programs begin with a call that makes no move.
    if steps.iter().find(|step| step.number == 1).is_some_and(|root| !root.changes())
        && steps.iter().filter(|step| step.number == 1 && !step.is_wrong()).all(|root| !root.changes())
    {
        steps.iter_mut().for_each(|step| step.number -= 1);
    }
    steps
}

/// A board that earlier moves left behind, whole or in part, and from which `to` is a legal move.
fn leftover(trace: &Trace, events: &Range<usize>, from: &Position, to: &Position) -> Option<Rc<Position>> {
    let left = trace.seen(events.start..events.end.min(events.start + 1));
    let is_left = |position: &Position| left.iter().any(|left| position.is_mixture(from, &left.position));
    let candidates = trace.seen(events.start..events.end).iter().map(|seen| &seen.position);
    let mut fitting = candidates.filter(|position| position.leads_to(to) && is_left(position));
    fitting.next().cloned()
}
