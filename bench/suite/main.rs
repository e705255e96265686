//! Renews the stored suites in `data`.
//!
//! ```sh
//! cargo run --release --example suite         # for 5 moves and for 10
//! cargo run --release --example suite -- 5
//! ```
//!
//! The stored boards stay candidates, so only what they lack is searched for. The tests of this example, which
//! `cargo test` runs, hold the stored suites to the `requirements`.

mod cover;
mod evolve;
mod flaws;
mod hunt;
mod large;
mod requirements;
mod rules;
#[cfg(test)]
mod tests;
mod ways;

use std::{error::Error, fs};

use cover::Cover;
use evolve::{Archive, Puzzle};
use maxtile::judge::{
    boards::{Case, Grid, Rng, stored, suite},
    diagnosis::catalogue::Model,
    monitor::Unattended,
};
use rayon::prelude::*;
use requirements::{Candidate, Requirement, oracle};
use ways::Run;

/// The search for runs goes on at least so long, which gives the cover a choice, and gives up after so long.
const LEAST_ROUNDS: usize = 3;
const MOST_ROUNDS: usize = 5000;
/// At 5 moves the lists take most of the time that a Python solution can be given. These small kinds stay beside them.
const KINDS_AT_5: [&str; 11] = [
    "all-2",
    "all-1024",
    "single",
    "locked",
    "stuck",
    "triples",
    "largest",
    "last-move",
    "one-more",
    "many-more",
    "exact",
];

fn main() -> Result<(), Box<dyn Error>> {
    let asked = std::env::args().skip(1).map(|word| word.parse()).collect::<Result<Vec<usize>, _>>()?;
    for moves in if asked.is_empty() { vec![5, 10] } else { asked } {
        if moves != 5 && moves != 10 {
            return Err("suites are stored for 5 and 10 moves".into());
        }
        let path = format!("{}/data/suite-{moves}.tsv", env!("CARGO_MANIFEST_DIR"));
        let old =
            stored::read(&fs::read_to_string(&path)?).filter_map(|it| oracle(moves).case(it.name, it.grid)).collect();
        let cases = renewed(old, moves)?;
        let cells: usize = cases.iter().map(|case| case.grid.cells.len()).sum();
        println!("{moves} moves: {} boards with {cells} cells", cases.len());
        fs::write(path, String::from_iter(cases.iter().map(stored::line)))?;
    }
    Ok(())
}

fn renewed(old: Vec<Case>, moves: usize) -> Result<Vec<Case>, String> {
    let (rng, runs) = (&mut Rng::new([moves as u64]), requirements::runs(moves));
    let made = suite::fresh(oracle(moves), 0, &Unattended).map_err(|halt| format!("{halt:?}"))?;
    let is_fixed = |case: &&Case| match moves {
        5 => case.name == "chains" || case.grid.side <= 4 && KINDS_AT_5.contains(&&*case.name),
        // The board with the largest answer soon has few tiles, and those boards take less time.
        _ => {
            case.grid.side < 10 || case.name == "all-1024" || case.time_allowance() > 1 || large::is_quick(case, moves)
        }
    };
    let mut fixed = Vec::from_iter(made.iter().filter(is_fixed).cloned());
    fixed.extend(large::boards(moves, rng)?);

    // Programs stop at 1024 or 2048, and keep tiles in small types.
    let found =
        forcing(&runs, &old, moves, rng).into_iter().map(|grid| if rng.percent(33) { grid.raised() } else { grid });
    let found = Vec::from_iter(found.filter_map(|grid| oracle(moves).case("", grid)));
    let small = old.into_iter().chain(made).filter(|case| case.grid.side < Grid::MAX_SIDE);
    let pool = small.chain(found.iter().flat_map(Case::images)).collect();

    let candidates = |cases: Vec<Case>| cases.into_par_iter().map(|case| Candidate::new(case, moves)).collect();
    let mut cover = Cover::new(candidates(fixed), candidates(pool), rng);
    cover.force(&runs)?;
    let models = Model::all(oracle(moves).limit).into_iter().map(Requirement::Model);
    for wanted in Requirement::table(moves).into_iter().chain(models) {
        cover.meet(&wanted, moves, rng)?;
    }
    cover.prune(&runs);
    let mut cases = Vec::from_iter(cover.chosen.into_iter().map(|it| it.case));
    cases.sort_by_key(|case| case.grid.side);
    Ok(cases)
}

/// Boards that force the runs, as small as can be found.
fn forcing(runs: &[Run], known: &[Case], moves: usize, rng: &mut Rng) -> Vec<Grid> {
    let mut archives = [false, true].map(|is_exact| Archive::new(moves, requirements::run_lengths(moves), is_exact));
    for Case { grid, expected, .. } in known {
        archives[0].offer(&Puzzle { grid: grid.clone(), target: expected.ilog2() as u8, moves });
    }
    for round in 0..MOST_ROUNDS {
        let is_missing = |run: &Run| *run == run.class() && !archives.iter().any(|archive| archive.is_solved(*run));
        let missing = Vec::from_iter(runs.iter().copied().filter(is_missing));
        if round >= LEAST_ROUNDS && missing.is_empty() {
            break;
        }
        archives.iter_mut().for_each(|archive| archive.improve(rng, requirements::largest_side, &missing));
    }
    archives.iter().flat_map(Archive::solved).cloned().collect()
}
