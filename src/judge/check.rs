//! The whole judgement of a program: run the suite, then shrink the first failure and find its cause.

use std::time::Duration;

use super::{
    advice::Advice,
    boards::{Case, Family, Oracle, suite},
    diagnosis::catalogue::diagnose,
    form::{self, Form},
    locate::{self, Analysis, READABLE_SIDE, Required},
    monitor::{Halt, Monitor, Phase},
    report::{Failure, Part, Report},
    runner::{Job, Runner},
    shrink::shrink,
    symptoms::{self, Symptom},
    too_high::TooHighReason,
    trial::{Tester, Trial, Verdict},
};

/// A run past the time limit is repeated with this many limits, to tell near from hopeless.
const OVERTIME: u32 = 2;
/// Fresh boards are run so many at a time, since a batch that the clock ends counts for nothing.
const FRESH_BATCH: usize = 16;

pub struct Plan {
    pub oracle: Oracle,
    pub form: Form,
    /// The last failure and the user's own cases, which go before the suite.
    pub first: Vec<Case>,
    /// From [`suite::whole`].
    pub suite: Vec<Case>,
    /// Go on with fresh boards from this seed, until the monitor says that the time is up.
    pub search_seed: Option<u64>,
    /// Give the place of a mistake, but not the edit that mends it.
    pub hides_fix: bool,
}

/// `announce` is called for each part of the report, as soon as that part is final.
///
/// An error means that there is no verdict. If the work is stopped after that, the report is partial.
pub async fn check<R: Runner>(
    runner: &R,
    plan: &Plan,
    monitor: &dyn Monitor,
    announce: impl FnMut(Part, &Report),
) -> Result<Report, Halt> {
    let report = Report {
        move_limit: plan.oracle.limit,
        form: plan.form.clone(),
        limits: runner.limits(),
        source: runner.source().cloned(),
        cases_run: 0,
        slowest: None,
        hungriest: None,
        is_near_time_limit: false,
        failure: None,
        hides_fix: plan.hides_fix,
        is_partial: false,
    };
    let is_native = runner.source().is_some_and(|source| source.language.is_native());
    let further = if is_native { suite::further(plan.oracle) } else { Vec::new() };
    let cases = [plan.first.clone(), running_order(plan), further].concat();
    let tester = Tester::new(runner, plan.oracle, monitor, plan.form.clone());
    let usual_limit = runner.source().map(|source| source.language.limits().time);
    Check { tester, plan, cases, report, trials: Vec::new(), usual_limit }.run(announce).await
}

struct Check<'a, R> {
    tester: Tester<'a, R>,
    plan: &'a Plan,
    /// All that a program must pass, in order.
    cases: Vec<Case>,
    report: Report,
    /// All runs of the suite so far.
    trials: Vec<Trial>,
    /// Under a wider limit, a small board first gets only this, so that an endless loop is soon told.
    /// `None` once a program has needed more and was not looping.
    usual_limit: Option<Duration>,
}

impl<R: Runner> Check<'_, R> {
    async fn run(mut self, mut announce: impl FnMut(Part, &Report)) -> Result<Report, Halt> {
        let cases = self.cases.clone();
        self.tester.monitor.begin(Phase::Testing, Some(cases.len()));
        self.test(&cases).await?;
        if self.report.failure.is_none() && self.plan.form.is_counted() {
            self.test_several_in_a_run().await?;
        }
        if let (None, Some(seed)) = (&self.report.failure, self.plan.search_seed) {
            self.tester.monitor.begin(Phase::Searching, None);
            match self.search(seed).await {
                Ok(()) | Err(Halt::OutOfTime) => {}
                Err(halt) => return Err(halt),
            }
        }
        announce(Part::Verdict, &self.report);
        let mut known = 0;
        let mut tell = |last: Part, report: &Report| {
            Part::ALL[(known + 1).min(last as usize)..=last as usize].iter().for_each(|&part| announce(part, report));
            // The overview is final only once the faults are.
            known = last as usize - usize::from(last == Part::Overview);
        };
        if let Some(mut failure) = self.report.failure.clone() {
            // Not even a runner that breaks down now takes the verdict back.
            self.report.is_partial = self.simplify(&mut failure).await.is_err();
            self.report.failure = Some(failure.clone());
            tell(Part::Counterexample, &self.report);
            self.report.is_partial |= self.find_cause(&mut failure, &mut tell).await.is_err();
            failure.analysis.is_settled = true;
            self.report.failure = Some(self.as_told(failure));
        }
        tell(Part::Closing, &self.report);
        Ok(self.report)
    }

    /// Runs the cases up to the first failure that a plain run bears out.
    async fn test(&mut self, mut cases: &[Case]) -> Result<(), Halt> {
        while !cases.is_empty() && self.report.failure.is_none() {
            let mut trials = self.tester.run_jobs(cases, |case| self.first_job(case), Trial::has_failed).await?;
            cases = &cases[trials.len()..];
            if let Some(suspect) = trials.pop_if(|trial| trial.has_failed()) {
                trials.push(self.confirm(suspect).await?);
            }
            let report = &mut self.report;
            report.cases_run += trials.len();
            report.slowest = report.slowest.iter().chain(&trials).max_by_key(|trial| trial.run.time).cloned();
            report.hungriest = report.hungriest.iter().chain(&trials).max_by_key(|trial| trial.run.memory).cloned();
            self.trials.extend(trials);
            let is_near = |trial: &Trial| {
                !trial.run.took_shortcut && OVERTIME * trial.run.time > report.limits.time * trial.case.time_allowance()
            };
            report.is_near_time_limit = match &report.failure {
                Some(failure) => failure.late_after.is_some(),
                None => self.trials.iter().any(is_near),
            };
        }
        Ok(())
    }

    async fn test_several_in_a_run(&mut self) -> Result<(), Halt> {
        let runs = form::runs_of_several(&self.plan.suite);
        let failure = form::first_failing(&self.tester, &runs).await?;
        self.report.cases_run += if failure.is_some() { 1 } else { runs.len() };
        if let Some((form, trial)) = failure {
            let labels = trial.run.stdout.split_whitespace().filter(|word| word.starts_with('#'));
            let is_misnumbered = (1..).zip(labels).any(|(number, label)| label != format!("#{number}"));
            let symptom = Some(if is_misnumbered { Symptom::WrongLabel } else { Symptom::NotReset });
            self.report.failure = Some(Failure { symptom, ..Failure::of(trial) });
            (self.tester, self.report.form) = (self.tester.in_form(form.clone()), form);
        }
        Ok(())
    }

    fn first_job(&self, case: &Case) -> Job {
        let job = self.tester.job(case);
        let usual = self.usual_limit.filter(|_| case.grid.side <= READABLE_SIDE);
        Job { time_limit: usual.map_or(job.time_limit, |usual| usual.min(job.time_limit)), ..job }
    }

    /// Repeats a failure that a shortcut, or the cases beside it, may have caused. Notes it if it stands.
    async fn confirm(&mut self, suspect: Trial) -> Result<Trial, Halt> {
        let (job, case) = (self.tester.plain_job(&suspect.case), &suspect.case);
        let limit = job.time_limit;
        let is_endless = suspect.verdict == Verdict::TimeLimit && locate::is_endless(&self.tester, case).await?;
        self.usual_limit.take_if(|_| suspect.verdict == Verdict::TimeLimit);
        let mut trial = match suspect.verdict {
            _ if is_endless => suspect.clone(),
            Verdict::TimeLimit if symptoms::could_be_slow(&suspect, self.plan.oracle.limit) => {
                self.tester.run_alone(case, Job { time_limit: OVERTIME * limit, ..job }).await?
            }
            verdict if verdict == Verdict::TimeLimit || suspect.run.took_shortcut => {
                self.tester.run_alone(case, job).await?
            }
            _ => suspect.clone(),
        };
        let late_after = (!trial.has_failed() && trial.run.time > limit).then_some(trial.run.time);
        if late_after.is_some() {
            trial.verdict = Verdict::TimeLimit;
        }
        if trial.has_failed() {
            let symptom = is_endless.then_some(Symptom::Endless);
            self.report.failure = Some(Failure { late_after, symptom, ..Failure::of(trial.clone()) });
        } else if suspect.run.took_shortcut {
            self.tester.distrust_shortcuts();
        }
        Ok(trial)
    }

    async fn search(&mut self, first_seed: u64) -> Result<(), Halt> {
        for offset in 0.. {
            let cases = suite::fresh(self.plan.oracle, first_seed.wrapping_add(offset), self.tester.monitor)?;
            for batch in cases.chunks(FRESH_BATCH) {
                self.test(batch).await?;
                if self.report.failure.is_some() {
                    return Ok(());
                }
            }
        }
        Ok(())
    }

    async fn simplify(&self, failure: &mut Failure) -> Result<(), Halt> {
        self.tester.monitor.begin(Phase::Shrinking, None);
        let done = match self.tester.form.earlier() {
            [] => shrink(&self.tester, &mut failure.trial, &self.plan.suite, &self.trials).await,
            _ => Ok(()),
        };
        failure.moves = self.plan.oracle.moves(&failure.trial.case.grid.board());
        failure.too_high = TooHighReason::of(&failure.trial);
        done
    }

    async fn find_cause(&mut self, failure: &mut Failure, tell: &mut impl FnMut(Part, &Report)) -> Result<(), Halt> {
        self.tester.monitor.begin(Phase::Diagnosing, None);
        if failure.symptom.is_none() {
            failure.symptom = symptoms::find(&self.tester, &failure.trial).await?;
        }
        if failure.symptom == Some(Symptom::NotReset) {
            failure.analysis.findings.extend(locate::not_reset(&self.tester, &failure.trial.case).await?);
        }
        if failure.symptom.as_ref().is_some_and(|symptom| !symptom.may_have_a_line()) {
            return Ok(());
        }
        let so_far = failure.clone();
        let mut announce = |analysis: &Analysis| {
            let failure = self.as_told(Failure { analysis: analysis.clone(), ..so_far.clone() });
            let part = if analysis.is_settled { Part::Faults } else { Part::Overview };
            tell(part, &Report { failure: Some(failure), ..self.report.clone() });
        };
        let first = [&[failure.trial.case.clone(), failure.first.clone()], &self.plan.first[..]].concat();
        let required = Required { first: &first, rest: &self.cases };
        locate::analyse(&self.tester, &so_far.trial, &self.trials, required, &mut failure.analysis, &mut announce)
            .await?;
        if matches!(failure.symptom, Some(Symptom::TooSlow)) && failure.analysis.findings.is_empty() {
            let (source, board) = (self.report.source.as_ref(), failure.trial.case.grid.board());
            failure.advice = Advice::new(source, &failure.analysis.cuts, &board, self.plan.oracle.limit.0);
        }
        // Each model has one mistake.
        if let (None, Verdict::WrongAnswer, seen @ ([] | [_])) =
            (&failure.symptom, failure.trial.verdict, &failure.analysis.findings[..])
        {
            self.tester.monitor.begin(Phase::Diagnosing, None);
            let Failure { trial, moves, .. } = &so_far;
            failure.diagnosis = diagnose(&self.tester, trial, moves, &self.plan.suite, &mut self.trials).await?;
            let kind = seen.first().filter(|finding| finding.is_observed()).map(|finding| finding.kind);
            failure.diagnosis.keep_only(kind, self.report.source.as_ref().map(locate::bare_code).as_deref());
        }
        self.tester.monitor.checkpoint()
    }

    fn as_told(&self, mut failure: Failure) -> Failure {
        if self.plan.hides_fix {
            failure.analysis.findings.iter_mut().for_each(|finding| finding.edits.clear());
        }
        failure
    }
}

/// Small boards first, which catch most mistakes, but with one full-sized board early, which shows
/// a slow program. With many moves even a small board keeps such a program busy, so it comes sooner.
fn running_order(Plan { oracle, suite, .. }: &Plan) -> Vec<Case> {
    let mut cases = suite.clone();
    let after_side = if oracle.limit.0.is_some_and(|moves| moves <= symptoms::FEW_MOVES) { 4 } else { 2 };
    let early = cases.partition_point(|case| case.grid.side <= after_side);
    if let Some(large) = cases[early..].iter().position(|case| case.name == Family::Full.name()) {
        cases[early..=early + large].rotate_right(1);
    }
    cases
}
