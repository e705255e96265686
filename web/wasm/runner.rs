//! The browser's [`Runner`]: the page builds a program, and runs it in a sandbox.

use std::{collections::VecDeque, time::Duration};

use maxtile::judge::{
    language::{Language, Limits},
    monitor::Halt,
    runner::{Build, Built, Crash, Ending, Job, Run, Runner, Source},
};
use serde::Deserialize;
use serde_json::json;

use crate::{
    host::{Host, answer},
    json::to_js,
};

pub struct Program<'a> {
    host: &'a Host,
    /// How many runs may go on side by side.
    lanes: usize,
    source: Source,
    number: u32,
}

impl<'a> Program<'a> {
    pub async fn build(host: &'a Host, lanes: usize, source: Source, build: Build) -> Result<Built<Self>, Halt> {
        #[derive(Deserialize)]
        struct Reply {
            program: Option<u32>,
            said: String,
        }
        let purpose = match build {
            Build::Judge => "judge",
            Build::Draft => "draft",
            Build::Checked => "checked",
        };
        let Reply { program, said } = answer(host.build(&source.text, purpose)).await?;
        Ok(match program {
            Some(number) => Built::Ready { runner: Self { host, lanes, source, number }, warnings: said },
            None => Built::Rejected { output: said },
        })
    }

    fn start(&self, job: &Job) -> js_sys::Promise {
        let job = json!({
            "input": job.input,
            "timeLimit": job.time_limit.as_millis(),
            "memoryLimit": self.limits().memory,
            "variables": job.variables,
            "inputFile": job.input_file,
            "keptOutput": job.kept_output,
        });
        self.host.run(self.number, to_js(&job))
    }
}

impl Runner for Program<'_> {
    /// A browser is slower than the judge, and a phone slower again, so only a hopeless program may run out of time.
    fn limits(&self) -> Limits {
        let language = self.source.language;
        let seconds = if language == Language::Python { 30 } else { 10 };
        Limits { time: Duration::from_secs(seconds), ..language.limits() }
    }

    fn source(&self) -> Option<&Source> {
        Some(&self.source)
    }

    async fn run(&self, jobs: &[Job], is_last: &(dyn Fn(usize, &Run) -> bool + Sync)) -> Result<Vec<Run>, Halt> {
        let mut waiting = jobs.iter();
        let mut running: VecDeque<_> = waiting.by_ref().take(self.lanes).map(|job| self.start(job)).collect();
        let mut runs = Vec::new();
        while let Some(promise) = running.pop_front() {
            let run = Run::from(answer::<Ran>(promise).await?);
            let ends = is_last(runs.len(), &run);
            runs.push(run);
            if ends {
                break;
            }
            running.extend(waiting.next().map(|job| self.start(job)));
        }
        // They no longer count, but the next job may have to run alone.
        for promise in running {
            let _ = answer::<Ran>(promise).await;
        }
        Ok(runs)
    }

    async fn variant(&self, text: &str, build: Build) -> Result<Built<Self>, Halt> {
        let source = Source { text: text.into(), ..self.source.clone() };
        let built = Self::build(self.host, self.lanes, source, build).await;
        // What the browser cannot build of a copy is no reason to give up on the original.
        Ok(built.unwrap_or(Built::Rejected { output: String::new() }))
    }
}

#[derive(Deserialize)]
struct Ran {
    ending: Ended,
    stdout: String,
    stderr: String,
    time: f64,
    written: Vec<(String, String)>,
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Ended {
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

impl From<Ran> for Run {
    fn from(Ran { ending, stdout, stderr, time, written }: Ran) -> Self {
        let ending = match ending {
            Ended::Status(0) => Ending::Finished,
            Ended::Status(status) => Ending::Crashed(Crash::Status(status)),
            Ended::BadAccess => Ending::Crashed(Crash::BadAccess),
            Ended::StackOverflow => Ending::Crashed(Crash::StackOverflow),
            Ended::Abort => Ending::Crashed(Crash::Abort),
            Ended::DivisionByZero => Ending::Crashed(Crash::DivisionByZero),
            Ended::IllegalInstruction => Ending::Crashed(Crash::IllegalInstruction),
            Ended::OutOfTime => Ending::OutOfTime,
            Ended::OutOfMemory => Ending::OutOfMemory,
            Ended::Flooded => Ending::Flooded,
        };
        let time = Duration::try_from_secs_f64(time / 1000.0).unwrap_or_default();
        Self { ending, stdout, stderr, time, written, ..Self::default() }
    }
}
