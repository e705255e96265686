//! How a board is given to a program, and how its answer is read: alone, or in Samsung's form among counted cases.

use std::iter;

use super::{
    boards::Case,
    monitor::Halt,
    runner::{Ending, Run, Runner},
    trial::{Tester, Trial, Verdict},
};

/// The sides whose boards are run in pairs, and the boards of a longer run.
const PAIRED_SIDES: [usize; 4] = [2, 3, 4, 20];
const LONG_RUN: usize = 8;

#[derive(Clone, Debug, Default)]
pub enum Form {
    #[default]
    Single,
    /// A count of cases, these boards, and then the one in question. Each answer is printed as in `#1 16`.
    Counted { earlier: Vec<Case> },
}

impl Form {
    pub fn new(is_counted: bool) -> Self {
        if is_counted { Self::Counted { earlier: Vec::new() } } else { Self::Single }
    }

    pub fn is_counted(&self) -> bool {
        matches!(self, Self::Counted { .. })
    }

    pub fn earlier(&self) -> &[Case] {
        if let Self::Counted { earlier } = self { earlier } else { &[] }
    }

    /// The text before the board.
    pub fn lead(&self) -> String {
        let count = self.is_counted().then(|| format!("{}\n", self.earlier().len() + 1));
        count.into_iter().chain(self.earlier().iter().map(|case| case.grid.board().to_string())).collect()
    }

    pub fn input(&self, case: &Case) -> String {
        self.lead() + &case.grid.board().to_string()
    }

    /// If all is right up to the last answer, that answer stands for the whole output.
    pub fn trial(&self, case: &Case, run: Run) -> Trial {
        if !self.is_counted() || run.ending != Ending::Finished {
            return Trial::new(case, run);
        }
        let answers =
            (1..).zip(self.earlier()).flat_map(|(number, it)| [format!("#{number}"), it.expected.to_string()]);
        let before = answers.chain(iter::once(format!("#{}", self.earlier().len() + 1)));
        let words = Vec::from_iter(run.stdout.split_whitespace());
        match words.split_last().filter(|(_, words)| before.eq(words.iter().copied())) {
            Some((&answer, _)) => Trial::new(case, Run { stdout: answer.into(), ..run }),
            None => {
                Trial { verdict: Verdict::WrongAnswer, lacks_label: !words.contains(&"#1"), ..Trial::new(case, run) }
            }
        }
    }
}

/// Runs in which what one board leaves behind would spoil the next: a larger answer, the same boards, a larger side.
pub fn runs_of_several(suite: &[Case]) -> Vec<Vec<Case>> {
    let mut runs = Vec::new();
    for side in PAIRED_SIDES {
        let cases = || suite.iter().filter(|case| case.grid.side == side && case.time_allowance() == 1);
        let needs_moves = |case: &&Case| case.expected > 2 * case.grid.board().max_tile();
        let (high, low) =
            (cases().max_by_key(|it| it.expected), cases().filter(needs_moves).min_by_key(|it| it.expected));
        runs.extend(
            [(high, low), (low, low)].into_iter().filter_map(|(one, other)| Some(vec![one?.clone(), other?.clone()])),
        );
    }
    let quick = Vec::from_iter(suite.iter().filter(|case| case.time_allowance() == 1));
    let rising = Vec::from_iter(quick.iter().step_by(quick.len() / LONG_RUN + 1).map(|&case| case.clone()));
    runs.extend([rising.iter().rev().cloned().collect(), rising]);
    runs
}

/// The first of these runs that fails, with as few of its boards as will do.
pub async fn first_failing<R: Runner>(
    tester: &Tester<'_, R>,
    runs: &[Vec<Case>],
) -> Result<Option<(Form, Trial)>, Halt> {
    let fails = async |earlier: &[Case], last: &Case| -> Result<_, Halt> {
        tester.monitor.checkpoint()?;
        let tester = tester.in_form(Form::Counted { earlier: earlier.to_vec() });
        let trial = tester.run_alone(last, tester.plain_job(last)).await?;
        Ok(trial.has_failed().then_some((tester.form, trial)))
    };
    for cases in runs {
        let Some((last, earlier)) = cases.split_last() else { continue };
        let Some(mut failure) = fails(earlier, last).await? else { continue };
        for end in 1..earlier.len() {
            if let Some(shorter) = fails(&cases[..end], &cases[end]).await? {
                failure = shorter;
                break;
            }
        }
        for one in failure.0.earlier().chunks(1).rev() {
            if let Some(pair) = fails(one, &failure.1.case).await? {
                return Ok(Some(pair));
            }
        }
        return Ok(Some(failure));
    }
    Ok(None)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::judge::boards::Grid;

    #[test]
    fn every_label_and_every_answer_counts() {
        let case =
            |tile: u8| Case { name: String::new(), grid: Grid { side: 1, cells: vec![tile] }, expected: 1 << tile };
        let form = Form::Counted { earlier: vec![case(3)] };
        assert_eq!(form.input(&case(1)), "2\n1\n8\n1\n2\n");
        let passes = |stdout: &str| !form.trial(&case(1), Run { stdout: stdout.into(), ..Run::default() }).has_failed();
        assert!(passes("#1 8\r\n#2 2"));
        for wrong in ["2", "8\n2", "#1 8\n#2 8", "#1 4\n#2 2", "#0 8\n#1 2", "#1 8\n#1 2", "#1 8", "#1 8 #2 2 #3 2", ""]
        {
            assert!(!passes(wrong), "{wrong}");
        }
    }
}
