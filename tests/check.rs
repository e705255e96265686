//! `check` on solutions written apart from its catalogue, and on programs that misbehave.

mod common;

use std::{fs, path::Path};

use common::{has, maxtile_on};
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
fn a_search_that_stops_early_is_shown_to_drop_the_last_move() {
    let said = maxtile_on("check --time-limit 60", "tests/solutions/wrong-four-moves.rs").stdout;
    assert!(said.contains("follows 4 moves") && said.contains("drops move 5"), "{said}");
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
    let ran = common::run(common::command("check").arg(&source).env("PATH", folder.path()), "");
    assert!(ran.status == 2 && ran.stderr.contains("rustc"), "{ran:?}");
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[cfg(target_os = "linux")]
mod misbehaving {
    use std::process::{Command, Stdio};

    use rustix::process::{Pid, Signal, kill_process};

    use super::*;
    use crate::common::{MAXTILE, command, run};

    fn checking(flags: &str, script: &str) -> Command {
        let mut command = command(&format!("check -k 1 {flags} -- sh -c"));
        command.arg(script).env("MAXTILE", MAXTILE);
        command
    }

    fn verdict(flags: &str, script: &str) -> Value {
        run(&mut checking(&format!("--json {flags}"), script), "").json()["verdict"].take()
    }

    tests! {
        a_loop: assert_eq!(verdict("--time-limit 0.2", "while :; do :; done"), "TLE");
        a_sleep: assert_eq!(verdict("--time-limit 0.2", "sleep 100"), "TLE");
        a_flood: assert_eq!(verdict("--time-limit 60", "yes"), "OLE");
        a_crash: assert_eq!(verdict("--time-limit 60", "echo 2; kill -SEGV $$"), "RE");
        a_hoard: assert_eq!(verdict("--time-limit 60 --memory 32M", "head -c 300M /dev/zero | tail -c 300M | wc -c"), "MLE");
        ignored_input: assert_eq!(verdict("--time-limit 60", "echo 2"), "WA");
        white_space: assert_eq!(verdict("--time-limit 60", r#"printf '\r\n %s \r\n\n' "$("$MAXTILE" -k 1)""#), "AC");
    }

    #[test]
    fn only_the_slowest_family_gets_more_time() {
        // Of the 20×20 boards, that one alone is full and has one 1024 among tiles up to 64.
        let pausing = |condition| {
            format!(
                r#"board=$(cat); tiles=$(printf '%s\n' $board | tail -n +2 | grep -vxE '2|4|8|16|32|64')
                   [ "$(echo "$board" | head -n 1)" = 20 ] && [ "$tiles" {condition} 1024 ] && sleep 3
                   echo "$board" | "$MAXTILE" -k 1"#
            )
        };
        assert_eq!(verdict("--time-limit 2", &pausing("=")), "AC");
        assert_eq!(verdict("--time-limit 2", &pausing("!=")), "TLE");
    }

    #[test]
    fn its_output_stays_text() {
        let ran = run(&mut checking("--time-limit 60", r"printf '\033[2Jgone'"), "");
        assert!(ran.stdout.contains(r"\u{1b}[2Jgone") && !ran.stdout.contains('\x1b'), "{ran:?}");
    }

    #[test]
    fn own_cases_go_first() {
        let ran = run(&mut checking("--time-limit 60 --cases samples/judge.txt", "echo 2"), "");
        assert!(ran.stdout.contains("case 1 (samples/judge.txt:1"), "{ran:?}");
    }

    /// Starts a child that leaves its process group, and notes its id.
    const LEAVES_A_CHILD: &str = r#"setsid sleep 300 & echo $! >> "$NOTES""#;

    fn assert_nothing_is_left(notes: &Path, scratch: &Path) {
        let children = fs::read_to_string(notes).unwrap();
        assert!(!children.is_empty() && children.lines().all(|id| !Path::new("/proc").join(id).exists()));
        assert_eq!(fs::read_dir(scratch).unwrap().count(), 0);
    }

    #[test]
    fn children_are_ended() {
        let (notes, scratch) = (tempfile::NamedTempFile::new().unwrap(), tempfile::tempdir().unwrap());
        let mut command = checking("--time-limit 60", LEAVES_A_CHILD);
        assert_eq!(run(command.env("NOTES", notes.path()).env("TMPDIR", scratch.path()), "").status, 1);
        assert_nothing_is_left(notes.path(), scratch.path());
    }

    #[test]
    fn ctrl_c_leaves_nothing() {
        let (notes, scratch) = (tempfile::NamedTempFile::new().unwrap(), tempfile::tempdir().unwrap());
        let mut command = checking("--time-limit 300", &format!("{LEAVES_A_CHILD}; wait"));
        let mut child =
            command.env("NOTES", notes.path()).env("TMPDIR", scratch.path()).stderr(Stdio::null()).spawn().unwrap();
        while fs::read(notes.path()).unwrap().is_empty() && child.try_wait().unwrap().is_none() {
            std::thread::sleep(std::time::Duration::from_millis(20));
        }
        kill_process(Pid::from_child(&child), Signal::INT).unwrap();
        assert_eq!(child.wait().unwrap().code(), Some(3));
        assert_nothing_is_left(notes.path(), scratch.path());
    }
}
