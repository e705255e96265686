//! A small search that gives up on the same boards in every release.
//!
//! Past 14 moves not every board can be solved quickly, and a picked family passes over those that
//! cannot. If the real search drew that line, each gain in its strength would change the boards of a
//! seed. So this one draws it. **Any change to what it counts changes published boards.**

use std::rc::Rc;

use rapidhash::RapidHashSet;

use crate::{
    board::{Board, Move},
    search::{self, Options, Strategy},
};

/// A search gives up once its boards cost this much: each its cells, and `OVERHEAD` more. The values
/// put the line where the first release's search had it.
const BUDGET: usize = 1_550_000;
const OVERHEAD: usize = 52;

enum Outcome {
    Reached(Vec<Move>),
    Impossible,
    /// No list of up to this many moves reaches the target.
    GaveUp(u32),
}

/// The answer and the first of the shortest lists that make it, unless the budget is too small.
pub fn shortest(board: &Board, limit: Option<u32>) -> Option<(u64, Vec<Move>)> {
    let mut target = 1 << board.tile_sum().checked_ilog2()?;
    while target > board.max_tile() {
        match explore(board, target, limit.unwrap_or(u32::MAX)) {
            Outcome::Reached(moves) => return Some((target, moves)),
            Outcome::Impossible => target /= 2,
            Outcome::GaveUp(depth) => return Some((target, deepen(board, target, depth + 1, limit)?)),
        }
    }
    Some((target, Vec::new()))
}

/// Whether no number of moves makes `target`, and the budget suffices to see that.
pub fn rules_out(board: &Board, target: u64) -> bool {
    matches!(explore(board, target, u32::MAX), Outcome::Impossible)
}

/// With fewer moves the bound cuts more, so a short way to the target may still be found.
fn deepen(board: &Board, target: u64, fewest: u32, limit: Option<u32>) -> Option<Vec<Move>> {
    let mut moves = fewest;
    while Some(moves) != limit {
        match explore(board, target, moves) {
            Outcome::Reached(list) => return Some(list),
            Outcome::Impossible => moves += 1,
            Outcome::GaveUp(_) => break,
        }
    }
    // One move fewer was within the budget, so this is small. With no limit set, any search answers the same.
    let solution =
        search::reach(board, target, &Options::new().moves(moves).threads(1).strategy(Strategy::BreadthFirst));
    (solution.max_tile >= target).then_some(solution.moves)
}

/// Breadth first, with the moves in order, so the first list found is the first of the shortest.
fn explore(board: &Board, target: u64, limit: u32) -> Outcome {
    let mut nodes = vec![Node { view: View::of(board), parent: None }];
    let mut scratch = Vec::new();
    let (mut seen, mut spent, mut level) = (RapidHashSet::default(), 0, 0..1);
    for depth in 0..limit {
        // A tile at most doubles in a move, so a smaller one cannot become part of the target.
        let least = target.checked_shr(limit - depth - 1).unwrap_or(0);
        for (parent, direction) in level.clone().flat_map(|parent| Move::ALL.map(|direction| (parent, direction))) {
            let Some(view) = nodes[parent].view.slide(direction, &mut scratch) else { continue };
            if view.cells.contains(&(target.ilog2() as u8)) {
                let way = std::iter::successors(Some((parent, direction)), |&(node, _)| nodes[node].parent);
                let mut moves: Vec<_> = way.map(|(_, direction)| direction).collect();
                moves.reverse();
                return Outcome::Reached(moves);
            }
            if (least <= 2 || view.mass_from(least) >= target) && seen.insert((view.length, view.cells.clone())) {
                spent += view.cells.len() + OVERHEAD;
                if spent > BUDGET {
                    return Outcome::GaveUp(depth);
                }
                nodes.push(Node { view, parent: Some((parent, direction)) });
            }
        }
        level = level.end..nodes.len();
        if level.is_empty() {
            break;
        }
    }
    Outcome::Impossible
}

struct Node {
    view: View,
    parent: Option<(usize, Move)>,
}

/// A board as seen from the wall of the last move, cut off behind its longest line. Boards that
/// look the same from there are mirror images, and count once.
struct View {
    /// Exponents, line by line. The judge has no tile 1, so 0 is free for an empty cell.
    cells: Rc<[u8]>,
    length: usize,
    /// The lines are the board's columns.
    is_vertical: bool,
    /// Whether the board's rows, and its columns, run backwards.
    is_reversed: [bool; 2],
}

impl View {
    fn of(board: &Board) -> Self {
        let cells = board.to_rows().concat().into_iter().map(|value| value.checked_ilog2().unwrap_or(0) as u8);
        Self { cells: cells.collect(), length: board.width(), is_vertical: false, is_reversed: [false; 2] }
    }

    fn mass_from(&self, least: u64) -> u64 {
        self.cells.iter().map(|&exponent| 1 << exponent).filter(|&tile| tile >= least).sum()
    }

    /// `None` if no tile moves.
    fn slide(&self, direction: Move, slid: &mut Vec<u8>) -> Option<Self> {
        let (is_vertical, is_backwards) = (direction.is_vertical(), matches!(direction, Move::Right | Move::Down));
        let mut is_reversed = self.is_reversed;
        let flips = std::mem::replace(&mut is_reversed[usize::from(is_vertical)], is_backwards) != is_backwards;
        let (count, stored) = (self.cells.len() / self.length, self.length);
        let (lines, length, line_step, cell_step) =
            if is_vertical == self.is_vertical { (count, stored, stored, 1) } else { (stored, count, 1, stored) };
        let (mut longest, mut moved) = (0, false);
        slid.clear();
        slid.resize(self.cells.len(), 0);
        for (line, slid) in slid.chunks_mut(length).enumerate() {
            let (mut filled, mut waiting) = (0, 0);
            for distance in 0..length {
                let tile =
                    self.cells[line * line_step + cell_step * if flips { length - 1 - distance } else { distance }];
                // Written without branches, which the tiles of a random board would defeat.
                let (is_tile, merges) = (tile != 0, tile != 0 && tile == waiting);
                slid[filled - usize::from(merges)] = tile + u8::from(merges);
                filled += usize::from(is_tile && !merges);
                waiting = if merges {
                    0
                } else if is_tile {
                    tile
                } else {
                    waiting
                };
                moved |= is_tile && filled != distance + 1;
            }
            longest = longest.max(filled);
        }
        if !moved {
            return None;
        }
        (1..lines).for_each(|line| slid.copy_within(line * length..line * length + longest, line * longest));
        Some(Self { cells: slid[..lines * longest].into(), length: longest, is_vertical, is_reversed })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::judge::boards::{Grid, Rng};

    #[test]
    fn it_agrees_with_the_real_search() {
        let mut rng = Rng::new([1]);
        for (side, limit) in (1..=4).flat_map(|side| [Some(3), Some(6), Some(15), None].map(|limit| (side, limit))) {
            for _ in 0..25 {
                let board = Grid::scattered(&mut rng, side, 80, 1..=5).board();
                let options = limit.map_or(Options::new().unlimited_moves(), |moves| Options::new().moves(moves));
                let solution = search::solve(&board, &options.threads(1).shortest(true));
                assert_eq!(shortest(&board, limit), Some((solution.max_tile, solution.moves)), "{board}");
            }
        }
    }

    #[test]
    fn it_gives_up_on_a_large_board() {
        let board = Grid::scattered(&mut Rng::new([1]), 20, 100, 1..=10).board();
        assert_eq!(shortest(&board, None), None);
    }
}
