//! A progress line on standard error, if that is a terminal.
//!
//! It is drawn here because `indicatif` links libm, which adds a tenth to the time of a five-move run.

use std::{
    io::{self, IsTerminal, Write},
    sync::{Arc, Mutex, PoisonError},
    time::{Duration, Instant},
};

use maxtile::{Options, Progress};

use maxtile::view::words::abbreviated;

/// Shorter work shows nothing.
const PATIENCE: Duration = Duration::from_millis(500);
const REDRAW_EVERY: Duration = Duration::from_millis(80);
const BAR: usize = 14;

#[derive(Clone)]
pub struct Line {
    state: Arc<Mutex<State>>,
}

struct State {
    next_draw: Instant,
    /// How many columns the line now takes.
    drawn: usize,
}

impl Line {
    pub fn new() -> Self {
        Self { state: Arc::new(Mutex::new(State { next_draw: Instant::now() + PATIENCE, drawn: 0 })) }
    }

    /// Makes searches with these options report here.
    pub fn follow(&self, options: Options) -> Options {
        if !io::stderr().is_terminal() {
            return options;
        }
        let line = self.clone();
        options.on_progress(move |progress| line.show(progress.fraction, &describe(progress)))
    }

    /// The message must be ASCII.
    pub fn show(&self, fraction: Option<f64>, message: &str) {
        let mut state = self.state.lock().unwrap_or_else(PoisonError::into_inner);
        if Instant::now() < state.next_draw {
            return;
        }
        state.next_draw = Instant::now() + REDRAW_EVERY;
        let Some((width, _)) = terminal_size::terminal_size_of(io::stderr()).or_else(fallback_size) else { return };
        let bar =
            |done: f64| format!("[{:BAR$}] {:>2}% ", "=".repeat((done * BAR as f64) as usize), (done * 100.0) as u8);
        let line = fraction.map(bar).unwrap_or_default() + message;
        state.draw(&line[..line.len().min(usize::from(width.0) - 1)]);
    }

    /// Call this before printing anything else.
    pub fn clear(&self) {
        let mut state = self.state.lock().unwrap_or_else(PoisonError::into_inner);
        if state.drawn > 0 {
            state.draw("");
        }
    }
}

impl State {
    /// Leaves the cursor at the start, where the echo of Ctrl-C is cleared with the line.
    fn draw(&mut self, line: &str) {
        // Progress is not worth failing for.
        let _ = io::stderr().write_all(format!("\r{line:0$}\r", self.drawn).as_bytes());
        self.drawn = line.len();
    }
}

/// For a terminal that does not know its size.
fn fallback_size() -> Option<(terminal_size::Width, terminal_size::Height)> {
    io::stderr().is_terminal().then_some((terminal_size::Width(80), terminal_size::Height(24)))
}

fn describe(progress: &Progress) -> String {
    let Progress { max_tile, upper_bound, target, depth, .. } = progress;
    let speed = abbreviated((progress.positions as f64 / progress.elapsed.as_secs_f64()) as u64);
    let task = if target <= max_tile { "shortening".into() } else { format!("trying {target}") };
    let depth = if progress.fraction.is_none() { format!(", depth {depth}") } else { String::new() };
    format!("best {max_tile}, bound {upper_bound}, {speed} boards/s, {task}{depth}")
}
