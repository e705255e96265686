//! Edits within an expression: an operator, a bound, an index, a name.

use std::iter;

use super::names::{Names, is_element};
use crate::judge::locate::{
    candidate::{
        Change,
        Operator::{self, *},
    },
    dialect::Words,
    syntax::{Invocation, Node, Operation, Syntax},
};

/// Pairs of signs, of which each is often written for the other.
const SIGNS: &[(Operator, &[[&str; 2]])] = &[
    (Comparison, &[["<", "<="], [">", ">="]]),
    (
        OtherSign,
        &[
            ["<", ">"],
            ["==", "!="],
            ["===", "!=="],
            ["&&", "||"],
            ["and", "or"],
            ["+", "-"],
            ["+=", "-="],
            ["++", "--"],
        ],
    ),
    (Pitfall, &[["**", "*"]]),
];

pub fn changes<'t>(names: &Names<'_, 't>, words: &Words, node: Node<'t>, limit: Option<u32>) -> Vec<Change<'t>> {
    let is_inert = |outer: Node| {
        outer.call().is_some_and(|call| ["tie", "sync_with_stdio", "setrecursionlimit"].contains(&call.name.text()))
            || outer.is(&[Syntax::Inert, Syntax::Constant, Syntax::ArrayDeclarator, Syntax::Text])
    };
    if node.is_field(&["value"]) && node.is_in(&[Syntax::Case]) || node.ancestors().any(is_inert) {
        return Vec::new();
    }
    let mut changes = signs(node, words);
    changes.extend(numbers(node, limit));
    changes.extend(neighbours(names, node));
    changes.extend(node.binary().iter().flat_map(|binary| operands(node, binary)));
    changes.extend(node.call().iter().flat_map(|call| calls(names, words, call)));
    if let Some(truth) = words.truths.iter().position(|&truth| truth == node.text() && node.integer().is_none()) {
        changes.push(Change::new(node, words.truths[1 - truth], OtherSign));
    }
    if let &[not, operand] = node.tokens().as_slice()
        && ["!", "not"].contains(&not.text())
    {
        changes.push(Change::new(node, operand.text(), OtherSign));
    }
    if is_element(node) {
        changes.extend(elements(names, node));
    }
    if node.is_variable_use() {
        let others = names.around(node).names.iter().filter(|other| names.can_replace(node, other));
        let operator = if names.is_integer(node) { OtherName } else { OtherObject };
        changes.extend(others.map(|&other| Change::new(node, other, operator)));
    }
    changes
}

fn signs<'t>(node: Node<'t>, words: &Words) -> Vec<Change<'t>> {
    let is_update = node.is(&[Syntax::Update]);
    let sign = match node.binary().or_else(|| node.assignment().filter(|_| !node.is_simple())) {
        Some(_) if node.descendants().any(|part| part.is(&[Syntax::Text])) => None,
        Some(operation) => Some(operation.operator),
        None => node.tokens().into_iter().find(|token| is_update && ["++", "--"].contains(&token.text())),
    };
    // A change of a loop's step needs a copy of the whole loop, and seldom helps by itself.
    let Some(sign) = sign.filter(|_| !node.is_field(&["update", "increment"])) else { return Vec::new() };
    let other = |pair: &[&'static str; 2]| {
        Some(pair[1 - pair.iter().position(|&one| one == sign.text())?]).filter(|&it| it != "**" || !words.has_braces)
    };
    let swaps = SIGNS
        .iter()
        .flat_map(|&(operator, pairs)| pairs.iter().filter_map(other).map(move |to| Change::new(sign, to, operator)));
    let mut changes: Vec<_> = swaps.collect();
    if let (true, &[first, second]) =
        (is_update && node.parent().is_some_and(|it| !it.is_simple()), node.tokens().as_slice())
    {
        changes.push(Change::new(node, [second.text(), first.text()].concat(), OffByOne));
        changes.push(Change::new(node, if first == sign { second } else { first }.text(), OffByOne));
    }
    changes
}

fn numbers(node: Node, limit: Option<u32>) -> Vec<Change> {
    let Some((number, parent)) = node.integer().zip(node.parent().filter(|parent| parent.integer().is_none())) else {
        return Vec::new();
    };
    let mut values = vec![
        (number.saturating_add(1), OffByOne),
        (number.saturating_sub(1), OffByOne),
        (-number, OtherNumber),
        (0, OtherNumber),
    ];
    values.extend(
        limit.filter(|_| (4..=11).contains(&number)).map(|limit| (i64::from(limit), MoveLimit)).filter(|_| number != 4),
    );
    let is_direction = (0..4).contains(&number)
        && parent.binary().is_some_and(|test| test.operator.text().starts_with("==") && test.left.is_name());
    let is_count = number == 2 && parent.ancestors().take(2).any(Node::is_loop);
    values.extend((0..=4).filter(|&other| is_direction || is_count && other == 4).map(|other| (other, OtherNumber)));
    // `x - -1` would read badly, and `x + 0` is offered as `x`.
    let is_term = parent.binary().is_some_and(|sum| ["+", "-"].contains(&sum.operator.text()));
    values
        .into_iter()
        .filter(|&(value, _)| !is_term || value > 0)
        .map(|(value, operator)| Change::new(node, value.to_string(), operator))
        .collect()
}

/// An integer in a comparison, an assignment, an argument or an index, off by one.
fn neighbours<'t>(names: &Names<'_, 't>, node: Node<'t>) -> Vec<Change<'t>> {
    let Some(parent) = node.parent().filter(|_| names.is_integer(node)) else { return Vec::new() };
    let operator = match parent.binary().or_else(|| parent.assignment()) {
        _ if node.binary().is_some_and(|sum| sum.right.integer().is_some()) => None,
        Some(it) => (it.right == node && ["<", "<=", ">", ">=", "==", "===", "!=", "="].contains(&it.operator.text()))
            .then_some(OffByOne),
        None if parent.is(&[Syntax::Arguments, Syntax::Declarator]) => Some(OffByOne),
        None if parent.subscript().is_some_and(|(_, index)| index == node) => Some(OtherIndex),
        None => parent.is(&[Syntax::Brackets, Syntax::Slice, Syntax::Tuple]).then_some(OtherIndex),
    };
    operator
        .iter()
        .flat_map(|&operator| ["+", "-"].map(|sign| Change::new(node, format!("{} {sign} 1", node.text()), operator)))
        .collect()
}

fn operands<'t>(node: Node<'t>, Operation { left, operator, right }: &Operation<'t>) -> Vec<Change<'t>> {
    match operator.text() {
        "&&" | "||" | "and" | "or" => [left, right].map(|kept| Change::new(node, kept.text(), DropCondition)).into(),
        "+" | "-" if right.integer() == Some(1) => vec![Change::new(node, left.text(), OffByOne)],
        _ => Vec::new(),
    }
}

fn calls<'t>(
    names: &Names<'_, 't>,
    words: &Words,
    Invocation { name, arguments, receiver }: &Invocation<'t>,
) -> Vec<Change<'t>> {
    let twins =
        words.twins.iter().filter_map(|pair| Some(pair[1 - pair.iter().position(|&twin| twin == name.text())?]));
    let mut changes: Vec<_> = twins.map(|twin| Change::new(*name, twin, OtherCall)).collect();
    let functions = || names.outline.sites.iter().map(|site| site.node).filter(|node| node.is_function());
    if let Some(own) = functions().find(|function| function.function_name() == Some(name.text())) {
        let heading = |function: Node| {
            let header = &names.outline.text[function.range().start..function.field("body")?.range().start];
            Some(header.replacen(function.function_name()?, "", 1).split_whitespace().collect::<String>())
        };
        let is_declared =
            |other: &Node| receiver.is_some() || other.range().start < name.range().start || !words.has_memset;
        let alike = functions()
            .filter(is_declared)
            .filter(|&other| heading(other) == heading(own) && other.parent() == own.parent());
        changes.extend(
            alike
                .filter_map(Node::function_name)
                .filter(|&other| other != "main")
                .map(|other| Change::new(*name, other, OtherCall)),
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
                Change::new(first.parent().unwrap_or(first), format!("{}, {}", second.text(), first.text()), Swap);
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
        changes.push(Change::new(node, with(&[&indices[..indices.len() - 2], &[column, row]].concat()), Swap));
    }
    for other in names.around(node).elements.values() {
        let others = other.indexed().1;
        let fits = |index: &Node| is_plain(*index) && names.can_move(*index, node, node.range().start);
        let is_near = other.line().abs_diff(node.line()) <= 6;
        if is_near
            && others.len() == indices.len()
            && others.iter().all(fits)
            && indices.iter().all(|&index| is_plain(index))
        {
            changes.push(Change::new(node, with(&others), OtherIndex));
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
            changes.push(Change::new(index, format!("{} - 1 - {}", size.left.text(), index.text()), OtherIndex));
        } else if index.binary().is_some() {
            changes.extend(
                index
                    .names()
                    .filter(|&name| names.is_integer(name))
                    .map(|name| Change::new(index, name.text(), OtherIndex)),
            );
        }
    }
    changes
}
