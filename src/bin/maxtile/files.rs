//! Writing files without harming those that are there.

use std::{io::Write, path::Path};

use crate::outcome::{Failure, Outcome};

/// For a temporary file or folder that will be renamed to its place, with the usual permissions.
pub fn draft(#[cfg_attr(not(unix), expect(unused))] mode: u32) -> tempfile::Builder<'static, 'static> {
    let mut builder = tempfile::Builder::new();
    builder.prefix(".maxtile-");
    #[cfg(unix)]
    builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(mode));
    builder
}

pub fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|parent| *parent != "").unwrap_or(Path::new("."))
}

/// Fails early for a file that [`write_whole`] would refuse.
pub fn check_writable(path: &Path, replace: bool) -> Outcome<()> {
    match path.symlink_metadata() {
        Ok(found) if !found.is_file() => Err(Failure::at(path, "exists and is not a plain file")),
        Ok(_) if !replace => Err(Failure::at(path, "exists already; add --force to replace it")),
        Err(_) if !folder_of(path).is_dir() => Err(Failure::at(folder_of(path), "no such folder")),
        _ => Ok(()),
    }
}

/// The file appears whole or not at all.
pub fn write_whole(path: &Path, text: &str, replace: bool) -> Outcome<()> {
    let write = || -> std::io::Result<_> {
        let mut file = draft(0o666).tempfile_in(folder_of(path))?;
        file.write_all(text.as_bytes())?;
        Ok(if replace { file.persist(path)? } else { file.persist_noclobber(path)? })
    };
    write().map(drop).map_err(|error| Failure::at(path, error))
}
