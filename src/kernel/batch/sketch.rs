//! Both slides of a line, as far as the mass bound needs them: where the tiles end, and which are marked.
//!
//! The codes are read once. The way back and the closing then work on one bit for each tile, rather than on its code.

use fearless_simd::prelude::*;

use super::{
    cell::{Cell, OCCUPIED, SKETCH, any_code_bit, load_cell, store_cell},
    close::Closer,
    layout::{Line, Lines},
    merge::{Backward, Forward},
    plane::Plane,
    strand::StrandCounter,
};

/// Whether a cell is occupied, whether its tile repeats the one before it, and whether the way back puts it down marked.
pub type Facts = [Plane; 3];

/// `facts` has room for a line.
#[inline(always)]
pub fn sketch<S: Simd, const N: usize>(
    simd: S,
    from: &Lines<N>,
    alive: &Plane,
    worth: usize,
    facts: &mut [Facts],
    counter: &mut StrandCounter,
) {
    let cells = from.outline.cells();
    let mut cells_left = cells;
    for (line, length) in from.outline.iter() {
        // More lines can only strand more, so a board that is overdrawn now stays so.
        if (*alive & !counter.hopeless()).count() * cells <= worth * cells_left {
            return;
        }
        let ([forward, reversed], facts) = (counter.next_line(length), &mut facts[..length]);
        for part in Plane::parts::<S>() {
            walk_forward(simd, part, from.line(line), facts, forward).finish(alive);
            walk_back(simd, part, facts, reversed).finish(alive);
        }
        counter.add_line(simd);
        cells_left -= length;
    }
    counter.end(simd);
}

#[inline(always)]
fn walk_forward<'a, S: Simd, const N: usize>(
    simd: S,
    part: usize,
    line: Line<N>,
    facts: &mut [Facts],
    to: &'a mut [Cell<SKETCH>],
) -> Closer<'a, S, SKETCH> {
    let (mut closer, mut walk) =
        (Closer::new(simd, part, to), Forward::<S, N>::new(load_cell(simd, part, line.cell(0))));
    let mut was_marked = walk.last[1] & !any_code_bit::<S, N>(walk.last, 1);
    store_cell::<S, 3>(part, [walk.waiting, S::u64s::splat(simd, 0), was_marked], &mut facts[0]);
    for (position, facts) in facts.iter_mut().enumerate().skip(1) {
        let cell = load_cell(simd, part, line.cell(position));
        let (is_put, repeats) = walk.meet(cell);
        // Code 1 is marked unless it merges, and code 0 if it does.
        let is_far = any_code_bit::<S, N>(walk.last, 1);
        let (is_marked, flips) = (walk.last[1] & !is_far, repeats & !is_far);
        closer.push([is_put, was_marked ^ flips]);
        store_cell::<S, 3>(part, [cell[OCCUPIED], repeats, is_marked ^ flips], facts);
        was_marked = is_marked;
    }
    closer.push([walk.waiting, was_marked]);
    closer
}

#[inline(always)]
fn walk_back<'a, S: Simd>(simd: S, part: usize, facts: &[Facts], to: &'a mut [Cell<SKETCH>]) -> Closer<'a, S, SKETCH> {
    let (mut closer, mut walk) = (Closer::new(simd, part, to), Backward::new(simd));
    for facts in facts.iter().rev() {
        let [occupied, repeats, is_marked] = load_cell(simd, part, facts);
        closer.push([walk.meet(occupied, repeats), is_marked]);
    }
    closer
}
