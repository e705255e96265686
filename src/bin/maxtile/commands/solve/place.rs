//! Where a board came from, as its result names it.

use std::io;

use maxtile::{Case, say};
use serde::Serialize;

use crate::{
    source::Source,
    terminal::{self, lang},
};

pub struct Place<'a> {
    pub source: &'a Source,
    pub case: &'a Case,
    /// Counted from 1, if the input has several boards.
    pub number: Option<usize>,
    /// Whether there are several inputs, or a folder.
    pub is_batch: bool,
}

#[derive(Serialize)]
struct Named<T> {
    file: String,
    line: usize,
    #[serde(flatten)]
    record: T,
}

impl Place<'_> {
    /// The file, with the line if it has several boards.
    pub fn label(&self) -> String {
        self.source.name() + &self.number.map(|_| format!(":{}", self.case.line)).unwrap_or_default()
    }

    pub fn print_json(&self, record: impl Serialize) -> io::Result<()> {
        if !self.is_batch {
            return terminal::print_json(&record);
        }
        let file = self.source.path().map_or("-".into(), |path| path.to_string_lossy().into());
        terminal::print_json(&Named { file, line: self.case.line, record })
    }

    /// On standard error. The number of the board is that of its line among one input's answers.
    pub fn note(&self, message: &str) {
        let board = self.number.map(|number| say!(lang(), "solve-board", number = number) + ": ");
        terminal::note(format_args!(
            "{}:{}: {}{message}",
            self.source.name(),
            self.case.line,
            board.unwrap_or_default()
        ));
    }
}
