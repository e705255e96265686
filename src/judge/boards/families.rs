//! How the boards of each family are made. Those that need the solver are in [`picked`].

use std::ops::RangeInclusive;

use super::{family::Family, grid::Grid, oracle::Oracle, picked, rng::Rng};

const TOP: u8 = Grid::MAX_EXPONENT;

impl Family {
    /// A board of the family. `Err` holds the nearest one, if none was found at this size and limit.
    pub fn board(self, rng: &mut Rng, side: usize, oracle: Oracle) -> Result<Grid, Grid> {
        let mut random = |filled, exponents: RangeInclusive<u8>| Grid::scattered(rng, side, filled, exponents);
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
                Grid::scattered(rng, side, 100, least..=TOP)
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

fn locked(rng: &mut Rng, side: usize) -> Grid {
    // Odd and even exponents lie like the colours of a chessboard.
    let pairs = rng.within(1..=TOP / 2);
    Grid::from_fn(side, |row, column| 2 * rng.within(1..=pairs) - ((row + column + 1) % 2) as u8)
}

fn triples(rng: &mut Rng, side: usize) -> Grid {
    let mut grid = Grid::scattered(rng, side, 50, 1..=5);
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
fn edge(side: usize, oracle: Oracle) -> Grid {
    let merges = oracle.limit.0.unwrap_or(u32::MAX).clamp(1, TOP.into()).min(side as u32 - 1).max(1) as usize;
    Grid::from_fn(side, |row, column| match row {
        0 if column <= merges => TOP - column.min(merges - 1) as u8,
        _ => 1 + ((row + column) % 2) as u8,
    })
}

/// The largest tile never doubles, so a bound built on it cuts nothing, while small tiles keep merging.
fn slowest(rng: &mut Rng, side: usize) -> Grid {
    let highest = rng.within(4..=6);
    let mut grid = Grid::scattered(rng, side, 100, 1..=highest);
    grid.cells[rng.below(side * side)] = TOP;
    grid
}
