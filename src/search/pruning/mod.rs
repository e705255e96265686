//! The boards that a search may leave out, and why.

mod bound;
mod cuts;
mod expander;

pub use bound::{Goal, Mass, UNLIMITED, largest_rank};
pub use cuts::goes_straight;
pub use expander::{AXES, Expander, Node};
