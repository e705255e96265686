//! Time limits, Ctrl-C and closed pipes. Each job here would run for minutes or for ever if it ignored them.

use std::{fs, io, process::Stdio};

use crate::common::{command, maxtile, run};

/// Tiles up to 2^30 in every cell.
fn dense_board() -> String {
    let mut rng = fastrand::Rng::with_seed(1);
    let mut row = || (0..64).map(|_| (1_u64 << rng.u8(1..=30)).to_string()).collect::<Vec<_>>().join(" ") + "\n";
    (0..64).fold("64\n".into(), |text, _| text + &row())
}

#[test]
fn explain_keeps_its_time_limit_on_the_largest_board_and_says_that_it_is_partial() {
    let folder = tempfile::tempdir().unwrap();
    let page = folder.path().join("page.html");
    let words = "explain -k unlimited --time-limit 0.05";
    let text = maxtile(words, &dense_board());
    assert!(text.status == 3 && text.stdout.contains("is partial"), "{}", text.stderr);
    assert_eq!(run(command(words).arg("--html").arg(&page), dense_board()).status, 3);
    assert!(fs::read_to_string(page).unwrap().contains("is partial"));
}

#[test]
fn the_time_limit_ends_a_large_input_that_never_arrives_whole() {
    use io::Write;

    let mut child = command("--time-limit 0.1").stdin(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let mut input = child.stdin.take().unwrap();
    input.write_all("1\n2\n".repeat(20_000).as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!(output.status.code(), Some(3));
    assert!(String::from_utf8_lossy(&output.stderr).contains("time limit"));
}

#[cfg(unix)]
#[test]
fn ctrl_c_ends_reading_generating_and_drawing_with_status_3() {
    use io::{Read, Write};
    use rustix::process::{Pid, Signal, kill_process};

    let many = "1\n2\n".repeat(100_000);
    for (words, input, is_reading) in [
        ("solve", &many[..], true),
        ("validate", &many, true),
        ("generate --seed 1 --count 1000000000", "", false),
        ("explain -k 3", &dense_board().repeat(2), false),
        (&format!("play --steps {}", "LU".repeat(500)), &dense_board(), false),
    ] {
        let mut child =
            command(words).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        // More than a pipe holds has gone in, or a first byte has come out: the handler is in place.
        child.stdin.as_mut().unwrap().write_all(input.as_bytes()).unwrap();
        if !is_reading {
            child.stdin = None;
            child.stdout.as_mut().unwrap().read_exact(&mut [0]).unwrap();
        }
        kill_process(Pid::from_child(&child), Signal::INT).unwrap();
        let mut said = String::new();
        child.stderr.take().unwrap().read_to_string(&mut said).unwrap();
        assert_eq!(child.wait().unwrap().code(), Some(3), "{words}");
        assert!(said.contains("partial"), "{words}: {said}");
    }
}

#[test]
fn a_closed_pipe_keeps_the_status_and_ends_endless_output() {
    for (words, status) in [
        ("generate --seed 1 --count 1000000000", 0),
        ("validate samples/judge.txt samples/solutions/right.cpp", 1),
        ("--target 512 samples/four.txt samples/judge.txt", 1),
        ("--help", 0),
    ] {
        let (_, closed) = io::pipe().unwrap();
        let output = command(words).stdout(closed).output().unwrap();
        assert_eq!((output.status.code(), output.stderr.is_empty()), (Some(status), status == 0), "{words}");
    }
}

#[test]
fn no_page_replaces_its_own_input() {
    let folder = tempfile::tempdir().unwrap();
    let board = folder.path().join("board.txt");
    fs::write(&board, "1\n2\n").unwrap();
    fs::hard_link(&board, folder.path().join("link.txt")).unwrap();
    for words in ["board.txt --html board.txt", "board.txt --html ./link.txt", "--html board.txt"] {
        let mut explain = command(&format!("explain --force {words}"));
        if words.starts_with("--html") {
            explain.stdin(fs::File::open(&board).unwrap());
        }
        assert_eq!(explain.current_dir(&folder).output().unwrap().status.code(), Some(2), "{words}");
    }
    assert_eq!(fs::read_to_string(board).unwrap(), "1\n2\n");
}

#[test]
fn usage_errors_pass_no_escape_codes() {
    for words in ["-k \x1b[2J", "--\x1b[2J", "generate --family \x1b[2J", "help \x1b[2J", "play \x1b[2J", "\x1b[2J"] {
        let ran = run(command(words).env("CLICOLOR_FORCE", "1"), "");
        assert!(ran.status == 2 && ran.stderr.contains("\\u{1b}") && !ran.stderr.contains("\x1b[2J"), "{ran:?}");
    }
}
