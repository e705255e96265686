//! The starter files.

use std::{fs, path::Path, process::Command};

use crate::common::{assert_snapshot, folder_of, has, maxtile, maxtile_on, run};

const STAGES: [&str; 3] = ["row", "play", "search"];

/// The example in a starter's comment: its input and its output.
fn example(starter: &str) -> [String; 2] {
    let comment = starter.split("\n\n").next().unwrap().replace(['#', '/'], "");
    let indented = |part: &str| String::from_iter(part.lines().skip(1).map(|line| line.trim().to_owned() + "\n"));
    let mut parts = comment.rsplit("\n\n").map(indented);
    let output = parts.next().unwrap();
    [parts.next().unwrap(), output]
}

#[test]
fn a_starter_states_the_task_in_the_readers_language() {
    let shown = ["--stage row", "--stage play --language cpp --lang ko", "-k 10 --language javascript"];
    assert_snapshot("starters", &shown.map(|flags| maxtile(&format!("start {flags}"), "").stdout).join("\n"));
}

#[test]
fn the_examples_follow_the_rules() {
    let examples = STAGES.map(|stage| example(&maxtile(&format!("start --stage {stage}"), "").stdout));
    let board = "3\n2 0 2\n4 4 0\n0 4 4\n";
    let play = [&format!("{board}LU\n"), "4 0 0\n16 0 0\n0 0 0\n"];
    assert_eq!(examples, [["5\n2 0 2 4 4\n", "4 8 0 0 0\n"], play, [board, "16\n"]]);
    assert_eq!(example(&maxtile("start -k 1", "").stdout)[1], "8\n");
}

#[test]
fn saving_takes_the_language_from_the_name_and_spares_a_learners_work() {
    let folder = folder_of(&[("mine.py", "mine")]);
    let [new, mine, odd] = ["Main.java", "mine.py", "a.c"].map(|name| folder.path().join(name));
    let ran = maxtile_on("start --stage play --save", &new);
    assert!(ran.status == 0 && ran.stderr.contains("`maxtile check --stage play`"), "{ran:?}");
    assert_eq!(fs::read_to_string(new).unwrap(), maxtile("start --stage play --language java", "").stdout);
    assert_eq!([&mine, &odd].map(|file| maxtile_on("start --save", file).status), [2, 2]);
    assert!(fs::read_to_string(mine).unwrap() == "mine" && !odd.exists());
    assert_eq!(maxtile("start -k unlimited", "").status, 2);
}

/// With its function still empty, a starter prints the cells that it read, or 0 for an answer.
fn reads_its_example(language: &str, file: &str, program: impl Fn(&Path) -> Command) {
    for (stage, printed) in STAGES.into_iter().zip(["2 0 2 4 4", "2 0 2 4 4 0 0 4 4", "0"]) {
        let starter = maxtile(&format!("start --lang ko --language {language} --stage {stage}"), "").stdout;
        let folder = folder_of(&[(file, &starter)]);
        let ran = run(&mut program(&folder.path().join(file)), example(&starter)[0].replace('\n', " \r\n"));
        assert_eq!((ran.status, &*Vec::from_iter(ran.stdout.split_whitespace()).join(" ")), (0, printed), "{ran:?}");
    }
}

#[test]
#[ignore = "slow toolchain"]
fn each_starter_runs_and_reads_its_example() {
    let interpreted = [("python", "a.py", "python3"), ("javascript", "a.js", "node"), ("java", "Main.java", "java")];
    for (language, file, tool) in interpreted.into_iter().filter(|(.., tool)| has(tool)) {
        reads_its_example(language, file, |source| {
            let mut command = Command::new(tool);
            command.arg(source);
            command
        });
    }
    if has("g++") {
        reads_its_example("cpp", "a.cpp", |source| {
            let binary = source.with_extension("exe");
            let built =
                Command::new("g++").args(["-std=c++11", "-Wall", "-Werror", "-o"]).args([&binary, source]).status();
            assert!(built.unwrap().success());
            Command::new(binary)
        });
    }
}
