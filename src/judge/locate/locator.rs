//! Gathers the three kinds of evidence, with as few builds as will do.

use super::{
    dialect::{self, Dialect},
    dialects,
    edit::Edit,
    edits,
    evidence::{Evidence, MOST_LINES},
    location::{Location, Remark},
    outline::Outline,
    repair::{self, Screening},
    rig::{Order, Rig},
    suspects::{self, Suspects},
    toolchain,
    watch::{Observation, READABLE_SIDE},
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
const MOST_REMARKS: usize = 2;
/// Each is a build of its own.
const MOST_UNSWITCHED: usize = 2;

/// `failure` is the counterexample, `trials` are the untouched program's runs so far, and an edit must pass `suite`.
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
    let Some(tree) = dialect::parse(dialect, &source.text) else { return Ok(None) };
    let outline = dialect::outline(dialect, &tree, &source.text);
    if !(1..=MOST_SITES).contains(&outline.sites.len()) {
        return Ok(None);
    }
    tester.monitor.begin(Phase::Locating, None);
    let edits = edits::propose(&outline, dialect, tester.oracle.limit.0);
    let locator = Locator { tester, failure, trials, suite, source, dialect, outline: &outline, edits: &edits };
    let mut evidence = Evidence::default();
    match locator.gather(&mut evidence).await {
        // What was found by then stands.
        Ok(()) | Err(Halt::OutOfTime) => Ok(evidence.weigh(&outline, &edits, failure.verdict)),
        Err(halt) => Err(halt),
    }
}

/// Whether a program that ran out of time on a small board is seen to be in a loop or a recursion without end.
pub async fn is_endless<R: Runner>(tester: &Tester<'_, R>, case: &Case) -> Result<bool, Halt> {
    let Some(source) = tester.runner.source().filter(|_| case.grid.side <= READABLE_SIDE) else { return Ok(false) };
    let Some(dialect) = dialects::of(source.language) else { return Ok(false) };
    let Some(tree) = dialect::parse(dialect, &source.text) else { return Ok(false) };
    let outline = dialect::outline(dialect, &tree, &source.text);
    let Some(rig) = Rig::build(tester, &outline, dialect, &[]).await? else { return Ok(false) };
    Ok(Observation::make(&rig, &outline, case, dialect.allowance().watched_steps).await?.endless().is_some())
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

impl<'t, R: Runner> Locator<'_, 't, R> {
    async fn gather(&self, evidence: &mut Evidence) -> Result<(), Halt> {
        let Trial { case, run, verdict } = self.failure;
        let has_crashed = *verdict == Verdict::RuntimeError;
        evidence.remarks.extend(toolchain::traceback(&run.stderr, self.source).filter(|_| has_crashed));
        // A crash, or a wrong answer on large boards alone, suggests misused memory. Otherwise that build can wait.
        let checks_first = has_crashed || *verdict == Verdict::WrongAnswer && case.grid.side > READABLE_SIDE;
        if checks_first {
            evidence.remarks.extend(self.check().await?);
            evidence.sizes = suspects::tight_sizes(self.outline, case.grid.side);
        }
        let suspects = self.look_inside(evidence).await?;
        for index in evidence.survivors.good.clone() {
            self.confirm(index, evidence).await?;
        }
        let is_only_slow = *verdict == Verdict::TimeLimit && evidence.fault.is_none();
        if evidence.fix.is_some() || !evidence.survivors.good.is_empty() || is_only_slow {
            return Ok(());
        }
        if !checks_first {
            evidence.remarks.extend(self.check().await?);
        }
        if evidence.survivors.partial.is_empty() {
            for index in self.unswitched(&suspects, evidence) {
                self.confirm(index, evidence).await?;
            }
        }
        Ok(())
    }

    /// Watches a copy, and screens the edits that it holds.
    async fn look_inside(&self, evidence: &mut Evidence) -> Result<Suspects<'t>, Halt> {
        let Self { tester, failure, outline, dialect, .. } = *self;
        let named: Vec<_> = evidence.remarks.iter().map(|remark| remark.line).collect();
        let unwatched = Suspects::near(outline, &named);
        let Some(rig) = Rig::build(tester, outline, dialect, self.edits).await? else { return Ok(unwatched) };
        let allowance = dialect.allowance();
        let steps = allowance.steps / if failure.verdict == Verdict::TimeLimit { 100 } else { 3 };
        let plain = rig.run_one(Order { case: &failure.case, edit: None, steps, modes: None }).await?;
        let is_alike = match failure.verdict {
            Verdict::WrongAnswer => plain.steps > steps || plain.trial.run.stdout == failure.run.stdout,
            _ => plain.trial.has_failed(),
        };
        if !is_alike {
            return Ok(unwatched);
        }

        let observation = Observation::make(&rig, outline, &failure.case, allowance.watched_steps).await?;
        let fault = observation.fault(failure, tester.oracle);
        let seen = fault.as_ref().map(|(run, fault)| Suspects::of(outline, &observation, *run, fault));
        let suspects = seen.or_else(|| Suspects::printing(outline, failure)).unwrap_or(unwatched);
        evidence.leads = suspects.leads.iter().map(|node| node.line()).collect();
        // After an access out of bounds, the boards show its effects and not its cause.
        let is_effect = |run: usize| !named.is_empty() && observation.runs[run].case.grid.side > READABLE_SIDE;
        evidence.fault = fault.filter(|(run, _)| !is_effect(*run)).map(|(_, fault)| fault);
        if plain.steps > steps && evidence.fault.is_none() {
            return Ok(suspects);
        }

        let mut ranked = self.ranked(&suspects, evidence);
        if let Some(&likeliest) = ranked.first().filter(|&&index| self.edits[index].host.is_none()) {
            self.confirm(likeliest, evidence).await?;
        }
        ranked.retain(|&index| evidence.fix.is_none() && rig.holds(index));
        let boards = repair::screen(self.trials, self.suite, allowance.screen);
        let screening = Screening { rig: &rig, outline, edits: self.edits, observation: &observation, allowance };
        screening.run(&plain, &ranked, &boards, &mut evidence.survivors).await?;
        Ok(suspects)
    }

    /// The indices of the edits, those where the evidence points first.
    fn ranked(&self, suspects: &Suspects, evidence: &Evidence) -> Vec<usize> {
        let seen = evidence.fault.as_ref().map(|fault| fault.kind);
        let score = |&index: &usize| {
            let Edit { weight, kind, site, line, .. } = self.edits[index];
            let is_named = evidence.remarks.iter().any(|remark| remark.line == line);
            let agreement = kind.zip(seen).map_or(1.0, |(mends, seen)| if mends == seen { 4.0 } else { 0.3 });
            weight * agreement * if is_named { 2.0 } else { site.map_or(0.3, |site| suspects.scores[site]) }
        };
        let mut ranked: Vec<_> = (0..self.edits.len()).collect();
        ranked.sort_by(|one, other| score(other).total_cmp(&score(one)));
        ranked
    }

    /// A few edits of declarations, which no switch can make. Those of a variable on a suspect line come first.
    fn unswitched(&self, suspects: &Suspects, evidence: &Evidence) -> Vec<usize> {
        let named = evidence.remarks.iter().map(|remark| remark.line);
        let lines: Vec<_> = named.chain(evidence.leads.iter().copied().take(MOST_LINES)).collect();
        let names = self.outline.root.names().filter(|name| lines.contains(&name.line()));
        let variables: Vec<_> =
            names.filter_map(|name| self.outline.resolve(name.text(), name.range().start)).collect();
        let is_used = |edit: &Edit| variables.iter().any(|used| used.declaration.range().contains(&edit.span.start));
        let mut ranked = self.ranked(suspects, evidence);
        ranked.retain(|&index| self.edits[index].host.is_none());
        ranked.sort_by_key(|&index| !is_used(&self.edits[index]));
        ranked.truncate(MOST_UNSWITCHED);
        ranked
    }

    /// Does nothing once there is a fix.
    async fn confirm(&self, index: usize, evidence: &mut Evidence) -> Result<(), Halt> {
        if evidence.fix.is_none() {
            let Self { tester, source, suite, .. } = *self;
            let fix = repair::confirm(tester, source, &self.edits[index], suite).await?;
            evidence.fix = fix.map(|fix| (index, fix));
        }
        Ok(())
    }

    /// What a build with warnings and sanitizers says.
    async fn check(&self) -> Result<Vec<Remark>, Halt> {
        let Self { tester, source, failure, .. } = *self;
        if !matches!(source.language, Language::C | Language::Cpp) {
            return Ok(Vec::new());
        }
        let Built::Ready { runner, warnings } = tester.runner.variant(&source.text, Build::Checked).await? else {
            return Ok(Vec::new());
        };
        let job = tester.job(&failure.case);
        let job = Job { time_limit: 5 * job.time_limit, kept_output: 1 << 16, ..job };
        let runs = runner.run(&[job], &|_, _| true).await?;
        let caught = runs.first().and_then(|run| toolchain::sanitizer(&run.stderr, source));
        Ok(caught.into_iter().chain(toolchain::warnings(&warnings, source)).take(MOST_REMARKS).collect())
    }
}
