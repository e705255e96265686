//! Temp
mod board;
mod kernel;
mod search;
#[cfg(test)]
mod testing;

pub use board::{Board, BoardError, Journey, Move, MoveError, Tile, TileError};
pub use search::{Options, Progress, Solution, Stop, Strategy, reach, solve};
