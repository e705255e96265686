//! Edits of a whole statement: dropped, another jump, a loop for a branch, a loop that runs the other way.

use super::names::Names;
use crate::judge::locate::{
    candidate::{Change, Operator::*},
    dialect::Words,
    roles,
    syntax::{Node, Operation, Syntax},
};

pub fn changes<'t>(names: &Names<'_, 't>, words: &Words, node: Node<'t>) -> Vec<Change<'t>> {
    let is_in_loop = node.guards().any(Node::is_loop);
    let jump = |word: &str| Change::new(node, format!("{word}{}", words.end), OtherJump);
    let has_jump = || node.descendants().any(|part| part.is(&[Syntax::Break, Syntax::Continue]));
    let mut changes = Vec::from_iter(removal(names, words, node));
    match node.syntax() {
        Syntax::Break if is_in_loop => changes.push(jump("continue")),
        Syntax::Continue => changes.push(jump("break")),
        Syntax::Return if is_in_loop && node.children().is_empty() => changes.push(jump("continue")),
        Syntax::While if !has_jump() && node.text().starts_with("while") => {
            changes.push(Change::new(node.tokens()[0], "if", OtherRepetition))
        }
        Syntax::If if node.field("alternative").is_none() && !node.descendants().any(Node::is_jump) => {
            changes.push(Change::new(node.tokens()[0], "while", OtherRepetition));
        }
        Syntax::For => changes.extend(reversal(node)),
        _ => {}
    }
    if node.is(&[Syntax::If]) {
        changes.extend(flag_tests(words, node));
    }
    if let Some(Operation { left, operator, right }) = node.assignment().filter(|_| node.is_simple())
        && operator.text() == "="
    {
        let is_largest = roles::keeps_largest(node) || right.call().is_some() && roles::recurses(node);
        let is_scalar = names.is_integer(left) && right.integer().is_none();
        if is_scalar && (is_largest || names.results.contains(&left.text())) {
            changes.push(Change::new(right, larger(words, left.text(), right.text()), KeepLargest));
        }
        let [(to, to_indices), (from, from_indices)] = [left, right].map(Node::indexed);
        if to_indices.len() == from_indices.len() && from.is_name() && names.can_replace(to, from.text()) {
            let change = Change::new(node, format!("{} = {}", right.text(), left.text()), Swap);
            changes.push(Change { span: left.range().start..right.range().end, ..change });
        }
        if !to_indices.is_empty() && from_indices.len() == to_indices.len() {
            changes.push(Change::new(operator, "+=", OtherSign));
        }
    }
    changes
}

fn removal<'t>(names: &Names<'_, 't>, words: &Words, node: Node<'t>) -> Option<Change<'t>> {
    // Java wants each variable to have a value, and each function its result.
    let is_first_value =
        |assignment: Operation| names.variable(assignment.left).is_some_and(|variable| !variable.has_value);
    let may_go = match node.syntax() {
        Syntax::If => node.field("alternative").is_none(),
        Syntax::Return => node.children().is_empty(),
        _ => node.is_simple() && !node.assignment().is_some_and(is_first_value),
    };
    let is_alone = !node.is_listed() || !words.has_braces && node.previous().or(node.next()).is_none();
    may_go.then(|| Change::new(node, if is_alone { words.nothing } else { "" }, DropStatement))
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

/// A branch that sets a flag, and does not ask whether it is set already.
fn flag_tests<'t>(words: &Words, node: Node<'t>) -> Vec<Change<'t>> {
    let branches =
        [node].into_iter().chain(node.fields("alternative").into_iter().filter(|other| other.is(&[Syntax::Elif])));
    let and = if words.has_braces { "&&" } else { "and" };
    let tests = branches.filter_map(|branch| Some((branch.condition()?, branch.field("consequence")?.statements())));
    let merging = tests.filter(|(_, body)| body.iter().any(|&statement| roles::doubles(statement)));
    let changes = merging.flat_map(|(condition, body)| {
        let is_flag = |set: &Operation| {
            set.operator.text() == "=" && (set.right.text() == "1" || words.truths.contains(&set.right.text()))
        };
        let flags = body.into_iter().filter_map(Node::assignment).filter(is_flag);
        flags.map(move |set| {
            Change::new(
                condition,
                format!("{} {and} {} != {}", condition.text(), set.left.text(), set.right.text()),
                TestFlag,
            )
        })
    });
    changes.collect()
}
