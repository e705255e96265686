//! The account of the memory that a search holds.

use std::sync::{
    OnceLock,
    atomic::{AtomicUsize, Ordering::Relaxed},
};

use super::system::free_memory;
use crate::search::solution::Stop;

/// Up to here a search does not ask what the machine has free: asking takes longer than most searches.
const MODEST: usize = 64 << 20;
/// Enough for a small search, so that a tiny limit does not refuse a trivial board.
const FLOOR: usize = 256 << 10;

pub struct Memory {
    limit: usize,
    used: AtomicUsize,
    machine_limit: OnceLock<usize>,
}

/// Bytes taken from a [`Memory`] until this is dropped.
pub struct Lease<'a> {
    memory: &'a Memory,
    bytes: usize,
    /// The lease takes at most this part of the whole, so that others can still work.
    share: f64,
}

/// The memory limit does not allow this.
#[derive(Debug)]
pub struct Full;

/// Why a step that needs memory was not finished. A full memory need not end the whole search.
#[derive(Debug)]
pub enum Halt {
    Full,
    Stopped(Stop),
}

impl From<Full> for Halt {
    fn from(_: Full) -> Self {
        Self::Full
    }
}

impl From<Stop> for Halt {
    fn from(stop: Stop) -> Self {
        Self::Stopped(stop)
    }
}

impl Memory {
    pub fn new(limit: u64) -> Self {
        let limit = usize::try_from(limit).unwrap_or(usize::MAX).max(FLOOR);
        Self { limit, used: AtomicUsize::new(0), machine_limit: OnceLock::new() }
    }

    pub fn lease(&self, share: f64) -> Lease<'_> {
        Lease { memory: self, bytes: 0, share }
    }

    fn limit_when_using(&self, used: usize) -> usize {
        if used <= MODEST {
            return self.limit;
        }
        self.limit.min(*self.machine_limit.get_or_init(|| free_memory().map_or(usize::MAX, |free| free / 4 * 3)))
    }
}

impl Lease<'_> {
    pub fn grow(&mut self, bytes: usize) -> Result<(), Full> {
        let used = self.memory.used.fetch_add(bytes, Relaxed) + bytes;
        self.bytes += bytes;
        let limit = self.memory.limit_when_using(used);
        if used > limit || self.bytes as f64 > limit as f64 * self.share {
            self.shrink(bytes);
            return Err(Full);
        }
        Ok(())
    }

    pub fn shrink(&mut self, bytes: usize) {
        self.memory.used.fetch_sub(bytes, Relaxed);
        self.bytes -= bytes;
    }

    /// Makes room in `items` for `more`, a quarter at a time so that little of the limit lies idle.
    pub fn reserve<T>(&mut self, items: &mut Vec<T>, more: usize) -> Result<(), Full> {
        if items.capacity() - items.len() >= more {
            return Ok(());
        }
        let added = more.max(items.capacity() / 4).max(64);
        self.grow(added * size_of::<T>())?;
        items.try_reserve_exact(items.capacity() - items.len() + added).map_err(|_| Full)
    }
}

impl Drop for Lease<'_> {
    fn drop(&mut self) {
        self.shrink(self.bytes);
    }
}
