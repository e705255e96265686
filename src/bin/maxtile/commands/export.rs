use std::path::PathBuf;

use clap::{Args, ValueEnum};
use maxtile::{
    judge::{
        boards::{Oracle, suite},
        export,
        monitor::Unattended,
    },
    say,
};

use crate::{
    arguments::Moves,
    files, interrupt,
    outcome::{Failure, Outcome, Status},
    terminal::{self, lang},
};

#[derive(Args)]
pub struct Arguments {
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    #[arg(long, value_enum, default_value = "flat")]
    format: Format,
    #[command(flatten)]
    moves: Moves,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Format {
    Flat,
    Kattis,
}

pub fn run(Arguments { folder, format, moves }: &Arguments) -> Outcome {
    let Some(limit @ (5 | 10)) = moves.limit.0 else {
        return Err(Failure::Refused(say!(lang(), "export-limit", limit = moves.limit)));
    };
    files::check_empty(folder)?;
    let oracle = Oracle { limit: moves.limit };
    let mut cases = suite::whole(oracle, &Unattended)?;
    // Another judge would give no board extra time.
    cases.retain(|case| case.time_allowance() == 1);
    interrupt::catch();
    let layout = match format {
        Format::Flat => export::Format::Flat,
        Format::Kattis => export::Format::Kattis,
    };
    files::write_folder(folder, &export::files(layout, &cases, limit))?;
    terminal::note(say!(lang(), "wrote-set", count = cases.len(), limit = limit, folder = terminal::path_text(folder)));
    let is_short_name = |name: &str| name.bytes().all(|byte| byte.is_ascii_lowercase() || byte.is_ascii_digit());
    if *format == Format::Kattis && folder.file_name().is_some_and(|name| !is_short_name(&name.to_string_lossy())) {
        terminal::warn(say!(lang(), "export-folder-name"));
    }
    Ok(Status::Done)
}
