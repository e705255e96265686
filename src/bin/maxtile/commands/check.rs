use std::{ffi::OsString, path::PathBuf, time::Duration};

use clap::{ArgGroup, Args};
use maxtile::{Move, Options};
use serde::Serialize;

use crate::{
    arguments::{Moves, seconds, size},
    interrupt,
    judge::{
        boards::{Case, Grid, Oracle},
        check::{Plan, Report, check},
        program::{Built, Limits, Program},
        trial::Verdict,
    },
    outcome::{Failure, Outcome, Status},
    progress,
    source::Source,
    terminal,
    view::report,
};

/// How long the solver may take on one of the user's own cases.
const OWN_CASE_TIME: Duration = Duration::from_secs(10);

const EXAMPLES: &str = "\
Examples:
  maxtile check solution.cpp
  maxtile check -k 10 --cases counterexamples.txt --search 60 Main.java
  maxtile check -- ruby solution.rb

The program runs with all your rights: this is no sandbox.";

#[derive(Args)]
#[command(after_help = EXAMPLES, group = ArgGroup::new("program").required(true))]
#[command(override_usage = "maxtile check [OPTIONS] <SOURCE>\n       maxtile check [OPTIONS] -- <COMMAND>...")]
pub struct Arguments {
    /// A C, C++, Rust, Python, Java or JavaScript file
    #[arg(group = "program")]
    source: Option<PathBuf>,
    /// Any program with its arguments, run without a shell
    #[arg(last = true, group = "program")]
    command: Vec<OsString>,
    #[command(flatten)]
    moves: Moves,
    /// The time for one case [default: 1; Java 3; Python and JavaScript 5]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    time_limit: Option<Duration>,
    /// The memory for one case [default: 512M; Java, Python and JavaScript 1G]
    #[arg(long, alias = "memory-limit", value_name = "SIZE", value_parser = size)]
    memory: Option<u64>,
    /// Run the boards of this file first; `-` is standard input
    #[arg(long, value_name = "FILE")]
    cases: Vec<PathBuf>,
    /// If the suite is passed, go on with fresh boards for this long
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    search: Option<Duration>,
    /// Chooses those fresh boards
    #[arg(long, default_value_t = 1, requires = "search")]
    seed: u64,
    /// Print the report as one JSON object
    #[arg(long)]
    json: bool,
}

#[derive(Default, Serialize)]
struct Record {
    verdict: &'static str,
    cases_run: usize,
    counterexample: Option<CounterexampleRecord>,
    mistakes: Vec<&'static str>,
    slowest_case: Option<String>,
    slowest_seconds: Option<f64>,
    peak_memory_bytes: Option<u64>,
    compiler_output: Option<String>,
}

#[derive(Serialize)]
struct CounterexampleRecord {
    board: Vec<Vec<u64>>,
    expected: u64,
    got: String,
    moves: String,
    stderr: String,
}

pub fn run(arguments: &Arguments) -> Outcome {
    let oracle = Oracle { limit: arguments.moves.limit };
    let own_cases = arguments.cases.iter().map(|file| own_cases(file, oracle)).collect::<Outcome<Vec<_>>>()?.concat();
    interrupt::catch();
    let limits = |usual: Limits| Limits {
        time: arguments.time_limit.unwrap_or(usual.time),
        memory: arguments.memory.unwrap_or(usual.memory),
    };
    let built = match &arguments.source {
        Some(source) => Program::build(source, limits)?,
        None => Built::Ready(Program::from_command(&arguments.command, limits)?),
    };
    let (record, text) = match built {
        Built::Rejected(said) => {
            let text = report::compile_error(&said, terminal::width());
            (
                Record { verdict: Verdict::CompileError.names().0, compiler_output: Some(said), ..Record::default() },
                text,
            )
        }
        Built::Ready(program) => {
            let plan =
                Plan { oracle, own_cases, search_time: arguments.search.unwrap_or_default(), seed: arguments.seed };
            let line = progress::Line::new();
            let checked = check(&program, &plan, &|fraction, task| line.show(fraction, task));
            line.clear();
            let checked = checked?;
            (record(&checked), report::report(&checked, oracle.limit, terminal::width()))
        }
    };
    if arguments.json {
        terminal::print_json(&record)?
    } else {
        terminal::print_styled(&text)?
    }
    Ok(if record.verdict == Verdict::Accepted.names().0 { Status::Done } else { Status::No })
}

/// A solution cannot be blamed for a board that the judge would not give, so those are left out.
fn own_cases(file: &std::path::Path, oracle: Oracle) -> Outcome<Vec<Case>> {
    let source = Source { file: Some(file.into()) };
    let mut cases = Vec::new();
    for case in source.cases()? {
        let name = format!("{}:{}", source.name(), case.line);
        let Some(grid) = Grid::from_board(&case.board) else {
            terminal::warn(format_args!(
                "{name}: left out: the judge gives squares up to 20×20 with tiles from 2 to 1024"
            ));
            continue;
        };
        let solution = maxtile::solve(&case.board, &oracle.limit.apply(Options::new().time_limit(OWN_CASE_TIME)));
        source.compare_stated(&case, solution.max_tile, solution.upper_bound);
        if !solution.is_proven() {
            return Err(Failure::Refused(format!("{name}: the answer for {} cannot be proven in time", oracle.limit)));
        }
        cases.push(Case { name, grid, expected: solution.max_tile });
    }
    Ok(cases)
}

fn record(report: &Report) -> Record {
    let failure = report.failure.as_ref();
    Record {
        verdict: report.verdict().names().0,
        cases_run: report.cases_run,
        counterexample: failure.map(|failure| CounterexampleRecord {
            board: failure.trial.case.grid.board().to_rows(),
            expected: failure.trial.case.expected,
            got: String::from_utf8_lossy(&failure.trial.run.stdout).into(),
            moves: Move::spell(&failure.moves),
            stderr: String::from_utf8_lossy(&failure.trial.run.stderr).into(),
        }),
        mistakes: failure.iter().flat_map(|failure| &failure.diagnosis.findings).map(|finding| finding.id).collect(),
        slowest_case: report.slowest.as_ref().map(|trial| trial.case.name.clone()),
        slowest_seconds: report.slowest.as_ref().map(|trial| trial.run.time.as_secs_f64()),
        peak_memory_bytes: report.hungriest.as_ref().map(|trial| trial.run.memory),
        compiler_output: None,
    }
}
