//! A line of the input, sorted by what it holds.

use super::{
    code::{BLOCKS, is_code},
    label::{ARROWS, Label, Stated, Trust, names_a_case},
    number::{Number, is_cell},
    row::{Row, trim},
};
use crate::input::fault::{Cause, Read, offset};

/// What begins a remark after a row, besides an arrow.
const REMARKS: [&str; 10] = ["//", "/*", "*/", "#", "<-", "←", "\"\"\"", "'''", "`.", "`)"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// Numbers, and nothing else but a remark.
    Row,
    /// One number at the start of a row: a size, a count or an answer, if not a cell.
    Lone,
    /// Only separators: a row of empty cells, or a blank line as a spreadsheet saves it.
    Gaps,
    /// One board of a nested array.
    Array,
    /// An array that cannot be read, up to the end of the line of its fault.
    BrokenArray,
    /// The edge of a code block, a comment or a long string.
    Fence,
    Code,
    Text,
}

/// It is small, and its numbers are parsed on demand, since an input can have a million.
#[derive(Clone, Copy, Debug)]
pub struct Line<'a> {
    /// Without comment markers.
    pub text: &'a str,
    /// Where the remark after a row begins.
    row_end: u32,
    pub kind: Kind,
    /// How far blank lines and rules set it off from the line before.
    pub spacing: u8,
    pub below_rule: bool,
    pub commented: bool,
}

impl<'a> Line<'a> {
    pub fn new(text: &'a str, kind: Kind) -> Self {
        Self { text, row_end: 0, kind, spacing: 0, below_rule: false, commented: false }
    }

    /// The line as a row, and its number of fields. `expected` is the width that the line above calls for.
    pub fn as_row(text: &'a str, expected: Option<usize>) -> Read<'a, Option<(Self, usize)>> {
        let marked = &text[..remark_start(text)];
        let row = match Row::parse(marked) {
            Err(fault) if fault.cause == Cause::NotANumber => {
                before_words(text, expected).and_then(|cells| Some((cells, Row::parse(cells).ok()?)))
            }
            row => Some((marked, row?)),
        };
        let Some((cells, row)) = row.filter(|(_, row)| !row.fields.is_empty()) else { return Ok(None) };
        let kind = match (row.lone(), row.written().next()) {
            (Some(_), _) => Kind::Lone,
            (None, Some(_)) => Kind::Row,
            (None, None) => Kind::Gaps,
        };
        let line = Self { row_end: cells.len() as u32, ..Self::new(text, kind) };
        // `1.` numbers a case, `2021. 3. 4.` is a date, and `32 <- wrong` labels the number before it.
        let first = row.fields[0];
        let is_item = first.word.len() > 1
            && first.word.ends_with('.')
            && (kind == Kind::Lone || first.cell().is_err() || !trim(cells).ends_with('.'));
        let is_labelled = kind == Kind::Lone
            && Label::read(line.remark())
                .is_some_and(|label| label.stated == Stated::Below && label.trust != Trust::Arrow);
        Ok((!is_item && !is_labelled).then_some((line, row.fields.len())))
    }

    pub fn is_row(&self) -> bool {
        matches!(self.kind, Kind::Row | Kind::Lone | Kind::Gaps)
    }

    /// Whether its words announce a board or an answer.
    pub fn is_heading(&self) -> bool {
        names_a_case(self.text) || Label::read(self.text).is_some()
    }

    /// The text of a row without its remark.
    pub fn cells(&self) -> &'a str {
        &self.text[..self.row_end as usize]
    }

    pub fn remark(&self) -> &'a str {
        &self.text[self.row_end as usize..]
    }

    /// The place to name for a fault of the whole row.
    pub fn place(&self) -> &'a str {
        trim(self.cells())
    }

    pub fn indent(&self) -> usize {
        offset(self.text, self.place())
    }

    pub fn row(&self) -> Row<'a> {
        Row::parse(self.cells()).unwrap_or_default()
    }

    pub fn lone(&self) -> Option<Number<'a>> {
        (self.kind == Kind::Lone).then(|| self.row().lone())?
    }

    /// The answer that the remark states, as in `4 8 => 8`.
    pub fn answer(&self) -> Option<(Trust, u64)> {
        match Label::read(self.remark())? {
            Label { trust, stated: Stated::Value(value) | Stated::ValueOrIndex(value) } => Some((trust, value)),
            Label { stated: Stated::Below, .. } => None,
        }
    }
}

fn remark_start(text: &str) -> usize {
    let signs = text.match_indices(|c| !matches!(c, '0'..='9' | ' ' | ',' | 'a'..='z'));
    let is_mark = |&start: &usize| REMARKS.iter().chain(&ARROWS).any(|mark| text[start..].starts_with(mark));
    signs.map(|(start, _)| start).find(is_mark).unwrap_or(text.len())
}

/// The cells before a remark that has no sure mark: an aside, or words where a row is due.
fn before_words(text: &str, expected: Option<usize>) -> Option<&str> {
    let (count, word) = text.split_ascii_whitespace().enumerate().find(|(_, word)| !is_cell(word))?;
    let is_words = word.chars().nth(1).is_some() && !word.contains(|c: char| c.is_ascii_digit());
    let is_aside = word.starts_with(['(', '※']) || word == "--";
    let is_due = word.starts_with(char::is_alphabetic) && expected == Some(count);
    (count > 1 && is_words && (is_aside || is_due)).then(|| &text[..offset(text, word)])
}

/// Splits off what leads in to a first row: `input:`, or the code that opens a comment or a long string.
pub fn split_lead_in(text: &str) -> Option<(&str, &str)> {
    let opened = BLOCKS.iter().find_map(|(opener, closer)| {
        text.split_once(opener).filter(|(head, rest)| !rest.contains(closer) && is_code(&format!("{head};")))
    });
    opened.or_else(|| {
        let has_row = |rest: &str| Row::parse(rest).is_ok_and(|row| row.written().nth(1).is_some());
        text.split_once([':', '='])
            .filter(|(head, rest)| names_a_case(head) && Label::read(head).is_none() && has_row(rest))
    })
}
