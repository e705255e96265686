//! Whether text that is no row holds cells all the same.

use super::number::Number;
use crate::input::fault::{Cause, Fault};

/// Counts of the words of some text.
#[derive(Default)]
pub struct Census<'a> {
    pub words: usize,
    pub with_digits: usize,
    pub cells: usize,
    /// The most cells in succession.
    pub run: usize,
    /// Words that are a slip of one key from a number, such as `l6`.
    pub typos: usize,
    /// Numbers other than 0.
    numbers: usize,
    /// Cells from 2 up.
    tiles: usize,
    first_word: Option<&'a str>,
}

impl<'a> Census<'a> {
    pub fn of(lines: impl IntoIterator<Item = &'a str>) -> Self {
        let separates = |c| matches!(c, ' ' | '\t' | '\n' | ',' | ';' | '|' | '[' | ']' | '{' | '}');
        let (mut census, mut run) = (Self::default(), 0);
        for word in lines.into_iter().flat_map(|line| line.split(separates)).filter(|word| !word.is_empty()) {
            // `2.` numbers an item, or is part of a date.
            let number = Number::parse(word).filter(|_| word == "." || !word.ends_with('.'));
            let cell = number.and_then(|number| number.cell().ok());
            let digits = word.bytes().filter(u8::is_ascii_digit).count();
            run = if cell.is_some() { run + 1 } else { 0 };
            census.run = census.run.max(run);
            census.words += 1;
            census.with_digits += usize::from(word.contains(char::is_numeric));
            census.cells += usize::from(cell.is_some());
            census.typos += usize::from(cell.is_none() && digits > 0 && word.len() <= digits + 1);
            census.numbers += usize::from(number.is_some() && cell != Some(0));
            census.tiles += usize::from(cell > Some(1));
            census.first_word = census.first_word.or(number.is_none().then_some(word));
        }
        census
    }

    /// Whether it is most likely a row with a typo or a remark. A known heading may have two numbers.
    pub fn is_damaged_row(&self, is_heading: bool) -> bool {
        let &Self { words, cells, typos, .. } = self;
        let is_mostly_cells = cells * 2 > words || (cells * 2 == words && cells == typos);
        is_mostly_cells && if is_heading { cells > 2 } else { words > 1 }
    }

    /// Whether the numbers look like a board's, and not like a program's steps, indices or line numbers.
    pub fn has_tiles(&self) -> bool {
        self.tiles * 2 > self.numbers
    }

    /// Why `line`, the text that was counted, is no row.
    pub fn fault(&self, line: &'a str) -> Fault<'a> {
        match self.first_word {
            Some(word) if self.words <= self.cells + self.typos + 1 || self.run < 2 => Cause::NotANumber.at(word),
            word => Cause::StrayCells.at(word.unwrap_or(line.trim())),
        }
    }
}
