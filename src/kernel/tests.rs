//! The one-board kernel against the plain rules.

use fastrand::Rng;

use super::*;
use crate::{Board, Move, testing::board_of};

const AWKWARD_SIDES: [usize; 11] = [1, 2, 5, 15, 16, 17, 20, 31, 32, 33, 64];

/// The lines of a board, as ranks, from the wall of `direction` and without the holes.
fn plain_lines(board: &Board, direction: Move) -> Vec<Vec<Rank>> {
    let (lines, length) =
        if direction.is_vertical() { (board.width(), board.height()) } else { (board.height(), board.width()) };
    let line = |line| {
        let cell = |at| if direction.is_vertical() { board.tile(at, line) } else { board.tile(line, at) };
        let mut tiles: Vec<_> = (0..length).filter_map(cell).map(rank_of).collect();
        if direction.is_towards_end() {
            tiles.reverse();
        }
        tiles
    };
    (0..lines).map(line).collect()
}

/// The columns of a packed board, without the empty cells at their ends.
pub fn packed_lines(board: &Packed) -> Vec<Vec<Rank>> {
    let column = |column| {
        let mut cells: Vec<_> = board.cells().iter().copied().skip(column).step_by(board.width()).collect();
        cells.truncate(cells.iter().rposition(|&rank| rank != 0).map_or(0, |last| last + 1));
        cells
    };
    (0..board.width()).map(column).collect()
}

#[test]
fn every_instruction_set_follows_the_plain_rules_at_every_awkward_side() {
    let mut rng = Rng::with_seed(1);
    for (_, level) in levels::all() {
        let mut kernel = Kernel::new(level);
        for (height, width) in AWKWARD_SIDES.into_iter().flat_map(|height| AWKWARD_SIDES.map(|width| (height, width))) {
            let lowest = rng.u32(0..=36);
            let mut board = board_of(&mut rng, height, width, lowest, 5);
            let [mut packed, mut lines] = [Packed::new(&board), Packed::new(&board)];
            let mut frame = Frame::default();
            // Whether the real columns, and the real rows, are in reverse order in the packed board.
            let mut reversed = [false; 2];
            for _ in 0..6 {
                let direction = Move::ALL[rng.usize(..4)];
                let step = frame.step_for(direction);
                assert_eq!(frame.moves_for(&[step]).collect::<Vec<_>>(), [direction]);
                if step.turn {
                    kernel.transpose(&packed, &mut lines);
                } else {
                    lines.load(packed.key());
                }
                let journeys = board.journeys(direction);
                let merged = || journeys.iter().filter(|journey| journey.merges).map(|journey| rank_of(journey.tile));
                let rank = lowest as Rank + rng.u8(1..=3);
                let stranded = journeys.iter().filter(|journey| !journey.merges && rank_of(journey.tile) == rank);
                let survey = Survey { merges: merged().count() > 0, stranded: stranded.count() as u64 };
                assert_eq!(kernel.survey(&lines, rank), survey, "{level:?} {board:?}");

                let slid = kernel.slide(&lines, step.reverse, &mut packed);
                let has_three = |line: &Vec<Rank>| line.windows(3).any(|three| three == [three[0]; 3]);
                assert_eq!(slid.has_triple, plain_lines(&board, direction).iter().any(has_three));
                assert_eq!(slid.largest_made, merged().max().map_or(0, |rank| rank + 1));
                let target = rng.u8(1..=54);
                assert_eq!(kernel.score(&mut packed, target), score::plain_score(&packed, target), "{level:?}");
                let next = board.slide(direction);
                assert!(slid.changed || journeys.iter().all(|journey| !journey.merges));

                let mut expected = plain_lines(&next, direction);
                if reversed[usize::from(!direction.is_vertical())] {
                    expected.reverse();
                }
                assert!(expected.drain(packed.width()..).all(|line| line.is_empty()));
                assert_eq!(packed_lines(&packed), expected, "{level:?} {direction} {board:?}");
                reversed[usize::from(direction.is_vertical())] = direction.is_towards_end();
                (board, frame) = (next, frame.after(direction));
            }
        }
    }
}

#[test]
fn a_first_move_is_unchanged_exactly_when_the_plain_rules_say_so() {
    let mut rng = Rng::with_seed(2);
    let mut kernel = Kernel::new(fearless_simd::Level::new());
    for _ in 0..500 {
        let board = board_of(&mut rng, 3, 2, 1, 8);
        let (packed, mut slid) = (Packed::new(&board), Packed::new(&board));
        for (direction, reverse) in [(Move::Up, false), (Move::Down, true)] {
            assert_eq!(kernel.slide(&packed, reverse, &mut slid).changed, board.slide(direction) != board);
        }
    }
}
