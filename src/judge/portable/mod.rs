//! What both front ends do so that a solution builds and runs as it would on the judge.
//!
//! The judge is reported to have run GCC 11. What another compiler rejects is first `adapt`ed to it, and what it still
//! rejects is a compile error only if that `rejection` is one that GCC 11 would share.

mod adapt;
pub mod compiler;
mod rejection;

pub use rejection::lacks_include;

use super::runner::Source;

/// The judge runs a program in `/`, so solutions name its input with and without the first slash.
pub const STDIN: &str = "dev/stdin";

/// The files in a run's folder that hold a copy of its input.
pub fn input_copies(source: &Source) -> &'static [&'static str] {
    if source.text.contains(STDIN) { &[STDIN] } else { &[] }
}
