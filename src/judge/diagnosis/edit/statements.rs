//! Edits of a whole statement: another jump, another kind of branch, a loop that runs the other way.

use super::{
    candidate::{Change, Operator::*},
    names::Names,
    words::Words,
};
use crate::judge::diagnosis::instrument::{
    roles,
    syntax::{Node, Operation, Syntax},
};

pub fn changes<'t>(names: &Names<'_, 't>, node: Node<'t>) -> Vec<Change<'t>> {
    let (words, is_in_loop) = (names.words, node.guards().any(Node::is_loop));
    let jump = |word: &str| Some(Change::new(node, format!("{word}{}", words.end), OtherJump));
    let has_jump = || node.descendants().any(|part| part.is(&[Syntax::Break, Syntax::Continue]));
    let mut changes = Vec::from_iter(match node.syntax() {
        Syntax::Break if is_in_loop => jump("continue"),
        Syntax::Continue => jump("break"),
        Syntax::Return if is_in_loop && node.children().is_empty() => jump("continue"),
        Syntax::While if !has_jump() && node.text().starts_with("while") => {
            Some(Change::new(node.tokens()[0], "if", OtherBranch))
        }
        Syntax::For => reversal(node),
        _ => None,
    });
    if roles::prints(node) {
        let is_alone = !node.is_listed() || !words.has_braces && node.previous().or(node.next()).is_none();
        changes.push(Change::new(node, if is_alone { words.nothing } else { "" }, DropPrint));
    }
    if let Some(Operation { left, right, .. }) =
        node.assignment().filter(|set| node.is_simple() && set.operator.text() == "=")
    {
        let is_largest = roles::keeps_largest(node) || right.call().is_some() && roles::recurses(node);
        if names.is_integer(left) && right.integer().is_none() && (is_largest || names.results.contains(&left.text())) {
            changes.push(Change::new(right, larger(words, left.text(), right.text()), KeepLargest));
        }
    }
    changes
}

/// The larger of a result and a new value.
pub fn larger(words: &Words, kept: &str, new: &str) -> String {
    if words.max.is_empty() {
        format!("{new} > {kept} ? {new} : {kept}")
    } else {
        format!("{}({kept}, {new})", words.max)
    }
}

/// `for (i = a; i < b; i++)` as `for (i = b - 1; i >= a; i--)`, and the like.
fn reversal(node: Node) -> Option<Change> {
    let start = node.field("initializer").or_else(|| node.field("init"))?;
    let first = start.descendants().find_map(|part| part.field("value").or_else(|| part.field("right")))?;
    let Operation { left, operator, right } = node.condition()?.binary()?;
    let update =
        node.field("update").or_else(|| node.field("increment")).filter(|update| update.is(&[Syntax::Update]))?;
    let shifted = |by: i64| match right.integer() {
        Some(number) => number.saturating_add(by).to_string(),
        None => format!("{} {} 1", right.text(), if by < 0 { '-' } else { '+' }),
    };
    let (last, test, step) = match operator.text() {
        "<" => (shifted(-1), ">=", "--"),
        "<=" => (right.text().to_owned(), ">=", "--"),
        ">" => (shifted(1), "<=", "++"),
        ">=" => (right.text().to_owned(), "<=", "++"),
        _ => return None,
    };
    // The outer loops of a grid are large, and their direction seldom matters.
    if node.descendants().filter(|inner| inner.is_loop()).count() > 3 {
        return None;
    }
    let text = format!("{last}; {0} {test} {1}; {0}{step}", left.text(), first.text());
    left.is_name()
        .then(|| Change { span: first.range().start..update.range().end, ..Change::new(node, text, ReverseLoop) })
}
