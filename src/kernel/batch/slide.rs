//! The slide of each line, and its merge pass.

use fearless_simd::prelude::*;

use super::{
    cell::{Cell, MARKS, OCCUPIED, SKETCH, has_code_of, load_cell, splat_code},
    close::Closer,
    layout::{Batch, Line, Lines, Outline, SIDE},
    plane::{Plane, choose},
    strand::StrandCounter,
};

/// What the slides did to each board. The two make the same tiles.
#[derive(Default)]
pub struct SlideFlags {
    /// The forward slide changed the board.
    pub changed: Plane,
    /// Three equal tiles met, so the two slides may leave the lines in different orders.
    pub has_triple: Plane,
    pub made_target: Plane,
    /// After the forward slide, another along the same lines merges something.
    pub merges_again: Plane,
}

#[inline(always)]
pub fn slide<S: Simd, const N: usize>(
    simd: S,
    from: &Lines<N>,
    alive: &Plane,
    marked: u8,
    [forward, reversed]: &mut [Batch<N>; 2],
    (sketch, counter): (&mut [Cell<SKETCH>], &mut StrandCounter),
) -> SlideFlags {
    let marked = splat_code(simd, marked);
    let mut flags = SlideFlags::default();
    let mut lengths = [0; SIDE];
    for (line, length) in from.outline.iter() {
        let (forward, reversed) = (forward.line_mut(line, length), reversed.line_mut(line, length));
        for part in Plane::parts::<S>() {
            merge::<S, N, false>(simd, part, from.line(line), forward, alive, &mut flags);
            merge::<S, N, true>(simd, part, from.line(line), reversed, alive, &mut flags);
            mark(simd, part, [forward, reversed], marked, sketch, &mut flags);
        }
        counter.add_line(simd, &sketch[..length]);
        lengths[line] = Line::of(forward).used_length(length, alive) as u8;
    }
    counter.end(simd);
    forward.outline = Outline::around(&lengths, from.outline.lines());
    reversed.outline = forward.outline;
    flags
}

#[inline(always)]
fn merge<S: Simd, const N: usize, const REVERSE: bool>(
    simd: S,
    part: usize,
    line: Line<N>,
    to: &mut [Cell<N>],
    alive: &Plane,
    flags: &mut SlideFlags,
) {
    let length = to.len();
    let mut closer = Closer::<S, N, N>::new(simd, part, to);
    let mut changed = flags.changed.load(simd, part);
    let mut has_triple = flags.has_triple.load(simd, part);
    let mut made_target = flags.made_target.load(simd, part);
    // The code is that of the last tile, also after it has merged and no longer waits.
    let mut waiting = load_cell(simd, part, line.cell(if REVERSE { length - 1 } else { 0 }));
    let mut was_occupied = waiting[OCCUPIED];
    let mut just_merged = S::u64s::splat(simd, 0);
    for position in 1..length {
        let next = load_cell(simd, part, line.cell(if REVERSE { length - 1 - position } else { position }));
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
        closer.push(released);

        made_target |= carry;
        has_triple |= equal & just_merged;
        just_merged = choose(occupied, merging, just_merged);
        changed |= merging | (occupied & !was_occupied);
        was_occupied = occupied;
    }
    closer.push(waiting);
    if !REVERSE {
        flags.changed.store::<S>(part, changed);
        flags.has_triple.store::<S>(part, has_triple);
        flags.made_target.store::<S>(part, made_target);
    }
    closer.finish(alive);
}

/// Sketches the two results for a line, while they are in the cache.
#[inline(always)]
fn mark<S: Simd, const N: usize>(
    simd: S,
    part: usize,
    [forward, reversed]: [&[Cell<N>]; 2],
    marked: [S::u64s; N],
    sketch: &mut [Cell<SKETCH>],
    flags: &mut SlideFlags,
) {
    let mut merges_again = flags.merges_again.load(simd, part);
    let mut before = [S::u64s::splat(simd, 0); N];
    for ((forward, reversed), sketched) in forward.iter().zip(reversed).zip(sketch) {
        let cells = [load_cell(simd, part, forward), load_cell(simd, part, reversed)];
        sketched[OCCUPIED].store::<S>(part, cells[0][OCCUPIED]);
        for slide in 0..2 {
            sketched[MARKS[slide]].store::<S>(part, has_code_of::<S, N>(cells[slide], marked));
        }
        merges_again |= has_code_of::<S, N>(before, cells[0]) & cells[0][OCCUPIED];
        before = cells[0];
    }
    flags.merges_again.store::<S>(part, merges_again);
}
