//! From packed boards to planes.

use fearless_simd::{prelude::*, u8x64};

use super::{
    cell::OCCUPIED,
    layout::{Batch, Outline, SIDE},
    plane::{LANES, WORDS},
};
use crate::kernel::packed::Packed;

#[inline(always)]
pub fn load<S: Simd, const N: usize>(simd: S, keys: &[&[u8]], code_offset: u8, to: &mut Batch<N>) {
    debug_assert!(keys.len() <= LANES);
    let shapes = keys.iter().map(|key| Packed::split_key(key));
    let (length, lines) =
        shapes.fold((0, 0), |(length, lines), (height, width, _)| (height.max(length), width.max(lines)));
    let mut lengths = [0; SIDE];
    lengths[..lines].fill(length as u8);
    to.outline = Outline::around(&lengths, lines);
    // For each cell of a line, its rank on the 64 boards of one word.
    let mut ranks = [[0; 64]; SIDE];
    for line in 0..lines {
        for word in 0..WORDS {
            ranks[..length].fill([0; 64]);
            for (bit, key) in (0..64).zip(keys.iter().skip(word).step_by(WORDS)) {
                let (_, width, cells) = Packed::split_key(key);
                if line < width {
                    ranks.iter_mut().zip(cells[line..].chunks(width)).for_each(|(ranks, row)| ranks[bit] = row[0]);
                }
            }
            for (cell, ranks) in to.line_mut(line, length).iter_mut().zip(&ranks) {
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
