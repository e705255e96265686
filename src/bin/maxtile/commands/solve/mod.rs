mod answer;
mod arguments;
mod place;
mod stream;
mod table;

pub use arguments::Arguments;
use maxtile::{Case, Options, Solution, Stop, say};
use place::Place;

use crate::{
    interrupt,
    outcome::{Failure, Outcome, Status},
    progress,
    source::Source,
    terminal::{self, lang},
};

pub fn run(arguments: &Arguments) -> Outcome {
    let line = progress::Line::new();
    let (options, is_batch) = (line.follow(arguments.options()), arguments.sources.is_batch());
    let mut run = Run { arguments, options, line, is_batch, boards: 0, unproven: 0 };
    let outcome = arguments.sources.for_each(|source| match arguments.stream {
        true => stream::boards(arguments.move_limit())
            .try_fold(Status::Done, |status, cases| Ok(status.max(run.answer(source, &cases?)?))),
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
        let mut solutions = solutions(cases, &self.options);
        for (number, case) in (1..).zip(cases) {
            if !self.is_wanted() {
                break;
            } else if number > 1 && (arguments.table || arguments.target.is_some()) {
                interrupt::check()?;
            }
            let place = Place { source, case, number: (cases.len() > 1).then_some(number), is_batch: self.is_batch };
            let found = if arguments.table {
                let table = maxtile::table(&case.board, &self.options);
                self.line.clear();
                table::print(arguments, &place, table)?
            } else {
                let reached = arguments.target.map(|target| maxtile::reach(&case.board, target, &self.options));
                let solution = reached.or_else(|| solutions.next()).ok_or(Failure::Interrupted)?;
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

/// One for each board. After Ctrl-C they end with the board in hand, or with the last that was finished beside it.
fn solutions(cases: &[Case], options: &Options) -> impl Iterator<Item = Solution> {
    let boards = cases.iter().map(|case| &case.board).take_while(|_| interrupt::check().is_ok());
    let mut solutions = maxtile::solve_each(boards, options);
    let is_cancelled = |solution: &Solution| solution.stopped == Some(Stop::Cancelled);
    let next = move || {
        let mut next = vec![solutions.next()?];
        if is_cancelled(&next[0]) {
            next.extend(&mut solutions);
            next.truncate(next.iter().rposition(|solution| !is_cancelled(solution)).unwrap_or(0) + 1);
        }
        Some(next)
    };
    std::iter::from_fn(next).flatten()
}
