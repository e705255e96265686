use rayon::prelude::*;

use super::{
    entries::CATALOGUE,
    slides::{self, Mover, Slide},
};
use crate::{
    board::Move,
    explain::limit::MoveLimit,
    judge::{
        boards::{Case, Family, Oracle, suite},
        monitor::Unattended,
    },
};

#[test]
fn the_models_start_from_the_real_rules() {
    for index in 0..300 {
        let side = 1 + index as usize % 7;
        let grid =
            Family::Low.nearest_board(&mut Family::Low.rng(side, 0, index), side, Oracle { limit: MoveLimit(Some(5)) });
        for direction in Move::ALL {
            assert_eq!(Mover::RIGHT.slide(&grid, direction).board(), grid.board().slide(direction));
        }
    }
}

#[test]
fn each_mistaken_slide_errs_as_its_name_says() {
    let cases: [(Slide, [u8; 5], [u8; 5]); 12] = [
        (slides::made_tile_takes_the_next, [1, 1, 0, 2, 1], [3, 1, 0, 0, 0]),
        (slides::made_tile_rolls_on, [3, 2, 1, 0, 1], [4, 0, 0, 0, 0]),
        (slides::made_tile_takes_the_nearer, [2, 1, 1, 0, 0], [3, 0, 0, 0, 0]),
        (slides::repeats_until_still, [1, 1, 1, 1, 3], [4, 0, 0, 0, 0]),
        (slides::pairs_from_the_far_end, [1, 1, 0, 1, 0], [1, 2, 0, 0, 0]),
        (slides::pairs_by_position, [2, 1, 1, 0, 0], [2, 1, 1, 0, 0]),
        (slides::skips_a_tile_after_a_merge, [1, 1, 3, 3, 0], [2, 3, 3, 0, 0]),
        (slides::stops_after_a_merge, [1, 1, 4, 3, 3], [2, 4, 3, 3, 0]),
        (slides::merges_before_closing, [0, 1, 0, 1, 0], [1, 1, 0, 0, 0]),
        (slides::leaves_holes_after_merging, [0, 1, 1, 3, 0], [2, 0, 3, 0, 0]),
        (slides::never_closes, [0, 1, 1, 0, 3], [0, 2, 0, 0, 3]),
        (slides::moves_one_cell, [0, 0, 1, 0, 3], [0, 1, 0, 3, 0]),
    ];
    for (slide, mut line, expected) in cases {
        slide(&mut line);
        assert_eq!(line, expected);
    }
}

fn assert_fails_every_model_twice(moves: u32) {
    let limit = MoveLimit(Some(moves));
    let cases = suite::whole(Oracle { limit }, &Unattended).unwrap();
    let models: Vec<_> = CATALOGUE.iter().flat_map(|mistake| mistake.models(limit).into_iter().enumerate()).collect();
    let survivors = models.par_iter().filter_map(|(index, model)| {
        let mut failed = cases.iter().filter(|case| case.grid.side <= 6 && model.fails(case));
        failed.nth(1).is_none().then(|| format!("{} {index} {:?}", model.mistake.id, model.detail()))
    });
    assert_eq!(survivors.collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn the_set_for_five_moves_fails_every_model_twice() {
    assert_fails_every_model_twice(5);
}

#[test]
fn the_set_for_ten_moves_fails_every_model_twice() {
    assert_fails_every_model_twice(10);
}

/// A model that follows the rules, with the simulation's own cuts, against the solver.
#[test]
fn the_cuts_of_a_simulation_lose_nothing() {
    for (moves, index) in [2, 5, 8].into_iter().flat_map(|moves| (0..40).map(move |index| (moves, index))) {
        let oracle = Oracle { limit: MoveLimit(Some(moves)) };
        let grid = Family::OneMore.nearest_board(&mut Family::OneMore.rng(4, 0, index), 4, oracle);
        let case = oracle.case("", grid).unwrap();
        let can_move =
            CATALOGUE.iter().find(|mistake| mistake.id == "zero-when-stuck").unwrap().models(oracle.limit)[0];
        // A false ceiling must not be reached either.
        assert_eq!(can_move.predict(&Case { expected: 2 * case.expected, ..case.clone() }), Some(case.expected));
    }
}
