//! The tests of the four parts. Each trusts nothing of the other three.

use std::collections::{BTreeMap, BTreeSet};

use super::{
    finding::{Kind, Observation, RowError, WrongRow},
    outline::SiteId,
    position::Position,
    reading::Step,
    siblings::{Gap, Siblings},
    suspects::Suspects,
    trace::Mode,
    watch::{Counts, Watched, Watcher},
};
use crate::{
    board::Move,
    explain::limit::MoveLimit,
    judge::boards::{Case, Oracle},
};

/// A test that a part has failed.
#[derive(Clone)]
pub struct Defect {
    /// `None` if only the place of an edit can tell.
    pub kind: Option<Kind>,
    pub observation: Observation,
    /// The board on which it shows, and the steps that this takes.
    pub case: Case,
    pub steps: u64,
    pub test: Test,
    /// The wrong move should have changed nothing.
    pub is_no_op: bool,
    /// The lines to name if no edit mends it, the likeliest first.
    pub leads: Vec<usize>,
    /// The statements whose edits are tried first. The rest are tried only if the kind is in doubt.
    pub sites: BTreeSet<SiteId>,
}

/// What a run on the defect's board must show, for an edit to be worth a closer look.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Test {
    /// The move of this index is right. The site tells this direction's code from the others'.
    Slide {
        index: usize,
        site: SiteId,
    },
    /// No move up to this index starts on a wrong board.
    Start {
        index: usize,
    },
    Depth,
    /// All four moves are made.
    Directions,
    Prints(u64),
    Ends,
    PrintsOneNumber,
}

impl Test {
    /// Whether a few watched moves decide it, rather than a whole run.
    pub fn is_of_moves(self) -> bool {
        matches!(self, Self::Slide { .. } | Self::Start { .. } | Self::Depth | Self::Directions)
    }
}

impl Defect {
    pub fn row_error(&self) -> Option<RowError> {
        if let Observation::WrongRow(row) = &self.observation { Some(row.error) } else { None }
    }

    /// The same for two defects that are likely one fault.
    pub fn key(&self) -> (Option<Kind>, Option<SiteId>, std::mem::Discriminant<Test>) {
        let site = if let Test::Slide { site, .. } = self.test { Some(site) } else { None };
        (self.kind, site, std::mem::discriminant(&self.test))
    }
}

/// The simplest row with the commonest error among `rows`, leaving out as many of each as `remaining` has.
pub fn typical_row(rows: &[&WrongRow], remaining: &[&WrongRow]) -> Option<WrongRow> {
    let count = |rows: &[&WrongRow], error| rows.iter().filter(|row| row.error == error).count() as isize;
    let errors: BTreeSet<_> = rows.iter().map(|row| row.error).collect();
    let error = errors.into_iter().rev().max_by_key(|&error| count(rows, error) - count(remaining, error))?;
    // A move that is wrong in many rows may have been taken for another direction.
    let direction =
        Move::ALL.into_iter().rev().max_by_key(|&it| rows.iter().filter(|row| row.direction == it).count())?;
    let weight = |row: &&&WrongRow| {
        let tiles = row.before.iter().filter(|&&cell| cell != 0).count();
        (row.direction != direction, row.before.len(), tiles, row.before.iter().sum::<i64>())
    };
    rows.iter().filter(|row| row.error == error).min_by_key(weight).map(|&row| row.clone())
}

/// Wrong starts, wrong slides and a wrong depth. Mending the first lets more of the others be seen.
pub fn of_moves(watcher: &Watcher, suspects: &Suspects, limit: Option<usize>) -> Vec<Defect> {
    let steps = || {
        watcher.runs.iter().flat_map(|run| run.steps.iter().enumerate().map(move |(index, step)| (run, index, step)))
    };
    let defect = |run: &Watched, step: &Step, kind, observation, test, (leads, sites)| Defect {
        kind: Some(kind),
        observation,
        case: run.case().clone(),
        steps: run.cost_until(step),
        test,
        is_no_op: step.fit.as_ref().is_some_and(|fit| fit.wrong_rows.iter().all(|row| row.before == row.rules)),
        leads,
        sites,
    };
    let mut defects = Vec::new();

    let wrong_starts = steps().filter(|(.., step)| step.has_wrong_start());
    let first = wrong_starts.min_by_key(|(run, index, step)| {
        let is_blank = !step.expected.has_tiles() || !step.begun.has_tiles();
        (step.segment.start.is_none(), is_blank, run.case().grid.side, *index)
    });
    if let Some((run, index, step)) = first.filter(|_| Counts::of(&watcher.runs, None).has_wrong_starts()) {
        let (number, expected, found) = (step.segment.depth.unwrap_or(1), step.expected.rows(), step.begun.rows());
        let observation = Observation::WrongStart { number, expected, found };
        defects.push(defect(run, step, Kind::State, observation, Test::Start { index }, suspects.of_start(run, step)));
    }

    let mut uses = BTreeMap::<SiteId, usize>::new();
    for (run, _, step) in steps() {
        BTreeSet::from_iter(run.recording.trace.sites(step.segment.events.clone()))
            .into_iter()
            .for_each(|site| *uses.entry(site).or_default() += 1);
    }
    let mut by_site = BTreeMap::<SiteId, Vec<_>>::new();
    for wrong @ (run, _, step) in steps().filter(|(.., step)| step.has_wrong_slide()) {
        let own = run
            .recording
            .trace
            .sites(step.own_events(&run.recording.trace))
            .filter(|&site| watcher.modes[site] == Mode::Snapshot);
        if let Some(site) = own.min_by_key(|site| uses.get(site)) {
            by_site.entry(site).or_default().push(wrong);
        }
    }
    for (site, wrong) in by_site {
        // An edit must mend the whole of this move, so it has few wrong rows and comes soon.
        let rows = |step: &Step| step.fit.as_ref().map_or(0, |fit| fit.wrong_rows.len());
        let soonest = wrong.iter().min_by_key(|(run, _, step)| (rows(step), run.cost_until(step)));
        let counts = Counts::of(&watcher.runs, Some(site));
        let (Some(&(run, index, step)), Some(row)) = (soonest, typical_row(&counts.wrong_rows, &[])) else { continue };
        let found = suspects.of_slide(wrong.iter().map(|&(run, _, step)| (run, step)), &counts.wrong_rows, row.error);
        defects.push(defect(run, step, Kind::Slide, Observation::WrongRow(row), Test::Slide { index, site }, found));
    }

    let siblings = Siblings::of(watcher, &watcher.runs);
    let gap = siblings.gaps.iter().min_by_key(|gap| gap.run.case().grid.side);
    // A wrong move is not the right one either, and has been told.
    if let Some(Gap { run, direction, children }) = gap.filter(|_| siblings.lacks_a_move() && defects.is_empty()) {
        let observation = Observation::NeverMoved { board: children[0].expected.rows(), direction: *direction };
        let (kind, found) = suspects.of_gap(run, children);
        let found = defect(run, children[0], kind, observation, Test::Directions, found);
        defects.push(Defect { steps: watcher.runs[0].budget, ..found });
    }

    // One move too many does no harm if its board is not counted, which `of_result` sees.
    let depth = watcher.depth(&watcher.runs).zip(limit).filter(|&(made, limit)| made < limit || made > limit + 1);
    if let Some((made, _)) = depth
        && let Some((run, _, step)) =
            steps().filter(|(.., step)| step.segment.depth >= Some(made - 1)).max_by_key(|it| it.2.segment.depth)
    {
        let found = defect(
            run,
            step,
            Kind::Search,
            Observation::WrongDepth { made },
            Test::Depth,
            suspects.of_depth(run, step),
        );
        defects.push(Defect { case: watcher.runs[0].case().clone(), steps: watcher.runs[0].budget, ..found });
    }
    defects
}

/// Why a run printed the wrong number, where its search or its reading of the result is to blame.
pub fn of_result(run: &Watched, suspects: &Suspects, oracle: Oracle) -> Option<Defect> {
    let (trace, case) = (&run.recording.trace, run.case());
    let (limit, printed) = (oracle.limit.0? as usize, run.result.trial.number()?);
    let defect = |kind, observation, test, (leads, sites)| {
        Some(Defect {
            kind: Some(kind),
            observation,
            case: case.clone(),
            steps: run.result.steps,
            test,
            is_no_op: false,
            leads,
            sites,
        })
    };
    let is_within = |step: &&Step| step.segment.depth.is_none_or(|depth| depth <= limit);
    let largest = |step: &Step| step.segment.result.largest();
    let best = run
        .steps
        .iter()
        .filter(is_within)
        .filter(|step| step.segment.result.board().is_some())
        .rev()
        .max_by_key(|step| (largest(step), step.segment.depth));
    let reached = best.map_or(0, largest).max(trace.start.largest());
    // A last move may be made where no step shows it.
    let was_seen = |tile| trace.snapshots(0..trace.events.len()).iter().any(|shown| shown.position.largest() == tile);

    if printed < reached {
        let best = best.filter(|&step| largest(step) == reached);
        let (made, board) =
            best.map_or((0, trace.start.rows()), |step| (step.segment.depth.unwrap_or(0), step.segment.result.rows()));
        let observation = Observation::NotReported { made, board, tile: reached, printed };
        return defect(Kind::Answer, observation, Test::Prints(reached), suspects.of_answer(run, best, limit));
    }
    let too_deep = run.steps.iter().filter(|step| largest(step) == printed).min_by_key(|step| step.segment.depth);
    if let Some((step, made)) =
        too_deep.and_then(|step| Some((step, step.segment.depth?))).filter(|_| printed > reached.max(case.expected))
    {
        return defect(
            Kind::Search,
            Observation::WrongDepth { made },
            Test::Prints(case.expected),
            suspects.of_depth(run, step),
        );
    }
    if !run.result.is_whole {
        return None;
    }
    if printed > reached && !was_seen(printed) {
        return defect(
            Kind::Answer,
            Observation::NeverOnBoard { printed },
            Test::Prints(reached),
            suspects.of_answer(run, best, limit),
        );
    }
    let (made, position, rest, node) =
        (reached < case.expected && !was_seen(case.expected)).then(|| last_winning(run, limit))??;
    let (board, tile) = (position.rows(), case.expected);
    let has_children =
        run.steps.iter().any(|step| step.expected.class == position.class && step.segment.depth == Some(made + 1));
    let observation = match has_children {
        true => Observation::NotTried { made, board, rest, tile },
        false
            if made > 0
                && run.steps.iter().all(|step| step.segment.depth <= Some(made))
                && made + rest.len() == limit
                && rest.len() == 1 =>
        {
            Observation::WrongDepth { made }
        }
        false => Observation::CutOff { made, board, rest, tile },
    };
    defect(Kind::Search, observation, Test::Prints(tile), suspects.of_search(run, node))
}

/// Follows the program along ways that can still make the answer, to the board where it leaves the last: its depth,
/// the moves that would have won, and the step that made it. `None` if a wrong slide or start may have lost them.
fn last_winning(run: &Watched, limit: usize) -> Option<(usize, &Position, Vec<Move>, Option<&Step>)> {
    let way_on = |position: &Position, made: usize| -> Option<Vec<Move>> {
        let oracle = Oracle { limit: MoveLimit(Some(limit.checked_sub(made)? as u32)) };
        oracle.shortest(&position.board()?).filter(|(best, _)| *best == run.case().expected).map(|(_, moves)| moves)
    };
    if run.steps.iter().any(|step| step.segment.depth.is_none()) {
        return None;
    }
    let (start, root) = (&*run.recording.trace.start, run.steps.first().filter(|root| root.segment.depth == Some(0)));
    let (mut made, mut position, mut rest, mut node) = (0, start, way_on(start, 0)?, root);
    loop {
        // With a visited set, a board's moves may have been made when it was met sooner.
        let is_child = |step: &&Step| step.expected.class == position.class && step.segment.depth <= Some(made + 1);
        let children: Vec<_> = run.steps.iter().filter(is_child).collect();
        let mut tried = BTreeSet::from([position.class]);
        let legal = children
            .iter()
            .filter(|child| position.leads_to(&child.segment.result) && tried.insert(child.segment.result.class));
        let winning = legal.filter_map(|&child| Some((child, way_on(&child.segment.result, made + 1)?)));
        match winning.min_by_key(|(_, way)| way.len()) {
            Some((child, way)) => (made, position, rest, node) = (made + 1, &child.segment.result, way, Some(child)),
            None => {
                return children
                    .iter()
                    .all(|child| position.leads_to(&child.segment.result))
                    .then_some((made, position, rest, node));
            }
        }
    }
}
