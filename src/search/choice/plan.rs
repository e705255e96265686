//! The next step towards a decision, by what each engine is expected to cost.
//!
//! Cost and *effort* are counted in boards of the batched search.

use super::estimate::Estimate;
use crate::search::{
    engines::{Batched, BreadthFirst},
    options::Strategy,
    runtime::Context,
};

/// The cost of a board in the engines that make one at a time.
pub const SINGLE_BOARD: f64 = 40.0;
/// A narrower frontier takes too long to fill a batch.
const BATCH_WIDTH: usize = 48;
/// A smaller tree is finished breadth-first sooner than the memory for batches is ready.
const SMALLEST_BATCHED: f64 = 600.0;
/// A breadth-first level runs on one thread, so it must save this many times its cost.
const LEVEL_MARGIN: f64 = 6.0;
/// The first levels may show no repeats, but the later ones have at least this many.
const LEAST_REPETITION: f64 = 1.005;
/// Beyond this, a level takes much memory and the threads have long had enough to share.
const WIDEST_FRONTIER: usize = 200_000;
/// The depth-first strategy splits a tree into subtrees at this depth, if it is deep enough to share.
const SPLIT_DEPTH: u32 = 5;
/// A table may shrink a tree to anything, so a search with one is never reckoned to cost more than this.
const COST_WITH_TABLE: f64 = 4e8;
/// Wider beams find ever less, so the boards of the beam grow with the square root of a proof's cost,
/// until they take only the least share of the time. Half or twice this factor costs 1 to 7% at 10 moves.
const GUESSES_PER_ROOT: f64 = 2.0;
const LEAST_BEAM_SHARE: f64 = 0.04;
/// Near a large tree, the beam makes between these many boards for each of the breadth-first search.
const GUESSES_PER_BOARD: [f64; 2] = [0.25, 64.0];
/// A thread is started for each so much cost: most of a millisecond. Four times this costs 3 to 4% at 10 to 13 moves.
const COST_PER_THREAD: f64 = 25_000.0;
/// A generous figure for one thread's batched search: boards a second, times the cells of the board.
const CELLS_PER_SECOND: f64 = 1e11;
/// A proof that cannot end in time is reckoned this much dearer, so that the beam gets the time.
const OUT_OF_TIME: f64 = 1e4;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Engine {
    /// One more level.
    BreadthFirst,
    /// All that is left.
    Batched,
    /// Likewise, with a table.
    DepthFirst,
}

pub struct Plan {
    pub engine: Engine,
    pub cost: f64,
    /// How many boards the beam may have made, in all, before this step.
    pub guesses: f64,
}

/// Whether a plan has any use for an estimate of the tree below this frontier.
pub fn needs_estimate(top: &BreadthFirst) -> bool {
    top.width() >= BATCH_WIDTH && top.moves_left() <= Batched::DEEPEST
}

/// `None` if the table `is_full` and no other engine can take over.
pub fn plan(
    top: &BreadthFirst,
    below: Option<Estimate>,
    strategy: Strategy,
    is_full: bool,
    context: &Context,
) -> Option<Plan> {
    // The batched search has no table, so the repeats of each level multiply.
    let for_batches = below.filter(|below| top.repetition.powi(below.levels as i32) <= SINGLE_BOARD);
    let boards = below.map_or(f64::INFINITY, |below| below.boards);
    let is_split = top.goal.moves <= SPLIT_DEPTH + 1 || top.depth == SPLIT_DEPTH;
    let engine = match strategy {
        Strategy::DepthFirst if is_full || is_split => {
            if for_batches.is_some() {
                Engine::Batched
            } else {
                Engine::DepthFirst
            }
        }
        Strategy::Auto if is_full && top.moves_left() <= Batched::DEEPEST => {
            if below.is_some() {
                Engine::Batched
            } else {
                Engine::DepthFirst
            }
        }
        _ if is_full => return None,
        Strategy::Auto if for_batches.is_some() && !is_another_level_worthwhile(top, boards) => Engine::Batched,
        _ => Engine::BreadthFirst,
    };
    Some(match engine {
        Engine::BreadthFirst => {
            // Levels that double above a large tree will not be exhausted: a guess is likelier to succeed.
            let is_exploding = top.growth > 2.0 && top.width() >= BATCH_WIDTH;
            let made = top.made as f64;
            let [fewest, most] = GUESSES_PER_BOARD.map(|share| share * made);
            // The wider such levels get, the less likely are they to end, and the more a board of theirs costs.
            let most = most.max(made * made.sqrt());
            let guesses = if is_exploding { guesses_before(boards).clamp(fewest, most) } else { fewest };
            Plan { engine, cost: (made + top.width() as f64 * top.growth) * SINGLE_BOARD, guesses }
        }
        Engine::Batched => {
            let cost =
                if boards > effort_in_time(top.start.cells().len(), context) { boards * OUT_OF_TIME } else { boards };
            Plan { engine, cost, guesses: guesses_before(cost) }
        }
        Engine::DepthFirst => {
            let most_boards = 4f64.powi(top.moves_left().min(Batched::DEEPEST) as i32) * top.width() as f64;
            let cost = (boards.min(most_boards) * SINGLE_BOARD).min(COST_WITH_TABLE);
            Plan { engine, cost, guesses: guesses_before(cost) }
        }
    })
}

fn is_another_level_worthwhile(top: &BreadthFirst, boards_below: f64) -> bool {
    let saved = boards_below * (1.0 - top.repetition.max(LEAST_REPETITION).recip());
    let cost = top.width() as f64 * top.growth * SINGLE_BOARD;
    boards_below < SMALLEST_BATCHED || (saved > cost * LEVEL_MARGIN && top.width() < WIDEST_FRONTIER)
}

/// How many boards the beam may make before a proof of this cost.
fn guesses_before(cost: f64) -> f64 {
    (GUESSES_PER_ROOT * cost.sqrt()).max(LEAST_BEAM_SHARE * cost / SINGLE_BOARD)
}

pub fn threads_for(cost: f64, top: &BreadthFirst, context: &Context) -> usize {
    context.threads(((cost / COST_PER_THREAD) as usize).min(top.width()))
}

/// About the most effort that the limits leave for a board of so many cells.
pub fn affordable_effort(cells: usize, context: &Context) -> f64 {
    context.options.position_limit.map_or_else(|| effort_in_time(cells, context), |limit| limit as f64)
}

fn effort_in_time(cells: usize, context: &Context) -> f64 {
    let Some(time) = context.time_left() else { return f64::INFINITY };
    time.as_secs_f64() * CELLS_PER_SECOND / cells as f64 * context.threads(usize::MAX) as f64
}
