//! Mistaken solvers, and naming the one that a program behaves like.

mod catalogue;
mod diagnosis;
mod divergence;
mod finding;
mod mistake;
mod model;
mod searches;
mod simulation;
mod slides;

pub use diagnosis::diagnose;
pub use finding::{Detail, Diagnosis, Divergence, Evidence, Finding, OutputCounts};

#[cfg(test)]
mod hunt;
#[cfg(test)]
mod tests;
