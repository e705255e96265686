//! Edits within an expression: a comparison, a number, an index.

use super::{
    candidate::{Change, Operator::*},
    names::{Names, is_element},
};
use crate::judge::diagnosis::instrument::syntax::{Node, Syntax};

/// Pairs of signs, of which each is often written for the other.
const COMPARISONS: [[&str; 2]; 4] = [["<", "<="], [">", ">="], ["==", "!="], ["===", "!=="]];

pub fn changes<'t>(names: &Names<'_, 't>, node: Node<'t>, limit: Option<u32>) -> Vec<Change<'t>> {
    let is_inert = |outer: Node| outer.is(&[Syntax::Inert, Syntax::Constant, Syntax::ArrayDeclarator, Syntax::Text]);
    if node.is_field(&["value"]) && node.is_in(&[Syntax::Case]) || node.ancestors().any(is_inert) {
        return Vec::new();
    }
    let mut changes = numbers(node, limit);
    changes.extend(neighbours(names, node));
    if let Some(operation) = node.binary() {
        let sign = operation.operator;
        let others =
            COMPARISONS.iter().filter_map(|pair| Some(pair[1 - pair.iter().position(|&one| one == sign.text())?]));
        changes.extend(others.map(|other| Change::new(sign, other, Comparison)));
        if let (Some(1), Some(at)) = (operation.right.integer(), ["+", "-"].iter().position(|&it| it == sign.text())) {
            changes.extend([
                Change::new(node, operation.left.text(), OffByOne),
                Change::new(sign, ["-", "+"][at], OffByOne),
            ]);
        }
    }
    if let (container, [outer @ .., row, column]) = (node.indexed().0, &node.indexed().1[..])
        && is_element(node)
    {
        let indices: String = outer.iter().chain([column, row]).map(|index| format!("[{}]", index.text())).collect();
        changes.push(Change::new(node, container.text().to_owned() + &indices, SwapIndices));
    }
    changes
}

fn numbers(node: Node, limit: Option<u32>) -> Vec<Change> {
    let Some((number, parent)) = node.integer().zip(node.parent().filter(|parent| parent.integer().is_none())) else {
        return Vec::new();
    };
    let limit = limit.filter(|_| (4..=11).contains(&number)).map(|limit| (i64::from(limit), MoveLimit));
    // `x + 0` is offered as `x`.
    let is_term = parent.binary().is_some_and(|sum| ["+", "-"].contains(&sum.operator.text()));
    let values = limit.into_iter().chain([-1, 1].map(|by| (number.saturating_add(by), OffByOne)));
    values
        .filter(|&(value, _)| !is_term || value > 0)
        .map(|(value, operator)| Change::new(node, value.to_string(), operator))
        .collect()
}

/// An integer that is a bound, a first value or an index, off by one.
fn neighbours<'t>(names: &Names<'_, 't>, node: Node<'t>) -> Vec<Change<'t>> {
    let Some(parent) = node.parent().filter(|_| names.is_integer(node)) else { return Vec::new() };
    let is_apt = match parent.binary().or_else(|| parent.assignment()) {
        _ if node.binary().is_some_and(|sum| sum.right.integer().is_some()) => false,
        Some(it) => it.right == node && ["<", "<=", ">", ">=", "==", "===", "!=", "="].contains(&it.operator.text()),
        None if parent.is(&[Syntax::Arguments]) => {
            parent.parent().and_then(Node::call).is_some_and(|it| it.name.text() == "range")
        }
        None => {
            parent.is(&[Syntax::Declarator, Syntax::Brackets])
                || parent.subscript().is_some_and(|(_, index)| index == node)
        }
    };
    ["+", "-"]
        .iter()
        .filter(|_| is_apt)
        .map(|sign| Change::new(node, format!("{} {sign} 1", node.text()), Neighbour))
        .collect()
}
