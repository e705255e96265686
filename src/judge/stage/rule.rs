//! Which rule an output breaks. It is read from the output alone, so it holds for any program.

use super::Task;
use crate::{board::Move, judge::runner::Run};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Broken {
    NoOutput,
    /// The output has something that is no whole number.
    NotNumbers,
    /// It has so many numbers, and not one for each cell.
    Count(usize),
    /// The first row or column, from 0, that is wrong after a single move.
    Line(usize, Rule),
    /// The result is that of this other move, or without one the board as it was.
    Direction(Option<Move>),
    /// The last move is right alone, and so is the board before it.
    AfterAnother,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rule {
    SumStays,
    OrderStays,
    OnlyEqualMerge,
    MergesOnce,
    NearestPairFirst,
    EqualMerge,
    SlidesToWall,
}

impl Broken {
    /// For a wrong answer. The output of several moves does not show which rule was broken.
    pub fn of(task: &Task, run: &Run) -> Option<Self> {
        let words = || run.stdout.split_whitespace();
        let Some(printed) = task.printed(run) else {
            return Some(match words().count() {
                0 => Self::NoOutput,
                count if count != task.cell_count() && words().all(|it| it.parse::<i64>().is_ok()) => {
                    Self::Count(count)
                }
                _ => Self::NotNumbers,
            });
        };
        let [direction] = task.moves[..] else { return None };
        let signed = |rows: Vec<Vec<u64>>| Vec::from_iter(rows.concat().into_iter().map(|tile| tile as i64));
        let boards = [signed(task.after(0)), signed(task.expected()), printed.concat()];
        (0..printed.len()).find_map(|line| {
            let [before, expected, got] =
                boards.each_ref().map(|cells| Vec::from_iter(task.grid.line(direction, line).map(|at| cells[at])));
            (got != expected).then(|| Self::Line(line, Rule::broken(&before, &expected, &got)))
        })
    }

    /// Some are those of the mistakes that the search stage names.
    pub fn id(self) -> &'static str {
        match self {
            Self::NoOutput => "no-output",
            Self::NotNumbers | Self::Count(_) => "output-form",
            Self::Line(_, Rule::SumStays) => "sum-changes",
            Self::Line(_, Rule::OrderStays) => "order-changes",
            Self::Line(_, Rule::OnlyEqualMerge) => "merges-unequal",
            Self::Line(_, Rule::MergesOnce) => "merges-twice",
            Self::Line(_, Rule::NearestPairFirst) => "wrong-end",
            Self::Line(_, Rule::EqualMerge) => "pair-not-merged",
            Self::Line(_, Rule::SlidesToWall) => "stops-short",
            Self::Direction(Some(_)) => "wrong-direction",
            Self::Direction(None) => "move-does-nothing",
            Self::AfterAnother => "wrong-after-move",
        }
    }
}

impl Rule {
    /// The lines run from the wall, and `got` is not `expected`.
    fn broken(before: &[i64], expected: &[i64], got: &[i64]) -> Self {
        let tiles = |line: &[i64]| Vec::from_iter(line.iter().copied().filter(|&tile| tile != 0));
        let sum = |line: &[i64]| line.iter().copied().map(i128::from).sum::<i128>();
        if sum(got) != sum(before) {
            return Self::SumStays;
        }
        let before = tiles(before);
        let (Some(made), Some(due)) = (origins(&before, &tiles(got)), origins(&before, &tiles(expected))) else {
            return Self::OrderStays;
        };
        match made.iter().zip(&due).position(|(made, due)| made != due) {
            _ if !made.iter().all(|tiles| could_merge(tiles)) => Self::OnlyEqualMerge,
            _ if made.iter().any(|tiles| tiles.len() > 2) => Self::MergesOnce,
            Some(first) if made.get(first + 1).is_some_and(|next| next.len() == 2) => Self::NearestPairFirst,
            Some(_) => Self::EqualMerge,
            None => Self::SlidesToWall,
        }
    }
}

/// For each of the tiles `after`, the neighbours `before` that add up to it.
fn origins<'a>(mut before: &'a [i64], after: &[i64]) -> Option<Vec<&'a [i64]>> {
    let origin = |&tile: &i64| {
        let count = (1..=before.len()).find(|&count| before[..count].iter().sum::<i64>() == tile)?;
        before.split_off(..count)
    };
    after.iter().map(origin).collect()
}

/// Whether merges of equal neighbours, however many, can make one tile of these.
fn could_merge(tiles: &[i64]) -> bool {
    let half = tiles.iter().sum::<i64>() / 2;
    tiles.len() == 1 || origins(tiles, &[half; 2]).is_some_and(|halves| halves.into_iter().all(could_merge))
}
