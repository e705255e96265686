//! The one slide or step at which a mistake leaves the rules, on a failing board.

use std::collections::{HashSet, VecDeque};

use super::{
    entries::NOT_RESTORED,
    finding::Divergence,
    mistake::{Flaw, Mistake},
    model::Model,
    slides::Mover,
};
use crate::{
    board::Move,
    judge::{
        boards::{Case, Grid},
        trial::Trial,
    },
};

/// `moves` make the answer of `failure`.
pub fn divergence(mistake: &Mistake, model: Option<&Model>, failure: &Trial, moves: &[Move]) -> Option<Divergence> {
    let (case, got) = (&failure.case, failure.number()?);
    match mistake.flaw {
        Flaw::Slide(_) if got > case.expected => wrong_slide(model?, &case.grid, own_line(model?, &case.grid, got)?),
        Flaw::Slide(_) => wrong_slide(model?, &case.grid, moves.to_vec()),
        _ if got > case.expected => None,
        _ if moves.is_empty() => Some(Divergence::StartNotCounted),
        _ if mistake.id == NOT_RESTORED.id => Some(Divergence::NeverFromStart),
        _ => dropped_move(model?, case, moves).map(Divergence::Drops),
    }
}

/// The moves by which the mistaken slide makes `tile`.
fn own_line(model: &Model, start: &Grid, tile: u64) -> Option<Vec<Move>> {
    let mut queue = VecDeque::from([(start.clone(), Vec::new())]);
    let mut seen = HashSet::new();
    while let Some((grid, moves)) = queue.pop_front() {
        if Grid::value(grid.largest()) >= tile {
            return Some(moves);
        }
        for direction in Move::ALL.into_iter().filter(|_| model.limit.0 != Some(moves.len() as u32)) {
            let child = model.mover.slide(&grid, direction);
            if seen.insert(child.clone()) {
                queue.push_back((child, [&moves[..], &[direction]].concat()));
            }
        }
    }
    None
}

fn wrong_slide(model: &Model, start: &Grid, moves: Vec<Move>) -> Option<Divergence> {
    let mut grid = start.clone();
    for (step, &direction) in moves.iter().enumerate() {
        let (right, wrong) = (Mover::RIGHT.slide(&grid, direction), model.mover.slide(&grid, direction));
        let forwards = if direction.is_vertical() { Move::Up } else { Move::Left };
        let differs = |&line: &usize| grid.line(forwards, line).any(|cell| right.cells[cell] != wrong.cells[cell]);
        if let Some(line) = (0..grid.side).find(differs) {
            let tiles = |grid: &Grid| grid.line(forwards, line).map(|cell| Grid::value(grid.cells[cell])).collect();
            return Some(Divergence::Slide { tiles: [&grid, &right, &wrong].map(tiles), moves, step, line });
        }
        grid = right;
    }
    None
}

/// The index of the first of `moves` that the model does not follow.
fn dropped_move(model: &Model, case: &Case, moves: &[Move]) -> Option<usize> {
    // The simulation's own bound would drop the line sooner than the program does.
    if let Flaw::Limit(_) = model.mistake.flaw {
        return Some(model.limit.0? as usize).filter(|&played| played < moves.len());
    }
    let mut line = vec![case.grid.clone()];
    for (step, &direction) in moves.iter().enumerate() {
        line.push(Mover::RIGHT.slide(&line[step], direction));
    }
    model.simulate(case, &line)?.entered[1..].iter().position(|&entered| !entered)
}
