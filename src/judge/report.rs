//! What the judge finds out about a program.

use std::time::Duration;

use super::{
    advice::Advice,
    boards::Case,
    diagnosis::catalogue::Diagnosis,
    form::Form,
    language::Limits,
    locate::Analysis,
    runner::Source,
    symptoms::Symptom,
    too_high::TooHighReason,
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
    /// Why the output cannot be, if it is too high.
    pub too_high: Option<TooHighReason>,
    /// For a run past the time limit, what it took when given longer, if it finished then.
    pub late_after: Option<Duration>,
    /// What is plain to see. If there is one, no mistake is guessed.
    pub symptom: Option<Symptom>,
    pub diagnosis: Diagnosis,
    pub analysis: Analysis,
    /// For a program that is too slow.
    pub advice: Advice,
}

impl Failure {
    pub fn of(trial: Trial) -> Self {
        let (moves, too_high, late_after, symptom, diagnosis, analysis, advice) = Default::default();
        Self { first: trial.case.clone(), trial, moves, too_high, late_after, symptom, diagnosis, analysis, advice }
    }
}

/// The parts of a report, in the order in which they become known.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Verdict,
    Counterexample,
    /// A row for each part of the program. It is announced again whenever it has grown.
    Overview,
    Faults,
    /// Whether the edits pass, a cause that is known from the outputs alone, and the way to the right answer.
    Closing,
}

impl Part {
    pub const ALL: [Self; 5] = [Self::Verdict, Self::Counterexample, Self::Overview, Self::Faults, Self::Closing];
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
