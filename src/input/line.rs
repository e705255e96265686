//! A line of the input, sorted by what it holds.

use super::{
    Answer, Label, Number, Read, Row, Stated, Trust,
    label::{ARROWS, names_a_case},
    number::is_cell,
    offset,
};

/// What begins a remark after a row, besides an arrow.
const REMARKS: [&str; 10] = ["//", "/*", "*/", "#", "<-", "←", "\"\"\"", "'''", "`.", "`)"];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum LineKind {
    /// Numbers, and nothing else but a remark.
    Row,
    /// One number at the start of a row: a size, a count or an answer, if not a cell.
    Lone,
    /// Only separators: a row of empty cells, or a blank line as a spreadsheet saves it.
    Gaps,
    /// A nested array, up to its error if it has one.
    Array,
    /// The edge of a code block, a comment or a long string.
    Fence,
    Code,
    #[default]
    Text,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Comment {
    #[default]
    None,
    /// After `//`, `#` or `>`.
    Line,
    /// Within `/* */` or a long string.
    Block,
}

/// It is small, and its numbers are parsed on demand, since an input can have a million.
#[derive(Clone, Copy, Debug, Default)]
pub struct Line<'a> {
    /// Without comment markers.
    pub text: &'a str,
    /// Where the remark after a row begins.
    pub row_end: u32,
    pub kind: LineKind,
    /// How far blank lines and rules set it off from the line before.
    pub spacing: u8,
    pub below_rule: bool,
    pub comment: Comment,
}

impl<'a> Line<'a> {
    /// The line as a row, and its number of fields.
    pub fn as_row(self, text: &'a str) -> Read<'a, Option<(Self, usize)>> {
        let cells = &text[..remark_start(text)];
        let Some(row) = Row::parse(cells)?.filter(|row| !row.fields.is_empty()) else { return Ok(None) };
        let kind = match (row.lone(), row.written().next()) {
            (Some(_), _) => LineKind::Lone,
            (None, Some(_)) => LineKind::Row,
            (None, None) => LineKind::Gaps,
        };
        let line = Self { text, row_end: cells.len() as u32, kind, ..self };
        // `1.` numbers a case, `2021. 3. 4.` is a date, and `32 <- wrong` labels the number before it.
        let first = row.fields[0].word;
        let is_item = first.len() > 1
            && first.ends_with('.')
            && (kind == LineKind::Lone || !is_cell(first) || !line.place().ends_with('.'));
        let is_labelled = kind == LineKind::Lone
            && line.label().is_some_and(|label| label.stated == Stated::Below && label.trust != Trust::Arrow);
        let is_prose = row.dash().is_some() && (row.fields.len() == 1 || row.written().any(|it| it.cell().is_err()));
        Ok((!is_item && !is_labelled && !is_prose).then_some((line, row.fields.len())))
    }

    pub fn is_row(&self) -> bool {
        matches!(self.kind, LineKind::Row | LineKind::Lone | LineKind::Gaps)
    }

    pub fn has_cells(&self) -> bool {
        self.is_row() || self.kind == LineKind::Array
    }

    /// Whether it is text that begins with a number in which one key has slipped, as in `1O24`.
    pub fn is_typo(&self) -> bool {
        let word = self.text.split_ascii_whitespace().next().unwrap_or_default();
        let mut others = word.chars().filter(|c| !c.is_ascii_digit());
        let has_one_letter = others.next().is_some_and(char::is_alphabetic) && others.next().is_none();
        let is_numeric = word == self.text || word.contains(char::is_numeric);
        self.kind == LineKind::Text && has_one_letter && is_numeric && !names_a_case(self.text)
    }

    /// Whether its words announce a board or an answer.
    pub fn is_heading(&self) -> bool {
        names_a_case(self.text) || self.label().is_some()
    }

    /// The cells of a row, without its remark.
    pub fn place(&self) -> &'a str {
        self.text[..self.row_end as usize].trim_ascii()
    }

    pub fn row(&self) -> Row<'a> {
        Row::parse(&self.text[..self.row_end as usize]).ok().flatten().unwrap_or_default()
    }

    pub fn lone(&self) -> Option<Number<'a>> {
        (self.kind == LineKind::Lone).then(|| self.row().lone())?
    }

    /// Whether it is one number, without even an empty field beside it.
    pub fn is_single(&self) -> bool {
        self.kind == LineKind::Lone && self.row().fields.len() == 1
    }

    /// The label in a line of text, or in the remark after a row.
    pub fn label(&self) -> Option<Label> {
        Label::read(&self.text[self.row_end as usize..])
    }

    /// The answer that the line states, as in `4 8 => 8`.
    pub fn answer(&self) -> Option<Answer> {
        match self.label()? {
            Label { trust, stated: Stated::Value(value) | Stated::ValueOrIndex(value) } => Some((trust, value)),
            Label { stated: Stated::Below, .. } => None,
        }
    }
}

pub fn skip_gaps<'b, 'a>(lines: &'b [Line<'a>]) -> &'b [Line<'a>] {
    &lines[lines.iter().take_while(|line| line.kind == LineKind::Gaps).count()..]
}

fn remark_start(text: &str) -> usize {
    // An aside or a stated answer has no sure mark, so it must follow two cells or more.
    let is_aside = |word: &str| (word.starts_with(['(', '※']) || word == "--") && !word.contains(char::is_numeric);
    let is_answer = |word: &str| {
        let states = |text: &str| Label::read(text).map(|label| label.stated != Stated::Below);
        word.starts_with(char::is_alphabetic) && states(word).and(states(&text[offset(text, word)..])) == Some(true)
    };
    let words = text.split([' ', '\t', ',']).filter(|word| !word.is_empty());
    let first_word = || words.enumerate().find(|&(_, word)| !is_cell(word) && word != "-");
    if let Some((2.., word)) = text.contains(|c| !matches!(c, '0'..='9' | ' ' | ',')).then(first_word).flatten()
        && (is_aside(word) || is_answer(word))
    {
        return offset(text, word);
    }
    // Within the bars of a table, a mark is a typo in a cell.
    let last_bar = text.rfind('|').filter(|_| text.trim_start().starts_with('|')).unwrap_or(0);
    let signs =
        text.match_indices(|c| !matches!(c, '0'..='9' | ' ' | ',' | 'a'..='z')).filter(|&(at, _)| at >= last_bar);
    let is_mark = |&start: &usize| REMARKS.iter().chain(&ARROWS).any(|mark| text[start..].starts_with(mark));
    signs.map(|(start, _)| start).find(is_mark).unwrap_or(text.len())
}
