mod answer;
mod arguments;
mod place;
mod table;

pub use arguments::Arguments;
use maxtile::say;
use place::Place;

use crate::{
    interrupt,
    outcome::{Outcome, Status},
    progress,
    terminal::{self, lang},
};

pub fn run(arguments: &Arguments) -> Outcome {
    let line = progress::Line::new();
    let options = line.follow(arguments.options());
    let print = if arguments.table { table::print } else { answer::print };
    let is_batch = arguments.sources.is_batch();
    // Whether a target is reached counts even if nobody reads the output.
    let is_wanted = || !terminal::is_closed() || arguments.target.is_some();
    let (mut boards, mut unproven) = (0, 0);
    let outcome = arguments.sources.for_each(|source| {
        let cases = if is_wanted() { source.cases_within(arguments.limits.time_limit)? } else { Vec::new() };
        interrupt::catch();
        let mut status = Status::Done;
        for (number, case) in (1..).zip(&cases).take_while(|_| is_wanted()) {
            if number > 1 {
                interrupt::check()?;
            }
            let place = Place { source, case, number: (cases.len() > 1).then_some(number), is_batch };
            let found = print(arguments, &place, &options, &line)?;
            (boards, unproven) = (boards + 1, unproven + usize::from(found == Status::Stopped));
            status = status.max(found);
        }
        Ok(status)
    });
    if boards > 1 && unproven > 0 {
        terminal::note(say!(lang(), "solve-unproven-count", count = unproven, total = boards));
    }
    outcome
}
