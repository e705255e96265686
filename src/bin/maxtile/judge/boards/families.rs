//! The named kinds of board. Those that need the solver are in [`picked`].

use std::ops::RangeInclusive;

use clap::ValueEnum;

use super::{Grid, Oracle, Rng, picked};

const TOP: u8 = Grid::MAX_EXPONENT;

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum Family {
    /// Each cell is empty or any tile, all equally likely
    Uniform,
    /// Any tiles, and no empty cell
    Full,
    /// Few tiles, far apart
    Sparse,
    /// Only 2, 4 and 8, so that much merges
    Low,
    /// One tile
    Single,
    /// No move changes the board
    Locked,
    /// Runs of three equal tiles, with and without gaps
    Triples,
    /// The answer is made along one edge, from a corner
    Edges,
    /// Only 1024, or 512 and 1024: the largest answers
    Largest,
    /// Boards on which the usual cuts save the least
    Slowest,
    /// Tiles can move, yet never make the tile that their sum allows
    Stuck,
    /// The answer needs the very last move
    LastMove,
    /// One move more than allowed would give a larger answer
    OneMore,
    /// The answer grows only three or more moves past the limit
    ManyMore,
    /// One list of moves alone makes the answer, but for the side of its last move
    OneLine,
    /// One line alone, which plays a direction twice running
    Repeat,
    /// One line alone, which plays a direction and then its opposite
    Reversal,
    /// One line alone, which passes a board that another direction does not change
    AfterNoOp,
    /// One line alone, with two moves running that merge nothing
    Quiet,
    /// The winning line trails other lines, and overtakes them at the end
    LateBurst,
}

impl Family {
    pub fn name(self) -> String {
        self.to_possible_value().map(|value| value.get_name().to_owned()).unwrap_or_default()
    }

    /// The sides at which the family is easily found and means something.
    pub fn usual_sides(self) -> RangeInclusive<u8> {
        match self {
            Self::Uniform | Self::Full | Self::Sparse | Self::Low | Self::Single | Self::Locked | Self::Largest => {
                1..=20
            }
            Self::Triples | Self::LastMove | Self::OneMore => 4..=20,
            Self::Edges | Self::Slowest => 20..=20,
            Self::Stuck => 2..=3,
            _ => 4..=5,
        }
    }

    /// The stream for the `index`-th board of a size and seed.
    pub fn rng(self, side: usize, seed: u64, index: u64) -> Rng {
        Rng::new(self.name().bytes().map(u64::from).chain([side as u64, seed, index]))
    }

    /// A board of the family. `Err` holds the nearest one, if none was found at this size and limit.
    pub fn board(self, rng: &mut Rng, side: usize, oracle: Oracle) -> Result<Grid, Grid> {
        let mut random = |filled, exponents: RangeInclusive<u8>| scattered(rng, side, filled, exponents);
        Ok(match self {
            Self::Uniform => random(91, 1..=TOP),
            Self::Full => random(100, 1..=TOP),
            Self::Sparse => random(20, 1..=5),
            Self::Low => random(85, 1..=3),
            Self::Single => random(0, 1..=TOP),
            Self::Locked => locked(rng, side),
            Self::Triples => triples(rng, side),
            Self::Edges => edge(side, oracle).image(rng.below(Grid::SYMMETRIES)),
            Self::Largest => {
                let least = rng.within(TOP - 1..=TOP);
                scattered(rng, side, 100, least..=TOP)
            }
            Self::Slowest => slowest(rng, side),
            Self::Stuck => return picked::stuck(rng, side),
            Self::LastMove => return picked::needing(rng, side, oracle, |_, _| true),
            Self::OneMore => return picked::needing(rng, side, oracle.plus(1), |_, _| true),
            Self::ManyMore => return picked::many_more(rng, side, oracle),
            Self::OneLine => return picked::one_line(rng, side, oracle, |_, _| true),
            Self::Repeat => return picked::one_line(rng, side, oracle, picked::repeats),
            Self::Reversal => return picked::one_line(rng, side, oracle, picked::reverses),
            Self::AfterNoOp => return picked::one_line(rng, side, oracle, picked::passes_no_op),
            Self::Quiet => return picked::one_line(rng, side, oracle, picked::is_quiet),
            Self::LateBurst => return picked::late_burst(rng, side, oracle),
        })
    }

    pub fn nearest_board(self, rng: &mut Rng, side: usize, oracle: Oracle) -> Grid {
        self.board(rng, side, oracle).unwrap_or_else(|nearest| nearest)
    }
}

/// About `filled` cells in a hundred hold a tile, and at least one does.
pub fn scattered(rng: &mut Rng, side: usize, filled: usize, exponents: RangeInclusive<u8>) -> Grid {
    let mut grid = Grid::from_fn(side, |_, _| if rng.percent(filled) { rng.within(exponents.clone()) } else { 0 });
    if grid.largest() == 0 {
        grid.cells[rng.below(side * side)] = rng.within(exponents);
    }
    grid
}

fn locked(rng: &mut Rng, side: usize) -> Grid {
    // Odd and even exponents lie like the colours of a chessboard.
    let pairs = rng.within(1..=TOP / 2);
    Grid::from_fn(side, |row, column| 2 * rng.within(1..=pairs) - ((row + column + 1) % 2) as u8)
}

fn triples(rng: &mut Rng, side: usize) -> Grid {
    let mut grid = scattered(rng, side, 50, 1..=5);
    for row in grid.cells.chunks_mut(side) {
        let (exponent, mut at) = (rng.within(1..=4), rng.below(side.saturating_sub(2).max(1)));
        for left in (0..3).rev() {
            row[at.min(side - 1)] = exponent;
            at += 1;
            if left > 0 && at + left < side && rng.percent(30) {
                row[at] = 0;
                at += 1;
            }
        }
    }
    grid.image(rng.below(Grid::SYMMETRIES))
}

/// A locked board but for a chain such as 1024 512 256 256, which takes as many moves as it can.
pub fn edge(side: usize, oracle: Oracle) -> Grid {
    let merges = oracle.limit.0.unwrap_or(u32::MAX).clamp(1, TOP.into()).min(side as u32 - 1).max(1) as usize;
    Grid::from_fn(side, |row, column| match row {
        0 if column <= merges => TOP - column.min(merges - 1) as u8,
        _ => 1 + ((row + column) % 2) as u8,
    })
}

/// The largest tile never doubles, so a bound built on it cuts nothing, while small tiles keep merging.
fn slowest(rng: &mut Rng, side: usize) -> Grid {
    let highest = rng.within(4..=6);
    let mut grid = scattered(rng, side, 100, 1..=highest);
    grid.cells[rng.below(side * side)] = TOP;
    grid
}
