//! One word as a number.

use super::{Diagnostic, Read, end_of, limits};
use crate::board::{Board, Tile};

const EMPTY_CELLS: [&str; 6] = [".", "_", "·", "null", "none", "nan"];

#[derive(Clone, Copy, Debug)]
pub struct Number<'a> {
    pub word: &'a str,
    /// `None` if it is negative or not whole. A huge one is `u64::MAX`.
    pub value: Option<u64>,
}

impl<'a> Number<'a> {
    /// Reads `16`, `"16"`, `**16**`, `16.0`, `1.6e1`, `1,024`, or a word for an empty cell. `None` for other text.
    pub fn parse(word: &'a str) -> Option<Self> {
        Some(Self { word, value: word.parse().ok().map(Some).or_else(|| value_of(word))? })
    }

    /// The nothing between two separators, which may be an empty cell or only padding.
    pub fn gap(field: &'a str) -> Self {
        Self { word: &field[..0], value: Some(0) }
    }

    pub fn is_gap(&self) -> bool {
        self.word.is_empty()
    }

    pub fn cell(&self) -> Read<'a, u64> {
        match self.value {
            Some(value) if value == 0 || Tile::new(value).is_ok() => Ok(value),
            Some(value) if value > Tile::MAX_VALUE => {
                Err(Diagnostic::new("input-tile-too-large", self.word).with("most", Tile::MAX_VALUE))
            }
            _ => Err(Diagnostic::new("input-not-a-tile", self.word)),
        }
    }

    pub fn side(&self) -> Read<'a, usize> {
        let side = self.value.filter(|side| (1..=Board::MAX_SIDE as u64).contains(side));
        side.map(|side| side as usize)
            .ok_or_else(|| Diagnostic::new("input-not-a-size", self.word).with("most", Board::MAX_SIDE))
    }
}

pub fn is_cell(word: &str) -> bool {
    Number::parse(word).is_some_and(|number| number.cell().is_ok())
}

fn value_of(word: &str) -> Option<Option<u64>> {
    let unquoted = ['"', '\''].iter().find_map(|&quote| word.strip_prefix(quote)?.strip_suffix(quote));
    let word = unquoted.unwrap_or(word).trim_matches([' ', '*', '`']);
    if EMPTY_CELLS.iter().any(|empty| empty.eq_ignore_ascii_case(word)) {
        return Some(Some(0));
    }
    let unsigned = word.strip_prefix(['+', '-']).unwrap_or(word);
    if !unsigned.starts_with(|first: char| first.is_ascii_digit()) || unsigned.len() > 100 {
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
    Some((is_whole && (value == 0.0 || !word.starts_with('-'))).then_some(value as u64))
}

/// Checks the cells, the shape and the limits. There is at least one row, and none is empty.
pub fn board_from<'a>(rows: &[impl AsRef<[Number<'a>]>]) -> Read<'a, Board> {
    let first = rows[0].as_ref();
    let mut values = Vec::with_capacity(rows.len() * first.len());
    for (index, row) in rows.iter().map(AsRef::as_ref).enumerate() {
        if let Some(beyond) = row.get(if index < Board::MAX_SIDE { Board::MAX_SIDE } else { 0 }) {
            return Err(limits::SIDE.error(beyond.word));
        }
        for number in row {
            values.push(number.cell()?);
        }
        check_length(row, first.len(), "input-ragged")?;
    }
    Board::from_rows(values.chunks(first.len())).map_err(|_| Diagnostic::new("input-no-board", first[0].word))
}

/// Marks the first number too many, or the end of a short row.
pub fn check_length<'a>(row: &[Number<'a>], expected: usize, id: &'static str) -> Read<'a, ()> {
    let error = |at| Err(Diagnostic::new(id, at).with("found", row.len()).with("expected", expected));
    match (row.get(expected), row.last()) {
        (Some(extra), _) => error(extra.word),
        (None, Some(last)) if row.len() < expected => error(end_of(last.word)),
        _ => Ok(()),
    }
}
