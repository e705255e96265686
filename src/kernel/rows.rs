//! The slide of one board. A vector holds a strip of one row, so all its columns slide at once.

use fearless_simd::{Level, dispatch, prelude::*, u8x16, u8x32};

use super::{packed::Packed, rank::Rank, score::score, transpose::transpose};
use crate::board::Board;

const SIDE: usize = Board::MAX_SIDE;

/// What a slide did.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Slid {
    /// The result is neither the board itself nor its mirror image.
    pub changed: bool,
    /// Three equal tiles met, so the opposite move may leave the lines in another order.
    pub has_triple: bool,
    /// The largest tile that a merge made, or 0.
    pub largest_made: Rank,
}

/// What either move along the columns would do. The two make the same tiles.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Survey {
    pub merges: bool,
    /// How many tiles of the rank asked about find no partner.
    pub stranded: u64,
}

#[derive(Clone, Copy)]
#[repr(align(32))]
struct Row([u8; 32]);

/// The state between the two passes.
struct Scratch {
    tiles: [Row; SIDE],
    holes_above: [Row; SIDE],
}

trait RowVector<S: Simd>: SimdInt<S, Element = u8> {}
impl<S: Simd, V: SimdInt<S, Element = u8>> RowVector<S> for V {}

/// Calls a function with the narrowest vector that holds a row. One of 64 bytes is slower than two of 32.
macro_rules! with_vector_for {
    ($level:expr, $board:expr, $function:ident($($argument:expr),*)) => {
        dispatch!($level, simd => if $board.width() > 16 && has_wide_vectors(simd) {
            $function::<_, u8x32<_>>(simd, $($argument),*)
        } else {
            $function::<_, u8x16<_>>(simd, $($argument),*)
        })
    };
}

#[inline(always)]
fn has_wide_vectors<S: Simd>(_: S) -> bool {
    S::u8s::LEN >= 32
}

/// Slides packed boards on one instruction set.
pub struct Kernel {
    level: Level,
    scratch: Box<Scratch>,
}

impl Kernel {
    pub fn new(level: Level) -> Self {
        let rows = [Row([0; _]); SIDE];
        Self { level, scratch: Box::new(Scratch { tiles: rows, holes_above: rows }) }
    }

    /// Slides the columns up, after turning them upside down if `reverse`.
    pub fn slide(&mut self, from: &Packed, reverse: bool, to: &mut Packed) -> Slid {
        let slid = with_vector_for!(self.level, from, slide(from, reverse, &mut self.scratch, to));
        debug_assert!(to.height() <= from.height() && to.width() == from.width(), "columns only get shorter");
        debug_assert!(slid.largest_made != 0 || !slid.has_triple, "of three equal tiles, two merge");
        slid
    }

    pub fn transpose(&self, from: &Packed, to: &mut Packed) {
        dispatch!(self.level, simd => transpose(simd, from, to));
    }

    pub fn survey(&self, board: &Packed, rank: Rank) -> Survey {
        with_vector_for!(self.level, board, survey(board, rank))
    }

    /// How promising the board looks for making a tile of rank `target`. More is better.
    pub fn score(&self, board: &mut Packed, target: Rank) -> i32 {
        dispatch!(self.level, simd => score(simd, board, target))
    }
}

/// The columns that fit in one vector.
struct Strip<'a, V> {
    cells: &'a [Rank],
    width: usize,
    on_board: V,
    /// In each column, the last tile if it has not merged yet.
    waiting: V,
}

/// What happens when the merge pass reaches a row.
struct Arrival<S: Simd, V: RowVector<S>> {
    tiles: V,
    present: V::Mask,
    merging: V::Mask,
    /// The tiles that stop waiting, as they were before any merge.
    released: V,
}

impl<'a, V> Strip<'a, V> {
    #[inline(always)]
    fn new<S: Simd>(simd: S, board: &'a Packed, left: usize) -> Self
    where
        V: RowVector<S>,
    {
        const ONES_THEN_ZEROS: &[u8] = [[u8::MAX; SIDE], [0; SIDE]].as_flattened();
        let width = board.width();
        Self {
            cells: &board.padded_cells()[left..],
            width,
            on_board: V::from_slice(simd, &ONES_THEN_ZEROS[SIDE - (width - left)..][..V::LEN]),
            waiting: V::splat(simd, 0),
        }
    }

    #[inline(always)]
    fn arrive<S: Simd>(&mut self, simd: S, row: usize) -> Arrival<S, V>
    where
        V: RowVector<S>,
    {
        let zero = V::splat(simd, 0);
        let tiles = V::from_slice(simd, &self.cells[row * self.width..][..V::LEN]) & self.on_board;
        let present = !tiles.simd_eq(zero);
        let merging = present & tiles.simd_eq(self.waiting);
        let released = present.select(self.waiting, zero);
        self.waiting = merging.select(zero, present.select(tiles, self.waiting));
        Arrival { tiles, present, merging, released }
    }
}

impl Row {
    #[inline(always)]
    fn get<S: Simd, V: RowVector<S>>(&self, simd: S) -> V {
        V::from_slice(simd, &self.0[..V::LEN])
    }

    #[inline(always)]
    fn set<S: Simd, V: RowVector<S>>(&mut self, vector: V) {
        vector.store_slice(&mut self.0[..V::LEN]);
    }
}

#[inline(always)]
fn slide<S: Simd, V: RowVector<S>>(
    simd: S,
    from: &Packed,
    reverse: bool,
    scratch: &mut Scratch,
    to: &mut Packed,
) -> Slid {
    let (height, width) = (from.height(), from.width());
    let mut slid = Slid::default();
    let mut longest = 1;
    // Right strips first: what their stores hang over is written properly afterwards.
    for strip in (0..width.div_ceil(V::LEN)).rev() {
        let left = strip * V::LEN;
        let (fewest_holes, most_holes) =
            merge(simd, Strip::<V>::new(simd, from, left), height, reverse, scratch, &mut slid);
        close::<S, V>(simd, height, most_holes, scratch);
        longest = longest.max(height - fewest_holes);
        let cells = &mut to.padded_cells_mut()[left..];
        for (row, tiles) in scratch.tiles[..height].iter().enumerate() {
            tiles.get::<S, V>(simd).store_slice(&mut cells[row * width..][..V::LEN]);
        }
    }
    to.set_shape(longest, width);
    slid
}

/// Returns the fewest and the most holes that a column is left with.
#[inline(always)]
fn merge<S: Simd, V: RowVector<S>>(
    simd: S,
    mut strip: Strip<V>,
    height: usize,
    reverse: bool,
    scratch: &mut Scratch,
    slid: &mut Slid,
) -> (usize, usize) {
    let zero = V::splat(simd, 0);
    let never = !zero.simd_eq(zero);
    let (mut holes, mut made, mut just_merged) = (zero, zero, zero);
    let (mut moved, mut has_triple) = (never, never);
    let mut was_present = strip.arrive(simd, if reverse { height - 1 } else { 0 }).present;
    for slot in 0..height {
        let mut put = strip.waiting;
        if slot + 1 < height {
            let Arrival { tiles, present, merging, released } =
                strip.arrive(simd, if reverse { height - 2 - slot } else { slot + 1 });
            put = merging.select(released + 1, released);
            made = merging.select(made.max(put), made);
            moved |= present & !was_present;
            was_present = present;
            has_triple |= present & tiles.simd_eq(just_merged);
            just_merged = merging.select(tiles, present.select(zero, just_merged));
        }
        holes = put.simd_eq(zero).select(holes + 1, holes);
        scratch.tiles[slot].set(put);
        scratch.holes_above[slot].set(holes);
    }
    slid.largest_made = slid.largest_made.max(made.reduce_max());
    slid.changed |= moved.any_true() || slid.largest_made != 0;
    slid.has_triple |= has_triple.any_true();
    (holes.reduce_min().into(), (holes & strip.on_board).reduce_max().into())
}

#[inline(always)]
fn close<S: Simd, V: RowVector<S>>(simd: S, height: usize, most_holes: usize, scratch: &mut Scratch) {
    let zero = V::splat(simd, 0);
    let (tiles, holes_above) = (&mut scratch.tiles[..height], &scratch.holes_above[..height]);
    let mut distance = 1;
    while distance <= most_holes.min(height - 1) {
        for row in distance..height {
            let stays = (holes_above[row].get::<S, V>(simd) & distance as u8).simd_eq(zero);
            let here = tiles[row].get::<S, V>(simd);
            let above = tiles[row - distance].get::<S, V>(simd);
            tiles[row - distance].set(stays.select(above, above | here));
            tiles[row].set(stays.select(here, zero));
        }
        distance *= 2;
    }
}

#[inline(always)]
fn survey<S: Simd, V: RowVector<S>>(simd: S, board: &Packed, rank: Rank) -> Survey {
    let zero = V::splat(simd, 0);
    let mut survey = Survey::default();
    for left in (0..board.width()).step_by(V::LEN) {
        let mut strip = Strip::<V>::new(simd, board, left);
        let (mut stranded, mut merges) = (zero, !zero.simd_eq(zero));
        for row in 0..board.height() {
            let Arrival { merging, released, .. } = strip.arrive(simd, row);
            stranded = (released.simd_eq(rank) & !merging).select(stranded + 1, stranded);
            merges |= merging;
        }
        stranded = strip.waiting.simd_eq(rank).select(stranded + 1, stranded);
        survey.merges |= merges.any_true();
        if rank != 0 {
            survey.stranded += stranded.as_slice().iter().map(|&count| u64::from(count)).sum::<u64>();
        }
    }
    survey
}
