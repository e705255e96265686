use std::ops::{BitAnd, BitOr, Not};

use fearless_simd::prelude::*;

pub const WORDS: usize = 8;
/// The number of boards in a batch, on every processor.
pub const LANES: usize = WORDS * 64;

/// One bit of every board of a batch.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C, align(64))]
pub struct Plane(pub(super) [u64; WORDS]);

impl Plane {
    pub const NONE: Self = Self([0; WORDS]);
    pub const ALL: Self = Self([u64::MAX; WORDS]);

    pub fn filled(bit: bool) -> Self {
        if bit { Self::ALL } else { Self::NONE }
    }

    // Lanes go round the words, so that a batch that is not full loads all words alike.
    pub fn get(&self, lane: usize) -> bool {
        self.0[lane % WORDS] >> (lane / WORDS) & 1 != 0
    }

    /// Sets a lane that is still 0.
    pub fn set(&mut self, lane: usize, bit: bool) {
        debug_assert!(!self.get(lane));
        self.0[lane % WORDS] |= u64::from(bit) << (lane / WORDS);
    }

    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        self.0.iter().fold(0, |all, word| all | word) == 0
    }

    #[inline(always)]
    pub fn count(&self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    pub fn first_lane(&self) -> Option<usize> {
        if self.is_empty() { None } else { (0..LANES).find(|&lane| self.get(lane)) }
    }

    pub fn from_fn(bit: impl Fn(usize) -> bool) -> Self {
        let mut plane = Self::NONE;
        for shift in 0..64 {
            for (word, bits) in plane.0.iter_mut().enumerate() {
                *bits |= u64::from(bit(shift * WORDS + word)) << shift;
            }
        }
        plane
    }

    /// Those that are set, word by word.
    pub fn lanes(self) -> impl Iterator<Item = usize> {
        self.0.into_iter().enumerate().flat_map(|(word, bits)| {
            let left = std::iter::successors(Some(bits), |&bits| Some(bits & bits.wrapping_sub(1)));
            left.take_while(|&bits| bits != 0).map(move |bits| bits.trailing_zeros() as usize * WORDS + word)
        })
    }

    /// The first word of each part of a plane that fits in one vector.
    #[inline(always)]
    pub(super) fn parts<S: Simd>() -> impl Iterator<Item = usize> {
        (0..WORDS / S::u64s::LEN).map(|part| part * S::u64s::LEN)
    }

    #[inline(always)]
    pub(super) fn load<S: Simd>(&self, simd: S, part: usize) -> S::u64s {
        S::u64s::from_slice(simd, &self.0[part..][..S::u64s::LEN])
    }

    #[inline(always)]
    pub(super) fn store<S: Simd>(&mut self, part: usize, bits: S::u64s) {
        bits.store_slice(&mut self.0[part..][..S::u64s::LEN]);
    }
}

impl BitAnd for Plane {
    type Output = Self;
    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] & other.0[word]))
    }
}

impl BitOr for Plane {
    type Output = Self;
    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] | other.0[word]))
    }
}

impl Not for Plane {
    type Output = Self;
    fn not(self) -> Self {
        Self(self.0.map(|word| !word))
    }
}

/// Bit by bit, `yes` where `mask` is set and `no` elsewhere.
#[inline(always)]
pub(super) fn choose<S: Simd, V: SimdInt<S>>(mask: V, yes: V, no: V) -> V {
    (mask & yes) | (!mask & no)
}

/// The low and the high bit of the sum of three bits.
#[inline(always)]
pub(super) fn add<S: Simd>(a: S::u64s, b: S::u64s, c: S::u64s) -> (S::u64s, S::u64s) {
    (a ^ b ^ c, choose(a ^ b, c, a))
}
