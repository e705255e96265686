//! How each language is built and started.

#[macro_use]
mod context;

pub mod c;
mod header;
mod java_names;
pub mod jvm;
pub mod native;
pub mod scripts;

pub use context::{BuildContext, Launch, Toolchain};
