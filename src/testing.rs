//! Seeded boards, and the unpruned search that all others are held against.

use std::collections::HashSet;

use fastrand::Rng;

use crate::{Board, Move};

/// A board of random density, with up to `kinds` neighbouring values from `2^lowest` up.
pub fn board_of(rng: &mut Rng, height: usize, width: usize, lowest: u32, kinds: u32) -> Board {
    let density = [0.2, 0.6, 0.9, 1.0][rng.usize(..4)];
    let kinds = rng.u32(1..=kinds);
    let mut cell = || if rng.f64() < density { 1 << (lowest + rng.u32(..kinds)) } else { 0 };
    Board::from_rows((0..height).map(|_| (0..width).map(|_| cell()).collect::<Vec<u64>>())).unwrap()
}

/// A board with sides up to `side`, whose tiles now and then span the whole range.
pub fn any_board(rng: &mut Rng, side: usize) -> Board {
    let (height, width, lowest) = (rng.usize(1..=side), rng.usize(1..=side), rng.u32(0..=32));
    let mut rows = board_of(rng, height, width, lowest, 8).to_rows();
    if rng.u8(..4) == 0 {
        rows[rng.usize(..height)][rng.usize(..width)] = 1;
    }
    Board::from_rows(rows).unwrap()
}

/// The largest tile within `limit` moves, and the first of the shortest lists that make it.
pub fn unpruned(board: &Board, limit: u32) -> (u64, Vec<Move>) {
    let mut best = (board.max_tile(), Vec::new());
    let mut seen = HashSet::from([board.clone()]);
    let mut level = vec![(board.clone(), Vec::new())];
    for _ in 0..limit {
        let mut next = Vec::new();
        for (board, moves) in &level {
            for direction in Move::ALL {
                let (child, moves) = (board.slide(direction), [&moves[..], &[direction]].concat());
                if child.max_tile() > best.0 {
                    best = (child.max_tile(), moves.clone());
                }
                if seen.insert(child.clone()) {
                    next.push((child, moves));
                }
            }
        }
        if next.is_empty() {
            break;
        }
        level = next;
    }
    best
}
