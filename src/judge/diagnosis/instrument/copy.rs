//! Builds the instrumented copy, and runs it with any of its edits switched on.

use std::{ops::RangeInclusive, time::Duration};

use super::{
    dialect::Dialect,
    errors,
    outline::Outline,
    text::{self, Switch},
};
use crate::judge::{
    monitor::{Halt, Monitor},
    runner::{Build, Built, Ending, Job, Run, Runner},
};

/// Room for the longest record that a budget of steps permits.
const RECORD_BYTES: usize = 24 << 20;
/// A copy ends by its count of steps. This only ends one that loops where no step is counted.
const TIME_LIMIT: Duration = Duration::from_secs(10);
/// The builds that may go to finding the edits that the compiler refuses.
const ATTEMPTS: usize = 3;

/// What a copy does at a site, besides counting a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Mode {
    Silent,
    /// Reports it once between two snapshots.
    Once,
    Always,
    /// Reports it, and shows the boards.
    Snapshot,
    /// Also shows the numbers and the lists that it names.
    Detail,
}

#[derive(Clone)]
pub struct Request<'a> {
    pub input: String,
    pub side: usize,
    /// The indices of the edits to make.
    pub edits: &'a [usize],
    /// The steps to record. The run ends after them.
    pub steps: RangeInclusive<u64>,
    /// Empty to record nothing.
    pub modes: &'a [Mode],
}

pub struct Output {
    pub run: Run,
    pub steps: u64,
    /// It ended by itself, and its record is all there.
    pub is_whole: bool,
}

impl Output {
    fn new(run: Run) -> Self {
        let end = tokens(&run.stderr).next_back().and_then(|token| token.strip_prefix('$'));
        let is_whole = end.is_some_and(|end| !end.ends_with('+')) && run.stderr.len() < RECORD_BYTES;
        let steps = end.and_then(|end| end.trim_end_matches('+').parse().ok()).unwrap_or(0);
        Self { steps, is_whole: is_whole && run.ending == Ending::Finished, run }
    }

    /// The last word of the output, if the run finished and that is a number.
    pub fn printed(&self) -> Option<i64> {
        self.run.stdout.split_whitespace().next_back()?.parse().ok().filter(|_| self.is_whole)
    }
}

/// Of a record, among whatever else the program wrote to standard error.
pub fn tokens(stderr: &str) -> impl DoubleEndedIterator<Item = &str> {
    stderr.lines().filter_map(|line| line.strip_prefix("~mt ")).flat_map(str::split_ascii_whitespace)
}

pub struct InstrumentedCopy<'a, R> {
    runner: R,
    monitor: &'a dyn Monitor,
    /// The indices of the edits that it can make.
    pub switches: Vec<usize>,
    site_count: usize,
}

impl<'a, R: Runner> InstrumentedCopy<'a, R> {
    /// Leaves out the switches that the compiler refuses. The inner error is what it said of the last attempt.
    pub async fn build(
        runner: &R,
        monitor: &'a dyn Monitor,
        outline: &Outline<'_>,
        dialect: &dyn Dialect,
        mut switches: Vec<(usize, Switch<'_>)>,
    ) -> Result<Result<Self, String>, Halt> {
        let (name, mut attempts) = (runner.source().map_or("", |source| &source.name), ATTEMPTS);
        loop {
            monitor.checkpoint()?;
            let copy = text::write(outline, dialect, &switches);
            let output = match runner.variant(&copy.text, Build::Draft).await? {
                Built::Ready { runner, .. } => {
                    let switches = switches.iter().map(|(index, _)| *index).collect();
                    return Ok(Ok(Self { runner, monitor, switches, site_count: outline.sites.len() }));
                }
                Built::Rejected { output } => output,
            };
            let refused = Vec::from_iter(errors(&output, name).flat_map(|(line, _)| copy.edits_on(line)));
            attempts -= 1;
            if attempts == 0 || refused.is_empty() {
                return Ok(Err(output));
            }
            switches.retain(|(index, _)| !refused.contains(index));
        }
    }

    fn job(&self, Request { input, side, edits, steps, modes }: &Request) -> Job {
        let mode = |site: usize| char::from(b'0' + *modes.get(site).unwrap_or(&Mode::Silent) as u8);
        let modes: String = (0..=self.site_count).map(mode).collect();
        let last = self.switches.iter().max().unwrap_or(&0);
        let switches: String = (0..=*last).map(|edit| if edits.contains(&edit) { '1' } else { '0' }).collect();
        let setting = format!("{} {} {side} {modes} {switches}", steps.start(), steps.end());
        Job {
            variables: vec![("MAXTILE_WATCH", setting)],
            kept_output: RECORD_BYTES,
            ..Job::new(input.clone(), TIME_LIMIT)
        }
    }

    pub async fn run_one(&self, request: Request<'_>) -> Result<Output, Halt> {
        self.run(&[request]).await?.pop().ok_or(Halt::Interrupted)
    }

    /// All of them, or an error.
    pub async fn run(&self, requests: &[Request<'_>]) -> Result<Vec<Output>, Halt> {
        let monitor = self.monitor;
        monitor.checkpoint()?;
        let ends = |_: usize, _: &Run| {
            monitor.step();
            monitor.checkpoint().is_err()
        };
        let jobs = Vec::from_iter(requests.iter().map(|request| self.job(request)));
        let runs = if jobs.is_empty() { Vec::new() } else { self.runner.run(&jobs, &ends).await? };
        monitor.checkpoint()?;
        Ok(runs.into_iter().map(Output::new).collect())
    }
}
