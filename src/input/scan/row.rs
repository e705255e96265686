//! One line as a row of numbers.

use super::number::{Number, is_cell};
use crate::{
    board::Board,
    input::{
        fault::{Cause, Read},
        fold::{INVISIBLE, SPACES},
    },
};

/// A whole board on one line with its size, and one number too many to complain of.
const LONGEST: usize = Board::MAX_SIDE * Board::MAX_SIDE + 2;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Separator {
    #[default]
    Spaces,
    Tab,
    /// A comma, a semicolon or a bar.
    Sign,
}

#[derive(Clone, Debug, Default)]
pub struct Row<'a> {
    /// The numbers, with a gap for each empty field.
    pub fields: Vec<Number<'a>>,
    pub separator: Separator,
}

impl<'a> Row<'a> {
    pub fn parse(line: &'a str) -> Read<'a, Self> {
        let mut fields = Vec::with_capacity(LONGEST.min(line.len() / 2 + 1));
        // Nearly every row is like this, and at five moves the reader's time shows.
        if line.bytes().all(|byte| byte.is_ascii_digit() || byte == b' ') {
            line.split_ascii_whitespace().try_for_each(|word| push_number(word, &mut fields))?;
            return Ok(Self { fields, separator: Separator::Spaces });
        }
        let mut push = |word: &'a str| push_word(trim(word), &mut fields);
        let bare = without_frame(trim(line));
        let sign = [';', '|', ','].into_iter().find(|&sign| bare.contains(sign) && split(bare, sign).nth(1).is_some());
        let is_tabbed = line.contains('\t') && bare.len() == trim(line).len();
        let separator = if let Some(sign) = sign.filter(|_| !is_spaced(bare)) {
            split(bare, sign).try_for_each(push)?;
            Separator::Sign
        } else if is_tabbed && line.split('\t').all(|field| !trim(field).contains(' ')) {
            line.split('\t').try_for_each(push)?;
            Separator::Tab
        } else {
            let words = bare.trim_end_matches([',', ';']).split_ascii_whitespace();
            words.filter(|word| !trim(word).is_empty()).try_for_each(&mut push)?;
            Separator::Spaces
        };
        Ok(Self { fields, separator })
    }

    pub fn written(&self) -> impl Iterator<Item = &Number<'a>> {
        self.fields.iter().filter(|number| !number.is_gap())
    }

    /// The cells if gaps are only padding: all those between tabs, and otherwise those at the end.
    pub fn unpadded(mut self) -> Vec<Number<'a>> {
        let end = self.fields.iter().rposition(|number| !number.is_gap()).map_or(0, |last| last + 1);
        self.fields.truncate(end);
        self.fields.retain(|number| self.separator != Separator::Tab || !number.is_gap());
        self.fields
    }

    /// The number of a row that begins with one and has no other.
    pub fn lone(&self) -> Option<Number<'a>> {
        let first = if self.separator == Separator::Tab { self.written().next() } else { self.fields.first() };
        first.filter(|first| !first.is_gap() && self.written().nth(1).is_none()).copied()
    }
}

pub fn trim(piece: &str) -> &str {
    piece.trim_matches(SPACES)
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
    list.map(trim).filter(|list| list.contains([',', ' '])).or_else(|| inside(('|', '|'))).unwrap_or(line)
}

fn split(line: &str, sign: char) -> impl Iterator<Item = &str> {
    let mut quoted = false;
    line.split(move |character| {
        quoted ^= character == '"';
        character == sign && !quoted
    })
}

fn push_word<'a>(word: &'a str, fields: &mut Vec<Number<'a>>) -> Read<'a, ()> {
    // An invisible space separates numbers if its sides are cells, and otherwise is nothing.
    if !word.is_ascii() && word.contains(INVISIBLE) {
        let mut pieces = word.split(INVISIBLE).filter(|piece| !piece.is_empty());
        if pieces.clone().all(is_cell) {
            if is_cell(word) && !word.starts_with(['0', '.']) {
                return Err(Cause::InvisibleSpace.at(word));
            }
            return pieces.try_for_each(|piece| push_number(piece, fields));
        }
    }
    push_number(word, fields)
}

fn push_number<'a>(word: &'a str, fields: &mut Vec<Number<'a>>) -> Read<'a, ()> {
    if fields.len() == LONGEST {
        return Err(Cause::SideTooLong.at(word));
    }
    let number = if matches!(word, "" | "\"\"") { Some(Number::gap(word)) } else { Number::parse(word) };
    fields.push(number.ok_or(Cause::NotANumber.at(word))?);
    Ok(())
}
