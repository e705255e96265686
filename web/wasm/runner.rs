//! The browser's [`Runner`]: the page builds a program, and runs it in a sandbox.

use std::{collections::VecDeque, time::Duration};

use maxtile::judge::{
    language::{Language, Limits},
    monitor::Halt,
    portable::{
        compiler::{Cause, Compilation, Compiler},
        input_copies, lacks_include,
    },
    runner::{Build, Built, Crash, Ending, Job, Run, Runner, Source},
};
use serde::{Deserialize, Serialize};

use crate::{
    host::{Host, reply},
    pace::{Pace, Speed},
    values::to_js,
};

const CLANG: Compiler = Compiler::Clang(22);
/// A variant's time decides nothing, so it gets this many of the judge's limits, which is enough on a phone.
const VARIANT_LIMITS: u32 = 6;

pub struct Program<'a> {
    host: &'a Host,
    parallel_runs: usize,
    source: Source,
    /// Of C or C++.
    standard: Option<&'static str>,
    /// The page runs it by this.
    number: u32,
    /// `None` for a variant.
    pace: Option<Pace>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct BuildRequest<'a> {
    name: &'a str,
    text: &'a str,
    flags: Vec<&'static str>,
    is_checked: bool,
    lacks_include: bool,
}

#[derive(Deserialize)]
struct BuildReply {
    program: Option<u32>,
    output: String,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct RunRequest<'a> {
    input: &'a str,
    time_limit: f64,
    memory_limit: u64,
    variables: &'a [(&'static str, String)],
    input_files: Vec<&'a str>,
    kept_output: usize,
}

impl<'a> Program<'a> {
    pub async fn build(
        host: &'a Host,
        parallel_runs: usize,
        source: &Source,
        build: Build,
        standard: Option<&'static str>,
    ) -> Result<(Built<Self>, Option<Cause>), Halt> {
        let attempt = async |standard: Option<&'static str>, text: &str| -> Result<_, Halt> {
            let flags = standard.map(|standard| [vec![standard], CLANG.flags(source.language, build)].concat());
            let request = BuildRequest {
                name: &source.name,
                text,
                flags: flags.unwrap_or_default(),
                is_checked: build == Build::Checked,
                lacks_include: lacks_include(text),
            };
            let BuildReply { program, output } = reply(host.build(to_js(&request))).await?;
            let Some(number) = program else { return Ok(Built::Rejected { output }) };
            let runner =
                Self { host, parallel_runs, source: source.clone(), standard, number, pace: Some(Pace::new(source)) };
            Ok(Built::Ready { runner, warnings: output })
        };
        if !matches!(source.language, Language::C | Language::Cpp) {
            return Ok((attempt(None, &source.text).await?, None));
        }
        let Compilation { built, cause, .. } =
            CLANG.build(source, standard, async |standard, text| attempt(Some(standard), text).await).await?;
        Ok((built, cause))
    }

    /// Ahead of the first run, so that a machine that is faster than the judge does not pass a slow program.
    pub async fn measure_pace(&self) -> Result<(), Halt> {
        if let Some(pace) = &self.pace {
            pace.measure(self.host).await?;
        }
        Ok(())
    }

    /// On the jobs so far.
    pub async fn speed(&self) -> Option<Speed> {
        self.pace.as_ref()?.speed(self.host, async |job, limit| self.start(job, limit).await).await.ok()
    }

    fn start(&self, job: &Job, time_limit: Duration) -> impl Future<Output = Result<Run, Halt>> + use<> {
        let job = RunRequest {
            input: &job.input,
            time_limit: time_limit.as_secs_f64() * 1000.0,
            memory_limit: self.limits().memory,
            variables: &job.variables,
            input_files: input_copies(&self.source).iter().copied().chain(job.input_file.as_deref()).collect(),
            kept_output: job.kept_output,
        };
        let reply = reply::<RunReply>(self.host.run(self.number, to_js(&job)));
        async { reply.await.map(Run::from) }
    }
}

impl Runner for Program<'_> {
    fn limits(&self) -> Limits {
        self.source.language.limits()
    }

    fn source(&self) -> Option<&Source> {
        Some(&self.source)
    }

    async fn run(&self, jobs: &[Job], is_last: &(dyn Fn(usize, &Run) -> bool + Sync)) -> Result<Vec<Run>, Halt> {
        let pace = self.pace.as_ref();
        if let (Some(pace), [job]) = (pace, jobs) {
            let run = pace.run_alone(self.host, job, async |job, limit| self.start(job, limit).await).await?;
            is_last(0, &run);
            return Ok(vec![run]);
        }
        let start = |job: &Job| self.start(job, pace.map_or(VARIANT_LIMITS * job.time_limit, |pace| pace.limit(job)));
        let mut waiting = jobs.iter();
        let mut running: VecDeque<_> = waiting.by_ref().take(self.parallel_runs).map(start).collect();
        let mut runs = Vec::new();
        while let Some(started) = running.pop_front() {
            let mut run = started.await?;
            if let Some(pace) = pace {
                run = pace.scaled(&jobs[runs.len()], run);
            }
            let ends = is_last(runs.len(), &run);
            runs.push(run);
            if ends {
                break;
            }
            running.extend(waiting.next().map(start));
        }
        // They no longer count, but the next job may have to run alone.
        for started in running {
            let _ = started.await;
        }
        Ok(runs)
    }

    async fn variant(&self, text: &str, build: Build) -> Result<Built<Self>, Halt> {
        let source = Source { text: text.into(), ..self.source.clone() };
        let built = Self::build(self.host, self.parallel_runs, &source, build, self.standard).await;
        // What the browser cannot build of a copy is no reason to give up on the original.
        Ok(match built {
            Ok((Built::Ready { runner, warnings }, _)) => {
                Built::Ready { runner: Self { pace: None, ..runner }, warnings }
            }
            Ok((rejected, _)) => rejected,
            Err(_) => Built::Rejected { output: String::new() },
        })
    }
}

#[derive(Deserialize)]
struct RunReply {
    ending: RunEnding,
    stdout: String,
    stderr: String,
    time: f64,
    written: Vec<(String, String)>,
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
enum RunEnding {
    Status(i32),
    BadAccess,
    StackOverflow,
    Abort,
    DivisionByZero,
    IllegalInstruction,
    OutOfTime,
    OutOfMemory,
    Flooded,
}

impl From<RunReply> for Run {
    fn from(RunReply { ending, stdout, stderr, time, written }: RunReply) -> Self {
        let ending = match ending {
            RunEnding::Status(0) => Ending::Finished,
            RunEnding::Status(status) => Ending::Crashed(Crash::Status(status)),
            RunEnding::BadAccess => Ending::Crashed(Crash::BadAccess),
            RunEnding::StackOverflow => Ending::Crashed(Crash::StackOverflow),
            RunEnding::Abort => Ending::Crashed(Crash::Abort),
            RunEnding::DivisionByZero => Ending::Crashed(Crash::DivisionByZero),
            RunEnding::IllegalInstruction => Ending::Crashed(Crash::IllegalInstruction),
            RunEnding::OutOfTime => Ending::OutOfTime,
            RunEnding::OutOfMemory => Ending::OutOfMemory,
            RunEnding::Flooded => Ending::Flooded,
        };
        let time = Duration::try_from_secs_f64(time / 1000.0).unwrap_or_default();
        Self { ending, stdout, stderr, time, written, ..Self::default() }
    }
}
