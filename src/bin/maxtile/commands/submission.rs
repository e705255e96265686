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
    #[arg(long, value_name = "OUT")]
    save: Option<PathBuf>,
    #[arg(long, requires = "save")]
    force: bool,
}

pub fn run(Arguments { moves, language, save, force }: &Arguments) -> Outcome {
    let Some(limit @ ..=MOST_MOVES) = moves.limit.0 else {
        return Err(Failure::Refused(say!(lang(), "submission-limit", limit = moves.limit, most = MOST_MOVES)));
    };
    let source = WORKED.iter().find(|(name, ..)| name == language).map_or("", |(.., source)| source);
    let text = worked(source, limit, lang().code());
    if let Some(out) = save {
        files::check_writable(out, *force, [""; 0])?;
        files::write_whole(out, &text, *force)?;
        terminal::note(say!(lang(), "report-written", file = path_text(out)));
    } else {
        terminal::print(&text)?;
    }
    Ok(Status::Done)
}
