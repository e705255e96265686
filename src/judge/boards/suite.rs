//! The cases that `check` runs and `export` writes, small boards first.

use std::collections::HashSet;

use rayon::prelude::*;

use super::{
    grid::Grid,
    oracle::{Case, Oracle},
    recipes::{self, Group},
    stored,
};
use crate::judge::monitor::{Halt, Monitor};

/// The cases for every program. Those for 5 and 10 moves are stored. Others are made now, and get a sample of those.
pub fn whole(oracle: Oracle, monitor: &dyn Monitor) -> Result<Vec<Case>, Halt> {
    let groups = match oracle.limit.0 {
        Some(5) => stored::read(stored::FOR_5_MOVES).collect(),
        Some(10) => stored::read(stored::FOR_10_MOVES).collect(),
        _ => {
            let stored = [stored::FOR_5_MOVES, stored::FOR_10_MOVES].into_iter().flat_map(stored::read);
            let sample = stored.filter(|it| (3..=5).contains(&it.grid.side)).step_by(10);
            made(oracle, 0, monitor)?.into_iter().chain(sample).collect()
        }
    };
    Ok(cases(groups, oracle))
}

/// Boards of the usual kinds, which differ with the seed.
pub fn fresh(oracle: Oracle, seed: u64, monitor: &dyn Monitor) -> Result<Vec<Case>, Halt> {
    Ok(cases(made(oracle, seed, monitor)?, oracle))
}

fn made(oracle: Oracle, seed: u64, monitor: &dyn Monitor) -> Result<Vec<Group>, Halt> {
    Ok(recipes::make(oracle, seed, monitor)?.into_iter().chain([chains(oracle)]).collect())
}

/// Two rows of 2, 2, 4, 8, …, in which each move doubles the largest tile, and so would one move too many. A program
/// that makes that move only now and then is likeliest to make it after the first list that it tries.
fn chains(oracle: Oracle) -> Group {
    let longest = u32::from(Grid::MAX_EXPONENT);
    let side = oracle.limit.0.map_or(longest, |moves| moves.clamp(1, longest)) as usize + 1;
    let grid = Grid::from_fn(side, |row, column| if row < 2 { column.max(1) as u8 } else { 0 });
    Group { name: "chains".into(), images: 2, grid }
}

/// A board whose answer cannot be proven quickly is left out, as happens far beyond ten moves.
fn cases(groups: Vec<Group>, oracle: Oracle) -> Vec<Case> {
    let images = |Group { name, images, grid }| {
        Vec::from_iter(oracle.case(name, grid).iter().flat_map(Case::images).take(images))
    };
    let mut cases: Vec<_> = groups.into_par_iter().flat_map_iter(images).collect();
    let mut seen = HashSet::new();
    cases.retain(|case| seen.insert(case.grid.clone()));
    cases.sort_by_key(|case| case.grid.side);
    cases
}
