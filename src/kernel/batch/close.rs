//! The closing pass: tiles move towards the start of the line by 1, then by 2, by 4 and so on.
//!
//! ```text
//! cell          0 1 2 3 4 5 6
//! after merge   . a . . b . c     a has 1 hole before it, b has 3 and c has 4
//! distance 1    a . . b . . c     a and b move: their counts are odd
//! distance 2    a b . . . . c     b moves: of the cells 1 and 3, one is a hole
//! distance 4    a b c . . . .     c moves: of the cells 2 and 6, one is a hole
//! ```
//!
//! It needs no count of holes. The stages before the one for `distance` leave holes only in runs
//! whose length is a multiple of `distance`. So of every `distance`-th cell before a tile, as many
//! are holes as the tile has such steps left to go, and it moves now if that number is odd.
//!
//! A stage thus works on chains of cells `distance` apart. The pass is bound by its stores, so the
//! first stage takes its cells straight from the merge pass, and the others run two at a time.

use fearless_simd::prelude::*;

use super::{
    cell::{Cell, OCCUPIED, load_cell, store_cell},
    plane::{Plane, choose},
};

/// Takes the cells of a line one by one, and closes its holes.
///
/// Each `WIDTH` planes are a cell of their own, so that short cells can go through side by side.
pub struct Closer<'a, S: Simd, const N: usize, const WIDTH: usize> {
    simd: S,
    part: usize,
    cells: &'a mut [Cell<N>],
    taken: usize,
    first_stage: Held<S, N, WIDTH>,
}

impl<'a, S: Simd, const N: usize, const WIDTH: usize> Closer<'a, S, N, WIDTH> {
    #[inline(always)]
    pub fn new(simd: S, part: usize, cells: &'a mut [Cell<N>]) -> Self {
        // The wall acts as a tile before the first cell.
        let wall = Held::new([S::u64s::splat(simd, u64::MAX); N]);
        Self { simd, part, cells, taken: 0, first_stage: wall }
    }

    #[inline(always)]
    pub fn push(&mut self, cell: [S::u64s; N]) {
        // The wall comes out first, and is overwritten.
        store_cell::<S, N>(self.part, self.first_stage.swap(cell), &mut self.cells[self.taken.saturating_sub(1)]);
        self.taken += 1;
    }

    /// Runs the other stages. The long ones run only if an `alive` board needs them.
    #[inline(always)]
    pub fn finish(mut self, alive: &Plane) {
        let length = self.cells.len();
        debug_assert_eq!(self.taken, length);
        store_cell::<S, N>(self.part, self.first_stage.cell, &mut self.cells[length - 1]);
        let mut distance = 2;
        while distance < length && (distance == 2 || self.has_gap(distance, alive)) {
            for first in 0..distance.min(length - distance) {
                self.close_chain(first, distance);
            }
            distance *= 4;
        }
        debug_assert!(!self.has_gap(1, alive), "a hole is left");
    }

    /// Whether an `alive` board has a hole `distance` before a tile.
    #[inline(always)]
    fn has_gap(&self, distance: usize, alive: &Plane) -> bool {
        let (simd, part) = (self.simd, self.part);
        let mut gaps = S::u64s::splat(simd, 0);
        for (near, far) in self.cells.iter().zip(&self.cells[distance..]) {
            for cell in 0..N / WIDTH {
                gaps |= far[cell * WIDTH].load(simd, part) & !near[cell * WIDTH].load(simd, part);
            }
        }
        (gaps & alive.load(simd, part)).simd_eq(0).any_false()
    }

    /// Runs the stages for `distance` and twice that on the chain from cell `at`, which has two or more.
    #[inline(always)]
    fn close_chain(&mut self, mut at: usize, distance: usize) {
        let (simd, part, cells) = (self.simd, self.part, &mut *self.cells);
        let mut near_stage = Held::<S, N, WIDTH>::new(load_cell(simd, part, &cells[at]));
        // The far stage has two chains, which take turns.
        let mut older = Held::<S, N, WIDTH>::new(near_stage.swap(load_cell(simd, part, &cells[at + distance])));
        let mut newer = Held::new(near_stage.cell);
        if at + 2 * distance < cells.len() {
            newer = Held::new(near_stage.swap(load_cell(simd, part, &cells[at + 2 * distance])));
            while at + 3 * distance < cells.len() {
                let cell = near_stage.swap(load_cell(simd, part, &cells[at + 3 * distance]));
                store_cell::<S, N>(part, older.swap(cell), &mut cells[at]);
                (older, newer, at) = (newer, older, at + distance);
            }
            store_cell::<S, N>(part, older.swap(near_stage.cell), &mut cells[at]);
            (older, newer, at) = (newer, older, at + distance);
        }
        store_cell::<S, N>(part, older.cell, &mut cells[at]);
        store_cell::<S, N>(part, newer.cell, &mut cells[at + distance]);
    }
}

/// A cell that a stage holds until the next of its chain comes.
#[derive(Clone, Copy)]
struct Held<S: Simd, const N: usize, const WIDTH: usize> {
    cell: [S::u64s; N],
    /// Only the planes of occupancy are used.
    odd_holes: [S::u64s; N],
}

impl<S: Simd, const N: usize, const WIDTH: usize> Held<S, N, WIDTH> {
    #[inline(always)]
    fn new(cell: [S::u64s; N]) -> Self {
        let mut odd_holes = cell;
        for plane in &mut odd_holes {
            *plane = !*plane;
        }
        Self { cell, odd_holes }
    }

    /// Holds `far` instead, and returns the cell held so far, with the tiles that moved into it.
    #[inline(always)]
    fn swap(&mut self, far: [S::u64s; N]) -> [S::u64s; N] {
        let mut near = std::mem::replace(&mut self.cell, far);
        for cell in 0..N / WIDTH {
            let occupied = cell * WIDTH + OCCUPIED;
            let moves = far[occupied] & self.odd_holes[occupied];
            self.odd_holes[occupied] ^= !far[occupied];
            self.cell[occupied] ^= moves;
            near[occupied] |= moves;
            for plane in occupied + 1..occupied + WIDTH {
                near[plane] = choose(moves, far[plane], near[plane]);
            }
        }
        near
    }
}
