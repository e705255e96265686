//! The tests of a program's parts. Each trusts nothing of the others, and checks its claim against the outside.

pub mod answer;
pub mod cuts;
pub mod depth;
pub mod endless;
pub mod output;
pub mod region;
pub mod search;
pub mod slide;
pub mod state;
pub mod watch;

use self::region::Sites;
use super::{
    finding::{Confidence, Fact, Finding, Kind, Mark, Step},
    instrument::outline::Outline,
};
use crate::board::Board;

/// Of a fault in the search.
const STEPS_SHOWN: usize = 11;

/// A finding, with what an edit needs to know of it.
pub struct Fault {
    pub finding: Finding,
    /// The statements of its region.
    pub sites: Sites,
    /// `None` if no edit is to be tried.
    pub test: Option<Test>,
}

/// What a run must show for an edit to be worth a closer look.
pub enum Test {
    /// Within so many steps, no move is wrong.
    Slides {
        board: Board,
        steps: u64,
    },
    /// Within so many steps, no move begins on a wrong board.
    Starts {
        board: Board,
        steps: u64,
    },
    /// It prints this tile. For a wrong depth, that is all the edit has to mend.
    Prints {
        board: Board,
        tile: u64,
        is_depth: bool,
    },
    OneNumber {
        board: Board,
        tile: u64,
    },
}

impl Fault {
    fn new(outline: &Outline, kind: Kind, fact: Fact, sites: Sites, steps: Vec<Step>, test: Option<Test>) -> Self {
        // The line that makes a tile which cannot be, or that ends a winning way.
        let marked = steps.iter().filter(|step| step.mark.is_some_and(|mark| mark != Mark::BoardGone));
        let lines = Vec::from_iter(marked.map(|step| step.line));
        let confidence = if lines.is_empty() { Confidence::PartOnly } else { Confidence::Involved };
        Self {
            finding: Finding { steps, lines, confidence, ..region::finding(outline, kind, fact, &sites) },
            sites,
            test,
        }
    }
}
