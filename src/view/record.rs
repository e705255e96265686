//! A report as JSON. It is the same in every language.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::{
    board::Move,
    judge::{
        diagnosis::{Diagnosis, Fact, Finding, Kind, Step},
        report::Report,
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
    pub region: Vec<usize>,
    pub steps: Vec<StepRecord>,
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

#[derive(Serialize)]
pub struct StepRecord {
    line: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    outcome: Option<bool>,
    /// The first list or board that it changed, as it is afterwards.
    #[serde(skip_serializing_if = "Option::is_none")]
    row: Option<Vec<i64>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    board: Option<Vec<Vec<i64>>>,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    values: BTreeMap<String, i64>,
}

impl Location {
    /// `is_enough` is whether the program passes with this finding's edits alone.
    pub fn of(finding: &Finding, is_enough: bool) -> Option<Self> {
        let Finding { kind, lines, region, steps, function, confidence, edits, .. } = finding.clone();
        let edits = Vec::from_iter(edits.into_iter().map(|it| Fix { line: it.line, old: it.old, new: it.new }));
        let fix = edits.first().filter(|_| is_enough && edits.len() == 1).cloned();
        let step = |Step { line, outcome, changes, values, .. }| {
            let rows = changes.into_iter().next().map(|(_, rows)| rows);
            let (row, board) =
                (rows.clone().filter(|it| it.len() == 1).map(|it| it.concat()), rows.filter(|it| it.len() > 1));
            StepRecord { line, outcome, row, board, values: values.into_iter().collect() }
        };
        let steps = steps.into_iter().map(step).collect();
        Some(Self { kind: kind?.id(), lines, region, steps, function, fix, edits, confidence: confidence.id() })
    }

    fn all(diagnosis: &Diagnosis) -> Vec<Self> {
        let is_enough = diagnosis.passed.is_some() && diagnosis.edits().count() == 1;
        diagnosis.findings.iter().filter_map(|finding| Self::of(finding, is_enough)).collect()
    }
}

fn parts(is_right: impl Fn(Kind) -> Option<bool>) -> BTreeMap<&'static str, &'static str> {
    let word = |part| is_right(part).map_or("unknown", |is_right| if is_right { "right" } else { "wrong" });
    Kind::PARTS.map(|part| (part.id(), word(part))).into()
}

impl Record {
    pub fn of(report: &Report) -> Self {
        let failure = report.failure.as_ref();
        let mut locations = failure.map(|failure| Location::all(&failure.diagnosis)).unwrap_or_default().into_iter();
        let advice =
            |finding: &Finding| if let Fact::TooSlow(advice) = &finding.fact { advice.ids() } else { Vec::new() };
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
            parts: parts(|part| failure.map_or(Some(true), |failure| failure.diagnosis.is_right(part))),
            advice: failure.iter().flat_map(|failure| &failure.diagnosis.findings).flat_map(advice).collect(),
            edits_pass: failure.is_some_and(|failure| failure.diagnosis.passed.is_some()),
            partial: report.is_partial,
            near_time_limit: report.is_near_time_limit,
            slowest_case: report.slowest.as_ref().map(|trial| trial.case.name.clone()),
            slowest_seconds: report.slowest.as_ref().map(|trial| trial.run.time.as_secs_f64()),
            peak_memory_bytes: report.hungriest.as_ref().and_then(|trial| trial.run.memory),
            ..Self::default()
        }
    }

    pub fn rejected(said: &str, finding: Option<&Finding>) -> Self {
        Self {
            verdict: Some(Verdict::CompileError.id()),
            mistakes: finding.and_then(|finding| finding.fact.id(None)).into_iter().collect(),
            location: finding.and_then(|finding| Location::of(finding, false)),
            parts: parts(|_| None),
            compiler_output: Some(said.into()),
            ..Self::default()
        }
    }

    pub fn is_accepted(&self) -> bool {
        self.verdict == Some(Verdict::Accepted.id())
    }
}
