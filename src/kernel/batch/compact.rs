//! Gathers the live boards of sparse batches into a full one.
//!
//! Each word of the source goes to one word of the pool, in a few rounds. A round rotates the word
//! and copies the live bits that then fall on free lanes. With words of eight lanes:
//!
//! ```text
//!                        source      pool
//! before                 ab..c...    x..y.z..
//! round 1, rotate by 1   .ab..c..    xaby.z..     c falls on z, and waits
//! round 2, rotate by 2   ......c.    xaby.zc.
//! ```
//!
//! The rounds are planned once, on the live lanes, and every plane then takes the same way.
//! The free lanes of a pool are 0 in every plane.

use fearless_simd::{prelude::*, u8x64, u64x8};

use super::{
    cell::{load_cell, store_cell},
    layout::{Batch, Lines, Outline},
    plane::{Plane, WORDS},
};

/// Later rounds would place too few boards for their cost.
const MOST_ROUNDS: usize = 4;
/// A round takes the best of this many rotations.
const CHOICES: u64 = 16;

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
}

#[inline(always)]
pub fn compact<S: Simd, const N: usize>(
    simd: S,
    from: &Lines<N>,
    alive: &Plane,
    lane_data: &[Plane],
    pool: &mut Pool<N>,
) -> Plane {
    let (mut left_over, before) = (*alive, pool.alive.count());
    let route = Route::new(simd, &mut left_over, &mut pool.alive);
    debug_assert_eq!(before + alive.count(), pool.alive.count() + left_over.count(), "no board is lost");
    debug_assert!(before > 0 || left_over.is_empty(), "an empty pool takes every board");
    let boards = &mut pool.boards;
    let mut lengths = boards.outline.lengths;
    let placed = *alive & !left_over;
    for (line, length) in from.outline.iter() {
        let source = from.line(line);
        let length = source.used_length(length, &placed);
        for (position, cell) in boards.line_mut(line, length).iter_mut().enumerate() {
            route.copy(simd, source.cell(position), cell, position >= usize::from(lengths[line]));
        }
        lengths[line] = lengths[line].max(length as u8);
    }
    let outline = Outline::around(&lengths, from.outline.lines().max(boards.outline.lines()));
    for (line, length) in outline.iter() {
        boards.line_mut(line, length)[usize::from(lengths[line])..].fill([Plane::NONE; N]);
    }
    boards.outline = outline;
    pool.lane_data.resize(lane_data.len().max(pool.lane_data.len()), Plane::NONE);
    for (from, to) in lane_data.iter().zip(&mut pool.lane_data) {
        route.copy(simd, std::array::from_ref(from), std::array::from_mut(to), false);
    }
    left_over
}

/// For each word, its rotation and the lanes that the round fills.
type Round = [Plane; 2];

/// The way of the bits from their lanes in the source to their lanes in the pool.
struct Route<S: Simd> {
    source_of: [usize; WORDS],
    source_bytes: u8x64<S>,
    rounds: [Round; MOST_ROUNDS],
    round_count: usize,
}

impl<S: Simd> Route<S> {
    /// Moves the lanes that it finds room for from `alive` to `pool`.
    #[inline(always)]
    fn new(simd: S, alive: &mut Plane, pool: &mut Plane) -> Self {
        // The fullest word goes into the emptiest, or the words would drift apart.
        let (mut by_fullness, mut source_of) = ([0; WORDS], [0; WORDS]);
        for (source, place) in places(*alive).into_iter().enumerate() {
            by_fullness[place] = source;
        }
        for (target, place) in places(!*pool).into_iter().enumerate() {
            source_of[target] = by_fullness[place];
        }
        const BYTES: u64 = u64::from_le_bytes([0, 1, 2, 3, 4, 5, 6, 7]);
        let source_bytes =
            u64x8::from_fn(simd, |word| BYTES + 0x0808_0808_0808_0808 * source_of[word] as u64).bitcast();

        let mut waiting = u64x8::from_fn(simd, |word| alive.0[source_of[word]]);
        let mut free = !u64x8::from_slice(simd, &pool.0);
        let mut rounds = [Round::default(); MOST_ROUNDS];
        let mut round_count = 0;
        while round_count < MOST_ROUNDS && !Plane(*waiting).is_empty() {
            // The number of boards placed, with the rotation that places them in the low bits.
            let mut best = u64x8::splat(simd, 0);
            for choice in 0..CHOICES {
                let by = (round_count as u64 * CHOICES + choice) % 64;
                let rotated = (waiting << by as u32) | (waiting >> ((64 - by as u32) % 64));
                best = best.max((rotated & free).count_ones() << 6 | by);
            }
            let (left, right) = (best & 63, (u64x8::splat(simd, 0) - best) & 63);
            let new_lanes = ((waiting << left) | (waiting >> right)) & free;
            if Plane(*new_lanes).is_empty() {
                break;
            }
            waiting ^= (new_lanes >> left) | (new_lanes << right);
            free ^= new_lanes;
            rounds[round_count] = [Plane(*left), Plane(*new_lanes)];
            round_count += 1;
        }
        *pool = Plane(*!free);
        for target in 0..WORDS {
            alive.0[source_of[target]] = waiting[target];
        }
        Self { source_of, source_bytes, rounds, round_count }
    }

    /// What a `fresh` cell of the pool holds is stale, and is not read.
    #[inline(always)]
    fn copy<const N: usize>(&self, simd: S, from: &[Plane; N], to: &mut [Plane; N], fresh: bool) {
        for part in Plane::parts::<S>() {
            let mut sources = [S::u64s::splat(simd, 0); N];
            let mut targets = if fresh { sources } else { load_cell(simd, part, to) };
            for plane in 0..N {
                sources[plane] = self.sources(simd, part, &from[plane]);
            }
            for round in &self.rounds[..self.round_count] {
                let [rotation, new_lanes] = load_cell(simd, part, round);
                for plane in 0..N {
                    targets[plane] |= new_lanes & rotate(simd, sources[plane], rotation);
                }
            }
            store_cell::<S, N>(part, targets, to);
        }
    }

    /// The words that go to one part of the pool. A swizzle across several vectors costs more than loading each word.
    #[inline(always)]
    fn sources(&self, simd: S, part: usize, from: &Plane) -> S::u64s {
        if S::u64s::LEN == WORDS {
            return Plane(*u64x8::from_slice(simd, &from.0).swizzle_dyn(self.source_bytes)).load(simd, part);
        }
        S::u64s::from_fn(simd, |word| from.0[self.source_of[part + word] % WORDS])
    }
}

/// Written word by word, this compiles to one instruction where there is one.
#[inline(always)]
fn rotate<S: Simd>(simd: S, words: S::u64s, by: S::u64s) -> S::u64s {
    S::u64s::from_fn(
        simd,
        #[inline(always)]
        |word| (words[word] << (by[word] & 63)) | (words[word] >> (by[word].wrapping_neg() & 63)),
    )
}

/// The place of each word, in the order of how many lanes they have set.
#[inline(always)]
fn places(plane: Plane) -> [usize; WORDS] {
    let keys: [u32; WORDS] = std::array::from_fn(|word| plane.0[word].count_ones() * WORDS as u32 + word as u32);
    std::array::from_fn(|word| keys.iter().filter(|&&other| other < keys[word]).count())
}
