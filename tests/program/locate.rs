//! `check` points at the line of a slip that is put into a right solution. Three moves keep the runs short.

use std::{fs, path::PathBuf};

use crate::common::{assert_snapshot, command, folder_of, has, maxtile_on, run};
use maxtile::{
    Move,
    judge::diagnosis::{
        Advice, Confidence, Edit, Fact, FileProof, Finding, Loss, Mark, RowError, Step, TooHighReason, WrongRow,
    },
    view::{
        block::draw,
        finding::{self, Context},
        messages::Lang,
    },
};
use serde_json::{Value, json};
use tempfile::TempDir;

struct Slip {
    path: PathBuf,
    line: usize,
    _folder: TempDir,
}

impl Slip {
    /// Writes `wrong` for the first `right`. `None` if the toolchain is missing.
    fn new(file: &str, right: &str, wrong: &str) -> Option<Self> {
        let (tool, limit) = match file.rsplit('.').next() {
            Some("c") => ("gcc", "depth == 5"),
            Some("cpp") => ("g++", "10"),
            Some("py") => ("python3", "repeat=5"),
            Some("java") => ("javac", "int[5]"),
            _ => ("node", "step < 5"),
        };
        let text = fs::read_to_string(format!("tests/solutions/{file}")).unwrap();
        let text = text.replace(limit, &limit.replace("10", "3").replace('5', "3"));
        let line = text[..text.find(right).unwrap()].matches('\n').count() + 1;
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join(file);
        fs::write(&path, text.replacen(right, wrong, 1)).unwrap();
        has(tool).then_some(Self { path, line, _folder: folder })
    }

    /// Other tests load the machine, and none of these is about time.
    fn check(&self, flags: &str) -> crate::common::Ran {
        maxtile_on(&format!("check -k 3 --time-limit 60 {flags}"), &self.path)
    }

    fn assert_located(&self, kind: &str, function: Option<&str>) -> Value {
        let location = self.check("--json").json()["location"].take();
        let found = [&location["kind"], &location["lines"][0], &location["function"]];
        assert_eq!(found, [&json!(kind), &json!(self.line), &json!(function)], "{location}");
        assert!(location["region"].as_array().unwrap().contains(&json!(self.line)), "{location}");
        location
    }
}

#[test]
fn a_loop_that_stops_short_in_c() {
    let Some(slip) = Slip::new("right-four-functions.c", "j >= 0", "j > 0") else { return };
    let location = slip.assert_located("slide", Some("right"));
    assert_eq!(location["fix"], json!({"line": slip.line, "old": ">", "new": ">="}));

    let [told, hinted] = ["", "--hint"].map(|flags| slip.check(flags).stdout);
    for report in [&told, &hinted] {
        assert!(
            ["Your move right", "What your code does", "j > 0; j--"].iter().all(|it| report.contains(it)),
            "{report}"
        );
    }
    assert!(told.contains("j >= 0; j--") && !hinted.contains(">="), "{told}{hinted}");
}

#[test]
fn an_array_that_is_too_small_in_c() {
    let Some(slip) = Slip::new("right-four-functions.c", "map[20][20]", "map[19][20]") else { return };
    let location = slip.check("--json").json()["location"].take();
    assert!(
        location["kind"] == "crash" && location["region"].as_array().unwrap().contains(&json!(slip.line)),
        "{location}"
    );
}

#[test]
fn a_bound_that_cuts_a_winning_line_in_cpp() {
    let Some(slip) = Slip::new("right-hard-bound.cpp", "(3 - depth)", "(2 - depth)") else { return };
    assert!(slip.assert_located("search", Some("dfs"))["fix"].is_object());
}

#[test]
fn a_board_that_is_turned_in_a_loop_is_no_wrong_move() {
    if has("g++") {
        let report = maxtile_on("check --json --time-limit 60", "samples/solutions/merges-twice.cpp").json();
        let location = &report["location"];
        assert_eq!([&location["kind"], &location["function"]], ["slide", "pushed_left"], "{location}");
    }
}

#[test]
fn nested_loops_with_a_board_each_make_no_wrong_move() {
    if has("gcc") {
        let report = maxtile_on("check --json --time-limit 60", "tests/solutions/wrong-top-row.c").json();
        assert_eq!([&report["verdict"], &report["parts"]["slide"]], ["WA", "unknown"], "{report}");
    }
}

#[test]
#[ignore = "slow toolchain"]
fn the_largest_row_for_the_largest_tile_in_python() {
    let Some(slip) = Slip::new("right-product.py", "max(map(max, cur))", "max(max(cur))") else { return };
    assert_eq!(slip.assert_located("answer", None)["fix"]["new"], "max(map(max, cur))");
}

#[test]
#[ignore = "slow toolchain"]
fn a_traceback_in_python() {
    let Some(slip) = Slip::new("right-product.py", "nums[i + 1] = 0", "nums[i + 2] = 0") else { return };
    slip.assert_located("crash", Some("merge"));
}

#[test]
#[ignore = "slow toolchain"]
fn a_move_that_mirrors_its_opposite_is_no_fault_of_the_search() {
    if has("python3") {
        let source = fs::read_to_string("tests/solutions/right-index-lists.py").unwrap();
        let (before, after) = source.rsplit_once("reversed(range(n))").unwrap();
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("main.py");
        fs::write(&path, format!("{before}range(n){after}").replace("== 5", "== 3")).unwrap();
        let slip = Slip { path, line: before.lines().count(), _folder: folder };
        let location = slip.check("--json").json()["location"].take();
        let region = location["region"].as_array().unwrap();
        assert!(location["kind"] == "slide" && region.contains(&json!(slip.line)), "{location}");
    }
}

#[test]
#[ignore = "slow toolchain"]
fn boxed_integers_in_java() {
    let Some(slip) = Slip::new("right-package.java", ".equals(list.get(j + 1))", " == list.get(j + 1)") else { return };
    assert_eq!(slip.assert_located("slide", Some("play"))["fix"]["new"], "list.get(j).equals(list.get(j + 1))");
}

#[test]
#[ignore = "slow toolchain"]
fn a_direction_left_out_in_javascript() {
    let Some(slip) = Slip::new("right-readline.js", "dir < 4", "dir < 3") else { return };
    assert!(slip.assert_located("search", None)["fix"].is_object());
}

#[test]
fn each_of_two_faults_is_found_and_mended() {
    let Some(slip) = Slip::new("right-four-functions.c", "j >= 0", "j > 0") else { return };
    let text = fs::read_to_string(&slip.path).unwrap();
    fs::write(&slip.path, text.replace("depth == 3", "depth == 2")).unwrap();
    let report = slip.check("--json").json();
    assert_eq!([&report["location"]["kind"], &report["also"][0]["kind"]], ["slide", "search"], "{report}");
    assert_eq!(report["parts"], json!({"slide": "wrong", "state": "right", "search": "wrong", "answer": "right"}));
    assert_eq!(report["edits_pass"], true);
}

#[test]
fn an_edit_that_mends_a_move_only_in_part_is_not_shown() {
    let down = "j >= 0; j--) {\n            int v = a[j][i]";
    let Some(slip) = Slip::new("right-four-functions.c", down, &down.replace(">=", ">")) else { return };
    let text = fs::read_to_string(&slip.path).unwrap();
    fs::write(&slip.path, text.replace("*= 2; p++;", "*= 2;").replace("*= 2; p--;", "*= 2;")).unwrap();
    let report = slip.check("--json").json();
    let first = &report["location"];
    assert!(first["region"].as_array().unwrap().contains(&json!(slip.line)), "{report}");
    assert_eq!([&first["edits"], &report["edits_pass"]], [&json!([]), &json!(false)], "{report}");
}

/// A breadth-first search with a visited set.
const QUEUE: &str = "\
from collections import deque
n = int(input())
start = [list(map(int, input().split())) for _ in range(n)]
def slide(row):
    tiles, out = [t for t in row if t], []
    while tiles:
        tile = tiles.pop(0)
        if tiles and tiles[0] == tile:
            tile += tiles.pop(0)
        out.append(tile)
    return out + [0] * (n - len(out))
queue, seen, best = deque([(start, 0)]), set(), 0
while queue:
    board, depth = queue.popleft()
    best = max(best, max(map(max, board)))
    if depth == 5:
        continue
    for _ in range(4):
        board = [list(row) for row in zip(*board[::-1])]
        moved = [slide(row) for row in board]
        key = str(moved)
        if key not in seen:
            seen.add(key)
            queue.append((moved, depth + 1))
print(best)
";

/// The report on a source, in words and as JSON.
fn reports(name: &str, text: &str) -> (String, Value) {
    let folder = folder_of(&[(name, text)]);
    let check = |flags| run(command(&format!("check --time-limit 60 {flags} {name}")).current_dir(&folder), "");
    (check("").stdout, check("--json").json())
}

#[test]
#[ignore = "slow toolchain"]
fn a_queue_is_read_like_a_recursion() {
    if !has("python3") {
        return;
    }
    let (said, report) = reports("a.py", &QUEUE.replace("key = str(moved)", "key = str(sorted(sum(moved, [])))"));
    assert!(said.contains("an earlier board has the same key") && said.contains("the way ends here"), "{said}");
    assert_eq!([&report["location"]["lines"], &report["parts"]["state"]], [&json!([22]), &json!("unknown")]);

    let (said, report) = reports("note.py", &QUEUE.replace("if tiles and", "while tiles and"));
    assert!(said.contains("merges twice") && said.contains("this move cannot make"), "{said}");
    assert_eq!(report["location"]["fix"], json!({"line": 8, "old": "while", "new": "if"}));
    assert!(report["location"]["steps"].as_array().unwrap().iter().any(|step| step["row"].is_array()), "{report}");
}

#[test]
#[ignore = "slow toolchain"]
fn the_print_that_gives_the_answer_is_never_the_extra_one() {
    if has("python3") {
        let (_, report) = reports("a.py", &format!("{QUEUE}print(len(seen))\n"));
        assert_eq!([&report["location"]["lines"], &report["edits_pass"]], [&json!([26]), &json!(true)]);
        let (_, report) = reports("a.py", &QUEUE.replace("print(best)", "print(-1 if best < 4 else best)"));
        assert_eq!([&report["location"]["kind"], &report["mistakes"]], [&json!("answer"), &json!([])]);
    }
}

#[test]
fn a_part_that_fails_only_on_large_boards_is_not_called_right() {
    let Some(slip) = Slip::new("right-four-functions.c", "depth == 3", "depth == 2") else { return };
    let text = fs::read_to_string(&slip.path).unwrap().replace("printf(", "if (n > 9) return 0;\n    printf(");
    fs::write(&slip.path, text).unwrap();
    let report = slip.check("--json").json();
    assert_eq!(
        report["parts"],
        json!({"slide": "unknown", "state": "unknown", "search": "wrong", "answer": "unknown"})
    );
}

#[test]
#[ignore = "slow toolchain"]
fn a_beginners_error_is_told_in_plain_words_with_its_line() {
    let read = "n = int(input())\n";
    let cases = [
        ("python3", "a.py", format!("{read}def f():\n    n += 1\nf()\n"), "write `global`", 3),
        ("python3", "a.py", format!("{read}def f():\n    f()\nf()\n"), "the calls go too deep", 3),
        ("python3", "a.py", format!("{read}def f():\n    b = [n]\nprint(f()[0])\n"), "ends without `return`", 2),
        ("python3", "a.py", format!("{read}print([2][n])\n"), "an index is out of range", 2),
        ("python3", "a.py", String::new(), "maxtile start", 0),
        ("g++", "a.cpp", "#include <cstdio>\nvoid main() {}\n".into(), "Write `int main()`", 2),
        ("g++", "a.cpp", "#include <cstdio>\nint n;\nint main() { scanf_s(\"%d\", &n); }\n".into(), "Write `scanf`", 3),
        (
            "g++",
            "a.cpp",
            "#include <cstdio>\nint n;\nint f() { scanf(\"%d\", &n); }\nint main() { f(); printf(\"%d\", n); }\n"
                .into(),
            "ends without `return`",
            3,
        ),
    ];
    for (_, name, text, words, line) in cases.iter().filter(|case| has(case.0)) {
        let folder = folder_of(&[(name, text)]);
        let said = run(command(&format!("check {name}")).current_dir(&folder), "").stdout;
        let is_placed = *line == 0 || said.contains(&format!(" {line} | "));
        assert!(is_placed && said.split_whitespace().collect::<Vec<_>>().join(" ").contains(words), "{said}");
    }
}

#[test]
fn each_kind_of_finding_has_its_words() {
    let (board, other) = (vec![vec![2, 2], vec![0, 4]], vec![vec![4, 0], vec![4, 0]]);
    let lost = |how| Fact::LostWay { made: 2, board: board.clone(), rest: vec![Move::Up], tile: 8, how };
    let row = WrongRow {
        error: RowError::MergesTwice,
        direction: Move::Left,
        before: vec![2, 2, 4],
        rules: vec![4, 4, 0],
        yours: vec![8, 0, 0],
    };
    let facts = [
        Fact::MissingModule { module: "numpy".into() },
        Fact::CppInCFile,
        Fact::ReadsFile { name: "in.txt".into(), proof: FileProof::RightWithFile },
        Fact::WritesFile { name: "out.txt".into() },
        Fact::ReadsCaseCount,
        Fact::WrongLabel,
        Fact::NotReset { names: vec!["best".into()] },
        Fact::NotOneNumber { holds_answer: true },
        Fact::PrintsTiles { is_row: false },
        Fact::Flood,
        Fact::NoOutput,
        Fact::NoInput,
        Fact::Varies { other: "7".into() },
        Fact::TooSlow(Advice { habits: vec!["copy-rows"], ..Advice::default() }),
        Fact::Error { said: "IndexError: list index out of range".into(), id: Some("bad-index") },
        Fact::LongLoop { turns: 9000, is_stuck: true },
        Fact::LongLoop { turns: 9000, is_stuck: false },
        Fact::Misread { input: board.clone(), held: other.clone() },
        Fact::WrongBoard { before: board.clone(), yours: other.clone(), rules: None, is_input: true },
        Fact::WrongCopy { board: board.clone(), copy: other.clone() },
        Fact::TwoMoves { boards: [board.clone(), other.clone(), vec![vec![8, 0], vec![0, 0]]] },
        Fact::WrongStart { expected: board.clone(), found: other.clone() },
        Fact::WrongDepth { made: 10 },
        lost(Loss::Stops),
        lost(Loss::TakenFor { board: board.clone(), made: Some(4) }),
        lost(Loss::TakenFor { board: other.clone(), made: None }),
        lost(Loss::Skips(Some("no-repeat"))),
        Fact::NotReported { made: 1, board: other.clone(), tile: 4, printed: -1 },
        Fact::Unexplained { counts: None, is_too_long: true },
        Fact::TooHigh(12, TooHighReason::NotAPowerOfTwo),
    ];
    let step = |line, code: &str| Step { line, code: code.into(), ..Step::default() };
    let steps = vec![
        Step { outcome: Some(true), values: vec![("j".into(), 0)], ..step(1, "while a[j] == a[j + 1]:") },
        Step { changes: vec![("a".into(), vec![vec![8, 4]])], mark: Some(Mark::NewTile(8)), ..step(2, "a[j] *= 2") },
    ];
    let edits = vec![Edit { line: 1, span: 0..5, old: "while".into(), new: "if".into() }];
    let mended = Finding {
        steps,
        edits,
        function: Some("slide".into()),
        confidence: Confidence::Mended,
        ..Fact::WrongRow(row).into()
    };
    let findings = Vec::from_iter([mended].into_iter().chain(facts.map(Finding::from)));
    let (language, text) =
        (maxtile::judge::language::Language::Python, "while a[j] == a[j + 1]:\n    a[j] *= 2\n".into());
    let source = maxtile::judge::runner::Source { language, name: "a.py".into(), text };
    for lang in Lang::ALL {
        let blocks = findings.iter().flat_map(|it| finding::blocks(it, &Context::of_source(Some(&source), lang)));
        let drawn = anstream::adapter::strip_str(&draw(&Vec::from_iter(blocks), lang, 100)).to_string();
        assert_snapshot(&format!("findings-{}", lang.code()), &drawn);
    }
}
