//! The rounds: find a defect, mend it if an edit can, and look again with that edit made.

use std::collections::HashSet;

use super::{
    candidate::{Candidate, Operator},
    confirm::Edited,
    cuts,
    defects::{Defect, Test, typical_row},
    finding::{Analysis, Confidence, Edit, Kind, Observation, Obstacle},
    mutants::{MutantRunner, RunResult},
    repair::{self, Group, Repair, Repairer},
    rounds::{Round, Rounds, Taken},
    shapes::SearchShape,
    subject::Subject,
    suspects::Suspects,
    watch::{Counts, READABLE_SIDE, Watched, Watcher},
};
use crate::judge::{
    boards::Case,
    monitor::Halt,
    runner::{Build, Runner},
    trial::{Trial, Verdict},
};

/// Four faults, one of them in each of four directions, and some to spare.
const MOST_ROUNDS: usize = 18;
/// Each is a build of its own.
const MOST_UNSWITCHED: usize = 2;
/// With fewer moves seen, a part that made no mistake is not called right.
const ENOUGH_MOVES: usize = 50;
/// A slow language runs larger boards only once its findings have been told.
const QUICK_SIDE: usize = 4;

pub struct Locator<'a, 't, R> {
    pub subject: &'a Subject<'a, 't, R>,
    pub copy: MutantRunner<'a, R>,
    pub watcher: Watcher,
    /// Small boards, those known to fail first, and what the program prints for them with the edits so far.
    pub boards: Vec<Case>,
    pub screen: Vec<RunResult>,
    pub rounds: Rounds,
    /// Edits that passed here, and failed in a real build.
    banned: HashSet<usize>,
    analysis: &'a mut Analysis,
}

/// What a real build says of the edits.
enum Confirmation<'a, R> {
    Passed(Edited<'a, R>),
    /// Another round may do better.
    Retry,
    Failed,
}

pub async fn analyse<R: Runner>(
    subject: &Subject<'_, '_, R>,
    boards: Vec<Case>,
    analysis: &mut Analysis,
    announce: &mut dyn FnMut(&Analysis),
) -> Result<(), Halt> {
    let Subject { tester, outline, dialect, candidates, failure, .. } = *subject;
    let holds = candidates.iter().map(|candidate| candidate.host.is_some()).collect();
    if let Some(copy) = MutantRunner::build(tester, outline, dialect, candidates, holds, &[]).await? {
        analysis.log.extend(copy.refusals.iter().map(|said| format!("a copy was refused: {said}")));
        let watcher = Watcher::start(&copy, outline, &failure.case, &[], &mut analysis.log).await?;
        let (screen, rounds, banned) = Default::default();
        Locator { subject, copy, watcher, boards, screen, rounds, banned, analysis }.run(announce).await?;
    } else {
        analysis.obstacle = Some(Obstacle::NoCopy);
    }
    let is_unexplained = analysis.findings.iter().all(|finding| finding.confidence == Confidence::PartOnly);
    if is_unexplained && failure.verdict != Verdict::TimeLimit {
        analysis.findings.extend(subject.tool_finding().await?);
    }
    Ok(())
}

impl<'a, 't, R: Runner> Locator<'a, 't, R> {
    async fn run(mut self, announce: &mut dyn FnMut(&Analysis)) -> Result<(), Halt> {
        let Subject { source, required, failure, outline, .. } = *self.subject;
        let is_early = |case: &Case| source.language.is_native() || case.grid.side <= QUICK_SIDE;
        let (mut early, late): (Vec<_>, Vec<_>) = required.rest.iter().cloned().partition(is_early);
        early.sort_by_key(|case| case.grid.side > READABLE_SIDE);
        let passing = self.go_round(&[required.first, &early].concat(), announce).await?;
        if self.rounds.roll_back() {
            self.observe_again(None).await?;
        }
        self.analysis.findings = self.rounds.findings(self.subject);
        self.judge_parts(passing.is_some());
        if let (Verdict::TimeLimit, [], Some(limit)) = (failure.verdict, &self.rounds.0[..], self.subject.limit()) {
            self.analysis.cuts = cuts::observe(&self.copy, outline, &self.watcher, limit).await?;
        }
        if let Some(edited) = passing {
            self.analysis.is_settled = true;
            announce(self.analysis);
            let has_passed = edited.first_failure(&late, Trial::has_failed).await?.is_none();
            self.analysis.passed =
                has_passed.then(|| required.rest.iter().map(|case| &case.grid).collect::<HashSet<_>>().len());
        }
        Ok(())
    }

    /// Gives the edited program, if it comes to pass these cases.
    async fn go_round(
        &mut self,
        cases: &[Case],
        announce: &mut dyn FnMut(&Analysis),
    ) -> Result<Option<Edited<'a, R>>, Halt> {
        for _ in 0..MOST_ROUNDS {
            let has_progress = match self.next_defect().await? {
                Some(defect) => {
                    // The findings about the moves stand, whatever comes later.
                    let last = self.rounds.0.last().map(|last| &last.defect).filter(|last| last.kind != defect.kind);
                    if last.is_some_and(|last| matches!(last.test, Test::Slide { .. } | Test::Start { .. }))
                        && self.rounds.first_unproven().is_none()
                    {
                        announce(self.analysis);
                    }
                    self.take_on(defect).await?
                }
                None => match self.confirm(cases).await? {
                    Confirmation::Passed(edited) => return Ok(Some(edited)),
                    Confirmation::Retry => true,
                    Confirmation::Failed if self.rounds.first_unproven().is_none() => break,
                    Confirmation::Failed => false,
                },
            };
            if !has_progress && self.rounds.roll_back() {
                self.analysis.log.push("rolled back".into());
                self.observe_again(None).await?;
            }
            self.analysis.findings = self.rounds.findings(self.subject);
        }
        Ok(None)
    }

    /// False if no edit helps.
    async fn take_on(&mut self, defect: Defect) -> Result<bool, Halt> {
        let Subject { outline, candidates, .. } = *self.subject;
        self.analysis.log.push(format!("defect {:?} {:?}, leads {:?}", defect.test, defect.observation, defect.leads));
        // No edit was found for the same error in another direction.
        let is_hopeless =
            defect.row_error().is_some() && self.rounds.open().any(|it| it.row_error() == defect.row_error());
        // If the work is stopped now, what was seen stands.
        self.rounds.0.push(Round { defect: defect.clone(), taken: None });
        self.analysis.findings = self.rounds.findings(self.subject);
        self.rounds.0.pop();
        let Some(Repair { edits, is_proven, remaining, runs }) = self.repair(&defect, is_hopeless).await? else {
            self.rounds.0.push(Round { defect, taken: None });
            return Ok(false);
        };
        let named = Vec::from_iter(edits.iter().map(|&it| (candidates[it].operator, &candidates[it].edit)));
        self.analysis.log.push(format!("taken, proven {is_proven}, leaving {remaining}: {named:?}"));

        let mut observation = defect.observation.clone();
        if let Test::Slide { site, .. } = defect.test {
            let [before, after] = [&self.watcher.runs, &runs].map(|runs| Counts::of(runs, Some(site)).wrong_rows);
            observation = typical_row(&before, &after).map_or(observation, Observation::WrongRow);
            // This move is right at last, so what only made it better was part of that.
            let first = self.rounds.first_unproven().map(|index| &self.rounds.0[index].defect);
            let all_are_right = Counts::of(&runs, None).wrong_slides == 0;
            if is_proven
                && first.is_some_and(|it| it.key() == defect.key() || it.row_error().is_some() && all_are_right)
            {
                self.rounds.prove_all();
            }
            // The same edit may help where none did before.
            if is_proven {
                self.rounds.0.retain(|round| round.taken.is_some() || round.defect.row_error().is_none());
            }
        }
        let Candidate { operator, site, .. } = candidates[edits[0]];
        let by_place = operator.kind().or(site.map(|site| Suspects::new(outline, &self.watcher).part_of(site)));
        // These look the same from outside, whichever part is at fault.
        let kind = match (&observation, by_place) {
            (Observation::WrongOutput, _)
            | (Observation::NotTried { .. } | Observation::NeverMoved { .. }, Some(Kind::Slide))
            | (Observation::NeverMoved { .. }, Some(Kind::Search)) => by_place.or(Some(Kind::Search)),
            (Observation::WrongRow(_), Some(Kind::State)) if operator.kind().is_some() => by_place,
            _ => defect.kind,
        };
        let has_same_loops = defect.test.is_of_moves();
        self.rounds.0.push(Round { defect, taken: Some(Taken { edits, kind, observation, is_proven }) });
        self.observe_again(has_same_loops.then_some(runs)).await?;
        Ok(true)
    }

    async fn observe_again(&mut self, runs: Option<Vec<Watched>>) -> Result<(), Halt> {
        let (&Subject { outline, failure, .. }, log) = (self.subject, &mut self.analysis.log);
        self.screen.clear();
        match runs {
            Some(runs) => {
                self.watcher.runs = runs;
                self.watcher.read(outline, log);
            }
            None => {
                self.watcher = Watcher::start(&self.copy, outline, &failure.case, &self.rounds.edits(), log).await?
            }
        }
        Ok(())
    }

    async fn repair(&mut self, defect: &Defect, only_twins: bool) -> Result<Option<Repair>, Halt> {
        let Subject { tester, outline, dialect, candidates, .. } = *self.subject;
        let (applied, log) = (&self.rounds.edits(), &mut self.analysis.log);
        let repairer = Repairer {
            subject: self.subject,
            copy: &self.copy,
            watcher: &self.watcher,
            applied,
            screen: &self.screen,
            has_other_fault: self.rounds.has_open(),
        };
        let ranked = |is_switched| {
            let is_allowed = |edit| self.copy.holds[edit] == is_switched && !self.banned.contains(&edit);
            repair::ranked(defect, candidates, applied, is_allowed)
        };
        let [twins, mut others] = ranked(true);
        if defect.test == Test::PrintsOneNumber {
            let mut removals = others.concat();
            removals.retain(|&edit| candidates[edit].operator == Operator::DropStatement);
            others = Vec::from_iter((!removals.is_empty()).then_some(removals));
        }
        let twin = repairer.best_twin(defect, &twins).await?;
        if twin.is_some() || only_twins {
            return Ok(twin);
        }
        let best = repairer.search(defect, &[&twins[..], &others].concat(), log).await?;
        if best.as_ref().is_some_and(Repair::is_whole) {
            return Ok(best);
        }
        let is_worth_a_build = |group: &Group| {
            let operator = candidates[group[0]].operator;
            let is_apt = operator.kind().is_none_or(|kind| Some(kind) == defect.kind);
            group.len() == 1 && is_apt && (operator <= Operator::Reset || defect.kind.is_none())
        };
        for group in ranked(false).concat().into_iter().filter(is_worth_a_build).take(MOST_UNSWITCHED) {
            let holds = self.copy.holds.clone();
            let fixed = Vec::from_iter(applied.iter().chain(&group).copied().filter(|&edit| !holds[edit]));
            if let Some(copy) = MutantRunner::build(tester, outline, dialect, candidates, holds, &fixed).await?
                && let Some(repair) = (Repairer { copy: &copy, ..repairer }).search(defect, &[group], log).await?
                && repair.is_whole()
            {
                // The text holds this edit from now on, so it cannot be taken back.
                self.copy = copy;
                return Ok(Some(Repair { is_proven: true, ..repair }));
            }
        }
        if best.is_some() { Ok(best) } else { repairer.presumed_twin(defect, &twins).await }
    }

    async fn confirm(&mut self, cases: &[Case]) -> Result<Confirmation<'a, R>, Halt> {
        let Subject { tester, source, candidates, .. } = *self.subject;
        let edits = self.rounds.edits();
        // If every answer is right, a defect that is still open may have been misread.
        let seems_right = !self.screen.is_empty() && self.screen.iter().all(RunResult::is_right);
        if edits.is_empty() || self.rounds.has_open() && !seems_right {
            return Ok(Confirmation::Failed);
        }
        let text = Edit::apply(edits.iter().map(|&index| &candidates[index].edit), &source.text);
        let edited = Edited::build(tester, source, &text, Build::Judge).await?;
        let failed = match &edited {
            Some(edited) => edited.first_failure(cases, Trial::has_failed).await?,
            None => None,
        };
        self.analysis.log.push(format!("a real build fails {:?}", failed.as_ref().map(|trial| &trial.case)));
        if let Some(Trial { case, .. }) = failed {
            let is_small = case.grid.side <= READABLE_SIDE;
            if !is_small && case.grid != self.subject.failure.case.grid {
                // Every small board is right, so what is left is another fault.
                self.rounds.prove_all();
            }
            if !is_small || self.rounds.has_open() || self.boards.iter().any(|known| known.grid == case.grid) {
                return Ok(Confirmation::Failed);
            }
            self.boards.insert(0, case);
            // An edit that was judged by outputs alone is tried again with this board.
            if self.rounds.0.pop_if(|round| matches!(round.defect.test, Test::Prints(_))).is_some() {
                self.observe_again(None).await?;
            }
            self.screen.clear();
            return Ok(Confirmation::Retry);
        }
        let mut is_unsafe = false;
        if let Some(checked) = Edited::build(tester, source, &text, Build::Checked).await? {
            is_unsafe = checked.caught(cases, source).await?.is_some();
        }
        if let Some(edited) = edited.filter(|_| !is_unsafe) {
            self.rounds.0.retain(|round| round.taken.is_some());
            self.rounds.prove_all();
            return Ok(Confirmation::Passed(edited));
        }
        let may_retry = self.banned.is_empty();
        self.banned.extend(self.rounds.0.pop().and_then(|round| round.taken).into_iter().flat_map(|it| it.edits));
        self.banned.extend((0..candidates.len()).filter(|_| !may_retry));
        self.observe_again(None).await?;
        Ok(Confirmation::Retry)
    }

    /// Once the edits make every answer right, the other parts are. Otherwise only moves that were seen can tell.
    fn judge_parts(&mut self, has_passed: bool) {
        let counts = Counts::of(&self.watcher.runs, None);
        self.analysis.legal_moves = counts.legal;
        self.analysis.is_mended = has_passed;
        let Some(reading) = self.watcher.reading.as_ref().filter(|_| !self.analysis.findings.is_empty()) else {
            return;
        };
        let may_be_a_move = |defect: &Defect| {
            matches!(defect.observation, Observation::NotTried { .. } | Observation::Tool(_) | Observation::WrongOutput)
        };
        let is_seen = counts.moves() >= ENOUGH_MOVES && !self.rounds.open().any(may_be_a_move);
        let tells_parents = !matches!(reading.shape, SearchShape::Calls(_));
        let is_right = |part: &Kind| match part {
            _ if has_passed => true,
            Kind::Slide => is_seen && counts.wrong_slides == 0,
            Kind::State => is_seen && tells_parents && counts.wrong_starts == [0, 0],
            _ => false,
        };
        self.analysis.right = Kind::PARTS.into_iter().filter(is_right).collect();
    }
}
