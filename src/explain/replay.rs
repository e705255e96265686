//! The boards along a list of moves, with what happens to each tile.

use std::{collections::HashSet, ops::Range};

use crate::board::{Board, Journey, Move};

pub type Cell = (usize, usize);

pub struct Frame {
    pub board: Board,
    /// The move that made this board, unless it is the first.
    pub arrived_by: Option<Move>,
    pub journeys: Vec<Journey>,
    /// The tiles that this move made.
    pub merged: HashSet<Cell>,
    /// The tiles that end in the answer.
    pub winning: HashSet<Cell>,
}

pub fn cells(board: &Board) -> impl Iterator<Item = Cell> + use<> {
    let width = board.width();
    (0..board.height()).flat_map(move |row| (0..width).map(move |column| (row, column)))
}

pub fn value(board: &Board, (row, column): Cell) -> u64 {
    board.tile(row, column).map_or(0, |tile| tile.value())
}

/// At most `side` rows and columns of the board, around its largest tile.
pub fn window(board: &Board, side: usize) -> [Range<usize>; 2] {
    let largest = board.max_tile();
    let (row, column) = cells(board).find(|&cell| value(board, cell) == largest).unwrap_or_default();
    let around = |middle: usize, length: usize| {
        let end = (middle + side.div_ceil(2)).max(side).min(length);
        end.saturating_sub(side)..end
    };
    [around(row, board.height()), around(column, board.width())]
}

pub fn frames(start: &Board, moves: &[Move]) -> Vec<Frame> {
    first_frames(start, moves, moves.len() + 1)
}

/// At most `count` frames. The winning tiles are still those of the whole list.
pub fn first_frames(start: &Board, moves: &[Move], count: usize) -> Vec<Frame> {
    let mut boards = vec![start.clone()];
    for (step, &direction) in moves.iter().enumerate() {
        boards.push(boards[step].slide(direction));
    }
    // Follow one largest tile back to the start.
    let last = &boards[moves.len()];
    let largest = last.max_tile();
    let mut winning: HashSet<_> =
        cells(last).find(|&cell| largest > 0 && value(last, cell) == largest).into_iter().collect();
    let mut frames = Vec::new();
    while let Some(board) = boards.pop() {
        let arrived_by = boards.len().checked_sub(1).map(|step| moves[step]);
        let journeys = boards.last().zip(arrived_by).map_or(Vec::new(), |(before, by)| before.journeys(by));
        let earlier = journeys.iter().filter(|journey| winning.contains(&journey.to)).map(|journey| journey.from);
        let earlier = earlier.collect();
        let winning = std::mem::replace(&mut winning, earlier);
        if boards.len() < count {
            let merged = journeys.iter().filter(|journey| journey.merges).map(|journey| journey.to).collect();
            frames.push(Frame { board, arrived_by, journeys, merged, winning });
        }
    }
    frames.reverse();
    frames
}
