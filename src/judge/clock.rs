//! The [`Monitor`] of both front ends: it passes on the judge's progress, and ends a phase that takes too long.

use std::{
    sync::{Mutex, MutexGuard, PoisonError},
    time::Duration,
};

use web_time::Instant;

use super::monitor::{Halt, Monitor, Phase};

#[derive(Clone, Copy)]
pub struct Progress {
    pub phase: Phase,
    pub done: usize,
    pub total: Option<usize>,
}

pub struct Clock<F> {
    /// For each phase after the verdict. Their budgets are counts of runs, and a slow program takes long over them.
    timeout: Duration,
    search_time: Duration,
    is_interrupted: fn() -> bool,
    show: F,
    state: Mutex<(Progress, Instant)>,
}

impl<F: Fn(Progress) + Sync> Clock<F> {
    pub fn new(timeout: Duration, search_time: Duration, is_interrupted: fn() -> bool, show: F) -> Self {
        let progress = Progress { phase: Phase::MakingBoards, done: 0, total: None };
        show(progress);
        Self { timeout, search_time, is_interrupted, show, state: Mutex::new((progress, Instant::now())) }
    }

    pub fn progress(&self) -> Progress {
        self.state().0
    }

    fn state(&self) -> MutexGuard<'_, (Progress, Instant)> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl<F: Fn(Progress) + Sync> Monitor for Clock<F> {
    fn begin(&self, phase: Phase, total: Option<usize>) {
        *self.state() = (Progress { phase, done: 0, total }, Instant::now());
        (self.show)(self.progress());
    }

    fn step(&self) {
        let (progress, _) = &mut *self.state();
        progress.done += 1;
        (self.show)(*progress);
    }

    fn checkpoint(&self) -> Result<(), Halt> {
        let (Progress { phase, .. }, began) = *self.state();
        let allowed = match phase {
            _ if (self.is_interrupted)() => return Err(Halt::Interrupted),
            Phase::MakingBoards | Phase::Testing => Duration::MAX,
            Phase::Searching => self.search_time,
            Phase::Shrinking | Phase::Diagnosing => self.timeout,
            // It may have several faults to work through, and tells each as it goes.
            Phase::Locating => 2 * self.timeout,
        };
        if began.elapsed() > allowed { Err(Halt::OutOfTime) } else { Ok(()) }
    }
}
