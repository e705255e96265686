//! What the checks of one command share: the boards, and how programs are built.

use std::{io, path::Path, sync::OnceLock, thread, time::Duration};

use maxtile::{
    Options,
    explain::limit::MoveLimit,
    judge::{
        boards::{Case, Grid, Oracle, suite},
        check::{Plan, check},
        clock::{Clock, Progress},
        diagnosis,
        form::Form,
        monitor::{Halt, Phase},
        report::{Part, Report},
        runner::{Built, Runner},
        stage,
    },
    say,
    view::{self, block::Block, record::Record},
};
use serde::Serialize;

use super::{arguments::Arguments, entries::Entry, judged::Judged};
use crate::{
    interrupt::{self, Interruptible},
    outcome::{Failure, Outcome},
    progress,
    runner::Program,
    source,
    terminal::{self, lang},
};

/// The positions that the solver may take on one of the user's own cases: some ten seconds.
const OWN_CASE_BUDGET: u64 = 1_000_000_000;
/// Each phase after the verdict times out after this, or after four time limits if that is more.
const PHASE_TIMEOUT: Duration = Duration::from_secs(20);

pub struct Session<'a> {
    pub arguments: &'a Arguments,
    /// One for each move limit that a program is judged at.
    boards: Vec<Boards>,
    /// It is run before all others.
    pub last_failure: Option<Case>,
}

struct Boards {
    oracle: Oracle,
    /// The user's own cases, which go before the suite.
    own: Vec<Case>,
    suite: OnceLock<Vec<Case>>,
}

#[derive(Serialize)]
struct WithLimit {
    #[serde(flatten)]
    record: Record,
    move_limit: Option<u32>,
}

impl<'a> Session<'a> {
    pub fn new(arguments: &'a Arguments, entries: &[Entry], case_files: &[source::Source]) -> Outcome<Self> {
        let read = case_files.iter().map(|file| Ok((file, file.cases()?))).collect::<Outcome<Vec<_>>>()?;
        let mut boards = Vec::<Boards>::new();
        for entry in entries.iter().filter(|entry| !matches!(entry, Entry::Unsolved(..))) {
            let oracle = Oracle { limit: arguments.limit(entry.path()) };
            if !boards.iter().any(|known| known.oracle.limit == oracle.limit) {
                let own = read.iter().map(|(file, cases)| own_cases(file, cases, oracle));
                boards.push(Boards { oracle, own: own.collect::<Outcome<Vec<_>>>()?.concat(), suite: OnceLock::new() });
            }
        }
        Ok(Self { arguments, boards, last_failure: None })
    }

    /// What a report begins with, if its move limit comes from the path.
    pub fn preface(&self, path: Option<&Path>) -> Vec<Block> {
        let text =
            |limit: MoveLimit| Some(say!(lang(), "group-limit-named", limit = limit, problem = limit.problem()?));
        self.arguments.named_limit(path).and_then(text).map(Block::paragraph).into_iter().collect()
    }

    pub fn print_json(&self, judged: &Judged, path: Option<&Path>) -> io::Result<()> {
        let record = judged.record(path);
        match judged {
            Judged::Staged { report, .. } => terminal::print_json(&view::stage::json(report, record.file)),
            _ if self.arguments.stage().is_some() => terminal::print_json(&record),
            _ => terminal::print_json(&WithLimit { record, move_limit: self.arguments.limit(path).0 }),
        }
    }

    /// Checks the source at `path`, or else the command. `label` leads the progress line.
    pub fn judge(
        &self,
        path: Option<&Path>,
        label: String,
        mut announce: impl FnMut(Part, &Report),
    ) -> Outcome<Judged> {
        let (limit, stage) = (self.arguments.limit(path), self.arguments.stage());
        let boards = self.boards.iter().find(|it| it.oracle.limit == limit).expect("boards for each program's limit");
        let (built, suite) = thread::scope(|scope| {
            let suite = scope.spawn(|| if stage.is_some() { Ok(Vec::new()) } else { boards.suite() });
            (self.build(path), suite.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
        });
        if interrupt::check().is_err() {
            terminal::note(say!(lang(), "stopped-early"));
        }
        let program = match built? {
            Built::Ready { runner, .. } => runner,
            Built::Rejected { output } => {
                let source = path.and_then(|path| Program::source_of(path, &self.arguments.settings()).ok());
                return Ok(Judged::Rejected {
                    finding: source.as_ref().and_then(|source| diagnosis::of_rejected(&output, source).map(Box::new)),
                    output,
                    source,
                });
            }
        };
        let Arguments { search, seed, hint, samsung, .. } = *self.arguments;
        let plan = Plan {
            oracle: boards.oracle,
            form: Form::new(samsung),
            first: self.last_failure.iter().chain(&boards.own).cloned().collect(),
            suite: suite?,
            search_seed: search.map(|_| seed),
            hides_fix: hint,
        };
        let line = progress::Line::new();
        let show = |Progress { phase, done, total }| {
            let task = say!(lang(), "phase-progress", phase = lang().attribute("phase", phase.id()), count = done);
            line.show(total.map(|total| (done as f64 / total as f64).min(1.0)), &format!("{label}{task}"));
        };
        let timeout = PHASE_TIMEOUT.max(4 * program.limits().time);
        let clock = Clock::new(timeout, search.unwrap_or_default(), || interrupt::check().is_err(), show);
        let announce = |part, report: &Report| {
            line.clear();
            announce(part, report);
        };
        let judged = match stage {
            Some(stage) => pollster::block_on(stage::check(&program, stage, hint, &clock))
                .map(|report| Judged::Staged { program: program.into(), report: report.into() }),
            None => pollster::block_on(check(&program, &plan, &clock, announce))
                .map(|report| Judged::Ran { program: program.into(), report: report.into() }),
        };
        line.clear();
        if let Err(Halt::Interrupted) = judged {
            terminal::note(match clock.progress() {
                Progress { phase: Phase::Testing, done, total: Some(total) } => {
                    say!(lang(), "stopped-testing", count = done, total = total)
                }
                Progress { phase: Phase::Searching, done, .. } => say!(lang(), "stopped-searching", count = done),
                _ => say!(lang(), "stopped-early"),
            });
        }
        Ok(judged?)
    }

    fn build(&self, path: Option<&Path>) -> Outcome<Built<Program>> {
        let settings = self.arguments.settings();
        match path {
            Some(path) => Program::build(path, &settings),
            None => Program::from_command(&self.arguments.command, &settings)
                .map(|runner| Built::Ready { runner, warnings: String::new() }),
        }
    }
}

impl Boards {
    fn suite(&self) -> Result<Vec<Case>, Halt> {
        if let Some(suite) = self.suite.get() {
            return Ok(suite.clone());
        }
        let suite = suite::whole(self.oracle, &Interruptible)?;
        Ok(self.suite.get_or_init(|| suite).clone())
    }
}

/// A solution cannot be blamed for a board that the judge would not give, so those are left out.
fn own_cases(source: &source::Source, read: &[maxtile::Case], oracle: Oracle) -> Outcome<Vec<Case>> {
    let options = oracle.limit.apply(Options::new().positions(OWN_CASE_BUDGET).cancel_on(interrupt::flag()));
    let mut cases = Vec::new();
    for case in read {
        let name = format!("{}:{}", source.name(), case.line);
        let Some(grid) = Grid::from_board(&case.board) else {
            terminal::warn(say!(lang(), "case-left-out", place = name));
            continue;
        };
        let solution = maxtile::solve(&case.board, &options);
        interrupt::check()?;
        source.compare_stated(case, solution.max_tile, solution.upper_bound);
        if !solution.is_proven() {
            return Err(Failure::Refused(say!(lang(), "case-unproven", place = name)));
        }
        cases.push(Case { name, grid, expected: solution.max_tile });
    }
    Ok(cases)
}
