//! Which cuts a slow program has, from what it does on boards where each would matter.
//!
//! It lacks a cut only if it was seen to go on from boards that the cut stops at. A run that merely takes long may be
//! busy with something else, such as the program's own tests.

use std::collections::HashMap;

use super::watch::{Watched, Watcher, crowded};
use crate::{
    board::Board,
    explain::cuts::Cut,
    judge::{boards::Grid, diagnosis::record::reading::Shape, monitor::Halt, runner::Runner},
};

/// Enough to read a small board, fill some arrays and try four moves, and too few for a search of five.
const FEW_STEPS: u64 = 50_000;
/// Enough for the last four or five levels under the first way down.
const WATCHED_STEPS: u64 = 150_000;
/// One board that a cut should have stopped may be the first of a new best.
const ENOUGH_BOARDS: usize = 3;

/// With a 1024 that the other tiles cannot double.
fn with_top(board: &Board) -> Board {
    let mut rows = board.to_rows();
    rows[1][1] = 1 << Grid::MAX_EXPONENT;
    Board::from_rows(rows).expect("that is a tile")
}

/// Whether it has each cut, where that was seen.
pub async fn observe<R: Runner>(watcher: &Watcher<'_, '_, R>, limit: usize) -> Result<Vec<(Cut, bool)>, Halt> {
    let locked = Grid::from_fn(5, |row, column| 1 + (row + column) as u8 % 2).board();
    let quick = [locked, with_top(&crowded(7, 1, 0))];
    let quick =
        watcher.copy.run(&quick.each_ref().map(|board| watcher.request(board, 0..=FEW_STEPS, &[], &[]))).await?;
    let boards = [crowded(4, 1, 0), crowded(5, 1, 0), crowded(5, 2, 0), crowded(6, 1, 0), with_top(&crowded(6, 5, 0))];
    let runs = watcher.watch(&boards.each_ref().map(|board| (board, WATCHED_STEPS, &[][..]))).await?;
    // In a queue, a board's depth is known only as the least at which it was met.
    let runs = if watcher.seen.reading.as_ref().is_some_and(|it| it.shape != Shape::Queue) { &runs[..] } else { &[] };

    let count = |of: &dyn Fn(&Watched) -> usize| runs.iter().map(of).sum::<usize>() >= ENOUGH_BOARDS;
    let lacks = |cut| count(&|run| hopeless(run, cut, limit).moved_from_early);
    let seen = |lacks: bool, has: bool| (lacks || has).then_some(!lacks);
    let skips = seen(count(&after_no_ops), quick[0].is_whole);
    let sums = seen(lacks(Cut::TileSum), quick[1].is_whole);
    let stops = count(&|run| hopeless(run, Cut::Doubling, limit).made)
        && runs.iter().all(|run| hopeless(run, Cut::Doubling, limit).moved_from == 0);
    let doubles = seen(lacks(Cut::Doubling), stops).filter(|_| sums != Some(true));
    Ok(Cut::ALL.into_iter().zip([skips, doubles, sums]).filter_map(|(cut, has)| Some((cut, has?))).collect())
}

/// The moves that come more than one level below the move that made their board.
fn after_no_ops(run: &Watched) -> usize {
    let mut depths = HashMap::new();
    let is_late = |seen: &&_| {
        let crate::judge::diagnosis::record::moves::SeenMove { begun, result, depth, .. } = seen;
        let is_late = depths.get(&begun.class).is_some_and(|&made: &Option<usize>| made.map(|made| made + 1) < *depth);
        depths.insert(result.class, *depth);
        is_late
    };
    run.moves.iter().filter(is_late).count()
}

/// What a program did with the boards that a bound rules out.
#[derive(Default)]
struct Hopeless {
    made: usize,
    moved_from: usize,
    /// With two moves left or more. Some programs with the bound do not test before their last move.
    moved_from_early: usize,
}

fn hopeless(run: &Watched, cut: Cut, limit: usize) -> Hopeless {
    // Many programs note their best only on the last level, and some not even that of the input.
    let (mut counts, mut noted) = (Hopeless::default(), 0);
    for (seen, depth) in run.moves.iter().filter_map(|seen| Some((seen, seen.depth.filter(|&depth| depth <= limit)?))) {
        let is_hopeless = |board: Option<Board>, left| {
            left > 0 && noted > 0 && board.is_some_and(|it| cut.is_hopeless(&it, left, noted))
        };
        // The test for a board comes before the first of its moves.
        let is_first = run.moves.iter().find(|it| it.family == seen.family).is_some_and(|it| std::ptr::eq(it, seen));
        let went_on = is_first && is_hopeless(seen.begun.board(), limit + 1 - depth);
        counts.moved_from += usize::from(went_on);
        counts.moved_from_early += usize::from(went_on && depth < limit);
        counts.made += usize::from(is_hopeless(seen.result.board(), limit - depth));
        noted = if depth == limit { noted.max(seen.result.largest()) } else { noted };
    }
    counts
}
