//! Boards within the judge's limits: their families, and the suite made of them.

mod families;
mod family;
mod grid;
mod oracle;
pub mod picked;
mod recipes;
mod rng;
pub mod stored;
pub mod suite;
mod winning;

pub use family::Family;
pub use grid::Grid;
pub use oracle::{Case, Oracle};
pub use rng::Rng;
