//! What the judge needs from a front end: the output of somebody's program on an input.

use std::time::Duration;

use super::{
    language::{Language, Limits},
    monitor::Halt,
};

/// Runs one program. The methods are `async` because a browser cannot wait for a worker in any other way.
#[expect(async_fn_in_trait, reason = "the judge runs on one thread, so its futures need not be `Send`")]
pub trait Runner: Sized {
    /// The limits for one case.
    fn limits(&self) -> Limits;

    /// `None` for a program that is given only as a command.
    fn source(&self) -> Option<&Source> {
        None
    }

    /// The runs in order, up to and including the first that `is_last`, which is given the job's index.
    ///
    /// Jobs may run side by side, but none may see what another has done. A single job runs alone.
    async fn run(&self, jobs: &[Job], is_last: &(dyn Fn(usize, &Run) -> bool + Sync)) -> Result<Vec<Run>, Halt>;

    /// Builds another text of the same language, in the same way. The user's own file is not touched.
    async fn variant(&self, _text: &str, _build: Build) -> Result<Built<Self>, Halt> {
        Ok(Built::Rejected { output: String::new() })
    }
}

/// A solution's text.
#[derive(Clone, Debug)]
pub struct Source {
    pub language: Language,
    /// The file's name without its folder. Compiler messages and tracebacks call the source by this name.
    pub name: String,
    /// Decoded, and with LF line ends.
    pub text: String,
}

/// What a variant is built for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Build {
    /// As the judge would build it.
    Judge,
    /// The same, but with less optimisation where that builds sooner.
    Draft,
    /// With the warnings, sanitizers and library assertions that the toolchain has, and line numbers.
    Checked,
}

pub enum Built<R> {
    Ready { runner: R, warnings: String },
    Rejected { output: String },
}

/// One run to make.
#[derive(Clone, Debug)]
pub struct Job {
    pub input: String,
    pub time_limit: Duration,
    /// The runner may take a shortcut, such as an interpreter that has started already. Time and
    /// memory then mean little, and the judge repeats a failure without it.
    pub is_quick: bool,
    /// Environment variables, or on the JVM system properties.
    pub variables: Vec<(&'static str, String)>,
    /// The input is also to be found in a file of this name, if that lies within the run's own folder.
    pub input_file: Option<String>,
    /// Of a longer output, this many bytes of the start and of the end are kept.
    pub kept_output: usize,
}

impl Job {
    pub fn new(input: String, time_limit: Duration) -> Self {
        Self { input, time_limit, is_quick: true, variables: Vec::new(), input_file: None, kept_output: 4096 }
    }
}

#[derive(Clone, Debug, Default)]
pub struct Run {
    pub ending: Ending,
    /// Both are decoded, and come without white space around them.
    pub stdout: String,
    pub stderr: String,
    pub time: Duration,
    /// The runner made use of [`Job::is_quick`].
    pub took_shortcut: bool,
    /// It waited rather than computed.
    pub was_idle: bool,
    /// The peak in bytes, if it was measured.
    pub memory: Option<u64>,
    /// The peak was too low, and the run too short, to measure: `memory` is a bound.
    pub memory_is_bound: bool,
    /// The name and the start of each file that it left in its own folder.
    pub written: Vec<(String, String)>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Ending {
    #[default]
    Finished,
    Crashed(Crash),
    OutOfTime,
    OutOfMemory,
    Flooded,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Crash {
    /// A segmentation fault, an access violation or a trap on memory.
    BadAccess,
    StackOverflow,
    /// An abort, or damage that the allocator noticed.
    Abort,
    DivisionByZero,
    /// Compilers put one where a function ends without its `return`.
    IllegalInstruction,
    Signal(i32),
    Status(i32),
}
