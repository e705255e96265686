//! From what was seen to the statements that may be at fault.

use std::collections::BTreeSet;

use super::{
    faults::Fault,
    location::{Kind, Sighting},
    outline::{Outline, SiteId},
    roles,
    syntax::Node,
    trace::Mode,
    watch::Observation,
};
use crate::judge::trial::Trial;

pub struct Suspects {
    /// For each site, from 0 if the evidence clears it to about 1.
    pub scores: Vec<f64>,
    /// The statements to show if no edit does better, the likeliest first.
    pub leads: Vec<SiteId>,
}

impl Suspects {
    /// Without evidence from inside, but perhaps with lines that a tool names.
    pub fn near(outline: &Outline, lines: &[usize]) -> Self {
        let score = |node: Node| match lines.iter().min_by_key(|line| line.abs_diff(node.line())) {
            Some(&line) if outline.function_at(line) != outline.function_at(node.line()) => 0.2,
            Some(&line) if line != node.line() => 0.6,
            _ => 1.0,
        };
        Self { scores: outline.sites.iter().map(|site| score(site.node)).collect(), leads: Vec::new() }
    }

    /// For an output that is more, or less, than one number.
    pub fn printing(outline: &Outline, failure: &Trial) -> Option<Self> {
        let mut leads: Vec<_> =
            outline.statements().filter(|(_, node)| roles::prints(*node)).map(|(id, _)| id).collect();
        // That which prints the answer is seldom in a loop or a helper, and comes last.
        leads.sort_by_key(|&id| outline.sites[id].node.guards().next().is_none());
        let scores = (0..outline.sites.len()).map(|id| if leads.contains(&id) { 1.0 } else { 0.05 }).collect();
        (failure.is_noisy() && failure.numbers().any(|number| number == failure.case.expected))
            .then_some(Self { scores, leads })
    }

    pub fn of(outline: &Outline, observation: &Observation, run: usize, fault: &Fault) -> Self {
        let ran: Vec<_> = observation.runs[run].recording.trace.sites(fault.events.clone()).collect();
        let evidence = Evidence { outline, observation, ran };
        match (fault.kind, &fault.sighting) {
            (Kind::Slide, Sighting::Endless) => evidence.endless_loop(),
            (Kind::Slide, sighting) => evidence.wrong_move(sighting),
            (Kind::State, _) => evidence.wrong_start(),
            (Kind::Search, sighting) => evidence.wrong_search(sighting),
            _ => evidence.wrong_answer(),
        }
    }
}

struct Evidence<'a, 't> {
    outline: &'a Outline<'t>,
    observation: &'a Observation,
    /// The sites reached where the fault happened, in order.
    ran: Vec<SiteId>,
}

impl<'t> Evidence<'_, 't> {
    fn node(&self, site: SiteId) -> Node<'t> {
        self.outline.sites[site].node
    }

    fn statements(&self, is_wanted: impl Fn(SiteId, Node) -> bool) -> Vec<SiteId> {
        self.outline.statements().filter(|&(id, node)| is_wanted(id, node)).map(|(id, _)| id).collect()
    }

    fn scores(&self, leads: Vec<SiteId>, score: impl Fn(SiteId) -> f64) -> Suspects {
        let boost = |site| if leads.iter().take(4).any(|&lead| lead == site) { 1.5 } else { 1.0 };
        Suspects { scores: (0..self.outline.sites.len()).map(|site| boost(site) * score(site)).collect(), leads }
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
            for step in run.steps.iter().filter(|step| step.from.board().is_some()) {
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

    fn wrong_move(&self, sighting: &Sighting) -> Suspects {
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
        let tiles = |rows: &[Vec<i64>]| {
            let mut tiles = rows.concat();
            tiles.sort_unstable();
            tiles
        };
        let sum = |rows: &[Vec<i64>]| rows.concat().into_iter().fold(0, i64::wrapping_add);
        let is_merge_wrong = tiles(rules) != tiles(yours) && sum(rules) == sum(yours);
        let mut merges = self.statements(|site, node| roles::doubles(node) && score(site) > 0.2);
        merges.sort_by(|&one, &other| score(other).total_cmp(&score(one)));
        let around_merge = merges.first().into_iter().flat_map(|&merge| {
            let last = self.node(merge).parent().and_then(|block| block.children().pop());
            [Some(merge), self.guard(merge), last.and_then(|last| self.outline.statement_of(last))]
        });
        let writes = |node: Node| node.assignment().is_some_and(|assignment| assignment.left.subscript().is_some());
        let rank = |site: SiteId| score(site) + if writes(self.node(site)) { 0.05 } else { 0.0 };
        let mut ranked = self.statements(|site, _| self.ran.contains(&site));
        ranked.sort_by(|&one, &other| rank(other).total_cmp(&rank(one)));
        let leads = around_merge.flatten().filter(|_| is_merge_wrong).chain(ranked).collect();
        self.scores(leads, score)
    }

    fn wrong_start(&self) -> Suspects {
        let copying =
            |is_near: &dyn Fn(SiteId) -> bool| self.statements(|site, node| roles::copies(node) && is_near(site));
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
        self.scores(leads.concat(), score)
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

    /// Whether a branch or a loop compares with a number near the limit of moves, or with a count that runs down.
    fn counts_moves(&self, site: SiteId) -> bool {
        let is_limit = |part: &Node| part.integer().is_some_and(|number| (4..=11).contains(&number));
        let node = self.node(site);
        self.is_coarse(site) && roles::own_parts(node).iter().any(is_limit)
    }

    fn wrong_search(&self, sighting: &Sighting) -> Suspects {
        let (depth_tests, cuts): (Vec<_>, Vec<_>) = self.cuts().into_iter().partition(|&cut| {
            self.counts_moves(cut) && self.node(cut).condition().is_some_and(|test| test.names().count() == 1)
        });
        let loops = self.statements(|site, node| node.is_loop() && self.drives(site) && self.is_coarse(site + 1));
        let recursions = self.statements(|site, node| roles::recurses(node) && self.is_coarse(site));
        let around_recursions = recursions.iter().filter_map(|&site| self.guard(site)).collect();
        let numbers = self.statements(|site, _| self.counts_moves(site));
        let leads = match sighting {
            Sighting::CutOff { .. } => [cuts, depth_tests, around_recursions, loops, numbers],
            Sighting::NotTried { .. } => [cuts, around_recursions, loops, recursions, numbers],
            _ => [depth_tests, cuts, numbers, recursions, loops],
        };
        let elsewhere = if matches!(sighting, Sighting::NotTried { .. }) { 0.25 } else { 0.05 };
        self.scores(leads.concat(), |site| if self.is_coarse(site) { 1.0 } else { elsewhere })
    }

    fn wrong_answer(&self) -> Suspects {
        let results = roles::results(self.outline);
        let is_result =
            |node: Node| node.assignment().is_some_and(|assignment| results.contains(&assignment.left.text()));
        let is_nested = |node: Node| node.function().is_some() || node.guards().next().is_some();
        let records = self.statements(|_, node| {
            is_result(node)
                && is_nested(node)
                && node.assignment().is_some_and(|assignment| assignment.right.integer().is_none())
        });
        let scans = self.statements(|_, node| roles::keeps_largest(node));
        let guards = records.iter().chain(&scans).filter_map(|&site| self.guard(site)).collect();
        let is_near = |site: SiteId| {
            let shares_function = |&other: &SiteId| self.node(other).function() == self.node(site).function();
            records.iter().chain(&scans).any(shares_function) || self.drives(site) || roles::prints(self.node(site))
        };
        let leads = [records.clone(), scans.clone(), self.cuts(), guards].concat();
        self.scores(leads, |site| {
            if is_near(site) {
                1.0
            } else if self.is_coarse(site) {
                0.3
            } else {
                0.05
            }
        })
    }

    fn endless_loop(&self) -> Suspects {
        let mut leads = self.statements(|site, node| node.is_loop() && self.ran.contains(&site));
        leads.reverse();
        leads.sort_by_key(|&site| !self.node(site).is(&["while_statement", "do_statement"]));
        self.scores(leads, |site| if self.ran.contains(&site) { 1.0 } else { 0.1 })
    }
}
