//! Whether text that is no row holds cells all the same.

use super::{Diagnostic, Number};

#[derive(Default)]
pub struct TokenCounts<'a> {
    text: &'a str,
    pub words: usize,
    pub with_digits: usize,
    cells: usize,
    /// The most cells in succession.
    pub run: usize,
    /// Words that are a slip of one key from a number, such as `l6`.
    typos: usize,
    /// Numbers other than 0.
    pub numbers: usize,
    /// Cells from 2 up.
    pub tiles: usize,
    first_word: Option<&'a str>,
}

impl<'a> TokenCounts<'a> {
    pub fn of(text: &'a str) -> Self {
        let separators = [' ', '\t', '\n', ',', ';', '|', '[', ']', '{', '}', '(', ')', '"', '\'', '\\'];
        let (mut counts, mut run) = (Self { text, ..Self::default() }, 0);
        for word in text.split(separators).filter(|word| !word.is_empty()) {
            // `2.` numbers an item, or is part of a date.
            let number = Number::parse(word).filter(|_| word == "." || !word.ends_with('.'));
            let cell = number.and_then(|number| number.cell().ok());
            let digits = word.bytes().filter(u8::is_ascii_digit).count();
            run = if cell.is_some() { run + 1 } else { 0 };
            counts.run = counts.run.max(run);
            counts.words += 1;
            counts.with_digits += usize::from(word.contains(char::is_numeric));
            counts.cells += usize::from(cell.is_some());
            counts.typos += usize::from(cell.is_none() && digits > 0 && word.len() <= digits + 1);
            counts.numbers += usize::from(number.is_some() && cell != Some(0));
            counts.tiles += usize::from(cell > Some(1));
            counts.first_word = counts.first_word.or((number.is_none() && word != "-").then_some(word));
        }
        counts
    }

    pub fn may_be_cells(&self) -> usize {
        self.cells + self.typos
    }

    /// Whether it is most likely a row with a typo or a remark. A known heading may have two numbers.
    pub fn is_damaged_row(&self, is_heading: impl FnOnce() -> bool) -> bool {
        let &Self { words, cells, typos, .. } = self;
        let is_mostly_cells = cells * 2 > words || (cells * 2 == words && cells == typos);
        is_mostly_cells && words > 1 && (cells > 2 || !is_heading())
    }

    /// Why the text is no row.
    pub fn error(&self) -> Diagnostic<'a> {
        let signs = || self.text.matches([',', ';', '|', '"', '\'']);
        let stray_sign = signs().next().filter(|_| 2 * signs().count() <= self.words);
        match self.first_word.or(stray_sign) {
            Some(word) if self.words <= self.may_be_cells() + 1 || self.run < 2 => {
                Diagnostic::new("input-not-a-number", word)
            }
            word => Diagnostic::new("input-stray-cells", word.unwrap_or(self.text.trim())),
        }
    }
}

/// Whether the numbers look like a board's, and not like a program's steps, indices or line numbers.
pub fn are_mostly_tiles<'a>(texts: impl IntoIterator<Item = &'a str>) -> bool {
    let counts = texts.into_iter().map(TokenCounts::of);
    counts.map(|counts| 2 * counts.tiles as isize - counts.numbers as isize).sum::<isize>() > 0
}
