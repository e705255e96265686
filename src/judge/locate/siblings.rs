//! Whether the search makes all four moves from a board.

use std::collections::{BTreeMap, HashSet};

use super::{
    position::Position,
    reading::Step,
    shapes::SearchShape,
    watch::{Watched, Watcher},
};
use crate::board::Move;

/// A board from which three or four moves were made, and not this one.
pub struct Gap<'a> {
    pub run: &'a Watched,
    pub direction: Move,
    pub children: Vec<&'a Step>,
}

/// Of the boards whose four moves all differ, how many had most of them made, and where one is missing.
pub struct Siblings<'a> {
    pub boards: usize,
    pub gaps: Vec<Gap<'a>>,
}

impl<'a> Siblings<'a> {
    pub fn of(watcher: &Watcher, runs: &'a [Watched]) -> Self {
        let mut siblings = Self { boards: 0, gaps: Vec::new() };
        let branches =
            |shape: &SearchShape| matches!(shape, SearchShape::Recursion { .. } | SearchShape::Directions(_));
        for run in runs.iter().filter(|_| watcher.reading.as_ref().is_some_and(|reading| branches(&reading.shape))) {
            let met: HashSet<_> = run.steps.iter().map(|step| step.segment.result.class).collect();
            // By cells and not by class: the moves of a mirror image would stand in for those that are missing.
            let mut families = BTreeMap::<_, Vec<_>>::new();
            run.steps
                .iter()
                .for_each(|step| families.entry((&step.expected.cells, step.segment.depth)).or_default().push(step));
            let last = run.steps.last().and_then(|step| step.segment.depth);
            for children in families.into_values().filter(|children| children.len() >= 3) {
                let parent = &children[0].expected;
                // The record may have ended before the last move.
                let after =
                    run.steps.iter().skip_while(|step| !std::ptr::eq(*step, children[children.len() - 1])).skip(1);
                let is_finished = children.len() >= 4
                    || after.map(|step| step.segment.depth).any(|depth| {
                        depth < children[0].segment.depth || depth == last && last == children[0].segment.depth
                    });
                let Some(board) = parent.board().filter(|_| is_finished) else { continue };
                let results = Move::ALL.map(|direction| Position::of(&board.slide(direction)).class);
                if HashSet::<_>::from_iter(results.into_iter().chain([parent.class])).len() > 3 {
                    siblings.boards += 1;
                    // With fewer than four moves, a visited set may have dropped a board that was met anywhere else.
                    let is_made = |class| match children.len() {
                        ..4 => met.contains(&class),
                        _ => children.iter().any(|child| child.segment.result.class == class),
                    };
                    let is_missing = |&(_, class): &(Move, _)| class != parent.class && !is_made(class);
                    let missing = std::iter::zip(Move::ALL, results).find(is_missing);
                    siblings.gaps.extend(missing.map(|(direction, _)| Gap { run, direction, children }));
                }
            }
        }
        siblings
    }

    /// A sound cut drops a move now and then. A direction that is lost is missing wherever it would change the board.
    pub fn lacks_a_move(&self) -> bool {
        self.gaps.len() >= 5 && 3 * self.gaps.len() >= self.boards
    }
}
