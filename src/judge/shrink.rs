//! Makes a failing board as small as it will go, with small tiles.

use std::collections::HashSet;

use rayon::prelude::*;

use super::{
    boards::{Case, Family, Grid, Rng},
    monitor::Halt,
    runner::Runner,
    trial::{Tester, Trial, Verdict},
};

/// The runs allowed for editing a board, for each of its rows.
const RUNS_PER_ROW: usize = 30;
/// Editing gets stuck, so fresh boards are tried too: up to this side, and so many of a side.
const LARGEST_FRESH: usize = 3;
const FRESH_BOARDS: u64 = 32;
/// Tiles are joined only on boards up to this side, as there is an edit for each pair.
const LARGEST_JOINED: usize = 4;
/// Answers are worked out for so many boards at a time.
const BATCH: usize = 16;

/// Replaces `failure` by a trial that fails in the same way on a lighter board, if one is found.
/// After an error it is the lightest found by then. `known` are the runs made so far.
pub async fn shrink<R: Runner>(
    tester: &Tester<'_, R>,
    failure: &mut Trial,
    suite: &[Case],
    known: &[Trial],
) -> Result<(), Halt> {
    // A smaller board that only just breaks a limit would pass on the next run.
    if !matches!(failure.verdict, Verdict::WrongAnswer | Verdict::RuntimeError) {
        return Ok(());
    }
    let tried = known.iter().map(|trial| trial.case.grid.clone()).collect();
    let mut shrinker = Shrinker { tester, best: failure.clone(), tried, runs_left: 0 };
    let done = shrinker.run(suite).await;
    let mut best = shrinker.best;
    if best.run.took_shortcut {
        best = tester.run_alone(&best.case, tester.plain_job(&best.case)).await?;
    }
    if best.fails_like(failure) {
        *failure = best;
    }
    done
}

struct Shrinker<'a, R> {
    tester: &'a Tester<'a, R>,
    best: Trial,
    tried: HashSet<Grid>,
    runs_left: usize,
}

impl<R: Runner> Shrinker<'_, R> {
    async fn run(&mut self, suite: &[Case]) -> Result<(), Halt> {
        // A large board that went early, or one of the user's, has left smaller ones untried.
        let smaller: Vec<_> =
            suite.iter().map(|case| case.grid.clone()).filter(|grid| grid.side < self.side()).collect();
        self.runs_left = suite.len();
        self.adopt_first_failing(&smaller).await?;
        self.edit().await?;
        for side in 2..self.side().min(LARGEST_FRESH + 1) {
            self.runs_left = FRESH_BOARDS as usize;
            if self.adopt_first_failing(&self.fresh(side)).await?.is_some() {
                return self.edit().await;
            }
        }
        Ok(())
    }

    fn side(&self) -> usize {
        self.best.case.grid.side
    }

    fn fresh(&self, side: usize) -> Vec<Grid> {
        let oracle = self.tester.oracle;
        let families = [Family::Low, Family::Triples, Family::LastMove, Family::LastMove, Family::OneMore];
        let grid = |index| {
            let rng = &mut Rng::new([side as u64, index]);
            families[rng.below(if side > 2 { families.len() } else { 1 })].nearest_board(rng, side, oracle)
        };
        (0..FRESH_BOARDS).into_par_iter().map(grid).collect()
    }

    /// Takes each simplification that still fails, until none does.
    async fn edit(&mut self) -> Result<(), Halt> {
        self.runs_left = RUNS_PER_ROW * self.side();
        let mut next = 0;
        loop {
            // Go on from the last success: the edits before it have only just failed.
            let (side, mut edits) = (self.side(), simpler(&self.best.case.grid));
            let start = if next < edits.len() { next } else { 0 };
            edits.rotate_left(start);
            let Some(index) = self.adopt_first_failing(&edits).await? else { return Ok(()) };
            next = if self.side() < side { 0 } else { (start + index) % edits.len() };
        }
    }

    /// Returns the index of the board.
    async fn adopt_first_failing(&mut self, grids: &[Grid]) -> Result<Option<usize>, Halt> {
        let oracle = self.tester.oracle;
        for batch in grids.chunks(BATCH) {
            let untried: Vec<_> = batch.iter().filter(|grid| !self.tried.contains(grid)).take(self.runs_left).collect();
            let cases: Vec<_> =
                untried.into_par_iter().filter_map(|grid| oracle.case("shrunk", grid.clone())).collect();
            let best = &self.best;
            let is_last = |trial: &Trial| trial.fails_like(best) || trial.verdict == Verdict::TimeLimit;
            let mut trials = self.tester.run_until(&cases, is_last).await?;
            self.runs_left -= trials.len();
            self.tried.extend(trials.iter().map(|trial| trial.case.grid.clone()));
            match trials.pop() {
                // Each further board could cost the whole time limit.
                Some(trial) if trial.verdict == Verdict::TimeLimit => return Err(Halt::OutOfTime),
                Some(trial) if trial.fails_like(best) => {
                    self.best = trial;
                    return Ok(grids.iter().position(|grid| *grid == self.best.case.grid));
                }
                _ => {}
            }
        }
        Ok(None)
    }
}

/// Legal boards that are lighter, the boldest edits first.
pub fn simpler(grid: &Grid) -> Vec<Grid> {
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
        (0..count).flat_map(|first| (0..count).map(move |second| (first, second))).filter(|_| side <= LARGEST_JOINED)
    {
        if first != second && grid.cells[first] == grid.cells[second] {
            edits.push(mapped(&|at, tile| if at == second { 0 } else { tile + u8::from(at == first) }));
        }
    }
    let mut seen = HashSet::new();
    edits.retain(|edit| edit.is_legal() && edit.weight() < grid.weight() && seen.insert(edit.clone()));
    edits
}
