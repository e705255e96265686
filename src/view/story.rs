//! Everything that an explanation shows, worked out once for the terminal and the page.

use web_time::{Duration, Instant};

use super::words::{abbreviated, interval, list};
use crate::{
    board::{Board, Move},
    explain::{
        limit::MoveLimit,
        replay::{Frame, frames},
    },
    search::{self, Options, Solution},
};

/// The time for proving the list shortest, and again for the whole tree.
const EXTRA_TIME: Duration = Duration::from_secs(3);

pub struct Story {
    pub limit: MoveLimit,
    pub solution: Solution,
    pub frames: Vec<Frame>,
    /// For each move on the way, what all four would have led to.
    pub forks: Vec<[Branch; 4]>,
}

pub struct Branch {
    pub direction: Move,
    pub board: Board,
    pub is_played: bool,
    /// The best tile still reachable lies from here to `at_most`.
    pub at_least: u64,
    pub at_most: u64,
}

impl Branch {
    pub fn best(&self) -> String {
        format!("{}{}", if self.at_least < self.at_most { "≥" } else { "" }, self.at_least)
    }
}

impl Story {
    pub fn find(board: &Board, limit: MoveLimit, options: &Options, time_limit: Option<Duration>) -> Self {
        let extra_time = time_limit.unwrap_or(EXTRA_TIME);
        let within = |limit: MoveLimit| limit.apply(options.clone());
        let mut solution = search::solve(board, &within(limit));
        let known = MoveLimit(Some(solution.moves.len() as u32));
        let shorter = search::reach(board, solution.max_tile, &within(known).time_limit(extra_time));
        if shorter.max_tile == solution.max_tile {
            (solution.moves, solution.shortest) = (shorter.moves, shorter.shortest);
        }

        let frames = frames(board, &solution.moves);
        let deadline = Instant::now() + extra_time;
        let fork = |(step, &played): (usize, &Move)| {
            Move::ALL.map(|direction| {
                let board = frames[step].board.slide(direction);
                let (mut at_least, mut at_most) = (solution.max_tile, solution.upper_bound);
                if direction != played {
                    // The first searches are the longest by far, yet must leave time for the others.
                    let time = deadline.saturating_duration_since(Instant::now()) / 4;
                    let rest = search::solve(&board, &within(limit.plus(-1 - step as i32)).time_limit(time));
                    (at_least, at_most) = (rest.max_tile, rest.upper_bound.min(at_most));
                }
                Branch { direction, board, is_played: direction == played, at_least, at_most }
            })
        };
        let forks = solution.moves.iter().enumerate().map(fork).collect();
        Self { limit, solution, frames, forks }
    }

    pub fn start(&self) -> &Board {
        &self.frames[0].board
    }

    /// Whether a move throws the answer away for certain.
    pub fn loses(&self, branch: &Branch) -> bool {
        branch.at_most < self.solution.max_tile
    }

    pub fn headline(&self) -> String {
        let found = if self.solution.is_proven() { "" } else { " found" };
        format!("The largest tile{found} in {} is {}.", self.limit, self.solution.max_tile)
    }

    pub fn way(&self) -> String {
        let moves = &self.solution.moves;
        match (moves.is_empty(), self.solution.shortest) {
            (true, _) if self.solution.max_tile == 0 => "The board is empty.".into(),
            (true, _) => "It is on the board from the start.".into(),
            (false, true) => format!("The shortest way takes {}.", list(moves)),
            (false, false) => {
                format!("The best way found takes {}. There was no time to prove it the shortest.", list(moves))
            }
        }
    }

    /// Why nothing larger is possible.
    pub fn conclusion(&self) -> String {
        let Self { limit, solution, .. } = self;
        let (next, sum) = (2 * solution.max_tile, self.start().tile_sum());
        if let Some(stop) = solution.stopped {
            return format!("The search was {stop}, so {}.", interval(solution));
        }
        if sum == 0 {
            return "No move makes a tile out of nothing.".into();
        }
        let smallest = limit.0.map_or(0, |moves| next.unbounded_shr(moves));
        let usable: u64 = self.start().tiles().map(|tile| tile.value()).filter(|&tile| tile >= smallest).sum();
        let reason = if sum < next {
            format!("all the tiles together add up to only {sum}")
        } else if usable < next {
            format!(
                "the moves run out. A tile at most doubles in a move, so in {limit} only tiles of {smallest} or more \
                 can become part of it, and those add up to {usable}"
            )
        } else {
            let lists = limit.0.map_or(String::new(), |_| format!(" of up to {limit}"));
            format!(
                "a finished search ruled out every list{lists} (boards visited: {})",
                abbreviated(solution.positions)
            )
        };
        format!("{next} is impossible: {reason}.")
    }
}
