//! The whole judgement of a program: run the suite, then diagnose and shrink the first failure.

use std::{
    sync::{Mutex, PoisonError, atomic::Ordering::Relaxed},
    time::{Duration, Instant},
};

use maxtile::Move;

use super::{
    boards::{Case, Oracle, suite},
    mistakes::{Diagnosis, diagnose},
    program::{Limits, Program},
    shrink::shrink,
    trial::{Bench, Trial, Verdict},
};
use crate::outcome::Outcome;

pub struct Plan {
    pub oracle: Oracle,
    /// The user's own cases, which go first.
    pub own_cases: Vec<Case>,
    /// How long to go on with fresh boards after the suite, and their first seed.
    pub search_time: Duration,
    pub seed: u64,
}

pub struct Report {
    pub limits: Limits,
    pub cases_run: usize,
    pub slowest: Option<Trial>,
    pub hungriest: Option<Trial>,
    pub failure: Option<Counterexample>,
}

pub struct Counterexample {
    /// The case that failed first, before it was shrunk.
    pub first: Case,
    pub trial: Trial,
    /// The moves that make the right answer.
    pub moves: Vec<Move>,
    pub diagnosis: Diagnosis,
}

impl Report {
    pub fn verdict(&self) -> Verdict {
        self.failure.as_ref().map_or(Verdict::Accepted, |failure| failure.trial.verdict)
    }

    /// Returns the first failure.
    fn run(&mut self, cases: &[Case], bench: &Bench) -> Outcome<Option<Trial>> {
        let mut trials = bench.run_until(cases, |trial| trial.verdict != Verdict::Accepted)?;
        self.cases_run += trials.len();
        self.slowest = self.slowest.iter().chain(&trials).max_by_key(|trial| trial.run.time).cloned();
        self.hungriest = self.hungriest.iter().chain(&trials).max_by_key(|trial| trial.run.memory).cloned();
        Ok(trials.pop_if(|trial| trial.verdict != Verdict::Accepted))
    }
}

/// `show` is told how far along the work is, if that is known, and what it is.
pub fn check(program: &Program, plan: &Plan, show: &(dyn Fn(Option<f64>, &str) + Sync)) -> Outcome<Report> {
    let oracle = plan.oracle;
    // What the runs are for, and the numbers of the runs that it will take, if known.
    let phase = Mutex::new(("", 0..0));
    let on_run = |runs: usize| {
        let (task, span) = phase.lock().unwrap_or_else(PoisonError::into_inner).clone();
        let done = runs - span.start;
        let fraction = (!span.is_empty()).then(|| (done as f64 / span.len() as f64).min(1.0));
        show(fraction, &format!("{task}: {done} boards"));
    };
    let bench = Bench { program, oracle, runs: 0.into(), on_run: &on_run };
    let begin = |task, runs| {
        let start = bench.runs.load(Relaxed);
        *phase.lock().unwrap_or_else(PoisonError::into_inner) = (task, start..start + runs);
    };

    let mut report = Report { limits: program.limits, cases_run: 0, slowest: None, hungriest: None, failure: None };
    let making = |done| show(Some(done), "making the test boards");
    let suite = suite::whole(oracle, &making)?;
    begin("testing", plan.own_cases.len() + suite.len());
    let mut failure = report.run(&[&plan.own_cases[..], &suite].concat(), &bench)?;

    let (deadline, mut seed) = (Instant::now() + plan.search_time, plan.seed);
    begin("testing fresh boards", 0);
    while failure.is_none() && Instant::now() < deadline {
        for cases in suite::fresh(oracle, seed)?.chunks(16) {
            if failure.is_none() && Instant::now() < deadline {
                failure = report.run(cases, &bench)?;
            }
        }
        seed = seed.wrapping_add(1);
    }

    if let Some(first) = failure {
        begin("looking for the mistake", 0);
        let mut diagnosis = diagnose(&first, &suite, &bench)?;
        begin("shrinking the failing board", 0);
        let trial = shrink(&first, &diagnosis, &bench)?;
        let moves = oracle.moves(&trial.case.grid.board());
        diagnosis.illustrate(&trial, &moves);
        report.failure = Some(Counterexample { first: first.case, trial, moves, diagnosis });
    }
    Ok(report)
}
