//! Chooses how a program's records are read, and judges each move in them: its slide against the board that it really
//! got, and that board against its parent's result.

use std::{
    cell::RefCell,
    collections::{BTreeMap, BTreeSet, HashMap, HashSet},
    iter,
    ops::{Range, RangeInclusive},
    rc::Rc,
};

use super::{
    outline::{Outline, SiteId},
    position::{Class, Fit, Position},
    shapes::{Cutter, Recording, SearchShape, Segment, enclosing, named},
    trace::{Mode, Trace},
};

/// A loop with this many turns plays a list of moves, unless it has three or four and tries the directions.
const SEQUENCE_TURNS: RangeInclusive<usize> = 3..=12;
/// For each record, about two moves. In the corpus, the readings below this were of other work.
const LEAST_SCORE: usize = 400;
/// So many different boards do not follow the rules by chance.
const ENOUGH_BOARDS: usize = 50;

/// One move of the program.
pub struct Step {
    pub segment: Segment,
    /// The board that it should have begun on, and the one that it did.
    pub expected: Rc<Position>,
    pub begun: Rc<Position>,
    /// `None` where the slide cannot be judged.
    pub fit: Option<Rc<Fit>>,
}

impl Step {
    pub fn has_wrong_start(&self) -> bool {
        self.expected.class != self.begun.class
    }

    pub fn has_wrong_slide(&self) -> bool {
        self.fit.as_ref().is_some_and(|fit| fit.distance > 0)
    }

    pub fn is_legal_change(&self) -> bool {
        self.fit.is_some() && !self.has_wrong_slide() && self.begun.class != self.segment.result.class
    }

    /// From the start of the slide until its result is there.
    pub fn own_events(&self, trace: &Trace) -> Range<usize> {
        let Segment { start, events, result, .. } = &self.segment;
        let start = start.unwrap_or(events.start);
        let shows_result =
            |&at: &usize| trace.snapshots(at..at + 1).iter().any(|shown| shown.position.class == result.class);
        start..(start + 1..events.end).find(shows_result).unwrap_or(events.end)
    }

    /// The same for two moves that tell the same.
    pub fn key(&self) -> (Class, Class) {
        (self.begun.class, self.segment.result.class)
    }
}

type Fits = HashMap<(*const Position, Class), (Rc<Position>, Option<Rc<Fit>>)>;

pub struct Reading {
    pub shape: SearchShape,
    /// It holds each result.
    pub variable: Rc<str>,
    /// By the site where a move starts, the variable that it slides.
    pub inputs: BTreeMap<Option<SiteId>, Rc<str>>,
    pub modes: Vec<Mode>,
    is_typed: bool,
    /// Each keeps its board, so that the address stays its own.
    fits: Rc<RefCell<Fits>>,
}

impl Reading {
    /// Of every shape and variable, those that show the most moves. `None` if no board is recognised.
    pub fn choose(outline: &Outline, modes: &[Mode], recordings: &[&Recording], log: &mut Vec<String>) -> Option<Self> {
        // Boards in another code, such as exponents, cannot be read.
        let shows_input = |Recording { trace, .. }: &&Recording| {
            trace.snapshots(0..trace.events.len()).iter().any(|shown| shown.position.class == trace.start.class)
        };
        recordings.iter().copied().find(shows_input)?;
        let fits = Rc::default();
        let reading = |(shape, variable)| {
            let (inputs, modes, is_typed, fits) = (BTreeMap::new(), modes.to_vec(), outline.is_typed, Rc::clone(&fits));
            let reading = Self { shape, variable, inputs, modes, is_typed, fits };
            (reading.score(recordings), reading)
        };
        let mut scored: Vec<_> = candidates(recordings)
            .into_iter()
            .map(reading)
            .filter(|(score, _)| *score >= LEAST_SCORE * recordings.len())
            .collect();
        scored.sort_by_key(|(score, _)| std::cmp::Reverse(*score));
        log.extend(
            scored.iter().take(4).map(|(score, it)| format!("reading {:?} of {}: {score}", it.shape, it.variable)),
        );
        // Where every board that a recursion is given follows the rules, no other reading can show a wrong move.
        let is_recursion = |reading: &Self| matches!(reading.shape, SearchShape::Recursion { .. });
        let clean = scored.iter().position(|(_, it)| is_recursion(it) && it.follows_the_rules(recordings));
        let (_, mut best) = scored.into_iter().nth(clean.unwrap_or(0))?;
        best.inputs = best.vote(recordings);
        log.push(format!("moves slide {:?}", best.inputs));
        Some(best)
    }

    pub fn cutter<'a>(&'a self, recording: &'a Recording) -> Cutter<'a> {
        Cutter { recording, modes: &self.modes, variable: &self.variable, is_typed: self.is_typed }
    }

    fn fit(&self, board: &Rc<Position>, result: &Position) -> Option<Rc<Fit>> {
        let mut fits = self.fits.borrow_mut();
        let entry = fits.entry((Rc::as_ptr(board), result.class));
        entry.or_insert_with(|| (board.clone(), board.fit(result).map(Rc::new))).1.clone()
    }

    fn distance(&self, board: &Rc<Position>, result: &Position) -> usize {
        self.fit(board, result).filter(|_| board.has_tiles()).map_or(2 * board.cells.len(), |fit| fit.distance)
    }

    /// A move merges once, however many passes it has, so a reading that cuts it up gains nothing. One that joins
    /// several moves finds few that are near a legal one. A shape that also tells each move's parent counts for more.
    fn score(&self, recordings: &[&Recording]) -> usize {
        let (mut score, mut seen) = (0, HashSet::new());
        for recording in recordings {
            for Segment { start, result, expected, .. } in self.cutter(recording).segments(&self.shape) {
                let Some(start) = start.filter(|_| result.has_tiles()) else { continue };
                let shown = recording.trace.snapshots(start..start + 1).iter().map(|shown| &shown.position);
                let boards: Vec<_> = shown.chain(&expected).filter(|board| board.has_tiles()).collect();
                let legal = boards.iter().find(|board| board.leads_to(&result));
                let nearest = legal.or_else(|| boards.iter().min_by_key(|board| self.distance(board, &result)));
                let Some(&board) = nearest.filter(|board| board.class != result.class) else { continue };
                score += match self.distance(board, &result) {
                    _ if !seen.insert((board.class, result.class)) => 0,
                    _ if board.has_tiles_of(&result) => 1,
                    0 => 40,
                    distance if 2 * distance <= board.cells.len() => 30,
                    _ => 10,
                };
            }
        }
        score
            * match self.shape {
                SearchShape::Recursion { .. } => 7,
                SearchShape::Sequence(_) | SearchShape::Directions(_) => 6,
                SearchShape::Calls(_) => 4,
            }
    }

    fn follows_the_rules(&self, recordings: &[&Recording]) -> bool {
        let mut segments = recordings.iter().flat_map(|recording| self.cutter(recording).segments(&self.shape));
        let mut results = HashSet::new();
        let is_legal = |Segment { expected, result, .. }: Segment| {
            results.insert(result.class);
            expected.is_some_and(|it| it.class == result.class || it.leads_to(&result))
        };
        segments.all(is_legal) && results.len() >= ENOUGH_BOARDS
    }

    /// For each site, the variable whose boards come nearest to the results, if that is nearer than the expected boards.
    fn vote(&self, recordings: &[&Recording]) -> BTreeMap<Option<SiteId>, Rc<str>> {
        let mut gains: BTreeMap<_, BTreeMap<Rc<str>, isize>> = BTreeMap::new();
        for recording in recordings {
            for Segment { start, result, expected, depth, .. } in self.cutter(recording).segments(&self.shape) {
                let Some(start) = start else { continue };
                let usual = expected.map_or(2 * result.cells.len(), |expected| self.distance(&expected, &result));
                for shown in recording.trace.snapshots(start..start + 1) {
                    let gain = usual as isize - self.distance(&shown.position, &result) as isize;
                    let site = gains.entry(site_at(&recording.trace, start)).or_default();
                    *site.entry(relative(&shown.name, depth, -1).into()).or_default() += gain;
                }
            }
        }
        let best =
            |names: BTreeMap<_, _>| names.into_iter().filter(|&(_, gain)| gain > 0).max_by_key(|&(_, gain)| gain);
        gains.into_iter().filter_map(|(site, names)| Some((site, best(names)?.0))).collect()
    }

    pub fn steps(&self, recording: &Recording) -> Vec<Step> {
        let trace = &recording.trace;
        let (mut steps, mut depths) = (Vec::<Step>::new(), HashMap::from([(trace.start.class, 0)]));
        let (mut results, mut shared) = (HashSet::new(), None::<Rc<Position>>);
        for mut segment in self.cutter(recording).segments(&self.shape) {
            let result = segment.result.clone();
            let slid = segment.start.and_then(|start| {
                let name = relative(self.inputs.get(&site_at(trace, start))?, segment.depth, 1);
                named(trace.snapshots(start..start + 1), &name).cloned()
            });
            // Only a turn that moved tells where its siblings begin. In another, the variables may be stale.
            shared = shared.filter(|_| !segment.is_first).or(slid.clone());
            let Some(expected) = segment.expected.clone().or(shared.clone()) else { continue };
            // Where each call begins with its own move, all four are given the same board.
            let is_repeat = !results.insert((expected.class, result.class));
            let begun = match slid {
                _ if expected.leads_to(&result) => expected.clone(),
                Some(slid) if self.distance(&slid, &result) < self.distance(&expected, &result) => slid,
                None if segment.start.is_none() && !is_repeat => result.clone(),
                _ => expected.clone(),
            };
            segment.depth = segment.depth.or(depths.get(&expected.class).map(|depth| depth + 1));
            if let Some(depth) = segment.depth {
                depths.entry(result.class).and_modify(|known| *known = depth.min(*known)).or_insert(depth);
            }
            let is_judged = segment.start.is_some() || begun.leads_to(&result);
            steps.push(Step { fit: self.fit(&begun, &result).filter(|_| is_judged), segment, expected, begun });
        }
        steps
    }

    /// The functions or the loop that drive the search.
    pub fn drivers(&self) -> Vec<SiteId> {
        match self.shape {
            SearchShape::Recursion { ref functions, .. } => functions.clone(),
            SearchShape::Sequence(site) | SearchShape::Directions(site) => vec![site],
            SearchShape::Calls(caller) => Vec::from_iter(caller),
        }
    }
}

fn site_at(trace: &Trace, event: usize) -> Option<SiteId> {
    trace.sites(event..event + 1).next()
}

/// Turns the layer in `boards#3` into one counted from the move's depth if `sign` is -1, and back if it is 1.
fn relative(name: &str, depth: Option<usize>, sign: isize) -> String {
    let layered = name.split_once('#').and_then(|(array, layer)| Some((array, layer.parse::<isize>().ok()?)));
    layered
        .zip(depth)
        .map_or(name.into(), |((array, layer), depth)| format!("{array}#{}", layer + sign * depth as isize))
}

/// Each shape that the calls and loops allow, with each variable that held a board there.
fn candidates(recordings: &[&Recording]) -> BTreeSet<(SearchShape, Rc<str>)> {
    let (mut found, mut recursive, mut calls) = (BTreeSet::new(), BTreeSet::new(), BTreeSet::new());
    let mut turns: BTreeMap<SiteId, Vec<(usize, bool)>> = BTreeMap::new();
    for Recording { trace, spans } in recordings {
        let calls_itself = |call: &&_| enclosing(spans, call, |outer| outer.site == call.site).is_some();
        recursive.extend(spans.iter().filter(|span| span.is_call).filter(calls_itself).map(|call| call.site));
        let caller = |call| enclosing(spans, call, |outer| outer.is_call).map(|at| spans[at].site);
        calls.extend(spans.iter().filter(|span| span.is_call).filter_map(|call| Some((caller(call)?, call.site))));
        for span in spans.iter().filter(|span| !span.is_call && span.is_finished) {
            let first = span.turns.first().map_or(0..0, |&turn| turn..turn + 1);
            let has_input =
                trace.snapshots(first).iter().filter(|it| it.position.class == trace.start.class).count() > 1;
            turns.entry(span.site).or_default().push((span.turns.len(), has_input));
        }
    }
    // The passes of one move vary in number. The moves of a list, or the directions, do not.
    let loop_shape = |site| {
        let counts = turns.get(&site)?;
        let most = counts.iter().map(|&(count, _)| count).max()?;
        match most {
            _ if 2 * counts.iter().filter(|&&(count, _)| count == most).count() < counts.len() => None,
            3 | 4 if counts.len() < 3 || !counts.iter().all(|&(_, has_input)| has_input) => {
                Some(SearchShape::Directions(site))
            }
            _ => SEQUENCE_TURNS.contains(&most).then_some(SearchShape::Sequence(site)),
        }
    };
    // A function for each direction, each calling all four, is one search.
    let has_peer = |&&site: &&SiteId| {
        let is_peer =
            |&other: &SiteId| other != site && calls.contains(&(site, other)) && calls.contains(&(other, site));
        calls.contains(&(site, site)) && recursive.iter().any(is_peer)
    };
    let groups: Vec<_> = recursive
        .iter()
        .filter(|site| !has_peer(site))
        .map(|&site| vec![site])
        .chain([Vec::from_iter(recursive.iter().copied())])
        .collect();
    for Recording { trace, spans } in recordings {
        let mut met: BTreeMap<SiteId, usize> = BTreeMap::new();
        for span in spans.iter().filter(|span| *met.entry(span.site).and_modify(|count| *count += 1).or_default() < 4) {
            let boards = |events| trace.snapshots(events).iter().filter(|shown| shown.position.has_tiles());
            let caller = || enclosing(spans, span, |outer| outer.is_call).map(|at| spans[at].site);
            let shape = if span.is_call { Some(SearchShape::Calls(caller())) } else { loop_shape(span.site) };
            let names: BTreeSet<_> =
                shape.iter().flat_map(|_| boards(span.events.clone())).map(|it| &it.name).collect();
            found.extend(iter::zip(
                shape.iter().cycle().cloned(),
                names.into_iter().filter(|name| !name.contains('#')).cloned(),
            ));
            for functions in groups.iter().filter(|functions| span.is_call && functions.contains(&span.site)) {
                for shown in boards(span.events.start..span.events.start + 2) {
                    let shape = |layer| SearchShape::Recursion { functions: functions.clone(), layer };
                    match shown.name.split_once('#').and_then(|(array, layer)| Some((array, layer.parse().ok()?))) {
                        Some((array, first)) => {
                            found.extend([1, -1].map(|step| (shape(Some((first, step))), array.into())))
                        }
                        None => found.extend([(shape(None), shown.name.clone())]),
                    }
                }
            }
        }
    }
    found
}
