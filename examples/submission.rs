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
    /// transposed board. The result comes both ways round, ready for the next move.
    fn slide(&self, flip: bool) -> [Board; 2] {
        let mut straight = Board::empty(0, self.width);
        let mut turned = Board::empty(self.width, 0);
        for column in 0..self.width {
            // `waiting` is the last tile put down, or 0 once it has merged: none merges twice.
            let (mut length, mut waiting) = (0, 0);
            for step in 0..self.height {
                let tile = self.cells[if flip { self.height - 1 - step } else { step }][column];
                if tile == 0 {
                    continue;
                }
                let merges = tile == waiting;
                length += usize::from(!merges);
                waiting = if merges { 0 } else { tile };
                straight.cells[length - 1][column] = tile + u8::from(merges);
                turned.cells[column][length - 1] = tile + u8::from(merges);
            }
            // Empty rows at the bottom change nothing, so the board shrinks as its tiles merge.
            straight.height = straight.height.max(length);
        }
        turned.width = straight.height;
        [straight, turned]
    }

    /// What sliding the columns would do, without doing it.
    ///
    /// Up and down merge equally many of each tile, so one look serves both. The inner loop treats all
    /// columns alike and has no branch, which lets the compiler do a whole row in a few instructions.
    fn preview(&self, watched: u8) -> Preview {
        let (mut waiting, mut stranded, mut merged) = ([0; SIDE], [0u8; SIDE], [0; SIDE]);
        let (mut last, mut triples) = ([0; SIDE], [false; SIDE]);
        for row in &self.cells[..self.height] {
            for (column, &tile) in row.iter().enumerate() {
                let merges = (tile != 0) & (tile == waiting[column]);
                stranded[column] += u8::from((tile != 0) & !merges & (waiting[column] == watched));
                merged[column] = merged[column].max(if merges { tile } else { 0 });
                triples[column] |= (tile != 0) & !merges & (tile == last[column]);
                last[column] = if tile != 0 { tile } else { last[column] };
                let unmerged = if tile != 0 { tile } else { waiting[column] };
                waiting[column] = if merges { 0 } else { unmerged };
            }
        }
        let count = |column: usize| u64::from(stranded[column] + u8::from(waiting[column] == watched));
        Preview {
            largest_merged: merged.iter().copied().max().unwrap_or(0),
            stranded: (0..SIDE).map(count).sum(),
            has_triple: triples != [false; SIDE],
        }
    }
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
    let preview = board.preview(lowest);
    if moves > 0 && preview.largest_merged + 1 == target {
        return true;
    }
    let lost = if lowest == 0 { 0 } else { preview.stranded << lowest };
    if moves <= 1 || lost > spare || (must_merge && preview.largest_merged == 0) {
        return false;
    }
    let goes_on = |next: &Board, must_merge| can_make(next, target, moves - 1, spare - lost, must_merge);
    [false, true].iter().any(|&flip| {
        let [straight, turned] = board.slide(flip);
        goes_on(&turned, false) || ((preview.has_triple || !flip) && goes_on(&straight, !preview.has_triple))
    })
}

fn main() {
    let mut input = String::new();
    std::io::stdin().read_to_string(&mut input).expect("the input is text");
    let mut numbers = input.split_whitespace().map(|word| word.parse::<u64>().expect("the input is numbers"));
    let side = numbers.next().expect("the size comes first") as usize;
    let tiles: Vec<u64> = numbers.take(side * side).collect();

    let (mut straight, mut turned) = (Board::empty(side, side), Board::empty(side, side));
    for (index, &tile) in tiles.iter().enumerate() {
        let exponent = tile.max(1).trailing_zeros() as u8;
        straight.cells[index / side][index % side] = exponent;
        turned.cells[index % side][index / side] = exponent;
    }

    let mut best = tiles.iter().copied().max().unwrap_or(0);
    loop {
        let target = (2 * best).trailing_zeros() as u8;
        let usable: u64 = tiles.iter().filter(|&&tile| tile << MOVES >= 2 * best).sum();
        let is_made = |board: &Board| can_make(board, target, MOVES, usable - 2 * best, false);
        if best == 0 || usable < 2 * best || !(is_made(&straight) || is_made(&turned)) {
            break;
        }
        best *= 2;
    }
    println!("{best}");
}
