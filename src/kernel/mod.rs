//! Vector slides, each written once and compiled for every instruction set.
//!
//! - [`Kernel`] slides one [`Packed`] board, with a row in a vector.
//! - [`batch`] slides 512 boards at once, with one bit of one cell of every board in a vector.
//!
//! Both make a move in two passes over each line.
//!
//! **Merge.** Walk the line, carrying the one tile that waits for a partner. When the next tile
//! arrives, put down the waiting one, doubled if the two are equal. That leaves holes.
//!
//! **Close.** A tile must move by the number of holes before it. Stage `k` moves it by `2^k` if
//! bit `k` of that number is set, so `log2(length)` stages suffice and tiles never collide. The
//! counts need not travel with the tiles: a tile that has moved by the low `k` bits of its count
//! has passed at most that many holes, so the count where it now stands has the same higher bits.
//!
//! A result is always packed towards the start of its lines, and cut to the longest line. Mirror
//! images have the same answer and an empty border changes nothing, so a board is never turned
//! back: a [`Frame`] remembers which way it lies.

pub mod batch;
mod frame;
pub mod levels;
mod packed;
mod rank;
mod rows;
mod score;
mod transpose;

pub use frame::{Frame, Step};
pub use packed::Packed;
pub use rank::{Rank, rank_of, value_of};
pub use rows::{Kernel, Survey};

#[cfg(test)]
mod tests;
