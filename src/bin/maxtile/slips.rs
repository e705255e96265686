//! Clear errors for the usual slips on the command line.
//!
//! As `solve` may be left out, clap takes a misspelt or late command for a file, and the file after
//! it for a command.

use std::{ffi::OsString, path::Path};

use clap::{
    Command, Error,
    error::{ContextKind, ErrorKind},
};

/// A better error for these words, which follow the program's name, or the same one.
pub fn clarified(error: Error, mut command: Command, words: &[OsString]) -> Error {
    if error.kind() != ErrorKind::ArgumentConflict || error.get(ContextKind::InvalidSubcommand).is_none() {
        return error;
    }
    if let Some(late) = words.iter().find_map(|word| command.find_subcommand(word)).map(Command::get_name) {
        let message = format!("the command comes first, then its flags: `maxtile {late} ...`");
        return command.error(ErrorKind::ArgumentConflict, message);
    }
    match words.first() {
        Some(first) if !first.as_encoded_bytes().starts_with(b"-") && !Path::new(first).exists() => {
            let commands = Command::new("maxtile").subcommands(command.get_subcommands().cloned());
            commands.try_get_matches_from([&"maxtile".into(), first]).err().unwrap_or(error)
        }
        _ => command.error(ErrorKind::TooManyValues, "expected one FILE, which may hold many boards"),
    }
}
