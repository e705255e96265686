//! The library for the site's workers. `src/workers` has the same types.

mod solver;
mod values;

#[cfg(feature = "judge")]
mod host;
#[cfg(feature = "judge")]
mod judge;
#[cfg(feature = "judge")]
mod own_board;
#[cfg(feature = "judge")]
mod pace;
#[cfg(feature = "judge")]
mod runner;
