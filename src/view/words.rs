//! Numbers and moves in sentences.

use super::messages::Lang;
use crate::{
    board::Move,
    say,
    search::{Solution, Stop},
};

/// Prose is wrapped here even on a wider terminal.
const LONGEST_LINE: usize = 100;

pub fn name(direction: Move, lang: Lang) -> String {
    lang.attribute("move-name", &direction.to_string())
}

/// With a comma between thousands, as both languages write it.
pub fn grouped(number: u64) -> String {
    if number < 1000 { number.to_string() } else { format!("{},{:03}", grouped(number / 1000), number % 1000) }
}

pub fn arrow(direction: Move) -> char {
    match direction {
        Move::Left => '←',
        Move::Right => '→',
        Move::Up => '↑',
        Move::Down => '↓',
    }
}

/// For a message to select by.
pub fn stop_id(stop: Stop) -> &'static str {
    match stop {
        Stop::TimeLimit => "time",
        Stop::Memory => "memory",
        Stop::Cancelled => "cancelled",
        Stop::Positions => "positions",
    }
}

/// What stopped a search, and where that leaves the answer.
pub fn interval(stop: Stop, solution: &Solution, lang: Lang) -> String {
    say!(lang, "story-unproven", stop = stop_id(stop), least = solution.max_tile, most = solution.upper_bound)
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
