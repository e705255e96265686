//! A solution as steps and choices.

pub mod limit;
pub mod replay;
pub mod story;
