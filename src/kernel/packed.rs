use super::rank::{Rank, rank_of};
use crate::board::Board;

const HEADER: usize = 2;
/// Lets the widest vector be read or written at any cell, and a row below it.
const PADDING: usize = 64 + Board::MAX_SIDE;

/// A board as bytes. Its columns are the lines that slide.
///
/// ```text
/// height | width | row 0 | row 1 | … | padding
/// └────────────── key ─────────────┘
/// ```
///
/// Rows follow each other without a gap, so a vector that holds one row hangs over into the next.
#[derive(Clone)]
pub struct Packed {
    bytes: Vec<u8>,
}

impl Packed {
    pub fn new(board: &Board) -> Self {
        let mut bytes = vec![board.height() as u8, board.width() as u8];
        bytes.extend(board.rows().flatten().map(|cell| cell.map_or(0, rank_of)));
        bytes.resize(bytes.len() + PADDING, 0);
        Self { bytes }
    }

    pub fn height(&self) -> usize {
        self.bytes[0].into()
    }

    pub fn width(&self) -> usize {
        self.bytes[1].into()
    }

    /// The whole board: equal keys mean equal boards.
    pub fn key(&self) -> &[u8] {
        Self::key_at_start(&self.bytes)
    }

    /// The key with which `bytes` begins.
    pub fn key_at_start(bytes: &[u8]) -> &[u8] {
        &bytes[..HEADER + usize::from(bytes[0]) * usize::from(bytes[1])]
    }

    /// The height, the width and the cells of a key.
    pub fn split_key(key: &[u8]) -> (usize, usize, &[Rank]) {
        (key[0].into(), key[1].into(), &key[HEADER..])
    }

    /// Becomes the board of `key`, which descends from the same starting board.
    pub fn load(&mut self, key: &[u8]) {
        debug_assert_eq!(key, Self::key_at_start(key), "a key holds just the cells of its shape");
        self.bytes[..key.len()].copy_from_slice(key);
    }

    /// The cells, row by row.
    pub fn cells(&self) -> &[Rank] {
        &self.key()[HEADER..]
    }

    pub(super) fn padded_cells(&self) -> &[Rank] {
        &self.bytes[HEADER..]
    }

    pub(super) fn padded_cells_mut(&mut self) -> &mut [Rank] {
        &mut self.bytes[HEADER..]
    }

    pub(super) fn clear_padding(&mut self) {
        let end = self.key().len();
        self.bytes[end..end + PADDING].fill(0);
    }

    pub(super) fn set_shape(&mut self, height: usize, width: usize) {
        debug_assert!(HEADER + height * width + PADDING <= self.bytes.len(), "a board never outgrows the starting one");
        self.bytes[..HEADER].copy_from_slice(&[height as u8, width as u8]);
    }
}
