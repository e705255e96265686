//! Matches a program's outputs against the catalogue.
//!
//! A mistake is named only if one of its models predicts every output seen, the wrong ones among
//! them, and goes on doing so on fresh boards chosen to tell it from the rules and from its rivals.

use std::time::{Duration, Instant};

use maxtile::Move;

use super::{
    catalogue::{CATALOGUE, Mistake, NOT_RESTORED},
    departure,
    model::Model,
    symptoms,
};
use crate::{
    arguments::MoveLimit,
    interrupt,
    judge::{
        boards::{Case, Family, Grid, Oracle, Rng},
        parallel,
        trial::{Bench, Trial, Verdict},
    },
    outcome::Outcome,
};

/// Models are slow on larger boards.
const LARGEST_PROBE: usize = 6;
const PROBE_TIME: Duration = Duration::from_secs(6);
/// A model must predict this many wrong outputs, and fresh boards are sought until it has more.
const ENOUGH_WRONG: usize = 3;
const WANTED_WRONG: usize = 8;
const FRESH_BOARDS: u64 = 240;

pub struct Finding {
    pub id: &'static str,
    pub title: String,
    pub evidence: String,
    pub departure: Option<String>,
    pub advice: &'static str,
}

#[derive(Default)]
pub struct Diagnosis {
    /// The likeliest first.
    pub findings: Vec<Finding>,
    /// What was seen, for when nothing fits.
    pub observation: String,
    /// The runs on small boards.
    pub trials: Vec<Trial>,
    model: Option<Model>,
}

pub fn diagnose(failure: &Trial, suite: &[Case], bench: &Bench) -> Outcome<Diagnosis> {
    let mut diagnosis = Diagnosis::default();
    diagnosis.findings.extend(symptoms::too_slow(failure, bench));
    if diagnosis.findings.is_empty() {
        diagnosis.findings.extend(symptoms::reads_file(failure, bench)?);
    }
    if diagnosis.findings.is_empty() && failure.verdict == Verdict::WrongAnswer {
        let small = &suite[..suite.partition_point(|case| case.grid.side <= LARGEST_PROBE)];
        diagnosis.trials.extend((failure.case.grid.side <= LARGEST_PROBE).then(|| failure.clone()));
        diagnosis.probe(small, bench)?;
        diagnosis.findings.extend(symptoms::debug_output(&diagnosis.trials));
        // A failure on a larger board alone has a cause that small boards do not show.
        if failure.case.grid.side <= LARGEST_PROBE {
            diagnosis.match_catalogue(bench)?;
        }
    }
    diagnosis.observation = symptoms::observation(failure, &diagnosis.trials);
    Ok(diagnosis)
}

impl Diagnosis {
    /// Whether the likeliest mistake leaves it possible that the program is wrong on a case.
    pub fn may_fail(&self, case: &Case) -> bool {
        let model = self.model.filter(|_| case.grid.side <= LARGEST_PROBE && self.findings[0].id != "debug-output");
        model.is_none_or(|model| model.predict(case) != Some(case.expected))
    }

    pub fn has_model(&self) -> bool {
        self.model.is_some()
    }

    /// Shows the likeliest mistake at work on the final counterexample, whose answer `moves` make.
    pub fn illustrate(&mut self, failure: &Trial, moves: &[Move]) {
        let Some((finding, got)) = self.findings.first_mut().zip(failure.number()) else { return };
        if CATALOGUE.iter().any(|mistake| mistake.id == finding.id) {
            finding.departure = departure::describe(self.model.as_ref(), &failure.case, got, moves);
        }
    }

    fn probe(&mut self, cases: &[Case], bench: &Bench) -> Outcome<()> {
        let deadline = Instant::now() + PROBE_TIME;
        let is_new = |case: &&Case| self.trials.iter().all(|trial| trial.case.grid != case.grid);
        let cases: Vec<_> = cases.iter().filter(is_new).cloned().collect();
        let trials =
            bench.run_until(&cases, |trial| trial.verdict == Verdict::TimeLimit || Instant::now() > deadline)?;
        self.trials.extend(trials.into_iter().filter(|trial| trial.verdict != Verdict::TimeLimit));
        // The wrong outputs rule most models out, so they are compared first.
        self.trials.sort_by_key(|trial| !is_wrong(trial));
        Ok(())
    }

    fn wrong_count(&self) -> usize {
        self.trials.iter().filter(|trial| is_wrong(trial)).count()
    }

    fn match_catalogue(&mut self, bench: &Bench) -> Outcome<()> {
        if self.wrong_count() == 0 {
            return Ok(());
        }
        let mut models = fitting(&Model::all(bench.oracle.limit), &self.trials)?;
        if !models.is_empty() {
            let cases = telling_cases(&models, WANTED_WRONG.saturating_sub(self.wrong_count()), bench.oracle)?;
            self.probe(&cases, bench)?;
            models = fitting(&models, &self.trials)?;
        }
        let wrong = self.wrong_count();
        if wrong >= ENOUGH_WRONG {
            let evidence = format!(
                "A solver with this mistake prints the same on all {} boards compared, {wrong} of them wrong.",
                self.trials.len()
            );
            models.dedup_by_key(|model| model.mistake.id);
            self.model = models.first().copied();
            self.findings.extend(models.iter().map(|model| finding(model.mistake, &model.detail(), evidence.clone())));
        }
        if models.is_empty() {
            let leak = self.leaks_moves(bench)?;
            self.findings.extend(leak);
        }
        Ok(())
    }

    /// There are too many ways to lose a backup to list them. What they share is that every move is
    /// legal, and that there are far too many.
    fn leaks_moves(&mut self, bench: &Bench) -> Outcome<Option<Finding>> {
        let oracle = bench.oracle;
        if !self.trials.iter().any(|trial| trial.number() > Some(trial.case.expected)) {
            return Ok(None);
        }
        let kinds: Vec<_> = (0..60)
            .map(|index| ([Family::ManyMore, Family::Stuck][index % 2], 3 + index / 2 % 2, index as u64))
            .collect();
        let probes = parallel::map(&kinds, |&(family, side, index)| {
            oracle.case(family.name(), family.nearest_board(&mut family.rng(side, 1, index), side, oracle))
        });
        self.probe(&probes.into_iter().flatten().collect::<Vec<_>>(), bench)?;
        // Merging twice in a move saves moves too.
        let hasty: Vec<_> = Model::all(oracle.limit).into_iter().filter(Model::is_hasty).collect();
        let mut far = 0;
        for trial in &self.trials {
            interrupt::check()?;
            let (grid, Some(got)) = (&trial.case.grid, trial.number()) else { return Ok(None) };
            let ceiling =
                (got > trial.case.expected).then(|| Oracle { limit: MoveLimit(None) }.answer(&grid.board())).flatten();
            if got < Grid::value(grid.largest())
                || !got.is_power_of_two()
                || ceiling.is_some_and(|ceiling| got > ceiling)
            {
                return Ok(None);
            }
            let is_far = || {
                oracle.plus(2).answer(&grid.board()) < Some(got)
                    && hasty.iter().all(|model| model.predict(&trial.case) < Some(got))
            };
            far += usize::from(ceiling.is_some() && far < WANTED_WRONG && is_far());
        }
        let evidence = format!(
            "On {} boards it prints only tiles that legal moves can make, but on at least {far} they take three or more moves too many.",
            self.trials.len()
        );
        Ok((far >= ENOUGH_WRONG).then(|| finding(&NOT_RESTORED, "", evidence)))
    }
}

fn is_wrong(trial: &Trial) -> bool {
    trial.number().is_some_and(|got| got != trial.case.expected)
}

fn finding(mistake: &Mistake, detail: &str, evidence: String) -> Finding {
    Finding {
        id: mistake.id,
        title: format!("{}{detail}", mistake.title),
        evidence,
        departure: None,
        advice: mistake.advice,
    }
}

/// For each kind of model, the first that predicts all outputs, and the untried ones after it in reserve.
/// A crash on some board says nothing for or against one.
fn fitting(models: &[Model], trials: &[Trial]) -> Outcome<Vec<Model>> {
    let agrees = |model: &Model, trial: &Trial| match (trial.number(), model.predict(&trial.case)) {
        (Some(got), Some(predicted)) => got == predicted,
        _ => !is_wrong(trial),
    };
    let kinds: Vec<_> = models.chunk_by(|one, next| one.kind() == next.kind()).collect();
    let left = parallel::map(&kinds, |kind| {
        let mut trials: Vec<_> = trials.iter().collect();
        let first_fit = kind.iter().position(|model| {
            let refuting = trials.iter().position(|trial| interrupt::check().is_err() || !agrees(model, trial));
            // What refutes one model mostly refutes the next, so it goes first.
            refuting.inspect(|&index| trials[..=index].rotate_right(1)).is_none()
        });
        &kind[first_fit.unwrap_or(kind.len())..]
    });
    interrupt::check()?;
    Ok(left.concat())
}

/// Fresh boards on which the first model is wrong, or two mistakes differ.
fn telling_cases(models: &[Model], wanted_wrong: usize, oracle: Oracle) -> Outcome<Vec<Case>> {
    let mut rivals = models.to_vec();
    rivals.dedup_by_key(|model| model.kind());
    let wanted = wanted_wrong + 3 * (rivals.len() - 1);
    let mut cases = Vec::new();
    for batch in (0..FRESH_BOARDS).collect::<Vec<_>>().chunks(16) {
        interrupt::check()?;
        if cases.len() >= wanted {
            break;
        }
        let telling = parallel::map(batch, |&index| {
            let rng = &mut Rng::new([FRESH_BOARDS, index]);
            let family =
                [Family::OneLine, Family::LateBurst, Family::OneMore, Family::Locked, Family::ManyMore][rng.below(5)];
            let side = 3 + rng.below(3);
            let case = oracle.case(family.name(), family.nearest_board(rng, side, oracle));
            let images = case.iter().flat_map(Case::images);
            let tells = |case: &Case| {
                let first = rivals[0].predict(case);
                (wanted_wrong > 0 && first != Some(case.expected))
                    || rivals[1..].iter().any(|rival| rival.predict(case) != first)
            };
            images.filter(tells).take(2).collect::<Vec<_>>()
        });
        cases.extend(telling.into_iter().flatten());
    }
    Ok(cases)
}
