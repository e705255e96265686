//! Finding each fault of a solution, and its line. docs/locating.md says what each claim means.
//!
//! | Step | Modules |
//! |---|---|
//! | Read the source | `syntax`, `outline`, `roles`, `dialect`, `dialects` |
//! | Propose edits, and build one copy that holds them all | `edits`, `candidate`, `instrumented`, `mutants` |
//! | Read the copy's record as moves | `trace`, `spans`, `shapes`, `reading`, `position`, `watch` |
//! | Test each part | `inspect`, `defects`, `siblings`, `endless`, `cuts`, `resets`, `suspects`, `toolchain` |
//! | Try the edits | `repair`, `confirm` |
//! | Go round until nothing new is found | `locator`, `subject`, `rounds`, `finding` |

mod candidate;
mod confirm;
mod cuts;
mod defects;
mod dialect;
mod dialects;
mod edits;
mod endless;
mod finding;
mod inspect;
mod instrumented;
mod locator;
mod mutants;
mod outline;
mod position;
mod reading;
mod repair;
mod resets;
mod roles;
mod rounds;
mod shapes;
mod siblings;
mod spans;
mod subject;
mod suspects;
mod syntax;
#[cfg(test)]
mod tests;
mod toolchain;
mod trace;
mod watch;

pub use finding::{
    Analysis, Confidence, Edit, Finding, Kind, Observation, Obstacle, RowError, Rows, SeenCuts, Tool, ToolDiagnostic,
    WrongRow,
};
pub use resets::not_reset;
pub use toolchain::line_named;
pub use watch::READABLE_SIDE;

use super::{
    boards::{Case, Grid},
    monitor::{Halt, Phase},
    runner::{Runner, Source},
    symptoms::FEW_MOVES,
    trial::{Tester, Trial},
};
use dialect::Dialect;
use syntax::Tree;

/// Of the characters that are not white space. A longer source is no learner's solution.
const LONGEST_SOURCE: usize = 32 << 10;

/// The cases that an edited program must pass.
#[derive(Clone, Copy)]
pub struct Required<'a> {
    /// Those that the program failed, and the user's own.
    pub first: &'a [Case],
    pub rest: &'a [Case],
}

/// `Err(None)` if there is no source in a language that can be looked into.
fn parse<R: Runner>(runner: &R) -> Result<(&'static dyn Dialect, Tree), Option<Obstacle>> {
    parse_source(runner.source().ok_or(None)?)
}

fn parse_source(source: &Source) -> Result<(&'static dyn Dialect, Tree), Option<Obstacle>> {
    let dialect = dialects::of(source.language).ok_or(None)?;
    if source.text.split_whitespace().map(|word| word.chars().count()).sum::<usize>() > LONGEST_SOURCE {
        return Err(Some(Obstacle::LongerThan(LONGEST_SOURCE)));
    }
    Ok((dialect, dialect::parse(dialect, &source.text).ok_or(None)?))
}

/// The source without its comments and strings, as far as its language can be parsed.
pub fn bare_code(source: &Source) -> String {
    parse_source(source).map_or_else(|_| source.text.clone(), |(_, tree)| tree.bare_code())
}

/// Fills in `analysis`, which stands as far as it got if the work is stopped. `trials` are the untouched program's
/// runs so far, and `announce` is called whenever findings have become final.
pub async fn analyse<R: Runner>(
    tester: &Tester<'_, R>,
    failure: &Trial,
    trials: &[Trial],
    required: Required<'_>,
    analysis: &mut Analysis,
    announce: &mut dyn FnMut(&Analysis),
) -> Result<(), Halt> {
    let parsed = parse(tester.runner).map_err(|obstacle| analysis.obstacle = obstacle);
    let (Ok((dialect, tree)), Some(source)) = (&parsed, tester.runner.source()) else { return Ok(()) };
    tester.monitor.begin(Phase::Locating, None);
    let outline = dialect::outline(*dialect, tree);
    let candidates = edits::propose(&outline, *dialect, tester.oracle.limit.0);
    analysis.log.push(format!("{} sites, {} edits", outline.sites.len(), candidates.len()));
    let (dialect, outline, candidates) = (*dialect, &outline, &candidates[..]);
    let subject = subject::Subject { tester, source, dialect, outline, candidates, failure, required };
    locator::analyse(&subject, screen(failure, trials, required.rest, dialect.budget().screen), analysis, announce)
        .await
}

/// No move changes these, so only the reading of the result can fail on them. The largest tile is not in the largest
/// row, nor the largest as text, and stands in either corner.
const LOCKED: [[u8; 4]; 2] = [[3, 1, 1, 4], [4, 2, 1, 3]];

/// Small boards: the counterexample, two locked ones, others that are known to fail, and a spread of the rest.
fn screen(failure: &Trial, trials: &[Trial], cases: &[Case], count: usize) -> Vec<Case> {
    let is_small = |case: &&Case| case.grid.side <= 4;
    let locked =
        LOCKED.map(|cells| Case { name: String::new(), grid: Grid { side: 2, cells: cells.to_vec() }, expected: 16 });
    let failed =
        trials.iter().filter(|trial| trial.has_failed()).map(|trial| &trial.case).filter(is_small).take(count / 4);
    let small: Vec<_> = cases.iter().filter(is_small).filter(|case| !case.grid.is_locked()).collect();
    // A long stride mixes the sides and the kinds, since a slow program gets only the first few.
    let spread = (0..count).filter_map(|at| small.get((at * 61 + 40) % small.len().max(1)).copied());
    let mut seen = std::collections::HashSet::new();
    let all = [&failure.case].into_iter().chain(&locked).chain(failed).chain(spread);
    all.filter(|case| seen.insert(&case.grid)).cloned().collect()
}

/// Whether a program that ran out of time on a small board is seen to be in a loop or a recursion without end.
pub async fn is_endless<R: Runner>(tester: &Tester<'_, R>, case: &Case) -> Result<bool, Halt> {
    let (Ok((dialect, tree)), ..=READABLE_SIDE) = (parse(tester.runner), case.grid.side) else { return Ok(false) };
    let outline = dialect::outline(dialect, &tree);
    let Some(copy) = mutants::MutantRunner::build(tester, &outline, dialect, &[], Vec::new(), &[]).await? else {
        return Ok(false);
    };
    let has_few_moves = tester.oracle.limit.0.is_some_and(|moves| moves <= FEW_MOVES);
    Ok(endless::find(&copy, &outline, case, &[], has_few_moves).await?.is_some())
}
