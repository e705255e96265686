//! What usually makes a solution slow, as far as its language and its words show. These are hints, not findings.

use super::{language::Language, runner::Source, symptoms::FEW_MOVES};
use crate::explain::limit::MoveLimit;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slowdown {
    /// With many moves, no search without cuts is fast enough.
    NoCuts,
    DeepCopy,
    CPython,
    NestedVectors,
    BoxedLists,
    JsonCopy,
    /// With few moves, the one cut that is worth its lines.
    IdleMoves,
}

pub fn slowdowns(source: Option<&Source>, limit: MoveLimit) -> Vec<Slowdown> {
    use Language::*;
    let uses = |languages: &[Language], words: &[&str]| {
        source.is_some_and(|source| {
            languages.contains(&source.language) && words.iter().any(|word| source.text.contains(word))
        })
    };
    let has_many_moves = limit.0.is_none_or(|moves| moves > FEW_MOVES);
    let all = [
        (Slowdown::NoCuts, has_many_moves),
        (Slowdown::DeepCopy, uses(&[Python, PyPy], &["deepcopy("])),
        (Slowdown::CPython, source.is_some_and(|source| source.language == Python)),
        (Slowdown::NestedVectors, uses(&[Cpp], &["vector<vector", "vector< vector", "vector <vector"])),
        (Slowdown::BoxedLists, uses(&[Java], &["<Integer>"])),
        (Slowdown::JsonCopy, uses(&[JavaScript], &["JSON.stringify", "structuredClone"])),
        (Slowdown::IdleMoves, !has_many_moves),
    ];
    all.into_iter().filter_map(|(slowdown, applies)| applies.then_some(slowdown)).collect()
}
