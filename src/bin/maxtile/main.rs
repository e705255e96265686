//! The `maxtile` program.

mod arguments;
mod commands;
mod files;
mod help;
mod interrupt;
mod outcome;
mod progress;
mod runner;
mod source;
mod terminal;
mod usage;

use std::{ffi::OsString, process::ExitCode};

use clap::{CommandFactory, Parser, Subcommand, error::ErrorKind};
use maxtile::view::messages::Lang;

use commands::{check, completions, explain, export, generate, play, solve, submission, validate};
use outcome::{Outcome, Status};

// `help` describes the commands and flags, from the catalogue.
#[derive(Parser)]
#[command(bin_name = "maxtile", version, args_conflicts_with_subcommands = true, max_term_width = 100)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    solve: solve::Arguments,
    // For help, completions and errors. A good value is taken out before clap sees it.
    #[arg(long, global = true, display_order = 100, value_parser = Lang::ALL.map(Lang::code))]
    lang: Option<String>,
}

// Building the flags of every command would slow the start of each.
#[derive(Subcommand)]
#[command(defer = true)]
enum Command {
    Solve(solve::Arguments),
    Explain(explain::Arguments),
    Play(play::Arguments),
    Check(check::Arguments),
    Generate(generate::Arguments),
    Validate(validate::Arguments),
    Export(export::Arguments),
    Submission(submission::Arguments),
    Completions(completions::Arguments),
}

fn main() -> ExitCode {
    let mut words: Vec<_> = std::env::args_os().skip(1).collect();
    if let Some(lang) = take_lang(&mut words) {
        terminal::set_lang(lang);
    }
    outcome::exit_code(run(&words))
}

/// Removes each `--lang CODE` and gives the last. It may stand anywhere, and clap's errors need it too.
fn take_lang(words: &mut Vec<OsString>) -> Option<Lang> {
    let (mut chosen, mut at) = (None, 0);
    while let Some(word) = words.get(at).filter(|&word| word != "--") {
        let (code, length) = match word.to_str().and_then(|word| word.strip_prefix("--lang")) {
            Some("") => (words.get(at + 1).and_then(|code| code.to_str()), 2),
            rest => (rest.and_then(|rest| rest.strip_prefix('=')), 1),
        };
        match Lang::ALL.into_iter().find(|lang| Some(lang.code()) == code) {
            Some(lang) => {
                chosen = Some(lang);
                words.drain(at..at + length);
            }
            None => at += 1,
        }
    }
    chosen
}

fn run(words: &[OsString]) -> Outcome {
    if let Some(arguments) = solve::Arguments::plain(words) {
        return solve::run(&arguments);
    }
    let line = || std::iter::once("maxtile".into()).chain(words.iter().cloned());
    let cli = match Cli::try_parse_from(line()) {
        Ok(cli) => cli,
        Err(error) if error.use_stderr() => return Err(usage::refusal(&error, Cli::command(), words)),
        Err(error) => {
            let described = || help::described(Cli::command(), terminal::lang()).try_get_matches_from(line()).err();
            let page = (error.kind() == ErrorKind::DisplayHelp).then(described).flatten().unwrap_or(error);
            terminal::print_styled(&page.render().ansi().to_string())?;
            return Ok(Status::Done);
        }
    };
    usage::check_files(&cli.solve.sources.files, Cli::command)?;
    match cli.command.unwrap_or(Command::Solve(cli.solve)) {
        Command::Solve(arguments) => solve::run(&arguments),
        Command::Explain(arguments) => explain::run(&arguments),
        Command::Play(arguments) => play::run(&arguments),
        Command::Check(arguments) => check::run(&arguments),
        Command::Generate(arguments) => generate::run(&arguments),
        Command::Validate(arguments) => validate::run(&arguments),
        Command::Export(arguments) => export::run(&arguments),
        Command::Submission(arguments) => submission::run(&arguments),
        Command::Completions(arguments) => completions::run(&arguments, Cli::command()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn plain_arguments_read_as_clap_reads_them() {
        let choices = ["-k", "10", "-1", "unlimited", "1000001", "a.txt", "-a.txt", "-", "check", "--json", ""];
        let mut plain_lines = 0;
        for (length, code) in (0..=3).flat_map(|length| (0..choices.len().pow(length)).map(move |code| (length, code)))
        {
            let words: Vec<_> =
                (0..length).map(|at| choices[code / choices.len().pow(at) % choices.len()].into()).collect();
            if let Some(plain) = solve::Arguments::plain(&words) {
                let cli = Cli::try_parse_from(["maxtile".into()].iter().chain(&words)).unwrap();
                assert!(cli.command.is_none());
                assert_eq!(cli.solve, plain);
                plain_lines += 1;
            }
        }
        assert_eq!(plain_lines, 6);
    }
}
