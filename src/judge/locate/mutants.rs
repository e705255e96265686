//! Builds the instrumented copy, and runs it with any of its edits switched on.

use super::{
    candidate::Candidate,
    dialect::Dialect,
    instrumented::InstrumentedSource,
    outline::Outline,
    toolchain,
    trace::{Mode, steps_taken},
};
use crate::judge::{
    boards::Case,
    monitor::Halt,
    runner::{Build, Built, Job, Run, Runner},
    trial::{Tester, Trial},
};

/// Room for the longest record that a budget of steps permits.
const RECORD_BYTES: usize = 8 << 20;
/// A copy ends by its count of steps. This many time limits only end one that has slipped past that.
const TIME_LIMITS: u32 = 5;

#[derive(Clone, Copy)]
pub struct RunRequest<'a> {
    pub case: &'a Case,
    /// The indices of the edits to make.
    pub edits: &'a [usize],
    pub steps: u64,
    /// `None` to record nothing.
    pub modes: Option<&'a [Mode]>,
}

pub struct RunResult {
    pub trial: Trial,
    pub steps: u64,
    pub is_out_of_steps: bool,
    /// It ended by itself, and its record is all there.
    pub is_whole: bool,
}

impl RunResult {
    /// Other output is a fault of its own, so only the last number counts.
    pub fn is_right(&self) -> bool {
        !self.is_out_of_steps && self.trial.number() == Some(self.trial.case.expected)
    }
}

pub struct MutantRunner<'a, R> {
    tester: &'a Tester<'a, R>,
    runner: R,
    /// For each edit, whether the copy has a switch for it.
    pub holds: Vec<bool>,
    /// What the compiler said of the copies that it did not take.
    pub refusals: Vec<String>,
    site_count: usize,
}

impl<'a, R: Runner> MutantRunner<'a, R> {
    /// `fixed` are edits to make in the text itself. Leaves out the switches that the compiler refuses.
    /// `None` if it refuses the copy even without any.
    pub async fn build(
        tester: &'a Tester<'a, R>,
        outline: &Outline<'_>,
        dialect: &dyn Dialect,
        candidates: &[Candidate],
        mut holds: Vec<bool>,
        fixed: &[usize],
    ) -> Result<Option<Self>, Halt> {
        const RETRIES: usize = 2;
        let name = tester.runner.source().map_or("", |source| &source.name);
        let mut refusals = Vec::new();
        for attempt in 0.. {
            tester.monitor.checkpoint()?;
            let copy = InstrumentedSource::new(outline, dialect, candidates, &holds, fixed);
            let output = match tester.runner.variant(&copy.text, Build::Draft).await? {
                Built::Ready { runner, .. } => {
                    return Ok(Some(Self { tester, runner, holds, refusals, site_count: outline.sites.len() }));
                }
                Built::Rejected { output } if !output.is_empty() && holds.contains(&true) && fixed.is_empty() => output,
                _ => break,
            };
            let errors = output.lines().filter(|line| !line.contains("warning") && !line.contains("note"));
            let lines = errors.filter_map(|line| toolchain::line_named(line, name));
            let refused: Vec<_> = lines.flat_map(|line| copy.edits_on(line)).collect();
            refusals.push(output.chars().take(2000).collect());
            for (index, held) in holds.iter_mut().enumerate() {
                *held &= attempt < RETRIES && !refused.is_empty() && !refused.contains(&index);
            }
        }
        Ok(None)
    }

    fn job(&self, RunRequest { case, edits, steps, modes }: RunRequest) -> Job {
        let mode = |site: usize| char::from(b'0' + modes.map_or(Mode::Silent, |modes| modes[site]) as u8);
        let modes: String = (0..self.site_count).map(mode).collect();
        let switches: String =
            (0..=self.holds.len()).map(|edit| if edits.contains(&edit) { '1' } else { '0' }).collect();
        let job = self.tester.job(case);
        Job {
            variables: vec![("MAXTILE_WATCH", format!("{steps} {} {modes} {switches}", case.grid.side))],
            time_limit: job.time_limit * TIME_LIMITS,
            kept_output: RECORD_BYTES,
            is_quick: true,
            ..job
        }
    }

    pub async fn run_one(&self, request: RunRequest<'_>) -> Result<RunResult, Halt> {
        self.run(&[request]).await?.pop().ok_or(Halt::Interrupted)
    }

    pub async fn run(&self, requests: &[RunRequest<'_>]) -> Result<Vec<RunResult>, Halt> {
        self.run_until(requests, |_, _| false).await
    }

    /// Up to and including the first that `is_last`, which is given its index.
    pub async fn run_until(
        &self,
        requests: &[RunRequest<'_>],
        is_last: impl Fn(usize, &RunResult) -> bool + Sync,
    ) -> Result<Vec<RunResult>, Halt> {
        let (monitor, form) = (self.tester.monitor, &self.tester.form);
        monitor.checkpoint()?;
        if requests.is_empty() {
            return Ok(Vec::new());
        }
        let result = |run: Run, request: &RunRequest| {
            let taken = steps_taken(&run.stderr);
            let is_out_of_steps = taken.is_some_and(|taken| taken > request.steps);
            let is_whole = taken.is_some() && !is_out_of_steps && run.stderr.len() < RECORD_BYTES;
            RunResult { steps: taken.unwrap_or(0), is_out_of_steps, is_whole, trial: form.trial(request.case, run) }
        };
        let ends = |index: usize, run: &Run| {
            monitor.step();
            let request = &requests[index];
            request.modes.is_none() && is_last(index, &result(run.clone(), request)) || monitor.checkpoint().is_err()
        };
        let runs = self.runner.run(&Vec::from_iter(requests.iter().map(|&request| self.job(request))), &ends).await?;
        monitor.checkpoint()?;
        Ok(runs.into_iter().zip(requests).map(|(run, request)| result(run, request)).collect())
    }
}
