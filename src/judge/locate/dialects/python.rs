//! Python. A copy carries its edits as patches, and its prelude applies the chosen ones before compiling the text.

use std::collections::BTreeMap;

use serde_json::json;

use crate::judge::locate::{
    candidate::{Change, Operator::*},
    dialect::{Budget, Dialect, Part, Words, Wrap},
    instrumented::InstrumentedSource,
    outline::{Outline, SiteId, Variable},
    syntax::{Invocation, Node, Operation, Syntax},
};

pub struct Python;

impl Dialect for Python {
    fn grammar(&self) -> tree_sitter::Language {
        tree_sitter_python::LANGUAGE.into()
    }

    fn syntax(&self) -> &'static [(Syntax, &'static str)] {
        &[
            (Syntax::Block, "module"),
            (Syntax::Parameters, "parameters"),
            (Syntax::ForEach, "for_statement"),
            (Syntax::Elif, "elif_clause"),
            (Syntax::Throw, "raise_statement"),
            (Syntax::Inert, "global_statement nonlocal_statement import_from_statement future_import_statement"),
            (Syntax::Number, "integer"),
            (Syntax::Unary, "unary_operator"),
            (Syntax::Binary, "binary_operator boolean_operator comparison_operator"),
            (Syntax::Assignment, "assignment augmented_assignment"),
            (Syntax::Subscript, "subscript"),
            (Syntax::Slice, "slice"),
            (Syntax::Call, "call"),
            (Syntax::Member, "attribute"),
            (Syntax::Tuple, "tuple"),
        ]
    }

    fn is_typed(&self) -> bool {
        false
    }

    fn budget(&self) -> Budget {
        Budget { edits: 240, screen: 10, steps: 1_200_000, watched_steps: 700_000 }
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

    fn assemble(&self, parts: &[Part]) -> InstrumentedSource {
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
        InstrumentedSource { text: format!("{}\nrun({copy})\n", include_str!("prelude.py")), edits: Vec::new() }
    }

    fn idioms<'t>(&self, outline: &Outline<'t>, node: Node<'t>) -> Vec<Change<'t>> {
        let mut changes = Vec::from_iter(copying(node));
        if let Some(call) = node.call() {
            changes.extend(calling(node, &call));
        }
        let is_looked_up = |name: Node| {
            outline.text.contains(&format!("{} in ", name.text()))
                || outline.text.contains(&format!("{} not in ", name.text()))
        };
        if let Some(set) =
            node.assignment().filter(|set| !node.is_simple() && set.right.call().is_some() && is_looked_up(set.left))
        {
            let parameters =
                node.function().and_then(|function| function.field("parameters")).map_or(Vec::new(), Node::children);
            changes.extend(
                parameters.iter().map(|depth| {
                    Change::new(set.right, format!("({}, {})", set.right.text(), depth.text()), DepthInKey)
                }),
            );
        }
        if let Some(product) = node.binary().filter(|product| product.operator.text() == "*")
            && let ("list", &[row]) = (product.left.kind(), product.left.children().as_slice())
            && row.integer().is_none()
        {
            let rows = format!("[{} for _ in range({})]", row.text(), product.right.text());
            changes.push(Change::new(node, rows, Pitfall));
        }
        if node.subscript().is_some_and(|(_, index)| index.text() == "::-1") {
            changes.push(Change::new(node, node.children()[0].text(), Reverse));
        } else if is_passed(node) && (node.is_name() || node.call().is_some() || node.subscript().is_some()) {
            changes.push(Change::new(node, format!("{}[::-1]", node.text()), Reverse));
        }
        if let Some(Operation { operator, .. }) = node.binary().filter(|test| test.operator.text().starts_with("is")) {
            changes.push(Change::new(operator, if operator.text() == "is" { "==" } else { "!=" }, Pitfall));
        }
        changes
    }

    fn copy_statement(&self, to: &str, from: &str, _: Option<&Variable>) -> Option<String> {
        Some(format!("{to}[:] = [row[:] for row in {from}]"))
    }

    fn words(&self) -> &'static Words {
        &Words {
            end: "",
            nothing: "pass",
            truths: ["False", "True"],
            max: "max",
            has_braces: false,
            has_memset: false,
            without_zeros: "[tile for tile in {} if tile]",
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
        Some(Invocation { name, receiver, arguments }) if ["copy", "list"].contains(&name.text()) => {
            arguments.first().copied().or(receiver)
        }
        _ => node.subscript().filter(|(_, index)| index.text() == ":").map(|(board, _)| board),
    };
    let deep = |board: Node| Change::new(node, format!("[row[:] for row in {}]", board.text()), DeepCopy);
    if let Some(board) = shallow {
        return Some(deep(board));
    }
    let is_row = node.is_field(&["body"]) && node.is_name() || node.indexed().1.len() == 1 && node.is_field(&["right"]);
    if is_row {
        return Some(Change::new(node, format!("{}[:]", node.text()), DeepCopy));
    }
    let is_value = node.is_variable_use() || node.is_member() && !node.is_field(&["function"]);
    (is_value && is_passed(node)).then(|| deep(node))
}

fn calling<'t>(node: Node<'t>, Invocation { name, receiver, arguments }: &Invocation<'t>) -> Option<Change<'t>> {
    let texts: Vec<_> = arguments.iter().map(|argument| argument.text()).collect();
    Some(match (name.text(), texts.as_slice()) {
        ("max", [_]) => {
            let inner = arguments[0].call().filter(|inner| inner.name.text() == "max")?;
            let text = format!("max(map(max, {}))", inner.arguments.first()?.text());
            Change::new(node, text, KeepLargest)
        }
        ("permutations" | "combinations" | "combinations_with_replacement", [moves, count]) => {
            let module = receiver.map_or("__import__('itertools')", Node::text);
            Change::new(node, format!("{module}.product({moves}, repeat={count})"), Pitfall)
        }
        ("range", _) => Change::new(node, format!("reversed({})", node.text()), ReverseLoop),
        ("reversed", [inner]) => Change::new(node, *inner, ReverseLoop),
        ("pop", []) => Change::new(node, format!("{}.pop(0)", receiver.as_ref()?.text()), OtherCall),
        ("pop", ["0"]) => Change::new(node, format!("{}.pop()", receiver.as_ref()?.text()), OtherCall),
        _ => return None,
    })
}
