//! Finds the next defect of the program, as it is with the edits so far.

use std::collections::BTreeSet;

use super::{
    defects::{self, Defect, Test},
    endless,
    finding::{Kind, Observation},
    locator::Locator,
    mutants::{RunRequest, RunResult},
    roles,
    subject::Subject,
    suspects::{Found, Suspects},
    syntax::Node,
    toolchain,
    trace::Mode,
    watch::{Counts, READABLE_SIDE, record},
};
use crate::judge::{
    boards::Case,
    monitor::Halt,
    runner::{Ending, Runner},
    trial::Verdict,
};

/// In one round, so many failing boards are watched to their end.
const MOST_WATCHED: usize = 2;
/// The small boards are run so many at a time, until their steps are spent.
const SCREEN_BATCH: usize = 5;

fn defect(result: &RunResult, kind: Option<Kind>, observation: Observation, test: Test, found: Found) -> Defect {
    let (case, steps, (leads, sites)) = (result.trial.case.clone(), result.steps, found);
    Defect { kind, observation, case, steps, test, is_no_op: false, leads, sites }
}

impl<R: Runner> Locator<'_, '_, R> {
    /// First what keeps the program from running, then its moves, and last what it does with them.
    pub async fn next_defect(&mut self) -> Result<Option<Defect>, Halt> {
        let failure = self.subject.failure;
        if failure.run.ending != Ending::Finished
            && failure.case.grid.side <= READABLE_SIDE
            && let Some(defect) = self.endless(&failure.case).await?
        {
            self.screen = self.run_screen(SCREEN_BATCH).await?;
            return Ok(Some(defect));
        }
        if let Some(defect) = self.of_moves() {
            return Ok(Some(defect));
        }
        let is_only_slow = failure.verdict == Verdict::TimeLimit && self.rounds.0.is_empty();
        if is_only_slow || self.rounds.open().any(|defect| defect.test == Test::Ends) {
            return Ok(None);
        }
        if self.screen.is_empty() {
            self.screen = self.run_screen(self.boards.len()).await?;
        }
        if let Some(defect) = self.of_output().await?.filter(|defect| self.rounds.is_new(defect)) {
            return Ok(Some(defect));
        }
        if let Some(long) = self.screen.iter().find(|result| result.is_out_of_steps)
            && let Some(defect) = self.endless(&long.trial.case).await?
        {
            return Ok(Some(defect));
        }
        Ok(self.of_results().await?.or_else(|| self.unexplained()))
    }

    async fn endless(&self, case: &Case) -> Result<Option<Defect>, Halt> {
        let (outline, edits) = (self.subject.outline, self.rounds.edits());
        let found = endless::find(&self.copy, outline, case, &edits, self.subject.has_few_moves()).await?;
        Ok(found.filter(|defect| self.rounds.is_new(defect)))
    }

    fn of_moves(&self) -> Option<Defect> {
        let suspects = Suspects::new(self.subject.outline, &self.watcher);
        let defects = defects::of_moves(&self.watcher, &suspects, self.subject.limit());
        defects.into_iter().find(|defect| self.rounds.is_new(defect))
    }

    /// A board that no move changes comes first, since no other fault gets in the way there.
    fn failing(&self) -> Vec<&RunResult> {
        let mut failing = Vec::from_iter(self.screen.iter().filter(|it| !it.is_right() && !it.is_out_of_steps));
        failing.sort_by_key(|result| (!result.trial.case.grid.is_locked(), result.steps));
        failing
    }

    /// Watches failing boards to their end.
    async fn of_results(&mut self) -> Result<Option<Defect>, Halt> {
        let Subject { outline, tester, dialect, .. } = *self.subject;
        let (edits, has_open) = (self.rounds.edits(), self.rounds.has_open());
        let mut trials = Vec::from_iter(self.failing().into_iter().map(|result| result.trial.clone()));
        // On a large board the fault is more likely an array's size, which makes a record mean nothing.
        trials
            .retain(|it| self.watcher.reading.is_some() && it.number().is_some() && it.case.grid.side <= READABLE_SIDE);
        trials.dedup_by(|one, other| one.case.grid.is_locked() && other.case.grid.is_locked());
        for trial in trials.into_iter().take(MOST_WATCHED) {
            let request = std::iter::once((&trial.case, &edits[..], dialect.budget().watched_steps));
            let mut run = self.watcher.watch(&self.copy, outline, request).await?;
            run[0].result.trial.run.stdout = trial.run.stdout;
            let counts = Counts::of(&run, None);
            let has_wrong_moves = counts.wrong_slides > 0 || counts.has_wrong_starts();
            // A wrong move can lose a tile before it is counted, or look like a move that is not tried.
            let stands = |defect: &Defect| match defect.observation {
                Observation::NotTried { .. } => !has_open,
                Observation::NotReported { made, .. } if Some(made) == self.subject.limit() => true,
                _ => !(has_open && (has_wrong_moves || defect.leads.is_empty())),
            };
            let found = defects::of_result(&run[0], &Suspects::new(outline, &self.watcher), tester.oracle);
            if let Some(defect) = found.filter(|defect| self.rounds.is_new(defect) && stands(defect)) {
                return Ok(Some(defect));
            }
            // A rare wrong move may show only here.
            if !has_open && has_wrong_moves {
                self.watcher.runs.append(&mut run);
                return Ok(self.of_moves());
            }
        }
        Ok(None)
    }

    /// A wrong output of which nothing was seen, but perhaps a traceback. An edit may still explain it.
    fn unexplained(&self) -> Option<Defect> {
        let Subject { outline, failure, dialect, source, .. } = *self.subject;
        let result = *self.failing().first().filter(|_| !self.rounds.has_open())?;
        let traceback = toolchain::traceback(&failure.run.stderr, source)
            .filter(|_| self.rounds.0.is_empty() && result.trial.verdict == Verdict::RuntimeError);
        let function = traceback.as_ref().map(|said| outline.function_at(said.line));
        let sites = outline.statements().filter(|(_, node)| Some(outline.function_at(node.line())) == function);
        let found = (traceback.iter().map(|said| said.line).collect(), sites.map(|(site, _)| site).collect());
        let kind = traceback.as_ref().map(|_| Kind::Crash);
        let observation = traceback.map_or(Observation::WrongOutput, Observation::Tool);
        // A run that crashed does not tell how long a whole one takes.
        let steps =
            if result.trial.run.ending == Ending::Finished { result.steps } else { dialect.budget().steps / 25 };
        Some(Defect { steps, ..defect(result, kind, observation, Test::Prints(result.trial.case.expected), found) })
    }

    /// A program that never reads, never prints, or prints more than its answer.
    async fn of_output(&self) -> Result<Option<Defect>, Halt> {
        let Subject { outline, dialect, .. } = *self.subject;
        let Some(result) = self.screen.iter().find(|result| result.trial.is_noisy()).or(self.screen.first()) else {
            return Ok(None);
        };
        let defect =
            |kind, observation, found| Some(defect(result, Some(kind), observation, Test::PrintsOneNumber, found));
        let at = |node: Option<Node>| (Vec::from_iter(node.map(Node::line)), BTreeSet::new());
        let statements = || outline.statements().map(|(_, node)| node);
        let is_in_main = |node: &Node| {
            node.guards().next().is_none() && node.function().is_none_or(|it| it.function_name() == Some("main"))
        };
        let run = &result.trial.run;
        if self.screen.iter().all(|other| other.trial.run.stdout == run.stdout) {
            if !roles::READS.iter().any(|word| outline.text.contains(word)) {
                return Ok(defect(Kind::State, Observation::NoRead, at(statements().find(is_in_main))));
            }
            if run.stdout.is_empty() && run.ending == Ending::Finished && !statements().any(roles::prints) {
                return Ok(defect(Kind::Answer, Observation::NoPrint, at(statements().filter(is_in_main).last())));
            }
        }
        if !result.trial.is_noisy() {
            return Ok(None);
        }
        let (modes, edits) = (vec![Mode::Once; outline.sites.len()], self.rounds.edits());
        let (case, steps) = (&result.trial.case, dialect.budget().steps);
        let watched = self.copy.run_one(RunRequest { case, edits: &edits, steps, modes: Some(&modes) }).await?;
        let trace = record(outline, &watched, &modes).trace;
        let node = |site: usize| outline.sites[site].node;
        let mut prints = Vec::from_iter(trace.sites(0..trace.events.len()).filter(|&site| roles::prints(node(site))));
        // The last to be reached prints the answer.
        prints.truncate(prints.len().saturating_sub(1).max(1));
        let leads = prints.iter().map(|&site| node(site).line()).collect();
        Ok(defect(Kind::Answer, Observation::ExtraOutput, (leads, prints.into_iter().collect())))
    }

    async fn run_screen(&self, count: usize) -> Result<Vec<RunResult>, Halt> {
        let (edits, steps) = (&self.rounds.edits(), self.subject.dialect.budget().steps);
        let mut results = Vec::<RunResult>::new();
        for boards in self.boards[..count.min(self.boards.len())].chunks(SCREEN_BATCH) {
            if results.iter().map(|result| result.steps).sum::<u64>() < 2 * steps {
                let requests = Vec::from_iter(boards.iter().map(|case| RunRequest { case, edits, steps, modes: None }));
                results.extend(self.copy.run(&requests).await?);
            }
        }
        Ok(results)
    }
}
