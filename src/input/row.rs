//! One line as a row of numbers.

use std::ops::Range;

use super::{Number, Read, limits};
use crate::board::Board;

/// A whole board on one line with its size, and one number too many to complain of.
const LONGEST: usize = Board::MAX_SIDE * Board::MAX_SIDE + 2;

#[derive(Clone, Debug, Default)]
pub struct Row<'a> {
    /// The numbers, with a gap for each empty field.
    pub fields: Vec<Number<'a>>,
    pub is_tabbed: bool,
}

impl<'a> Row<'a> {
    /// `None` if a word is no number.
    pub fn parse(line: &'a str) -> Read<'a, Option<Self>> {
        // Nearly every row is like this, and at five moves the reader's time shows.
        if line.bytes().all(|byte| byte.is_ascii_digit() || byte == b' ') {
            return Self::of(line.split_ascii_whitespace(), false);
        }
        let bare = without_frame(line.trim_ascii());
        let sign = [';', '|', ','].into_iter().find(|&sign| bare.contains(sign) && split(bare, sign).nth(1).is_some());
        let is_tabbed = line.contains('\t') && bare.len() == line.trim_ascii().len();
        if let Some(sign) = sign.filter(|_| !is_spaced(bare)) {
            Self::of(split(bare, sign), false)
        } else if is_tabbed && line.split('\t').all(|field| !field.trim_ascii().contains(' ')) {
            Self::of(line.split('\t'), true)
        } else {
            Self::of(bare.trim_end_matches([',', ';']).split_ascii_whitespace(), false)
        }
    }

    fn of(words: impl Iterator<Item = &'a str>, is_tabbed: bool) -> Read<'a, Option<Self>> {
        let mut fields = Vec::with_capacity(Board::MAX_SIDE);
        for word in words.map(str::trim_ascii) {
            let number = match word {
                "" | "\"\"" => Some(Number::gap(word)),
                "-" => Some(Number { word, value: Some(0) }),
                _ => Number::parse(word),
            };
            match number {
                _ if fields.len() == LONGEST => return Err(limits::SIDE.error(word)),
                Some(number) => fields.push(number),
                None => return Ok(None),
            }
        }
        Ok(Some(Self { fields, is_tabbed }))
    }

    pub fn written(&self) -> impl Iterator<Item = &Number<'a>> {
        self.fields.iter().filter(|number| !number.is_gap())
    }

    /// A dash is an empty cell in a square board, and elsewhere a bullet or part of a sentence.
    pub fn dash(&self) -> Option<&'a str> {
        self.fields.iter().map(|number| number.word).find(|&word| word == "-")
    }

    /// The fields from its first number to its last.
    pub fn span(&self) -> Option<Range<usize>> {
        Some(self.fields.iter().position(|it| !it.is_gap())?..self.fields.iter().rposition(|it| !it.is_gap())? + 1)
    }

    /// The cells if gaps are only padding: all those between tabs, and otherwise those at the end.
    pub fn unpadded(mut self) -> Vec<Number<'a>> {
        self.fields.truncate(self.span().map_or(0, |span| span.end));
        self.fields.retain(|number| !self.is_tabbed || !number.is_gap());
        self.fields
    }

    /// The number of a row that begins with one and has no other.
    pub fn lone(&self) -> Option<Number<'a>> {
        let first = if self.is_tabbed { self.written().next() } else { self.fields.first() };
        first.filter(|first| !first.is_gap() && self.written().nth(1).is_none()).copied()
    }
}

/// Whether spaces separate the numbers, and any comma only ends the line or groups thousands.
fn is_spaced(line: &str) -> bool {
    let mut words = line.trim_end_matches([',', ';']).split_ascii_whitespace();
    let is_number = |word: &str| word.split(',').skip(1).all(|group| group.len() == 3) && Number::parse(word).is_some();
    words.clone().nth(1).is_some() && words.all(is_number)
}

/// Strips the brackets of a printed list, or the bars of a table's row.
fn without_frame(line: &str) -> &str {
    let listed = line.strip_suffix([',', ';']).unwrap_or(line);
    let inside = |(open, close)| listed.strip_prefix(open)?.strip_suffix(close);
    let list = [('[', ']'), ('{', '}'), ('(', ')')].into_iter().find_map(inside);
    // `[1]` and `(2)` number the cases.
    list.map(str::trim_ascii).filter(|list| list.contains([',', ' '])).or_else(|| inside(('|', '|'))).unwrap_or(line)
}

fn split(line: &str, sign: char) -> impl Iterator<Item = &str> {
    let mut quoted = false;
    line.split(move |character| {
        quoted ^= character == '"';
        character == sign && !quoted
    })
}
