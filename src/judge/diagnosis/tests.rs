//! Records written by hand, and the copies of real sources. tests/program/locate.rs runs real toolchains.

use super::{
    edit, errors,
    instrument::{Parsed, copy::Mode, text},
    parts::state::ONE_IN,
    record::{
        Recording,
        moves::{self, SeenMove},
        reading::{Reading, Shape},
        trace::Layout,
    },
};
use crate::{
    board::{Board, Move},
    judge::{language::Language, runner::Source},
};

fn parsed(language: Language, text: &str) -> Parsed {
    Parsed::new(&Source { language, name: String::new(), text: text.into() }).unwrap()
}

/// Its sites: 0 the function, 1 its end, 2 the loop, 3 a turn, 4 the move, 5 the call.
const RECURSIVE: &str = "def search(b):\n    for d in 'LRUD':\n        c = move(b, d)\n        search(c)\n";
/// Its sites: 0 and 1 the outer loop, 2 the copy, 3 and 4 the inner loop, 5 the move.
const LISTS: &str = "for line in lines:\n    b = start\n    for d in line:\n        b = move(b, d)\n";

fn at(site: usize, boards: &[(&str, &Board)]) -> String {
    let cells = |board: &Board| Vec::from_iter(board.to_rows().concat().iter().map(u64::to_string)).join(",");
    boards.iter().fold(format!(" {site}@1"), |text, (name, board)| format!("{text} {name}={}", cells(board)))
}

/// The record of [`RECURSIVE`]. Unless it `restores`, a move changes its parent's board too.
fn search(mut board: Board, left: usize, slide: fn(&Board, Move) -> Board, restores: bool) -> String {
    let mut record = " >0".to_owned() + &at(2, &[("b", &board)]);
    for direction in Move::ALL.into_iter().filter(|_| left > 0) {
        record += &(at(3, &[("b", &board)]) + &at(4, &[("b", &board)]));
        let next = slide(&board, direction);
        board = if restores { board } else { next.clone() };
        record += &(at(5, &[("b", &board), ("c", &next)]) + &search(next, left - 1, slide, restores));
    }
    record + &at(1, &[("b", &board)]) + " <"
}

fn crowded() -> Board {
    "4\n2 2 4 8\n8 4 0 2\n2 16 2 4\n4 4 8 2".parse().unwrap()
}

fn read(source: &str, record: &str) -> (Shape, Vec<SeenMove>) {
    let parsed = parsed(Language::Python, source);
    let outline = parsed.outline();
    let modes = vec![Mode::Snapshot; outline.sites.len()];
    let recording = Recording::new(
        &outline,
        &format!("noise\n~mt {record}"),
        &crowded(),
        &modes,
        &Layout::of(&["b", "c", "start"]),
    );
    let reading = Reading::new(&outline, &[&recording]).unwrap();
    (reading.shape, moves::find(&reading, &recording))
}

/// The depth, and whether any move is wrong, and whether enough begin on a wrong board to be reported.
fn faults(moves: &[SeenMove]) -> (Option<usize>, bool, bool) {
    let depth = moves.iter().filter_map(|seen| seen.depth).max();
    let misplaced = moves.iter().filter(|seen| seen.expected.is_some()).count();
    (depth, moves.iter().any(SeenMove::is_wrong), ONE_IN * misplaced > moves.len())
}

#[test]
fn a_wrong_slide_and_a_wrong_start_are_told_apart() {
    let twice: fn(&Board, Move) -> Board = |board, direction| board.play(&[direction, direction]);
    for (slide, is_wrong) in [(Board::slide as fn(&Board, Move) -> Board, false), (twice, true)] {
        for restores in [true, false] {
            let (shape, moves) = read(RECURSIVE, &search(crowded(), 3, slide, restores));
            assert_eq!((shape, faults(&moves)), (Shape::Recursion, (Some(3), is_wrong, !restores)));
        }
    }
}

#[test]
fn each_list_must_begin_on_the_input() {
    for resets in [true, false] {
        let (start, mut board) = (crowded(), crowded());
        let mut record = at(0, &[("start", &start)]);
        for list in ["LURDL", "URDLU", "RDLUR"] {
            record += &(at(1, &[("start", &start), ("b", &board)]) + &at(2, &[("start", &start), ("b", &board)]));
            board = if resets { start.clone() } else { board };
            record += &at(3, &[("start", &start), ("b", &board)]);
            for direction in Move::parse_list(list).unwrap() {
                record += &(at(4, &[("start", &start), ("b", &board)]) + &at(5, &[("start", &start), ("b", &board)]));
                board = board.slide(direction);
            }
        }
        let (shape, moves) = read(LISTS, &record);
        assert_eq!((shape, faults(&moves)), (Shape::Lists, (Some(5), false, !resets)));
    }
}

#[test]
fn a_copy_with_all_its_edits_is_still_a_program() {
    let sources = [
        (Language::C, include_str!("../../../tests/solutions/right-four-functions.c")),
        (Language::Cpp, include_str!("../../../tests/solutions/right-hard-bound.cpp")),
        (Language::Java, include_str!("../../../tests/solutions/right-package.java")),
        (Language::JavaScript, include_str!("../../../tests/solutions/right-readline.js")),
    ];
    for (language, source) in sources {
        let original = parsed(language, source);
        let outline = original.outline();
        let candidates = edit::propose(&outline, language, Some(5));
        assert!(candidates.len() > 30, "{language:?}");
        for candidate in &candidates {
            let edited = super::Edit::apply([&candidate.edit], source);
            assert!(!parsed(language, &edited).outline().root.has_error(), "{}", candidate.edit);
        }
        let switches = Vec::from_iter(candidates.iter().map(|it| it.switch()).enumerate());
        let copy = text::write(&outline, original.dialect, &switches);
        assert_eq!(copy.edits.len(), candidates.len(), "{language:?}");
    }
}

#[test]
fn a_files_name_does_not_hide_its_errors() {
    let said = "note warning.c:3:5: error: no\nnote warning.c:4:1: note: here\nnote warning.c:5:2: warning: hm\nxnote warning.c:6: error";
    assert_eq!(Vec::from_iter(errors(said, "note warning.c").map(|(line, _)| line)), [3]);
}
