//! Nested arrays, as JSON, Python, NumPy, C, Java and Rust write them.

use super::number::{Number, board_from};
use crate::{
    board::Board,
    input::{
        fault::{Cause, Read, offset},
        fold::INVISIBLE,
    },
};

const OPENERS: [char; 3] = ['[', '{', '('];
const CLOSERS: [char; 3] = [']', '}', ')'];
/// A list of boards of rows.
const DEEPEST: usize = 3;
/// The first number comes within this many bytes. A bound keeps the search for it linear.
const LOOKAHEAD: usize = 256;

/// Reads one array, from its first bracket on.
pub struct Array<'a> {
    pub rest: &'a str,
    /// The array stands in a comment, so a comment marker hides nothing.
    commented: bool,
}

enum Value<'a> {
    Number(Number<'a>),
    Row(Vec<Number<'a>>),
    Boards,
}

/// Takes each board with its text.
type Sink<'a, 's> = &'s mut dyn FnMut(Board, &'a str) -> Read<'a, ()>;

impl<'a> Array<'a> {
    /// Finds two or more opening brackets and then a number, the first bracket within `line`.
    pub fn find(text: &'a str, line: &str, commented: bool) -> Option<Self> {
        line.match_indices(OPENERS).find_map(|(index, opener)| {
            let is_call_or_index = opener != "{" && line[..index].ends_with(|c: char| c.is_alphanumeric() || c == ']');
            let rest = &text[offset(text, opener)..];
            let mut ahead = Self { rest: &rest[..rest.floor_char_boundary(LOOKAHEAD)], commented };
            let mut depth = 0;
            while let Some(inner) = ahead.rest.strip_prefix(OPENERS).filter(|_| depth <= DEEPEST && !is_call_or_index) {
                (ahead.rest, depth) = (inner, depth + 1);
                ahead.skip_space();
            }
            (depth > 1 && Number::parse(ahead.word()).is_some()).then_some(Self { rest, commented })
        })
    }

    pub fn read(&mut self, sink: Sink<'a, '_>) -> Read<'a, ()> {
        self.list(1, sink).map(drop)
    }

    fn skip_space(&mut self) {
        loop {
            self.rest = self.rest.trim_start_matches([' ', '\t', '\n', INVISIBLE]);
            let rest = self.rest;
            self.rest = if let Some(comment) = rest.strip_prefix("//").or_else(|| rest.strip_prefix('#')) {
                if self.commented { comment } else { &comment[comment.find('\n').unwrap_or(comment.len())..] }
            } else if let Some(comment) = rest.strip_prefix("/*") {
                &comment[comment.find("*/").map_or(comment.len(), |end| end + 2)..]
            } else if let Some(after) =
                rest.strip_prefix("vec!").or_else(|| rest.strip_prefix(['*', '>']).filter(|_| self.commented))
            {
                after
            } else {
                return;
            };
        }
    }

    fn word(&self) -> &'a str {
        let ends = |c: char| c.is_whitespace() || ",/#".contains(c) || OPENERS.contains(&c) || CLOSERS.contains(&c);
        &self.rest[..self.rest.find(ends).unwrap_or(self.rest.len()).max(self.rest.ceil_char_boundary(1))]
    }

    fn list(&mut self, depth: usize, sink: Sink<'a, '_>) -> Read<'a, Value<'a>> {
        let start = self.rest;
        if depth > DEEPEST {
            return Err(Cause::TooDeep.at(self.word()));
        }
        let closer = CLOSERS[OPENERS.iter().position(|&opener| start.starts_with(opener)).unwrap_or(0)];
        self.rest = &start[1..];
        let (mut numbers, mut rows, mut has_boards) = (Vec::new(), Vec::new(), false);
        loop {
            let before = self.rest;
            self.skip_space();
            let word = self.word();
            let value = if word.is_empty() {
                return Err(Cause::Unclosed { closer }.after(before.trim_end()).incomplete(true));
            } else if word.starts_with(OPENERS) {
                self.list(depth + 1, sink)?
            } else {
                self.rest = &self.rest[word.len()..];
                if word.starts_with(closer) {
                    break;
                }
                Value::Number(Number::parse(word).ok_or(Cause::NotANumber.at(word))?)
            };
            match value {
                Value::Number(number) => numbers.push(number),
                Value::Row(row) => rows.push(row),
                Value::Boards => has_boards = true,
            }
            if usize::from(!numbers.is_empty()) + usize::from(!rows.is_empty()) + usize::from(has_boards) > 1 {
                return Err(Cause::UnevenDepth.at(word));
            }
            if numbers.len().max(rows.len()) > Board::MAX_SIDE {
                return Err(Cause::SideTooLong.at(word));
            }
            let end = self.rest;
            self.skip_space();
            self.rest = self.rest.strip_prefix(',').unwrap_or(end);
        }
        let text = &start[..offset(start, self.rest)];
        if !rows.is_empty() {
            sink(board_from(&rows)?, text)?;
        } else if !has_boards {
            return if numbers.is_empty() { Err(Cause::EmptyList.at(text)) } else { Ok(Value::Row(numbers)) };
        }
        Ok(Value::Boards)
    }
}
