//! 2048 without new tiles: the largest tile that `MOVES` moves can make.
//!
//! Baekjoon 12100 allows five moves, and 12094 ten. This file needs only the standard library.
//!
//! Instead of looking for the largest tile, it asks "can the next tile up be made?" until the answer
//! is no. A fixed target allows a much sharper cut than "can this line beat the best so far?".

use std::io::Read;

const MOVES: u8 = 5;
/// The judge's boards are at most 20 wide. Rows of 32 bytes fill whole vector registers.
const SIDE: usize = 32;

/// A cell holds the exponent of its tile (1 for 2, 10 for 1024), or 0 if it is empty.
struct Board {
    cells: [[u8; SIDE]; 20],
    height: usize,
    width: usize,
}

impl Board {
    fn empty(height: usize, width: usize) -> Self {
        Board { cells: [[0; SIDE]; 20], height, width }
    }

    /// The one slide: every column goes up, after being turned upside down if `flip`.
    ///
    /// A mirror image has the same answer, so "down" is "flip, then up" and nothing is flipped back.
    /// Nor is a transposed board any different, so "left" and "right" are the same two moves on the
    /// transposed board. The result comes transposed, since the next move most often goes across.
    fn slide(&self, flip: bool) -> Board {
        let mut turned = Board::empty(self.width, 0);
        // `waiting` is the last tile put down in a column, or 0 once it has merged: none merges twice.
        let [mut waiting, mut lengths, mut tiles, mut places] = [[0; SIDE]; 4];
        for step in 0..self.height {
            let row = &self.cells[if flip { self.height - 1 - step } else { step }];
            for (column, &tile) in row.iter().enumerate() {
                let paired = only_if(tile == waiting[column], tile);
                // A merged tile replaces its partner. An empty cell lands harmlessly past the last tile.
                tiles[column] = tile + u8::from(paired != 0);
                places[column] = lengths[column] - u8::from(paired != 0);
                lengths[column] += u8::from(tile != paired);
                waiting[column] = (tile - paired) | only_if(tile == 0, waiting[column]);
            }
            for (column, line) in turned.cells[..self.width].iter_mut().enumerate() {
                line[usize::from(places[column])] = tiles[column];
            }
        }
        // Empty rows at the bottom change nothing, so the board shrinks as its tiles merge.
        turned.width = lengths.iter().copied().max().unwrap_or(0).into();
        turned
    }

    fn transposed(&self) -> Board {
        let mut turned = Board::empty(self.width, self.height);
        for (row, tiles) in self.cells[..self.height].iter().enumerate() {
            for (line, &tile) in turned.cells[..self.width].iter_mut().zip(tiles) {
                line[row] = tile;
            }
        }
        turned
    }

    /// What sliding the columns would do, without doing it.
    ///
    /// Up and down merge equally many of each tile, so one look serves both. The inner loop treats all
    /// columns alike and has no branch, which lets the compiler do a whole row in a few instructions.
    fn preview(&self, watched: u8) -> Preview {
        let [mut waiting, mut last, mut stranded, mut merged, mut triples] = [[0; SIDE]; 5];
        for row in &self.cells[..self.height] {
            for (column, &tile) in row.iter().enumerate() {
                let paired = only_if(tile == waiting[column], tile);
                let single = tile - paired;
                // A single tile counts as stranded until its partner comes.
                stranded[column] += u8::from(single == watched);
                stranded[column] -= u8::from(paired == watched);
                merged[column] = merged[column].max(paired);
                triples[column] |= only_if(tile == last[column], single);
                last[column] = tile | only_if(tile == 0, last[column]);
                waiting[column] = single | only_if(tile == 0, waiting[column]);
            }
        }
        Preview {
            largest_merged: merged.iter().copied().max().unwrap_or(0),
            stranded: stranded.iter().copied().map(u64::from).sum(),
            has_triple: triples != [0; SIDE],
        }
    }
}

/// `if condition { tile } else { 0 }`, by a mask: an `if` may become a branch for each column.
fn only_if(condition: bool, tile: u8) -> u8 {
    tile & 0u8.wrapping_sub(condition.into())
}

struct Preview {
    /// The exponent of the largest pair that merges, or 0 if none does.
    largest_merged: u8,
    /// How many tiles with the `watched` exponent find no partner.
    stranded: u64,
    has_triple: bool,
}

/// Whether a tile with the exponent `target` can be made in `moves` moves, the first along the columns.
///
/// **The mass cut.** A tile at most doubles in a move, so only tiles with an exponent of at least
/// `target - moves` can become part of the target. `spare` is how much their sum exceeds it. Those with
/// exactly that exponent must merge now, or they are lost; once more is lost than was spare, give up.
///
/// **The idle cut.** Unless three equal tiles meet, the two slides leave the same tiles in the same
/// order, at opposite walls. Sliding along those lines again then gives the same boards from both, so
/// only one of them need try it; and if that merges nothing, it just gives one of the two back.
fn can_make(board: &Board, target: u8, moves: u8, spare: u64, must_merge: bool) -> bool {
    let lowest = target.saturating_sub(moves);
    let preview = board.preview(lowest.max(1));
    if moves > 0 && preview.largest_merged + 1 == target {
        return true;
    }
    let lost = if lowest == 0 { 0 } else { preview.stranded << lowest };
    if moves <= 1 || lost > spare || (must_merge && preview.largest_merged == 0) {
        return false;
    }
    let goes_on = |next: &Board, must_merge| can_make(next, target, moves - 1, spare - lost, must_merge);
    [false, true].iter().any(|&flip| {
        let turned = board.slide(flip);
        goes_on(&turned, false) || ((preview.has_triple || !flip) && goes_on(&turned.transposed(), !preview.has_triple))
    })
}

fn main() {
    let mut input = String::new();
    std::io::stdin().read_to_string(&mut input).expect("the input is text");
    let mut numbers = input.split_whitespace().map(|word| word.parse::<u64>().expect("the input is numbers"));
    let side = numbers.next().expect("the size comes first") as usize;
    let tiles: Vec<u64> = numbers.take(side * side).collect();

    let mut board = Board::empty(side, side);
    for (index, &tile) in tiles.iter().enumerate() {
        board.cells[index / side][index % side] = tile.max(1).trailing_zeros() as u8;
    }

    let mut best = tiles.iter().copied().max().unwrap_or(0);
    loop {
        let target = (2 * best).trailing_zeros() as u8;
        let usable: u64 = tiles.iter().filter(|&&tile| tile << MOVES >= 2 * best).sum();
        let is_made = |start: &Board| can_make(start, target, MOVES, usable - 2 * best, false);
        if best == 0 || usable < 2 * best || !(is_made(&board) || is_made(&board.transposed())) {
            break;
        }
        best *= 2;
    }
    println!("{best}");
}
