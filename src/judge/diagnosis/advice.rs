//! Why a solution is slow: the cuts that it was seen to lack, each with its worth, and slow habits in its text.

use rayon::prelude::*;

use super::{finding::Advice, instrument::bare_code};
use crate::{
    board::Board,
    explain::cuts::{self, Cut},
    judge::{language::Language, runner::Source},
};

/// Beyond this, no search of the lesson ends in time.
const MOST_MOVES: usize = 20;

/// `seen` says whether the program has each cut, and `board` is the one that took too long.
pub fn weigh(seen: &[(Cut, bool)], habits: Vec<&'static str>, board: &Board, moves: Option<u32>) -> Advice {
    let with = |wanted| Vec::from_iter(seen.iter().filter(|(_, has)| *has == wanted).map(|&(cut, _)| cut));
    let Some(moves @ ..=MOST_MOVES) = moves.map(|moves| moves as usize).filter(|_| !seen.is_empty()) else {
        return Advice { habits, ..Advice::default() };
    };
    let present = with(true);
    let count = |added: &[Cut]| cuts::search(board, moves, &[&present, added].concat()).boards;
    let (boards, mut missing): (_, Vec<_>) =
        rayon::join(|| count(&[]), || with(false).into_par_iter().map(|cut| (cut, count(&[cut]))).collect());
    missing.sort_by_key(|&(cut, boards)| (boards, cut != Cut::TileSum));
    Advice { boards: Some(boards), present, missing, habits }
}

/// Their ids. `replays` is whether it was seen to play each list of moves from the first board.
pub fn habits(source: Option<&Source>, replays: bool) -> Vec<&'static str> {
    use Language::*;
    let Some(source @ Source { language, .. }) = source else { return Vec::new() };
    let text: String = bare_code(source).split([' ', '\t']).collect();
    let uses = |languages: &[Language], words: &[&str]| {
        languages.contains(language) && words.iter().any(|word| text.contains(word))
    };
    // A list of the top level that is asked for a member.
    let mut lists = text.lines().filter_map(|line| line.strip_suffix("=[]").or(line.strip_suffix("=list()")));
    let searches_list = lists.any(|name| {
        uses(&[Python, PyPy], &[&format!("notin{name}:")])
            || uses(&[Python, PyPy], &[&format!("in{name}:\nreturn"), &format!("in{name}:\ncontinue")])
    });
    let all = [
        ("search-recursively", replays),
        ("use-a-set", searches_list),
        ("copy-rows", uses(&[Python, PyPy], &["deepcopy("])),
        ("flat-arrays", uses(&[Cpp], &["vector<vector"])),
        ("unboxed-arrays", uses(&[Java], &["<Integer>"])),
        ("slice-rows", uses(&[JavaScript], &["JSON.stringify", "structuredClone"])),
        ("cache-rows", *language == Python && !text.contains("cache")),
        ("use-pypy", *language == Python),
    ];
    all.into_iter().filter_map(|(habit, applies)| applies.then_some(habit)).collect()
}

#[test]
fn a_habit_is_seen_in_code_alone() {
    let of = |text: &str| {
        let source = Source { language: Language::PyPy, name: "a.py".into(), text: text.into() };
        habits(Some(&source), false)
    };
    assert_eq!(of("b = deepcopy(a)\n"), ["copy-rows"]);
    assert_eq!(of("b = a[:]  # not deepcopy(a)\n'''\nb = deepcopy(a)\n'''\n"), [""; 0]);
    assert_eq!(of("seen = []  # 방문\nif b not in seen:\n\tpass\n"), ["use-a-set"]);
}
