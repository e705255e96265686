use std::path::PathBuf;

use clap::{Args, builder::PossibleValuesParser};
use maxtile::{
    judge::export::{WORKED, worked},
    say,
};

use crate::{
    arguments::Moves,
    files,
    outcome::{Failure, Outcome, Status},
    terminal::{self, lang, path_text},
};

/// None has a table of visited boards, so each takes three times longer for each move.
const MOST_MOVES: u32 = 30;

#[derive(Args)]
pub struct Arguments {
    #[command(flatten)]
    moves: Moves,
    #[arg(long, value_name = "NAME", default_value = "rust", value_parser = PossibleValuesParser::new(WORKED.map(|it| it.0)))]
    language: String,
    #[command(flatten)]
    destination: Destination,
}

pub fn run(Arguments { moves, language, destination }: &Arguments) -> Outcome {
    let limit = fixed_limit(moves, "submission-limit")?;
    let source = WORKED.iter().find(|(name, ..)| name == language).map_or("", |(.., source)| source);
    destination.write(&worked(source, limit, lang().code()))?;
    Ok(Status::Done)
}

/// The move limit to write into a source. `refusal` is the message for one that is too large.
pub fn fixed_limit(moves: &Moves, refusal: &str) -> Outcome<u32> {
    let limit = moves.limit.0.filter(|&limit| limit <= MOST_MOVES);
    limit.ok_or_else(|| Failure::Refused(say!(lang(), refusal, limit = moves.limit, most = MOST_MOVES)))
}

// Where a source goes: to a file, or else to standard output.
#[derive(Args)]
pub struct Destination {
    #[arg(long, value_name = "OUT")]
    pub save: Option<PathBuf>,
    #[arg(long, requires = "save")]
    force: bool,
}

impl Destination {
    pub fn write(&self, text: &str) -> Outcome<()> {
        let Some(out) = &self.save else { return Ok(terminal::print(text)?) };
        files::check_writable(out, self.force, [""; 0])?;
        files::write_whole(out, text, self.force)?;
        terminal::note(say!(lang(), "wrote-page", file = path_text(out)));
        Ok(())
    }
}
