//! Finds a board for a requirement that no candidate meets.

use maxtile::judge::boards::{Grid, Rng, picked};

use crate::requirements::{CROWDED_SIDE, Candidate, Requirement, oracle};

const WALKS: usize = 200;
const STEPS: usize = 1500;

pub fn board(wanted: &Requirement, moves: usize, rng: &mut Rng) -> Option<Candidate> {
    if let Requirement::Crowded = wanted {
        // About one in thirty is such.
        let cases = (0..STEPS).filter_map(|_| oracle(moves).case("", Grid::scattered(rng, CROWDED_SIDE, 100, 1..=2)));
        return cases.map(|case| Candidate::new(case, moves)).find(|it| wanted.is_met_by(it));
    }
    (0..WALKS).find_map(|_| walk(wanted, moves, rng))
}

/// Changes a board at random, towards a long solution that trails other lists. With moves to spare, a mistake is easily
/// made up for.
fn walk(wanted: &Requirement, moves: usize, rng: &mut Rng) -> Option<Candidate> {
    let is_flaw = matches!(wanted, Requirement::Flaw(_));
    let (side, highest) =
        if is_flaw { (3 + rng.below(2), rng.within(1..=4)) } else { (4 + rng.below(3), rng.within(3..=8)) };
    // Weak keys confuse 1024 with a 2 and a gap.
    let tile = |rng: &mut Rng| match rng.below(if is_flaw { 4 } else { 1 }) {
        1 => 0,
        2 => Grid::MAX_EXPONENT,
        _ => rng.within(0..=highest),
    };
    let (mut current, mut points) = (Grid::from_fn(side, |_, _| tile(rng)), 0);
    for _ in 0..STEPS {
        let mut grid = current.clone();
        for _ in 0..=rng.below(2) {
            let (from, to) = (rng.below(side * side), rng.below(side * side));
            if rng.percent(50) { grid.cells.swap(from, to) } else { grid.cells[to] = tile(rng) }
        }
        let Some(case) = oracle(moves).case(wanted.name(), grid.clone()).filter(|_| grid.is_legal()) else { continue };
        let (board, list) = (grid.board(), oracle(moves).moves(&grid.board()));
        let gain = (case.expected / board.max_tile()).ilog2() as usize;
        let candidate = Candidate::new(case, moves);
        if wanted.is_met_by(&candidate) {
            return Some(candidate);
        }
        let lags = || picked::lags(&board, &list).iter().map(|lag| lag * lag).sum::<usize>();
        let score = list.len() + if is_flaw { 0 } else { 4 * gain.min(3) + lags() };
        if score >= points || (score + 1 >= points && rng.percent(2)) {
            (current, points) = (grid, score);
        }
    }
    None
}
