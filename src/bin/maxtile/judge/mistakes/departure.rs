//! The one slide or step at which a mistake leaves the rules, on a failing board.

use std::collections::HashSet;

use maxtile::Move;

use super::{
    catalogue::{Flaw, NOT_RESTORED},
    model::{Model, slide_with},
    slides,
};
use crate::{
    arguments::MoveLimit,
    judge::boards::{Case, Grid},
    view::words::{counted, list, name},
};

/// Lines that begin with a space are laid out already.
pub fn describe(model: Option<&Model>, case: &Case, got: u64, moves: &[Move]) -> Option<String> {
    match model {
        Some(model) if matches!(model.mistake.flaw, Flaw::Slide(_)) => {
            let line = if got > case.expected { &own_line(model, &case.grid, got)? } else { moves };
            wrong_slide(model, &case.grid, line)
        }
        _ if got > case.expected => too_long(case, got, model.is_none_or(|model| model.mistake.id == NOT_RESTORED.id)),
        _ if moves.is_empty() => Some(format!("The {} is there before any move, and is never counted.", case.expected)),
        Some(model) if model.mistake.id != NOT_RESTORED.id => missed_step(model, case, moves),
        _ => Some(format!(
            "It never plays {} from the starting board: after its first branch, a move starts from whatever board the last one left.",
            Move::spell(moves)
        )),
    }
}

/// The moves by which the mistaken slide makes `tile`.
fn own_line(model: &Model, start: &Grid, tile: u64) -> Option<Vec<Move>> {
    let mut queue = std::collections::VecDeque::from([(start.clone(), Vec::new())]);
    let mut seen = HashSet::new();
    while let Some((grid, moves)) = queue.pop_front() {
        if Grid::value(grid.largest()) >= tile {
            return Some(moves);
        }
        for direction in Move::ALL.into_iter().filter(|_| model.limit.0 != Some(moves.len() as u32)) {
            let child = model.slide(&grid, direction);
            if seen.insert(child.clone()) {
                queue.push_back((child, [&moves[..], &[direction]].concat()));
            }
        }
    }
    None
}

fn wrong_slide(model: &Model, start: &Grid, moves: &[Move]) -> Option<String> {
    let mut grid = start.clone();
    for (step, &direction) in moves.iter().enumerate() {
        let (right, wrong) = (slide_with(slides::right, &grid, direction), model.slide(&grid, direction));
        let forwards = if direction.is_vertical() { Move::Up } else { Move::Left };
        let differs = |&line: &usize| grid.line(forwards, line).any(|cell| right.cells[cell] != wrong.cells[cell]);
        if let Some(line) = (0..grid.side).find(differs) {
            let digits = Grid::value(right.largest().max(wrong.largest())).to_string().len();
            let shown = |grid: &Grid| -> String {
                grid.line(forwards, line).map(|cell| format!(" {:>digits$}", Grid::value(grid.cells[cell]))).collect()
            };
            let place = if direction.is_vertical() {
                format!("column {} (top first)", line + 1)
            } else {
                format!("row {}", line + 1)
            };
            return Some(format!(
                "In {}, move {} slides {place} {}:\n  before    {}\n  the rules {}\n  mistaken  {}",
                Move::spell(moves),
                step + 1,
                name(direction),
                shown(&grid),
                shown(&right),
                shown(&wrong)
            ));
        }
        grid = right;
    }
    None
}

fn too_long(case: &Case, got: u64, leaks: bool) -> Option<String> {
    let options = MoveLimit(None).apply(maxtile::Options::new().time_limit(std::time::Duration::from_secs(1)));
    let way = maxtile::reach(&case.grid.board(), got, &options);
    let cause = if leaks { " Moves from one branch of the search stay on the board in the next." } else { "" };
    (way.max_tile == got && way.shortest).then(|| format!("Making {got} takes {}.{cause}", list(&way.moves)))
}

fn missed_step(model: &Model, case: &Case, moves: &[Move]) -> Option<String> {
    let start = &case.grid;
    let line: Vec<_> = (0..=moves.len())
        .map(|step| {
            moves[..step].iter().fold(start.clone(), |grid, &direction| slide_with(slides::right, &grid, direction))
        })
        .collect();
    let step = match model.mistake.flaw {
        // The simulation's own bound would drop the line sooner than the program does.
        Flaw::Limit(_) => Some(model.limit.0? as usize + 1).filter(|&step| step < line.len())?,
        _ => {
            let entered = model.simulate(case, &line)?.entered;
            (1..line.len()).find(|&step| !entered[step])?
        }
    };
    if step == 1 {
        return Some(format!("It drops the first move of the way {}: {}.", Move::spell(moves), name(moves[0])));
    }
    Some(format!(
        "It follows {} of the way {}, and drops move {step}: {} after {}.",
        counted(step - 1, "move"),
        Move::spell(moves),
        name(moves[step - 1]),
        Move::spell(&moves[..step - 1])
    ))
}
