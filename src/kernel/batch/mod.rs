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

mod arena;
mod close;
mod count;
mod load;
mod plane;
mod pour;
mod slide;

pub use arena::{Arena, Shelf};
pub use load::Lane;
pub use plane::{LANES, Plane};

use fearless_simd::{Level, dispatch, prelude::*};

use super::{Packed, Rank};
use crate::board::Board;

const SIDE: usize = Board::MAX_SIDE;
const OCCUPIED: usize = 0;

/// The planes of a *sketch*, whose one bit of code marks the tiles of one rank.
pub const SKETCH: usize = 2;

type Cell<const N: usize> = [Plane; N];

#[inline(always)]
fn load_cell<S: Simd, const N: usize>(simd: S, part: usize, cell: &Cell<N>) -> [S::u64s; N] {
    let mut bits = [S::u64s::splat(simd, 0); N];
    for plane in 0..N {
        bits[plane] = cell[plane].load(simd, part);
    }
    bits
}

#[inline(always)]
fn store_cell<S: Simd, const N: usize>(part: usize, bits: [S::u64s; N], cell: &mut Cell<N>) {
    for plane in 0..N {
        cell[plane].store::<S>(part, bits[plane]);
    }
}

/// A code in every lane, laid out as a cell.
#[inline(always)]
fn splat_code<S: Simd, const N: usize>(simd: S, code: u8) -> [S::u64s; N] {
    let mut cell = [S::u64s::splat(simd, u64::MAX); N];
    for (bit, plane) in cell[1..].iter_mut().enumerate() {
        *plane = S::u64s::splat(simd, 0u64.wrapping_sub(u64::from(code >> bit & 1)));
    }
    cell
}

/// The lanes in which `cell` holds a tile with the code of `other`.
#[inline(always)]
fn has_code_of<S: Simd, const N: usize>(cell: [S::u64s; N], other: [S::u64s; N]) -> S::u64s {
    let mut equal = cell[OCCUPIED];
    for plane in 1..N {
        equal &= !(cell[plane] ^ other[plane]);
    }
    equal
}

/// The cells that any board of a batch may occupy: line lengths that never rise.
#[derive(Clone, Copy)]
struct Outline {
    lines: usize,
    lengths: [u8; SIDE],
}

impl Outline {
    const EMPTY: Self = Self { lines: 0, lengths: [0; SIDE] };

    /// The smallest outline around lines of these lengths.
    fn around(mut lengths: [u8; SIDE]) -> Self {
        let lines = lengths.iter().rposition(|&length| length > 0).map_or(0, |last| last + 1);
        let mut longest = 0;
        for length in lengths[..lines].iter_mut().rev() {
            longest = longest.max(*length);
            *length = longest;
        }
        Self { lines, lengths }
    }

    fn turned(&self) -> Self {
        let mut lengths = [0; SIDE];
        for (line, length) in self.iter() {
            lengths[length - 1] = line as u8 + 1;
        }
        Self::around(lengths)
    }

    /// Each line with its length.
    #[inline(always)]
    fn iter(&self) -> impl Iterator<Item = (usize, usize)> + '_ {
        self.lengths[..self.lines].iter().map(|&length| usize::from(length)).enumerate()
    }
}

/// Up to 512 boards with `N - 1` bits to a tile.
pub struct Batch<'a, const N: usize> {
    cells: &'a mut [Cell<N>],
    stride: usize,
    outline: Outline,
}

/// A batch as lines to slide: its own, or those across them.
#[derive(Clone, Copy)]
pub struct Lines<'a, const N: usize> {
    cells: &'a [Cell<N>],
    between_lines: usize,
    between_cells: usize,
    outline: Outline,
}

/// What a slide did to each board.
#[derive(Default)]
pub struct Outcome {
    /// The result may differ from the board itself. That is so for every reversed slide.
    pub changed: Plane,
    /// As in [`super::Slid`].
    pub lopsided: Plane,
    pub made_target: Plane,
}

impl<const N: usize> Batch<'_, N> {
    /// How many ranks below the target have a code.
    pub const RANKS: Rank = 1 << (N - 1);

    pub fn clear(&mut self) {
        self.outline = Outline::EMPTY;
    }

    pub fn lines(&self, turn: bool) -> Lines<'_, N> {
        let (between_lines, between_cells) = if turn { (1, self.stride) } else { (self.stride, 1) };
        let outline = if turn { self.outline.turned() } else { self.outline };
        Lines { cells: self.cells, between_lines, between_cells, outline }
    }
}

impl<const N: usize> Lines<'_, N> {
    #[inline(always)]
    fn cell(&self, line: usize, position: usize) -> &Cell<N> {
        &self.cells[line * self.between_lines + position * self.between_cells]
    }
}

/// Works on batches, on one instruction set and for one target.
///
/// Every tile must be at most [`Batch::RANKS`] ranks below the target. Lanes outside `alive` may
/// hold anything, before and after.
pub struct BatchKernel<const N: usize> {
    level: Level,
    target: Rank,
}

impl<const N: usize> BatchKernel<N> {
    pub fn new(level: Level, target: Rank) -> Self {
        Self { level, target }
    }

    fn code(&self, rank: Rank) -> u8 {
        (rank + Batch::<N>::RANKS).wrapping_sub(self.target)
    }

    /// Puts each board in the lane of its index.
    pub fn load(&self, lanes: &[Lane], to: &mut Batch<N>) {
        dispatch!(self.level, simd => load::load(simd, lanes, self.code(0), to));
    }

    /// Slides the lines to their start, after reversing them if `reverse`.
    pub fn slide(&self, from: &Lines<N>, alive: &Plane, reverse: bool, to: &mut Batch<N>) -> Outcome {
        dispatch!(self.level, simd => slide::slide(simd, from, alive, reverse, 0, to))
    }

    /// Slides likewise, but keeps only where tiles are, and which of them have rank `marked`.
    pub fn sketch(
        &self,
        from: &Lines<N>,
        alive: &Plane,
        reverse: bool,
        marked: Rank,
        to: &mut Batch<SKETCH>,
    ) -> Outcome {
        dispatch!(self.level, simd => slide::slide(simd, from, alive, reverse, self.code(marked), to))
    }

    /// Takes one off `spare`, a binary number with its low bit first, for each tile of `rank` that
    /// a move along the lines leaves without a partner. Returns the boards where it falls below 0.
    pub fn charge_stranded(&self, lines: &Lines<N>, rank: Rank, spare: &mut [Plane]) -> Plane {
        dispatch!(self.level, simd => count::charge_stranded(simd, lines, self.code(rank), spare))
    }

    /// The same for the marked tiles of a sketch.
    pub fn charge_marked(&self, lines: &Lines<SKETCH>, spare: &mut [Plane]) -> Plane {
        dispatch!(self.level, simd => count::charge_stranded(simd, lines, 1, spare))
    }

    /// The boards in which a move along the lines, which have no holes, merges something.
    pub fn can_merge(&self, lines: &Lines<N>) -> Plane {
        dispatch!(self.level, simd => count::can_merge(simd, lines))
    }

    /// Copies as many of the `alive` boards as fit into the free lanes of `pool`, each with its bits
    /// of `notes`. Returns the boards left over.
    pub fn pour(&self, from: &Lines<N>, alive: &Plane, notes: &[Plane], pool: &mut Pool<N>) -> Plane {
        dispatch!(self.level, simd => pour::pour(simd, from, alive, notes, pool))
    }
}

/// A batch that is being filled from sparse ones.
pub struct Pool<'a, const N: usize> {
    pub boards: Batch<'a, N>,
    pub alive: Plane,
    /// Whatever the caller keeps about each board.
    pub notes: Vec<Plane>,
}

impl<'a, const N: usize> Pool<'a, N> {
    pub fn new(boards: Batch<'a, N>) -> Self {
        Self { boards, alive: Plane::NONE, notes: Vec::new() }
    }

    pub fn clear(&mut self) {
        self.boards.clear();
        self.alive = Plane::NONE;
        self.notes.clear();
    }
}

#[cfg(test)]
mod tests;
