//! The mass bound for a batch: the marked tiles that the next move would leave without a partner.
//!
//! A slide hands over each line as soon as it is done, so that it is read from the first-level cache. The lines are
//! counted two at a time, in squares of four cells. Two neighbouring cells strand one tile at most, so a square strands
//! at most two along each axis.

use fearless_simd::prelude::*;

use super::{
    cell::{Cell, MARKED, OCCUPIED, SKETCH, load_cell, store_cell},
    plane::{Plane, add, choose},
};

/// This many bits add up to a number of three.
const GROUP: usize = 7;

/// One plane for the forward slide, and one for the reversed.
type Pair = [Plane; 2];

/// The spare mass of the two results of a slide, for a next move along one axis.
pub struct Account {
    /// In marked tiles, as binary numbers with the low bit first.
    pub spares: [Vec<Plane>; 2],
    /// The boards whose spare fell below 0.
    pub overdrawn: Pair,
    /// One stranded tile that is not yet charged.
    one: Pair,
    /// Two such tiles for each bit: less than a group, and those of two more lines.
    twos: Vec<Pair>,
    count: usize,
}

/// Takes the stranded tiles of sketched lines off the spare mass.
pub struct StrandCounter {
    /// For a next move along the lines, and across them.
    pub accounts: [Account; 2],
    /// Two lines, after each slide. The slides fill the same cells, so only the forward one says which.
    lines: [[Vec<Cell<SKETCH>>; 2]; 2],
    /// Of those lines. The first is 0 while none waits.
    lengths: [usize; 2],
    /// For each position, whether the last tile there is marked and has no partner yet.
    waiting: Vec<Pair>,
}

impl StrandCounter {
    pub fn new(side: usize) -> Self {
        let account = |_| Account {
            spares: Default::default(),
            overdrawn: Pair::default(),
            one: Pair::default(),
            twos: vec![Pair::default(); 2 * GROUP + side / 2],
            count: 0,
        };
        let lines = [0, 1].map(|_| [0, 1].map(|_| vec![Cell::default(); side.next_multiple_of(2)]));
        Self { accounts: [0, 1].map(account), lines, lengths: [0; 2], waiting: Vec::new() }
    }

    pub(super) fn begin(&mut self, spare: &[Plane]) {
        for account in &mut self.accounts {
            account.spares.iter_mut().for_each(|child| spare.clone_into(child));
            (account.overdrawn, account.one, account.count) = Default::default();
        }
        self.waiting.clear();
        self.lengths = [0; 2];
    }

    /// The boards that are overdrawn after both slides, along both axes.
    #[inline(always)]
    pub(super) fn hopeless(&self) -> Plane {
        let [[a, b], [c, d]] = [self.accounts[0].overdrawn, self.accounts[1].overdrawn];
        a & b & c & d
    }

    /// Room for the next line after each slide. It must be no longer than the last, and be left with no holes.
    #[inline(always)]
    pub(super) fn next_line(&mut self, length: usize) -> [&mut [Cell<SKETCH>]; 2] {
        let line = usize::from(self.lengths[0] > 0);
        self.lengths[line] = length;
        let [forward, reversed] = &mut self.lines[line];
        [&mut forward[..length], &mut reversed[..length]]
    }

    /// Takes in that line.
    #[inline(always)]
    pub(super) fn add_line<S: Simd>(&mut self, simd: S) {
        if self.lengths[1] > 0 {
            self.count_lines(simd);
        }
    }

    #[inline(always)]
    pub(super) fn end<S: Simd>(&mut self, simd: S) {
        if self.lengths[0] > 0 {
            self.count_lines(simd);
        }
        let across = &mut self.accounts[1];
        let columns = self.waiting.as_chunks::<2>().0;
        for part in Plane::parts::<S>() {
            let mut one = load_cell(simd, part, &across.one);
            for ([left, right], two) in columns.iter().zip(&mut across.twos[across.count..][..columns.len()]) {
                for slide in 0..2 {
                    let bits = [left[slide].load(simd, part), right[slide].load(simd, part)];
                    carry::<S>(part, &mut one[slide], bits, &mut two[slide]);
                }
            }
            store_cell::<S, 2>(part, one, &mut across.one);
        }
        across.count += columns.len();
        for account in &mut self.accounts {
            account.settle(simd);
        }
    }

    /// Counts the two lines. Each square gives a carry of two tiles for each axis, which is charged later, in groups.
    #[inline(always)]
    fn count_lines<S: Simd>(&mut self, simd: S) {
        debug_assert!(self.lengths[1] <= self.lengths[0]);
        let squares = self.lengths[0].div_ceil(2);
        for ([forward, _], length) in self.lines.iter_mut().zip(std::mem::take(&mut self.lengths)) {
            forward[length..2 * squares].iter_mut().for_each(|cell| cell[OCCUPIED] = Plane::NONE);
        }
        if self.waiting.is_empty() {
            self.waiting.resize(2 * squares, Pair::default());
        }
        let [[upper, upper_reversed], [lower, lower_reversed]] = &self.lines;
        // An array's `map` is not inlined here, and took 1% of a search.
        let lines = [
            [&upper.as_chunks::<2>().0[..squares], &upper_reversed.as_chunks().0[..squares]],
            [&lower.as_chunks().0[..squares], &lower_reversed.as_chunks().0[..squares]],
        ];
        let columns = &mut self.waiting.as_chunks_mut::<2>().0[..squares];
        let [along, across] = &mut self.accounts;
        let along_twos = &mut along.twos[along.count..][..squares + 1];
        let across_twos = &mut across.twos[across.count..][..squares];
        for part in Plane::parts::<S>() {
            for slide in 0..2 {
                let zero = S::u64s::splat(simd, 0);
                let mut waiting = [zero; 2];
                let mut ones = [along.one[slide].load(simd, part), across.one[slide].load(simd, part)];
                for square in 0..squares {
                    let [mut by_line, mut by_column] = [[zero; 2]; 2];
                    let mut tiles = [[Tile::<S> { marked: zero, other: zero }; 2]; 2];
                    for line in 0..2 {
                        for at in 0..2 {
                            let occupied = lines[line][0][square][at][OCCUPIED].load(simd, part);
                            let marked = lines[line][slide][square][at][MARKED].load(simd, part);
                            tiles[line][at] = Tile { marked: occupied & marked, other: occupied & !marked };
                        }
                        by_line[line] = strand_along(tiles[line], &mut waiting[line]);
                    }
                    for at in 0..2 {
                        let column = &mut columns[square][at][slide];
                        let mut above = column.load(simd, part);
                        by_column[at] = strand(tiles[0][at], &mut above) | strand(tiles[1][at], &mut above);
                        column.store::<S>(part, above);
                    }
                    carry::<S>(part, &mut ones[0], by_line, &mut along_twos[square][slide]);
                    carry::<S>(part, &mut ones[1], by_column, &mut across_twos[square][slide]);
                }
                carry::<S>(part, &mut ones[0], waiting, &mut along_twos[squares][slide]);
                along.one[slide].store::<S>(part, ones[0]);
                across.one[slide].store::<S>(part, ones[1]);
            }
        }
        along.count += squares + 1;
        across.count += squares;
        for account in &mut self.accounts {
            account.charge(simd);
        }
    }
}

impl Account {
    /// Charges all whole groups.
    #[inline(always)]
    fn charge<S: Simd>(&mut self, simd: S) {
        while self.count >= GROUP {
            self.count -= GROUP;
            for part in Plane::parts::<S>() {
                for slide in 0..2 {
                    let amount = sum(simd, part, &self.twos[self.count..].as_chunks().0[0], slide);
                    self.take(simd, part, slide, amount, 1);
                }
            }
        }
    }

    /// Charges all that is left.
    #[inline(always)]
    fn settle<S: Simd>(&mut self, simd: S) {
        let whole = self.count.next_multiple_of(GROUP);
        self.twos[self.count..whole].fill(Pair::default());
        self.count = whole;
        self.charge(simd);
        for part in Plane::parts::<S>() {
            for slide in 0..2 {
                self.take(simd, part, slide, [self.one[slide].load(simd, part)], 0);
            }
        }
    }

    /// Takes `amount << shift` tiles off the spare of one slide.
    #[inline(always)]
    fn take<S: Simd, const BITS: usize>(
        &mut self,
        simd: S,
        part: usize,
        slide: usize,
        amount: [S::u64s; BITS],
        shift: usize,
    ) {
        let borrowed = subtract(simd, part, self.spares[slide].get_mut(shift..).unwrap_or_default(), amount);
        let overdrawn = &mut self.overdrawn[slide];
        overdrawn.store::<S>(part, overdrawn.load(simd, part) | borrowed);
    }
}

/// The lanes in which a cell holds a marked tile, and those in which it holds another.
#[derive(Clone, Copy)]
struct Tile<S: Simd> {
    marked: S::u64s,
    other: S::u64s,
}

/// Passes one cell. Returns the lanes in which it strands the marked tile that was `waiting`.
#[inline(always)]
fn strand<S: Simd>(tile: Tile<S>, waiting: &mut S::u64s) -> S::u64s {
    let stranded = *waiting & tile.other;
    *waiting ^= tile.marked ^ stranded;
    stranded
}

/// The same for two cells of a line. No tile comes after a hole, so that strands too.
#[inline(always)]
fn strand_along<S: Simd>([first, second]: [Tile<S>; 2], waiting: &mut S::u64s) -> S::u64s {
    let between = first.marked & !*waiting;
    let stranded = (*waiting & !first.marked) | (between & !second.marked);
    *waiting = second.marked & !between;
    stranded
}

/// Adds two bits to `one`, and stores the carry.
#[inline(always)]
fn carry<S: Simd>(part: usize, one: &mut S::u64s, bits: [S::u64s; 2], two: &mut Plane) {
    let (low, high) = add::<S>(*one, bits[0], bits[1]);
    *one = low;
    two.store::<S>(part, high);
}

/// The number of bits set in a group, low bit first.
#[inline(always)]
fn sum<S: Simd>(simd: S, part: usize, bits: &[Pair; GROUP], slide: usize) -> [S::u64s; 3] {
    let (mut one, mut twos) = (bits[0][slide].load(simd, part), [S::u64s::splat(simd, 0); 3]);
    for (index, two) in twos.iter_mut().enumerate() {
        (one, *two) =
            add::<S>(one, bits[2 * index + 1][slide].load(simd, part), bits[2 * index + 2][slide].load(simd, part));
    }
    let (two, four) = add::<S>(twos[0], twos[1], twos[2]);
    [one, two, four]
}

/// Returns the lanes that fall below 0.
#[inline(always)]
fn subtract<S: Simd, const BITS: usize>(
    simd: S,
    part: usize,
    number: &mut [Plane],
    amount: [S::u64s; BITS],
) -> S::u64s {
    let mut borrow = S::u64s::splat(simd, 0);
    for (bit, &taken) in amount.iter().enumerate() {
        let Some(plane) = number.get_mut(bit) else {
            borrow |= taken;
            continue;
        };
        let had = plane.load(simd, part);
        plane.store::<S>(part, had ^ taken ^ borrow);
        borrow = choose(had, taken & borrow, taken | borrow);
    }
    for plane in number.iter_mut().skip(amount.len()) {
        let had = plane.load(simd, part);
        plane.store::<S>(part, had ^ borrow);
        borrow &= !had;
    }
    borrow
}
