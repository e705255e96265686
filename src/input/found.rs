//! A board as it was read.

use std::rc::Rc;

use super::{Answer, Diagnostic, Read, limits};
use crate::board::Board;

/// The boards of some lines, or why they make none.
pub type Reading<'a> = Read<'a, Vec<Found<'a>>>;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Form {
    Sized,
    Grid,
    Array,
}

#[derive(Clone)]
pub struct Found<'a> {
    /// An array is read once, and shared by the readings with and without a count.
    pub board: Rc<Board>,
    /// The text with which it begins.
    pub at: &'a str,
    pub form: Form,
    /// It is a value in the code, and not in a comment or a string.
    pub is_literal: bool,
    pub answer: Option<Answer>,
    pub warning: Option<Box<Diagnostic<'a>>>,
}

impl<'a> Found<'a> {
    pub fn new(board: Board, form: Form, at: &'a str) -> Self {
        Self { board: board.into(), at, form, is_literal: false, answer: None, warning: None }
    }

    /// The height and the width.
    pub fn sides(&self) -> (usize, usize) {
        (self.board.height(), self.board.width())
    }

    pub fn is_square(&self) -> bool {
        self.board.height() == self.board.width()
    }

    pub fn is_judge_format(&self) -> bool {
        self.form == Form::Sized && self.warning.is_none()
    }

    pub fn shape(&self) -> String {
        format!("{}×{}", self.board.height(), self.board.width())
    }

    /// A message about this reading and another that fits too.
    pub fn versus(&self, id: &'static str, other: &Found) -> Diagnostic<'a> {
        Diagnostic::new(id, self.at.trim()).with("read", self.shape()).with("other", other.shape())
    }

    /// Gives it the warning `id`, if `condition` holds.
    pub fn warn_if(mut self, condition: bool, id: &'static str) -> Self {
        if condition {
            self.warning = Some(Diagnostic::new(id, self.at).with("read", self.shape()).into());
        }
        self
    }

    pub fn add_to(self, list: &mut Vec<Self>) -> Read<'a, ()> {
        limits::BOARDS.check(list.len() + 1, self.at).map(|()| list.push(self))
    }
}
