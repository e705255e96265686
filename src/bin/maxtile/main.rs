//! The `maxtile` program.

mod arguments;
mod commands;
mod export;
mod files;
mod interrupt;
mod outcome;
mod progress;
mod runner;
mod slips;
mod source;
mod strict;
mod terminal;

use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};

use commands::{check, completions, explain, generate, play, solve, submission, validate};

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

// Building the flags of every command would slow the start of each.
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
    Export(commands::export::Arguments),
    /// Print a single-file Rust solution for the judge
    Submission(submission::Arguments),
    /// Print shell completions
    Completions(completions::Arguments),
}

fn main() -> ExitCode {
    let words: Vec<_> = std::env::args_os().skip(1).collect();
    if let Some(arguments) = solve::Arguments::plain(&words) {
        return outcome::exit_code(solve::run(&arguments));
    }
    let cli = Cli::try_parse().unwrap_or_else(|error| slips::clarified(error, Cli::command(), &words).exit());
    outcome::exit_code(match cli.command.unwrap_or(Command::Solve(cli.solve)) {
        Command::Solve(arguments) => solve::run(&arguments),
        Command::Explain(arguments) => explain::run(&arguments),
        Command::Play(arguments) => play::run(&arguments),
        Command::Check(arguments) => check::run(&arguments),
        Command::Generate(arguments) => generate::run(&arguments),
        Command::Validate(arguments) => validate::run(&arguments),
        Command::Export(arguments) => commands::export::run(&arguments),
        Command::Submission(arguments) => submission::run(&arguments),
        Command::Completions(arguments) => completions::run::<Cli>(&arguments),
    })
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
