//! Statements about whole boards that may be missing: a copy back, and the input's part in the result.

use super::{additions::Code, candidate::Operator, names::Names, statements::larger};
use crate::judge::diagnosis::instrument::{outline::Storage, roles, syntax::Node};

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
pub fn restores(names: &Names, pairs: &[[Node; 2]], node: Node, is_after: bool) -> Vec<Code> {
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
    let copy = |[to, from]: &[Node; 2]| {
        let (variable, to, from) = (variable(*to), to.text(), from.text());
        let size = if variable.is_some_and(|it| it.storage == Storage::Parameter) { from } else { to };
        let form = if names.words.has_memset && variable.is_some_and(|it| it.dimensions == 0) {
            "{to} = {from}"
        } else {
            names.words.copy
        };
        let code = form.replace("{to}", to).replace("{from}", from).replace("{size}", size);
        (
            if names.outline.text.contains("memcpy") { code } else { code.replace("memcpy", "__builtin_memcpy") },
            Operator::Restore,
        )
    };
    pairs.iter().filter(are_there).map(copy).collect()
}

/// After a statement that reads a cell.
pub fn input_record(names: &Names, reading: Node) -> Vec<Code> {
    let reads = reading.is_simple() && ["scanf", "cin", "next"].iter().any(|word| reading.text().contains(word));
    let Some(cell) = reading.descendants().find(|it| reads && it.indexed().1.len() >= 2) else { return Vec::new() };
    let is_there = |name: &&&str| names.outline.resolve(name, reading.range().start).is_some_and(|it| it.is_integer());
    let record =
        |result: &&str| (format!("{result} = {}", larger(names.words, result, cell.text())), Operator::RecordInput);
    names.results.iter().filter(is_there).map(record).collect()
}
