//! The native `Runner`: builds somebody's solution with their own toolchain, and runs it as the judge would.
//!
//! `languages` names a recipe for each language, `build` finds a toolchain with which that recipe works, and `program`
//! gives each job to a `plain` run or to a `warm` interpreter.

mod batch;
mod build;
mod command;
mod languages;
mod plain;
mod process;
mod program;
mod recipes;
mod scratch;
mod settings;
mod shell;
#[cfg(test)]
mod tests;
mod warm;

pub use languages::{is_source, language_names};
pub use program::Program;
pub use settings::Settings;
