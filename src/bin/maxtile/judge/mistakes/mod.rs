//! Mistaken solvers, and naming the one that a program behaves like.

mod catalogue;
mod departure;
mod diagnosis;
mod model;
mod searches;
mod slides;
mod symptoms;

pub use diagnosis::{Diagnosis, Finding, diagnose};

#[cfg(test)]
mod hunt;
#[cfg(test)]
mod tests;
