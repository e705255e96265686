//! What the judge finds out about a program.

use std::time::Duration;

use super::{
    boards::Case,
    language::Limits,
    locate::Location,
    mistakes::Diagnosis,
    runner::Source,
    symptoms::Symptom,
    too_high::TooHighReason,
    trial::{Trial, Verdict},
};
use crate::{board::Move, explain::limit::MoveLimit};

pub struct Report {
    pub move_limit: MoveLimit,
    pub limits: Limits,
    pub source: Option<Source>,
    pub cases_run: usize,
    pub slowest: Option<Trial>,
    pub hungriest: Option<Trial>,
    /// A machine up to twice as fast, or as slow, could give another verdict.
    pub is_near_time_limit: bool,
    pub failure: Option<Failure>,
    /// The front end stopped the work on a failure. All that is here holds, but more might have been found.
    pub is_partial: bool,
}

pub struct Failure {
    /// The case that failed first, before it was shrunk.
    pub first: Case,
    /// The counterexample. It comes from a plain run of the untouched source.
    pub trial: Trial,
    /// The moves that make the right answer.
    pub moves: Vec<Move>,
    /// Why the output cannot be, if it is too high.
    pub too_high: Option<TooHighReason>,
    /// For a run past the time limit, what it took when given longer, if it finished then.
    pub late_after: Option<Duration>,
    /// What is plain to see. If there is one, no mistake is guessed.
    pub symptom: Option<Symptom>,
    pub diagnosis: Diagnosis,
    pub location: Option<Location>,
}

/// The parts of a report, in the order in which they become known.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Verdict,
    Counterexample,
    Cause,
}

impl Part {
    pub const ALL: [Self; 3] = [Self::Verdict, Self::Counterexample, Self::Cause];
}

impl Report {
    pub fn verdict(&self) -> Verdict {
        self.failure.as_ref().map_or(Verdict::Accepted, |failure| failure.trial.verdict)
    }

    /// Their ids, the likeliest first.
    pub fn mistakes(&self) -> Vec<&'static str> {
        let Some(Failure { symptom, diagnosis, .. }) = &self.failure else { return Vec::new() };
        symptom.iter().map(Symptom::id).chain(diagnosis.findings.iter().map(|finding| finding.mistake.id)).collect()
    }
}
