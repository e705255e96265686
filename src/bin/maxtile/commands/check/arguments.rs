use std::{
    ffi::OsString,
    path::{Path, PathBuf},
    time::Duration,
};

use clap::{ArgGroup, Args, ValueEnum, builder::PossibleValuesParser};
use maxtile::{explain::limit::MoveLimit, judge::stage::Stage};

use super::problem::limit_named;
use crate::{
    arguments::{DEFAULT_MOVES, move_limit, number, seconds, size},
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
    #[arg(short = 'k', long = "moves", value_name = "K", value_parser = move_limit, allow_negative_numbers = true)]
    limit: Option<MoveLimit>,
    #[arg(long, value_enum, default_value = "search")]
    stage: StageName,
    #[arg(long, conflicts_with_all = ["command", "format"])]
    pub watch: bool,
    #[arg(long)]
    pub samsung: bool,
    #[arg(long = "match", value_name = "PATTERN", conflicts_with = "command")]
    pub patterns: Vec<String>,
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
    pub language: Option<String>,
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

#[derive(Clone, Copy, ValueEnum)]
enum StageName {
    Row,
    Play,
    Search,
}

impl Arguments {
    /// `None` for the search.
    pub fn stage(&self) -> Option<Stage> {
        match self.stage {
            StageName::Row => Some(Stage::Row),
            StageName::Play => Some(Stage::Play),
            StageName::Search => None,
        }
    }

    /// A flag that was given, and means something only for the search.
    pub fn search_flag(&self) -> Option<&'static str> {
        let flags = [
            ("-k", self.limit.is_some()),
            ("--samsung", self.samsung),
            ("--cases", !self.cases.is_empty()),
            ("--search", self.search.is_some()),
        ];
        flags.into_iter().find_map(|(flag, is_given)| is_given.then_some(flag))
    }

    /// For the source at `path`, or else for the command.
    pub fn limit(&self, path: Option<&Path>) -> MoveLimit {
        self.limit.or_else(|| self.named_limit(path)).unwrap_or(MoveLimit(Some(DEFAULT_MOVES)))
    }

    /// The limit that the path sets in place of the default.
    pub fn named_limit(&self, path: Option<&Path>) -> Option<MoveLimit> {
        let mut names = path.map(Path::as_os_str).into_iter().chain(self.command.iter().rev().map(|word| &**word));
        let named = names.find_map(|name| limit_named(&name.to_string_lossy()));
        named.filter(|named| named.0 != Some(DEFAULT_MOVES) && self.limit.is_none() && self.stage().is_none())
    }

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
