//! Statements that may be missing: one that a sibling branch has, a reset, or what should follow a merge.

use std::collections::BTreeSet;

use super::names::{Names, is_element};
use crate::judge::locate::{
    dialect::{Change, Words},
    outline::Storage,
    roles,
    syntax::Node,
};

/// Just before or after a statement.
#[derive(Clone, Copy)]
struct Gap<'t> {
    node: Node<'t>,
    is_after: bool,
}

impl<'t> Gap<'t> {
    fn at(self) -> usize {
        if self.is_after { self.node.range().end } else { self.node.range().start }
    }

    /// `None` where the statement could not be written without moving others.
    fn fill(self, words: &Words, code: &str, weight: f64) -> Option<Change<'t>> {
        let (node, code) = (self.node, format!("{}{}", code.trim_end_matches(';'), words.end));
        if !node.is_listed() {
            let text = format!("{{ {} {code} }}", node.text());
            return (self.is_after && node.is_simple()).then(|| Change::new(node, text, weight));
        }
        let space = match node.indent() {
            Some(indent) => format!("\n{indent}"),
            None if node.text().ends_with([';', '}']) && words.has_braces => " ".into(),
            None => return None,
        };
        let text = if self.is_after { space + &code } else { code + &space };
        Some(Change { span: self.at()..self.at(), ..Change::new(node, text, weight) })
    }
}

/// The kinds of a statement's own parts, which its mirror image in another direction shares.
fn shape(statement: Node<'_>) -> Vec<&str> {
    roles::own_parts(statement).iter().map(|part| part.kind()).chain([statement.kind()]).collect()
}

pub fn changes<'t>(names: &Names<'_, 't>, words: &Words) -> Vec<Change<'t>> {
    let statements: Vec<_> = names.outline.statements().map(|(_, node)| node).collect();
    let is_plain =
        |node: &Node| node.kind() == "expression_statement" && !node.text().contains('\n') && !roles::prints(*node);
    let donors: Vec<_> = statements
        .iter()
        .copied()
        .filter(is_plain)
        .map(|node| (node, shape(node), node.previous().map(shape)))
        .collect();
    let mut changes = Vec::new();
    for &node in statements.iter().filter(|node| node.labelled() == **node) {
        let is_last = !node.is_listed() || node.next().is_none();
        let is_first = node.is_listed() && node.previous().is_none();
        let gaps = [is_first.then_some(false), node.falls_through().then_some(true)];
        let (own_shape, next_shape) = (shape(node), node.next().map(shape));
        for gap in gaps.into_iter().flatten().map(|is_after| Gap { node, is_after }) {
            let mut codes: Vec<(String, f64)> = Vec::new();
            for (donor, shape, previous) in donors.iter().filter(|(donor, ..)| *donor != node) {
                let is_missing =
                    gap.is_after && previous.as_ref() == Some(&own_shape) && next_shape.as_ref() != Some(shape);
                let is_near = donor.function() == node.function() && donor.line().abs_diff(node.line()) <= 15;
                let weight = match (is_missing, is_near) {
                    (true, _) if !node.is_declaration() => 1.6,
                    (_, true) if donor.line() < node.line() && donor.assignment().is_none() => 0.3,
                    (_, true) if is_last || !gap.is_after => 0.14,
                    _ => continue,
                };
                if names.can_move(*donor, node, gap.at()) {
                    codes.push((donor.text().to_owned(), weight));
                }
            }
            if !gap.is_after {
                codes.extend(resets(names, words, &statements, node));
            } else if is_last {
                codes.extend(endings(names, words, node));
            }
            changes.extend(codes.iter().filter_map(|(code, weight)| gap.fill(words, code, *weight)));
        }
    }
    changes
}

/// At the top of a loop or a function: gives a variable that changes there its first value again.
fn resets(names: &Names, words: &Words, statements: &[Node], first: Node) -> Vec<(String, f64)> {
    let Some(body) =
        first.parent().filter(|body| body.parent().is_some_and(|owner| owner.is_loop() || owner.is_function()))
    else {
        return Vec::new();
    };
    let at = first.range().start;
    let assigned = |part: Node<'_>| match part.assignment() {
        Some(assignment) => Some(assignment.left.indexed().0.text().to_owned()),
        None => part.children().pop().filter(|_| part.kind() == "update_expression").map(|name| name.text().to_owned()),
    };
    let changed: BTreeSet<_> = body.descendants().filter_map(assigned).collect();
    // A function may change a global variable through those that it calls.
    let is_flags = |value: Node| value.descendants().any(|part| ["False", "false", "boolean"].contains(&part.text()));
    let outside = statements.iter().copied().filter(|&statement| !body.holds(statement)).flat_map(roles::own_parts);
    let mut codes = Vec::new();
    for part in outside.chain(
        names
            .outline
            .variables
            .iter()
            .filter(|variable| variable.storage != Storage::Local)
            .flat_map(|variable| variable.declaration.fields("declarator")),
    ) {
        let declared = || Some((part.field("name").or_else(|| part.field("declarator"))?, part.field("value")?));
        let Some((name, value)) = part
            .assignment()
            .filter(|set| set.operator.text() == "=")
            .map(|set| (set.left, set.right))
            .or_else(declared)
        else {
            continue;
        };
        let is_visible = !names.outline.is_typed
            || names
                .outline
                .resolve(name.text(), at)
                .is_some_and(|variable| variable.scope.contains(&part.range().end));
        let is_value =
            !value.is(&["initializer_list", "array_initializer", "argument_list"]) && !value.text().contains('\n');
        if name.is_name()
            && is_visible
            && is_value
            && (changed.contains(name.text()) || is_flags(value))
            && names.can_move(value, first, at)
        {
            codes.push((format!("{} = {}", name.text(), value.text()), 0.7));
        }
    }
    for call in body
        .descendants()
        .filter_map(Node::call)
        .filter(|call| ["push_back", "append", "add", "offer"].contains(&call.name.text()))
    {
        let list = call.receiver.filter(|&list| list.is_name() && names.can_move(list, first, at));
        codes.extend(list.map(|list| (format!("{}.clear()", list.text()), 0.4)));
    }
    let arrays = names
        .outline
        .visible(at)
        .filter(|array| words.max.is_empty() && array.dimensions > 0 && array.storage != Storage::Parameter);
    let is_plain = |type_name| ["int", "bool", "char", "long long"].contains(&type_name);
    let clear = if names.outline.text.contains("memset") { "memset" } else { "__builtin_memset" };
    for array in
        arrays.filter(|array| is_plain(array.type_name) && (changed.contains(array.name) || array.type_name == "bool"))
    {
        codes.push((format!("{clear}({0}, 0, sizeof({0}))", array.name), 0.7));
    }
    codes
}

/// At the end of a branch: a jump, or after a merge what keeps a tile from merging again.
fn endings(names: &Names, words: &Words, last: Node) -> Vec<(String, f64)> {
    let branch = if last.is_listed() { last.parent().map_or(Vec::new(), Node::children) } else { vec![last] };
    let merges = branch.iter().any(|&statement| roles::doubles(statement));
    let mut codes = Vec::new();
    let guard = last.guards().next();
    if last
        .parent()
        .is_some_and(|parent| parent.kind().contains("case") || parent.kind() == "switch_block_statement_group")
    {
        codes.push(("break".to_owned(), 2.0));
    } else if guard.is_some_and(|guard| !guard.is_loop()) {
        let weight = if merges { 1.0 } else { 0.3 };
        if last.guards().any(Node::is_loop) {
            codes.extend(["break", "continue"].map(|jump| (jump.to_owned(), weight)));
        } else if last.function().is_some_and(|function| {
            !names.outline.is_typed || function.field("type").is_some_and(|result| result.text() == "void")
        }) {
            codes.push(("return".to_owned(), 0.6));
        }
    }
    let Some(outer) = last.guards().filter(|guard| guard.is_loop()).last().or(last.function()).filter(|_| merges)
    else {
        return codes;
    };
    let at = last.range().end;
    let targets = outer.descendants().filter_map(|part| match part.assignment() {
        Some(assignment) => Some(assignment.left),
        None if part.kind() == "update_expression" => part.children().pop(),
        None => Some(part).filter(|&part| {
            is_element(part) && guard.is_some_and(|guard| guard.condition().is_some_and(|test| test.holds(part)))
        }),
    });
    for target in targets.filter(|&target| names.can_move(target, last, at)) {
        let (container, indices) = target.indexed();
        let variable = names.variable(container).filter(|_| names.outline.is_typed);
        let (is_truth, is_number) = match variable {
            Some(variable) if variable.type_name.starts_with("bool") => (variable.dimensions == indices.len(), false),
            Some(variable) => (
                false,
                variable.type_name.contains("int")
                    && (variable.dimensions == indices.len()
                        || variable.type_name.contains('<') && !indices.is_empty()),
            ),
            None => (!names.outline.is_typed, !names.outline.is_typed),
        };
        let truths = words.truths.iter().filter(|_| is_truth).map(|truth| (format!("= {truth}"), 0.9));
        let numbers: &[_] = match (is_number, indices.is_empty()) {
            (false, _) => &[],
            (true, true) => &[("= 0", 1.0), ("+= 1", 1.0), ("-= 1", 1.0), ("= 1", 0.6), ("= -1", 0.6)],
            (true, false) => &[("= 0", 1.0), ("= 1", 0.5)],
        };
        let values = numbers.iter().map(|&(value, weight)| (value.to_owned(), weight)).chain(truths);
        codes.extend(values.map(|(value, weight)| (format!("{} {value}", target.text()), weight)));
    }
    codes
}
