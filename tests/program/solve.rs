//! `solve` and `play` as commands: output, JSON and exit status.

use crate::common::maxtile;
use serde_json::json;

pub const COMMANDS: [&str; 9] =
    ["solve", "explain", "play", "check", "generate", "validate", "export", "submission", "completions"];
pub const SAMPLE: &str = "3\n2 2 2\n4 4 4\n8 8 8\n";
const OUT_OF_REACH: &str = "-k 28 bench/boards/full-1.txt";

#[test]
fn prints_the_answer_and_nothing_else() {
    for words in
        ["", "-", "solve", "samples/judge.txt", "solve --moves unlimited --strategy bfs --threads 3 --memory 64M"]
    {
        let ran = maxtile(words, SAMPLE);
        assert_eq!((ran.status, &ran.stdout[..], &ran.stderr[..]), (0, "16\n", ""), "{words}");
    }
    assert_eq!(maxtile("-k 0", &SAMPLE.repeat(2)).said(), (0, "8\n8\n"));
    assert_eq!(maxtile("", "0 0 0\n0 0 0\n").said(), (0, "0\n"));
}

#[test]
fn json_has_every_field() {
    let mut record = maxtile("--json --shortest -k unlimited", "2 2 4\n0 0 0\n=> 8").json();
    assert!(record["positions"].take().as_u64() > Some(0));
    let expected = json!({
        "board": [[2, 2, 4], [0, 0, 0]], "move_limit": null, "max_tile": 8, "moves": "LL", "proven": true,
        "upper_bound": 8, "shortest": true, "positions": null, "stated_answer": 8,
    });
    assert_eq!(record, expected);
}

#[test]
fn a_target_is_reached_or_refuted() {
    assert_eq!(maxtile("--target 9", SAMPLE).said(), (0, "1 move: L\n"));
    assert_eq!(maxtile("--target 32", SAMPLE).said(), (1, "cannot be done in 5 moves\n"));
    for (words, says) in
        [("--target 32", "-k allows more"), ("--target 33", "would not help"), ("--target 32 -k 5", "")]
    {
        let said = maxtile(words, SAMPLE).stderr;
        assert!(said.contains(says) && said.is_empty() == says.is_empty(), "{words}: {said}");
    }
    assert_eq!(maxtile("--target 32 --json", SAMPLE).json()["reachable"], false);
}

#[test]
fn a_table_gives_the_fewest_moves_for_every_tile() {
    let chain = "[[2, 2, 4, 8, 16, 32, 64, 128]]";
    assert_eq!(maxtile("--table", chain).said(), (0, "tile  moves  way\n 128      0\n 256      7  LLLLLLL\n"));
    assert!(maxtile("--table -k 6", chain).stdout.ends_with(" 256     >6\n"));
    assert!(maxtile("--table", SAMPLE).stdout.ends_with("  32  never\n"));
    let rows = json!([
        {"tile": 16, "reachable": true, "at_least": 1, "at_most": 1, "moves": "L", "proven": true},
        {"tile": 32, "reachable": false, "at_least": null, "at_most": null, "moves": null, "proven": true},
    ]);
    assert_eq!(maxtile("--table --json", SAMPLE).json()["table"], rows);
    let stopped = maxtile("--table --time-limit 0.05 bench/boards/full-1.txt", "");
    assert!(stopped.status == 3 && stopped.stdout.contains(".."), "{stopped:?}");
}

#[test]
fn a_wrong_stated_answer_is_a_warning() {
    let ran = maxtile("", &format!("{SAMPLE}답 : 32\n"));
    assert_eq!(ran.said(), (0, "16\n"));
    assert!(ran.stderr.contains("warning") && ran.stderr.contains("32"), "{ran:?}");
}

#[test]
fn bad_input_and_usage_give_status_2_and_no_output() {
    for (words, input, says) in [
        ("", "3\n2 2 2\n4 4\n8 8 8\n", ":3:"),
        ("", "2\n2 2\n4 6\n", ":3:3"),
        ("", "1\n2\n\n2\n2 2\n2 x\n", ":6:3"),
        ("", "", "board"),
        ("missing.txt", "", "missing.txt"),
        ("-k 1000001", SAMPLE, "1000000"),
        ("-k -1", SAMPLE, "1000000"),
        ("--memory 12", SAMPLE, "1M"),
        ("--time-limit nan", SAMPLE, "seconds"),
        ("--threads 0", SAMPLE, "--threads"),
        ("play LX", SAMPLE, "X"),
        ("play samples/judge.txt", "", "the moves come first"),
        ("-k 10 check main.cpp", "", "`maxtile check ...`"),
        ("--json explain", "", "explain"),
        ("chek main.cpp", "", "'check'"),
        ("samples/solutions/right.cpp", "", "maxtile check SOURCE"),
    ] {
        let ran = maxtile(words, input);
        assert_eq!(ran.said(), (2, ""), "{words} {input}");
        assert!(ran.stderr.contains(says), "{words} {input}: {ran:?}");
    }
}

#[test]
fn a_limit_gives_status_3_and_the_interval() {
    for limit in ["--time-limit 0.1", "--strategy bfs --memory 1M"] {
        let ran = maxtile(&format!("{OUT_OF_REACH} --json {limit}"), "");
        let record = ran.json();
        assert_eq!((ran.status, &record["proven"]), (3, &json!(false)));
        assert!(["max_tile", "upper_bound"].iter().all(|end| ran.stderr.contains(&record[end].to_string())), "{ran:?}");
    }
}

#[cfg(unix)]
#[test]
fn ctrl_c_gives_status_3_and_the_best_tile() {
    use std::{
        io::{BufRead, BufReader, Read, Write},
        process::Stdio,
    };

    use crate::common::command;
    use rustix::process::{Pid, Signal, kill_process};

    let mut child =
        command("-k 28").stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    let hard = std::fs::read_to_string("bench/boards/full-1.txt").unwrap();
    child.stdin.take().unwrap().write_all(format!("{SAMPLE}{hard}").as_bytes()).unwrap();
    // The first answer shows that the handler is in place.
    let (mut output, mut printed) = (BufReader::new(child.stdout.take().unwrap()), String::new());
    output.read_line(&mut printed).unwrap();
    std::thread::sleep(std::time::Duration::from_millis(500));
    kill_process(Pid::from_child(&child), Signal::INT).unwrap();
    output.read_to_string(&mut printed).unwrap();
    assert_eq!(child.wait().unwrap().code(), Some(3));
    assert!(["16\n16384\n", "16\n32768\n"].contains(&&printed[..]), "{printed}");
}

#[test]
fn play_prints_boards_that_read_back() {
    assert_eq!(maxtile("play ←,↑", SAMPLE).said(), maxtile("play LU", SAMPLE).said());
    assert_eq!(maxtile("play lU", SAMPLE).said(), (0, "3\n4 2 0\n8 4 0\n16 8 0\n"));
    assert_eq!(
        maxtile("play --steps --bare RR", "2 2 4\n0 0 0").stdout,
        "2 2 4\n0 0 0\n\n0 4 4\n0 0 0\n\n0 0 8\n0 0 0\n"
    );
    for board in [SAMPLE, "2 2 4\n0 0 0", "[[2, 2]]", "[[2], [2], [4]]", "[[1], [1]]", "[[1, 1]]"] {
        let played = maxtile("play D", board).stdout;
        assert_eq!(
            maxtile("--json", &played).json()["board"],
            maxtile("play D --json", board).json()["board"],
            "{played}"
        );
        assert_eq!(maxtile("-k 0", &maxtile("play LU --steps", board).stdout).stdout.lines().count(), 3, "{board}");
    }
}

#[test]
fn every_command_has_an_example_and_completions() {
    let completions = maxtile("completions bash", "").stdout;
    for name in COMMANDS {
        assert!(maxtile(&format!("{name} --help"), "").stdout.contains("Example"), "{name}");
        assert!(completions.contains(name), "{name}");
    }
}
