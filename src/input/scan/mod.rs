//! From text to lines of a known kind. No board is chosen here.

mod array;
pub mod census;
mod code;
pub mod document;
pub mod label;
pub mod line;
pub mod number;
pub mod row;
