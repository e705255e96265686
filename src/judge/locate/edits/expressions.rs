//! Edits within an expression: an operator, a bound, an index, a name.

use std::iter;

use super::names::{Names, is_element};
use crate::judge::locate::{
    dialect::{Change, Words},
    location::Kind,
    syntax::{Call, Node, Operation},
};

/// An operator, one that it is often written for, and the weight of that.
const OPERATORS: &[(&str, &str, f64)] = &[
    ("<", "<=", 1.5),
    ("<=", "<", 1.5),
    (">", ">=", 1.5),
    (">=", ">", 1.5),
    ("<", ">", 0.5),
    (">", "<", 0.5),
    ("==", "!=", 0.5),
    ("!=", "==", 0.5),
    ("===", "!==", 0.5),
    ("!==", "===", 0.5),
    ("&&", "||", 0.7),
    ("||", "&&", 0.7),
    ("and", "or", 0.7),
    ("or", "and", 0.7),
    ("+", "-", 0.5),
    ("-", "+", 0.5),
    ("**", "*", 1.0),
    ("+=", "-=", 0.7),
    ("-=", "+=", 0.7),
    ("+=", "*=", 0.3),
    ("+=", "=", 0.3),
    ("++", "--", 0.6),
    ("--", "++", 0.6),
];

pub fn changes<'t>(names: &Names<'_, 't>, words: &Words, node: Node<'t>, limit: Option<u32>) -> Vec<Change<'t>> {
    let is_inert = |outer: Node| {
        outer.call().is_some_and(|call| ["tie", "sync_with_stdio", "setrecursionlimit"].contains(&call.name.text()))
            || outer.kind().contains("import")
            || outer.is(&["template_argument_list", "switch_label", "array_declarator"])
    };
    let is_label = node.is_field(&["value"]) && node.parent().is_some_and(|parent| parent.kind() == "case_statement");
    if is_label || node.ancestors().any(is_inert) {
        return Vec::new();
    }
    let mut changes = operators(node);
    changes.extend(bounds(names, node, limit));
    changes.extend(node.binary().iter().flat_map(|binary| operands(node, binary)));
    changes.extend(node.call().iter().flat_map(|call| calls(names, words, call)));
    if let Some(truth) = words.truths.iter().position(|&truth| truth == node.text() && node.integer().is_none()) {
        changes.push(Change::new(node, words.truths[1 - truth], 0.8));
    }
    if let &[not, operand] = node.tokens().as_slice()
        && ["!", "not"].contains(&not.text())
    {
        changes.push(Change::new(node, operand.text(), 0.5));
    }
    if is_element(node) {
        changes.extend(elements(names, node));
    }
    if node.is_variable_use() {
        let others = names.around(node).names.iter().filter(|other| names.can_replace(node, other));
        let is_container = node.parent().and_then(Node::subscript).is_some_and(|(container, _)| container == node);
        changes.extend(
            others.map(|&other| {
                Change::new(node, other, if is_container || !names.is_integer(node) { 0.45 } else { 0.15 })
            }),
        );
    }
    changes
}

fn operators(node: Node) -> Vec<Change> {
    let is_update = node.kind() == "update_expression";
    let operator = match node.binary().or_else(|| node.assignment().filter(|_| !node.is_simple())) {
        Some(_) if node.descendants().any(|part| part.kind().starts_with("string")) => None,
        Some(operation) => Some(operation.operator),
        None => node
            .field("operator")
            .or_else(|| node.tokens().into_iter().find(|token| token.kind().len() == 2))
            .filter(|_| is_update),
    };
    let Some(operator) = operator else { return Vec::new() };
    // Such a change needs a copy of the whole loop, and seldom helps by itself.
    if node.is_field(&["update", "increment"]) {
        return Vec::new();
    }
    let swaps = OPERATORS.iter().filter(|(from, ..)| *from == operator.text());
    let mut changes: Vec<_> = swaps.map(|&(_, to, weight)| Change::new(operator, to, weight)).collect();
    if let (true, &[first, second]) =
        (is_update && node.parent().is_some_and(|parent| !parent.is_simple()), node.tokens().as_slice())
    {
        changes.push(Change::new(node, [second.text(), first.text()].concat(), 1.0));
        changes.push(Change::new(node, if first == operator { second } else { first }.text(), 0.5));
    }
    changes
}

/// A number, or an integer in a comparison, an index, an argument or an assignment, off by one.
fn bounds<'t>(names: &Names<'_, 't>, node: Node<'t>, limit: Option<u32>) -> Vec<Change<'t>> {
    let Some(parent) = node.parent() else { return Vec::new() };
    if let Some(number) = node.integer().filter(|_| parent.integer().is_none()) {
        let is_limit = [5, 10].contains(&number);
        let other_problem = limit.filter(|_| is_limit).map(|limit| (i64::from(limit), 2.0));
        let is_direction = (0..4).contains(&number)
            && parent.binary().is_some_and(|test| test.operator.text().starts_with("==") && test.left.is_name());
        let is_count = number == 2 && parent.ancestors().take(2).any(Node::is_loop);
        let directions = (0..=4).filter(|&other| is_direction || is_count && other == 4).map(|other| (other, 0.4));
        let neighbours = [(number.saturating_add(1), 1.0), (number.saturating_sub(1), 1.0)];
        let values = neighbours.into_iter().chain(other_problem).chain(directions).chain([(-number, 0.3), (0, 0.2)]);
        // `x - -1` would read badly, and `x + 0` is offered as `x`.
        let is_term = parent.binary().is_some_and(|sum| ["+", "-"].contains(&sum.operator.text()));
        let values = values.filter(|&(value, _)| !is_term || value > 0);
        return values.map(|(value, weight)| Change::new(node, value.to_string(), weight)).collect();
    }
    let weight = match parent.binary().or_else(|| parent.assignment()) {
        Some(test) if ["<", "<=", ">", ">=", "==", "===", "!="].contains(&test.operator.text()) => {
            if test.right == node { 0.9 } else { 0.0 }
        }
        Some(other) => {
            if other.operator.text() == "=" && other.right == node {
                0.6
            } else {
                0.0
            }
        }
        None if parent.is(&["argument_list", "arguments"])
            || node.is_field(&["value"]) && parent.subscript().is_none() =>
        {
            0.7
        }
        None if parent.kind() == "subscript_argument_list"
            || parent.subscript().is_some_and(|(_, index)| index == node) =>
        {
            0.3
        }
        None => {
            if parent.is(&["slice", "tuple"]) {
                0.3
            } else {
                0.0
            }
        }
    };
    let ends_in_number = node.binary().is_some_and(|sum| sum.right.integer().is_some());
    if weight == 0.0 || ends_in_number || !names.is_integer(node) {
        return Vec::new();
    }
    ["+", "-"].map(|sign| Change::new(node, format!("{} {sign} 1", node.text()), weight)).into()
}

fn operands<'t>(node: Node<'t>, Operation { left, operator, right }: &Operation<'t>) -> Vec<Change<'t>> {
    match operator.text() {
        "&&" | "||" | "and" | "or" => [left, right].map(|kept| Change::new(node, kept.text(), 0.7)).into(),
        "+" | "-" if right.integer() == Some(1) => vec![Change::new(node, left.text(), 1.2)],
        "*" if right.integer() == Some(2) => vec![Change::new(node, left.text(), 0.2)],
        "==" | "===" if right.integer().is_some_and(|number| number > 0) => vec![Change::new(*operator, "<=", 0.1)],
        _ => Vec::new(),
    }
}

fn calls<'t>(names: &Names<'_, 't>, words: &Words, Call { name, arguments, receiver }: &Call<'t>) -> Vec<Change<'t>> {
    let twins =
        words.twins.iter().filter_map(|pair| Some(pair[1 - pair.iter().position(|&twin| twin == name.text())?]));
    let mut changes: Vec<_> = twins.map(|twin| Change::new(*name, twin, 0.8)).collect();
    let functions = || names.outline.sites.iter().map(|site| site.node).filter(|node| node.is_function());
    if let Some(own) = functions().find(|function| function.function_name() == Some(name.text())) {
        let heading = |function: Node| {
            let header = &names.outline.text[function.range().start..function.field("body")?.range().start];
            Some(header.replacen(function.function_name()?, "", 1).split_whitespace().collect::<String>())
        };
        let is_declared = |other: &Node| {
            receiver.is_some()
                || other.range().start < name.range().start
                || other.kind() != "function_definition"
                || !names.outline.is_typed
        };
        let alike = functions()
            .filter(is_declared)
            .filter(|&other| heading(other) == heading(own) && other.parent() == own.parent());
        changes.extend(
            alike
                .filter_map(Node::function_name)
                .filter(|&other| other != "main")
                .map(|other| Change::new(*name, other, 0.6)),
        );
    }
    for (&first, &second) in iter::zip(arguments, arguments.iter().skip(1)) {
        let is_number = |node: Node| node.integer().is_some() || names.is_integer(node);
        let are_alike = first.is_name()
            && second.is_name()
            && names.can_replace(first, second.text())
            && names.can_replace(second, first.text());
        if are_alike || is_number(first) && is_number(second) {
            let span = first.range().start..second.range().end;
            let change =
                Change::new(first.parent().unwrap_or(first), format!("{}, {}", second.text(), first.text()), 0.6);
            changes.push(Change { span, ..change });
        }
    }
    changes
}

/// Indices that are swapped, mirrored, or those of another element nearby.
fn elements<'t>(names: &Names<'_, 't>, node: Node<'t>) -> Vec<Change<'t>> {
    let (container, indices) = node.indexed();
    let with = |indices: &[Node]| {
        iter::once(container.text().to_owned())
            .chain(indices.iter().map(|index| format!("[{}]", index.text())))
            .collect::<String>()
    };
    let is_plain = |index: Node| index.integer().is_some() || names.is_integer(index);
    let mut changes = Vec::new();
    if let [.., row, column] = indices[..] {
        changes.push(Change::new(node, with(&[&indices[..indices.len() - 2], &[column, row]].concat()), 0.8));
    }
    for other in names.around(node).elements.values() {
        let others = other.indexed().1;
        let fits = |index: &Node| is_plain(*index) && names.can_move(*index, node, node.range().start);
        let is_near = other.line().abs_diff(node.line()) <= 6;
        if others.len() == indices.len() && others.iter().all(fits) && indices.iter().all(|&index| is_plain(index)) {
            changes.push(Change::new(node, with(&others), if is_near { 0.4 } else { 0.12 }));
        }
    }
    // The size is whatever a mirrored index of the program is taken from.
    let mirrored = names.outline.root.descendants().filter_map(Node::binary).find(|difference| {
        difference.operator.text() == "-"
            && difference.right.integer() == Some(1)
            && ["n", "N"].contains(&difference.left.text())
    });
    for &index in &indices {
        if let Some(size) = mirrored.as_ref().filter(|size| {
            names.is_integer(index) && index.is_name() && names.can_move(size.left, node, node.range().start)
        }) {
            changes.push(Change::new(index, format!("{} - 1 - {}", size.left.text(), index.text()), 0.25));
        } else if index.binary().is_some() {
            changes.extend(
                index.names().filter(|&name| names.is_integer(name)).map(|name| Change::new(index, name.text(), 0.3)),
            );
        }
    }
    changes
}

/// A result that is overwritten where the larger should be kept.
pub fn keeping_largest<'t>(words: &Words, Operation { left, right, .. }: &Operation<'t>) -> Change<'t> {
    let (kept, new) = (left.text(), right.text());
    let text = if words.max.is_empty() {
        format!("{new} > {kept} ? {new} : {kept}")
    } else {
        format!("{}({kept}, {new})", words.max)
    };
    Change { kind: Some(Kind::Answer), ..Change::new(*right, text, 2.0) }
}
