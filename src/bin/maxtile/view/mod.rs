//! A solution, or a verdict, as terminal text or as a page.

pub mod page;
pub mod panel;
pub mod replay;
pub mod report;
pub mod story;
pub mod text;
pub mod words;
