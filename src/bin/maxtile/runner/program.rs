//! The program that the judge is given.

use std::{ffi::OsString, path::Path, sync::Arc, thread};

use maxtile::judge::{
    language::Limits,
    monitor::Halt,
    portable::input_copies,
    runner::{Build, Built, Crash, Ending, Job, Run, Runner, Source},
};

use super::{
    batch,
    build::{self, BuiltProgram},
    command::UserCommand,
    languages::Entry,
    plain,
    process::{CGROUP, RunDir, solution_command},
    recipes::Toolchain,
    scratch::{Scratch, naming_a_full_disk},
    settings::Settings,
    shell,
    warm::Servers,
};
use crate::outcome::{Failure, Outcome};

/// More programs at once could take more memory than a laptop has.
const MOST_AT_ONCE: usize = 8;
/// The address sanitizer keeps freed memory, and a shadow of the rest.
const CHECKED_MEMORY_FACTOR: u64 = 3;

pub struct Program(Origin);

enum Origin {
    Command(UserCommand),
    Solution(Solution),
}

struct Solution {
    built: BuiltProgram,
    limits: Limits,
    session: Arc<Session>,
}

/// What a solution shares with its variants.
struct Session {
    entry: &'static Entry,
    toolchain: Toolchain,
    // The servers end before their folders are removed.
    servers: Servers,
    scratch: Scratch,
}

impl Program {
    pub fn build(path: &Path, settings: &Settings) -> Outcome<Built<Self>> {
        let (entry, source) = build::read(path, settings)?;
        let scratch = Scratch::new()?;
        let (toolchain, built) = build::first(entry, &source, path, settings, &scratch).map_err(naming_a_full_disk)?;
        let session = Arc::new(Session { entry, toolchain, servers: Servers::default(), scratch });
        Ok(Self::of(built, settings.limits(Some(entry.language)), session))
    }

    pub fn source_of(path: &Path, settings: &Settings) -> Outcome<Source> {
        Ok(build::read(path, settings)?.1)
    }

    pub fn from_command(words: &[OsString], settings: &Settings) -> Outcome<Self> {
        Ok(Self(Origin::Command(UserCommand::new(words, settings).map_err(naming_a_full_disk)?)))
    }

    fn of(built: Built<BuiltProgram>, limits: Limits, session: Arc<Session>) -> Built<Self> {
        match built {
            Built::Ready { runner: built, warnings } => {
                Built::Ready { runner: Self(Origin::Solution(Solution { built, limits, session })), warnings }
            }
            Built::Rejected { output } => Built::Rejected { output },
        }
    }

    /// What the user can type in their own shell and folder, to build their own file and run it on a saved board.
    /// Empty if there is no command that is sure to work.
    pub fn command_line(&self, board_file: &str) -> String {
        let steps = match &self.0 {
            Origin::Command(command) => std::slice::from_ref(&command.words),
            Origin::Solution(solution) => &solution.built.launch.by_hand,
        };
        let text = |words: &Vec<OsString>| words.iter().map(|word| word.to_string_lossy().into()).collect();
        shell::line(&Vec::from_iter(steps.iter().map(text)), board_file).unwrap_or_default()
    }

    /// Each run may take its whole limit, and together they must not reach that of a container.
    fn runs_at_once(&self) -> usize {
        let room = CGROUP.as_ref().map_or(u64::MAX, |group| group.limit) / self.limits().memory.max(1);
        thread::available_parallelism().map_or(1, usize::from).min(room.clamp(1, MOST_AT_ONCE as u64) as usize)
    }
}

impl Solution {
    fn run(&self, job: &Job, is_wanted: &dyn Fn() -> bool) -> Outcome<Run> {
        let Session { servers, scratch, .. } = &*self.session;
        let (launch, memory) = (&self.built.launch, self.limits.memory);
        let copies = input_copies(&self.built.source);
        let quick = match launch.warm_run.as_ref().filter(|_| job.is_quick) {
            Some(warm_run) => servers.run(warm_run, scratch, job, copies, memory, is_wanted)?,
            None => None,
        };
        let mut run = quick.map_or_else(|| self.run_plainly(&launch.command, job, copies, is_wanted), Ok)?;
        // To the system, a stack that is too small is a bad access like any other.
        if let (Ending::Crashed(Crash::BadAccess), Some(command)) = (run.ending, &launch.with_usual_stack)
            && self.run_plainly(command, job, copies, is_wanted)?.ending == Ending::Finished
        {
            run.ending = Ending::Crashed(Crash::StackOverflow);
        }
        Ok(Run { stderr: self.built.shown(&run.stderr, scratch), ..run })
    }

    fn run_plainly(
        &self,
        command: &[OsString],
        job: &Job,
        copies: &[&str],
        is_wanted: &dyn Fn() -> bool,
    ) -> Outcome<Run> {
        let mut run_dir = RunDir::new(self.session.scratch.folder()?)?;
        run_dir.prepare(job, copies)?;
        let mut words = command.to_vec();
        if self.built.launch.takes_properties {
            words.splice(1..1, job.variables.iter().map(|(name, value)| format!("-D{name}={value}").into()));
        }
        let mut command = solution_command(&words);
        command.current_dir(run_dir.work()).envs(job.variables.iter().cloned());
        plain::run(command, &run_dir, job, self.limits.memory, is_wanted)?
            .map_err(|error| Failure::at(words[0].as_ref(), error))
    }
}

impl Runner for Program {
    fn limits(&self) -> Limits {
        match &self.0 {
            Origin::Command(command) => command.limits,
            Origin::Solution(solution) => solution.limits,
        }
    }

    fn source(&self) -> Option<&Source> {
        match &self.0 {
            Origin::Command(_) => None,
            Origin::Solution(solution) => Some(&solution.built.source),
        }
    }

    async fn run(&self, jobs: &[Job], is_last: &(dyn Fn(usize, &Run) -> bool + Sync)) -> Result<Vec<Run>, Halt> {
        let work = |index: usize, is_wanted: &dyn Fn() -> bool| match &self.0 {
            Origin::Command(command) => command.run(&jobs[index], is_wanted),
            Origin::Solution(solution) => solution.run(&jobs[index], is_wanted),
        };
        Ok(batch::map_until(jobs.len(), self.runs_at_once(), work, is_last).map_err(naming_a_full_disk)?)
    }

    async fn variant(&self, text: &str, build: Build) -> Result<Built<Self>, Halt> {
        let Origin::Solution(Solution { built, limits, session }) = &self.0 else {
            return Ok(Built::Rejected { output: String::new() });
        };
        let Session { entry, toolchain, scratch, .. } = &**session;
        let source = Source { text: text.into(), ..built.source.clone() };
        let built =
            build::make(entry, toolchain, scratch, source, build, Some(&built.launch)).map_err(naming_a_full_disk)?;
        let memory = limits.memory.saturating_mul(if build == Build::Checked { CHECKED_MEMORY_FACTOR } else { 1 });
        Ok(Self::of(built, Limits { memory, ..*limits }, session.clone()))
    }
}
