//! How a command ends.

use std::{fmt::Display, io, path::Path, process::ExitCode};

use maxtile::judge::monitor::Halt;

use crate::terminal;

/// Of several, the greatest is the status of the whole command.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    Done = 0,
    No = 1,
    Stopped = 3,
}

#[derive(Debug, thiserror::Error)]
pub enum Failure {
    /// Bad input or usage.
    #[error("{0}")]
    Refused(String),
    #[error("interrupted")]
    Interrupted,
    #[error(transparent)]
    Io(#[from] io::Error),
}

pub type Outcome<T = Status> = Result<T, Failure>;

impl Failure {
    pub fn at(path: &Path, problem: impl Display) -> Self {
        Self::Refused(format!("{}: {problem}", terminal::path_text(path)))
    }
}

impl From<Halt> for Failure {
    fn from(halt: Halt) -> Self {
        match halt {
            Halt::Interrupted | Halt::OutOfTime => Self::Interrupted,
            Halt::Failed(error) => Self::Refused(error.to_string()),
        }
    }
}

impl From<Failure> for Halt {
    fn from(failure: Failure) -> Self {
        match failure {
            Failure::Interrupted => Self::Interrupted,
            failure => Self::Failed(failure.into()),
        }
    }
}

pub fn exit_code(outcome: Outcome) -> ExitCode {
    match outcome {
        Ok(status) => ExitCode::from(status as u8),
        Err(Failure::Io(error)) if error.kind() == io::ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(Failure::Interrupted) => {
            terminal::note(Failure::Interrupted);
            ExitCode::from(Status::Stopped as u8)
        }
        Err(failure) => {
            terminal::error(failure);
            ExitCode::from(2)
        }
    }
}
