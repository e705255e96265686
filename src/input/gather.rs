//! Walks through a document and accounts for each line: one that holds cells becomes part of a board,
//! a warning or the error.

use std::ops::Range;

use super::{
    answers::Answers,
    fault::{Cause, Doubt, Fault, Read},
    limits,
    readers::{
        choose::{after_count, begins_with_size, choose},
        count::{Count, is_count},
        edge::{Likeness, likeness, split_doubt},
        found::{Form, Found, Reading},
    },
    scan::{
        census::Census,
        document::Document,
        label::{Label, names_a_case},
        line::{Kind, Line},
    },
};

/// The boards of a document, and the doubts that belong to no one board.
#[derive(Default)]
pub struct Gathered<'a> {
    pub found: Vec<Found<'a>>,
    pub doubts: Vec<(&'a str, Doubt)>,
}

#[derive(Default)]
struct Walk<'a, 'l> {
    lines: &'l [Line<'a>],
    has_code: bool,
    gathered: Gathered<'a>,
    answers: Answers,
    count: Option<Count<'a>>,
    /// Among code, oblong grids and arrays are boards only if there is no likelier one.
    unlikely: Vec<Found<'a>>,
    /// Why the first of the skipped lines is no board.
    first_skipped: Option<Fault<'a>>,
}

/// There is at least one board.
pub fn gather(text: &str) -> Read<'_, Gathered<'_>> {
    let Document { lines, arrays, hidden, has_code } = Document::scan(text)?;
    let mut walk = Walk { lines: &lines, has_code, ..Walk::default() };
    hidden.into_iter().try_for_each(|row| walk.skip(row, Cause::PartlyCommented.at(row.trim())))?;
    let (mut arrays, mut index) = (arrays.into_iter(), 0);
    while let Some(line) = lines.get(index) {
        index += match line.kind {
            Kind::Row | Kind::Lone | Kind::Gaps => walk.block(index)?,
            Kind::Text => 1 + walk.text(index)?,
            Kind::Array | Kind::BrokenArray => {
                let found = |board| Found { board, at: line.text, form: Form::Array, answer: None, doubt: None };
                let reading = arrays.next().into_iter().map(|board| board.map(found)).collect();
                walk.take(reading, index..index + 1)?;
                1
            }
            Kind::Code => {
                walk.answers.pass_code(walk.gathered.found.len());
                1
            }
            // What stands above a comment is code, whether or not it looks so.
            Kind::Fence if has_code && !line.text.starts_with("```") => {
                walk.answers.part_from_next(walk.gathered.found.len());
                1
            }
            Kind::Fence => 1,
        };
    }
    walk.finish(text)
}

impl<'a> Walk<'a, '_> {
    /// Reads the rows from `start` on, and returns how many they are.
    fn block(&mut self, start: usize) -> Read<'a, usize> {
        // A rule above a size line parts two boards, which need not be written alike.
        let goes_on = |&index: &usize| match &self.lines[index..] {
            lines @ [size, row, ..] if size.below_rule && row.spacing == 0 && begins_with_size(lines) => false,
            lines => lines.first().is_some_and(Line::is_row),
        };
        let end = start + 1 + (start + 1..).take_while(goes_on).count();
        let block = &self.lines[start..end];
        let mut numbered = block.iter().filter(|line| line.kind != Kind::Gaps);
        let Some(first) = numbered.next() else { return Ok(block.len()) };
        let (is_alone, boards) = (numbered.next().is_none(), self.gathered.found.len());
        let reading = choose(block).map_err(|fault| self.blame_typo(fault, end));
        let lone = first.lone().filter(|_| !self.is_above_typo(end));
        match (lone, reading) {
            (Some(number), reading)
                if boards == 0 && self.count.is_none() && is_count(&reading, block, &self.lines[end..]) =>
            {
                self.count = Some(Count {
                    number,
                    fault: reading.err().filter(|_| is_alone),
                    is_binding: start == 0 || !is_alone,
                });
                self.take(after_count(block), start..end)?;
            }
            (Some(_), Err(fault)) if is_alone => {
                let may_be_cell =
                    self.gathered.found.last().is_some_and(|last| last.shape().1 == 1 && last.form == Form::Grid);
                if (may_be_cell || !self.answers.pass_number(block, boards)) && !self.has_code {
                    self.skip(first.text, fault)?;
                }
            }
            (_, reading) => self.take(reading, start..end)?,
        }
        Ok(block.len())
    }

    fn is_above_typo(&self, end: usize) -> bool {
        let is_typo = |line: &Line| Census::of([line.text]).is_damaged_row(line.is_heading());
        self.lines.get(end).is_some_and(|line| line.kind == Kind::Text && is_typo(line))
    }

    /// A board that ends too early at a line of text has its fault in that line.
    fn blame_typo(&self, fault: Fault<'a>, end: usize) -> Fault<'a> {
        match self.lines.get(end) {
            Some(line)
                if fault.incomplete && line.kind == Kind::Text && (self.is_above_typo(end) || !line.is_heading()) =>
            {
                Census::of([line.text]).fault(line.text)
            }
            Some(_) => fault.incomplete(false),
            None => fault,
        }
    }

    /// Objects to a line just above or below the boards that may be a row of one.
    fn check_edges(&mut self, found: &[Found<'a>], range: &Range<usize>) -> Read<'a, ()> {
        let lines = self.lines;
        let above = found.first().zip(lines[..range.start].last()).map(|(found, line)| (found, line, None));
        let open_below = found.last().filter(|found| found.answer.is_none());
        let below = open_below.zip(lines.get(range.end)).map(|(found, line)| (found, line, lines.get(range.end + 1)));
        for (found, line, beyond) in above.into_iter().chain(below) {
            let fault = || Census::of([line.text]).fault(line.text);
            match likeness(found, line, beyond) {
                Likeness::Likely => return Err(fault()),
                Likeness::Possible => self.skip(line.text, fault())?,
                Likeness::Unlike => {}
            }
        }
        Ok(())
    }

    /// Whether the lines must be boards. Among code that takes a size line: numbers are more often something else.
    fn must_be_boards(&self, reading: &Reading, lines: &[Line], above: Option<&Line>) -> bool {
        let is_value = above.is_some_and(|above| match lines[0].kind {
            Kind::Array => false,
            Kind::BrokenArray => above.kind == Kind::Code || above.text.ends_with('='),
            _ => above.text.ends_with('['),
        });
        let is_sized = |found: &Vec<Found>| found.first().is_some_and(Found::is_judge_format);
        let is_size_line = |[size, row]: &[Line; 2]| size.kind == Kind::Lone && row.kind == Kind::Row;
        !(self.has_code || is_value)
            || (!lines[0].text.contains(',')
                && (reading.as_ref().is_ok_and(is_sized) || lines.array_windows().take(2).any(is_size_line)))
    }

    /// Keeps the boards of some lines, or fails with them.
    fn take(&mut self, reading: Reading<'a>, range: Range<usize>) -> Read<'a, ()> {
        let (lines, above) = (&self.lines[range.clone()], self.lines[..range.start].last());
        let is_sure = self.must_be_boards(&reading, lines, above);
        if !is_sure && !Census::of(lines.iter().map(|line| line.text)).has_tiles() {
            self.first_skipped = self.first_skipped.or(reading.err().filter(|_| !self.has_code));
            return Ok(());
        }
        let boards = match reading.and_then(|found| self.check_edges(&found, &range).map(|()| found)) {
            Err(fault) if !is_sure && fault.cause != Cause::TooManyBoards => {
                return lines.iter().try_for_each(|line| self.skip(line.text, fault));
            }
            reading => reading?,
        };
        let mut is_titled = above.is_some_and(|above| above.kind == Kind::Text && names_a_case(above.text));
        for found in boards {
            let is_likely =
                is_sure || (found.shape().is_square() && (found.doubt.is_none() || found.board.height() > 2));
            let list = if is_likely { &mut self.gathered.found } else { &mut self.unlikely };
            let doubt = list.last().and_then(|last| split_doubt(last, &found, is_titled));
            found.doubted(doubt).add_to(list)?;
            if is_likely {
                self.answers.pass_board();
            }
            is_titled = false;
        }
        let mut remarked = lines.iter().filter(|line| line.is_row() && line.remark().starts_with(char::is_alphabetic));
        remarked.try_for_each(|line| self.doubt(line.text, Doubt::Remark, Cause::StrayCells.at(line.remark())))
    }

    /// Accounts for a line of text, and returns how many lines below it are the values that it announces.
    fn text(&mut self, index: usize) -> Read<'a, usize> {
        let (line, below) = (&self.lines[index], &self.lines[index + 1..]);
        let (census, label) = (Census::of([line.text]), Label::read(line.text));
        let is_damaged_row = census.is_damaged_row(false) && census.is_damaged_row(line.is_heading());
        let has_numbers = |line: &Line| line.is_row() || line.kind == Kind::Array;
        let touches_rows = (line.spacing == 0 && self.lines[..index].last().is_some_and(has_numbers))
            || below.first().is_some_and(|next| next.spacing == 0 && has_numbers(next));
        if is_damaged_row && touches_rows && !self.has_code {
            return Err(census.fault(line.text));
        }
        if (is_damaged_row || census.run > 2) && (!self.has_code || census.has_tiles()) {
            self.skip(line.text, census.fault(line.text))?;
        }
        Ok(self.answers.pass_text(label, below, self.gathered.found.len()))
    }

    fn skip(&mut self, line: &'a str, fault: Fault<'a>) -> Read<'a, ()> {
        let first = *self.first_skipped.get_or_insert(fault);
        self.doubt(line, Doubt::Skipped, first)
    }

    fn doubt(&mut self, line: &'a str, doubt: Doubt, fault: Fault<'a>) -> Read<'a, ()> {
        self.gathered.doubts.push((line, doubt));
        if self.gathered.doubts.len() > limits::WARNINGS { Err(fault) } else { Ok(()) }
    }

    fn finish(mut self, text: &'a str) -> Read<'a, Gathered<'a>> {
        let unlikely = std::mem::take(&mut self.unlikely);
        if self.gathered.found.is_empty() {
            (self.gathered.found, self.answers) = (unlikely, Answers::default());
        } else {
            unlikely.iter().try_for_each(|found| self.skip(found.at, Cause::StrayCells.at(found.at)))?;
        }
        let count = self.count.take().filter(|_| !self.has_code);
        if self.gathered.found.is_empty() {
            let start = self.lines.first().map_or(&text[..0], |line| &line.text[..0]);
            let fault = count.and_then(|count| count.fault).or(self.first_skipped);
            return Err(fault.unwrap_or(Cause::NoBoard.at(start).incomplete(true)));
        }
        if let Some(count) = count
            && let Err(fault) = count.check(&self.gathered.found)
        {
            if count.is_binding { Err(fault) } else { self.skip(count.number.word, fault) }?;
        }
        self.answers.attach(&mut self.gathered.found);
        Ok(self.gathered)
    }
}
