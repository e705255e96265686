//! Writing files without harming those that are there.

use std::{
    fs,
    io::{self, ErrorKind, Write},
    path::Path,
};

use crate::outcome::{Failure, Outcome};

/// For a temporary file or folder that will be renamed to its place, with the usual permissions.
fn draft(#[cfg_attr(not(unix), expect(unused))] mode: u32) -> tempfile::Builder<'static, 'static> {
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
    let write = || -> io::Result<_> {
        let mut file = draft(0o666).tempfile_in(folder_of(path))?;
        file.write_all(text.as_bytes())?;
        Ok(if replace { file.persist(path)? } else { file.persist_noclobber(path)? })
    };
    write().map(drop).map_err(|error| Failure::at(path, error))
}

/// Fails unless the folder is new or empty.
pub fn check_empty(folder: &Path) -> Outcome<()> {
    match fs::read_dir(folder).map(|mut entries| entries.next()) {
        Ok(None) => Ok(()),
        Ok(Some(_)) => Err(Failure::at(folder, "the folder is not empty; name a new or an empty one")),
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(()),
        Err(error) => Err(Failure::at(folder, error)),
    }
}

/// Writes all the files, each a relative path and a text, into a new or empty folder, or leaves none.
pub fn write_folder(folder: &Path, files: &[(String, String)]) -> Outcome<()> {
    check_empty(folder)?;
    let write = || -> io::Result<()> {
        // A folder that exists is filled rather than replaced: it may be a shell's own, or a mount.
        let exists = folder.exists();
        let parent = if exists { folder } else { folder_of(folder) };
        fs::create_dir_all(parent)?;
        let draft = draft(0o777).tempdir_in(parent)?;
        for (path, text) in files {
            let path = draft.path().join(path);
            fs::create_dir_all(folder_of(&path))?;
            fs::write(path, text)?;
        }
        if exists { move_entries(draft.path(), folder) } else { fs::rename(draft.path(), folder) }
    };
    write().map_err(|error| Failure::at(folder, error))
}

/// After a failure, what has been moved goes back.
fn move_entries(from: &Path, to: &Path) -> io::Result<()> {
    let names = fs::read_dir(from)?.map(|entry| Ok(entry?.file_name())).collect::<io::Result<Vec<_>>>()?;
    for (moved, name) in names.iter().enumerate() {
        if let Err(error) = fs::rename(from.join(name), to.join(name)) {
            names[..moved].iter().try_for_each(|name| fs::rename(to.join(name), from.join(name)))?;
            return Err(error);
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_failure_leaves_no_half_written_folder() {
        let parent = tempfile::tempdir().unwrap();
        // The second path needs the first as a folder.
        let files = ["a", "a/b"].map(|path| (path.to_owned(), String::new()));
        for folder in [parent.path().to_owned(), parent.path().join("new")] {
            assert!(write_folder(&folder, &files).is_err());
            assert_eq!(fs::read_dir(parent.path()).unwrap().count(), 0);
        }
    }
}
