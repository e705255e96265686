//! Whether the search goes as deep as it should.

use std::collections::HashMap;

use super::{
    Fault, STEPS_SHOWN, Test,
    region::{Sites, steers},
    watch::{self, Watched, Watcher, all_moves},
};
use crate::{
    board::Board,
    judge::{
        diagnosis::{
            finding::{Fact, Kind},
            instrument::{outline::SiteId, roles},
            record::{
                moves::SeenMove,
                position::Position,
                reading::{Reading, Shape},
                steps,
            },
        },
        monitor::Halt,
        runner::Runner,
    },
};

/// A board on which 2, 2, 4, 8 and so on merge into one tile in exactly so many moves, and that tile.
fn chain(moves: usize) -> Option<(Board, u64)> {
    let tile = |cell: usize| if cell <= moves { 1 << cell.max(1) } else { 0 };
    let rows = (0..4).map(|row| Vec::from_iter((0..4).map(|column| tile(4 * row + column))));
    Some((Board::from_rows(Vec::from_iter(rows.filter(|_| (1..16).contains(&moves)))).ok()?, 2 << moves))
}

/// Whether the outputs bear a depth out: the program finds a tile that takes so many moves, and none that takes one more.
pub async fn has_depth<R: Runner>(watcher: &Watcher<'_, '_, R>, depth: usize, edits: &[usize]) -> Result<bool, Halt> {
    let Some(((near, found), (far, missed))) = chain(depth).zip(chain(depth + 1)) else { return Ok(false) };
    let printed = watcher.printed(&[near, far], edits).await?;
    Ok(printed == [Some(found.cast_signed()), Some(missed.cast_signed() / 2)])
}

pub async fn wrong_depth<R: Runner>(watcher: &Watcher<'_, '_, R>, limit: usize) -> Result<Option<Fault>, Halt> {
    let (Some(reading), Some((beyond, _))) = (&watcher.seen.reading, chain(limit + 1)) else { return Ok(None) };
    // A queue comes to its last level only at the end.
    let whole = match reading.shape {
        Shape::Queue => vec![watcher.watch_one(&beyond, watcher.whole()).await?],
        _ => Vec::new(),
    };
    let runs = if whole.is_empty() { &watcher.seen.probes } else { &whole };
    let Some(made) = watch::depth(runs).filter(|&made| made != limit) else { return Ok(None) };
    let Some((run, seen)) = all_moves(runs).find(|(_, seen)| seen.depth == Some(made)) else { return Ok(None) };
    let Some((board, tile)) = chain(limit + usize::from(made > limit)) else { return Ok(None) };
    // A visited set that takes one board for another also ends a search early.
    if made < limit && runs.iter().any(confuses_boards) || !has_depth(watcher, made, &watcher.edits).await? {
        return Ok(None);
    }
    let test = Test::Prints { board, tile: tile >> usize::from(made > limit), is_depth: true };
    depth_fault(watcher, reading, run, seen, test).await.map(Some)
}

/// Whether the results of two moves differ, and are looked up by the same key.
fn confuses_boards(run: &Watched) -> bool {
    let mut boards = HashMap::new();
    run.trace().events.iter().enumerate().any(|(at, event)| {
        let last = run.moves[..run.moves.partition_point(|seen| seen.work.end <= at)].last();
        let looked_up = event.key.zip(last.filter(|seen| seen.events.contains(&at)));
        looked_up.is_some_and(|(key, seen)| *boards.entry(key).or_insert(seen.result.class) != seen.result.class)
    })
}

pub async fn depth_fault<R: Runner>(
    watcher: &Watcher<'_, '_, R>,
    reading: &Reading,
    run: &Watched,
    deepest: &SeenMove,
    test: Test,
) -> Result<Fault, Halt> {
    let (observed, outline) = (&watcher.seen, watcher.seen.outline);
    let control = observed.control(run);
    let tests = Sites::from_iter(control.iter().copied().filter(|&site| {
        steers(outline.node(site)) && outline.node(site).condition().is_some_and(|it| it.names().count() < 4)
    }));
    let told =
        if reading.shape == Shape::Lists { reading.players.iter().map(|site| site + 1).collect() } else { tests };
    let last = if reading.shape == Shape::Queue { watcher.whole() } else { run.steps_past(deepest) };
    let trace = watcher.trace(&run.board, 0..=last, &observed.detailed(&told)).await?;
    let mut steps = Vec::new();
    for (_, step) in steps::tell(outline, &trace, trace.all(), &|site| told.contains(&site), &Position::rows) {
        // The turns of one list may be alike, and each is a move.
        let is_new =
            if reading.shape == Shape::Lists { Some(steps.len()) < deepest.depth } else { !steps.contains(&step) };
        steps.extend(is_new.then_some(step));
    }
    steps.truncate(STEPS_SHOWN);
    // What is called for each move has no say in how many there are.
    let in_move =
        Sites::from_iter(all_moves(&observed.probes).flat_map(|(run, it)| run.trace().sites(it.events.clone())));
    let dispatches = |site: &SiteId| {
        in_move.contains(site)
            && !roles::recurses(outline.node(*site))
            && !steers(outline.node(*site))
            && !outline.node(*site).is_loop()
            && reading.shape != Shape::Queue
            && outline.node(*site).guards().any(|it| !it.is_loop())
    };
    let sites = control.iter().copied().filter(|site| !dispatches(site)).collect();
    Ok(Fault::new(
        outline,
        Kind::Search,
        Fact::WrongDepth { made: deepest.depth.unwrap_or(0) },
        sites,
        steps,
        Some(test),
    ))
}

#[test]
fn a_chain_takes_exactly_its_moves() {
    use crate::{explain::limit::MoveLimit, judge::boards::Oracle};

    for moves in 1..=11 {
        let (board, tile) = chain(moves).unwrap();
        let answer = |moves: usize| Oracle { limit: MoveLimit(Some(moves as u32)) }.answer(&board);
        assert_eq!([answer(moves - 1), answer(moves)], [Some(tile / 2), Some(tile)], "{board}");
    }
}
