//! Finds boards on which the rare mistakes of the catalogue show.

use super::model::Model;
use crate::{
    explain::limit::MoveLimit,
    judge::{
        boards::{Case, Grid, Group, Oracle, Rng, picked, stored, suite},
        monitor::Unattended,
    },
};
use rayon::prelude::*;

/// How often each model must fail. Real mistakes differ a little from their models, so once is not enough.
const FAILURES: usize = 5;
/// Each trap is the best of so many boards.
const CANDIDATES: usize = 6;
const STEPS: u32 = 3000;
const MOST_ROUNDS: u64 = 1000;

#[test]
#[ignore = "takes minutes, and adds to data/traps.tsv what the suite lacks"]
fn renew_the_traps() {
    for moves in [5, 10] {
        let listed = std::fs::read_to_string("data/traps.tsv").unwrap() + &traps(moves);
        std::fs::write("data/traps.tsv", listed).unwrap();
    }
}

fn traps(moves: u32) -> String {
    let oracle = Oracle { limit: MoveLimit(Some(moves)) };
    let mut cases = suite::whole(oracle, &Unattended).unwrap();
    cases.retain(|case| case.grid.side <= 6);
    // The families `last-move` and `one-more` see to wrong limits.
    let mut models = Model::all(oracle.limit);
    models.retain(|model| model.limit == oracle.limit);
    let (mut listed, mut rounds) = (String::new(), 0..MOST_ROUNDS);
    // Every image of every board found: what traps one model often traps its kin.
    let mut spare: Vec<Case> = Vec::new();
    let missing =
        |model: &Model| (*model, FAILURES - cases.iter().filter(|case| model.fails(case)).take(FAILURES).count());
    let mut unmet: Vec<_> = models.par_iter().map(missing).collect();
    unmet.retain(|&(_, missing)| missing > 0);
    while let Some(&(target, _)) = unmet.first() {
        let round = rounds.next().unwrap_or_else(|| panic!("found no trap for {}", target.mistake.id));
        eprintln!("{moves} moves: {} models left; next {} {:?}", unmet.len(), target.mistake.id, target.detail());
        spare.retain(|case| cases.iter().all(|known| known.grid != case.grid));
        let mut fatal: Vec<_> = spare.par_iter().filter(|case| target.fails(case)).cloned().collect();
        fatal.truncate(CANDIDATES);
        let hits: Vec<Vec<_>> =
            fatal.par_iter().map(|case| unmet.iter().map(|(model, _)| model.fails(case)).collect()).collect();
        let best = fatal.into_iter().zip(hits).max_by_key(|(_, failed)| failed.iter().filter(|&&fails| fails).count());
        if let Some((case, failed)) = best {
            unmet.iter_mut().zip(failed).for_each(|((_, missing), fails)| *missing -= usize::from(fails));
            let group = Group { name: format!("trap-{}", target.mistake.id), images: 1, grid: case.grid.clone() };
            listed += &stored::line(&format!("traps-{moves}"), &group);
            cases.push(case);
        } else {
            // One search starts afresh, and one near the last find.
            let starts = [(0, None), (1, spare.last().map(|case| case.grid.clone()))];
            let found: Vec<_> = starts
                .into_par_iter()
                .map(|(seed, start)| fatal_case(&target, start, oracle, &mut Rng::new([round, seed])))
                .collect();
            if unmet[0].1 <= FAILURES - 2 && found.iter().all(Option::is_none) {
                unmet[0].1 = 0;
            }
            spare.extend(found.iter().flatten().flat_map(Case::images));
        }
        unmet.retain(|&(_, missing)| missing > 0);
    }
    listed
}

/// Changes a board at random, towards a long solution that trails other lines, until `target` fails.
fn fatal_case(target: &Model, start: Option<Grid>, oracle: Oracle, rng: &mut Rng) -> Option<Case> {
    let (side, highest) = (4 + rng.below(3) / 2, rng.within(4..=8));
    let (mut current, mut points) = (start.unwrap_or_else(|| Grid::from_fn(side, |_, _| rng.within(1..=highest))), 0);
    let cells = current.cells.len();
    for _ in 0..STEPS {
        let mut grid = current.clone();
        for _ in 0..=rng.below(2) {
            let (from, to) = (rng.below(cells), rng.below(cells));
            if rng.percent(50) { grid.cells.swap(from, to) } else { grid.cells[to] = rng.within(0..=highest) }
        }
        let board = grid.board();
        let (answer, moves) = oracle.shortest(&board)?;
        let case = Case { name: String::new(), grid, expected: answer };
        // With moves to spare, a mistake is easily made up for.
        let is_tight = Some(moves.len() as u32 + 1) >= oracle.limit.0;
        if is_tight && target.fails(&case) {
            return Some(case);
        }
        let gain = (answer / board.max_tile().max(1)).max(1).ilog2() as usize;
        let score =
            moves.len() + 4 * gain.min(3) + picked::lags(&board, &moves).iter().map(|lag| lag * lag).sum::<usize>();
        if score >= points || (score + 1 >= points && rng.percent(2)) {
            (current, points) = (case.grid, score);
        }
    }
    None
}
