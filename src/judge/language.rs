//! The languages that solutions are written in, and what the judge allows each.

use std::time::Duration;

/// For one case.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limits {
    pub time: Duration,
    pub memory: u64,
}

impl Limits {
    /// The problem's own.
    pub const JUDGE: Self = Self { time: Duration::from_secs(1), memory: 512 << 20 };
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    C,
    Cpp,
    Rust,
    Go,
    Java,
    Kotlin,
    Python,
    PyPy,
    JavaScript,
}

impl Language {
    /// Whether a program is compiled to machine code, and so starts and searches fast.
    pub fn is_native(self) -> bool {
        matches!(self, Self::C | Self::Cpp | Self::Rust | Self::Go)
    }

    /// The problem's limits, with an allowance for slower languages.
    pub fn limits(self) -> Limits {
        let Limits { time, memory } = Limits::JUDGE;
        match self {
            Self::C | Self::Cpp | Self::Rust => Limits::JUDGE,
            Self::Go | Self::Java | Self::Kotlin => Limits { time: 3 * time, memory: 2 * memory },
            Self::Python | Self::PyPy | Self::JavaScript => Limits { time: 5 * time, memory: 2 * memory },
        }
    }
}
