//! How a command ends.

use std::{
    io::{self, ErrorKind},
    path::Path,
    process::ExitCode,
};

use maxtile::{judge::monitor::Halt, say, view::style::escaped};

use crate::terminal::{self, lang};

/// Of several, the greatest is the status of the whole command.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    Done,
    No,
    Stopped,
    Refused,
}

impl Status {
    pub fn code(self) -> u8 {
        match self {
            Self::Done => 0,
            Self::No => 1,
            Self::Refused => 2,
            Self::Stopped => 3,
        }
    }
}

#[derive(Debug, thiserror::Error)]
pub enum Failure {
    /// Bad input or usage.
    #[error("{0}")]
    Refused(String),
    #[error("{}", say!(lang(), "interrupted"))]
    Interrupted,
    #[error("{}", system_error(.0))]
    Io(#[from] io::Error),
}

pub type Outcome<T = Status> = Result<T, Failure>;

impl Failure {
    pub fn at(path: &Path, problem: impl Into<Self>) -> Self {
        Self::Refused(format!("{}: {}", terminal::path_text(path), problem.into()))
    }

    /// Tells the user.
    pub fn report(self) -> Status {
        if let Self::Interrupted = self {
            terminal::note(self);
            return Status::Stopped;
        }
        terminal::error(self);
        Status::Refused
    }
}

/// The system's own words are English on most machines, so the usual errors are in the catalogue.
fn system_error(error: &io::Error) -> String {
    let id = match error.kind() {
        ErrorKind::NotFound => "system-not-found",
        ErrorKind::PermissionDenied => "system-denied",
        ErrorKind::AlreadyExists => "system-exists",
        ErrorKind::IsADirectory => "system-is-folder",
        ErrorKind::NotADirectory => "system-not-folder",
        ErrorKind::ReadOnlyFilesystem => "system-read-only",
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded => "system-full",
        ErrorKind::InvalidFilename => "system-bad-name",
        _ => "system-other",
    };
    say!(lang(), id, said = escaped(&error.to_string()))
}

impl From<String> for Failure {
    fn from(message: String) -> Self {
        Self::Refused(message)
    }
}

impl From<walkdir::Error> for Failure {
    fn from(error: walkdir::Error) -> Self {
        Self::Io(error.into())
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
    outcome.unwrap_or_else(Failure::report).code().into()
}
