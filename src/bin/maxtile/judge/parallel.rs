//! Work on all cores, with results as if done in order.

use std::{
    sync::atomic::{AtomicUsize, Ordering::Relaxed},
    thread,
};

/// More programs at once could take more memory than a laptop has.
const MOST_THREADS: usize = 8;

/// The results in order, up to and including the first that `is_last`.
pub fn map_until<T: Sync, R: Send>(
    items: &[T],
    work: impl Fn(&T) -> R + Sync,
    is_last: impl Fn(&R) -> bool + Sync,
) -> Vec<R> {
    let (next, end) = (AtomicUsize::new(0), AtomicUsize::new(items.len()));
    let worker = || {
        let indices =
            std::iter::repeat_with(|| next.fetch_add(1, Relaxed)).take_while(|&index| index < end.load(Relaxed));
        let result = |index: usize| {
            let result = work(&items[index]);
            if is_last(&result) {
                end.fetch_min(index + 1, Relaxed);
            }
            (index, result)
        };
        indices.map(result).collect::<Vec<_>>()
    };
    let threads = thread::available_parallelism().map_or(1, usize::from).min(MOST_THREADS).min(items.len());
    let mut results = thread::scope(|scope| {
        let helpers: Vec<_> = (1..threads).map(|_| scope.spawn(worker)).collect();
        let mut results = worker();
        for helper in helpers {
            results.extend(helper.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)));
        }
        results
    });
    results.sort_by_key(|&(index, _)| index);
    results.into_iter().take(end.into_inner()).map(|(_, result)| result).collect()
}

pub fn map<T: Sync, R: Send>(items: &[T], work: impl Fn(&T) -> R + Sync) -> Vec<R> {
    map_until(items, work, |_| false)
}
