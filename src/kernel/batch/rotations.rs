//! A compaction for processors that hold a plane in one vector, and rotate each of its words in one instruction.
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

use fearless_simd::{prelude::*, u8x64, u64x8};

use super::{
    compact::Route,
    plane::{Plane, WORDS, choose},
};

/// Later rounds would place too few boards for their cost.
const MOST_ROUNDS: usize = 4;
/// A round takes the best of this many rotations.
const CHOICES: u64 = 16;

pub struct Rotations<S: Simd> {
    /// For each byte of the pool, that of the source word.
    source_bytes: u8x64<S>,
    /// For each word, its rotation and the lanes that it fills.
    rounds: [[u64x8<S>; 2]; MOST_ROUNDS],
    count: usize,
}

impl<S: Simd> Route<S> for Rotations<S> {
    #[inline(always)]
    fn plan(simd: S, alive: &mut Plane, pool: &mut Plane) -> Self {
        // The fullest word goes into the emptiest, or the words would drift apart.
        let mut by_fullness = [0; WORDS];
        for (source, place) in places(*alive).into_iter().enumerate() {
            by_fullness[place] = source;
        }
        let source_of = places(!*pool).map(|place| by_fullness[place]);
        const BYTES: u64 = u64::from_le_bytes([0, 1, 2, 3, 4, 5, 6, 7]);
        let source_bytes =
            u64x8::from_fn(simd, |word| BYTES + 0x0808_0808_0808_0808 * source_of[word] as u64).bitcast();

        let (zero, mut free) = (u64x8::splat(simd, 0), !u64x8::from_slice(simd, &pool.0));
        let mut waiting: u64x8<S> = u64x8::from_slice(simd, &alive.0).swizzle_dyn(source_bytes);
        let (mut rounds, mut count) = ([[zero; 2]; MOST_ROUNDS], 0);
        while count < MOST_ROUNDS && waiting.simd_eq(zero).any_false() {
            // The number of boards placed, with the rotation that places them in the low bits.
            let mut best = zero;
            for choice in 0..CHOICES {
                let by = zero + (count as u64 * CHOICES + choice) % 64;
                best = best.max((rotate(simd, waiting, by) & free).count_ones() << 6 | by);
            }
            let new_lanes = rotate(simd, waiting, best) & free;
            if new_lanes.simd_eq(zero).all_true() {
                break;
            }
            waiting ^= rotate(simd, new_lanes, zero - best);
            free ^= new_lanes;
            rounds[count] = [best, new_lanes];
            count += 1;
        }
        *pool = Plane(*!free);
        for target in 0..WORDS {
            alive.0[source_of[target]] = waiting[target];
        }
        Self { source_bytes, rounds, count }
    }

    #[inline(always)]
    fn copy<'a, const N: usize>(&self, simd: S, from: impl Fn(usize) -> &'a [Plane; N], to: &mut [[Plane; N]]) {
        match self.count {
            0 => {}
            1 => self.copy_in::<N, 1>(simd, from, to),
            2 => self.copy_in::<N, 2>(simd, from, to),
            3 => self.copy_in::<N, 3>(simd, from, to),
            _ => self.copy_in::<N, MOST_ROUNDS>(simd, from, to),
        }
    }
}

impl<S: Simd> Rotations<S> {
    #[inline(always)]
    fn copy_in<'a, const N: usize, const ROUNDS: usize>(
        &self,
        simd: S,
        from: impl Fn(usize) -> &'a [Plane; N],
        to: &mut [[Plane; N]],
    ) {
        for (position, to) in to.iter_mut().enumerate() {
            for (from, to) in from(position).iter().zip(to) {
                let source: u64x8<S> = u64x8::from_slice(simd, &from.0).swizzle_dyn(self.source_bytes);
                let mut target = u64x8::from_slice(simd, &to.0);
                for &[rotation, new_lanes] in &self.rounds[..ROUNDS] {
                    target = choose(new_lanes, rotate(simd, source, rotation), target);
                }
                target.store_slice(&mut to.0);
            }
        }
    }
}

/// By the low six bits of `by`. Written word by word, this compiles to one instruction.
#[inline(always)]
fn rotate<S: Simd>(simd: S, words: u64x8<S>, by: u64x8<S>) -> u64x8<S> {
    u64x8::from_fn(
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
