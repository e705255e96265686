//! Numbers and moves in sentences.

use std::fmt;

use crate::{board::Move, explain::limit::MoveLimit, search::Solution};

/// Prose is wrapped here even on a wider terminal.
const LONGEST_LINE: usize = 100;

pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

impl fmt::Display for MoveLimit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.map_or("any number of moves".into(), |moves| counted(moves as usize, "move")))
    }
}

/// As in `3 moves: LUR`.
pub fn list(moves: &[Move]) -> String {
    let count = counted(moves.len(), "move");
    if moves.is_empty() { count } else { format!("{count}: {}", Move::spell(moves)) }
}

pub fn name(direction: Move) -> &'static str {
    match direction {
        Move::Left => "left",
        Move::Right => "right",
        Move::Up => "up",
        Move::Down => "down",
    }
}

pub fn arrow(direction: Move) -> char {
    match direction {
        Move::Left => '←',
        Move::Right => '→',
        Move::Up => '↑',
        Move::Down => '↓',
    }
}

pub fn interval(solution: &Solution) -> String {
    format!("the answer is at least {} and at most {}", solution.max_tile, solution.upper_bound)
}

/// A count to three or four digits.
pub fn abbreviated(count: u64) -> String {
    match count {
        ..10_000 => count.to_string(),
        10_000..10_000_000 => format!("{}k", count / 1000),
        _ => format!("{}M", count / 1_000_000),
    }
}

/// A tile in at most `digits` characters if it can be, with k, M, G, T and P for powers of 1024.
pub fn tile_label(value: u64, digits: usize) -> String {
    let full = value.to_string();
    match value.max(1).ilog2() as usize / 10 {
        power @ 1.. if full.len() > digits => format!("{}{}", value >> (10 * power), &" kMGTPE"[power..=power]),
        _ => full,
    }
}

/// Wrapped to the width, each line after `indent` and ended by a newline.
pub fn paragraph(text: &str, indent: &str, width: usize) -> String {
    let options = textwrap::Options::new(width.min(LONGEST_LINE)).initial_indent(indent).subsequent_indent(indent);
    textwrap::fill(text, options.word_splitter(textwrap::WordSplitter::NoHyphenation)) + "\n"
}
