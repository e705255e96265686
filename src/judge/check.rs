//! The whole judgement of a program: run the suite, then shrink the first failure and find its cause.

use super::{
    boards::{Case, Family, Oracle, suite},
    diagnosis::{Diagnosis, Finding, Subject, diagnose, outside},
    form::{self, Form},
    monitor::{Halt, Monitor, Phase},
    report::{Failure, Part, Report},
    runner::{Job, Runner},
    shrink::shrink,
    trial::{Tester, Trial, Verdict},
};

/// A run past the time limit is repeated with this many limits, to tell near from hopeless.
const OVERTIME: u32 = 2;
/// Fresh boards are run so many at a time, since a batch that the clock ends counts for nothing.
const FRESH_BATCH: usize = 16;
/// With many moves, a board up to this side is the most that a search without cuts should get before a large one.
const TINY_SIDE: usize = 2;
/// On the site, such a search in Python takes nine tenths of its time limit on one tile.
const SLOW_SHARE: f64 = 0.1;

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
    let cases = [plan.first.clone(), running_order(plan)].concat();
    let tester = Tester::new(runner, plan.oracle, monitor, plan.form.clone());
    Check { tester, plan, cases, report, trials: Vec::new() }.run(announce).await
}

struct Check<'a, R> {
    tester: Tester<'a, R>,
    plan: &'a Plan,
    /// All that a program must pass, in order.
    cases: Vec<Case>,
    report: Report,
    /// All runs of the suite so far.
    trials: Vec<Trial>,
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
        if let Some(mut failure) = self.report.failure.clone() {
            // Not even a runner that breaks down now takes the verdict back.
            self.report.is_partial = self.simplify(&mut failure).await.is_err();
            self.report.failure = Some(failure.clone());
            announce(Part::Counterexample, &self.report);
            self.report.is_partial |= self.find_cause(&mut failure, &mut announce).await.is_err();
            failure.diagnosis.findings.extend(outside::too_high(&failure.trial).map(Finding::from));
            self.report.failure = Some(as_told(failure, self.plan));
        } else {
            announce(Part::Counterexample, &self.report);
        }
        announce(Part::Faults, &self.report);
        announce(Part::Closing, &self.report);
        Ok(self.report)
    }

    /// Runs the cases up to the first failure that a plain run bears out.
    async fn test(&mut self, cases: &[Case]) -> Result<(), Halt> {
        let (mut cases, slow) = (cases.to_vec(), self.report.limits.time.mul_f64(SLOW_SHARE));
        let has_many_moves = has_many_moves(self.plan.oracle);
        let is_slow = |trial: &Trial| has_many_moves && trial.case.grid.side <= TINY_SIDE && trial.run.time > slow;
        while !cases.is_empty() && self.report.failure.is_none() {
            let mut trials = self.tester.run_until(&cases, |trial| trial.has_failed() || is_slow(trial)).await?;
            cases.drain(..trials.len());
            if let Some(suspect) = trials.pop_if(|trial| trial.has_failed()) {
                trials.push(self.confirm(suspect).await?);
            }
            // It would be as slow on each tiny board, and pass them all.
            if trials.last().is_some_and(is_slow) {
                put_large_first(&mut cases);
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
            self.report.failure = Some(Failure::of(trial));
            (self.tester, self.report.form) = (self.tester.in_form(form.clone()), form);
        }
        Ok(())
    }

    /// Repeats a failure that a shortcut, or the cases beside it, may have caused. Notes it if it stands.
    async fn confirm(&mut self, suspect: Trial) -> Result<Trial, Halt> {
        let (job, case) = (self.tester.plain_job(&suspect.case), &suspect.case);
        let limit = job.time_limit;
        let mut trial = match suspect.verdict {
            Verdict::TimeLimit if outside::could_be_slow(&suspect, self.plan.oracle.limit) => {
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
            self.report.failure = Some(Failure { late_after, ..Failure::of(trial.clone()) });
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
        done
    }

    async fn find_cause(&mut self, failure: &mut Failure, announce: &mut dyn FnMut(Part, &Report)) -> Result<(), Halt> {
        let (so_far, plan, report) = (failure.clone(), self.plan, &self.report);
        let mut announce = |diagnosis: &Diagnosis| {
            let failure = as_told(Failure { diagnosis: diagnosis.clone(), ..so_far.clone() }, plan);
            announce(Part::Faults, &Report { failure: Some(failure), ..report.clone() });
        };
        let first = [&[so_far.trial.case.clone(), so_far.first.clone()], &plan.first[..]].concat();
        let subject = Subject {
            tester: &self.tester,
            failure: &so_far.trial,
            moves: &so_far.moves,
            first: &first,
            cases: &self.cases,
        };
        diagnose(&subject, &mut self.trials, &mut failure.diagnosis, &mut announce).await
    }
}

fn as_told(mut failure: Failure, plan: &Plan) -> Failure {
    if plan.hides_fix {
        failure.diagnosis.findings.iter_mut().for_each(|finding| finding.edits.clear());
    }
    failure
}

/// Small boards first, which catch most mistakes, but with one full-sized board early, which shows
/// a slow program. With many moves even a small board keeps such a program busy, so it comes sooner.
fn running_order(Plan { oracle, suite, .. }: &Plan) -> Vec<Case> {
    let mut cases = suite.clone();
    let after_side = if has_many_moves(*oracle) { TINY_SIDE } else { 4 };
    let early = cases.partition_point(|case| case.grid.side <= after_side);
    put_large_first(&mut cases[early..]);
    cases
}

fn put_large_first(cases: &mut [Case]) {
    if let Some(large) = cases.iter().position(|case| case.name == Family::Full.name()) {
        cases[..=large].rotate_right(1);
    }
}

fn has_many_moves(oracle: Oracle) -> bool {
    oracle.limit.0.is_none_or(|moves| moves > outside::FEW_MOVES)
}
