//! What one input may hold. Together these keep the reader, with its boards, within 256 MB.

use super::{Diagnostic, Read};
use crate::board::Board;

pub struct Limit {
    pub most: usize,
    message: &'static str,
}

/// As saved, and again as UTF-8.
pub const MEBIBYTES: Limit = Limit { most: 64, message: "input-too-many-bytes" };
/// Empty lines and those within an array do not count.
pub const LINES: Limit = Limit { most: 1_500_000, message: "input-too-many-lines" };
pub const NUMBERS: Limit = Limit { most: 25_000_000, message: "input-too-many-numbers" };
pub const BOARDS: Limit = Limit { most: 200_000, message: "input-too-many-boards" };
pub const SIDE: Limit = Limit { most: Board::MAX_SIDE, message: "input-side-too-long" };
/// Past this many skipped lines the input is refused, since each must be named.
pub const WARNINGS: usize = 1_000;

impl Limit {
    pub fn error<'a>(&self, at: &'a str) -> Diagnostic<'a> {
        Diagnostic::new(self.message, at).with("most", self.most)
    }

    pub fn check<'a>(&self, count: usize, at: &'a str) -> Read<'a, ()> {
        if count > self.most { Err(self.error(at)) } else { Ok(()) }
    }
}
