//! The small edits that are worth a try.

mod additions;
mod boards;
mod expressions;
mod names;
mod statements;

use std::{collections::HashSet, iter};

use self::names::Names;
use super::{
    candidate::{Candidate, Change},
    dialect::Dialect,
    outline::Outline,
    syntax::{Node, Syntax},
};

/// More would slow the compiler, and outgrow the 64 KiB that Java allows a method.
const MOST: usize = 1200;

/// The likeliest first. `limit` is the problem's number of moves.
pub fn propose(outline: &Outline, dialect: &dyn Dialect, limit: Option<u32>) -> Vec<Candidate> {
    let names = Names::new(outline);
    let mut changes = Vec::new();
    for node in outline.root.descendants().filter(|node| !node.has_error() || node.is_block()) {
        changes.extend(dialect.idioms(outline, node));
        changes.extend(expressions::changes(&names, dialect.words(), node, limit));
        if node.is_statement() {
            changes.extend(statements::changes(&names, dialect.words(), node));
        }
    }
    changes.extend(additions::changes(&names, dialect));
    // What the grammar has misread, or what is in disguise, cannot be edited.
    let is_unreadable = |node: Node| {
        node.is_simple() && node.has_error()
            || node.is_field(&["condition"]) && node.is(&[Syntax::Number]) && node.integer().is_none()
    };
    changes.retain(|change| !iter::once(change.node).chain(change.node.ancestors()).any(is_unreadable));
    changes.sort_by_key(|change| change.operator);
    let mut seen = HashSet::new();
    changes.retain(|change| {
        outline.text[change.span.clone()] != change.text && seen.insert((change.span.clone(), change.text.clone()))
    });
    changes.into_iter().take(MOST).map(|change| Candidate::new(outline, change)).collect()
}

/// Each reset at the top of the loop over the cases, with its variable's name.
pub fn between_cases(outline: &Outline, dialect: &dyn Dialect) -> Vec<(String, Candidate)> {
    let name = |change: &Change| {
        let code = change.text.split_once("memset(").map_or(&*change.text, |(_, rest)| rest);
        code.split(|c: char| !c.is_alphanumeric() && c != '_').next().unwrap_or_default().to_owned()
    };
    let changes = additions::between_cases(&Names::new(outline), dialect.words());
    changes.into_iter().map(|change| (name(&change), Candidate::new(outline, change))).collect()
}
