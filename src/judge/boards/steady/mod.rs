//! A small search that gives up on the same boards in every release.
//!
//! Past 14 moves not every board can be solved quickly, and a picked family passes over those that
//! cannot. If the real search drew that line, each gain in its strength would change the boards of a
//! seed. So this one draws it, just where release 0.1.0 did. **It is frozen: any change to its order,
//! its constants or what it counts changes published boards.**

mod beam;
mod decide;
mod tree;

use decide::{Found, decide};
use tree::{Full, Goal, largest_rank};

use crate::{
    board::{Board, Move},
    kernel::Rank,
};

/// A list this far above the fewest moves possible is halved, rather than shortened by one.
const FAR_FROM_SHORTEST: u32 = 64;

/// `None` if the search gives up.
pub fn answer(board: &Board, limit: Option<u32>) -> Option<u64> {
    Some(board.play(&largest(board, limit).ok()?.moves).max_tile())
}

/// The answer and the first of the shortest lists that make it, unless the search gives up.
pub fn shortest(board: &Board, limit: Option<u32>) -> Option<(u64, Vec<Move>)> {
    let moves = largest(board, limit).and_then(|found| shorten(board, found)).ok()?;
    Some((board.play(&moves).max_tile(), moves))
}

fn largest(board: &Board, limit: Option<u32>) -> Result<Found, Full> {
    let goal = |target| Goal { target, moves: limit.unwrap_or(u32::MAX) };
    let start = largest_rank(board);
    let upper = (start..).find(|&rank| goal(rank + 1).spare(board).is_none()).unwrap_or(start);
    let mut best = Found { moves: Vec::new(), is_first: true };
    while let Some(found) = decide(board, goal(largest_rank(&board.play(&best.moves)) + 1), Some(upper))? {
        best = found;
    }
    Ok(best)
}

fn shorten(board: &Board, mut best: Found) -> Result<Vec<Move>, Full> {
    let target = largest_rank(&board.play(&best.moves));
    let allows = |&moves: &u32| Goal { target, moves }.spare(board).is_some();
    let mut fewest = (0..target.into()).find(allows).unwrap_or(target.into());
    while !best.is_first && fewest < best.moves.len() as u32 {
        let length = best.moves.len() as u32;
        let moves = if length - fewest > FAR_FROM_SHORTEST { fewest.midpoint(length) } else { length - 1 };
        match decide(board, Goal { target, moves }, Some(target))? {
            Some(found) => best = found,
            None => fewest = moves + 1,
        }
    }
    if best.is_first { Ok(best.moves) } else { first_in_order(board.clone(), target, best.moves) }
}

/// Fixes the moves of a shortest list one by one, each to the first that can still reach the tile.
fn first_in_order(mut board: Board, target: Rank, mut moves: Vec<Move>) -> Result<Vec<Move>, Full> {
    for fixed in 0..moves.len() {
        let left = (moves.len() - fixed) as u32;
        if let Some(rest) = decide(&board, Goal { target, moves: left }, None)? {
            moves.splice(fixed.., rest.moves);
            break;
        }
        let known = moves[fixed];
        for direction in Move::ALL.into_iter().take_while(|&direction| direction < known) {
            // The list is a shortest one and the last move was settled above, so no child holds the tile.
            if let Some(rest) = decide(&board.slide(direction), Goal { target, moves: left - 1 }, Some(target))? {
                moves.splice(fixed.., [direction].into_iter().chain(rest.moves));
                break;
            }
        }
        board = board.slide(moves[fixed]);
    }
    Ok(moves)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        judge::boards::{Grid, Rng},
        search::{Options, solve},
    };

    #[test]
    fn it_agrees_with_the_real_search() {
        let mut rng = Rng::new([1]);
        for (side, limit) in (1..=4).flat_map(|side| [Some(3), Some(6), Some(15), None].map(|limit| (side, limit))) {
            for _ in 0..25 {
                let board = Grid::scattered(&mut rng, side, 80, 1..=5).board();
                let options = limit.map_or(Options::new().unlimited_moves(), |moves| Options::new().moves(moves));
                let solution = solve(&board, &options.threads(1).shortest(true));
                assert_eq!(shortest(&board, limit), Some((solution.max_tile, solution.moves)), "{board}");
            }
        }
    }

    #[test]
    fn it_gives_up_on_a_large_board() {
        let board = Grid::scattered(&mut Rng::new([1]), 20, 100, 1..=10).board();
        assert_eq!(shortest(&board, None), None);
    }
}
