//! Judging somebody's solution, and the test data for it.
//!
//! The judge knows nothing of processes, files or clocks: it asks a [`runner::Runner`]. Its budgets
//! are counts of runs or positions, so the same outputs give the same report on any machine.

pub mod boards;
pub mod check;
pub mod clock;
pub mod diagnosis;
pub mod export;
pub mod form;
pub mod language;
pub mod monitor;
pub mod portable;
pub mod report;
pub mod runner;
mod shrink;
pub mod stage;
pub mod strict;
pub mod trial;

#[cfg(test)]
mod tests;
