//! The edits that make sense in one language only.

use super::{
    candidate::{Change, Operator::*},
    names::Names,
};
use crate::judge::{
    diagnosis::instrument::syntax::{Invocation, Node, Syntax},
    language::Language,
};

pub fn changes<'t>(names: &Names<'_, 't>, node: Node<'t>) -> Vec<Change<'t>> {
    match names.language {
        Language::Python | Language::PyPy => python(names, node),
        Language::Java => Vec::from_iter(java(names, node)),
        Language::JavaScript => Vec::from_iter(javascript(node)),
        _ => Vec::new(),
    }
}

/// Whether the value is assigned or given to a function.
fn is_passed(node: Node) -> bool {
    let node = node.parent().filter(|parent| parent.is(&[Syntax::Parentheses])).unwrap_or(node);
    node.is_in(&[Syntax::Arguments])
        || node.is_field(&["right", "value"]) && node.is_in(&[Syntax::Assignment, Syntax::Declarator])
}

fn python<'t>(names: &Names<'_, 't>, node: Node<'t>) -> Vec<Change<'t>> {
    let deep = |board: Node| Change::new(node, format!("[row[:] for row in {}]", board.text()), DeepCopy);
    let mut changes = Vec::new();
    if let Some(Invocation { name, receiver, arguments }) = node.call() {
        let inner = arguments.first().and_then(|argument| argument.call());
        changes.extend(match (name.text(), &arguments[..]) {
            ("copy" | "list", _) => arguments.first().copied().or(receiver).map(deep),
            ("max", [_]) => inner
                .filter(|it| it.name.text() == "max")
                .and_then(|it| it.arguments.first().copied())
                .map(|board| Change::new(node, format!("max(map(max, {}))", board.text()), KeepLargest)),
            ("permutations" | "combinations" | "combinations_with_replacement", [moves, count]) => {
                let module = receiver.map_or("__import__('itertools')", Node::text);
                Some(Change::new(
                    node,
                    format!("{module}.product({}, repeat={})", moves.text(), count.text()),
                    AllLists,
                ))
            }
            ("range", _) => Some(Change::new(node, format!("reversed({})", node.text()), ReverseLoop)),
            ("reversed", [inner]) => Some(Change::new(node, inner.text(), ReverseLoop)),
            _ => None,
        });
    } else if let Some((board, _)) = node.subscript().filter(|(_, index)| index.text() == ":") {
        changes.push(deep(board));
    } else if node.is_field(&["body"]) && node.is_name() || node.indexed().1.len() == 1 && node.is_field(&["right"]) {
        changes.push(Change::new(node, format!("{}[:]", node.text()), DeepCopy));
    } else if node.is_variable_use() && is_passed(node) && names.may_be_board(node) {
        changes.push(deep(node));
    }
    if let Some(product) = node.binary().filter(|product| product.operator.text() == "*")
        && let ("list", &[row]) = (product.left.kind(), product.left.children().as_slice())
        && row.integer().is_none()
    {
        changes.push(Change::new(node, format!("[{} for _ in range({})]", row.text(), product.right.text()), DeepCopy));
    }
    let is_looked_up = |name: Node| {
        ["in", "not in"].iter().any(|test| names.outline.text.contains(&format!("{} {test} ", name.text())))
    };
    if let Some(set) =
        node.assignment().filter(|set| !node.is_simple() && set.right.call().is_some() && is_looked_up(set.left))
    {
        let parameters = node.function().and_then(|it| it.field("parameters")).map_or(Vec::new(), Node::children);
        let with =
            |depth: &Node| Change::new(set.right, format!("({}, {})", set.right.text(), depth.text()), DepthInKey);
        changes.extend(parameters.iter().filter(|&&it| names.is_counter(it)).map(with));
    }
    changes
}

fn java<'t>(names: &Names<'_, 't>, node: Node<'t>) -> Option<Change<'t>> {
    let is_taken = |name: &str| ["get", "peek", "poll", "pop", "remove"].iter().any(|verb| name.starts_with(verb));
    let is_boxed = |side: Node| match side.call() {
        Some(call) => call.receiver.is_some() && is_taken(call.name.text()),
        None => names.variable(side.indexed().0).is_some_and(|variable| variable.type_name == "Integer"),
    };
    if let Some(test) = node.binary().filter(|test| ["==", "!="].contains(&test.operator.text())) {
        let not = if test.operator.text() == "==" { "" } else { "!" };
        let text = format!("{not}{}.equals({})", test.left.text(), test.right.text());
        return [test.left, test.right].into_iter().all(is_boxed).then(|| Change::new(node, text, BoxedEquals));
    }
    let value = node.call().filter(|call| call.name.text() == "clone").and_then(|call| call.receiver).unwrap_or(node);
    let (container, indices) = value.indexed();
    let array = names.variable(container).filter(|array| array.type_name == "int" && is_passed(node))?;
    let text = match array.dimensions.checked_sub(indices.len())? {
        2 => format!("java.util.Arrays.stream({}).map(int[]::clone).toArray(int[][]::new)", value.text()),
        1 => format!("{}.clone()", value.text()),
        _ => return None,
    };
    Some(Change::new(node, text, DeepCopy))
}

fn javascript(node: Node) -> Option<Change> {
    let deep = |board: Node| Change::new(node, format!("{}.map((row) => [...row])", board.text()), DeepCopy);
    match (node.call(), &node.children()[..]) {
        (Some(Invocation { receiver: Some(receiver), name, arguments }), _) => match (name.text(), &arguments[..]) {
            ("slice" | "concat", []) => Some(deep(receiver)),
            ("from", &[board]) => Some(deep(board)),
            ("sort", []) => Some(Change::new(node, format!("{}.sort((a, b) => a - b)", receiver.text()), KeepLargest)),
            _ => None,
        },
        (_, &[spread]) if spread.kind() == "spread_element" && node.kind() == "array" => {
            spread.children().pop().map(deep)
        }
        _ if node.is_variable_use() && node.is_field(&["body"]) => {
            Some(Change::new(node, format!("[...{}]", node.text()), DeepCopy))
        }
        _ => (node.is_variable_use() && is_passed(node)).then(|| deep(node)),
    }
}
