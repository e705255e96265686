//! What a move would merge, without making it.

use fearless_simd::prelude::*;

use super::{Lines, OCCUPIED, Plane, SIDE, has_code_of, load_cell, plane::choose, splat_code};

/// This many bits add up to a number of four.
const GROUP: usize = 15;

#[inline(always)]
pub fn charge_stranded<S: Simd, const N: usize>(simd: S, lines: &Lines<N>, code: u8, spare: &mut [Plane]) -> Plane {
    let zero = S::u64s::splat(simd, 0);
    let wanted = splat_code::<S, N>(simd, code);
    let mut overdrawn = Plane::NONE;
    // Stranded tiles that are not yet charged: less than a group, and those of one more line.
    let mut events = [zero; GROUP + SIDE / 2];
    for part in Plane::parts::<S>() {
        let (mut count, mut borrowed) = (0, zero);
        for (line, length) in lines.outline.iter() {
            // Two neighbouring cells strand one tile at most, so they share an event.
            let mut waiting = zero;
            for (pair, event) in events[count..count + length / 2].iter_mut().enumerate() {
                *event = strand::<S, N>(load_cell(simd, part, lines.cell(line, 2 * pair)), wanted, &mut waiting)
                    | strand::<S, N>(load_cell(simd, part, lines.cell(line, 2 * pair + 1)), wanted, &mut waiting);
            }
            let mut last = zero;
            if length % 2 == 1 {
                last = strand::<S, N>(load_cell(simd, part, lines.cell(line, length - 1)), wanted, &mut waiting);
            }
            events[count + length / 2] = last | waiting;
            count += length / 2 + 1;
            while count >= GROUP {
                count -= GROUP;
                borrowed |= subtract(simd, part, spare, sum::<S>(&events[count..count + GROUP]));
            }
        }
        events[count..GROUP].fill(zero);
        overdrawn.store::<S>(part, borrowed | subtract(simd, part, spare, sum::<S>(&events[..GROUP])));
    }
    overdrawn
}

/// Passes one cell. Returns the lanes in which it strands the wanted tile that was `waiting`.
#[inline(always)]
fn strand<S: Simd, const N: usize>(cell: [S::u64s; N], wanted: [S::u64s; N], waiting: &mut S::u64s) -> S::u64s {
    let matches = has_code_of::<S, N>(cell, wanted);
    let stranded = *waiting & cell[OCCUPIED] & !matches;
    *waiting = choose(cell[OCCUPIED], matches & !*waiting, *waiting);
    stranded
}

/// The low and the high bit of the sum of three bits.
#[inline(always)]
fn add<S: Simd>(a: S::u64s, b: S::u64s, c: S::u64s) -> (S::u64s, S::u64s) {
    (a ^ b ^ c, choose(a ^ b, c, a))
}

/// The number of bits set in a group, low bit first.
#[inline(always)]
fn sum<S: Simd>(bits: &[S::u64s]) -> [S::u64s; 4] {
    let (mut ones, mut twos, mut fours) = (bits[0], [bits[0]; 7], [bits[0]; 3]);
    for index in 0..7 {
        (ones, twos[index]) = add::<S>(ones, bits[2 * index + 1], bits[2 * index + 2]);
    }
    for index in 0..3 {
        (twos[0], fours[index]) = add::<S>(twos[0], twos[2 * index + 1], twos[2 * index + 2]);
    }
    let (four, eight) = add::<S>(fours[0], fours[1], fours[2]);
    [ones, twos[0], four, eight]
}

/// Returns the lanes that fall below 0.
#[inline(always)]
fn subtract<S: Simd>(simd: S, part: usize, number: &mut [Plane], amount: [S::u64s; 4]) -> S::u64s {
    let mut borrow = S::u64s::splat(simd, 0);
    for (bit, &taken) in amount.iter().enumerate() {
        let Some(plane) = number.get_mut(bit) else {
            borrow |= taken;
            continue;
        };
        let had = plane.load(simd, part);
        plane.store::<S>(part, had ^ taken ^ borrow);
        borrow = choose(had, taken & borrow, taken | borrow);
    }
    for plane in number.iter_mut().skip(amount.len()) {
        let had = plane.load(simd, part);
        plane.store::<S>(part, had ^ borrow);
        borrow &= !had;
    }
    borrow
}

#[inline(always)]
pub fn can_merge<S: Simd, const N: usize>(simd: S, lines: &Lines<N>) -> Plane {
    let mut merges = Plane::NONE;
    for part in Plane::parts::<S>() {
        let mut any = S::u64s::splat(simd, 0);
        for (line, length) in lines.outline.iter() {
            for position in 1..length {
                let before = load_cell(simd, part, lines.cell(line, position - 1));
                any |= has_code_of::<S, N>(load_cell(simd, part, lines.cell(line, position)), before);
            }
        }
        merges.store::<S>(part, any);
    }
    merges
}
