//! From what was seen to the statements that may be at fault.

use std::collections::BTreeSet;

use super::{
    faults::Fault,
    location::{Kind, Sighting},
    outline::{Outline, SiteId, Storage},
    roles,
    steps::Design,
    syntax::Node,
    trace::Mode,
    watch::{Observation, READABLE_SIDE},
};
use crate::judge::trial::Trial;

pub struct Suspects<'t> {
    /// For each site, from 0 if the evidence clears it to about 1.
    pub scores: Vec<f64>,
    /// The statements to show if no edit does better, the likeliest first.
    pub leads: Vec<Node<'t>>,
}

impl<'t> Suspects<'t> {
    /// Without evidence from inside, but perhaps with lines that a tool names.
    pub fn near(outline: &Outline<'t>, lines: &[usize]) -> Self {
        let function =
            |line: usize| outline.statements().find(|(_, node)| node.line() == line).map(|(_, node)| node.function());
        let functions: Vec<_> = lines.iter().filter_map(|&line| function(line)).collect();
        let score = |node: Node| if lines.is_empty() || functions.contains(&node.function()) { 1.0 } else { 0.3 };
        Self { scores: outline.sites.iter().map(|site| score(site.node)).collect(), leads: Vec::new() }
    }

    /// For an output that has the answer among other things.
    pub fn printing(outline: &Outline<'t>, failure: &Trial) -> Option<Self> {
        let mut leads: Vec<_> =
            outline.statements().map(|(_, node)| node).filter(|&node| roles::prints(node)).collect();
        // That which prints the answer is seldom in a loop or a branch, and comes last.
        leads.sort_by_key(|node| node.guards().next().is_none());
        let scores = outline.sites.iter().map(|site| if leads.contains(&site.node) { 1.0 } else { 0.05 }).collect();
        let is_buried = failure.is_noisy() && failure.numbers().any(|number| number == failure.case.expected);
        is_buried.then_some(Self { scores, leads })
    }

    pub fn of(outline: &Outline<'t>, observation: &Observation, run: usize, fault: &Fault) -> Self {
        let ran: Vec<_> = observation.runs[run].recording.trace.sites(fault.events.clone()).collect();
        let scene = Scene { outline, observation, ran };
        match (fault.kind, &fault.sighting) {
            (Kind::Slide, Sighting::Endless) => scene.endless_loop(),
            (Kind::Slide, sighting) => scene.wrong_move(sighting),
            (Kind::State, _) => scene.wrong_start(),
            (Kind::Search, sighting) => scene.wrong_search(sighting),
            _ => scene.wrong_answer(fault.is_certain),
        }
    }
}

struct Scene<'a, 't> {
    outline: &'a Outline<'t>,
    observation: &'a Observation,
    /// The sites reached where the fault happened, in order.
    ran: Vec<SiteId>,
}

impl<'t> Scene<'_, 't> {
    fn node(&self, site: SiteId) -> Node<'t> {
        self.outline.sites[site].node
    }

    fn statements(&self, is_wanted: impl Fn(SiteId, Node) -> bool) -> Vec<SiteId> {
        self.outline.statements().filter(|&(id, node)| is_wanted(id, node)).map(|(id, _)| id).collect()
    }

    fn scores(&self, leads: Vec<SiteId>, score: impl Fn(SiteId) -> f64) -> Suspects<'t> {
        let boost = |site| if leads.iter().take(4).any(|&lead| lead == site) { 1.5 } else { 1.0 };
        let scores = (0..self.outline.sites.len()).map(|site| boost(site) * score(site)).collect();
        Suspects { scores, leads: leads.into_iter().map(|site| self.node(site)).collect() }
    }

    /// Whether it is outside all loops over cells.
    fn is_coarse(&self, site: SiteId) -> bool {
        self.observation.modes[site] == Mode::Look
    }

    /// Whether it is in the function that drives the search.
    fn drives(&self, site: SiteId) -> bool {
        let function = |node: Node<'t>| if node.is_function() { Some(node) } else { node.function() };
        let driver = self.observation.design.as_ref().and_then(|design| design.driver());
        function(self.node(site)) == driver.and_then(|driver| function(self.node(driver)))
    }

    /// The innermost branch or loop around a statement.
    fn guard(&self, site: SiteId) -> Option<SiteId> {
        self.outline.statement_of(self.node(site).guards().next()?)
    }

    /// How well reaching each site goes with a wrong step: the Ochiai coefficient of fault localisation.
    fn spectrum(&self) -> Vec<f64> {
        let (mut counts, mut wrong) = (vec![[0.0_f64; 2]; self.outline.sites.len()], 0.0);
        for run in &self.observation.runs {
            for step in run.steps.iter().filter(|step| self.observation.is_faulty(step) || !step.is_wrong()) {
                let is_wrong = step.is_wrong();
                wrong += f64::from(u8::from(is_wrong));
                for site in run.recording.trace.sites(step.events.clone()).collect::<BTreeSet<_>>() {
                    counts[site][usize::from(is_wrong)] += 1.0;
                }
            }
        }
        counts
            .iter()
            .map(|&[right, both]| if both > 0.0 { both / (wrong * (both + right)).sqrt() } else { 0.0 })
            .collect()
    }

    fn wrong_move(&self, sighting: &Sighting) -> Suspects<'t> {
        let spectrum = self.spectrum();
        let best = spectrum.iter().copied().fold(f64::MIN_POSITIVE, f64::max);
        // What should have run but never did is suspect through the branch that keeps it out.
        let score = |site: SiteId| {
            let own = if spectrum[site] > 0.0 {
                spectrum[site]
            } else {
                self.guard(site).map_or(0.0, |guard| spectrum[guard] / 2.0)
            };
            (own / best).powi(2).max(0.01) * if self.is_coarse(site) && self.drives(site) { 0.4 } else { 1.0 }
        };
        let Sighting::WrongMove { rules, yours, .. } = sighting else { return self.scores(Vec::new(), score) };
        let ranked = |is_wanted: &dyn Fn(SiteId, Node) -> bool| {
            let mut sites = self.statements(|site, node| score(site) > 0.2 && is_wanted(site, node));
            sites.sort_by(|&one, &other| score(other).total_cmp(&score(one)));
            sites
        };
        let merge = ranked(&|_, node| roles::doubles(node)).first().copied();
        let branch_end =
            merge.and_then(|merge| self.outline.statement_of(self.node(merge).parent()?.children().pop()?));
        let merging = [merge, merge.and_then(|merge| self.guard(merge)), branch_end].map(Vec::from_iter).concat();
        let walks = ranked(&|site, node| node.is_loop() && !self.is_coarse(site));
        let writes = ranked(&|_, node| node.assignment().is_some_and(|set| set.left.subscript().is_some()));
        let first = |sites: &[SiteId]| Vec::from_iter(sites.first().copied());
        let [rules, yours] = [rules, yours].map(|rows| {
            let mut tiles = rows.concat();
            tiles.sort_unstable();
            (tiles.iter().map(|&tile| i128::from(tile)).sum::<i128>(), tiles)
        });
        // The right tiles in the wrong places; wrong merges; or tiles that are lost or left behind.
        let leads = if rules == yours {
            [first(&walks), first(&merging), first(&writes), walks]
        } else if rules.0 == yours.0 {
            [merging, first(&walks), first(&writes), walks]
        } else {
            [first(&writes), first(&walks), first(&merging), writes]
        };
        self.scores([leads.concat(), ranked(&|_, _| true)].concat(), score)
    }

    /// The names of the variables that held the input at some time, without their fields and layers.
    fn boards(&self) -> BTreeSet<&str> {
        let trace = &self.observation.runs[0].recording.trace;
        let seen = trace.seen(0..trace.events.len()).iter().filter(|seen| seen.position.class == trace.start.class);
        seen.flat_map(|seen| seen.name.split(['.', '#', '-', '>'])).collect()
    }

    fn wrong_start(&self) -> Suspects<'t> {
        let boards = self.boards();
        let names_two_boards = |node: Node| {
            let names = roles::own_parts(node).into_iter().map(Node::text).filter(|name| boards.contains(name));
            names.collect::<BTreeSet<_>>().len() > 1
        };
        let copying = |is_near: &dyn Fn(SiteId) -> bool| {
            self.statements(|site, node| (roles::copies(node) || names_two_boards(node)) && is_near(site))
        };
        let leads = [
            copying(&|site| self.ran.contains(&site) && self.drives(site)),
            copying(&|site| self.drives(site)),
            self.statements(|site, node| roles::recurses(node) && self.drives(site)),
            copying(&|site| self.ran.contains(&site)),
            Vec::from_iter(self.observation.design.as_ref().and_then(|design| design.driver())),
        ];
        let copies_in_function =
            |site: SiteId| leads[3].iter().any(|&copy| self.node(copy).function() == self.node(site).function());
        let score = |site| {
            if self.drives(site) {
                1.0
            } else if copies_in_function(site) {
                0.5
            } else {
                0.15
            }
        };
        let mut suspects = self.scores(leads.concat(), score);
        // A backup that all levels of a recursion share is declared outside it, or as static.
        if let Some(Design::Recursion { name: carrier, .. }) = &self.observation.design {
            let copied = leads[1].iter().flat_map(|&copy| self.node(copy).names());
            let mut variables = copied.filter_map(|name| self.outline.resolve(name.text(), name.range().start));
            let shared = variables.find(|backup| {
                let is_shared = backup.storage == Storage::Global || backup.declaration.text().starts_with("static");
                is_shared && boards.contains(backup.name) && backup.name != &**carrier && backup.dimensions < 3
            });
            suspects.leads.splice(0..0, shared.map(|backup| backup.declaration));
        }
        suspects
    }

    /// The branches that leave a line or skip a direction, those that did so here first.
    fn cuts(&self) -> Vec<SiteId> {
        let is_cut = |site: SiteId| self.node(site).is_jump() && self.is_coarse(site) && self.drives(site);
        let jumps = self.ran.iter().copied().filter(|&site| is_cut(site));
        let mut cuts: Vec<_> =
            jumps.chain(self.statements(|site, _| is_cut(site))).filter_map(|site| self.guard(site)).collect();
        let mut seen = BTreeSet::new();
        cuts.retain(|&cut| seen.insert(cut));
        cuts
    }

    /// Whether a branch or a loop compares with a number near the limit of moves.
    fn counts_moves(&self, site: SiteId) -> bool {
        let is_limit = |part: &Node| part.integer().is_some_and(|number| (4..=11).contains(&number));
        let node = self.node(site);
        self.is_coarse(site) && roles::own_parts(node).iter().any(is_limit)
    }

    fn wrong_search(&self, sighting: &Sighting) -> Suspects<'t> {
        let (depth_tests, cuts): (Vec<_>, Vec<_>) = self.cuts().into_iter().partition(|&cut| {
            self.counts_moves(cut) && self.node(cut).condition().is_some_and(|test| test.names().count() == 1)
        });
        let loops = self.statements(|site, node| node.is_loop() && self.drives(site) && self.is_coarse(site + 1));
        let recursions = self.statements(|site, node| roles::recurses(node) && self.is_coarse(site));
        let around_recursions = recursions.iter().filter_map(|&site| self.guard(site)).collect();
        let numbers = self.statements(|site, _| self.counts_moves(site));
        let driver =
            self.observation.design.as_ref().and_then(Design::driver).and_then(|site| self.node(site).function_name());
        let openings =
            self.statements(|site, node| !self.drives(site) && roles::calls(node, |name| Some(name) == driver));
        let leads = match sighting {
            Sighting::CutOff { .. } => [cuts, depth_tests, around_recursions, loops, numbers],
            Sighting::NotTried { .. } => [cuts, around_recursions, loops, recursions, numbers],
            _ => [depth_tests, openings, cuts, numbers, recursions],
        };
        let elsewhere = if matches!(sighting, Sighting::NotTried { .. }) { 0.25 } else { 0.05 };
        self.scores(leads.concat(), |site| if self.is_coarse(site) { 1.0 } else { elsewhere })
    }

    /// Unless the best board `is_final`, its line may have ended before anything looked at it.
    fn wrong_answer(&self, is_final: bool) -> Suspects<'t> {
        let results = roles::results(self.outline);
        let records = self.statements(|_, node| {
            let is_nested = node.function().is_some() || node.guards().next().is_some();
            is_nested
                && node
                    .assignment()
                    .is_some_and(|set| results.contains(&set.left.text()) && set.right.integer().is_none())
        });
        let scans = self.statements(|_, node| roles::keeps_largest(node));
        let guards = records.iter().chain(&scans).filter_map(|&site| self.guard(site)).collect();
        let is_near = |site: SiteId| {
            let shares_function = |&other: &SiteId| self.node(other).function() == self.node(site).function();
            records.iter().chain(&scans).any(shares_function) || self.drives(site) || roles::prints(self.node(site))
        };
        let score = |site| match (is_near(site), self.is_coarse(site)) {
            (true, _) => 1.0,
            (false, true) => 0.3,
            (false, false) => 0.05,
        };
        let first = records.iter().chain(&scans).copied().take(1).collect();
        let cuts = if is_final { Vec::new() } else { self.cuts() };
        self.scores([first, cuts, records.clone(), scans.clone(), guards, self.cuts()].concat(), score)
    }

    fn endless_loop(&self) -> Suspects<'t> {
        let mut leads = self.statements(|site, node| node.is_loop() && self.ran.contains(&site));
        leads.reverse();
        leads.sort_by_key(|&site| !self.node(site).is(&["while_statement", "do_statement"]));
        self.scores(leads, |site| if self.ran.contains(&site) { 1.0 } else { 0.1 })
    }
}

/// If only the largest boards fail: the lines that give an array, or a constant, just about their side.
pub fn tight_sizes(outline: &Outline, side: usize) -> Vec<usize> {
    let is_tight = |node: &Node| {
        let number = if node.kind() == "preproc_arg" { node.text().trim().parse().ok() } else { node.integer() };
        side > READABLE_SIDE && number.is_some_and(|number: i64| number.abs_diff(side as i64) <= 1)
    };
    let is_size = |node: &Node| {
        let places = ["array_declarator", "dimensions_expr", "preproc_def", "init_declarator", "variable_declarator"];
        node.parent().is_some_and(|parent| parent.is(&places))
    };
    let mut sizes: Vec<_> = outline.root.descendants().filter(is_tight).filter(is_size).collect();
    sizes.sort_by_key(|size| size.integer());
    let mut lines: Vec<_> = sizes.iter().map(|size| size.line()).collect();
    lines.dedup();
    lines
}
