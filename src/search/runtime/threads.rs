//! Starts threads, on different cores.

use std::{
    sync::atomic::{AtomicUsize, Ordering::Relaxed},
    thread,
};

pub fn cores() -> usize {
    thread::available_parallelism().map_or(1, usize::from)
}

/// Calls `work` on this thread and on up to `threads - 1` others, and waits for all.
///
/// The system may refuse a thread, so `work` must take tasks until none is left.
pub fn in_parallel(threads: usize, work: impl Fn() + Sync) {
    if threads <= 1 {
        return work();
    }
    let (home, placed, work) = (current_core(), &AtomicUsize::new(0), &work);
    thread::scope(|scope| {
        let start = |helper| {
            thread::Builder::new().spawn_scoped(scope, move || {
                move_to_core(home, helper);
                placed.fetch_add(1, Relaxed);
                work();
            })
        };
        let helpers = (1..threads).map_while(|helper| start(helper).ok()).count();
        while placed.load(Relaxed) < helpers {
            thread::yield_now();
        }
        work();
    });
}

#[cfg(target_os = "linux")]
use rustix::thread::sched_getcpu as current_core;

/// Moves the calling thread to the `helper`-th allowed core after `home`, and then sets it free again.
///
/// Linux may leave a new thread queued behind its parent for 10 ms or more while a core is idle,
/// which is longer than many searches.
#[cfg(target_os = "linux")]
fn move_to_core(home: usize, helper: usize) {
    use rustix::thread::{CpuSet, sched_getaffinity, sched_setaffinity};

    let Ok(allowed) = sched_getaffinity(None) else { return };
    let cores = (0..CpuSet::MAX_CPU).map(|offset| (home + offset) % CpuSet::MAX_CPU);
    let Some(core) = cores.filter(|&core| allowed.is_set(core)).cycle().nth(helper) else { return };
    let mut only = CpuSet::new();
    only.set(core);
    // A refusal costs time only.
    let _ = sched_setaffinity(None, &only).and_then(|()| sched_setaffinity(None, &allowed));
}

#[cfg(not(target_os = "linux"))]
fn current_core() -> usize {
    0
}

#[cfg(not(target_os = "linux"))]
fn move_to_core(_home: usize, _helper: usize) {}
