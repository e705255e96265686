//! Building and running somebody's program.

mod java;
mod run;
mod system;
mod toolchain;

pub use toolchain::{Program, Settings, is_source, language_names};
