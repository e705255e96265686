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

use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};
use maxtile::view::messages::Lang;

use commands::{check, completions, explain, export, generate, play, solve, start, submission, validate};
use outcome::{Outcome, Status};

// `help` describes the commands and flags, from the catalogue.
#[derive(Parser)]
#[command(bin_name = "maxtile", version, max_term_width = 100)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    solve: solve::Arguments,
    #[command(flatten)]
    lang: LangFlag,
}

#[derive(Parser)]
struct LangFlag {
    #[arg(long, global = true, overrides_with = "lang", display_order = 100, value_parser = Lang::ALL.map(Lang::code))]
    lang: Option<String>,
}

// Building the flags of every command would slow the start of each.
#[derive(Subcommand)]
#[command(defer = true)]
enum Command {
    Solve(solve::Arguments),
    Explain(explain::Arguments),
    Play(play::Arguments),
    Start(start::Arguments),
    Check(check::Arguments),
    Generate(generate::Arguments),
    Validate(validate::Arguments),
    Export(export::Arguments),
    Submission(submission::Arguments),
    Completions(completions::Arguments),
}

fn main() -> ExitCode {
    outcome::exit_code(run(&Vec::from_iter(std::env::args_os())))
}

fn run(words: &[OsString]) -> Outcome {
    let Ok(matches) = Cli::command().try_get_matches_from(words) else { return help_or_refusal(words) };
    let cli = Cli::from_arg_matches(&matches).expect("the matches are those of this command");
    terminal::choose_lang(cli.lang.lang.as_deref());
    usage::check_order(&matches, &cli.solve.sources.files, Cli::command)?;
    match cli.command.unwrap_or(Command::Solve(cli.solve)) {
        Command::Solve(arguments) => solve::run(&arguments),
        Command::Explain(arguments) => explain::run(&arguments),
        Command::Play(arguments) => play::run(&arguments),
        Command::Start(arguments) => start::run(&arguments),
        Command::Check(arguments) => check::run(&arguments),
        Command::Generate(arguments) => generate::run(&arguments),
        Command::Validate(arguments) => validate::run(&arguments),
        Command::Export(arguments) => export::run(&arguments),
        Command::Submission(arguments) => submission::run(&arguments),
        Command::Completions(arguments) => completions::run(&arguments, Cli::command()),
    }
}

/// Parses the words again, once the language is known and the commands are described in it.
fn help_or_refusal(words: &[OsString]) -> Outcome {
    // Parsing ends at the first error, so `--lang` is tried at each position.
    let flag = LangFlag::command().no_binary_name(true).ignore_errors(true).disable_help_flag(true);
    let own = words.split(|word| word == "--").next().unwrap_or_default();
    let code_at = |at| flag.clone().get_matches_from(own[at..].iter().take(2)).remove_one::<String>("lang");
    terminal::choose_lang((0..own.len()).rev().find_map(code_at).as_deref());

    let mut program = help::described(Cli::command(), terminal::lang());
    let error = program.try_get_matches_from_mut(words).expect_err("the first parse failed");
    if error.use_stderr() {
        return Err(usage::refusal(&error, &program, words));
    }
    terminal::print_styled(&error.render().ansi().to_string())?;
    Ok(Status::Done)
}
