//! A precompiled `bits/stdc++.h`, kept in the user's cache between checks.
//!
//! With GCC 12 it brings the build of a solution from 1.4 s to 0.4 s. To make it takes 4 s and 100 MB, so that is only
//! done the second time that it is wanted.

use std::{
    cmp::Reverse,
    env,
    ffi::OsString,
    fs::{self, File},
    hash::{BuildHasher, BuildHasherDefault, DefaultHasher},
    io,
    path::{self, Path},
};

use maxtile::judge::runner::Build;

use super::context::BuildContext;
use crate::outcome::{Failure, Outcome};

const HEADER: &str = "bits/stdc++.h";
/// GCC takes this for the header, if it was made with the same options.
const COMPILED: &str = "bits/stdc++.h.gch";
/// One for each kind of build, and one for another standard.
const MOST_KEPT: usize = 4;

/// The flags that use the header for these `options`, which start with the compiler. A cache that fails is none.
pub fn precompiled(context: &BuildContext, options: &[OsString], about: &str) -> Outcome<Option<Vec<OsString>>> {
    let chosen = env::var_os("MAXTILE_CACHE_DIR").filter(|folder| !folder.is_empty());
    let cache = chosen.map_or_else(|| Some(dirs::cache_dir()?.join("maxtile")), |folder| path::absolute(folder).ok());
    let cache = cache.map(|cache| cache.join("headers"));
    let Some(cache) = cache.filter(|_| context.source.text.contains(HEADER)) else { return Ok(None) };
    let key = BuildHasherDefault::<DefaultHasher>::new().hash_one((options, about));
    let folder = cache.join(format!("{key:016x}"));
    if !folder.exists() {
        let _ = fs::create_dir_all(folder.join("bits")).and_then(|()| evict(&cache));
        return Ok(None);
    }
    // Only one check can create the plain header, so only one compiles it, and a failure is not repeated.
    if File::create_new(folder.join(HEADER)).is_ok() {
        match compile(context, options, &folder).inspect_err(|_| drop(fs::remove_dir_all(&folder))) {
            // A disk without room for the header may have enough for the solution.
            Err(Failure::Io(_)) => _ = fs::remove_file(context.folder.join("all.gch")),
            done => done?,
        }
    }
    // GCC uses it only before any code. A draft may have code there, and is compared with the solution anyway.
    let forced: &[&str] = if context.build == Build::Draft { &["-include", HEADER] } else { &[] };
    Ok(folder.join(COMPILED).exists().then(|| words!["-I", folder, ..forced]))
}

fn compile(context: &BuildContext, options: &[OsString], folder: &Path) -> Outcome<()> {
    fs::write(context.folder.join("all.h"), format!("#include <{HEADER}>\n"))?;
    if context.make("all.gch", &words![..options, "-xc++-header", "all.h", "-o", "all.gch"])?.is_success {
        let draft = folder.join("draft");
        let _ = fs::write(folder.join(HEADER), format!("#include_next <{HEADER}>\n"))
            .and_then(|()| fs::copy(context.folder.join("all.gch"), &draft))
            .and_then(|_| fs::rename(&draft, folder.join(COMPILED)));
    }
    Ok(())
}

fn evict(cache: &Path) -> io::Result<()> {
    let mut folders: Vec<_> = fs::read_dir(cache)?.flatten().collect();
    folders.sort_by_cached_key(|folder| Reverse(folder.metadata().and_then(|about| about.modified()).ok()));
    // Those that were only wanted once take no room.
    let full = folders.iter().map(fs::DirEntry::path).filter(|folder| folder.join(COMPILED).exists());
    full.skip(MOST_KEPT - 1).try_for_each(fs::remove_dir_all)
}
