//! Many boards, side by side.

use std::{
    borrow::Borrow,
    collections::VecDeque,
    sync::{
        OnceLock,
        atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed},
    },
    time::Duration,
};

use web_time::Instant;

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
/// Large boards take seconds over that many positions, and would hold back the solutions before them.
const QUICK_TIME: Duration = Duration::from_millis(200);

/// What came of a board's turn on one thread: its solution, or the time that was spent in vain.
type Attempt = OnceLock<Result<Solution, Duration>>;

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
    let (mut waiting, mut was_long) = (VecDeque::<(I::Item, Attempt)>::new(), false);
    let mut threads = options.threads.map(usize::from);
    std::iter::from_fn(move || {
        if waiting.is_empty() {
            waiting.extend(boards.by_ref().take(2).map(|board| (board, OnceLock::new())));
        }
        if !was_long && waiting.len() > 1 && waiting[0].1.get().is_none() {
            let threads = *threads.get_or_insert_with(cores);
            let room = (threads * BOARDS_PER_THREAD).saturating_sub(waiting.len());
            waiting.extend(boards.by_ref().take(room).map(|board| (board, OnceLock::new())));
            let tasks = Vec::from_iter(waiting.iter().map(|(board, attempt)| (board.borrow(), attempt)));
            solve_quick_ones(&tasks, threads, &options);
        }
        let ((board, attempt), start) = (waiting.pop_front()?, Instant::now());
        let solution = finish(board.borrow(), attempt, &options);
        was_long = solution.stopped.is_some() || solution.positions >= QUICK_POSITIONS || start.elapsed() >= QUICK_TIME;
        Some(solution)
    })
}

fn finish(board: &Board, attempt: Attempt, options: &Options) -> Solution {
    attempt.into_inner().unwrap_or(Err(Duration::ZERO)).unwrap_or_else(|spent| {
        let time_limit = options.time_limit.map(|limit| limit.saturating_sub(spent));
        solve(board, &Options { time_limit, ..options.clone() })
    })
}

/// Ends with the first board that needs more than one thread's share of the limits, or more than a moment.
fn solve_quick_ones(tasks: &[(&Board, &Attempt)], threads: usize, options: &Options) {
    let threads = threads.min(tasks.len());
    if threads == 1 {
        return;
    }
    let positions = options.position_limit.unwrap_or(u64::MAX).min(QUICK_POSITIONS);
    // Most of a board's time is kept for the search on all threads.
    let time_limit = Some(options.time_limit.map_or(QUICK_TIME, |limit| QUICK_TIME.min(limit / 4)));
    let quick = Options { on_progress: None, time_limit, ..options.clone() };
    let quick = quick.threads(1).memory(options.memory / threads as u64).positions(positions);
    let (next, has_ended) = (AtomicUsize::new(0), AtomicBool::new(false));
    in_parallel(threads, || {
        while !has_ended.load(Relaxed)
            && let Some(&(board, attempt)) = tasks.get(next.fetch_add(1, Relaxed))
        {
            attempt.get_or_init(|| {
                let (start, solution) = (Instant::now(), solve(board, &quick));
                has_ended.fetch_or(solution.stopped.is_some(), Relaxed);
                if matches!(solution.stopped, None | Some(Stop::Cancelled)) {
                    Ok(solution)
                } else {
                    Err(start.elapsed())
                }
            });
        }
    });
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_first_attempt_counts_towards_the_time_limit() {
        let options = Options::new().time_limit(Duration::from_secs(3600));
        let board: Board = include_str!("../../../bench/boards/full-1.txt").parse().unwrap();
        let stopped = |seconds| finish(&board, Err(Duration::from_secs(seconds)).into(), &options).stopped;
        assert_eq!([stopped(1), stopped(3600)], [None, Some(Stop::TimeLimit)]);
    }
}
