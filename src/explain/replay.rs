//! The boards along a list of moves, with what happens to each tile.

use std::collections::HashSet;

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

pub fn frames(start: &Board, moves: &[Move]) -> Vec<Frame> {
    let frame = |board, arrived_by, journeys: Vec<Journey>| {
        let merged = journeys.iter().filter(|journey| journey.merges).map(|journey| journey.to).collect();
        Frame { board, arrived_by, journeys, merged, winning: HashSet::new() }
    };
    let mut frames = vec![frame(start.clone(), None, Vec::new())];
    for (step, &direction) in moves.iter().enumerate() {
        let before = &frames[step].board;
        frames.push(frame(before.slide(direction), Some(direction), before.journeys(direction)));
    }
    // Follow one largest tile back to the start.
    let last = &frames[moves.len()].board;
    let largest = last.max_tile();
    let mut winning: HashSet<_> =
        cells(last).find(|&cell| largest > 0 && value(last, cell) == largest).into_iter().collect();
    for frame in frames.iter_mut().rev() {
        let earlier =
            frame.journeys.iter().filter(|journey| winning.contains(&journey.to)).map(|journey| journey.from).collect();
        frame.winning = std::mem::replace(&mut winning, earlier);
    }
    frames
}
