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
//! A stage thus works on chains of cells `distance` apart. The pass is bound by its stores, so the first stage takes its
//! cells straight from the merge pass, and the next two run together.

use fearless_simd::prelude::*;

use super::{
    cell::{Cell, OCCUPIED, load_cell, store_cell},
    plane::{Plane, choose},
};

/// Takes the cells of a line one by one, and closes its holes.
pub struct Closer<'a, S: Simd, const N: usize> {
    simd: S,
    part: usize,
    cells: &'a mut [Cell<N>],
    /// Where `last` is.
    at: usize,
    last: [S::u64s; N],
    first_stage: Chain<S>,
}

impl<'a, S: Simd, const N: usize> Closer<'a, S, N> {
    #[inline(always)]
    pub fn new(simd: S, part: usize, cells: &'a mut [Cell<N>], first: [S::u64s; N]) -> Self {
        Self { simd, part, cells, at: 0, last: first, first_stage: Chain::new(simd) }
    }

    #[inline(always)]
    pub fn push(&mut self, cell: [S::u64s; N]) {
        let closed = self.first_stage.step(std::mem::replace(&mut self.last, cell), cell);
        store_cell::<S, N>(self.part, closed, &mut self.cells[self.at]);
        self.at += 1;
    }

    /// Runs the other stages. The long ones run only if an `alive` board needs them.
    #[inline(always)]
    pub fn finish(mut self, alive: &Plane) {
        let length = self.cells.len();
        debug_assert_eq!(self.at + 1, length);
        store_cell::<S, N>(self.part, self.first_stage.end(self.last), &mut self.cells[length - 1]);
        for first in 0..length.saturating_sub(2).min(2) {
            self.close_by_2_and_4(first);
        }
        let mut distance = 8;
        while distance < length && self.has_gap(distance, alive) {
            for first in 0..distance.min(length - distance) {
                self.close_by(distance, first);
            }
            distance *= 2;
        }
        debug_assert!(!self.has_gap(1, alive), "a hole is left");
    }

    /// Whether an `alive` board has a hole `distance` before a tile.
    #[inline(always)]
    fn has_gap(&self, distance: usize, alive: &Plane) -> bool {
        let (simd, part) = (self.simd, self.part);
        let mut gaps = S::u64s::splat(simd, 0);
        for (near, far) in self.cells.iter().zip(&self.cells[distance..]) {
            gaps |= far[OCCUPIED].load(simd, part) & !near[OCCUPIED].load(simd, part);
        }
        (gaps & alive.load(simd, part)).simd_eq(0).any_false()
    }

    /// Works on the chain from cell `at`, which has two cells or more. For a distance of 4 it is two chains, which take turns.
    #[inline(always)]
    fn close_by_2_and_4(&mut self, mut at: usize) {
        let [mut by_2, mut older_chain, mut newer_chain] = [Chain::new(self.simd); 3];
        let (mut older, mut newer) = (self.closed_by_2(&mut by_2, at), self.closed_by_2(&mut by_2, at + 2));
        // With a step for each chain in one round, the two need not swap registers.
        while at + 6 < self.cells.len() {
            older = self.close_by_4(older, [&mut by_2, &mut older_chain], at);
            newer = self.close_by_4(newer, [&mut by_2, &mut newer_chain], at + 2);
            at += 4;
        }
        if at + 4 < self.cells.len() {
            let next = self.close_by_4(older, [&mut by_2, &mut older_chain], at);
            (older, newer, older_chain, newer_chain, at) = (newer, next, newer_chain, older_chain, at + 2);
        }
        store_cell::<S, N>(self.part, older_chain.end(older), &mut self.cells[at]);
        store_cell::<S, N>(self.part, newer_chain.end(newer), &mut self.cells[at + 2]);
    }

    /// Stores the cell `at`, which is `near` after the stage for 2. Returns the same of the next cell in its chain.
    #[inline(always)]
    fn close_by_4(&mut self, near: [S::u64s; N], [by_2, by_4]: [&mut Chain<S>; 2], at: usize) -> [S::u64s; N] {
        let far = self.closed_by_2(by_2, at + 4);
        store_cell::<S, N>(self.part, by_4.step(near, far), &mut self.cells[at]);
        far
    }

    /// It loads the near cell again, since AVX2 has no registers left to hold it.
    #[inline(always)]
    fn closed_by_2(&self, chain: &mut Chain<S>, at: usize) -> [S::u64s; N] {
        let far = self.cells.get(at + 2).unwrap_or(const { &[Plane::NONE; N] });
        chain.step(load_cell(self.simd, self.part, &self.cells[at]), load_cell(self.simd, self.part, far))
    }

    #[inline(always)]
    fn close_by(&mut self, distance: usize, mut at: usize) {
        let (simd, part) = (self.simd, self.part);
        let (mut chain, mut near) = (Chain::<S>::new(simd), load_cell(simd, part, &self.cells[at]));
        while at + distance < self.cells.len() {
            let far = load_cell(simd, part, &self.cells[at + distance]);
            store_cell::<S, N>(part, chain.step(near, far), &mut self.cells[at]);
            (near, at) = (far, at + distance);
        }
        self.cells[at][OCCUPIED].store::<S>(part, chain.end(near)[OCCUPIED]);
    }
}

/// One stage, on one chain of cells.
#[derive(Clone, Copy)]
struct Chain<S: Simd> {
    odd_holes: S::u64s,
}

impl<S: Simd> Chain<S> {
    #[inline(always)]
    fn new(simd: S) -> Self {
        Self { odd_holes: S::u64s::splat(simd, 0) }
    }

    /// What the stage leaves in the place of `near`. After an odd number of holes, a tile there moves away and `far`
    /// moves in. After an even number, both stay.
    #[inline(always)]
    fn step<const N: usize>(&mut self, mut near: [S::u64s; N], far: [S::u64s; N]) -> [S::u64s; N] {
        self.odd_holes ^= !near[OCCUPIED];
        for plane in 0..N {
            near[plane] = choose(self.odd_holes, far[plane], near[plane]);
        }
        near
    }

    /// The same for the last cell.
    #[inline(always)]
    fn end<const N: usize>(self, mut last: [S::u64s; N]) -> [S::u64s; N] {
        last[OCCUPIED] &= !self.odd_holes;
        last
    }
}
