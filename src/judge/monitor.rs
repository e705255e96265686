//! How a front end follows the judge's work, and stops it. The judge itself has no clock.

use std::error::Error;

/// Why work ends early.
#[derive(Debug)]
pub enum Halt {
    /// The user asked for it.
    Interrupted,
    /// The front end's clock ran out. What has been established stands, and the report says that it is partial.
    OutOfTime,
    /// The program cannot be run, through no fault of its own. This is never a verdict.
    Failed(Box<dyn Error + Send + Sync>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    MakingBoards,
    Testing,
    /// Fresh boards after the suite, until the front end's clock ends that.
    Searching,
    Shrinking,
    Diagnosing,
    Locating,
}

impl Phase {
    pub fn id(self) -> &'static str {
        match self {
            Self::MakingBoards => "making",
            Self::Testing => "testing",
            Self::Searching => "searching",
            Self::Shrinking => "shrinking",
            Self::Diagnosing => "diagnosing",
            Self::Locating => "locating",
        }
    }
}

pub trait Monitor: Sync {
    /// A phase begins, of so many steps if that is known.
    fn begin(&self, _phase: Phase, _steps: Option<usize>) {}

    /// One more board has been run.
    fn step(&self) {}

    /// Asked often, from any thread.
    fn checkpoint(&self) -> Result<(), Halt> {
        Ok(())
    }
}

/// Lets all work run to its end.
pub struct Unattended;

impl Monitor for Unattended {}
