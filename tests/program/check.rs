//! `check` on solutions written apart from its catalogue, and its reports.

use std::{
    fs,
    io::{BufRead, BufReader},
    path::Path,
    process::Stdio,
};

use crate::common::{command, has, maxtile_on, run};
use maxtile::{Board, Move, Options, solve};
use serde_json::{Value, json};

/// `None` if the toolchain is missing.
fn report(file: &str, moves: u32) -> Option<Value> {
    let tool = match file.rsplit('.').next() {
        Some("c") => "gcc",
        Some("cpp") => "g++",
        Some("rs") => "rustc",
        Some("py") => "python3",
        Some("java") => "javac",
        _ => "node",
    };
    // Other tests load the machine, and none of these is about time.
    has(tool).then(|| {
        let ran =
            maxtile_on(&format!("check --json --time-limit 60 -k {moves}"), Path::new("tests/solutions").join(file));
        assert_eq!(ran.status, i32::from(ran.json()["verdict"] != "AC"), "{ran:?}");
        ran.json()
    })
}

fn assert_accepted(file: &str, moves: u32) {
    let Some(report) = report(file, moves) else { return };
    assert_eq!(
        [&report["verdict"], &report["counterexample"], &report["mistakes"]],
        [&json!("AC"), &json!(null), &json!([])]
    );
    assert!(report["cases_run"].as_u64() > Some(200));
}

fn assert_caught(file: &str, moves: u32, mistake: Option<&str>, largest_side: usize) {
    let Some(report) = report(file, moves) else { return };
    assert_eq!(report["mistakes"][0].as_str(), mistake, "{report}");
    let failure = &report["counterexample"];
    let board = Board::from_rows(serde_json::from_value::<Vec<Vec<u64>>>(failure["board"].clone()).unwrap()).unwrap();
    let answer = solve(&board, &Options::new().moves(moves)).max_tile;
    let replayed = board.play(&Move::parse_list(failure["moves"].as_str().unwrap()).unwrap());
    assert_eq!((failure["expected"].as_u64(), replayed.max_tile()), (Some(answer), answer), "{report}");
    assert!(failure["got"].as_str().unwrap().parse() != Ok(answer) && board.width() <= largest_side, "{report}");
}

macro_rules! tests {
    ($($name:ident: $body:expr;)*) => {$(
        #[test]
        fn $name() {
            $body
        }
    )*};
}

tests! {
    right_c: assert_accepted("right-four-functions.c", 5);
    right_cpp_for_ten_moves: assert_accepted("right-hard-bound.cpp", 10);
    right_rust: assert_accepted("right-deque.rs", 5);
    right_python: assert_accepted("right-product.py", 5);
    right_java_in_a_package: assert_accepted("right-package.java", 5);
    right_javascript: assert_accepted("right-readline.js", 5);

    one_backup_for_all_levels: assert_caught("wrong-global-backup.cpp", 5, Some("not-restored"), 3);
    shallow_copy: assert_caught("wrong-shallow-copy.py", 5, Some("not-restored"), 3);
    four_moves: assert_caught("wrong-four-moves.rs", 5, Some("too-few-moves"), 3);
    six_moves: assert_caught("wrong-six-moves.js", 5, Some("too-many-moves"), 3);
    no_repeat: assert_caught("wrong-no-repeat.java", 5, Some("no-repeat"), 4);
    left_for_right: assert_caught("wrong-left-twice.c", 5, Some("missing-direction"), 3);
    greedy: assert_caught("wrong-greedy.py", 5, Some("greedy"), 3);
    zero_when_stuck: assert_caught("wrong-stuck-after-move.rs", 5, Some("zero-when-stuck"), 1);
    visited_set: assert_caught("wrong-visited.py", 5, Some("visited-ignores-depth"), 3);
    merges_twice_downwards: assert_caught("wrong-merge-twice-down.c", 5, Some("merges-twice"), 4);
    far_pair: assert_caught("wrong-triple-far-end.rs", 5, Some("wrong-end"), 4);
    skipped_pair: assert_caught("wrong-skip-pair.cpp", 5, Some("skips-pair"), 4);
    open_gaps: assert_caught("wrong-gap-after.c", 5, Some("gaps-not-closed"), 4);
    debug_output: assert_caught("wrong-debug-improve.cpp", 5, Some("debug-output"), 2);
    local_file: assert_caught("wrong-freopen.c", 5, Some("reads-file"), 1);
    bound_that_cuts_the_last_move: assert_caught("wrong-hard-exponent.cpp", 10, Some("too-few-moves"), 4);
    visited_set_with_a_bound: assert_caught("wrong-hard-visited.cpp", 10, Some("visited-ignores-depth"), 4);
    giving_up_without_growth: assert_caught("wrong-hard-impatient.cpp", 10, Some("unsound-bound"), 4);
    no_reversal: assert_caught("wrong-hard-no-opposite.cpp", 10, Some("no-reversal"), 4);
    another_limit: assert_caught("right-deque.rs", 7, Some("too-few-moves"), 4);

    one_move_writes_into_the_start: assert_caught("wrong-shared-start.py", 5, Some("not-restored"), 4);
    count_of_cases: assert_caught("wrong-count-first.py", 5, Some("reads-case-count"), 1);
    noise_and_then_a_loop: assert_caught("wrong-noise-then-loop.c", 5, Some("debug-output"), 1);

    no_name_for_an_overflow: assert_caught("wrong-short.c", 5, None, 8);
    no_name_for_a_special_case: assert_caught("wrong-n1.rs", 5, None, 1);
    no_name_for_a_wrong_maximum: assert_caught("wrong-max-of-max.py", 5, None, 3);
    no_name_for_sorting_as_text: assert_caught("wrong-string-sort.js", 5, None, 3);
}

#[test]
fn a_search_without_cuts_is_too_slow() {
    if has("g++") {
        // At 13 moves it needs minutes for a large board, on any machine.
        let folder = tempfile::tempdir().unwrap();
        let source = fs::read_to_string("tests/solutions/wrong-hard-no-pruning.cpp").unwrap();
        fs::write(folder.path().join("slow.cpp"), source.replace("== 10", "== 13")).unwrap();
        let report =
            maxtile_on("check --json -k 13 --cases bench/boards/full-1.txt", folder.path().join("slow.cpp")).json();
        assert_eq!((&report["verdict"], &report["mistakes"]), (&json!("TLE"), &json!(["too-slow"])));
    }
}

#[test]
fn a_compile_error_is_shown_and_a_missing_compiler_named() {
    let folder = tempfile::tempdir().unwrap();
    let source = folder.path().join("내 풀이.rs");
    fs::write(&source, "fn main() { undeclared }").unwrap();
    let ran = maxtile_on("check", &source);
    assert!(
        ran.status == 1 && ["CE", "undeclared", "내 풀이.rs"].iter().all(|word| ran.stdout.contains(word)),
        "{ran:?}"
    );
    let ran = run(command("check").arg(&source).env("PATH", folder.path()), "");
    assert!(ran.status == 2 && ran.stderr.contains("rustc"), "{ran:?}");
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

/// A Rust program that prints `output`, whatever the board.
fn printing(output: &str) -> String {
    format!("fn main() {{ println!(\"{{}}\", {output:?}); }}")
}

/// A folder that holds these files.
fn folder_of(files: &[(&str, &str)]) -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    files.iter().for_each(|(name, text)| fs::write(folder.path().join(name), text).unwrap());
    folder
}

fn check_in(folder: &Path, words: &str) -> crate::common::Ran {
    run(command(&format!("check --time-limit 60 {words}")).current_dir(folder), "")
}

#[test]
fn a_missing_module_and_a_misnamed_source_are_shown_with_their_lines() {
    let folder = folder_of(&[("a.py", "import sys\nimport not_on_the_judge\n"), ("b.c", "\n\n#include <vector>\n")]);
    if has("python3") {
        let report = check_in(folder.path(), "--json a.py").json();
        assert_eq!((&report["mistakes"], &report["location"]["lines"]), (&json!(["missing-module"]), &json!([2])));
    }
    if has("gcc") {
        let said = check_in(folder.path(), "b.c").stdout;
        assert!(said.contains("[cpp-in-c-file]") && said.contains("b.c:3  #include <vector>"), "{said}");
    }
}

#[test]
fn the_output_stays_text() {
    let said = check_in(folder_of(&[("a.rs", &printing("\x1b[2Jgone"))]).path(), "a.rs").stdout;
    assert!(said.contains(r"\u{1b}[2Jgone") && !said.contains('\x1b'), "{said}");
}

#[test]
fn a_board_in_the_sources_own_comment_goes_first_and_can_be_saved() {
    let folder = folder_of(&[("a.rs", &(printing("2") + "\n/*\n2\n4 4\n0 0\n*/\n"))]);
    let ran = check_in(folder.path(), "a.rs --cases a.rs --save failing.txt");
    assert!(ran.stdout.contains("case 1 (a.rs:3"), "{ran:?}");
    assert!(ran.stdout.trim_end().lines().last().unwrap().contains("failing.txt"), "{ran:?}");
    assert_eq!(maxtile_on("validate", folder.path().join("failing.txt")).status, 0);
    for refused in ["--save failing.txt", "--save a.rs --force", "--html a.rs --force"] {
        assert_eq!(check_in(folder.path(), &format!("a.rs {refused}")).said(), (2, ""), "{refused}");
    }
}

#[test]
fn a_folder_gives_one_table_in_each_format() {
    let folder = folder_of(&[("=b.rs", &printing("two")), ("a.rs", "fn main("), ("notes.txt", "")]);
    let sheet = check_in(folder.path(), "--format csv =b.rs a.rs");
    let rows: Vec<Vec<_>> = sheet.stdout.lines().map(|line| line.split(',').collect()).collect();
    let shown: Vec<_> = rows.iter().map(|row| [row[0], row[1], row[4]]).collect();
    assert_eq!(shown, [["file", "verdict", "mistake"], ["./=b.rs", "WA", "debug-output"], ["a.rs", "CE", ""]]);
    let objects = check_in(folder.path(), "--json .").stdout;
    let files = objects.lines().map(|line| serde_json::from_str::<Value>(line).unwrap()["file"].take());
    assert!(files.eq(["=b.rs", "a.rs"].map(|name| json!(Path::new(".").join(name)))), "{objects}");
    let ran = check_in(folder.path(), "missing.rs a.rs");
    assert!(ran.status == 2 && ran.stdout.contains("a.rs  CE") && ran.stderr.contains("missing.rs"), "{ran:?}");
    assert_eq!(sheet.status, 1);
}

#[test]
fn watching_checks_again_on_a_save_with_the_last_failure_first() {
    let folder = folder_of(&[("a.rs", &printing("2"))]);
    let mut watching = command("check --time-limit 60 --watch --json a.rs");
    let mut child = watching.current_dir(folder.path()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
    let mut next = || serde_json::from_str::<Value>(&lines.next().unwrap().unwrap()).unwrap();
    let first = next();
    fs::write(folder.path().join("a.rs"), printing("2") + "\n").unwrap();
    let second = next();
    child.kill().and_then(|()| child.wait()).unwrap();
    assert_eq!([&first["cases_run"], &second["cases_run"]], [2, 1]);
}

#[test]
fn a_failing_check_keeps_its_status_when_nobody_reads() {
    let folder = folder_of(&[("a.rs", &printing("two"))]);
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let status = command("check --time-limit 60 a.rs").current_dir(folder.path()).stdout(writer).status().unwrap();
    assert_eq!(status.code(), Some(1));
}
