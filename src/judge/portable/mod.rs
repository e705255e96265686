//! What both front ends do so that a solution builds and runs as it would on the judge.

mod clang;
pub mod compiler;
mod headers;

use super::runner::Source;

/// The judge runs a program in `/`, so solutions name its input with and without the first slash.
pub const STDIN: &str = "dev/stdin";

/// The files in a run's folder that hold a copy of its input.
pub fn input_copies(source: &Source) -> &'static [&'static str] {
    if source.text.contains(STDIN) { &[STDIN] } else { &[] }
}
