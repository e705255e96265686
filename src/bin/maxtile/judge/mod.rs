//! Judging somebody's solution, and the test data for it.

pub mod boards;
pub mod check;
pub mod export;
pub mod mistakes;
mod parallel;
pub mod program;
mod shrink;
pub mod strict;
pub mod trial;
