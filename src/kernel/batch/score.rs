//! The beam's [score](crate::kernel::score) for a batch, with smaller numbers, and a hash of each board.

use fearless_simd::prelude::*;

use super::{
    cell::{Cell, OCCUPIED, has_code_of, load_cell, splat_code, store_cell},
    layout::Batch,
    plane::{LANES, Plane, add, choose},
};
use crate::kernel::score::{RANKS, gain};

/// The gains, and the charges in half gains. Equal neighbours count 3, 2 and 1 such halves.
pub(super) const TABLES: [[u8; RANKS]; 2] = {
    let [mut gains, mut charges] = [[0; RANKS]; 2];
    let (mut index, mut share) = (RANKS, 0.0);
    while index > 0 {
        index -= 1;
        gains[index] = (63.0 * gain(index) + 0.5) as u8;
        share = (share + gains[index] as f32) / 2.0;
        charges[index] = (2.0 * share + 0.5) as u8;
    }
    [gains, charges]
};

/// The bits of a word for the credit and for the charge, which hold those of the largest board, and for the hash.
const SUM: usize = 21;
const HASH: usize = 64 - 2 * SUM;
/// The same for the sums of one line.
const LINE_SUM: usize = 15;

/// A board's score in the high half, and its hash in the low one.
pub type Mark = i64;

/// `aim` is the code of the tile to be made. The two results of a slide have the same outline and the same tiles.
#[inline(always)]
pub fn score<S: Simd, const N: usize>(simd: S, slid: &[Batch<N>; 2], aim: u8, marks: &mut [[Mark; LANES]; 2]) {
    let offset = splat_code::<S, N>(simd, aim.wrapping_neg());
    let mut charge = [Plane::NONE; SUM];
    for (slide, (boards, marks)) in slid.iter().zip(marks).enumerate() {
        let mut word = [Plane::NONE; 64];
        let (credit, rest) = word.split_first_chunk_mut::<SUM>().expect("a word holds both sums");
        let (charged, hash) = rest.split_at_mut(SUM);
        let mut before: &[Cell<N>] = &[];
        for (line, length) in boards.outline.iter() {
            let cells = boards.line(line, length);
            for part in Plane::parts::<S>() {
                add_to(simd, part, credit, credit_line(simd, part, [before, cells], offset, (hash, line)));
                if slide == 0 {
                    add_to(simd, part, &mut charge, charge_line(simd, part, cells, offset));
                }
            }
            before = cells;
        }
        charged.copy_from_slice(&charge);
        transpose(simd, &mut word);
        for (mark, &word) in marks.iter_mut().zip(bytemuck::cast_slice::<_, u64>(&word)) {
            let [credit, charge] = [word, word >> SUM].map(|sum| (sum % (1 << SUM)) as i64);
            // A multiplication mixes the bits upwards.
            *mark = (credit - charge) << 32 | (word.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 32) as i64;
        }
    }
}

#[inline(always)]
fn credit_line<S: Simd, const N: usize>(
    simd: S,
    part: usize,
    [before, cells]: [&[Cell<N>]; 2],
    offset: [S::u64s; N],
    (hash, line): (&mut [Plane], usize),
) -> [S::u64s; LINE_SUM] {
    let zero = S::u64s::splat(simd, 0);
    let (mut sum, mut last, mut slot) = ([zero; LINE_SUM], [zero; N], 13 * line % HASH);
    for (position, cell) in cells.iter().enumerate() {
        let cell = load_cell(simd, part, cell);
        let beside = load_cell(simd, part, before.get(position).unwrap_or(const { &[Plane::NONE; N] }));
        let diagonal = load_cell(simd, part, before.get(position + 1).unwrap_or(const { &[Plane::NONE; N] }));
        let (three, two, one) =
            (has_code_of::<S, N>(beside, cell), has_code_of::<S, N>(last, cell), has_code_of::<S, N>(diagonal, cell));
        let (middle, high) = add::<S>(three, two, three & one);
        let weight = [three ^ one, middle, high];
        let ranked = with_offset::<S, N>(cell, offset);
        let gain = look_up::<S, 0, 6>(simd, index_of::<S, N>(ranked));
        let mut product = [zero; 9];
        for shift in 0..3 {
            let mut partial = gain;
            for bit in &mut partial {
                *bit &= weight[shift] & cell[OCCUPIED];
            }
            add_bits::<S>(simd, &mut product[shift..shift + 7], &partial);
        }
        add_bits::<S>(simd, &mut sum, &product);
        // Each bit of the hash is the parity of some cells' ranks.
        for &bits in &ranked[..5] {
            hash[slot].store::<S>(part, hash[slot].load(simd, part) ^ (bits & cell[OCCUPIED]));
            slot = if slot + 1 < HASH { slot + 1 } else { 0 };
        }
        last = cell;
    }
    sum
}

#[inline(always)]
fn charge_line<S: Simd, const N: usize>(
    simd: S,
    part: usize,
    cells: &[Cell<N>],
    offset: [S::u64s; N],
) -> [S::u64s; LINE_SUM] {
    let mut sum = [S::u64s::splat(simd, 0); LINE_SUM];
    for cell in cells {
        let cell = load_cell(simd, part, cell);
        let mut charge = look_up::<S, 1, 7>(simd, index_of::<S, N>(with_offset::<S, N>(cell, offset)));
        for bit in &mut charge {
            *bit &= cell[OCCUPIED];
        }
        add_bits::<S>(simd, &mut sum, &charge);
    }
    sum
}

/// Codes change with each move. These count back from the aim, and do not.
#[inline(always)]
fn with_offset<S: Simd, const N: usize>(mut cell: [S::u64s; N], offset: [S::u64s; N]) -> [S::u64s; N] {
    let mut carry = !offset[OCCUPIED];
    for plane in 1..N {
        (cell[plane], carry) = add::<S>(cell[plane], offset[plane], carry);
    }
    cell
}

/// Such a tile's place in the tables, low bit first. Tiles too far below the aim all have the first.
#[inline(always)]
fn index_of<S: Simd, const N: usize>(cell: [S::u64s; N]) -> [S::u64s; 4] {
    let mut index = [cell[1], cell[2], cell[3], cell[4]];
    for &is_near in &cell[5..] {
        for bit in &mut index {
            *bit &= is_near;
        }
    }
    index
}

/// The low bits of an entry of a table.
#[inline(always)]
fn look_up<S: Simd, const TABLE: usize, const BITS: usize>(simd: S, index: [S::u64s; 4]) -> [S::u64s; BITS] {
    let bits = [
        table_bit::<S, TABLE, 0>(simd, index),
        table_bit::<S, TABLE, 1>(simd, index),
        table_bit::<S, TABLE, 2>(simd, index),
        table_bit::<S, TABLE, 3>(simd, index),
        table_bit::<S, TABLE, 4>(simd, index),
        table_bit::<S, TABLE, 5>(simd, index),
        table_bit::<S, TABLE, 6>(simd, index),
    ];
    *bits.first_chunk().expect("no entry has more bits")
}

/// A tree of choices among constants, of which the compiler leaves a few instructions.
#[inline(always)]
fn table_bit<S: Simd, const TABLE: usize, const BIT: usize>(simd: S, index: [S::u64s; 4]) -> S::u64s {
    let mut values = [index[0]; RANKS];
    for (value, entry) in values.iter_mut().zip(TABLES[TABLE]) {
        *value = S::u64s::splat(simd, 0u64.wrapping_sub(u64::from(entry >> BIT & 1)));
    }
    halve::<S, 8>(&mut values, index[0]);
    halve::<S, 4>(&mut values, index[1]);
    halve::<S, 2>(&mut values, index[2]);
    choose(index[3], values[1], values[0])
}

#[inline(always)]
fn halve<S: Simd, const LEFT: usize>(values: &mut [S::u64s; RANKS], bit: S::u64s) {
    for at in 0..LEFT {
        values[at] = choose(bit, values[2 * at + 1], values[2 * at]);
    }
}

/// Both are binary numbers, low bit first.
#[inline(always)]
fn add_bits<S: Simd>(simd: S, sum: &mut [S::u64s], term: &[S::u64s]) {
    let mut carry = S::u64s::splat(simd, 0);
    let (low, high) = sum.split_at_mut(term.len());
    for (bit, &added) in low.iter_mut().zip(term) {
        (*bit, carry) = add::<S>(*bit, added, carry);
    }
    for bit in high {
        (*bit, carry) = (*bit ^ carry, *bit & carry);
    }
}

#[inline(always)]
fn add_to<S: Simd>(simd: S, part: usize, total: &mut [Plane; SUM], line: [S::u64s; LINE_SUM]) {
    let mut sum = load_cell(simd, part, total);
    add_bits::<S>(simd, &mut sum, &line);
    store_cell::<S, SUM>(part, sum, total);
}

/// From a plane for each bit to a word for each lane, by exchanging ever smaller squares of bits.
#[inline(always)]
fn transpose<S: Simd>(simd: S, planes: &mut [Plane; 64]) {
    for size in [32, 16, 8, 4, 2, 1] {
        let low_halves = S::u64s::splat(simd, u64::MAX / ((1 << size) + 1));
        for squares in planes.chunks_exact_mut(2 * size) {
            let (upper, lower) = squares.split_at_mut(size);
            for (upper, lower) in upper.iter_mut().zip(lower) {
                for part in Plane::parts::<S>() {
                    let (high, low) = (upper.load(simd, part), lower.load(simd, part));
                    upper.store::<S>(part, choose(low_halves, high, low << size as u32));
                    lower.store::<S>(part, choose(low_halves, high >> size as u32, low));
                }
            }
        }
    }
}
