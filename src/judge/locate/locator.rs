//! The rounds: find a defect, mend it if an edit can, and look again with that edit made.

use std::collections::HashSet;

use super::{
    Required,
    candidate::{Candidate, Operator},
    confirm::Edited,
    cuts,
    defects::{self, Defect, Test, typical_row},
    dialect::Dialect,
    endless,
    finding::{Analysis, Confidence, Edit, Finding, Kind, Observation, Obstacle, ToolDiagnostic},
    mutants::{MutantRunner, RunRequest, RunResult},
    outline::Outline,
    repair::{self, Repair, Repairer},
    roles,
    suspects::{self, Suspects},
    toolchain,
    trace::Mode,
    watch::{Counts, READABLE_SIDE, Watcher, record},
};
use crate::judge::{
    boards::Case,
    monitor::Halt,
    runner::{Build, Ending, Runner, Source},
    symptoms::FEW_MOVES,
    trial::{Tester, Trial, Verdict},
};

/// Four faults, one of them in each of four directions, and some to spare.
const MOST_ROUNDS: usize = 18;
/// Each is a build of its own.
const MOST_UNSWITCHED: usize = 2;
/// In one round, so many failing boards are watched to their end.
const MOST_WATCHED: usize = 2;
/// With fewer moves seen, a part that made no mistake is not called right.
const ENOUGH_MOVES: usize = 50;
/// A slow language runs larger boards only once its findings have been told.
const QUICK_SIDE: usize = 4;

/// What the rounds work on.
pub struct Subject<'a, 't, R> {
    pub tester: &'a Tester<'a, R>,
    pub source: &'a Source,
    pub dialect: &'a dyn Dialect,
    pub outline: &'a Outline<'t>,
    pub candidates: &'a [Candidate],
    pub failure: &'a Trial,
    pub required: Required<'a>,
}

/// A defect, with the edits that were taken for it.
struct Round {
    defect: Defect,
    edits: Vec<usize>,
    confidence: Confidence,
    is_open: bool,
}

impl Round {
    fn open(defect: Defect) -> Self {
        let confidence = match defect.observation {
            _ if defect.leads.is_empty() => Confidence::PartOnly,
            Observation::Tool(_) => Confidence::Caught,
            _ => Confidence::Involved,
        };
        Self { defect, edits: Vec::new(), confidence, is_open: true }
    }
}

pub struct Locator<'a, 't, R> {
    subject: &'a Subject<'a, 't, R>,
    copy: MutantRunner<'a, R>,
    watcher: Watcher,
    /// Small boards, those known to fail first, and what the program prints for them with the edits so far.
    boards: Vec<Case>,
    screen: Vec<RunResult>,
    rounds: Vec<Round>,
    /// Edits that passed here, and failed in a real build.
    banned: HashSet<usize>,
    analysis: &'a mut Analysis,
}

impl<R: Runner> Subject<'_, '_, R> {
    pub async fn analyse(
        &self,
        boards: Vec<Case>,
        analysis: &mut Analysis,
        announce: &mut dyn FnMut(&Analysis),
    ) -> Result<(), Halt> {
        let Self { tester, outline, dialect, candidates, failure, .. } = *self;
        let holds = candidates.iter().map(|candidate| candidate.host.is_some()).collect();
        if let Some(copy) = MutantRunner::build(tester, outline, dialect, candidates, holds, &[]).await? {
            analysis.log.extend(copy.refusals.iter().map(|said| format!("a copy was refused: {said}")));
            let watcher = Watcher::start(&copy, outline, &failure.case, &[], &mut analysis.log).await?;
            let (screen, rounds, banned) = Default::default();
            Locator { subject: self, copy, watcher, boards, screen, rounds, banned, analysis }.run(announce).await?;
        } else {
            analysis.obstacle = Some(Obstacle::NoCopy);
        }
        let is_unexplained = analysis.findings.iter().all(|finding| finding.confidence == Confidence::PartOnly);
        if is_unexplained && failure.verdict != Verdict::TimeLimit {
            analysis.findings.extend(self.tool_finding().await?);
        }
        Ok(())
    }

    fn finding(&self, kind: Kind, observation: Observation, lines: Vec<usize>, confidence: Confidence) -> Finding {
        let function = lines.first().and_then(|&line| self.outline.function_at(line)).map(str::to_owned);
        Finding { kind, observation, is_elsewhere: false, lines, function, confidence, edits: Vec::new() }
    }

    /// What a traceback, a sanitizer or the compiler says. It explains a fault that nothing else does.
    async fn tool_finding(&self) -> Result<Option<Finding>, Halt> {
        let Self { tester, source, failure, outline, .. } = *self;
        let caught = |said: ToolDiagnostic, confidence| {
            self.finding(Kind::Crash, Observation::Tool(said.clone()), vec![said.line], confidence)
        };
        if let Some(said) =
            toolchain::traceback(&failure.run.stderr, source).filter(|_| failure.verdict == Verdict::RuntimeError)
        {
            return Ok(Some(caught(said, Confidence::Caught)));
        }
        let Some(checked) = Edited::build(tester, source, &source.text, Build::Checked).await? else { return Ok(None) };
        let Some(said) = checked.caught(std::slice::from_ref(&failure.case), source).await? else {
            return Ok(checked.warnings(source).into_iter().next().map(|said| caught(said, Confidence::Involved)));
        };
        // Only a large board fails, so the array is too small and the access is not at fault.
        let size =
            suspects::tight_size(outline, failure.case.grid.side).filter(|_| failure.case.grid.side > READABLE_SIDE);
        Ok(Some(match size {
            Some(line) => self.finding(Kind::Crash, Observation::TightSize(said), vec![line], Confidence::Involved),
            None => caught(said, Confidence::Caught),
        }))
    }
}

impl<R: Runner> Locator<'_, '_, R> {
    async fn run(mut self, announce: &mut dyn FnMut(&Analysis)) -> Result<(), Halt> {
        let Subject { source, required, .. } = *self.subject;
        let is_early = |case: &Case| source.language.is_native() || case.grid.side <= QUICK_SIDE;
        let (early, late): (Vec<_>, Vec<_>) = required.rest.iter().cloned().partition(is_early);
        let early = [required.first, &early].concat();
        let mut passing = None;
        for _ in 0..MOST_ROUNDS {
            let Some(defect) = self.next_defect().await? else {
                if self.applied().is_empty() || self.rounds.iter().any(|round| round.is_open) {
                    break;
                }
                match self.confirm(&early).await? {
                    Ok(edited) => passing = Some(edited),
                    Err(true) => continue,
                    Err(false) => {}
                }
                break;
            };
            // The findings about the moves stand, whatever comes later.
            if self.rounds.last().is_some_and(|last| {
                last.defect.kind != defect.kind && matches!(last.defect.test, Test::Slide { .. } | Test::Start { .. })
            }) {
                announce(self.analysis);
            }
            self.analysis
                .log
                .push(format!("defect {:?} {:?}, leads {:?}", defect.test, defect.observation, defect.leads));
            // If the work is stopped now, what was seen stands.
            self.rounds.push(Round::open(defect));
            self.analysis.findings = self.findings();
            let Some(Round { defect, .. }) = self.rounds.pop() else { break };
            self.take_on(defect).await?;
            self.analysis.findings = self.findings();
        }
        self.analysis.findings = self.findings();
        self.judge_parts(passing.is_some());
        if let (Verdict::TimeLimit, [], Some(limit)) = (self.subject.failure.verdict, &self.rounds[..], self.limit()) {
            self.analysis.cuts = cuts::observe(&self.copy, self.subject.outline, &self.watcher, limit).await?;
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

    fn applied(&self) -> Vec<usize> {
        self.rounds.iter().flat_map(|round| round.edits.clone()).collect()
    }

    fn limit(&self) -> Option<usize> {
        self.subject.tester.oracle.limit.0.map(|moves| moves as usize)
    }

    fn is_new(&self, defect: &Defect) -> bool {
        !self.rounds.iter().any(|round| round.is_open && round.defect.key() == defect.key())
    }

    /// First what keeps the program from running, then its moves, and last what it does with them.
    async fn next_defect(&mut self) -> Result<Option<Defect>, Halt> {
        let Subject { outline, failure, tester, dialect, source, .. } = *self.subject;
        let (edits, budget) = (self.applied(), dialect.budget());
        let has_few_moves = tester.oracle.limit.0.is_some_and(|moves| moves <= FEW_MOVES);
        if failure.run.ending != Ending::Finished && failure.case.grid.side <= READABLE_SIDE {
            let found = endless::find(&self.copy, outline, &failure.case, &edits, has_few_moves).await?;
            if let Some(defect) = found.filter(|defect| self.is_new(defect)) {
                self.screen = self.run_screen(1).await?;
                return Ok(Some(defect));
            }
        }
        if let Some(defect) = self.defect_of_moves() {
            return Ok(Some(defect));
        }
        let is_only_slow = failure.verdict == Verdict::TimeLimit && self.rounds.is_empty();
        if is_only_slow || self.rounds.iter().any(|round| round.is_open && round.defect.test == Test::Ends) {
            return Ok(None);
        }
        if self.screen.is_empty() {
            self.screen = self.run_screen(self.boards.len()).await?;
        }
        if let Some(defect) = self.defect_of_output().await?.filter(|defect| self.is_new(defect)) {
            return Ok(Some(defect));
        }
        if let Some(long) = self.screen.iter().find(|result| result.is_out_of_steps)
            && let Some(defect) = endless::find(&self.copy, outline, &long.trial.case, &edits, has_few_moves)
                .await?
                .filter(|it| self.is_new(it))
        {
            return Ok(Some(defect));
        }
        let mut failing: Vec<_> =
            self.screen.iter().filter(|result| !result.is_right() && !result.is_out_of_steps).collect();
        // On a board that no move changes, no other fault gets in the way.
        failing.sort_by_key(|result| (!result.trial.case.grid.is_locked(), result.steps));
        let has_open = self.rounds.iter().any(|round| round.is_open);
        let mut locked = 0;
        let worth_watching = failing.iter().filter(|result| {
            locked += usize::from(result.trial.case.grid.is_locked());
            self.watcher.reading.is_some()
                && result.trial.number().is_some()
                && (locked == 1 || !result.trial.case.grid.is_locked())
        });
        for result in worth_watching.take(MOST_WATCHED).collect::<Vec<_>>() {
            let request = std::iter::once((&result.trial.case, &edits[..], budget.watched_steps));
            let mut run = self.watcher.watch(&self.copy, outline, request).await?;
            run[0].result.trial.run.stdout.clone_from(&result.trial.run.stdout);
            let of_result = defects::of_result(&run[0], &Suspects::new(outline, &self.watcher), tester.oracle);
            // A wrong move that changes nothing looks like one that is not tried.
            let is_sure = |defect: &Defect| !has_open || !matches!(defect.observation, Observation::NotTried { .. });
            if let Some(defect) = of_result.filter(|defect| self.is_new(defect) && is_sure(defect)) {
                return Ok(Some(defect));
            }
            // A rare wrong move may show only here.
            let counts = Counts::of(&run, None);
            if !has_open && (counts.wrong_slides > 0 || counts.has_wrong_starts()) {
                self.watcher.runs.append(&mut run);
                return Ok(self.defect_of_moves());
            }
        }
        let Some(RunResult { trial, steps, .. }) = failing.first().filter(|_| !has_open) else { return Ok(None) };
        let traceback = toolchain::traceback(&failure.run.stderr, source)
            .filter(|_| edits.is_empty() && trial.verdict == Verdict::RuntimeError);
        let function = traceback.as_ref().map(|said| outline.function_at(said.line));
        let sites = outline
            .statements()
            .filter(|(_, node)| Some(outline.function_at(node.line())) == function)
            .map(|(site, _)| site)
            .collect();
        let (kind, leads) =
            (traceback.as_ref().map(|_| Kind::Crash), Vec::from_iter(traceback.iter().map(|said| said.line)));
        let (observation, test) =
            (traceback.map_or(Observation::WrongOutput, Observation::Tool), Test::Prints(trial.case.expected));
        let steps = if trial.run.ending == Ending::Finished { *steps } else { budget.steps / 25 };
        Ok(Some(Defect { kind, observation, case: trial.case.clone(), steps, test, is_no_op: false, leads, sites }))
    }

    fn defect_of_moves(&self) -> Option<Defect> {
        let suspects = Suspects::new(self.subject.outline, &self.watcher);
        defects::of_moves(&self.watcher, &suspects, self.limit()).into_iter().find(|defect| self.is_new(defect))
    }

    /// A program that never reads, never prints, or prints more than its answer.
    async fn defect_of_output(&self) -> Result<Option<Defect>, Halt> {
        let Subject { outline, dialect, .. } = *self.subject;
        let Some(RunResult { trial, steps, .. }) =
            self.screen.iter().find(|result| result.trial.is_noisy()).or(self.screen.first())
        else {
            return Ok(None);
        };
        let defect = |kind, observation, test, leads, sites| {
            Some(Defect {
                kind: Some(kind),
                observation,
                case: trial.case.clone(),
                steps: *steps,
                test,
                is_no_op: false,
                leads,
                sites,
            })
        };
        let statements = || outline.statements().map(|(_, node)| node);
        let in_main = || {
            statements().filter(|node| {
                node.guards().next().is_none() && node.function().is_none_or(|it| it.function_name() == Some("main"))
            })
        };
        let is_constant = self.screen.iter().all(|result| result.trial.run.stdout == trial.run.stdout);
        if is_constant && !roles::READS.iter().any(|word| outline.text.contains(word)) {
            return Ok(defect(
                Kind::State,
                Observation::NoRead,
                Test::PrintsOneNumber,
                in_main().take(1).map(|it| it.line()).collect(),
                [].into(),
            ));
        }
        if is_constant
            && trial.run.stdout.is_empty()
            && trial.run.ending == Ending::Finished
            && !statements().any(roles::prints)
        {
            let last = Vec::from_iter(in_main().last().map(|it| it.line()));
            return Ok(defect(Kind::Answer, Observation::NoPrint, Test::PrintsOneNumber, last, [].into()));
        }
        if !trial.is_noisy() {
            return Ok(None);
        }
        let (modes, edits) = (vec![Mode::Once; outline.sites.len()], self.applied());
        let request =
            RunRequest { case: &trial.case, edits: &edits, steps: dialect.budget().steps, modes: Some(&modes) };
        let trace = record(outline, &self.copy.run_one(request).await?, &modes).trace;
        let mut prints: Vec<_> =
            trace.sites(0..trace.events.len()).filter(|&site| roles::prints(outline.sites[site].node)).collect();
        // The last to be reached prints the answer.
        prints.truncate(prints.len().saturating_sub(1).max(1));
        let leads = prints.iter().map(|&site| outline.sites[site].node.line()).collect();
        Ok(defect(Kind::Answer, Observation::ExtraOutput, Test::PrintsOneNumber, leads, prints.into_iter().collect()))
    }

    async fn run_screen(&self, count: usize) -> Result<Vec<RunResult>, Halt> {
        let (edits, steps) = (&self.applied(), self.subject.dialect.budget().steps);
        let mut results = Vec::<RunResult>::new();
        for boards in self.boards[..count].chunks(5) {
            if results.iter().map(|result| result.steps).sum::<u64>() < 2 * steps {
                results.extend(
                    self.copy
                        .run(&Vec::from_iter(boards.iter().map(|case| RunRequest { case, edits, steps, modes: None })))
                        .await?,
                );
            }
        }
        Ok(results)
    }

    async fn take_on(&mut self, mut defect: Defect) -> Result<(), Halt> {
        let Subject { outline, candidates, .. } = *self.subject;
        let error =
            |defect: &Defect| if let Observation::WrongRow(row) = &defect.observation { Some(row.error) } else { None };
        // No edit was found for the same error in another direction.
        let is_hopeless = self
            .rounds
            .iter()
            .any(|round| round.is_open && error(&defect).is_some() && error(&round.defect) == error(&defect));
        let Some(Repair { edits, is_whole, remaining, runs }) = self.repair(&defect, is_hopeless).await? else {
            let is_half_done =
                |round: &Round| round.confidence == Confidence::Improved && round.defect.key() == defect.key();
            let kept = self
                .rounds
                .iter_mut()
                .filter(|round| is_half_done(round) && error(&round.defect).is_some())
                .map(|round| round.is_open = true)
                .count();
            if kept == 0 {
                let before = self.rounds.len();
                self.rounds.retain(|round| !is_half_done(round));
                if self.rounds.len() < before {
                    self.observe_again(None).await?;
                }
                self.rounds.push(Round::open(defect));
            }
            return Ok(());
        };
        self.analysis.log.push(format!(
            "taken, leaving {remaining}: {:?}",
            Vec::from_iter(edits.iter().map(|&it| (candidates[it].operator, &candidates[it].edit)))
        ));
        if let Test::Slide { site, .. } = defect.test {
            let [before, after] = [&self.watcher.runs, &runs].map(|runs| Counts::of(runs, Some(site)).wrong_rows);
            defect.observation = typical_row(&before, &after).map_or(defect.observation, Observation::WrongRow);
        }
        let Candidate { operator, site, .. } = candidates[edits[0]];
        let by_place = operator.kind().or(site.map(|site| Suspects::new(outline, &self.watcher).part_of(site)));
        // These look the same from outside, whichever part is at fault.
        match (&defect.observation, by_place) {
            (Observation::WrongOutput, _)
            | (Observation::NotTried { .. } | Observation::NeverMoved { .. }, Some(Kind::Slide))
            | (Observation::NeverMoved { .. }, Some(Kind::Search)) => defect.kind = by_place.or(Some(Kind::Search)),
            (Observation::WrongRow(_), Some(Kind::State)) if operator.kind().is_some() => defect.kind = by_place,
            _ => {}
        }
        // What was only made smaller before is gone too.
        for round in self
            .rounds
            .iter_mut()
            .filter(|round| is_whole && round.confidence == Confidence::Improved && !round.is_open)
        {
            round.confidence = Confidence::Mended;
        }
        // The same edit may help where none did before.
        if matches!(defect.test, Test::Slide { .. }) {
            self.rounds.retain(|round| !(round.edits.is_empty() && matches!(round.defect.test, Test::Slide { .. })));
        }
        let confidence = if is_whole { Confidence::Mended } else { Confidence::Improved };
        let has_same_loops = defect.test.is_of_moves();
        self.rounds.push(Round { defect, edits, confidence, is_open: false });
        self.observe_again(has_same_loops.then_some(runs)).await
    }

    async fn observe_again(&mut self, runs: Option<Vec<super::watch::Watched>>) -> Result<(), Halt> {
        let (outline, edits) = (self.subject.outline, self.applied());
        self.screen.clear();
        match runs {
            Some(runs) => {
                self.watcher.runs = runs;
                self.watcher.read(outline, &mut self.analysis.log);
            }
            None => {
                self.watcher =
                    Watcher::start(&self.copy, outline, &self.subject.failure.case, &edits, &mut self.analysis.log)
                        .await?
            }
        }
        Ok(())
    }

    async fn repair(&mut self, defect: &Defect, only_twins: bool) -> Result<Option<Repair>, Halt> {
        let Subject { tester, outline, dialect, candidates, .. } = *self.subject;
        let (applied, limit, log) = (&self.applied(), self.limit(), &mut self.analysis.log);
        let has_other_fault = self.rounds.iter().any(|round| round.is_open);
        let repairer = |copy| Repairer {
            copy,
            outline,
            candidates,
            watcher: &self.watcher,
            budget: dialect.budget(),
            limit,
            applied,
            screen: &self.screen,
            has_other_fault,
        };
        let ranked = |is_switched| {
            repair::ranked(defect, candidates, applied, |it| {
                self.copy.holds[it] == is_switched && !self.banned.contains(&it)
            })
        };
        let [twins, mut others] = ranked(true);
        if defect.test == Test::PrintsOneNumber {
            let removals: Vec<_> =
                others.concat().into_iter().filter(|&it| candidates[it].operator == Operator::DropStatement).collect();
            others = Vec::from_iter((!removals.is_empty()).then_some(removals));
        }
        // A twin is taken for any gain, since its direction may have a second fault as well.
        let mut best = None::<Repair>;
        for twin in twins.iter().filter(|_| matches!(defect.test, Test::Slide { .. })).take(4) {
            best =
                best.into_iter().chain(repairer(&self.copy).examine(defect, twin).await?).min_by_key(|it| it.remaining);
            if best.as_ref().is_some_and(|best| best.is_whole) {
                break;
            }
        }
        if best.is_some() || only_twins {
            return Ok(best);
        }
        let best = repairer(&self.copy).search(defect, &[twins, others].concat(), log).await?;
        if best.as_ref().is_some_and(|best| best.is_whole) {
            return Ok(best);
        }
        let is_apt = |group: &Vec<usize>| {
            candidates[group[0]].operator.kind().is_none_or(|kind| Some(kind) == defect.kind) && group.len() == 1
        };
        let is_worth = |group: &Vec<usize>| candidates[group[0]].operator <= Operator::Reset || defect.kind.is_none();
        for group in ranked(false).concat().into_iter().filter(is_apt).filter(is_worth).take(MOST_UNSWITCHED) {
            let fixed: Vec<_> =
                applied.iter().copied().filter(|&it| !self.copy.holds[it]).chain(group.clone()).collect();
            let Some(copy) =
                MutantRunner::build(tester, outline, dialect, candidates, self.copy.holds.clone(), &fixed).await?
            else {
                continue;
            };
            let repairer = Repairer {
                copy: &copy,
                outline,
                candidates,
                watcher: &self.watcher,
                budget: dialect.budget(),
                limit,
                applied,
                screen: &self.screen,
                has_other_fault,
            };
            if let Some(repair) = repairer.search(defect, &[group], log).await?.filter(|repair| repair.is_whole) {
                self.copy = copy;
                return Ok(Some(repair));
            }
        }
        // Less than half is too little to name a line for.
        let site = if let Test::Slide { site, .. } = defect.test { Some(site) } else { None };
        Ok(best
            .filter(|best| site.is_none() || 2 * best.remaining <= Counts::of(&self.watcher.runs, site).error_rate()))
    }

    /// The edited program, if it passes these cases. The error says whether another round could do better.
    async fn confirm<'s>(&mut self, cases: &[Case]) -> Result<Result<Edited<'s, R>, bool>, Halt>
    where
        Self: 's,
    {
        let Subject { tester, source, candidates, .. } = *self.subject;
        let text = Edit::apply(self.applied().iter().map(|&index| &candidates[index].edit), &source.text);
        let edited = Edited::build(tester, source, &text, Build::Judge).await?;
        let failed = match &edited {
            Some(edited) => edited.first_failure(cases, Trial::has_failed).await?,
            None => None,
        };
        self.analysis.log.push(format!("a real build fails {:?}", failed.as_ref().map(|trial| &trial.case)));
        if let Some(Trial { case, .. }) = failed {
            let is_new = case.grid.side <= READABLE_SIDE && self.boards.iter().all(|known| known.grid != case.grid);
            if !is_new {
                return Ok(Err(false));
            }
            self.boards.insert(0, case);
            // An edit that was judged by outputs alone is tried again with this board.
            if self.rounds.pop_if(|round| matches!(round.defect.test, Test::Prints(_))).is_some() {
                self.observe_again(None).await?;
            }
            self.screen.clear();
            return Ok(Err(true));
        }
        let mut is_unsafe = edited.is_none();
        if let Some(checked) = Edited::build(tester, source, &text, Build::Checked).await? {
            is_unsafe |= checked.caught(cases, source).await?.is_some();
        }
        if let Some(edited) = edited.filter(|_| !is_unsafe) {
            return Ok(Ok(edited));
        }
        let may_retry = self.banned.is_empty();
        self.banned.extend(self.rounds.pop().into_iter().flat_map(|round| round.edits));
        self.banned.extend((0..candidates.len()).filter(|_| !may_retry));
        self.observe_again(None).await?;
        Ok(Err(true))
    }

    /// One for each fault. The same error in several directions is one.
    fn findings(&self) -> Vec<Finding> {
        let Subject { candidates, failure, outline, .. } = *self.subject;
        let mut findings: Vec<Finding> = Vec::new();
        for Round { defect, edits, confidence, .. } in &self.rounds {
            let Some(kind) = defect.kind else { continue };
            let mut edits = edits.clone();
            edits.sort_by_key(|&it| candidates[it].line);
            let lines = if edits.is_empty() {
                defect.leads.clone()
            } else {
                edits.iter().map(|&it| candidates[it].line).collect()
            };
            let mut new = self.subject.finding(kind, defect.observation.clone(), lines, *confidence);
            if let Test::Slide { site, .. } = defect.test {
                new.function = new.function.or(outline.function_at(outline.sites[site].node.line()).map(str::to_owned));
            }
            new.is_elsewhere = match &defect.observation {
                Observation::WrongRow(row) => !row.is_of(&failure.case.grid),
                _ => defect.case.grid != failure.case.grid,
            };
            new.edits = edits
                .iter()
                .filter(|_| *confidence == Confidence::Mended)
                .map(|&it| candidates[it].edit.clone())
                .collect();
            let is_twin = |old: &Finding| {
                old.edits.iter().any(|edit| {
                    candidates
                        .iter()
                        .any(|it| it.edit == *edit && edits.iter().any(|&new| it.is_twin_of(&candidates[new])))
                })
            };
            let is_same = |old: &&mut Finding| match (&old.observation, &new.observation) {
                (Observation::WrongRow(one), Observation::WrongRow(other)) => {
                    one.error == other.error || is_twin(old) || old.lines == new.lines
                }
                _ => old.kind == new.kind && is_twin(old),
            };
            match findings.iter_mut().find(is_same) {
                Some(old) => {
                    old.lines
                        .extend(new.lines.into_iter().filter(|line| !old.lines.contains(line)).collect::<Vec<_>>());
                    old.edits.extend(new.edits);
                    old.confidence = old.confidence.min(new.confidence);
                }
                None => findings.push(new),
            }
        }
        findings
    }

    /// Once the edits make every answer right, the other parts are. Otherwise only moves that were seen can tell.
    fn judge_parts(&mut self, has_passed: bool) {
        let counts = Counts::of(&self.watcher.runs, None);
        self.analysis.legal_moves = counts.legal;
        self.analysis.is_mended = has_passed;
        let Some(reading) = self.watcher.reading.as_ref().filter(|_| !self.analysis.findings.is_empty()) else {
            return;
        };
        let is_seen = counts.moves() >= ENOUGH_MOVES;
        let is_in_doubt = self.rounds.iter().any(|round| {
            round.is_open
                && matches!(
                    round.defect.observation,
                    Observation::NotTried { .. } | Observation::Tool(_) | Observation::WrongOutput
                )
        });
        let tells_parents = !matches!(reading.shape, super::shapes::SearchShape::Calls(_));
        let seen_right = [
            is_seen && !is_in_doubt && counts.wrong_slides == 0,
            is_seen && !is_in_doubt && tells_parents && counts.wrong_starts == [0, 0],
            false,
            false,
        ];
        self.analysis.right = Kind::PARTS
            .into_iter()
            .zip(seen_right)
            .filter(|&(_, is_right)| has_passed || is_right)
            .map(|(part, _)| part)
            .collect();
    }
}
