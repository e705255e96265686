//! `check` on the solutions of a study group.

use std::{fs, path::Path};

use serde_json::{Value, json};

use crate::common::{Ran, command, folder_of, maxtile, run};

/// A Rust program that prints `output`, whatever the board.
fn printing(output: &str) -> String {
    format!("fn main() {{ println!(\"{{}}\", {output:?}); }}")
}

fn check_in(folder: &Path, words: &str) -> Ran {
    let ran = run(command(&format!("check --time-limit 60 {words}")).current_dir(folder), "");
    Ran { stdout: if words.contains("--json") { ran.stdout } else { ran.stdout.replace('\\', "/") }, ..ran }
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
    assert!(ran.status == 2 && ran.stdout.contains("a.rs        CE") && ran.stderr.contains("missing.rs"), "{ran:?}");
    assert_eq!(sheet.status, 1);
}

#[test]
fn a_review_page_has_a_row_for_each_member_and_only_the_chosen_files() {
    let folder = folder_of(&[("kim/12100 &.rs", &printing("<b>")), ("kim/1000.rs", ""), ("lee/1000.rs", "")]);
    fs::create_dir(folder.path().join("park")).unwrap();
    let ran = check_in(folder.path(), ". --match 12100 --format csv --html review.html");
    let rows = Vec::from_iter(ran.stdout.lines().skip(1));
    let starts = ["./kim/12100 &.rs,WA,", "./lee,,", "./park,,"];
    assert!(rows.len() == 3 && rows.iter().zip(starts).all(|(row, start)| row.starts_with(start)), "{ran:?}");
    let page = fs::read_to_string(folder.path().join("review.html")).unwrap();
    assert!(page.contains("Passed: 0. Failed: 1. No verdict: 2.") && page.contains("&#60;b&#62;"), "{page}");
    assert_eq!((ran.status, check_in(folder.path(), ". --match *.py").status), (1, 2));
}

#[test]
fn members_are_found_however_they_name_their_files() {
    // As a Mac saves 게임.
    let game = "choi/2048 \u{1100}\u{1166}\u{110b}\u{1175}\u{11b7}.rs";
    let names = [game, "kim/12100.rs", "lee/2048（Easy）.rs", "park/a.rs", "park/README.md", "scripts/table.rs"];
    let folder = folder_of(&names.map(|name| (name, "\nfn main(")));
    let ran = check_in(folder.path(), ". --match 12100 --match (easy) --match 게임");
    let rows = Vec::from_iter(ran.stdout.lines().skip(1).map(|row| Vec::from_iter(row.split_whitespace()).join(" ")));
    let broken = |name| format!("./{name} CE 2 this file contains an unclosed delimiter");
    assert_eq!(rows[..3], ["choi/2048 게임.rs", names[1], names[2]].map(broken));
    assert_eq!(rows[3..], ["./park - its 2 files were all passed over"]);
    assert!(ran.stderr.contains("Passed over 3 files"), "{ran:?}");
    assert!(!check_in(folder.path(), ".").stdout.contains("scripts"));
    let ran = check_in(folder.path(), "park/README.md park/a.rs");
    assert!(ran.status == 1 && ran.stderr.contains("Passed over 1 file"), "{ran:?}");
}

#[test]
fn a_path_that_names_the_hard_problem_is_judged_at_ten_moves() {
    let folder = folder_of(&[("BOJ_12094.rs", &maxtile("submission -k 10", "").stdout), ("a.rs", &printing("two"))]);
    let ran = check_in(folder.path(), ".");
    assert!(ran.stdout.contains("AC (10 moves)") && ran.stdout.contains("WA  "), "{ran:?}");
    fs::write(folder.path().join("BOJ_12094.rs"), printing("two")).unwrap();
    assert!(check_in(folder.path(), "BOJ_12094.rs").stdout.starts_with("The path names problem 12094"));
    for (flag, limit) in [("", 10), ("-k 5", 5)] {
        assert_eq!(check_in(folder.path(), &format!("--json {flag} BOJ_12094.rs")).json()["move_limit"], limit);
    }
}

#[test]
fn a_sheet_with_hangul_begins_with_a_byte_order_mark() {
    let folder = folder_of(&[("김.rs", "fn main(")]);
    assert_eq!(check_in(folder.path(), "김.rs --format csv --save sheet.csv").status, 1);
    let sheet = fs::read_to_string(folder.path().join("sheet.csv")).unwrap();
    assert_eq!(sheet, "\u{feff}file,verdict,seconds,line,mistake\n김.rs,CE,,1,\n");
}

#[test]
fn two_outputs_never_share_a_file() {
    let folder = folder_of(&[]);
    for flags in ["--save o --html o", "--save o --html ./O --force"] {
        assert_eq!(check_in(folder.path(), &format!("{flags} -- rustc -V")).said(), (2, ""));
    }
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 0);
}
