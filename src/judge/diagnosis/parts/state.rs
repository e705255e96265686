//! Whether the program holds its input, and begins each move on its parent's result.

use std::collections::HashSet;

use super::{
    Fault, Test,
    region::{Sites, steers},
    watch::{Observed, Watched, all_moves},
};
use crate::judge::diagnosis::{
    finding::{Fact, Kind, Mark},
    instrument::{
        copy::Mode,
        outline::{Role, SiteId},
        roles,
        syntax::Syntax,
    },
    record::{moves::SeenMove, position::Position, reading::Shape, steps, writes::Effect},
};

/// A move whose result equals what its variable held already is not seen, and the next then seems to begin on a wrong
/// board. Even a board that only one of four directions spoils gives a far larger share than this.
pub const ONE_IN: usize = 16;

/// The moves that begin on a board that an earlier move has left, or on the input again.
pub fn wrong_starts(runs: &[Watched]) -> Vec<(&Watched, &SeenMove)> {
    let mut wrong = Vec::new();
    for run in runs {
        let (mut left, mut spoilt) = (HashSet::from([run.trace().start.class]), HashSet::new());
        for seen in &run.moves {
            // A wrong copy or rotation on the way to the move is a fault of its own.
            let is_spoilt = [seen.family, None].iter().any(|&family| spoilt.contains(&(family, seen.begun.class)));
            wrong.extend(
                (seen.expected.is_some() && left.contains(&seen.begun.class) && !is_spoilt).then_some((run, seen)),
            );
            left.insert(seen.result.class);
            spoilt.extend(seen.is_wrong().then_some((seen.family, seen.result.class)));
        }
    }
    if ONE_IN * wrong.len() < all_moves(runs).count() || wrong.len() < runs.len().min(2) { Vec::new() } else { wrong }
}

/// Whether all the moves of a run are legal, and begin where they should.
pub fn is_clean(run: &Watched) -> bool {
    run.moves.iter().all(SeenMove::is_legal)
        && ONE_IN * run.moves.iter().filter(|seen| seen.expected.is_some()).count() <= run.moves.len()
}

pub fn find(observed: &Observed) -> Option<Fault> {
    let wrong = wrong_starts(&observed.probes);
    let has_sibling = |run: &Watched, seen: &SeenMove| {
        run.moves.iter().any(|it| it.family == seen.family && it.work.end <= seen.work.start)
    };
    let firsts = wrong.chunk_by(|one, other| std::ptr::eq(one.0, other.0)).map(|of_run| of_run[0]);
    let (run, seen) = firsts.min_by_key(|&(run, seen)| (!has_sibling(run, seen), seen.begun.side, seen.work.start))?;
    let (outline, trace, spans, expected) =
        (observed.outline, run.trace(), &run.recording.spans, seen.expected.as_ref()?);
    let reading = observed.reading.as_ref()?;
    let earlier = || run.moves.iter().rev().filter(|it| it.work.end <= seen.work.start);

    // The events that had the board in their keeping: from the start of its call, or from the move before.
    let calls = Vec::from_iter(
        run.recording
            .around(seen.work.start)
            .filter(|(_, it)| it.is_call && reading.functions.contains(&it.site))
            .map(|it| it.0),
    );
    let (keeper, start) = match reading.shape {
        Shape::Recursion => {
            let keeper = calls.iter().copied().find(|&call| earlier().any(|it| it.family == Some(call)));
            (keeper, keeper.map_or(0, |call| spans[call].events.start))
        }
        Shape::Lists if !has_sibling(run, seen) => (None, earlier().next()?.events.end),
        _ => (None, earlier().next()?.events.start),
    };
    let is_kept = |&at: &usize| {
        let call =
            run.recording.around(at).find(|(_, it)| it.is_call && reading.functions.contains(&it.site)).map(|it| it.0);
        reading.shape != Shape::Recursion || call == keeper || call.is_some_and(|call| calls.contains(&call))
    };
    // The board was still there for the last sibling, so those before it are left out.
    let siblings = || earlier().filter(|it| keeper.is_some() && it.family == keeper);
    let first_child = spans
        .iter()
        .find(|it| it.events.start > start && reading.functions.contains(&it.site))
        .map_or(0, |it| it.events.start);
    let older = siblings()
        .next_back()
        .zip(siblings().next())
        .map_or(0..0, |(eldest, last)| eldest.work.start.min(first_child)..last.events.start);
    let events = Vec::from_iter((start..seen.work.start + 1).filter(|at| !older.contains(at)).filter(is_kept));
    let (working, answering, helpers) =
        (observed.writing(run, &[Effect::Work]), observed.answering(run), observed.helpers(run));
    let is_suspect = |&site: &SiteId| {
        let node = outline.node(site);
        let leads =
            node.is(&[Syntax::If, Syntax::Switch, Syntax::Break]) && (!steers(node) || observed.is_in(site, &helpers));
        let scans = outline
            .statements()
            .any(|(inner, it)| answering.contains(&inner) && observed.is_inner(inner) && node.holds(it));
        let only_returns = node.is(&[Syntax::Return]) && outline.sites[site].names.len() < 2;
        let works = working.contains(&site) && observed.is_inner(site);
        outline.sites[site].role == Role::Statement
            && !(works || leads || only_returns || scans && observed.is_inner(site) || roles::reads_input(node))
    };
    let sites = Sites::from_iter(events.iter().filter_map(|&at| trace.site_at(at)).filter(is_suspect));

    let is_told = |site: SiteId| {
        observed.modes[site] == Mode::Snapshot
            && outline.sites[site].role == Role::Statement
            && !observed.is_in(site, &helpers)
            && (!outline.node(site).is_loop() || observed.over_cells[site])
    };
    let mut told = steps::tell(
        outline,
        trace,
        events.into_iter().filter(|&at| {
            at < seen.events.start.max(start + 1) || reading.shape == Shape::Lists && at < seen.work.start
        }),
        &is_told,
        &Position::rows,
    );
    told.retain(|(at, step)| {
        !step.changes.is_empty()
            || trace
                .site_at(*at)
                .is_some_and(|site| roles::recurses(outline.node(site)) || roles::copies(outline.node(site)))
    });
    let holds =
        |at: usize| steps::boards_after(outline, trace, at).iter().any(|it| it.position.class == expected.class);
    let held_before = |at: usize| trace.shown_at(at).iter().any(|it| it.position.class == expected.class);
    if let Some((_, step)) =
        told.iter_mut().rfind(|(at, _)| held_before(*at) && !holds(*at)).filter(|_| !held_before(seen.work.start))
    {
        step.mark = Some(Mark::BoardGone);
    }
    let (fact, steps) = (
        Fact::WrongStart { expected: expected.rows(), found: seen.begun.rows() },
        told.into_iter().map(|it| it.1).collect(),
    );
    Some(Fault::new(
        outline,
        Kind::State,
        fact,
        sites,
        steps,
        Some(Test::Starts { board: run.board.clone(), steps: run.steps_past(seen) }),
    ))
}

/// For a program that never holds its input, though its first board has most of the input's tiles and no others.
/// Also whether its first row is right, so that no wider border can explain the difference.
pub fn misread(observed: &Observed) -> Option<(Fault, bool)> {
    let holds_input = |run: &Watched| {
        run.trace().snapshots(run.trace().all()).iter().any(|it| it.position.class == run.trace().start.class)
    };
    if observed.probes.iter().filter(|run| holds_input(run)).count() > 1 {
        return None;
    }
    let run = observed.probes.iter().find(|run| !holds_input(run))?;
    let (trace, outline) = (run.trace(), observed.outline);
    let (at, held) = trace
        .all()
        .find_map(|at| Some((at, &trace.shown_at(at).iter().find(|it| it.position.has_tiles())?.position)))?;
    let count = |board: &Position, tile: i64| board.cells.iter().filter(|&&cell| cell == tile).count();
    let is_part = held.cells.iter().all(|&tile| tile == 0 || count(held, tile) <= count(&trace.start, tile));
    let is_reading = |&site: &SiteId| observed.is_inner(site) || roles::reads_input(outline.node(site));
    let fact = Fact::Misread { input: trace.start.rows(), held: held.rows() };
    let (side, sites) = (held.side, trace.sites(0..at).filter(is_reading).collect());
    let is_aligned =
        held.cells[..side] == trace.start.cells[..side] && held.cells[side..].iter().any(|&tile| tile != 0);
    is_part.then(|| (Fault::new(outline, Kind::State, fact, sites, Vec::new(), None), is_aligned))
}
