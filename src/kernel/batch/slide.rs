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
    pub made_wanted: Plane,
    /// After the forward slide, another along the same lines merges something.
    pub merges_again: Plane,
}

#[inline(always)]
pub fn slide<S: Simd, const N: usize>(
    simd: S,
    from: &Lines<N>,
    alive: &Plane,
    half_wanted: u8,
    [forward, reversed]: &mut [Batch<N>; 2],
    (repeats, counter): (&mut [Plane], &mut StrandCounter),
) -> SlideFlags {
    let half_wanted = splat_code(simd, half_wanted);
    let mut flags = SlideFlags::default();
    let mut lengths = [0; SIDE];
    for (line, length) in from.outline.iter() {
        let (forward, reversed) = (forward.line_mut(line, length), reversed.line_mut(line, length));
        let (mut sketches, repeats) = (counter.next_line(length), &mut repeats[..length]);
        for part in Plane::parts::<S>() {
            walk_forward(simd, part, from.line(line), repeats, forward).finish(alive);
            walk_back(simd, part, from.line(line), repeats, reversed, (&half_wanted, &mut flags)).finish(alive);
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
    let mut walk = Forward::<S, N>::new(load_cell(simd, part, line.cell(0)));
    repeats[0].store::<S>(part, S::u64s::splat(simd, 0));
    if to.len() == 1 {
        return Closer::new(simd, part, to, last_tile(simd, &walk));
    }
    let (length, first) = (to.len(), meet(simd, part, &mut walk, line.cell(1), &mut repeats[1]));
    let mut closer = Closer::new(simd, part, to, first);
    for (position, noted) in (2..length).zip(&mut repeats[2..length]) {
        closer.push(meet(simd, part, &mut walk, line.cell(position), noted));
    }
    closer.push(last_tile(simd, &walk));
    closer
}

/// Returns the cell that is put down.
#[inline(always)]
fn meet<S: Simd, const N: usize>(
    simd: S,
    part: usize,
    walk: &mut Forward<S, N>,
    cell: &Cell<N>,
    noted: &mut Plane,
) -> [S::u64s; N] {
    let tile = walk.last;
    let (is_put, repeats) = walk.meet(load_cell(simd, part, cell));
    noted.store::<S>(part, repeats);
    put::<S, N>(tile, is_put, repeats)
}

#[inline(always)]
fn last_tile<S: Simd, const N: usize>(simd: S, walk: &Forward<S, N>) -> [S::u64s; N] {
    put::<S, N>(walk.last, walk.waiting, S::u64s::splat(simd, 0))
}

/// This walk has fewer values to hold, so it sets the flags.
#[inline(always)]
fn walk_back<'a, S: Simd, const N: usize>(
    simd: S,
    part: usize,
    line: Line<N>,
    repeats: &[Plane],
    to: &'a mut [Cell<N>],
    (half_wanted, flags): (&[S::u64s; N], &mut SlideFlags),
) -> Closer<'a, S, N> {
    let mut walk = Flagging::<S> {
        tiles: Backward::new(simd),
        was_occupied: S::u64s::splat(simd, 0),
        changed: flags.changed.load(simd, part),
        has_triple: flags.has_triple.load(simd, part),
        made_wanted: flags.made_wanted.load(simd, part),
    };
    let last = to.len() - 1;
    let mut closer = Closer::new(simd, part, to, walk.meet(simd, part, line.cell(last), &repeats[last], half_wanted));
    for position in (0..last).rev() {
        closer.push(walk.meet(simd, part, line.cell(position), &repeats[position], half_wanted));
    }
    flags.changed.store::<S>(part, walk.changed);
    flags.has_triple.store::<S>(part, walk.has_triple);
    flags.made_wanted.store::<S>(part, walk.made_wanted);
    closer
}

struct Flagging<S: Simd> {
    tiles: Backward<S>,
    was_occupied: S::u64s,
    changed: S::u64s,
    has_triple: S::u64s,
    made_wanted: S::u64s,
}

impl<S: Simd> Flagging<S> {
    /// Returns the cell that is put down.
    #[inline(always)]
    fn meet<const N: usize>(
        &mut self,
        simd: S,
        part: usize,
        cell: &Cell<N>,
        repeats: &Plane,
        half_wanted: &[S::u64s; N],
    ) -> [S::u64s; N] {
        let (tile, repeats) = (load_cell(simd, part, cell), repeats.load(simd, part));
        self.has_triple |= repeats & self.tiles.is_next_taken;
        self.changed |= repeats | (self.was_occupied & !tile[OCCUPIED]);
        self.made_wanted |= repeats & has_code_of::<S, N>(*half_wanted, tile);
        self.was_occupied = tile[OCCUPIED];
        put::<S, N>(tile, self.tiles.meet(tile[OCCUPIED], repeats), repeats)
    }
}

/// The cell for a tile that `is_put` down. Its code loses 1 unless it has `merged`.
#[inline(always)]
fn put<S: Simd, const N: usize>(mut tile: [S::u64s; N], is_put: S::u64s, merged: S::u64s) -> [S::u64s; N] {
    tile[OCCUPIED] = is_put;
    let mut borrow = !merged;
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
