//! Tells a part of a record as the program's own statements, each with what it did.

use std::{collections::HashMap, ops::Range};

use super::{
    position::Position,
    trace::{Happening, Snapshot, Trace, Value, named},
};
use crate::judge::diagnosis::{
    finding::{Rows, Step},
    instrument::{
        outline::{Outline, Role, SiteId},
        roles,
        syntax::{Node, Syntax},
    },
};

/// Which branch of the `if` at this event ran: its index among [`Node::branches`], or their number if none did.
pub fn branch_taken(outline: &Outline, trace: &Trace, event: usize) -> Option<usize> {
    let branches = outline.node(trace.site_at(event)?).branches();
    let next = trace.following(event).find_map(|at| trace.site_at(at)).map(|site| outline.node(site));
    let holds = |branch: &Node| branch.field("consequence").zip(next).is_some_and(|(body, next)| body.holds(next));
    Some(branches.iter().position(holds).unwrap_or(branches.len()))
}

/// The boards as they are once the statement at this event is done.
pub fn boards_after<'a>(outline: &Outline, trace: &'a Trace, event: usize) -> &'a [Snapshot] {
    let node = trace.site_at(event).map(|site| outline.node(site));
    let is_beyond = |&at: &usize| {
        let is_within =
            trace.site_at(at).zip(node).is_some_and(|(site, node)| node.is_loop() && node.holds(outline.node(site)));
        trace.events[at].step.is_some() && !is_within
    };
    trace.following(event).find(is_beyond).map_or(&[], |at| trace.shown_at(at))
}

/// A step for each of these events whose site is `wanted`, with the event. `view` gives what to show of a board.
/// Statements that changed nothing are among them, and loops only if their turns are not wanted.
pub fn tell(
    outline: &Outline,
    trace: &Trace,
    events: impl Iterator<Item = usize>,
    wanted: &dyn Fn(SiteId) -> bool,
    view: &dyn Fn(&Position) -> Rows,
) -> Vec<(usize, Step)> {
    let (mut steps, mut lists) = (Vec::new(), HashMap::new());
    for (at, site) in events.filter_map(|at| Some((at, trace.site_at(at).filter(|&site| wanted(site))?))) {
        let (node, role) = (outline.node(site), outline.sites[site].role);
        let blank = |node: Node| Step { line: node.line(), code: roles::heading(node), ..Step::default() };
        let numbers = |event: usize, is_shown: &dyn Fn(&str) -> bool| -> Vec<_> {
            let number = |(name, value): &(String, Value)| match *value {
                Value::Number(number) if is_shown(name) => Some((name.clone(), number)),
                _ => None,
            };
            trace.events[event].values.iter().filter_map(number).collect()
        };
        if node.is(&[Syntax::If]) {
            let taken = branch_taken(outline, trace, at).unwrap_or(0);
            for (index, branch) in node.branches().into_iter().enumerate().take(taken + 1) {
                let is_read = |name: &str| branch.condition().is_some_and(|it| it.names().any(|it| it.text() == name));
                let decides_merge =
                    branch.field("consequence").is_some_and(|body| body.statements().into_iter().any(roles::doubles));
                steps.push((
                    at,
                    Step {
                        outcome: Some(index == taken),
                        decides_merge,
                        values: numbers(at, &is_read),
                        ..blank(branch)
                    },
                ));
            }
        } else if role == Role::Turn {
            steps.push((at, Step { values: numbers(at, &|_| true), ..blank(node) }));
        } else if role == Role::Statement
            && !node.is(&[Syntax::Switch, Syntax::Try])
            && !(node.is_loop() && wanted(site + 1))
        {
            let done = trace.following(at).next().filter(|&next| trace.events[next].happening == Happening::Done(site));
            let names = &outline.sites[site].names;
            let is_stored = |name: &str| {
                let stores = |part: &Node| {
                    part.target().is_some_and(|it| it.text() == name) || part.text() == name && roles::is_stored(*part)
                };
                roles::own_parts(node).iter().any(stores)
            };
            let mut step = Step { values: done.map_or(Vec::new(), |done| numbers(done, &is_stored)), ..blank(node) };
            for Snapshot { name, position } in boards_after(outline, trace, at) {
                let (before, after) = (named(trace.shown_at(at), name).map(|it| view(it)), view(position));
                let is_new = before.is_none() && position.has_tiles() && super::writes::is_among(name, names);
                let is_told = step.changes.iter().any(|(_, rows)| *rows == after);
                if !is_told && (is_new && position.board().is_some() || before.is_some_and(|before| before != after)) {
                    step.changes.push((name.replace('#', "[") + if name.contains('#') { "]" } else { "" }, after));
                }
            }
            for (name, value) in done.iter().flat_map(|&done| &trace.events[done].values) {
                let Value::List(items) = value else { continue };
                let items = tiles_of(items, trace.start.side);
                let before = lists.insert(name, items.clone()).unwrap_or_default();
                if before != items && before.iter().chain(&items).any(|&item| item > 1) && step.changes.is_empty() {
                    step.changes.push((name.clone(), vec![items]));
                }
            }
            steps.push((at, step));
        }
    }
    steps
}

/// An array is shown with one cell to spare, and may hold anything beyond its tiles.
fn tiles_of(items: &[i64], side: usize) -> Vec<i64> {
    let mut items = Vec::from_iter(items.iter().copied().take_while(|item| (0..1 << 16).contains(item)));
    let is_spare = items.len() == side + 1 && items[side].count_ones() != 1;
    items.truncate(items.len() - usize::from(is_spare));
    items
}

/// The events of one call or loop, without those of the calls that it makes.
pub fn own_events(trace: &Trace, events: Range<usize>) -> impl Iterator<Item = usize> {
    std::iter::once(events.start).chain(trace.following(events.start)).take_while(move |&at| at < events.end)
}
