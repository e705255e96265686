//! Searches with one flaw. A board on which one of them misses the answer is decided by what the flaw breaks.

use maxtile::{
    Move,
    judge::boards::{Case, Grid},
};
use rapidhash::{RapidHashMap, RapidHashSet};

use crate::rules::{can_make, slide};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Flaw {
    /// In one direction only.
    Slide(Move, SlideFlaw),
    /// It gives a branch up after so many moves in a row without a merge.
    Impatient(usize),
    /// It tries the moves in this order, and takes two boards or rows for the same if their keys are.
    WeakKey(Key, [Move; 4]),
}

/// Places count from the wall that the tiles slide to.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SlideFlaw {
    /// In a full line of 20, the tile at this place does not merge with the next.
    NoMerge(usize),
    /// In a full line of 20, the tile at this place vanishes.
    Loses(usize),
    /// In a full line of 20, a tile that is made at this place can merge again.
    MergesAgain(usize),
    /// The line with this index does not move.
    Skips(usize),
    /// No tile crosses all 19 cells.
    StopsShort,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Key {
    /// For the boards visited at each depth: their tiles without the gaps.
    TilesInOrder,
    RowSums,
    /// The exponents written without a separator, so that 1024 reads like a 2 and a gap.
    Digits,
    /// Those digits for a cache of slid rows.
    RowDigits,
    /// The same, with a cache for each direction.
    RowDigitsByDirection,
}

impl Key {
    pub const ALL: [Self; 5] =
        [Self::TilesInOrder, Self::RowSums, Self::Digits, Self::RowDigits, Self::RowDigitsByDirection];

    fn of_board(self, grid: &Grid) -> Vec<u8> {
        let sum = |row: &[u8]| row.iter().copied().map(Grid::value).sum::<u64>().to_le_bytes();
        match self {
            Self::TilesInOrder => grid.cells.iter().copied().filter(|&tile| tile > 0).collect(),
            Self::RowSums => grid.cells.chunks(grid.side).flat_map(sum).collect(),
            Self::Digits => digits(&grid.cells),
            Self::RowDigits | Self::RowDigitsByDirection => grid.cells.clone(),
        }
    }
}

fn digits(cells: &[u8]) -> Vec<u8> {
    cells.iter().flat_map(|&tile| (tile >= 10).then_some(1).into_iter().chain([tile % 10])).collect()
}

impl Flaw {
    pub fn misses(self, case: &Case, moves: usize) -> bool {
        let target = case.expected.ilog2() as u8;
        let mut search = Search { flaw: self, target, visited: RapidHashSet::default(), rows: RapidHashMap::default() };
        !search.wins(&case.grid, moves, 0)
    }
}

struct Search {
    flaw: Flaw,
    target: u8,
    /// With the moves left, and the quiet moves just made.
    visited: RapidHashSet<(Vec<u8>, usize, usize)>,
    rows: RapidHashMap<(Vec<u8>, Option<Move>), Vec<u8>>,
}

impl Search {
    fn wins(&mut self, grid: &Grid, left: usize, quiet: usize) -> bool {
        if grid.largest() >= self.target || left == 0 {
            return grid.largest() >= self.target;
        }
        let (key, order) = match self.flaw {
            // A bound would hide boards and rows that most programs meet.
            Flaw::WeakKey(key, order) => (key.of_board(grid), order),
            Flaw::Impatient(patience) if quiet == patience => return false,
            Flaw::Slide(_, SlideFlaw::MergesAgain(_)) if can_make(grid, self.target, left + 1) => {
                (grid.cells.clone(), Move::ALL)
            }
            _ if can_make(grid, self.target, left) => (grid.cells.clone(), Move::ALL),
            _ => return false,
        };
        self.visited.insert((key, left, quiet))
            && order.into_iter().any(|direction| {
                let next = self.slide(grid, direction);
                let is_quiet = matches!(self.flaw, Flaw::Impatient(_)) && next.tile_count() == grid.tile_count();
                next != *grid && self.wins(&next, left - 1, if is_quiet { quiet + 1 } else { 0 })
            })
    }

    fn slide(&mut self, grid: &Grid, direction: Move) -> Grid {
        let mut next = slide(grid, direction);
        for index in 0..grid.side {
            let line = |grid: &Grid| Vec::from_iter(grid.line(direction, index).map(|cell| grid.cells[cell]));
            let tiles = match self.flaw {
                Flaw::Slide(flawed, flaw) if flawed == direction => flaw.slide(&line(grid), index),
                Flaw::WeakKey(key @ (Key::RowDigits | Key::RowDigitsByDirection), _) => {
                    let key = (digits(&line(grid)), (key == Key::RowDigitsByDirection).then_some(direction));
                    self.rows.entry(key).or_insert_with(|| line(&next)).clone()
                }
                _ => break,
            };
            grid.line(direction, index).zip(tiles).for_each(|(cell, tile)| next.cells[cell] = tile);
        }
        next
    }
}

impl SlideFlaw {
    fn slide(self, line: &[u8], index: usize) -> Vec<u8> {
        if self == Self::Skips(index) {
            return line.to_vec();
        }
        let is_full = line.len() == Grid::MAX_SIDE && !line.contains(&0);
        let errs = |flaw| is_full && self == flaw;
        let (mut tiles, mut may_merge) = (Vec::new(), false);
        for (place, &tile) in line.iter().enumerate().filter(|&(place, &tile)| tile > 0 && !errs(Self::Loses(place))) {
            if may_merge && tiles.last() == Some(&tile) && !errs(Self::NoMerge(place - 1)) {
                tiles.pop();
                may_merge = errs(Self::MergesAgain(tiles.len()));
                tiles.push(tile + 1);
            } else {
                if self == Self::StopsShort && place - tiles.len() == Grid::MAX_SIDE - 1 {
                    tiles.push(0);
                }
                tiles.push(tile);
                may_merge = true;
            }
        }
        tiles.resize(line.len(), 0);
        tiles
    }
}
