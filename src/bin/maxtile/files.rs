//! Listing files, and writing them without harming those that are there.

use std::{
    fs::{self, File},
    io::{self, ErrorKind, Write},
    path::{self, Path, PathBuf},
};

use maxtile::say;
use same_file::Handle;
use walkdir::{DirEntry, WalkDir};

use crate::{
    outcome::{Failure, Outcome},
    terminal::lang,
};

const DRAFT_PREFIX: &str = ".maxtile-";
const DRAFT_LETTERS: usize = 6;
/// A file in a folder's draft, locked for as long as its writer lives.
const LOCK: &str = "lock";

/// For a temporary file or folder that will be renamed to its place, with the usual permissions.
fn draft(#[cfg_attr(not(unix), expect(unused))] mode: u32) -> tempfile::Builder<'static, 'static> {
    let mut builder = tempfile::Builder::new();
    builder.prefix(DRAFT_PREFIX).rand_bytes(DRAFT_LETTERS);
    #[cfg(unix)]
    builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(mode));
    builder
}

pub fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|parent| *parent != "").unwrap_or(Path::new("."))
}

pub fn within(folder: &Path) -> Outcome<Vec<PathBuf>> {
    Ok(entries_within(folder)?.into_iter().filter(|path| path.is_file()).collect())
}

/// A folder and all that is below it, hidden entries aside, with `2.in` before `10.in`.
pub fn entries_within(folder: &Path) -> Outcome<Vec<PathBuf>> {
    let order = |entry: &DirEntry| {
        let name = entry.file_name().to_string_lossy().into_owned();
        let (before, rest) = name.split_at(name.find(|c: char| c.is_ascii_digit()).unwrap_or(name.len()));
        (before.to_owned(), rest.bytes().take_while(u8::is_ascii_digit).count(), rest.to_owned())
    };
    let is_shown = |entry: &DirEntry| entry.depth() == 0 || !entry.file_name().as_encoded_bytes().starts_with(b".");
    let unreadable = |error: walkdir::Error| {
        let path = error.path().unwrap_or(folder).to_owned();
        Failure::at(&path, error)
    };
    let entries = WalkDir::new(folder).sort_by_key(order).into_iter().filter_entry(is_shown);
    entries.map(|entry| entry.map(DirEntry::into_path).map_err(unreadable)).collect()
}

/// Fails early for a file that [`write_whole`] would refuse, and for one that the command reads.
pub fn check_writable(path: &Path, replace: bool, inputs: impl IntoIterator<Item: AsRef<Path>>) -> Outcome<()> {
    let refuse = |path, id| Err(Failure::at(path, say!(lang(), id)));
    match path.symlink_metadata() {
        Ok(found) if !found.is_file() => refuse(path, "file-not-plain"),
        Ok(_) if is_input(path, inputs) => refuse(path, "file-is-input"),
        Ok(_) if !replace => refuse(path, "file-exists"),
        Err(_) if !folder_of(path).is_dir() => refuse(folder_of(path), "folder-missing"),
        _ => Ok(()),
    }
}

/// Whether writing one would replace the other. Windows and macOS ignore the case of a name.
pub fn is_same_place(one: &Path, other: &Path) -> bool {
    let name = |path: &Path| path.file_name().map(|name| name.to_string_lossy().to_lowercase());
    name(one) == name(other) && same_file::is_same_file(folder_of(one), folder_of(other)).unwrap_or(false)
}

/// Under any name, or as standard input.
fn is_input(path: &Path, inputs: impl IntoIterator<Item: AsRef<Path>>) -> bool {
    // Opening a named pipe could wait for ever.
    let files = inputs.into_iter().filter(|input| input.as_ref().is_file()).map(Handle::from_path);
    Handle::from_path(path).is_ok_and(|output| files.chain([Handle::stdin()]).flatten().any(|input| input == output))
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

fn is_draft(entry: &fs::DirEntry) -> bool {
    let name = entry.file_name();
    let letters = name.to_str().and_then(|name| name.strip_prefix(DRAFT_PREFIX));
    letters.is_some_and(|letters| letters.len() == DRAFT_LETTERS) && entry.path().is_dir()
}

/// Removes the drafts that killed commands have left in a folder.
fn remove_dead_drafts(folder: &Path) {
    for draft in fs::read_dir(folder).into_iter().flatten().flatten().filter(is_draft) {
        if let Ok(lock) = File::open(draft.path().join(LOCK))
            && lock.try_lock().is_ok()
        {
            // One that stays is in nobody's way.
            let _ = fs::remove_dir_all(draft.path());
        }
    }
}

/// Fails unless the folder is new, or empty but for drafts.
pub fn check_empty(folder: &Path) -> Outcome<()> {
    match fs::read_dir(folder).map(|mut entries| entries.find(|entry| !entry.as_ref().is_ok_and(is_draft))) {
        Ok(None) => Ok(()),
        Ok(Some(_)) => Err(Failure::at(folder, say!(lang(), "folder-not-empty"))),
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(()),
        Err(error) => Err(Failure::at(folder, error)),
    }
}

/// Writes all the files, each a relative path and a text, into a new or empty folder, or leaves none.
pub fn write_folder(folder: &Path, files: &[(String, String)]) -> Outcome<()> {
    check_empty(folder)?;
    let write = || -> io::Result<()> {
        // All that is new is drafted in the nearest folder that exists. That one is filled rather than
        // replaced: it may be a shell's own, or a mount.
        let folder = path::absolute(folder)?;
        let base = folder.ancestors().find(|ancestor| ancestor.exists()).ok_or(ErrorKind::NotFound)?;
        let new = folder.strip_prefix(base).ok().filter(|new| !new.iter().any(|part| part == ".."));
        remove_dead_drafts(base);
        let draft = draft(0o777).tempdir_in(base)?;
        let (lock, drafted) = (File::create(draft.path().join(LOCK))?, draft.path().join("new"));
        // On a file system without locks, no draft is taken for dead.
        let _ = lock.lock();
        let root = drafted.join(new.ok_or(ErrorKind::NotFound)?);
        for (path, text) in files {
            let path = root.join(path);
            fs::create_dir_all(folder_of(&path))?;
            fs::write(path, text)?;
        }
        move_entries(&drafted, base)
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
    fn the_draft_of_a_killed_command_is_removed_and_that_of_a_living_one_kept() {
        let folder = tempfile::tempdir().unwrap();
        let [dead, living] = [(); 2].map(|()| draft(0o777).tempdir_in(&folder).unwrap());
        let [_, held] = [&dead, &living].map(|draft| File::create(draft.path().join(LOCK)).unwrap());
        held.lock().unwrap();
        write_folder(folder.path(), &[("1.in".into(), "1\n2\n".into())]).unwrap();
        let paths = [dead.path(), living.path(), &folder.path().join("1.in")];
        assert_eq!(paths.map(Path::exists), [false, true, true]);
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 2);
    }

    #[test]
    fn a_failure_leaves_no_half_written_folder() {
        let parent = tempfile::tempdir().unwrap();
        // The second path needs the first as a folder.
        let files = ["a", "a/b"].map(|path| (path.to_owned(), String::new()));
        for folder in [parent.path().to_owned(), parent.path().join("new"), parent.path().join("new/and/deeper")] {
            assert!(write_folder(&folder, &files).is_err());
            assert_eq!(fs::read_dir(parent.path()).unwrap().count(), 0);
        }
    }
}
