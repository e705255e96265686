//! Watches the copy with some edits made, and counts what each part gets right.

use std::collections::BTreeSet;

use super::{
    finding::WrongRow,
    mutants::{MutantRunner, RunRequest, RunResult},
    outline::{Outline, Role, Site, SiteId},
    reading::{Reading, Step},
    shapes::{Recording, SearchShape},
    spans::{self, CALIBRATION_SIDE},
    syntax::{Node, Syntax},
    trace::{Mode, Trace},
};
use crate::judge::{
    boards::{Case, Grid, Rng},
    monitor::Halt,
    runner::Runner,
};

/// A larger board is hard to follow by eye, and slow to watch.
pub const READABLE_SIDE: usize = 8;
/// Enough for a few dozen moves on the board of the calibration run.
const CALIBRATION_STEPS: u64 = 150_000;
/// Enough for about a hundred moves on a probe.
const PROBE_STEPS: u64 = 30_000;
/// The side and the smallest exponent of each probe. Java's cache of boxed integers ends at 127.
const PROBES: [(usize, u8); 5] = [(4, 1), (5, 1), (4, 7), (6, 2), (3, 1)];

/// For the picture: their rows and columns show the common errors with three small tiles.
const PLAIN_PROBES: [[u8; 9]; 2] = [[1, 1, 2, 1, 0, 1, 2, 1, 1], [1, 1, 1, 1, 0, 2, 1, 2, 0]];

/// One watched run.
pub struct Watched {
    pub result: RunResult,
    pub budget: u64,
    pub recording: Recording,
    pub steps: Vec<Step>,
}

impl Watched {
    pub fn case(&self) -> &Case {
        &self.result.trial.case
    }

    /// About how many steps the program took up to the end of this move.
    pub fn cost_until(&self, step: &Step) -> u64 {
        self.result.steps * step.segment.events.end as u64 / self.recording.trace.events.len() as u64
    }

    pub fn has_run(&self, step: &Step, site: SiteId) -> bool {
        self.recording.trace.sites(step.segment.events.clone()).any(|ran| ran == site)
    }
}

/// Crowded with three values, so that tiles go on merging. Only what a copy does there matters, not what it prints.
fn probe(side: usize, smallest: u8) -> Case {
    let mut rng = Rng::new([side as u64, smallest.into()]);
    let grid = Grid::from_fn(side, |_, _| if rng.percent(20) { 0 } else { rng.within(smallest..=smallest + 2) });
    Case { name: String::new(), grid, expected: 0 }
}

pub fn record<'t>(outline: &Outline<'t>, result: &RunResult, modes: &[Mode]) -> Recording {
    // A loop that takes its next board from a list has made no move.
    let taken = |site: &Site<'t>| {
        let is_turn = site.role == Role::Turn && site.node.is(&[Syntax::ForEach]);
        let declared = ["left", "declarator", "name"].into_iter().filter_map(|field| site.node.field(field));
        Vec::from_iter(declared.filter(|_| is_turn).flat_map(Node::names).map(Node::text))
    };
    let ignored = Vec::from_iter(outline.sites.iter().map(taken));
    let trace = Trace::read(&result.trial.run.stderr, &result.trial.case.grid.board(), &ignored);
    Recording { spans: spans::spans(outline, &trace, modes), trace }
}

/// The runs of one program, and how they are read.
pub struct Watcher {
    pub modes: Vec<Mode>,
    pub reading: Option<Reading>,
    pub runs: Vec<Watched>,
}

impl Watcher {
    pub async fn start<R: Runner>(
        copy: &MutantRunner<'_, R>,
        outline: &Outline<'_>,
        counterexample: &Case,
        edits: &[usize],
        log: &mut Vec<String>,
    ) -> Result<Self, Halt> {
        let (large, all) = (probe(CALIBRATION_SIDE, 1), vec![Mode::Always; outline.sites.len()]);
        let plain = PLAIN_PROBES.map(|cells| Case { grid: Grid { side: 3, cells: cells.to_vec() }, ..large.clone() });
        let own = Some(counterexample.clone()).filter(|case| (2..=4).contains(&case.grid.side));
        let probes: Vec<_> =
            PROBES.map(|(side, smallest)| probe(side, smallest)).into_iter().chain(plain).chain(own).collect();
        let mut watcher = Self { modes: Vec::new(), reading: None, runs: Vec::new() };
        // A program may list all its sequences before it makes a move.
        for scale in [1, 8] {
            let request = RunRequest { case: &large, edits, steps: scale * CALIBRATION_STEPS, modes: Some(&all) };
            watcher.modes = spans::modes(outline, &record(outline, &copy.run_one(request).await?, &all).trace);
            watcher.runs = watcher
                .watch(
                    copy,
                    outline,
                    probes
                        .iter()
                        .enumerate()
                        .map(|(at, case)| (case, edits, scale * PROBE_STEPS / if at < PROBES.len() { 1 } else { 3 })),
                )
                .await?;
            watcher.read(outline, log);
            if watcher.reading.is_some() || watcher.runs.iter().all(|run| !run.result.is_out_of_steps) {
                break;
            }
        }
        Ok(watcher)
    }

    /// Chooses the reading for the runs as they are now.
    pub fn read(&mut self, outline: &Outline, log: &mut Vec<String>) {
        let probes: Vec<_> = self.runs.iter().take(PROBES.len()).map(|run| &run.recording).collect();
        self.reading = Reading::choose(outline, &self.modes, &probes, log);
        for run in &mut self.runs {
            run.steps = self.reading.iter().flat_map(|reading| reading.steps(&run.recording)).collect();
        }
    }

    /// Each run has its case, its edits and its steps.
    pub async fn watch<'a, R: Runner>(
        &self,
        copy: &MutantRunner<'_, R>,
        outline: &Outline<'_>,
        runs: impl Iterator<Item = (&'a Case, &'a [usize], u64)>,
    ) -> Result<Vec<Watched>, Halt> {
        let requests: Vec<_> =
            runs.map(|(case, edits, steps)| RunRequest { case, edits, steps, modes: Some(&self.modes) }).collect();
        let watched = |(result, request): (RunResult, &RunRequest)| {
            let recording = record(outline, &result, &self.modes);
            let steps = self.reading.iter().flat_map(|reading| reading.steps(&recording)).collect();
            Watched { result, budget: request.steps, recording, steps }
        };
        Ok(copy.run(&requests).await?.into_iter().zip(&requests).map(watched).collect())
    }

    /// The same boards again, with other edits.
    pub async fn repeat<R: Runner>(
        &self,
        copy: &MutantRunner<'_, R>,
        outline: &Outline<'_>,
        edits: &[usize],
    ) -> Result<Vec<Watched>, Halt> {
        self.watch(copy, outline, self.runs.iter().map(|run| (run.case(), edits, run.budget))).await
    }

    /// How many moves deep the search goes, once many of its ways have ended there.
    pub fn depth(&self, runs: &[Watched]) -> Option<usize> {
        let reading = self
            .reading
            .as_ref()
            .filter(|it| matches!(it.shape, SearchShape::Recursion { .. } | SearchShape::Sequence(_)))?;
        let steps = || runs.iter().flat_map(|run| run.steps.iter().map(move |step| (run, &step.segment)));
        let deepest = steps().filter_map(|(_, segment)| segment.depth).max()?;
        let leaves: Vec<_> = steps().filter(|(_, segment)| segment.depth == Some(deepest)).collect();
        // The deepest call may make a move of its own.
        let moves_on = leaves
            .iter()
            .any(|(run, leaf)| reading.cutter(&run.recording).start_of_move(leaf.call.clone(), None).is_some());
        (leaves.len() >= 8).then_some(deepest + usize::from(moves_on))
    }
}

/// The different moves of some runs.
#[derive(Debug, Default)]
pub struct Counts<'a> {
    pub legal: usize,
    pub wrong_slides: usize,
    /// Those that slid another board than their parent's, and those that only passed one on.
    pub wrong_starts: [usize; 2],
    pub wrong_rows: Vec<&'a WrongRow>,
}

impl<'a> Counts<'a> {
    /// With a site, only the moves in which it ran.
    pub fn of(runs: &'a [Watched], site: Option<SiteId>) -> Self {
        let (mut counts, mut slides, mut starts) = (Self::default(), BTreeSet::new(), BTreeSet::new());
        for run in runs {
            for step in run.steps.iter().filter(|step| site.is_none_or(|site| run.has_run(step, site))) {
                if step.has_wrong_start() && starts.insert((step.expected.class, step.begun.class)) {
                    counts.wrong_starts[usize::from(step.segment.start.is_none())] += 1;
                }
                if step.fit.is_some() && slides.insert(step.key()) {
                    counts.legal += usize::from(step.is_legal_change());
                    counts.wrong_slides += usize::from(step.has_wrong_slide());
                    counts.wrong_rows.extend(step.fit.iter().flat_map(|fit| &fit.wrong_rows));
                }
            }
        }
        counts
    }

    pub fn moves(&self) -> usize {
        self.legal + self.wrong_slides
    }

    /// Now and then a wrong slide gives a board that was there already, which looks like one that is passed on.
    pub fn has_wrong_starts(&self) -> bool {
        let [slid, passed_on] = self.wrong_starts;
        slid >= 2 && 10 * slid > self.wrong_slides || passed_on >= 3 && passed_on > self.wrong_slides
    }

    /// Wrong rows for each thousand moves.
    pub fn error_rate(&self) -> usize {
        1000 * self.wrong_rows.len() / self.moves().max(1)
    }
}
