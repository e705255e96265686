//! Tries the edits within a fault's region. One is taken if it makes that part right outright on fresh boards, and
//! takes nothing from the other parts.

use std::collections::HashSet;

use super::candidate::{Candidate, Operator};
use crate::{
    board::Board,
    judge::{
        boards::Case,
        diagnosis::{
            instrument::{copy::InstrumentedCopy, outline::SiteId, roles},
            parts::{
                Fault, Test, depth,
                region::Sites,
                slide, state,
                watch::{self, Observed, Watched, Watcher, all_moves},
            },
        },
        monitor::Halt,
        runner::Runner,
    },
};

/// So many edits are run at a time on the fault's own board, and so many of those that pass there get the whole test.
const BATCH: usize = 12;
const MOST_TESTED: usize = 6;
/// With legal moves from fewer different boards, the edited code is not called right.
const ENOUGH_MOVES: usize = 20;
/// More switches would slow the compiler, and outgrow the 64 KiB that Java allows a method.
const MOST_SWITCHES: usize = 500;

pub struct Editor<'a> {
    pub candidates: &'a [Candidate],
    /// Small boards for an edit of the search or of the answer. Empty while another fault would fail them.
    pub cases: Vec<&'a Case>,
    pub limit: usize,
    /// The edits that a copy has been asked to hold.
    pub built: HashSet<usize>,
}

impl Editor<'_> {
    /// Switches the edits on that mend the fault, and gives them. `nearby` are the sites of faults that may follow.
    pub async fn mend<R: Runner>(
        &mut self,
        watcher: &mut Watcher<'_, '_, R>,
        fault: &Fault,
        nearby: &Sites,
        log: &mut Vec<String>,
    ) -> Result<Vec<usize>, Halt> {
        let (Some(test), Some(kind)) = (&fault.test, fault.finding.kind) else { return Ok(Vec::new()) };
        let is_of_moves = matches!(test, Test::Slides { .. } | Test::Starts { .. });
        let within = |sites: &Sites| {
            let is_apt = |it: &Candidate| {
                let mends = if matches!(test, Test::OneNumber { .. }) {
                    it.operator == Operator::DropPrint
                } else {
                    it.operator.may_mend(kind)
                };
                mends
                    && sites.contains(&it.site)
                    && watcher.edits.iter().all(|&taken| it.is_apart_from(&self.candidates[taken]))
            };
            Vec::from_iter((0..self.candidates.len()).filter(|&index| is_apt(&self.candidates[index])))
        };
        let mut tried = within(&fault.sites);
        // The other directions tend to have the same slip.
        tried.sort_by_key(|&index| {
            let candidate @ Candidate { operator, site, .. } = &self.candidates[index];
            let likeness = watcher.edits.iter().filter_map(|&taken| candidate.likeness(&self.candidates[taken])).min();
            // A reset belongs beside the loop that needs it.
            (
                likeness.unwrap_or(usize::MAX),
                operator,
                *operator == Operator::Reset && watcher.seen.over_cells.get(*site) != Some(&true),
            )
        });
        tried.truncate(watcher.dialect.budget().edits[usize::from(!is_of_moves)]);
        if tried.iter().any(|index| !self.built.contains(index)) {
            self.built =
                watcher.edits.iter().chain(&tried).copied().chain(within(nearby)).take(MOST_SWITCHES).collect();
            let mut switches = Vec::from_iter(self.built.iter().map(|&index| (index, self.candidates[index].switch())));
            switches.sort_by_key(|&(index, _)| index);
            let tester = watcher.tester;
            match InstrumentedCopy::build(
                tester.runner,
                tester.monitor,
                watcher.seen.outline,
                watcher.dialect,
                switches,
            )
            .await?
            {
                Ok(copy) => watcher.copy = copy,
                Err(said) => log.push(format!("the edits were refused: {said:.2000}")),
            }
        }
        tried.retain(|index| watcher.copy.switches.contains(index));
        log.push(format!("{} edits to try", tried.len()));
        if let Test::OneNumber { board, tile } = test {
            return keep_one_print(watcher, &tried, board, *tile).await;
        }
        let mut tested = 0;
        for batch in tried.chunks(BATCH) {
            let choices = Vec::from_iter(batch.iter().map(|&index| [&watcher.edits[..], &[index]].concat()));
            for (edits, _) in
                choices.iter().zip(self.pass_once(watcher, test, &choices).await?).filter(|(_, passes)| *passes)
            {
                let (index, probes) = (edits[edits.len() - 1], self.pass_all(watcher, test, edits).await?);
                let Candidate { operator, edit, .. } = &self.candidates[index];
                log.push(format!("{} {operator:?} at {edit}", if probes.is_some() { "taken:" } else { "refused:" }));
                if let Some(probes) = probes {
                    watcher.edits.push(index);
                    watcher.seen.adopt(probes);
                    return Ok(vec![index]);
                }
                tested += 1;
                if tested == MOST_TESTED {
                    return Ok(Vec::new());
                }
            }
        }
        Ok(Vec::new())
    }

    /// For each choice of edits, whether the fault is gone from the board that showed it.
    async fn pass_once<R: Runner>(
        &self,
        watcher: &Watcher<'_, '_, R>,
        test: &Test,
        choices: &[Vec<usize>],
    ) -> Result<Vec<bool>, Halt> {
        let watch = async |board: &Board, steps| {
            watcher.watch(&Vec::from_iter(choices.iter().map(|edits| (board, steps, &edits[..])))).await
        };
        let runs_on = |run: &Watched, steps| run.output.is_whole || run.output.steps > steps;
        Ok(match *test {
            Test::Slides { ref board, steps } => {
                let passes = |(run, edits): (&Watched, &Vec<usize>)| {
                    runs_on(run, steps)
                        && matches!(self.slides(&watcher.seen, std::slice::from_ref(run), edits), (1.., 0))
                };
                watch(board, steps).await?.iter().zip(choices).map(passes).collect()
            }
            Test::Starts { ref board, steps } => {
                let passes = |run: &Watched| {
                    runs_on(run, steps) && run.moves.len() > 1 && run.moves.iter().all(|seen| seen.expected.is_none())
                };
                watch(board, steps).await?.iter().map(passes).collect()
            }
            Test::Prints { ref board, tile, .. } | Test::OneNumber { ref board, tile } => {
                let requests =
                    Vec::from_iter(choices.iter().map(|edits| watcher.request(board, 0..=watcher.whole(), edits, &[])));
                watcher
                    .copy
                    .run(&requests)
                    .await?
                    .iter()
                    .map(|output| output.printed() == Some(tile.cast_signed()))
                    .collect()
            }
        })
    }

    /// Of the moves that run the last edit's pass, from how many boards they are legal, and how many are wrong.
    fn slides(&self, observed: &Observed, runs: &[Watched], edits: &[usize]) -> (usize, usize) {
        let (outline, site) = (observed.outline, self.candidates[edits[edits.len() - 1]].site);
        let passes = outline
            .node(site)
            .guards()
            .filter_map(|guard| outline.statement_of(guard))
            .filter(|&it| observed.is_inner(it));
        let pass: SiteId = passes.last().unwrap_or(site);
        let running = Vec::from_iter(
            all_moves(runs).filter(|(run, seen)| run.trace().sites(seen.events.clone()).any(|it| it == pass)),
        );
        let legal = HashSet::<_>::from_iter(running.iter().filter(|it| it.1.is_legal()).map(|it| it.1.begun.class));
        (legal.len(), running.iter().filter(|it| it.1.is_wrong()).count())
    }

    /// The runs on fresh boards, if the edits pass there.
    async fn pass_all<R: Runner>(
        &self,
        watcher: &Watcher<'_, '_, R>,
        test: &Test,
        edits: &[usize],
    ) -> Result<Option<Vec<Watched>>, Halt> {
        let (observed, boards) = (&watcher.seen, watcher.probe_boards(edits.len() as u64));
        let after = watcher.watch(&Vec::from_iter(boards.iter().map(|(board, steps)| (board, *steps, edits)))).await?;
        let before = &observed.probes;
        let has_wrong_moves = |runs| all_moves(runs).any(|(_, seen)| seen.is_wrong());
        // A cut, a visited set or a direction that is taken away leaves a statement that no longer runs.
        let steering = |run: &Watched| {
            let steers = |&site: &SiteId| {
                let node = observed.outline.node(site);
                !observed.is_inner(site)
                    && node.is_simple()
                    && (node.is_jump() || roles::recurses(node) || roles::pushes(node))
            };
            Sites::from_iter(run.trace().site_set(run.trace().all()).into_iter().filter(steers))
        };
        let width = |runs| watch::width(observed.reading.as_ref(), runs);
        let tries = observed.reading.as_ref().and_then(|reading| watch::tries(reading, before)).unwrap_or(0).min(4);
        // A move that mirrors its board keeps the answer, and is no way to mend it.
        let is_exact = |runs| {
            all_moves(runs).all(|(_, it)| {
                !it.is_legal() || it.begun.successors().iter().any(|right| right.cells == it.result.cells)
            })
        };
        let tries = if state::wrong_starts(before).is_empty() { tries } else { 0 };
        let always = before.iter().map(steering).reduce(|one, other| &one & &other).unwrap_or_default();
        let takes_nothing =
            after.iter().zip(&boards).all(|(run, (_, steps))| run.output.is_whole || run.output.steps > steps / 4)
                && always.is_subset(&after.iter().flat_map(steering).collect())
                && width(&after) >= width(before).max(if matches!(test, Test::Slides { .. }) { tries } else { 0 })
                && (is_exact(&after) || !is_exact(before))
                && (state::wrong_starts(&after).is_empty() || !state::wrong_starts(before).is_empty());
        let is_right = takes_nothing
            && match *test {
                Test::Slides { .. } => matches!(self.slides(observed, &after, edits), (ENOUGH_MOVES.., 0)),
                Test::Starts { .. } => {
                    state::wrong_starts(&after).is_empty()
                        && all_moves(&after).count() >= all_moves(before).count() / 2
                        && (!has_wrong_moves(&after) || has_wrong_moves(before))
                }
                Test::Prints { is_depth: true, .. } => {
                    watch::depth(&after) <= Some(self.limit) && depth::has_depth(watcher, self.limit, edits).await?
                }
                _ => {
                    let boards = Vec::from_iter(self.cases.iter().map(|case| case.grid.board()));
                    let answers = self.cases.iter().map(|case| Some(case.expected.cast_signed()));
                    !boards.is_empty()
                        && watcher.printed(&boards, edits).await?.into_iter().eq(answers)
                        && slide::find(watcher, &after).await?.is_none()
                }
            };
        Ok(is_right.then_some(after))
    }
}

/// Removes all the prints but the one that gives the answer: with the others gone, the output is one number.
async fn keep_one_print<R: Runner>(
    watcher: &mut Watcher<'_, '_, R>,
    prints: &[usize],
    board: &Board,
    tile: u64,
) -> Result<Vec<usize>, Halt> {
    let choices =
        Vec::from_iter(prints.iter().map(|kept| Vec::from_iter(prints.iter().copied().filter(|other| other != kept))));
    let outputs = watcher
        .copy
        .run(&Vec::from_iter(choices.iter().map(|edits| watcher.request(board, 0..=watcher.whole(), edits, &[]))))
        .await?;
    let numbers = outputs.iter().zip(choices).filter_map(|(output, edits)| {
        Some((output.run.stdout.parse::<u64>().ok().filter(|_| output.is_whole)?, edits))
    });
    let mut numbers = Vec::from_iter(numbers);
    // Of several that each print one number, only the answer can tell.
    let is_one = numbers.len() == 1;
    numbers.retain(|(number, _)| is_one || *number == tile);
    let edits = numbers.pop().map(|(_, edits)| edits).unwrap_or_default();
    watcher.edits.extend(&edits);
    Ok(edits)
}
