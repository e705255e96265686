//! The limits of a running search, and its reports. One watch is shared by all threads.

use std::{
    num::NonZeroUsize,
    sync::{
        Mutex, PoisonError,
        atomic::{AtomicU64, Ordering::Relaxed},
    },
    time::Duration,
};

use fearless_simd::Level;
use web_time::Instant;

use super::{Options, Progress, Stop, memory::Memory};

const REPORT_EVERY: Duration = Duration::from_millis(100);
/// How many boards a thread makes between two looks at the limits.
const TICK: u64 = 8192;

pub struct Watch<'a> {
    pub options: &'a Options,
    pub level: Level,
    pub memory: Memory,
    start: Instant,
    positions: AtomicU64,
    /// Its `elapsed` is the time of the last report.
    progress: Mutex<Progress>,
}

impl<'a> Watch<'a> {
    pub fn new(options: &'a Options, level: Level) -> Self {
        Self {
            options,
            level,
            memory: Memory::new(options.memory),
            start: Instant::now(),
            positions: AtomicU64::new(0),
            progress: Mutex::new(Progress {
                max_tile: 0,
                upper_bound: 0,
                positions: 0,
                elapsed: Duration::ZERO,
                target: 0,
                depth: 0,
                fraction: None,
            }),
        }
    }

    pub fn threads(&self) -> usize {
        self.options.threads.or_else(|| std::thread::available_parallelism().ok()).map_or(1, NonZeroUsize::get)
    }

    pub fn positions(&self) -> u64 {
        self.positions.load(Relaxed)
    }

    pub fn note(&self, change: impl FnOnce(&mut Progress)) {
        change(&mut self.progress.lock().unwrap_or_else(PoisonError::into_inner));
    }

    pub fn meter(&self) -> Meter<'_> {
        Meter { watch: self, unreported: 0 }
    }

    /// Fails if a limit is reached, and reports progress when it is due.
    pub fn check(&self) -> Result<(), Stop> {
        if self.options.position_limit.is_some_and(|limit| self.positions() >= limit) {
            return Err(Stop::Positions);
        }
        if self.options.cancel.as_ref().is_some_and(|flag| flag.load(Relaxed)) {
            return Err(Stop::Cancelled);
        }
        let elapsed = self.start.elapsed();
        if self.options.time_limit.is_some_and(|limit| elapsed >= limit) {
            return Err(Stop::TimeLimit);
        }
        if let Some(callback) = &self.options.on_progress
            && let Ok(mut progress) = self.progress.try_lock()
            && elapsed >= progress.elapsed + REPORT_EVERY
        {
            (progress.elapsed, progress.positions) = (elapsed, self.positions());
            callback(&progress);
        }
        Ok(())
    }
}

/// One thread's count of boards.
pub struct Meter<'a> {
    watch: &'a Watch<'a>,
    unreported: u64,
}

impl Meter<'_> {
    pub fn count(&mut self, boards: u64) {
        self.unreported += boards;
    }

    /// Looks at the limits if enough boards have been counted since the last look.
    pub fn tick(&mut self) -> Result<(), Stop> {
        if self.unreported < TICK {
            return Ok(());
        }
        self.flush();
        self.watch.check()
    }

    fn flush(&mut self) {
        self.watch.positions.fetch_add(std::mem::take(&mut self.unreported), Relaxed);
    }
}

impl Drop for Meter<'_> {
    fn drop(&mut self) {
        self.flush();
    }
}
