//! Whether each move gives what the rules make of the board that it really got.

use std::{
    collections::{BTreeMap, HashSet},
    ops::Range,
};

use super::{
    Fault, Test,
    region::Sites,
    watch::{Observed, Watched, Watcher, all_moves},
};
use crate::{
    board::Move,
    judge::{
        diagnosis::{
            finding::{Fact, Kind, Mark, RowError, Rows, Step, WrongRow},
            instrument::{
                copy::Mode,
                outline::{Role, SiteId},
                roles,
                syntax::Syntax,
            },
            record::{
                moves::SeenMove,
                position::Position,
                spans, steps,
                trace::Trace,
                writes::{Effect, Write},
            },
        },
        monitor::Halt,
        runner::Runner,
    },
};

/// The rows are chosen from so many wrong moves, and so many are tried on their own.
const MOVES_COMPARED: usize = 60;
const ROWS_TRIED: usize = 2;

fn passes<'a>(run: &'a Watched, seen: &'a SeenMove) -> impl Iterator<Item = &'a Write> {
    seen.passes.iter().map(|&pass| &run.recording.writes[pass])
}

fn first_site(run: &Watched, seen: &SeenMove) -> Option<SiteId> {
    run.trace().site_at(seen.work.start)
}

/// Whether the program goes on with a move's result. Any other may be half a move, or no board at all.
fn is_used(run: &Watched, seen: &SeenMove) -> bool {
    let is_printed = run.output.printed() == Some(seen.result.largest().cast_signed())
        && seen.result.largest() > seen.begun.largest();
    is_printed || run.moves.iter().any(|later| later.begun.class == seen.result.class)
}

pub async fn find<R: Runner>(watcher: &Watcher<'_, '_, R>, runs: &[Watched]) -> Result<Option<Fault>, Halt> {
    let has_legal = all_moves(runs).any(|(_, seen)| seen.is_legal());
    let is_wrong = |seen: &SeenMove| seen.is_wrong() && (seen.result.has_tiles() || seen.begun.has_four_moves());
    let (observed, wrong) = (&watcher.seen, Vec::from_iter(all_moves(runs).filter(|(_, seen)| is_wrong(seen))));
    // Nothing has gone wrong before the first, so it has no cause but its own.
    let is_first = |&&(run, seen): &&(&Watched, &SeenMove)| {
        wrong.iter().find(|it| std::ptr::eq(it.0, run)).is_some_and(|it| std::ptr::eq(it.1, seen))
    };
    let lead = wrong
        .iter()
        .filter(is_first)
        .min_by_key(|(run, seen)| (seen.begun.side.max(4), run.trace().step_at(seen.work.end)));
    let Some(&(run, seen)) = lead else { return Ok(None) };
    let fit = seen.begun.fit(&seen.result);
    let result =
        fit.as_ref().filter(|fit| fit.is_clear && 2 * fit.distance < seen.begun.cells.len()).map(|fit| fit.rules.class);
    let result = result.filter(|&class| class != seen.begun.class);
    let test = Some(Test::Slides { board: run.board.clone(), steps: run.steps_past(seen), result });
    let fault = |kind, fact, sites, steps| Ok(Some(Fault::new(observed.outline, kind, fact, sites, steps, test)));
    let whole_steps = |sites: &Sites| {
        let wanted = |site| {
            sites.contains(&site)
                && observed.modes[site] == Mode::Snapshot
                && observed.outline.sites[site].role == Role::Statement
        };
        let mut steps = steps::tell(observed.outline, run.trace(), seen.events.clone(), &wanted, &Position::rows);
        steps.retain(|(_, step)| !step.changes.is_empty() || step.outcome.is_some());
        Vec::from_iter(steps.into_iter().map(|(_, step)| step))
    };

    let is_alike =
        |&&(other_run, other): &&(&Watched, &SeenMove)| first_site(other_run, other) == first_site(run, seen);
    let is_credible = !has_legal
        || !seen.result.has_tiles()
        || wrong.iter().filter(is_alike).take(MOVES_COMPARED).any(|(run, seen)| is_used(run, seen));
    if let Some(middle) = first_of_two(run, seen).filter(|_| is_credible) {
        let sites = Sites::from_iter(
            run.trace().sites(seen.events.start..seen.work.end).filter(|&site| !observed.is_inner(site)),
        );
        let loops = Sites::from_iter(passes(run, seen).filter_map(|pass| run.trace().site_at(pass.since)));
        let boards = [&seen.begun, &middle.after, &seen.result].map(|board| board.rows());
        return fault(Kind::Slide, Fact::TwoMoves { boards }, sites.clone(), whole_steps(&(&sites | &loops)));
    }
    let culprit = culprit(runs, run, seen);
    if let Some(pass) = culprit.filter(|pass| is_credible && only_copies(observed, run, pass)) {
        let sites = run.trace().site_set(pass.since..pass.at);
        let fact =
            Fact::WrongCopy { board: pass.sources.first().unwrap_or(&seen.begun).rows(), copy: pass.after.rows() };
        return fault(Kind::State, fact, sites.clone(), whole_steps(&sites));
    }

    let cleared = cleared(observed, run, seen, culprit);
    for (line, row) in simplest_rows(wrong.iter().filter(is_alike).map(|&(_, seen)| seen)) {
        let board = Position::with_row(&row.before, row.direction, line);
        // Some programs read the board by columns.
        let reads_rows =
            run.trace().snapshots(run.trace().all()).iter().any(|it| it.position.cells == run.trace().start.cells);
        let Some(input) = (if reads_rows { board.board() } else { board.transposed().board() }) else { continue };
        let alone = watcher.watch_one(&input, watcher.whole() / 2).await?;
        let Some(events) = same_again(observed, &alone, first_site(run, seen), line, &row) else { continue };
        let sites = suspects(observed, &alone, events.clone(), &cleared, culprit.is_some());
        let steps = row_steps(watcher, &alone, events, &sites, line, &row).await?;
        return fault(Kind::Slide, Fact::WrongRow(row), sites, steps);
    }

    // It needs the whole board, or what earlier moves have left behind.
    let is_input = seen.begun.class == run.trace().start.class;
    if !is_credible
        || !is_input
            && HashSet::<_>::from_iter(wrong.iter().map(|(_, seen)| seen.begun.class)).len() < 2
            && runs.len() > 1
    {
        return Ok(None);
    }
    let sites = suspects(observed, run, seen.events.clone(), &cleared, culprit.is_some() && is_input);
    let near = fit.filter(|fit| fit.is_clear && seen.result.has_tiles() && fit.distance <= seen.begun.cells.len());
    let steps = match near.as_ref().and_then(|fit| fit.wrong_rows.first()) {
        Some((line, row)) => row_steps(watcher, run, seen.events.clone(), &sites, *line, row).await?,
        None => whole_steps(&sites),
    };
    let (yours, rules) = near.map_or((seen.result.rows(), None), |fit| (fit.yours.rows(), Some(fit.rules.rows())));
    fault(Kind::Slide, Fact::WrongBoard { before: seen.begun.rows(), yours, rules, is_input }, sites, steps)
}

/// The pass that completes a legal move, if other code goes on to make a legal move along the other axis or back.
fn first_of_two<'a>(run: &'a Watched, seen: &'a SeenMove) -> Option<&'a Write> {
    let direction = |from: &Position, to: &Position| from.successors().iter().position(|it| it.cells == to.cells);
    let last = passes(run, seen).last()?;
    passes(run, seen).find(|pass| {
        let directions = direction(&seen.begun, &pass.after).zip(direction(&pass.after, &seen.result));
        directions.is_some_and(|(first, second)| first != second) && pass.since != last.since
    })
}

/// Whether a move from `begun` can still come out right from here: by a whole move, or by closing the gaps.
fn is_on_the_way(begun: &Position, board: &Position) -> bool {
    let is_result = |it: &Position| begun.successors().iter().any(|result| result.class == it.class);
    board.packed().iter().any(is_result) || sum_of(board) == sum_of(begun) && board.successors().iter().any(is_result)
}

fn sum_of(board: &Position) -> i128 {
    board.cells.iter().map(|&cell| i128::from(cell)).sum()
}

/// The first pass after which no legal move is possible, unless that pass looks the same in legal moves.
fn culprit<'a>(runs: &[Watched], run: &'a Watched, seen: &'a SeenMove) -> Option<&'a Write> {
    let found =
        passes(run, seen).find(|pass| pass.effect == Effect::Work && !is_on_the_way(&seen.begun, &pass.after))?;
    let site = run.trace().site_at(found.since);
    let is_usual = all_moves(runs).filter(|(_, other)| other.is_legal()).take(MOVES_COMPARED).any(|(run, other)| {
        passes(run, other)
            .any(|pass| run.trace().site_at(pass.since) == site && !is_on_the_way(&other.begun, &pass.after))
    });
    (!is_usual).then_some(found)
}

fn only_copies(observed: &Observed, run: &Watched, pass: &Write) -> bool {
    let nodes = || {
        run.trace().sites(pass.since..pass.at).map(|site| observed.outline.node(site)).filter(|node| !node.is_loop())
    };
    nodes().next().is_some() && nodes().all(roles::copies)
}

/// The statements that begin the passes of a wrong move that did no harm: exact copies, a first pass that only
/// closes the gaps, and all that follows the culprit.
fn cleared(observed: &Observed, run: &Watched, seen: &SeenMove, culprit: Option<&Write>) -> Sites {
    let (trace, mut verdicts) = (run.trace(), BTreeMap::<SiteId, bool>::new());
    let writes = Vec::from_iter(run.recording.writes.iter().filter(|write| seen.events.contains(&write.since)));
    for (at, site) in seen
        .events
        .clone()
        .filter(|&at| trace.events[at].step.is_some())
        .filter_map(|at| Some((at, trace.site_at(at)?)))
    {
        let is_harmless = |write: &&&Write| match write.effect {
            Effect::Copy => true,
            Effect::Turn => write.since < seen.work.start,
            Effect::Work => {
                write.at < seen.work.end && seen.begun.packed().iter().any(|it| it.class == write.after.class)
            }
            Effect::Blank => false,
        };
        let own = Vec::from_iter(writes.iter().filter(|write| write.since == at));
        let is_pass =
            observed.over_cells[site] || observed.modes.get(trace.site_at(at + 1).unwrap_or(site)) == Some(&Mode::Once);
        let is_cleared = culprit.is_some_and(|culprit| at >= culprit.at)
            || is_pass && !own.is_empty() && own.iter().all(is_harmless);
        *verdicts.entry(site).or_insert(true) &= is_cleared;
    }
    // So did a call that only made a copy.
    for call in run
        .recording
        .spans
        .iter()
        .filter(|it| it.is_call && it.events.start > seen.events.start && it.events.end <= seen.work.start)
    {
        let mut own = writes.iter().filter(|write| call.events.contains(&write.since)).peekable();
        if own.peek().is_some()
            && own.all(|write| write.effect != Effect::Work)
            && writes
                .iter()
                .any(|it| it.at >= call.events.end - 1 && it.at <= call.events.end && it.effect == Effect::Copy)
        {
            verdicts.extend(trace.sites(call.events.clone()).map(|site| (site, true)));
        }
    }
    verdicts.into_iter().filter(|&(_, is_cleared)| is_cleared).map(|(site, _)| site).collect()
}

/// The statements that ran in these events, without the cleared passes and without what only leads to the move.
/// If a pass is known to be at fault, the calls that lead to it are left out too.
fn suspects(observed: &Observed, run: &Watched, events: Range<usize>, cleared: &Sites, has_culprit: bool) -> Sites {
    let (outline, trace) = (observed.outline, run.trace());
    let (mut sites, mut is_cleared) = (Sites::new(), false);
    let (working, answering) = (observed.writing(run, &[Effect::Work]), observed.answering(run));
    for (at, site) in events.filter_map(|at| Some((at, trace.site_at(at)?))) {
        if trace.events[at].step.is_some() {
            // A loop that only looks for the largest tile is no part of the move.
            let mut within =
                outline.statements().filter(|(_, inner)| outline.node(site).holds(*inner)).map(|(inner, _)| inner);
            let is_scan =
                observed.over_cells[site] && !working.contains(&site) && within.any(|inner| answering.contains(&inner));
            is_cleared = cleared.contains(&site) || is_scan;
        }
        let node = outline.node(site);
        let is_bare = node.is_declaration()
            && node.descendants().all(|it| it.field("value").is_none())
            && !observed.is_inner(site);
        let leads = !observed.is_inner(site)
            && !working.contains(&site)
            && (node.is(&[Syntax::If, Syntax::Switch, Syntax::Break]) || node.is_loop());
        if !is_cleared && !is_bare && !leads && outline.sites[site].role == Role::Statement {
            sites.insert(site);
        }
    }
    let functions: HashSet<_> = sites
        .iter()
        .filter(|&&site| observed.is_inner(site) || working.contains(&site))
        .map(|&site| outline.node(site).function().map(|it| it.range().start))
        .collect();
    sites.retain(|&site| {
        let node = outline.node(site);
        let is_apart = !functions.contains(&node.function().map(|it| it.range().start));
        let only_passes_on = node.is(&[Syntax::Return]) && outline.sites[site].names.len() < 2 || roles::recurses(node);
        observed.is_inner(site)
            || working.contains(&site)
            || !(only_passes_on || has_culprit && is_apart && roles::calls(node, |_| true) && !roles::copies(node))
    });
    sites
}

/// Rows with the commonest error, the easiest to follow first, each with its index on the board.
fn simplest_rows<'a>(wrong: impl Iterator<Item = &'a SeenMove>) -> Vec<(usize, WrongRow)> {
    let mut different = HashSet::new();
    let mut wrong = Vec::from_iter(wrong.filter(|seen| different.insert((seen.begun.class, seen.result.class))));
    wrong.sort_by_key(|seen| seen.begun.side);
    let fits =
        wrong.iter().take(MOVES_COMPARED).filter_map(|seen| seen.begun.fit(&seen.result)).filter(|fit| fit.is_clear);
    let mut rows = Vec::from_iter(fits.flat_map(|fit| fit.wrong_rows));
    let tiles = |row: &[i64]| row.iter().filter(|&&cell| cell != 0).count();
    // What the opposite move gives cannot be told from that move.
    rows.retain(|(line, row)| {
        let (board, yours) = (
            Position::with_row(&row.before, row.direction, *line),
            Position::with_row(&row.yours, row.direction, *line),
        );
        let is_other_move = std::iter::zip(Move::ALL, board.successors())
            .any(|(direction, it)| direction.is_vertical() == row.direction.is_vertical() && it.cells == yours.cells);
        tiles(&row.before) > 0 && !is_other_move
    });
    let all = rows.clone();
    let count =
        |row: &WrongRow| all.iter().filter(|(_, it)| (it.error, it.direction) == (row.error, row.direction)).count();
    rows.sort_by_cached_key(|(_, row)| {
        (
            std::cmp::Reverse(count(row)),
            row.before.len(),
            row.yours == row.before,
            tiles(&row.before),
            row.before.iter().sum::<i64>(),
        )
    });
    rows.dedup_by(|one, other| one.1 == other.1);
    rows.truncate(ROWS_TRIED);
    let simpler = rows.first().map(|(line, row)| simplified(*line, row)).filter(|it| *it != rows[0]);
    simpler.into_iter().chain(rows).collect()
}

/// With the smallest tiles and without a spare empty cell, as the program would get it wrong if those do not matter.
fn simplified(line: usize, row: &WrongRow) -> (usize, WrongRow) {
    let mut row = row.clone();
    let least = row.before.iter().copied().filter(|&tile| tile > 0).min().unwrap_or(2);
    let (gap, side) = (row.before.iter().position(|&cell| cell == 0), row.before.len());
    let far = if matches!(row.direction, Move::Left | Move::Up) { side - 1 } else { 0 };
    if let Some(gap) =
        gap.filter(|_| side > 3 && row.rules[far] == 0 && row.yours[far] == 0 && row.error != RowError::LeavesGap)
    {
        row.before.remove(gap);
        row.rules.remove(far);
        row.yours.remove(far);
    }
    [&mut row.before, &mut row.rules, &mut row.yours]
        .into_iter()
        .flatten()
        .for_each(|tile| *tile /= (least / 2).max(1));
    (line.min(row.before.len() - 1), row)
}

/// The events in which a run on just that row makes the same of it, by the pass at `site`.
fn same_again(
    observed: &Observed,
    run: &Watched,
    site: Option<SiteId>,
    line: usize,
    row: &WrongRow,
) -> Option<Range<usize>> {
    let [before, rules, yours] =
        [&row.before, &row.rules, &row.yours].map(|it| Position::with_row(it, row.direction, line));
    let trace = run.trace();
    let shows = |events: Range<usize>, board: &Position| {
        trace.snapshots(events).iter().any(|it| it.position.cells == board.cells)
    };
    let is_same = |seen: &&SeenMove| {
        let ends_so = seen.result.cells == yours.cells || seen.result.class == yours.class && !seen.is_legal();
        seen.begun.cells == before.cells && ends_so && trace.sites(seen.events.clone()).any(|it| Some(it) == site)
    };
    if yours.class != before.class && yours.has_tiles() {
        return run.moves.iter().find(is_same).map(|seen| seen.events.clone());
    }
    // No new board is made, so it is not among the moves.
    let boundaries = observed.reading.as_ref()?.boundaries(&run.recording);
    let mut found = boundaries.windows(2).map(|pair| pair[0]..pair[1]).filter(|events| {
        let Some(at) = events.clone().find(|&at| trace.site_at(at) == site) else { return false };
        let first = run.recording.writes.partition_point(|write| write.since < at);
        let mut writes = run.recording.writes[first..].iter().take_while(|write| write.since < events.end).peekable();
        let has_changed = writes.peek().is_some_and(|it| it.after.cells != before.cells);
        let is_expected = |write: &Write| {
            [&before, &yours].iter().any(|it| it.cells == write.after.cells) || write.effect == Effect::Blank
        };
        shows(at..at + 1, &before)
            && writes.all(is_expected)
            && (has_changed || yours.cells == before.cells)
            && shows(at + 1..events.end + 2, &yours)
            && !shows(at + 1..events.end, &rules)
    });
    let first = found.next()?;
    // At a wall, a move along the other axis changes nothing either.
    let is_at_wall = yours.cells == before.cells && [0, before.side - 1].contains(&line);
    let inner = |events: Range<usize>| Sites::from_iter(trace.sites(events).filter(|&site| observed.is_inner(site)));
    (!is_at_wall || found.take(8).all(|other| inner(other) == inner(first.clone()))).then_some(first)
}

/// Runs a move again with every statement recorded, and keeps those that work on one row.
async fn row_steps<R: Runner>(
    watcher: &Watcher<'_, '_, R>,
    run: &Watched,
    events: Range<usize>,
    sites: &Sites,
    line: usize,
    row: &WrongRow,
) -> Result<Vec<Step>, Halt> {
    let (observed, modes) = (&watcher.seen, vec![Mode::Detail; watcher.seen.modes.len()]);
    // A third of the last step is the allowance for looks, so a window from the start must end later.
    let (first, last) = (run.trace().step_at(events.start), run.trace().step_at(events.end));
    let trace = watcher.trace(&run.board, first..=last.max(3 * (last - first) + 9), &modes).await?;
    let end = trace.events.iter().position(|event| event.step >= Some(last)).unwrap_or(trace.events.len());
    let view = |board: &Position| vec![board.row(row.direction, line)];
    let told = steps::tell(
        observed.outline,
        &trace,
        0..end,
        &|site| sites.contains(&site) && !observed.outline.node(site).is_loop(),
        &view,
    );
    let mut steps = on_one_line(observed, &trace, &modes, told);
    mark_new_tile(&mut steps, &row.before, &row.rules, &row.yours);
    Ok(steps)
}

/// Of each loop over the lines of a board, the turns that change most, or else the one that goes another way.
fn on_one_line(observed: &Observed, trace: &Trace, modes: &[Mode], told: Vec<(usize, Step)>) -> Vec<Step> {
    let (spans, holders) = spans::spans(observed.outline, trace, modes);
    let turn_of = |event: usize| {
        let around = std::iter::successors(holders[event], |&inner| spans[inner].parent);
        let outermost = around.filter(|&at| observed.over_cells[spans[at].site]).last()?;
        let span = &spans[outermost];
        Some(if span.is_call {
            (span.parent.map_or(0, |it| it + 1) + spans.len(), outermost)
        } else {
            (outermost, span.turn_of(event))
        })
    };
    let mut turns: BTreeMap<_, (u8, Vec<usize>)> = BTreeMap::new();
    for (at, step) in &told {
        let is_board = |name: &str| {
            trace.snapshots(*at..*at + 2).iter().any(|it| it.name.split('#').next() == name.split('[').next())
        };
        let (weight, path) = turns.entry(turn_of(*at)).or_default();
        *weight = step.changes.iter().map(|(name, _)| 1 + u8::from(is_board(name))).fold(*weight, u8::max);
        path.push(step.line);
    }
    let is_kept = |turn: Option<(usize, usize)>, step: &Step| {
        let Some((pass, _)) = turn else { return !step.changes.is_empty() };
        let others = || turns.iter().filter(|(other, _)| other.is_some_and(|it| it.0 == pass));
        match others().map(|(_, (weight, _))| *weight).max() {
            Some(0) => others()
                .min_by_key(|(_, (_, path))| others().filter(|(_, it)| it.1 == *path).count())
                .is_some_and(|it| *it.0 == turn),
            most => Some(turns[&turn].0) == most,
        }
    };
    let mut last: Option<Rows> = None;
    let mut steps = Vec::from_iter(told.iter().filter(|(at, step)| is_kept(turn_of(*at), step)).cloned());
    // A call has its effect once the statements within it have had theirs.
    steps.sort_by_cached_key(|(at, step)| {
        trace.following(*at).next().filter(|_| step.outcome.is_none()).map_or(*at, |next| next - 1)
    });
    // A statement that only hands on what the last one showed tells nothing new.
    steps.retain(|(at, step)| {
        let is_repeat = step.changes.first().is_some_and(|(_, rows)| last.replace(rows.clone()).as_ref() == Some(rows));
        !is_repeat || turn_of(*at).is_some()
    });
    steps.into_iter().map(|(_, step)| step).collect()
}

/// Marks the step that first makes a tile of the result that is in neither the row nor what the rules make of it.
pub fn mark_new_tile(steps: &mut [Step], before: &[i64], rules: &[i64], yours: &[i64]) {
    let is_new = |tile: &&i64| **tile > 1 && yours.contains(tile) && !before.contains(tile) && !rules.contains(tile);
    for step in steps {
        if let Some(&tile) = step.changes.iter().flat_map(|(_, rows)| rows.iter().flatten()).find(is_new) {
            step.mark = Some(Mark::NewTile(tile));
            return;
        }
    }
}
