//! A program that is given as a command. It runs in the user's own folder, where its arguments mean something.

use std::{
    ffi::OsString,
    fs,
    path::PathBuf,
    process::Command,
    sync::{Mutex, OnceLock, PoisonError},
    time::{Duration, SystemTime},
};

use maxtile::{
    judge::{
        language::Limits,
        runner::{Ending, Job, Run},
    },
    say,
};

use super::{
    build::{self, candidates, unusable},
    languages::Entry,
    plain,
    process::RunDir,
    scratch::Scratch,
    settings::Settings,
};
use crate::{
    outcome::{Failure, Outcome},
    terminal::{lang, path_text},
};

const VERSION_TIME: Duration = Duration::from_secs(60);

pub struct UserCommand {
    pub words: Vec<OsString>,
    pub limits: Limits,
    program: PathBuf,
    scratch: Scratch,
    /// Whether its first run changed the folder. If so, runs take turns.
    writes: OnceLock<bool>,
    turn: Mutex<()>,
}

impl UserCommand {
    pub fn new(words: &[OsString], settings: &Settings) -> Outcome<Self> {
        let interpreter = Entry::of_interpreter(&words[0]);
        let name = path_text(words[0].as_ref());
        let Some(program) = candidates(words[0].as_ref()).into_iter().next() else {
            let missing = || Failure::Refused(say!(lang(), "runner-missing-command", program = &*name));
            return Err(interpreter.map_or_else(missing, |entry| unusable(entry, &name, None)));
        };
        let mut words = words.to_vec();
        if which::which(&words[0]).is_err() {
            // A shell would not find it by its bare name.
            words[0] = PathBuf::from(".").join(&words[0]).into();
        }
        let limits = settings.limits(build::language(settings)?.or(interpreter).map(|entry| entry.language));
        let command =
            Self { words, limits, program, scratch: Scratch::new()?, writes: OnceLock::new(), turn: Mutex::new(()) };
        if let Some(entry) = interpreter {
            let job = Job::new(String::new(), VERSION_TIME);
            let run = command.start(&[entry.version_flag.into()], &job, u64::MAX, &|| true)?;
            if run.ending != Ending::Finished {
                return Err(unusable(entry, &name, Some([run.stderr, run.stdout].join("\n").trim())));
            }
        }
        Ok(command)
    }

    pub fn run(&self, job: &Job, is_wanted: &dyn Fn() -> bool) -> Outcome<Run> {
        let run = || self.start(&self.words[1..], job, self.limits.memory, is_wanted);
        let turn = self.turn.lock().unwrap_or_else(PoisonError::into_inner);
        match self.writes.get() {
            Some(true) => run(),
            Some(false) => {
                drop(turn);
                run()
            }
            None => {
                let before = changes();
                run().inspect(|_| _ = self.writes.set(changes() != before))
            }
        }
    }

    fn start(&self, arguments: &[OsString], job: &Job, memory: u64, is_wanted: &dyn Fn() -> bool) -> Outcome<Run> {
        let mut run_dir = RunDir::new(self.scratch.folder()?)?;
        run_dir.prepare(job, &[])?;
        let mut command = Command::new(&self.program);
        command.args(arguments).envs(job.variables.iter().cloned());
        plain::run(command, &run_dir, job, memory, is_wanted)?
            .map_err(|error| Failure::at(self.words[0].as_ref(), error))
    }
}

/// When this folder and each of its entries was last changed.
fn changes() -> Vec<Option<SystemTime>> {
    let entries = fs::read_dir(".").into_iter().flatten().flatten().map(|entry| entry.path());
    entries.chain([".".into()]).map(|path| fs::metadata(path).and_then(|about| about.modified()).ok()).collect()
}
