//! What the judge finds out about a program.

use std::time::Duration;

use super::{
    boards::Case,
    diagnosis::Diagnosis,
    form::Form,
    language::Limits,
    runner::Source,
    trial::{Trial, Verdict},
};
use crate::{board::Move, explain::limit::MoveLimit};

#[derive(Clone)]
pub struct Report {
    pub move_limit: MoveLimit,
    /// With the boards that went before the counterexample in its run.
    pub form: Form,
    pub limits: Limits,
    pub source: Option<Source>,
    pub cases_run: usize,
    pub slowest: Option<Trial>,
    pub hungriest: Option<Trial>,
    /// A machine up to twice as fast, or as slow, could give another verdict.
    pub is_near_time_limit: bool,
    pub failure: Option<Failure>,
    /// The place of a mistake is told, but not how to mend it.
    pub hides_fix: bool,
    /// The front end stopped the work on a failure. All that is here holds, but more might have been found.
    pub is_partial: bool,
}

#[derive(Clone)]
pub struct Failure {
    /// The case that failed first, before it was shrunk.
    pub first: Case,
    /// The counterexample. It comes from a plain run of the untouched source.
    pub trial: Trial,
    /// The moves that make the right answer.
    pub moves: Vec<Move>,
    /// For a run past the time limit, what it took when given longer, if it finished then.
    pub late_after: Option<Duration>,
    pub diagnosis: Diagnosis,
}

impl Failure {
    pub fn of(trial: Trial) -> Self {
        Self { first: trial.case.clone(), trial, moves: Vec::new(), late_after: None, diagnosis: Diagnosis::default() }
    }
}

/// The parts of a report, in the order in which they become known.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Verdict,
    Counterexample,
    /// It is announced again whenever it has grown at its end.
    Faults,
    /// Whether the edits pass, and the way to the right answer.
    Closing,
}

impl Part {
    pub const ALL: [Self; 4] = [Self::Verdict, Self::Counterexample, Self::Faults, Self::Closing];
}

impl Report {
    pub fn verdict(&self) -> Verdict {
        self.failure.as_ref().map_or(Verdict::Accepted, |failure| failure.trial.verdict)
    }

    /// Their ids, the likeliest first.
    pub fn mistakes(&self) -> Vec<&'static str> {
        let mut ids = Vec::new();
        for finding in self.failure.iter().flat_map(|failure| &failure.diagnosis.findings) {
            ids.extend(finding.fact.id(self.move_limit.0).filter(|id| !ids.contains(id)));
        }
        ids
    }
}
