//! Gives each board the answer that is stated next to it.

use super::{
    readers::{choose::begins_with_size, found::Found},
    scan::{
        label::{Label, Stated, Trust},
        line::{Kind, Line},
    },
};

/// How many lines of other text may part a board from an answer that has no label with a `:` or `=`.
const NEAR: usize = 3;

/// The most trusted answer between two boards.
#[derive(Clone, Copy)]
struct Answer {
    trust: Trust,
    value: u64,
    /// It has a `:` or an arrow.
    is_certain: bool,
    /// No code parts it from the board above, and from the board below.
    joins_above: bool,
    joins_below: bool,
}

#[derive(Default)]
pub struct Answers {
    /// By the number of boards before them.
    slots: Vec<Option<Answer>>,
    /// The lines of text since the last board, or `None` after code.
    distance: Option<usize>,
}

impl Answers {
    pub fn pass_board(&mut self) {
        self.distance = Some(0);
    }

    pub fn pass_code(&mut self, boards: usize) {
        self.distance = None;
        self.part_from_next(boards);
    }

    pub fn part_from_next(&mut self, boards: usize) {
        if let Some(Some(answer)) = self.slots.get_mut(boards) {
            answer.joins_below = false;
        }
    }

    /// Notes what a line of text states. Returns how many of the lines `below` it are its values.
    pub fn pass_text(&mut self, label: Option<Label>, below: &[Line], boards: usize) -> usize {
        let Some(Label { trust, stated }) = label else {
            self.distance = self.distance.map(|distance| distance + 1);
            return 0;
        };
        let fences = below.iter().take(2).take_while(|line| line.kind == Kind::Fence).count();
        let values: Vec<_> = (fences..fences + boards).map_while(|index| lone_value(&below[index..])).collect();
        match stated {
            Stated::Value(_) if trust == Trust::Arrow && boards > 0 && !self.is_near() => {}
            Stated::Value(value) => self.note(boards, trust, value, true),
            Stated::ValueOrIndex(value) if values.is_empty() && self.is_near() => {
                self.note(boards, trust, value, false)
            }
            _ if values.is_empty() => {}
            _ => {
                // Several values answer as many boards, in order.
                for (before, &value) in (boards + 1 - values.len()..).zip(&values) {
                    self.note(before, trust, value, false);
                }
                return fences + values.len();
            }
        }
        0
    }

    /// Takes the first of `lines` as the last board's answer, if it is a tile alone and near it.
    pub fn pass_number(&mut self, lines: &[Line], boards: usize) -> bool {
        let value = lone_value(lines).filter(|value| value.is_power_of_two() && self.is_near());
        value.map(|value| self.note(boards, Trust::Output, value, false)).is_some()
    }

    fn is_near(&self) -> bool {
        self.distance.is_some_and(|distance| distance <= NEAR)
    }

    fn note(&mut self, boards: usize, trust: Trust, value: u64, is_certain: bool) {
        let answer = Answer { trust, value, is_certain, joins_above: self.distance.is_some(), joins_below: true };
        self.slots.resize(self.slots.len().max(boards + 1), None);
        let rank = |answer: Answer| (answer.joins_above || answer.joins_below, answer.trust);
        if self.slots[boards].is_none_or(|best| rank(answer) > rank(best) && (answer.joins_above || !best.joins_above))
        {
            self.slots[boards] = Some(answer);
        }
    }

    /// An answer belongs to the board above it, or to the one below if the whole list is written so.
    pub fn attach(&self, found: &mut [Found]) {
        let first = self.slots.first().copied().flatten();
        let stand_above =
            first.is_some_and(|first| first.is_certain && first.joins_below) && self.slots.len() <= found.len();
        for (found, slot) in found.iter_mut().zip(self.slots.iter().skip(usize::from(!stand_above))) {
            if let Some(answer) =
                slot.filter(|answer| if stand_above { answer.joins_below } else { answer.joins_above })
                && found.answer.is_none_or(|(trust, _)| answer.trust > trust)
            {
                found.answer = Some((answer.trust, answer.value));
            }
        }
    }
}

/// The number alone on the first line, unless it is or may be a size.
fn lone_value(lines: &[Line]) -> Option<u64> {
    let touches_row = lines.get(1).is_some_and(|next| matches!(next.kind, Kind::Row | Kind::Gaps) && next.spacing == 0);
    lines.first()?.lone().filter(|_| !touches_row && !begins_with_size(lines))?.value
}
