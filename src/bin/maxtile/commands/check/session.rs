//! What the checks of one command share: the boards, and how programs are built.

use std::{path::Path, sync::OnceLock, thread, time::Duration};

use maxtile::{
    Options,
    judge::{
        boards::{Case, Grid, Oracle, suite},
        check::{Plan, check},
        clock::{Clock, Progress},
        form::Form,
        monitor::{Halt, Phase},
        report::{Part, Report},
        runner::{Built, Runner, Source},
        symptoms::Symptom,
    },
    say,
    view::record::Record,
};

use super::arguments::Arguments;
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
    oracle: Oracle,
    /// The cases to run before the suite.
    pub first: Vec<Case>,
    suite: OnceLock<Vec<Case>>,
}

pub enum Judged {
    Rejected { output: String, source: Option<Source>, symptom: Option<Symptom> },
    Ran { program: Box<Program>, report: Box<Report> },
}

impl Judged {
    pub fn record(&self, path: Option<&Path>) -> Record {
        let record = match self {
            Self::Rejected { output, symptom, .. } => Record::rejected(output, symptom.as_ref()),
            Self::Ran { report, .. } => Record::of(report),
        };
        Record { file: path.map(|path| path.to_string_lossy().into()), ..record }
    }
}

impl<'a> Session<'a> {
    pub fn new(arguments: &'a Arguments, case_files: &[source::Source]) -> Outcome<Self> {
        let oracle = Oracle { limit: arguments.moves.limit };
        let first = case_files.iter().map(|file| own_cases(file, oracle)).collect::<Outcome<Vec<_>>>()?.concat();
        Ok(Self { arguments, oracle, first, suite: OnceLock::new() })
    }

    /// Checks the source at `path`, or else the command. `label` leads the progress line.
    pub fn judge(
        &self,
        path: Option<&Path>,
        label: String,
        mut announce: impl FnMut(Part, &Report),
    ) -> Outcome<Judged> {
        let (built, suite) = thread::scope(|scope| {
            let suite = scope.spawn(|| self.suite());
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
                    output,
                    symptom: source.as_ref().and_then(Symptom::of_rejected),
                    source,
                });
            }
        };
        let Arguments { search, seed, hint, samsung, .. } = *self.arguments;
        let plan = Plan {
            oracle: self.oracle,
            form: Form::new(samsung),
            first: self.first.clone(),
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
        let report = pollster::block_on(check(&program, &plan, &clock, |part, report| {
            line.clear();
            announce(part, report);
        }));
        line.clear();
        if let Err(Halt::Interrupted) = report {
            terminal::note(match clock.progress() {
                Progress { phase: Phase::Testing, done, total: Some(total) } => {
                    say!(lang(), "stopped-testing", count = done, total = total)
                }
                Progress { phase: Phase::Searching, done, .. } => say!(lang(), "stopped-searching", count = done),
                _ => say!(lang(), "stopped-early"),
            });
        }
        Ok(Judged::Ran { program: program.into(), report: report?.into() })
    }

    fn build(&self, path: Option<&Path>) -> Outcome<Built<Program>> {
        let settings = self.arguments.settings();
        match path {
            Some(path) => Program::build(path, &settings),
            None => Program::from_command(&self.arguments.command, &settings)
                .map(|runner| Built::Ready { runner, warnings: String::new() }),
        }
    }

    fn suite(&self) -> Result<Vec<Case>, Halt> {
        if let Some(suite) = self.suite.get() {
            return Ok(suite.clone());
        }
        let suite = suite::whole(self.oracle, &Interruptible)?;
        Ok(self.suite.get_or_init(|| suite).clone())
    }
}

/// A solution cannot be blamed for a board that the judge would not give, so those are left out.
fn own_cases(source: &source::Source, oracle: Oracle) -> Outcome<Vec<Case>> {
    let options = oracle.limit.apply(Options::new().positions(OWN_CASE_BUDGET).cancel_on(interrupt::flag()));
    let mut cases = Vec::new();
    for case in source.cases()? {
        let name = format!("{}:{}", source.name(), case.line);
        let Some(grid) = Grid::from_board(&case.board) else {
            terminal::warn(say!(lang(), "case-left-out", place = name));
            continue;
        };
        let solution = maxtile::solve(&case.board, &options);
        interrupt::check()?;
        source.compare_stated(&case, solution.max_tile, solution.upper_bound);
        if !solution.is_proven() {
            return Err(Failure::Refused(say!(lang(), "case-unproven", place = name)));
        }
        cases.push(Case { name, grid, expected: solution.max_tile });
    }
    Ok(cases)
}
