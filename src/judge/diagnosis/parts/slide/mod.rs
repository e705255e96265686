//! Whether each move gives what the rules make of the board that it really got.

mod passes;
mod row;

use std::collections::HashSet;

pub use row::mark_new_tile;

use self::{
    passes::{cleared, culprit, first_of_two, innocent_loops, only_copies, passes, suspects},
    row::{row_steps, same_again, simplest_rows},
};
use super::{
    Fault, Test,
    region::Sites,
    watch::{Watched, Watcher, all_moves},
};
use crate::judge::{
    diagnosis::{
        finding::{Fact, Kind},
        instrument::{
            copy::Mode,
            outline::{Role, SiteId},
        },
        record::{moves::SeenMove, position::Position, steps},
    },
    monitor::Halt,
    runner::Runner,
};

/// A region of so many statements no longer fits one look, and is narrowed further.
const LONG_REGION: usize = 14;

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
    let test = Some(Test::Slides { board: run.board.clone(), steps: run.steps_past(seen) });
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

    let is_alike = |&&(other_run, other): &&(&Watched, &SeenMove)| {
        other_run.trace().sites(other.events.clone()).any(|site| Some(site) == first_site(run, seen))
    };
    let is_credible =
        !has_legal || !seen.result.has_tiles() || wrong.iter().filter(is_alike).any(|(run, seen)| is_used(run, seen));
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
        let sites = suspects(observed, &alone, events.clone(), &cleared, Some(&row));
        let steps = row_steps(watcher, &alone, events, &sites, line, &row).await?;
        let sites =
            if sites.len() < LONG_REGION { sites } else { &sites - &innocent_loops(observed, &sites, &steps, &row) };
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
    let sites = suspects(observed, run, seen.events.clone(), &cleared, None);
    let near = fit.filter(|fit| fit.is_clear && seen.result.has_tiles() && fit.distance <= seen.begun.cells.len());
    let steps = match near.as_ref().and_then(|fit| fit.wrong_rows.first()) {
        Some((line, row)) => row_steps(watcher, run, seen.events.clone(), &sites, *line, row).await?,
        None => whole_steps(&sites),
    };
    let (yours, rules) = near.map_or((seen.result.rows(), None), |fit| (fit.yours.rows(), Some(fit.rules.rows())));
    fault(Kind::Slide, Fact::WrongBoard { before: seen.begun.rows(), yours, rules, is_input }, sites, steps)
}
