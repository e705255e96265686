//! The state that a mistaken search runs on.

use super::slides::Mover;
use crate::{
    board::Move,
    explain::limit::MoveLimit,
    judge::boards::{Case, Grid},
};

/// A simulation that needs more slides, or a deeper recursion, predicts nothing.
const MOST_STEPS: u32 = 200_000;
const DEEPEST: u32 = 200;

/// `None` if the simulation has run out of steps, or reached its ceiling.
pub type Search = fn(&mut Simulation, &Grid) -> Option<()>;

/// A model's search in progress.
pub struct Simulation<'a> {
    mover: Mover,
    pub moves: u32,
    pub order: [Move; 4],
    /// The exponent that the program will print, or 0 for 0.
    pub best: u8,
    /// `best` cannot pass this, so the simulation ends here.
    pub ceiling: u8,
    is_hasty: bool,
    steps: u32,
    line: &'a [Grid],
    pub entered: Vec<bool>,
}

impl<'a> Simulation<'a> {
    pub fn new(mover: Mover, limit: MoveLimit, order: [Move; 4], case: &Case, line: &'a [Grid]) -> Self {
        let (moves, entered) = (limit.0.unwrap_or(u32::MAX), vec![false; line.len()]);
        let ceiling = if mover.scope.is_empty() { case.expected } else { case.grid.sum() }.ilog2() as u8;
        Self { mover, moves, order, best: 0, ceiling, is_hasty: mover.is_hasty(), steps: 0, line, entered }
    }

    pub fn slide(&mut self, grid: &Grid, direction: Move) -> Option<Grid> {
        self.steps += 1;
        (self.steps <= MOST_STEPS && self.best < self.ceiling).then(|| self.mover.slide(grid, direction))
    }

    /// The solver's mass bound: a tile that at most doubles in each move must be large enough to help.
    pub fn may_improve(&self, grid: &Grid, depth: u32) -> bool {
        let lowest = if self.is_hasty { 0 } else { u32::from(self.best + 1).saturating_sub(self.moves - depth) };
        let usable = grid.cells.iter().filter(|&&cell| u32::from(cell) >= lowest);
        usable.map(|&cell| Grid::value(cell)).sum::<u64>() >= Grid::value(self.best + 1)
    }

    pub fn may_recurse(&self, depth: u32) -> Option<()> {
        (depth <= DEEPEST).then_some(())
    }

    pub fn count(&mut self, grid: &Grid) {
        self.best = self.best.max(grid.largest());
    }

    /// Counts a board that the search has reached by `depth` moves, and goes on from.
    pub fn enter(&mut self, grid: &Grid, depth: u32) {
        self.count(grid);
        for (board, entered) in self.line.iter().zip(&mut self.entered).skip(depth as usize) {
            *entered |= board == grid;
        }
    }
}
