//! The 20×20 boards. They cost a Python solution as much as fifteen small ones each, so each meets many requirements.
//!
//! In each pattern the tiles of the answer add up exactly and leave no move to spare. The first move must be left, and
//! must put them into the same column, so every merge and every tile before them in their rows decides the answer too.

use maxtile::{
    Move::{Left, Right},
    explain::cuts::{self, Cut},
    judge::boards::{Case, Grid, Rng},
};

use crate::{
    flaws::{Flaw, SlideFlaw::*},
    requirements::{Candidate, Requirement, oracle},
};

const SIDE: usize = Grid::MAX_SIDE;
/// An accepted solution has a second, and takes up to 2.7 µs for a full board: 210,000 of those take 0.6 s.
const MOST_WORK: usize = 210_000 * 2 * SIDE * SIDE;
const TRIES: usize = 20_000;

/// Rows of hexadecimal exponents. A dot is a small tile unlike its neighbours.
struct Pattern {
    top: &'static [&'static str],
    /// Each of the rows between.
    middle: &'static str,
    bottom: &'static [&'static str],
    largest_dot: u8,
}

const EMPTY: &str = "00000000000000000000";
const FULL: &str = "....................";

/// The first row merges at the even places and the second at the odd ones. Then the last row comes up and is merged.
const EVERY_PLACE_5: Pattern = Pattern {
    top: &["11111111111111111166", "21111111111111111668"],
    middle: EMPTY,
    bottom: &["...........977777777"],
    largest_dot: 5,
};
const EVERY_PLACE_10: Pattern = Pattern {
    top: &["11111111111111111122", "31111111111111111224"],
    middle: EMPTY,
    bottom: &["...........56789a99a"],
    largest_dot: 2,
};
/// Rows with one merge, at either end. They leave a chain in the last column but one.
const ONE_MERGE_5: Pattern = Pattern {
    top: &[],
    middle: FULL,
    bottom: &[
        "112................a",
        "................2119",
        "................1128",
        "..................7.",
        "..................66",
    ],
    largest_dot: 5,
};
const ONE_MERGE_10: Pattern = Pattern {
    top: &[],
    middle: EMPTY,
    bottom: &["112................5", "............a...1124", "............9.....3.", "............9a987622"],
    largest_dot: 2,
};
const LONGEST: &[&str] = &["aaaaaaaaaaaaaaaaaaaa"; 2];
/// At 10 moves, a full board like this would take an accepted solution too long.
const LONGEST_5: Pattern = Pattern { top: &[], middle: "99999999999999999999", bottom: LONGEST, largest_dot: 0 };
const LONGEST_10: Pattern = Pattern { middle: EMPTY, ..LONGEST_5 };

impl Pattern {
    fn draw(&self, rng: &mut Rng) -> Grid {
        let middle = vec![self.middle; SIDE - self.top.len() - self.bottom.len()];
        let text = [self.top, &middle, self.bottom].concat().concat();
        let mut cells = Vec::from_iter(text.chars().map(|sign| sign.to_digit(16).map_or(u8::MAX, |digit| digit as u8)));
        for cell in 0..cells.len() {
            let neighbours =
                [cell.checked_sub(1).filter(|_| cell % SIDE > 0), Some(cell + 1).filter(|next| next % SIDE > 0)];
            if cells[cell] == u8::MAX {
                let is_unlike = |tile: &u8| neighbours.into_iter().flatten().all(|next| cells[next] != *tile);
                let unlike = Vec::from_iter((1..=self.largest_dot).filter(is_unlike));
                cells[cell] = unlike.get(rng.below(unlike.len().max(1))).copied().unwrap_or(self.largest_dot + 1);
            }
        }
        Grid { side: SIDE, cells }
    }
}

pub fn boards(moves: usize, rng: &mut Rng) -> Result<Vec<Case>, String> {
    let flaws =
        |flaws: Vec<_>| Vec::from_iter(flaws.into_iter().map(|flaw| Requirement::Flaw(Flaw::Slide(Left, flaw))));
    let every_place = flaws((0..SIDE - 1).map(NoMerge).chain((0..SIDE).map(Loses)).chain([Skips(0)]).collect());
    let one_merge = flaws(vec![MergesAgain(0), MergesAgain(16), Skips(SIDE - 1)]);
    let (late, longest) = ([Requirement::LateWay(Left)], [Requirement::LongestLines]);
    let mut find = |wanted: &[_], images, draw: &dyn Fn(&mut Rng) -> Grid| find(wanted, images, moves, || draw(rng));
    let found = if moves == 5 {
        vec![
            find(&[&late, &one_merge[..]].concat(), 4, &|rng| ONE_MERGE_5.draw(rng))?,
            find(&every_place, 4, &|rng| EVERY_PLACE_5.draw(rng))?,
            find(&longest, 1, &|rng| LONGEST_5.draw(rng))?,
        ]
    } else {
        vec![
            find(&late, 4, &|rng| full_board(moves, rng))?,
            find(&one_merge, 4, &|rng| ONE_MERGE_10.draw(rng))?,
            find(&every_place, 4, &|rng| EVERY_PLACE_10.draw(rng))?,
            find(&longest, 1, &|rng| LONGEST_10.draw(rng))?,
        ]
    };
    Ok(found.concat())
}

/// A full random board on which a first move to the right loses.
fn full_board(moves: usize, rng: &mut Rng) -> Grid {
    loop {
        let grid = Grid::scattered(rng, SIDE, 100, 1..=Grid::MAX_EXPONENT);
        if oracle(moves - 1).answer(&crate::rules::slide(&grid, Right).board()) < oracle(moves).answer(&grid.board()) {
            return grid;
        }
    }
}

/// The first so many rotations of the first board that meets all that is `wanted`.
fn find(
    wanted: &[Requirement],
    images: usize,
    moves: usize,
    mut draw: impl FnMut() -> Grid,
) -> Result<Vec<Case>, String> {
    let cases = (0..TRIES).filter_map(|_| oracle(moves).case(wanted[0].name(), draw()));
    let mut fitting =
        cases.map(|case| Candidate::new(case, moves)).filter(|it| wanted.iter().all(|wanted| wanted.is_met_by(it)));
    let rotations = |it: Candidate| Some(Vec::from_iter(it.case.images().take(images)));
    let found = fitting.find_map(|it| rotations(it).filter(|cases| cases.iter().all(|case| is_quick(case, moves))));
    found.ok_or_else(|| format!("found no large board for {}", wanted[0].describe()))
}

/// Whether a solution with the two usual cuts finishes in time.
pub fn is_quick(case: &Case, moves: usize) -> bool {
    let boards = cuts::search(&case.grid.board(), moves, &[Cut::SkipNoOps, Cut::Doubling]).boards;
    // An empty cell counts half: `right-hard-bound.cpp` takes 0.7 µs for a sparse board, and 1.3 µs for a full one.
    boards as usize * (case.grid.cells.len() + case.grid.tile_count()) <= MOST_WORK
}
