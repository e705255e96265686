//! A report as JSON. It is the same in every language.

use serde::Serialize;

use crate::{
    board::Move,
    judge::{
        locate::Kind,
        report::{Failure, Report},
        symptoms::Symptom,
        trial::Verdict,
    },
};

#[derive(Default, Serialize)]
pub struct Record {
    /// The source as the user named it. `None` for a command.
    pub file: Option<String>,
    pub verdict: &'static str,
    pub cases_run: usize,
    pub counterexample: Option<Counterexample>,
    pub mistakes: Vec<&'static str>,
    pub location: Option<Location>,
    pub partial: bool,
    pub near_time_limit: bool,
    pub slowest_case: Option<String>,
    pub slowest_seconds: Option<f64>,
    pub peak_memory_bytes: Option<u64>,
    pub compiler_output: Option<String>,
}

#[derive(Serialize)]
pub struct Counterexample {
    pub board: Vec<Vec<u64>>,
    pub expected: u64,
    pub got: String,
    pub moves: String,
    pub stderr: String,
}

#[derive(Serialize)]
pub struct Location {
    pub kind: &'static str,
    pub lines: Vec<usize>,
    pub function: Option<String>,
    pub fix: Option<Fix>,
}

#[derive(Serialize)]
pub struct Fix {
    pub line: usize,
    pub old: String,
    pub new: String,
}

impl Location {
    fn of(failure: &Failure) -> Option<Self> {
        let Some(found) = &failure.location else {
            let line = failure.symptom.as_ref()?.line()?;
            return Some(Self { kind: Kind::Crash.id(), lines: vec![line], function: None, fix: None });
        };
        let fix = found.fix.as_ref().map(|fix| Fix { line: fix.line, old: fix.old.clone(), new: fix.new.clone() });
        Some(Self { kind: found.kind.id(), lines: found.lines.clone(), function: found.function.clone(), fix })
    }
}

impl Record {
    pub fn of(report: &Report) -> Self {
        let failure = report.failure.as_ref();
        Self {
            verdict: report.verdict().id(),
            cases_run: report.cases_run,
            counterexample: failure.map(|failure| Counterexample {
                board: failure.trial.case.grid.board().to_rows(),
                expected: failure.trial.case.expected,
                got: failure.trial.run.stdout.clone(),
                moves: Move::spell(&failure.moves),
                stderr: failure.trial.run.stderr.clone(),
            }),
            mistakes: report.mistakes(),
            location: failure.and_then(Location::of),
            partial: report.is_partial,
            near_time_limit: report.is_near_time_limit,
            slowest_case: report.slowest.as_ref().map(|trial| trial.case.name.clone()),
            slowest_seconds: report.slowest.as_ref().map(|trial| trial.run.time.as_secs_f64()),
            peak_memory_bytes: report.hungriest.as_ref().and_then(|trial| trial.run.memory),
            ..Self::default()
        }
    }

    pub fn rejected(said: &str, symptom: Option<&Symptom>) -> Self {
        Self {
            verdict: Verdict::CompileError.id(),
            mistakes: symptom.into_iter().map(Symptom::id).collect(),
            compiler_output: Some(said.into()),
            ..Self::default()
        }
    }

    pub fn is_accepted(&self) -> bool {
        self.verdict == Verdict::Accepted.id()
    }
}
