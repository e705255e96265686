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
    /// With the index of the run that shows it.
    pub fault: Option<(usize, Fault)>,
}

/// How many different moves are wrong, and how many are legal and change the board.
pub fn variety<'a>(steps: impl Iterator<Item = &'a Step>) -> (usize, usize) {
    let (wrong, legal): (Vec<_>, Vec<_>) = steps.partition(|step| step.is_wrong());
    let distinct = |steps: Vec<&Step>| {
        let changing = steps.into_iter().filter(|step| step.changes() || step.is_wrong());
        changing.map(|step| (step.from.class, step.to.class)).collect::<BTreeSet<_>>().len()
    };
    (distinct(wrong), distinct(legal))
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
    pub async fn make<R: Runner>(
        rig: &Rig<'_, R>,
        outline: &Outline<'_>,
        failure: &Trial,
        oracle: Oracle,
        budget: u64,
    ) -> Result<Self, Halt> {
        // Only what the copy does matters here, not what it prints.
        let case = |grid| Case { name: String::new(), grid, expected: 0 };
        let everything = vec![Mode::Always; outline.sites.len()];
        let survey =
            Order { case: &case(crowded(SURVEY_SIDE, 1)), edit: None, steps: SURVEY_STEPS, modes: Some(&everything) };
        let surveyed = rig.run(&[survey]).await?.pop().ok_or(Halt::Interrupted)?;
        let modes = spans::modes(outline, &record(outline, &surveyed, &everything).trace);

        let further = FURTHER_BOARDS.map(|(side, smallest)| case(crowded(side, smallest)));
        let is_small = failure.case.grid.side <= 6 && failure.verdict == Verdict::WrongAnswer;
        let cases = iter::once((&failure.case, if is_small { budget } else { budget / 4 }));
        let cases = cases.chain(further.iter().map(|case| (case, budget / 25)));
        let orders: Vec<_> =
            cases.map(|(case, steps)| Order { case, edit: None, steps, modes: Some(&modes) }).collect();
        let outcomes = rig.run(&orders).await?;
        let recordings: Vec<_> = outcomes.iter().map(|outcome| record(outline, outcome, &modes)).collect();
        let design = Design::find(outline, &recordings.iter().skip(1).collect::<Vec<_>>());

        let watched = |((outcome, recording), order): ((Outcome, Recording), &Order)| Watched {
            budget: order.steps,
            steps: design.as_ref().map_or(Vec::new(), |design| design.steps(&recording)),
            case: outcome.trial.case,
            recording,
            cost: outcome.steps,
            is_whole: outcome.is_whole,
        };
        let runs = iter::zip(outcomes, recordings).zip(&orders).map(watched).collect();
        let mut observation = Self { modes, design, runs, fault: None };
        observation.fault = observation.find_fault(failure, oracle);
        Ok(observation)
    }

    pub fn steps(&self) -> impl Iterator<Item = &Step> {
        self.runs.iter().flat_map(|run| &run.steps)
    }

    /// The steps of another run of the copy.
    pub fn steps_of(&self, outline: &Outline, outcome: &Outcome) -> Vec<Step> {
        self.design.as_ref().map_or(Vec::new(), |design| design.steps(&record(outline, outcome, &self.modes)))
    }

    /// In each run that has one, the first wrong step: the indices of both, and the fault.
    pub fn wrong_steps(&self) -> impl Iterator<Item = (usize, usize, Fault)> {
        let are_strays = faults::are_strays(self.steps());
        self.runs.iter().enumerate().filter_map(move |(index, run)| {
            faults::first_wrong(&run.steps, are_strays).map(|(step, fault)| (index, step, fault))
        })
    }

    fn find_fault(&self, failure: &Trial, oracle: Oracle) -> Option<(usize, Fault)> {
        // A large board is hard to read.
        if let Some((run, _, fault)) = self.wrong_steps().min_by_key(|(run, ..)| self.runs[*run].case.grid.side > 6) {
            return Some((run, fault));
        }
        let Watched { recording, steps, is_whole, .. } = &self.runs[0];
        let fault = match failure.verdict {
            Verdict::WrongAnswer if self.design.is_some() => {
                faults::wrong_result(&recording.trace, steps, failure, oracle, *is_whole)
            }
            Verdict::WrongAnswer => None,
            _ => self.endless(),
        };
        fault.map(|fault| (0, fault))
    }

    /// A loop within one move that uses up the steps, or a recursion that only goes deeper.
    fn endless(&self) -> Option<Fault> {
        let Watched { recording: Recording { trace, spans }, cost, budget, case, .. } = &self.runs[0];
        let end = trace.events.len();
        let open_calls = spans.iter().filter(|span| span.is_call && !span.is_finished).count();
        // Between two looks, a right move takes some steps for each cell and each place that it passes.
        let steps_per_event = 10 * (case.grid.side as u64 + 1).pow(2);
        let kind = if open_calls > RUNAWAY_DEPTH {
            Kind::Search
        } else if cost > budget && *cost > steps_per_event * end as u64 {
            Kind::Slide
        } else {
            return None;
        };
        let last_look = (0..end).rfind(|&at| trace.sites(at..at + 1).any(|site| self.modes[site] == Mode::Look))?;
        Some(Fault { kind, is_certain: false, sighting: Sighting::Endless, events: last_look..end })
    }
}
