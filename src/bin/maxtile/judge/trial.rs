//! Running a program on cases, and the verdict on each.

use std::{
    fs,
    sync::atomic::{AtomicUsize, Ordering::Relaxed},
};

use super::{
    boards::{Case, Grid, Oracle},
    parallel,
    program::{Ending, Program, Run},
};
use crate::outcome::Outcome;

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
    /// The judge's abbreviation, and its meaning.
    pub fn names(self) -> (&'static str, &'static str) {
        match self {
            Self::Accepted => ("AC", "accepted"),
            Self::WrongAnswer => ("WA", "wrong answer"),
            Self::TimeLimit => ("TLE", "time limit exceeded"),
            Self::MemoryLimit => ("MLE", "memory limit exceeded"),
            Self::RuntimeError => ("RE", "runtime error"),
            Self::OutputLimit => ("OLE", "output limit exceeded"),
            Self::CompileError => ("CE", "compile error"),
        }
    }
}

#[derive(Clone)]
pub struct Trial {
    pub case: Case,
    pub run: Run,
    pub verdict: Verdict,
}

impl Trial {
    /// Every run of digits in the output.
    pub fn numbers(&self) -> impl DoubleEndedIterator<Item = u64> {
        self.run
            .stdout
            .split(|byte| !byte.is_ascii_digit() && *byte != b'-')
            .filter_map(|digits| str::from_utf8(digits).ok()?.parse().ok())
    }

    /// The answer that the program means: its last number, if it finished.
    pub fn number(&self) -> Option<u64> {
        self.numbers().next_back().filter(|_| self.run.ending == Ending::Finished)
    }

    /// Whether there is more to the output than a number.
    pub fn is_noisy(&self) -> bool {
        self.number().is_some_and(|number| number.to_string().as_bytes() != self.run.stdout)
    }

    pub fn fails_like(&self, other: &Self) -> bool {
        let way = |trial: &Self| {
            let order =
                trial.number().filter(|_| !trial.is_noisy()).map(|got| (got.cmp(&trial.case.expected), got == 0));
            (trial.verdict, trial.is_noisy(), order)
        };
        way(self) == way(other)
    }
}

/// A program with the solver that judges it.
pub struct Bench<'a> {
    pub program: &'a Program,
    pub oracle: Oracle,
    pub runs: AtomicUsize,
    /// Told the number of runs so far, after each.
    pub on_run: &'a (dyn Fn(usize) + Sync),
}

impl Bench<'_> {
    fn run(&self, case: &Case) -> Outcome<Trial> {
        let run = self.program.run(&case.grid.board().to_string(), case.time_allowance())?;
        (self.on_run)(self.runs.fetch_add(1, Relaxed) + 1);
        let verdict = match run.ending {
            // The answer is one token, and the output comes without white space around it.
            Ending::Finished if run.stdout == case.expected.to_string().as_bytes() => Verdict::Accepted,
            Ending::Finished => Verdict::WrongAnswer,
            Ending::Crashed(_) => Verdict::RuntimeError,
            Ending::OutOfTime => Verdict::TimeLimit,
            Ending::OutOfMemory => Verdict::MemoryLimit,
            Ending::Flooded => Verdict::OutputLimit,
        };
        Ok(Trial { case: case.clone(), run, verdict })
    }

    /// The trials in order, up to and including the first that `is_last`.
    ///
    /// Cases run side by side, which slows them. So one that runs out of time is run again alone.
    pub fn run_until(&self, cases: &[Case], is_last: impl Fn(&Trial) -> bool + Sync) -> Outcome<Vec<Trial>> {
        let mut trials: Vec<Trial> = Vec::new();
        let ends_round = |trial: &Outcome<Trial>| {
            trial.as_ref().map_or(true, |trial| trial.verdict == Verdict::TimeLimit || is_last(trial))
        };
        while trials.len() < cases.len() && !trials.last().is_some_and(&is_last) {
            for trial in parallel::map_until(&cases[trials.len()..], |case| self.run(case), ends_round) {
                let trial = trial?;
                trials.push(if trial.verdict == Verdict::TimeLimit { self.run(&trial.case)? } else { trial });
            }
        }
        Ok(trials)
    }

    /// Runs a case with its board in the file `name` as well. `None` if that file is not ours to write.
    pub fn run_with_file(&self, case: &Case, name: &str) -> Outcome<Option<Trial>> {
        let Some(path) = self.program.private_path(name) else { return Ok(None) };
        let written = path
            .parent()
            .map_or(Ok(()), fs::create_dir_all)
            .and_then(|()| fs::write(&path, case.grid.board().to_string()));
        if written.is_err() {
            return Ok(None);
        }
        let trial = self.run(case);
        // The whole folder goes in the end, if the program has moved the file.
        let _ = fs::remove_file(path);
        trial.map(Some)
    }

    /// Whether two other boards, with different answers, give the very output of `failure`.
    pub fn ignores_input(&self, failure: &Trial) -> Outcome<bool> {
        let cases: Vec<_> =
            [3, 7].into_iter().filter_map(|tile| self.oracle.case("single", Grid::from_fn(2, |_, _| tile))).collect();
        let differs = |trial: &Trial| trial.run.stdout != failure.run.stdout || trial.verdict != failure.verdict;
        Ok(!self.run_until(&cases, differs)?.iter().any(differs))
    }
}
