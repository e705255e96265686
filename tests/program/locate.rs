//! `check` points at the line of a slip that is put into a right solution. Three moves keep the runs short.

use std::{fs, path::PathBuf};

use crate::common::{has, maxtile_on};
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
        assert!(report.contains("A row slides right") && report.contains("j > 0; j--"), "{report}");
    }
    assert!(told.contains("j >= 0; j--") && !hinted.contains(">="), "{told}{hinted}");
}

#[test]
fn an_array_that_is_too_small_in_c() {
    let Some(slip) = Slip::new("right-four-functions.c", "map[20][20]", "map[19][20]") else { return };
    let location = slip.check("--json").json()["location"].take();
    assert!(location["lines"].as_array().unwrap().contains(&json!(slip.line)), "{location}");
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
        assert_eq!(report["location"]["kind"], "answer", "{report}");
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
        let source = fs::read_to_string("bench/corpus/mended/24.py").unwrap();
        let (before, after) = source.rsplit_once("reversed(range(n))").unwrap();
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("main.py");
        fs::write(&path, format!("{before}range(n){after}").replace("== 5", "== 3")).unwrap();
        Slip { path, line: before.lines().count(), _folder: folder }.assert_located("slide", Some("go"));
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
fn a_second_fault_in_one_direction_hides_neither() {
    let down = "j >= 0; j--) {\n            int v = a[j][i]";
    let Some(slip) = Slip::new("right-four-functions.c", down, &down.replace(">=", ">")) else { return };
    let text = fs::read_to_string(&slip.path).unwrap();
    fs::write(&slip.path, text.replace("*= 2; p++;", "*= 2;").replace("*= 2; p--;", "*= 2;")).unwrap();
    let report = slip.check("--json").json();
    assert_eq!(report["location"]["lines"], json!([13, 26, 39, 52]), "{report}");
    assert_eq!([&report["also"][0]["lines"], &report["edits_pass"]], [&json!([slip.line]), &json!(true)], "{report}");
}
