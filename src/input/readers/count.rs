//! A number above the first board that says how many boards the whole input has.

use super::{
    choose::after_count,
    found::{Form, Found, Reading},
};
use crate::input::{
    fault::{Cause, Fault, Read},
    scan::{
        line::{Kind, Line},
        number::Number,
    },
};

pub struct Count<'a> {
    pub number: Number<'a>,
    /// What is wrong with its block if it is no count.
    pub fault: Option<Fault<'a>>,
    /// Nothing suggests that it is part of the text around the boards.
    pub is_binding: bool,
}

/// Whether the block's first number can count the boards, and is no likelier as the start of its `reading`.
pub fn is_count(reading: &Reading, block: &[Line], below: &[Line]) -> bool {
    let is_likelier = match reading {
        Ok(found) => {
            let is_grid = found[0].form == Form::Grid && found[0].board.width() > 1;
            found[0].is_judge_format() || is_grid || !below.iter().any(|line| line.is_row() || line.kind == Kind::Array)
        }
        Err(fault) => fault.cause == Cause::SizeOrCount,
    };
    !is_likelier && after_count(block).is_ok()
}

impl<'a> Count<'a> {
    /// There is at least one board.
    pub fn check(&self, boards: &[Found]) -> Read<'a, ()> {
        let (first, found, expected) = (&boards[0], boards.len(), self.number.value.unwrap_or(0));
        // Above an array, or above a heading and its rows, it may be a size instead.
        let is_size = first.form != Form::Sized && first.shape().is_square() && first.board.height() as u64 == expected;
        if found as u64 == expected || is_size {
            return Ok(());
        }
        let miscount = Cause::BoardCount { found, expected }.at(self.number.word).incomplete((found as u64) < expected);
        Err(self.fault.filter(|_| first.form == Form::Grid).unwrap_or(miscount))
    }
}
