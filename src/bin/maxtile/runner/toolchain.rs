//! From a source file, or a command, to something that can be run.

use std::{
    ffi::{OsStr, OsString},
    fs,
    io::{ErrorKind, Read},
    path::{Component, Path, PathBuf},
    process::Command,
    time::Duration,
};

use maxtile::judge::{
    language::{self, Limits},
    monitor::Halt,
    runner::{Built, Ending, Job, Run, Runner, Source},
};
use tempfile::TempDir;

use super::{java, run::run, system};
use crate::{
    files::folder_of,
    outcome::{Failure, Outcome},
    terminal::path_text,
};

const JUDGE: Limits = Limits { time: Duration::from_secs(1), memory: 512 << 20 };
const COMPILER: Limits = Limits { time: Duration::from_secs(120), memory: 4 << 30 };
const LONGEST_SOURCE: u64 = 16 << 20;
/// The judge defines this, and solutions test it to leave out their local input.
const DEFINE: &str = "-DONLINE_JUDGE";
const CHECK_PYTHON: &str = "import sys; compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec'); sys.stdout.buffer.write(sys.executable.encode())";

#[derive(Clone, Copy, PartialEq, Eq)]
enum Language {
    C,
    Cpp,
    Rust,
    Python,
    Java,
    JavaScript,
}

impl Language {
    fn of_source(path: &Path) -> Option<Self> {
        Some(match path.extension()?.to_str()?.to_ascii_lowercase().as_str() {
            "c" => Self::C,
            "cpp" | "cc" | "cxx" | "c++" => Self::Cpp,
            "rs" => Self::Rust,
            "py" => Self::Python,
            "java" => Self::Java,
            "js" | "cjs" | "mjs" => Self::JavaScript,
            _ => return None,
        })
    }

    fn of_interpreter(program: &OsStr) -> Option<Self> {
        Some(match Path::new(program).file_stem()?.to_str()?.trim_end_matches(|c: char| c.is_ascii_digit()) {
            "python" | "pypy" | "py" => Self::Python,
            "java" => Self::Java,
            "node" | "nodejs" => Self::JavaScript,
            _ => return None,
        })
    }

    /// The judge's limits, with an allowance for slower languages.
    fn limits(language: Option<Self>) -> Limits {
        match language {
            Some(Self::Java) => Limits { time: 3 * JUDGE.time, memory: 2 * JUDGE.memory },
            Some(Self::Python | Self::JavaScript) => Limits { time: 5 * JUDGE.time, memory: 2 * JUDGE.memory },
            _ => JUDGE,
        }
    }
}

pub fn is_source(path: &Path) -> bool {
    Language::of_source(path).is_some()
}

pub fn language_names() -> Vec<&'static str> {
    vec!["c", "cpp", "rust", "python", "java", "javascript"]
}

#[derive(Default)]
pub struct Settings {
    pub time_limit: Option<Duration>,
    pub memory: Option<u64>,
    pub language: Option<String>,
    pub tool: Option<OsString>,
    pub flags: Vec<OsString>,
}

impl Settings {
    fn limits(&self, usual: Limits) -> Limits {
        let _ = (&self.language, &self.tool, &self.flags);
        Limits { time: self.time_limit.unwrap_or(usual.time), memory: self.memory.unwrap_or(usual.memory) }
    }
}

impl Runner for Program {
    fn limits(&self) -> Limits {
        self.limits
    }

    fn source(&self) -> Option<&Source> {
        self.described.as_ref()
    }

    async fn run(&self, jobs: &[Job], is_last: &(dyn Fn(usize, &Run) -> bool + Sync)) -> Result<Vec<Run>, Halt> {
        let mut runs = Vec::new();
        for (index, job) in jobs.iter().enumerate() {
            let file = job.input_file.as_deref().and_then(|name| self.private_path(name));
            file.iter().for_each(|path| drop(fs::write(path, &job.input)));
            runs.push(self.run_one(&job.input, job.time_limit)?);
            file.iter().for_each(|path| drop(fs::remove_file(path)));
            if is_last(index, &runs[index]) {
                break;
            }
        }
        Ok(runs)
    }
}

pub struct Program {
    command: Vec<OsString>,
    /// Empty for a command.
    source: String,
    described: Option<Source>,
    pub limits: Limits,
    scratch: TempDir,
    /// Where a built program runs. A command runs where the user is.
    home: Option<PathBuf>,
}

impl Program {
    /// `limits` gets the default ones for the language, and gives those to apply.
    pub fn from_command(command: &[OsString], settings: &Settings) -> Outcome<Self> {
        Self::new(command.to_vec(), settings.limits(Language::limits(Language::of_interpreter(&command[0]))))
    }

    fn new(command: Vec<OsString>, limits: Limits) -> Outcome<Self> {
        let scratch =
            tempfile::Builder::new().prefix("maxtile-").tempdir_in(std::path::absolute(std::env::temp_dir())?)?;
        Ok(Self { command, source: String::new(), described: None, limits, scratch, home: None })
    }

    pub fn build(path: &Path, settings: &Settings) -> Outcome<Built<Self>> {
        let mut bytes = Vec::new();
        fs::File::open(path)
            .and_then(|file| file.take(LONGEST_SOURCE + 1).read_to_end(&mut bytes))
            .map_err(|error| Failure::at(path, error))?;
        let Some(language) = Language::of_source(path) else {
            return Err(Failure::at(
                path,
                "expected a .c, .cpp, .rs, .py, .java or .js file; run anything else as `maxtile check -- COMMAND`",
            ));
        };
        if bytes.len() as u64 > LONGEST_SOURCE {
            return Err(Failure::at(path, "a source has at most 16 MiB"));
        }
        let mut program = Self::new(Vec::new(), settings.limits(Language::limits(Some(language))))?;
        program.source = as_pasted(&bytes);
        let known = [
            language::Language::C,
            language::Language::Cpp,
            language::Language::Rust,
            language::Language::Python,
            language::Language::Java,
            language::Language::JavaScript,
        ];
        let shown = path.file_name().unwrap_or_default().to_string_lossy().into();
        program.described =
            Some(Source { language: known[language as usize], name: shown, text: program.source.clone() });
        let folder = program.scratch.path().to_owned();
        let home = folder.join("run");
        fs::create_dir(&home)?;

        let java = java::names(if language == Language::Java { &program.source } else { "" });
        let name = match language {
            Language::Java => java.file,
            Language::JavaScript if path.extension().is_some_and(|extension| extension == "mjs") => "main.mjs".into(),
            Language::JavaScript => "main.cjs".into(),
            Language::Cpp => "main.cpp".into(),
            _ => format!("main.{}", path.extension().unwrap_or_default().to_ascii_lowercase().display()),
        };
        let declares_encoding =
            language == Language::Python && program.source.lines().take(2).any(|line| line.contains("coding"));
        fs::write(folder.join(&name), if declares_encoding { &bytes } else { program.source.as_bytes() })?;

        let executable = format!("main{}", std::env::consts::EXE_SUFFIX);
        let headers = std::path::absolute(folder_of(path))?;
        let native = |standard| {
            ["-O2", standard, DEFINE, "-o", &executable, &name, "-lm", "-iquote"]
                .map(OsStr::new)
                .into_iter()
                .chain([headers.as_os_str()])
                .collect()
        };
        let plain = |arguments: &[&'static str]| {
            arguments.iter().map(|&argument| OsStr::new(argument)).chain([OsStr::new(&name)]).collect()
        };
        let (tools, arguments): (&[&str], Vec<&OsStr>) = match language {
            Language::C => (&["gcc", "cc", "clang"], native("-std=gnu11")),
            Language::Cpp => (&["g++", "c++", "clang++"], native("-std=gnu++20")),
            Language::Rust => (&["rustc"], plain(&["-O", "--edition=2021", "--color=never", "-Awarnings"])),
            Language::Python => (system::PYTHONS, plain(&["-c", CHECK_PYTHON])),
            Language::Java => (&["javac"], plain(&["-J-XX:-UsePerfData", "-encoding", "UTF-8", "-nowarn", "-d", "."])),
            Language::JavaScript => (&["node", "nodejs"], plain(&["--check"])),
        };
        let (tool, compiled) = program.compile(tools, &arguments)?;
        if compiled.ending != Ending::Finished {
            let said = [compiled.stderr, compiled.stdout].join("\n").trim().to_owned();
            let shown = path.file_name().map(|name| path_text(name.as_ref())).unwrap_or_default();
            let said =
                said.replace(&format!("{}{}", folder.display(), std::path::MAIN_SEPARATOR), "").replace(&name, &shown);
            return Ok(Built::Rejected { said });
        }
        let source = folder.join(&name).into();
        program.command = match language {
            Language::C | Language::Cpp | Language::Rust => vec![folder.join(executable).into()],
            // The interpreter itself starts much faster than a version manager's wrapper.
            Language::Python => {
                vec![compiled.stdout.into(), "-B".into(), source]
            }
            Language::JavaScript => vec![tool.into(), source],
            Language::Java => {
                let heap = format!("-Xmx{}m", (program.limits.memory >> 20).max(16));
                let start =
                    ["java", "-XX:+UseSerialGC", "-XX:-UsePerfData", "-Xss64m", &heap, "-DONLINE_JUDGE=1", "-cp"];
                start.into_iter().map(OsString::from).chain([folder.into(), java.main_class.into()]).collect()
            }
        };
        program.home = Some(home);
        Ok(Built::Ready { runner: program, warnings: String::new() })
    }

    /// Runs the first of `tools` that is installed.
    fn compile<'a>(&self, tools: &[&'a str], arguments: &[&OsStr]) -> Outcome<(&'a str, Run)> {
        for &tool in tools {
            let mut command = Command::new(tool);
            command.args(arguments).current_dir(self.scratch.path()).env("TMPDIR", self.scratch.path());
            match run(command, "", COMPILER, self.scratch.path())? {
                Ok(compiled) => return Ok((tool, compiled)),
                Err(error) if error.kind() == ErrorKind::NotFound => {}
                Err(error) => return Err(Failure::Refused(format!("cannot run {tool}: {error}"))),
            }
        }
        Err(Failure::Refused(format!(
            "cannot find {} on the PATH; install it, or build the program yourself and run `maxtile check -- COMMAND`",
            tools.join(" or ")
        )))
    }

    pub fn source_of(path: &Path, _settings: &Settings) -> Outcome<Source> {
        let language = if Language::of_source(path) == Some(Language::C) {
            language::Language::C
        } else {
            language::Language::Cpp
        };
        Ok(Source { language, name: path_text(path), text: as_pasted(&fs::read(path)?) })
    }

    pub fn command_line(&self, board_file: &str) -> String {
        format!("< {board_file}")
    }

    fn run_one(&self, input: &str, time: Duration) -> Outcome<Run> {
        let mut command = Command::new(&self.command[0]);
        command.args(&self.command[1..]).current_dir(self.home.as_deref().unwrap_or(Path::new(".")));
        run(command, input, Limits { time, ..self.limits }, self.scratch.path())?
            .map_err(|error| Failure::Refused(format!("cannot run {}: {error}", path_text(self.command[0].as_ref()))))
    }

    /// Where the program would find the file `name`, if that is within our folder.
    pub fn private_path(&self, name: &str) -> Option<PathBuf> {
        let stays_inside =
            Path::new(name).components().all(|part| matches!(part, Component::Normal(_) | Component::CurDir));
        self.home.as_ref().filter(|_| stays_inside).map(|home| home.join(name))
    }
}

/// The judge gets a source as pasted text, whatever encoding an editor saved it in.
fn as_pasted(bytes: &[u8]) -> String {
    let assumed = if str::from_utf8(bytes).is_ok() { encoding_rs::UTF_8 } else { encoding_rs::EUC_KR };
    assumed.decode(bytes).0.into_owned()
}
