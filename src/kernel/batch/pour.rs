//! Gathers the live boards of sparse batches into a full one.
//!
//! Each word of the source goes to one word of the pool, in a few rounds. A round rotates the word
//! and copies the live bits that then fall on free lanes. A few stragglers take one round.
//! The free lanes of a pool are 0 in every plane.

use std::cmp::Reverse;

use fearless_simd::{prelude::*, u8x64, u64x8};

use super::{Lines, OCCUPIED, Outline, Plane, Pool, load_cell, plane::WORDS, store_cell};

/// Later rounds would place too few boards for their cost.
const MOST_ROUNDS: usize = 5;

/// For each word, the shifts left and right that make its rotation, and the lanes that the round fills.
type Round = [Plane; 3];

/// Takes bits from their lanes in the source to their lanes in the pool.
struct Funnel<S: Simd> {
    source_of: [usize; WORDS],
    source_bytes: u8x64<S>,
    rounds: [Round; MOST_ROUNDS],
    round_count: usize,
}

#[inline(always)]
fn rotate<S: Simd>(bits: u64x8<S>, rotation: u64x8<S>) -> u64x8<S> {
    (bits << (rotation & 63)) | (bits >> ((u64x8::splat(bits.simd, 0) - rotation) & 63))
}

impl<S: Simd> Funnel<S> {
    /// Moves the lanes that it finds room for from `alive` to `pool`.
    #[inline(always)]
    fn new(simd: S, alive: &mut Plane, pool: &mut Plane) -> Self {
        // The fullest word goes into the emptiest, or the words would drift apart.
        let mut sources: [usize; WORDS] = std::array::from_fn(|word| word);
        let mut targets = sources;
        sources.sort_by_key(|&word| Reverse(alive.0[word].count_ones()));
        targets.sort_by_key(|&word| pool.0[word].count_ones());
        let mut source_of = [0; WORDS];
        for (source, target) in sources.into_iter().zip(targets) {
            source_of[target] = source;
        }
        let source_bytes = u8x64::from_fn(simd, |byte| (source_of[byte / 8] * 8 + byte % 8) as u8);

        let zero = u64x8::splat(simd, 0);
        let mut waiting = u64x8::from_slice(simd, &alive.0).swizzle_dyn(source_bytes);
        let mut free = !u64x8::from_slice(simd, &pool.0);
        let mut rounds = [Round::default(); MOST_ROUNDS];
        let mut round_count = 0;
        while round_count < MOST_ROUNDS && !Plane(*waiting).is_empty() {
            // The number of boards placed, with the rotation that places them in the low bits.
            let mut best = zero;
            for rotation in 0..64 {
                let rotation = u64x8::splat(simd, rotation);
                best = best.max((rotate(waiting, rotation) & free).count_ones() << 6 | rotation);
            }
            let rotation = best & 63;
            let new_lanes = rotate(waiting, rotation) & free;
            if Plane(*new_lanes).is_empty() {
                break;
            }
            waiting ^= rotate(new_lanes, zero - rotation);
            free ^= new_lanes;
            rounds[round_count] = [Plane(*rotation), Plane(*((zero - rotation) & 63)), Plane(*new_lanes)];
            round_count += 1;
        }
        *pool = Plane(*!free);
        for target in 0..WORDS {
            alive.0[source_of[target]] = waiting[target];
        }
        Self { source_of, source_bytes, rounds, round_count }
    }

    #[inline(always)]
    fn pass<const N: usize>(&self, simd: S, from: &[Plane; N], to: &mut [Plane; N]) {
        for part in Plane::parts::<S>() {
            let mut sources = [S::u64s::splat(simd, 0); N];
            let mut targets = load_cell(simd, part, to);
            for plane in 0..N {
                sources[plane] = self.sources(simd, part, &from[plane]);
            }
            for round in &self.rounds[..self.round_count] {
                let [left, right, new_lanes] = load_cell(simd, part, round);
                for plane in 0..N {
                    targets[plane] |= new_lanes & ((sources[plane] << left) | (sources[plane] >> right));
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

#[inline(always)]
pub fn pour<S: Simd, const N: usize>(
    simd: S,
    from: &Lines<N>,
    alive: &Plane,
    notes: &[Plane],
    pool: &mut Pool<N>,
) -> Plane {
    let mut left_over = *alive;
    let funnel = Funnel::new(simd, &mut left_over, &mut pool.alive);
    let boards = &mut pool.boards;
    let mut lengths = boards.outline.lengths;
    for (line, mut length) in from.outline.iter() {
        while length > 0 && (from.cell(line, length - 1)[OCCUPIED] & *alive).is_empty() {
            length -= 1;
        }
        let cells = &mut boards.cells[line * boards.stride..][..length];
        for (position, cell) in cells.iter_mut().enumerate() {
            if position >= usize::from(lengths[line]) {
                *cell = [Plane::NONE; N];
            }
            funnel.pass(simd, from.cell(line, position), cell);
        }
        lengths[line] = lengths[line].max(length as u8);
    }
    boards.outline = Outline::around(lengths);
    for (line, length) in boards.outline.iter() {
        for cell in &mut boards.cells[line * boards.stride..][usize::from(lengths[line])..length] {
            *cell = [Plane::NONE; N];
        }
    }
    pool.notes.resize(notes.len(), Plane::NONE);
    for (from, to) in notes.iter().zip(&mut pool.notes) {
        funnel.pass(simd, std::array::from_ref(from), std::array::from_mut(to));
    }
    left_over
}
