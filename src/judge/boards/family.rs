//! The named kinds of board. `locales` says what each is, under `family.NAME`.

use std::ops::RangeInclusive;

use super::rng::Rng;

/// The number of each seeds its boards. Those boards are published, so it never changes, whatever the name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u64)]
pub enum Family {
    Uniform = 0xe4df_5204_c70c_4bf1,
    Full = 0x49b4_4aa1_0530_cf1a,
    Sparse = 0xde15_a0a5_533f_24af,
    Low = 0x205e_0186_b964_3c12,
    Single = 0x384f_e300_fa2c_0606,
    Locked = 0x69b2_c412_e6bb_8fec,
    Triples = 0x61f9_4bb4_a072_dfe4,
    Edges = 0x3e0e_20d1_ecba_6574,
    Largest = 0x75d6_d953_c4c6_8e4f,
    Slowest = 0xfe89_7c7f_fbdd_0b69,
    Stuck = 0xaa66_282b_7a61_6fb9,
    LastMove = 0x20a9_54f0_751f_583d,
    OneMore = 0x2832_5da6_3794_06e2,
    ManyMore = 0xed8d_2ff3_40f0_7837,
    OneLine = 0xbf8e_04ae_7b63_7c10,
    Repeat = 0x27c8_d7d6_bad2_ae4f,
    Reversal = 0x94be_19dc_8893_488d,
    AfterNoOp = 0x5a7e_3783_1988_1ab2,
    Quiet = 0x8fb8_17bd_ee82_553f,
    LateBurst = 0x4566_038a_178e_ed3d,
}

impl Family {
    pub const ALL: [Self; 20] = [
        Self::Uniform,
        Self::Full,
        Self::Sparse,
        Self::Low,
        Self::Single,
        Self::Locked,
        Self::Triples,
        Self::Edges,
        Self::Largest,
        Self::Slowest,
        Self::Stuck,
        Self::LastMove,
        Self::OneMore,
        Self::ManyMore,
        Self::OneLine,
        Self::Repeat,
        Self::Reversal,
        Self::AfterNoOp,
        Self::Quiet,
        Self::LateBurst,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::Uniform => "uniform",
            Self::Full => "full",
            Self::Sparse => "sparse",
            Self::Low => "low",
            Self::Single => "single",
            Self::Locked => "locked",
            Self::Triples => "triples",
            Self::Edges => "edges",
            Self::Largest => "largest",
            Self::Slowest => "slowest",
            Self::Stuck => "stuck",
            Self::LastMove => "last-move",
            Self::OneMore => "one-more",
            Self::ManyMore => "many-more",
            Self::OneLine => "one-line",
            Self::Repeat => "repeat",
            Self::Reversal => "reversal",
            Self::AfterNoOp => "after-no-op",
            Self::Quiet => "quiet",
            Self::LateBurst => "late-burst",
        }
    }

    /// The sides at which the family is easily found and means something.
    pub fn usual_sides(self) -> RangeInclusive<u8> {
        match self {
            Self::Uniform | Self::Full | Self::Sparse | Self::Low | Self::Single | Self::Locked | Self::Largest => {
                1..=20
            }
            Self::Triples | Self::LastMove | Self::OneMore => 4..=20,
            Self::Edges | Self::Slowest => 20..=20,
            Self::Stuck => 2..=3,
            _ => 4..=5,
        }
    }

    /// The stream for the `index`-th board of a size and seed.
    pub fn rng(self, side: usize, seed: u64, index: u64) -> Rng {
        Rng::new([self as u64, side as u64, seed, index])
    }
}
