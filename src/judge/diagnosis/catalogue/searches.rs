//! Ways to search, right and wrong. Each tells the simulation of every board that it counts.

use std::hash::Hash;

use rapidhash::{RapidHashMap, RapidHashSet};

use super::simulation::{Search, Simulation};
use crate::{board::Move, judge::boards::Grid};

/// One move, as a filter sees it.
struct Try<'a> {
    direction: Move,
    before: &'a Grid,
    after: &'a Grid,
}

/// Visits all that the `allowed` moves reach.
fn filtered(simulation: &mut Simulation, start: &Grid, mut allowed: impl FnMut(Try) -> bool) -> Option<()> {
    remembering(simulation, start, |(), step| allowed(step).then_some(()))
}

/// The same for a filter that keeps a memo along each line. `next_memo` gives `None` to forbid a move.
fn remembering<Memo: Copy + Default + Eq + Hash>(
    simulation: &mut Simulation,
    start: &Grid,
    mut next_memo: impl FnMut(Memo, Try) -> Option<Memo>,
) -> Option<()> {
    simulation.count(start);
    let mut level = vec![(start.clone(), Memo::default())];
    let mut seen = RapidHashSet::default();
    for depth in 0..simulation.moves {
        let mut next = Vec::new();
        for (before, memo) in &level {
            if !simulation.may_improve(before, depth) {
                continue;
            }
            for direction in simulation.order {
                let after = simulation.slide(before, direction)?;
                let Some(memo) = next_memo(*memo, Try { direction, before, after: &after }) else { continue };
                let state = (after, memo);
                if !seen.contains(&state) {
                    simulation.enter(&state.0, depth + 1);
                    seen.insert(state.clone());
                    next.push(state);
                }
            }
        }
        if next.is_empty() {
            break;
        }
        level = next;
    }
    Some(())
}

pub fn right(simulation: &mut Simulation, start: &Grid) -> Option<()> {
    filtered(simulation, start, |_| true)
}

/// Forbids some pairs of moves. Unless it `skips_no_ops`, a move that changes nothing can part such a pair.
fn forbidding(
    simulation: &mut Simulation,
    start: &Grid,
    skips_no_ops: bool,
    is_forbidden: fn(Move, Move) -> bool,
) -> Option<()> {
    remembering(simulation, start, |last: Option<Move>, step| {
        let is_skipped = skips_no_ops && step.before == step.after;
        (!is_skipped && !last.is_some_and(|last| is_forbidden(last, step.direction))).then_some(Some(step.direction))
    })
}

pub fn never_repeating<const SKIPS: bool>(simulation: &mut Simulation, start: &Grid) -> Option<()> {
    forbidding(simulation, start, SKIPS, |last, next| last == next)
}

pub fn never_reversing<const SKIPS: bool>(simulation: &mut Simulation, start: &Grid) -> Option<()> {
    forbidding(simulation, start, SKIPS, |last, next| last != next && last.is_vertical() == next.is_vertical())
}

pub fn always_turning<const SKIPS: bool>(simulation: &mut Simulation, start: &Grid) -> Option<()> {
    forbidding(simulation, start, SKIPS, |last, next| last.is_vertical() == next.is_vertical())
}

/// Leaves out the first `MISSING` directions of the order.
pub fn without_directions<const MISSING: usize>(simulation: &mut Simulation, start: &Grid) -> Option<()> {
    let order = simulation.order;
    filtered(simulation, start, |step| !order[..MISSING].contains(&step.direction))
}

pub fn leaving_at_a_no_op(simulation: &mut Simulation, start: &Grid) -> Option<()> {
    let (first, mut has_left) = (simulation.order[0], false);
    filtered(simulation, start, |step| {
        has_left = (has_left && step.direction != first) || step.before == step.after;
        !has_left
    })
}

/// Gives a line up after `patience` moves running without a gain.
fn impatient(simulation: &mut Simulation, start: &Grid, patience: u8, gains: fn(Try) -> bool) -> Option<()> {
    remembering(simulation, start, |idle: u8, step| {
        Some(if gains(step) { 0 } else { idle + 1 }).filter(|&idle| idle < patience)
    })
}

pub fn needing_merges<const PATIENCE: u8>(simulation: &mut Simulation, start: &Grid) -> Option<()> {
    impatient(simulation, start, PATIENCE, |step| step.after.tile_count() < step.before.tile_count())
}

pub fn needing_growth<const PATIENCE: u8>(simulation: &mut Simulation, start: &Grid) -> Option<()> {
    impatient(simulation, start, PATIENCE, |step| step.after.largest() > step.before.largest())
}

pub fn counting_only_changed_boards(simulation: &mut Simulation, start: &Grid) -> Option<()> {
    let can_move = Move::ALL.into_iter().any(|direction| simulation.slide(start, direction).as_ref() != Some(start));
    if can_move { right(simulation, start) } else { Some(()) }
}

/// Skips moves that change nothing, so that a line which locks before the last move is never counted.
pub fn counting_only_at_full_depth(simulation: &mut Simulation, start: &Grid) -> Option<()> {
    let mut level = RapidHashSet::from_iter([start.clone()]);
    for depth in 0..simulation.moves {
        simulation.may_recurse(depth)?;
        let mut next = RapidHashSet::default();
        for (before, direction) in level.iter().flat_map(|before| Move::ALL.map(|direction| (before, direction))) {
            next.extend(Some(simulation.slide(before, direction)?).filter(|after| after != before));
        }
        level = next;
    }
    level.iter().for_each(|grid| simulation.count(grid));
    Some(())
}

/// The answer starts at `FIRST`, and only a merge raises it.
pub fn counting_only_made_tiles<const FIRST: u8>(simulation: &mut Simulation, start: &Grid) -> Option<()> {
    simulation.best = FIRST;
    let mut level = vec![start.clone()];
    let mut seen = RapidHashSet::default();
    for depth in 0..simulation.moves {
        let mut next = Vec::new();
        for (before, direction) in level.iter().flat_map(|before| Move::ALL.map(|direction| (before, direction))) {
            if !simulation.may_improve(before, depth) {
                continue;
            }
            let after = simulation.slide(before, direction)?;
            // The largest tile made is the largest that has become more common.
            let count = |grid: &Grid, rank| grid.cells.iter().filter(|&&cell| cell == rank).count();
            let mut ranks = (simulation.best + 1..=after.largest()).rev();
            simulation.best = ranks.find(|&rank| count(&after, rank) > count(before, rank)).unwrap_or(simulation.best);
            next.extend(seen.insert(after.clone()).then_some(after));
        }
        if next.is_empty() {
            break;
        }
        level = next;
    }
    Some(())
}

/// Follows the one move that scores best. On a tie that is the first in the order.
fn greedy(simulation: &mut Simulation, start: &Grid, score: fn(&Grid) -> (u64, u64), skips_no_ops: bool) -> Option<()> {
    let mut grid = start.clone();
    simulation.count(&grid);
    for depth in 0..simulation.moves {
        let children: Option<Vec<_>> =
            simulation.order.into_iter().rev().map(|direction| simulation.slide(&grid, direction)).collect();
        let children = children?.into_iter().filter(|child| !skips_no_ops || *child != grid);
        let Some(child) = children.max_by_key(score).filter(|child| *child != grid) else { break };
        grid = child;
        simulation.enter(&grid, depth + 1);
    }
    Some(())
}

fn emptiness(grid: &Grid) -> u64 {
    (grid.cells.len() - grid.tile_count()) as u64
}

pub fn greedy_by_largest<const SKIPS: bool>(simulation: &mut Simulation, start: &Grid) -> Option<()> {
    greedy(simulation, start, |grid| (grid.largest().into(), 0), SKIPS)
}

pub fn greedy_by_merges<const SKIPS: bool>(simulation: &mut Simulation, start: &Grid) -> Option<()> {
    greedy(simulation, start, |grid| (emptiness(grid), 0), SKIPS)
}

pub fn greedy_by_both<const SKIPS: bool>(simulation: &mut Simulation, start: &Grid) -> Option<()> {
    greedy(simulation, start, |grid| (grid.largest().into(), emptiness(grid)), SKIPS)
}

/// The game's own score rises as this does.
pub fn greedy_by_score<const SKIPS: bool>(simulation: &mut Simulation, start: &Grid) -> Option<()> {
    greedy(simulation, start, |grid| (grid.cells.iter().map(|&cell| u64::from(cell) << cell).sum(), 0), SKIPS)
}

/// Depth-first, skipping moves that change nothing and boards that `is_cut`, given the best tile before them.
fn pruned(
    simulation: &mut Simulation,
    grid: &Grid,
    depth: u32,
    is_cut: &mut dyn FnMut(&Grid, u32, u8) -> bool,
) -> Option<()> {
    simulation.may_recurse(depth)?;
    if is_cut(grid, simulation.moves - depth, simulation.best) {
        return Some(());
    }
    simulation.enter(grid, depth);
    if depth == simulation.moves {
        return Some(());
    }
    for direction in simulation.order {
        let child = simulation.slide(grid, direction)?;
        if child != *grid {
            pruned(simulation, &child, depth + 1, is_cut)?;
        }
    }
    Some(())
}

/// Cuts a board if its largest tile, doubled `DOUBLINGS` times, does not reach the best.
pub fn bound_of_few_doublings<const DOUBLINGS: u8>(simulation: &mut Simulation, start: &Grid) -> Option<()> {
    pruned(simulation, start, 0, &mut |grid, _, best| grid.largest() + DOUBLINGS < best)
}

pub fn bound_one_doubling_short(simulation: &mut Simulation, start: &Grid) -> Option<()> {
    pruned(simulation, start, 0, &mut |grid, left, best| {
        left > 0 && u32::from(grid.largest()) + left <= u32::from(best) + 1
    })
}

/// Multiplies by the moves left, where a power of two is due.
pub fn linear_bound(simulation: &mut Simulation, start: &Grid) -> Option<()> {
    let bound = |grid: &Grid, left| Grid::value(grid.largest()) * u64::from(left);
    pruned(simulation, start, 0, &mut |grid, left, best| left > 0 && bound(grid, left) <= Grid::value(best))
}

/// Cuts a board that is `LAG` or more doublings behind the best seen at its depth.
pub fn bound_by_depth<const LAG: u8>(simulation: &mut Simulation, start: &Grid) -> Option<()> {
    let mut leaders = RapidHashMap::default();
    pruned(simulation, start, 0, &mut |grid, left, _| {
        let leader: &mut u8 = leaders.entry(left).or_default();
        let is_behind = grid.largest() + LAG <= *leader;
        *leader = grid.largest().max(*leader);
        is_behind
    })
}

/// `LEAVES` says whether boards at the last depth are marked too.
pub fn visiting_once<const LEAVES: bool>(simulation: &mut Simulation, start: &Grid) -> Option<()> {
    let mut seen = RapidHashSet::default();
    pruned(simulation, start, 0, &mut |grid, left, _| (LEAVES || left > 0) && !seen.insert(grid.clone()))
}

/// The same with the usual bound, which is sound but changes what gets marked. `FIRST` if it is tested first.
pub fn visiting_once_with_bound<const LEAVES: bool, const FIRST: bool>(
    simulation: &mut Simulation,
    start: &Grid,
) -> Option<()> {
    let mut seen = RapidHashSet::default();
    pruned(simulation, start, 0, &mut |grid, left, best| {
        let is_hopeless = left > 0 && u32::from(grid.largest()).saturating_add(left) <= best.into();
        let is_marked = (LEAVES || left > 0) && !(FIRST && is_hopeless);
        (is_marked && !seen.insert(grid.clone())) || is_hopeless
    })
}

/// When a search with one board, changed in place, copies that board and copies it back.
#[derive(Clone, Copy, PartialEq)]
enum Backup {
    Never,
    /// A copy for each call, put back only after all four moves.
    AfterTheLoop,
    /// One copy for all levels, taken before the loop and put back after each move.
    SharedAfter,
    /// The same, put back before each move.
    SharedBefore,
    /// One copy for all levels, taken before each move and put back after it.
    SharedPerMove,
}

struct InPlace<'a, 'b> {
    simulation: &'a mut Simulation<'b>,
    backup: Backup,
    /// A call leaves the same board and shared copy whenever it begins with the same board and depth.
    known: RapidHashMap<(Grid, u32), (Grid, Grid)>,
}

impl InPlace<'_, '_> {
    fn call(&mut self, entry: Grid, shared: Grid, depth: u32) -> Option<(Grid, Grid)> {
        self.simulation.may_recurse(depth)?;
        self.simulation.count(&entry);
        if depth == self.simulation.moves {
            return Some((entry, shared));
        }
        let key = (entry, depth);
        if let Some(known) = self.known.get(&key) {
            return Some(known.clone());
        }
        let (mut board, mut shared) = (key.0.clone(), key.0.clone());
        for direction in self.simulation.order {
            match self.backup {
                Backup::SharedBefore => board = shared.clone(),
                Backup::SharedPerMove => shared = board.clone(),
                _ => {}
            }
            let child = self.simulation.slide(&board, direction)?;
            (board, shared) = self.call(child, shared, depth + 1)?;
            if matches!(self.backup, Backup::SharedAfter | Backup::SharedPerMove) {
                board = shared.clone();
            }
        }
        if self.backup == Backup::AfterTheLoop {
            board = key.0.clone();
        }
        self.known.insert(key, (board.clone(), shared.clone()));
        Some((board, shared))
    }
}

fn in_place(simulation: &mut Simulation, start: &Grid, backup: Backup) -> Option<()> {
    // It plays far more moves than it should.
    simulation.ceiling = start.sum().ilog2() as u8;
    InPlace { simulation, backup, known: RapidHashMap::default() }.call(start.clone(), start.clone(), 0).map(drop)
}

/// Plays every list of moves from one starting board, into which the move `order[WRITER]` writes.
fn one_move_in_place<const WRITER: usize>(simulation: &mut Simulation, start: &Grid) -> Option<()> {
    /// `start` is the board itself only as long as every move of the list has written into it.
    fn lists(simulation: &mut Simulation, start: &mut Grid, writer: Move, list: &mut Vec<Move>) -> Option<()> {
        simulation.may_recurse(list.len() as u32)?;
        if list.len() as u32 == simulation.moves {
            let written = list.iter().take_while(|&&direction| direction == writer).count();
            for _ in 0..written {
                *start = simulation.slide(start, writer)?;
            }
            let mut rest = list[written..].iter();
            let end = rest.try_fold(start.clone(), |grid, &direction| simulation.slide(&grid, direction))?;
            simulation.count(&end);
            return Some(());
        }
        for direction in simulation.order {
            list.push(direction);
            lists(simulation, start, writer, list)?;
            list.pop();
        }
        Some(())
    }
    simulation.ceiling = start.sum().ilog2() as u8;
    let writer = simulation.order[WRITER];
    lists(simulation, &mut start.clone(), writer, &mut Vec::new())
}

pub const IN_PLACE: [Search; 5] = [
    |simulation, start| in_place(simulation, start, Backup::Never),
    |simulation, start| in_place(simulation, start, Backup::SharedAfter),
    |simulation, start| in_place(simulation, start, Backup::SharedBefore),
    |simulation, start| in_place(simulation, start, Backup::SharedPerMove),
    |simulation, start| in_place(simulation, start, Backup::AfterTheLoop),
];

pub const ONE_MOVE_IN_PLACE: [Search; 4] =
    [one_move_in_place::<0>, one_move_in_place::<1>, one_move_in_place::<2>, one_move_in_place::<3>];
