//! Walks through a document and accounts for each line: one that holds cells becomes part of a board,
//! a warning or the error.

use std::ops::Range;

use super::{
    Comment, Diagnostic, Document, Form, Found, Line, LineKind, Read, Reading, TokenCounts, answers::Answers, block,
    code::is_assignment, label::names_a_case, limits, sized::begins_with_size, skip_gaps, tokens::are_mostly_tiles,
};

#[derive(Default)]
pub struct Walk<'a> {
    /// There is at least one.
    pub found: Vec<Found<'a>>,
    /// The lines that hold cells and are part of no board, each with the reason.
    pub skipped: Vec<(&'a str, Diagnostic<'a>)>,
    has_code: bool,
    answers: Answers,
    broken_literal: Option<Diagnostic<'a>>,
}

impl<'a> Walk<'a> {
    pub fn through(Document { text, lines, arrays, has_code, .. }: &Document<'a>) -> Read<'a, Self> {
        let (mut walk, mut arrays, mut index) = (Self { has_code: *has_code, ..Self::default() }, arrays.iter(), 0);
        while let Some(line) = lines.get(index) {
            index += match line.kind {
                LineKind::Row | LineKind::Lone | LineKind::Gaps => walk.block(lines, index)?,
                LineKind::Text | LineKind::Code => 1 + walk.text(lines, index)?,
                LineKind::Array => arrays.next().map_or(Ok(1), |it| walk.take(it.clone(), lines, index..index + 1))?,
                LineKind::Fence => 1,
            };
        }
        walk.finish(&lines.first().map_or(*text, |line| line.text)[..0])
    }

    /// Reads the rows from `start` on, and returns how many they are.
    fn block(&mut self, lines: &[Line<'a>], start: usize) -> Read<'a, usize> {
        // A rule above a size line parts two boards, which need not be written alike.
        let goes_on = |&index: &usize| match &lines[index..] {
            lines @ [size, row, ..] if size.below_rule && row.spacing == 0 && begins_with_size(lines) => false,
            lines => lines.first().is_some_and(Line::is_row),
        };
        let end = start + 1 + (start + 1..).take_while(goes_on).count();
        let block @ [first, rest @ ..] = skip_gaps(&lines[start..end]) else { return Ok(end - start) };
        let mut reading = block::read(&lines[start..end]);
        let (next, is_alone) = (lines.get(end), first.kind == LineKind::Lone && skip_gaps(rest).is_empty());
        match reading {
            Err(error) if is_alone => {
                let lacks_row = |grid: &Found| grid.board.width() == 1 || !(grid.is_square() || first.is_single());
                let last = self.found.last_mut().filter(|last| last.form != Form::Grid || !lacks_row(last));
                let is_answer = last.is_some_and(|last| self.answers.pass_number(block, last));
                return if is_answer || self.has_code { Ok(()) } else { self.skip(first.text, error) }
                    .map(|()| end - start);
            }
            // A board that ends too early at a line of text has its error in that line.
            Err(error) if error.incomplete && next.is_some() => {
                let typo = next.filter(|next| next.kind == LineKind::Text && !next.is_heading());
                reading = Err(typo.map_or(error.incomplete(false), |typo| TokenCounts::of(typo.text).error()));
            }
            _ => {}
        }
        self.take(reading, lines, start..end)
    }

    /// Keeps the boards of some lines, or fails with them. Returns how many the lines are.
    fn take(&mut self, reading: Reading<'a>, lines: &[Line<'a>], range: Range<usize>) -> Read<'a, usize> {
        let (rows, above, below) = (&lines[range.clone()], lines[..range.start].last(), lines.get(range.end));
        let is_array = rows[0].kind == LineKind::Array;
        let is_listed = rows[0].text.contains(',') && rows[0].text.starts_with([' ', '\t', '[', '{', '(']);
        let is_literal = self.has_code && rows[0].comment == Comment::None && (is_array || is_listed);
        let is_size_line = |[size, row]: &[Line; 2]| size.kind == LineKind::Lone && row.kind == LineKind::Row;
        let is_sized =
            rows.array_windows().take(2).any(is_size_line) || reading.iter().flatten().any(Found::is_judge_format);
        // Among code only a size line says that numbers must be a board.
        let is_sure = !self.has_code || (is_sized && !is_literal);
        if !is_sure && !are_mostly_tiles(rows.iter().map(|row| row.text)) {
            return Ok(rows.len());
        }
        let checked = reading.and_then(|found| {
            let last = &found[found.len() - 1];
            self.check_neighbour(&found[0], above)?;
            self.check_neighbour(last, below.filter(|_| last.answer.is_none()))?;
            // Such rows are a list of values, or what is left of a broken array.
            let is_list = is_literal && !is_array && (!last.is_square() || last.board.height() == 1);
            if is_list { Err(Diagnostic::new("input-no-board", last.at)) } else { Ok(found) }
        });
        match checked {
            Err(error) if is_literal && is_array => self.broken_literal = self.broken_literal.take().or(Some(error)),
            Err(error) if !is_sure => rows.iter().try_for_each(|row| self.skip(row.text, error.clone()))?,
            checked => {
                for (index, found) in checked?.into_iter().enumerate() {
                    let is_titled = index == 0 && above.is_some_and(|above| names_a_case(above.text));
                    let is_split = self.found.last().map_or(Ok(false), |last| may_continue(last, &found, is_titled))?;
                    Found { is_literal, ..found }.warn_if(is_split, "input-warning-split").add_to(&mut self.found)?;
                    self.answers.distance = Some(0);
                }
            }
        }
        Ok(rows.len())
    }

    /// Nothing says where a grid begins or ends, so the line on each side of it must be unlike its rows.
    fn check_neighbour(&mut self, grid: &Found, line: Option<&Line<'a>>) -> Read<'a, ()> {
        let Some(line) = line.filter(|line| grid.form == Form::Grid && !line.has_cells()) else { return Ok(()) };
        let (counts, is_heading, (height, width)) = (TokenCounts::of(line.text), line.is_heading(), grid.sides());
        let is_label = is_heading || line.text.contains(['=', ':']);
        let is_as_wide = counts.words == width && (counts.may_be_cells() > 0 || height + 1 == width) && !is_label;
        let holds_row = counts.run >= width.max(2) && (height != width || width == 2);
        if line.kind == LineKind::Text && (counts.is_damaged_row(|| is_heading) || holds_row || is_as_wide) {
            return Err(counts.error());
        }
        // A board that has lost a row is oblong. A heading or an answer has a number of its own, but no fields.
        let is_title = is_heading || line.text.trim_matches(['[', ']', '(', ')', '.', ' ']).parse::<u8>().is_ok();
        let own = if line.answer().is_some() && counts.run < 2 { counts.with_digits } else { usize::from(is_title) };
        let has_own = height * width > 2 && width > 1 && !line.text.contains([',', ';', '|', '\t']);
        let may_be_row = counts.with_digits > if has_own { own } else { 0 };
        if height != width && (may_be_row || width == 1) { self.skip(line.text, counts.error()) } else { Ok(()) }
    }

    /// Accounts for a line of text or code, and returns how many lines below it are the values that it announces.
    fn text(&mut self, lines: &[Line<'a>], index: usize) -> Read<'a, usize> {
        let (line, below) = (&lines[index], &lines[index + 1..]);
        let row_above = lines[..index].last().filter(|above| above.has_cells() && line.spacing == 0);
        // Among code `ans = 8` is a statement, unless it is in a comment or just below a post's board.
        let is_bare = self.has_code && line.comment == Comment::None;
        let ends_board = row_above.is_some_and(|above| above.is_row() && above.comment == Comment::None);
        if line.kind == LineKind::Code || (is_bare && !ends_board && is_assignment(line.text)) {
            self.answers.pass_code(&self.found);
            return Ok(0);
        }
        let counts = TokenCounts::of(line.text);
        let is_damaged_row = counts.is_damaged_row(|| line.is_heading());
        let touches_rows =
            row_above.is_some() || below.first().is_some_and(|next| next.spacing == 0 && next.has_cells());
        if is_damaged_row && touches_rows && (!self.has_code || row_above.is_some_and(|it| it.kind == LineKind::Lone)) {
            return Err(counts.error());
        } else if (is_damaged_row || counts.run > 2) && (!self.has_code || are_mostly_tiles([line.text])) {
            self.skip(line.text, counts.error())?;
        }
        Ok(if is_bare && self.found.is_empty() { 0 } else { self.answers.pass_text(line, below, &mut self.found) })
    }

    fn skip(&mut self, line: &'a str, reason: Diagnostic<'a>) -> Read<'a, ()> {
        self.skipped.push((line, reason));
        if self.skipped.len() > limits::WARNINGS { Err(self.skipped.swap_remove(0).1) } else { Ok(()) }
    }

    fn finish(mut self, start: &'a str) -> Read<'a, Self> {
        // Among code only the likeliest are boards: squares before other shapes, and then comments before literals.
        let has_code = self.has_code;
        let is_square = |found: &Found| found.is_square() && (found.warning.is_none() || found.board.height() > 2);
        let rank = |found: &Found| (!has_code || is_square(found), !found.is_literal);
        let best = self.found.iter().map(rank).max();
        if let Some(error) = self.broken_literal.take().filter(|_| best < Some((true, true))) {
            return Err(error);
        } else if best.is_none() {
            let reason = self.skipped.into_iter().next().map(|(_, reason)| reason);
            return Err(reason.unwrap_or(Diagnostic::new("input-no-board", start).incomplete(true)));
        }
        self.answers.finish(&mut self.found);
        let unlikely: Vec<_> = self.found.extract_if(.., |found| Some(rank(found)) != best).map(|it| it.at).collect();
        unlikely.into_iter().try_for_each(|at| self.skip(at, Diagnostic::new("input-stray-cells", at))).map(|()| self)
    }
}

/// Two grids of one width, not both square, may be one board with a line in its midst. A last empty
/// cell can make one look narrower. A heading settles it, unless together they would be square.
fn may_continue<'a>(above: &Found<'a>, below: &Found, is_titled: bool) -> Read<'a, bool> {
    let ((top, top_width), (bottom, bottom_width)) = (above.sides(), below.sides());
    if above.form == Form::Grid && top == 1 && above.board.to_rows() == [[bottom as u64, bottom_width as u64]] {
        return Err(above.versus("input-sides-or-row", below));
    }
    let may_stack = above.form == Form::Grid && below.form == Form::Grid && top_width.abs_diff(bottom_width) <= 1;
    let width = top_width.max(bottom_width);
    let is_settled = is_titled && top.min(bottom) > 1 && !(width..=width + 1).contains(&(top + bottom));
    Ok(may_stack && !(above.is_square() && below.is_square()) && !is_settled)
}
