//! Where the cells of a batch lie in memory.

use super::{
    cell::{Cell, OCCUPIED},
    plane::Plane,
};
use crate::board::Board;

pub const SIDE: usize = Board::MAX_SIDE;

/// The cells that any live board of a batch may occupy: a staircase, whose line lengths never rise.
/// The kernels visit no others.
#[derive(Clone, Copy)]
pub struct Outline {
    lines: usize,
    pub lengths: [u8; SIDE],
}

impl Outline {
    pub const EMPTY: Self = Self { lines: 0, lengths: [0; SIDE] };

    /// The smallest outline around lines of these lengths, of which only the first `lines` can be above 0.
    #[inline]
    pub fn around(lengths: &[u8; SIDE], lines: usize) -> Self {
        debug_assert!(lengths[lines..].iter().all(|&length| length == 0));
        let (mut outline, mut longest) = (Self::EMPTY, 0);
        for (&length, outlined) in lengths[..lines].iter().zip(&mut outline.lengths).rev() {
            longest = longest.max(length);
            *outlined = longest;
            outline.lines += usize::from(longest > 0);
        }
        outline
    }

    pub fn lines(&self) -> usize {
        self.lines
    }

    fn turned(&self) -> Self {
        let mut lengths = [0; SIDE];
        for (line, length) in self.iter() {
            lengths[length - 1] = line as u8 + 1;
        }
        Self::around(&lengths, self.lengths[0].into())
    }

    /// Each line with its length.
    #[inline(always)]
    pub fn iter(&self) -> impl Iterator<Item = (usize, usize)> + '_ {
        self.lengths[..self.lines].iter().map(|&length| usize::from(length)).enumerate()
    }
}

/// Up to 512 boards with `N - 1` bits to a tile.
pub struct Batch<'a, const N: usize> {
    cells: &'a mut [Cell<N>],
    stride: usize,
    pub(super) outline: Outline,
}

impl<'a, const N: usize> Batch<'a, N> {
    /// The memory of a batch of boards up to `side`.
    pub fn planes(side: usize) -> usize {
        side * stride(side) * N
    }

    /// An empty batch, whose memory is taken off the front of `memory`.
    pub fn take(memory: &mut &'a mut [Plane], side: usize) -> Self {
        let (planes, rest) = std::mem::take(memory).split_at_mut(Self::planes(side));
        *memory = rest;
        Self { cells: planes.as_chunks_mut().0, stride: stride(side), outline: Outline::EMPTY }
    }

    /// So many empty batches, as a stack with the first in memory on top.
    pub fn stack(mut memory: &'a mut [Plane], side: usize, count: usize) -> Vec<Self> {
        let mut batches: Vec<_> = (0..count).map(|_| Self::take(&mut memory, side)).collect();
        batches.reverse();
        batches
    }

    /// Reads it into the cache. A slide has too much work between its loads to wait for many at once.
    pub fn prefetch(&self) {
        let planes = self.outline.iter().flat_map(|(line, length)| self.line(line, length).as_flattened());
        std::hint::black_box(planes.fold(0, |all, plane| all ^ plane.0[0]));
    }

    pub fn lines(&self, turn: bool) -> Lines<'_, N> {
        let (between_lines, between_cells) = if turn { (1, self.stride) } else { (self.stride, 1) };
        let outline = if turn { self.outline.turned() } else { self.outline };
        Lines { cells: self.cells, between_lines, between_cells, outline }
    }

    #[inline(always)]
    pub(super) fn line(&self, line: usize, length: usize) -> &[Cell<N>] {
        &self.cells[line * self.stride..][..length]
    }

    #[inline(always)]
    pub(super) fn line_mut(&mut self, line: usize, length: usize) -> &mut [Cell<N>] {
        debug_assert!(length <= self.stride, "a line must not run over into the next");
        &mut self.cells[line * self.stride..][..length]
    }
}

/// An odd stride spreads a column over the sets of the cache.
fn stride(side: usize) -> usize {
    side | 1
}

/// A batch as lines to slide: its own, or those across them.
pub struct Lines<'a, const N: usize> {
    cells: &'a [Cell<N>],
    between_lines: usize,
    between_cells: usize,
    pub(super) outline: Outline,
}

impl<const N: usize> Lines<'_, N> {
    #[inline(always)]
    pub(super) fn line(&self, line: usize) -> Line<'_, N> {
        debug_assert!(line < self.outline.lines);
        Line { cells: &self.cells[line * self.between_lines..], step: self.between_cells }
    }
}

#[derive(Clone, Copy)]
pub struct Line<'a, const N: usize> {
    cells: &'a [Cell<N>],
    step: usize,
}

impl<'a, const N: usize> Line<'a, N> {
    #[inline(always)]
    pub fn of(cells: &'a [Cell<N>]) -> Self {
        Self { cells, step: 1 }
    }

    #[inline(always)]
    pub fn cell(self, position: usize) -> &'a Cell<N> {
        &self.cells[position * self.step]
    }

    /// What is left of `length` without the cells at the end that no `alive` board occupies.
    #[inline(always)]
    pub fn used_length(self, mut length: usize, alive: &Plane) -> usize {
        while length > 0 && (self.cell(length - 1)[OCCUPIED] & *alive).is_empty() {
            length -= 1;
        }
        length
    }
}
