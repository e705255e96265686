//! `check --stage`, and what each accepted stage says to write next.

use std::{
    fs,
    io::{BufRead, BufReader},
    process::Stdio,
};

use serde_json::{Value, json};

use crate::common::{command, folder_of, has, maxtile, run};

/// A right program for the first stage.
const ROW: &str = r#"fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let cells: Vec<u32> = text.split_whitespace().skip(1).map(|word| word.parse().unwrap()).collect();
    let (mut tiles, mut row) = (cells.iter().filter(|tile| **tile > 0).peekable(), Vec::new());
    while let Some(tile) = tiles.next() {
        row.push(tile + tiles.next_if_eq(&tile).unwrap_or(&0));
    }
    row.resize(cells.len(), 0);
    row.iter().for_each(|tile| print!("{tile} "));
}"#;

fn never_merging() -> String {
    ROW.replace("tiles.next_if_eq(&tile)", "None")
}

#[test]
fn a_wrong_row_is_shown_saved_and_drawn() {
    let folder = folder_of(&[("a.rs", &never_merging())]);
    let words = "check --time-limit 60 --stage row a.rs --save row.txt --html report.html";
    let ran = run(command(words).current_dir(&folder), "");
    let read = |name| fs::read_to_string(folder.path().join(name)).unwrap();
    assert_eq!((ran.status, &*read("row.txt")), (1, "2\n2 2\n"));
    assert!([ran.stdout, read("report.html")].iter().all(|text| text.contains("two equal tiles that meet become one")));
}

#[test]
fn watching_a_stage_goes_from_wrong_to_right() {
    let folder = folder_of(&[("a.rs", &never_merging())]);
    let mut watching = command("check --time-limit 60 --stage row --watch --json a.rs");
    let mut child = watching.current_dir(&folder).stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
    let mut next = || serde_json::from_str::<Value>(&lines.next().unwrap().unwrap()).unwrap();
    let first = next();
    fs::write(folder.path().join("a.rs"), ROW).unwrap();
    let second = next();
    child.kill().and_then(|()| child.wait()).unwrap();
    assert_eq!([&first["counterexample"]["expected"], &second["verdict"]], [&json!([[4, 0]]), &json!("AC")]);
}

#[test]
fn directions_are_judged_alone_and_then_in_lists() {
    for (file, tool, wrong, mistake) in
        [("play-stale-flags.cpp", "g++", "", "wrong-after-move"), ("play-wrong-end.c", "gcc", "RD", "wrong-end")]
    {
        if has(tool) {
            let words = format!("check --time-limit 60 --json --stage play tests/solutions/stages/{file}");
            let report = maxtile(&words, "").json();
            let is_wrong = |letter: &char| report["directions"][letter.to_string()] != "right";
            assert_eq!(String::from_iter("LRUD".chars().filter(is_wrong)), wrong);
            assert_eq!([&report["verdict"], &report["mistakes"]], [&json!("WA"), &json!([mistake])]);
        }
    }
}

#[test]
fn each_accepted_stage_names_the_next() {
    let folder = folder_of(&[("row.rs", ROW), ("five.rs", &maxtile("submission", "").stdout)]);
    for (words, next) in [("--stage row row.rs", "--stage play"), ("five.rs", "-k 10")] {
        let ran = run(command(&format!("check --time-limit 60 {words}")).current_dir(&folder), "");
        assert!(ran.status == 0 && ran.stdout.contains(next), "{ran:?}");
    }
    if has("g++") {
        let ran = maxtile("check --time-limit 60 --stage play tests/solutions/stages/play.cpp", "");
        assert!(
            ran.status == 0 && ran.stdout.matches('✓').count() == 5 && ran.stdout.contains("search.cpp"),
            "{ran:?}"
        );
    }
}

#[test]
fn a_flag_of_the_search_is_refused() {
    for flag in ["-k 10", "--samsung", "--search 1", "--cases samples/judge.txt"] {
        let ran = maxtile(&format!("check --stage row {flag} -- rustc -V"), "");
        assert!(ran.status == 2 && ran.stderr.contains("is for the search"), "{ran:?}");
    }
}

#[test]
fn a_wrong_row_has_its_steps_and_a_crash_its_line() {
    if !has("python3") {
        return;
    }
    let start = "n = int(input())\nrow = list(map(int, input().split()))\n";
    let [wrong, crash] = ["row.sort(reverse=True)", "row[n] = 0"].map(|line| format!("{start}{line}\nprint(*row)\n"));
    let folder = folder_of(&[("wrong.py", &wrong), ("crash.py", &crash)]);
    let check =
        |file| run(command("check --time-limit 60 --stage row --json").arg(file).current_dir(&folder), "").json();
    assert_eq!(check("wrong.py")["location"]["steps"][0]["line"], 3);
    assert_eq!(check("crash.py")["location"]["lines"], json!([3]));
}
