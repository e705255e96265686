//! Mistaken solvers, and naming the one that a program behaves like.

mod divergence;
mod entries;
mod finding;
mod matching;
mod mistake;
mod model;
mod searches;
mod simulation;
mod slides;

pub use finding::{Detail, Divergence, Evidence, Match, OutputCounts};
pub use matching::diagnose;
pub use model::Model;

#[cfg(test)]
mod tests;
