use std::{ffi::OsString, path::PathBuf, time::Duration};

use clap::{ArgGroup, Args, ValueEnum, builder::PossibleValuesParser};

use crate::{
    arguments::{Moves, seconds, size},
    runner::{Settings, language_names},
};

const EXAMPLES: &str = "\
Examples:
  maxtile check solution.cpp
  maxtile check --watch solution.py
  maxtile check -k 10 --cases counterexamples.txt --search 60 Main.java
  maxtile check --format markdown week3/
  maxtile check -- ruby solution.rb

The program runs with all your rights: this is no sandbox.";

#[derive(Args)]
#[command(after_help = EXAMPLES, group = ArgGroup::new("program").required(true))]
#[command(override_usage = "maxtile check [OPTIONS] <SOURCE>...\n       maxtile check [OPTIONS] -- <COMMAND>...")]
#[command(group = ArgGroup::new("output").multiple(true))]
pub struct Arguments {
    /// A solution, or several, or a folder of them
    #[arg(group = "program", value_name = "SOURCE")]
    pub sources: Vec<PathBuf>,
    /// Any program with its arguments, run without a shell
    #[arg(last = true, group = "program")]
    pub command: Vec<OsString>,
    #[command(flatten)]
    pub moves: Moves,
    /// Check again each time that the source is saved, the last failure first
    #[arg(long, conflicts_with_all = ["command", "format"])]
    pub watch: bool,
    /// Show the place of the mistake, but not the edit that mends it
    #[arg(long)]
    pub hint: bool,
    /// Run the boards of this file or folder first; `-` is standard input
    #[arg(long, value_name = "FILE")]
    pub cases: Vec<PathBuf>,
    /// If the suite is passed, go on with fresh boards for this long
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    pub search: Option<Duration>,
    /// Chooses those fresh boards
    #[arg(long, default_value_t = 1, requires = "search")]
    pub seed: u64,
    /// The time for one case [default: 1; Java, Kotlin and Go 3; Python and JavaScript 5]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    time_limit: Option<Duration>,
    /// The memory for one case [default: 512M for C, C++ and Rust, and otherwise 1G]
    #[arg(long, alias = "memory-limit", value_name = "SIZE", value_parser = size)]
    memory: Option<u64>,
    /// The language of the source [default: by its extension]
    #[arg(long, value_name = "NAME", value_parser = PossibleValuesParser::new(language_names()))]
    language: Option<String>,
    /// The compiler or interpreter to use
    #[arg(long, visible_alias = "interpreter", value_name = "PROGRAM", conflicts_with = "command")]
    compiler: Option<OsString>,
    /// More flags for it, as in --flags="-std=c++11 -DLOCAL"
    #[arg(long, value_delimiter = ' ', allow_hyphen_values = true, conflicts_with = "command")]
    flags: Vec<OsString>,
    /// Write the failing board to this file
    #[arg(long, value_name = "OUT", group = "output")]
    pub save: Option<PathBuf>,
    /// Write the report as a page too, with an animated replay
    #[arg(long, value_name = "OUT", group = "output")]
    pub html: Option<PathBuf>,
    /// Replace those files if they exist
    #[arg(long, requires = "output")]
    pub force: bool,
    /// Print a table for a sheet or a pull request
    #[arg(long, value_enum, conflicts_with = "json")]
    pub format: Option<Format>,
    /// Print one JSON object for each solution
    #[arg(long)]
    pub json: bool,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Format {
    Csv,
    Markdown,
}

impl Arguments {
    pub fn settings(&self) -> Settings {
        Settings {
            time_limit: self.time_limit,
            memory: self.memory,
            language: self.language.clone(),
            tool: self.compiler.clone(),
            flags: self.flags.iter().filter(|flag| !flag.is_empty()).cloned().collect(),
        }
    }
}
