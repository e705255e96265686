//! Building and running somebody's program.

mod java;
mod run;
mod system;
mod toolchain;

pub use run::{Ending, Limits, Run};
pub use toolchain::{Built, Program, is_source};
