//! What the first release promised to scripts: commands, flags, JSON fields, exit codes and seeded boards.
//!
//! The expected values were taken from that release's program. They may be added to, and never changed.

use crate::common::{command, maxtile, maxtile_on, run};
use serde_json::{Value, json};

pub const SAMPLE: &str = "3\n2 2 2\n4 4 4\n8 8 8\n";

/// Each line is run, so a flag that is only listed in the help does not pass.
#[test]
fn each_command_keeps_its_flags() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("board.txt"), SAMPLE).unwrap();
    let limits = "--time-limit 60 --memory 1G --threads 1";
    let check = "check -k 1 --time-limit 60 --memory 1G --cases board.txt --search 1 --seed 2 --hint";
    for (words, status, printed) in [
        ("-V", 0, "maxtile "),
        ("--version", 0, "maxtile "),
        (&format!("--moves 1 --target 16 --strategy dfs --json {limits}"), 0, "\"reachable\":true"),
        (&format!("solve -k 1 --shortest {limits}"), 0, "16 in 1 move"),
        (&format!("explain --moves 1 --html page.html --force {limits}"), 0, ""),
        ("play LU --steps --bare", 0, "8 8 8\n\n4 2 0"),
        (&format!("{check} --json --save failing.txt --html page.html --force -- rustc -V"), 1, "\"verdict\":\"WA\""),
        (&format!("{check} --format csv -- rustc -V"), 1, ",WA,"),
        ("generate --moves 1 --family single --size 1 --count 2 --seed 1", 0, "\n1\n"),
        ("submission --moves 7", 0, "= 7;"),
    ] {
        let ran = run(command(words).current_dir(&folder), SAMPLE);
        assert!(ran.status == status && ran.stdout.contains(printed), "{words}: {ran:?}");
    }
    assert!(["page.html", "failing.txt"].iter().all(|name| folder.path().join(name).is_file()));
}

#[test]
fn values_and_exit_codes_keep_their_meaning() {
    for (words, input, status, printed) in [
        ("", SAMPLE, 0, "16\n"),
        ("solve - -k 0", SAMPLE, 0, "8\n"),
        ("--moves unlimited --strategy auto --time-limit 60.5 --memory 2G", SAMPLE, 0, "16\n"),
        ("--strategy dfs --threads 1 --memory 64M --shortest", SAMPLE, 0, "16 in 1 move: L\n"),
        ("--strategy bfs", "1\n2\n1\n4\n", 0, "2\n4\n"),
        ("play L", SAMPLE, 0, "3\n4 2 0\n8 4 0\n16 8 0\n"),
        ("play L --bare", SAMPLE, 0, "4 2 0\n8 4 0\n16 8 0\n"),
        ("", "2\n2 3\n4 4\n", 2, ""),
        ("--no-such-flag", SAMPLE, 2, ""),
        ("no-such-file.txt", "", 2, ""),
    ] {
        assert_eq!(maxtile(words, input).said(), (status, printed), "{words}");
    }
    for (words, input, status) in [
        ("--target 16", SAMPLE, 0),
        ("--target 64", SAMPLE, 1),
        ("validate", SAMPLE, 0),
        ("validate", "21\n", 1),
        ("explain", SAMPLE, 0),
        ("submission -k 10", "", 0),
        ("-k 30 --strategy bfs --memory 1M bench/boards/uniform-1.txt", "", 3),
    ] {
        assert_eq!(maxtile(words, input).status, status, "{words}");
    }
    for shell in ["bash", "elvish", "fish", "powershell", "zsh"] {
        assert_eq!(maxtile(&format!("completions {shell}"), "").status, 0, "{shell}");
    }
    for format in ["flat", "kattis"] {
        let folder = tempfile::tempdir().unwrap();
        assert_eq!(maxtile_on(&format!("export --format {format}"), folder.path()).status, 0, "{format}");
    }
}

/// More fields are welcome. Those in `varying` need only be there.
fn assert_fields(record: &Value, fixed: Value, varying: &[&str]) {
    for (name, value) in fixed.as_object().unwrap() {
        assert_eq!(record.get(name), Some(value), "{name} in {record}");
    }
    assert!(varying.iter().all(|name| record.get(name).is_some()), "{varying:?} in {record}");
}

#[test]
fn json_keeps_its_fields() {
    let solved = json!({
        "board": [[2, 2], [4, 4]], "move_limit": 5, "max_tile": 8, "moves": "L", "proven": true, "upper_bound": 8,
        "shortest": true, "stated_answer": null,
    });
    assert_fields(&maxtile("--json --shortest", "2 2\n4 4").json(), solved, &["positions"]);
    let reached = json!({"move_limit": null, "target": 8, "reachable": true, "stated_answer": 8});
    assert_fields(&maxtile("--json -k unlimited --target 8", "2 2\n4 4\n=> 8").json(), reached, &[]);
    assert_fields(&maxtile("play L --json", "2 2\n4 4").json(), json!({"board": [[4, 0], [8, 0]], "step": 1}), &[]);

    // With no moves it prints the largest tile, which is wrong wherever two merge.
    let checked = run(command("check --json --").args([crate::common::MAXTILE, "-k", "0"]), "");
    let varying = ["cases_run", "mistakes", "slowest_case", "slowest_seconds", "peak_memory_bytes"];
    assert_eq!(checked.status, 1);
    assert_fields(&checked.json(), json!({"verdict": "WA", "compiler_output": null}), &varying);
    let counterexample = &checked.json()["counterexample"];
    assert_fields(counterexample, json!({"expected": 4, "got": "2", "stderr": ""}), &["board", "moves"]);
}

/// Each line holds the FNV-1a digest of what `generate` printed, and its arguments.
#[test]
fn a_seed_gives_the_released_boards() {
    let mut changed = Vec::new();
    for (digest, words) in include_str!("../data/generated.txt").lines().map(|line| line.split_once(' ').unwrap()) {
        let boards = maxtile(&format!("generate {words}"), "").stdout;
        let step = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
        if format!("{:016x}", boards.bytes().fold(0xcbf2_9ce4_8422_2325, step)) != digest {
            changed.push(words);
        }
    }
    assert_eq!(changed, [""; 0]);
}
