//! Shares the boards of a frontier among threads.

use std::{
    ops::RangeInclusive,
    sync::{
        OnceLock,
        atomic::{AtomicUsize, Ordering::Relaxed},
    },
};

use super::{Stop, placement::Placement, table::Id, watch::Watch};
use crate::board::Move;

const FIRST_HELPING: usize = 16;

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

pub struct Team<'a> {
    watch: &'a Watch<'a>,
    threads: usize,
    boards: &'a [Id],
    claimed: AtomicUsize,
    finished: AtomicUsize,
    ended: OnceLock<Result<Vec<Move>, Stop>>,
}

impl<'a> Team<'a> {
    /// Runs `work` on each thread. Gives the moves that one of them found, or `None` if none did.
    pub fn run(
        boards: &'a [Id],
        threads: usize,
        watch: &'a Watch,
        work: impl Fn(&Self) -> Result<(), Exit> + Sync,
    ) -> Result<Option<Vec<Move>>, Stop> {
        let team = Self {
            watch,
            threads,
            boards,
            claimed: AtomicUsize::new(0),
            finished: AtomicUsize::new(0),
            ended: OnceLock::new(),
        };
        watch.note(|progress| progress.fraction = Some(0.0));
        let member = || match work(&team) {
            Err(Exit::Found(moves)) => drop(team.ended.set(Ok(moves))),
            Err(Exit::Stopped(stop)) => drop(team.ended.set(Err(stop))),
            Err(Exit::Overtaken) | Ok(()) => {}
        };
        let (placement, placed) = (&Placement::here(), &AtomicUsize::new(0));
        std::thread::scope(|scope| {
            let start = |helper| {
                std::thread::Builder::new().spawn_scoped(scope, move || {
                    placement.move_away(helper);
                    placed.fetch_add(1, Relaxed);
                    member();
                })
            };
            // A thread that the system refuses leaves its share to the others.
            let helpers = (1..threads).map_while(|helper| start(helper).ok()).count();
            while placed.load(Relaxed) < helpers {
                std::thread::yield_now();
            }
            member();
        });
        team.ended.into_inner().transpose()
    }

    /// Calls `search` with boards that no other thread has, until none is left. Within `sizes`, the
    /// helpings start small, as the first boards are the likeliest to succeed, and shrink again as the
    /// work runs out, so that the threads finish together.
    pub fn share(
        &self,
        sizes: RangeInclusive<usize>,
        mut search: impl FnMut(&[Id]) -> Result<(), Exit>,
    ) -> Result<(), Exit> {
        let total = self.boards.len();
        let end_of_helping = |start: usize| {
            let fair = if self.threads == 1 { total } else { (total - start) / (2 * self.threads) };
            let grown = FIRST_HELPING.max(start / self.threads);
            total.min(start + fair.min(grown).clamp(*sizes.start(), *sizes.end()))
        };
        while let Ok(start) =
            self.claimed.fetch_update(Relaxed, Relaxed, |start| (start < total).then(|| end_of_helping(start)))
        {
            let boards = &self.boards[start..end_of_helping(start)];
            search(boards)?;
            let finished = self.finished.fetch_add(boards.len(), Relaxed) + boards.len();
            self.watch.note(|progress| progress.fraction = Some(finished as f64 / total as f64));
        }
        Ok(())
    }

    pub fn check(&self) -> Result<(), Exit> {
        if self.ended.get().is_some() { Err(Exit::Overtaken) } else { Ok(()) }
    }
}
