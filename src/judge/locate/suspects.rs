//! From what was seen to the statements that took part in it.

use std::collections::BTreeSet;

use super::{
    finding::{Kind, RowError, WrongRow},
    outline::{Outline, SiteId},
    position::has_pair,
    reading::Step,
    roles,
    shapes::SearchShape,
    syntax::{Node, Operation, Syntax::*},
    trace::Mode,
    watch::{Watched, Watcher},
};

/// The lines to name, and the statements to edit.
pub type Found = (Vec<usize>, BTreeSet<SiteId>);

pub struct Suspects<'a, 't> {
    outline: &'a Outline<'t>,
    watcher: &'a Watcher,
    /// The functions that drive the search. `None` is the top level.
    drivers: Vec<Option<Node<'t>>>,
    /// What ran while a board was being slid.
    sliding: BTreeSet<SiteId>,
}

impl<'a, 't> Suspects<'a, 't> {
    pub fn new(outline: &'a Outline<'t>, watcher: &'a Watcher) -> Self {
        let function = |site: SiteId| {
            Some(outline.sites[site].node).filter(|node| node.is_function()).or(outline.sites[site].node.function())
        };
        let drivers = watcher.reading.iter().flat_map(|reading| reading.drivers()).map(function).collect();
        let moves = watcher.runs.iter().flat_map(|run| run.steps.iter().map(|step| (&run.recording.trace, step)));
        let sliding = moves
            .filter(|(_, step)| step.segment.start.is_some())
            .flat_map(|(trace, step)| trace.sites(step.own_events(trace)));
        Self { outline, watcher, drivers, sliding: sliding.collect() }
    }

    fn node(&self, site: SiteId) -> Node<'t> {
        self.outline.sites[site].node
    }

    fn statements(&self, is_wanted: impl Fn(SiteId, Node) -> bool) -> impl Iterator<Item = SiteId> {
        self.outline.statements().filter(move |&(id, node)| is_wanted(id, node)).map(|(id, _)| id)
    }

    /// Whether it is outside all loops over cells.
    fn is_coarse(&self, site: SiteId) -> bool {
        self.watcher.modes[site] == Mode::Snapshot
    }

    fn drives(&self, site: SiteId) -> bool {
        self.drivers.contains(&self.node(site).function())
    }

    /// Whether it belongs to the slide, or to a function that the slide calls.
    fn slides(&self, site: SiteId) -> bool {
        let shares_function = |&other: &SiteId| self.node(other).function() == self.node(site).function();
        if self.drives(site) {
            self.sliding.contains(&site) && !self.is_coarse(site)
        } else {
            self.sliding.iter().any(shares_function)
        }
    }

    /// The part that a statement belongs to, for a fault that only its edit has shown.
    pub fn part_of(&self, site: SiteId) -> Kind {
        let statement = self.node(site);
        let holds =
            |node: Node, role: fn(Node) -> bool| node.descendants().any(|inner| inner.is_statement() && role(inner));
        let scans =
            |node| holds(node, roles::keeps_largest) && !holds(node, roles::recurses) && !holds(node, roles::doubles);
        let merges = |node| holds(node, roles::doubles) && !holds(node, roles::recurses);
        // A function that prints is the main one, and does a bit of everything.
        let function = statement.function().filter(|&function| !holds(function, roles::prints));
        if roles::prints(statement) || scans(statement) || function.is_some_and(scans) {
            Kind::Answer
        } else if self.slides(site) || function.is_some_and(|it| merges(it) || statement.guards().any(merges)) {
            Kind::Slide
        } else if roles::copies(statement) {
            Kind::State
        } else {
            Kind::Search
        }
    }

    /// The statements that ran in these moves, and those that a branch kept out.
    fn around(&self, ran: &BTreeSet<SiteId>) -> BTreeSet<SiteId> {
        let guard_ran = |node: Node| {
            node.guards().next().and_then(|guard| self.outline.statement_of(guard)).is_some_and(|it| ran.contains(&it))
        };
        self.statements(|site, node| ran.contains(&site) || !self.is_coarse(site) && guard_ran(node)).collect()
    }

    /// The merge, if nearly all the wrong rows have something to merge. Otherwise the first statement that put down a tile.
    pub fn of_slide<'w>(
        &self,
        wrong: impl Iterator<Item = (&'w Watched, &'w Step)>,
        rows: &[&WrongRow],
        error: RowError,
    ) -> Found {
        let mut ran = BTreeSet::new();
        wrong.for_each(|(run, step)| ran.extend(run.recording.trace.sites(step.segment.events.clone())));
        let sites = self.around(&ran);
        let merge = sites.iter().map(|&site| self.node(site)).find(|&node| roles::doubles(node));
        let is_about_merging = 4 * rows.iter().filter(|row| has_pair(&row.before)).count() >= 3 * rows.len();
        let lead = merge.and_then(|merge| match error {
            RowError::WrongEnd => merge.guards().find(|guard| guard.is_loop()),
            RowError::MissesMerge => merge.guards().next(),
            RowError::MergesTwice => Some(merge),
            _ => is_about_merging.then_some(merge),
        });
        let is_beside_merge = |node: &Node| merge.is_none_or(|merge| merge.function() == node.function());
        let places = |node: &Node| {
            let is_tile = |set: Operation| set.left.subscript().is_some() && set.right.integer().is_none();
            node.is_simple()
                && !roles::copies(*node)
                && roles::own_parts(*node).into_iter().filter_map(Node::assignment).any(is_tile)
        };
        let placing = || {
            ran.iter()
                .filter(|&&site| self.slides(site))
                .map(|&site| self.node(site))
                .filter(is_beside_merge)
                .find(places)
        };
        (Vec::from_iter(lead.or_else(placing).map(Node::line)), sites)
    }

    /// The copy that was made for this move and did not help, or else the call or the loop that makes none.
    pub fn of_start(&self, run: &Watched, step: &Step) -> Found {
        let segment = &step.segment;
        let before = run
            .recording
            .trace
            .sites(segment.events.start..segment.start.map_or(segment.events.end, |start| start + 1));
        let copies = before.map(|site| self.node(site)).filter(|&node| node.is_statement() && roles::copies(node));
        let repeats = self.watcher.reading.iter().flat_map(|reading| match reading.shape {
            SearchShape::Recursion { .. } => Vec::from_iter(self.recursions().map(|site| self.node(site))),
            _ => Vec::from_iter(reading.drivers().into_iter().map(|site| self.node(site))),
        });
        let sites = self.statements(|site, node| self.is_coarse(site) || roles::copies(node) || !self.slides(site));
        (copies.chain(repeats).take(1).map(Node::line).collect(), sites.collect())
    }

    fn recursions(&self) -> impl Iterator<Item = SiteId> {
        let is_driver =
            |name: &str| self.drivers.iter().flatten().any(|function| function.function_name() == Some(name));
        self.statements(move |site, node| self.drives(site) && roles::calls(node, is_driver))
    }

    /// The statements that the call for this step ran itself.
    fn own_sites(&self, run: &Watched, node: &Step) -> Vec<SiteId> {
        let (call, depth) = (&node.segment.call, node.segment.depth.map(|depth| depth + 1));
        let children =
            run.steps.iter().map(|step| &step.segment).filter(|it| it.depth == depth && call.contains(&it.call.start));
        let (mut from, mut sites) = (call.start, Vec::new());
        for nested in children.map(|child| child.call.clone()).chain(std::iter::once(call.end..call.end)) {
            sites.extend(run.recording.trace.sites(from..nested.start));
            from = nested.end;
        }
        sites
    }

    /// The branches that ended this call, skipped a direction in it, or kept it from going deeper.
    fn exits(&self, run: &Watched, node: Option<&Step>) -> Vec<Node<'t>> {
        let own = node.map_or(Vec::new(), |node| self.own_sites(run, node));
        let jumps =
            own.iter().copied().filter(|&site| self.node(site).is_jump() && self.is_coarse(site) && self.drives(site));
        let was_asked = |guard: &Node| self.outline.statement_of(*guard).is_some_and(|site| own.contains(&site));
        let guard = |site| self.node(site).guards().next().filter(|guard| !guard.is_loop());
        jumps.chain(self.recursions()).filter_map(guard).filter(was_asked).collect()
    }

    fn coarse(&self) -> BTreeSet<SiteId> {
        self.statements(|site, _| self.is_coarse(site) && !self.slides(site)).collect()
    }

    /// With too few moves, the loop that makes them. With two alike, the first statement that only the second ran.
    pub fn of_gap(&self, run: &Watched, children: &[&Step]) -> (Kind, Found) {
        let ran = |step: &Step| Vec::from_iter(run.recording.trace.sites(step.segment.events.clone()));
        let sites = self.statements(|_, _| true).collect();
        let is_repeat = |&at: &usize| {
            children[..at].iter().any(|other| other.segment.result.class == children[at].segment.result.class)
        };
        let is_idle = |&at: &usize| children[at].segment.result.class == children[at].expected.class;
        let indices = || 0..children.len();
        let Some(odd) = indices().find(is_repeat).or(indices().find(is_idle)).filter(|_| children.len() >= 4) else {
            let turns = self.recursions().filter_map(|site| self.node(site).guards().find(|guard| guard.is_loop()));
            return (Kind::Search, (turns.take(1).map(Node::line).collect(), sites));
        };
        let others: BTreeSet<_> = indices().filter(|&at| at != odd).flat_map(|at| ran(children[at])).collect();
        let mut own = ran(children[odd]);
        own.retain(|site| !others.contains(site));
        // Four moves were made, so one of them is not what it should be. Only an edit can put that down to the search.
        let lead = own.iter().find(|&&site| self.part_of(site) == Kind::Slide).map(|&site| self.node(site).line());
        (Kind::Slide, (Vec::from_iter(lead), own.into_iter().collect()))
    }

    pub fn of_depth(&self, run: &Watched, deep: &Step) -> Found {
        let deepest = run
            .steps
            .iter()
            .filter(|step| step.segment.depth >= deep.segment.depth)
            .rev()
            .max_by_key(|step| step.segment.depth);
        let sequence = self
            .watcher
            .reading
            .iter()
            .filter(|it| matches!(it.shape, SearchShape::Sequence(_)))
            .flat_map(|it| it.drivers());
        let leads = self.exits(run, deepest).into_iter().chain(sequence.map(|site| self.node(site)));
        (leads.take(1).map(Node::line).collect(), self.coarse())
    }

    pub fn of_search(&self, run: &Watched, node: Option<&Step>) -> (Vec<usize>, BTreeSet<SiteId>) {
        let lists = |name: &str| name.contains("permutation") || name.contains("combination");
        let listing = self.statements(|_, node| roles::calls(node, lists)).map(|site| self.node(site));
        (listing.chain(self.exits(run, node)).take(1).map(Node::line).collect(), self.coarse())
    }

    /// What kept the result from being updated for this board, or else the update that ran.
    pub fn of_answer(&self, run: &Watched, best: Option<&Step>, limit: usize) -> Found {
        let updates: Vec<_> = self.statements(|_, node| roles::keeps_largest(node)).collect();
        let own = best.map_or(Vec::new(), |best| self.own_sites(run, best));
        let ended_early = best.is_some_and(|best| best.segment.depth < Some(limit));
        let exit = self.exits(run, best).into_iter().find(|_| ended_early);
        // Without a recursion, an update takes part in every board.
        let update = updates
            .iter()
            .rfind(|site| own.contains(site) || own.is_empty() && updates.len() == 1)
            // If they all stand within the move, a tile that never merges is never counted.
            .or(updates.first().filter(|_| updates.iter().all(|&site| self.slides(site))))
            .map(|&site| self.node(site));
        let is_near = |site: SiteId, node: Node| {
            !self.slides(site)
                || roles::keeps_largest(node)
                || node.descendants().any(|part| part.is(&[If]) && roles::keeps_largest(part))
        };
        (Vec::from_iter(exit.or(update).map(Node::line)), self.statements(is_near).collect())
    }
}

/// The line that gives an array, or a constant, the least room for a board of this side, if that is hardly enough.
pub fn tight_size(outline: &Outline, side: usize) -> Option<usize> {
    let sizes = outline.root.descendants().filter(|node| node.is_in(&[ArrayDeclarator, Macro, Declarator]));
    let numbered = sizes.filter_map(|node| Some((node.text().trim().parse::<usize>().ok()?, node.line())));
    numbered.filter(|(size, _)| size.abs_diff(side) <= 1).min().map(|(_, line)| line)
}
