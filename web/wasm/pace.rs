//! Times in the sandbox, as they would be on the judge. A known program, timed in the same sandbox, gives the scale.

use std::{
    cell::{Cell, RefCell},
    time::Duration,
};

use maxtile::judge::{
    language::Language,
    monitor::Halt,
    runner::{Ending, Job, Run, Source},
};
use serde::Serialize;

use crate::host::{Host, reply};

/// Two timings of the known program on an idle machine differ by less.
const NOISE: f64 = 1.25;

/// The least and the most that a browser slows a solution down, in units of how much it slows the known program down.
///
/// Measured on 31 learners' programs under Node.js, and on 32 model-written ones in Chromium:
///
/// | Programs | Least | Most |
/// |---|--:|--:|
/// | Python | 0.63 | 1.44 |
/// | JavaScript | 0.42 | 1.4 |
/// | C and C++ | 1.4 | 3.0 |
/// | With a `deque`, which is slow in libc++ | 1.5 | 6.2 |
/// | Numbers as text, by the unoptimised libc++.a | 8.3 | 18 |
fn spread(source: &Source) -> (f64, f64) {
    let text = source.text.replace(' ', "");
    let uses = |names: &[&str]| names.iter().any(|name| text.contains(name));
    match source.language {
        Language::Python => (0.55, 1.45),
        Language::JavaScript => (0.35, 1.6),
        _ if uses(&["to_string", "stringstream"]) => (1.3, 25.0),
        _ if uses(&["deque<", "queue<", "stack<"]) => (1.3, 7.0),
        _ => (1.3, 3.5),
    }
}

/// Of a program that is right on every case: the share of its time limit that the hardest case would take on the judge.
#[derive(Clone, Copy, Serialize)]
pub struct Speed {
    least: f64,
    most: f64,
}

impl Speed {
    pub fn is_enough(self) -> bool {
        self.most <= 1.0
    }
}

pub struct Pace {
    spread: (f64, f64),
    /// How many times longer than on the judge the known program takes here. It is measured only when that matters.
    slowdown: Cell<Option<f64>>,
    /// The last job that ran out of time beside others.
    late: RefCell<Option<Job>>,
    /// Until a run is late, none gets more than the judge's limit, so that an endless loop is soon told.
    has_been_late: Cell<bool>,
    /// The jobs that ended in time, with what they took here.
    timed: RefCell<Vec<(Job, Duration)>>,
}

impl Pace {
    pub fn new(source: &Source) -> Self {
        let (slowdown, late, has_been_late, timed) = Default::default();
        Self { spread: spread(source), slowdown, late, has_been_late, timed }
    }

    pub async fn measure(&self, host: &Host) -> Result<f64, Halt> {
        let slowdown = reply(host.slowdown()).await?;
        self.slowdown.set(Some(slowdown));
        Ok(slowdown)
    }

    fn scale(&self) -> f64 {
        let scale = self.slowdown.get().map_or(1.0, |slowdown| slowdown * self.spread.1);
        if self.has_been_late.get() { scale } else { scale.min(1.0) }
    }

    pub fn limit(&self, job: &Job) -> Duration {
        job.time_limit.mul_f64(self.scale())
    }

    /// The run with the least time that it would take on the judge, so that only a sure excess is a verdict.
    pub fn scaled(&self, job: &Job, run: Run) -> Run {
        match run.ending {
            Ending::OutOfTime => *self.late.borrow_mut() = Some(job.clone()),
            _ => self.timed.borrow_mut().push((job.clone(), run.time)),
        }
        Run { time: run.time.div_f64(self.scale()).min(job.time_limit), ..run }
    }

    /// A late job is run until the known program, timed straight afterwards, bears its outcome out.
    pub async fn run_alone(
        &self,
        host: &Host,
        job: &Job,
        start: impl AsyncFn(&Job, Duration) -> Result<Run, Halt>,
    ) -> Result<Run, Halt> {
        let mut job = job.clone();
        // The judge repeats a late run with more time, to tell near from hopeless. Here the spread does that.
        let late = self.late.take().filter(|late| late.input == job.input);
        if let Some(late) = &late {
            job.time_limit = late.time_limit;
            self.has_been_late.set(true);
            self.measure(host).await?;
        }
        loop {
            let limit = self.limit(&job);
            let run = start(&job, limit).await?;
            let is_late = run.ending == Ending::OutOfTime;
            if is_late || late.is_some() {
                self.has_been_late.set(true);
                self.measure(host).await?;
            }
            let stands = match is_late {
                true => self.limit(&job) <= limit.mul_f64(NOISE),
                false => run.time <= self.limit(&job).mul_f64(NOISE) || late.is_none(),
            };
            if stands {
                return Ok(self.scaled(&job, run));
            }
        }
    }

    /// A job that seems close to its limit is timed again, since it ran beside others and before the engine had
    /// optimised the program.
    pub async fn speed(
        &self,
        host: &Host,
        start: impl AsyncFn(&Job, Duration) -> Result<Run, Halt>,
    ) -> Result<Speed, Halt> {
        let earlier = self.slowdown.get().unwrap_or(f64::MAX);
        let slowdown = earlier.min(self.measure(host).await?);
        let share = |job: &Job, time: Duration| time.div_duration_f64(job.time_limit) / (slowdown * self.spread.0);
        let mut timed = self.timed.take();
        timed.sort_by(|one, other| share(&other.0, other.1).total_cmp(&share(&one.0, one.1)));
        let mut most = 0_f64;
        for (job, mut time) in timed {
            if share(&job, time) > 1.0 {
                time = time.min(start(&job, time).await?.time);
            }
            most = most.max(share(&job, time));
            if most > 1.0 {
                break;
            }
        }
        Ok(Speed { least: most * self.spread.0 / self.spread.1, most })
    }
}
