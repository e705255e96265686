//! Whether the program prints the largest tile of the boards that it reached.

use super::{
    Fault, Test,
    region::{Sites, feeding, guards, steers},
    watch::{Observed, Watched, Watcher},
};
use crate::{
    board::Board,
    judge::{
        diagnosis::{
            finding::{Fact, Kind, Step},
            instrument::{
                copy::Mode,
                outline::{Role, SiteId},
                roles,
                syntax::Syntax::ExpressionStatement,
            },
            record::{moves::SeenMove, position::Position, steps, writes::Effect},
        },
        monitor::Halt,
        runner::Runner,
    },
};

const STEPS_SHOWN: usize = 8;

/// No move changes these, so only the reading of the result can fail on them. The largest tile is not in the largest
/// row, nor the largest as text, and stands in either corner.
pub fn locked_boards() -> [Board; 2] {
    [[[8, 2], [2, 16]], [[16, 4], [2, 8]]].map(|rows| Board::from_rows(rows).expect("these are tiles"))
}

/// `run` is whole, and its moves are legal.
pub async fn find<R: Runner>(watcher: &Watcher<'_, '_, R>, run: &Watched, limit: usize) -> Result<Option<Fault>, Halt> {
    let (observed, trace) = (&watcher.seen, run.trace());
    let within = run.moves.iter().filter(|seen| seen.depth.is_some_and(|depth| depth <= limit));
    let best = within.rev().max_by_key(|seen| (seen.result.largest(), std::cmp::Reverse(seen.depth)));
    let best = best.filter(|seen| seen.result.largest() > trace.start.largest());
    let board = best.map_or(&trace.start, |seen| &seen.result);
    let (tile, Some(printed)) = (board.largest(), run.output.printed()) else { return Ok(None) };
    // A larger number may come from a move that was not seen, unless no board can hold it.
    let may_be_reached = |number: u64| {
        number > tile
            && number.is_power_of_two()
            && number <= run.board.tile_sum()
            && !trace.start.successors().iter().all(|it| it.class == trace.start.class)
    };
    let is_shown =
        |number: u64| number > tile && trace.snapshots(trace.all()).iter().any(|it| it.position.largest() == number);
    if u64::try_from(printed).is_ok_and(|number| number == tile || may_be_reached(number) || is_shown(number)) {
        return Ok(None);
    }
    let answering = observed.answering(run);
    let sites = region(observed, run, best, &answering);
    let steps = last_writes(watcher, run, &answering).await?;
    let fact =
        Fact::NotReported { made: best.and_then(|seen| seen.depth).unwrap_or(0), board: board.rows(), tile, printed };
    let test = Test::Prints { board: run.board.clone(), tile, is_depth: false };
    Ok(Some(Fault::new(observed.outline, Kind::Answer, fact, sites, steps, Some(test))))
}

/// What the printed value comes from, and whatever else looked at boards. If nothing looked after the best board was
/// made, also what made it and what chose the way on.
fn region(observed: &Observed, run: &Watched, best: Option<&SeenMove>, answering: &Sites) -> Sites {
    let (outline, trace, ran) = (observed.outline, run.trace(), observed.ran(run));
    let writing = observed.writing(run, &[Effect::Work, Effect::Copy, Effect::Turn, Effect::Blank]);
    let in_moves = Sites::from_iter(
        observed
            .probes
            .iter()
            .flat_map(|run| run.moves.iter().flat_map(|it| run.trace().sites(it.events.start..it.work.end))),
    );
    let holds_input = |&at: &usize| trace.shown_at(at).iter().any(|it| it.position.class == trace.start.class);
    let reading = trace.site_set(0..trace.all().find(holds_input).unwrap_or(0));
    let is_scan = |&site: &SiteId| {
        observed.is_inner(site) && ![&writing, &in_moves, &reading].iter().any(|it| it.contains(&site))
    };
    let scans = Sites::from_iter(ran.iter().copied().filter(is_scan));

    let control = observed.control(run);
    let ends = Sites::from_iter(
        control
            .iter()
            .copied()
            .filter(|&site| steers(outline.node(site)) && outline.node(site).guards().next().is_none()),
    );
    let is_at_end = |&site: &SiteId| {
        outline.node(site).guards().any(|guard| {
            ends.iter().any(|&end| {
                outline.node(end).field("consequence").is_some_and(|it| it.holds(outline.node(site)))
                    && outline.node(end) == guard
            })
        })
    };
    // A statement that does nothing belongs to no other part.
    let is_idle = |&site: &SiteId| {
        outline.sites[site].names.is_empty() && !outline.node(site).is_jump() && !outline.node(site).is_loop()
    };
    let mut sites = Sites::from_iter(
        ran.iter().copied().filter(|site| is_at_end(site) && !writing.contains(site) || is_idle(site)),
    );
    sites.extend((answering & &ran).iter().chain(&scans));

    let after = trace
        .site_set(best.map_or(trace.all().find(holds_input).unwrap_or(0), |seen| seen.work.start)..trace.events.len());
    let (prints, notes): (Sites, Sites) = answering.iter().partition(|&&site| roles::prints(outline.node(site)));
    let notes = Sites::from_iter(
        (&notes - &reading)
            .into_iter()
            .filter(|&site| outline.node(site).is(&[ExpressionStatement]) && !roles::recurses(outline.node(site))),
    );
    let skipped = &(&notes - &after) - &in_moves;
    if let Some(seen) = best.filter(|_| scans.is_empty() && notes.is_subset(&in_moves)) {
        // The program notes each tile as it merges.
        return &trace.site_set(seen.work.clone()) | &prints;
    }
    if !skipped.is_empty() || notes.is_empty() && scans.is_disjoint(&after) {
        // The statement that would note the tile is never reached.
        let steering = control
            .iter()
            .copied()
            .filter(|&site| steers(outline.node(site)) || roles::recurses(outline.node(site)) || is_idle(&site));
        let rest = if skipped.is_empty() { sites } else { &guards(outline, &skipped) | &skipped };
        sites = rest.into_iter().chain(steering).chain(prints).chain(ran.iter().copied().filter(is_idle)).collect();
    } else {
        sites.extend(&(&guards(outline, &sites) | &ends) & &ran);
    }
    if best.is_none() && scans.is_empty() && notes.is_subset(&in_moves) {
        sites = reading.iter().copied().filter(|&site| observed.is_inner(site)).chain(&sites - &in_moves).collect();
    }
    &sites | &(&feeding(outline, &(&ends & &sites), &observed.board_names(run)) & &control)
}

/// The last statements that changed a value on the way to the output, and the one that prints.
async fn last_writes<R: Runner>(
    watcher: &Watcher<'_, '_, R>,
    run: &Watched,
    answering: &Sites,
) -> Result<Vec<Step>, Halt> {
    let outline = watcher.seen.outline;
    let is_wanted = |site| answering.contains(&site) && !outline.node(site).is_loop() && !outline.node(site).is_jump();
    let mode = |site: SiteId| match outline.sites[site].role {
        Role::Function if watcher.seen.modes[site] == Mode::Snapshot => Mode::Always,
        Role::Statement if is_wanted(site) => Mode::Detail,
        _ => Mode::Silent,
    };
    let modes = Vec::from_iter((0..outline.sites.len()).map(mode));
    let trace = watcher.trace(&run.board, 0..=watcher.whole(), &modes).await?;
    let (mut steps, mut known) = (Vec::<Step>::new(), std::collections::HashMap::new());
    for (at, step) in steps::tell(outline, &trace, trace.all(), &is_wanted, &Position::rows) {
        let is_news =
            step.values.iter().filter(|(name, value)| known.insert(name.clone(), *value) != Some(*value)).count() > 0;
        let step = Step { changes: Vec::new(), ..step };
        if is_news || trace.site_at(at).is_some_and(|site| roles::prints(outline.node(site))) {
            steps.retain(|other| *other != step);
            steps.push(step);
        }
    }
    Ok(steps.split_off(steps.len().saturating_sub(STEPS_SHOWN)))
}
