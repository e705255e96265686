//! Holds a program's steps against the rules.

use std::{
    collections::{BTreeMap, BTreeSet},
    ops::Range,
};

use super::{
    location::{Kind, Sighting},
    position::Position,
    steps::Step,
    trace::Trace,
};
use crate::{
    board::Move,
    explain::limit::MoveLimit,
    judge::{boards::Oracle, trial::Trial},
};

pub struct Fault {
    pub kind: Kind,
    /// No other kind of mistake would look like this.
    pub is_certain: bool,
    pub sighting: Sighting,
    /// The events in which it happened.
    pub events: Range<usize>,
}

/// Whether the wrong steps are right moves from wrong boards. On small boards a wrong move now and
/// then looks like one, so nearly all must.
pub fn are_strays<'a>(steps: impl Iterator<Item = &'a Step>) -> bool {
    let (strays, others): (Vec<_>, Vec<_>) =
        steps.filter(|step| step.is_wrong()).partition(|step| step.stray.is_some());
    strays.len() > 3 * others.len()
}

/// Whether boards have four different results, but never four that differ by more than a symmetry.
/// Then a result that is turned or mirrored is no trick but a fault, as when a move reverses its lines.
pub fn mirrors_by_mistake<'a>(steps: impl Iterator<Item = &'a Step>) -> bool {
    let mut results: BTreeMap<_, (BTreeSet<_>, BTreeSet<_>)> = BTreeMap::new();
    // Turning the board between the moves is no move, and has no result.
    for step in steps.filter(|step| !step.is_wrong() && step.number > 0 && step.changes()) {
        let (exact, classes) = results.entry(&step.from.cells).or_default();
        exact.insert(&step.to.cells);
        classes.insert(step.to.class);
    }
    let with_four = results.values().filter(|(exact, _)| exact.len() >= Move::ALL.len()).count();
    with_four >= 5 && results.values().all(|(_, classes)| classes.len() < Move::ALL.len())
}

/// For a step that is wrong.
pub fn wrong_step(step: &Step) -> Option<Fault> {
    let (number, before) = (step.number.max(1), step.from.rows());
    let (kind, sighting) = if let Some(found) = &step.stray {
        (Kind::State, Sighting::WrongStart { number, expected: before, found: found.rows() })
    } else {
        let (direction, rules, yours) = step.from.nearest_move(&step.to, step.may_turn)?;
        (Kind::Slide, Sighting::WrongMove { number, direction, before, rules: rules.rows(), yours: yours.rows() })
    };
    Some(Fault { kind, is_certain: true, sighting, events: step.events.clone() })
}

/// Why a run printed the wrong number though all its steps are legal. `is_whole` if the trace has all of them.
pub fn wrong_result(trace: &Trace, steps: &[Step], failure: &Trial, oracle: Oracle, is_whole: bool) -> Option<Fault> {
    let (limit, tile) = (oracle.limit.0? as usize, failure.case.expected);
    let printed = failure.number()?;
    let fault = |kind, is_certain, sighting, events| Some(Fault { kind, is_certain, sighting, events });
    // A last move may be made where no step shows it.
    let was_seen = |tile| trace.seen(0..trace.events.len()).iter().any(|seen| seen.position.largest() == tile);
    if printed > tile {
        let soonest = steps.iter().filter(|step| step.to.largest() == printed).map(|step| step.number).min();
        return match soonest {
            Some(made) if made > limit => {
                fault(Kind::Search, true, Sighting::TooDeep { made, limit, tile: printed }, 0..0)
            }
            None if is_whole && was_seen(printed) && deepest(steps) >= limit => {
                fault(Kind::Search, false, Sighting::TooDeep { made: deepest(steps) + 1, limit, tile: printed }, 0..0)
            }
            None if is_whole && !was_seen(printed) => {
                fault(Kind::Answer, false, Sighting::NeverOnBoard { printed }, 0..0)
            }
            _ => None,
        };
    }
    if printed == tile {
        return None;
    }
    let reaching = steps.iter().filter(|step| step.to.largest() == tile && step.number <= limit);
    if let Some(step) = reaching.rev().max_by_key(|step| step.number) {
        // If the line ends early, the search may be at fault for ending it.
        let sighting = Sighting::NotReported { board: step.to.rows(), tile };
        return fault(Kind::Answer, step.number == limit, sighting, step.sequel.clone());
    }
    if trace.start.largest() == tile {
        return fault(Kind::Answer, false, Sighting::NotReported { board: trace.start.rows(), tile }, 0..0);
    }
    (is_whole && !was_seen(tile)).then(|| lost_line(trace, steps, limit, tile))?
}

fn deepest(steps: &[Step]) -> usize {
    steps.iter().map(|step| step.number).max().unwrap_or(0)
}

/// Follows the program along lines that can still make `tile`, to where it leaves the last.
fn lost_line(trace: &Trace, steps: &[Step], limit: usize, tile: u64) -> Option<Fault> {
    let way_on = |position: &Position, made: usize| -> Option<Vec<Move>> {
        let oracle = Oracle { limit: MoveLimit(Some(limit.checked_sub(made)? as u32)) };
        oracle.shortest(&position.board()?).filter(|(best, _)| *best == tile).map(|(_, moves)| moves)
    };
    let (mut position, mut made, mut rest) = (&trace.start, 0, way_on(&trace.start, 0)?);
    let mut sequel = steps.first().filter(|root| root.number == 0).map_or(0..0, |root| root.sequel.clone());
    let children = loop {
        let is_child = |step: &&Step| step.number == made + 1 && step.from.class == position.class;
        let children: Vec<_> = steps.iter().filter(is_child).collect();
        let mut tried = BTreeSet::new();
        let distinct = children.iter().filter(|child| child.changes() && tried.insert(child.to.class));
        let winning = distinct.filter_map(|&child| Some((child, way_on(&child.to, made + 1)?)));
        let Some((child, way)) = winning.min_by_key(|(_, way)| way.len()) else { break children };
        (position, made, rest, sequel) = (&child.to, made + 1, way, child.sequel.clone());
    };

    let board = position.rows();
    let (is_certain, sighting) = if !children.is_empty() {
        // A move that does nothing, or goes the wrong way, looks the same as one that is left out.
        (false, Sighting::NotTried { made, board, rest, tile })
    } else if made == deepest(steps) && made > 0 {
        (true, Sighting::TooShallow { made, limit })
    } else {
        (true, Sighting::CutOff { made, board, rest, tile })
    };
    Some(Fault { kind: Kind::Search, is_certain, sighting, events: sequel })
}
