//! The time of one move on a full board, by side and instruction set:
//!
//! ```sh
//! cargo run --release --features all-kernels --example kernel
//! ```
#![allow(dead_code, unused_imports, reason = "only the slides of the included modules are used")]

#[path = "../src/board/mod.rs"]
mod board;
#[path = "../src/kernel/mod.rs"]
mod kernel;

use std::{
    error::Error,
    hint::black_box,
    time::{Duration, Instant},
};

use fastrand::Rng;
use fearless_simd::Level;

use board::{Board, BoardError, Move};
use kernel::{
    Kernel, Packed,
    batch::{Batch, BatchKernel, LANES, Plane},
    levels,
};

/// Enough for tiles up to 2^15.
const PLANES: usize = 5;
const SAMPLE_TIME: Duration = Duration::from_millis(200);

fn main() -> Result<(), Box<dyn Error>> {
    println!(
        "{:10}{:>6}{:>12}{:>12}{:>12}{:>16}",
        "vectors", "side", "plain ns", "rows ns", "batch ns", "batch ns/cell"
    );
    for (name, level) in levels::all() {
        for side in [4, 20, 32, 64] {
            let mut rng = Rng::with_seed(1);
            let boards = (0..LANES).map(|_| full_board(&mut rng, side)).collect::<Result<Vec<_>, _>>()?;
            let packed: Vec<_> = boards.iter().map(Packed::new).collect();
            let plain = nanoseconds(|| boards.iter().for_each(|board| drop(black_box(board.slide(Move::Up)))));
            let (rows, batch) = (by_rows(level, &packed), by_batch(level, &packed, side));
            println!("{name:10}{side:>6}{plain:>12.1}{rows:>12.1}{batch:>12.1}{:>16.3}", batch / (side * side) as f64);
        }
    }
    Ok(())
}

fn full_board(rng: &mut Rng, side: usize) -> Result<Board, BoardError> {
    Board::from_rows((0..side).map(|_| (0..side).map(|_| 2 << rng.u32(..10)).collect::<Vec<u64>>()))
}

fn by_rows(level: Level, boards: &[Packed]) -> f64 {
    let (mut kernel, mut slid) = (Kernel::new(level), boards[0].clone());
    nanoseconds(|| {
        for board in boards {
            black_box(kernel.slide(board, false, &mut slid));
        }
    })
}

/// The batch kernel makes both moves of an axis in one call, and applies the mass bound to them.
fn by_batch(level: Level, boards: &[Packed], side: usize) -> f64 {
    let mut memory = &mut vec![Plane::NONE; 3 * Batch::<PLANES>::planes(side)][..];
    let [mut batch, forward, reversed] = [(); 3].map(|()| Batch::take(&mut memory, side));
    let (mut kernel, mut slid) = (BatchKernel::<PLANES>::new(level, 16, side), [forward, reversed]);
    kernel.load(&boards.iter().map(Packed::key).collect::<Vec<_>>(), 5, &mut batch);
    let both = nanoseconds(|| {
        black_box(kernel.slide(&batch.lines(false), &Plane::ALL, (5, 16), &[Plane::ALL; 4], &mut slid));
    });
    both / 2.0
}

/// The least time for each board, of a function that slides `LANES` of them.
fn nanoseconds(mut slide_all: impl FnMut()) -> f64 {
    let (begin, mut least) = (Instant::now(), Duration::MAX);
    while begin.elapsed() < SAMPLE_TIME {
        let start = Instant::now();
        slide_all();
        least = least.min(start.elapsed());
    }
    least.as_secs_f64() * 1e9 / LANES as f64
}
