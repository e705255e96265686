//! How promising a board looks. Only the beam asks, so a poor score costs time and never an answer.
//!
//! Each merge has a *gain*, which grows with the tile. A tile is charged its share of the gains
//! still to be made on the way to the target, and is credited for each equal neighbour:
//!
//! ```text
//! score = Σ over tiles: gain of its next merge × (weights of its equal neighbours − charge)
//! ```
//!
//! The constants were tuned on generated 20×20 boards, for the fewest moves to the largest tile. Fitting them for each rank,
//! with six more neighbours, saves 1.3 moves at a width of 32, but only 0.1 at 2,048. Gains that follow the board as it
//! merges save 0.2 there.

use fearless_simd::{prelude::*, u8x16};

use super::{packed::Packed, rank::Rank};

/// The ranks below the target that are told apart. All smaller tiles count as the last of them.
pub const RANKS: usize = 16;
/// A tile of twice the value gains this much more. Below 2, small merges are not left too late.
const GROWTH: f32 = 1.75;
/// What any merge gains by making room, beside a gain of 1 for the last.
const ROOM: f32 = 0.034;
/// Weights and charges are in these parts of a gain.
const PARTS: f32 = 32.0;
/// Rows down, columns right and the weight. Neighbours in a row meet in a move across the last one,
/// which is always searched. Those on the rising diagonal often come level when the columns are reversed.
const NEIGHBOURS: [(usize, isize, u8); 4] = [(0, 1, 48), (1, 0, 35), (1, -1, 18), (1, 1, 6)];

/// The gain of a merge, by the place of its tiles among the [`RANKS`].
pub const fn gain(mut index: usize) -> f32 {
    let mut growing = 1.0;
    while index < RANKS - 1 {
        (index, growing) = (index + 1, growing / GROWTH);
    }
    (growing + ROOM) / (1.0 + ROOM)
}

/// The gains and the charges, from an empty cell up to the rank below the target.
const TABLES: [[u8; RANKS]; 2] = {
    let [mut gains, mut charges] = [[0; RANKS]; 2];
    let (mut index, mut share) = (RANKS - 1, 0.0);
    while index > 0 {
        gains[index] = (255.0 * gain(index)) as u8;
        share = (share + gains[index] as f32) / 2.0;
        charges[index] = (PARTS * share / gains[index] as f32 + 0.5) as u8;
        index -= 1;
    }
    [gains, charges]
};

/// The cells are read as one long row, so the end of a row passes for a neighbour of the next one's start.
#[inline(always)]
pub fn score<S: Simd>(simd: S, board: &mut Packed, target: Rank) -> i32 {
    board.clear_padding();
    let (width, cells) = (board.width(), board.padded_cells());
    let gains = S::u8s::block_splat(u8x16::from_slice(simd, &TABLES[0]));
    let charges = S::u8s::block_splat(u8x16::from_slice(simd, &TABLES[1]));
    let (zero, one) = (S::u8s::splat(simd, 0), S::u8s::splat(simd, 1));
    let mut sum = S::i32s::splat(simd, 0);
    for at in (0..board.cells().len()).step_by(S::u8s::LEN) {
        let ranks = S::u8s::from_slice(simd, &cells[at..][..S::u8s::LEN]);
        let mut credit = zero;
        for (down, right, weight) in NEIGHBOURS {
            let start = (at + down * width).wrapping_add_signed(right);
            credit +=
                ranks.simd_eq(S::u8s::from_slice(simd, &cells[start..][..S::u8s::LEN])).select(zero + weight, zero);
        }
        let index = (ranks + RANKS as u8).saturating_sub(zero + target).max(one).min(zero + (RANKS as u8 - 1));
        let index = ranks.simd_eq(zero).select(zero, index);
        let gain: S::i16s = gains.swizzle_dyn_within_blocks(index).bitcast();
        let balance: S::i16s = (credit - charges.swizzle_dyn_within_blocks(index)).bitcast();
        // The low byte of each lane, and then the high one. The balance is signed.
        sum += (gain & 0xff).pairwise_dot_product(balance << 8 >> 8);
        sum += (gain >> 8 & 0xff).pairwise_dot_product(balance >> 8);
    }
    sum.reduce_sum()
}

/// The same, one cell at a time.
#[cfg(test)]
pub fn plain_score(board: &Packed, target: Rank) -> i32 {
    let cells = board.cells();
    let tile = |(at, &rank): (usize, &Rank)| {
        let index = (usize::from(rank) + RANKS).saturating_sub(target.into()).clamp(1, RANKS - 1);
        let is_equal =
            |down: usize, right| cells.get((at + down * board.width()).wrapping_add_signed(right)) == Some(&rank);
        let credit: u8 = NEIGHBOURS.iter().filter(|&&(down, right, _)| is_equal(down, right)).map(|it| it.2).sum();
        i32::from(TABLES[0][index]) * (i32::from(credit) - i32::from(TABLES[1][index]))
    };
    cells.iter().enumerate().filter(|&(_, &rank)| rank != 0).map(tile).sum()
}
