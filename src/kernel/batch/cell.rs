//! One cell of every board of a batch.

use fearless_simd::prelude::*;

use super::plane::Plane;

/// The plane [`OCCUPIED`], and then the code of the tile, low bit first.
pub type Cell<const N: usize> = [Plane; N];
pub const OCCUPIED: usize = 0;

/// A cell of a sketch has one bit of code, which is set for a marked tile.
pub const SKETCH: usize = 2;
pub const MARKED: usize = 1;

#[inline(always)]
pub fn load_cell<S: Simd, const N: usize>(simd: S, part: usize, cell: &Cell<N>) -> [S::u64s; N] {
    let mut bits = [S::u64s::splat(simd, 0); N];
    for plane in 0..N {
        bits[plane] = cell[plane].load(simd, part);
    }
    bits
}

#[inline(always)]
pub fn store_cell<S: Simd, const N: usize>(part: usize, bits: [S::u64s; N], cell: &mut Cell<N>) {
    for plane in 0..N {
        cell[plane].store::<S>(part, bits[plane]);
    }
}

/// The low bits of a code in every lane, laid out as a cell.
#[inline(always)]
pub fn splat_code<S: Simd, const N: usize>(simd: S, code: u8) -> [S::u64s; N] {
    let mut cell = [S::u64s::splat(simd, u64::MAX); N];
    for (bit, plane) in cell[1..].iter_mut().enumerate() {
        *plane = S::u64s::splat(simd, 0u64.wrapping_sub(u64::from(code >> bit & 1)));
    }
    cell
}

/// The lanes in which the code has a bit set from `lowest` up.
#[inline(always)]
pub fn any_code_bit<S: Simd, const N: usize>(cell: [S::u64s; N], lowest: usize) -> S::u64s {
    let mut any = cell[1 + lowest];
    for &bit in &cell[2 + lowest..] {
        any |= bit;
    }
    any
}

/// The lanes in which `cell` holds a tile with the code of `other`.
#[inline(always)]
pub fn has_code_of<S: Simd, const N: usize>(cell: [S::u64s; N], other: [S::u64s; N]) -> S::u64s {
    let mut equal = cell[OCCUPIED];
    for plane in 1..N {
        equal &= !(cell[plane] ^ other[plane]);
    }
    equal
}
