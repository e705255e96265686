//! The library as first released. This stops compiling if an item, a signature, a field or a trait is lost.
//!
//! It may be added to, and never changed.
#![allow(clippy::type_complexity, reason = "the types are the point")]

use std::{
    error::Error,
    fmt::{Debug, Display},
    hash::Hash,
    panic::{RefUnwindSafe, UnwindSafe},
    str::FromStr,
    sync::{Arc, atomic::AtomicBool},
    time::Duration,
};

use maxtile::{
    Board, BoardError, Case, Input, InputError, InputWarning, Journey, Move, MoveError, Options, Progress, Solution,
    Stop, Strategy, Tile, TileError, reach, solve,
};

macro_rules! implements {
    ($($type:ty),+: $($bounds:tt)+) => {
        const _: () = {
            const fn holds<T: Clone + Debug + Send + Sync + Unpin + 'static + $($bounds)+>() {}
            $(holds::<$type>();)+
        };
    };
}

implements!(Board: Eq + Hash + Display + FromStr<Err = InputError> + UnwindSafe + RefUnwindSafe);
implements!(Move, Tile: Copy + Ord + Hash + Display + UnwindSafe + RefUnwindSafe);
implements!(Input, Case, Solution: Eq + UnwindSafe + RefUnwindSafe);
implements!(BoardError, InputError: Eq + Error + UnwindSafe + RefUnwindSafe);
implements!(MoveError, TileError: Copy + Eq + Error + UnwindSafe + RefUnwindSafe);
implements!(InputWarning, Stop: Eq + Display + UnwindSafe + RefUnwindSafe);
implements!(Journey, Stop, Strategy: Copy + Eq + UnwindSafe + RefUnwindSafe);
implements!(Progress: Copy + UnwindSafe + RefUnwindSafe);
implements!(Options, Strategy: Default);

const _: fn(&Board, &Options) -> Solution = solve;
const _: fn(&Board, u64, &Options) -> Solution = reach;

const _: fn(Vec<Vec<u64>>) -> Result<Board, BoardError> = Board::from_rows;
const _: fn([[u64; 2]; 2]) -> Result<Board, BoardError> = Board::from_rows::<[u64; 2]>;
const _: [fn(&Board) -> usize; 2] = [Board::height, Board::width];
const _: [fn(&Board) -> u64; 2] = [Board::max_tile, Board::tile_sum];
const _: fn(&Board, usize, usize) -> Option<Tile> = Board::tile;
const _: fn(&Board) -> Option<Tile> = |board| board.tiles().next();
const _: fn(&Board) -> Vec<Vec<u64>> = Board::to_rows;
const _: fn(&Board, Move) -> Board = Board::slide;
const _: fn(&Board, &[Move]) -> Board = Board::play;
const _: fn(&Board, Move) -> Vec<Journey> = Board::journeys;
const _: fn(Journey) -> (Tile, [(usize, usize); 2], bool) = |it| (it.tile, [it.from, it.to], it.merges);
const _: fn(usize, TileError) -> [BoardError; 4] = |row, cause| {
    let ragged = BoardError::Ragged { row, found: row, expected: row };
    [BoardError::NoCells, BoardError::TooLarge, ragged, BoardError::Tile { row, column: row, cause }]
};

const _: fn(u64) -> Result<Tile, TileError> = Tile::new;
const _: fn(Tile) -> u64 = Tile::value;
const _: fn(Tile) -> u32 = Tile::exponent;
const _: [fn(u64) -> TileError; 2] = [TileError::NotAPowerOfTwo, TileError::TooLarge];

const _: fn(&str) -> Result<Vec<Move>, MoveError> = Move::parse_list;
const _: fn(&[Move]) -> String = Move::spell;
const _: fn(Move) -> char = Move::letter;
const _: fn(Move) -> bool = Move::is_vertical;
// A user's match on a move needs no other arm.
const _: fn(Move) = |(Move::Left | Move::Right | Move::Up | Move::Down)| ();

const _: fn(&'static str) -> Result<Input, InputError> = Input::parse;
const _: fn(Vec<u8>) -> Result<Input, InputError> = Input::parse;
const _: fn(Input) -> (Vec<Case>, Vec<InputWarning>) = |it| (it.cases, it.warnings);
const _: fn(Case) -> (Board, usize, Option<u64>) = |it| (it.board, it.line, it.stated_answer);
const _: fn(InputWarning) -> (usize, String) = |it| (it.line, it.message);
const _: [fn(&InputError) -> usize; 2] = [InputError::line, InputError::column];
const _: [fn(&InputError) -> &str; 2] = [InputError::message, InputError::excerpt];
const _: fn(&InputError) -> bool = InputError::is_incomplete;

const _: fn() -> Options = Options::new;
const _: fn(Options, u32) -> Options = Options::moves;
const _: fn(Options) -> Options = Options::unlimited_moves;
const _: fn(Options, Strategy) -> Options = Options::strategy;
const _: fn(Options, bool) -> Options = Options::shortest;
const _: fn(Options, usize) -> Options = Options::threads;
const _: fn(Options, Duration) -> Options = Options::time_limit;
const _: fn(Options, u64) -> Options = Options::memory;
const _: fn(Options, Arc<AtomicBool>) -> Options = Options::cancel_on;
const _: fn(Options, Box<dyn Fn(&Progress) + Send + Sync>) -> Options = Options::on_progress;
const _: fn(Progress) -> ([u64; 4], Duration, u32, Option<f64>) =
    |it| ([it.max_tile, it.upper_bound, it.positions, it.target], it.elapsed, it.depth, it.fraction);
const _: fn(Solution) -> ([u64; 3], Vec<Move>, bool, Option<Stop>) =
    |it| ([it.max_tile, it.upper_bound, it.positions], it.moves, it.shortest, it.stopped);
const _: fn(&Solution) -> bool = Solution::is_proven;

#[test]
fn constants_and_discriminants_keep_their_values() {
    assert_eq!([Board::MAX_SIDE, Input::MAX_BYTES], [64_usize, 64 << 20]);
    assert_eq!([Tile::MAX_VALUE, Options::DEFAULT_MEMORY], [1_u64 << 40, 1 << 30]);
    assert_eq!(Move::ALL, [Move::Left, Move::Right, Move::Up, Move::Down]);
    assert_eq!(Move::ALL.map(|it| it as u8), [0, 1, 2, 3]);
    assert_eq!([Strategy::Auto, Strategy::DepthFirst, Strategy::BreadthFirst].map(|it| it as u8), [0, 1, 2]);
    assert_eq!([Stop::TimeLimit, Stop::Memory, Stop::Cancelled].map(|it| it as u8), [0, 1, 2]);
    assert_eq!(Strategy::default(), Strategy::Auto);
}
