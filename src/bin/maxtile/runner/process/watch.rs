//! Holding a running program to its limits.

use std::{
    io,
    time::{Duration, Instant},
};

use maxtile::judge::{language::Limits, runner::Ending};

use super::{run_dir::RunDir, system::Meter};
use crate::{interrupt, outcome::Outcome};

/// Most runs are over before the first look at their memory.
const LOOK_EVERY: Duration = Duration::from_millis(15);

/// The time that a run took, and what `wait` gave or else the limit that it passed.
///
/// `wait` may block for as long as it is told. A run that `is_wanted` no more at its age counts as out of time.
pub fn watch<T>(
    run_dir: &RunDir,
    meter: &mut Meter,
    limits: Limits,
    is_wanted: impl Fn(Duration) -> bool,
    mut wait: impl FnMut(Duration) -> io::Result<Option<T>>,
) -> Outcome<(Duration, Result<T, Ending>)> {
    let (start, mut next_look) = (Instant::now(), LOOK_EVERY);
    loop {
        let end = wait((start.elapsed() / 8).clamp(Duration::from_micros(100), Duration::from_millis(3)))?;
        let elapsed = start.elapsed();
        interrupt::check()?;
        if end.is_none() {
            if elapsed < next_look {
                continue;
            }
            meter.look();
            // A look at a large family is slow, and must not take a core for itself.
            next_look = start.elapsed() + LOOK_EVERY.max((start.elapsed() - elapsed) * 4);
        }
        let time = elapsed.saturating_sub(meter.queued);
        let breaches = [
            (meter.memory > limits.memory, Ending::OutOfMemory),
            (run_dir.has_flooded(), Ending::Flooded),
            (time > limits.time || !is_wanted(elapsed), Ending::OutOfTime),
        ];
        if let Some((_, ending)) = breaches.into_iter().find(|&(is_breached, _)| is_breached) {
            return Ok((time, Err(ending)));
        }
        if let Some(end) = end {
            return Ok((time, Ok(end)));
        }
    }
}
