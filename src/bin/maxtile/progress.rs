//! A progress line on standard error, if that is a terminal.

use std::{
    io::{self, IsTerminal},
    sync::{Arc, Mutex, PoisonError},
    time::{Duration, Instant},
};

use indicatif::{ProgressBar, ProgressStyle};
use maxtile::{Options, Progress};

use crate::view::words::abbreviated;

/// Shorter work shows nothing.
const PATIENCE: Duration = Duration::from_millis(500);
const STEPS: f64 = 1000.0;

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
        options.on_progress(move |progress| line.show(progress.fraction, describe(progress)))
    }

    pub fn show(&self, fraction: Option<f64>, message: String) {
        if self.start.elapsed() < PATIENCE {
            return;
        }
        let template = if fraction.is_some() { "[{bar:14}] {percent:>2}% {wide_msg}" } else { "{spinner} {wide_msg}" };
        let mut bar = self.bar.lock().unwrap_or_else(PoisonError::into_inner);
        let bar = bar.get_or_insert_with(|| ProgressBar::new(STEPS as u64));
        if let Ok(style) = ProgressStyle::with_template(template) {
            bar.set_style(style.progress_chars("=> ").tick_chars("|/-\\ "));
        }
        bar.set_message(message);
        bar.set_position((fraction.unwrap_or(0.0) * STEPS) as u64);
    }

    /// Call this before printing anything else.
    pub fn clear(&self) {
        if let Some(bar) = self.bar.lock().unwrap_or_else(PoisonError::into_inner).take() {
            bar.finish_and_clear();
        }
    }
}

fn describe(progress: &Progress) -> String {
    let Progress { max_tile, upper_bound, target, depth, .. } = progress;
    let speed = abbreviated((progress.positions as f64 / progress.elapsed.as_secs_f64()) as u64);
    let task = if target <= max_tile { "shortening".into() } else { format!("trying {target}") };
    let depth = if progress.fraction.is_none() { format!(", depth {depth}") } else { String::new() };
    format!("best {max_tile}, bound {upper_bound}, {speed} boards/s, {task}{depth}")
}
