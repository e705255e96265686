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
    facts: &mut [Facts],
    counter: &mut StrandCounter,
) {
    for (line, length) in from.outline.iter() {
        let ([forward, reversed], facts) = (counter.next_line(length), &mut facts[..length]);
        for part in Plane::parts::<S>() {
            walk_forward(simd, part, from.line(line), facts, forward).finish(alive);
            walk_back(simd, part, facts, reversed).finish(alive);
        }
        counter.add_line(simd);
        // More lines can only strand more. Stopping saves 6% of a search's instructions at 17 moves. Stopping while a few
        // boards are left, and sliding those in full, saves no more.
        if (*alive & !counter.hopeless()).is_empty() {
            return;
        }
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
    let (length, tiles) = (to.len(), Forward::<S, N>::new(load_cell(simd, part, line.cell(0))));
    let mut walk = Marking { is_marked: tiles.last[1] & !any_code_bit::<S, N>(tiles.last, 1), tiles };
    store_cell::<S, 3>(part, [walk.tiles.waiting, S::u64s::splat(simd, 0), walk.is_marked], &mut facts[0]);
    if length == 1 {
        return Closer::new(simd, part, to, [walk.tiles.waiting, walk.is_marked]);
    }
    let mut closer = Closer::new(simd, part, to, walk.meet(simd, part, line.cell(1), &mut facts[1]));
    for (position, facts) in (2..length).zip(&mut facts[2..length]) {
        closer.push(walk.meet(simd, part, line.cell(position), facts));
    }
    closer.push([walk.tiles.waiting, walk.is_marked]);
    closer
}

struct Marking<S: Simd, const N: usize> {
    tiles: Forward<S, N>,
    /// The last tile is, unless it merges.
    is_marked: S::u64s,
}

impl<S: Simd, const N: usize> Marking<S, N> {
    /// Returns the cell that is put down, and notes the facts of this one.
    #[inline(always)]
    fn meet(&mut self, simd: S, part: usize, cell: &Cell<N>, facts: &mut Facts) -> [S::u64s; SKETCH] {
        let (cell, was_marked) = (load_cell(simd, part, cell), self.is_marked);
        let (is_put, repeats) = self.tiles.meet(cell);
        // Code 1 is marked unless it merges, and code 0 if it does.
        let is_other = any_code_bit::<S, N>(self.tiles.last, 1);
        let flips = repeats & !is_other;
        self.is_marked = self.tiles.last[1] & !is_other;
        store_cell::<S, 3>(part, [cell[OCCUPIED], repeats, self.is_marked ^ flips], facts);
        [is_put, was_marked ^ flips]
    }
}

#[inline(always)]
fn walk_back<'a, S: Simd>(simd: S, part: usize, facts: &[Facts], to: &'a mut [Cell<SKETCH>]) -> Closer<'a, S, SKETCH> {
    let (mut walk, last) = (Backward::<S>::new(simd), to.len() - 1);
    let [occupied, repeats, is_marked] = load_cell(simd, part, &facts[last]);
    let mut closer = Closer::new(simd, part, to, [walk.meet(occupied, repeats), is_marked]);
    for facts in facts[..last].iter().rev() {
        let [occupied, repeats, is_marked] = load_cell(simd, part, facts);
        closer.push([walk.meet(occupied, repeats), is_marked]);
    }
    closer
}
