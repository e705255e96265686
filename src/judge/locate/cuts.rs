//! Which cuts a slow program has, from what it does on boards where each would matter.

use std::iter;

use super::{
    finding::SeenCuts,
    mutants::{MutantRunner, RunRequest},
    outline::Outline,
    shapes::SearchShape,
    watch::{Watched, Watcher},
};
use crate::{
    explain::cuts::Cut,
    judge::{
        boards::{Case, Grid, Rng},
        monitor::Halt,
        runner::Runner,
    },
};

/// Enough to read a small board, fill some arrays and try four moves, and too few for a search of five.
const FEW_STEPS: u64 = 50_000;
/// Enough for the last four or five levels under the first way down.
const WATCHED_STEPS: u64 = 250_000;
/// One board that a cut should have stopped may be the first of a new best.
const ENOUGH_BOARDS: usize = 3;

fn case(grid: Grid) -> Case {
    Case { name: String::new(), grid, expected: 0 }
}

/// Crowded with three values from `smallest` on, and perhaps a 1024 that they cannot double.
fn crowded(side: usize, smallest: u8, has_top: bool) -> Case {
    let mut grid = Grid::scattered(&mut Rng::new([side as u64, smallest.into()]), side, 90, smallest..=smallest + 2);
    if has_top {
        grid.cells[side + 1] = Grid::MAX_EXPONENT;
    }
    case(grid)
}

pub async fn observe<R: Runner>(
    copy: &MutantRunner<'_, R>,
    outline: &Outline<'_>,
    watcher: &Watcher,
    limit: usize,
) -> Result<SeenCuts, Halt> {
    let locked = case(Grid::from_fn(5, |row, column| 1 + (row + column) as u8 % 2));
    let quick = [locked, crowded(7, 1, true)];
    let results =
        copy.run(&quick.each_ref().map(|case| RunRequest { case, edits: &[], steps: FEW_STEPS, modes: None })).await?;
    let [skips, sums] =
        [0, 1].map(|at| (results[at].is_whole || results[at].is_out_of_steps).then_some(results[at].is_whole));

    let boards =
        [crowded(4, 1, false), crowded(5, 1, false), crowded(5, 2, false), crowded(6, 1, false), crowded(6, 5, true)];
    let runs = watcher.watch(copy, outline, boards.iter().map(|case| (case, &[][..], WATCHED_STEPS))).await?;
    let reading = watcher.reading.as_ref();
    let shape = reading.map(|reading| &reading.shape);
    let (replays, recurses) =
        (matches!(shape, Some(SearchShape::Sequence(_))), matches!(shape, Some(SearchShape::Recursion { .. })));
    let obeys = |cut| {
        let (met, passed) =
            runs.iter().map(|run| hopeless(run, cut, limit)).fold((0, 0), |all, one| (all.0 + one.0, all.1 + one.1));
        (recurses && met >= ENOUGH_BOARDS || passed >= ENOUGH_BOARDS).then_some(passed < ENOUGH_BOARDS)
    };
    // The sum of all tiles ends the quick run too, and is a much weaker bound.
    let sums = sums.map(|sums| sums && obeys(Cut::TileSum) != Some(false));
    let doubles = if replays { Some(false) } else { obeys(Cut::Doubling) };

    let driver = reading.and_then(|reading| reading.drivers().first().map(|&site| outline.sites[site].node.line()));
    let has = iter::zip(Cut::ALL, [skips, doubles.filter(|_| sums != Some(true)), sums]);
    Ok(SeenCuts {
        has: has.filter_map(|(cut, has)| Some((cut, has?))).collect(),
        replays,
        line: driver,
        function: driver.and_then(|line| outline.function_at(line)).map(str::to_owned),
    })
}

/// How many boards the program could have met that this bound rules out, and from how many of those it went on.
fn hopeless(run: &Watched, cut: Cut, limit: usize) -> (usize, usize) {
    let (mut met, mut passed, mut best) = (0, 0, run.recording.trace.start.largest());
    for (index, step) in run.steps.iter().enumerate() {
        let (Some(board), Some(left @ 1..)) =
            (step.segment.result.board(), step.segment.depth.and_then(|made| limit.checked_sub(made)))
        else {
            // Many programs note their best only on the last level.
            best = best.max(step.segment.result.largest());
            continue;
        };
        let goes_on = run.steps.get(index + 1).is_some_and(|next| next.segment.depth > step.segment.depth);
        let children = crate::Move::ALL.map(|direction| board.slide(direction));
        // A cut before the call leaves no step of its own.
        let unseen = goes_on
            && left > 1
            && children.iter().any(|child| *child != board && cut.is_hopeless(child, left - 1, best));
        let is_hopeless = cut.is_hopeless(&board, left, best);
        met += usize::from(is_hopeless || unseen);
        passed += usize::from(is_hopeless && goes_on);
    }
    (met, passed)
}
