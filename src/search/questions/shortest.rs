//! The first of the shortest lists of moves for a tile.

use super::knowledge::Knowledge;
use crate::{
    board::{Board, Move},
    kernel::Rank,
    search::{
        choice::{Answer, Decision},
        options::{Options, Strategy},
        pruning::{Goal, largest_rank},
        runtime::Context,
        solution::{Solution, Stop},
    },
};

/// A list this far above the fewest moves possible is halved, rather than shortened by one.
const FAR_FROM_SHORTEST: u32 = 64;

/// Finds the fewest moves, within the move limit, that make a tile of at least `target`.
///
/// The target is reached if the solution's `max_tile` is at least `target`, and cannot be if its
/// `upper_bound` is less. Only a stopped search leaves that open. Larger tiles are not looked for.
///
/// ```
/// use maxtile::{Board, Move, Options, reach};
/// let board = Board::from_rows([[2, 2, 4, 8]])?;
/// assert_eq!(reach(&board, 8, &Options::new()).moves, []);
/// assert_eq!(reach(&board, 16, &Options::new()).moves, [Move::Left; 3]);
/// assert!(reach(&board, 16, &Options::new().moves(2)).upper_bound < 16);
/// # Ok::<(), maxtile::BoardError>(())
/// ```
pub fn reach(board: &Board, target: u64, options: &Options) -> Solution {
    let target = target.checked_sub(1).map_or(0, |below| (u64::BITS - below.leading_zeros() + 1) as Rank);
    let context = Context::new(options);
    let mut knowledge = Knowledge::new(board, &context);
    let mut ended = Ok(());
    if (knowledge.best() + 1..=knowledge.upper()).contains(&target) {
        ended = knowledge.settle(Goal { target, moves: knowledge.limit });
    }
    if knowledge.best() >= target {
        ended = ended.and_then(|()| shorten(&mut knowledge));
    }
    knowledge.into_solution(ended.err())
}

/// Makes the list for the best tile the first of the shortest.
pub fn shorten(knowledge: &mut Knowledge) -> Result<(), Stop> {
    let target = knowledge.best();
    while let open = knowledge.open_lengths(target)
        && !open.is_empty()
    {
        let (fewest, most) = open.into_inner();
        let moves = if most - fewest > FAR_FROM_SHORTEST { fewest.midpoint(most) } else { most };
        knowledge.context.check()?;
        knowledge.settle(Goal { target, moves })?;
    }
    put_first(knowledge, target)
}

/// Fixes the moves of a shortest list one by one, each to the first that can still reach the tile.
pub fn put_first(knowledge: &mut Knowledge, target: Rank) -> Result<(), Stop> {
    let (context, bounds) = (knowledge.context, knowledge.bounds(target));
    let Some(mut list) = bounds.moves.clone().filter(|_| !bounds.is_first) else { return Ok(()) };
    let mut board = knowledge.board.clone();
    for fixed in 0..list.len() {
        context.check()?;
        let goal = Goal { target, moves: (list.len() - fixed) as u32 };
        // Breadth-first search finds the whole rest at once, if the levels stay narrow.
        let rest = Decision::new(&board, goal, None, Strategy::Auto, context).attempt_breadth_first()?;
        if let Some(Answer::Yes { moves, .. }) = rest {
            list.splice(fixed.., moves);
            break;
        }
        let known = list[fixed];
        for direction in Move::ALL.into_iter().take_while(|&direction| direction < known) {
            if let Answer::Yes { moves, .. } = decide_after(&board, direction, goal, context)? {
                list.splice(fixed.., [direction].into_iter().chain(moves));
                break;
            }
        }
        board = board.slide(list[fixed]);
    }
    knowledge.record(target, &list)
}

/// Decides what is left of a goal after its first move.
fn decide_after(board: &Board, direction: Move, goal: Goal, context: &Context) -> Result<Answer, Stop> {
    let (child, goal) = (board.slide(direction), Goal { moves: goal.moves - 1, ..goal });
    if largest_rank(&child) >= goal.target {
        return Ok(Answer::Yes { moves: Vec::new(), first: true });
    }
    Decision::new(&child, goal, Some(goal.target), context.options.strategy, context).finish(&mut |_, _| Ok(()))
}
