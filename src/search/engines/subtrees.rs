//! Shares the subtrees below a frontier among threads.

use std::{
    ops::{Range, RangeInclusive},
    sync::{
        OnceLock,
        atomic::{AtomicU32, Ordering::Relaxed},
    },
};

use super::visited::Id;
use crate::{
    board::Move,
    search::{
        runtime::{Context, Full, in_parallel},
        solution::Stop,
    },
};

/// The chunks shrink to this many times the least size. Against 1, that saves 3 to 5% at 12 to 14 moves.
const LAST_CHUNKS: u32 = 4;

/// Why a depth-first search leaves a subtree early.
pub enum Exit {
    Found(Vec<Move>),
    Stopped(Stop),
    /// Another thread has ended the search.
    Overtaken,
}

impl From<Stop> for Exit {
    fn from(stop: Stop) -> Self {
        Self::Stopped(stop)
    }
}

impl From<Full> for Exit {
    fn from(_: Full) -> Self {
        Self::Stopped(Stop::Memory)
    }
}

pub struct Subtrees<'a> {
    context: &'a Context<'a>,
    threads: u32,
    roots: Range<Id>,
    /// The first root that no thread has taken.
    next: AtomicU32,
    finished: AtomicU32,
    ended: OnceLock<Result<Vec<Move>, Stop>>,
}

impl<'a> Subtrees<'a> {
    /// Runs `work` on each thread. Gives the moves that one of them found, or `None` if there are none.
    pub fn search(
        roots: Range<Id>,
        threads: usize,
        context: &'a Context,
        work: impl Fn(&Self) -> Result<(), Exit> + Sync,
    ) -> Result<Option<Vec<Move>>, Stop> {
        let (next, finished) = (AtomicU32::new(roots.start), AtomicU32::new(0));
        let subtrees = Self { context, threads: threads as u32, roots, next, finished, ended: OnceLock::new() };
        context.update_progress(|progress| progress.fraction = Some(0.0));
        in_parallel(threads, || match work(&subtrees) {
            Err(Exit::Found(moves)) => drop(subtrees.ended.set(Ok(moves))),
            Err(Exit::Stopped(stop)) => drop(subtrees.ended.set(Err(stop))),
            Err(Exit::Overtaken) | Ok(()) => {}
        });
        let is_complete = subtrees.finished.into_inner() as usize == subtrees.roots.len();
        let ended = subtrees.ended.into_inner();
        assert!(ended.is_some() || is_complete, "only a search of every subtree proves that there are no moves");
        ended.transpose()
    }

    /// Calls `search` with roots that no other thread has, until none is left. Within `sizes`, the chunks start
    /// small, since the first roots are the likeliest to end the search. They shrink again as the work runs out, so
    /// that the threads finish together.
    pub fn take_all(
        &self,
        sizes: RangeInclusive<u32>,
        mut search: impl FnMut(Range<Id>) -> Result<(), Exit>,
    ) -> Result<(), Exit> {
        let chunk_end = |start: Id| {
            let (taken, left) = (start - self.roots.start, self.roots.end - start);
            let share = (left / (2 * self.threads - 1)).max(LAST_CHUNKS * sizes.start());
            let size = taken.saturating_mul(3).min(share).clamp(*sizes.start(), *sizes.end());
            // A small rest is not worth a chunk of its own.
            start + if left <= (size + size / 3).min(*sizes.end()) { left } else { size.min(left) }
        };
        while let Ok(start) =
            self.next.fetch_update(Relaxed, Relaxed, |start| (start < self.roots.end).then(|| chunk_end(start)))
        {
            let size = chunk_end(start) - start;
            search(start..start + size)?;
            let fraction = f64::from(self.finished.fetch_add(size, Relaxed) + size) / self.roots.len() as f64;
            self.context.update_progress(|progress| progress.fraction = Some(fraction));
        }
        Ok(())
    }

    pub fn check(&self) -> Result<(), Exit> {
        if self.ended.get().is_some() { Err(Exit::Overtaken) } else { Ok(()) }
    }
}
