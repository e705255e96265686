//! The fewest moves for every tile.

use super::{knowledge::Knowledge, shortest::put_first};
use crate::{
    board::{Board, Move},
    kernel::{Rank, value_of},
    search::{options::Options, pruning::Goal, runtime::Context, solution::Stop},
};

/// The effort for each goal in the first round, about a millisecond, and its growth from round to round.
const FIRST_EFFORT: f64 = 2e5;
const EFFORT_GROWTH: f64 = 4.0;

/// For each tile, the fewest moves that make it. Every field is true, even if the search was stopped.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Table {
    /// A row for each tile above the largest on the board, up to the largest that the tile sum allows.
    pub rows: Vec<TableRow>,
    /// The number of boards that the search made.
    pub positions: u64,
    /// Why the search ended before it had settled every row, if it did.
    pub stopped: Option<Stop>,
}

/// What is known about the fewest moves for one tile.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct TableRow {
    /// The value of the tile.
    pub tile: u64,
    /// No fewer moves make it. This is above the move limit if the tile is out of reach within that,
    /// and `u32::MAX` if a search without a limit has shown that no moves make it.
    pub at_least: u32,
    /// The shortest list found that makes it, within the move limit. Unless the search was stopped, it is the
    /// first of the shortest in the order `L`, `R`, `U`, `D`.
    pub moves: Option<Vec<Move>>,
}

impl TableRow {
    /// Whether `moves` makes the tile, and no shorter list does.
    pub fn is_proven(&self) -> bool {
        self.moves.as_ref().is_some_and(|moves| moves.len() == self.at_least as usize)
    }
}

/// Finds the fewest moves for each tile, within the move limit: the answer for every smaller limit at once.
///
/// The cheapest steps come first, so a search that is stopped has narrowed every row as far as it could.
///
/// ```
/// use maxtile::{Board, Options, table};
/// let board = Board::from_rows([[2, 2, 4, 4], [4, 0, 0, 0]])?;
/// let table = table(&board, &Options::new().unlimited_moves());
/// assert!(table.rows.iter().all(|row| row.is_proven()));
/// let fewest: Vec<_> = table.rows.iter().map(|row| (row.tile, row.at_least)).collect();
/// assert_eq!(fewest, [(8, 1), (16, 3)]);
/// # Ok::<(), maxtile::BoardError>(())
/// ```
pub fn table(board: &Board, options: &Options) -> Table {
    let context = Context::new(options);
    let mut knowledge = Knowledge::new(board, &context);
    let stopped = fill(&mut knowledge).err();
    let row = |rank| {
        let bounds = knowledge.bounds(rank);
        TableRow { tile: value_of(rank), at_least: bounds.at_least, moves: bounds.moves.clone() }
    };
    Table { rows: knowledge.higher_ranks().map(row).collect(), positions: context.positions(), stopped }
}

fn fill(knowledge: &mut Knowledge) -> Result<(), Stop> {
    // The highest tile goes first: the way to it passes all the others.
    let mut open: Vec<_> = knowledge.higher_ranks().rev().collect();
    let mut effort = FIRST_EFFORT;
    while !open.is_empty() {
        for rank in std::mem::take(&mut open) {
            match narrow(knowledge, rank, effort) {
                Ok(false) => open.push(rank),
                // The other rows may need less memory.
                Ok(true) | Err(Stop::Memory) => {}
                Err(stop) => return Err(stop),
            }
        }
        effort *= EFFORT_GROWTH;
    }
    let is_settled = knowledge.higher_ranks().all(|rank| knowledge.open_lengths(rank).is_empty());
    if is_settled {
        knowledge.higher_ranks().try_for_each(|rank| put_first(knowledge, rank))
    } else {
        Err(Stop::Memory)
    }
}

/// Narrows one row from above, and then from below, as far as `effort` for each goal allows.
/// Returns whether the row is settled.
fn narrow(knowledge: &mut Knowledge, target: Rank, effort: f64) -> Result<bool, Stop> {
    for from_above in [true, false] {
        loop {
            let open = knowledge.open_lengths(target);
            if open.is_empty() {
                return Ok(true);
            }
            let goal = Goal { target, moves: if from_above { *open.end() } else { *open.start() } };
            if !knowledge.attempt(&mut knowledge.decision(goal, from_above.then_some(target)), effort)? {
                break;
            }
            knowledge.context.check()?;
        }
    }
    Ok(false)
}
