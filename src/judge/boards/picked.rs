//! Boards that the solver picks for a property of their solution.
//!
//! Only answers and first shortest lists decide, so the boards do not depend on how the search runs, as long as
//! the oracle gives up on none.

use std::ops::RangeInclusive;

use super::{grid::Grid, oracle::Oracle, rng::Rng};
use crate::{
    board::{Board, Move},
    explain::limit::MoveLimit,
};

/// How many boards one pick looks at, at most, and after how many without gain it starts afresh.
const TRIES: usize = 2500;
const PATIENCE: usize = 60;
pub(super) const PERFECT: usize = usize::MAX;

/// Changes a cell at a time and keeps what scores no worse, until `score` is perfect.
fn climb(rng: &mut Rng, side: usize, oracle: Oracle, score: impl FnMut(&Grid) -> usize) -> Result<Grid, Grid> {
    climb_with(rng, side, oracle, 3..=(side + 3).min(Grid::MAX_EXPONENT.into()) as u8, score)
}

/// The same, with a largest exponent from `largest` for each fresh start.
pub(super) fn climb_with(
    rng: &mut Rng,
    side: usize,
    oracle: Oracle,
    largest: RangeInclusive<u8>,
    mut score: impl FnMut(&Grid) -> usize,
) -> Result<Grid, Grid> {
    let tries = match side {
        ..=2 => PATIENCE,
        3..=8 if oracle.is_quick() => TRIES,
        _ => TRIES / 10,
    };
    let mut current = (Grid::from_fn(side, |_, _| 1), 0);
    let (mut best, mut idle, mut highest) = (current.clone(), PATIENCE, 0);
    for _ in 0..tries {
        let mut grid = current.0.clone();
        if idle >= PATIENCE {
            highest = rng.within(largest.clone());
            let filled = 60 + rng.below(45);
            (grid, current.1, idle) = (Grid::scattered(rng, side, filled, 1..=highest), 0, 0);
        }
        for _ in 0..side.div_ceil(4) {
            grid.cells[rng.below(side * side)] = rng.within(0..=highest);
        }
        let points = if grid.is_legal() { score(&grid) } else { continue };
        if points == PERFECT {
            return Ok(grid);
        }
        idle = if points > current.1 { 0 } else { idle + 1 };
        if points > best.1 {
            best = (grid.clone(), points);
        }
        if points >= current.1 {
            current = (grid, points);
        }
    }
    Err(best.0)
}

/// Scores by the length of the shortest list, and once that is the whole limit, by `beyond`.
fn climb_to_limit(
    rng: &mut Rng,
    side: usize,
    oracle: Oracle,
    beyond: impl Fn(&Board, &[Move]) -> usize,
) -> Result<Grid, Grid> {
    climb(rng, side, oracle, |grid| {
        let board = grid.board();
        let Some((_, moves)) = oracle.shortest(&board) else { return 0 };
        if Some(moves.len() as u32) == oracle.limit.0 {
            beyond(&board, &moves).saturating_add(moves.len())
        } else {
            moves.len()
        }
    })
}

/// The answer needs every move, and the way to it `is_wanted`.
pub fn needing(
    rng: &mut Rng,
    side: usize,
    oracle: Oracle,
    is_wanted: impl Fn(&Board, &[Move]) -> bool,
) -> Result<Grid, Grid> {
    climb_to_limit(rng, side, oracle, |board, moves| if is_wanted(board, moves) { PERFECT } else { 0 })
}

pub fn one_line(
    rng: &mut Rng,
    side: usize,
    oracle: Oracle,
    is_wanted: impl Fn(&Board, &[Move]) -> bool,
) -> Result<Grid, Grid> {
    climb_to_limit(rng, side, oracle, |board, moves| {
        if !is_wanted(board, moves) {
            return 0;
        }
        // Either move of an axis makes the same tiles, so the last move always has a twin.
        let forks = moves.len().saturating_sub(1);
        let answer = board.play(moves).max_tile();
        let is_forced = |&step: &usize| {
            let (before, rest) = (board.play(&moves[..step]), oracle.plus(-1 - step as i32));
            let mut others = Move::ALL.into_iter().filter(|&other| other != moves[step]);
            others.all(|other| rest.answer(&before.slide(other)).is_some_and(|best| best < answer))
        };
        let forced = (0..forks).rev().take_while(is_forced).count();
        if forced == forks { PERFECT } else { 1 + forced }
    })
}

fn along(board: &Board, moves: &[Move]) -> Vec<Board> {
    (0..=moves.len()).map(|step| board.play(&moves[..step])).collect()
}

/// Pairs of moves before the last, whose side is free.
fn forced_pairs(moves: &[Move]) -> impl Iterator<Item = &[Move]> {
    moves[..moves.len().saturating_sub(1)].windows(2)
}

pub fn repeats(_: &Board, moves: &[Move]) -> bool {
    forced_pairs(moves).any(|pair| pair[0] == pair[1])
}

pub fn reverses(_: &Board, moves: &[Move]) -> bool {
    forced_pairs(moves).any(|pair| pair[0] != pair[1] && pair[0].is_vertical() == pair[1].is_vertical())
}

/// Not the direction just played, which nearly always changes nothing.
pub fn passes_no_op(board: &Board, moves: &[Move]) -> bool {
    let boards = along(board, moves);
    (1..moves.len().saturating_sub(1)).any(|step| {
        Move::ALL.into_iter().any(|other| other != moves[step - 1] && boards[step].slide(other) == boards[step])
    })
}

pub fn is_quiet(board: &Board, moves: &[Move]) -> bool {
    along(board, moves).windows(3).any(|three| three[0].tiles().count() == three[2].tiles().count())
}

/// By how many doublings, after each move, the line's largest tile is behind the best possible.
pub fn lags(board: &Board, moves: &[Move]) -> Vec<usize> {
    let lag = |(step, reached): (u32, &Board)| {
        let leader = Oracle { limit: MoveLimit(Some(step)) }.answer(board).unwrap_or(0);
        (leader / reached.max_tile()).max(1).ilog2() as usize
    };
    (0..).zip(&along(board, moves)).map(lag).collect()
}

pub fn late_burst(rng: &mut Rng, side: usize, oracle: Oracle) -> Result<Grid, Grid> {
    let wanted = rng.within(1..=3).into();
    climb_to_limit(rng, side, oracle, |board, moves| {
        let total = lags(board, moves).into_iter().sum();
        if total >= wanted { PERFECT } else { total }
    })
}

/// All the tiles end in one, so a bound on their sum has nothing to spare.
pub fn exact(rng: &mut Rng, side: usize, oracle: Oracle) -> Result<Grid, Grid> {
    climb_to_limit(rng, side, oracle, |board, moves| match board.tile_sum() - board.play(moves).max_tile() {
        0 => PERFECT,
        unused => unused.count_zeros() as usize,
    })
}

pub fn many_more(rng: &mut Rng, side: usize, oracle: Oracle) -> Result<Grid, Grid> {
    let later = oracle.plus(3);
    needing(rng, side, later, |board, _| oracle.answer(board) == later.plus(-1).answer(board))
}

pub fn stuck(rng: &mut Rng, side: usize) -> Result<Grid, Grid> {
    let unlimited = Oracle { limit: MoveLimit(None) };
    let falls_short = |grid: &Grid| unlimited.answer(&grid.board()).is_some_and(|best| 2 * best <= grid.sum());
    climb(rng, side, unlimited, |grid| if !grid.is_locked() && falls_short(grid) { PERFECT } else { 0 })
}
