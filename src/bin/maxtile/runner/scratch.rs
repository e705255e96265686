//! The temporary folder of one check. It holds `shims`, a folder for each build and one for each run.

use std::{
    env, fs, io,
    path::{Path, PathBuf},
};

use maxtile::say;
use tempfile::TempDir;

use crate::{
    outcome::{Failure, Outcome},
    terminal::{lang, path_text},
};

macro_rules! shims {
    ($($name:literal)*) => { [$(($name, include_str!(concat!("../../../../shims/", $name)))),*] };
}

const SHIMS: [(&str, &str); 10] = shims!("bits/stdc++.h" "malloc.h" "pypyjit.py" "quiet.c" "bounds.c" "compile.py" "warm.py" "Warm.java" "linux.cjs" "warm.cjs");

/// The frames of a Java or JavaScript trace that belong to a shim or to the loader.
const FOREIGN_FRAMES: [&str; 7] =
    ["maxtile.Warm", ".reflect.", "java.lang.Thread.run", "warm.cjs", "node:", "(internal/", "at internal/"];

pub struct Scratch(TempDir);

pub fn is_full(error: &io::Error) -> bool {
    matches!(error.kind(), io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded)
}

/// The runner writes nowhere else, so a full disk is that of the temporary folder.
pub fn naming_a_full_disk(failure: Failure) -> Failure {
    match failure {
        Failure::Io(error) if is_full(&error) => {
            let variable = if cfg!(windows) { "TMP" } else { "TMPDIR" };
            Failure::Refused(say!(
                lang(),
                "runner-disk-full",
                folder = path_text(&env::temp_dir()),
                variable = variable
            ))
        }
        failure => failure,
    }
}

impl Scratch {
    pub fn new() -> Outcome<Self> {
        let usual = env::temp_dir();
        // MinGW and Java cannot open every path, and that of a Korean user's temporary folder has Hangul.
        let plain = env::var_os("ProgramData").filter(|_| cfg!(windows) && !usual.as_os_str().is_ascii());
        let made = plain.and_then(|plain| Self::within(plain.as_ref()).ok());
        made.map_or_else(|| Self::within(&usual), Ok).map_err(|error| {
            if is_full(&error) { naming_a_full_disk(error.into()) } else { Failure::at(&usual, error) }
        })
    }

    fn within(parent: &Path) -> io::Result<Self> {
        // Tools name a file by its real path. On Windows that has a prefix which few of them can read.
        let parent = if cfg!(windows) { std::path::absolute(parent) } else { parent.canonicalize() }?;
        let scratch = Self(tempfile::Builder::new().prefix("maxtile-").tempdir_in(parent)?);
        fs::create_dir_all(scratch.shim("bits"))?;
        SHIMS.iter().try_for_each(|(name, text)| fs::write(scratch.shim(name), text))?;
        Ok(scratch)
    }

    pub fn shims(&self) -> PathBuf {
        self.0.path().join("shims")
    }

    pub fn shim(&self, name: &str) -> PathBuf {
        self.shims().join(name)
    }

    pub fn folder(&self) -> io::Result<TempDir> {
        tempfile::Builder::new().prefix("").tempdir_in(self.0.path())
    }

    /// What a tool or a program said, without our folders in its paths and without our frames in its traces.
    pub fn hide(&self, output: &str) -> String {
        let is_foreign =
            |line: &str| line.trim_start().starts_with("at ") && FOREIGN_FRAMES.iter().any(|sign| line.contains(sign));
        let root = self.0.path().to_string_lossy();
        let spellings = [root.to_string(), root.replace('\\', "/"), root.replace('\\', r"\\")];
        let name = self.0.path().file_name().unwrap_or_default().to_string_lossy();
        let mut shown = String::with_capacity(output.len());
        for mut line in output.split_inclusive('\n').filter(|line| !is_foreign(line)) {
            while let Some(found) = line.find(&*name) {
                let (path, rest) = line.split_at(found + name.len());
                let before = path.rfind("file://").map(|start| &path[..start]);
                shown += before.or_else(|| spellings.iter().find_map(|root| path.strip_suffix(root))).unwrap_or(path);
                // The next part of the path is the folder of a build or a run.
                let separators = ['/', '\\'];
                let within = rest.trim_start_matches(separators).trim_start_matches(char::is_alphanumeric);
                line = within.trim_start_matches(separators);
            }
            shown += line;
        }
        shown.truncate(shown.trim_end().len());
        shown
    }
}
