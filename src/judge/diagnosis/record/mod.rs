//! From what a copy wrote to the moves that the program made.
//!
//! A `trace` is the record as events, and `spans` are its calls and loops. `writes` are the changes to its boards.
//! A `reading` says which calls and loops drive the search, and with that `moves` joins the writes into moves.

pub mod moves;
pub mod position;
pub mod reading;
pub mod spans;
pub mod steps;
pub mod trace;
pub mod writes;

use std::iter;

use self::{
    spans::Span,
    trace::{Layout, Trace},
    writes::Write,
};
use super::instrument::{copy::Mode, outline::Outline};
use crate::board::Board;

pub struct Recording {
    pub trace: Trace,
    pub spans: Vec<Span>,
    /// For each event, the innermost span that holds it.
    holders: Vec<Option<usize>>,
    pub writes: Vec<Write>,
}

impl Recording {
    pub fn new(outline: &Outline, stderr: &str, input: &Board, modes: &[Mode], layout: &Layout) -> Self {
        let trace = Trace::read(stderr, input, outline.sites.len(), layout);
        let ((spans, holders), writes) = (spans::spans(outline, &trace, modes), writes::find(outline, &trace, modes));
        Self { trace, spans, holders, writes }
    }

    /// The spans that hold an event, from the innermost.
    pub fn around(&self, event: usize) -> impl Iterator<Item = (usize, &Span)> {
        let holder = self.holders.get(event).copied().flatten();
        iter::successors(holder, |&inner| self.spans[inner].parent).map(|at| (at, &self.spans[at]))
    }
}
