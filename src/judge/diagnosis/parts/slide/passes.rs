//! Which passes of a wrong move are at fault, and so which statements make its region.

use std::{
    collections::{BTreeMap, HashSet},
    ops::Range,
};

use crate::judge::diagnosis::{
    finding::{RowError, Step, WrongRow},
    instrument::{
        copy::Mode,
        outline::{Role, SiteId},
        roles,
        syntax::{Node, Syntax},
    },
    parts::{
        region::Sites,
        watch::{Observed, Watched, all_moves},
    },
    record::{
        moves::SeenMove,
        position::Position,
        writes::{Effect, Write},
    },
};

/// So many legal moves are enough to know what their passes look like.
const MOVES_COMPARED: usize = 60;

pub fn passes<'a>(run: &'a Watched, seen: &'a SeenMove) -> impl Iterator<Item = &'a Write> {
    seen.passes.iter().map(|&pass| &run.recording.writes[pass])
}

/// The pass that completes a legal move, if other code goes on to make a legal move along the other axis or back.
pub fn first_of_two<'a>(run: &'a Watched, seen: &'a SeenMove) -> Option<&'a Write> {
    let direction = |from: &Position, to: &Position| from.successors().iter().position(|it| it.cells == to.cells);
    let last = passes(run, seen).last()?;
    passes(run, seen).find(|pass| {
        let directions = direction(&seen.begun, &pass.after).zip(direction(&pass.after, &seen.result));
        directions.is_some_and(|(first, second)| first != second) && pass.since != last.since
    })
}

/// Whether a move from `begun` can still come out right from here: by a whole move, or by closing the gaps.
fn is_on_the_way(begun: &Position, board: &Position) -> bool {
    let is_result = |it: &Position| begun.successors().iter().any(|result| result.class == it.class);
    board.packed().iter().any(is_result) || sum_of(board) == sum_of(begun) && board.successors().iter().any(is_result)
}

fn sum_of(board: &Position) -> i128 {
    board.cells.iter().map(|&cell| i128::from(cell)).sum()
}

/// The first pass after which no legal move is possible, unless that pass looks the same in legal moves.
pub fn culprit<'a>(runs: &[Watched], run: &'a Watched, seen: &'a SeenMove) -> Option<&'a Write> {
    let found =
        passes(run, seen).find(|pass| pass.effect == Effect::Work && !is_on_the_way(&seen.begun, &pass.after))?;
    let site = run.trace().site_at(found.since);
    let is_usual = all_moves(runs).filter(|(_, other)| other.is_legal()).take(MOVES_COMPARED).any(|(run, other)| {
        passes(run, other)
            .any(|pass| run.trace().site_at(pass.since) == site && !is_on_the_way(&other.begun, &pass.after))
    });
    (!is_usual).then_some(found)
}

pub fn only_copies(observed: &Observed, run: &Watched, pass: &Write) -> bool {
    let nodes = || {
        run.trace().sites(pass.since..pass.at).map(|site| observed.outline.node(site)).filter(|node| !node.is_loop())
    };
    nodes().next().is_some() && nodes().all(roles::copies)
}

/// The statements that begin the passes of a wrong move that did no harm: exact copies, passes that only
/// close all the gaps, and all that follows the culprit.
pub fn cleared(observed: &Observed, run: &Watched, seen: &SeenMove, culprit: Option<&Write>) -> Sites {
    let (trace, mut verdicts) = (run.trace(), BTreeMap::<SiteId, bool>::new());
    let writes = Vec::from_iter(run.recording.writes.iter().filter(|write| seen.events.contains(&write.since)));
    let only_packs = |write: &Write| {
        let merges = |site| observed.outline.node(site).descendants().any(roles::doubles);
        // A pass that shifts each tile by one cell is repeated.
        let site = trace.site_at(write.since);
        let repeats =
            writes.iter().skip_while(|it| it.since < write.since).take_while(|it| trace.site_at(it.since) == site);
        let (from, to) = (write.sources.first().unwrap_or(&seen.begun), &repeats.last().unwrap_or(&write).after);
        seen.passes.len() > 1
            && !trace.sites(write.since..write.at).any(merges)
            && from.packed().iter().any(|it| it.cells == to.cells)
    };
    for (at, site) in seen
        .events
        .clone()
        .filter(|&at| trace.events[at].step.is_some())
        .filter_map(|at| Some((at, trace.site_at(at)?)))
    {
        let is_harmless = |write: &&&Write| match write.effect {
            Effect::Copy => true,
            Effect::Turn => write.since < seen.work.start,
            Effect::Work => only_packs(write),
            Effect::Blank => false,
        };
        let own = Vec::from_iter(writes.iter().filter(|write| write.since == at));
        let is_pass =
            observed.over_cells[site] || observed.modes.get(trace.site_at(at + 1).unwrap_or(site)) == Some(&Mode::Once);
        let is_cleared = culprit.is_some_and(|culprit| at >= culprit.at)
            || is_pass && !own.is_empty() && own.iter().all(is_harmless);
        *verdicts.entry(site).or_insert(true) &= is_cleared;
    }
    // So did a call that only made a copy.
    for call in run
        .recording
        .spans
        .iter()
        .filter(|it| it.is_call && it.events.start > seen.events.start && it.events.end <= seen.work.start)
    {
        let mut own = writes.iter().filter(|write| call.events.contains(&write.since)).peekable();
        if own.peek().is_some()
            && own.all(|write| write.effect != Effect::Work)
            && writes
                .iter()
                .any(|it| it.at >= call.events.end - 1 && it.at <= call.events.end && it.effect == Effect::Copy)
        {
            verdicts.extend(trace.sites(call.events.clone()).map(|site| (site, true)));
        }
    }
    verdicts.into_iter().filter(|&(_, is_cleared)| is_cleared).map(|(site, _)| site).collect()
}

/// The statements that ran in these events, without the cleared passes and without what only leads to the move.
/// A `row` that goes wrong on its own also clears the calls and copies that lead to the move, and unless a merge is
/// missed, the clearing of its flags.
pub fn suspects(
    observed: &Observed,
    run: &Watched,
    events: Range<usize>,
    cleared: &Sites,
    row: Option<&WrongRow>,
) -> Sites {
    let (outline, trace) = (observed.outline, run.trace());
    let (mut sites, mut is_cleared, start) = (Sites::new(), false, events.start);
    let boards = observed.board_names(run);
    let sets_flags = |node: Node| {
        let is_flag = |part: Node| ["false", "False", "boolean", "bool"].contains(&part.text());
        let mut statements = node.descendants().filter(|it| it.is_statement() && !it.is_loop());
        !node.is(&[Syntax::If])
            && statements.all(|it| {
                it.descendants().any(is_flag)
                    || it.text().starts_with("memset") && !it.names().any(|name| boards.contains(name.text()))
            })
            && node.descendants().any(|it| is_flag(it) || it.text() == "memset")
    };
    let (working, answering) = (observed.writing(run, &[Effect::Work]), observed.answering(run));
    for (at, site) in events.filter_map(|at| Some((at, trace.site_at(at)?))) {
        if trace.events[at].step.is_some() {
            // A loop that only looks for the largest tile is no part of the move.
            let mut within =
                outline.statements().filter(|(_, inner)| outline.node(site).holds(*inner)).map(|(inner, _)| inner);
            let is_scan =
                observed.over_cells[site] && !working.contains(&site) && within.any(|inner| answering.contains(&inner));
            let is_early =
                !run.recording.writes.iter().any(|it| it.effect == Effect::Work && (start..=at).contains(&it.since));
            let clears_flags =
                row.is_some_and(|row| row.error != RowError::MissesMerge) && is_early && sets_flags(outline.node(site));
            is_cleared = cleared.contains(&site) || is_scan || clears_flags;
        }
        let node = outline.node(site);
        let is_bare = node.is_declaration()
            && node.descendants().all(|it| it.field("value").is_none())
            && !observed.is_inner(site);
        let leads = !observed.is_inner(site)
            && !working.contains(&site)
            && (node.is(&[Syntax::If, Syntax::Switch, Syntax::Break]) || node.is_loop());
        if !is_cleared && !is_bare && !leads && outline.sites[site].role == Role::Statement {
            sites.insert(site);
        }
    }
    let functions: HashSet<_> = sites
        .iter()
        .filter(|&&site| observed.is_inner(site) || working.contains(&site))
        .map(|&site| outline.node(site).function().map(|it| it.range().start))
        .collect();
    sites.retain(|&site| {
        let node = outline.node(site);
        let is_apart = !functions.contains(&node.function().map(|it| it.range().start));
        let only_passes_on = node.is(&[Syntax::Return]) && outline.sites[site].names.len() < 2 || roles::recurses(node);
        observed.is_inner(site)
            || working.contains(&site)
            || !(only_passes_on || row.is_some() && (is_apart && roles::calls(node, |_| true) || roles::copies(node)))
    });
    sites
}

/// The loops that the steps of a wrong row show to be innocent: one over the lines of the board that got to this line.
/// And where a list goes from the row's tiles to the wrong ones, the loop that gathers them and the one that stores them.
pub fn innocent_loops(observed: &Observed, sites: &Sites, steps: &[Step], row: &WrongRow) -> Sites {
    let outline = observed.outline;
    let loops = |step: &Step| {
        let site = sites.iter().find(|&&site| outline.node(site).line() == step.line);
        Vec::from_iter(
            site.into_iter()
                .flat_map(|&site| outline.node(site).guards())
                .filter(|it| it.is_loop())
                .filter_map(|it| outline.statement_of(it))
                .filter(|&it| observed.is_inner(it)),
        )
    };
    let tiles = |row: &[i64]| {
        BTreeMap::from_iter(
            row.iter().filter(|&&tile| tile != 0).map(|&tile| (tile, row.iter().filter(|&&it| it == tile).count())),
        )
    };
    let holds = |step: &Step, wanted: &[i64]| {
        step.changes.iter().any(|(_, rows)| {
            rows[0].len() < row.before.len() + usize::from(!rows[0].contains(&0)) && tiles(&rows[0]) == tiles(wanted)
        })
    };
    let gathered = steps.iter().position(|step| holds(step, &row.before));
    let spoilt =
        steps.iter().rposition(|step| holds(step, &row.yours)).filter(|_| tiles(&row.yours) != tiles(&row.rules));
    let mut innocent = Sites::new();
    if let Some((gathered, spoilt)) = gathered.zip(spoilt).filter(|(gathered, spoilt)| gathered < spoilt) {
        let stored = steps[spoilt + 1..].iter().rfind(|step| !step.changes.is_empty());
        let merging = Sites::from_iter(
            steps[gathered + 1..=spoilt]
                .iter()
                .filter(|step| !step.changes.is_empty() || step.decides_merge)
                .flat_map(loops),
        );
        for site in
            [Some(&steps[gathered]), stored].into_iter().flatten().flat_map(loops).filter(|it| !merging.contains(it))
        {
            let has_others = outline
                .statements()
                .any(|(other, node)| other != site && node.is_loop() && outline.node(site).holds(node));
            innocent
                .extend(sites.iter().filter(|&&inner| !has_others && outline.node(site).holds(outline.node(inner))));
        }
    }
    // Its counter is the same in every step that tells it.
    let outermost =
        Sites::from_iter(steps.iter().filter(|step| !step.changes.is_empty()).filter_map(|step| loops(step).pop()));
    let is_over_lines = |site: &&SiteId| {
        let counter = outline.sites[**site].names.iter().find(|name| {
            !outline.sites[**site].reads.contains(name)
                || outline.is_typed
                    && outline
                        .resolve(name, outline.node(**site).range().end - 1)
                        .is_some_and(|it| outline.node(**site).holds(it.declaration))
        });
        let values = HashSet::<_>::from_iter(
            steps.iter().flat_map(|step| &step.values).filter(|(name, _)| Some(&name.as_str()) == counter),
        );
        values.len() == 1
            && outermost.len() == 1
            && outline.node(**site).descendants().filter(|it| it.is_loop()).count() > 1
    };
    &innocent | &outermost.iter().filter(is_over_lines).copied().collect()
}
