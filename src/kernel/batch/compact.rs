//! Gathers the live boards of sparse batches into a full one.
//!
//! The way from lane to lane is planned once, on the live lanes, and every plane then takes it: see [`Route`].
//! The free lanes of a pool have no tiles, and their lane data is 0.

use fearless_simd::prelude::*;

use super::{
    cell::{Cell, OCCUPIED},
    layout::{Batch, Lines, Outline},
    plane::{Plane, WORDS},
    rotations::Rotations,
    shuffles::Shuffles,
};

/// Where a compaction may put the boards. That decides the order of a search, and so which moves it finds first.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Lanes {
    Any,
    SameOnEveryProcessor,
}

/// A way from live lanes of a batch to free lanes of a pool.
pub trait Route<S: Simd> {
    /// Moves the lanes that it finds room for from `alive` to `pool`.
    fn plan(simd: S, alive: &mut Plane, pool: &mut Plane) -> Self;

    /// Copies those lanes into each cell, from the one of its index.
    fn copy<'a, const N: usize>(&self, simd: S, from: impl Fn(usize) -> &'a [Plane; N], to: &mut [[Plane; N]]);
}

/// A batch that is being filled from sparse ones.
pub struct Pool<'a, const N: usize> {
    pub boards: Batch<'a, N>,
    pub alive: Plane,
    /// Whatever the caller keeps about each board. A plane that was not given is 0.
    pub lane_data: Vec<Plane>,
}

impl<'a, const N: usize> Pool<'a, N> {
    /// An empty pool, in the memory of `boards`.
    pub fn new(mut boards: Batch<'a, N>) -> Self {
        boards.outline = Outline::EMPTY;
        Self { boards, alive: Plane::NONE, lane_data: Vec::new() }
    }

    /// A pool that begins with the `alive` boards of a batch, where they are.
    pub fn of(mut boards: Batch<'a, N>, alive: Plane, lane_data: &[Plane]) -> Self {
        let outline = boards.outline;
        for (line, length) in outline.iter() {
            boards.line_mut(line, length).iter_mut().for_each(|cell| cell[OCCUPIED] = cell[OCCUPIED] & alive);
        }
        Self { boards, alive, lane_data: lane_data.iter().map(|&plane| plane & alive).collect() }
    }
}

#[inline(always)]
fn clear<const N: usize>(cells: &mut [Cell<N>]) {
    cells.iter_mut().for_each(|cell| cell[OCCUPIED] = Plane::NONE);
}

/// At 18 moves, rotations make a search 5% faster than shuffles on AVX-512, and 27% slower on AVX2.
#[inline(always)]
pub fn compact<S: Simd, const N: usize>(
    simd: S,
    lanes: Lanes,
    from: &Lines<N>,
    alive: &Plane,
    lane_data: &[Plane],
    pool: &mut Pool<N>,
) -> Plane {
    if const { S::u64s::LEN == WORDS } && lanes == Lanes::Any {
        compact_by::<S, N, Rotations<S>>(simd, from, alive, lane_data, pool)
    } else {
        compact_by::<S, N, Shuffles>(simd, from, alive, lane_data, pool)
    }
}

#[inline(always)]
fn compact_by<S: Simd, const N: usize, R: Route<S>>(
    simd: S,
    from: &Lines<N>,
    alive: &Plane,
    lane_data: &[Plane],
    pool: &mut Pool<N>,
) -> Plane {
    let (mut left_over, before) = (*alive, pool.alive.count());
    let route = R::plan(simd, &mut left_over, &mut pool.alive);
    debug_assert_eq!(before + alive.count(), pool.alive.count() + left_over.count(), "no board is lost");
    debug_assert!(before > 0 || left_over.is_empty(), "an empty pool takes every board");
    let boards = &mut pool.boards;
    let mut lengths = boards.outline.lengths;
    let placed = *alive & !left_over;
    for (line, length) in from.outline.iter() {
        let source = from.line(line);
        let length = source.used_length(length, &placed);
        let cells = boards.line_mut(line, length);
        clear(&mut cells[length.min(lengths[line].into())..]);
        route.copy(simd, |position| source.cell(position), cells);
        lengths[line] = lengths[line].max(length as u8);
    }
    let outline = Outline::around(&lengths, from.outline.lines().max(boards.outline.lines()));
    for (line, length) in outline.iter() {
        clear(&mut boards.line_mut(line, length)[usize::from(lengths[line])..]);
    }
    boards.outline = outline;
    pool.lane_data.resize(lane_data.len().max(pool.lane_data.len()), Plane::NONE);
    route.copy::<1>(
        simd,
        |bit| std::array::from_ref(&lane_data[bit]),
        pool.lane_data[..lane_data.len()].as_chunks_mut().0,
    );
    left_over
}
