//! The lesson's code and counts, and the worked solutions.

use std::fs;

use maxtile::{
    Board,
    explain::{
        cuts::{Cut, search},
        tree::Comparison,
    },
};

use crate::common::{folder_of, has, maxtile, maxtile_on};

/// Each with a name for its file, and the tool that it needs.
const LANGUAGES: [(&str, &str, &str); 3] =
    [("cpp", "a.cpp", "g++"), ("python", "a.py", "python3"), ("java", "Main.java", "javac")];

fn lessons() -> [String; 2] {
    ["docs/lesson.md", "docs/lesson.ko.md"].map(|path| fs::read_to_string(path).unwrap())
}

/// The pieces of one programming language, in order.
fn code(lesson: &str, language: &str) -> String {
    lesson.split(&format!("```{language}\n")).skip(1).map(|rest| rest.split("```").next().unwrap()).collect()
}

/// The numbers in the lines that state a result.
fn results(code: &str) -> Vec<u64> {
    let stated = code.lines().filter_map(|line| line.split_once("assert").or(line.split_once("expect(")));
    let words = stated.flat_map(|(_, claim)| claim.split(|c: char| !c.is_alphanumeric() && !"[]".contains(c)));
    words.filter_map(|word| word.parse().ok()).collect()
}

#[test]
fn the_code_is_the_same_in_both_lessons_and_states_the_same_results_in_each_language() {
    let [english, korean] = lessons();
    let expected = results(&code(&english, "python"));
    assert!(expected.len() > 30);
    for (language, ..) in LANGUAGES {
        assert_eq!(code(&english, language), code(&korean, language));
        assert_eq!(results(&code(&english, language)), expected, "{language}");
    }
}

#[test]
fn every_result_in_cpp_and_java_is_tested_by_main() {
    for language in ["cpp", "java"] {
        let code = code(&lessons()[0], language);
        let names = code.split("void ").filter_map(|rest| rest.split_once("() {")).map(|(name, _)| name);
        let tests = Vec::from_iter(names.filter(|name| name.chars().all(char::is_alphanumeric)));
        assert!(tests.len() == 9 && tests.iter().all(|name| code.contains(&format!("{name}();"))), "{tests:?}");
    }
}

#[test]
#[ignore = "slow toolchain"]
fn the_pieces_of_each_language_make_a_right_program() {
    for (language, file, _) in LANGUAGES.into_iter().filter(|(.., tool)| has(tool)) {
        let code = code(&lessons()[0], language);
        // The whole suite at 5 moves, since Python would take minutes at 10.
        assert_eq!(code.matches("(board, 10,").count(), 1);
        let folder = folder_of(&[(file, &code.replace("(board, 10,", "(board, 5,"))]);
        let ran = maxtile_on("check --time-limit 60", folder.path().join(file));
        assert_eq!(ran.status, 0, "{ran:?}");
    }
}

#[test]
fn the_drawn_searches_count_as_the_lessons_code_does() {
    let start: Board = "4 16 0 2\n2 2 0 4\n0 0 0 0\n16 0 4 2".parse().unwrap();
    let Comparison { breadth_first, depth_first, .. } = Comparison::new(&start, 5, &Cut::ALL);
    for tree in depth_first.iter().chain([&breadth_first]) {
        assert!(lessons()[0].contains(&format!("== ({}, {})", tree.best, tree.boards)), "{}", tree.boards);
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
    for (language, file, tool) in LANGUAGES {
        let folder =
            folder_of(&[(file, &maxtile(&format!("submission --lang ko -k 10 --language {language}"), "").stdout)]);
        if has(tool) {
            let ran = maxtile_on("check -k 10 --time-limit 60", folder.path().join(file));
            assert_eq!(ran.status, 0, "{ran:?}");
        }
    }
}
