//! The `maxtile` program.

mod arguments;
mod commands;
mod files;
mod interrupt;
mod judge;
mod outcome;
mod progress;
mod source;
mod terminal;
mod view;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

use commands::{check, completions, explain, export, generate, play, solve, submission, validate};

const EXAMPLES: &str = "\
Examples:
  maxtile board.txt                  the largest tile in 5 moves
  maxtile -k 10 --shortest < board   in 10 moves, with the shortest way to it
  maxtile explain board.txt          that way, board by board
  maxtile check solution.cpp         why a solution is wrong

Exit status: 0 done, 1 the answer is no, 2 bad input or usage, 3 stopped before the proof.";

/// Finds the largest tile that K moves can make on a 2048 board where no new tiles appear, and
/// proves it (Baekjoon 12100 and 12094).
#[derive(Parser)]
#[command(version, args_conflicts_with_subcommands = true, after_help = EXAMPLES, max_term_width = 100)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    solve: solve::Arguments,
}

// Building the flags of every command would take a tenth of a five-move run.
#[derive(Subcommand)]
#[command(defer = true)]
enum Command {
    /// Print the answer for each board (the default command)
    Solve(solve::Arguments),
    /// Show the way to the answer, move by move
    Explain(explain::Arguments),
    /// Make the given moves and print the board
    Play(play::Arguments),
    /// Test a solution, and say why it is wrong
    Check(check::Arguments),
    /// Write seeded boards in the judge's format
    Generate(generate::Arguments),
    /// Check a file strictly against the judge's format and limits
    Validate(validate::Arguments),
    /// Write a test set for a judge of your own
    Export(export::Arguments),
    /// Print a single-file Rust solution for the judge
    Submission(submission::Arguments),
    /// Print shell completions
    Completions(completions::Arguments),
}

fn main() -> ExitCode {
    let cli = Cli::parse();
    outcome::exit_code(match cli.command.unwrap_or(Command::Solve(cli.solve)) {
        Command::Solve(arguments) => solve::run(&arguments),
        Command::Explain(arguments) => explain::run(&arguments),
        Command::Play(arguments) => play::run(&arguments),
        Command::Check(arguments) => check::run(&arguments),
        Command::Generate(arguments) => generate::run(&arguments),
        Command::Validate(arguments) => validate::run(&arguments),
        Command::Export(arguments) => export::run(&arguments),
        Command::Submission(arguments) => submission::run(&arguments),
        Command::Completions(arguments) => completions::run::<Cli>(&arguments),
    })
}
