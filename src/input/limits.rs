//! What one input may hold. Together these keep the reader, with its boards, within 256 MB.

/// As saved, and again as UTF-8.
pub const BYTES: usize = 64 << 20;
/// Empty lines and those within an array do not count.
pub const LINES: usize = 1_500_000;
pub const NUMBERS: usize = 25_000_000;
pub const BOARDS: usize = 200_000;
/// Past this many skipped lines the input is refused, since each must be named.
pub const WARNINGS: usize = 1_000;
