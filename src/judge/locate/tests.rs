//! The analysis on simulated records, and the copies on real sources. tests/program/locate.rs runs real toolchains.

use std::collections::BTreeSet;

use super::{
    Edit, Kind, Observation, RowError, Tool, WrongRow, defects, dialect, dialects, edits,
    instrumented::InstrumentedSource,
    mutants::RunResult,
    outline::Outline,
    spans,
    suspects::{Suspects, tight_size},
    toolchain,
    trace::{Mode, Trace, steps_taken},
    watch::{Watched, Watcher, record},
};
use crate::{
    board::{Board, Move},
    explain::limit::MoveLimit,
    judge::{
        boards::{Grid, Oracle},
        language::Language,
        runner::{Run, Source},
        trial::Trial,
    },
};

const LIMIT: usize = 3;
const ORACLE: Oracle = Oracle { limit: MoveLimit(Some(LIMIT as u32)) };
/// Only L, L and L make 16.
const CHAIN: &str = "4\n2 2 4 8\n0 0 0 0\n0 0 0 0\n0 0 0 0";
const CROWDED: &str = "5\n2 2 4 8 2\n8 4 4 2 2\n2 16 2 4 8\n4 4 8 2 4\n2 8 8 4 2";

fn with_outline<T>(language: Language, text: &str, work: impl FnOnce(&Outline, &dyn dialect::Dialect) -> T) -> T {
    let dialect = dialects::of(language).unwrap();
    let tree = dialect::parse(dialect, text).unwrap();
    work(&dialect::outline(dialect, &tree), dialect)
}

/// As a prelude shows it, with a margin of zeros to the right and below.
fn shown(name: &str, board: &Board) -> String {
    let rows = board.to_rows().into_iter().chain([vec![0; board.width()]]);
    let cells: Vec<_> = rows.flat_map(|row| row.into_iter().chain([0])).map(|cell| cell.to_string()).collect();
    format!(" {name}={}", cells.join(","))
}

/// A program that writes the record of `RECURSIVE`, or of `LOOPING`.
#[derive(Clone, Copy)]
struct Program {
    slide: fn(&Board, Move) -> Board,
    restores: bool,
    depth: usize,
    /// Whether to go on from a board, after so many moves.
    goes_on: fn(usize, Move) -> bool,
}

const RIGHT: Program = Program { slide: Board::slide, restores: true, depth: LIMIT, goes_on: |_, _| true };
/// Its sites: 0 the function, 1 its end, 2 the loop, 3 a turn, 4 the call.
const RECURSIVE: &str = "def search(b):\n    for d in 'LRUD':\n        search(move(b, d))\n";
/// Its sites: 0 and 1 the outer loop, 2 the copy, 3 and 4 the inner loop, 5 the move.
const LOOPING: &str = "for line in lines:\n    b = start\n    for d in line:\n        b = move(b, d)\n";

impl Program {
    fn recurse(self, board: &mut Board, made: usize, record: &mut String) {
        *record += &format!(" >0 2{}", shown("b", board));
        let saved = board.clone();
        for direction in Move::ALL.into_iter().filter(|&direction| made < self.depth && (self.goes_on)(made, direction))
        {
            *record += &format!(" 3{0} 4{0}", shown("b", board));
            *board = (self.slide)(board, direction);
            self.recurse(board, made + 1, record);
            if self.restores {
                *board = saved.clone();
            }
        }
        *record += " <";
    }

    fn iterate(self, start: &Board, record: &mut String) {
        let mut board = start.clone();
        *record += &format!(" 0{}", shown("start", start));
        for line in 0..4_usize.pow(5) {
            *record += " 1 start 2 start";
            if self.restores {
                board = start.clone();
            }
            *record += &format!(" 3 start{}", shown("b", &board));
            for place in 0..5 {
                *record += &format!(" 4 start{} 5 start b", shown("b", &board));
                board = (self.slide)(&board, Move::ALL[line >> (2 * place) & 3]);
            }
            *record += &format!(" 1 start{}", shown("b", &board));
        }
    }

    /// The defects that the tests of the parts find in a run that prints `printed`.
    fn defects(self, source: &str, input: &str, printed: u64) -> Vec<(Kind, Observation)> {
        let (board, mut stderr): (Board, _) = (input.parse().unwrap(), "~mt".to_owned());
        if source == RECURSIVE {
            self.recurse(&mut board.clone(), 0, &mut stderr)
        } else {
            self.iterate(&board, &mut stderr)
        }
        let case = ORACLE.case("", Grid::from_board(&board).unwrap()).unwrap();
        let trial = Trial::new(&case, Run { stdout: printed.to_string(), stderr, ..Run::default() });
        with_outline(Language::Python, source, |outline, _| {
            let modes = vec![Mode::Snapshot; outline.sites.len()];
            let result = RunResult { trial, steps: 1, is_out_of_steps: false, is_whole: true };
            let run = Watched { recording: record(outline, &result, &modes), result, budget: 1, steps: Vec::new() };
            let mut watcher = Watcher { modes, reading: None, runs: vec![run] };
            watcher.read(outline, &mut Vec::new());
            assert!(watcher.runs[0].steps.len() > 10, "the record was not read as moves");
            let suspects = Suspects::new(outline, &watcher);
            let of_result = defects::of_result(&watcher.runs[0], &suspects, ORACLE).filter(|_| input == CHAIN);
            let all = defects::of_moves(&watcher, &suspects, None).into_iter().chain(of_result);
            all.map(|defect| (defect.kind.unwrap(), defect.observation)).collect()
        })
    }

    fn kinds(self, source: &str) -> Vec<Kind> {
        let mut kinds = Vec::from_iter(self.defects(source, CROWDED, 0).into_iter().map(|(kind, _)| kind));
        kinds.dedup();
        kinds
    }
}

fn turned(board: &Board) -> Board {
    Grid::from_board(board).unwrap().image(1).board()
}

fn twice_to_the_right(board: &Board, way: Move) -> Board {
    if way == Move::Right { board.play(&[way, way]) } else { board.slide(way) }
}

#[test]
fn a_right_program_has_no_defect_even_if_it_turns_the_board() {
    let turning = Program { slide: |board, direction| turned(&board.slide(direction)), ..RIGHT };
    for source in [RECURSIVE, LOOPING] {
        assert_eq!([RIGHT.kinds(source), turning.kinds(source)], [[], []]);
    }
}

#[test]
fn a_wrong_move_is_shown_on_one_row_with_its_direction() {
    for source in [RECURSIVE, LOOPING] {
        let found = Program { slide: twice_to_the_right, ..RIGHT }.defects(source, CROWDED, 0);
        let [(Kind::Slide, Observation::WrongRow(WrongRow { error, direction, before, rules, yours }))] = &found[..]
        else {
            panic!("{found:?}")
        };
        let tiles = |cells: &[i64]| Board::from_rows([Vec::from_iter(cells.iter().map(|&it| it as u64))]).unwrap();
        assert_eq!((*error, *direction), (RowError::MergesTwice, Move::Right));
        assert_eq!(tiles(before).slide(Move::Right), tiles(rules));
        assert_eq!(twice_to_the_right(&tiles(before), Move::Right), tiles(yours));
    }
}

#[test]
fn a_board_that_is_not_put_back_is_no_wrong_move() {
    for source in [RECURSIVE, LOOPING] {
        assert_eq!(Program { restores: false, ..RIGHT }.kinds(source), [Kind::State]);
    }
}

#[test]
fn legal_moves_and_a_wrong_answer_are_told_apart() {
    let explain = |program: Program, printed| program.defects(RECURSIVE, CHAIN, printed).pop().unwrap();
    assert_eq!(explain(Program { depth: 2, ..RIGHT }, 8), (Kind::Search, Observation::WrongDepth { made: 2 }));
    assert!(matches!(explain(RIGHT, 8), (Kind::Answer, Observation::NotReported { tile: 16, .. })));
    assert_eq!(explain(RIGHT, 32), (Kind::Answer, Observation::NeverOnBoard { printed: 32 }));
    let lazy = Program { goes_on: |made, direction| made != 1 || direction.is_vertical(), ..RIGHT };
    assert!(matches!(explain(lazy, 8), (Kind::Search, Observation::NotTried { made: 1, tile: 16, .. })));
    assert_eq!(RIGHT.defects(RECURSIVE, CHAIN, 16), []);
}

#[test]
fn a_record_is_read_past_padding_and_other_output() {
    let stderr = "debug 7\n~mt 0 a=9,9,9,9,2,4,9,0,8 flat=2,4,0,8\n~mt 1 a 99 bad=1,x $12";
    let trace = Trace::read(stderr, &"2\n2 4\n0 8".parse().unwrap(), &[vec![], vec![]]);
    let seen: Vec<_> =
        trace.snapshots(0..2).iter().map(|seen| (&*seen.name, seen.position.cells == trace.start.cells)).collect();
    assert_eq!(
        (seen, trace.events.len(), steps_taken(stderr)),
        (vec![("a", true), ("flat", true), ("a", true)], 2, Some(12))
    );
}

#[test]
fn boards_are_looked_at_only_outside_loops_over_cells() {
    let source = "for d in range(4):\n    for i in range(n):\n        slide(i)\n    keep()\n";
    let turn = format!(" 1 2{} 5", " 3 4".repeat(spans::CALIBRATION_SIDE));
    let modes = with_outline(Language::Python, source, |outline, _| {
        spans::modes(
            outline,
            &Trace::read(&format!("~mt 0{}", turn.repeat(4)), &CHAIN.parse().unwrap(), &vec![vec![]; 6]),
        )
    });
    assert_eq!(modes, [Mode::Snapshot, Mode::Snapshot, Mode::Snapshot, Mode::Once, Mode::Once, Mode::Snapshot]);
}

#[test]
fn common_slips_have_their_edits() {
    for (language, wrong, right) in [
        (Language::Python, "for j in range(n - 2, 0, -1):\n    f(j)\n", "range(n - 2, -1, -1)"),
        (Language::Python, "best = max(max(b))\n", "max(map(max, b))"),
        (Language::Python, "f(copy.copy(b))\n", "f([row[:] for row in b])"),
        (Language::C, "void f(int i, int j) { a[i][j] = 1; }", "a[j][i] = 1"),
        (Language::C, "void f(int n) { for (int i = 0; i < n; i++) g(i); }", "i = n - 1; i >= 0; i--"),
        (
            Language::Cpp,
            "#define REP(i, n) for (int i = 0; i < n; i++)\nvoid f() { REP(i, 4) if (i) break; }",
            "continue;",
        ),
        (Language::Java, "class A { void f() { if (l.get(0) == l.get(1)) g(); } }", "l.get(0).equals(l.get(1))"),
        (Language::JavaScript, "const top = cells.sort().pop();", "sort((a, b) => a - b)"),
    ] {
        with_outline(language, wrong, |outline, dialect| {
            let edits = edits::propose(outline, dialect, Some(5));
            assert!(
                edits.iter().any(|edit| edit.host.is_some() && Edit::apply([&edit.edit], wrong).contains(right)),
                "{wrong}"
            );
        });
    }
}

#[test]
fn every_edit_and_the_whole_copy_keep_the_grammar() {
    for (language, text) in [
        (Language::Python, include_str!("../../../tests/solutions/right-product.py")),
        (Language::C, include_str!("../../../tests/solutions/wrong-gap-after.c")),
        (Language::Java, include_str!("../../../tests/solutions/right-package.java")),
        (Language::JavaScript, include_str!("../../../tests/solutions/wrong-six-moves.js")),
    ] {
        with_outline(language, text, |outline, dialect| {
            let is_sound = |text: &str| !dialect::parse(dialect, text).unwrap().root().has_error();
            let edits = edits::propose(outline, dialect, Some(5));
            for edited in edits.iter().map(|edit| Edit::apply([&edit.edit], text)) {
                assert!(is_sound(&edited), "{edited}");
            }
            let holds = Vec::from_iter(edits.iter().map(|edit| edit.host.is_some()));
            let copy = InstrumentedSource::new(outline, dialect, &edits, &holds, &[]);
            // The grammar of C does not read the prelude's macros.
            assert!(language == Language::C || is_sound(&copy.text), "{}", copy.text);
            let switched: BTreeSet<_> = (1..=copy.text.lines().count()).flat_map(|line| copy.edits_on(line)).collect();
            // Python's copy makes its edits as it starts, and has no switches.
            let held = (0..edits.len()).filter(|&edit| holds[edit] && language != Language::Python);
            assert_eq!(Vec::from_iter(switched), Vec::from_iter(held));
        });
    }
}

#[test]
fn a_tight_size_matters_only_on_a_board_of_that_size() {
    with_outline(Language::C, "int n;\nint a[20][20];\n#define ROOM 25\n", |outline, _| {
        assert_eq!((tight_size(outline, 20), tight_size(outline, 3)), (Some(2), None));
    });
}

#[test]
fn tools_are_quoted_at_the_innermost_line_of_the_source() {
    let source = |language, name: &str| Source { language, name: name.into(), text: "\n".repeat(50) };
    let python = "Traceback:\n  File \"a.py\", line 30, in <module>\n  File \"a.py\", line 7, in f\n  File \"/lib/data.py\", line 9\nIndexError: out";
    let java = "Exception in thread \"main\" java.lang.X\n\tat java.util.List.get(List.java:4)\n\tat Main.f(Main.java:12)\n\tat Main.main(Main.java:3)";
    let asan = "==1==ERROR: AddressSanitizer: heap-buffer-overflow on address 0x1\n #0 in memcpy x.c:1\n #1 in f a.c:21:5\n #2 a.c:40";
    let warned =
        "a.c:4:9: warning: unused variable 'k' [-Wunused-variable]\na.c:9:2: warning: 't' is used [-Wuninitialized]";
    let remarks = [
        toolchain::traceback(python, &source(Language::Python, "a.py")),
        toolchain::traceback(java, &source(Language::Java, "Main.java")),
        toolchain::sanitizer(asan, &source(Language::C, "a.c")),
        toolchain::warnings(warned, &source(Language::C, "a.c")).into_iter().next(),
    ];
    let found = remarks.map(|remark| remark.map(|remark| (remark.tool, remark.line, remark.text)).unwrap());
    let expected = [
        (Tool::Traceback, 7, "IndexError: out"),
        (Tool::Traceback, 12, "Exception in thread \"main\" java.lang.X"),
        (Tool::Sanitizer, 21, "AddressSanitizer: heap-buffer-overflow"),
        (Tool::Compiler, 9, "'t' is used [-Wuninitialized]"),
    ];
    assert_eq!(found, expected.map(|(tool, line, text)| (tool, line, text.to_owned())));
}
