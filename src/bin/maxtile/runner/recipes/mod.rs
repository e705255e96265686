//! How each language is built and started.

#[macro_use]
mod site;

pub mod c;
mod header;
mod java_names;
pub mod jvm;
pub mod native;
pub mod scripts;

pub use site::{Product, Site, Toolchain};
