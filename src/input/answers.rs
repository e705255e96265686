//! Gives each board the answer that is stated next to it.

use super::{Answer, Found, Label, Line, LineKind, Stated, Trust, sized::begins_with_size};

/// How many lines of other text may part a board from an answer that has no label with a `:` or `=`.
const NEAR: usize = 3;

#[derive(Default)]
pub struct Answers {
    /// The lines of text since the last board, or `None` after code: no answer is taken from across that.
    pub distance: Option<usize>,
    before_boards: Option<Answer>,
}

impl Answers {
    pub fn pass_code(&mut self, found: &[Found]) {
        (self.distance, self.before_boards) = (None, self.before_boards.filter(|_| !found.is_empty()));
    }

    /// Notes what a line of text states. Returns how many of the lines `below` it are its values.
    pub fn pass_text(&mut self, line: &Line, below: &[Line], found: &mut [Found]) -> usize {
        let Some(Label { trust, stated }) = line.label() else {
            self.distance = self.distance.map(|distance| distance + 1);
            return 0;
        };
        let fences = below.iter().take(2).take_while(|line| line.kind == LineKind::Fence).count();
        let values: Vec<_> = (fences..fences + found.len()).map_while(|index| lone_value(&below[index..])).collect();
        let (values, taken) = match stated {
            Stated::Value(value) if found.is_empty() => {
                self.before_boards = self.before_boards.max(Some((trust, value)));
                return 0;
            }
            Stated::Value(value) if trust != Trust::Arrow || self.is_near() => (vec![value], 0),
            Stated::ValueOrIndex(value) if values.is_empty() && self.is_near() => (vec![value], 0),
            Stated::ValueOrIndex(_) | Stated::Below if !values.is_empty() => (values.clone(), fences + values.len()),
            _ => return 0,
        };
        // Several values answer as many boards, in order.
        for (found, &value) in found.iter_mut().rev().zip(values.iter().rev()).filter(|_| self.distance.is_some()) {
            found.answer = found.answer.filter(|&(best, _)| best >= trust).or(Some((trust, value)));
        }
        taken
    }

    /// Takes the first of `lines` as the last board's answer, if it is a tile alone and near it.
    pub fn pass_number(&self, lines: &[Line], last: &mut Found) -> bool {
        let value = lone_value(lines).filter(|value| value.is_power_of_two() && self.is_near());
        last.answer = last.answer.filter(|&(trust, _)| trust > Trust::Wrong).or(value.map(|it| (Trust::Output, it)));
        value.is_some()
    }

    fn is_near(&self) -> bool {
        self.distance.is_some_and(|distance| distance <= NEAR)
    }

    /// If an answer stands above the first board and none below the last, each belongs to the board below it.
    pub fn finish(&self, found: &mut [Found]) {
        if self.before_boards.is_some() && found.last().is_some_and(|last| last.answer.is_none()) {
            found.iter_mut().fold(self.before_boards, |answer, found| std::mem::replace(&mut found.answer, answer));
        }
    }
}

/// The number alone on the first line, unless it is or may be a size.
fn lone_value(lines: &[Line]) -> Option<u64> {
    let is_row = |next: &Line| matches!(next.kind, LineKind::Row | LineKind::Gaps) && next.spacing == 0;
    lines.first()?.lone().filter(|_| !lines.get(1).is_some_and(is_row) && !begins_with_size(lines))?.value
}
