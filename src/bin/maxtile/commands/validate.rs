use clap::Args;
use maxtile::Input;

use crate::{
    outcome::{Failure, Outcome, Status},
    source::Source,
    strict, terminal,
};

#[derive(Args)]
#[command(after_help = "Example:\n  maxtile validate tests/01.in")]
pub struct Arguments {
    #[command(flatten)]
    source: Source,
}

pub fn run(Arguments { source }: &Arguments) -> Outcome {
    let (name, bytes) = (source.name(), source.bytes()?);
    if bytes.len() > Input::MAX_BYTES {
        return Err(Failure::Refused(format!("{name}: the input is longer than the limit of 64 MiB")));
    }
    let faults = strict::faults(&bytes);
    for fault in &faults {
        terminal::note(format_args!("{name}:{}:{}: {}", fault.line, fault.column, fault.message));
    }
    terminal::print(&format!("{name}: {}\n", if faults.is_empty() { "valid" } else { "not valid" }))?;
    Ok(if faults.is_empty() { Status::Done } else { Status::No })
}
