//! Nested arrays, as JSON, Python, NumPy, C, Java and Rust write them.

use super::{
    Diagnostic, Form, Found, Number, Read, Reading, TokenCounts, end_of, first_line, limits, number::board_from, offset,
};

const OPENERS: [char; 3] = ['[', '{', '('];
const CLOSERS: [char; 3] = [']', '}', ')'];
const OPERATORS: [char; 6] = ['*', '+', '/', '%', '@', '<'];
/// Functions and members that hand an array on unchanged.
const HARMLESS: [&str; 9] = ["array", "asarray", "matrix", "tolist", "copy", "clone", "astype", "to_vec", "unwrap"];
/// How many bytes are searched for an array's first number, or for an operator after it. It keeps reading linear.
const LOOKAHEAD: usize = 256;

/// Reads one array, from its first bracket on.
pub struct Array<'a> {
    pub rest: &'a str,
    /// 2 for a board, and 3 for a list of boards.
    depth: usize,
    /// The array stands in a comment, so a comment marker hides nothing.
    commented: bool,
}

impl<'a> Array<'a> {
    /// Finds two or more opening brackets and then a number, the first bracket within `line`.
    pub fn find(text: &'a str, line: &str, commented: bool) -> Option<Self> {
        line.match_indices(OPENERS).find_map(|(index, opener)| {
            let is_call_or_index = opener != "{" && line[..index].ends_with(|c: char| c.is_alphanumeric() || c == ']');
            let rest = &text[offset(text, opener)..];
            let mut ahead = Self { rest: &rest[..rest.floor_char_boundary(LOOKAHEAD)], depth: 0, commented };
            while let Some(inner) = ahead.rest.strip_prefix(OPENERS).filter(|_| ahead.depth < 4 && !is_call_or_index) {
                (ahead.rest, ahead.depth) = (inner, ahead.depth + 1);
                ahead.skip_space();
            }
            // `((2 + top) * 4)` is arithmetic.
            let is_list = opener != "(" || ahead.rest[ahead.word().len()..].starts_with(',');
            (ahead.depth > 1 && is_list && Number::parse(ahead.word()).is_some()).then_some(Self { rest, ..ahead })
        })
    }

    /// `head` is what stands before it in its line.
    pub fn read(&mut self, head: &'a str) -> Reading<'a> {
        let found = match self.depth {
            2 => vec![self.board()?],
            3 => self.list(&limits::BOARDS, Self::board)?,
            _ => return Err(Diagnostic::new("input-too-deep", self.word())),
        };
        // C fills up an array that is declared larger than its values.
        let declared = head.rsplit('[').map_while(|size| size.split_once(']')?.0.parse::<usize>().ok());
        if let [width, height] = declared.take(2).collect::<Vec<_>>()[..]
            && let Some(odd) = found.iter().find(|it| it.at.starts_with('{') && it.sides() != (height, width))
        {
            return Err(Diagnostic::new("input-declared-size", odd.at).with("declared", format!("{height}×{width}")));
        }
        operation(head, self.rest).map_or(Ok(found), |word| Err(Diagnostic::new("input-computed", word)))
    }

    fn board(&mut self) -> Read<'a, Found<'a>> {
        let start = self.rest;
        let rows = self.list(&limits::SIDE, |array| array.list(&limits::SIDE, Self::number))?;
        Ok(Found::new(board_from(&rows)?, Form::Array, &start[..offset(start, self.rest)]))
    }

    fn number(&mut self) -> Read<'a, Number<'a>> {
        let word = self.word();
        self.rest = &self.rest[word.len()..];
        Number::parse(word).ok_or_else(|| unexpected(word, "input-not-a-number"))
    }

    /// One item or more between brackets.
    fn list<T>(&mut self, limit: &limits::Limit, item: fn(&mut Self) -> Read<'a, T>) -> Read<'a, Vec<T>> {
        let kind = OPENERS.iter().position(|&opener| self.rest.starts_with(opener));
        let closer = CLOSERS[kind.ok_or_else(|| unexpected(self.word(), "input-not-a-list"))?];
        let mut items = Vec::new();
        self.rest = &self.rest[1..];
        loop {
            let before = self.rest;
            self.skip_space();
            self.rest = self.rest.strip_prefix(',').filter(|_| !items.is_empty()).unwrap_or(self.rest);
            self.skip_space();
            let mut comments = before[..offset(before, self.rest)].lines().skip(1).filter(|_| !self.commented);
            if let Some(row) = comments.find(|comment| TokenCounts::of(comment).may_be_cells() > 1) {
                return Err(Diagnostic::new("input-partly-commented", row.trim()));
            } else if self.rest.is_empty() {
                let error = Diagnostic::new("input-unclosed", end_of(before.trim_end()));
                return Err(error.with("closer", closer).incomplete(true));
            } else if let Some(rest) = self.rest.strip_prefix(closer).filter(|_| !items.is_empty()) {
                self.rest = rest;
                return Ok(items);
            }
            limit.check(items.len() + 1, self.word())?;
            items.push(item(self)?);
        }
    }

    fn skip_space(&mut self) {
        loop {
            let rest = self.rest.trim_ascii_start();
            // The margin of a comment or a quotation.
            let is_margin = self.commented && self.rest[..offset(self.rest, rest)].contains('\n');
            self.rest = if let Some(comment) = rest.strip_prefix("//").or_else(|| rest.strip_prefix('#')) {
                if self.commented { comment } else { &comment[first_line(comment).len()..] }
            } else if let Some(comment) = rest.strip_prefix("/*") {
                &comment[comment.find("*/").map_or(comment.len(), |end| end + 2)..]
            } else if let Some(after) =
                rest.strip_prefix("vec!").or(rest.strip_prefix(['*', '>']).filter(|_| is_margin))
            {
                after
            } else {
                self.rest = rest;
                return;
            };
        }
    }

    fn word(&self) -> &'a str {
        let ends = |c: char| c.is_whitespace() || ",;/#*".contains(c) || OPENERS.contains(&c) || CLOSERS.contains(&c);
        &self.rest[..self.rest.find(ends).unwrap_or(self.rest.len()).max(self.rest.ceil_char_boundary(1))]
    }
}

fn unexpected<'a>(word: &'a str, id: &'static str) -> Diagnostic<'a> {
    Diagnostic::new(
        if word.starts_with(OPERATORS) || ["for", ";"].contains(&word) { "input-computed" } else { id },
        word,
    )
}

/// What makes other values of the array between `head` and `tail`: an operator, an index, a member or a function.
fn operation<'a>(head: &'a str, tail: &'a str) -> Option<&'a str> {
    let is_name = |c: char| c.is_ascii_alphanumeric() || c == '_';
    let name_before = |text: &'a str| text.rsplit(|c| !is_name(c) && c != '.').next();
    let is_numpy = |name: &str| name.strip_prefix("np.").is_some_and(|name| !HARMLESS.contains(&name));
    let mut callees = head.rsplit('(').skip(1).filter_map(name_before);
    let function = callees.find(|&name| is_numpy(name) || ["reversed", "sorted"].contains(&name));
    let before =
        head.trim_end().strip_suffix(['*', '+']).filter(|rest| !rest.ends_with(['*', '/']) && !rest.is_empty());
    // A list can only be repeated or joined. What a call makes of it, as in `array([[2]]) / 2`, takes any operator.
    let tail = &tail[..tail.floor_char_boundary(LOOKAHEAD)];
    let after_call = tail.split_once(')').filter(|_| head.trim_end().ends_with('(')).map(|(_, after)| after);
    let next =
        after_call.unwrap_or(tail).trim_start_matches([' ', ')']).trim_start_matches("\\\n").trim_start_matches(' ');
    let is_operator = (next.starts_with(['*', '+']) || after_call.is_some() && next.starts_with(OPERATORS))
        && !["*/", "**", "//", "/*", "<-"].iter().any(|mark| next.starts_with(mark));
    let after = (is_operator || (tail.starts_with('[') && !tail.starts_with("[["))).then(|| &next[..1]);
    let member = next.strip_prefix('.').and_then(|name| name.split(|c| !is_name(c)).next());
    let member = member.filter(|name| !name.is_empty() && !HARMLESS.contains(name));
    function.or(before.map(|rest| &head[rest.len()..=rest.len()])).or(after).or(member)
}
