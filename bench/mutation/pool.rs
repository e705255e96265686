//! The boards that tell whether a mutant is really wrong. None is in the suite.

use maxtile::judge::boards::{Case, Family, Grid, Oracle, Rng};
use rayon::prelude::*;

const PICKED: [Family; 4] = [Family::LastMove, Family::OneMore, Family::LateBurst, Family::Locked];

pub fn boards(oracle: Oracle) -> Vec<Case> {
    // A run takes about a hundred times longer at 10 moves.
    let (count, large_every) = if oracle.limit.0 <= Some(5) { (12_000, 20) } else { (3_000, 150) };
    let case = |index: u64| {
        let rng = &mut Rng::new([2048, index]);
        let side = if index.is_multiple_of(large_every) {
            20 - rng.below(2) * rng.below(12)
        } else {
            2 + rng.below(5) + rng.below(3)
        };
        if index % 8 == 1 {
            let family = PICKED[rng.below(PICKED.len())];
            return oracle.case(family.name(), family.nearest_board(rng, side.min(5), oracle));
        }
        let (filled, lowest) = ([3, 30, 60, 85, 100, 100][rng.below(6)], rng.within(1..=Grid::MAX_EXPONENT));
        let highest = (lowest + rng.within(0..=3) * rng.within(1..=2)).min(Grid::MAX_EXPONENT);
        oracle.case("random", Grid::scattered(rng, side, filled, lowest..=highest))
    };
    let mut cases: Vec<_> = (0..count).into_par_iter().filter_map(case).collect();
    cases.sort_by_key(|case| case.grid.side);
    cases
}
