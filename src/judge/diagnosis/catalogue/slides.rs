//! Ways to slide one line towards its start. A cell is an exponent, or 0 if it is empty.

use crate::{board::Move, judge::boards::Grid};

pub type Slide = fn(&mut [u8]);

/// Slides whole boards: by `slide` in the directions of `scope`, and rightly in the others.
#[derive(Clone, Copy)]
pub struct Mover {
    pub slide: Slide,
    pub scope: &'static [Move],
}

impl Mover {
    pub const RIGHT: Self = Self { slide: right, scope: &[] };

    pub fn slide(self, grid: &Grid, direction: Move) -> Grid {
        let slide = if self.scope.contains(&direction) { self.slide } else { right };
        let mut slid = grid.clone();
        let mut buffer = [0; Grid::MAX_SIDE];
        let buffer = &mut buffer[..grid.side];
        for line in 0..grid.side {
            let cells = grid.line(direction, line);
            buffer.iter_mut().zip(cells.clone()).for_each(|(tile, cell)| *tile = grid.cells[cell]);
            slide(buffer);
            buffer.iter().zip(cells).for_each(|(&tile, cell)| slid.cells[cell] = tile);
        }
        slid
    }

    /// Whether a tile can more than double in one move.
    pub fn is_hasty(self) -> bool {
        [[1, 1, 2], [2, 1, 1]].into_iter().any(|mut line| {
            (self.slide)(&mut line);
            line.contains(&3)
        })
    }
}

fn close(line: &mut [u8]) {
    let mut filled = 0;
    for at in 0..line.len() {
        if line[at] != 0 {
            line.swap(filled, at);
            filled += 1;
        }
    }
}

/// Merges equal neighbours into the first of the two. `step` says how far to go on, by whether they merged.
fn merge(line: &mut [u8], step: fn(bool) -> usize) {
    let mut at = 0;
    while at + 1 < line.len() {
        let merges = line[at] != 0 && line[at] == line[at + 1];
        if merges {
            (line[at], line[at + 1]) = (line[at] + 1, 0);
        }
        at += step(merges);
    }
}

fn closed_around(line: &mut [u8], merge: impl Fn(&mut [u8])) {
    close(line);
    merge(line);
    close(line);
}

fn from_far_end(line: &mut [u8], slide: Slide) {
    line.reverse();
    slide(line);
    line.reverse();
    close(line);
}

/// Pushes each tile on a stack, and merges it with the top at most `merges` times.
fn stack(line: &mut [u8], merges: usize) {
    let mut height = 0;
    for at in 0..line.len() {
        let mut tile = std::mem::take(&mut line[at]);
        for _ in 0..merges {
            if tile != 0 && height > 0 && line[height - 1] == tile {
                (height, tile) = (height - 1, tile + 1);
                line[height] = 0;
            }
        }
        line[height] = tile;
        height += usize::from(tile != 0);
    }
}

pub fn right(line: &mut [u8]) {
    closed_around(line, |line| merge(line, |_| 1));
}

pub fn made_tile_takes_the_next(line: &mut [u8]) {
    stack(line, 1);
}

pub fn made_tile_rolls_on(line: &mut [u8]) {
    stack(line, line.len());
}

pub fn made_tile_takes_the_nearer(line: &mut [u8]) {
    from_far_end(line, made_tile_takes_the_next);
}

pub fn repeats_until_still(line: &mut [u8]) {
    (1..line.len()).for_each(|_| right(line));
}

pub fn pairs_from_the_far_end(line: &mut [u8]) {
    from_far_end(line, right);
}

pub fn pairs_by_position(line: &mut [u8]) {
    closed_around(line, |line| merge(line, |_| 2));
}

pub fn skips_a_tile_after_a_merge(line: &mut [u8]) {
    closed_around(line, |line| merge(line, |merged| if merged { 3 } else { 1 }));
}

pub fn stops_after_a_merge(line: &mut [u8]) {
    closed_around(line, |line| merge(line, |merged| if merged { usize::MAX / 2 } else { 1 }));
}

pub fn merges_before_closing(line: &mut [u8]) {
    merge(line, |_| 1);
    close(line);
}

pub fn leaves_holes_after_merging(line: &mut [u8]) {
    close(line);
    merge(line, |_| 1);
}

pub fn never_closes(line: &mut [u8]) {
    merge(line, |_| 1);
}

pub fn moves_one_cell(line: &mut [u8]) {
    for at in 1..line.len() {
        if line[at - 1] == 0 {
            line.swap(at - 1, at);
        } else if line[at - 1] == line[at] {
            (line[at - 1], line[at]) = (line[at] + 1, 0);
        }
    }
}
