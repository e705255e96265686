//! What a recipe is given, and what it makes.

use std::{
    env::consts::EXE_SUFFIX,
    ffi::OsString,
    io,
    path::{Path, PathBuf},
    sync::OnceLock,
    time::Duration,
};

use maxtile::{
    judge::runner::{Build, Built, Ending, Job, Source},
    say,
};

use crate::{
    outcome::{Failure, Outcome},
    runner::{
        plain,
        process::{RunDir, solution_command, tool_command},
        scratch::Scratch,
        warm::WarmRun,
    },
    terminal::{lang, path_text},
};

/// The words of a command, from strings and paths. `..list` stands for each of a list.
macro_rules! words {
    (@$words:ident) => {};
    (@$words:ident ..$list:expr $(, $($rest:tt)*)?) => {
        $words.extend($list.iter().map(std::ffi::OsString::from));
        words!(@$words $($($rest)*)?);
    };
    (@$words:ident $word:expr $(, $($rest:tt)*)?) => {
        $words.extend([std::ffi::OsString::from(&$word)]);
        words!(@$words $($($rest)*)?);
    };
    ($($all:tt)*) => {{
        let mut words = Vec::new();
        words!(@words $($all)*);
        words
    }};
}

const COMPILER_TIME: Duration = Duration::from_secs(180);
const COMPILER_MEMORY: u64 = 4 << 30;
const KEPT_DIAGNOSTICS: usize = 64 << 10;
/// What Linux, macOS and Windows call a full disk.
const DISK_FULL: [&str; 4] = ["No space left", "no space left", "quota exceeded", "not enough space on the disk"];
/// More than a compiler that failed can have given back by removing its files.
const ROOM_TO_BUILD: u64 = 16 << 20;

/// What stays the same for a solution and its variants.
pub struct Toolchain {
    pub tool: PathBuf,
    /// The tool and the solution, as the user would type them.
    pub tool_name: OsString,
    pub path: PathBuf,
    pub flags: Vec<OsString>,
    pub memory: u64,
    /// For the judged build, if that is to have less than the usual.
    pub stack: Option<u64>,
    /// Whether a program that is built with the sanitizers runs, once that has been tried.
    pub sanitizes: OnceLock<bool>,
}

/// One build. The source has been written to `file` in `folder`.
#[derive(Clone, Copy)]
pub struct BuildContext<'a> {
    pub toolchain: &'a Toolchain,
    pub scratch: &'a Scratch,
    pub folder: &'a Path,
    pub file: &'a str,
    pub source: &'a Source,
    pub build: Build,
    /// For a variant, what was made of the solution itself.
    pub original: Option<&'a Launch>,
}

#[derive(Default)]
pub struct Launch {
    pub command: Vec<OsString>,
    /// If `command` has a small stack, the same program with the usual one.
    pub with_usual_stack: Option<Vec<OsString>>,
    /// Variables are given as `-DNAME=VALUE`, and not in the environment.
    pub takes_properties: bool,
    pub warm_run: Option<WarmRun>,
    /// The flag for the standard of C or C++ that built it.
    pub standard: Option<&'static str>,
    /// The commands with which the user would build and run their own file.
    pub by_hand: Vec<Vec<OsString>>,
}

/// What came of running a tool.
pub struct ProcessOutput {
    pub is_success: bool,
    pub stdout: String,
    pub stderr: String,
}

impl ProcessOutput {
    pub fn text(&self) -> String {
        [&*self.stderr, &self.stdout].join("\n").trim().into()
    }

    pub fn rejection(&self) -> Built<Launch> {
        Built::Rejected { output: self.text() }
    }

    pub fn built(self, launch: Launch) -> Built<Launch> {
        if self.is_success { Built::Ready { runner: launch, warnings: self.stderr } } else { self.rejection() }
    }
}

impl BuildContext<'_> {
    pub fn run(&self, words: &[OsString]) -> Outcome<ProcessOutput> {
        let job = Job { kept_output: KEPT_DIAGNOSTICS, ..Job::new(String::new(), COMPILER_TIME) };
        let mut run_dir = RunDir::new(self.scratch.folder()?)?;
        run_dir.prepare(&job, &[])?;
        let mut command = tool_command(words);
        // A compiler that is killed cannot remove its temporary files.
        command.current_dir(self.folder).envs(["TMPDIR", "TMP", "TEMP"].map(|name| (name, self.folder)));
        match plain::run(command, &run_dir, &job, COMPILER_MEMORY, &|| true)? {
            Ok(run) if run.ending == Ending::OutOfTime => {
                Err(Failure::Refused(say!(lang(), "runner-build-too-slow", tool = path_text(words[0].as_ref()))))
            }
            Ok(run) => {
                let is_success = run.ending == Ending::Finished;
                let output = ProcessOutput { is_success, stdout: run.stdout, stderr: run.stderr };
                let said = output.text();
                if !is_success && DISK_FULL.iter().any(|sign| said.contains(sign)) {
                    return Err(io::Error::from(io::ErrorKind::StorageFull).into());
                }
                if !is_success && said.is_empty() {
                    // On a full disk the complaint itself is lost.
                    run_dir.check_room(ROOM_TO_BUILD)?;
                }
                Ok(output)
            }
            Err(error) => Ok(ProcessOutput {
                is_success: false,
                stdout: String::new(),
                stderr: format!("{}: {error}", words[0].display()),
            }),
        }
    }

    /// Runs a compiler that is to make `file`. One that does not, such as a stub, has failed whatever its status.
    pub fn make(&self, file: &str, words: &[OsString]) -> Outcome<ProcessOutput> {
        let output = self.run(words)?;
        Ok(ProcessOutput { is_success: output.is_success && self.folder.join(file).exists(), ..output })
    }

    /// Starts a new executable, without timing it. The folder is left ready for another run.
    pub fn start_once(&self, words: &[OsString]) -> Outcome<RunDir> {
        let mut run_dir = RunDir::new(self.scratch.folder()?)?;
        run_dir.prepare(&Job::new("1\n2\n".into(), Duration::ZERO), &[])?;
        let mut command = solution_command(words);
        command.current_dir(run_dir.work());
        plain::run_untimed(command, &run_dir).map(|()| run_dir)
    }

    /// Whether an executable that does nothing ends within the time.
    pub fn finishes(&self, words: &[OsString], time: Duration) -> Outcome<bool> {
        let (run_dir, job) = (self.start_once(words)?, Job::new(String::new(), time));
        match plain::run(solution_command(words), &run_dir, &job, u64::MAX, &|| true) {
            // Its library is missing.
            Err(Failure::Refused(_)) => Ok(false),
            run => Ok(run?.is_ok_and(|run| run.ending == Ending::Finished)),
        }
    }

    /// A file of this build as seen from the folder of a run, which takes only ASCII.
    pub fn relative(&self, file: &str) -> String {
        format!("../../{}/{file}", self.folder.file_name().unwrap_or_default().display())
    }

    /// The interpreter that the solution itself was given.
    pub fn runtime(&self) -> Option<PathBuf> {
        self.original.map(|launch| launch.command[0].clone().into())
    }
}

impl Toolchain {
    /// A name for what the user builds by hand, which cannot be that of their source.
    pub fn executable(&self) -> String {
        let stem = self.path.file_stem().unwrap_or_default().display();
        let suffix = if self.path.extension().is_none() && cfg!(unix) { ".out" } else { EXE_SUFFIX };
        format!("./{stem}{suffix}")
    }
}
