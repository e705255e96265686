//! The rules on a `Grid`, several times faster than those of `Board`.

use maxtile::{Move, judge::boards::Grid};

pub fn slide(grid: &Grid, direction: Move) -> Grid {
    let mut cells = vec![0; grid.cells.len()];
    for line in 0..grid.side {
        let (mut places, mut waiting) = (grid.line(direction, line), None);
        for tile in places.clone().map(|cell| grid.cells[cell]).filter(|&tile| tile > 0) {
            match waiting.take() {
                Some(place) if cells[place] == tile => cells[place] += 1,
                _ => waiting = places.next().inspect(|&place| cells[place] = tile),
            }
        }
    }
    Grid { side: grid.side, cells }
}

/// A tile at most doubles in a move, so only those that are large enough can become part of the target.
pub fn can_make(grid: &Grid, target: u8, left: usize) -> bool {
    let least = usize::from(target).saturating_sub(left).max(1) as u8;
    grid.cells.iter().map(|&tile| u32::from(tile >= least) << tile).sum::<u32>() >= 1 << target
}
