//! Nested arrays, as JSON, Python, NumPy, C, Java and Rust write them.

use super::{
    decode::ZERO_WIDTH,
    error::{Fault, counted, quoted},
    grid::board_from,
    number::Number,
    row::offset,
};
use crate::board::Board;

const OPENERS: [char; 3] = ['[', '{', '('];
const CLOSERS: [char; 3] = [']', '}', ')'];
/// A list of boards of rows.
const DEEPEST: usize = 3;
/// The second bracket comes within this many bytes. A bound keeps the search for it linear.
const LOOKAHEAD: usize = 256;

/// Reads one literal, from its first bracket on.
pub struct Literal<'a> {
    text: &'a str,
    pub rest: &'a str,
    /// The literal stands in a comment, so a comment marker hides nothing.
    commented: bool,
}

enum Value {
    Number(Number),
    Row(Vec<Number>),
    Boards,
}

impl<'a> Literal<'a> {
    /// Finds two opening brackets in a row, the first of them within `line`.
    pub fn find(text: &'a str, line: &str, commented: bool) -> Option<Self> {
        line.match_indices(OPENERS).find_map(|(index, opener)| {
            let is_call = opener == "(" && line[..index].ends_with(char::is_alphanumeric);
            let rest = &text[offset(text, opener)..];
            let mut inner = Self { text, rest: &rest[1..rest.floor_char_boundary(LOOKAHEAD)], commented };
            inner.skip_space();
            (!is_call && inner.rest.starts_with(OPENERS)).then_some(Self { text, rest, commented })
        })
    }

    /// Calls `found` with each board and its offset.
    pub fn read(&mut self, found: &mut impl FnMut(Board, usize)) -> Result<(), Fault> {
        self.list(1, found).map(drop)
    }

    fn at(&self) -> usize {
        offset(self.text, self.rest)
    }

    fn skip_space(&mut self) {
        loop {
            let rest = self.rest.trim_start_matches([' ', '\t', '\n', ZERO_WIDTH]);
            self.rest = if let Some(comment) = rest.strip_prefix("//").or_else(|| rest.strip_prefix('#')) {
                if self.commented { comment } else { &comment[comment.find('\n').unwrap_or(comment.len())..] }
            } else if let Some(comment) = rest.strip_prefix("/*") {
                &comment[comment.find("*/").map_or(comment.len(), |end| end + 2)..]
            } else if let Some(after) = rest.strip_prefix("vec!") {
                after
            } else if self.commented && rest.starts_with(['*', '>']) {
                &rest[1..]
            } else {
                self.rest = rest;
                return;
            };
        }
    }

    fn list(&mut self, depth: usize, found: &mut impl FnMut(Board, usize)) -> Result<Value, Fault> {
        let start = self.at();
        if depth > DEEPEST {
            return Err(Fault::new(start, format!("brackets nest at most {DEEPEST} deep: a list of boards of rows")));
        }
        let closer = CLOSERS[OPENERS.iter().position(|&opener| self.rest.starts_with(opener)).unwrap_or(0)];
        self.rest = &self.rest[1..];
        let (mut numbers, mut rows, mut has_boards) = (Vec::new(), Vec::new(), false);
        loop {
            self.skip_space();
            if let Some(rest) = self.rest.strip_prefix(closer) {
                self.rest = rest;
                break;
            }
            let at = self.at();
            match if self.rest.starts_with(OPENERS) { self.list(depth + 1, found)? } else { self.number(closer)? } {
                Value::Number(number) => numbers.push(number),
                Value::Row(row) => rows.push(row),
                Value::Boards => has_boards = true,
            }
            if usize::from(!numbers.is_empty()) + usize::from(!rows.is_empty()) + usize::from(has_boards) > 1 {
                return Err(Fault::new(
                    at,
                    "this differs in depth from the start of its list, expected rows of numbers",
                ));
            }
            if numbers.len().max(rows.len()) > Board::MAX_SIDE {
                return Err(Fault::new(
                    at,
                    format!("a board has at most {} and columns", counted(Board::MAX_SIDE, "row")),
                ));
            }
            self.skip_space();
            self.rest = self.rest.strip_prefix(',').unwrap_or(self.rest);
        }
        if !rows.is_empty() {
            found(board_from(self.text, &rows)?, start);
        } else if !has_boards {
            return if numbers.is_empty() {
                Err(Fault::new(start, "found an empty list, expected a row"))
            } else {
                Ok(Value::Row(numbers))
            };
        }
        Ok(Value::Boards)
    }

    fn number(&mut self, closer: char) -> Result<Value, Fault> {
        let Some(first) = self.rest.chars().next() else {
            let end = self.text.trim_end().len();
            return Err(Fault::new(end, format!("the input ends here, expected `{closer}`")).incomplete(true));
        };
        let is_end = |c: char| c.is_whitespace() || ",/#".contains(c) || OPENERS.contains(&c) || CLOSERS.contains(&c);
        let (word, rest) = self.rest.split_at(self.rest.find(is_end).unwrap_or(self.rest.len()).max(first.len_utf8()));
        let number = Number::parse(word, self.at())
            .ok_or_else(|| Fault::new(self.at(), format!("found {}, expected a number or `{closer}`", quoted(word))))?;
        self.rest = rest;
        Ok(Value::Number(number))
    }
}
