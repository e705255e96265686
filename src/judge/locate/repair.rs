//! Tries edits: each on one board, those that pass on more, and the best on the whole suite.

use std::{cmp::Reverse, iter};

use super::{
    dialect::Allowance,
    edit::Edit,
    location::Fix,
    outline::Outline,
    rig::{Order, Outcome, Rig},
    steps::Step,
    watch::{Observation, Watched, variety},
};
use crate::judge::{
    boards::{Case, suite},
    monitor::Halt,
    runner::{Build, Built, Job, Runner},
    trial::{Tester, Trial},
};

/// Edits are tried in batches of this many, and the first batch with a good one is the last.
const BATCH: usize = 32;
/// A right edit may need more steps than the wrong program: a further move takes four times as many.
const GROWTH: u64 = 8;
const FEWEST_STEPS: u64 = 3000;
const FRESH_BOARDS: usize = 60;
const SMALL_SIDE: usize = 6;

/// A board, with what the unedited copy does on it.
struct Baseline {
    case: Case,
    steps: u64,
    fails: bool,
}

/// Indices of edits, the likeliest first.
#[derive(Default)]
pub struct Survivors {
    /// Right on every small board tried, and without a wrong step.
    pub good: Vec<usize>,
    /// Removes the fault that was seen, but another remains.
    pub partial: Vec<usize>,
}

pub struct Screening<'a, 't, R> {
    pub rig: &'a Rig<'a, R>,
    pub outline: &'a Outline<'t>,
    pub observation: &'a Observation,
    pub allowance: Allowance,
}

impl<R: Runner> Screening<'_, '_, R> {
    /// `failure` is the unedited copy's run on the counterexample, and `ranked` are the edits to try.
    pub async fn run(&self, failure: &Outcome, ranked: &[usize], others: &[&Case]) -> Result<Survivors, Halt> {
        let Allowance { runs, steps, .. } = self.allowance;
        let budget =
            if failure.is_whole { (GROWTH * failure.steps).max(self.allowance.watched_steps / 2) } else { steps / 100 };
        let on_failure = |edit| Order { case: &failure.trial.case, edit: Some(edit), steps: budget, modes: None };
        let (mut survivors, mut healers, mut baselines) = (Survivors::default(), Vec::new(), Vec::new());
        let (mut runs_made, mut steps_taken) = (0, 0);
        let batch_size = (steps / 4 / failure.steps.max(1)).clamp(4, BATCH as u64) as usize;
        for batch in ranked.chunks(batch_size) {
            if runs_made >= runs || steps_taken >= steps || !survivors.good.is_empty() {
                break;
            }
            let healing = self.healing(batch).await?;
            let tried = healing.as_deref().unwrap_or(batch);
            let outcomes = self.rig.run(&tried.iter().map(|&edit| on_failure(edit)).collect::<Vec<_>>()).await?;
            runs_made += batch.len();
            steps_taken += outcomes.iter().map(|outcome| outcome.steps).sum::<u64>();
            for (&edit, outcome) in iter::zip(tried, outcomes) {
                if !outcome.trial.has_failed() && survivors.good.len() < 3 {
                    if baselines.is_empty() {
                        baselines = self.baselines(others).await?;
                    }
                    let (mended, made) = self.mends(edit, &baselines).await?;
                    runs_made += made;
                    let failing = baselines.iter().filter(|baseline| baseline.fails).count();
                    if mended == Some(failing) && self.wrong_steps(edit).await?.0 == 0 {
                        survivors.good.push(edit);
                    } else if healing.is_none() && mended.is_some_and(|mended| 2 * mended >= failing) {
                        survivors.partial.push(edit);
                    }
                }
                healers.extend(healing.is_some().then_some(edit));
            }
        }
        if survivors.good.is_empty() && !healers.is_empty() {
            survivors.partial = self.best_healers(&healers).await?;
        }
        Ok(survivors)
    }

    /// The edits that make the soonest wrong step a legal one. `None` if no step is wrong.
    async fn healing(&self, batch: &[usize]) -> Result<Option<Vec<usize>>, Halt> {
        let cost = |&(run, step, _): &(usize, usize, _)| {
            let Watched { cost, recording, steps, .. } = &self.observation.runs[run];
            cost * steps[step].events.end as u64 / recording.trace.events.len() as u64
        };
        let Some(soonest) = self.observation.wrong_steps().min_by_key(cost) else { return Ok(None) };
        let (Watched { case, steps: before, .. }, index) = (&self.observation.runs[soonest.0], soonest.1);
        let (steps, modes) = (FEWEST_STEPS + 3 * cost(&soonest), Some(&self.observation.modes[..]));
        let orders: Vec<_> = batch.iter().map(|&edit| Order { case, edit: Some(edit), steps, modes }).collect();
        // An edit that keeps the tiles from moving also leaves no wrong step.
        let heals = |outcome: &Outcome| {
            let after = self.observation.steps_of(self.outline, outcome);
            let changes = |steps: &[Step]| steps[..index].iter().filter(|step| step.changes()).count();
            after.len() > index && !after[..=index].iter().any(Step::is_wrong) && 2 * changes(&after) >= changes(before)
        };
        let outcomes = self.rig.run(&orders).await?;
        Ok(Some(iter::zip(batch, outcomes).filter(|(_, outcome)| heals(outcome)).map(|(&edit, _)| edit).collect()))
    }

    /// The boards on which the copy is quick, those that it fails first.
    async fn baselines(&self, cases: &[&Case]) -> Result<Vec<Baseline>, Halt> {
        let steps = self.allowance.steps / 25;
        let orders: Vec<_> = cases.iter().map(|case| Order { case, edit: None, steps, modes: None }).collect();
        let quick = self.rig.run(&orders).await?.into_iter().filter(|outcome| outcome.steps <= steps);
        let baseline = |Outcome { trial, steps, .. }| Baseline { fails: trial.has_failed(), case: trial.case, steps };
        let mut baselines: Vec<_> = quick.map(baseline).collect();
        baselines.sort_by_key(|baseline| !baseline.fails);
        Ok(baselines)
    }

    /// How many failing boards an edit mends, unless it spoils another or mends too few; and the runs that this took.
    async fn mends(&self, edit: usize, baselines: &[Baseline]) -> Result<(Option<usize>, usize), Halt> {
        let floor = self.allowance.watched_steps;
        let orders: Vec<_> = baselines
            .iter()
            .map(|baseline: &Baseline| Order {
                case: &baseline.case,
                edit: Some(edit),
                steps: floor.max(GROWTH * baseline.steps),
                modes: None,
            })
            .collect();
        // Where a wrong step was seen, the steps tell better than the outputs whether an edit helps in part.
        let is_strict = self.observation.wrong_steps().next().is_some();
        let may_fail: Vec<_> = baselines.iter().map(|baseline| baseline.fails && !is_strict).collect();
        let outcomes = self.rig.run_until(&orders, |index, is_right| !is_right && !may_fail[index]).await?;
        let results =
            || iter::zip(baselines, &outcomes).map(|(baseline, outcome)| (baseline.fails, outcome.trial.has_failed()));
        let is_harmless = outcomes.len() == baselines.len() && !results().any(|results| results == (false, true));
        Ok((is_harmless.then(|| results().filter(|&results| results == (true, false)).count()), outcomes.len()))
    }

    /// The variety of steps with an edit, on the further boards that were watched.
    async fn wrong_steps(&self, edit: usize) -> Result<(usize, usize), Halt> {
        let modes = Some(&self.observation.modes[..]);
        let further = self.observation.runs[1..].iter();
        let orders: Vec<_> =
            further.map(|run| Order { case: &run.case, edit: Some(edit), steps: run.budget, modes }).collect();
        let outcomes = self.rig.run(&orders).await?;
        let steps: Vec<_> =
            outcomes.iter().flat_map(|outcome| self.observation.steps_of(self.outline, outcome)).collect();
        Ok(variety(steps.iter()))
    }

    /// Those that remove most of the wrong steps, and do not just make fewer moves.
    async fn best_healers(&self, healers: &[usize]) -> Result<Vec<usize>, Halt> {
        let (wrong, legal) = variety(self.observation.runs[1..].iter().flat_map(|run| &run.steps));
        let mut scored = Vec::new();
        for &edit in healers.iter().take(self.allowance.runs / 25) {
            let (still_wrong, now_legal) = self.wrong_steps(edit).await?;
            if 3 * still_wrong < 2 * wrong && 10 * now_legal >= 9 * legal {
                scored.push((still_wrong, Reverse(now_legal), edit));
            }
        }
        scored.sort_by_key(|&(wrong, legal, _)| (wrong, legal));
        Ok(scored.into_iter().map(|(.., edit)| edit).collect())
    }
}

/// Small boards of every family: those that the program is known to fail, and a spread of the suite.
pub fn screen<'a>(trials: &'a [Trial], suite: &'a [Case], count: usize) -> Vec<&'a Case> {
    let is_small = |case: &&Case| case.grid.side < SMALL_SIDE;
    let failed = trials.iter().filter(|trial| trial.has_failed()).map(|trial| &trial.case).filter(is_small);
    let small: Vec<_> = suite.iter().filter(is_small).collect();
    failed.take(count / 4).chain(small.iter().copied().step_by((small.len() / count).max(1))).collect()
}

/// Builds the edited source as the judge would, and runs it on the counterexample, the suite and fresh boards.
pub async fn confirm<R: Runner>(
    tester: &Tester<'_, R>,
    text: &str,
    edit: &Edit,
    failure: &Case,
    suite: &[Case],
) -> Result<Option<Fix>, Halt> {
    let Built::Ready { runner, .. } = tester.runner.variant(&edit.applied_to(text), Build::Judge).await? else {
        return Ok(None);
    };
    let edited = Tester::new(&runner, tester.oracle, tester.monitor);
    // Only the answers are in question, and a busy machine must not fail them.
    let job = |case: &Case| {
        let job = edited.job(case);
        Job { time_limit: 3 * job.time_limit, is_quick: true, ..job }
    };
    let passes = async |cases: &[Case]| -> Result<bool, Halt> {
        Ok(!edited.run_jobs(cases, job, Trial::has_failed).await?.iter().any(Trial::has_failed))
    };
    if !passes(&[std::slice::from_ref(failure), suite].concat()).await? {
        return Ok(None);
    }
    let mut fresh = suite::fresh(tester.oracle, 0x10CA7E, tester.monitor)?;
    fresh.retain(|case| case.grid.side <= SMALL_SIDE && suite.iter().all(|known| known.grid != case.grid));
    let fresh: Vec<_> = fresh.iter().step_by((fresh.len() / FRESH_BOARDS).max(1)).cloned().collect();
    Ok(passes(&fresh).await?.then(|| Fix {
        line: edit.line,
        span: edit.span.clone(),
        old: text[edit.span.clone()].to_owned(),
        new: edit.text.clone(),
        boards: suite.len() + fresh.len(),
    }))
}
