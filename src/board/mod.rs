//! The rules in their plainest form. All fast code is tested against them.

mod grid;
mod moves;
mod slide;
mod tile;

pub use grid::{Board, BoardError};
pub use moves::{Move, MoveError, ParseMoveError};
pub use slide::Journey;
pub use tile::{Tile, TileError};
