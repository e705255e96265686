use std::time::Duration;

use clap::{Args, ValueEnum};
use maxtile::{Options, Strategy, explain::limit::MoveLimit};

use crate::{
    arguments::{DEFAULT_MOVES, Limits, move_limit, number},
    source::Sources,
};

/// With any number of moves, the last rows of a large board may never be proven.
const TABLE_TIME: Duration = Duration::from_secs(5);

#[derive(Args)]
pub struct Arguments {
    #[command(flatten)]
    pub sources: Sources,
    #[arg(short = 'k', long, value_name = "K", value_parser = move_limit, allow_negative_numbers = true)]
    pub moves: Option<MoveLimit>,
    #[arg(long)]
    pub shortest: bool,
    #[arg(long, value_name = "TILE", value_parser = number(1..=u64::MAX))]
    pub target: Option<u64>,
    #[arg(long, conflicts_with_all = ["shortest", "target"])]
    pub table: bool,
    #[arg(long)]
    pub json: bool,
    #[arg(long, conflicts_with = "files")]
    pub stream: bool,
    #[arg(long, value_enum, default_value_t)]
    strategy: StrategyName,
    #[command(flatten)]
    pub limits: Limits,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, ValueEnum)]
enum StrategyName {
    #[default]
    Auto,
    Dfs,
    Bfs,
}

impl Arguments {
    pub fn move_limit(&self) -> MoveLimit {
        self.moves.unwrap_or(MoveLimit((!self.table).then_some(DEFAULT_MOVES)))
    }

    pub fn options(&self) -> Options {
        let strategy = match self.strategy {
            StrategyName::Auto => Strategy::Auto,
            StrategyName::Dfs => Strategy::DepthFirst,
            StrategyName::Bfs => Strategy::BreadthFirst,
        };
        let needs_limit = self.table && self.moves.is_none() && self.limits.time_limit.is_none();
        let options = if needs_limit { self.limits.options().time_limit(TABLE_TIME) } else { self.limits.options() };
        self.move_limit().apply(options).strategy(strategy).shortest(self.shortest)
    }
}
