//! The searches. [`Beam`] guesses. [`BreadthFirst`] proves, or hands its frontier to one of the two
//! depth-first searches: [`Batched`], or [`depth_first()`] with a table.

mod batch_worker;
mod batched;
mod beam;
mod breadth_first;
mod depth_first;
mod keys;
mod subtrees;
mod visited;

pub use batched::Batched;
pub use beam::{Beam, OnTile};
pub use breadth_first::BreadthFirst;
pub use depth_first::depth_first;
