//! The batch kernel against the one-board kernel, lane by lane.

use fastrand::Rng;
use fearless_simd::Level;

use super::{
    cell::{Cell, OCCUPIED},
    *,
};
use crate::{
    kernel::{Kernel, Packed, Rank, levels, tests::packed_lines},
    testing::board_of,
};

/// The lines of one board, as codes plus one, in the form of [`packed_lines`].
fn lane_lines<const N: usize>(lines: &Lines<N>, lane: usize) -> Vec<Vec<u8>> {
    let code = |cell: &Cell<N>| cell[1..].iter().rev().fold(0, |code, plane| 2 * code + u8::from(plane.get(lane)));
    let line = |(line, length)| {
        let cells = (0..length).map(|position| lines.line(line).cell(position));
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

fn keys(boards: &[Packed]) -> Vec<&[u8]> {
    boards.iter().map(Packed::key).collect()
}

/// For each next axis and each slide, the spare that is left in a lane.
fn spares_left<const N: usize>(kernel: &BatchKernel<N>, lane: usize) -> [[Option<u64>; 2]; 2] {
    kernel.accounts().each_ref().map(|account| {
        [0, 1].map(|slide| (!account.overdrawn[slide].get(lane)).then(|| number(&account.spares[slide], lane)))
    })
}

fn agrees_with_single_boards<const N: usize>(level: Level, side: usize, count: usize, rng: &mut Rng) {
    const TARGET: Rank = 21;
    let (mut kernel, mut single) = (BatchKernel::<N>::new(level, TARGET, side), Kernel::new(level));
    let mut memory = &mut vec![Plane::ALL; 3 * Batch::<N>::planes(side)][..];
    let [mut batch, forward, reversed] = [(); 3].map(|()| Batch::<N>::take(&mut memory, side));
    let mut slid = [forward, reversed];
    let mut boards = boards(rng, count, side);
    let mut alive = planes_of(&vec![1; count], 1)[0];
    let first = rng.u32(5..=7);
    kernel.load(&keys(&boards), first, &mut batch);
    for moves_left in (first - 3..=first).rev() {
        let (turn, followed, bits) = (rng.bool(), rng.usize(..2), rng.usize(0..12));
        let rank = TARGET + 1 - moves_left as Rank;
        let lines = batch.lines(turn);
        let had: Vec<_> = boards.iter().map(|_| rng.u64(..1 << bits) >> rng.usize(0..=bits)).collect();
        let hopeless = kernel.sketch(&lines, &alive, &planes_of(&had, bits));
        let sketched: Vec<_> = (0..count).map(|lane| spares_left(&kernel, lane)).collect();
        let flags = kernel.slide(&lines, &alive, (moves_left, TARGET), &planes_of(&had, bits), &mut slid);
        for (lane, board) in boards.iter_mut().enumerate().filter(|&(lane, _)| alive.get(lane)) {
            let context = format!("{level:?}, side {side}, lane {lane}");
            let [mut from, mut child, mut turned] = [(); 3].map(|()| board.clone());
            if turn {
                single.transpose(board, &mut from);
            }
            for slide in 0..2 {
                let expected = single.slide(&from, slide == 1, &mut child);
                single.transpose(&child, &mut turned);
                let surveys = [&child, &turned].map(|lines| single.survey(lines, rank));
                assert_eq!(flags.made_wanted.get(lane), expected.largest_made >= TARGET, "{context}");
                assert_eq!(flags.has_triple.get(lane), expected.has_triple, "{context}");
                let left = surveys.map(|survey| had[lane].checked_sub(survey.stranded));
                assert_eq!(sketched[lane].map(|axis| axis[slide]), left, "{context}");
                assert!(left == [None; 2] || !hopeless.get(lane), "{context}");
                if expected.largest_made >= TARGET {
                    continue;
                }
                assert_eq!(spares_left(&kernel, lane).map(|axis| axis[slide]), left, "{context}");
                let cells = coded_lines(&child, |rank| kernel.code(rank, moves_left - 1) % BatchKernel::<N>::RANKS);
                assert_eq!(lane_lines(&slid[slide].lines(false), lane), cells, "{context}");
                if slide == 0 {
                    let flags = [flags.changed, flags.merges_again].map(|flag| flag.get(lane));
                    assert_eq!(flags, [expected.changed, surveys[0].merges], "{context}");
                }
                if slide == followed {
                    board.load(child.key());
                }
            }
        }
        alive = alive & !flags.made_wanted;
        std::mem::swap(&mut batch, &mut slid[followed]);
    }
}

#[test]
fn every_instruction_set_agrees_with_single_boards_at_every_awkward_side() {
    let mut rng = Rng::with_seed(3);
    for (_, level) in levels::all() {
        for side in [1, 2, 3, 4, 5, 9, 15, 16, 17, 20, 31, 32, 33, 64] {
            let count = if side <= 5 { LANES } else { 24 };
            agrees_with_single_boards::<5>(level, side, count, &mut rng);
            agrees_with_single_boards::<7>(level, side, count, &mut rng);
        }
    }
}

/// The lines hold ranks, and 0 for no tile.
fn plain_score(lines: &[Vec<Rank>], aim: Rank) -> i64 {
    let at = |line: usize, position: usize| lines.get(line).and_then(|line| line.get(position));
    let mut sum = 0;
    for (line, position) in (0..lines.len()).flat_map(|line| (0..lines[line].len()).map(move |at| (line, at))) {
        let (rank, before) = (lines[line][position], line.wrapping_sub(1));
        let neighbours = [(at(before, position), 3), (at(line, position + 1), 2), (at(before, position + 1), 1)];
        let credit: i64 = neighbours.iter().filter(|it| it.0 == Some(&rank)).map(|it| it.1).sum();
        let [gain, charge] = score::TABLES.map(|table| i64::from(table[usize::from((rank + 16).saturating_sub(aim))]));
        sum += gain * credit - charge;
    }
    sum
}

fn scores_as_single_boards<const N: usize>(level: Level, side: usize, aim: Rank, rng: &mut Rng) {
    let (mut kernel, mut single) = (BatchKernel::<N>::new(level, aim, side), Kernel::new(level));
    let mut memory = &mut vec![Plane::ALL; 3 * Batch::<N>::planes(side)][..];
    let [mut batch, forward, reversed] = [(); 3].map(|()| Batch::<N>::take(&mut memory, side));
    let mut boards = boards(rng, if side <= 5 { LANES } else { 24 }, side);
    boards.extend_from_within(..1);
    boards.remove(1);
    let (alive, moves_left) = (planes_of(&vec![1; boards.len()], 1)[0], rng.u32(1..99));
    let (mut slid, mut marks) = ([forward, reversed], [[0; LANES]; 2]);
    kernel.load(&keys(&boards), moves_left, &mut batch);
    kernel.slide(&batch.lines(false), &alive, (moves_left, aim), &[], &mut slid);
    kernel.score(&slid, moves_left - 1, aim, &mut marks);
    let mut met = std::collections::HashMap::new();
    for (lane, board) in boards.iter().enumerate() {
        for (slide, marks) in marks.iter().enumerate() {
            let mut child = board.clone();
            if single.slide(board, slide == 1, &mut child).largest_made < aim {
                let lines = trimmed(packed_lines(&child));
                assert_eq!(marks[lane] >> 32, plain_score(&lines, aim), "{level:?}, side {side}, lane {lane}");
                assert_eq!(*met.entry(lines).or_insert(marks[lane]), marks[lane], "equal boards have one mark");
            }
        }
    }
    let distinct = std::collections::HashSet::<_>::from_iter(met.values()).len();
    assert!(50 * distinct >= 49 * met.len(), "{distinct} marks for {} boards", met.len());
}

#[test]
fn every_instruction_set_scores_as_the_plain_sum_does() {
    let mut rng = Rng::with_seed(13);
    for (_, level) in levels::all() {
        for side in [1, 2, 5, 20, 64] {
            scores_as_single_boards::<5>(level, side, 21, &mut rng);
            scores_as_single_boards::<7>(level, side, 33, &mut rng);
        }
    }
}

#[test]
fn compacting_keeps_each_live_board_once_with_its_lane_data() {
    let mut rng = Rng::with_seed(4);
    for (level, lanes) in
        levels::all().flat_map(|(_, level)| [(level, Lanes::Any), (level, Lanes::SameOnEveryProcessor)])
    {
        let kernel = BatchKernel::<5>::new(level, 21, 6);
        let mut memory = &mut vec![Plane::ALL; 2 * Batch::<5>::planes(6)][..];
        let (mut batch, mut pool) = (Batch::take(&mut memory, 6), Pool::new(Batch::take(&mut memory, 6)));
        let (mut sent, mut received) = (Vec::new(), Vec::new());
        let mut drain = |pool: &Pool<5>| {
            let lanes = (0..LANES).filter(|&lane| pool.alive.get(lane));
            received
                .extend(lanes.map(|lane| (number(&pool.lane_data, lane), lane_lines(&pool.boards.lines(false), lane))));
        };
        for (round, density) in [0.004, 0.1, 0.5, 0.02, 0.8, 1.0, 0.3, 0.6].repeat(3).into_iter().enumerate() {
            let boards = boards(&mut rng, LANES, 2 + round % 5);
            kernel.load(&keys(&boards), 9, &mut batch);
            let names: Vec<_> = (0..LANES).map(|lane| (round * LANES + lane) as u64).collect();
            let (turn, lane_data) = (rng.bool(), planes_of(&names, 10 + (round + 1).ilog2() as usize));
            let lines = batch.lines(turn);
            let mut alive = planes_of(&names.iter().map(|_| (rng.f64() < density).into()).collect::<Vec<_>>(), 1)[0];
            sent.extend((0..LANES).filter(|&lane| alive.get(lane)).map(|lane| (names[lane], lane_lines(&lines, lane))));
            while !alive.is_empty() {
                alive = kernel.compact(lanes, &lines, &alive, &lane_data, &mut pool);
                if !alive.is_empty() {
                    drain(&pool);
                    pool = Pool::new(pool.boards);
                    if !turn && rng.bool() {
                        (batch, pool) = (pool.boards, Pool::of(batch, alive, &lane_data));
                        break;
                    }
                }
            }
        }
        drain(&pool);
        received.sort();
        assert_eq!(received, sent, "{level:?}");
    }
}
