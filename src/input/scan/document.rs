//! Cuts a text into lines and arrays. Nothing is dropped here but blank lines and rules.

use super::{
    array::Array,
    census::Census,
    code::{is_assignment, is_code, uncommented},
    label::{Label, Stated},
    line::{Kind, Line, split_lead_in},
    row::{Row, Separator, trim},
};
use crate::{
    board::Board,
    input::{
        fault::{Cause, Read, offset},
        limits,
    },
};

/// A blank line sets rows further apart than a rule does. Beyond a few, more make no difference.
const BLANK: u8 = 2;
const RULE: u8 = 1;
const WIDEST: u8 = 12;

#[derive(Default)]
pub struct Document<'a> {
    pub lines: Vec<Line<'a>>,
    /// One for each line that is an array, whole or broken.
    pub arrays: Vec<Read<'a, Board>>,
    /// Rows that are commented out within an array.
    pub hidden: Vec<&'a str>,
    /// It is a source file, or a post with code in it.
    pub has_code: bool,
}

#[derive(Default)]
struct Scanner<'a> {
    document: Document<'a>,
    text: &'a str,
    spacing: u8,
    below_rule: bool,
    commented: bool,
    /// Within `/* */` or a Python string of many lines.
    in_block: bool,
    /// The width that the row or size just above calls for.
    expected: Option<usize>,
    /// Lines outside comments that are code if any line is.
    assignments: Vec<u32>,
    numbers: usize,
}

impl<'a> Document<'a> {
    pub fn scan(text: &'a str) -> Read<'a, Self> {
        let is_junk = |c: char| (c.is_control() && c != '\t' && c != '\n') || c == char::REPLACEMENT_CHARACTER;
        if let Some(junk) = text.matches(is_junk).next() {
            return Err(Cause::NotText.at(junk));
        }
        let mut scanner = Scanner { text, ..Scanner::default() };
        let (mut start, mut count) = (0, 0);
        while start < text.len() {
            let line = scanner.line_from(start);
            count += usize::from(!line.is_empty());
            if count > limits::LINES {
                return Err(Cause::TooManyLines.at(line));
            }
            start = 1 + if line.is_empty() { scanner.space(BLANK, start) } else { scanner.scan_line(line)? };
        }
        let Scanner { mut document, assignments, .. } = scanner;
        for index in assignments.into_iter().filter(|_| document.has_code) {
            document.lines[index as usize].kind = Kind::Code;
        }
        document.demote_numbered_headings();
        Ok(document)
    }

    /// `# 2` is a heading, unless it goes on with a comment's rows or its label.
    fn demote_numbered_headings(&mut self) {
        for index in 0..self.lines.len() {
            let commented = |index| self.lines.get(index).filter(|line: &&Line| line.commented);
            let (above, below) = (commented(index.wrapping_sub(1)), commented(index + 1));
            if commented(index).is_some_and(|line| line.kind == Kind::Lone)
                && !below.is_some_and(Line::is_row)
                && !above.is_some_and(|above| {
                    above.is_row() || Label::read(above.text).is_some_and(|label| label.stated == Stated::Below)
                })
            {
                self.lines[index].kind = Kind::Fence;
            }
        }
    }
}

impl<'a> Scanner<'a> {
    fn line_from(&self, start: usize) -> &'a str {
        let rest = &self.text[start..];
        &rest[..rest.bytes().position(|byte| byte == b'\n').unwrap_or(rest.len())]
    }

    fn space(&mut self, width: u8, end: usize) -> usize {
        (self.spacing, self.expected) = ((self.spacing + width).min(WIDEST), None);
        self.below_rule |= width == RULE;
        end
    }

    /// Returns where the line ends, or the last line of an array that begins in it.
    fn scan_line(&mut self, whole: &'a str) -> Read<'a, usize> {
        let text = self.text;
        let mut line;
        (line, self.commented) = uncommented(whole);
        let (bare, line_end) = (trim(line), offset(text, whole) + whole.len());
        let is_fence = !self.commented && self.follow_blocks(whole) && !bare.contains(char::is_alphanumeric);
        if is_rule(bare) && !is_fence {
            return Ok(self.space(RULE, line_end));
        } else if bare.is_empty() && !is_fence && !self.is_empty_row(line, line_end) {
            return Ok(self.space(BLANK, line_end));
        } else if self.push_row(line)? {
            return Ok(line_end);
        } else if (is_fence && trim(bare.trim_end_matches("*/")).len() < 4) || bare.starts_with("```") {
            return self.push(Line::new(bare, Kind::Fence)).map(|()| line_end);
        }
        let commented = line.len() < whole.len();
        while let Some(mut array) = Array::find(text, line, commented) {
            let start = array.rest;
            // A printed array, such as `array([[2]])`, does not make a program.
            let has_code = self.document.has_code;
            self.push_text(&line[..offset(line, start)])?;
            self.document.has_code = has_code;
            let read = array.read(&mut |board, text| self.push_array(Ok(board), text));
            if !commented {
                self.note_hidden(&start[..offset(start, array.rest)]);
            }
            let after = offset(text, array.rest);
            line = if after <= offset(text, line) + line.len() {
                &line[offset(line, array.rest)..]
            } else {
                self.line_from(after)
            };
            if let Err(fault) = read {
                self.push_array(Err(fault), &start[..offset(start, line) + line.len()])?;
                line = &line[line.len()..];
            }
        }
        match split_lead_in(line) {
            Some((head, row)) if Line::as_row(row, None)?.is_some() => {
                self.push_text(head).and_then(|()| self.push_row(row).map(drop))?
            }
            _ => self.push_text(line)?,
        }
        Ok(offset(text, line) + line.len())
    }

    /// Tabs alone are a row of empty cells if tabs part the row above or below, and otherwise only indent.
    fn is_empty_row(&self, line: &str, end: usize) -> bool {
        let is_tabbed = |line: &str| Row::parse(line).is_ok_and(|row| row.separator == Separator::Tab);
        let is_below_tabs =
            || self.spacing <= BLANK && self.document.lines.last().is_some_and(|above| is_tabbed(above.cells()));
        let is_above_tabs = || end < self.text.len() && is_tabbed(uncommented(self.line_from(end + 1)).0);
        line.contains('\t') && (is_below_tabs() || is_above_tabs())
    }

    fn note_hidden(&mut self, array: &'a str) {
        let comments = array.lines().map(uncommented).filter(|&(_, is_marked)| is_marked).map(|(line, _)| line);
        let rows =
            comments.filter(|&line| matches!(Census::of([line]), Census { cells, typos, .. } if cells + typos > 1));
        let room = (limits::WARNINGS + 1).saturating_sub(self.document.hidden.len());
        self.document.hidden.extend(rows.take(room));
    }

    /// Notes whether a comment or string of many lines is open. Returns whether one begins or ends here.
    fn follow_blocks(&mut self, line: &str) -> bool {
        if !line.contains(['*', '"', '\'']) {
            return false;
        }
        let quotes = line.matches("\"\"\"").count() + line.matches("'''").count();
        let (opened, closed) = (line.rfind("/*"), line.rfind("*/"));
        self.in_block = if opened == closed { self.in_block ^ (quotes % 2 == 1) } else { opened > closed };
        quotes > 0 || opened != closed
    }

    fn push(&mut self, mut line: Line<'a>) -> Read<'a, ()> {
        if self.document.lines.len() == limits::LINES {
            return Err(Cause::TooManyLines.at(line.text));
        }
        (line.spacing, line.below_rule, line.commented) = (self.spacing, self.below_rule, self.commented);
        (self.spacing, self.below_rule, self.expected) = (0, false, None);
        self.document.lines.push(line);
        Ok(())
    }

    fn count_numbers(&mut self, count: usize, at: &'a str) -> Read<'a, ()> {
        self.numbers += count;
        if self.numbers > limits::NUMBERS { Err(Cause::TooManyNumbers.at(at)) } else { Ok(()) }
    }

    fn push_row(&mut self, text: &'a str) -> Read<'a, bool> {
        let Some((line, width)) = Line::as_row(text, self.expected)? else { return Ok(false) };
        self.count_numbers(width, text)?;
        self.push(line)?;
        self.expected = line.lone().map_or(Some(width), |size| size.side().ok());
        if line.kind == Kind::Gaps {
            self.spacing = BLANK;
        }
        Ok(true)
    }

    fn push_array(&mut self, board: Read<'a, Board>, text: &'a str) -> Read<'a, ()> {
        if self.document.arrays.len() == limits::BOARDS {
            return Err(Cause::TooManyBoards.at(text));
        }
        self.count_numbers(board.as_ref().map_or(0, |board| board.height() * board.width()), text)?;
        let kind = if board.is_ok() { Kind::Array } else { Kind::BrokenArray };
        self.document.arrays.push(board);
        self.push(Line::new(text, kind))
    }

    fn push_text(&mut self, text: &'a str) -> Read<'a, ()> {
        let text = trim(text);
        if text.is_empty() {
            return Ok(());
        }
        let is_code = is_code(text);
        self.document.has_code |= is_code;
        let above = self.document.lines.last().filter(|above| above.is_row() && self.spacing == 0);
        let is_below_bare_row = above.is_some_and(|above| !above.commented && above.remark().is_empty());
        if !self.commented && !self.in_block && !is_below_bare_row && is_assignment(text) {
            self.assignments.push(self.document.lines.len() as u32);
        }
        self.push(Line::new(text, if is_code { Kind::Code } else { Kind::Text }))
    }
}

/// Whether the line is drawn between the rows of a table, or between boards.
fn is_rule(line: &str) -> bool {
    line.chars().all(|c| "-=+|:~_ ".contains(c))
        && ["--", "==", "~~", "__", "+-", "|-", ":-"].iter().any(|dash| line.contains(dash))
}
