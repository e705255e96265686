//! The small edits that are worth a try, and the tests that one must pass to be shown.

mod additions;
mod boards;
pub mod candidate;
mod expressions;
mod idioms;
mod names;
pub mod resets;
mod statements;
pub mod trial;
mod words;

use std::{collections::HashSet, iter};

use self::{candidate::Candidate, names::Names};
use super::instrument::{
    outline::Outline,
    syntax::{Node, Syntax},
};
use crate::judge::language::Language;

/// The preludes have no more switches.
const MOST: usize = 2000;

/// The likeliest first. `limit` is the problem's number of moves.
pub fn propose(outline: &Outline, language: Language, limit: Option<u32>) -> Vec<Candidate> {
    let names = Names::new(outline, language);
    let mut changes = additions::changes(&names);
    for node in outline.root.descendants().filter(|node| !node.has_error()) {
        changes.extend(idioms::changes(&names, node));
        changes.extend(expressions::changes(&names, node, limit));
        changes.extend(node.is_statement().then(|| statements::changes(&names, node)).into_iter().flatten());
    }
    // What the grammar has misread, or what stands in for a macro, cannot be edited.
    let is_unreadable = |node: Node| {
        node.is_simple() && node.has_error()
            || node.is_field(&["condition"]) && node.is(&[Syntax::Number]) && node.integer().is_none()
    };
    changes.retain(|change| !iter::once(change.node).chain(change.node.ancestors()).any(is_unreadable));
    changes.sort_by_key(|change| change.operator);
    let mut seen = HashSet::new();
    changes.retain(|it| outline.text[it.span.clone()] != it.text && seen.insert((it.span.clone(), it.text.clone())));
    changes.into_iter().filter_map(|change| Candidate::new(outline, change)).take(MOST).collect()
}
