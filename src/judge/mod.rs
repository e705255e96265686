//! Judging somebody's solution, and the test data for it.
//!
//! The judge knows nothing of processes, files or clocks: it asks a [`runner::Runner`]. Its budgets
//! are counts of runs or positions, so the same outputs give the same report on any machine.

pub mod language;
pub mod monitor;
pub mod runner;
