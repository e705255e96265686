//! A solution as steps and choices, and the lesson's searches.

pub mod breadth_first;
pub mod cuts;
pub mod limit;
pub mod replay;
pub mod story;
pub mod tree;
