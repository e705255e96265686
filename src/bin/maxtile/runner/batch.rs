//! Runs side by side, with results as if made in order.

use std::{
    sync::atomic::{AtomicUsize, Ordering::Relaxed},
    thread,
};

use crate::outcome::Outcome;

/// The results of `0..count`, up to and including the first that `is_last`.
///
/// `work` can ask whether its result is still wanted. These threads mostly sleep, so they are not those of rayon's pool.
pub fn map_until<R: Send>(
    count: usize,
    threads: usize,
    work: impl Fn(usize, &dyn Fn() -> bool) -> Outcome<R> + Sync,
    is_last: impl Fn(usize, &R) -> bool + Sync,
) -> Outcome<Vec<R>> {
    let (next, end) = (AtomicUsize::new(0), AtomicUsize::new(count));
    let is_wanted = |index: usize| index < end.load(Relaxed);
    let worker = || {
        let indices = std::iter::repeat_with(|| next.fetch_add(1, Relaxed)).take_while(|&index| is_wanted(index));
        let results = indices.map(|index| {
            let result = work(index, &|| is_wanted(index));
            if is_wanted(index) && result.as_ref().map_or(true, |result| is_last(index, result)) {
                end.fetch_min(index + 1, Relaxed);
            }
            (index, result)
        });
        results.collect::<Vec<_>>()
    };
    let mut results = thread::scope(|scope| {
        let helpers: Vec<_> = (1..threads.min(count)).map(|_| scope.spawn(worker)).collect();
        let mut results = worker();
        for helper in helpers {
            results.extend(helper.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)));
        }
        results
    });
    results.sort_by_key(|&(index, _)| index);
    results.into_iter().take(end.into_inner()).map(|(_, result)| result).collect()
}
