//! What the user may choose about building and running.

use std::{ffi::OsString, time::Duration};

use maxtile::judge::language::{Language, Limits};

#[derive(Clone, Debug, Default)]
pub struct Settings {
    pub time_limit: Option<Duration>,
    pub memory: Option<u64>,
    /// One of `language_names`. Otherwise the file's extension decides.
    pub language: Option<String>,
    /// The compiler or the interpreter.
    pub tool: Option<OsString>,
    /// For that tool, after our own.
    pub flags: Vec<OsString>,
    /// The limits are those of SW Expert Academy.
    pub is_samsung: bool,
}

impl Settings {
    pub(super) fn limits(&self, language: Option<Language>) -> Limits {
        let usual = language.map_or(Limits::JUDGE, Language::limits);
        Limits { time: self.time_limit.unwrap_or(usual.time), memory: self.memory.unwrap_or(usual.memory) }
    }
}
