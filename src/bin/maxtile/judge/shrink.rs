//! Makes a failing board as small as it will go, with small tiles.

use std::time::{Duration, Instant};

use super::{
    boards::{Case, Family, Grid, Rng},
    mistakes::Diagnosis,
    parallel,
    trial::{Bench, Trial, Verdict},
};
use crate::{interrupt, outcome::Outcome};

/// The time allowed is that of so many runs, within these bounds.
const RUNS: u32 = 300;
const TIME: (Duration, Duration) = (Duration::from_secs(2), Duration::from_secs(10));
/// Fresh boards are sought up to this side, and so many of each side.
const LARGEST_FRESH: usize = 4;
const FRESH_BOARDS: u64 = 160;
/// Editing gets stuck, so it starts from several boards.
const STARTS: usize = 4;
const BATCH: usize = 16;

struct Shrinker<'a> {
    original: &'a Trial,
    diagnosis: &'a Diagnosis,
    bench: &'a Bench<'a>,
    deadline: Instant,
}

/// A trial that fails in the same way, on a board no heavier.
pub fn shrink(original: &Trial, diagnosis: &Diagnosis, bench: &Bench) -> Outcome<Trial> {
    // A smaller board that is only just too slow would pass on the next run.
    if original.verdict == Verdict::TimeLimit && !diagnosis.findings.is_empty() {
        return Ok(original.clone());
    }
    let time = (original.run.time * RUNS).clamp(TIME.0, TIME.1);
    let mut shrinker = Shrinker { original, diagnosis, bench, deadline: Instant::now() + time / 2 };
    let mut starts: Vec<_> =
        diagnosis.trials.iter().chain([original]).filter(|trial| trial.fails_like(original)).cloned().collect();
    starts.sort_by_key(|trial| trial.case.grid.weight());
    let mut best = shrinker.edit(starts.remove(0))?;

    shrinker.deadline += time / 2;
    for side in 1..best.case.grid.side.min(LARGEST_FRESH + 1) {
        if let Some(fresh) = shrinker.search_afresh(side)? {
            starts.insert(0, fresh);
            break;
        }
    }
    for start in starts.into_iter().take(STARTS) {
        best = std::cmp::min_by_key(best, shrinker.edit(start)?, |trial| trial.case.grid.weight());
    }
    Ok(best)
}

impl Shrinker<'_> {
    fn is_out_of_time(&self) -> bool {
        Instant::now() > self.deadline
    }

    /// The first board that fails, with its index. Boards that the diagnosis rules out are not run.
    fn first_failing<T: Sync>(&self, seeds: &[T], grid: impl Fn(&T) -> Grid + Sync) -> Outcome<Option<(usize, Trial)>> {
        for (batch, seeds) in seeds.chunks(BATCH).enumerate().take_while(|_| !self.is_out_of_time()) {
            interrupt::check()?;
            let case =
                |seed: &T| self.bench.oracle.case("shrunk", grid(seed)).filter(|case| self.diagnosis.may_fail(case));
            let (indices, cases): (Vec<usize>, Vec<Case>) = parallel::map(seeds, case)
                .into_iter()
                .enumerate()
                .filter_map(|(index, case)| Some((index, case?)))
                .unzip();
            let mut trials =
                self.bench.run_until(&cases, |trial| trial.fails_like(self.original) || self.is_out_of_time())?;
            if let Some(trial) = trials.pop_if(|trial| trial.fails_like(self.original)) {
                return Ok(Some((batch * BATCH + indices[trials.len()], trial)));
            }
        }
        Ok(None)
    }

    fn search_afresh(&self, side: usize) -> Outcome<Option<Trial>> {
        let count = match side {
            1 => 4,
            _ if self.diagnosis.has_model() => 4 * FRESH_BOARDS,
            _ => FRESH_BOARDS,
        };
        let grid = |&index: &u64| {
            let rng = &mut Rng::new([side as u64, index]);
            let family = [Family::Low, Family::Triples, Family::LastMove, Family::LastMove, Family::OneMore]
                [rng.below(if side > 2 { 5 } else { 1 })];
            family.nearest_board(rng, side, self.bench.oracle)
        };
        Ok(self.first_failing(&(0..count).collect::<Vec<_>>(), grid)?.map(|(_, trial)| trial))
    }

    /// Takes each simplification that still fails, until none does.
    fn edit(&self, mut trial: Trial) -> Outcome<Trial> {
        let mut next = 0;
        loop {
            // Go on from the last success: the edits before it have only just failed.
            let mut edits = simpler(&trial.case.grid);
            let start = if next < edits.len() { next } else { 0 };
            edits.rotate_left(start);
            let Some((index, smaller)) = self.first_failing(&edits, Grid::clone)? else { return Ok(trial) };
            next = if smaller.case.grid.side < trial.case.grid.side { 0 } else { (start + index) % edits.len() };
            trial = smaller;
        }
    }
}

/// Legal boards that are lighter, the boldest edits first.
fn simpler(grid: &Grid) -> Vec<Grid> {
    let (side, count) = (grid.side, grid.cells.len());
    let mapped = |change: &dyn Fn(usize, u8) -> u8| Grid {
        side,
        cells: (0..count).map(|at| change(at, grid.cells[at])).collect(),
    };
    let mut edits = Vec::new();
    let lines: Vec<_> = (0..side).filter(|&line| side <= 6 || [0, side / 2, side - 1].contains(&line)).collect();
    for (&row, &column) in lines.iter().flat_map(|row| lines.iter().map(move |column| (row, column))) {
        edits.push(Grid::from_fn(side - 1, |r, c| grid.at(r + usize::from(r >= row), c + usize::from(c >= column))));
    }
    // Halve all tiles from some value up.
    edits.extend((2..=Grid::MAX_EXPONENT).map(|least| mapped(&|_, tile| tile - u8::from(tile >= least))));
    edits.push(mapped(&|_, tile| tile.saturating_sub(1)));
    for run in std::iter::successors(Some(count / 2), |&run| Some(run / 2)).take_while(|&run| run > 0) {
        edits
            .extend((0..count.div_ceil(run)).map(|piece| mapped(&|at, tile| if at / run == piece { 0 } else { tile })));
    }
    for cell in (0..count).filter(|&cell| grid.cells[cell] > 1) {
        edits.extend(
            [1, grid.cells[cell] - 1].map(|smaller| mapped(&|at, tile| if at == cell { smaller } else { tile })),
        );
    }
    // Two equal tiles as the one that they would make.
    for (first, second) in
        (0..count).flat_map(|first| (0..count).map(move |second| (first, second))).filter(|_| side <= LARGEST_FRESH)
    {
        if first != second && grid.cells[first] == grid.cells[second] {
            edits.push(mapped(&|at, tile| if at == second { 0 } else { tile + u8::from(at == first) }));
        }
    }
    let mut seen = std::collections::HashSet::new();
    edits.retain(|edit| edit.is_legal() && edit.weight() < grid.weight() && seen.insert(edit.clone()));
    edits
}
