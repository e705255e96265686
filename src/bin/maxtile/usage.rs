//! Errors on the command line, in the user's language and with the user's words made safe.

use std::{error::Error as _, ffi::OsString, path::PathBuf};

use clap::{
    ArgMatches, Command, Error,
    error::{ContextKind, ContextValue, ErrorKind},
    parser::ValueSource,
};
use maxtile::{say, view::style::escaped};

use crate::{
    help,
    outcome::{Failure, Outcome},
    terminal::lang,
};

/// What clap found wrong with these words.
pub fn refusal(error: &Error, program: &Command, words: &[OsString]) -> Failure {
    let command = words.iter().skip(1).find_map(|word| program.find_subcommand(word));
    let flag = context(error, ContextKind::InvalidArg).filter(|_| error.kind() == ErrorKind::UnknownArgument);
    if let Some((command, flag)) = command.zip(flag)
        && words.iter().take_while(|&word| word != command.get_name()).any(|word| *word == *flag)
    {
        return late_command(command.get_name());
    }
    let mut command = command.filter(|command| command.get_name() != "help").unwrap_or(program).clone();
    let values = context(error, ContextKind::ValidValue).map(|values| say!(lang(), "usage-values", values = values));
    let details: String = values.into_iter().chain(suggestion(error)).map(|line| format!("\n  {line}")).collect();
    let usage = help::usage(&mut command, lang());
    let more = say!(lang(), "usage-more", command = command.get_bin_name().unwrap_or(command.get_name()));
    Failure::Refused(format!("{}{details}\n\n{usage}\n\n{more}", fault(error)))
}

fn late_command(name: &str) -> Failure {
    Failure::Refused(say!(lang(), "usage-late-command", command = name))
}

/// As `solve` may be left out, clap takes its flags before any command, and a misspelt or late command for a file.
pub fn check_order(matches: &ArgMatches, files: &[PathBuf], program: impl Fn() -> Command) -> Outcome<()> {
    if let Some(name) = matches.subcommand_name() {
        let is_typed = |id: &str| id != "lang" && matches.value_source(id) == Some(ValueSource::CommandLine);
        if program().get_arguments().any(|argument| is_typed(argument.get_id().as_str())) {
            return Err(late_command(name));
        }
    }
    for word in files.iter().filter(|file| file.extension().is_none() && !file.exists()) {
        let commands = Command::new("maxtile").subcommands(program().get_subcommands().cloned());
        if let Some(late) = commands.find_subcommand(word) {
            return Err(late_command(late.get_name()));
        }
        if let Err(error) = commands.try_get_matches_from([&"maxtile".into(), word])
            && let Some(tip) = suggestion(&error)
        {
            return Err(Failure::Refused(format!("{}\n  {tip}", fault(&error))));
        }
    }
    Ok(())
}

fn fault(error: &Error) -> String {
    let [flag, value, other, word] =
        [ContextKind::InvalidArg, ContextKind::InvalidValue, ContextKind::PriorArg, ContextKind::InvalidSubcommand]
            .map(|kind| context(error, kind).unwrap_or_default());
    let id = match error.kind() {
        ErrorKind::InvalidValue if value.is_empty() => "usage-no-value",
        ErrorKind::InvalidValue | ErrorKind::ValueValidation => "usage-bad-value",
        ErrorKind::TooManyValues => "usage-extra-value",
        ErrorKind::UnknownArgument => "usage-unknown-argument",
        ErrorKind::InvalidSubcommand => "usage-unknown-command",
        ErrorKind::MissingRequiredArgument => "usage-missing",
        ErrorKind::ArgumentConflict if flag == other => "usage-twice",
        ErrorKind::ArgumentConflict if !flag.is_empty() && !other.is_empty() => "usage-conflict",
        ErrorKind::InvalidUtf8 => "usage-not-text",
        _ => "usage-other",
    };
    let expected = error.source().map(|expected| format!(": {expected}")).unwrap_or_default();
    say!(lang(), id, flag = flag, value = value, other = other, word = word) + &expected
}

fn suggestion(error: &Error) -> Option<String> {
    let kinds = [ContextKind::SuggestedArg, ContextKind::SuggestedValue, ContextKind::SuggestedSubcommand];
    let similar = kinds.into_iter().find_map(|kind| context(error, kind))?;
    Some(say!(lang(), "usage-similar", similar = similar))
}

fn context(error: &Error, kind: ContextKind) -> Option<String> {
    error.get(kind).map(ContextValue::to_string).filter(|text| !text.is_empty()).map(|text| escaped(&text))
}
