//! From a board to a proven solution.
//!
//! [`narrow`] asks yes-or-no questions, and [`decide`] answers each with a [`beam`] that guesses
//! and an exact search that proves: [`breadth`] first, then [`sweep`] or [`walk`] below its frontier.

mod beam;
mod bound;
mod breadth;
mod decide;
mod expand;
mod memory;
mod narrow;
mod options;
mod placement;
mod solution;
mod sweep;
mod sweeper;
mod table;
mod team;
mod tree;
mod walk;
mod watch;

pub use options::{Options, Progress, Strategy};
pub use solution::{Solution, Stop};

use fearless_simd::Level;

use crate::{board::Board, kernel::Rank};
use narrow::Knowledge;
use watch::Watch;

/// Finds the largest tile that can be made within the move limit, and proves it.
///
/// If a limit stops the search first, the solution holds the best tile found and a sound upper bound.
///
/// ```
/// use maxtile::{Board, Move, Options, solve};
/// let board = Board::from_rows([[2, 2, 2], [4, 4, 4], [8, 8, 8]])?;
/// let solution = solve(&board, &Options::new().moves(5).shortest(true));
/// assert!(solution.is_proven());
/// assert_eq!((solution.max_tile, solution.moves), (16, vec![Move::Left]));
/// # Ok::<(), maxtile::BoardError>(())
/// ```
pub fn solve(board: &Board, options: &Options) -> Solution {
    let watch = Watch::new(options, Level::new());
    let mut knowledge = Knowledge::new(board, &watch);
    let ended = knowledge.maximise().and_then(|()| if options.shortest { knowledge.shorten() } else { Ok(()) });
    knowledge.into_solution(ended.err())
}

/// Finds the fewest moves, within the move limit, that make a tile of at least `target`.
///
/// The target is reached if the solution's `max_tile` is at least `target`, and cannot be if its
/// `upper_bound` is less. Only a stopped search leaves that open. Larger tiles are not looked for.
///
/// ```
/// use maxtile::{Board, Move, Options, reach};
/// let board = Board::from_rows([[2, 2, 4, 8]])?;
/// assert_eq!(reach(&board, 8, &Options::new()).moves, []);
/// assert_eq!(reach(&board, 16, &Options::new()).moves, [Move::Left; 3]);
/// assert!(reach(&board, 16, &Options::new().moves(2)).upper_bound < 16);
/// # Ok::<(), maxtile::BoardError>(())
/// ```
pub fn reach(board: &Board, target: u64, options: &Options) -> Solution {
    let rank = target.checked_sub(1).map_or(0, |below| (u64::BITS - below.leading_zeros() + 1) as Rank);
    let watch = Watch::new(options, Level::new());
    let mut knowledge = Knowledge::new(board, &watch);
    let ended = knowledge.reach(rank);
    knowledge.into_solution(ended.err())
}

#[cfg(test)]
mod tests;
