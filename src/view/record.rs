//! A report as JSON. It is the same in every language.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::{
    board::Move,
    judge::{
        locate::{Confidence, Finding, Kind},
        report::{Failure, Report},
        symptoms::Symptom,
        trial::Verdict,
    },
};

#[derive(Default, Serialize)]
pub struct Record {
    /// The source as the user named it. `None` for a command.
    pub file: Option<String>,
    /// `None` for a member of a group who has no solution, or one that could not be checked.
    pub verdict: Option<&'static str>,
    pub cases_run: usize,
    pub counterexample: Option<Counterexample>,
    pub mistakes: Vec<&'static str>,
    pub location: Option<Location>,
    pub also: Vec<Location>,
    pub parts: BTreeMap<&'static str, &'static str>,
    pub advice: Vec<&'static str>,
    /// With the edits of all its faults, the program passed every case.
    pub edits_pass: bool,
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
    /// The whole text that the program was given.
    pub input: String,
}

#[derive(Serialize)]
pub struct Location {
    pub kind: &'static str,
    pub lines: Vec<usize>,
    pub function: Option<String>,
    pub fix: Option<Fix>,
    pub edits: Vec<Fix>,
    pub confidence: &'static str,
}

#[derive(Clone, Serialize)]
pub struct Fix {
    pub line: usize,
    pub old: String,
    pub new: String,
}

impl Location {
    /// The fault to mend first, and then the others.
    fn all(Failure { analysis, symptom, .. }: &Failure) -> Vec<Self> {
        let of = |Finding { kind, lines, function, confidence, edits, .. }: &Finding| {
            let edits =
                Vec::from_iter(edits.iter().map(|it| Fix { line: it.line, old: it.old.clone(), new: it.new.clone() }));
            let is_enough = analysis.passed.is_some() && analysis.findings.len() == 1 && edits.len() == 1;
            let (lines, function, fix) = (lines.clone(), function.clone(), is_enough.then(|| edits[0].clone()));
            Self { kind: kind.id(), lines, function, fix, edits, confidence: confidence.id() }
        };
        let plain = symptom.as_ref().and_then(Symptom::line).map(|line| {
            let (kind, confidence) = (Kind::Crash.id(), Confidence::Caught.id());
            Self { kind, lines: vec![line], function: None, fix: None, edits: Vec::new(), confidence }
        });
        plain.into_iter().chain(analysis.ranked().into_iter().map(of)).collect()
    }
}

fn parts(is_right: impl Fn(Kind) -> Option<bool>) -> BTreeMap<&'static str, &'static str> {
    let word = |part| is_right(part).map_or("unknown", |is_right| if is_right { "right" } else { "wrong" });
    Kind::PARTS.map(|part| (part.id(), word(part))).into()
}

impl Record {
    pub fn of(report: &Report) -> Self {
        let failure = report.failure.as_ref();
        let mut locations = failure.map(Location::all).unwrap_or_default().into_iter();
        Self {
            verdict: Some(report.verdict().id()),
            cases_run: report.cases_run,
            counterexample: failure.map(|failure| Counterexample {
                board: failure.trial.case.grid.board().to_rows(),
                expected: failure.trial.case.expected,
                got: failure.trial.run.stdout.clone(),
                moves: Move::spell(&failure.moves),
                stderr: failure.trial.run.stderr.clone(),
                input: report.form.input(&failure.trial.case),
            }),
            mistakes: report.mistakes(),
            location: locations.next(),
            also: locations.collect(),
            parts: parts(|part| failure.map_or(Some(true), |failure| failure.analysis.is_right(part))),
            advice: failure.map(|failure| failure.advice.ids()).unwrap_or_default(),
            edits_pass: failure.is_some_and(|failure| failure.analysis.passed.is_some()),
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
            verdict: Some(Verdict::CompileError.id()),
            mistakes: symptom.into_iter().map(Symptom::id).collect(),
            parts: parts(|_| None),
            compiler_output: Some(said.into()),
            ..Self::default()
        }
    }

    pub fn is_accepted(&self) -> bool {
        self.verdict == Some(Verdict::Accepted.id())
    }
}
