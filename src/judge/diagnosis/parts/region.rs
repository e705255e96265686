//! Sets of statements: those that did some job in a run, and those that a value comes from.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use super::watch::{Observed, Watched};
use crate::judge::diagnosis::{
    finding::{Fact, Finding, Kind},
    instrument::{
        copy::Mode,
        outline::{Outline, Role, SiteId, Storage},
        roles,
        syntax::{Node, Syntax::*},
    },
    record::writes::Effect,
};

pub type Sites = BTreeSet<SiteId>;

/// A finding whose region is these sites, and the tables that they read.
pub fn finding(outline: &Outline, kind: Kind, fact: Fact, sites: &Sites) -> Finding {
    let statements = Vec::from_iter(sites.iter().copied().filter(|&site| outline.sites[site].role == Role::Statement));
    let (mut lines, mut functions) = (BTreeSet::new(), BTreeMap::new());
    for &site in &statements {
        for node in outline.node(site).branches() {
            let last = if node.is_simple() { Some(node) } else { node.condition() };
            lines.extend(node.line()..=last.map_or(node.line(), |last| outline.line_of(last.range().end)));
        }
        *functions.entry(outline.function_at(outline.node(site).line())).or_insert(0) += 1;
    }
    let is_read = |name: &str| statements.iter().any(|&site| outline.sites[site].reads.contains(&name));
    // A board that is shared, or too small, is so by its declaration.
    let wants_arrays = matches!(kind, Kind::State | Kind::Crash);
    for &site in statements.iter().filter(|_| wants_arrays) {
        let end = outline.node(site).range().end - 1;
        let arrays = outline.sites[site].names.iter().filter_map(|name| outline.resolve(name, end));
        let is_wanted = |storage| storage == Storage::Global || storage == Storage::Local && kind == Kind::Crash;
        lines.extend(arrays.filter(|it| it.dimensions > 0 && is_wanted(it.storage)).map(|it| it.declaration.line()));
    }
    // A row that moves along its own line has the right direction.
    let wants_tables = !matches!(fact, Fact::WrongRow(_));
    for node in outline.root.descendants().filter(|node| wants_tables && node.function().is_none()) {
        let value = node.field("value").filter(|_| node.is(&[Declarator])).or_else(|| Some(node.assignment()?.right));
        let is_table =
            |value: Node| value.children().len() > 1 && value.names().next().is_none() && !value.is(&[Binary]);
        lines.extend(
            (value.is_some_and(is_table) && node.names().next().is_some_and(|it| is_read(it.text())))
                .then(|| node.line()),
        );
    }
    let function = functions.into_iter().max_by_key(|&(_, count)| count).and_then(|(name, _)| name).map(str::to_owned);
    Finding { kind: Some(kind), region: lines.into_iter().collect(), function, ..fact.into() }
}

/// The branches and loops around these sites.
pub fn guards(outline: &Outline, sites: &Sites) -> Sites {
    sites.iter().flat_map(|&site| outline.node(site).guards()).filter_map(|guard| outline.statement_of(guard)).collect()
}

/// Whether a test decides where the search goes: it holds a jump, a recursive call or a push.
pub fn steers(node: Node) -> bool {
    let acts = |inner: Node| inner.is_simple() && (inner.is_jump() || roles::recurses(inner) || roles::pushes(inner));
    let is_direct = |inner: &Node| {
        inner.guards().take_while(|guard| *guard != node).all(|guard| !guard.is_loop() || roles::recurses(*inner))
    };
    node.is(&[If])
        && node.descendants().filter(|&inner| acts(inner)).any(|inner| is_direct(&inner) || inner.is(&[Return]))
}

fn is_local(outline: &Outline, name: &str, at: Node) -> bool {
    if let Some(variable) = outline.resolve(name, at.range().end - 1) {
        return matches!(variable.storage, Storage::Local | Storage::Parameter);
    }
    let uses = || at.function().into_iter().flat_map(Node::names).filter(|it| it.text() == name);
    !uses().any(|it| it.is_in(&[Inert]))
        && uses().any(|it| it.is_in(&[Parameters]) || roles::is_stored(it) && !it.is_in(&[Subscript]))
}

/// The statements whose values flow into these, by names and calls. It stops at indices, and at the names in `boards`.
pub fn feeding(outline: &Outline, seeds: &Sites, boards: &HashSet<&str>) -> Sites {
    let (mut found, mut waiting) = (seeds.clone(), Vec::from_iter(seeds.iter().copied()));
    while let Some(site) = waiting.pop() {
        let node = outline.node(site);
        let is_index =
            |name: Node| name.ancestors().any(|outer| outer.subscript().is_some_and(|(_, index)| index.holds(name)));
        let names = roles::own_parts(node)
            .into_iter()
            .filter(|it| it.is_name() && !is_index(*it) && !boards.contains(it.text()));
        for name in names.map(Node::text).filter(|_| !node.is_loop() || seeds.contains(&site)) {
            let is_local_here = is_local(outline, name, node);
            let is_parameter = is_local_here
                && node.function().is_some_and(|function| {
                    function
                        .names()
                        .any(|it| it.text() == name && function.field("body").is_some_and(|body| !body.holds(it)))
                });
            for (other, statement) in outline.statements() {
                let stores = || {
                    let changes = |part: &Node| {
                        let changed =
                            part.target().or_else(|| part.call()?.receiver.filter(|_| roles::pushes(statement)));
                        changed.is_some_and(|it| it.indexed().0.text() == name)
                            || part.text() == name && roles::is_stored(*part)
                    };
                    let is_same = if is_local_here {
                        statement.function() == node.function()
                    } else {
                        !is_local(outline, name, statement)
                    };
                    is_same && !roles::reads_input(statement) && roles::own_parts(statement).iter().any(changes)
                };
                let returns =
                    statement.is(&[Return]) && statement.function().and_then(Node::function_name) == Some(name);
                let own = node.function().and_then(Node::function_name);
                if is_parameter && own.is_some_and(|own| outline.sites[other].names.contains(&own)) {
                    found.insert(other);
                } else if (returns || outline.sites[other].names.contains(&name) && stores()) && found.insert(other) {
                    waiting.push(other);
                }
            }
        }
    }
    found
}

impl<'a> Observed<'a, '_> {
    pub fn is_inner(&self, site: SiteId) -> bool {
        self.modes[site] == Mode::Once || self.over_cells[site]
    }

    fn runs<'r>(&'r self, run: &'r Watched) -> impl Iterator<Item = &'r Watched> {
        self.probes.iter().chain([run])
    }

    /// The statements that ran in the probes or in this run.
    pub fn ran(&self, run: &Watched) -> Sites {
        let sites = self.runs(run).flat_map(|run| run.trace().site_set(run.trace().all()));
        sites.filter(|&site| self.outline.sites[site].role == Role::Statement).collect()
    }

    /// The statements of the passes that changed a board in one of these ways.
    pub fn writing(&self, run: &Watched, effects: &[Effect]) -> Sites {
        let mut sites = Sites::new();
        for run in self.runs(run) {
            let writes = run.recording.writes.iter().filter(|write| {
                effects.contains(&write.effect) && write.before.is_some()
                    || write.effect == Effect::Work && effects.contains(&Effect::Work)
            });
            let is_direct = |since, at| run.trace().following(since).any(|next| next == at);
            writes
                .filter(|it| it.effect == Effect::Work || is_direct(it.since, it.at))
                .for_each(|it| sites.extend(run.trace().sites(it.since..it.at)));
        }
        sites
    }

    /// The parts of the names of the variables that hold boards.
    pub fn board_names<'r>(&'r self, run: &'r Watched) -> HashSet<&'r str> {
        let names: HashSet<_> =
            self.runs(run).flat_map(|run| run.trace().snapshots(run.trace().all())).map(|it| &*it.name).collect();
        names.into_iter().filter_map(|name| name.split('#').next()?.rsplit(['.', '>']).next()).collect()
    }

    /// The functions that are called only to make a move or to look at a board, by their first bytes.
    pub fn helpers(&self, run: &Watched) -> HashSet<usize> {
        let start = |site| self.outline.node(site).range().start;
        let (mut helpers, mut drivers) = (HashSet::new(), HashSet::new());
        for run in self.runs(run) {
            let calls =
                |event| run.recording.around(event).filter(|(_, span)| span.is_call).map(|(_, span)| start(span.site));
            helpers.extend(run.recording.writes.iter().flat_map(|write| calls(write.since)));
            let drives =
                |site| self.reading.as_ref().is_some_and(|it| it.functions.contains(site) || it.loops.contains(site));
            drivers.extend(
                run.recording.spans.iter().filter(|span| drives(&span.site)).flat_map(|span| calls(span.events.start)),
            );
        }
        let looping = self.outline.statements().filter(|&(site, _)| self.is_inner(site));
        helpers.extend(looping.filter_map(|(_, node)| Some(node.function()?.range().start)));
        &helpers - &drivers
    }

    pub fn is_in(&self, site: SiteId, functions: &HashSet<usize>) -> bool {
        self.outline.node(site).function().is_some_and(|function| functions.contains(&function.range().start))
    }

    /// The statements that print, and those that their value comes from.
    pub fn answering(&self, run: &Watched) -> Sites {
        let prints = self.ran(run).into_iter().filter(|&site| roles::prints(self.outline.node(site))).collect();
        feeding(self.outline, &prints, &self.board_names(run))
    }

    /// The statements that ran and choose the moves: all that are no part of a move, of the input or of the answer.
    pub fn control(&self, run: &Watched) -> Sites {
        let (helpers, answering) = (self.helpers(run), self.answering(run));
        let is_control = |&site: &SiteId| {
            let node = self.outline.node(site);
            let calls_own = roles::calls(node, |name| {
                self.outline.sites.iter().any(|it| it.node.is_function() && it.node.function_name() == Some(name))
            });
            let is_bare = node.is_declaration() && node.descendants().all(|it| it.field("value").is_none());
            let ends_main = node.is(&[Return]) && node.function().and_then(Node::function_name) == Some("main");
            let is_other = is_bare
                || ends_main
                || roles::reads_input(node)
                || answering.contains(&site) && node.is_simple() && !node.is_jump();
            !self.is_inner(site) && !self.is_in(site, &helpers) && (calls_own || !is_other)
        };
        self.ran(run).into_iter().filter(is_control).collect()
    }
}
