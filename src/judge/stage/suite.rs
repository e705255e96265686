//! The inputs of the stages, the easiest first.

use super::Task;
use crate::{
    board::Move,
    judge::boards::{Grid, Rng},
};

/// For each length of a short row, the kinds of cell of which every pattern is tried: 0, 2, 4 and 8, or the first three.
const PATTERNS: [(usize, usize); 5] = [(1, 4), (2, 4), (3, 4), (4, 4), (5, 3)];
const LONGEST_LIST: usize = 10;
/// For each pair of moves, so many boards; and so many longer lists.
const BOARDS_PER_PAIR: usize = 6;
const LONG_LISTS: usize = 40;

/// Every list of `length` digits below `base`.
fn patterns(length: usize, base: usize) -> impl Iterator<Item = Vec<u8>> {
    let digits =
        move |number: usize| (0..length as u32).rev().map(move |place| (number / base.pow(place) % base) as u8);
    (0..base.pow(length as u32)).map(move |number| digits(number).collect())
}

/// Lines of exponents, from the wall that they slide to.
fn lines() -> Vec<Vec<u8>> {
    let mut lines = Vec::from_iter(PATTERNS.into_iter().flat_map(|(length, base)| patterns(length, base)));
    // Java's `==` fails on boxed tiles from 128, and a byte holds none from 256.
    lines.extend((4..=Grid::MAX_EXPONENT).flat_map(|tile| [vec![tile; 2], vec![tile - 1, tile], vec![tile, 0, tile]]));
    let rng = &mut Rng::new([1]);
    for length in PATTERNS.len() + 1..=Grid::MAX_SIDE {
        let mut line = |cell: &dyn Fn(usize, &mut Rng) -> u8| lines.push((0..length).map(|at| cell(at, rng)).collect());
        line(&|_, _| 1);
        line(&|at, _| u8::from(at == length - 1));
        line(&|at, _| u8::from(at == 0 || at == length - 1));
        line(&|_, rng| rng.within(0..=2));
        line(&|_, rng| rng.within(1..=3));
    }
    // A full line with one merge, at each of its places, or with none.
    let full = |place| (0..Grid::MAX_SIDE).map(move |at| (at - usize::from(at > place)) as u8 % Grid::MAX_EXPONENT + 1);
    lines.extend((0..Grid::MAX_SIDE).map(|place| full(place).collect()));
    lines.push(vec![Grid::MAX_EXPONENT; Grid::MAX_SIDE]);
    lines
}

pub fn rows() -> Vec<Task> {
    let mut tasks = Vec::from_iter(lines().iter().map(|line| Task::row(line)));
    // A row with a tile shows more of a mistake than an empty one.
    tasks.sort_by_key(|task| (task.grid.tile_count() == 0, task.weight()));
    tasks
}

/// Boards that hold all those lines between them, in mixed order, so that what one line leaves behind spoils another.
pub fn single_moves(direction: Move) -> Vec<Task> {
    let (rng, mut lines) = (&mut Rng::new([2]), lines());
    lines.sort_by_cached_key(|line| (line.len(), rng.below(usize::MAX)));
    let mut grids = Vec::new();
    for alike in lines.chunk_by(|one, other| one.len() == other.len()) {
        let side = alike[0].len();
        for start in (0..alike.len()).step_by(side) {
            let mut grid = Grid::from_fn(side, |_, _| 0);
            for (index, line) in alike.iter().cycle().skip(start).take(side).enumerate() {
                grid.line(direction, index).zip(line).for_each(|(cell, &tile)| grid.cells[cell] = tile);
            }
            grids.push(grid);
        }
    }
    grids.into_iter().filter(Grid::is_legal).map(|grid| Task::play(grid, &[direction])).collect()
}

/// Every list of two or three moves, and some longer ones.
pub fn lists() -> Vec<Task> {
    let rng = &mut Rng::new([3]);
    let pairs = (0..BOARDS_PER_PAIR).flat_map(|round| patterns(2, 4).map(move |moves| (moves, 3 + round / 2)));
    let mut lists = Vec::from_iter(pairs.chain(patterns(3, 4).map(|moves| (moves, 5))));
    for index in 0..LONG_LISTS {
        let moves = (0..4 + index % (LONGEST_LIST - 3)).map(|_| rng.within(0..=3)).collect();
        lists.push((moves, 1 + index * Grid::MAX_SIDE / LONG_LISTS));
    }
    let task = |(moves, side): (Vec<u8>, usize)| {
        let filled = 50 + rng.below(50);
        let moves = Vec::from_iter(moves.into_iter().map(|index| Move::ALL[usize::from(index)]));
        Task::play(Grid::scattered(rng, side, filled, 1..=2), &moves)
    };
    let mut tasks = Vec::from_iter(lists.into_iter().map(task));
    // The largest tile that a board can make.
    let moves = [Move::Left, Move::Up, Move::Right, Move::Down].repeat(2);
    tasks.push(Task::play(Grid::from_fn(Grid::MAX_SIDE, |_, _| Grid::MAX_EXPONENT), &moves));
    tasks
}

/// Each move slides and merges on it, and each gives another board.
pub fn compass(direction: Move) -> Task {
    Task::play(Grid { side: 3, cells: vec![0, 1, 0, 0, 1, 1, 0, 0, 0] }, &[direction])
}
