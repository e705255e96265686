//! Tries edits: each on one board, those that pass on more, and the best on the whole suite.

use std::{cmp::Reverse, collections::HashSet, iter};

use super::{
    dialect::Allowance,
    edit::Edit,
    location::Fix,
    outline::Outline,
    rig::{Order, Outcome, Rig},
    watch::{Observation, Watched},
};
use crate::judge::{
    boards::Case,
    language::Language,
    monitor::Halt,
    runner::{Build, Built, Job, Runner, Source},
    trial::{Tester, Trial},
};

/// Edits are tried in batches of this many, and the first batch with a good one is the last.
const BATCH: u64 = 24;
/// A right edit may need more steps than the wrong program: a further move takes four times as many.
const GROWTH: u64 = 8;
const FEWEST_STEPS: u64 = 3000;
/// Each good edit may cost a build, and each that is weighed as a partial one costs a screen of runs.
const MOST_GOOD: usize = 2;
const MOST_PARTIAL: usize = 6;
const SMALL_SIDE: usize = 5;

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
    pub edits: &'a [Edit],
    pub observation: &'a Observation,
    pub allowance: Allowance,
}

impl<R: Runner> Screening<'_, '_, R> {
    /// `failure` is the unedited copy's run on the counterexample, and `ranked` are the edits to try.
    pub async fn run(
        &self,
        failure: &Outcome,
        ranked: &[usize],
        screen: &[&Case],
        survivors: &mut Survivors,
    ) -> Result<(), Halt> {
        let Allowance { runs, steps, watched_steps, .. } = self.allowance;
        let budget = if failure.is_whole { (GROWTH * failure.steps).max(watched_steps / 2) } else { steps / 100 };
        let on_failure =
            |&edit: &usize| Order { case: &failure.trial.case, edit: Some(edit), steps: budget, modes: None };
        let has_wrong_step = self.observation.wrong_steps().next().is_some();
        let (mut healers, mut hopeful, mut baselines) = (Vec::new(), Vec::new(), Vec::new());
        let (start, mut cured_batches) = (self.rig.spent(), 0);
        for batch in ranked.chunks((steps / 4 / failure.steps.max(1)).clamp(4, BATCH) as usize) {
            let spent = self.rig.spent();
            // If the steps are cured and the answers are not, there is a second mistake, which no one edit mends.
            if spent.0 - start.0 >= runs
                || spent.1 - start.1 >= steps
                || !survivors.good.is_empty()
                || cured_batches > 1
            {
                break;
            }
            let mut tried = batch.to_vec();
            if has_wrong_step {
                let healed = self.heal(batch).await?;
                tried = healed.iter().filter(|(wrong, ..)| *wrong == 0).map(|&(.., edit)| edit).collect();
                cured_batches += usize::from(cured_batches > 0 || !tried.is_empty());
                healers.extend(healed);
            }
            let outcomes = self.rig.run(&tried.iter().map(on_failure).collect::<Vec<_>>()).await?;
            for (edit, _) in iter::zip(tried, outcomes).filter(|(_, outcome)| !outcome.trial.has_failed()) {
                let is_new =
                    survivors.good.iter().all(|&good| self.edits[good].line.abs_diff(self.edits[edit].line) > 1);
                if !is_new || survivors.good.len() == MOST_GOOD {
                    continue;
                }
                if baselines.is_empty() {
                    baselines = self.baselines(screen).await?;
                }
                let failed = self.failures(edit, &baselines, true).await?;
                match failed.first() {
                    None if self.variety_with(edit, &self.observation.runs[1..]).await?.0 == 0 => {
                        survivors.good.push(edit)
                    }
                    Some(baseline) if baseline.fails => hopeful.push(edit),
                    _ => {}
                }
            }
        }
        if survivors.good.is_empty() && has_wrong_step {
            healers.sort_by_key(|&(wrong, legal, _)| (wrong, legal));
            self.keep_healers(healers.iter().map(|&(.., edit)| edit), survivors).await?;
        } else if survivors.good.is_empty() {
            self.keep_menders(&hopeful, &baselines, survivors).await?;
        }
        Ok(())
    }

    /// The edits that make the soonest wrong step a legal one, and then many others of one run. Each comes
    /// after the number of different steps that are still wrong, and of those that are legal.
    async fn heal(&self, batch: &[usize]) -> Result<Vec<(usize, Reverse<usize>, usize)>, Halt> {
        let Observation { runs, modes, .. } = self.observation;
        let cost = |&(run, step): &(&Watched, usize)| {
            run.cost * run.steps[step].events.end as u64 / run.recording.trace.events.len() as u64
        };
        let wrong_steps = self.observation.wrong_steps().map(|(run, step)| (&runs[run], step));
        let Some(soonest @ (run, index)) = wrong_steps.min_by_key(cost) else { return Ok(Vec::new()) };
        let steps = FEWEST_STEPS + 3 * cost(&soonest);
        let orders: Vec<_> =
            batch.iter().map(|&edit| Order { case: &run.case, edit: Some(edit), steps, modes: Some(modes) }).collect();
        let heals = |outcome: &Outcome| {
            let after = self.observation.steps_of(self.outline, outcome);
            after.get(..=index).is_some_and(|steps| !steps.iter().any(|step| self.observation.is_faulty(step)))
        };
        let outcomes = self.rig.run(&orders).await?;
        let healers: Vec<_> =
            iter::zip(batch, outcomes).filter(|(_, outcome)| heals(outcome)).map(|(&edit, _)| edit).collect();

        let faults = |run: &&Watched| self.observation.variety(&run.steps).0;
        let run = runs[1..].iter().max_by_key(faults).filter(|run| faults(run) > 0).unwrap_or(run);
        let orders: Vec<_> = healers.iter().map(|&edit| self.watching(edit, run)).collect();
        let before = self.observation.variety(&run.steps);
        let after = |outcome: &Outcome| self.observation.variety(&self.observation.steps_of(self.outline, outcome));
        let outcomes = self.rig.run(&orders).await?;
        let better = iter::zip(healers, outcomes.iter().map(after)).filter(|&(_, after)| is_better(before, after));
        Ok(better.map(|(edit, (wrong, legal))| (wrong, Reverse(legal), edit)).collect())
    }

    fn watching<'w>(&'w self, edit: usize, run: &'w Watched) -> Order<'w> {
        Order { case: &run.case, edit: Some(edit), steps: run.budget, modes: Some(&self.observation.modes) }
    }

    async fn variety_with(&self, edit: usize, runs: &[Watched]) -> Result<(usize, usize), Halt> {
        let outcomes = self.rig.run(&runs.iter().map(|run| self.watching(edit, run)).collect::<Vec<_>>()).await?;
        let steps = outcomes.iter().flat_map(|outcome| self.observation.steps_of(self.outline, outcome));
        Ok(self.observation.variety(&steps.collect::<Vec<_>>()))
    }

    /// Keeps those that do better on all the further boards together.
    async fn keep_healers(&self, healers: impl Iterator<Item = usize>, survivors: &mut Survivors) -> Result<(), Halt> {
        let further = &self.observation.runs[1..];
        let before = self.observation.variety(further.iter().flat_map(|run| &run.steps));
        let mut scored = Vec::new();
        for edit in healers.take(MOST_PARTIAL) {
            scored.push((self.variety_with(edit, further).await?, edit));
        }
        scored.retain(|&(after, _)| is_better(before, after));
        scored.sort_by_key(|&((wrong, legal), _)| (wrong, Reverse(legal)));
        survivors.partial = scored.into_iter().map(|(_, edit)| edit).collect();
        Ok(())
    }

    /// Keeps those that mend most of the failing boards, and spoil no other.
    async fn keep_menders(
        &self,
        hopeful: &[usize],
        baselines: &[Baseline],
        survivors: &mut Survivors,
    ) -> Result<(), Halt> {
        let failing = baselines.iter().filter(|baseline| baseline.fails).count();
        for &edit in hopeful.iter().take(MOST_PARTIAL) {
            let failed = self.failures(edit, baselines, false).await?;
            if 2 * failed.len() < failing && failed.iter().all(|baseline| baseline.fails) {
                survivors.partial.push(edit);
            }
        }
        Ok(())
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

    /// The boards that an edit fails, up to the first that it spoils, or if `is_strict` up to the first of all.
    async fn failures<'b>(
        &self,
        edit: usize,
        baselines: &'b [Baseline],
        is_strict: bool,
    ) -> Result<Vec<&'b Baseline>, Halt> {
        let budget = |baseline: &Baseline| self.allowance.watched_steps.max(GROWTH * baseline.steps);
        let order = |baseline: &'b Baseline| Order {
            case: &baseline.case,
            edit: Some(edit),
            steps: budget(baseline),
            modes: None,
        };
        let is_last = |index: usize, is_right: bool| !is_right && (is_strict || !baselines[index].fails);
        let outcomes = self.rig.run_until(&baselines.iter().map(order).collect::<Vec<_>>(), is_last).await?;
        Ok(iter::zip(baselines, outcomes)
            .filter(|(_, outcome)| outcome.trial.has_failed())
            .map(|(baseline, _)| baseline)
            .collect())
    }
}

/// Of the numbers of wrong and of legal steps. An edit that keeps the tiles from moving leaves few of either.
fn is_better((wrong, legal): (usize, usize), (still_wrong, now_legal): (usize, usize)) -> bool {
    3 * still_wrong <= 2 * wrong && 4 * now_legal >= 3 * legal && now_legal > 0
}

/// Small boards of every family: those that the program is known to fail, and a spread of the suite.
pub fn screen<'a>(trials: &'a [Trial], suite: &'a [Case], count: usize) -> Vec<&'a Case> {
    let is_small = |case: &&Case| case.grid.side <= SMALL_SIDE;
    let failed = trials.iter().filter(|trial| trial.has_failed()).map(|trial| &trial.case).filter(is_small);
    let small: Vec<_> = suite.iter().filter(is_small).collect();
    failed.take(count / 4).chain(small.iter().copied().step_by((small.len() / count).max(1))).collect()
}

/// Builds the edited source as the judge would, and runs it on all the cases. In C and C++, where an edit can pass by
/// luck, a build with run-time checks must pass some of every size too.
pub async fn confirm<R: Runner>(
    tester: &Tester<'_, R>,
    source: &Source,
    edit: &Edit,
    cases: &[Case],
) -> Result<Option<Fix>, Halt> {
    let text = edit.applied_to(&source.text);
    let passes = async |build, cases: &[Case]| -> Result<bool, Halt> {
        let Built::Ready { runner, .. } = tester.runner.variant(&text, build).await? else { return Ok(false) };
        let edited = Tester::new(&runner, tester.oracle, tester.monitor);
        // Only the answers are in question, and a busy machine must not fail them.
        let job = |case: &Case| {
            let job = edited.job(case);
            Job { time_limit: 10 * job.time_limit, is_quick: true, ..job }
        };
        Ok(!edited.run_jobs(cases, job, Trial::has_failed).await?.iter().any(Trial::has_failed))
    };
    let mut sides = HashSet::new();
    let of_each_side: Vec<_> = cases.iter().filter(|case| sides.insert(case.grid.side)).cloned().collect();
    let is_c = matches!(source.language, Language::C | Language::Cpp);
    let is_right = passes(Build::Judge, cases).await? && (!is_c || passes(Build::Checked, &of_each_side).await?);
    Ok(is_right.then(|| Fix {
        line: edit.line,
        span: edit.span.clone(),
        old: source.text[edit.span.clone()].to_owned(),
        new: edit.text.clone(),
        boards: cases.iter().map(|case| &case.grid).collect::<HashSet<_>>().len(),
    }))
}
