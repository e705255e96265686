//! Matches a program's outputs against the catalogue.
//!
//! A mistake is named only if one of its models predicts every output seen, the wrong ones among
//! them, and goes on doing so on fresh boards chosen to tell it from the rules and from its rivals.

use std::cmp::Ordering;

use rayon::prelude::*;

use super::{
    divergence::divergence,
    entries::{NOT_RESTORED, ZERO_WHEN_STUCK},
    finding::{Detail, Evidence, Match, OutputCounts},
    mistake::Mistake,
    model::Model,
};
use crate::{
    board::Move,
    explain::limit::MoveLimit,
    judge::{
        boards::{Case, Family, Grid, Oracle, Rng},
        monitor::{Halt, Monitor},
        runner::Runner,
        trial::{Tester, Trial, Verdict},
    },
};

/// Models are slow on larger boards.
const LARGEST_PROBE: usize = 6;
/// So many small boards of the suite are run to find the models that fit, and so many more to test those.
const FIRST_PROBES: usize = 32;
const FURTHER_PROBES: usize = 64;
/// A model must predict this many wrong outputs, and fresh boards are sought until it has more.
const ENOUGH_WRONG: usize = 3;
const WANTED_WRONG: usize = 8;
/// The fresh boards looked at for that, and for telling rivals apart, which are often the same solver.
const FRESH_BOARDS: u64 = 240;
const FRESH_BOARDS_FOR_RIVALS: u64 = 32;
/// The boards on which extra moves would show.
const EXTRA_MOVE_PROBES: u64 = 40;

/// The likeliest first. `moves` make the answer of `failure`. `trials` are the runs so far, and gain those that are made here.
pub async fn diagnose<R: Runner>(
    tester: &Tester<'_, R>,
    failure: &Trial,
    moves: &[Move],
    suite: &[Case],
    trials: &mut Vec<Trial>,
) -> Result<(Vec<Match>, OutputCounts), Halt> {
    trials.retain(|trial| trial.case.grid != failure.case.grid);
    trials.push(failure.clone());
    let mut probe = Probe { tester, suite, trials };
    probe.run_suite(FIRST_PROBES).await?;
    // A failure on a larger board alone has a cause that small boards do not show.
    let (findings, model) = if is_small(&failure.case) { probe.findings(failure).await? } else { (Vec::new(), None) };
    let told = |(rank, Finding { mistake, detail, evidence })| {
        let divergence = if rank == 0 { divergence(mistake, model.as_ref(), failure, moves) } else { None };
        Match { id: mistake.id, detail, evidence, divergence }
    };
    Ok((findings.into_iter().enumerate().map(told).collect(), probe.counts()))
}

struct Finding {
    mistake: &'static Mistake,
    detail: Option<Detail>,
    evidence: Evidence,
}

fn is_small(case: &Case) -> bool {
    case.grid.side <= LARGEST_PROBE
}

fn is_wrong(trial: &Trial) -> bool {
    trial.number().is_some_and(|got| got != trial.case.expected)
}

struct Probe<'a, R> {
    tester: &'a Tester<'a, R>,
    suite: &'a [Case],
    trials: &'a mut Vec<Trial>,
}

impl<R: Runner> Probe<'_, R> {
    /// The runs on small boards. The wrong outputs rule most models out, so they come first.
    fn seen(&self) -> Vec<&Trial> {
        let mut seen: Vec<_> = self.trials.iter().filter(|trial| is_small(&trial.case)).collect();
        seen.sort_by_key(|trial| !is_wrong(trial));
        seen
    }

    fn counts(&self) -> OutputCounts {
        let seen = self.seen();
        let count = |order: Ordering| {
            seen.iter().filter(|trial| trial.number().map(|got| got.cmp(&trial.case.expected)) == Some(order)).count()
        };
        let right = seen.iter().filter(|trial| !trial.has_failed()).count();
        OutputCounts { boards: seen.len(), right, low: count(Ordering::Less), high: count(Ordering::Greater) }
    }

    fn wrong_count(&self) -> usize {
        self.seen().into_iter().filter(|trial| is_wrong(trial)).count()
    }

    fn is_new(&self, case: &Case) -> bool {
        self.trials.iter().all(|trial| trial.case.grid != case.grid)
    }

    async fn run(&mut self, mut cases: Vec<Case>) -> Result<(), Halt> {
        cases.retain(|case| self.is_new(case));
        let is_late = |trial: &Trial| trial.verdict == Verdict::TimeLimit;
        let trials = self.tester.run_until(&cases, is_late).await?;
        // Which board runs late depends on the machine, so nothing is concluded from the others.
        if trials.last().is_some_and(is_late) {
            return Err(Halt::OutOfTime);
        }
        self.trials.extend(trials);
        Ok(())
    }

    /// Runs `count` more small boards, from all over the suite.
    async fn run_suite(&mut self, count: usize) -> Result<(), Halt> {
        let left: Vec<_> = self.suite.iter().filter(|case| is_small(case) && self.is_new(case)).collect();
        let count = count.min(left.len());
        self.run((0..count).map(|index| left[index * left.len() / count].clone()).collect()).await
    }

    /// With the model of the first, if it has one.
    async fn findings(&mut self, failure: &Trial) -> Result<(Vec<Finding>, Option<Model>), Halt> {
        let models = self.fitting_models().await?;
        let (boards, wrong) = (self.seen().len(), self.wrong_count());
        if models.is_empty() || wrong < ENOUGH_WRONG {
            let finding = match self.zero_when_locked(failure).await? {
                None if models.is_empty() => self.extra_moves().await?,
                finding => finding,
            };
            return Ok((finding.into_iter().collect(), None));
        }
        let finding = |models: &[Model]| Finding {
            mistake: models[0].mistake,
            // A number of moves is given only if every other has been ruled out.
            detail: models[0].detail().filter(|detail| !matches!(detail, Detail::Plays(_)) || models.len() == 1),
            evidence: Evidence::Model { boards, wrong },
        };
        Ok((models.chunk_by(|one, next| one.mistake.id == next.mistake.id).map(finding).collect(), Some(models[0])))
    }

    async fn fitting_models(&mut self) -> Result<Vec<Model>, Halt> {
        let Tester { oracle, monitor, .. } = *self.tester;
        if self.wrong_count() == 0 {
            return Ok(Vec::new());
        }
        let mut models = fitting(&Model::all(oracle.limit), &self.seen(), monitor)?;
        if !models.is_empty() {
            self.run_suite(FURTHER_PROBES).await?;
            models = fitting(&models, &self.seen(), monitor)?;
        }
        if models.iter().any(|model| model.limit != oracle.limit) {
            self.run(boards_for_each_limit(&models, oracle)).await?;
            models = fitting(&models, &self.seen(), monitor)?;
        }
        if !models.is_empty() {
            self.run(telling_cases(&models, WANTED_WRONG.saturating_sub(self.wrong_count()), oracle, monitor)?).await?;
            models = fitting(&models, &self.seen(), monitor)?;
        }
        Ok(models)
    }

    /// This is plain to see even where cuts of the program's own keep every model from fitting.
    async fn zero_when_locked(&mut self, failure: &Trial) -> Result<Option<Finding>, Halt> {
        if failure.number() != Some(0) || !failure.case.grid.is_locked() {
            return Ok(None);
        }
        let oracle = self.tester.oracle;
        let grids = [(Family::Locked, 2), (Family::Locked, 3), (Family::Locked, 4), (Family::Single, 3)]
            .map(|(family, side)| family.nearest_board(&mut family.rng(side, 1, 0), side, oracle));
        self.run(grids.into_iter().filter_map(|grid| oracle.case("probe", grid)).collect()).await?;
        let (locked, movable): (Vec<_>, Vec<_>) =
            self.seen().into_iter().partition(|trial| trial.case.grid.is_locked());
        let mut singles = movable.into_iter().filter(|trial| trial.case.grid.tile_count() == 1);
        let fits = locked.iter().all(|trial| trial.number() == Some(0)) && !singles.any(Trial::has_failed);
        let evidence = Evidence::ZeroWhenLocked { boards: locked.len() };
        Ok(fits.then_some(Finding { mistake: &ZERO_WHEN_STUCK, detail: None, evidence }))
    }

    /// There are too many ways to lose a backup to list them. What they share is that every move is
    /// legal, and that there are far too many.
    async fn extra_moves(&mut self) -> Result<Option<Finding>, Halt> {
        let Tester { oracle, monitor, .. } = *self.tester;
        if self.counts().high == 0 || !self.prints_only_legal_tiles() {
            return Ok(None);
        }
        let probe = |index: u64| {
            let (family, side) = ([Family::ManyMore, Family::Stuck][index as usize % 2], 3 + index as usize / 2 % 2);
            oracle.case(family.name(), family.nearest_board(&mut family.rng(side, 1, index), side, oracle))
        };
        self.run((0..EXTRA_MOVE_PROBES).into_par_iter().filter_map(probe).collect()).await?;
        // Merging twice in a move saves moves too.
        let hasty: Vec<_> = Model::all(oracle.limit).into_iter().filter(Model::is_hasty).collect();
        let is_far = |trial: &&Trial| {
            monitor.checkpoint().is_ok()
                && trial.number() > Some(trial.case.expected)
                && oracle.plus(2).answer(&trial.case.grid.board()).is_some_and(|near| Some(near) < trial.number())
                && hasty.iter().all(|model| model.predict(&trial.case) < trial.number())
        };
        let far = self.seen().into_iter().filter(is_far).take(WANTED_WRONG).count();
        monitor.checkpoint()?;
        let evidence = Evidence::ExtraMoves { boards: self.seen().len(), far };
        let fits = far >= ENOUGH_WRONG && self.prints_only_legal_tiles();
        Ok(fits.then_some(Finding { mistake: &NOT_RESTORED, detail: None, evidence }))
    }

    /// Whether each output is a tile that some number of moves may make.
    fn prints_only_legal_tiles(&self) -> bool {
        self.seen().into_par_iter().all(|trial| {
            let (grid, Some(got)) = (&trial.case.grid, trial.number()) else { return false };
            let is_within_reach =
                || Oracle { limit: MoveLimit(None) }.answer(&grid.board()).is_none_or(|top| got <= top);
            got.is_power_of_two()
                && got >= Grid::value(grid.largest())
                && (got <= trial.case.expected || is_within_reach())
        })
    }
}

/// For each kind of model, the first that predicts all outputs, and the untried ones after it in reserve.
/// A crash on some board says nothing for or against one.
fn fitting(models: &[Model], trials: &[&Trial], monitor: &dyn Monitor) -> Result<Vec<Model>, Halt> {
    let agrees = |model: &Model, trial: &Trial| match (trial.number(), model.predict(&trial.case)) {
        (Some(got), Some(predicted)) => got == predicted,
        _ => !is_wrong(trial),
    };
    let left = models.par_chunk_by(|one, next| one.kind() == next.kind()).flat_map_iter(|kind| {
        let mut trials = trials.to_vec();
        let first_fit = kind.iter().position(|model| {
            let refuting = trials.iter().position(|trial| monitor.checkpoint().is_err() || !agrees(model, trial));
            // What refutes one model mostly refutes the next, so it goes first.
            refuting.inspect(|&index| trials[..=index].rotate_right(1)).is_none()
        });
        kind[first_fit.unwrap_or(kind.len())..].iter().copied()
    });
    let left = left.collect();
    monitor.checkpoint().map(|()| left)
}

/// Boards whose answers take exactly as many moves as a model plays, and one more.
fn boards_for_each_limit(models: &[Model], oracle: Oracle) -> Vec<Case> {
    let mut limits: Vec<_> =
        models.iter().filter_map(|model| model.limit.0).flat_map(|moves| [moves, moves + 1]).collect();
    limits.sort_unstable();
    limits.dedup();
    let board = |moves: u32| {
        let oracle = Oracle { limit: MoveLimit(Some(moves)) };
        Family::LastMove.nearest_board(&mut Rng::new([moves.into()]), 4, oracle)
    };
    limits.into_par_iter().filter_map(|moves| oracle.case("probe", board(moves))).collect()
}

/// Fresh boards on which the first model is wrong, or two mistakes differ.
fn telling_cases(
    models: &[Model],
    wanted_wrong: usize,
    oracle: Oracle,
    monitor: &dyn Monitor,
) -> Result<Vec<Case>, Halt> {
    let mut rivals = models.to_vec();
    rivals.dedup_by_key(|model| model.kind());
    let tells = |case: &Case| {
        let first = rivals[0].predict(case);
        (wanted_wrong > 0 && first != Some(case.expected))
            || rivals[1..].iter().any(|rival| rival.predict(case) != first)
    };
    let telling = |&index: &u64| {
        let rng = &mut Rng::new([FRESH_BOARDS, index]);
        let family =
            [Family::OneLine, Family::LateBurst, Family::OneMore, Family::Locked, Family::ManyMore][rng.below(5)];
        let side = 3 + rng.below(3);
        let case = oracle.case(family.name(), family.nearest_board(rng, side, oracle));
        case.iter().flat_map(Case::images).filter(tells).take(2).collect::<Vec<_>>()
    };
    let mut cases = Vec::new();
    for batch in (0..FRESH_BOARDS).collect::<Vec<_>>().chunks(16) {
        monitor.checkpoint()?;
        let wanted = wanted_wrong + if batch[0] < FRESH_BOARDS_FOR_RIVALS { 3 * (rivals.len() - 1) } else { 0 };
        if cases.len() >= wanted {
            break;
        }
        cases.par_extend(batch.par_iter().flat_map_iter(telling));
    }
    Ok(cases)
}
