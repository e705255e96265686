//! A solution as steps and choices.

pub mod cuts;
pub mod limit;
pub mod replay;
pub mod story;
