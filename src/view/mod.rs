//! Values to words, in English and Korean, and to terminal text and page data.

mod advice;
pub mod block;
mod catalogue;
pub mod finding;
pub mod group;
pub mod input;
pub mod messages;
pub mod page;
pub mod panel;
pub mod record;
pub mod report;
mod source;
pub mod stage;
pub mod starter;
pub mod steps;
pub mod story;
pub mod strict;
pub mod style;
pub mod table;
pub mod text;
pub mod tree;
pub mod words;
