//! Many boards, side by side.

use std::{
    borrow::Borrow,
    collections::VecDeque,
    sync::{
        OnceLock,
        atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed},
    },
};

use super::largest::solve;
use crate::{
    board::Board,
    search::{
        options::Options,
        runtime::{cores, in_parallel},
        solution::{Solution, Stop},
    },
};

/// Boards are taken so many at a time, for each thread.
const BOARDS_PER_THREAD: usize = 128;
/// A longer search, of 50 ms or more, keeps all threads busy by itself.
const QUICK_POSITIONS: u64 = 10_000_000;

/// Solves each board as [`solve`] does, and gives the solutions in order. The limits are for each board.
///
/// Quick searches run side by side, one on each thread, which is faster than one after another. So boards are
/// taken from the iterator a few hundred ahead of the solution that is asked for.
///
/// ```
/// use maxtile::{Board, Options, solve_each};
/// let boards = [Board::from_rows([[2, 2, 4]])?, Board::from_rows([[2, 4, 2]])?];
/// let answers: Vec<u64> = solve_each(&boards, &Options::new()).map(|solution| solution.max_tile).collect();
/// assert_eq!(answers, [8, 4]);
/// # Ok::<(), maxtile::BoardError>(())
/// ```
pub fn solve_each<I>(boards: I, options: &Options) -> impl Iterator<Item = Solution> + use<I>
where
    I: IntoIterator<Item: Borrow<Board>>,
{
    let (mut boards, options) = (boards.into_iter().fuse(), options.clone());
    let (mut waiting, mut was_long) = (VecDeque::<(I::Item, OnceLock<Solution>)>::new(), false);
    let mut threads = options.threads.map(usize::from);
    std::iter::from_fn(move || {
        if waiting.is_empty() {
            waiting.extend(boards.by_ref().take(2).map(|board| (board, OnceLock::new())));
        }
        if !was_long && waiting.len() > 1 && waiting[0].1.get().is_none() {
            let threads = *threads.get_or_insert_with(cores);
            let room = (threads * BOARDS_PER_THREAD).saturating_sub(waiting.len());
            waiting.extend(boards.by_ref().take(room).map(|board| (board, OnceLock::new())));
            let tasks = Vec::from_iter(waiting.iter().map(|(board, solution)| (board.borrow(), solution)));
            solve_quick_ones(&tasks, threads, &options);
        }
        let (board, solution) = waiting.pop_front()?;
        let solution = solution.into_inner().unwrap_or_else(|| solve(board.borrow(), &options));
        was_long = solution.stopped.is_some() || solution.positions >= QUICK_POSITIONS;
        Some(solution)
    })
}

/// Ends with the first board that needs more than one thread's share of the limits, or more than a moment.
fn solve_quick_ones(tasks: &[(&Board, &OnceLock<Solution>)], threads: usize, options: &Options) {
    let threads = threads.min(tasks.len());
    if threads == 1 {
        return;
    }
    let positions = options.position_limit.unwrap_or(u64::MAX).min(QUICK_POSITIONS);
    let quick = Options { on_progress: None, ..options.clone() };
    let quick = quick.threads(1).memory(options.memory / threads as u64).positions(positions);
    let (next, has_ended) = (AtomicUsize::new(0), AtomicBool::new(false));
    in_parallel(threads, || {
        while !has_ended.load(Relaxed)
            && let Some(&(board, slot)) = tasks.get(next.fetch_add(1, Relaxed))
        {
            let solution = slot.get().cloned().unwrap_or_else(|| solve(board, &quick));
            has_ended.fetch_or(solution.stopped.is_some(), Relaxed);
            if matches!(solution.stopped, None | Some(Stop::Cancelled)) {
                let _ = slot.set(solution);
            }
        }
    });
}
