//! Finds the largest tile that K moves can make on a 2048 board where no new tiles appear, and proves it.
//!
//! ```
//! use maxtile::{Board, Move, Options, solve};
//!
//! let board: Board = "3\n2 2 2\n4 4 4\n8 8 8".parse()?;
//! assert_eq!(board.slide(Move::Left).to_rows()[2], [16, 8, 0]);
//!
//! let solution = solve(&board, &Options::new().moves(10));
//! assert!(solution.is_proven());
//! assert_eq!(solution.max_tile, 16);
//! assert_eq!(board.play(&solution.moves).max_tile(), 16);
//! # Ok::<(), maxtile::InputError>(())
//! ```
//!
//! A move slides every tile as far as it goes. Two equal tiles that meet become one of twice the
//! value, which does not merge again in that move. Of three equal tiles, the two nearest the wall merge.
//!
//! | To | Use |
//! |---|---|
//! | Get a board | [`Board::from_rows`], `str::parse`, or [`Input::parse`] for a file of many |
//! | Make moves | [`Board::slide`], [`Board::play`], [`Board::journeys`] |
//! | Find the largest tile | [`solve`], with limits, cancellation and progress in [`Options`] |
//! | Solve many boards | [`solve_each`], which uses every core |
//! | Find the fewest moves to a tile | [`reach`], or [`table`] for every tile |
//!
//! The default feature `cli` builds the `maxtile` program. Turn it off to leave out its dependencies.
//!
//! **A debug build of the solver is very slow**, since its vector code relies on inlining. To optimise
//! this one dependency, put this in your `Cargo.toml`:
//!
//! ```toml
//! [profile.dev.package.maxtile]
//! opt-level = 3
//! ```

mod board;
#[cfg(feature = "tutor")]
#[doc(hidden)]
pub mod explain;
mod input;
#[cfg(feature = "tutor")]
#[doc(hidden)]
pub mod judge;
mod kernel;
mod search;
#[cfg(test)]
mod testing;
#[cfg(feature = "tutor")]
#[doc(hidden)]
pub mod view;

pub use board::{Board, BoardError, Journey, Move, MoveError, ParseMoveError, Tile, TileError};
#[doc(hidden)]
pub use input::decode::{decode, encoding_name};
pub use input::{Case, Input, InputError, InputWarning};
pub use search::{Options, Progress, Solution, Stop, Strategy, Table, TableRow, reach, solve, solve_each, table};

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;
