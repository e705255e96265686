//! Mistakes around the algorithm, which show in how a program runs rather than in its answers.

use super::{
    boards::{Case, Grid, Oracle},
    language::Language,
    monitor::Halt,
    runner::{Ending, Job, Runner, Source},
    trial::{Tester, Trial, Verdict},
};
use crate::explain::limit::MoveLimit;

/// So few moves on so small a board take no time in any language.
pub const FEW_MOVES: u32 = 6;
const SMALL_SIDE: usize = 4;
/// How often the counterexample is run again, to see whether its output varies.
const REPEATS: usize = 2;
const MOST_FILE_NAMES: usize = 4;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Symptom {
    /// With the line that names the module, if the source is known.
    MissingModule {
        module: String,
        line: Option<usize>,
    },
    /// With the first line that only C++ has.
    CppInCFile {
        line: usize,
    },
    ReadsFile {
        name: String,
        proof: FileProof,
    },
    WritesFile {
        name: String,
    },
    ReadsCaseCount,
    /// In Samsung's form, the answers are not numbered from `#1`.
    WrongLabel,
    /// It is right on each board alone, and fails on one that follows another.
    NotReset,
    NotOneNumber {
        holds_answer: bool,
    },
    Flood,
    NoOutput,
    /// Another output, on the same board.
    Varies {
        other: String,
    },
    TooSlow,
    /// A watched copy stays in one loop, or only recurses deeper.
    Endless,
}

/// How it is known that a program reads a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileProof {
    RightWithFile,
    FailsToOpen,
    IgnoresInput,
}

impl Symptom {
    pub fn id(&self) -> &'static str {
        match self {
            Self::MissingModule { .. } => "missing-module",
            Self::CppInCFile { .. } => "cpp-in-c-file",
            Self::ReadsFile { .. } => "reads-file",
            Self::WritesFile { .. } => "writes-file",
            Self::ReadsCaseCount => "reads-case-count",
            Self::WrongLabel => "case-label",
            Self::NotReset => "not-reset",
            Self::NotOneNumber { .. } | Self::Flood => "debug-output",
            Self::NoOutput => "no-output",
            Self::Varies { .. } => "output-varies",
            Self::TooSlow => "too-slow",
            Self::Endless => "never-ends",
        }
    }

    /// Whether looking inside the program could tell more.
    pub fn may_have_a_line(&self) -> bool {
        matches!(
            self,
            Self::NotOneNumber { .. }
                | Self::Flood
                | Self::NoOutput
                | Self::Varies { .. }
                | Self::Endless
                | Self::TooSlow
        )
    }

    /// The line of the source that it concerns.
    pub fn line(&self) -> Option<usize> {
        match *self {
            Self::MissingModule { line, .. } => line,
            Self::CppInCFile { line } => Some(line),
            _ => None,
        }
    }

    /// For a source that the compiler has rejected.
    pub fn of_rejected(source: &Source) -> Option<Self> {
        let is_cpp = |line: &str| {
            let line: String = line.split_whitespace().collect();
            let header = line.strip_prefix("#include<").and_then(|rest| rest.split('>').next());
            line.starts_with("usingnamespace")
                || header.is_some_and(|name| !name.ends_with(".h") || name.contains("++"))
        };
        let index = source.text.lines().position(is_cpp).filter(|_| source.language == Language::C)?;
        Some(Self::CppInCFile { line: index + 1 })
    }
}

/// Whether a run that ran out of time may have been computing, rather than waiting or looping.
pub fn could_be_slow(trial: &Trial, limit: MoveLimit) -> bool {
    let is_trivial = trial.case.grid.side <= SMALL_SIDE && limit.0.is_some_and(|moves| moves <= FEW_MOVES);
    !is_trivial && !trial.run.was_idle
}

/// The first that is seen. A cause comes before its effects: a program that reads a file often prints nothing.
pub async fn find<R: Runner>(tester: &Tester<'_, R>, failure: &Trial) -> Result<Option<Symptom>, Halt> {
    let Trial { run, case, verdict, .. } = failure;
    if *verdict == Verdict::TimeLimit && could_be_slow(failure, tester.oracle.limit) {
        return Ok(Some(Symptom::TooSlow));
    }
    if let Some(symptom) = missing_module(failure, tester.runner.source()) {
        return Ok(Some(symptom));
    }
    if let Some(symptom) = reads_file(tester, failure).await? {
        return Ok(Some(symptom));
    }
    if let Some(symptom) = writes_file(failure) {
        return Ok(Some(symptom));
    }
    if failure.lacks_label && !run.stdout.is_empty() {
        return Ok(Some(Symptom::WrongLabel));
    }
    if !tester.form.is_counted() && reads_case_count(tester, failure).await? {
        return Ok(Some(Symptom::ReadsCaseCount));
    }
    let ends = [failure.numbers().next(), failure.numbers().next_back()];
    Ok(match run.ending {
        Ending::Flooded => Some(Symptom::Flood),
        Ending::Finished if run.stdout.is_empty() => Some(Symptom::NoOutput),
        _ if failure.is_noisy() => Some(Symptom::NotOneNumber { holds_answer: ends.contains(&Some(case.expected)) }),
        Ending::Finished => varies(tester, failure).await?,
        _ => None,
    })
}

/// The messages are those of CPython, PyPy and Node.
fn missing_module(failure: &Trial, source: Option<&Source>) -> Option<Symptom> {
    let signs = ["No module named '", "Cannot find module '", "Cannot find package '"];
    let (_, rest) = signs.iter().find_map(|sign| failure.run.stderr.split_once(sign))?;
    let module = rest.split('\'').next().filter(|_| failure.verdict == Verdict::RuntimeError)?;
    let imports = |line: &str| line.contains(module) && (line.contains("import") || line.contains("require"));
    let line = source.and_then(|source| source.text.lines().position(imports)).map(|index| index + 1);
    Some(Symptom::MissingModule { module: module.into(), line })
}

/// Two boards with different answers, which any working search gets right.
fn easy_cases(oracle: Oracle) -> Vec<Case> {
    [3, 7].into_iter().filter_map(|tile| oracle.case("easy", Grid::from_fn(2, |_, _| tile))).collect()
}

/// Shown by putting the board into the file, where that can be done.
async fn reads_file<R: Runner>(tester: &Tester<'_, R>, failure: &Trial) -> Result<Option<Symptom>, Halt> {
    let complaint = &failure.run.stderr;
    let signs = ["No such file", "FileNotFound", "NoSuchFile", "ENOENT", "NotFound"];
    let is_missing = signs.iter().any(|sign| complaint.contains(sign));
    let source = tester.runner.source().map_or("", |source| &source.text);
    for name in file_names(source).chain(file_names(complaint)).take(MOST_FILE_NAMES) {
        let job = Job { input_file: Some(name.into()), ..tester.plain_job(&failure.case) };
        let with_file = tester.run_alone(&failure.case, job).await?;
        let is_right_without = async || -> Result<bool, Halt> {
            Ok(!tester.run_alone(&failure.case, tester.plain_job(&failure.case)).await?.has_failed())
        };
        let is_elsewhere = name.contains(['/', '\\']) && !name.starts_with("./");
        let proof = if !with_file.has_failed() && !is_right_without().await? {
            FileProof::RightWithFile
        } else if is_missing && complaint.contains(name) {
            FileProof::FailsToOpen
        } else if is_elsewhere && ignores_input(tester, failure).await? {
            FileProof::IgnoresInput
        } else {
            continue;
        };
        return Ok(Some(Symptom::ReadsFile { name: name.into(), proof }));
    }
    Ok(None)
}

async fn ignores_input<R: Runner>(tester: &Tester<'_, R>, failure: &Trial) -> Result<bool, Halt> {
    let differs = |trial: &Trial| trial.run.stdout != failure.run.stdout || trial.verdict != failure.verdict;
    Ok(!tester.run_until(&easy_cases(tester.oracle), differs).await?.iter().any(differs))
}

fn file_names(text: &str) -> impl Iterator<Item = &str> {
    let is_name = |word: &&str| {
        let word = word.to_ascii_lowercase();
        word != "system.in"
            && ([".txt", ".in", ".inp", ".dat"].iter().any(|ending| word.ends_with(ending)) || word == "input")
    };
    let quoted = text.lines().flat_map(|line| line.split(['"', '\'', '`']).skip(1).step_by(2));
    quoted
        .chain(text.split_whitespace().filter(|word| word.contains('.') && !word.contains(['"', '\'', '('])))
        .filter(is_name)
}

fn writes_file(Trial { run, .. }: &Trial) -> Option<Symptom> {
    let is_silent = run.ending == Ending::Finished && run.stdout.is_empty();
    let (name, _) = run.written.iter().find(|(_, text)| is_silent && !text.trim().is_empty())?;
    Some(Symptom::WritesFile { name: name.clone() })
}

/// Shown by giving it the count. Such a program may print `#1 16`, so its last number is what counts.
async fn reads_case_count<R: Runner>(tester: &Tester<'_, R>, failure: &Trial) -> Result<bool, Halt> {
    let counted = |case: &Case| {
        let job = tester.job(case);
        Job { input: format!("1\n{}", job.input), ..job }
    };
    let is_wrong = |trial: &Trial| trial.number() != Some(trial.case.expected);
    let cases = [easy_cases(tester.oracle), vec![failure.case.clone()]].concat();
    Ok(!tester.run_jobs(&cases, counted, is_wrong).await?.iter().any(is_wrong))
}

async fn varies<R: Runner>(tester: &Tester<'_, R>, failure: &Trial) -> Result<Option<Symptom>, Halt> {
    let differs = |trial: &Trial| trial.run.ending == Ending::Finished && trial.run.stdout != failure.run.stdout;
    let cases = vec![failure.case.clone(); REPEATS];
    let trials = tester.run_jobs(&cases, |case| tester.plain_job(case), differs).await?;
    Ok(trials.into_iter().find(differs).map(|trial| Symptom::Varies { other: trial.run.stdout }))
}
