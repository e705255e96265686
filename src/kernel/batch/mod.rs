//! The slide of 512 boards at once, bit-sliced.
//!
//! A cell is `N` planes of 512 bits, and each board has one lane in all of them:
//!
//! ```text
//!              board 0  board 1  board 2  …
//! occupied        1        0        1
//! code, bit 0     0        ?        1        ? is any bit: an empty cell has no code
//! code, bit 1     1        ?        1
//! …
//! ```
//!
//! A slide is then a circuit of and, or and xor that all boards pass through together. No lane
//! is wasted on a row's width, and turning a board is only another order of indices.
//!
//! A code is a tile's rank above the mass bound's threshold, modulo the number of codes. Each move raises the threshold, so
//! a merged tile keeps its code and the others lose 1. The tiles that the bound asks about thus always have the codes 0 and 1.

mod cell;
mod close;
mod compact;
mod kernel;
mod layout;
mod load;
mod merge;
mod plane;
mod rotations;
mod score;
mod shuffles;
mod sketch;
mod slide;
mod strand;

pub use compact::{Lanes, Pool};
pub use kernel::BatchKernel;
pub use layout::{Batch, Lines};
pub use plane::{LANES, Plane};
pub use score::Mark;

#[cfg(test)]
mod tests;
