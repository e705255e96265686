//! Whether the search follows the way to the answer.

use std::{
    collections::{HashMap, HashSet},
    ops::Range,
    rc::Rc,
};

use super::{
    Fault, STEPS_SHOWN, Test,
    depth::depth_fault,
    region::{Sites, feeding, steers},
    watch::{self, Observed, Watched, Watcher},
};
use crate::{
    board::Move,
    explain::limit::MoveLimit,
    judge::{
        boards::Oracle,
        diagnosis::{
            finding::{Fact, Kind, Loss, Mark, Step},
            instrument::{
                outline::{Role, SiteId},
                roles,
                syntax::Syntax,
            },
            record::{
                moves::{self, SeenMove},
                position::Position,
                reading::{Reading, Shape},
                steps,
                trace::Happening,
                writes::Effect,
            },
        },
        monitor::Halt,
        runner::Runner,
    },
};

/// Where the program leaves the last way to the answer.
struct Lost<'a> {
    made: usize,
    board: Rc<Position>,
    rest: Vec<Move>,
    /// The move that made the board, and those that were made from it.
    parent: Option<&'a SeenMove>,
    children: Vec<&'a SeenMove>,
}

fn follow(run: &Watched, limit: usize, tile: u64) -> Option<Lost<'_>> {
    let way_on = |board: &Position, made: usize| {
        let oracle = Oracle { limit: MoveLimit(Some(limit.checked_sub(made)? as u32)) };
        oracle.shortest(&board.board()?).filter(|(best, _)| *best == tile).map(|(_, moves)| moves)
    };
    let start = run.trace().start.clone();
    let mut lost = Lost { made: 0, rest: way_on(&start, 0)?, board: start, parent: None, children: Vec::new() };
    loop {
        // With a visited set, a board's moves may have been made when it was met sooner.
        lost.children = run
            .moves
            .iter()
            .filter(|it| it.begun.class == lost.board.class && it.depth <= Some(lost.made + 1))
            .collect();
        let mut tried = HashSet::new();
        let different = lost.children.iter().filter(|child| tried.insert(child.result.class));
        let winning = different.filter_map(|&child| Some((child, way_on(&child.result, lost.made + 1)?)));
        let Some((child, rest)) = winning.min_by_key(|(_, way)| way.len()) else { break };
        lost =
            Lost { made: lost.made + 1, board: child.result.clone(), rest, parent: Some(child), children: Vec::new() };
    }
    // A board that is shown and is no move's result was made by a move that was not seen.
    let next = Position::of(&lost.board.board()?.slide(*lost.rest.first()?)).class;
    let is_shown = run.trace().snapshots(run.trace().all()).iter().any(|it| it.position.class == next);
    (!is_shown || next == lost.board.class || run.moves.iter().any(|it| it.result.class == next)).then_some(lost)
}

/// `run` is whole, its moves are legal, and its answer is `tile`.
pub async fn find<R: Runner>(
    watcher: &Watcher<'_, '_, R>,
    run: &Watched,
    limit: usize,
    tile: u64,
) -> Result<Option<Fault>, Halt> {
    let (observed, outline) = (&watcher.seen, watcher.seen.outline);
    let (Some(reading), Some(printed)) = (&observed.reading, run.output.printed()) else { return Ok(None) };
    let test = Test::Prints { board: run.board.clone(), tile, is_depth: false };
    if run.moves.iter().any(|seen| seen.depth.is_none()) {
        return Ok(None);
    }
    if printed > tile.cast_signed() {
        let making = run.moves.iter().filter(|seen| seen.result.largest().cast_signed() == printed);
        let Some(seen) = making.min_by_key(|seen| seen.depth).filter(|seen| seen.depth > Some(limit)) else {
            return Ok(None);
        };
        let deepest = run.moves.iter().rev().max_by_key(|it| it.depth).unwrap_or(seen);
        return depth_fault(watcher, reading, run, deepest, test).await.map(Some);
    }
    let Some(lost) = follow(run, limit, tile) else { return Ok(None) };
    let fact = |how| Fact::LostWay { made: lost.made, board: lost.board.rows(), rest: lost.rest.clone(), tile, how };
    let control = observed.control(run);

    let mut stretches = lost.parent.map_or_else(Vec::new, |parent| vec![until_next_move(run, parent.work.end)]);
    if reading.shape == Shape::Queue {
        let loads =
            run.recording.writes.iter().filter(|it| it.effect == Effect::Copy && it.after.class == lost.board.class);
        let next_turn = lost.parent.map_or(0, |parent| parent.events.end + 2);
        stretches.extend(loads.filter(|it| it.since > next_turn).take(1).map(|it| until_next_move(run, it.at)));
    }
    stretches.extend(lost.parent.is_none().then(|| until_next_move(run, 0)));
    let stop = stretches
        .iter()
        .find_map(|events| Some((events.start, stopping_test(observed, run, &control, events.clone())?)));
    if let Some((start, at)) = stop.filter(|_| lost.children.is_empty()) {
        let trace = run.trace();
        let site = trace.site_at(at).unwrap_or_default();
        let end = trace.following(at).find(|&next| trace.events[next].step.is_some()).unwrap_or(at);
        let is_part = |site: &SiteId| control.contains(site) || lost.parent.is_some();
        let mut sites = Sites::from_iter(trace.sites(start..end + 1).filter(is_part));
        sites.extend(&feeding(outline, &Sites::from([site]), &observed.board_names(run)) & &observed.ran(run));
        let told = Sites::from_iter(sites.iter().copied().filter(|&site| !observed.is_inner(site)));
        let steps = steps_of(watcher, run, start..end + 1, &told, Some(outline.node(site).line())).await?;
        let how = taken_for(run, at..end, &lost.board).unwrap_or(Loss::Stops);
        return Ok(Some(Fault::new(outline, Kind::Search, fact(how), sites, steps, Some(test))));
    }

    let (kind, mut sites) = missing_move(observed, reading, run, control.clone());
    if lost.children.is_empty() {
        // The result may never be handed on.
        sites.extend(lost.parent.iter().flat_map(|parent| run.trace().sites(parent.work.end..parent.events.end)));
    }
    let family = lost.children.first().and_then(|child| child.family).filter(|_| reading.shape != Shape::Lists);
    let told = Sites::from_iter(control.into_iter().filter(|&site| !outline.node(site).is_loop()));
    let steps = match family {
        Some(family) => own_steps(observed, run, run.recording.spans[family].events.clone(), &told),
        None => Vec::new(),
    };
    let pattern = pattern(reading, &observed.probes);
    if pattern.is_some_and(|id| id != "missing-direction") && reading.shape == Shape::Lists {
        // Every direction is played, so the lists are at fault and not the code that plays them.
        sites = &sites - &run.moves.iter().flat_map(|seen| run.trace().sites(seen.events.clone())).collect();
    }
    Ok(Some(Fault::new(outline, kind, fact(Loss::Skips(pattern)), sites, steps, Some(test))))
}

fn until_next_move(run: &Watched, event: usize) -> Range<usize> {
    event
        ..run.moves.iter().map(|seen| seen.work.start).find(|&start| start >= event).unwrap_or(run.trace().events.len())
}

/// The first test in these events that jumps away, or that passes over a recursive call or a push.
/// `None` if the board is pushed before that, or if another move is begun.
fn stopping_test(observed: &Observed, run: &Watched, control: &Sites, events: Range<usize>) -> Option<usize> {
    let (outline, trace, reading) = (observed.outline, run.trace(), observed.reading.as_ref()?);
    let working = observed.writing(run, &[Effect::Work]);
    for (at, site) in events.filter_map(|at| Some((at, trace.site_at(at)?))) {
        let node = outline.node(site);
        if working.contains(&site) && !control.contains(&site)
            || reading.pushes.contains(&site) && reading.shape == Shape::Queue && !roles::keys(node).any(|_| true)
            || outline.sites[site].role == Role::Turn && reading.loops.contains(&(site - 1))
        {
            return None;
        }
        if control.contains(&site) && steers(node) {
            let ran = Vec::from_iter(
                trace
                    .following(at)
                    .filter_map(|next| trace.site_at(next))
                    .take_while(|&next| next > site && node.holds(outline.node(next)))
                    .take(200)
                    .map(|next| outline.node(next)),
            );
            let goes_on = |it| roles::recurses(it) || roles::pushes(it);
            let holds_way_on = node.descendants().any(|it| it.is_simple() && goes_on(it));
            if !ran.iter().any(|&it| goes_on(it))
                && (holds_way_on
                    || ran.iter().any(|it| {
                        it.is_jump()
                            && (it.is(&[Syntax::Return])
                                || control.contains(&outline.statement_of(*it).unwrap_or(site)))
                    }))
            {
                return Some(at);
            }
        }
    }
    None
}

/// The earlier board that had the key which a test looks up, if the same rule gives `board` for the test itself.
fn taken_for(run: &Watched, test: Range<usize>, board: &Position) -> Option<Loss> {
    let trace = run.trace();
    let (at, key) = test.into_iter().find_map(|at| Some((at, trace.events[at].key?)))?;
    let in_hand = |event: usize| {
        let written = run.recording.writes.iter().rev().find(|write| write.at <= event && write.after.has_tiles());
        written.map_or(&trace.start, |write| &write.after)
    };
    let earlier =
        (0..at).find(|&earlier| trace.events[earlier].key == Some(key)).filter(|_| in_hand(at).cells == board.cells)?;
    let made = run
        .moves
        .iter()
        .rev()
        .find(|seen| seen.work.end <= earlier)
        .filter(|seen| seen.result.class == in_hand(earlier).class);
    Some(Loss::TakenFor { board: in_hand(earlier).rows(), made: made.and_then(|seen| seen.depth) })
}

/// Runs some events again for the values of their tests.
async fn steps_of<R: Runner>(
    watcher: &Watcher<'_, '_, R>,
    run: &Watched,
    events: Range<usize>,
    told: &Sites,
    stop: Option<usize>,
) -> Result<Vec<Step>, Halt> {
    let (first, last) = (run.trace().step_at(events.start), run.trace().step_at(events.end - 1));
    let trace =
        watcher.trace(&run.board, first..=last.max(3 * (last - first) + 9), &watcher.seen.detailed(told)).await?;
    let end = trace.events.iter().position(|event| event.step > Some(last)).unwrap_or(trace.events.len());
    let is_told = |site| told.contains(&site) && watcher.seen.outline.sites[site].role == Role::Statement;
    let mut steps = Vec::from_iter(
        steps::tell(watcher.seen.outline, &trace, 0..end, &is_told, &Position::rows)
            .into_iter()
            .map(|it| Step { changes: Vec::new(), ..it.1 }),
    );
    if let Some(at) = steps.iter().rposition(|step| Some(step.line) == stop && step.outcome.is_some()) {
        steps[at].mark = Some(Mark::Stops);
        steps.truncate(at + 1);
    }
    steps.retain(|step| step.outcome.is_some() || !step.values.is_empty());
    Ok(steps.split_off(steps.len().saturating_sub(STEPS_SHOWN)))
}

/// The statements of one call or loop that made a board, called on, or jumped.
fn own_steps(observed: &Observed, run: &Watched, events: Range<usize>, told: &Sites) -> Vec<Step> {
    let (outline, trace) = (observed.outline, run.trace());
    let mut steps = Vec::new();
    for (at, mut step) in
        steps::tell(outline, trace, steps::own_events(trace, events), &|site| told.contains(&site), &Position::rows)
    {
        let node = outline.node(trace.site_at(at).unwrap_or_default());
        let done = trace.following(at).find(|&next| trace.events[next].step.is_some()).unwrap_or(trace.events.len());
        let depth = run.recording.around(at).filter(|(_, it)| it.is_call).count();
        let is_own = |seen: &&SeenMove| {
            (at..done).contains(&seen.work.start)
                && seen.family.is_some_and(|family| {
                    run.recording.around(at).any(|it| it.0 == family) && depth > 0
                        || run.recording.spans[family].events.contains(&at)
                })
        };
        step.changes =
            Vec::from_iter(run.moves.iter().filter(is_own).take(1).map(|seen| (String::new(), seen.result.rows())));
        if !step.changes.is_empty()
            || step.outcome == Some(true) && steers(node)
            || node.is_jump()
            || roles::recurses(node)
        {
            steps.push(step);
        }
    }
    steps
}

/// Where a move goes missing. A search that sets out on four, and makes only three boards, has code that gives nothing
/// new: that which ran only where no board was made, or in one of two moves with the same result. Failing that, it may be
/// any that a move runs.
fn missing_move(observed: &Observed, reading: &Reading, run: &Watched, control: Sites) -> (Kind, Sites) {
    let (outline, tries) = (observed.outline, watch::tries(reading, &observed.probes));
    let (ran, helpers) = (observed.ran(run), observed.helpers(run));
    let has_idle_loop = outline
        .statements()
        .any(|(site, node)| !ran.contains(&site) && node.is_loop() && node.descendants().any(roles::doubles));
    let ([mut moving, mut idle, mut between], mut repeating) = ([const { Sites::new() }; 3], None::<Sites>);
    for run in &observed.probes {
        let (trace, mut made) = (run.trace(), HashMap::new());
        let own = |seen: &SeenMove| trace.site_set(seen.events.start..seen.work.end);
        for seen in &run.moves {
            moving.extend(trace.sites(seen.events.clone()));
            let twin: &SeenMove = made
                .entry((seen.family.filter(|_| tries.is_some()), seen.depth, seen.begun.class, seen.result.class))
                .or_insert(seen);
            let apart = &(&own(seen) ^ &own(twin)) - &control;
            if seen.begun.has_four_moves() && !apart.is_empty() {
                repeating = Some(repeating.map_or(apart.clone(), |known| &known & &apart));
            }
        }
        for events in reading.boundaries(&run.recording).windows(2).map(|pair| pair[0]..pair[1]) {
            let is_turn = |site: SiteId| {
                outline.sites[site].role == Role::Turn && (tries.is_some() || reading.players.contains(&(site - 1)))
            };
            let calls_on = tries.is_some()
                && events.start > 0
                && matches!(trace.events.get(events.end).map(|it| it.happening), Some(Happening::Entered(_)));
            if calls_on || trace.site_at(events.start).is_some_and(is_turn) { &mut idle } else { &mut between }
                .extend(trace.sites(events));
        }
    }
    let idle = &(&(&idle - &moving) - &between) - &observed.answering(run);
    let is_own_code =
        |sites: &Sites| sites.iter().any(|&site| observed.is_inner(site) || observed.is_in(site, &helpers));
    let is_outer = |site: &SiteId| !observed.is_inner(*site);
    let dispatching = Sites::from_iter(moving.iter().copied().filter(is_outer));
    let (repeating, turning) = (repeating.unwrap_or_default(), observed.writing(run, &[Effect::Turn]));
    let tests =
        Sites::from_iter(dispatching.into_iter().filter(|&site| outline.node(site).is(&[Syntax::If, Syntax::Switch])));
    let union = |sets: &[&Sites]| sets.iter().copied().flatten().copied().collect();
    match tries {
        Some(..4) => (Kind::Search, control),
        _ if watch::width(Some(reading), &observed.probes) == 4 => {
            (Kind::Search, union(&[&control, &idle, &(&turning - &moving)]))
        }
        _ if has_idle_loop => (Kind::Search, union(&[&control, &idle, &tests])),
        _ if is_own_code(&idle) => (Kind::Slide, idle),
        _ if is_own_code(&repeating) && repeating.is_disjoint(&turning) => (Kind::Slide, repeating),
        // Where directions differ by a rotation, any turn of a board can make two of them one.
        _ if is_own_code(&repeating) => (Kind::Slide, union(&[&repeating, &turning, &(&control & &moving)])),
        Some(_) => (Kind::Slide, union(&[&control, &moving, &idle, &turning])),
        None => (Kind::Search, union(&[&control, &moving, &idle])),
    }
}

/// The id of a rule that all the moves of the probes obey, and that no right search does.
fn pattern(reading: &Reading, runs: &[Watched]) -> Option<&'static str> {
    let (mut directions, mut pairs) = (HashSet::new(), HashSet::new());
    for run in runs {
        let mut made = HashMap::new();
        for (seen, direction) in run.moves.iter().filter_map(|seen| Some((seen, moves::direction(seen)?))) {
            directions.insert(direction);
            pairs.extend(
                made.get(&(&seen.begun.cells, seen.depth))
                    .map(|&before: &Move| (before == direction, before.is_vertical() == direction.is_vertical())),
            );
            made.insert((&seen.result.cells, seen.depth.map(|depth| depth + 1)), direction);
        }
    }
    match (watch::width(Some(reading), runs), directions.len()) {
        (..4, 3) => Some("missing-direction"),
        (_, 4) if pairs.contains(&(false, true)) && !pairs.contains(&(true, true)) => Some("no-repeat"),
        (_, 4) if pairs.contains(&(true, true)) && !pairs.contains(&(false, true)) => Some("no-reversal"),
        _ => None,
    }
}
