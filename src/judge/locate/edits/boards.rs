//! Statements about whole boards that may be missing: a copy back, a backup of each call's own, and the input's part
//! in the result.

use super::{additions::Code, names::Names, statements::larger};
use crate::judge::locate::{
    candidate::{Change, Operator},
    dialect::{Dialect, Words},
    outline::Storage,
    roles,
    syntax::Node,
};

/// The boards of which the program copies one into the other, in both orders.
pub fn copied_pairs<'t>(names: &Names<'_, 't>) -> Vec<[Node<'t>; 2]> {
    let mut pairs: Vec<[Node; 2]> = Vec::new();
    for (_, statement) in names.outline.statements().filter(|(_, node)| node.is_simple() || node.is_declaration()) {
        let is_use = |name: &Node| {
            name.parent().and_then(Node::call).is_none_or(|call| call.name != *name) && !names.is_integer(*name)
        };
        let mut boards: Vec<_> = statement.names().filter(is_use).filter(|&name| names.may_be_board(name)).collect();
        boards.extend(
            statement.assignment().map(|set| set.left).filter(|left| left.is_name() && !names.outline.is_typed),
        );
        boards.sort_by_key(|name| name.text());
        boards.dedup_by_key(|name| name.text());
        let is_copy = roles::copies(statement) || names.outline.is_typed;
        if let &[one, other] = boards.as_slice()
            && is_copy
            && pairs.iter().all(|pair| pair.map(Node::text) != [one.text(), other.text()])
        {
            pairs.extend([[one, other], [other, one]]);
        }
    }
    pairs
}

/// After a recursive call, before a `continue`, or at the top of a loop that calls a function or holds another loop.
pub fn restores(names: &Names, dialect: &dyn Dialect, pairs: &[[Node; 2]], node: Node, is_after: bool) -> Vec<Code> {
    let is_outer =
        |body: Node| body.descendants().any(|it| it.is_loop() || it.is_statement() && roles::calls(it, |_| true));
    let is_top =
        !is_after && node.parent().is_some_and(|body| body.parent().is_some_and(Node::is_loop) && is_outer(body));
    if !(is_top && node.guards().filter(|guard| guard.is_loop()).count() == 1
        || is_after && node.is_simple() && roles::recurses(node))
    {
        return Vec::new();
    }
    let at = node.range().start;
    let variable = |name: Node| names.outline.resolve(name.text(), at);
    let are_there = |pair: &&[Node; 2]| {
        pair.iter().all(|&name| variable(name).is_some_and(|it| it.has_value) || !names.outline.is_typed)
    };
    let copy = |[to, from]: &[Node; 2]| dialect.copy_statement(to.text(), from.text(), variable(*to));
    pairs.iter().filter(are_there).filter_map(copy).map(|code| (code, Operator::Restore)).collect()
}

/// Before the first statement of a recursive function: a global backup that it uses, declared again.
pub fn local_backups<'t>(names: &Names<'_, 't>, pairs: &[[Node<'t>; 2]], first: Node<'t>) -> Vec<Change<'t>> {
    let body = first.parent().filter(|body| body.parent().is_some_and(Node::is_function) && names.outline.is_typed);
    let Some(body) = body.filter(|body| body.descendants().any(|it| it.is_statement() && roles::recurses(it))) else {
        return Vec::new();
    };
    let is_own = |name: &str| {
        names
            .outline
            .root
            .names()
            .filter(|it| it.text() == name && it.is_variable_use())
            .filter(|it| !body.holds(*it))
            .count()
            <= 1
    };
    let change = |[backup, _]: &[Node<'t>; 2]| {
        let variable = names.variable(*backup).filter(|it| it.storage == Storage::Global && is_own(it.name))?;
        let declarator = variable
            .declaration
            .fields("declarator")
            .into_iter()
            .find(|it| it.names().any(|name| name.text() == variable.name))?;
        let is_set =
            |node: &Node| node.assignment().is_some_and(|set| set.left.text() == variable.name && !body.holds(*node));
        let made = names.outline.root.descendants().filter(|node| !node.is_simple()).find(is_set);
        let text = format!(
            "{} {};\n{}",
            variable.declaration.field("type")?.text(),
            made.unwrap_or(declarator).text(),
            first.indent()?
        );
        let span = first.range().start..first.range().start;
        Some(Change {
            span,
            about: Some(variable.declaration.line()),
            ..Change::new(first, text, Operator::LocalBackup)
        })
    };
    pairs.iter().filter_map(change).collect()
}

/// After a statement that reads a cell.
pub fn input_record(names: &Names, words: &Words, reading: Node) -> Vec<Code> {
    let reads = reading.is_simple() && ["scanf", "cin", "next"].iter().any(|word| reading.text().contains(word));
    let Some(cell) = reading.descendants().find(|it| reads && it.indexed().1.len() >= 2) else { return Vec::new() };
    let is_there = |name: &&&str| names.outline.resolve(name, reading.range().start).is_some_and(|it| it.is_integer());
    let record = |result: &&str| (format!("{result} = {}", larger(words, result, cell.text())), Operator::RecordInput);
    names.results.iter().filter(is_there).map(record).collect()
}
