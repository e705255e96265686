//! Both slides of each line.

use fearless_simd::prelude::*;

use super::{
    cell::{Cell, MARKED, OCCUPIED, SKETCH, any_code_bit, has_code_of, load_cell, splat_code},
    close::Closer,
    layout::{Batch, Line, Lines, Outline, SIDE},
    merge::{Backward, Forward},
    plane::Plane,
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
    half_target: u8,
    [forward, reversed]: &mut [Batch<N>; 2],
    (repeats, counter): (&mut [Plane], &mut StrandCounter),
) -> SlideFlags {
    let half_target = splat_code(simd, half_target);
    let mut flags = SlideFlags::default();
    let mut lengths = [0; SIDE];
    for (line, length) in from.outline.iter() {
        let (forward, reversed) = (forward.line_mut(line, length), reversed.line_mut(line, length));
        let (mut sketches, repeats) = (counter.next_line(length), &mut repeats[..length]);
        for part in Plane::parts::<S>() {
            walk_forward(simd, part, from.line(line), repeats, forward).finish(alive);
            walk_back(simd, part, from.line(line), repeats, reversed, (&half_target, &mut flags)).finish(alive);
            mark(simd, part, [forward, reversed], &mut sketches, &mut flags);
        }
        counter.add_line(simd);
        lengths[line] = Line::of(forward).used_length(length, alive) as u8;
    }
    counter.end(simd);
    forward.outline = Outline::around(&lengths, from.outline.lines());
    reversed.outline = forward.outline;
    flags
}

/// Notes in `repeats` which tiles equal the one before.
#[inline(always)]
fn walk_forward<'a, S: Simd, const N: usize>(
    simd: S,
    part: usize,
    line: Line<N>,
    repeats: &mut [Plane],
    to: &'a mut [Cell<N>],
) -> Closer<'a, S, N> {
    let (mut closer, mut walk) =
        (Closer::new(simd, part, to), Forward::<S, N>::new(load_cell(simd, part, line.cell(0))));
    repeats[0].store::<S>(part, S::u64s::splat(simd, 0));
    for (position, noted) in repeats.iter_mut().enumerate().skip(1) {
        let mut tile = walk.last;
        let (is_put, repeats) = walk.meet(load_cell(simd, part, line.cell(position)));
        noted.store::<S>(part, repeats);
        tile[OCCUPIED] = is_put;
        closer.push(lowered::<S, N>(tile, !repeats));
    }
    walk.last[OCCUPIED] = walk.waiting;
    closer.push(lowered::<S, N>(walk.last, S::u64s::splat(simd, u64::MAX)));
    closer
}

/// This walk has the registers to spare for the flags.
#[inline(always)]
fn walk_back<'a, S: Simd, const N: usize>(
    simd: S,
    part: usize,
    line: Line<N>,
    repeats: &[Plane],
    to: &'a mut [Cell<N>],
    (half_target, flags): (&[S::u64s; N], &mut SlideFlags),
) -> Closer<'a, S, N> {
    let (mut closer, mut walk) = (Closer::new(simd, part, to), Backward::new(simd));
    let mut changed = flags.changed.load(simd, part);
    let mut has_triple = flags.has_triple.load(simd, part);
    let mut made_target = flags.made_target.load(simd, part);
    let mut was_occupied = S::u64s::splat(simd, 0);
    for (cell, repeats) in line.backwards(repeats.len()).zip(repeats.iter().rev()) {
        let (mut tile, repeats) = (load_cell(simd, part, cell), repeats.load(simd, part));
        let occupied = tile[OCCUPIED];
        has_triple |= repeats & walk.is_next_taken;
        changed |= repeats | (was_occupied & !occupied);
        was_occupied = occupied;
        tile[OCCUPIED] = walk.meet(occupied, repeats);
        made_target |= repeats & has_code_of::<S, N>(*half_target, tile);
        closer.push(lowered::<S, N>(tile, !repeats));
    }
    flags.changed.store::<S>(part, changed);
    flags.has_triple.store::<S>(part, has_triple);
    flags.made_target.store::<S>(part, made_target);
    closer
}

/// Takes 1 off the code in the lanes of `borrow`.
#[inline(always)]
fn lowered<S: Simd, const N: usize>(mut tile: [S::u64s; N], mut borrow: S::u64s) -> [S::u64s; N] {
    for bit in &mut tile[1..] {
        (*bit, borrow) = (*bit ^ borrow, borrow & !*bit);
    }
    tile
}

/// Sketches the two results for a line, while they are in the cache.
#[inline(always)]
fn mark<S: Simd, const N: usize>(
    simd: S,
    part: usize,
    [forward, reversed]: [&[Cell<N>]; 2],
    [forward_sketch, reversed_sketch]: &mut [&mut [Cell<SKETCH>]; 2],
    flags: &mut SlideFlags,
) {
    let mut merges_again = flags.merges_again.load(simd, part);
    let mut before = [S::u64s::splat(simd, 0); N];
    let sketches = forward_sketch.iter_mut().zip(reversed_sketch.iter_mut());
    for ((forward, reversed), (forward_sketch, reversed_sketch)) in forward.iter().zip(reversed).zip(sketches) {
        let cells = [load_cell(simd, part, forward), load_cell(simd, part, reversed)];
        forward_sketch[OCCUPIED].store::<S>(part, cells[0][OCCUPIED]);
        forward_sketch[MARKED].store::<S>(part, cells[0][OCCUPIED] & !any_code_bit::<S, N>(cells[0], 0));
        reversed_sketch[MARKED].store::<S>(part, cells[0][OCCUPIED] & !any_code_bit::<S, N>(cells[1], 0));
        merges_again |= has_code_of::<S, N>(before, cells[0]) & cells[0][OCCUPIED];
        before = cells[0];
    }
    flags.merges_again.store::<S>(part, merges_again);
}
