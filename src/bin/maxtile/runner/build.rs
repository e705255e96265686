//! From a source to something that can be run, with the first toolchain that works.
//!
//! A rejection is a verdict only from a toolchain that builds its language's sample. So a stub, such as the Microsoft
//! Store's `python3` or the `javac` and `g++` of a new Mac, is passed over without our knowing it by name.

use std::{
    ffi::OsString,
    fs,
    io::Read,
    path::{Path, PathBuf},
    sync::OnceLock,
};

use maxtile::{
    judge::{
        portable::STDIN,
        runner::{Build, Built, Source},
    },
    say,
    view::style::escaped,
};
use tempfile::TempDir;

use super::{
    languages::{Entry, extensions, language_names},
    recipes::{BuildContext, Launch, Toolchain},
    scratch::Scratch,
    settings::Settings,
};
use crate::{
    outcome::{Failure, Outcome},
    terminal::{lang, path_text},
};

const LONGEST_SOURCE: u64 = 16 << 20;
/// What a compiler says when the machine, and not the source, has failed it.
const MACHINE_FAILURES: [&str; 4] =
    ["internal compiler error", "Killed signal", "virtual memory exhausted", "java.lang.OutOfMemoryError"];
/// Windows has no `/dev/stdin`. This names the copy in the run's folder, and keeps every column in its place.
const STDIN_ON_WINDOWS: &str = "dev//stdin";

/// A source that has been built.
pub struct BuiltProgram {
    pub source: Source,
    pub launch: Launch,
    /// What our copy is called.
    file: String,
    _folder: TempDir,
}

impl BuiltProgram {
    /// What the program said, as if the user's own file had run.
    pub fn shown(&self, output: &str, scratch: &Scratch) -> String {
        shown(output, scratch, &self.file, &self.source)
    }
}

fn shown(output: &str, scratch: &Scratch, file: &str, source: &Source) -> String {
    scratch.hide(output).replace(file, &source.name).replace(STDIN_ON_WINDOWS, "/dev/stdin")
}

pub fn language(settings: &Settings) -> Outcome<Option<&'static Entry>> {
    let unknown =
        |name: &str| say!(lang(), "runner-unknown-language", name = escaped(name), names = language_names().join(", "));
    settings
        .language
        .as_deref()
        .map(|name| Entry::named(name).ok_or_else(|| Failure::Refused(unknown(name))))
        .transpose()
}

pub fn read(path: &Path, settings: &Settings) -> Outcome<(&'static Entry, Source)> {
    let mut bytes = Vec::new();
    fs::File::open(path)
        .and_then(|file| file.take(LONGEST_SOURCE + 1).read_to_end(&mut bytes))
        .map_err(|error| Failure::at(path, error))?;
    let Some(entry) = language(settings)?.or_else(|| Entry::of_source(path)) else {
        return Err(Failure::at(path, say!(lang(), "runner-unknown-extension", extensions = extensions())));
    };
    if bytes.len() as u64 > LONGEST_SOURCE {
        return Err(Failure::at(path, say!(lang(), "runner-source-too-long")));
    }
    // The judge gets a source as pasted text, whatever an editor saved it as.
    let text = maxtile::decode(&bytes).into_owned();
    if text.contains('\0') {
        return Err(Failure::at(path, say!(lang(), "input-nul")));
    }
    let name = path.file_name().unwrap_or_default().to_string_lossy().into();
    Ok((entry, Source { language: entry.language, name, text }))
}

/// The files that a name may mean: those on the PATH, and the one in this folder, which on Windows comes first.
pub fn candidates(name: &Path) -> Vec<PathBuf> {
    let mut found: Vec<_> = which::which_all(name).into_iter().flatten().collect();
    if let Ok(here) = which::which(Path::new(".").join(name)) {
        found.insert(if cfg!(windows) { 0 } else { found.len() }, here);
    }
    found.into_iter().filter_map(|path| std::path::absolute(path).ok()).collect()
}

/// Says that a tool is missing, or what it said if it is broken, and what to install.
pub fn unusable(entry: &Entry, tools: &str, output: Option<&str>) -> Failure {
    let problem = match output {
        Some(output) => {
            let quoted: String = output.lines().take(8).map(|line| format!("\n    {}", escaped(line))).collect();
            say!(lang(), "runner-broken-tool", tool = escaped(tools)) + &quoted
        }
        None => say!(lang(), "runner-missing-tool", tools = escaped(tools)),
    };
    let advice = say!(lang(), &["runner-install", entry.name].join("."), system = std::env::consts::OS);
    Failure::Refused(format!("{problem}\n{advice}"))
}

pub fn first(
    entry: &Entry,
    source: &Source,
    path: &Path,
    settings: &Settings,
    scratch: &Scratch,
) -> Outcome<(Toolchain, Built<BuiltProgram>)> {
    let names =
        settings.tool.clone().map_or_else(|| entry.tools.iter().map(OsString::from).collect(), |tool| vec![tool]);
    // A learner's folder may hold a program called `go` or `cc`, so only a tool that they name is sought there.
    let find = |name: &OsString| match settings.tool {
        Some(_) => candidates(name.as_ref()),
        None => which::which_all_global(name).into_iter().flatten().flat_map(std::path::absolute).collect(),
    };
    let mut broken = None;
    for (name, tool) in names.iter().flat_map(|name| find(name).into_iter().map(move |tool| (name, tool))) {
        let toolchain = Toolchain {
            tool_name: if find(name).first() == Some(&tool) { name.clone() } else { tool.clone().into() },
            tool,
            // A tool would take a name with a leading dash for a flag.
            path: if path.to_string_lossy().starts_with('-') { Path::new(".").join(path) } else { path.into() },
            flags: settings.flags.clone(),
            memory: settings.limits(Some(entry.language)).memory,
            stack: settings.stack(entry.language),
            sanitizes: OnceLock::new(),
        };
        let build = |source| make(entry, &toolchain, scratch, source, Build::Judge, None);
        let built = build(source.clone())?;
        let fault = match &built {
            Built::Ready { .. } => None,
            Built::Rejected { output } if MACHINE_FAILURES.iter().any(|sign| output.contains(sign)) => {
                Some(output.clone())
            }
            Built::Rejected { .. } => match build(Source { text: entry.sample.into(), ..source.clone() })? {
                Built::Ready { .. } => None,
                Built::Rejected { output } => Some(output),
            },
        };
        let Some(output) = fault else { return Ok((toolchain, built)) };
        let asked =
            [path_text(&toolchain.tool)].into_iter().chain(settings.flags.iter().map(|flag| path_text(flag.as_ref())));
        broken.get_or_insert_with(|| unusable(entry, &Vec::from_iter(asked).join(" "), Some(&output)));
    }
    Err(broken.unwrap_or_else(|| unusable(entry, &names.join(", ".as_ref()).to_string_lossy(), None)))
}

pub fn make(
    entry: &Entry,
    toolchain: &Toolchain,
    scratch: &Scratch,
    source: Source,
    build: Build,
    original: Option<&Launch>,
) -> Outcome<Built<BuiltProgram>> {
    let (folder, file) = (scratch.folder()?, (entry.file)(&source));
    let mut copy = source.clone();
    for quote in if cfg!(windows) { "\"'`" } else { "" }.chars() {
        copy.text = copy.text.replace(&format!("{quote}/{STDIN}"), &format!("{quote}{STDIN_ON_WINDOWS}"));
    }
    fs::write(folder.path().join(&file), &copy.text)?;
    let context =
        BuildContext { toolchain, scratch, folder: folder.path(), file: &file, source: &copy, build, original };
    Ok(match (entry.recipe)(&context)? {
        Built::Ready { runner: launch, warnings } => {
            if entry.language.is_native() {
                context.start_once(&launch.command)?;
            }
            Built::Ready {
                warnings: shown(&warnings, scratch, &file, &source),
                runner: BuiltProgram { source, launch, file, _folder: folder },
            }
        }
        Built::Rejected { output } => Built::Rejected { output: shown(&output, scratch, &file, &source) },
    })
}
