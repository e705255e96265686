//! The batch kernel against the one-board kernel, lane by lane.

use fastrand::Rng;

use super::*;
use crate::{
    kernel::{Kernel, tests::packed_lines},
    testing::{board_of, levels},
};

/// The lines of one board, as codes plus one, in the form of [`packed_lines`].
fn lane_lines<const N: usize>(lines: &Lines<N>, lane: usize) -> Vec<Vec<u8>> {
    let code = |cell: &Cell<N>| cell[1..].iter().rev().fold(0, |code, plane| 2 * code + u8::from(plane.get(lane)));
    let line = |(line, length)| {
        let cells = (0..length).map(|position| lines.cell(line, position));
        trimmed(cells.map(|cell| if cell[OCCUPIED].get(lane) { code(cell) + 1 } else { 0 }).collect())
    };
    trimmed(lines.outline.iter().map(line).collect())
}

fn coded_lines(board: &Packed, code: impl Fn(Rank) -> u8) -> Vec<Vec<u8>> {
    let line = |line: Vec<Rank>| line.into_iter().map(|rank| if rank == 0 { 0 } else { code(rank) + 1 }).collect();
    trimmed(packed_lines(board).into_iter().map(line).collect())
}

fn trimmed<T: Default + PartialEq>(mut items: Vec<T>) -> Vec<T> {
    while items.pop_if(|last| *last == T::default()).is_some() {}
    items
}

fn number(planes: &[Plane], lane: usize) -> u64 {
    planes.iter().rev().fold(0, |number, plane| 2 * number + u64::from(plane.get(lane)))
}

fn planes_of(numbers: &[u64], bits: usize) -> Vec<Plane> {
    let mut planes = vec![Plane::NONE; bits];
    for (lane, number) in numbers.iter().enumerate() {
        (0..bits).for_each(|bit| planes[bit].set(lane, number >> bit & 1 != 0));
    }
    planes
}

fn boards(rng: &mut Rng, count: usize, side: usize) -> Vec<Packed> {
    let board = |index| {
        let (height, width) = if index == 0 { (side, side) } else { (rng.usize(1..=side), rng.usize(1..=side)) };
        Packed::new(&board_of(rng, height, width, 14, 6))
    };
    (0..count).map(board).collect()
}

fn agrees_with_single_boards<const N: usize>(level: Level, side: usize, count: usize, rng: &mut Rng) {
    const TARGET: Rank = 21;
    let (kernel, mut single) = (BatchKernel::<N>::new(level, TARGET), Kernel::new(level));
    let mut arena = Arena::new(Arena::bytes(side, 2 * N + SKETCH)).unwrap();
    let mut shelf = arena.shelf(side);
    let (mut batch, mut slid, mut sketch) = (shelf.batch::<N>(), shelf.batch::<N>(), shelf.batch());
    let mut boards = boards(rng, count, side);
    let mut alive = planes_of(&vec![1; count], 1)[0];
    let mut turn = rng.bool();
    kernel.load(&boards.iter().map(|board| Lane { key: board.key(), turn }).collect::<Vec<_>>(), &mut batch);
    for step in 0..4 {
        let (reverse, rank) = (rng.bool(), rng.u8(15..TARGET));
        let lines = batch.lines(turn && step > 0);
        let bits = rng.usize(0..9);
        let had: Vec<_> = boards.iter().map(|_| rng.u64(..1 << bits)).collect();
        let (mut spare, mut sketch_spare) = (planes_of(&had, bits), planes_of(&had, bits));
        let outcome = kernel.slide(&lines, &alive, reverse, &mut slid);
        kernel.sketch(&lines, &alive, reverse, rank, &mut sketch);
        let overdrawn = kernel.charge_stranded(&slid.lines(false), rank, &mut spare);
        let sketch_overdrawn = kernel.charge_marked(&sketch.lines(false), &mut sketch_spare);
        let merges = kernel.can_merge(&slid.lines(false));
        for (lane, board) in boards.iter_mut().enumerate().filter(|&(lane, _)| alive.get(lane)) {
            let mut from = board.clone();
            if turn {
                single.transpose(board, &mut from);
            }
            let expected = single.slide(&from, reverse, board);
            assert_eq!(outcome.made_target.get(lane), expected.largest_made >= TARGET);
            assert_eq!(outcome.lopsided.get(lane), expected.lopsided);
            assert_eq!(outcome.changed.get(lane), expected.changed || reverse);
            if expected.largest_made >= TARGET {
                continue;
            }
            let context = format!("{level:?}, side {side}, lane {lane}");
            assert_eq!(lane_lines(&slid.lines(false), lane), coded_lines(board, |rank| kernel.code(rank)), "{context}");
            assert_eq!(lane_lines(&sketch.lines(false), lane), coded_lines(board, |tile| (tile == rank).into()));
            let survey = single.survey(board, rank);
            let left = had[lane].checked_sub(survey.stranded);
            assert_eq!(merges.get(lane), survey.merges, "{context}");
            assert_eq!((!overdrawn.get(lane)).then(|| number(&spare, lane)), left, "{context}");
            assert_eq!(sketch_overdrawn.get(lane), left.is_none(), "{context}");
        }
        alive = alive & !outcome.made_target;
        std::mem::swap(&mut batch, &mut slid);
        turn = rng.bool();
    }
}

#[test]
fn every_instruction_set_agrees_with_single_boards_at_every_awkward_side() {
    let mut rng = Rng::with_seed(3);
    for level in levels() {
        for side in [1, 2, 3, 4, 5, 9, 15, 16, 17, 20, 31, 32, 33, 64] {
            let count = if side <= 5 { LANES } else { 24 };
            agrees_with_single_boards::<5>(level, side, count, &mut rng);
            agrees_with_single_boards::<7>(level, side, count, &mut rng);
        }
    }
}

#[test]
fn pouring_keeps_each_live_board_once_with_its_notes() {
    let mut rng = Rng::with_seed(4);
    for level in levels() {
        let kernel = BatchKernel::<5>::new(level, 21);
        let mut arena = Arena::new(Arena::bytes(6, 10)).unwrap();
        let mut shelf = arena.shelf(6);
        let (mut batch, mut pool) = (shelf.batch(), Pool::new(shelf.batch()));
        let (mut sent, mut received) = (Vec::new(), Vec::new());
        let mut drain = |pool: &mut Pool<5>| {
            let lanes = (0..LANES).filter(|&lane| pool.alive.get(lane));
            received.extend(lanes.map(|lane| (number(&pool.notes, lane), lane_lines(&pool.boards.lines(false), lane))));
            pool.clear();
        };
        for (round, density) in [0.004, 0.1, 0.5, 0.02, 0.8, 1.0, 0.3, 0.6].into_iter().enumerate() {
            let boards = boards(&mut rng, LANES, 2 + round % 5);
            kernel.load(
                &boards.iter().map(|board| Lane { key: board.key(), turn: false }).collect::<Vec<_>>(),
                &mut batch,
            );
            let names: Vec<_> = (0..LANES).map(|lane| (round * LANES + lane) as u64).collect();
            let lines = batch.lines(rng.bool());
            let mut alive = planes_of(&names.iter().map(|_| (rng.f64() < density).into()).collect::<Vec<_>>(), 1)[0];
            sent.extend((0..LANES).filter(|&lane| alive.get(lane)).map(|lane| (names[lane], lane_lines(&lines, lane))));
            while !alive.is_empty() {
                alive = kernel.pour(&lines, &alive, &planes_of(&names, 12), &mut pool);
                if !alive.is_empty() {
                    drain(&mut pool);
                }
            }
        }
        drain(&mut pool);
        received.sort();
        assert_eq!(received, sent, "{level:?}");
    }
}
