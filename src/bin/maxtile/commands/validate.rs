use clap::Args;
use maxtile::{Input, judge::strict::violations, say, view::strict};

use crate::{
    interrupt,
    outcome::{Failure, Outcome, Status},
    source::{Source, Sources},
    terminal::{self, lang, result_lang},
};

#[derive(Args)]
pub struct Arguments {
    #[command(flatten)]
    sources: Sources,
}

pub fn run(Arguments { sources }: &Arguments) -> Outcome {
    interrupt::at_once(None, || sources.for_each(validate))
}

fn validate(source: &Source) -> Outcome {
    let (name, bytes) = (source.name(), source.bytes()?);
    if bytes.len() > Input::MAX_BYTES {
        return Err(Failure::Refused(say!(lang(), "strict-too-long", name = name)));
    }
    let violations = violations(&bytes);
    for violation in &violations {
        terminal::note(format_args!(
            "{name}:{}:{}: {}",
            violation.line,
            violation.column,
            strict::violation(&violation.problem, lang())
        ));
    }
    let (id, status) =
        if violations.is_empty() { ("strict-valid", Status::Done) } else { ("strict-invalid", Status::No) };
    terminal::print(&(say!(result_lang(), id, name = name) + "\n"))?;
    Ok(status)
}
