//! The lists of moves that win on a board whose answer needs every move.

use maxtile::{Move, judge::boards::Grid};
use rapidhash::RapidHashMap;

use crate::rules::{can_make, slide};

/// Moves that follow each other in a list of `total` moves, after `depth` others.
///
/// Either move of an axis makes the same tiles, so the last move of a list is always written as left or up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Run {
    pub total: usize,
    pub depth: usize,
    pub length: usize,
    /// Two bits for each move, the last lowest. The higher bit is the axis.
    code: usize,
}

impl Run {
    pub fn all(total: usize, length: usize) -> impl Iterator<Item = Self> {
        let at = move |depth| (0..1 << (2 * length)).map(move |code| Self { total, depth, length, code });
        (0..=total - length).flat_map(at).filter(|run| *run == run.normal())
    }

    fn normal(self) -> Self {
        Self { code: self.code & !usize::from(self.depth + self.length == self.total), ..self }
    }

    /// Its last so many moves, if they end the list.
    pub fn ending(self, length: usize) -> Option<Self> {
        let code = self.code % (1 << (2 * length));
        (self.depth + self.length == self.total).then_some(Self { depth: self.total - length, length, code, ..self })
    }

    /// With so many more moves before it.
    pub fn delayed(self, moves: usize) -> Self {
        Self { total: self.total + moves, depth: self.depth + moves, ..self }
    }

    pub fn moves(self) -> impl Iterator<Item = Move> {
        (0..self.length).rev().map(move |place| Move::ALL[self.code >> (2 * place) & 3])
    }

    pub fn letters(self) -> String {
        self.moves().map(Move::letter).collect()
    }

    /// The same for all the runs that a board's rotations and mirror images turn into each other.
    pub fn class(self) -> Self {
        let image = |symmetry: usize| {
            let turned =
                |step: Move| step as usize ^ (symmetry >> usize::from(step.is_vertical()) & 1) ^ (symmetry >> 1 & 2);
            Self { code: self.moves().fold(0, |code, step| 4 * code + turned(step)), ..self }.normal()
        };
        (0..Grid::SYMMETRIES).map(image).min().unwrap_or(self)
    }
}

struct Node {
    grid: Grid,
    /// Their places in the next level.
    children: [Option<usize>; 4],
    /// The number of lists that lead here, and that win from here.
    from_start: u32,
    to_end: u32,
}

/// The boards that may still win, by the number of moves made.
pub struct Ways {
    levels: Vec<Vec<Node>>,
}

impl Ways {
    /// `None` unless the tile with the exponent `target` needs exactly `moves` moves, which makes it the answer.
    /// Also `None` if more than `most_boards` would have to be kept.
    pub fn of(grid: &Grid, target: u8, moves: usize, most_boards: usize) -> Option<Self> {
        let node = |grid| Node { grid, children: [None; 4], from_start: 0, to_end: 0 };
        let (mut levels, mut boards) = (vec![vec![Node { from_start: 1, ..node(grid.clone()) }]], 0);
        for left in (0..moves).rev() {
            let (mut next, mut places) = (Vec::new(), RapidHashMap::default());
            for parent in levels.last_mut()? {
                if parent.grid.largest() >= target || boards + next.len() > most_boards {
                    return None;
                }
                for direction in Move::ALL.into_iter().step_by(if left == 0 { 2 } else { 1 }) {
                    let child = slide(&parent.grid, direction);
                    if child != parent.grid && can_make(&child, target, left) {
                        let place = *places.entry(child).or_insert_with_key(|child| {
                            next.push(Node { to_end: u32::from(child.largest() == target), ..node(child.clone()) });
                            next.len() - 1
                        });
                        next[place].from_start += parent.from_start;
                        parent.children[direction as usize] = Some(place);
                    }
                }
            }
            boards += next.len();
            levels.push(next);
        }
        for depth in (0..moves).rev() {
            let [level, next] = levels.get_disjoint_mut([depth, depth + 1]).ok()?;
            for node in level {
                node.to_end = node.children.iter().flatten().map(|&child| next[child].to_end).sum();
            }
        }
        Some(Self { levels }).filter(|ways| ways.count() > 0)
    }

    pub fn count(&self) -> u32 {
        self.levels[0][0].to_end
    }

    /// Each run of this length in a winning list, with the number of winning lists that have it.
    pub fn runs(&self, length: usize) -> Vec<(Run, u32)> {
        let (total, mut runs) = (self.levels.len() - 1, Vec::new());
        for depth in 0..(total + 1).saturating_sub(length) {
            let mut ends = Vec::from_iter(self.winning(depth).map(|node| (node, 0, node.from_start)));
            for next in &self.levels[depth + 1..=depth + length] {
                let longer = ends.iter().flat_map(|&(node, code, lists)| {
                    (0..4).filter_map(move |step| Some((&next[node.children[step]?], 4 * code + step, lists)))
                });
                ends = longer.filter(|(node, ..)| node.to_end > 0).collect();
            }
            ends.sort_by_key(|&(_, code, _)| code);
            runs.extend(ends.chunk_by(|one, next| one.1 == next.1).map(|same| {
                let lists = same.iter().map(|(node, _, lists)| lists * node.to_end).sum();
                (Run { total, depth, length, code: same[0].1 }, lists)
            }));
        }
        runs
    }

    /// The runs of this length that every winning list has.
    pub fn forced(&self, length: usize) -> impl Iterator<Item = Run> {
        self.runs(length).into_iter().filter(|&(_, lists)| lists == self.count()).map(|(run, _)| run)
    }

    /// The largest exponent on any winning board, at each depth.
    pub fn largest(&self) -> Vec<u8> {
        (0..self.levels.len()).filter_map(|depth| self.winning(depth).map(|node| node.grid.largest()).max()).collect()
    }

    fn winning(&self, depth: usize) -> impl Iterator<Item = &Node> {
        self.levels[depth].iter().filter(|node| node.to_end > 0)
    }
}
