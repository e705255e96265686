//! Kinds of board that can be made quickly, for any move limit.

use rayon::prelude::*;

use super::{
    family::Family::{self, *},
    grid::Grid,
    oracle::Oracle,
    picked,
    rng::Rng,
    winning,
};
use crate::judge::monitor::{Halt, Monitor};
use Pattern::*;

#[derive(Clone, Copy)]
enum Pattern {
    Of(Family),
    /// The same tile in every cell.
    Filled(u8),
    /// A 4×4 board of the family, with empty rows and columns put in. Its outer ones decide the answer.
    Spread(Family),
    Exact,
    Steep(usize),
    Trailing(usize),
    Flat(usize),
}

/// For each of the sides one board, in so many of its symmetries.
/// Rotating a board turns each direction of its solution into the next, so four images cover all.
struct Recipe(Pattern, &'static [usize], usize);

const FROM_5_TO_19: &[usize] = &[5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19];

/// A plain Python solution takes time in proportion to the cells, so large boards are few.
const RECIPES: &[Recipe] = &[
    Recipe(Filled(1), &[1, 2, 3, 4, 6], 1),
    Recipe(Filled(Grid::MAX_EXPONENT), &[1, 20], 1),
    Recipe(Of(Single), &[2], 1),
    Recipe(Of(Single), &[20], 2),
    Recipe(Of(Locked), &[2, 3, 4, 20], 1),
    Recipe(Of(Stuck), &[2, 3, 3, 3], 1),
    Recipe(Of(Triples), &[3, 4, 4, 5], 2),
    Recipe(Of(Sparse), &[4], 1),
    Recipe(Of(Low), &[2, 2, 2, 3, 3, 4], 1),
    Recipe(Of(Uniform), &[2], 1),
    Recipe(Of(Largest), &[2, 3, 8], 1),
    Recipe(Of(LastMove), &[3, 3, 3, 4, 4, 5, 6, 7, 20], 1),
    Recipe(Of(OneMore), &[3, 3, 3, 4, 4, 4, 4, 4, 5, 5, 6], 2),
    Recipe(Of(OneMore), &[20], 1),
    Recipe(Of(ManyMore), &[3, 4], 1),
    Recipe(Of(OneLine), &[4, 4], 8),
    Recipe(Of(OneLine), &[3, 3, 4, 4, 4, 5, 5], 4),
    Recipe(Of(Repeat), &[4], 8),
    Recipe(Of(Reversal), &[4], 8),
    Recipe(Of(AfterNoOp), &[3], 8),
    Recipe(Of(AfterNoOp), &[4], 4),
    Recipe(Of(Quiet), &[3, 4], 4),
    Recipe(Of(LateBurst), &[3, 4, 4, 5], 4),
    Recipe(Exact, &[3, 4], 2),
    Recipe(Steep(2), &[4], 4),
    Recipe(Steep(3), &[5, 5], 4),
    Recipe(Steep(4), &[7, 8], 4),
    Recipe(Trailing(1), &[4, 4], 4),
    Recipe(Trailing(2), &[6], 4),
    Recipe(Flat(3), &[4], 2),
    Recipe(Spread(OneLine), FROM_5_TO_19, 1),
    Recipe(Spread(OneLine), &[20], 4),
    Recipe(Of(Edges), &[6], 8),
    Recipe(Of(Edges), &[20], 4),
    Recipe(Of(Full), &[20], 1),
    Recipe(Of(Slowest), &[20], 1),
];

/// A board, whose first so many symmetries are cases.
pub struct Group {
    pub name: String,
    pub images: usize,
    pub grid: Grid,
}

/// Where a board is not found, the nearest is taken.
pub fn make(oracle: Oracle, seed: u64, monitor: &dyn Monitor) -> Result<Vec<Group>, Halt> {
    let jobs =
        RECIPES.iter().flat_map(|Recipe(pattern, sides, images)| sides.iter().map(|&side| (*pattern, side, *images)));
    let group = |(index, (pattern, side, images)): (usize, (Pattern, usize, usize))| {
        monitor.checkpoint()?;
        let rng = &mut Rng::new([seed, RECIPES.len() as u64, index as u64]);
        let grid = pattern.board(rng, side, oracle).unwrap_or_else(|nearest| nearest);
        // Programs stop at 1024 or 2048, and keep tiles in small types.
        let grid = if index % 3 == 2 && !matches!(pattern, Filled(_)) { grid.raised() } else { grid };
        Ok(Group { name: pattern.name(), images, grid })
    };
    Vec::from_iter(jobs).into_par_iter().enumerate().map(group).collect()
}

impl Pattern {
    fn name(self) -> String {
        match self {
            Of(family) => family.name().into(),
            Filled(exponent) => format!("all-{}", Grid::value(exponent)),
            Spread(_) => "spread".into(),
            Exact => "exact".into(),
            Steep(_) => "steep".into(),
            Trailing(_) => "trailing".into(),
            Flat(_) => "flat".into(),
        }
    }

    fn board(self, rng: &mut Rng, side: usize, oracle: Oracle) -> Result<Grid, Grid> {
        match self {
            Of(family) => family.board(rng, side, oracle),
            Filled(exponent) => Ok(Grid::from_fn(side, |_, _| exponent)),
            Spread(family) => spread(&family.nearest_board(rng, 4, oracle), rng, side, oracle),
            Exact => picked::exact(rng, side, oracle),
            Steep(doublings) => winning::steep(rng, side, oracle, doublings),
            Trailing(lag) => winning::trailing(rng, side, oracle, lag),
            Flat(moves) => winning::flat(rng, side, oracle, moves),
        }
    }
}

/// Empty rows and columns change no answer, but each move now crosses the whole board.
fn spread(small: &Grid, rng: &mut Rng, side: usize, oracle: Oracle) -> Result<Grid, Grid> {
    let half = (side - 2) / 2;
    let [rows, columns] = [(); 2].map(|()| [0, 1 + rng.below(half), side - 2 - rng.below(half), side - 1]);
    let find = |places: [usize; 4], at| places.iter().position(|&place| place == at);
    let grid = Grid::from_fn(side, |row, column| {
        find(rows, row).zip(find(columns, column)).map_or(0, |(r, c)| small.at(r, c))
    });
    let decides = |turns| {
        let mut without_top_row = small.image(turns);
        without_top_row.cells[..small.side].fill(0);
        oracle.answer(&without_top_row.board()) != oracle.answer(&small.board())
    };
    if (0..4).all(decides) { Ok(grid) } else { Err(grid) }
}
