//! What a reader proposes.

use crate::{
    board::Board,
    input::{
        fault::{Cause, Doubt, Read, Shape},
        limits,
        scan::{label::Trust, line::Line},
    },
};

/// The boards of a block, or why a reader does not fit it.
pub type Reading<'a> = Read<'a, Vec<Found<'a>>>;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Form {
    Sized,
    Grid,
    Array,
}

pub struct Found<'a> {
    pub board: Board,
    /// The text with which it begins.
    pub at: &'a str,
    pub form: Form,
    pub answer: Option<(Trust, u64)>,
    pub doubt: Option<Doubt>,
}

impl<'a> Found<'a> {
    pub fn new(board: Board, form: Form, lines: &[Line<'a>]) -> Self {
        Self { board, at: lines[0].text, form, answer: lines.last().and_then(Line::answer), doubt: None }
    }

    pub fn shape(&self) -> Shape {
        Shape::of(&self.board)
    }

    pub fn is_judge_format(&self) -> bool {
        self.form == Form::Sized && self.doubt.is_none()
    }

    pub fn doubted(self, doubt: Option<Doubt>) -> Self {
        Self { doubt: doubt.or(self.doubt), ..self }
    }

    pub fn add_to(self, list: &mut Vec<Self>) -> Read<'a, ()> {
        if list.len() == limits::BOARDS {
            return Err(Cause::TooManyBoards.at(self.at));
        }
        list.push(self);
        Ok(())
    }
}
