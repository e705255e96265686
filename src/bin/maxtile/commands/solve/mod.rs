mod answer;
mod arguments;
mod place;
mod table;

pub use arguments::Arguments;
use maxtile::{Case, Options, say};
use place::Place;

use crate::{
    interrupt,
    outcome::{Outcome, Status},
    progress,
    source::Source,
    terminal::{self, lang},
};

pub fn run(arguments: &Arguments) -> Outcome {
    let line = progress::Line::new();
    let (options, is_batch) = (line.follow(arguments.options()), arguments.sources.is_batch());
    let mut run = Run { arguments, options, line, is_batch, boards: 0, unproven: 0 };
    let outcome = arguments.sources.for_each(|source| match arguments.stream {
        true => {
            source.as_they_come().try_fold(Status::Done, |status, cases| Ok(status.max(run.answer(source, &cases?)?)))
        }
        false if run.is_wanted() => run.answer(source, &source.cases_within(arguments.limits.time_limit)?),
        false => Ok(Status::Done),
    });
    if run.boards > 1 && run.unproven > 0 {
        terminal::note(say!(lang(), "solve-unproven-count", count = run.unproven, total = run.boards));
    }
    outcome
}

struct Run<'a> {
    arguments: &'a Arguments,
    options: Options,
    line: progress::Line,
    is_batch: bool,
    boards: usize,
    unproven: usize,
}

impl Run<'_> {
    /// Whether a target is reached counts even if nobody reads the output.
    fn is_wanted(&self) -> bool {
        !terminal::is_closed() || self.arguments.target.is_some()
    }

    fn answer(&mut self, source: &Source, cases: &[Case]) -> Outcome {
        let (arguments, mut status) = (self.arguments, Status::Done);
        interrupt::catch();
        let mut solutions = maxtile::solve_each(cases.iter().map(|case| &case.board), &self.options);
        for (number, case) in (1..).zip(cases) {
            if !self.is_wanted() {
                break;
            } else if number > 1 {
                interrupt::check()?;
            }
            let place = Place { source, case, number: (cases.len() > 1).then_some(number), is_batch: self.is_batch };
            let found = if arguments.table {
                let table = maxtile::table(&case.board, &self.options);
                self.line.clear();
                table::print(arguments, &place, table)?
            } else {
                let reached = arguments.target.map(|target| maxtile::reach(&case.board, target, &self.options));
                let solution = reached.or_else(|| solutions.next()).expect("a solution for each board");
                self.line.clear();
                answer::print(arguments, &place, solution)?
            };
            self.boards += 1;
            self.unproven += usize::from(found == Status::Stopped);
            status = status.max(found);
        }
        Ok(status)
    }
}
