//! Quick runs, in an interpreter that has started already.
//!
//! A server is one of `shims/warm.*`. It lives in the `work` folder of a run directory, writes the line `ready`, and then
//! answers each line of its input with one line:
//!
//! | | Fields, between tabs |
//! |---|---|
//! | Request | The program, as the shim wants it named, then `NAME=VALUE` for each variable |
//! | Reply | The exit status, or the signal negated, or `declined` if only a plain run can tell |
//!
//! The run's streams are the run directory's files. If the server ends during a run, as with `System.exit`, its status is the
//! run's. At a limit the server is killed. The program and its variants share the servers that are idle.

use std::{
    ffi::OsString,
    io::{self, BufRead, BufReader, Write},
    process::Stdio,
    sync::{
        Mutex, MutexGuard, PoisonError,
        atomic::{AtomicBool, Ordering::Relaxed},
        mpsc::{self, Receiver, RecvTimeoutError},
    },
    thread,
    time::Duration,
};

use maxtile::judge::{
    language::Limits,
    runner::{Crash, Ending, Job, Run},
};

use super::{
    process::{Meter, Process, RunDir, crash, ending, signalled, solution_command, watch},
    scratch::Scratch,
};
use crate::outcome::Outcome;

const START_TIME: Duration = Duration::from_secs(20);
/// To cancel a run costs a new server, so a short one may finish.
const GRACE: Duration = Duration::from_millis(100);

/// How to run one program in a server.
pub struct WarmRun {
    server: Vec<OsString>,
    program: String,
    is_declined: AtomicBool,
}

impl WarmRun {
    /// `None` if the text has one of the `unsafe_words`: words for what the server cannot keep apart or put back.
    pub fn unless(text: &str, unsafe_words: &[&str], server: Vec<OsString>, program: String) -> Option<Self> {
        let is_safe = !unsafe_words.iter().any(|word| text.contains(word));
        is_safe.then(|| Self { server, program, is_declined: AtomicBool::new(false) })
    }
}

enum Reply {
    Ready,
    Ended(Option<Crash>),
    Declined,
}

struct Server {
    // The process ends before its folder is removed.
    process: Process,
    replies: Receiver<String>,
    run_dir: RunDir,
}

impl Server {
    /// `None` if it does not come up, as with an interpreter that is too old for the shim.
    fn start(words: &[OsString], scratch: &Scratch, memory: u64) -> Outcome<Option<Self>> {
        let run_dir = RunDir::new(scratch.folder()?)?;
        let mut command = solution_command(words);
        command.current_dir(run_dir.work()).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
        let Ok(mut process) = Process::start(command) else { return Ok(None) };
        let output = BufReader::new(process.child().stdout.take().expect("it was piped"));
        let (sender, replies) = mpsc::channel();
        thread::spawn(move || output.lines().map_while(Result::ok).try_for_each(|line| sender.send(line)));
        let mut server = Self { process, replies, run_dir };
        let (_, reply) = server.reply(Limits { time: START_TIME, memory }, &|| true)?;
        Ok(matches!(reply, Ok(Reply::Ready)).then_some(server))
    }

    fn reply(&mut self, limits: Limits, is_wanted: &dyn Fn() -> bool) -> Outcome<(Duration, Result<Reply, Ending>)> {
        let mut meter = Meter::from_now(self.process.id());
        let wait = |pause| match self.replies.recv_timeout(pause) {
            Ok(line) => Ok(Some(match line.parse::<i32>() {
                Ok(0) => Reply::Ended(None),
                Ok(signal @ -64..0) if cfg!(unix) => Reply::Ended(Some(signalled(-signal))),
                Ok(status) => Reply::Ended(Some(Crash::Status(status))),
                Err(_) if line == "ready" => Reply::Ready,
                Err(_) => Reply::Declined,
            })),
            Err(RecvTimeoutError::Timeout) => Ok(None),
            Err(RecvTimeoutError::Disconnected) => {
                thread::sleep(pause);
                Ok(self.process.try_wait()?.map(|end| Reply::Ended(crash(end.status))))
            }
        };
        watch(&self.run_dir, &mut meter, limits, |age| age < GRACE || is_wanted(), wait)
    }

    fn ask(&mut self, program: &str, job: &Job, copies: &[&str]) -> io::Result<()> {
        self.run_dir.prepare(job, copies)?;
        let variables: String = job.variables.iter().map(|(name, value)| format!("\t{name}={value}")).collect();
        let requests = self.process.child().stdin.as_mut().expect("it was piped");
        requests.write_all(format!("{program}{variables}\n").as_bytes())
    }
}

/// The idle servers.
#[derive(Default)]
pub struct Servers(Mutex<Vec<Server>>);

impl Servers {
    fn idle(&self) -> MutexGuard<'_, Vec<Server>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// `None` if the job needs a plain run.
    pub fn run(
        &self,
        warm_run: &WarmRun,
        scratch: &Scratch,
        job: &Job,
        copies: &[&str],
        memory: u64,
        is_wanted: &dyn Fn() -> bool,
    ) -> Outcome<Option<Run>> {
        if warm_run.is_declined.load(Relaxed) || job.variables.iter().any(|(_, value)| value.contains(char::is_control))
        {
            return Ok(None);
        }
        let decline = || {
            warm_run.is_declined.store(true, Relaxed);
            Ok(None)
        };
        let idle = self.idle().pop();
        let server = if idle.is_some() { idle } else { Server::start(&warm_run.server, scratch, memory)? };
        let Some(mut server) = server else { return decline() };
        if server.ask(&warm_run.program, job, copies).is_err() {
            return Ok(None);
        }
        let (time, reply) = server.reply(Limits { time: job.time_limit, memory }, is_wanted)?;
        if reply.is_err() {
            server.process.kill()?;
        }
        let texts = server.run_dir.collect(job.kept_output)?;
        let ending = match reply {
            Ok(Reply::Ended(crash)) => ending(crash, &texts.stderr)?,
            Ok(Reply::Ready | Reply::Declined) => return decline(),
            Err(breach) => breach,
        };
        if ending == Ending::OutOfMemory {
            // The garbage of earlier runs may have been counted.
            return Ok(None);
        }
        if server.process.try_wait()?.is_none() {
            self.idle().push(server);
        }
        Ok(Some(Run { ending, time, took_shortcut: true, ..texts }))
    }
}
