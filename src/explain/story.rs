//! Everything that an explanation shows, worked out once for the terminal and the page.

use web_time::{Duration, Instant};

use super::{
    limit::MoveLimit,
    replay::{Frame, first_frames},
};
use crate::{
    board::{Board, Move},
    search::{self, Options, Solution, Stop},
};

/// The cells that may be slid to prove the list shortest, and again to weigh the choices: a second or two each.
const WORK: u64 = 2_000_000_000;
/// What a position costs beside its cells, in cells.
const POSITION_COST: u64 = 150;
/// The cells of all frames together, which bound the time and memory of drawing: 32 boards of 64×64, 327 of 20×20.
const MOST_CELLS: usize = 1 << 17;

pub struct Story {
    pub limit: MoveLimit,
    pub solution: Solution,
    /// The starting board, and the board after each move but the [`undrawn_moves`](Self::undrawn_moves).
    pub frames: Vec<Frame>,
    /// For each move that has a frame, what all four would have led to. A partial story has fewer.
    pub forks: Vec<[Branch; 4]>,
    /// What made the story partial, even if its answer is proven.
    pub stopped: Option<Stop>,
}

pub struct Branch {
    pub direction: Move,
    pub board: Board,
    pub is_played: bool,
    /// The best tile still reachable lies from here to `at_most`.
    pub at_least: u64,
    pub at_most: u64,
}

/// Why the tile after the answer cannot be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// Perhaps it can.
    Unproven(Stop),
    EmptyBoard,
    /// All the tiles add up to less.
    TileSum(u64),
    /// Only tiles from `smallest` up can double often enough, and they add up to less.
    TooFewMoves {
        smallest: u64,
        sum: u64,
    },
    Searched,
}

impl Story {
    /// `options` hold for the search of the answer. The rest has a budget of positions, so that it is the same
    /// on any machine. `time_limit` is for all of it together, and can only make the story partial.
    pub fn find(board: &Board, limit: MoveLimit, options: &Options, time_limit: Option<Duration>) -> Self {
        let searches = Searches { options, deadline: time_limit.map(|limit| Instant::now() + limit) };
        let cells = board.height() * board.width();
        let budget = WORK / (cells as u64 + POSITION_COST);

        let mut solution = search::solve(board, &searches.within(limit));
        let mut stopped = cut_short(&solution);
        if stopped.is_none() {
            let known = MoveLimit(Some(solution.moves.len() as u32));
            let shorter = search::reach(board, solution.max_tile, &searches.budgeted(known, budget));
            stopped = cut_short(&shorter);
            if shorter.max_tile == solution.max_tile {
                (solution.moves, solution.shortest) = (shorter.moves, shorter.shortest);
            }
        }
        let frames = first_frames(board, &solution.moves, MOST_CELLS / cells);
        let mut story = Self { limit, solution, frames, forks: Vec::new(), stopped };
        story.stopped = stopped.or_else(|| story.weigh_choices(&searches, budget).err()).or(story.solution.stopped);
        story
    }

    fn weigh_choices(&mut self, searches: &Searches, mut budget: u64) -> Result<(), Stop> {
        let Solution { max_tile, upper_bound, .. } = self.solution;
        for step in 1..self.frames.len() {
            let mut fork = Move::ALL.map(|direction| Branch {
                direction,
                board: self.frames[step - 1].board.slide(direction),
                is_played: self.frames[step].arrived_by == Some(direction),
                at_least: max_tile,
                at_most: upper_bound,
            });
            for branch in fork.iter_mut().filter(|branch| !branch.is_played) {
                // The first searches are the longest by far, yet must leave something for the others.
                let options = searches.budgeted(self.limit.plus(-(step as i32)), budget / 4);
                let rest = search::solve(&branch.board, &options);
                cut_short(&rest).map_or(Ok(()), Err)?;
                budget = budget.saturating_sub(rest.positions);
                (branch.at_least, branch.at_most) = (rest.max_tile, rest.upper_bound.min(upper_bound));
            }
            self.forks.push(fork);
        }
        Ok(())
    }

    pub fn start(&self) -> &Board {
        &self.frames[0].board
    }

    /// How many moves at the end of a very long way have no frame.
    pub fn undrawn_moves(&self) -> usize {
        self.solution.moves.len() + 1 - self.frames.len()
    }

    /// Whether a move throws the answer away for certain.
    pub fn loses(&self, branch: &Branch) -> bool {
        branch.at_most < self.solution.max_tile
    }

    pub fn reason(&self) -> Reason {
        let (next, all) = (2 * self.solution.max_tile, self.start().tile_sum());
        let smallest = self.limit.0.map_or(0, |moves| next.unbounded_shr(moves));
        let sum = self.start().tiles().map(|tile| tile.value()).filter(|&tile| tile >= smallest).sum();
        match self.solution.stopped {
            Some(stop) if !self.solution.is_proven() => Reason::Unproven(stop),
            _ if all == 0 => Reason::EmptyBoard,
            _ if all < next => Reason::TileSum(all),
            _ if sum < next => Reason::TooFewMoves { smallest, sum },
            _ => Reason::Searched,
        }
    }
}

/// Makes the options of searches that share one deadline.
struct Searches<'a> {
    options: &'a Options,
    deadline: Option<Instant>,
}

impl Searches<'_> {
    fn within(&self, limit: MoveLimit) -> Options {
        let time_left = self.deadline.map(|deadline| deadline.saturating_duration_since(Instant::now()));
        time_left.into_iter().fold(limit.apply(self.options.clone()), Options::time_limit)
    }

    /// On one thread, what a search finds within its budget does not depend on the machine.
    /// Its bounds are not those of the answer, so it reports no progress.
    fn budgeted(&self, limit: MoveLimit, positions: u64) -> Options {
        self.within(limit).threads(1).positions(positions).on_progress(|_| {})
    }
}

/// The clock and Ctrl-C end the whole story. Other limits end one search.
fn cut_short(solution: &Solution) -> Option<Stop> {
    solution.stopped.filter(|stop| matches!(stop, Stop::TimeLimit | Stop::Cancelled))
}
