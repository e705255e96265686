//! Finding what is wrong with a program that has failed. docs/locating.md says what each claim means.
//!
//! The folders follow the data, and each uses only those before it: `instrument` makes a copy of the source, `record`
//! reads what the copy did, `parts` tests each part of the program on that, and `edit` tries edits where a test failed.
//! `outside`, `tools` and the `catalogue` need no copy.

pub mod advice;
pub mod catalogue;
mod edit;
mod finding;
mod inside;
mod instrument;
pub mod outside;
mod parts;
mod record;
mod row;
#[cfg(test)]
mod tests;
mod tools;

pub use finding::{
    Advice, Confidence, Diagnosis, Edit, Fact, FileProof, Finding, Kind, Loss, Mark, RowError, Rows, Step,
    TooHighReason, WrongRow,
};
pub use inside::READABLE_SIDE;
pub use instrument::{LONGEST_SOURCE, errors};
pub use row::row_steps;
pub use tools::{inspect, of_rejected};

use self::{
    inside::Inside,
    instrument::{Parsed, roles},
};
use super::{
    boards::Case,
    monitor::{Halt, Phase},
    runner::Runner,
    trial::{Tester, Trial, Verdict},
};
use crate::board::Move;

/// A copy of the program gets this many time limits: only its answers are in question.
const TIME_LIMITS: u32 = 4;

/// A program that has failed.
pub struct Subject<'a, R> {
    pub tester: &'a Tester<'a, R>,
    pub failure: &'a Trial,
    /// The moves that make the right answer.
    pub moves: &'a [Move],
    /// The cases that it failed and the user's own, and then all that a right program must pass.
    pub first: &'a [Case],
    pub cases: &'a [Case],
}

/// Adds to `diagnosis`, which stands as far as it got if the work is stopped. `trials` are the untouched program's runs
/// so far. `announce` is called whenever a finding or an edit has been added, and nothing is ever taken back.
pub async fn diagnose<R: Runner>(
    subject: &Subject<'_, R>,
    trials: &mut Vec<Trial>,
    diagnosis: &mut Diagnosis,
    announce: &mut dyn FnMut(&Diagnosis),
) -> Result<(), Halt> {
    let (tester, failure, source) = (subject.tester, subject.failure, subject.tester.runner.source());
    let parsed = source.and_then(Parsed::new);
    tester.monitor.begin(Phase::Diagnosing, None);
    if !tester.form.earlier().is_empty() {
        diagnosis.findings.push(between_boards(subject, parsed.as_ref()).await?);
        return Ok(());
    }
    let is_slow = failure.verdict == Verdict::TimeLimit && outside::could_be_slow(failure, tester.oracle.limit);
    let mut plain = outside::find(tester, failure).await?;
    let has_started = !plain.as_ref().is_some_and(|it| matches!(it.fact, Fact::MissingModule { .. }));
    if let Some((source, parsed)) = source.zip(parsed.as_ref()).filter(|_| has_started) {
        let is_silent = plain.as_ref().is_some_and(|it| it.fact == Fact::NoOutput);
        let reads = roles::READS.iter().any(|word| source.text.contains(word));
        if !reads || is_silent && !parsed.outline().statements().any(|(_, node)| roles::prints(node)) {
            diagnosis
                .findings
                .push(parts::output::missing(&parsed.outline(), if reads { Fact::NoOutput } else { Fact::NoInput }));
            return Ok(());
        }
    }
    let is_of_run = |it: &Finding| {
        matches!(it.fact, Fact::NotOneNumber { .. } | Fact::Flood | Fact::NoOutput | Fact::Varies { .. })
    };
    if let Some(source) = source.filter(|_| plain.as_ref().is_none_or(is_of_run)) {
        tester.monitor.begin(Phase::Locating, None);
        // All that a program does after such an error is unreliable.
        let [caught, warning] = match is_slow {
            true => [None, None],
            false => tools::inspect(tester.runner, source, tester.plain_job(&failure.case), &failure.run).await?,
        };
        if caught.is_some() {
            diagnosis.findings.extend(caught);
            return Ok(());
        }
        if let Some(parsed) = &parsed {
            Inside::look(subject, source, parsed, &mut plain, diagnosis, announce).await?;
        }
        diagnosis.findings.extend(warning.filter(|_| diagnosis.findings.is_empty()));
    }
    diagnosis.findings.extend(plain);
    match (diagnosis.findings.is_empty(), failure.verdict) {
        (false, _) => {}
        _ if is_slow => diagnosis
            .findings
            .push(Fact::TooSlow(Advice { habits: advice::habits(source, false), ..Advice::default() }).into()),
        (_, Verdict::WrongAnswer) => from_outputs(subject, trials, diagnosis).await?,
        _ => diagnosis
            .findings
            .push(Fact::Unexplained { counts: None, is_too_long: source.is_some_and(instrument::is_too_long) }.into()),
    }
    tester.monitor.checkpoint()
}

/// For a program that is right on each board alone, and fails on a run of several.
async fn between_boards<R: Runner>(subject: &Subject<'_, R>, parsed: Option<&Parsed>) -> Result<Finding, Halt> {
    let Subject { tester, failure, .. } = *subject;
    let labels = failure.run.stdout.split_whitespace().filter(|word| word.starts_with('#'));
    if (1..).zip(labels).any(|(number, label)| label != format!("#{number}")) {
        return Ok(Fact::WrongLabel.into());
    }
    let found = match tester.runner.source().zip(parsed) {
        Some((source, parsed)) => edit::resets::find(tester, source, parsed, &failure.case).await?,
        None => None,
    };
    Ok(found.unwrap_or_else(|| Fact::NotReset { names: Vec::new() }.into()))
}

/// Asks the catalogue, as nothing was seen inside.
async fn from_outputs<R: Runner>(
    subject: &Subject<'_, R>,
    trials: &mut Vec<Trial>,
    diagnosis: &mut Diagnosis,
) -> Result<(), Halt> {
    let (Subject { tester, failure, moves, cases, .. }, source) = (subject, subject.tester.runner.source());
    tester.monitor.begin(Phase::Diagnosing, None);
    let (mut matches, counts) = catalogue::diagnose(tester, failure, moves, cases, trials).await?;
    // A model can fit every output and still tell the wrong story.
    let code = source.map(|source| instrument::bare_code(source).to_lowercase().replace("memset", ""));
    let has_set = code.is_none_or(|code| {
        ["set", "map", "dict", "visit", "seen", "memo", "cache", "hash"].iter().any(|word| code.contains(word))
    });
    matches.retain(|it| has_set || !it.id.starts_with("visited"));
    let unexplained = matches
        .is_empty()
        .then(|| Fact::Unexplained { counts: Some(counts), is_too_long: source.is_some_and(instrument::is_too_long) });
    diagnosis.findings.extend(matches.into_iter().map(Fact::Known).chain(unexplained).map(Finding::from));
    Ok(())
}
