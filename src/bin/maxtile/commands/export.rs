use std::path::PathBuf;

use clap::Args;
use maxtile::judge::boards::{Oracle, suite};

use crate::{
    arguments::Moves,
    export::{self, Format},
    files, interrupt,
    outcome::{Failure, Outcome, Status},
    terminal,
};

const EXAMPLES: &str = "\
Examples:
  maxtile export --format flat test && oj test -c ./a.out
  maxtile export --format kattis -k 10 hard2048";

#[derive(Args)]
#[command(after_help = EXAMPLES, mut_arg("limit", |limit| limit.help("The most moves allowed: 5 or 10")))]
pub struct Arguments {
    /// The folder to write; it must be new or empty
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    /// The layout of the set
    #[arg(long, value_enum, default_value = "flat")]
    format: Format,
    #[command(flatten)]
    moves: Moves,
}

pub fn run(Arguments { folder, format, moves }: &Arguments) -> Outcome {
    let Some(limit @ (5 | 10)) = moves.limit.0 else {
        return Err(Failure::Refused("expected -k 5 or -k 10".into()));
    };
    files::check_empty(folder)?;
    interrupt::catch();
    let cases = suite::core(Oracle { limit: moves.limit }, &interrupt::Interruptible)?;
    files::write_folder(folder, &export::files(*format, &cases, limit))?;
    terminal::note(format_args!("Wrote {} cases for {limit} moves to {}", cases.len(), terminal::path_text(folder)));
    let is_short_name = |name: &str| name.bytes().all(|byte| byte.is_ascii_lowercase() || byte.is_ascii_digit());
    if *format == Format::Kattis && folder.file_name().is_some_and(|name| !is_short_name(&name.to_string_lossy())) {
        terminal::warn("problemtools wants a folder name of only lowercase letters and digits");
    }
    Ok(Status::Done)
}
