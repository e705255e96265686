//! From a block of rows to boards. Each reader takes every row of the block or fails, so none can
//! drop one, and [`choose`] decides among those that fit.

mod alignment;
pub mod choose;
pub mod count;
pub mod edge;
pub mod found;
mod grid;
mod sized;
mod table;
