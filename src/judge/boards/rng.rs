//! SplitMix64. It is written out because a seed must give the same boards on every platform and in
//! every release, which no crate of generators promises.

use std::ops::RangeInclusive;

pub struct Rng(u64);

impl Rng {
    /// An independent stream for each list of numbers.
    pub fn new(seeds: impl IntoIterator<Item = u64>) -> Self {
        seeds.into_iter().fold(Self(0), |rng, seed| Self(Self(rng.0 ^ seed).next()))
    }

    fn next(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        mixed ^ (mixed >> 31)
    }

    pub fn below(&mut self, count: usize) -> usize {
        (self.next() % count as u64) as usize
    }

    pub fn within(&mut self, range: RangeInclusive<u8>) -> u8 {
        range.start() + self.below(range.len()) as u8
    }

    pub fn percent(&mut self, chance: usize) -> bool {
        self.below(100) < chance
    }
}
