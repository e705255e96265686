//! The closing pass.
//!
//! It needs no count of holes. The stages before the one for `distance` leave holes only in runs
//! whose length is a multiple of `distance`. So of every `distance`-th cell before a tile, as many
//! are holes as the tile has such steps left to go, and it moves now if that number is odd.
//!
//! A stage thus works on chains of cells `distance` apart. The pass is bound by its stores, so a
//! chain goes through two stages at once.

use fearless_simd::prelude::*;

use super::{Cell, OCCUPIED, load_cell, plane::choose, store_cell};

#[inline(always)]
pub fn close<S: Simd, const N: usize>(simd: S, part: usize, cells: &mut [Cell<N>]) {
    let mut distance = 1;
    while distance < cells.len() {
        for first in 0..distance.min(cells.len() - distance) {
            close_chain(simd, part, &mut cells[first..], distance);
        }
        distance *= 4;
    }
}

/// A cell that a stage holds until the next of its chain comes.
#[derive(Clone, Copy)]
struct Held<S: Simd, const N: usize> {
    cell: [S::u64s; N],
    odd_holes: S::u64s,
}

impl<S: Simd, const N: usize> Held<S, N> {
    #[inline(always)]
    fn new(cell: [S::u64s; N]) -> Self {
        Self { cell, odd_holes: !cell[OCCUPIED] }
    }

    /// Holds `far` instead, and returns the cell held so far, with the tiles that moved into it.
    #[inline(always)]
    fn swap(&mut self, mut far: [S::u64s; N]) -> [S::u64s; N] {
        let moves = far[OCCUPIED] & self.odd_holes;
        self.odd_holes ^= !far[OCCUPIED];
        far[OCCUPIED] ^= moves;
        let mut near = std::mem::replace(&mut self.cell, far);
        near[OCCUPIED] |= moves;
        for plane in 1..N {
            near[plane] = choose(moves, far[plane], near[plane]);
        }
        near
    }
}

/// Runs the stages for `distance` and twice that on the chain of the first cell, which has two or more.
#[inline(always)]
fn close_chain<S: Simd, const N: usize>(simd: S, part: usize, cells: &mut [Cell<N>], distance: usize) {
    let mut first_stage = Held::<S, N>::new(load_cell(simd, part, &cells[0]));
    // The second stage has two chains, which take turns.
    let mut older = Held::<S, N>::new(first_stage.swap(load_cell(simd, part, &cells[distance])));
    let mut at = 0;
    let mut newer = Held::new(first_stage.cell);
    if 2 * distance < cells.len() {
        newer = Held::new(first_stage.swap(load_cell(simd, part, &cells[2 * distance])));
        while at + 3 * distance < cells.len() {
            let cell = first_stage.swap(load_cell(simd, part, &cells[at + 3 * distance]));
            store_cell::<S, N>(part, older.swap(cell), &mut cells[at]);
            (older, newer, at) = (newer, older, at + distance);
        }
        store_cell::<S, N>(part, older.swap(first_stage.cell), &mut cells[at]);
        (older, newer, at) = (newer, older, at + distance);
    }
    store_cell::<S, N>(part, older.cell, &mut cells[at]);
    store_cell::<S, N>(part, newer.cell, &mut cells[at + distance]);
}
