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
//! Codes count up with the ranks and are set so that the target is the first rank that does not
//! fit: a carry out of the top bit means that a board has made it.

mod cell;
mod close;
mod compact;
mod kernel;
mod layout;
mod load;
mod plane;
mod round;
mod sketch;
mod slide;
mod strand;

pub use compact::Pool;
pub use kernel::BatchKernel;
pub use layout::{Batch, Lines};
pub use plane::{LANES, Plane};

#[cfg(test)]
mod tests;
