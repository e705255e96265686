//! Snapshots of the terminal views, and the page as a file. `SNAPSHOTS=overwrite` renews the snapshots.

use std::fs;

use crate::common::{assert_snapshot, command, maxtile, maxtile_on, run};
use unicode_width::UnicodeWidthStr;

#[test]
fn small_boards_stand_side_by_side() {
    assert_snapshot("four", &maxtile("explain samples/four.txt", "").stdout);
    assert_snapshot("four-narrow", &run(command("explain samples/four.txt").env("COLUMNS", "50"), "").stdout);
}

#[test]
fn colour_is_for_those_who_want_it() {
    let forced = || {
        let mut command = command("explain samples/judge.txt");
        command.env("CLICOLOR_FORCE", "1");
        command
    };
    assert_snapshot("judge-in-colour", &run(&mut forced(), "").stdout.replace('\x1b', "␛"));
    assert!(!run(forced().env("NO_COLOR", "1"), "").stdout.contains('\x1b'));
}

#[test]
fn the_largest_board_of_the_judge_fits_120_columns() {
    let shown = run(command("explain -k 2 bench/boards/uniform-1.txt").env("COLUMNS", "120"), "").stdout;
    assert!(shown.lines().all(|line| line.chars().count() <= 120));
    assert_snapshot("twenty", &shown);
}

#[test]
fn a_board_of_side_20_fits_80_columns_whole() {
    let board = |tile: u64| format!("{:?}", vec![[tile, tile, 512, 2].repeat(5); 20]);
    for (tile, lang, key) in [(1024, "en", "# both"), (1 << 17, "en", "exponents"), (1024, "ko", "# 둘 다")] {
        let shown = run(command(&format!("explain -k 1 --lang {lang}")).env("COLUMNS", "80"), board(tile)).stdout;
        assert!(shown.contains(key) && shown.lines().all(|line| line.width() <= 80), "{shown}");
        assert_eq!(shown.lines().filter(|line| line.len() == 80 && line.is_ascii() && !line.contains('e')).count(), 40);
    }
}

#[test]
fn korean_tables_stay_aligned() {
    assert_snapshot("four-korean", &run(command("explain --lang ko samples/four.txt").env("COLUMNS", "80"), "").stdout);
}

#[test]
fn it_closes_with_why_nothing_larger_is_possible() {
    let boards = "[[2,2],[4,0]]\n[[2,4],[4,2]]\n[[2,2,4,8,16]]\n[[0]]\n[[8,4,2],[2,0,2],[4,8,4]]";
    assert_snapshot("reasons", &maxtile("explain -k 2", boards).stdout);
}

#[test]
fn a_stopped_search_is_explained_as_unproven() {
    let ran = maxtile("explain -k 28 --time-limit 0.1 bench/boards/full-1.txt", "");
    assert_eq!(ran.status, 3);
    assert!(ran.stdout.contains("is partial") && ran.stderr.contains("time limit"), "{}", ran.stdout);
}

#[test]
fn a_page_replaces_a_file_only_with_force() {
    let folder = tempfile::tempdir().unwrap();
    let page = folder.path().join("page.html");
    fs::write(&page, "mine").unwrap();
    assert_eq!(maxtile_on("explain samples/four.txt --html", &page).status, 2);
    assert_eq!(fs::read_to_string(&page).unwrap(), "mine");
    assert_eq!(maxtile_on("explain samples/four.txt --force --html", &page).status, 0);
    assert!(fs::read_to_string(&page).unwrap().starts_with("<!DOCTYPE html>"));
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[cfg(unix)]
#[test]
fn a_file_name_stays_text() {
    let folder = tempfile::tempdir().unwrap();
    let [board, page] = ["<img src=x>\x1b.txt", "page.html"].map(|name| folder.path().join(name));
    fs::write(&board, "1\n2\n=> 4\n").unwrap();
    let ran = run(command("explain --html").arg(&page).arg(&board), "");
    let page = fs::read_to_string(page).unwrap();
    assert!(page.contains("img src=x") && !page.contains("<img"));
    assert!(ran.stderr.contains("<img src=x>") && !ran.stderr.contains('\x1b'), "{ran:?}");
}

const LESSON_BOARD: &str = "4 16 0 2\n2 2 0 4\n0 0 0 0\n16 0 4 2\n";

#[test]
fn the_trees_show_the_order_the_repeats_the_cuts_and_the_winning_way() {
    assert_snapshot("trees", &run(command("explain --tree").env("COLUMNS", "80"), LESSON_BOARD).stdout);
    let narrow =
        run(command("explain --tree --strategy dfs -k 3 --lang ko").env("COLUMNS", "60"), "2 2 4\n8 0 0\n0 4 0");
    assert_snapshot("tree-narrow-korean", &narrow.stdout);
}

#[test]
fn a_strategy_draws_its_own_tree_and_counts_both() {
    for (flags, drawn, left_out) in
        [("--strategy bfs", "#2 R", "#2 LL"), ("--strategy dfs --no-cuts", "#342 R", "\nx ")]
    {
        let shown = maxtile(&format!("explain --tree {flags}"), LESSON_BOARD).stdout;
        assert!(shown.contains(drawn) && !shown.contains(left_out), "{shown}");
        assert!(shown.contains(" 244 ") && shown.contains(" 1,364 "), "{shown}");
    }
}

#[test]
fn a_tree_fits_the_terminal_whatever_the_board() {
    let largest = format!("{:?}", [[1u64 << 40; 2]; 2]);
    let twenty = fs::read_to_string("bench/boards/uniform-1.txt").unwrap();
    for (board, moves) in [("[[0]]", 5), ("[[2]]", 0), ("[[2,2,4,8,16,32,64,128]]", 1), (&largest, 3), (&twenty, 4)] {
        let ran = run(command(&format!("explain --tree -k {moves}")).env("COLUMNS", "80"), board);
        let answer = maxtile(&format!("-k {moves}"), board).stdout;
        assert!(ran.status == 0 && ran.stdout.contains(&format!(" is {}.\n", answer.trim())), "{ran:?}");
        assert!(ran.stdout.lines().all(|line| line.width() <= 80), "{}", ran.stdout);
    }
}

#[test]
fn a_tree_refuses_what_it_cannot_do() {
    for flags in ["--tree -k 11", "--tree -k unlimited", "--strategy dfs", "--tree --time-limit 1"] {
        assert_eq!(maxtile(&format!("explain {flags}"), LESSON_BOARD).said(), (2, ""), "{flags}");
    }
}

#[test]
fn a_cut_that_acts_only_deep_down_is_still_drawn() {
    let shown = maxtile("explain --tree --strategy dfs -k 7 bench/boards/low-1.txt", "").stdout;
    let (above, below) = shown.split_once("where it first drops").unwrap_or_else(|| panic!("{shown}"));
    let row = below.split("\n\n").next().unwrap();
    assert!(
        ["x no change", "x doubling", "x tile sum"].iter().any(|cut| row.contains(cut) && !above.contains(cut)),
        "{shown}"
    );
}
