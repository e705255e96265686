use std::{ffi::OsString, path::PathBuf, time::Duration};

use clap::{ArgGroup, Args, ValueEnum, builder::PossibleValuesParser};

use crate::{
    arguments::{Moves, number, seconds, size},
    runner::{Settings, language_names},
};

#[derive(Args)]
#[command(group = ArgGroup::new("program").required(true))]
#[command(override_usage = "maxtile check [OPTIONS] <SOURCE>...\n       maxtile check [OPTIONS] -- <COMMAND>...")]
#[command(group = ArgGroup::new("output").multiple(true))]
pub struct Arguments {
    #[arg(group = "program", value_name = "SOURCE")]
    pub sources: Vec<PathBuf>,
    #[arg(last = true, group = "program")]
    pub command: Vec<OsString>,
    #[command(flatten)]
    pub moves: Moves,
    #[arg(long, conflicts_with_all = ["command", "format"])]
    pub watch: bool,
    #[arg(long)]
    pub samsung: bool,
    #[arg(long = "match", value_name = "PATTERN", conflicts_with = "command")]
    pub pattern: Option<String>,
    #[arg(long)]
    pub hint: bool,
    #[arg(long)]
    pub debug: bool,
    #[arg(long, value_name = "FILE")]
    pub cases: Vec<PathBuf>,
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    pub search: Option<Duration>,
    #[arg(long, default_value_t = 1, value_parser = number(0..=u64::MAX), requires = "search")]
    pub seed: u64,
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    time_limit: Option<Duration>,
    #[arg(long, value_name = "SIZE", value_parser = size)]
    memory: Option<u64>,
    #[arg(long, value_name = "NAME", value_parser = PossibleValuesParser::new(language_names()))]
    language: Option<String>,
    #[arg(long, alias = "interpreter", value_name = "PROGRAM", conflicts_with = "command")]
    compiler: Option<OsString>,
    #[arg(long, value_delimiter = ' ', allow_hyphen_values = true, conflicts_with = "command")]
    flags: Vec<OsString>,
    #[arg(long, value_name = "OUT", group = "output")]
    pub save: Option<PathBuf>,
    #[arg(long, value_name = "OUT", group = "output")]
    pub html: Option<PathBuf>,
    #[arg(long, requires = "output")]
    pub force: bool,
    #[arg(long, value_enum, conflicts_with = "json")]
    pub format: Option<Format>,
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
            is_samsung: self.samsung,
            flags: self.flags.iter().filter(|flag| !flag.is_empty()).cloned().collect(),
        }
    }
}
