//! The boards that a search may leave out, and why.

mod batch_expander;
mod bound;
mod cuts;
mod expander;

pub use batch_expander::{BatchExpander, Children, Layout, NARROW, WIDE, Work};
pub use bound::{Goal, Mass, UNLIMITED, largest_rank};
pub use expander::{AXES, Expander, Node};
