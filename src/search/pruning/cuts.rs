//! The moves that a search need not make.
//!
//! Each cut drops a move only when its result, or the mirror image of it, is also made by a list
//! that is shorter, or as long and searched earlier. So every board is still reached in its fewest moves.
//!
//! 1. A move that changes nothing, or only mirrors the board. The kernels report it.
//! 2. Unless three equal tiles met, the two moves of an axis leave the same tiles in the same
//!    order in each line, at opposite walls. A further move along that axis then has the same result
//!    from both, so only the first of the two goes straight on.
//! 3. If no three met and that further move merges nothing, it gives the board itself or its sibling.

use std::ops::{BitAnd, BitOr};

/// Cuts 2 and 3: whether a board needs the moves along the axis of the move that made it.
///
/// That move was the `first` of its axis or not, and `has_triple` if three equal tiles met. The next
/// one `merges` something or not. Each is a `bool` for one board, or a plane for a batch.
pub fn goes_straight<B: BitAnd<Output = B> + BitOr<Output = B>>(first: B, has_triple: B, merges: B) -> B {
    has_triple | (first & merges)
}
