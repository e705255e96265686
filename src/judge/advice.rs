//! Why a solution is slow: the cuts that it was seen to lack, each with its worth, and slow habits in its text.

use rayon::prelude::*;

use super::{
    language::Language,
    locate::{SeenCuts, bare_code},
    runner::Source,
};
use crate::{
    board::Board,
    explain::cuts::{self, Cut},
};

/// Beyond this, no search of the lesson ends in time.
const MOST_MOVES: usize = 20;

#[derive(Clone, Debug, Default)]
pub struct Advice {
    /// The boards that a model search makes with the cuts that the program has, if it was seen which.
    pub boards: Option<u64>,
    pub present: Vec<Cut>,
    /// Each with the boards that the model makes if that one is added. The most valuable first.
    pub missing: Vec<(Cut, u64)>,
    pub habits: Vec<Habit>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Habit {
    /// It plays each list of moves from the first board.
    Replays,
    ListSearch,
    DeepCopy,
    NestedVectors,
    BoxedLists,
    JsonCopy,
    /// Python that slides cell by cell.
    UncachedRows,
    CPython,
}

impl Habit {
    pub fn id(self) -> &'static str {
        [
            "search-recursively",
            "use-a-set",
            "copy-rows",
            "flat-arrays",
            "unboxed-arrays",
            "slice-rows",
            "cache-rows",
            "use-pypy",
        ][self as usize]
    }
}

impl Advice {
    /// `board` is the one that took too long.
    pub fn new(source: Option<&Source>, seen: &SeenCuts, board: &Board, moves: Option<u32>) -> Self {
        let with = |wanted| Vec::from_iter(seen.has.iter().filter(|(_, has)| *has == wanted).map(|&(cut, _)| cut));
        let (present, habits) = (with(true), habits(source, seen));
        let Some(moves @ ..=MOST_MOVES) = moves.map(|moves| moves as usize).filter(|_| !seen.has.is_empty()) else {
            return Self { habits, ..Self::default() };
        };
        let count = |added: &[Cut]| cuts::search(board, moves, &[&present, added].concat()).boards;
        let (boards, mut missing): (_, Vec<_>) =
            rayon::join(|| count(&[]), || with(false).into_par_iter().map(|cut| (cut, count(&[cut]))).collect());
        missing.sort_by_key(|&(cut, boards)| (boards, cut != Cut::TileSum));
        Self { boards: Some(boards), present, missing, habits }
    }

    pub fn ids(&self) -> Vec<&'static str> {
        self.missing.iter().map(|(cut, _)| cut.id()).chain(self.habits.iter().map(|habit| habit.id())).collect()
    }
}

pub fn habits(source: Option<&Source>, seen: &SeenCuts) -> Vec<Habit> {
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
        (Habit::Replays, seen.replays),
        (Habit::ListSearch, searches_list),
        (Habit::DeepCopy, uses(&[Python, PyPy], &["deepcopy("])),
        (Habit::NestedVectors, uses(&[Cpp], &["vector<vector"])),
        (Habit::BoxedLists, uses(&[Java], &["<Integer>"])),
        (Habit::JsonCopy, uses(&[JavaScript], &["JSON.stringify", "structuredClone"])),
        (Habit::UncachedRows, *language == Python && !text.contains("cache")),
        (Habit::CPython, *language == Python),
    ];
    all.into_iter().filter_map(|(habit, applies)| applies.then_some(habit)).collect()
}

#[test]
fn a_habit_is_seen_in_code_alone() {
    let of = |text: &str| {
        let source = Source { language: Language::PyPy, name: "a.py".into(), text: text.into() };
        habits(Some(&source), &SeenCuts::default())
    };
    assert_eq!(of("b = deepcopy(a)\n"), [Habit::DeepCopy]);
    assert_eq!(of("b = a[:]  # not deepcopy(a)\n'''\nb = deepcopy(a)\n'''\n"), []);
    assert_eq!(of("seen = []  # 방문\nif b not in seen:\n\tpass\n"), [Habit::ListSearch]);
}
