//! One word as a number.

use super::{
    decode::ZERO_WIDTH,
    error::{Fault, quoted},
};
use crate::board::{Board, Tile};

const EMPTY_CELLS: [&str; 6] = [".", "_", "·", "null", "none", "nan"];

/// A number and its offset in the text. Packed, as an input can hold tens of millions.
#[derive(Clone, Copy, Debug)]
#[repr(C, packed(4))]
pub struct Number {
    value: u64,
    at: u32,
}

impl Number {
    /// Nothing between two separators.
    const GAP: u64 = u64::MAX;
    /// Negative, or not whole.
    const UNFIT: u64 = u64::MAX - 1;
    const HUGE: u64 = u64::MAX - 2;

    /// Reads `16`, `"16"`, `16.0`, `1.6e1`, `1,024`, or a word for an empty cell. `None` for other text.
    pub fn parse(word: &str, at: usize) -> Option<Self> {
        Some(Self { value: value_of(word)?, at: at as u32 })
    }

    pub fn gap(at: usize) -> Self {
        Self { value: Self::GAP, at: at as u32 }
    }

    pub fn is_gap(self) -> bool {
        self.value == Self::GAP
    }

    pub fn at(self) -> usize {
        self.at as usize
    }

    pub fn whole(self) -> Option<u64> {
        (self.value < Self::HUGE).then_some(self.value)
    }

    pub fn is_cell(self) -> bool {
        self.value == 0 || Tile::new(self.value).is_ok()
    }

    pub fn as_cell(self, text: &str) -> Result<u64, Fault> {
        let value = self.value;
        match value {
            Self::GAP => Ok(0),
            value if self.is_cell() => Ok(value),
            value if value > Tile::MAX_VALUE && value != Self::UNFIT => {
                Err(self.fault(text, &format!("a tile of at most 2^40 = {}", Tile::MAX_VALUE)))
            }
            _ => Err(self.fault(text, "0 or a power of two")),
        }
    }

    pub fn side(self) -> Option<usize> {
        (1..=Board::MAX_SIDE as u64).contains(&{ self.value }).then_some(self.value as usize)
    }

    pub fn as_side(self, text: &str) -> Result<usize, Fault> {
        self.side().ok_or_else(|| self.fault(text, &format!("the board's size, from 1 to {}", Board::MAX_SIDE)))
    }

    pub fn fault(self, text: &str, expected: &str) -> Fault {
        let word = text[self.at()..].split(|c: char| c.is_whitespace() || ",;|]})".contains(c)).next();
        Fault::new(self.at(), format!("found {}, expected {expected}", quoted(word.unwrap_or_default())))
    }
}

fn is_digits(word: &str) -> bool {
    !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit())
}

fn value_of(word: &str) -> Option<u64> {
    if is_digits(word) {
        return Some(word.parse().unwrap_or(Number::HUGE).min(Number::HUGE));
    }
    let word = word.replace(ZERO_WIDTH, "");
    let word =
        ['"', '\''].iter().find_map(|&quote| word.strip_prefix(quote)?.strip_suffix(quote)).unwrap_or(&word).trim();
    if EMPTY_CELLS.iter().any(|empty| empty.eq_ignore_ascii_case(word)) {
        return Some(0);
    }
    let unsigned = word.strip_prefix(['+', '-']).unwrap_or(word);
    if !unsigned.starts_with(|first: char| first.is_ascii_digit()) {
        return None;
    }
    // A comma gets this far only within quotes or between semicolons.
    let is_grouped = unsigned.split('.').next()?.split(',').skip(1).all(|group| group.len() == 3);
    let decimal = unsigned.replace(',', if is_grouped { "" } else { "." });
    let value = decimal.parse::<f64>().ok()?;
    // The digits decide whether it is whole: a float would round `2.00000000000000000001`.
    let (mantissa, exponent) = decimal.split_once(['e', 'E']).unwrap_or((&decimal, "0"));
    let decimals = mantissa.split_once('.').map_or(0, |(_, fraction)| fraction.trim_end_matches('0').len());
    let is_whole = value.fract() == 0.0 && decimals as i64 <= exponent.parse::<i64>().ok()?.max(0);
    Some(if !is_whole || (word.starts_with('-') && value != 0.0) {
        Number::UNFIT
    } else {
        (value as u64).min(Number::HUGE)
    })
}
