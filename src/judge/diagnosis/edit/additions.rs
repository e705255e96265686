//! Statements that may be missing: one that a sibling branch has, a reset, or what should follow a merge.

use std::collections::BTreeSet;

use super::{
    boards,
    candidate::{
        Change,
        Operator::{self, *},
    },
    names::{Names, is_element},
    words::Words,
};
use crate::judge::diagnosis::instrument::{
    outline::{Storage, Variable},
    roles,
    syntax::{Node, Syntax},
};

/// A statement, perhaps without its semicolon.
pub type Code = (String, Operator);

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
    fn fill(self, words: &Words, code: &str, operator: Operator) -> Option<Change<'t>> {
        let (node, code) = (self.node, [code, if code.ends_with([';', '}']) { "" } else { words.end }].concat());
        if !node.is_listed() {
            let text = format!("{{ {} {code} }}", node.text());
            return (self.is_after && node.is_simple()).then(|| Change::new(node, text, operator));
        }
        let space = match node.indent() {
            Some(indent) => format!("\n{indent}"),
            None if node.text().ends_with([';', '}']) && words.has_braces => " ".into(),
            None => return None,
        };
        let text = if self.is_after { space + &code } else { code + &space };
        Some(Change { span: self.at()..self.at(), ..Change::new(node, text, operator) })
    }
}

/// The kinds of a statement's own parts, which its mirror image in another direction shares.
fn shape(statement: Node) -> Vec<Syntax> {
    roles::own_parts(statement).iter().map(|part| part.syntax()).chain([statement.syntax()]).collect()
}

pub fn changes<'t>(names: &Names<'_, 't>) -> Vec<Change<'t>> {
    let (words, pairs) = (names.words, boards::copied_pairs(names));
    let statements: Vec<_> = names.outline.statements().map(|(_, node)| node).collect();
    let is_plain =
        |node: &Node| node.is(&[Syntax::ExpressionStatement]) && !node.text().contains('\n') && !roles::prints(*node);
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
            let mut codes: Vec<Code> = Vec::new();
            for (donor, shape, previous) in donors.iter().filter(|(donor, ..)| *donor != node) {
                // A function of C is known only below its declaration.
                let is_known = donor.function() == node.function()
                    || donor.line() < node.line()
                    || donor.descendants().all(|part| part.call().is_none());
                let is_missing = is_known
                    && gap.is_after
                    && previous.as_ref() == Some(&own_shape)
                    && next_shape.as_ref() != Some(shape);
                if is_missing && !node.is_declaration() && names.can_move(*donor, node, gap.at()) {
                    codes.push((donor.text().to_owned(), SiblingStatement));
                }
            }
            if let Some((code, test)) = early_record(names, gap) {
                changes
                    .extend(gap.fill(words, &code, RecordEarly).map(|change| Change { about: Some(test), ..change }));
            }
            codes.extend(boards::restores(names, &pairs, node, gap.is_after));
            if gap.is_after {
                codes.extend(clearings(names, node));
                codes.extend(boards::input_record(names, node));
                codes.extend(gap_closings(words, node));
                if is_last {
                    codes.extend(jumps(node));
                    codes.extend(after_merge(names, words, node));
                }
            } else if let Some(body) =
                node.parent().filter(|body| body.parent().is_some_and(|owner| owner.is_loop() || owner.is_function()))
            {
                codes.extend(resets(names, &statements, body, body, node));
                codes.extend(emptyings(names, words, body, node));
            }
            changes.extend(codes.iter().filter_map(|(code, operator)| gap.fill(words, code, *operator)));
        }
    }
    changes
}

/// At the top of the outermost loop that prints: a reset of whatever changes anywhere in the program.
pub fn between_cases<'t>(names: &Names<'_, 't>) -> Vec<Change<'t>> {
    let words = names.words;
    let statements = Vec::from_iter(names.outline.statements().map(|(_, node)| node));
    let mut printing = statements
        .iter()
        .rev()
        .filter(|&&statement| roles::prints(statement) || statement.text().contains('#') && statement.is_simple());
    let body = printing.find_map(|it| it.guards().filter(|guard| guard.is_loop()).last()?.field("body"));
    let Some((body, &node)) =
        body.and_then(|body| Some((body, statements.iter().find(|it| it.parent() == Some(body))?)))
    else {
        return Vec::new();
    };
    let root = names.outline.root;
    let written = changed(names, root);
    let is_counter = |it: &&Variable| it.storage == Storage::Global && it.is_integer() && written.contains(it.name);
    let zeroings = names.outline.visible(node.range().start).filter(is_counter).map(|it| format!("{} = 0", it.name));
    let others = resets(names, &statements, body, root, node).into_iter().chain(emptyings(names, words, root, node));
    let codes = BTreeSet::from_iter(others.map(|(code, _)| code).chain(zeroings));
    codes.iter().filter_map(|code| Gap { node, is_after: false }.fill(words, code, Reset)).collect()
}

/// The variables that a body may change: its targets, and what it hands to a function.
fn changed<'t>(names: &Names<'_, 't>, body: Node<'t>) -> BTreeSet<&'t str> {
    let handed = body
        .descendants()
        .filter_map(Node::call)
        .flat_map(|call| call.arguments)
        .filter(|&value| !names.is_integer(value));
    body.descendants().filter_map(Node::target).chain(handed).map(|node| node.indexed().0.text()).collect()
}

/// At the top of a loop or a function: gives a variable that changes `within` some code its first value again.
fn resets<'t>(
    names: &Names<'_, 't>,
    statements: &[Node<'t>],
    body: Node<'t>,
    within: Node<'t>,
    first: Node,
) -> Vec<Code> {
    let (at, changed) = (first.range().start, changed(names, within));
    let globals = names.outline.variables.iter().filter(|variable| variable.storage != Storage::Local);
    let outside = statements.iter().copied().filter(|&statement| !body.holds(statement)).flat_map(roles::own_parts);
    let reset = |part: Node| {
        let (name, value) = match part.assignment() {
            Some(set) => (set.operator.text() == "=").then_some((set.left, set.right))?,
            None => (part.field("name").or_else(|| part.field("declarator"))?, part.field("value")?),
        };
        // Flags are often set by a function that this body only calls.
        let is_flags = value.descendants().any(|part| ["False", "false", "boolean"].contains(&part.text()));
        let is_same = |variable: &Variable| variable.scope.contains(&part.range().end);
        let is_visible = !names.outline.is_typed || names.outline.resolve(name.text(), at).is_some_and(is_same);
        let is_value = !value.is(&[Syntax::Initializer, Syntax::Arguments]) && !value.text().contains('\n');
        (name.is_name()
            && (is_flags || changed.contains(name.text()))
            && is_visible
            && is_value
            && names.can_move(value, first, at))
        .then(|| (format!("{} = {}", name.text(), value.text()), Reset))
    };
    outside.chain(globals.flat_map(|variable| variable.declaration.fields("declarator"))).filter_map(reset).collect()
}

/// At the top of a loop or a function: empties a list that grows there, or zeroes an array of C.
fn emptyings<'t>(names: &Names<'_, 't>, words: &Words, body: Node<'t>, first: Node) -> Vec<Code> {
    let (at, changed) = (first.range().start, changed(names, body));
    let growing = body
        .descendants()
        .filter_map(Node::call)
        .filter(|call| ["push_back", "append", "add", "offer", "insert", "put"].contains(&call.name.text()));
    let lists =
        growing.filter_map(|call| call.receiver).filter(|&list| list.is_name() && names.can_move(list, first, at));
    let is_scratch = |array: &&Variable| {
        let is_array = array.dimensions > 0 && array.storage != Storage::Parameter;
        is_array && (array.type_name == "bool" || array.type_name == "int" && changed.contains(array.name))
    };
    let memset = if names.outline.text.contains("memset") { "memset" } else { "__builtin_memset" };
    let arrays = names.outline.visible(at).filter(|_| words.has_memset).filter(is_scratch);
    let zeroings = arrays.map(|array| (format!("{memset}({0}, 0, sizeof({0}))", array.name), Reset));
    lists.map(|list| (format!("{}.clear()", list.text()), Reset)).chain(zeroings).collect()
}

/// Ahead of a recursive function's test for the deepest level: what it does with the result only there, and that test.
fn early_record<'t>(names: &Names, gap: Gap<'t>) -> Option<(String, Node<'t>)> {
    let body = gap.node.parent().filter(|body| body.parent().is_some_and(Node::is_function))?;
    let (test, leaf) = body.children().into_iter().filter(|test| test.range().start >= gap.at()).find_map(|test| {
        let mut statements = test.field("consequence")?.statements();
        statements.pop_if(|last| last.is(&[Syntax::Return]) && last.children().is_empty())?;
        (!statements.is_empty()).then_some((test, statements))
    })?;
    let (start, end) = (leaf[0], leaf[leaf.len() - 1]);
    let is_ready = |name: Node| {
        names.variable(name).is_none_or(|used| used.scope.contains(&gap.at()) || used.scope.start > start.range().start)
    };
    let can_move = leaf.iter().all(|statement| !statement.is_declaration() && statement.names().all(is_ready));
    let [inner, outer] = [start, gap.node].map(|statement| format!("\n{}", statement.indent().unwrap_or_default()));
    let code = body.source()[start.range().start..end.range().end].replace(&inner, &outer);
    (can_move && body.descendants().any(|part| part.is_simple() && roles::recurses(part))).then_some((code, test))
}

/// Empties a cell whose tile has just been taken.
fn clearings(names: &Names, statement: Node) -> Vec<Code> {
    let written = statement.assignment().map(|set| set.left);
    let parts = roles::own_parts(statement).into_iter().filter(|_| statement.is_simple() || statement.is_declaration());
    let cells = parts.filter(|&part| is_element(part) && Some(part) != written && part.indexed().1.len() == 2);
    cells.filter(|&cell| names.holds_number(cell)).map(|cell| (format!("{} = 0", cell.text()), ClearCell)).collect()
}

/// At the end of a branch or a case.
fn jumps(last: Node) -> Vec<Code> {
    let jumps: &[_] = if last.is_listed() && last.parent().is_some_and(|parent| !parent.is_block()) {
        &["break"]
    } else if last.guards().next().is_none_or(Node::is_loop) {
        &[]
    } else if last.guards().any(Node::is_loop) {
        &["break", "continue"]
    } else {
        &[]
    };
    jumps.iter().map(|&jump| (jump.to_owned(), AddJump)).collect()
}

/// After a loop that merges within a list.
fn gap_closings(words: &Words, merging: Node) -> Option<Code> {
    let merge = merging
        .descendants()
        .find(|&it| roles::doubles(it) && it.guards().find(|guard| guard.is_loop()) == Some(merging))?;
    let (list, indices) = merge.assignment()?.left.indexed();
    let code = format!("{} = {}", list.text(), words.without_zeros.replace("{}", list.text()));
    (indices.len() == 1 && !words.without_zeros.is_empty()).then_some((code, CloseGaps))
}

/// At the end of the branch that merges, or of one beside it: what keeps a tile from merging again, or lets the next.
fn after_merge(names: &Names, words: &Words, last: Node) -> Vec<Code> {
    let is_merging = |branch: Node| {
        branch.descendants().any(|it| roles::doubles(it) && it.guards().next().is_some_and(|guard| !guard.is_loop()))
    };
    let choice = last.guards().take_while(|guard| !guard.is_loop()).take(2).find(|&it| is_merging(it));
    let outer = last.guards().filter(|guard| guard.is_loop()).last().or(last.function()).filter(|_| choice.is_some());
    let tested = last
        .guards()
        .next()
        .and_then(Node::condition)
        .into_iter()
        .flat_map(Node::descendants)
        .filter(|&part| is_element(part));
    let targets = outer
        .into_iter()
        .flat_map(|outer| outer.descendants().filter_map(Node::target))
        .chain(tested.filter(|_| outer.is_some()));
    let mut codes = Vec::new();
    for target in targets.filter(|&target| names.can_move(target, last, last.range().end)) {
        let numbers: &[_] = match (names.holds_number(target), target.is_name()) {
            (false, _) => &[],
            (true, true) => &["+= 1", "-= 1", "= 0"],
            (true, false) => &["= 0", "= 1"],
        };
        codes.extend(numbers.iter().map(|value| (format!("{} {value}", target.text()), AfterMerge)));
        let truths = words.truths.iter().filter(|_| names.holds_truth(target));
        codes.extend(truths.map(|truth| (format!("{} = {truth}", target.text()), AfterMerge)));
    }
    codes
}
