use std::ffi::OsString;

use clap::{Args, ValueEnum};
use maxtile::{
    Board, Move, Solution, Strategy,
    view::{messages::Lang, words::interval},
};
use serde::Serialize;

use crate::{
    arguments::{DEFAULT_MOVES, Limits, Moves, move_limit},
    interrupt,
    outcome::{Outcome, Status},
    progress,
    source::Source,
    terminal,
};

const EXAMPLES: &str = "\
Examples:
  maxtile solve board.txt
  maxtile solve -k unlimited --time-limit 10 --json board.txt
  maxtile solve -k 20 --target 4096 board.txt";

#[derive(Args, Debug, PartialEq)]
#[command(after_help = EXAMPLES)]
pub struct Arguments {
    #[command(flatten)]
    source: Source,
    #[command(flatten)]
    moves: Moves,
    /// Also print the moves, and prove that no shorter list exists
    #[arg(long)]
    shortest: bool,
    /// Print instead the fewest moves that make a tile at least this large
    #[arg(long, value_name = "TILE", value_parser = clap::value_parser!(u64).range(1..))]
    target: Option<u64>,
    /// Print one JSON object for each board
    #[arg(long)]
    json: bool,
    /// The exact search that proves the answer
    #[arg(long, value_enum, default_value_t)]
    strategy: StrategyName,
    #[command(flatten)]
    limits: Limits,
}

impl Arguments {
    /// Reads `[-k K] [FILE]` as clap would, whose set-up takes a twentieth of a five-move run.
    /// `None` leaves the words to clap. A file needs a dot in its name here, as no command has one.
    pub fn plain(words: &[OsString]) -> Option<Self> {
        let (limit, rest) = match words {
            [flag, limit, rest @ ..] if flag == "-k" => (limit.to_str()?, rest),
            _ => (DEFAULT_MOVES, words),
        };
        let file = match rest {
            [] => None,
            [file] if file.to_str().is_some_and(|name| name.contains('.') && !name.starts_with('-')) => {
                Some(file.into())
            }
            _ => return None,
        };
        Some(Self {
            source: Source { file },
            moves: Moves { limit: move_limit(limit).ok()? },
            shortest: false,
            target: None,
            json: false,
            strategy: StrategyName::default(),
            limits: Limits::unflagged()?,
        })
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, ValueEnum)]
enum StrategyName {
    #[default]
    Auto,
    Dfs,
    Bfs,
}

#[derive(Serialize)]
struct Record {
    board: Vec<Vec<u64>>,
    move_limit: Option<u32>,
    max_tile: u64,
    moves: String,
    proven: bool,
    upper_bound: u64,
    shortest: bool,
    positions: u64,
    stated_answer: Option<u64>,
    #[serde(flatten)]
    target: Option<TargetRecord>,
}

#[derive(Serialize)]
struct TargetRecord {
    target: u64,
    reachable: Option<bool>,
}

pub fn run(arguments: &Arguments) -> Outcome {
    let Arguments { source, moves, target, .. } = arguments;
    let cases = source.cases()?;
    interrupt::catch();
    let strategy = match arguments.strategy {
        StrategyName::Auto => Strategy::Auto,
        StrategyName::Dfs => Strategy::DepthFirst,
        StrategyName::Bfs => Strategy::BreadthFirst,
    };
    let line = progress::Line::new();
    let options =
        line.follow(moves.limit.apply(arguments.limits.options()).strategy(strategy).shortest(arguments.shortest));
    let mut status = Status::Done;
    for (index, case) in cases.iter().enumerate() {
        if index > 0 {
            interrupt::check()?;
        }
        let solution = match *target {
            Some(target) => maxtile::reach(&case.board, target, &options),
            None => maxtile::solve(&case.board, &options),
        };
        line.clear();
        if arguments.json {
            terminal::print_json(&record(arguments, &case.board, case.stated_answer, &solution))?;
        } else {
            terminal::print(&(answer(arguments, &solution) + "\n"))?;
        }
        source.compare_stated(case, solution.max_tile, solution.upper_bound);
        if let Some(stop) = solution.stopped {
            let is_settled = target.map_or(solution.is_proven(), |target| solution.max_tile >= target);
            let open = if is_settled {
                format!("{stop}: a shorter list of moves may exist")
            } else {
                interval(stop, &solution, terminal::lang())
            };
            terminal::note(format_args!("{}:{}: {open}", source.name(), case.line));
            status = Status::Stopped;
        } else if target.is_some_and(|target| solution.max_tile < target) {
            status = status.max(Status::No);
        }
    }
    Ok(status)
}

fn list(moves: &[Move]) -> String {
    let count = maxtile::say!(Lang::English, "move-count", count = moves.len());
    if moves.is_empty() { count } else { format!("{count}: {}", Move::spell(moves)) }
}

fn reachable(target: u64, solution: &Solution) -> Option<bool> {
    (solution.max_tile >= target || solution.upper_bound < target).then_some(solution.max_tile >= target)
}

fn answer(arguments: &Arguments, solution: &Solution) -> String {
    match arguments.target.map(|target| reachable(target, solution)) {
        Some(Some(true)) => list(&solution.moves),
        Some(Some(false)) => format!(
            "cannot be done in {}",
            arguments.moves.limit.0.map_or("any number of moves".into(), |count| maxtile::say!(
                Lang::English,
                "move-count",
                count = count
            ))
        ),
        Some(None) => format!("not found; the best is {} in {}", solution.max_tile, list(&solution.moves)),
        None if arguments.shortest => format!("{} in {}", solution.max_tile, list(&solution.moves)),
        None => solution.max_tile.to_string(),
    }
}

fn record(arguments: &Arguments, board: &Board, stated_answer: Option<u64>, solution: &Solution) -> Record {
    Record {
        board: board.to_rows(),
        move_limit: arguments.moves.limit.0,
        max_tile: solution.max_tile,
        moves: Move::spell(&solution.moves),
        proven: solution.is_proven(),
        upper_bound: solution.upper_bound,
        shortest: solution.shortest,
        positions: solution.positions,
        stated_answer,
        target: arguments.target.map(|target| TargetRecord { target, reachable: reachable(target, solution) }),
    }
}
