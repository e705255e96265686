//! Mistakes around the algorithm, which show in how a program runs rather than in its answers.

use super::finding::{Confidence, Fact, FileProof, Finding, Kind, TooHighReason};
use crate::{
    explain::limit::MoveLimit,
    judge::{
        boards::{Case, Grid, Oracle},
        monitor::Halt,
        runner::{Ending, Job, Runner, Source},
        trial::{Tester, Trial, Verdict},
    },
    search::{Options, reach},
};

/// So few moves on so small a board take no time in any language.
pub const FEW_MOVES: u32 = 6;
const SMALL_SIDE: usize = 4;
/// How often the counterexample is run again, to see whether its output varies.
const REPEATS: usize = 2;
const MOST_FILE_NAMES: usize = 4;
/// The positions allowed for finding how many moves a number would take.
const POSITIONS: u64 = 300_000;

/// Whether a run that ran out of time may have been computing, rather than waiting or looping.
pub fn could_be_slow(trial: &Trial, limit: MoveLimit) -> bool {
    let is_trivial = trial.case.grid.side <= SMALL_SIDE && limit.0.is_some_and(|moves| moves <= FEW_MOVES);
    !is_trivial && !trial.run.was_idle
}

/// The first that is seen. A cause comes before its effects: a program that reads a file often prints nothing.
pub async fn find<R: Runner>(tester: &Tester<'_, R>, failure: &Trial) -> Result<Option<Finding>, Halt> {
    let Trial { run, case, verdict, .. } = failure;
    if *verdict == Verdict::TimeLimit {
        return Ok(None);
    }
    if let Some(finding) = missing_module(failure, tester.runner.source()) {
        return Ok(Some(finding));
    }
    if let Some(fact) = reads_file(tester, failure).await?.or_else(|| writes_file(failure)) {
        return Ok(Some(fact.into()));
    }
    let ends = [failure.numbers().next(), failure.numbers().next_back()];
    let fact = match run.ending {
        _ if failure.lacks_label && !run.stdout.is_empty() => Some(Fact::WrongLabel),
        _ if !tester.form.is_counted() && reads_case_count(tester, failure).await? => Some(Fact::ReadsCaseCount),
        Ending::Flooded => Some(Fact::Flood),
        Ending::Finished if run.stdout.is_empty() => Some(Fact::NoOutput),
        Ending::Finished => match prints_tiles(tester, failure).await? {
            None if failure.is_noisy() => {
                Some(Fact::NotOneNumber { holds_answer: ends.contains(&Some(case.expected)) })
            }
            None => varies(tester, failure).await?,
            fact => fact,
        },
        _ => None,
    };
    Ok(fact.map(Finding::from))
}

/// The messages are those of CPython, PyPy and Node.
fn missing_module(failure: &Trial, source: Option<&Source>) -> Option<Finding> {
    let signs = ["No module named '", "Cannot find module '", "Cannot find package '"];
    let (_, rest) = signs.iter().find_map(|sign| failure.run.stderr.split_once(sign))?;
    let module = rest.split('\'').next().filter(|_| failure.verdict == Verdict::RuntimeError)?;
    let imports = |line: &str| line.contains(module) && (line.contains("import") || line.contains("require"));
    let lines = Vec::from_iter(source.and_then(|source| source.text.lines().position(imports)).map(|index| index + 1));
    let (kind, fact) = (lines.first().map(|_| Kind::Crash), Fact::MissingModule { module: module.into() });
    Some(Finding { kind, region: lines.clone(), lines, confidence: Confidence::Caught, ..fact.into() })
}

/// A program of an earlier stage prints one number for each cell of a board, or of its first row.
async fn prints_tiles<R: Runner>(tester: &Tester<'_, R>, failure: &Trial) -> Result<Option<Fact>, Halt> {
    let cases = [2, 3].map(|side| tester.oracle.case("easy", Grid::from_fn(side, |_, _| 1)));
    let cases = Vec::from_iter(cases.into_iter().flatten().filter(|_| failure.is_noisy()));
    let counts = Vec::from_iter(tester.run_until(&cases, |_| false).await?.iter().map(|trial| trial.numbers().count()));
    Ok([[4, 9], [2, 3]].iter().position(|it| counts == it).map(|at| Fact::PrintsTiles { is_row: at == 1 }))
}

/// `None` unless the output is one number above the answer.
pub fn too_high(trial: &Trial) -> Option<Fact> {
    let (got, grid) = (trial.number().filter(|&got| !trial.is_noisy() && got > trial.case.expected)?, &trial.case.grid);
    let way = || reach(&grid.board(), got, &Options::new().unlimited_moves().threads(1).positions(POSITIONS));
    let reason = match (got.is_power_of_two() && got <= grid.sum()).then(way) {
        None if got.is_power_of_two() => TooHighReason::AboveTileSum(grid.sum()),
        None => TooHighReason::NotAPowerOfTwo,
        Some(way) if way.upper_bound < got => TooHighReason::Never,
        Some(way) if way.max_tile == got && way.shortest => TooHighReason::TakesMoves(way.moves),
        Some(_) => TooHighReason::NotWithinLimit,
    };
    Some(Fact::TooHigh(got, reason))
}

/// Two boards with different answers, which any working search gets right.
fn easy_cases(oracle: Oracle) -> Vec<Case> {
    [3, 7].into_iter().filter_map(|tile| oracle.case("easy", Grid::from_fn(2, |_, _| tile))).collect()
}

/// Shown by putting the board into the file, where that can be done.
async fn reads_file<R: Runner>(tester: &Tester<'_, R>, failure: &Trial) -> Result<Option<Fact>, Halt> {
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
        return Ok(Some(Fact::ReadsFile { name: name.into(), proof }));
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

fn writes_file(Trial { run, .. }: &Trial) -> Option<Fact> {
    let is_silent = run.ending == Ending::Finished && run.stdout.is_empty();
    let (name, _) = run.written.iter().find(|(_, text)| is_silent && !text.trim().is_empty())?;
    Some(Fact::WritesFile { name: name.clone() })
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

async fn varies<R: Runner>(tester: &Tester<'_, R>, failure: &Trial) -> Result<Option<Fact>, Halt> {
    let differs = |trial: &Trial| trial.run.ending == Ending::Finished && trial.run.stdout != failure.run.stdout;
    let cases = vec![failure.case.clone(); REPEATS];
    let trials = tester.run_jobs(&cases, |case| tester.plain_job(case), differs).await?;
    Ok(trials.into_iter().find(differs).map(|trial| Fact::Varies { other: trial.run.stdout }))
}
