//! Boards picked for something that *every* way to the answer does. A cut that forbids it loses the answer, in
//! whatever order the moves are tried.

use super::{
    grid::Grid,
    oracle::Oracle,
    picked::{PERFECT, climb_with},
    rng::Rng,
};
use crate::{
    board::{Board, Move},
    explain::limit::MoveLimit,
};

/// With more winning boards at one depth, a search is likely to meet one before a wrong cut has a best to cut by.
const MOST_WINNING: usize = 48;

/// The largest tile doubles on each of the last `doublings` moves, so any bound below doubling cuts the way.
pub fn steep(rng: &mut Rng, side: usize, oracle: Oracle, doublings: usize) -> Result<Grid, Grid> {
    pick(rng, side, oracle, doublings, |_, largest| {
        largest.windows(2).rev().take_while(|pair| pair[1] == 2 * pair[0]).count()
    })
}

/// At some depth the largest tile is `lag` doublings behind that of a way which then loses.
pub fn trailing(rng: &mut Rng, side: usize, oracle: Oracle, lag: usize) -> Result<Grid, Grid> {
    pick(rng, side, oracle, lag, |board, largest| {
        let leader = |depth| Oracle { limit: MoveLimit(Some(depth)) }.answer(board).unwrap_or(0);
        (0..).zip(largest).map(|(depth, tile)| (leader(depth) / tile).max(1).ilog2() as usize).max().unwrap_or(0)
    })
}

/// The largest tile stays as it is for `moves` moves running.
pub fn flat(rng: &mut Rng, side: usize, oracle: Oracle, moves: usize) -> Result<Grid, Grid> {
    pick(rng, side, oracle, moves, |_, largest| {
        let runs = largest.chunk_by(|one, next| one == next);
        // A wait before the first gain is tested by the chains of `edges`.
        runs.skip(1).map(|run| run.len() - 1).max().unwrap_or(0)
    })
}

/// The answer needs every move, half of the first moves lose it, and `measure` reaches `wanted`.
/// That is given the largest tile that any winning board has at each depth.
fn pick(
    rng: &mut Rng,
    side: usize,
    oracle: Oracle,
    wanted: usize,
    measure: impl Fn(&Board, &[u64]) -> usize,
) -> Result<Grid, Grid> {
    climb_with(rng, side, oracle, 2..=6, |grid| {
        let board = grid.board();
        let Some((answer, moves)) = oracle.shortest(&board) else { return 0 };
        if Some(moves.len() as u32) != oracle.limit.0 {
            return moves.len();
        }
        // One way is much cheaper to measure than all, and all can do no better.
        let one_way: Vec<_> = (0..=moves.len()).map(|made| board.play(&moves[..made]).max_tile()).collect();
        let mut score = measure(&board, &one_way).min(wanted);
        if score == wanted
            && let Some(levels) = winning_levels(&board, answer, oracle, moves.len())
        {
            let largest: Vec<_> = levels.iter().filter_map(|level| level.iter().map(Board::max_tile).max()).collect();
            let reached = measure(&board, &largest).min(wanted);
            if reached == wanted && levels.get(1).is_some_and(|first| first.len() <= 2) {
                return PERFECT;
            }
            score += 1 + reached;
        }
        moves.len() + score
    })
}

/// The boards that can still make `answer`, by the number of moves made. `None` if there are many.
fn winning_levels(start: &Board, answer: u64, oracle: Oracle, moves: usize) -> Option<Vec<Vec<Board>>> {
    let mut levels = vec![vec![start.clone()]];
    for made in 1..=moves {
        let mut level = Vec::new();
        for child in levels[made - 1].iter().flat_map(|board| Move::ALL.map(|direction| board.slide(direction))) {
            if !level.contains(&child) && oracle.plus(-(made as i32)).answer(&child)? == answer {
                level.push(child);
            }
        }
        levels.push(Some(level).filter(|level| level.len() <= MOST_WINNING)?);
    }
    Some(levels)
}
