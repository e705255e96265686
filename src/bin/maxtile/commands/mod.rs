//! One file for each command: its arguments, and what it prints.

pub mod completions;
pub mod explain;
pub mod play;
pub mod solve;
pub mod check;
pub mod generate;
pub mod validate;
pub mod export;
pub mod submission;
