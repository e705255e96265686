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

#[test]
fn a_stream_gives_what_a_plain_run_gives_or_refuses() {
    for text in ["3 2 2 2 4 4 4 8 8 8\n[[2, 2, 4]]\n", "1\n2\n1\n4\n", "{\"board\": [[2, 2]], \"move_limit\": 5}\n"] {
        assert_eq!(maxtile("--stream", text).said(), (0, &*maxtile("", text).stdout), "{text}");
    }
    for text in [
        "2 0 2 4\n0 4 0 8\n2 2 2 2\n4 4 4 4\n",
        "2 0 2\n0 4 0\n8 0 8\n",
        "[2, 2]\n[4, 8]\n",
        "1\n2\n2 2\n4 0\n",
        "2 2 4 8 16\n",
        "2\n2\n2 4 4\n",
        "{\"board\": [[2, 2]], \"move_limit\": 10}\n",
        "{\"board\": [[2, 2]], \"move_limit\": null}\n",
    ] {
        let ran = maxtile("--stream", text);
        assert!(ran.said() == (2, "") && ran.stderr.contains("stdin:1: "), "{text} {ran:?}");
    }
}

#[cfg(unix)]
#[test]
fn ctrl_c_loses_no_finished_answer() {
    use rustix::process::{Pid, Signal, kill_process};

    // Their lines overfill the pipe, so most are finished but not printed when the signal comes.
    let easy = format!("20\n{}", format!("{}\n", "1024 ".repeat(20)).repeat(20).replacen("1024", "0", 399)).repeat(200);
    let folder = folder_of(&[("boards", &(easy + &fs::read_to_string("bench/boards/full-1.txt").unwrap()))]);
    let mut solving = command("-k 28 --threads 2 --json boards");
    let mut child = solving.current_dir(&folder).stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
    lines.next().unwrap().unwrap();
    kill_process(Pid::from_child(&child), Signal::INT).unwrap();
    let proven = Vec::from_iter(lines.map(|line| line.unwrap().parse::<Value>().unwrap()["proven"] == true));
    assert_eq!((child.wait().unwrap().code(), proven), (Some(3), [vec![true; 199], vec![false]].concat()));
}

#[test]
fn what_a_killed_export_left_does_not_block_the_next() {
    let folder = folder_of(&[("set/.maxtile-a1B2c3/lock", ""), ("set/.maxtile-a1B2c3/new/1.in", "")]);
    assert_eq!(within(&folder, "export set").status, 0);
    assert!(!folder.path().join("set/.maxtile-a1B2c3").exists());
}
