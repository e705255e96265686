//! The lesson's code and counts, and the worked solutions.

use std::{fs, process::Command};

use maxtile::{
    Board,
    explain::cuts::{Cut, search},
};

use crate::common::{folder_of, has, maxtile, maxtile_on};

fn lessons() -> [String; 2] {
    ["docs/lesson.md", "docs/lesson.ko.md"].map(|path| fs::read_to_string(path).unwrap())
}

#[test]
fn the_code_runs_and_is_the_same_in_both_languages() {
    let [english, korean] = lessons()
        .map(|text| String::from_iter(text.split("```python").skip(1).map(|rest| rest.split("```").next().unwrap())));
    assert!(english == korean && english.matches("assert").count() > 10);
    if has("python3") {
        assert!(Command::new("python3").args(["-c", &english]).status().unwrap().success());
    }
}

#[test]
fn the_sites_search_counts_as_the_lessons_code_does() {
    let start: Board = "4 16 0 2\n2 2 0 4\n0 0 0 0\n16 0 4 2".parse().unwrap();
    for count in 0..=3 {
        let tree = search(&start, 5, &Cut::ALL[..count]);
        assert!(lessons()[0].contains(&format!("== ({}, {})", tree.best, tree.boards)), "{count}: {}", tree.boards);
    }
}

#[test]
#[ignore = "millions of boards"]
fn the_table_has_the_counts_of_that_search() {
    for (column, name) in ["full-1", "skewed-1"].into_iter().enumerate() {
        let board = fs::read_to_string(format!("bench/boards/{name}.txt")).unwrap().parse().unwrap();
        let counted = [0, 1, 2, 3].map(|count| search(&board, 10, &Cut::ALL[..count]).boards);
        for text in lessons() {
            let cell = |row: &str| row.split('|').nth(2 + column)?.trim().replace(',', "").parse::<u64>().ok();
            assert_eq!(Vec::from_iter(text.lines().filter_map(cell)), counted, "{name}");
        }
    }
}

#[test]
#[ignore = "slow toolchain"]
fn the_worked_solutions_are_right() {
    for (language, file, tool) in
        [("cpp", "a.cpp", "g++"), ("python", "a.py", "python3"), ("java", "Main.java", "javac")]
    {
        let folder =
            folder_of(&[(file, &maxtile(&format!("submission --lang ko -k 10 --language {language}"), "").stdout)]);
        if has(tool) {
            let ran = maxtile_on("check -k 10 --time-limit 60", folder.path().join(file));
            assert_eq!(ran.status, 0, "{ran:?}");
        }
    }
}
