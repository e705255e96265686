//! Mistaken solvers, and naming the one that a program behaves like.

mod catalogue;
mod departure;
mod diagnosis;
mod finding;
mod mistake;
mod model;
mod searches;
mod simulation;
mod slides;

pub use diagnosis::diagnose;
pub use finding::{Departure, Detail, Diagnosis, Evidence, Finding, Tally};

#[cfg(test)]
mod hunt;
#[cfg(test)]
mod tests;
