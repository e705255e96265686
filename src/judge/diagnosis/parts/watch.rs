//! Runs the copy on boards, and reads its moves.

use std::{
    collections::{HashMap, HashSet},
    ops::RangeInclusive,
    time::Duration,
};

use super::region::Sites;
use crate::{
    board::Board,
    judge::{
        boards::{Grid, Rng},
        diagnosis::{
            instrument::{
                copy::{InstrumentedCopy, Mode, Output, Request},
                dialect::Dialect,
                outline::Outline,
            },
            record::{
                Recording,
                moves::{self, SeenMove},
                position::Position,
                reading::{Reading, Shape},
                spans::{self, CALIBRATION_SIDE},
                trace::{Layout, Trace},
            },
        },
        monitor::Halt,
        runner::{Ending, Job, Runner},
        trial::Tester,
    },
};

/// Enough for a few dozen moves on the board of the calibration run.
const CALIBRATION_STEPS: u64 = 100_000;
/// For each cell of a probe. A move takes three to ten steps a cell, so this is some two hundred moves.
const PROBE_STEPS: u64 = 1200;
/// The side and the smallest exponent of each probe. The first has tiles that no flag or index is mistaken for, and
/// that are beyond Java's cache of boxed integers.
const PROBES: [(usize, u8); 5] = [(4, 7), (3, 1), (4, 1), (3, 1), (6, 1)];

/// One watched run.
pub struct Watched {
    pub board: Board,
    pub output: Output,
    pub recording: Recording,
    pub moves: Vec<SeenMove>,
}

impl Watched {
    pub fn trace(&self) -> &Trace {
        &self.recording.trace
    }

    /// The steps that it takes to get well past a move.
    pub fn steps_past(&self, seen: &SeenMove) -> u64 {
        self.trace().step_at(seen.events.end) * 5 / 4 + 300
    }
}

/// What is known of how a program works.
pub struct Observed<'a, 't> {
    pub outline: &'a Outline<'t>,
    pub modes: Vec<Mode>,
    /// For each site, whether it is a loop over lines or cells, or a function that is called for each.
    pub over_cells: Vec<bool>,
    pub layout: Layout,
    pub reading: Option<Reading>,
    /// Short runs on crowded boards.
    pub probes: Vec<Watched>,
}

impl Observed<'_, '_> {
    fn read(&self, board: &Board, output: Output) -> Watched {
        let recording = Recording::new(self.outline, &output.run.stderr, board, &self.modes, &self.layout);
        let moves = self.reading.iter().flat_map(|reading| moves::find(reading, &recording)).collect();
        Watched { board: board.clone(), output, recording, moves }
    }

    /// Takes these as the probes, and the reading from them.
    pub fn adopt(&mut self, mut probes: Vec<Watched>) {
        self.reading = Reading::new(self.outline, &Vec::from_iter(probes.iter().map(|run| &run.recording)));
        for run in &mut probes {
            run.moves = self.reading.iter().flat_map(|reading| moves::find(reading, &run.recording)).collect();
        }
        self.probes = probes;
    }

    /// The modes of a run that tells the values at these sites, and which way each test goes.
    pub fn detailed(&self, sites: &Sites) -> Vec<Mode> {
        let mode =
            |(site, &mode): (usize, &Mode)| if sites.contains(&site) { Mode::Detail } else { mode.min(Mode::Always) };
        self.modes.iter().enumerate().map(mode).collect()
    }
}

pub fn all_moves(runs: &[Watched]) -> impl Iterator<Item = (&Watched, &SeenMove)> {
    runs.iter().flat_map(|run| run.moves.iter().map(move |seen| (run, seen)))
}

pub fn depth(runs: &[Watched]) -> Option<usize> {
    all_moves(runs).filter_map(|(_, seen)| seen.depth).max()
}

/// The most different boards that are made from one, by one call or loop.
pub fn width(reading: Option<&Reading>, runs: &[Watched]) -> usize {
    let shape = reading.map(|reading| reading.shape);
    let mut results = HashMap::<_, HashSet<_>>::new();
    for run in runs {
        // Where each call makes one move, the four calls of one board are siblings.
        let families = HashSet::<_>::from_iter(run.moves.iter().map(|seen| seen.family));
        let is_one_each = shape == Some(Shape::Recursion) && families.len() == run.moves.len();
        let caller = |call: usize| {
            run.recording.around(run.recording.spans[call].events.start).skip(1).find(|it| it.1.is_call).map(|it| it.0)
        };
        for SeenMove { family, depth, begun, result, .. } in &run.moves {
            let owner =
                if is_one_each { family.and_then(caller) } else { family.filter(|_| shape != Some(Shape::Lists)) };
            // A mirror image may come by the very moves that are missing here.
            let cells = (shape == Some(Shape::Lists)).then_some(&begun.cells);
            results
                .entry((run.trace().start.class, owner, depth, begun.class, cells))
                .or_default()
                .insert(result.class);
        }
    }
    results.values().map(HashSet::len).max().unwrap_or(0).min(4)
}

/// The most moves that the search sets out to make from one board: its calls, or the turns of its loop. `None` for lists.
pub fn tries(reading: &Reading, runs: &[Watched]) -> Option<usize> {
    let of_run = |Watched { recording, moves, .. }: &Watched| {
        let mut calls = HashMap::new();
        for call in recording.spans.iter().filter(|span| span.is_call && reading.functions.contains(&span.site)) {
            let caller = recording
                .around(call.events.start)
                .skip(1)
                .find(|(_, it)| it.is_call && reading.functions.contains(&it.site));
            *calls.entry(caller.map(|it| it.0)).or_insert(0) += usize::from(caller.is_some());
        }
        let innermost = |seen: &SeenMove| {
            let mut around =
                recording.around(seen.work.start).take_while(|(_, it)| !reading.functions.contains(&it.site));
            around.find(|(_, it)| reading.loops.contains(&it.site)).map(|(_, it)| it.turns.len())
        };
        calls.into_values().chain(moves.iter().filter_map(innermost)).max()
    };
    runs.iter().filter_map(of_run).max().filter(|_| reading.shape != Shape::Lists)
}

/// Crowded with three values, so that tiles go on merging, and with four different moves. One in five has more gaps.
pub fn crowded(side: usize, smallest: u8, seed: u64) -> Board {
    let mut rng = Rng::new([side as u64, smallest.into(), seed]);
    let boards = std::iter::repeat_with(|| {
        Grid::scattered(&mut rng, side, if seed % 5 == 2 { 62 } else { 82 }, smallest..=smallest + 2).board()
    });
    let has_four_moves = |board: &Board| Position::of(board).has_four_moves();
    boards.take(100).find(has_four_moves).expect("most crowded boards have four moves")
}

pub struct Watcher<'a, 't, R> {
    pub tester: &'a Tester<'a, R>,
    pub dialect: &'a dyn Dialect,
    pub copy: InstrumentedCopy<'a, R>,
    /// The edits that are switched on.
    pub edits: Vec<usize>,
    pub seen: Observed<'a, 't>,
    /// The factor for the steps of a probe.
    scale: u64,
}

impl<'a, 't, R: Runner> Watcher<'a, 't, R> {
    pub fn new(
        tester: &'a Tester<'a, R>,
        dialect: &'a dyn Dialect,
        outline: &'a Outline<'t>,
        copy: InstrumentedCopy<'a, R>,
    ) -> Self {
        let (modes, over_cells, layout, reading, probes) = Default::default();
        let seen = Observed { outline, modes, over_cells, layout, reading, probes };
        Self { tester, dialect, copy, edits: Vec::new(), seen, scale: 1 }
    }

    /// Finds where moves begin and end, and watches the probes.
    pub async fn calibrate(&mut self) -> Result<(), Halt> {
        let (outline, large) = (self.seen.outline, crowded(CALIBRATION_SIDE, 1, 0));
        let all = vec![Mode::Always; outline.sites.len()];
        // A program may list all its sequences before it makes a move.
        for scale in [1, 8] {
            let trace = self.trace(&large, 0..=scale * CALIBRATION_STEPS, &all).await?;
            let (spans, _) = spans::spans(outline, &trace, &all);
            self.seen.over_cells = spans::over_cells(outline, &spans);
            (self.seen.modes, self.scale) = (spans::modes(outline, &trace, &spans, &self.seen.over_cells), scale);
            let boards = self.probe_boards(0);
            let outputs = self.run(&boards, &self.edits, &self.seen.modes).await?;
            self.seen.layout = Layout::learn(&outputs[0].run.stderr, &boards[0].0, 1 << PROBES[0].1);
            let probes = boards.iter().zip(outputs).map(|((board, _), output)| self.seen.read(board, output)).collect();
            self.seen.adopt(probes);
            if self.seen.reading.is_some() || self.seen.probes.iter().all(|run| run.output.is_whole) {
                break;
            }
        }
        Ok(())
    }

    /// Each with its steps. Another seed gives fresh ones.
    pub fn probe_boards(&self, seed: u64) -> Vec<(Board, u64)> {
        let probe = |(index, (side, smallest)): (u64, (usize, u8))| {
            (crowded(side, smallest, 10 * seed + index), self.scale * PROBE_STEPS * (side * side).clamp(12, 25) as u64)
        };
        (0..).zip(PROBES).map(probe).collect()
    }

    /// The steps of a run that is to end by itself.
    pub fn whole(&self) -> u64 {
        self.dialect.budget().steps
    }

    pub fn request<'r>(
        &self,
        board: &Board,
        steps: RangeInclusive<u64>,
        edits: &'r [usize],
        modes: &'r [Mode],
    ) -> Request<'r> {
        Request { input: self.tester.form.lead() + &board.to_string(), side: board.width(), edits, steps, modes }
    }

    async fn run(&self, boards: &[(Board, u64)], edits: &[usize], modes: &[Mode]) -> Result<Vec<Output>, Halt> {
        self.copy
            .run(&Vec::from_iter(boards.iter().map(|(board, steps)| self.request(board, 0..=*steps, edits, modes))))
            .await
    }

    pub async fn watch(&self, requests: &[(&Board, u64, &[usize])]) -> Result<Vec<Watched>, Halt> {
        let request =
            |&(board, steps, edits): &(&Board, u64, _)| self.request(board, 0..=steps, edits, &self.seen.modes);
        let outputs = self.copy.run(&Vec::from_iter(requests.iter().map(request))).await?;
        Ok(requests.iter().zip(outputs).map(|((board, ..), output)| self.seen.read(board, output)).collect())
    }

    pub async fn watch_one(&self, board: &Board, steps: u64) -> Result<Watched, Halt> {
        self.watch(&[(board, steps, &self.edits)]).await?.pop().ok_or(Halt::Interrupted)
    }

    pub async fn trace(&self, board: &Board, steps: RangeInclusive<u64>, modes: &[Mode]) -> Result<Trace, Halt> {
        let output = self.copy.run_one(self.request(board, steps, &self.edits, modes)).await?;
        Ok(Trace::read(&output.run.stderr, board, modes.len(), &self.seen.layout))
    }

    /// The last number that the program prints for each board. Without edits, it is the untouched program that runs.
    pub async fn printed(&self, boards: &[Board], edits: &[usize]) -> Result<Vec<Option<i64>>, Halt> {
        if !edits.is_empty() {
            let boards = Vec::from_iter(boards.iter().map(|board| (board.clone(), 2 * self.whole())));
            return Ok(self.run(&boards, edits, &[]).await?.iter().map(Output::printed).collect());
        }
        let limit = self.tester.runner.limits().time.clamp(Duration::from_secs(2), Duration::from_secs(10));
        let job = |board: &Board| Job::new(self.tester.form.lead() + &board.to_string(), limit);
        let runs = self.tester.runner.run(&Vec::from_iter(boards.iter().map(job)), &|_, _| false).await?;
        let number = |text: &str| text.split_whitespace().next_back()?.parse().ok();
        Ok(runs.iter().map(|run| number(&run.stdout).filter(|_| run.ending == Ending::Finished)).collect())
    }
}
