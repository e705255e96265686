//! From packed boards to planes.

use fearless_simd::{prelude::*, u8x64};

use super::{Batch, OCCUPIED, Outline, Packed, SIDE, plane::WORDS};

/// A board for one lane. Its lines are its columns, or its rows if `turn`.
#[derive(Clone, Copy)]
pub struct Lane<'a> {
    pub key: &'a [u8],
    pub turn: bool,
}

#[inline(always)]
pub fn load<S: Simd, const N: usize>(simd: S, lanes: &[Lane], code_offset: u8, to: &mut Batch<N>) {
    let mut lengths = [0; SIDE];
    for lane in lanes {
        let (height, width, _) = Packed::split_key(lane.key);
        let (lines, length) = if lane.turn { (height, width) } else { (width, height) };
        lengths[lines - 1] = lengths[lines - 1].max(length as u8);
    }
    to.outline = Outline::around(lengths);
    let stride = to.stride;
    // For each cell, its rank on the 64 boards of one word.
    let mut ranks = vec![[0; 64]; to.outline.lines * stride];
    for word in 0..WORDS {
        ranks.fill([0; 64]);
        for (bit, lane) in (0..64).zip(lanes.iter().skip(word).step_by(WORDS)) {
            let (_, width, cells) = Packed::split_key(lane.key);
            let (between_rows, between_columns) = if lane.turn { (stride, 1) } else { (1, stride) };
            for (row, cells) in cells.chunks_exact(width).enumerate() {
                for (column, &rank) in cells.iter().enumerate() {
                    ranks[row * between_rows + column * between_columns][bit] = rank;
                }
            }
        }
        for (line, length) in to.outline.iter() {
            for (cell, ranks) in to.cells.iter_mut().zip(&ranks).skip(line * stride).take(length) {
                let ranks = u8x64::from_slice(simd, ranks);
                let codes = ranks + code_offset;
                cell[OCCUPIED].0[word] = !ranks.simd_eq(0).to_bitmask();
                for (bit, plane) in cell[1..].iter_mut().enumerate() {
                    plane.0[word] = !(codes & (1 << bit)).simd_eq(0).to_bitmask();
                }
            }
        }
    }
}
