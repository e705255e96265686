//! Gathers the three kinds of evidence, and weighs them.

use super::{
    dialect::Dialect,
    dialects,
    edit::Edit,
    edits,
    faults::Fault,
    location::{Basis, Kind, Location, Remark, Tool},
    outline::Outline,
    repair::{self, Screening, Survivors},
    rig::{Order, Rig},
    roles,
    suspects::Suspects,
    syntax::Node,
    toolchain,
    watch::Observation,
};
use crate::judge::{
    boards::Case,
    language::Language,
    monitor::{Halt, Phase},
    runner::{Build, Built, Job, Runner, Source},
    trial::{Tester, Trial, Verdict},
};

/// A longer source is no learner's solution, and is not looked into.
const LONGEST_SOURCE: usize = 32 << 10;
/// The preludes have room for this many.
const MOST_SITES: usize = 4096;
const MOST_LINES: usize = 3;
/// Each of these is a build of its own.
const MOST_CONFIRMATIONS: usize = 2;
const MOST_UNSWITCHED: usize = 2;

/// `failure` is the counterexample, `trials` are the untouched program's runs so far, and `suite` is the whole suite.
pub async fn locate<R: Runner>(
    tester: &Tester<'_, R>,
    failure: &Trial,
    trials: &[Trial],
    suite: &[Case],
) -> Result<Option<Location>, Halt> {
    let Some(source) = tester.runner.source().filter(|source| source.text.len() <= LONGEST_SOURCE) else {
        return Ok(None);
    };
    let Some(dialect) = dialects::of(source.language) else { return Ok(None) };
    let mut parser = tree_sitter::Parser::new();
    let tree = parser.set_language(&dialect.grammar()).ok().and_then(|()| parser.parse(&source.text, None));
    let Some(tree) = tree else { return Ok(None) };
    let root = Node::root(&tree, &source.text);
    let variables = root.descendants().flat_map(|node| dialect.declared(node)).collect();
    let outline = Outline::new(&source.text, root, variables, dialect.is_typed());
    if !(1..=MOST_SITES).contains(&outline.sites.len()) {
        return Ok(None);
    }
    tester.monitor.begin(Phase::Locating, None);
    let edits = edits::propose(&outline, dialect, tester.oracle.limit.0);
    let locator = Locator { tester, failure, trials, suite, source, dialect, outline: &outline, edits: &edits };
    let mut evidence = Evidence::default();
    match locator.gather(&mut evidence).await {
        // What was found by then stands.
        Ok(()) | Err(Halt::OutOfTime) => Ok(locator.weigh(evidence)),
        Err(halt) => Err(halt),
    }
}

struct Locator<'a, 't, R> {
    tester: &'a Tester<'a, R>,
    failure: &'a Trial,
    trials: &'a [Trial],
    suite: &'a [Case],
    source: &'a Source,
    dialect: &'a dyn Dialect,
    outline: &'a Outline<'t>,
    edits: &'a [Edit],
}

#[derive(Default)]
struct Evidence {
    remarks: Vec<Remark>,
    fault: Option<Fault>,
    /// Lines that took part in the fault.
    leads: Vec<usize>,
    survivors: Survivors,
    /// With the index of its edit.
    fix: Option<(usize, super::location::Fix)>,
}

impl<R: Runner> Locator<'_, '_, R> {
    async fn gather(&self, evidence: &mut Evidence) -> Result<(), Halt> {
        let Trial { case, run, verdict } = self.failure;
        evidence
            .remarks
            .extend(toolchain::traceback(&run.stderr, self.source).filter(|_| *verdict == Verdict::RuntimeError));
        // A crash, or a failure on large boards alone, smells of memory. Otherwise the checked build can wait.
        let checks_first = *verdict == Verdict::RuntimeError || *verdict == Verdict::WrongAnswer && case.grid.side > 8;
        if checks_first {
            evidence.remarks.extend(self.check().await?);
        }
        let suspects = self.look_inside(evidence).await?;
        self.confirm(evidence.survivors.good.clone().into_iter().take(MOST_CONFIRMATIONS), evidence).await?;
        if evidence.fix.is_some() || *verdict == Verdict::TimeLimit && evidence.fault.is_none() {
            return Ok(());
        }
        if !checks_first && evidence.survivors.good.is_empty() {
            evidence.remarks.extend(self.check().await?);
        }
        if evidence.survivors.good.is_empty() && evidence.survivors.partial.is_empty() {
            let unswitched = self.unswitched(&suspects, evidence);
            self.confirm(unswitched.into_iter().take(MOST_UNSWITCHED), evidence).await?;
        }
        Ok(())
    }

    /// Watches a copy, and screens the edits that it holds.
    async fn look_inside(&self, evidence: &mut Evidence) -> Result<Suspects, Halt> {
        let named: Vec<_> = evidence.remarks.iter().map(|remark| remark.line).collect();
        let unwatched = Suspects::near(self.outline, &named);
        let Some(rig) = Rig::build(self.tester, self.outline, self.dialect, self.edits).await? else {
            return Ok(unwatched);
        };
        let allowance = self.dialect.allowance();
        let steps = allowance.steps / if self.failure.verdict == Verdict::TimeLimit { 100 } else { 3 };
        let order = Order { case: &self.failure.case, edit: None, steps, modes: None };
        let plain = rig.run(&[order]).await?.pop().ok_or(Halt::Interrupted)?;
        let is_alike = match self.failure.verdict {
            Verdict::WrongAnswer => plain.steps > steps || plain.trial.run.stdout == self.failure.run.stdout,
            _ => plain.trial.has_failed(),
        };
        if !is_alike {
            return Ok(unwatched);
        }

        let oracle = self.tester.oracle;
        let mut observation =
            Observation::make(&rig, self.outline, self.failure, oracle, allowance.watched_steps).await?;
        let fault = observation.fault.take();
        let seen = fault.as_ref().map(|(run, fault)| Suspects::of(self.outline, &observation, *run, fault));
        let suspects = seen.or_else(|| Suspects::printing(self.outline, self.failure)).unwrap_or(unwatched);
        evidence.fault = fault.map(|(_, fault)| fault);
        evidence.leads = suspects.leads.iter().map(|&site| self.outline.sites[site].node.line()).collect();
        // A program that is only slow has no line at fault.
        if plain.steps <= steps || evidence.fault.is_some() {
            let ranked = self.ranked(&suspects, evidence, |index| rig.holds(index));
            let boards = repair::screen(self.trials, self.suite, allowance.runs / 25);
            let screening = Screening { rig: &rig, outline: self.outline, observation: &observation, allowance };
            evidence.survivors = screening.run(&plain, &ranked, &boards).await?;
        }
        Ok(suspects)
    }

    /// The indices of some edits, those where the evidence points first.
    fn ranked(&self, suspects: &Suspects, evidence: &Evidence, is_wanted: impl Fn(usize) -> bool) -> Vec<usize> {
        let seen = evidence.fault.as_ref().map(|fault| fault.kind);
        let score = |&index: &usize| {
            let Edit { weight, kind, site, line, .. } = self.edits[index];
            let is_named = evidence.remarks.iter().any(|remark| remark.line == line);
            let agreement = match kind.zip(seen) {
                Some((mends, seen)) if mends == seen => 4.0,
                Some(_) => 0.3,
                None => 1.0,
            };
            weight * agreement * if is_named { 2.0 } else { site.map_or(0.3, |site| suspects.scores[site]) }
        };
        let mut ranked: Vec<_> = (0..self.edits.len()).filter(|&index| is_wanted(index)).collect();
        ranked.sort_by(|one, other| score(other).total_cmp(&score(one)));
        ranked
    }

    /// Edits of declarations, which no switch can make. Those of a variable on a suspect line come first.
    fn unswitched(&self, suspects: &Suspects, evidence: &Evidence) -> Vec<usize> {
        let lines: Vec<_> = evidence
            .remarks
            .iter()
            .map(|remark| remark.line)
            .chain(evidence.leads.iter().copied().take(MOST_LINES))
            .collect();
        let is_used = |index: usize| {
            let declared = self
                .outline
                .variables
                .iter()
                .filter(|variable| variable.declaration.range().contains(&self.edits[index].span.start));
            let names: Vec<_> = declared.map(|variable| variable.name).collect();
            self.outline.root.names().any(|name| lines.contains(&name.line()) && names.contains(&name.text()))
        };
        let mut ranked = self.ranked(suspects, evidence, |index| self.edits[index].host.is_none());
        ranked.sort_by_key(|&index| !is_used(index));
        ranked
    }

    async fn confirm(&self, candidates: impl Iterator<Item = usize>, evidence: &mut Evidence) -> Result<(), Halt> {
        for index in candidates {
            let fix =
                repair::confirm(self.tester, &self.source.text, &self.edits[index], &self.failure.case, self.suite);
            if let Some(fix) = fix.await? {
                evidence.fix = Some((index, fix));
                break;
            }
        }
        Ok(())
    }

    /// What a build with warnings and sanitizers says.
    async fn check(&self) -> Result<Vec<Remark>, Halt> {
        if !matches!(self.source.language, Language::C | Language::Cpp) {
            return Ok(Vec::new());
        }
        let Built::Ready { runner, warnings } = self.tester.runner.variant(&self.source.text, Build::Checked).await?
        else {
            return Ok(Vec::new());
        };
        let job = self.tester.job(&self.failure.case);
        let runs =
            runner.run(&[Job { time_limit: 5 * job.time_limit, kept_output: 1 << 16, ..job }], &|_, _| true).await?;
        let caught = runs.first().and_then(|run| toolchain::sanitizer(&run.stderr, self.source));
        Ok(caught.into_iter().chain(toolchain::warnings(&warnings, self.source)).take(2).collect())
    }

    /// The kind of mistake that an edit mends, by its place.
    fn kind_of(&self, edit: &Edit) -> Kind {
        let Some(statement) = edit.site.map(|site| self.outline.sites[site].node) else {
            return edit.kind.unwrap_or(Kind::Slide);
        };
        let within =
            |is_wanted: fn(Node) -> bool| statement.descendants().any(|inner| inner.is_statement() && is_wanted(inner));
        let is_search = statement
            .function()
            .is_some_and(|function| function.descendants().any(|inner| inner.is_statement() && roles::recurses(inner)));
        edit.kind.unwrap_or(match () {
            () if within(roles::doubles) => Kind::Slide,
            () if within(roles::keeps_largest) && !within(roles::recurses) || within(roles::prints) => Kind::Answer,
            () if is_search && roles::copies(statement) => Kind::State,
            () if is_search => Kind::Search,
            () => Kind::Slide,
        })
    }

    fn weigh(&self, Evidence { remarks, mut fault, leads, survivors, fix }: Evidence) -> Option<Location> {
        let edits: Vec<_> = fix
            .iter()
            .map(|(index, _)| index)
            .chain(&survivors.good)
            .chain(&survivors.partial)
            .map(|&index| &self.edits[index])
            .collect();
        let (stops, warnings): (Vec<_>, Vec<_>) = remarks.iter().partition(|remark| remark.tool != Tool::Compiler);
        let lines_of = |remarks: &[&Remark]| remarks.iter().map(|remark| remark.line).collect::<Vec<_>>();
        let by_edits = edits.iter().map(|edit| edit.line).collect();
        let sources = [
            (if fix.is_some() { Basis::Fix } else { Basis::PartialFix }, by_edits),
            (Basis::Toolchain, lines_of(&stops)),
            (Basis::Toolchain, lines_of(&warnings)),
            (Basis::Trace, leads),
        ];
        let basis = sources.iter().find(|(_, lines)| !lines.is_empty()).map(|(basis, _)| *basis);
        let mut lines: Vec<usize> = Vec::new();
        for line in sources.into_iter().flat_map(|(_, lines)| lines) {
            // The reader sees the next line anyway.
            if lines.len() < MOST_LINES && lines.iter().all(|shown| shown.abs_diff(line) > 1) {
                lines.push(line);
            }
        }
        // A move that is given a shared board can look like a wrong move. The edit that mends it knows better.
        let mends = edits.first().filter(|_| fix.is_some()).map(|edit| (edit.kind, self.kind_of(edit)));
        fault.take_if(|fault| mends.is_some_and(|(known, _)| known.is_some_and(|known| known != fault.kind)));
        let (kind, is_observed) = match (&fault, mends) {
            _ if self.failure.verdict == Verdict::RuntimeError => (Kind::Crash, true),
            (Some(fault), Some((_, inferred))) if !fault.is_certain => (inferred, inferred == fault.kind),
            (Some(fault), _) => (fault.kind, fault.is_certain),
            (None, _) if !edits.is_empty() => (self.kind_of(edits[0]), false),
            (None, _) if !remarks.is_empty() => (Kind::Crash, false),
            (None, _) => (Kind::Answer, false),
        };
        (basis.is_some() || fault.is_some()).then(|| Location {
            kind,
            is_observed,
            function: lines.first().and_then(|&line| self.outline.function_at(line)).map(str::to_owned),
            lines,
            basis: basis.unwrap_or(Basis::Trace),
            sighting: fault.map(|fault| fault.sighting),
            remarks,
            fix: fix.map(|(_, fix)| fix),
        })
    }
}
