//! Cuts a text into lines and arrays. Nothing is dropped here but blank lines and rules.

use super::{
    Comment, Diagnostic, Line, LineKind, Read, Reading, Row, Stated, TokenCounts,
    array::Array,
    code::{follow_blocks, is_assignment, is_code, split_lead_in, uncommented},
    end_of, first_line,
    label::names_a_case,
    limits, offset,
};

/// A blank line sets rows further apart than a rule does. Beyond a few, more make no difference.
const BLANK: u8 = 2;
const RULE: u8 = 1;
const WIDEST: u8 = 12;

#[derive(Default)]
pub struct Document<'a> {
    pub lines: Vec<Line<'a>>,
    /// One for each line that is an array.
    pub arrays: Vec<Reading<'a>>,
    /// It is a source file, or a post with code in it.
    pub has_code: bool,
    pub text: &'a str,
    /// What is known of the next line: its spacing, and the comment around it.
    next: Line<'a>,
    in_block: bool,
    /// The last rule was part of a table.
    was_border: bool,
    assigns_array: bool,
    numbers: usize,
    boards: usize,
}

impl<'a> Document<'a> {
    pub fn scan(text: &'a str) -> Read<'a, Self> {
        let is_junk = |c: char| (c.is_control() && c != '\t' && c != '\n') || c == char::REPLACEMENT_CHARACTER;
        if let Some(nul) = text.matches('\0').next() {
            return Err(Diagnostic::new("input-nul", nul));
        } else if let Some(junk) = text.matches(is_junk).next() {
            return Err(Diagnostic::new("input-not-text", junk));
        }
        let (mut document, mut start, mut count) = (Self { text, ..Self::default() }, 0, 0);
        while start < text.len() {
            let line = first_line(&text[start..]);
            count += usize::from(!line.is_empty());
            limits::LINES.check(count, line)?;
            start = 1 + offset(text, if line.is_empty() { document.space(BLANK, line) } else { document.add(line)? });
        }
        document.demote_numbered_headings();
        let has_commented_cells = document.lines.iter().any(|line| line.has_cells() && line.comment != Comment::None);
        document.has_code |= document.assigns_array && has_commented_cells;
        // The 1 would pass for an answer or a count, and the board be lost.
        let is_mistyped =
            |[size, cell]: &&[Line; 2]| size.kind == LineKind::Lone && size.place() == "1" && cell.is_typo();
        match document.lines.array_windows().find(is_mistyped).filter(|_| !document.has_code) {
            Some([_, cell]) => Err(TokenCounts::of(cell.text).error()),
            None => Ok(document),
        }
    }

    /// `# 2` is a heading, unless it goes on with a comment's rows or its label.
    fn demote_numbered_headings(&mut self) {
        let announces = |line: &Line| line.is_row() || line.label().is_some_and(|label| label.stated == Stated::Below);
        for index in 0..self.lines.len() {
            let marked = |index| self.lines.get(index).filter(|line: &&Line| line.comment == Comment::Line);
            if marked(index).is_some_and(|line| line.kind == LineKind::Lone)
                && !marked(index + 1).is_some_and(Line::is_row)
                && !marked(index.wrapping_sub(1)).is_some_and(announces)
            {
                self.lines[index].kind = LineKind::Fence;
            }
        }
    }

    fn space(&mut self, width: u8, line: &'a str) -> &'a str {
        self.next.spacing = (self.next.spacing + width).min(WIDEST);
        self.next.below_rule |= width == RULE;
        end_of(line)
    }

    /// Returns the end of the line, or of the last line of an array that begins in it.
    fn add(&mut self, whole: &'a str) -> Read<'a, &'a str> {
        let (mut line, is_marked) = uncommented(whole);
        let (bare, was_in_block) = (line.trim_ascii(), self.in_block);
        let is_edge = !is_marked && follow_blocks(whole, &mut self.in_block);
        let in_block = was_in_block || self.in_block || (!is_marked && line.len() < whole.len());
        self.next.comment = match (is_marked, in_block) {
            (true, _) => Comment::Line,
            (_, true) => Comment::Block,
            _ => Comment::None,
        };
        if (is_edge && matches!(bare, "" | "*/" | "*/;" | "\"\"\"" | "'''")) || bare.starts_with("```") {
            self.push(bare, LineKind::Fence)?;
        } else if is_rule(bare) {
            // A Markdown table must have a header, so an empty one is no row.
            let is_header = |it: &Line| it.kind == LineKind::Gaps && !(it.below_rule && self.was_border);
            if let Some(header) =
                self.lines.pop_if(|line| bare.contains('|') && line.text.contains('|') && is_header(line))
            {
                self.next.spacing = header.spacing;
            }
            self.was_border = bare.contains(['|', '+']);
            self.space(RULE, line);
        } else if bare.is_empty() && !self.is_empty_row(line) {
            self.space(BLANK, line);
        } else if !self.push_row(line)? {
            while let Some(array) = Array::find(self.text, line, self.next.comment != Comment::None) {
                line = self.push_array(array, line)?;
            }
            if offset(self.text, line) > offset(self.text, end_of(whole)) {
                follow_blocks(line, &mut self.in_block);
            }
            match split_lead_in(line) {
                Some((head, row)) if self.next.as_row(row)?.is_some() => {
                    self.push_text(head).and_then(|()| self.push_row(row).map(drop))?
                }
                _ => self.push_text(line)?,
            }
        }
        Ok(end_of(line))
    }

    /// Tabs alone are a row of empty cells if tabs part the row above or below, and otherwise only indent.
    fn is_empty_row(&self, line: &'a str) -> bool {
        line.contains('\t') && self.rows_beside(line).any(|row| row.is_tabbed)
    }

    fn rows_beside(&self, line: &'a str) -> impl Iterator<Item = Row<'a>> {
        let above = self.lines.last().filter(|above| above.is_row() && self.next.spacing <= BLANK);
        let below = self.text.get(offset(self.text, end_of(line)) + 1..).map(|it| uncommented(first_line(it)).0);
        above.map(Line::row).into_iter().chain(below.and_then(|below| Row::parse(below).ok()?))
    }

    fn push(&mut self, text: &'a str, kind: LineKind) -> Read<'a, ()> {
        self.push_line(Line { text, kind, ..self.next }, 0)
    }

    fn push_line(&mut self, line: Line<'a>, numbers: usize) -> Read<'a, ()> {
        self.numbers += numbers;
        limits::NUMBERS.check(self.numbers, line.text)?;
        limits::LINES.check(self.lines.len() + 1, line.text)?;
        self.lines.push(line);
        (self.next.spacing, self.next.below_rule) = (if line.kind == LineKind::Gaps { BLANK } else { 0 }, false);
        Ok(())
    }

    fn push_row(&mut self, text: &'a str) -> Read<'a, bool> {
        // A bullet or a rule is not as wide as a row beside it.
        let is_bullet =
            |width| text.trim_start().starts_with("- ") && !self.rows_beside(text).any(|row| row.fields.len() == width);
        self.next
            .as_row(text)?
            .filter(|&(_, width)| !is_bullet(width))
            .map_or(Ok(false), |(line, width)| self.push_line(line, width).map(|()| true))
    }

    fn push_text(&mut self, text: &'a str) -> Read<'a, ()> {
        let text = text.trim_ascii();
        let kind = if is_code(text) { LineKind::Code } else { LineKind::Text };
        self.has_code |= kind == LineKind::Code;
        if text.is_empty() { Ok(()) } else { self.push(text, kind) }
    }

    /// Adds the start of `line` and the array in it. Returns the rest of the array's last line.
    fn push_array(&mut self, mut array: Array<'a>, line: &'a str) -> Read<'a, &'a str> {
        let (start, had_code) = (array.rest, self.has_code);
        let head = &line[..offset(line, start)];
        self.push_text(head)?;
        if self.next.comment == Comment::None && ["//", "/*", "#"].iter().any(|marker| head.contains(marker)) {
            self.next.comment = Comment::Block;
        }
        let read = array.read(head);
        let text = &start[..offset(start, array.rest)];
        // A printed or named array makes no program, but a table without tiles does.
        let is_assigned = is_assignment(head) || head.ends_with(" in ");
        let is_table = |counts: TokenCounts| counts.tiles == 0 && (counts.numbers > 0 || read.is_err());
        self.has_code = had_code || (is_assigned && !names_a_case(head) && is_table(TokenCounts::of(text)));
        self.assigns_array |= is_assigned && self.next.comment == Comment::None;
        let rest = line.get(offset(line, array.rest)..).unwrap_or_else(|| first_line(array.rest));
        let rest = if read.is_ok() { rest } else { end_of(rest) };
        self.boards += read.as_ref().map_or(1, Vec::len);
        limits::BOARDS.check(self.boards, text)?;
        let numbers = read.iter().flatten().map(|found| found.board.height() * found.board.width()).sum();
        self.arrays.push(read);
        self.push_line(Line { text, kind: LineKind::Array, ..self.next }, numbers).map(|()| rest)
    }
}

/// Whether the line is drawn between the rows of a table, or between boards.
fn is_rule(line: &str) -> bool {
    line.chars().all(|c| "-=+|:~_ ".contains(c))
        && ["--", "==", "~~", "__", "+-", "|-", ":-"].iter().any(|dash| line.contains(dash))
}
