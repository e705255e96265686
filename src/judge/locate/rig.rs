//! Builds the copy, and runs it.

use std::cell::Cell;

use super::{
    copy::Copy,
    dialect::Dialect,
    edit::Edit,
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

/// Room for the longest record that an allowance of steps permits.
const RECORD_BYTES: usize = 8 << 20;
/// A copy ends by its count of steps. This many time limits only end one that has slipped past that.
const TIME_ALLOWANCE: u32 = 5;

/// One run of the copy.
#[derive(Clone, Copy)]
pub struct Order<'a> {
    pub case: &'a Case,
    /// The index of the edit to make.
    pub edit: Option<usize>,
    pub steps: u64,
    /// `None` to record nothing.
    pub modes: Option<&'a [Mode]>,
}

pub struct Outcome {
    pub trial: Trial,
    pub steps: u64,
    /// It ended before its steps ran out, and its record is all there.
    pub is_whole: bool,
}

pub struct Rig<'a, R> {
    tester: &'a Tester<'a, R>,
    runner: R,
    copy: Copy,
    site_count: usize,
    spent: Cell<(usize, u64)>,
}

impl<'a, R: Runner> Rig<'a, R> {
    /// Leaves out the edits that the compiler refuses. `None` if it refuses the copy even without any.
    pub async fn build(
        tester: &'a Tester<'a, R>,
        outline: &Outline<'_>,
        dialect: &dyn Dialect,
        edits: &[Edit],
    ) -> Result<Option<Self>, Halt> {
        const RETRIES: usize = 2;
        let name = tester.runner.source().map_or("", |source| &source.name);
        let mut chosen: Vec<_> = (0..edits.len()).collect();
        for attempt in 0.. {
            tester.monitor.checkpoint()?;
            let copy = Copy::new(outline, dialect, edits, &chosen);
            let said = match tester.runner.variant(&copy.assembly.text, Build::Draft).await? {
                Built::Ready { runner, .. } => {
                    return Ok(Some(Self {
                        tester,
                        runner,
                        copy,
                        site_count: outline.sites.len(),
                        spent: Cell::default(),
                    }));
                }
                Built::Rejected { output } if output.is_empty() || chosen.is_empty() => break,
                Built::Rejected { output } => output,
            };
            let errors = said.lines().filter(|line| line.contains("error") || line.contains("required from here"));
            let lines = errors.filter_map(|line| toolchain::line_named(line, name));
            let refused: Vec<_> = lines.flat_map(|line| copy.edits_on(line)).collect();
            chosen.retain(|index| attempt < RETRIES && !refused.is_empty() && !refused.contains(index));
        }
        Ok(None)
    }

    pub fn holds(&self, edit: usize) -> bool {
        self.copy.hosts.contains_key(&edit)
    }

    fn job(&self, Order { case, edit, steps, modes }: Order) -> Job {
        let mode = |site: usize| char::from(b'0' + modes.map_or(Mode::Silent, |modes| modes[site]) as u8);
        let modes: String = (0..self.site_count).map(mode).collect();
        let switch = edit.map_or("-1 -1".into(), |edit| format!("{} {edit}", self.copy.hosts[&edit]));
        let job = self.tester.job(case);
        Job {
            variables: vec![("MAXTILE_WATCH", format!("{switch} {steps} {} {modes}", case.grid.side))],
            time_limit: job.time_limit * TIME_ALLOWANCE,
            kept_output: RECORD_BYTES,
            is_quick: true,
            ..job
        }
    }

    /// The runs and the steps so far.
    pub fn spent(&self) -> (usize, u64) {
        self.spent.get()
    }

    pub async fn run_one(&self, order: Order<'_>) -> Result<Outcome, Halt> {
        self.run(&[order]).await?.pop().ok_or(Halt::Interrupted)
    }

    pub async fn run(&self, orders: &[Order<'_>]) -> Result<Vec<Outcome>, Halt> {
        self.run_until(orders, |_, _| false).await
    }

    /// Up to and including the first that `is_last`, which is given the index and whether the answer is right.
    pub async fn run_until(
        &self,
        orders: &[Order<'_>],
        is_last: impl Fn(usize, bool) -> bool + Sync,
    ) -> Result<Vec<Outcome>, Halt> {
        if orders.is_empty() {
            return Ok(Vec::new());
        }
        let monitor = self.tester.monitor;
        monitor.checkpoint()?;
        let jobs: Vec<_> = orders.iter().map(|&order| self.job(order)).collect();
        let ends = |index: usize, run: &Run| {
            monitor.step();
            is_last(index, run.stdout == orders[index].case.expected.to_string()) || monitor.checkpoint().is_err()
        };
        let outcomes = self.runner.run(&jobs, &ends).await?.into_iter().zip(orders).map(|(run, order)| {
            let taken = steps_taken(&run.stderr);
            let is_whole = taken.is_some_and(|taken| taken <= order.steps) && run.stderr.len() < RECORD_BYTES;
            Outcome { steps: taken.unwrap_or(0).min(2 * order.steps), is_whole, trial: Trial::new(order.case, run) }
        });
        let outcomes: Vec<_> = outcomes.collect();
        let steps: u64 = outcomes.iter().map(|outcome| outcome.steps).sum();
        self.spent.update(|spent| (spent.0 + outcomes.len(), spent.1.saturating_add(steps)));
        monitor.checkpoint()?;
        Ok(outcomes)
    }
}
