//! The largest tile of one board, or the way to a target.

use maxtile::{
    Move, Solution, Stop, say,
    view::words::{interval, stop_id},
};
use serde::Serialize;

use super::{arguments::Arguments, place::Place};
use crate::{
    outcome::{Outcome, Status},
    terminal::{self, lang, result_lang},
};

#[derive(Serialize)]
struct Record {
    board: Vec<Vec<u64>>,
    move_limit: Option<u32>,
    max_tile: u64,
    moves: String,
    proven: bool,
    upper_bound: u64,
    shortest: bool,
    positions: u64,
    stated_answer: Option<u64>,
    #[serde(flatten)]
    target: Option<TargetRecord>,
}

#[derive(Serialize)]
struct TargetRecord {
    target: u64,
    reachable: Option<bool>,
}

pub fn print(arguments: &Arguments, place: &Place, solution: Solution) -> Outcome {
    if arguments.json {
        place.print_json(record(arguments, place, &solution))?;
    } else if place.is_batch {
        let id = if solution.stopped.is_some() { "result-named-unproven" } else { "result-named" };
        terminal::print(
            &(say!(result_lang(), id, place = place.label(), result = result(arguments, &solution)) + "\n"),
        )?;
    } else {
        terminal::print(&(result(arguments, &solution) + "\n"))?;
    }
    place.source.compare_stated(place.case, solution.max_tile, solution.upper_bound);
    if let Some(stop) = solution.stopped {
        place.note(&left_open(arguments.target, stop, &solution));
        return Ok(Status::Stopped);
    }
    let Some(target) = arguments.target.filter(|&target| solution.max_tile < target) else { return Ok(Status::Done) };
    if arguments.moves.is_none() {
        let sum = place.case.board.tile_sum();
        let may_reach = target.checked_next_power_of_two().is_some_and(|tile| tile <= sum);
        let id = if may_reach { "solve-more-moves" } else { "solve-sum-too-small" };
        place.note(&say!(lang(), id, limit = arguments.move_limit(), sum = sum));
    }
    Ok(Status::No)
}

fn reachable(target: u64, solution: &Solution) -> Option<bool> {
    (solution.max_tile >= target || solution.upper_bound < target).then_some(solution.max_tile >= target)
}

fn result(arguments: &Arguments, solution: &Solution) -> String {
    let id = match arguments.target.map(|target| reachable(target, solution)) {
        Some(Some(true)) => "result-reached",
        Some(Some(false)) => "result-unreachable",
        Some(None) => "result-not-found",
        None if arguments.shortest => "result-shortest",
        None => return solution.max_tile.to_string(),
    };
    let (tile, count, moves) = (solution.max_tile, solution.moves.len(), Move::spell(&solution.moves));
    say!(result_lang(), id, tile = tile, count = count, moves = moves, limit = arguments.move_limit())
}

fn left_open(target: Option<u64>, stop: Stop, solution: &Solution) -> String {
    if target.map_or(solution.is_proven(), |target| solution.max_tile >= target) {
        say!(lang(), "solve-maybe-shorter", stop = stop_id(stop))
    } else {
        interval(stop, solution, lang())
    }
}

fn record(arguments: &Arguments, place: &Place, solution: &Solution) -> Record {
    Record {
        board: place.case.board.to_rows(),
        move_limit: arguments.move_limit().0,
        max_tile: solution.max_tile,
        moves: Move::spell(&solution.moves),
        proven: solution.is_proven(),
        upper_bound: solution.upper_bound,
        shortest: solution.shortest,
        positions: solution.positions,
        stated_answer: place.case.stated_answer,
        target: arguments.target.map(|target| TargetRecord { target, reachable: reachable(target, solution) }),
    }
}
