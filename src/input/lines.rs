//! Sorts the lines of a text into rows, labels, headings and array literals.

use std::ops::Range;

use super::{
    error::{Fault, quoted},
    label::{ARROWS, Label, Stated, Trust, names_a_case, read_label},
    literal::Literal,
    number::Number,
    row::{NoRow, offset, read_row, trim},
};
use crate::board::Board;

const COMMENT_MARKERS: [&str; 5] = ["//", "#", "/*", "*", ">"];
/// No heading is longer, so a longer line that is no row is refused without a search for labels.
const LONGEST_HEADING: usize = 4096;

#[derive(Clone, Debug)]
pub struct Row {
    numbers: Range<u32>,
    pub after_blank: bool,
    pub commented: bool,
    /// An empty field between tabs may be a cell or only padding.
    pub tabbed: bool,
}

/// A line of text that is not known to be a heading, and might be a row with a typo.
pub struct Doubt {
    pub fault: Fault,
    pub fields: usize,
    pub has_cell: bool,
    pub has_word: bool,
}

pub enum Item {
    Row(Row),
    Label(Box<Label>),
    Heading(Option<Box<Doubt>>),
    Literal(Box<(Board, usize)>),
}

pub struct Document<'a> {
    pub text: &'a str,
    pub items: Vec<Item>,
    numbers: Vec<Number>,
    after_blank: bool,
}

impl<'a> Document<'a> {
    pub fn read(text: &'a str) -> Result<Self, Fault> {
        let mut document = Self { text, items: Vec::new(), numbers: Vec::new(), after_blank: false };
        let mut start = 0;
        while start < text.len() {
            start = document.read_line(start)? + 1;
        }
        document.demote_lone_comments();
        Ok(document)
    }

    pub fn numbers(&self, row: &Row) -> &[Number] {
        &self.numbers[row.numbers.start as usize..row.numbers.end as usize]
    }

    /// The numbers of a row that are written out.
    pub fn written(&self, row: &Row) -> impl Iterator<Item = Number> + Clone + use<'_> {
        self.numbers(row).iter().copied().filter(|number| !number.is_gap())
    }

    /// The number of a row that begins with one and has no other.
    pub fn lone(&self, row: &Row) -> Option<Number> {
        let first = if row.tabbed { self.written(row).next() } else { self.numbers(row).first().copied() };
        first.filter(|first| !first.is_gap() && self.written(row).nth(1).is_none())
    }

    /// Returns the end of the line, or of the last line of a literal that begins in it.
    fn read_line(&mut self, start: usize) -> Result<usize, Fault> {
        let text = self.text;
        let end_of_line = |from: usize| text[from..].find('\n').map_or(text.len(), |length| from + length);
        let mut end = end_of_line(start);
        if let Some(index) = text[start..end].find(|c: char| (c.is_control() && c != '\t') || c == '\u{fffd}') {
            let message = "found a character that is not text, expected UTF-8, UTF-16 or CP949";
            return Err(Fault::new(start + index, message));
        }
        let mut line = without_markers(&text[start..end]);
        let commented = line.len() < end - start;
        let mut follows_literal = false;
        while let Some(mut literal) = Literal::find(text, line, commented) {
            let before = &text[offset(text, line)..offset(text, literal.rest)];
            if !before.contains(char::is_alphabetic)
                && before.split([',', ' ']).filter(|word| is_cell(word)).count() > 1
            {
                return Err(Fault::new(offset(text, line), "found numbers before an array, expected them inside it"));
            }
            literal.read(&mut |board, at| self.items.push(Item::Literal(Box::new((board, at)))))?;
            let after = offset(text, literal.rest);
            end = if after > end { end_of_line(after) } else { end };
            (line, follows_literal) = (&text[after..end], true);
        }
        if follows_literal {
            self.push_text(line, line)?;
        } else {
            self.push_line(line, commented)?;
        }
        Ok(end)
    }

    fn push_line(&mut self, line: &'a str, commented: bool) -> Result<(), Fault> {
        let bare = trim(line);
        // The rule between the rows of a drawn table.
        if bare.contains(['|', '+']) && bare.contains('-') && bare.chars().all(|c| "|+-: ".contains(c)) {
            return Ok(());
        }
        if bare.is_empty() && (commented || !line.contains('\t')) {
            self.after_blank = true;
            return Ok(());
        }
        let remarks = ["//", "/*", "*/", " #", "<-", "←"].iter().chain(&ARROWS);
        let remark = if line.contains(['/', '#', '-', '=']) || !line.is_ascii() {
            remarks.filter_map(|mark| line.find(mark)).min()
        } else {
            None
        };
        let (body, remark) = line.split_at(remark.unwrap_or(line.len()));
        let first = self.numbers.len();
        let word = match read_row(self.text, body, &mut self.numbers) {
            Err(NoRow::Ambiguous(fault)) => return Err(fault),
            Err(NoRow::Word(word)) => word,
            // `1.` numbers a case.
            Ok(_) if self.numbers.len() == first + 1 && bare.len() > 1 && bare.ends_with('.') => bare,
            Ok(_) if self.numbers.len() == first => bare,
            Ok(tabbed) => {
                let label =
                    Some(remark).filter(|remark| (1..LONGEST_HEADING).contains(&remark.len())).and_then(read_label);
                // `32 <- wrong` labels the number before it.
                if let (Some(Label { trust, stated: Stated::Below }), [number]) = (label, &self.numbers[first..])
                    && let Some(value) = number.whole()
                    && trust != Trust::Arrow
                {
                    self.numbers.truncate(first);
                    self.items.push(Item::Label(Box::new(Label { trust, stated: Stated::Value(value) })));
                    return Ok(());
                }
                let (numbers, after_blank) =
                    (first as u32..self.numbers.len() as u32, std::mem::take(&mut self.after_blank));
                self.items.push(Item::Row(Row { numbers, after_blank, commented, tabbed }));
                let label = label.filter(|label| label.stated != Stated::Below || label.trust == Trust::Arrow);
                self.items.extend(label.map(|label| Item::Label(Box::new(label))));
                return Ok(());
            }
        };
        self.numbers.truncate(first);
        self.push_text(bare, word)
    }

    /// Takes a line as a label or a heading, unless it is mostly cells: then `word` is a typo.
    fn push_text(&mut self, line: &str, word: &str) -> Result<(), Fault> {
        let fields = line.split([' ', '\t', ',', ';', '|', '[', ']', '{', '}']).filter(|field| !field.is_empty());
        let (count, cells) =
            fields.clone().fold((0, 0), |(count, cells), field| (count + 1, cells + usize::from(is_cell(field))));
        let word =
            word.split([' ', '\t']).find(|word| !word.is_empty() && Number::parse(word, 0).is_none()).unwrap_or(word);
        let fault = Fault::new(offset(self.text, word), format!("found {}, expected a number", quoted(word)));
        let is_long = line.len() > LONGEST_HEADING;
        let label = if is_long { None } else { read_label(line) };
        let is_known = !is_long && (label.is_some() || names_a_case(line));
        let is_mostly_cells = cells * 2 > count && cells > if is_known { 2 } else { 1 };
        if is_mostly_cells || (is_long && cells * 4 > count) {
            return Err(fault);
        }
        self.after_blank = false;
        self.items.push(match label {
            Some(label) => Item::Label(Box::new(label)),
            None if is_known || count == 0 || line.starts_with("```") => Item::Heading(None),
            None => {
                let has_word = line.contains(char::is_alphabetic);
                let has_cell = cells > 0 || fields.clone().all(|field| field.starts_with(|c: char| c.is_ascii_digit()));
                Item::Heading(Some(Box::new(Doubt { fault, fields: count, has_cell, has_word })))
            }
        });
        // A run of headings counts by its first and its last.
        if let [.., Item::Heading(_), Item::Heading(_), Item::Heading(_)] = &self.items[..] {
            self.items.swap_remove(self.items.len() - 2);
        }
        Ok(())
    }

    /// `# 2` is a heading unless the row before or after it is in a comment too.
    fn demote_lone_comments(&mut self) {
        let in_comment = |item: Option<&Item>| matches!(item, Some(Item::Row(row)) if row.commented);
        for index in 0..self.items.len() {
            if matches!(&self.items[index], Item::Row(row) if row.commented && self.lone(row).is_some())
                && !in_comment(self.items.get(index + 1))
                && !in_comment(self.items.get(index.wrapping_sub(1)))
            {
                self.items[index] = Item::Heading(None);
            }
        }
    }
}

fn is_cell(word: &str) -> bool {
    Number::parse(word, 0).is_some_and(Number::is_cell)
}

fn without_markers(mut line: &str) -> &str {
    while let Some(rest) = COMMENT_MARKERS.iter().find_map(|marker| line.trim_start().strip_prefix(marker)) {
        line = rest.trim_start_matches(['/', '!']);
    }
    line
}
