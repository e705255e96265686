//! The cases that `check` runs. `export` writes their core.

use std::collections::HashSet;

use rayon::prelude::*;

use super::{
    families,
    family::Family::{self, *},
    grid::Grid,
    oracle::{Case, Oracle},
    rng::Rng,
    traps,
};
use crate::judge::monitor::{Halt, Monitor};

#[derive(Clone, Copy)]
enum Pattern {
    Of(Family),
    /// The same tile in every cell.
    Filled(u8),
}

/// For each of `sides` one board, in so many of its symmetries.
struct Recipe {
    pattern: Pattern,
    sides: &'static [usize],
    images: usize,
}

const fn of(family: Family, sides: &'static [usize], images: usize) -> Recipe {
    Recipe { pattern: Pattern::Of(family), sides, images }
}

/// Rotating a board turns each direction of its solution into the next, so four images cover all.
const CORE: &[Recipe] = &[
    Recipe { pattern: Pattern::Filled(1), sides: &[1, 2], images: 1 },
    Recipe { pattern: Pattern::Filled(Grid::MAX_EXPONENT), sides: &[1, 20], images: 1 },
    of(Single, &[2, 20], 1),
    of(Locked, &[2, 3, 20], 1),
    of(Stuck, &[2, 3], 1),
    of(Triples, &[3, 5], 1),
    of(Sparse, &[4, 20], 1),
    of(Low, &[3, 20], 1),
    of(Uniform, &[2, 19], 1),
    of(LastMove, &[3, 4, 10, 20], 1),
    of(OneMore, &[3, 4, 4, 5, 20], 1),
    of(ManyMore, &[3, 4], 1),
    of(OneLine, &[4, 4], 8),
    of(Repeat, &[4], 8),
    of(Reversal, &[4], 8),
    of(AfterNoOp, &[4], 4),
    of(Quiet, &[4], 4),
    of(LateBurst, &[4, 4, 5], 4),
    of(Edges, &[20], 8),
    of(Largest, &[20], 1),
    of(Full, &[20], 1),
];

const MORE: &[Recipe] = &[
    // Not in the core, as another judge would give it no allowance.
    of(Slowest, &[20], 1),
    Recipe { pattern: Pattern::Filled(1), sides: &[3, 4, 6], images: 1 },
    of(Low, &[2, 2, 2, 3, 3, 4], 1),
    of(Locked, &[2, 3, 4, 5], 1),
    of(Triples, &[3, 4, 4, 4], 2),
    of(Stuck, &[3, 3, 3, 4], 1),
    of(Largest, &[2, 3, 8], 1),
    of(LastMove, &[3, 3, 3, 4, 4, 5, 6, 7, 8, 9, 12, 15, 16, 17], 1),
    of(OneMore, &[3, 3, 3, 4, 4, 4, 4, 4, 5, 5, 6, 7], 2),
    of(OneLine, &[3, 3, 4, 4, 4, 4, 4, 5, 5, 5, 6, 6, 7], 4),
    of(Repeat, &[4, 5], 4),
    of(Reversal, &[4, 5], 4),
    of(AfterNoOp, &[3], 8),
    of(Quiet, &[3, 5], 4),
    of(LateBurst, &[3, 4, 4, 4, 5, 5, 6, 6, 7, 8], 4),
];

/// The cases to export, small boards first.
pub fn core(oracle: Oracle, monitor: &dyn Monitor) -> Result<Vec<Case>, Halt> {
    Ok(ordered([core_without_traps(oracle, monitor)?, traps::core(oracle)].concat()))
}

pub fn core_without_traps(oracle: Oracle, monitor: &dyn Monitor) -> Result<Vec<Case>, Halt> {
    make(&[CORE], oracle, 0, monitor)
}

/// The core and more, small boards first.
pub fn whole(oracle: Oracle, monitor: &dyn Monitor) -> Result<Vec<Case>, Halt> {
    Ok(ordered([make(&[CORE, MORE], oracle, 0, monitor)?, traps::all(oracle)].concat()))
}

/// Other boards of the same families.
pub fn fresh(oracle: Oracle, seed: u64, monitor: &dyn Monitor) -> Result<Vec<Case>, Halt> {
    make(&[CORE, MORE], oracle, seed, monitor).map(ordered)
}

fn ordered(mut cases: Vec<Case>) -> Vec<Case> {
    let mut seen = HashSet::new();
    cases.retain(|case| seen.insert(case.grid.clone()));
    cases.sort_by_key(|case| case.grid.side);
    cases
}

fn make(lists: &[&[Recipe]], oracle: Oracle, seed: u64, monitor: &dyn Monitor) -> Result<Vec<Case>, Halt> {
    let sized = lists.iter().copied().flatten().flat_map(|recipe| recipe.sides.iter().map(move |&side| (recipe, side)));
    let jobs: Vec<_> = (0..).zip(sized).collect();
    let group = |(index, (recipe, side)): (u64, (&Recipe, usize))| {
        monitor.checkpoint().map(|()| recipe.cases(side, oracle, &mut Rng::new([seed, index])))
    };
    Ok(jobs.into_par_iter().map(group).collect::<Result<Vec<_>, _>>()?.concat())
}

impl Recipe {
    /// Empty if the answer cannot be proven quickly, as happens far beyond ten moves.
    fn cases(&self, side: usize, oracle: Oracle, rng: &mut Rng) -> Vec<Case> {
        let (name, grid) = match self.pattern {
            Pattern::Of(Edges) => (Edges.name().into(), families::edge(side, oracle)),
            Pattern::Of(family) => (family.name().into(), family.nearest_board(rng, side, oracle)),
            Pattern::Filled(exponent) => {
                (format!("all-{}", Grid::value(exponent)), Grid::from_fn(side, |_, _| exponent))
            }
        };
        oracle.case(name, grid).iter().flat_map(Case::images).take(self.images).collect()
    }
}
