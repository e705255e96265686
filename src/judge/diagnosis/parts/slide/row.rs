//! One wrong row: choosing it, seeing it go wrong on its own, and its steps.

use std::{
    collections::{BTreeMap, HashSet},
    ops::Range,
};

use crate::{
    board::Move,
    judge::{
        diagnosis::{
            finding::{Mark, RowError, Rows, Step, WrongRow},
            instrument::{copy::Mode, outline::SiteId},
            parts::{
                region::Sites,
                watch::{Observed, Watched, Watcher},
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

/// Rows with the commonest error, the easiest to follow first, each with its index on the board.
pub fn simplest_rows<'a>(wrong: impl Iterator<Item = &'a SeenMove>) -> Vec<(usize, WrongRow)> {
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
pub fn same_again(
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
    let runs_site = |seen: &SeenMove| trace.sites(seen.events.clone()).any(|it| Some(it) == site);
    if run.moves.iter().any(|it| it.begun.cells == before.cells && it.result.cells == rules.cells && runs_site(it)) {
        return None;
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
pub async fn row_steps<R: Runner>(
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
