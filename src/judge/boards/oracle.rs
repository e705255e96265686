//! The solver, as the judge asks it.

use super::{family::Family, grid::Grid};
use crate::{
    board::{Board, Move},
    explain::limit::MoveLimit,
    search::{self, Options, Solution, Strategy},
};

/// Up to here every board within the judge's limits is proven in a moment.
const ALWAYS_QUICK: u32 = 14;
/// Beyond that, a search ends at this memory. Unlike a time limit, it ends the same way on every run.
const MEMORY: u64 = 2 << 20;

/// A board with its proven answer.
#[derive(Clone, Debug)]
pub struct Case {
    pub name: String,
    pub grid: Grid,
    pub expected: u64,
}

impl Case {
    /// How many time limits a run may take. Solutions that the judge accepts need up to three for a
    /// board of the slowest family.
    pub fn time_allowance(&self) -> u32 {
        if self.name == Family::Slowest.name() { 5 } else { 1 }
    }

    /// The case itself, its rotations and then their mirror images. All have the same answer.
    pub fn images(&self) -> impl Iterator<Item = Self> {
        (0..Grid::SYMMETRIES).map(|symmetry| Self { grid: self.grid.image(symmetry), ..self.clone() })
    }
}

#[derive(Clone, Copy)]
pub struct Oracle {
    pub limit: MoveLimit,
}

impl Oracle {
    pub fn plus(self, moves: i32) -> Self {
        Self { limit: self.limit.plus(moves) }
    }

    pub fn is_quick(self) -> bool {
        self.limit.0.is_some_and(|moves| moves <= ALWAYS_QUICK)
    }

    fn solve(self, board: &Board, shortest: bool) -> Solution {
        let options = self.limit.apply(Options::new().threads(1).shortest(shortest));
        search::solve(
            board,
            &if self.is_quick() { options } else { options.strategy(Strategy::BreadthFirst).memory(MEMORY) },
        )
    }

    /// `None` if it cannot be proven quickly.
    pub fn answer(self, board: &Board) -> Option<u64> {
        let solution = self.solve(board, false);
        solution.is_proven().then_some(solution.max_tile)
    }

    /// The answer, and the first of the shortest lists that make it. `None` if that cannot be proven quickly.
    pub fn shortest(self, board: &Board) -> Option<(u64, Vec<Move>)> {
        let solution = self.solve(board, true);
        solution.stopped.is_none().then_some((solution.max_tile, solution.moves))
    }

    /// Moves that make the answer: the shortest, if that can be proven quickly.
    pub fn moves(self, board: &Board) -> Vec<Move> {
        self.solve(board, true).moves
    }

    pub fn case(self, name: impl Into<String>, grid: Grid) -> Option<Case> {
        Some(Case { name: name.into(), expected: self.answer(&grid.board())?, grid })
    }
}
