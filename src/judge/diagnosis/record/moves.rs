//! Joins the writes of a record into moves, and finds the board that each should have begun on.

use std::{collections::HashMap, iter, ops::Range, rc::Rc};

use super::{
    Recording,
    position::{Class, Position},
    reading::{Reading, Shape},
    trace::Happening,
    writes::{Effect, Write},
};

/// One move of the program that changed a board.
pub struct SeenMove {
    /// From where the search handed over to where it took over again.
    pub events: Range<usize>,
    /// The indices of its passes among the record's writes.
    pub passes: Vec<usize>,
    /// From its first pass until its result is there.
    pub work: Range<usize>,
    /// How many moves lead to the result, where that is known.
    pub depth: Option<usize>,
    /// The board that it really began on.
    pub begun: Rc<Position>,
    pub result: Rc<Position>,
    /// The board that it should have begun on, if that is another.
    pub expected: Option<Rc<Position>>,
    /// The span that makes it and its siblings, or that plays its list.
    pub family: Option<usize>,
}

impl SeenMove {
    pub fn is_legal(&self) -> bool {
        self.begun.leads_to(&self.result)
    }

    /// The rules say nothing of a board with other numbers than tiles.
    pub fn is_wrong(&self) -> bool {
        !self.begun.successors().is_empty() && !self.is_legal()
    }
}

/// The writes of each move: new boards between two boundaries, each made from the one before.
fn chains(Recording { trace, writes, .. }: &Recording, boundaries: &[usize]) -> Vec<Vec<usize>> {
    let stretch = |write: &Write| boundaries.partition_point(|&boundary| boundary <= write.since);
    let mut chains: Vec<Vec<usize>> = Vec::new();
    for (index, write) in writes.iter().enumerate() {
        let open = chains.last_mut().filter(|chain| stretch(&writes[chain[0]]) == stretch(write));
        let goes_on = |chain: &&mut Vec<usize>| {
            let result = &writes[chain[chain.len() - 1]].after;
            write.sources.is_empty() || write.sources.iter().any(|source| source.class == result.class)
        };
        // A move that loses every tile leaves no new board, but an empty one where the input was.
        let wipes_input = || {
            let is_last = writes.get(index + 1).is_none_or(|next| stretch(next) != stretch(write));
            // A record may be cut off while a new board is still empty.
            let is_finished = stretch(write) + 1 < boundaries.len();
            is_last && is_finished && write.before.as_ref().is_some_and(|before| before.class == trace.start.class)
        };
        match (write.effect, open) {
            (Effect::Work, open) => match open.filter(goes_on) {
                Some(chain) => chain.push(index),
                None => chains.push(vec![index]),
            },
            (Effect::Blank, None) if wipes_input() => chains.push(vec![index]),
            _ => {}
        }
    }
    chains
}

/// Of the boards that a move read, the one that it slid. What its own variable held before may be `stale`, and is not
/// held against a move that also read a board that it should.
fn origin(
    sources: &[Rc<Position>],
    stale: Option<&Rc<Position>>,
    allowed: &[Rc<Position>],
    result: &Position,
) -> Option<Rc<Position>> {
    let read = |board: &Rc<Position>| {
        sources.iter().filter(|it| it.class == board.class).max_by_key(|it| it.cells == board.cells)
    };
    let proper = Vec::from_iter(allowed.iter().filter_map(read));
    let others = sources.iter().filter(|it| proper.is_empty() || stale.is_none_or(|stale| stale.class != it.class));
    let legal = proper.iter().copied().chain(others).find(|board| board.leads_to(result));
    let candidates = if proper.is_empty() { sources.iter().collect() } else { proper.clone() };
    let distance = |board: &Position| {
        if candidates.len() == 1 { 0 } else { board.fit(result).map_or(usize::MAX, |fit| fit.distance) }
    };
    legal.or_else(|| candidates.iter().copied().min_by_key(|board| distance(board))).cloned()
}

pub fn find(reading: &Reading, recording: &Recording) -> Vec<SeenMove> {
    let Recording { trace, writes, spans, .. } = recording;
    let boundaries = reading.boundaries(recording);
    let mut moves: Vec<SeenMove> = Vec::new();
    let mut families: HashMap<Option<usize>, Vec<usize>> = HashMap::new();
    let mut depths: HashMap<Class, usize> = HashMap::from([(trace.start.class, 0)]);
    for passes in chains(recording, &boundaries) {
        let (first, last) = (&writes[passes[0]], &writes[passes[passes.len() - 1]]);
        let after = boundaries.partition_point(|&boundary| boundary <= first.since);
        let mut events = boundaries[after - 1]..boundaries[after.min(boundaries.len() - 1)];
        let is_driver = |site| match reading.shape {
            Shape::Recursion => reading.functions.contains(site),
            Shape::Lists => reading.players.contains(site),
            Shape::Queue => reading.loops.contains(site),
        };
        let drivers =
            Vec::from_iter(recording.around(first.since).filter(|(_, span)| is_driver(&span.site)).map(|it| it.0));
        let family = drivers.first().copied();
        let is_tried = family.is_some_and(|at| !spans[at].is_call)
            || matches!(trace.events.get(events.end).map(|it| it.happening), Some(Happening::Entered(_)));
        if family.is_none() && reading.shape == Shape::Queue || last.effect == Effect::Blank && !is_tried {
            continue;
        }
        let made = |family| families.get(&family).into_iter().flatten().map(|&at| &moves[at]);
        let turn = |event| family.map_or(0, |at| spans[at].turn_of(event));

        // The likeliest comes first. Empty if the shape does not tell.
        let allowed: Vec<_> = match (reading.shape, made(family).next(), made(family).next_back()) {
            (Shape::Lists, ..) if family.is_none() => Vec::new(),
            (Shape::Lists, _, previous) => vec![previous.map_or(&trace.start, |it| &it.result).clone()],
            (Shape::Recursion, Some(eldest), _) => vec![eldest.begun.clone()],
            // A move that changes nothing is not seen, so a call may be given its parent's own board.
            (Shape::Recursion, ..) => {
                let parent =
                    drivers.iter().skip(1).copied().map(Some).chain([None]).find(|it| families.contains_key(it));
                let boards = parent.into_iter().flat_map(|it| made(it).rev()).flat_map(|it| [&it.result, &it.begun]);
                boards.chain(parent.is_none().then_some(&trace.start)).cloned().collect()
            }
            (Shape::Queue, _, Some(previous)) => {
                let is_over_directions = family.is_some_and(|at| spans[at].is_finished && spans[at].turns.len() <= 4);
                let is_sibling = is_over_directions || turn(previous.work.start) == turn(first.since);
                Vec::from_iter(is_sibling.then(|| previous.begun.clone()))
            }
            (Shape::Queue, ..) => Vec::new(),
        };
        // Some programs empty the board into queues before they fill it again.
        let earlier = writes[..=passes[0]].iter().rev().take_while(|write| write.since >= events.start);
        let emptied = earlier.filter(|write| write.effect == Effect::Blank).filter_map(|write| write.before.clone());
        let mut sources = if first.effect == Effect::Work { first.sources.clone() } else { Vec::new() };
        if sources.is_empty() {
            sources.extend(emptied.filter(|board| board.has_tiles()));
        }
        if sources.is_empty() {
            sources
                .extend(trace.shown_at(first.since).iter().map(|it| it.position.clone()).filter(|it| it.has_tiles()));
        }
        let Some(begun) = origin(&sources, first.before.as_ref(), &allowed, &last.after) else { continue };
        let is_leftover = || match (reading.shape, made(family).next_back()) {
            (Shape::Queue, previous) => previous.is_some_and(|it| it.result.class == begun.class),
            // A move is not seen if its variable happened to hold the result already.
            (Shape::Recursion, None) => allowed.get(1).is_none_or(|parent| !parent.leads_to(&begun)),
            _ => true,
        };
        let expected =
            allowed.first().filter(|_| allowed.iter().all(|it| it.class != begun.class) && is_leftover()).cloned();

        let depth = match reading.shape {
            Shape::Recursion => drivers.len().checked_sub(reading.calls.0).map(|more| more / reading.calls.1 + 1),
            Shape::Lists => family.map(|_| turn(first.since)),
            Shape::Queue => depths.get(&begun.class).map(|depth| depth + 1),
        };
        if let Some(depth) = depth {
            depths.entry(last.after.class).and_modify(|known| *known = depth.min(*known)).or_insert(depth);
        }
        if let Some(previous) = moves.last_mut().filter(|previous| previous.events.end > first.since) {
            (events.start, previous.events.end) = (previous.work.end.min(first.since), previous.work.end);
        }
        families.entry(family).or_default().push(moves.len());
        let (work, result) = (first.since..last.at, last.after.clone());
        moves.push(SeenMove { events, passes, work, depth, begun, result, expected, family });
    }
    moves
}

/// The direction that gives exactly a move's result, if only one does.
pub fn direction(seen: &SeenMove) -> Option<crate::Move> {
    let mut fitting =
        iter::zip(crate::Move::ALL, seen.begun.successors()).filter(|(_, it)| it.cells == seen.result.cells);
    fitting.next().filter(|_| fitting.next().is_none()).map(|(direction, _)| direction)
}
