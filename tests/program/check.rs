//! `check` on solutions written apart from its catalogue, and its reports.

use std::{
    fs,
    io::{BufRead, BufReader},
    path::Path,
    process::{Command, Stdio},
};

use crate::common::{command, folder_of, has, maxtile_on, run};
use maxtile::{Board, Move, Options, solve};
use serde_json::{Value, json};

/// `None` if the toolchain is missing. A compiled solution is run as a command, so that only its outputs are judged.
fn report(file: &str, moves: u32) -> Option<Value> {
    let (source, folder) = (Path::new("tests/solutions").join(file), tempfile::tempdir().unwrap());
    let (tool, is_compiled) = match file.rsplit('.').next() {
        Some("c") => ("gcc", true),
        Some("cpp") => ("g++", true),
        Some("rs") => ("rustc", true),
        Some("py") => ("python3", false),
        Some("java") => ("javac", false),
        _ => ("node", false),
    };
    if !has(tool) {
        return None;
    }
    // Other tests load the machine, and none of these is about time.
    let words = format!("check --json --time-limit 60 -k {moves}");
    let ran = if is_compiled && file.starts_with("wrong") {
        let binary = folder.path().join("main.exe");
        // On a Mac, `g++` is clang, which has no bits/stdc++.h.
        let includes: &[_] = if tool == "g++" { &["-std=gnu++17", "-idirafter", "shims"] } else { &[] };
        assert!(
            Command::new(tool)
                .args(includes)
                .args(["-O", "-o"])
                .args([&binary, &source])
                .output()
                .unwrap()
                .status
                .success()
        );
        maxtile_on(&format!("{words} --"), binary)
    } else {
        maxtile_on(&words, source)
    };
    assert_eq!(ran.status, i32::from(ran.json()["verdict"] != "AC"), "{ran:?}");
    Some(ran.json())
}

fn assert_accepted(file: &str, moves: u32) {
    let Some(report) = report(file, moves) else { return };
    assert_eq!(
        [&report["verdict"], &report["counterexample"], &report["mistakes"]],
        [&json!("AC"), &json!(null), &json!([])]
    );
    assert!(report["cases_run"].as_u64() > Some(400));
}

/// From the outputs alone.
fn assert_named(file: &str, moves: u32, mistake: &str, largest_side: usize) {
    if let Some(report) = report(file, moves) {
        assert_eq!(report["mistakes"][0], mistake, "{report}");
        assert_fails(&report, moves, largest_side);
    }
}

/// For a solution that is checked as a source.
fn assert_shown(file: &str, mistake: Option<&str>, line: u64) {
    if let Some(report) = report(file, 5) {
        let region = report["location"]["region"].as_array().unwrap();
        assert!(
            report["mistakes"][0].as_str() == mistake && region.contains(&json!(line)) && region.len() <= 15,
            "{report}"
        );
        assert_fails(&report, 5, 4);
    }
}

fn assert_fails(report: &Value, moves: u32, largest_side: usize) {
    let failure = &report["counterexample"];
    let board = Board::from_rows(serde_json::from_value::<Vec<Vec<u64>>>(failure["board"].clone()).unwrap()).unwrap();
    let answer = solve(&board, &Options::new().moves(moves)).max_tile;
    let replayed = board.play(&Move::parse_list(failure["moves"].as_str().unwrap()).unwrap());
    assert_eq!((failure["expected"].as_u64(), replayed.max_tile()), (Some(answer), answer), "{report}");
    assert!(failure["got"].as_str().unwrap().parse() != Ok(answer) && board.width() <= largest_side, "{report}");
}

macro_rules! tests {
    ($($(#[$slow:meta])? $name:ident: $body:expr;)*) => {$(
        #[test]
        $(#[$slow])?
        fn $name() {
            $body
        }
    )*};
}

tests! {
    right_c: assert_accepted("right-four-functions.c", 5);
    right_rust: assert_accepted("right-deque.rs", 5);
    #[ignore = "slow toolchain"] right_cpp_for_ten_moves: assert_accepted("right-hard-bound.cpp", 10);
    #[ignore = "slow toolchain"] right_python: assert_accepted("right-product.py", 5);
    #[ignore = "slow toolchain"] right_java_in_a_package: assert_accepted("right-package.java", 5);
    #[ignore = "slow toolchain"] right_javascript: assert_accepted("right-readline.js", 5);

    one_backup_for_all_levels: assert_named("wrong-global-backup.cpp", 5, "not-restored", 3);
    four_moves: assert_named("wrong-four-moves.rs", 5, "too-few-moves", 3);
    left_for_right: assert_named("wrong-left-twice.c", 5, "missing-direction", 3);
    zero_when_stuck: assert_named("wrong-stuck-after-move.rs", 5, "zero-when-stuck", 1);
    merges_twice_downwards: assert_named("wrong-merge-twice-down.c", 5, "merges-twice", 4);
    far_pair: assert_named("wrong-triple-far-end.rs", 5, "wrong-end", 4);
    skipped_pair: assert_named("wrong-skip-pair.cpp", 5, "skips-pair", 4);
    open_gaps: assert_named("wrong-gap-after.c", 5, "gaps-not-closed", 4);
    debug_output: assert_named("wrong-debug-improve.cpp", 5, "debug-output", 2);
    bound_that_cuts_the_last_move: assert_named("wrong-hard-exponent.cpp", 10, "too-few-moves", 4);
    visited_set_with_a_bound: assert_named("wrong-hard-visited.cpp", 10, "visited-ignores-depth", 4);
    giving_up_without_growth: assert_named("wrong-hard-impatient.cpp", 10, "unsound-bound", 4);
    no_reversal: assert_named("wrong-hard-no-opposite.cpp", 10, "no-reversal", 4);
    another_limit: assert_named("right-deque.rs", 7, "too-few-moves", 4);

    #[ignore = "slow toolchain"] shallow_copy: assert_shown("wrong-shallow-copy.py", Some("not-restored"), 41);
    #[ignore = "slow toolchain"] six_moves: assert_shown("wrong-six-moves.js", Some("too-many-moves"), 24);
    #[ignore = "slow toolchain"] no_repeat: assert_shown("wrong-no-repeat.java", Some("no-repeat"), 43);
    #[ignore = "slow toolchain"] visited_set: assert_shown("wrong-visited.py", Some("visited-ignores-depth"), 39);
    #[ignore = "slow toolchain"] largest_row: assert_shown("wrong-max-of-max.py", None, 39);
    #[ignore = "slow toolchain"] sorting_as_text: assert_shown("wrong-string-sort.js", None, 44);
}

/// Without the source, these are named from their outputs alone.
#[test]
#[ignore = "slow toolchain"]
fn python_as_a_command() {
    if !has("python3") {
        return;
    }
    // A version manager's launcher would take longer than each run.
    let python = run(Command::new("python3").args(["-c", "import sys; print(sys.executable)"]), "").stdout;
    for (file, mistake) in [("greedy", "greedy"), ("shared-start", "not-restored"), ("count-first", "reads-case-count")]
    {
        let mut check = command("check --json --time-limit 60 --");
        let report = run(check.args([python.trim(), &format!("tests/solutions/wrong-{file}.py")]), "").json();
        assert_eq!(report["mistakes"][0], mistake, "{report}");
    }
}

/// The counterexample is pinned, so the program did fail and the catalogue was asked.
#[test]
fn a_mistake_that_is_not_in_the_catalogue_gets_no_name() {
    for (file, expected, got) in [("wrong-short.c", 32768, "16384"), ("wrong-n1.rs", 2, "1")] {
        let Some(report) = report(file, 5) else { continue };
        let found = [&report["counterexample"]["expected"], &report["counterexample"]["got"], &report["mistakes"]];
        assert_eq!(found, [&json!(expected), &json!(got), &json!([])], "{report}");
    }
}

#[test]
fn a_source_that_opens_a_local_file_or_prints_too_much_is_told_so() {
    for (file, mistake) in [("wrong-freopen.c", "reads-file"), ("wrong-noise-then-loop.c", "debug-output")] {
        if has("gcc") {
            let report = maxtile_on("check --json --time-limit 2", format!("tests/solutions/{file}")).json();
            assert_eq!(report["mistakes"], json!([mistake]), "{report}");
        }
    }
}

#[test]
fn an_endless_loop_is_shown_at_any_number_of_moves() {
    let source =
        "#include <stdio.h>\nint main() {\n  int n;\n  scanf(\"%d\", &n);\n  for (volatile int i = 0; i < n;) {}\n}";
    for moves in [5, 10].into_iter().filter(|_| has("gcc")) {
        let mut check = command(&format!("check --json --time-limit 1 -k {moves} a.c"));
        let folder = folder_of(&[("a.c", source)]);
        let report = run(check.current_dir(&folder), "").json();
        let found = [&report["verdict"], &report["mistakes"], &report["location"]["lines"][0]];
        assert_eq!(found, [&json!("TLE"), &json!(["never-ends"]), &json!(5)], "{report}");
    }
}

#[test]
fn a_search_without_cuts_is_too_slow() {
    if has("g++") {
        // It slides 560 million cells on this board, which no machine does in the time.
        let words = "check --json -k 10 --time-limit 0.2 --cases bench/boards/full-1.txt";
        let report = maxtile_on(words, "tests/solutions/wrong-hard-no-pruning.cpp").json();
        assert_eq!((&report["verdict"], &report["mistakes"]), (&json!("TLE"), &json!(["too-slow"])));
        assert!(report["advice"].as_array().unwrap().contains(&json!("tile-sum-bound")), "{report}");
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
        assert!(said.contains("it is C++") && said.contains("3 | #include <vector>"), "{said}");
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
    assert!(ran.stdout.contains("on case 1."), "{ran:?}");
    assert!(ran.stdout.trim_end().lines().last().unwrap().contains("failing.txt"), "{ran:?}");
    assert_eq!(maxtile_on("validate", folder.path().join("failing.txt")).status, 0);
    for refused in ["--save failing.txt", "--save a.rs --force", "--html a.rs --force"] {
        assert_eq!(check_in(folder.path(), &format!("a.rs {refused}")).said(), (2, ""), "{refused}");
    }
}

#[test]
fn samsungs_form_is_judged_and_what_is_not_reset_is_named() {
    if !has("gcc") {
        return;
    }
    let right = fs::read_to_string("tests/solutions/right-samsung.c").unwrap().replace("depth == 5", "depth == 3");
    let check = |text: &str, flags: &str| check_in(folder_of(&[("a.c", text)]).path(), &format!("-k 3 {flags} a.c"));
    let mistakes = |text: &str, flags| check(text, &format!("--json {flags}")).json()["mistakes"].take();
    assert_eq!(check(&right, "--samsung").status, 0);
    assert_eq!(mistakes(&right, ""), json!(["reads-case-count"]));
    for label in ["0 * number", "1"] {
        assert_eq!(
            mistakes(&right.replace("number, best", &format!("{label}, best")), "--samsung"),
            json!(["case-label"])
        );
    }
    let said = check(&right.replace("        best = 0;\n", ""), "--samsung").stdout;
    assert!(
        said.contains("not reset between cases: best")
            && said.lines().any(|line| line.split_whitespace().skip(1).eq(["+", "best", "=", "0;"])),
        "{said}"
    );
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
fn watching_replaces_only_the_board_that_it_saved_itself() {
    let folder = folder_of(&[("a.rs", "fn main(")]);
    let mut watching = command("check --time-limit 60 --watch --json a.rs --save board.txt");
    let mut child = watching.current_dir(folder.path()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    let mut reports = BufReader::new(child.stdout.take().unwrap()).lines();
    let write = |name, text: &str| fs::write(folder.path().join(name), text).unwrap();
    for output in ["3", "5"] {
        reports.next().unwrap().unwrap();
        write("a.rs", &printing(output));
    }
    reports.next().unwrap().unwrap();
    write("board.txt", "mine");
    write("a.rs", &printing("7"));
    assert_eq!(child.wait().unwrap().code(), Some(2));
    assert_eq!(fs::read_to_string(folder.path().join("board.txt")).unwrap(), "mine");
}

#[test]
fn a_failing_check_keeps_its_status_when_nobody_reads() {
    let folder = folder_of(&[("a.rs", &printing("two"))]);
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let status = command("check --time-limit 60 a.rs").current_dir(folder.path()).stdout(writer).status().unwrap();
    assert_eq!(status.code(), Some(1));
}
