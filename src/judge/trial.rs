//! Running a program on cases, and the verdict on each.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use super::{
    boards::{Case, Oracle},
    form::Form,
    monitor::{Halt, Monitor},
    runner::{Ending, Job, Run, Runner},
};

/// Time and memory are judged on the largest boards, so from this side on a run takes no shortcut.
const PLAIN_FROM_SIDE: usize = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    TimeLimit,
    MemoryLimit,
    RuntimeError,
    OutputLimit,
    CompileError,
}

impl Verdict {
    /// The judge's abbreviation.
    pub fn id(self) -> &'static str {
        match self {
            Self::Accepted => "AC",
            Self::WrongAnswer => "WA",
            Self::TimeLimit => "TLE",
            Self::MemoryLimit => "MLE",
            Self::RuntimeError => "RE",
            Self::OutputLimit => "OLE",
            Self::CompileError => "CE",
        }
    }

    pub fn of(run: &Run, case: &Case) -> Self {
        // The answer is one token, and the output comes without white space around it.
        Self::of_ending(run.ending, run.stdout == case.expected.to_string())
    }

    pub fn of_ending(ending: Ending, is_output_right: bool) -> Self {
        match ending {
            Ending::Finished if is_output_right => Self::Accepted,
            Ending::Finished => Self::WrongAnswer,
            Ending::Crashed(_) => Self::RuntimeError,
            Ending::OutOfTime => Self::TimeLimit,
            Ending::OutOfMemory => Self::MemoryLimit,
            Ending::Flooded => Self::OutputLimit,
        }
    }
}

#[derive(Clone, Debug)]
pub struct Trial {
    pub case: Case,
    pub run: Run,
    pub verdict: Verdict,
    /// The form asks for `#1` before the answer.
    pub lacks_label: bool,
}

impl Trial {
    pub fn new(case: &Case, run: Run) -> Self {
        Self { verdict: Verdict::of(&run, case), case: case.clone(), run, lacks_label: false }
    }

    pub fn has_failed(&self) -> bool {
        self.verdict != Verdict::Accepted
    }

    /// Every run of digits in the output.
    pub fn numbers(&self) -> impl DoubleEndedIterator<Item = u64> {
        self.run.stdout.split(|c: char| !c.is_ascii_digit() && c != '-').filter_map(|digits| digits.parse().ok())
    }

    /// The answer that the program means: its last number, if it finished.
    pub fn number(&self) -> Option<u64> {
        self.numbers().next_back().filter(|_| self.run.ending == Ending::Finished)
    }

    /// Whether it finished with an output that is not one whole number.
    pub fn is_noisy(&self) -> bool {
        let is_number = self.run.stdout.parse::<i128>().is_ok_and(|number| number.to_string() == self.run.stdout);
        self.run.ending == Ending::Finished && !self.run.stdout.is_empty() && !is_number
    }

    pub fn fails_like(&self, other: &Self) -> bool {
        let way = |trial: &Self| {
            let order =
                trial.number().filter(|_| !trial.is_noisy()).map(|got| (got.cmp(&trial.case.expected), got == 0));
            (trial.verdict, trial.is_noisy(), trial.lacks_label, order)
        };
        way(self) == way(other)
    }
}

/// A program, with the solver that judges it.
pub struct Tester<'a, R> {
    pub runner: &'a R,
    pub oracle: Oracle,
    pub monitor: &'a dyn Monitor,
    pub form: Form,
    /// Until a shortcut gives a failure that a plain run does not.
    trusts_shortcuts: AtomicBool,
}

impl<'a, R: Runner> Tester<'a, R> {
    pub fn new(runner: &'a R, oracle: Oracle, monitor: &'a dyn Monitor, form: Form) -> Self {
        Self { runner, oracle, monitor, form, trusts_shortcuts: true.into() }
    }

    pub fn in_form(&self, form: Form) -> Self {
        Self::new(self.runner, self.oracle, self.monitor, form)
    }

    pub fn job(&self, case: &Case) -> Job {
        let allowance = self.form.earlier().iter().chain([case]).map(Case::time_allowance).sum();
        let job = Job::new(self.form.input(case), self.runner.limits().time.saturating_mul(allowance));
        Job { is_quick: case.grid.side < PLAIN_FROM_SIDE && self.trusts_shortcuts.load(Relaxed), ..job }
    }

    /// A job in a fresh process, as on the judge.
    pub fn plain_job(&self, case: &Case) -> Job {
        Job { is_quick: false, ..self.job(case) }
    }

    pub fn distrust_shortcuts(&self) {
        self.trusts_shortcuts.store(false, Relaxed);
    }

    /// The trials in order, up to and including the first that `is_last`. All of them, or an error.
    pub async fn run_until(&self, cases: &[Case], is_last: impl Fn(&Trial) -> bool + Sync) -> Result<Vec<Trial>, Halt> {
        self.run_jobs(cases, |case| self.job(case), is_last).await
    }

    /// The same, with a `job` of the caller's making for each case.
    pub async fn run_jobs(
        &self,
        cases: &[Case],
        job: impl Fn(&Case) -> Job,
        is_last: impl Fn(&Trial) -> bool + Sync,
    ) -> Result<Vec<Trial>, Halt> {
        let (monitor, form) = (self.monitor, &self.form);
        monitor.checkpoint()?;
        let ends = |index: usize, run: &Run| {
            monitor.step();
            is_last(&form.trial(&cases[index], run.clone())) || monitor.checkpoint().is_err()
        };
        let runs = self.runner.run(&cases.iter().map(job).collect::<Vec<_>>(), &ends).await?;
        let trials: Vec<_> = cases.iter().zip(runs).map(|(case, run)| form.trial(case, run)).collect();
        if trials.len() < cases.len() && !trials.last().is_some_and(&is_last) {
            return Err(monitor.checkpoint().err().unwrap_or(Halt::OutOfTime));
        }
        Ok(trials)
    }

    /// One job, while no other runs.
    pub async fn run_alone(&self, case: &Case, job: Job) -> Result<Trial, Halt> {
        let mut runs = self.runner.run(&[job], &|_, _| true).await?;
        runs.pop().map(|run| self.form.trial(case, run)).ok_or(Halt::Interrupted)
    }
}
