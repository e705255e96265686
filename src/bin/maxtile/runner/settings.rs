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

/// What the problems of SW Expert Academy allow.
const SAMSUNG_MEMORY: u64 = 256 << 20;
const SAMSUNG_STACK: u64 = 1 << 20;

impl Settings {
    pub(super) fn limits(&self, language: Option<Language>) -> Limits {
        let usual = language.map_or(Limits::JUDGE, Language::limits);
        let memory = if self.is_samsung { SAMSUNG_MEMORY } else { usual.memory };
        Limits { time: self.time_limit.unwrap_or(usual.time), memory: self.memory.unwrap_or(memory) }
    }

    /// `None` for the usual, large one.
    pub(super) fn stack(&self, language: Language) -> Option<u64> {
        (self.is_samsung && matches!(language, Language::C | Language::Cpp)).then_some(SAMSUNG_STACK)
    }
}
