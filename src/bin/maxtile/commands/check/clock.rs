//! Follows the judge: shows its progress, and stops it on Ctrl-C or when a phase takes too long.

use std::{
    sync::{Mutex, MutexGuard, PoisonError},
    time::{Duration, Instant},
};

use maxtile::{
    judge::monitor::{Halt, Monitor, Phase},
    say,
};

use crate::{interrupt::Interruptible, progress, terminal::lang};

/// The judge's budgets are counts of runs, and a slow program takes long over them. Once the verdict
/// is known, a phase gets so many times the limit of one case, and at least the second figure.
const PATIENCE: (u32, Duration) = (4, Duration::from_secs(20));

pub struct Clock {
    pub line: progress::Line,
    /// Stands before the phase on the progress line.
    label: String,
    patience: Duration,
    search_time: Duration,
    state: Mutex<State>,
}

struct State {
    phase: Phase,
    steps: Option<usize>,
    done: usize,
    deadline: Option<Instant>,
}

impl Clock {
    pub fn new(label: String, time_limit: Duration, search_time: Duration) -> Self {
        let state = Mutex::new(State { phase: Phase::MakingBoards, steps: None, done: 0, deadline: None });
        let patience = (PATIENCE.0 * time_limit).max(PATIENCE.1);
        Self { line: progress::Line::new(), label, patience, search_time, state }
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// For a check that was stopped before its verdict.
    pub fn how_far(&self) -> String {
        match *self.state() {
            State { phase: Phase::Testing, steps: Some(total), done, .. } => {
                say!(lang(), "stopped-testing", count = done, total = total)
            }
            State { phase: Phase::Searching, done, .. } => say!(lang(), "stopped-searching", count = done),
            _ => say!(lang(), "stopped-early"),
        }
    }
}

impl Monitor for Clock {
    fn begin(&self, phase: Phase, steps: Option<usize>) {
        let time = match phase {
            Phase::MakingBoards | Phase::Testing => None,
            Phase::Searching => Some(self.search_time),
            Phase::Shrinking | Phase::Diagnosing | Phase::Locating => Some(self.patience),
        };
        *self.state() = State { phase, steps, done: 0, deadline: time.map(|time| Instant::now() + time) };
    }

    fn step(&self) {
        let mut state = self.state();
        state.done += 1;
        let fraction = state.steps.map(|steps| (state.done as f64 / steps as f64).min(1.0));
        let task =
            say!(lang(), "phase-progress", phase = lang().attribute("phase", state.phase.id()), count = state.done);
        self.line.show(fraction, &format!("{}{task}", self.label));
    }

    fn checkpoint(&self) -> Result<(), Halt> {
        Interruptible.checkpoint()?;
        if self.state().deadline.is_some_and(|deadline| Instant::now() > deadline) {
            Err(Halt::OutOfTime)
        } else {
            Ok(())
        }
    }
}
