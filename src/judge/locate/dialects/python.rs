//! Python. A copy carries its edits as patches, and its prelude applies one before compiling the text.

use std::collections::BTreeMap;

use serde_json::json;

use crate::judge::locate::{
    dialect::{Allowance, Assembly, Change, Dialect, Part, Words, Wrap},
    location::Kind,
    outline::{Outline, SiteId, Variable},
    syntax::{Call, Node, Operation},
};

pub struct Python;

impl Dialect for Python {
    fn grammar(&self) -> tree_sitter::Language {
        tree_sitter_python::LANGUAGE.into()
    }

    fn is_typed(&self) -> bool {
        false
    }

    fn allowance(&self) -> Allowance {
        Allowance { runs: 350, screen: 10, steps: 12_000_000, watched_steps: 600_000 }
    }

    /// The prelude finds the variables by itself.
    fn declared<'t>(&self, _: Node<'t>) -> Vec<Variable<'t>> {
        Vec::new()
    }

    fn probe(&self, _: &Outline, site: SiteId, _: Node, _: usize) -> String {
        format!("_mt({site})")
    }

    fn frame(&self, site: SiteId, function: Node) -> Wrap {
        Wrap { range: function.range(), open: self.before(function, &format!("@_mt_framed({site})")), close: "".into() }
    }

    fn assemble(&self, parts: &[Part]) -> Assembly {
        let (mut text, mut open, mut patches) = (String::new(), Vec::new(), BTreeMap::new());
        for part in parts {
            match part {
                Part::Text(piece) => text += piece,
                Part::Open { choices, .. } => open.push((text.len(), choices)),
                Part::Close { .. } => {
                    let Some((start, choices)) = open.pop() else { continue };
                    patches.extend(choices.iter().map(|(index, choice)| (index, (start, text.len(), choice))));
                }
            }
        }
        // A JSON string is a Python string as well.
        let copy = json!(json!([text, patches]).to_string());
        Assembly { text: format!("{}\nrun({copy})\n", include_str!("prelude.py")), edits: Vec::new() }
    }

    fn idioms<'t>(&self, _: &Outline<'t>, node: Node<'t>) -> Vec<Change<'t>> {
        let mut changes = Vec::from_iter(copying(node));
        if let Some(call) = node.call() {
            changes.extend(calling(node, &call));
        }
        if let Some(product) = node.binary().filter(|product| product.operator.text() == "*")
            && let ("list", &[row]) = (product.left.kind(), product.left.children().as_slice())
            && row.integer().is_none()
        {
            let rows = format!("[{} for _ in range({})]", row.text(), product.right.text());
            changes.push(Change::new(node, rows, 4.0));
        }
        if node.subscript().is_some_and(|(_, index)| index.text() == "::-1") {
            changes.push(Change::new(node, node.children()[0].text(), 1.0));
        } else if is_passed(node) && (node.is_name() || node.call().is_some() || node.subscript().is_some()) {
            changes.push(Change::new(node, format!("{}[::-1]", node.text()), 0.25));
        }
        if let Some(Operation { operator, .. }) = node.binary().filter(|test| test.operator.text().starts_with("is")) {
            changes.push(Change::new(operator, if operator.text() == "is" { "==" } else { "!=" }, 4.0));
        }
        changes
    }

    fn words(&self) -> &'static Words {
        &Words {
            end: "",
            nothing: "pass",
            truths: ["False", "True"],
            max: "max",
            has_braces: false,
            has_memset: false,
            twins: &[["pop", "popleft"], ["append", "appendleft"], ["min", "max"], ["any", "all"]],
        }
    }

    fn before(&self, statement: Node, code: &str) -> String {
        statement.indent().map_or_else(|| format!("{code}; "), |indent| format!("{code}\n{indent}"))
    }

    fn after(&self, statement: Node, code: &str) -> String {
        statement.indent().map_or_else(|| format!("; {code}"), |indent| format!("\n{indent}{code}"))
    }
}

/// Whether the value is assigned, returned, looped over or given to a function.
fn is_passed(node: Node) -> bool {
    node.parent().is_some_and(|parent| match parent.kind() {
        "argument_list" | "return_statement" | "tuple" => true,
        "assignment" | "for_statement" => node.is_field(&["right"]),
        _ => node.is_field(&["body"]),
    })
}

/// A copy of the rows in place of a shallow copy, or of none.
fn copying(node: Node) -> Option<Change> {
    let shallow = match node.call() {
        Some(Call { name, receiver, arguments }) if ["copy", "list"].contains(&name.text()) => {
            arguments.first().copied().or(receiver)
        }
        _ => node.subscript().filter(|(_, index)| index.text() == ":").map(|(board, _)| board),
    };
    let deep = |board: Node, weight| Change::copying(node, format!("[row[:] for row in {}]", board.text()), weight);
    if let Some(board) = shallow {
        return Some(deep(board, 4.0));
    }
    let is_row = node.is_field(&["body"]) && node.is_name() || node.indexed().1.len() == 1 && node.is_field(&["right"]);
    if is_row {
        return Some(Change::copying(node, format!("{}[:]", node.text()), 1.0));
    }
    let is_value = node.is_variable_use() || node.is_member() && !node.is_field(&["function"]);
    (is_value && is_passed(node)).then(|| deep(node, 1.0))
}

fn calling<'t>(node: Node<'t>, Call { name, receiver, arguments }: &Call<'t>) -> Option<Change<'t>> {
    let texts: Vec<_> = arguments.iter().map(|argument| argument.text()).collect();
    Some(match (name.text(), texts.as_slice()) {
        ("max", [_]) => {
            let inner = arguments[0].call().filter(|inner| inner.name.text() == "max")?;
            let text = format!("max(map(max, {}))", inner.arguments.first()?.text());
            Change { kind: Some(Kind::Answer), ..Change::new(node, text, 6.0) }
        }
        ("permutations" | "combinations" | "combinations_with_replacement", [moves, count]) => {
            let module = receiver.map_or("__import__('itertools')", Node::text);
            Change::new(node, format!("{module}.product({moves}, repeat={count})"), 6.0)
        }
        ("range", _) => Change::new(node, format!("reversed({})", node.text()), 0.8),
        ("reversed", [inner]) => Change::new(node, *inner, 1.0),
        ("pop", []) => Change::new(node, format!("{}.pop(0)", receiver.as_ref()?.text()), 1.0),
        ("pop", ["0"]) => Change::new(node, format!("{}.pop()", receiver.as_ref()?.text()), 1.0),
        _ => return None,
    })
}
