//! Several files, and folders.

use std::{
    fs,
    io::{BufRead, BufReader, Write},
    process::Stdio,
};

use serde_json::Value;
use tempfile::TempDir;

use crate::common::{Ran, command, folder_of, maxtile, run};

fn within(folder: &TempDir, words: &str) -> Ran {
    let ran = run(command(words).current_dir(folder), "");
    Ran { stdout: ran.stdout.replace(std::path::MAIN_SEPARATOR, "/"), ..ran }
}

#[test]
fn a_folder_gives_its_inputs_in_order_and_nothing_else() {
    let folder = folder_of(&[
        ("set/10.in", "1\n8\n"),
        ("set/2.in", "1\n2\n1\n4\n"),
        ("set/2.out", "2\n"),
        ("set/.2.in", "x"),
        ("set/notes.txt", "x"),
        ("set/data/a.in", "1\n16\n"),
        ("mine/b.txt", "1\n32\n"),
        ("mine/b.py", "x"),
        ("none/a.ans", "2\n"),
    ]);
    let expected = "set/2.in:1: 2\nset/2.in:3: 4\nset/10.in: 8\nset/data/a.in: 16\nmine/b.txt: 32\n";
    assert_eq!(within(&folder, "set mine").said(), (0, expected));
    let expected = "set/2.in: not valid\nset/10.in: valid\nset/data/a.in: valid\n";
    assert_eq!(within(&folder, "validate set").said(), (1, expected));
    assert_eq!(within(&folder, "solve none").said(), (2, ""));
}

#[test]
fn an_exported_set_is_valid_and_gets_its_own_answers() {
    for (format, extension) in [("flat", "out"), ("kattis", "ans")] {
        let folder = folder_of(&[]);
        assert_eq!(within(&folder, &format!("export --format {format} new/set")).status, 0);
        let (validated, solved) = (within(&folder, "validate new/set"), within(&folder, "new/set"));
        assert_eq!((validated.status, solved.status), (0, 0));
        assert!(solved.stdout.lines().count() > 50);
        for (file, answer) in solved.stdout.lines().map(|line| line.split_once(": ").unwrap()) {
            assert_eq!(fs::read_to_string(folder.path().join(file).with_extension(extension)).unwrap().trim(), answer);
        }
    }
}

#[test]
fn a_bad_file_is_named_and_the_others_are_still_solved() {
    let ran = maxtile("--json samples/four.txt missing.txt samples/judge.txt", "");
    let files: Vec<_> = ran.stdout.lines().map(|line| line.parse::<Value>().unwrap()["file"].take()).collect();
    assert_eq!(files, ["samples/four.txt", "samples/judge.txt"]);
    assert!(ran.status == 2 && ran.stderr.contains("missing.txt"), "{ran:?}");
}

#[test]
fn unproven_answers_can_be_told_from_the_others() {
    let (words, hard) = ("-k 28 --strategy bfs --memory 1M", "bench/boards/full-1.txt");
    let ran = maxtile(&format!("{words} samples/judge.txt {hard}"), "");
    let marks: Vec<_> = ran.stdout.lines().map(|line| line.ends_with("(not proven)")).collect();
    assert_eq!((ran.status, marks), (3, vec![false, true]));

    let ran = maxtile(words, &format!("1\n2\n{}", fs::read_to_string(hard).unwrap()));
    assert!(ran.stdout.lines().all(|line| line.parse::<u64>().is_ok()));
    assert!(ran.stderr.contains("stdin:3: board 2: ") && ran.stderr.contains("1 of 2"), "{ran:?}");
}

#[test]
fn a_stream_answers_each_board_before_the_next_is_sent() {
    let mut streaming = command("--stream");
    let mut child = streaming.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let (mut input, mut answers) = (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()).lines());
    for (board, answer) in [("2\r\n2 2\r\n\r\n4 0\r\n", "8"), ("\n[[4, 4, 8]]\n", "16"), ("1\n2\n", "2")] {
        input.write_all(board.as_bytes()).unwrap();
        assert_eq!(answers.next().unwrap().unwrap(), answer);
    }
    input.write_all(b"[[2, 3]]\n").unwrap();
    let ended = child.wait_with_output().unwrap();
    assert_eq!(ended.status.code(), Some(2));
    assert!(String::from_utf8(ended.stderr).unwrap().contains("line 9"));
}
