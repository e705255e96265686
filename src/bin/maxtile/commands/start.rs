use std::{ffi::OsStr, path::Path};

use clap::Args;
use maxtile::{
    say,
    view::starter::{LANGUAGES, STAGES, Starter},
};

use super::submission::{Destination, fixed_limit};
use crate::{
    arguments::{DEFAULT_MOVES, Moves},
    outcome::{Failure, Outcome, Status},
    terminal::{self, lang, path_text},
};

#[derive(Args)]
pub struct Arguments {
    #[arg(long, value_name = "NAME", value_parser = LANGUAGES.map(|it| it.name))]
    language: Option<String>,
    #[arg(long, value_name = "STAGE", default_value = "search", value_parser = STAGES)]
    stage: String,
    #[command(flatten)]
    moves: Moves,
    #[command(flatten)]
    destination: Destination,
}

pub fn run(Arguments { language, stage, moves, destination }: &Arguments) -> Outcome {
    let (limit, file) = (fixed_limit(moves, "start-limit")?, destination.save.as_deref());
    let language = match (language, file) {
        (Some(name), _) => name,
        (None, Some(file)) => language_of(file)?,
        (None, None) => LANGUAGES[0].name,
    };
    let starter = Starter::find(language, stage).expect("the flags take only these names");
    destination.write(&starter.text(limit, lang()))?;
    if file.is_some() {
        let flags = match stage.as_str() {
            "search" if limit == DEFAULT_MOVES => String::new(),
            "search" => format!(" -k {limit}"),
            _ => format!(" --stage {stage}"),
        };
        terminal::note(say!(lang(), "start-next", command = format!("maxtile check{flags}")));
    }
    Ok(Status::Done)
}

fn language_of(file: &Path) -> Outcome<&'static str> {
    let extension = file.extension().unwrap_or(OsStr::new(""));
    let found = LANGUAGES.iter().find(|language| extension.eq_ignore_ascii_case(language.extension));
    found.map(|language| language.name).ok_or_else(|| {
        let extensions = LANGUAGES.map(|language| format!(".{}", language.extension)).join(", ");
        Failure::Refused(say!(lang(), "start-extension", file = path_text(file), extensions = extensions))
    })
}
