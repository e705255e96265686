//! A progress line on standard error, if that is a terminal.

use std::{
    io::{self, IsTerminal},
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::{Duration, Instant},
};

use indicatif::{ProgressBar, ProgressStyle};
use maxtile::{
    Options, Progress, say,
    view::{style::clipped, words::abbreviated},
};

use crate::terminal::lang;

/// Shorter work shows nothing.
const PATIENCE: Duration = Duration::from_millis(500);
const WITH_BAR: &str = "[{bar:14}] {percent:>2}% {msg}";
/// What that takes before the message, at 100%.
const BAR_COLUMNS: usize = 22;
const STEPS: u64 = 1000;

#[derive(Clone)]
pub struct Line {
    start: Instant,
    bar: Arc<Mutex<Option<ProgressBar>>>,
}

impl Line {
    pub fn new() -> Self {
        Self { start: Instant::now(), bar: Arc::default() }
    }

    /// Makes searches with these options report here.
    pub fn follow(&self, options: Options) -> Options {
        if !io::stderr().is_terminal() {
            return options;
        }
        let line = self.clone();
        options.on_progress(move |progress| line.show(progress.fraction, &describe(progress)))
    }

    pub fn show(&self, fraction: Option<f64>, message: &str) {
        if self.start.elapsed() < PATIENCE {
            return;
        }
        let (template, taken) = if fraction.is_some() { (WITH_BAR, BAR_COLUMNS) } else { ("{msg}", 0) };
        let width = terminal_size::terminal_size_of(io::stderr()).map_or(80, |(width, _)| usize::from(width.0));
        let mut bar = self.bar();
        let bar = bar.get_or_insert_with(|| ProgressBar::new(STEPS));
        bar.set_style(ProgressStyle::with_template(template).expect("a valid template").progress_chars("= "));
        bar.set_message(clipped(message, width.saturating_sub(taken + 1)));
        bar.set_position((fraction.unwrap_or(0.0) * STEPS as f64) as u64);
    }

    /// Call this before printing anything else.
    pub fn clear(&self) {
        if let Some(bar) = self.bar().take() {
            bar.finish_and_clear();
        }
    }

    fn bar(&self) -> MutexGuard<'_, Option<ProgressBar>> {
        self.bar.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn describe(progress: &Progress) -> String {
    let Progress { max_tile, upper_bound, target, depth, .. } = *progress;
    let speed = abbreviated((progress.positions as f64 / progress.elapsed.as_secs_f64()) as u64);
    let id = if target <= max_tile { "progress-shortening" } else { "progress-trying" };
    say!(lang(), id, best = max_tile, bound = upper_bound, speed = speed, target = target, depth = depth)
}
