//! Tests the parts of a program in turn, once each. An edit that is taken stays on for the parts after it.

use std::collections::HashSet;

use super::{
    Subject, TIME_LIMITS, advice,
    edit::{self, candidate::Operator, trial::Editor},
    finding::{Confidence, Diagnosis, Edit, Fact, Finding},
    instrument::{Parsed, copy::InstrumentedCopy},
    outside::{self, FEW_MOVES},
    parts::{
        Fault, answer, cuts, depth, endless, output,
        region::Sites,
        search, slide, state,
        watch::{Watcher, all_moves},
    },
    record::reading::Shape,
};
use crate::judge::{
    boards::Case,
    monitor::Halt,
    runner::{Build, Built, Ending, Job, Runner, Source},
    trial::{Tester, Trial, Verdict},
};

/// A larger board is hard to follow by eye, and slow to watch.
pub const READABLE_SIDE: usize = 8;
/// A slip in each direction, and one more.
const MOST_SLIDES: usize = 5;

pub struct Inside<'a, 't, R> {
    subject: &'a Subject<'a, R>,
    source: &'a Source,
    watcher: Watcher<'a, 't, R>,
    editor: Editor<'a>,
    diagnosis: &'a mut Diagnosis,
    announce: &'a mut dyn FnMut(&Diagnosis),
    /// A fault was found that no edit mends.
    has_open_fault: bool,
}

impl<R: Runner> Inside<'_, '_, R> {
    /// `plain` is what the outputs show. It is taken if a place is found for it.
    pub async fn look(
        subject: &Subject<'_, R>,
        source: &Source,
        parsed: &Parsed,
        plain: &mut Option<Finding>,
        diagnosis: &mut Diagnosis,
        announce: &mut dyn FnMut(&Diagnosis),
    ) -> Result<(), Halt> {
        let (tester, outline) = (subject.tester, parsed.outline());
        let copy =
            match InstrumentedCopy::build(tester.runner, tester.monitor, &outline, parsed.dialect, Vec::new()).await? {
                Ok(copy) => copy,
                Err(said) => {
                    diagnosis.log.push(format!("the copy was refused: {said:.2000}"));
                    return Ok(());
                }
            };
        let Some(limit) = tester.oracle.limit.0 else { return Ok(()) };
        let candidates = edit::propose(&outline, source.language, Some(limit));
        let small = Vec::from_iter(subject.cases.iter().filter(|case| case.grid.side <= 4));
        let spread = small.iter().step_by(small.len() / parsed.dialect.budget().boards + 1).copied();
        let cases = subject.first.iter().filter(|case| case.grid.side <= READABLE_SIDE).chain(spread).collect();
        let editor = Editor { candidates: &candidates, cases, limit: limit as usize, built: HashSet::new() };
        let watcher = Watcher::new(tester, parsed.dialect, &outline, copy);
        Inside { subject, source, watcher, editor, diagnosis, announce, has_open_fault: false }.run(plain).await
    }

    async fn run(mut self, plain: &mut Option<Finding>) -> Result<(), Halt> {
        let (failure, limit) = (self.subject.failure, self.editor.limit);
        if failure.run.ending != Ending::Finished
            && failure.case.grid.side <= READABLE_SIDE
            && let Some(finding) =
                endless::find(&self.watcher, &failure.case.grid.board(), limit <= FEW_MOVES as usize).await?
        {
            self.diagnosis.findings.push(finding);
            return Ok(());
        }
        if let Some(Finding { fact: fact @ (Fact::NotOneNumber { .. } | Fact::Flood), .. }) = plain.clone()
            && (fact == Fact::Flood
                || failure.run.stdout.contains(char::is_whitespace)
                || fact == Fact::NotOneNumber { holds_answer: true })
            && let Some(fault) = output::prints(&self.watcher, &failure.case, fact).await?
        {
            *plain = None;
            self.tell_and_mend(fault).await?;
        }
        self.watcher.calibrate().await?;
        let moves = Vec::from_iter(
            all_moves(&self.watcher.seen.probes).map(|(_, seen)| (seen.is_wrong(), seen.expected.is_some())),
        );
        let [wrong, misplaced] = [moves.iter().filter(|it| it.0).count(), moves.iter().filter(|it| it.1).count()];
        self.diagnosis.log.push(format!(
            "{:?}: {} moves, {wrong} wrong, {misplaced} from a wrong board",
            self.watcher.seen.reading,
            moves.len()
        ));

        if let Some((fault, is_aligned)) =
            state::misread(&self.watcher.seen).filter(|_| failure.verdict == Verdict::WrongAnswer)
            && (is_aligned || self.fails_locked().await?.is_some())
        {
            return self.tell_and_mend(fault).await.map(drop);
        }
        // Boards that are not put back soon run out of tiles, and tell little of the slides.
        if let Some(fault) = state::find(&self.watcher.seen) {
            self.tell_and_mend(fault).await?;
        }
        self.slides().await?;
        if let Some(fault) = depth::wrong_depth(&self.watcher, limit).await? {
            self.tell_and_mend(fault).await?;
        }
        if self.diagnosis.findings.is_empty() && failure.verdict == Verdict::TimeLimit {
            return self.advise().await;
        }
        // The answer, the search, and a move that is only rarely wrong.
        for _ in 0..3 {
            if self.has_open_fault {
                return self.locked().await;
            }
            let Some(case) = self.failing().await? else { break };
            let Some(fault) = self.on_board(&case).await? else { break };
            self.tell_and_mend(fault).await?;
        }
        Ok(())
    }

    /// Whether an edit mends it.
    async fn tell_and_mend(&mut self, fault: Fault) -> Result<bool, Halt> {
        let follows_edits =
            self.watcher.edits.iter().any(|&edit| self.editor.candidates[edit].operator != Operator::DropPrint);
        self.diagnosis.findings.push(Finding { follows_edits, ..fault.finding.clone() });
        (self.announce)(self.diagnosis);
        let edits = self.mend(&fault).await?;
        self.has_open_fault |= edits.is_empty();
        self.add(&edits);
        Ok(!edits.is_empty())
    }

    async fn mend(&mut self, fault: &Fault) -> Result<Vec<usize>, Halt> {
        let wrong = all_moves(&self.watcher.seen.probes).filter(|(_, seen)| seen.is_wrong());
        let nearby = Sites::from_iter(wrong.flat_map(|(run, seen)| run.trace().sites(seen.events.clone())));
        if self.has_open_fault {
            self.editor.cases.clear();
        }
        self.editor.mend(&mut self.watcher, fault, &nearby, &mut self.diagnosis.log).await
    }

    /// To the last finding.
    fn add(&mut self, edits: &[usize]) {
        let Some(finding) = self.diagnosis.findings.last_mut().filter(|_| !edits.is_empty()) else { return };
        finding.lines.retain(|_| finding.confidence == Confidence::Mended);
        finding.confidence = Confidence::Mended;
        for candidate in edits.iter().map(|&index| &self.editor.candidates[index]) {
            finding.lines.push(candidate.line);
            finding.edits.push(candidate.edit.clone());
        }
        (self.announce)(self.diagnosis);
    }

    /// The same slip in several directions is one finding.
    async fn slides(&mut self) -> Result<(), Halt> {
        for round in 0..MOST_SLIDES {
            let Some(fault) = slide::find(&self.watcher, &self.watcher.seen.probes).await? else { break };
            let last = self.watcher.edits.last().copied().filter(|_| round > 0);
            let Some(last) = last else {
                if self.tell_and_mend(fault).await? {
                    continue;
                }
                break;
            };
            let (candidates, edits) = (self.editor.candidates, self.mend(&fault).await?);
            if edits.first().is_none_or(|&edit| candidates[edit].operator != candidates[last].operator) {
                self.diagnosis.findings.push(Finding { follows_edits: true, ..fault.finding });
            }
            self.add(&edits);
            if edits.is_empty() {
                self.has_open_fault = true;
                break;
            }
        }
        if self.watcher.edits.iter().any(|&edit| self.editor.candidates[edit].operator == Operator::BoxedEquals) {
            self.diagnosis.findings.push(Fact::Error { said: String::new(), id: Some("boxed-equals") }.into());
        }
        (self.announce)(self.diagnosis);
        Ok(())
    }

    /// A case that the program fails with the edits so far. If it fails none, that is noted.
    async fn failing(&mut self) -> Result<Option<Case>, Halt> {
        let Subject { tester, failure, first, cases, .. } = *self.subject;
        if self.watcher.edits.is_empty() {
            return Ok(Some(failure.case.clone()));
        }
        let text = Edit::apply(self.diagnosis.edits(), &self.source.text);
        let Built::Ready { runner, .. } = tester.runner.variant(&text, Build::Judge).await? else { return Ok(None) };
        let edited = Tester::new(&runner, tester.oracle, tester.monitor, tester.form.clone());
        let job = |case: &Case| {
            let job = edited.job(case);
            Job { time_limit: TIME_LIMITS * job.time_limit, is_quick: true, ..job }
        };
        let failed =
            edited.run_jobs(&[first, cases].concat(), job, Trial::has_failed).await?.pop().filter(Trial::has_failed);
        self.diagnosis.passed =
            failed.is_none().then(|| HashSet::<_>::from_iter(cases.iter().map(|case| &case.grid)).len());
        Ok(failed.map(|trial| trial.case))
    }

    /// Watches a failing board to its end, or the first moves of a large one.
    async fn on_board(&mut self, case: &Case) -> Result<Option<Fault>, Halt> {
        let (watcher, limit) = (&self.watcher, self.editor.limit);
        let run = [watcher.watch_one(&case.grid.board(), watcher.whole()).await?];
        if let Some(fault) = slide::find(watcher, &run).await? {
            return Ok(Some(fault));
        }
        let ([run], is_read) = (&run, all_moves(&watcher.seen.probes).any(|(_, seen)| seen.is_legal()));
        let is_clean = state::is_clean(run);
        self.diagnosis.log.push(format!(
            "on {:?}: {} moves, clean {is_clean}, printed {:?}",
            run.board.to_rows(),
            run.moves.len(),
            run.output.printed()
        ));
        // A copy that answers otherwise than the program is no evidence.
        let is_alike = !watcher.edits.is_empty()
            || run.output.printed() == watcher.printed(std::slice::from_ref(&run.board), &[]).await?[0];
        if !(is_read && is_clean && is_alike && run.output.is_whole) {
            return Ok(None);
        }
        match answer::find(watcher, run, limit).await? {
            None => search::find(watcher, run, limit, case.expected).await,
            found => Ok(found),
        }
    }

    async fn fails_locked(&self) -> Result<Option<crate::Board>, Halt> {
        let boards = answer::locked_boards();
        let printed = self.watcher.printed(&boards, &self.watcher.edits).await?;
        Ok(boards
            .into_iter()
            .zip(printed)
            .find(|(board, it)| it.is_some_and(|it| it != board.max_tile().cast_signed()))
            .map(|it| it.0))
    }

    /// Where no move changes anything, the answer can be tested whatever else is wrong.
    async fn locked(&mut self) -> Result<(), Halt> {
        let is_known = |it: &Finding| {
            matches!(it.fact, Fact::NotReported { .. } | Fact::NotOneNumber { .. } | Fact::Flood | Fact::LostWay { .. })
                && it.edits.is_empty()
        };
        if self.diagnosis.findings.iter().any(is_known) {
            return Ok(());
        }
        let Some(board) = self.fails_locked().await? else { return Ok(()) };
        let run = self.watcher.watch_one(&board, self.watcher.whole()).await?;
        let is_untouched = run.moves.is_empty()
            && run.recording.writes.iter().all(|it| it.after.class == run.trace().start.class || it.before.is_none());
        if is_untouched && let Some(fault) = answer::find(&self.watcher, &run, self.editor.limit).await? {
            self.tell_and_mend(fault).await?;
        }
        Ok(())
    }

    async fn advise(&mut self) -> Result<(), Halt> {
        let Subject { tester, failure, .. } = *self.subject;
        if outside::could_be_slow(failure, tester.oracle.limit) {
            let replays = self.watcher.seen.reading.as_ref().is_some_and(|it| it.shape == Shape::Lists);
            let (seen, habits) =
                (cuts::observe(&self.watcher, self.editor.limit).await?, advice::habits(Some(self.source), replays));
            let advice = advice::weigh(&seen, habits, &failure.case.grid.board(), tester.oracle.limit.0);
            self.diagnosis.findings.push(Fact::TooSlow(advice).into());
        }
        Ok(())
    }
}
