//! Finds boards on which every winning list has a given run of moves.
//!
//! For each class of runs and each side, it keeps the board with the fewest winning lists that lack the run. A random
//! change to one of these boards may improve any class. Boards that need fewer moves are kept too: a run is easiest to
//! force in a short list, and moves can then be added before and after it.

use std::{cmp::Ordering, collections::BTreeMap};

use maxtile::judge::boards::{Grid, Rng};

use crate::{
    requirements::MOST_BOARDS,
    ways::{Run, Ways},
};

/// So many different boards are kept of each class, for the cover to choose from.
const KEPT: usize = 12;
/// On an exact board, the target is this, and the tiles beyond its sum are small and add up to no more than this.
const EXACT_TARGET: u8 = Grid::MAX_EXPONENT + 1;
const LARGEST_SPARE: u8 = 3;
const MOST_SPARE: u64 = 48;

/// A board whose tile with the exponent `target` needs exactly `moves` moves.
#[derive(Clone)]
pub struct Puzzle {
    pub grid: Grid,
    pub target: u8,
    pub moves: usize,
}

struct Best {
    /// The winning lists that lack the run.
    lacking: u32,
    puzzle: Puzzle,
    solved: Vec<Grid>,
}

pub struct Archive {
    moves: usize,
    lengths: &'static [usize],
    /// Large spare tiles offer other ways to win, the more so the longer a list is. Without them the boards are larger,
    /// since only where the small tiles end up can force a direction.
    is_exact: bool,
    /// By the class of the run, and the side.
    best: BTreeMap<Run, BTreeMap<usize, Best>>,
}

impl Archive {
    /// For runs of these lengths, in lists of `moves` moves.
    pub fn new(moves: usize, lengths: &'static [usize], is_exact: bool) -> Self {
        let mut archive = Self { moves, lengths, is_exact, best: BTreeMap::new() };
        let half = if is_exact { EXACT_TARGET - 1 } else { 1 };
        archive.offer(&Puzzle { grid: Grid { side: 2, cells: vec![half, half, 0, 0] }, target: half + 1, moves: 1 });
        archive
    }

    pub fn offer(&mut self, puzzle: &Puzzle) {
        let &Puzzle { ref grid, target, moves } = puzzle;
        let Some(ways) = Ways::of(grid, target, moves, MOST_BOARDS) else { return };
        let is_unlike = |other: &Grid| {
            2 * other.cells.iter().zip(&grid.cells).filter(|(one, other)| one != other).count() > grid.tile_count()
        };
        for (run, lists) in self.lengths.iter().flat_map(|&length| ways.runs(length.min(moves))) {
            let lacking = ways.count() - lists;
            let best = self.best.entry(run.class()).or_default().entry(grid.side);
            let best = best.or_insert_with(|| Best { lacking, puzzle: puzzle.clone(), solved: Vec::new() });
            if lacking <= best.lacking {
                (best.lacking, best.puzzle) = (lacking, puzzle.clone());
                if lacking == 0 && best.solved.len() < KEPT && best.solved.iter().all(is_unlike) {
                    best.solved.push(grid.clone());
                }
            }
        }
    }

    /// The side and the entry of the smallest board that forces a run of the class.
    fn smallest(&self, class: Run) -> Option<(usize, &Best)> {
        self.best.get(&class)?.iter().map(|(&side, best)| (side, best)).find(|(_, best)| best.lacking == 0)
    }

    /// Tries some changes for each class, on boards up to its `largest_side`. Most go towards the `missing` classes.
    pub fn improve(&mut self, rng: &mut Rng, largest_side: impl Fn(Run) -> usize, missing: &[Run]) {
        for class in Vec::from_iter(self.best.keys().copied()) {
            let (solved, largest) = (self.smallest(class).map(|(side, _)| side), largest_side(class));
            let is_on_the_way = missing.contains(&class.delayed(self.moves - class.total));
            let is_next_solved = class.total == self.moves || self.is_solved(class.delayed(1));
            let (sides, steps) = match solved {
                _ if class.total < 3 => (2..=5, 100),
                Some(side) if is_on_the_way && !is_next_solved => (side..=side + 2, 300),
                None if is_on_the_way => (5..=largest, 300),
                Some(side) if side > 4 && class.total == self.moves && largest > 0 => (side - 1..=side, 20),
                _ if class.total <= 5 || class.total == self.moves => (3..=5, 4),
                _ => continue,
            };
            let wanted = *sides.start() + rng.below(sides.count());
            let side = self.best[&class].keys().copied().min_by_key(|side| side.abs_diff(wanted)).unwrap_or(wanted);
            for _ in 0..steps {
                let mut puzzle = self.best[&class][&side].puzzle.clone();
                match side.cmp(&wanted) {
                    Ordering::Less if rng.percent(20) => puzzle.grow(rng),
                    Ordering::Greater if rng.percent(20) => puzzle.shrink(rng),
                    _ => {}
                }
                if solved.is_some() && class.total < self.moves && rng.percent(70) {
                    puzzle.add_move(rng, self.is_exact);
                } else {
                    let highest = if self.is_exact { LARGEST_SPARE } else { puzzle.target - 1 };
                    (0..=rng.below(3)).for_each(|_| puzzle.change(rng, highest));
                }
                let fits = if self.is_exact { puzzle.is_exact() } else { puzzle.normalize() };
                if fits && puzzle.grid.side <= largest.max(5) + 1 {
                    self.offer(&puzzle);
                }
            }
        }
    }

    /// The smallest boards of each class.
    pub fn solved(&self) -> impl Iterator<Item = &Grid> {
        let classes = self.best.keys().filter(|class| class.total == self.moves);
        classes.filter_map(|&class| self.smallest(class)).flat_map(|(_, best)| &best.solved)
    }

    pub fn is_solved(&self, run: Run) -> bool {
        self.smallest(run.class()).is_some()
    }
}

impl Puzzle {
    fn change(&mut self, rng: &mut Rng, highest: u8) {
        let (tile, other) = (self.random_tile(rng), rng.below(self.grid.cells.len()));
        let (cells, exponent) = (&mut self.grid.cells, rng.within(0..=highest));
        match rng.below(14) {
            0..3 => cells[other] = exponent,
            3 => cells[tile] = 0,
            4 => cells[tile] = exponent,
            5..8 => cells.swap(tile, other),
            // Which two of three equal tiles merge depends on the direction.
            8 | 9 => {
                let inserted = if rng.percent(50) { cells[tile] } else { exponent };
                self.insert(tile, inserted);
            }
            10 => self.split(tile),
            11 => self.shrink(rng),
            12 => self.grow(rng),
            _ => self.grid = self.grid.image(rng.below(Grid::SYMMETRIES)),
        }
    }

    /// Splits a small tile for a new first move, or adds the target's twin for a new last one.
    fn add_move(&mut self, rng: &mut Rng, is_exact: bool) {
        self.grid = self.grid.image(rng.below(Grid::SYMMETRIES));
        if rng.percent(50) {
            self.grow(rng);
        }
        if is_exact || rng.percent(60) {
            // Best is one that must double on every move.
            let tiles = [(); 6].map(|()| self.random_tile(rng));
            let distance =
                |&tile: &usize| (usize::from(self.grid.cells[tile]) + self.moves).abs_diff(self.target.into());
            self.split(tiles.into_iter().min_by_key(distance).unwrap_or(0));
        } else {
            self.insert(rng.below(self.grid.cells.len()), self.target);
            self.target += 1;
        }
        self.moves += 1;
    }

    fn random_tile(&self, rng: &mut Rng) -> usize {
        let tiles = (0..self.grid.cells.len()).filter(|&cell| self.grid.cells[cell] > 0);
        tiles.clone().nth(rng.below(tiles.count().max(1))).unwrap_or(0)
    }

    /// The cells to the right make room, up to the first empty one.
    fn insert(&mut self, cell: usize, tile: u8) {
        let rest = &mut self.grid.cells[cell..(cell / self.grid.side + 1) * self.grid.side];
        let end = rest.iter().position(|&tile| tile == 0).unwrap_or(rest.len() - 1);
        rest[..=end].rotate_right(1);
        rest[0] = tile;
    }

    fn split(&mut self, cell: usize) {
        if self.grid.cells[cell] == 1 {
            self.grid.cells.iter_mut().filter(|tile| **tile > 0).for_each(|tile| *tile += 1);
            self.target += 1;
        }
        self.grid.cells[cell] = self.grid.cells[cell].saturating_sub(1);
        self.insert(cell, self.grid.cells[cell]);
    }

    /// An empty row and an empty column change no way to win.
    fn grow(&mut self, rng: &mut Rng) {
        let [row, column] = [(); 2].map(|()| rng.below(self.grid.side + 1));
        let old = |at: usize, new: usize| (at != new).then(|| at - usize::from(at > new));
        let cell = |r, c| old(r, row).zip(old(c, column)).map_or(0, |(r, c)| self.grid.at(r, c));
        self.grid = Grid::from_fn(self.grid.side + 1, cell);
    }

    fn shrink(&mut self, rng: &mut Rng) {
        let [row, column] = [(); 2].map(|()| rng.below(self.grid.side));
        let cell = |r, c| self.grid.at(r + usize::from(r >= row), c + usize::from(c >= column));
        if self.grid.side > 2 {
            self.grid = Grid::from_fn(self.grid.side - 1, cell);
        }
    }

    fn is_exact(&self) -> bool {
        let spare = self.grid.sum().checked_sub(Grid::value(EXACT_TARGET));
        self.target == EXACT_TARGET && spare.is_some_and(|spare| spare <= MOST_SPARE) && self.grid.is_legal()
    }

    /// Halves all tiles until there is a 2. Says whether the board is then within the judge's limits.
    fn normalize(&mut self) -> bool {
        let spare = self.grid.cells.iter().filter_map(|tile| tile.checked_sub(1)).min().unwrap_or(0);
        self.grid.cells.iter_mut().for_each(|tile| *tile = tile.saturating_sub(spare));
        self.target = self.target.saturating_sub(spare);
        self.grid.is_legal()
    }
}
