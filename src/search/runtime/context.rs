//! The limits of a running search, and its reports.

use std::{
    num::NonZeroUsize,
    sync::{
        Mutex, OnceLock, PoisonError,
        atomic::{AtomicU64, Ordering::Relaxed},
    },
    time::Duration,
};

use fearless_simd::Level;

use super::{memory::Memory, system::Instant};
use crate::{
    kernel::levels,
    search::{
        options::{Options, Progress},
        solution::Stop,
    },
};

const REPORT_EVERY: Duration = Duration::from_millis(100);
/// How many boards a thread makes between two looks at the limits: 10 ms of the largest, one at a time.
const CHECK_EVERY: u64 = 2048;

/// What all threads and all goals of one search share.
pub struct Context<'a> {
    pub options: &'a Options,
    pub level: Level,
    pub memory: Memory,
    start: Instant,
    positions: AtomicU64,
    cores: OnceLock<usize>,
    /// Its `elapsed` is the time of the last report.
    progress: Mutex<Progress>,
}

impl<'a> Context<'a> {
    pub fn new(options: &'a Options) -> Self {
        Self {
            options,
            level: levels::chosen(),
            memory: Memory::new(options.memory),
            start: Instant::now(),
            positions: AtomicU64::new(0),
            cores: OnceLock::new(),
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

    /// How many threads to use where so many would be `useful`.
    pub fn threads(&self, useful: usize) -> usize {
        // Counting the cores reads files, which takes longer than a short search.
        if useful <= 1 {
            return 1;
        }
        let cores = || *self.cores.get_or_init(super::cores);
        useful.min(self.options.threads.map_or_else(cores, NonZeroUsize::get))
    }

    pub fn positions(&self) -> u64 {
        self.positions.load(Relaxed)
    }

    /// The time that a search may plan with. Under a limit of positions, no clock may steer it.
    pub fn time_left(&self) -> Option<Duration> {
        let limit = self.options.time_limit.filter(|_| self.options.position_limit.is_none())?;
        Some(limit.saturating_sub(self.start.elapsed()))
    }

    pub fn update_progress(&self, change: impl FnOnce(&mut Progress)) {
        change(&mut self.progress.lock().unwrap_or_else(PoisonError::into_inner));
    }

    pub fn counter(&self) -> Counter<'_> {
        Counter { context: self, unreported: 0 }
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

/// One thread's count of the boards that it has made.
pub struct Counter<'a> {
    context: &'a Context<'a>,
    unreported: u64,
}

impl Counter<'_> {
    pub fn add(&mut self, boards: u64) {
        self.unreported += boards;
    }

    /// Looks at the limits if enough boards have been made since the last look.
    pub fn poll(&mut self) -> Result<(), Stop> {
        if self.unreported < CHECK_EVERY { Ok(()) } else { self.check() }
    }

    pub fn check(&mut self) -> Result<(), Stop> {
        self.flush();
        self.context.check()
    }

    fn flush(&mut self) {
        self.context.positions.fetch_add(std::mem::take(&mut self.unreported), Relaxed);
    }
}

impl Drop for Counter<'_> {
    fn drop(&mut self) {
        self.flush();
    }
}
