//! From a board to a proven solution. Each folder uses only those below it.
//!
//! | Folder | Job |
//! |---|---|
//! | [`questions`] | What is asked, as a series of goals: can this tile be made in so many moves? |
//! | [`choice`] | Which engine works on a goal, and for how long |
//! | [`engines`] | The searches: a beam that guesses, and three that prove |
//! | [`pruning`] | The mass bound and the cuts, each with its argument |
//! | [`runtime`] | Limits, progress, memory and threads |

mod choice;
mod engines;
mod options;
mod pruning;
mod questions;
mod runtime;
mod solution;

pub use options::{Options, Progress, Strategy};
pub use questions::{Table, TableRow, reach, solve, solve_each, table};
pub use solution::{Solution, Stop};

#[cfg(test)]
mod tests;
