use maxtile::{
    Move,
    judge::{
        boards::{Case, Grid, Rng, suite},
        monitor::Unattended,
    },
};
use rayon::prelude::*;

use crate::{
    flaws::{Flaw, SlideFlaw},
    requirements::{self, Candidate, Requirement, oracle},
    rules,
    ways::{Run, Ways},
};

fn stored(moves: usize) -> Vec<Candidate> {
    suite::whole(oracle(moves), &Unattended).unwrap().into_par_iter().map(|case| Candidate::new(case, moves)).collect()
}

fn assert_meets_the_table(moves: usize) {
    let suite = stored(moves);
    let mut missing = requirements::runs(moves);
    missing.retain(|run| !suite.iter().any(|it| it.runs.contains(run)));
    assert_eq!(missing, []);

    let is_unmet = |wanted: &Requirement| {
        let (likely, others): (Vec<_>, Vec<_>) = suite.iter().partition(|it| it.case.name == wanted.name());
        !likely.into_iter().chain(others).any(|it| wanted.is_met_by(it))
    };
    let unmet: Vec<_> = Requirement::table(moves).into_par_iter().filter(is_unmet).map(|it| it.describe()).collect();
    assert_eq!(unmet, [""; 0]);
}

#[test]
fn the_suite_for_five_moves_meets_every_requirement() {
    assert_meets_the_table(5);
}

#[test]
fn the_suite_for_ten_moves_meets_every_requirement() {
    assert_meets_the_table(10);
}

#[test]
fn the_required_runs_are_as_many_as_the_manual_says() {
    let count = |moves, length| requirements::runs(moves).iter().filter(|run| run.length == length).count();
    assert_eq!([count(5, 5), count(5, 4), count(5, 3), count(10, 3)], [364, 8, 156, 476]);
}

/// Against every list, played by the plain rules.
#[test]
fn the_winning_lists_are_those_of_the_plain_rules() {
    let tight = stored(5).into_iter().filter(|it| it.case.grid.side <= 5 && !it.runs.is_empty());
    for Candidate { case: Case { grid, expected, .. }, .. } in tight.step_by(9) {
        let wins = |list: &Run| grid.board().play(&Vec::from_iter(list.moves())).max_tile() == expected;
        let plain = Vec::from_iter(Run::all(5, 5).filter(wins).map(|list| (list, 1)));
        assert_eq!(Ways::of(&grid, expected.ilog2() as u8, 5, usize::MAX).unwrap().runs(5), plain);
    }
}

/// Otherwise any board would meet a requirement.
#[test]
fn a_search_whose_flaw_never_applies_misses_nothing() {
    for seed in 0..200 {
        let grid = Grid::scattered(&mut Rng::new([seed]), 1 + seed as usize % 5, 70, 1..=3);
        let case = oracle(5).case("", grid.clone()).unwrap();
        for direction in Move::ALL {
            assert_eq!(rules::slide(&grid, direction).board(), grid.board().slide(direction));
            assert!(!Flaw::Slide(direction, SlideFlaw::Skips(9)).misses(&case, 5));
        }
        assert!(!Flaw::Impatient(5).misses(&case, 5));
        assert!(!Flaw::WeakKey(crate::flaws::Key::RowDigits, Move::ALL).misses(&case, 5));
    }
}
