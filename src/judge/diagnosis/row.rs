//! The steps of a program that slides one row and prints it.

use std::collections::HashSet;

use super::{
    finding::Step,
    instrument::{
        Parsed,
        copy::{InstrumentedCopy, Mode, Request},
        roles,
        syntax::Syntax,
    },
    parts::slide::mark_new_tile,
    record::{
        position::Position,
        steps,
        trace::{Layout, Trace},
    },
};
use crate::{
    board::{Board, Move},
    judge::{
        monitor::{Halt, Monitor},
        runner::{Run, Runner},
    },
};

/// A row of twenty takes a few hundred.
const STEPS: u64 = 20_000;

/// What the program does between reading `row` and printing, in the `run` that `input` gave. Empty if it cannot be
/// looked into, or if its copy prints something else.
pub async fn row_steps<R: Runner>(
    runner: &R,
    monitor: &dyn Monitor,
    input: String,
    row: &[u64],
    run: &Run,
) -> Result<Vec<Step>, Halt> {
    let (Some(parsed), Ok(board)) = (runner.source().and_then(Parsed::new), Board::from_rows([row])) else {
        return Ok(Vec::new());
    };
    let outline = parsed.outline();
    let Ok(copy) = InstrumentedCopy::build(runner, monitor, &outline, parsed.dialect, Vec::new()).await? else {
        return Ok(Vec::new());
    };
    let modes = vec![Mode::Detail; outline.sites.len()];
    let output = copy.run_one(Request { input, side: row.len(), edits: &[], steps: 0..=STEPS, modes: &modes }).await?;
    let square = Board::from_rows(vec![row; row.len()]).unwrap_or_else(|_| board.clone());
    let trace = Trace::read(&output.run.stderr, &square, modes.len(), &Layout::default());
    let nodes = || trace.all().filter_map(|at| Some((at, outline.node(trace.site_at(at)?))));
    let read = nodes().rfind(|&(_, node)| roles::reads_input(node)).map_or(0, |(at, _)| at + 1);
    // A program may slide each tile as it reads it.
    let start = nodes().find(|(_, node)| node.is(&[Syntax::If])).map_or(read, |(at, _)| at.min(read));
    let is_told = |site| {
        let node = outline.node(site);
        !node.is_loop()
            && !roles::reads_input(node)
            && !roles::prints(node)
            && !node.guards().any(|guard| guard.descendants().any(roles::prints))
    };
    let told = steps::tell(&outline, &trace, start..trace.events.len(), &is_told, &Position::rows);
    let mut steps = Vec::from_iter(told.into_iter().map(|(_, step)| step).filter(|_| output.run.stdout == run.stdout));
    let signed = |row: &[u64]| Vec::from_iter(row.iter().map(|tile| tile.cast_signed()));
    // A parameter is first seen within its function, though the statement there did not change it.
    let mut names = HashSet::new();
    for Step { code, changes, .. } in &mut steps {
        let is_stored = |name: &str| code.contains(&format!("{name} ="));
        changes.retain(|(name, rows)| !names.insert(name.clone()) || *rows != [signed(row)] || is_stored(name));
    }
    let printed = Vec::from_iter(run.stdout.split_whitespace().flat_map(str::parse));
    mark_new_tile(&mut steps, &signed(row), &signed(&board.slide(Move::Left).to_rows()[0]), &printed);
    Ok(steps)
}
