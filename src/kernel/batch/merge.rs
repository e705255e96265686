//! Which tiles of a line merge. The codes are compared once, on the way forward, and the way back uses the results.

use fearless_simd::prelude::*;

use super::{
    cell::{OCCUPIED, has_code_of},
    plane::choose,
};

/// The walk from the start of a line. A tile is put down when the next one comes, so the cells lag by one.
pub struct Forward<S: Simd, const N: usize> {
    /// The last tile, also after it has merged.
    pub last: [S::u64s; N],
    /// It has not merged.
    pub waiting: S::u64s,
}

impl<S: Simd, const N: usize> Forward<S, N> {
    #[inline(always)]
    pub fn new(first: [S::u64s; N]) -> Self {
        Self { last: first, waiting: first[OCCUPIED] }
    }

    /// Returns whether the tile that was last is put down, and whether `cell` repeats it. If both, it has merged.
    #[inline(always)]
    pub fn meet(&mut self, cell: [S::u64s; N]) -> (S::u64s, S::u64s) {
        let occupied = cell[OCCUPIED];
        let (is_put, repeats) = (self.waiting & occupied, has_code_of::<S, N>(cell, self.last) & self.last[OCCUPIED]);
        self.waiting = (self.waiting | occupied) ^ (self.waiting & repeats);
        self.last[OCCUPIED] |= occupied;
        for (last, &bit) in self.last[1..].iter_mut().zip(&cell[1..]) {
            // The comparison has made this difference already.
            *last ^= (bit ^ *last) & occupied;
        }
        (is_put, repeats)
    }
}

/// The walk from the end of a line. A tile is put down at once, since it is known whether the next one equals it.
pub struct Backward<S: Simd> {
    /// The next tile has merged with the last.
    pub is_next_taken: S::u64s,
}

impl<S: Simd> Backward<S> {
    #[inline(always)]
    pub fn new(simd: S) -> Self {
        Self { is_next_taken: S::u64s::splat(simd, 0) }
    }

    /// Returns whether the cell's tile is put down. If it also `repeats` the one before it in the line, it has merged.
    #[inline(always)]
    pub fn meet(&mut self, occupied: S::u64s, repeats: S::u64s) -> S::u64s {
        let is_put = occupied & !self.is_next_taken;
        self.is_next_taken = choose(self.is_next_taken, !occupied, repeats);
        is_put
    }
}
