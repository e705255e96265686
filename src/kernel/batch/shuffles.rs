//! A compaction that is quick on every processor with vectors.
//!
//! Each round takes steps that are one instruction on all of them. A plane is four blocks of 16 bytes.
//!
//! 1. Each block of the pool takes from one block of the source: the emptiest from the fullest.
//! 2. The words are shifted by a few bits, since the next step keeps a bit's place in its byte.
//! 3. Each byte of the pool picks a byte of that block, and takes the live bits that fall on its free ones.
//!
//! ```text
//!           source       pool          with bytes of four lanes
//! before    ab.. ..c.    xy.z ...w
//! after     .... ....    xycz ab.w
//! ```

use fearless_simd::{prelude::*, u8x16, u8x32, u8x64, u64x2, u64x4, u64x8};

use super::{
    compact::Route,
    plane::{Plane, WORDS, choose},
};

/// A compaction takes 1.6 rounds on average. A limit of 2 leaves batches 5% emptier, and one of 3 about 1%.
const MOST_ROUNDS: usize = 4;
const BLOCKS: usize = WORDS / 2;
/// The low bit of each byte.
const LOW_BITS: u64 = u64::from_le_bytes([1; 8]);

pub struct Shuffles {
    rounds: [Round; MOST_ROUNDS],
    count: usize,
}

impl<S: Simd> Route<S> for Shuffles {
    #[inline(always)]
    fn plan(simd: S, alive: &mut Plane, pool: &mut Plane) -> Self {
        let (mut rounds, mut count) = ([Round::default(); MOST_ROUNDS], 0);
        while count < MOST_ROUNDS && !alive.is_empty() {
            rounds[count] = Round::plan(simd, alive, pool);
            if rounds[count].new_lanes.is_empty() {
                break;
            }
            count += 1;
        }
        Self { rounds, count }
    }

    #[inline(always)]
    fn copy<'a, const N: usize>(&self, simd: S, from: impl Fn(usize) -> &'a [Plane; N], to: &mut [[Plane; N]]) {
        for &round in &self.rounds[..self.count] {
            let picks: u8x64<S> = u64x8::from_slice(simd, &round.picks.0).bitcast();
            let new_lanes = u64x8::from_slice(simd, &round.new_lanes.0);
            for (position, to) in to.iter_mut().enumerate() {
                for (from, to) in from(position).iter().zip(to) {
                    let picked = round.gather(simd, from).swizzle_dyn_within_blocks(picks).bitcast();
                    choose(new_lanes, picked, u64x8::from_slice(simd, &to.0)).store_slice(&mut to.0);
                }
            }
        }
    }
}

#[derive(Clone, Copy, Default)]
struct Round {
    source_of: [usize; BLOCKS],
    shift: u32,
    /// For each byte of the pool, the byte that it picks.
    picks: Plane,
    new_lanes: Plane,
}

impl Round {
    #[inline(always)]
    fn plan<S: Simd>(simd: S, alive: &mut Plane, pool: &mut Plane) -> Self {
        let (wanted, room) = (counts(simd, alive), counts(simd, &!*pool));
        let mut round = Self::default();
        let mut arriving = [0; BLOCKS];
        for (source, target) in by_size(wanted).into_iter().zip(by_size(room)) {
            (round.source_of[target], arriving[target]) = (source, wanted[source]);
        }
        // Fixed shifts fill a pool a quarter less. Of equally good ones, the least pushes the fewest lanes off a word.
        let arriving: u8x32<S> = u64x4::from_slice(simd, &arriving).bitcast();
        let (mut room, mut most_fitting) = (u64x4::from_slice(simd, &room), 0);
        for shift in 0..8 {
            let fitting = arriving.min(room.bitcast::<u8x32<S>>()).bitcast::<u64x4<S>>();
            let fitting: u64 = fitting.as_slice().iter().map(|&counts| total(counts)).sum();
            if fitting > most_fitting {
                (most_fitting, round.shift) = (fitting, shift);
            }
            room = room >> 8 | room << 56;
        }

        let offered: u8x64<S> = round.gather(simd, alive);
        let free: u8x64<S> = (!u64x8::from_slice(simd, &pool.0)).bitcast();
        let (zero, own) = (u8x64::splat(simd, 0), u8x64::block_splat(u8x16::from_fn(simd, |byte| byte as u8)));
        let (mut waiting, mut picks, mut new_lanes) = (offered, own, zero);
        // A byte has one pick, so it first looks for one that fills it or that it takes whole.
        for must_fit in [true, false] {
            for step in 0..16 {
                if step % 4 == 0 && waiting.simd_eq(zero).all_true() {
                    break;
                }
                let (there, back) = ((own + step) & 15, (own - step) & 15);
                let met = waiting.swizzle_dyn_within_blocks(there);
                let mut taken = new_lanes.simd_eq(zero).select(met & free, zero);
                if must_fit {
                    taken = (taken.simd_eq(met) | taken.simd_eq(free)).select(taken, zero);
                }
                picks = taken.simd_eq(zero).select(picks, there);
                new_lanes |= taken;
                waiting ^= taken.swizzle_dyn_within_blocks(back);
            }
        }
        let placed = (offered ^ waiting).bitcast::<u64x8<S>>() >> round.shift;
        for word in 0..WORDS {
            alive.0[2 * round.source_of[word / 2] + word % 2] ^= placed[word];
        }
        [round.picks, round.new_lanes] = [picks, new_lanes].map(|bytes| Plane(*bytes.bitcast::<u64x8<S>>()));
        *pool = *pool | round.new_lanes;
        round
    }

    /// The first two steps.
    #[inline(always)]
    fn gather<S: Simd>(&self, simd: S, from: &Plane) -> u8x64<S> {
        let mut blocks = [u64x2::splat(simd, 0); BLOCKS];
        for (block, source) in blocks.iter_mut().zip(self.source_of) {
            *block = u64x2::from_slice(simd, &from.0.as_chunks::<2>().0[source % BLOCKS]);
        }
        (blocks[0].combine(blocks[1]).combine(blocks[2].combine(blocks[3])) << self.shift).bitcast()
    }
}

/// For each block, how many of its bytes have each bit set, as a byte for each bit.
#[inline(always)]
fn counts<S: Simd>(simd: S, plane: &Plane) -> [u64; BLOCKS] {
    let words = u64x8::from_slice(simd, &plane.0);
    let mut sums = u64x8::splat(simd, 0);
    for bit in 0..4 {
        // A word has eight bytes, so the counts for this bit and for the one four higher each fit in half a byte.
        let mut nibbles = words >> bit & 0x1111_1111_1111_1111;
        for width in [8, 16, 32] {
            nibbles += nibbles >> width;
        }
        sums |= (nibbles & 0xf | (nibbles & 0xf0) << 28) << (8 * bit);
    }
    std::array::from_fn(|block| sums[2 * block] + sums[2 * block + 1])
}

/// The sum of a block's counts, which is 128 at most.
#[inline(always)]
fn total(counts: u64) -> u64 {
    counts.wrapping_mul(LOW_BITS) >> 56
}

#[inline(always)]
fn by_size(counts: [u64; BLOCKS]) -> [usize; BLOCKS] {
    let keys: [u64; BLOCKS] = std::array::from_fn(|block| total(counts[block]) * BLOCKS as u64 + block as u64);
    let mut blocks = [0; BLOCKS];
    for (block, key) in keys.iter().enumerate() {
        blocks[keys.iter().filter(|&other| other < key).count() % BLOCKS] = block;
    }
    blocks
}
