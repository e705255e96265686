//! `generate`, `validate`, `export` and `submission`.

use std::{
    collections::BTreeMap,
    fs,
    path::{Path, PathBuf},
    process::Command,
};

use crate::common::{assert_snapshot, has, maxtile, maxtile_on, run};
use maxtile::{Board, Input, Move, Options, solve};

fn answer(board: &Board, moves: u32) -> u64 {
    solve(board, &Options::new().moves(moves)).max_tile
}

fn generated(words: &str) -> Vec<Board> {
    let ran = maxtile(&format!("generate --seed 1 {words}"), "");
    assert_eq!((ran.status, &ran.stderr[..]), (0, ""), "{words}");
    Input::parse(ran.stdout).unwrap().cases.into_iter().map(|case| case.board).collect()
}

fn families() -> Vec<String> {
    let said = maxtile("generate --family none", "").stderr;
    let listed = said.split_once("possible values:").unwrap().1.split(']').next().unwrap();
    listed.split(',').map(|name| name.trim().to_owned()).collect()
}

/// FNV-1a.
fn hash(text: &str) -> String {
    format!(
        "{:016x}",
        text.bytes()
            .fold(0xcbf2_9ce4_8422_2325_u64, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3))
    )
}

#[test]
fn each_family_gives_valid_boards_and_the_pinned_bytes() {
    let mut pins = String::new();
    for family in families() {
        for size in [1, 3] {
            assert_eq!(
                maxtile("validate", &maxtile(&format!("generate --family {family} --size {size}"), "").stdout).status,
                0
            );
        }
        let boards = maxtile(&format!("generate --family {family} --count 3 --seed 7"), "").stdout;
        pins += &format!("{family} {}\n", hash(&boards));
    }
    assert_snapshot("families", &pins);
}

#[test]
fn families_keep_their_promises() {
    for (moves, size) in [(5, 4), (5, 20), (10, 5)] {
        let boards = |family| generated(&format!("--family {family} -k {moves} --size {size} --count 2"));
        assert!(boards("last-move").iter().all(|board| answer(board, moves) > answer(board, moves - 1)));
        assert!(boards("one-more").iter().all(|board| answer(board, moves + 1) > answer(board, moves)));
        assert!(
            boards("locked").iter().all(|board| Move::ALL.iter().all(|&direction| board.slide(direction) == *board))
        );
    }
    for board in generated("--family one-line --count 3") {
        let lists = (0..4usize.pow(5)).map(|code| [0, 2, 4, 6, 8].map(|shift| Move::ALL[code >> shift & 3]));
        let best = answer(&board, 5);
        assert_eq!(lists.filter(|moves| board.play(moves).max_tile() == best).count(), 2, "{board}");
    }
}

#[test]
fn validate_names_each_fault() {
    assert_eq!(maxtile("validate samples/judge.txt", "").said(), (0, "samples/judge.txt: valid\n"));
    let ran = maxtile("validate", "2\n2 3\n2048 2\n");
    assert_eq!(ran.status, 1);
    assert!(ran.stderr.contains("stdin:2:3:") && ran.stderr.contains("stdin:3:1:"), "{ran:?}");
}

fn texts(folder: &Path) -> BTreeMap<String, String> {
    let text =
        |path: PathBuf| (path.file_name().unwrap().to_str().unwrap().to_owned(), fs::read_to_string(&path).unwrap());
    fs::read_dir(folder).unwrap().map(|entry| text(entry.unwrap().path())).collect()
}

/// Each input of a flat set with its output.
fn exported(moves: u32) -> Vec<(String, String)> {
    let folder = tempfile::tempdir().unwrap();
    assert_eq!(maxtile_on(&format!("export --format flat -k {moves}"), folder.path()).status, 0);
    let files = texts(folder.path());
    let pin = hash(&format!("{files:?}")) + "\n";
    assert_snapshot(&format!("export-{moves}"), &pin);
    let pair = |(name, input): (&String, &String)| {
        Some((input.clone(), files[&format!("{}.out", name.strip_suffix(".in")?)].clone()))
    };
    files.iter().filter_map(pair).collect()
}

fn compiled(compiler: &[&str], source: &str, name: &str, folder: &Path) -> PathBuf {
    let (path, binary) = (folder.join(name), folder.join("main.exe"));
    fs::write(&path, source).unwrap();
    assert!(
        Command::new(compiler[0]).args(&compiler[1..]).arg(path).arg("-o").arg(&binary).status().unwrap().success()
    );
    binary
}

fn submission(moves: u32, folder: &Path) -> PathBuf {
    compiled(&["rustc", "-O", "-Dwarnings"], &maxtile(&format!("submission -k {moves}"), "").stdout, "main.rs", folder)
}

fn assert_the_set_judges_well(moves: u32) {
    let (cases, folder) = (exported(moves), tempfile::tempdir().unwrap());
    assert!((400..=600).contains(&cases.len()));
    let right = submission(moves, folder.path());
    for (input, output) in &cases {
        assert_eq!(maxtile::judge::strict::violations(input.as_bytes()), [], "{input}");
        assert_eq!(run(&mut Command::new(&right), input).stdout, *output, "{input}");
    }
    if !has("g++") {
        return;
    }
    for (name, source) in texts("samples/solutions".as_ref()).into_iter().filter(|(name, _)| name != "right.cpp") {
        let source = source.replace("MOVES = 5;", &format!("MOVES = {moves};"));
        let wrong = compiled(&["g++", "-O2"], &source, "main.cpp", folder.path());
        let mut failed =
            cases.iter().filter(|(input, output)| run(&mut Command::new(&wrong), input).stdout.trim() != output.trim());
        assert!(failed.nth(1).is_some(), "{name}");
    }
}

#[test]
fn the_set_for_five_moves_passes_the_submission_and_fails_each_wrong_sample_twice() {
    assert_the_set_judges_well(5);
}

#[test]
#[ignore = "slow toolchain"]
fn the_set_for_ten_moves_passes_the_submission_and_fails_each_wrong_sample_twice() {
    assert_the_set_judges_well(10);
}

#[test]
fn the_submission_agrees_with_the_solver() {
    let folder = tempfile::tempdir().unwrap();
    for moves in [0, 1, 3, 8] {
        let binary = submission(moves, folder.path());
        for family in ["uniform", "low", "sparse", "triples", "largest", "last-move --size 4", "one-more --size 5"] {
            let boards = maxtile(&format!("generate --seed 2 --count 25 -k {moves} --family {family}"), "").stdout;
            for case in Input::parse(boards).unwrap().cases {
                let printed = run(&mut Command::new(&binary), case.board.to_string()).stdout;
                assert_eq!(printed.trim(), answer(&case.board, moves).to_string(), "{moves} moves\n{}", case.board);
            }
        }
    }
}

#[test]
fn export_refuses_a_folder_that_is_not_empty_and_other_limits() {
    let folder = tempfile::tempdir().unwrap();
    assert_eq!(maxtile_on("export -k 7", folder.path()).status, 2);
    fs::write(folder.path().join("mine"), "kept").unwrap();
    assert_eq!(maxtile_on("export --format kattis", folder.path()).status, 2);
    assert_eq!(texts(folder.path()), BTreeMap::from([("mine".into(), "kept".into())]));
}
