//! The mass bound for a batch: the marked tiles that the next move would leave without a partner.
//!
//! A slide hands over each line as soon as it is done, so the count along the lines and the count
//! across them both read it from the first-level cache.

use fearless_simd::prelude::*;

use super::{
    cell::{Cell, MARKS, OCCUPIED, SKETCH, load_cell, store_cell},
    plane::{Plane, choose},
};

/// This many bits add up to a number of four.
const GROUP: usize = 15;

/// One plane for the forward slide, and one for the reversed.
type Pair = [Plane; 2];

/// The spare mass of the two results of a slide, for a next move along one axis.
pub struct Account {
    /// In marked tiles, as binary numbers with the low bit first.
    pub spares: [Vec<Plane>; 2],
    /// The boards whose spare fell below 0.
    pub overdrawn: Pair,
    /// Stranded tiles that are not yet charged: less than a group, and those of one more line.
    events: Vec<Pair>,
    count: usize,
}

/// Takes the stranded tiles of sketched lines off the spare mass.
pub struct StrandCounter {
    /// For a next move along the lines, and across them.
    pub accounts: [Account; 2],
    /// For each position, whether the last tile there is marked and has no partner yet.
    waiting: Vec<Pair>,
    lines: usize,
    /// The length of the last line with an even number.
    even_length: usize,
}

impl StrandCounter {
    pub fn new(side: usize) -> Self {
        let events = || vec![Pair::default(); 2 * GROUP + side];
        let account =
            |_| Account { spares: Default::default(), overdrawn: Pair::default(), events: events(), count: 0 };
        Self { accounts: [0, 1].map(account), waiting: Vec::new(), lines: 0, even_length: 0 }
    }

    pub(super) fn begin(&mut self, spare: &[Plane]) {
        for account in &mut self.accounts {
            debug_assert_eq!(account.count, 0);
            account.spares.iter_mut().for_each(|child| spare.clone_into(child));
            account.overdrawn = Pair::default();
        }
        self.waiting.clear();
        self.lines = 0;
    }

    /// The boards that are overdrawn after both slides, along both axes.
    #[inline(always)]
    pub(super) fn hopeless(&self) -> Plane {
        let [[a, b], [c, d]] = [self.accounts[0].overdrawn, self.accounts[1].overdrawn];
        a & b & c & d
    }

    /// Takes the next line, which has no holes and is no longer than the last.
    #[inline(always)]
    pub(super) fn add_line<S: Simd>(&mut self, simd: S, cells: &[Cell<SKETCH>]) {
        let [along, across] = &mut self.accounts;
        let (length, is_even) = (cells.len(), self.lines.is_multiple_of(2));
        if self.lines == 0 {
            self.waiting.resize(length, Pair::default());
        }
        debug_assert!(is_even || length <= self.even_length);
        // Two neighbouring cells strand one tile at most, so they share an event. Across the
        // lines, those are the cells of an even line and of the next.
        for part in Plane::parts::<S>() {
            count_along(simd, part, cells, &mut along.events[along.count..][..length / 2 + 1]);
            let columns = cells.iter().zip(&mut self.waiting).zip(&mut across.events[across.count..][..length]);
            for ((cell, column), event) in columns {
                let mut waiting = load_cell(simd, part, column);
                let mut stranded = strand(simd, part, cell, &mut waiting);
                if !is_even {
                    stranded = either::<S>(stranded, load_cell(simd, part, event));
                }
                store_cell::<S, 2>(part, stranded, event);
                store_cell::<S, 2>(part, waiting, column);
            }
        }
        along.charge(simd, length / 2 + 1);
        if is_even {
            self.even_length = length;
        } else {
            across.charge(simd, self.even_length);
        }
        self.lines += 1;
    }

    #[inline(always)]
    pub(super) fn end<S: Simd>(&mut self, simd: S) {
        let across = &mut self.accounts[1];
        if !self.lines.is_multiple_of(2) {
            across.charge(simd, self.even_length);
        }
        across.events[across.count..][..self.waiting.len()].copy_from_slice(&self.waiting);
        across.charge(simd, self.waiting.len());
        for account in &mut self.accounts {
            account.events[account.count..GROUP].fill(Pair::default());
            account.charge(simd, GROUP - account.count);
        }
    }
}

impl Account {
    /// Takes in `added` more events, and charges all whole groups.
    #[inline(always)]
    fn charge<S: Simd>(&mut self, simd: S, added: usize) {
        self.count += added;
        while self.count >= GROUP {
            self.count -= GROUP;
            for part in Plane::parts::<S>() {
                for slide in 0..2 {
                    let amount = sum(simd, part, &self.events[self.count..][..GROUP], slide);
                    let borrowed = subtract(simd, part, &mut self.spares[slide], amount);
                    let overdrawn = &mut self.overdrawn[slide];
                    overdrawn.store::<S>(part, overdrawn.load(simd, part) | borrowed);
                }
            }
        }
    }
}

/// Writes an event for each two cells, and one for the end of the line.
#[inline(always)]
fn count_along<S: Simd>(simd: S, part: usize, cells: &[Cell<SKETCH>], events: &mut [Pair]) {
    let zero = [S::u64s::splat(simd, 0); 2];
    let ((pairs, rest), mut waiting) = (cells.as_chunks(), zero);
    for ([first, second], event) in pairs.iter().zip(&mut *events) {
        let first = strand(simd, part, first, &mut waiting);
        store_cell::<S, 2>(part, either::<S>(first, strand(simd, part, second, &mut waiting)), event);
    }
    let last = if let [cell] = rest { strand(simd, part, cell, &mut waiting) } else { zero };
    store_cell::<S, 2>(part, either::<S>(last, waiting), &mut events[pairs.len()]);
}

#[inline(always)]
fn either<S: Simd>(one: [S::u64s; 2], other: [S::u64s; 2]) -> [S::u64s; 2] {
    [one[0] | other[0], one[1] | other[1]]
}

/// Passes one cell. Returns, for each slide, the lanes in which it strands the marked tile that was `waiting`.
#[inline(always)]
fn strand<S: Simd>(simd: S, part: usize, cell: &Cell<SKETCH>, waiting: &mut [S::u64s; 2]) -> [S::u64s; 2] {
    let occupied = cell[OCCUPIED].load(simd, part);
    let mut stranded = *waiting;
    for slide in 0..2 {
        let marked = cell[MARKS[slide]].load(simd, part);
        stranded[slide] &= occupied & !marked;
        waiting[slide] = choose(occupied, marked & !waiting[slide], waiting[slide]);
    }
    stranded
}

/// The low and the high bit of the sum of three bits.
#[inline(always)]
fn add<S: Simd>(a: S::u64s, b: S::u64s, c: S::u64s) -> (S::u64s, S::u64s) {
    (a ^ b ^ c, choose(a ^ b, c, a))
}

/// The number of bits set in a group, low bit first.
#[inline(always)]
fn sum<S: Simd>(simd: S, part: usize, events: &[Pair], slide: usize) -> [S::u64s; 4] {
    let mut bits = [S::u64s::splat(simd, 0); GROUP];
    for index in 0..GROUP {
        bits[index] = events[index][slide].load(simd, part);
    }
    let (mut ones, mut twos, mut fours) = (bits[0], [bits[0]; 7], [bits[0]; 3]);
    for index in 0..7 {
        (ones, twos[index]) = add::<S>(ones, bits[2 * index + 1], bits[2 * index + 2]);
    }
    for index in 0..3 {
        (twos[0], fours[index]) = add::<S>(twos[0], twos[2 * index + 1], twos[2 * index + 2]);
    }
    let (four, eight) = add::<S>(fours[0], fours[1], fours[2]);
    [ones, twos[0], four, eight]
}

/// Returns the lanes that fall below 0.
#[inline(always)]
fn subtract<S: Simd>(simd: S, part: usize, number: &mut [Plane], amount: [S::u64s; 4]) -> S::u64s {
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
