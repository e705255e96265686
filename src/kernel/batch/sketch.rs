//! Both slides of a line, as far as the mass bound needs them: where the tiles end, and which are marked.
//!
//! The codes are read once, to learn three things about each tile. The two merge passes and their
//! closing then work on those bits, rather than on whole codes.

use fearless_simd::prelude::*;

use super::{
    cell::{Cell, OCCUPIED, SKETCH, has_code_of, load_cell, splat_code, store_cell},
    close::Closer,
    layout::{Line, Lines},
    plane::{Plane, choose},
    strand::StrandCounter,
};

/// Whether a cell is occupied; whether its tile equals the one before it in the line, if there is one;
/// whether it is half a marked tile, so that a merge marks it; and whether it is marked.
pub type Facts = [Plane; 4];

/// `codes` are those of half a marked tile, and of a marked one. `facts` and `cells` have room for a line.
#[inline(always)]
pub fn sketch<S: Simd, const N: usize>(
    simd: S,
    from: &Lines<N>,
    alive: &Plane,
    codes: [u8; 2],
    (facts, cells): (&mut [Facts], &mut [Cell<SKETCH>]),
    counter: &mut StrandCounter,
) {
    let codes = [splat_code(simd, codes[0]), splat_code(simd, codes[1])];
    for (line, length) in from.outline.iter() {
        let (cells, facts) = (&mut cells[..length], &mut facts[..length]);
        for part in Plane::parts::<S>() {
            learn(simd, part, from.line(line), &codes, facts);
            merge(simd, part, facts, cells, alive);
        }
        counter.add_line(simd, cells);
        // More lines can only strand more. Stopping saves 6% of a search's instructions at 17 moves.
        if (*alive & !counter.hopeless()).is_empty() {
            break;
        }
    }
    counter.end(simd);
}

#[inline(always)]
fn learn<S: Simd, const N: usize>(
    simd: S,
    part: usize,
    line: Line<N>,
    [half, marked]: &[[S::u64s; N]; 2],
    facts: &mut [Facts],
) {
    let mut last = *half;
    for (position, facts) in facts.iter_mut().enumerate() {
        let cell = load_cell(simd, part, line.cell(position));
        let [repeats, is_half] = [has_code_of::<S, N>(cell, last), has_code_of::<S, N>(cell, *half)];
        store_cell::<S, 4>(part, [cell[OCCUPIED], repeats, is_half, has_code_of::<S, N>(cell, *marked)], facts);
        for plane in 1..N {
            last[plane] = choose(cell[OCCUPIED], cell[plane], last[plane]);
        }
    }
}

/// Walks the line from both ends at once, each way as the full merge pass does.
#[inline(always)]
fn merge<S: Simd>(simd: S, part: usize, facts: &[Facts], to: &mut [Cell<SKETCH>], alive: &Plane) {
    let mut closer = Closer::<S, SKETCH, { SKETCH / 2 }>::new(simd, part, to);
    let last = facts.len() - 1;
    let [occupied, _, _, marked] = load_cell(simd, part, &facts[0]);
    let mut forward = Waiting::<S> { occupied, marked };
    let [occupied, mut later_repeats, _, marked] = load_cell(simd, part, &facts[last]);
    let mut reversed = Waiting::<S> { occupied, marked };
    for (from_start, from_end) in facts[1..].iter().zip(facts[..last].iter().rev()) {
        let [occupied, repeats, is_half, marked] = load_cell(simd, part, from_start);
        let first = forward.meet(Waiting { occupied, marked }, repeats, is_half);
        // Of two tiles, it is the later in the line that knows whether they are equal.
        let [occupied, repeats, is_half, marked] = load_cell(simd, part, from_end);
        let second = reversed.meet(Waiting { occupied, marked }, later_repeats, is_half);
        later_repeats = choose(occupied, repeats, later_repeats);
        closer.push([first.occupied, first.marked, second.occupied, second.marked]);
    }
    closer.push([forward.occupied, forward.marked, reversed.occupied, reversed.marked]);
    closer.finish(alive);
}

/// The tile that waits for a partner, if any.
struct Waiting<S: Simd> {
    occupied: S::u64s,
    marked: S::u64s,
}

impl<S: Simd> Waiting<S> {
    /// Returns the tile that is put down when the `next` cell comes.
    #[inline(always)]
    fn meet(&mut self, next: Self, is_equal: S::u64s, is_half: S::u64s) -> Self {
        let released = Self { occupied: self.occupied & next.occupied, marked: choose(is_equal, is_half, self.marked) };
        self.occupied = choose(next.occupied, !(self.occupied & is_equal), self.occupied);
        self.marked = choose(next.occupied, next.marked, self.marked);
        released
    }
}
