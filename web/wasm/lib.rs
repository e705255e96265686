//! The library for the site's workers. Values cross as JSON, and `src/workers` has their types.

mod json;
mod solver;

#[cfg(feature = "judge")]
mod host;
#[cfg(feature = "judge")]
mod judge;
#[cfg(feature = "judge")]
mod runner;
