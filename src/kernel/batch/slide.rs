//! The slide of each line, and its merge pass.

use fearless_simd::prelude::*;

use super::{
    Batch, Cell, Lines, OCCUPIED, Outcome, Outline, Plane, SIDE, SKETCH, close::close, has_code_of, load_cell,
    plane::choose, splat_code,
};

/// The result has `M` planes: all `N`, or a sketch that marks the tiles with the code `marked`.
#[inline(always)]
pub fn slide<S: Simd, const N: usize, const M: usize>(
    simd: S,
    from: &Lines<N>,
    alive: &Plane,
    reverse: bool,
    marked: u8,
    to: &mut Batch<M>,
) -> Outcome {
    let marked = splat_code(simd, marked);
    // Lines of different lengths, each reversed in place, are no mirror image.
    let mut outcome = Outcome { changed: Plane::filled(reverse), ..Outcome::default() };
    let mut lengths = [0; SIDE];
    for (line, length) in from.outline.iter() {
        let cells = &mut to.cells[line * to.stride..][..length];
        for part in Plane::parts::<S>() {
            merge(simd, part, (from, line), reverse, marked, cells, &mut outcome);
            close(simd, part, cells);
        }
        let mut length = length;
        while length > 0 && (cells[length - 1][OCCUPIED] & *alive).is_empty() {
            length -= 1;
        }
        lengths[line] = length as u8;
    }
    to.outline = Outline::around(lengths);
    outcome
}

#[inline(always)]
fn merge<S: Simd, const N: usize, const M: usize>(
    simd: S,
    part: usize,
    (lines, line): (&Lines<N>, usize),
    reverse: bool,
    marked: [S::u64s; N],
    cells: &mut [Cell<M>],
    outcome: &mut Outcome,
) {
    let last = cells.len() - 1;
    let mut changed = outcome.changed.load(simd, part);
    let mut lopsided = outcome.lopsided.load(simd, part);
    let mut made_target = outcome.made_target.load(simd, part);
    // The code is that of the last tile, also after it has merged and no longer waits.
    let mut waiting = load_cell(simd, part, lines.cell(line, if reverse { last } else { 0 }));
    let mut was_occupied = waiting[OCCUPIED];
    let mut just_merged = S::u64s::splat(simd, 0);
    for (slot, cell) in cells[..last].iter_mut().enumerate() {
        let next = load_cell(simd, part, lines.cell(line, if reverse { last - 1 - slot } else { slot + 1 }));
        let occupied = next[OCCUPIED];
        let equal = has_code_of::<S, N>(next, waiting);
        let merging = equal & waiting[OCCUPIED];

        let mut released = waiting;
        released[OCCUPIED] &= occupied;
        let mut carry = merging;
        for plane in 1..N {
            released[plane] ^= carry;
            carry &= waiting[plane];
            waiting[plane] = choose(occupied, next[plane], waiting[plane]);
        }
        waiting[OCCUPIED] = choose(occupied, !merging, waiting[OCCUPIED]);
        put::<S, N, M>(part, released, marked, cell);

        made_target |= carry;
        lopsided |= equal & just_merged;
        just_merged = choose(occupied, merging, just_merged);
        changed |= merging | (occupied & !was_occupied);
        was_occupied = occupied;
    }
    put::<S, N, M>(part, waiting, marked, &mut cells[last]);
    outcome.changed.store::<S>(part, changed);
    outcome.lopsided.store::<S>(part, lopsided);
    outcome.made_target.store::<S>(part, made_target);
}

#[inline(always)]
fn put<S: Simd, const N: usize, const M: usize>(
    part: usize,
    tile: [S::u64s; N],
    marked: [S::u64s; N],
    to: &mut Cell<M>,
) {
    for (index, plane) in to.iter_mut().enumerate() {
        let is_mark = M == SKETCH && index != OCCUPIED;
        plane.store::<S>(part, if is_mark { has_code_of::<S, N>(tile, marked) } else { tile[index] });
    }
}
