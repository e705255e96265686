//! Boards on which a rare mistake of the catalogue shows.
//!
//! Finding them takes minutes, so `mistakes/hunt.rs` does that ahead of time. A line of `traps.tsv`
//! has the move limit, `core` or `more`, the mistake, and the rows as hexadecimal exponents.
//! Their answers are not stored: the solver gives them.

use super::{
    grid::Grid,
    oracle::{Case, Oracle},
};

const LISTED: &str = include_str!("traps.tsv");

/// The few that make every mistake fail twice at this limit, if that is 5 or 10.
pub fn core(oracle: Oracle) -> Vec<Case> {
    listed(oracle, |limit, tier| oracle.limit.0 == Some(limit) && tier == "core")
}

/// Those for this limit, or for a limit that has none, those of all.
pub fn all(oracle: Oracle) -> Vec<Case> {
    let own = listed(oracle, |limit, _| oracle.limit.0 == Some(limit));
    if own.is_empty() { listed(oracle, |_, _| true) } else { own }
}

fn listed(oracle: Oracle, is_wanted: impl Fn(u32, &str) -> bool) -> Vec<Case> {
    let case = |line: &str| {
        let [limit, tier, mistake, rows] = line.split('\t').collect::<Vec<_>>()[..] else { return None };
        let cells = rows.chars().filter_map(|digit| Some(digit.to_digit(16)? as u8)).collect();
        let grid = Grid { side: rows.split(' ').count(), cells };
        is_wanted(limit.parse().ok()?, tier).then(|| oracle.case(format!("trap-{mistake}"), grid))?
    };
    LISTED.lines().filter_map(case).collect()
}
