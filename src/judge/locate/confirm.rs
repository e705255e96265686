//! Builds an edited source as the judge would. Only this can show that the edits make a program right.

use std::collections::HashSet;

use super::{finding::ToolDiagnostic, toolchain};
use crate::judge::{
    boards::Case,
    language::Language,
    monitor::Halt,
    runner::{Build, Built, Ending, Job, Runner, Source},
    trial::{Tester, Trial},
};

/// Only the answers are in question, and neither a busy machine nor a sanitizer must fail them.
const TIME_LIMITS: u32 = 4;

pub struct Edited<'a, R> {
    tester: &'a Tester<'a, R>,
    runner: R,
    warnings: String,
}

impl<'a, R: Runner> Edited<'a, R> {
    /// `None` if it does not build, or for a checked build of a language that checks by itself.
    pub async fn build(
        tester: &'a Tester<'a, R>,
        source: &Source,
        text: &str,
        build: Build,
    ) -> Result<Option<Self>, Halt> {
        if build == Build::Checked && !matches!(source.language, Language::C | Language::Cpp) {
            return Ok(None);
        }
        tester.monitor.checkpoint()?;
        let Built::Ready { runner, warnings } = tester.runner.variant(text, build).await? else { return Ok(None) };
        Ok(Some(Self { tester, runner, warnings }))
    }

    pub async fn first_failure(&self, cases: &[Case], has_failed: fn(&Trial) -> bool) -> Result<Option<Trial>, Halt> {
        let edited = Tester::new(&self.runner, self.tester.oracle, self.tester.monitor, self.tester.form.clone());
        let job = |case: &Case| {
            let job = edited.job(case);
            Job { time_limit: TIME_LIMITS * job.time_limit, is_quick: true, kept_output: 1 << 16, ..job }
        };
        Ok(edited.run_jobs(cases, job, has_failed).await?.pop().filter(has_failed))
    }

    /// What a sanitizer says on the first of the cases of each side.
    pub async fn caught(&self, cases: &[Case], source: &Source) -> Result<Option<ToolDiagnostic>, Halt> {
        let mut sides = HashSet::new();
        let cases: Vec<_> = cases.iter().filter(|case| sides.insert(case.grid.side)).cloned().collect();
        let stopped = self.first_failure(&cases, |trial| trial.run.ending != Ending::Finished).await?;
        Ok(stopped.and_then(|trial| toolchain::sanitizer(&trial.run.stderr, source)))
    }

    pub fn warnings(&self, source: &Source) -> Vec<ToolDiagnostic> {
        toolchain::warnings(&self.warnings, source)
    }
}
