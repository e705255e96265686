//! The analysis on simulated records, and the copies on real sources. tests/locate.rs runs real toolchains.

use super::{
    copy::Copy,
    dialect, dialects, edits, faults,
    location::{Kind, Sighting, Tool},
    outline::Outline,
    position::Position,
    spans,
    steps::{Design, Recording, Step},
    suspects::tight_sizes,
    toolchain,
    trace::{Mode, Trace, steps_taken},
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
const CROWDED: &str = "3\n2 2 4\n8 4 4\n2 16 2";

fn with_outline<T>(language: Language, text: &str, work: impl FnOnce(&Outline, &dyn dialect::Dialect) -> T) -> T {
    let dialect = dialects::of(language).unwrap();
    let tree = dialect::parse(dialect, text).unwrap();
    work(&dialect::outline(dialect, &tree, text), dialect)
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

    fn watch(self, source: &str, input: &str) -> (Trace, Vec<Step>) {
        let (board, mut record): (Board, _) = (input.parse().unwrap(), "~mt".to_owned());
        if source == RECURSIVE {
            self.recurse(&mut board.clone(), 0, &mut record)
        } else {
            self.iterate(&board, &mut record)
        }
        with_outline(Language::Python, source, |outline, _| {
            let trace = Trace::read(&record, &board, outline.sites.len());
            let spans = spans::spans(outline, &trace, &vec![Mode::Look; outline.sites.len()]);
            let recording = Recording { trace, spans };
            let steps = Design::find(outline, &[&recording]).expect("a design").steps(&recording);
            (recording.trace, steps)
        })
    }

    fn first_wrong(self, source: &str) -> Option<Sighting> {
        let (_, steps) = self.watch(source, CROWDED);
        let are_strays = faults::are_strays(steps.iter());
        let step = steps.iter().find(|step| step.is_wrong() && step.stray.is_some() == are_strays)?;
        faults::wrong_step(step).map(|fault| fault.sighting)
    }

    fn explain(self, printed: u64) -> (Kind, Sighting) {
        let (trace, steps) = self.watch(RECURSIVE, CHAIN);
        let case = ORACLE.case("", Grid::from_board(&CHAIN.parse().unwrap()).unwrap()).unwrap();
        let failure = Trial::new(&case, Run { stdout: printed.to_string(), ..Run::default() });
        let fault = faults::wrong_result(&trace, &steps, &failure, ORACLE, true).expect("a fault");
        (fault.kind, fault.sighting)
    }
}

fn turned(board: &Board) -> Board {
    Grid::from_board(board).unwrap().image(1).board()
}

#[test]
fn a_right_program_has_no_wrong_step_even_if_it_turns_the_board() {
    let turning = Program { slide: |board, direction| turned(&board.slide(direction)), ..RIGHT };
    for source in [RECURSIVE, LOOPING] {
        for program in [RIGHT, turning] {
            assert_eq!(program.first_wrong(source), None);
            assert!(!faults::mirrors_by_mistake(program.watch(source, CROWDED).1.iter()));
        }
    }
}

#[test]
fn a_wrong_move_is_shown_with_its_direction() {
    let twice = |board: &Board, way| if way == Move::Right { board.play(&[way, way]) } else { board.slide(way) };
    for source in [RECURSIVE, LOOPING] {
        let sighting = Program { slide: twice, ..RIGHT }.first_wrong(source);
        let Some(Sighting::WrongMove { direction, before, rules, yours, .. }) = sighting else {
            panic!("{sighting:?}")
        };
        let before = Position::new(3, before.concat()).board().unwrap();
        let expected =
            [before.slide(Move::Right), twice(&before, Move::Right)].map(|board| Position::of(&board).rows());
        assert_eq!((direction, [rules, yours]), (Move::Right, expected));
    }
}

#[test]
fn a_board_that_is_not_put_back_is_no_wrong_move() {
    for source in [RECURSIVE, LOOPING] {
        let sighting = Program { restores: false, ..RIGHT }.first_wrong(source);
        assert!(
            matches!(&sighting, Some(Sighting::WrongStart { expected, found, .. }) if expected != found),
            "{sighting:?}"
        );
    }
}

#[test]
fn a_move_that_only_mirrors_another_is_found_out() {
    let mirrored = |board: &Board, way| match way {
        Move::Down => Grid::from_board(&board.slide(Move::Up)).unwrap().image(4).board(),
        _ => board.slide(way),
    };
    assert!(faults::mirrors_by_mistake(Program { slide: mirrored, ..RIGHT }.watch(RECURSIVE, CROWDED).1.iter()));
}

#[test]
fn legal_moves_and_a_wrong_answer_are_told_apart() {
    assert_eq!(Program { depth: 2, ..RIGHT }.explain(8), (Kind::Search, Sighting::TooShallow { made: 2, limit: 3 }));
    assert!(matches!(RIGHT.explain(8), (Kind::Answer, Sighting::NotReported { tile: 16, .. })));
    assert_eq!(RIGHT.explain(32), (Kind::Answer, Sighting::NeverOnBoard { printed: 32 }));
    let lazy = Program { goes_on: |made, direction| made != 1 || direction.is_vertical(), ..RIGHT };
    assert!(matches!(lazy.explain(8), (Kind::Search, Sighting::NotTried { made: 1, tile: 16, .. })));
}

#[test]
fn a_record_is_read_past_padding_and_other_output() {
    let stderr = "debug 7\n~mt 0 a=9,9,9,9,2,4,9,0,8 flat=2,4,0,8\n~mt 1 a 99 bad=1,x $12";
    let trace = Trace::read(stderr, &"2\n2 4\n0 8".parse().unwrap(), 2);
    let seen: Vec<_> =
        trace.seen(0..2).iter().map(|seen| (&*seen.name, seen.position.cells == trace.start.cells)).collect();
    assert_eq!(
        (seen, trace.events.len(), steps_taken(stderr)),
        (vec![("a", true), ("flat", true), ("a", true)], 2, Some(12))
    );
}

#[test]
fn boards_are_looked_at_only_outside_loops_over_cells() {
    let source = "for d in range(4):\n    for i in range(n):\n        slide(i)\n    keep()\n";
    let turn = format!(" 1 2{} 5", " 3 4".repeat(spans::SURVEY_SIDE));
    let modes = with_outline(Language::Python, source, |outline, _| {
        spans::modes(outline, &Trace::read(&format!("~mt 0{}", turn.repeat(4)), &CHAIN.parse().unwrap(), 6))
    });
    assert_eq!(modes, [Mode::Look, Mode::Look, Mode::Look, Mode::Once, Mode::Once, Mode::Look]);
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
            assert!(edits.iter().any(|edit| edit.host.is_some() && edit.applied_to(wrong).contains(right)), "{wrong}");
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
            let is_sound = |text: &str| !dialect::parse(dialect, text).unwrap().root_node().has_error();
            let edits = edits::propose(outline, dialect, Some(5));
            for edited in edits.iter().map(|edit| edit.applied_to(text)) {
                assert!(is_sound(&edited), "{edited}");
            }
            let copy = Copy::new(outline, dialect, &edits, &Vec::from_iter(0..edits.len()));
            // The grammar of C does not read the prelude's macros.
            assert!(language == Language::C || is_sound(&copy.assembly.text), "{}", copy.assembly.text);
            assert!(copy.hosts.len() > 100);
        });
    }
}

#[test]
fn a_tight_size_matters_only_on_a_board_of_that_size() {
    with_outline(Language::C, "int n;\nint a[20][20];\n#define ROOM 25\n", |outline, _| {
        assert_eq!((tight_sizes(outline, 20), tight_sizes(outline, 3)), (vec![2], vec![]));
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
