//! Watches the copy on the counterexample and on a few small boards.

use std::{collections::BTreeSet, iter};

use super::{
    faults::{self, Fault},
    location::{Kind, Sighting},
    outline::Outline,
    rig::{Order, Outcome, Rig},
    spans::{self, SURVEY_SIDE},
    steps::{Design, Recording, Step},
    trace::{Mode, Trace},
};
use crate::judge::{
    boards::{Case, Grid, Oracle, Rng},
    monitor::Halt,
    runner::Runner,
    trial::{Trial, Verdict},
};

/// A larger board is hard to follow by eye, and slow to watch.
pub const READABLE_SIDE: usize = 8;
/// Enough for a few dozen moves on the survey's board.
const SURVEY_STEPS: u64 = 150_000;
/// The side and the smallest exponent of each further board. They are crowded, so that tiles go on merging.
const FURTHER_BOARDS: [(usize, u8); 5] = [(3, 1), (4, 1), (4, 7), (5, 1), (3, 8)];
/// No search of the problem recurses so deep.
const RUNAWAY_DEPTH: usize = 60;

/// One watched run.
pub struct Watched {
    pub case: Case,
    pub recording: Recording,
    pub steps: Vec<Step>,
    /// The steps of the program, as its budget counts them.
    pub cost: u64,
    pub budget: u64,
    pub is_whole: bool,
}

pub struct Observation {
    pub modes: Vec<Mode>,
    pub design: Option<Design>,
    /// The counterexample comes first.
    pub runs: Vec<Watched>,
    may_turn: bool,
    /// The wrong steps are right moves from wrong boards.
    are_strays: bool,
    /// On the counterexample, twice the steps bring no further look.
    is_stuck: bool,
}

fn crowded(side: usize, smallest: u8) -> Grid {
    let mut rng = Rng::new([side as u64, smallest.into()]);
    Grid::from_fn(side, |_, _| if rng.percent(20) { 0 } else { rng.within(smallest..=smallest + 2) })
}

fn record(outline: &Outline, outcome: &Outcome, modes: &[Mode]) -> Recording {
    let Trial { case, run, .. } = &outcome.trial;
    let trace = Trace::read(&run.stderr, &case.grid.board(), outline.sites.len());
    Recording { spans: spans::spans(outline, &trace, modes), trace }
}

impl Observation {
    /// `budget` is the most steps of one run.
    pub async fn make<R: Runner>(
        rig: &Rig<'_, R>,
        outline: &Outline<'_>,
        failing: &Case,
        budget: u64,
    ) -> Result<Self, Halt> {
        // Only what the copy does matters here, not what it prints.
        let case = |grid| Case { name: String::new(), grid, expected: 0 };
        let (large, everything) = (case(crowded(SURVEY_SIDE, 1)), vec![Mode::Always; outline.sites.len()]);
        let survey =
            rig.run_one(Order { case: &large, edit: None, steps: SURVEY_STEPS, modes: Some(&everything) }).await?;
        let modes = spans::modes(outline, &record(outline, &survey, &everything).trace);

        let order = |case, steps| Order { case, edit: None, steps, modes: Some(&modes) };
        let further = FURTHER_BOARDS.map(|(side, smallest)| case(crowded(side, smallest)));
        let is_small = failing.grid.side <= READABLE_SIDE;
        let first = order(failing, if is_small { budget } else { budget / 4 });
        let orders: Vec<_> = iter::once(first).chain(further.iter().map(|case| order(case, budget / 25))).collect();
        let outcomes = rig.run(&orders).await?;
        let recordings: Vec<_> = outcomes.iter().map(|outcome| record(outline, outcome, &modes)).collect();
        let design = Design::find(outline, &recordings.iter().skip(1).collect::<Vec<_>>());
        let is_stuck = is_small && outcomes[0].steps > budget && {
            let shorter = rig.run_one(order(failing, budget / 2)).await?;
            record(outline, &shorter, &modes).trace.events.len() == recordings[0].trace.events.len()
        };

        let watched = |((outcome, recording), order): ((Outcome, Recording), &Order)| Watched {
            steps: design.as_ref().map_or(Vec::new(), |design| design.steps(&recording)),
            case: outcome.trial.case,
            recording,
            cost: outcome.steps,
            budget: order.steps,
            is_whole: outcome.is_whole,
        };
        let mut runs: Vec<_> = iter::zip(outcomes, recordings).zip(&orders).map(watched).collect();
        let may_turn = !faults::mirrors_by_mistake(runs.iter().flat_map(|run| &run.steps));
        runs.iter_mut().flat_map(|run| &mut run.steps).for_each(|step| step.may_turn = may_turn);
        let are_strays = faults::are_strays(runs.iter().flat_map(|run| &run.steps));
        Ok(Self { modes, design, runs, may_turn, are_strays, is_stuck })
    }

    /// The steps of another run of the copy.
    pub fn steps_of(&self, outline: &Outline, outcome: &Outcome) -> Vec<Step> {
        let steps = self.design.iter().flat_map(|design| design.steps(&record(outline, outcome, &self.modes)));
        steps.map(|step| Step { may_turn: self.may_turn, ..step }).collect()
    }

    /// Whether a step shows the fault that is being looked for. A move from a board of garbage shows nothing new.
    pub fn is_faulty(&self, step: &Step) -> bool {
        step.is_wrong() && step.stray.is_some() == self.are_strays && step.from.is_legal()
    }

    /// How many different steps are faulty, and how many are legal and change the board.
    pub fn variety<'a>(&self, steps: impl IntoIterator<Item = &'a Step>) -> (usize, usize) {
        let (mut faulty, mut legal) = (BTreeSet::new(), BTreeSet::new());
        for step in steps {
            let classes = (step.from.class, step.to.class);
            faulty.extend(self.is_faulty(step).then_some(classes));
            legal.extend((step.changes() && !step.is_wrong()).then_some(classes));
        }
        (faulty.len(), legal.len())
    }

    /// The index of each run that has a faulty step, with that of the first.
    pub fn wrong_steps(&self) -> impl Iterator<Item = (usize, usize)> {
        let first =
            |(index, run): (usize, &Watched)| Some((index, run.steps.iter().position(|step| self.is_faulty(step))?));
        self.runs.iter().enumerate().filter_map(first)
    }

    /// With the index of the run that shows it.
    pub fn fault(&self, failure: &Trial, oracle: Oracle) -> Option<(usize, Fault)> {
        let is_large = |&run: &usize| self.runs[run].case.grid.side > READABLE_SIDE;
        if let Some(run) = self.wrong_steps().map(|(run, _)| run).min_by_key(is_large) {
            let faulty = self.runs[run].steps.iter().filter(|step| self.is_faulty(step));
            return Some((run, faults::wrong_step(faulty.min_by_key(|step| step.number)?)?));
        }
        let Watched { recording, steps, is_whole, .. } = &self.runs[0];
        let fault = match failure.verdict {
            Verdict::WrongAnswer if steps.is_empty() && recording.trace.start.largest() < failure.case.expected => None,
            Verdict::WrongAnswer if self.design.is_none() => None,
            Verdict::WrongAnswer => faults::wrong_result(&recording.trace, steps, failure, oracle, *is_whole),
            _ => self.endless(),
        };
        fault.map(|fault| (0, fault))
    }

    /// A loop within one move that uses up the steps, or a recursion that only goes deeper.
    pub fn endless(&self) -> Option<Fault> {
        let Recording { trace, spans } = &self.runs[0].recording;
        let runs_away = spans.iter().filter(|span| span.is_call && !span.is_finished).count() > RUNAWAY_DEPTH;
        let kind = if runs_away { Kind::Search } else { self.is_stuck.then_some(Kind::Slide)? };
        let end = trace.events.len();
        let last_look = (0..end).rfind(|&at| trace.sites(at..at + 1).any(|site| self.modes[site] == Mode::Look))?;
        Some(Fault { kind, is_certain: false, sighting: Sighting::Endless, events: last_look..end })
    }
}
