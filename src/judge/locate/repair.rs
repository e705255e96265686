//! Looks for the edits with which a part passes its test: each on one short run, and those that pass on all.

use std::{cell::Cell, collections::HashSet, iter};

use super::{
    candidate::{Candidate, Operator},
    defects::{Defect, Test},
    finding::{Kind, Observation},
    mutants::{MutantRunner, RunRequest, RunResult},
    outline::SiteId,
    reading::Step,
    siblings::Siblings,
    subject::Subject,
    watch::{Counts, Watched, Watcher},
};
use crate::judge::{
    monitor::Halt,
    runner::{Ending, Runner},
};

/// Edits are tried so many at a time, and the first batch with one that mends the defect is the last.
const BATCH: usize = 24;
/// Of those that pass the first run, so many get the others.
const MOST_EXAMINED: usize = 15;
const MOST_OF_A_BATCH: usize = 3;
/// One for each direction.
const MOST_TWINS: usize = 4;
/// A first run goes on for a few dozen moves after the wrong one.
const FURTHER_STEPS: u64 = 4000;
/// A right edit may need more steps than the wrong program: a further move takes four times as many.
const GROWTH: u64 = 5;
/// With fewer legal moves seen, an edit may only have kept the tiles still.
const ENOUGH_MOVES: usize = 8;

/// Edits that are made together, as the same one at each of four calls.
pub type Group = Vec<usize>;

pub struct Repair {
    pub edits: Group,
    /// The part's own test shows that they mend it. Otherwise they only help, or only the outputs speak for them.
    pub is_proven: bool,
    /// What is still wrong. Less is better.
    pub remaining: usize,
    /// The watched runs, with these edits.
    pub runs: Vec<Watched>,
}

impl Repair {
    pub fn is_whole(&self) -> bool {
        self.is_proven || self.remaining == 0
    }
}

pub struct Repairer<'a, 't, R> {
    pub subject: &'a Subject<'a, 't, R>,
    pub copy: &'a MutantRunner<'a, R>,
    pub watcher: &'a Watcher,
    /// The edits made so far, and the program's results on small boards with them.
    pub applied: &'a [usize],
    pub screen: &'a [RunResult],
    /// Another fault is known, so no edit will make every answer right.
    pub has_other_fault: bool,
}

/// The edits to try, the likeliest first. Those like an edit that has helped lead, in groups of their own.
pub fn ranked(
    defect: &Defect,
    candidates: &[Candidate],
    applied: &[usize],
    is_allowed: impl Fn(usize) -> bool,
) -> [Vec<Group>; 2] {
    let is_free = |&index: &usize| {
        is_allowed(index) && applied.iter().all(|&made| candidates[made].is_apart_from(&candidates[index]))
    };
    let is_suspect = |index: usize| candidates[index].site.is_some_and(|site| defect.sites.contains(&site));
    // A move that goes the same way as another looks like one that is not tried.
    let is_open = defect.kind.is_none()
        || matches!(
            defect.observation,
            Observation::NotTried { .. } | Observation::NeverMoved { .. } | Observation::Tool(_)
        );
    let fits = |index: usize| candidates[index].operator.kind().zip(defect.kind).map(|(mends, seen)| mends == seen);
    let mut indices: Vec<_> = (0..candidates.len())
        .filter(is_free)
        .filter(|&it| is_open || is_suspect(it) || fits(it) == Some(true))
        .collect();
    indices.sort_by_key(|&index| {
        let distance = defect.leads.first().map(|lead| lead.abs_diff(candidates[index].line));
        let ends_it = defect.test == Test::Ends && candidates[index].operator == Operator::AddJump;
        (
            !ends_it && fits(index) != Some(true),
            !is_suspect(index),
            fits(index).is_some(),
            candidates[index].operator,
            distance,
        )
    });
    let distance = |index| twin_distance(candidates, applied, index);
    let is_twin = |index| distance(index).is_some();
    let mut groups = [Vec::new(), Vec::new()];
    for &index in &indices {
        let is_same = |&other: &usize| {
            candidates[other].is_twin_of(&candidates[index]) && candidates[other].edit.new == candidates[index].edit.new
        };
        let same: Group = indices.iter().copied().filter(is_same).collect();
        // One of four wrong starts mended shows no gain, since the others spoil the board again.
        let is_together = defect.kind == Some(Kind::State) && same.len() > 1 && same[0] == index;
        groups[usize::from(!is_twin(index))].extend(is_together.then_some(same).into_iter().chain([vec![index]]));
    }
    groups[0].sort_by_key(|group| distance(group[0]));
    groups
}

/// How unlike the nearest applied edit it is. `None` if it is the twin of none.
fn twin_distance(candidates: &[Candidate], applied: &[usize], index: usize) -> Option<usize> {
    applied.iter().filter_map(|&made| candidates[made].twin_distance(&candidates[index])).min()
}

/// How many different legal moves through this site are also made without it.
fn repeats(runs: &[Watched], site: SiteId) -> usize {
    let moves = |is_own: bool| -> HashSet<_> {
        let steps = runs.iter().flat_map(|run| run.steps.iter().filter(move |step| run.has_run(step, site) == is_own));
        steps.filter(|step| step.is_legal_change()).map(Step::key).collect()
    };
    moves(true).intersection(&moves(false)).count()
}

impl<R: Runner> Repairer<'_, '_, R> {
    /// The first that mends the defect, or else the one that leaves least of it.
    pub async fn search(
        &self,
        defect: &Defect,
        groups: &[Group],
        log: &mut Vec<String>,
    ) -> Result<Option<Repair>, Halt> {
        let (mut best, mut examined, spent) = (None::<Repair>, 0, Cell::new(0));
        for batch in groups[..groups.len().min(self.subject.dialect.budget().edits)].chunks(BATCH) {
            let passed = self.first_runs(defect, batch, &spent).await?;
            log.push(format!("of {batch:?}, {passed:?} pass the first run"));
            for group in passed.into_iter().take(MOST_EXAMINED - examined) {
                examined += 1;
                let repair = self.examine(defect, group).await?;
                log.push(format!("{group:?} leaves {:?}", repair.as_ref().map(|it| (it.is_proven, it.remaining))));
                best = best.into_iter().chain(repair).min_by_key(|it| (!it.is_whole(), it.remaining));
                if best.as_ref().is_some_and(|best| best.remaining == 0) {
                    break;
                }
            }
            if best.as_ref().is_some_and(Repair::is_whole)
                || examined == MOST_EXAMINED
                || spent.get() > self.subject.dialect.budget().steps * 6
            {
                break;
            }
        }
        // An edit that leaves most of the wrong rows is not worth further rounds.
        let Test::Slide { site, .. } = defect.test else { return Ok(best) };
        Ok(best.filter(|best| 2 * best.remaining <= Counts::of(&self.watcher.runs, Some(site)).error_rate()))
    }

    /// An edit like one that has helped need not mend the whole move, since its direction may have a second fault.
    pub async fn best_twin(&self, defect: &Defect, twins: &[Group]) -> Result<Option<Repair>, Halt> {
        let mut best = None::<Repair>;
        for twin in twins.iter().filter(|_| defect.row_error().is_some()).take(MOST_TWINS) {
            best = best.into_iter().chain(self.examine(defect, twin).await?).min_by_key(|it| it.remaining);
            if best.as_ref().is_some_and(Repair::is_whole) {
                break;
            }
        }
        Ok(best)
    }

    /// A second fault may hide all that a twin gains. So one that is just like an edit that has helped is taken
    /// unproven, and stays only if a later edit makes the move right.
    pub async fn presumed_twin(&self, defect: &Defect, twins: &[Group]) -> Result<Option<Repair>, Halt> {
        let is_same = |twin: &&Group| twin_distance(self.subject.candidates, self.applied, twin[0]) == Some(0);
        let Test::Slide { site, .. } = defect.test else { return Ok(None) };
        let mut repairs = Vec::new();
        for twin in twins.iter().take(MOST_TWINS).filter(is_same) {
            let runs = self.watcher.repeat(self.copy, self.subject.outline, &[self.applied, twin].concat()).await?;
            let remaining = Counts::of(&runs, Some(site)).error_rate();
            repairs.extend((remaining > 0).then(|| Repair { edits: twin.clone(), is_proven: false, remaining, runs }));
        }
        // The twin from the opposite direction steps the wrong way, and spoils moves that were legal.
        Ok(repairs.into_iter().max_by_key(|repair| Counts::of(&repair.runs, None).legal))
    }

    async fn first_runs<'g>(
        &self,
        defect: &Defect,
        batch: &'g [Group],
        spent: &Cell<u64>,
    ) -> Result<Vec<&'g Group>, Halt> {
        let edits: Vec<_> = batch.iter().map(|group| [self.applied, group].concat()).collect();
        let watch = async |steps| {
            let runs = edits.iter().map(|edits| (&defect.case, &edits[..], steps));
            self.watcher.watch(self.copy, self.subject.outline, runs).await
        };
        let up_to =
            |run: &Watched, index: usize, is_right: &dyn Fn(&Step) -> bool| run.steps.get(index).is_some_and(is_right);
        let passes: Vec<bool> = match defect.test {
            Test::Slide { index, site } => {
                let runs = watch(2 * defect.steps + FURTHER_STEPS).await?;
                // An edit that stops the move, or turns it into another, makes it legal too. So the best go first.
                let passing = iter::zip(batch, &runs).filter(|(_, run)| {
                    up_to(run, index, &|step| {
                        step.is_legal_change() || defect.is_no_op && step.fit.is_some() && !step.has_wrong_slide()
                    })
                });
                let mut passing: Vec<_> =
                    passing.map(|(group, run)| (group, Counts::of(std::slice::from_ref(run), Some(site)))).collect();
                passing.sort_by_key(|(_, counts)| (counts.wrong_slides > 0, counts.error_rate()));
                return Ok(passing.into_iter().map(|(group, _)| group).take(MOST_OF_A_BATCH).collect());
            }
            Test::Start { index } => {
                let runs = watch(3 * defect.steps + 500).await?;
                runs.iter().map(|run| (0..=index).all(|at| up_to(run, at, &|step| !step.has_wrong_start()))).collect()
            }
            Test::Directions => {
                let runs = watch(defect.steps / 2).await?;
                let is_whole = |siblings: Siblings| siblings.boards > 0 && siblings.gaps.is_empty();
                runs.iter().map(|run| is_whole(Siblings::of(self.watcher, std::slice::from_ref(run)))).collect()
            }
            Test::Depth => {
                let runs = watch(defect.steps / 2).await?;
                runs.iter().map(|run| self.watcher.depth(std::slice::from_ref(run)) == self.subject.limit()).collect()
            }
            test => {
                let steps = if test == Test::Ends {
                    defect.steps
                } else {
                    (GROWTH * defect.steps).clamp(100_000, self.subject.dialect.budget().steps)
                };
                let requests: Vec<_> =
                    edits.iter().map(|edits| RunRequest { case: &defect.case, edits, steps, modes: None }).collect();
                let results = self.copy.run(&requests).await?;
                spent.set(spent.get() + results.iter().map(|result| result.steps).sum::<u64>());
                let passes = |RunResult { trial, is_whole, .. }: &RunResult| match test {
                    Test::Prints(number) => *is_whole && trial.number() == Some(number),
                    Test::PrintsOneNumber => *is_whole && trial.number().is_some() && !trial.is_noisy(),
                    _ => *is_whole && trial.run.ending == Ending::Finished,
                };
                results.iter().map(passes).collect()
            }
        };
        Ok(iter::zip(batch, passes).filter(|&(_, passes)| passes).map(|(group, _)| group).collect())
    }

    /// `None` unless the part is better with these edits, and no other is worse.
    async fn examine(&self, defect: &Defect, group: &[usize]) -> Result<Option<Repair>, Halt> {
        let edits = [self.applied, group].concat();
        let failures = match defect.test {
            test if test.is_of_moves() => None,
            _ => match self.failures(&edits, defect.test).await? {
                None => return Ok(None),
                count => count,
            },
        };
        let runs = self.watcher.repeat(self.copy, self.subject.outline, &edits).await?;
        let (before, after) = (Counts::of(&self.watcher.runs, None), Counts::of(&runs, None));
        let operator = self.subject.candidates[group[0]].operator;
        // An edit that is made for this very fault needs no help from the other answers.
        let is_apt = defect.kind.is_some() && operator.kind() == defect.kind && operator != Operator::RecordInput
            || operator == Operator::Pitfall;
        // An edit that stops the tiles, or the search, leaves few moves of any kind. So does a fresh board for each
        // list of moves, as the first lists are much alike.
        let is_copy = is_apt && defect.kind == Some(Kind::State) && after.moves() >= ENOUGH_MOVES;
        let keeps_moving = 3 * after.moves() >= 2 * before.moves() || defect.test == Test::Depth || is_copy;
        let keeps_starts = before.has_wrong_starts() || !after.has_wrong_starts();
        let keeps_slides =
            after.wrong_slides == 0 || before.wrong_slides > 0 && 4 * after.error_rate() <= 5 * before.error_rate();
        let (is_better, is_proven, remaining) = match defect.test {
            Test::Slide { site, .. } => {
                let (old, own) = (Counts::of(&self.watcher.runs, Some(site)), Counts::of(&runs, Some(site)));
                let is_better = own.legal > old.legal.min(2) && 10 * own.error_rate() <= 9 * old.error_rate();
                // In code that the directions share, an edit may only trade one direction's error for another's.
                let through = self.subject.candidates[group[0]].site.map(|site| Counts::of(&runs, Some(site)));
                let is_shared = through.is_some_and(|it| it.wrong_slides > 0);
                let is_proven = own.wrong_slides == 0 && own.legal >= ENOUGH_MOVES * if is_shared { 4 } else { 1 };
                // A mirror image of another direction is legal too.
                let is_better = is_better && 4 * repeats(&runs, site) <= 3 * own.legal;
                (is_better && 4 * own.legal >= 3 * old.legal && keeps_slides, is_proven, own.error_rate())
            }
            Test::Start { .. } => {
                // Of two copies, the one that loses fewer moves is in the right place, however wrong those moves are.
                let lost = before.moves().saturating_sub(after.moves());
                (!after.has_wrong_starts() && (is_copy || lost == 0), is_apt, 100_000 * lost + after.error_rate())
            }
            Test::Directions => {
                let Siblings { boards, gaps } = Siblings::of(self.watcher, &runs);
                (boards >= 5 && 10 * gaps.len() < boards && keeps_slides, true, gaps.len())
            }
            Test::Depth => (self.watcher.depth(&runs) == self.subject.limit() && keeps_slides, true, 0),
            // Beside another fault, the outputs can never speak for an edit.
            Test::Prints(_) => (keeps_slides && (is_apt || !self.has_other_fault), is_apt, failures.unwrap_or(0)),
            // A missing `return` is the usual cause, and with it the search must be seen to work.
            Test::Ends => (
                true,
                is_apt || operator == Operator::AddJump && after.legal >= 4 * ENOUGH_MOVES,
                failures.unwrap_or(0),
            ),
            Test::PrintsOneNumber => (true, true, failures.unwrap_or(0)),
        };
        Ok((is_better && keeps_moving && keeps_starts).then(|| Repair {
            edits: group.to_vec(),
            is_proven,
            remaining,
            runs,
        }))
    }

    /// How many boards of the screen are still wrong. `None` if one that was right is wrong now.
    async fn failures(&self, edits: &[usize], test: Test) -> Result<Option<usize>, Halt> {
        let known: Vec<_> = self.screen.iter().filter(|result| test == Test::Ends || !result.is_out_of_steps).collect();
        let steps = |known: &RunResult| {
            if known.is_whole {
                (GROWTH * known.steps).clamp(100_000, self.subject.dialect.budget().steps)
            } else {
                self.subject.dialect.budget().steps
            }
        };
        let requests: Vec<_> = known
            .iter()
            .map(|known| RunRequest { case: &known.trial.case, edits, steps: steps(known), modes: None })
            .collect();
        let is_wrong = |result: &RunResult| !result.is_right() && (test == Test::Ends || !result.is_out_of_steps);
        let is_spoilt = |index: usize, result: &RunResult| known[index].is_right() && is_wrong(result);
        let results = self.copy.run_until(&requests, is_spoilt).await?;
        let is_safe = !results.iter().enumerate().any(|(index, result)| is_spoilt(index, result));
        Ok(is_safe.then(|| results.iter().filter(|result| is_wrong(result)).count()))
    }
}
