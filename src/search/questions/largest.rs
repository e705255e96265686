//! The largest tile within the move limit.

use super::{knowledge::Knowledge, shortest::shorten};
use crate::{
    board::Board,
    search::{
        choice::affordable_effort,
        options::Options,
        pruning::Goal,
        runtime::Context,
        solution::{Solution, Stop},
    },
};

/// A proof of more effort, some ten seconds, is long enough that it may be stopped before its end.
const LONG_PROOF: f64 = 3e9;
/// Each attempt at such a proof may cost this many times the last.
const EFFORT_GROWTH: f64 = 4.0;

/// Finds the largest tile that can be made within the move limit, and proves it.
///
/// If a limit stops the search first, the solution holds the best tile found and a sound upper bound.
///
/// ```
/// use maxtile::{Board, Move, Options, solve};
/// let board = Board::from_rows([[2, 2, 2], [4, 4, 4], [8, 8, 8]])?;
/// let solution = solve(&board, &Options::new().moves(5).shortest(true));
/// assert!(solution.is_proven());
/// assert_eq!((solution.max_tile, solution.moves), (16, vec![Move::Left]));
/// # Ok::<(), maxtile::BoardError>(())
/// ```
pub fn solve(board: &Board, options: &Options) -> Solution {
    let context = Context::new(options);
    let mut knowledge = Knowledge::new(board, &context);
    let mut ended = maximise(&mut knowledge);
    if options.shortest {
        ended = ended.and_then(|()| shorten(&mut knowledge));
    }
    knowledge.into_solution(ended.err())
}

fn maximise(knowledge: &mut Knowledge) -> Result<(), Stop> {
    let cells = knowledge.board.height() * knowledge.board.width();
    // Ruling out the next tile rules out all above it, so that is the only proof needed.
    while knowledge.best() < knowledge.upper() {
        let goal = Goal { target: knowledge.best() + 1, moves: knowledge.limit };
        let mut next_tile = knowledge.decision(goal, Some(knowledge.upper()));
        let mut effort = affordable_effort(cells, knowledge.context).clamp(1.0, LONG_PROOF);
        while knowledge.best() < goal.target && !knowledge.attempt(&mut next_tile, effort)? {
            narrow_from_above(knowledge, effort / EFFORT_GROWTH)?;
            effort *= EFFORT_GROWTH;
        }
    }
    Ok(())
}

/// Higher tiles are ruled out for less, which narrows the interval in case the search is stopped.
fn narrow_from_above(knowledge: &mut Knowledge, effort: f64) -> Result<(), Stop> {
    while knowledge.upper() > knowledge.best() + 1 {
        let goal = Goal { target: knowledge.upper(), moves: knowledge.limit };
        match knowledge.attempt(&mut knowledge.decision(goal, None), effort) {
            Ok(true) => {}
            Ok(false) | Err(Stop::Memory) => break,
            Err(stop) => return Err(stop),
        }
    }
    Ok(())
}
