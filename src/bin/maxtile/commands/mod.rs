//! One file for each command: its arguments, and what it prints.

pub mod check;
pub mod completions;
pub mod explain;
pub mod export;
pub mod generate;
pub mod play;
pub mod solve;
pub mod start;
pub mod submission;
pub mod validate;
