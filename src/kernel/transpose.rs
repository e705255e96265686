use fearless_simd::{prelude::*, u8x16};

use super::packed::Packed;

const BLOCK: usize = 16;

/// Swaps rows and columns, in blocks of 16×16.
#[inline(always)]
pub fn transpose<S: Simd>(simd: S, from: &Packed, to: &mut Packed) {
    let (height, width) = (from.height(), from.width());
    to.set_shape(width, height);
    let (source, target) = (from.padded_cells(), to.padded_cells_mut());
    // Bottom blocks first: what their stores hang over is written properly afterwards.
    for top in (0..height.div_ceil(BLOCK)).rev().map(|block| block * BLOCK) {
        for left in (0..width).step_by(BLOCK) {
            let mut rows = [u8x16::splat(simd, 0); BLOCK];
            for (offset, row) in rows.iter_mut().enumerate() {
                let start = (top + offset).min(height - 1) * width + left;
                *row = u8x16::from_slice(simd, &source[start..start + BLOCK]);
            }
            // A perfect shuffle rotates the bits of a cell's (row, column) index by one.
            let columns = shuffle(shuffle(shuffle(shuffle(rows))));
            for (column, cells) in (left..width).zip(&columns) {
                cells.store_slice(&mut target[column * height + top..][..BLOCK]);
            }
        }
    }
}

#[inline(always)]
fn shuffle<S: Simd>(rows: [u8x16<S>; BLOCK]) -> [u8x16<S>; BLOCK] {
    let mut shuffled = rows;
    for row in 0..BLOCK / 2 {
        (shuffled[2 * row], shuffled[2 * row + 1]) = rows[row].interleave(rows[row + BLOCK / 2]);
    }
    shuffled
}
