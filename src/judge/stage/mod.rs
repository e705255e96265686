//! Judges the steps on the way to a solution: sliding one row, and playing a list of moves.
//!
//! The program prints the whole row or board, so its mistakes show without a look inside it.

mod rule;
mod suite;
mod task;
#[cfg(test)]
mod tests;

use std::{cell::Cell, collections::HashSet};

pub use rule::{Broken, Rule};
pub use task::Task;

use super::{
    boards::Grid,
    diagnosis::{self, Finding, Step},
    language::Limits,
    monitor::{Halt, Monitor, Phase},
    runner::{Job, Run, Runner, Source},
    shrink::simpler,
    trial::Verdict,
};
use crate::board::Move;

/// The runs allowed for shrinking one failure.
const SHRINKING_RUNS: usize = 400;
/// Room for a 20×20 board, however it is padded.
const KEPT_OUTPUT: usize = 1 << 14;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Stage {
    Row,
    Play,
}

impl Stage {
    pub fn id(self) -> &'static str {
        match self {
            Self::Row => "row",
            Self::Play => "play",
        }
    }
}

/// A task that the program fails, in a plain run.
#[derive(Clone, Debug)]
pub struct Miss {
    pub task: Task,
    pub run: Run,
    pub verdict: Verdict,
    pub broken: Option<Broken>,
}

#[derive(Clone)]
pub struct StageReport {
    pub stage: Stage,
    pub limits: Limits,
    pub source: Option<Source>,
    pub cases_run: usize,
    /// Each direction that was tried as a single move, with its failure. A row has only the left.
    pub directions: Vec<(Move, Option<Miss>)>,
    /// Lists of moves are tried only if every direction is right.
    pub list: Option<Miss>,
    /// What a traceback or a sanitizer caught on the counterexample.
    pub caught: Option<Finding>,
    /// What the program does on a wrong row, if that could be recorded.
    pub steps: Vec<Step>,
    /// The broken rule is named, but not how to mend it.
    pub hides_fix: bool,
    /// The front end stopped the work after the verdict.
    pub is_partial: bool,
}

impl StageReport {
    /// The one that is easiest to follow.
    pub fn failure(&self) -> Option<&Miss> {
        let single = self.directions.iter().filter_map(|(_, miss)| miss.as_ref());
        single.chain(&self.list).min_by_key(|miss| miss.task.weight())
    }

    pub fn verdict(&self) -> Verdict {
        self.failure().map_or(Verdict::Accepted, |miss| miss.verdict)
    }
}

/// An error means that there is no verdict.
pub async fn check<R: Runner>(
    runner: &R,
    stage: Stage,
    hides_fix: bool,
    monitor: &dyn Monitor,
) -> Result<StageReport, Halt> {
    let (singles, lists) = match stage {
        Stage::Row => (vec![(Move::Left, suite::rows())], Vec::new()),
        Stage::Play => (Move::ALL.map(|direction| (direction, suite::single_moves(direction))).into(), suite::lists()),
    };
    monitor.begin(Phase::Testing, Some(singles.iter().map(|(_, tasks)| tasks.len()).sum::<usize>() + lists.len()));
    let tester = Tester {
        runner,
        monitor,
        runs: Cell::new(0),
        trusts_shortcuts: Cell::new(true),
        has_timed_out: Cell::new(false),
    };
    let mut directions = Vec::new();
    for (direction, tasks) in &singles {
        directions.push((*direction, tester.first_miss(tasks).await?));
    }
    let are_right = directions.iter().all(|(_, miss)| miss.is_none());
    let mut list = tester.first_miss(if are_right { &lists } else { &[] }).await?;
    let (cases_run, mut is_partial) = (tester.runs.get(), false);
    monitor.begin(Phase::Shrinking, None);
    for miss in directions.iter_mut().flat_map(|(_, miss)| miss).chain(&mut list) {
        is_partial |= tester.explain(miss).await.is_err();
    }
    // A list may shrink to one move, on a board that was not among those of its direction.
    if let Some(miss) = list.take_if(|miss| miss.task.moves.len() == 1)
        && let Some((_, slot)) = directions.iter_mut().find(|(direction, _)| miss.task.moves == [*direction])
    {
        *slot = Some(miss);
    }
    let (limits, source) = (runner.limits(), runner.source().cloned());
    let (caught, steps) = Default::default();
    let mut report =
        StageReport { stage, limits, source, cases_run, directions, list, caught, steps, hides_fix, is_partial };
    monitor.begin(Phase::Locating, None);
    report.is_partial |= tester.look_inside(&mut report).await.is_err();
    Ok(report)
}

struct Tester<'a, R> {
    runner: &'a R,
    monitor: &'a dyn Monitor,
    runs: Cell<usize>,
    /// Until a shortcut gives a failure that a plain run does not.
    trusts_shortcuts: Cell<bool>,
    /// Once one such run has stood, the others are not repeated: each costs a whole time limit.
    has_timed_out: Cell<bool>,
}

impl<R: Runner> Tester<'_, R> {
    fn job(&self, task: &Task, is_quick: bool) -> Job {
        Job { is_quick, kept_output: KEPT_OUTPUT, ..Job::new(task.input(), self.runner.limits().time) }
    }

    /// The first failure that a plain run bears out.
    async fn first_miss(&self, mut tasks: &[Task]) -> Result<Option<Miss>, Halt> {
        let monitor = self.monitor;
        while !tasks.is_empty() {
            let jobs = Vec::from_iter(tasks.iter().map(|task| self.job(task, self.trusts_shortcuts.get())));
            let is_last = |index: usize, run: &Run| {
                monitor.step();
                tasks[index].verdict(run) != Verdict::Accepted || monitor.checkpoint().is_err()
            };
            let runs = self.runner.run(&jobs, &is_last).await?;
            monitor.checkpoint()?;
            self.runs.set(self.runs.get() + runs.len());
            let (task, mut run) = tasks.iter().zip(runs.iter().cloned()).next_back().ok_or(Halt::Interrupted)?;
            let suspected = task.verdict(&run);
            let is_doubtful = match suspected {
                Verdict::Accepted => false,
                // The runs beside it may have slowed it.
                Verdict::TimeLimit => !self.has_timed_out.get(),
                _ => run.took_shortcut,
            };
            if is_doubtful {
                let alone = self.runner.run(&[self.job(task, false)], &|_, _| true).await?.pop();
                run = alone.ok_or(Halt::Interrupted)?;
                self.has_timed_out.update(|has| has || task.verdict(&run) == Verdict::TimeLimit);
                self.trusts_shortcuts.update(|trusts| trusts && task.verdict(&run) == suspected);
            }
            match task.verdict(&run) {
                Verdict::Accepted => tasks = &tasks[runs.len()..],
                verdict => {
                    let broken = (verdict == Verdict::WrongAnswer).then(|| Broken::of(task, &run)).flatten();
                    return Ok(Some(Miss { task: task.clone(), run, verdict, broken }));
                }
            }
        }
        Ok(None)
    }

    /// Shrinks the failure, and looks for what one output cannot show.
    async fn explain(&self, miss: &mut Miss) -> Result<(), Halt> {
        // Each further run of a program that breaks a limit could cost that whole limit.
        if !matches!(miss.verdict, Verdict::WrongAnswer | Verdict::RuntimeError) {
            return Ok(());
        }
        self.shrink(miss).await?;
        match (&miss.task.moves[..], miss.broken) {
            (&[direction], Some(Broken::Line(..))) if miss.task.stage == Stage::Play => {
                let Some(probed) = self.first_miss(&[suite::compass(direction)]).await? else { return Ok(()) };
                let gives = |other: &Option<Move>| {
                    Task::play(probed.task.grid.clone(), other.as_slice()).verdict(&probed.run) == Verdict::Accepted
                };
                if let Some(other) = Move::ALL.map(Some).into_iter().chain([None]).find(gives) {
                    *miss = Miss { broken: Some(Broken::Direction(other)), ..probed };
                }
            }
            ([earlier @ .., last], None) if !earlier.is_empty() => {
                let Some(reached) = Grid::from_board(&miss.task.grid.board().play(earlier)) else { return Ok(()) };
                let apart = [Task::play(miss.task.grid.clone(), earlier), Task::play(reached, &[*last])];
                miss.broken = self.first_miss(&apart).await?.is_none().then_some(Broken::AfterAnother);
            }
            _ => {}
        }
        Ok(())
    }

    async fn look_inside(&self, report: &mut StageReport) -> Result<(), Halt> {
        let Some((Miss { task, run, broken, .. }, source)) = report.failure().cloned().zip(self.runner.source()) else {
            return Ok(());
        };
        self.monitor.checkpoint()?;
        [report.caught, _] = diagnosis::inspect(self.runner, source, self.job(&task, false), &run).await?;
        if report.caught.is_none() && task.stage == Stage::Row && matches!(broken, Some(Broken::Line(..))) {
            report.steps =
                diagnosis::row_steps(self.runner, self.monitor, task.input(), &task.after(0)[0], &run).await?;
        }
        Ok(())
    }

    async fn shrink(&self, miss: &mut Miss) -> Result<(), Halt> {
        let (end, mut tried) = (self.runs.get() + SHRINKING_RUNS, HashSet::new());
        loop {
            let untried = lighter(&miss.task).into_iter().filter(|task| !tried.contains(task));
            let tasks = Vec::from_iter(untried.take(end.saturating_sub(self.runs.get())));
            let Some(found) = self.first_miss(&tasks).await? else { return Ok(()) };
            tried.extend(tasks.into_iter().take_while(|task| *task != found.task).chain([found.task.clone()]));
            match found.verdict {
                Verdict::WrongAnswer | Verdict::RuntimeError => *miss = found,
                _ => return Ok(()),
            }
        }
    }
}

/// With fewer moves or a shorter row, or else on a lighter board.
fn lighter(task @ Task { grid, moves, .. }: &Task) -> Vec<Task> {
    let mut tasks = Vec::new();
    for cut in 1..moves.len() {
        tasks.push(Task::play(grid.clone(), &moves[..cut]));
        let reached = Grid::from_board(&grid.board().play(&moves[..cut]));
        tasks.extend(reached.map(|grid| Task::play(grid, &moves[cut..])));
        tasks.push(Task::play(grid.clone(), &[&moves[..cut - 1], &moves[cut..]].concat()));
    }
    if task.stage == Stage::Row {
        let row = &grid.cells[..grid.side];
        let shorter = (0..row.len()).map(|at| Task::row(&[&row[..at], &row[at + 1..]].concat()));
        tasks.extend(shorter.filter(|task| task.grid.is_legal()));
    }
    tasks.sort_by_key(Task::weight);
    tasks.into_iter().chain(simpler(grid).into_iter().map(|grid| Task { grid, ..task.clone() })).collect()
}
