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

/// The cases for every program. Those for 5 and 10 moves are stored, and others are made now.
pub fn whole(oracle: Oracle, monitor: &dyn Monitor) -> Result<Vec<Case>, Halt> {
    let lists = match oracle.limit.0 {
        Some(moves @ (5 | 10)) => {
            vec![stored::read(&format!("standard-{moves}")), stored::read(&format!("traps-{moves}"))]
        }
        _ => vec![
            recipes::make(recipes::STANDARD, oracle, 0, 1, monitor)?,
            stored::read("traps-5"),
            stored::read("traps-10"),
        ],
    };
    Ok(cases(lists.into_iter().flatten().chain([chains(oracle)]).collect(), oracle))
}

/// Two rows of 2, 2, 4, 8, …, in which each move doubles the largest tile, and so would one move too many. A program
/// that makes that move only now and then is likeliest to make it after the first list that it tries.
fn chains(oracle: Oracle) -> Group {
    let longest = u32::from(Grid::MAX_EXPONENT);
    let side = oracle.limit.0.map_or(longest, |moves| moves.clamp(1, longest)) as usize + 1;
    let grid = Grid::from_fn(side, |row, column| if row < 2 { column.max(1) as u8 } else { 0 });
    Group { name: "chains".into(), images: 2, grid }
}

/// Those that a compiled program and an exported set get as well, at 5 and 10 moves.
pub fn further(oracle: Oracle) -> Vec<Case> {
    oracle.limit.0.map_or(Vec::new(), |moves| cases(stored::read(&format!("further-{moves}")), oracle))
}

/// Other boards of the same kinds.
pub fn fresh(oracle: Oracle, seed: u64, monitor: &dyn Monitor) -> Result<Vec<Case>, Halt> {
    Ok(cases(recipes::make(recipes::STANDARD, oracle, seed, 1, monitor)?, oracle))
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
