mod arguments;
mod group;
mod session;
mod single;

use std::path::{Path, PathBuf};

pub use arguments::Arguments;
use maxtile::say;
use session::Session;

use crate::{
    files, interrupt,
    outcome::{Failure, Outcome},
    source,
    terminal::lang,
};

pub fn run(arguments: &Arguments) -> Outcome {
    let Arguments { sources, watch, save, html, force, format, pattern, .. } = arguments;
    let is_group = sources.len() > 1 || sources.iter().any(|path| path.is_dir()) || format.is_some();
    let for_one = [("--watch", *watch), ("--save", save.is_some())];
    if let Some((flag, _)) = for_one.into_iter().find(|&(_, is_given)| is_given && is_group) {
        return Err(Failure::Refused(say!(lang(), "one-source-only", flag = flag)));
    }
    let sources = group::entries(sources, pattern.as_deref())?;
    let case_files = source::expand(&arguments.cases)?;
    for out in save.iter().chain(html) {
        let inputs = sources.iter().map(PathBuf::as_path).chain(case_files.iter().filter_map(source::Source::path));
        files::check_writable(out, *force, inputs.chain(arguments.command.iter().map(Path::new)))?;
    }
    let mut session = Session::new(arguments, &case_files)?;
    interrupt::catch();
    match sources.first().map(PathBuf::as_path) {
        None if is_group => group::check(&session, &[None]),
        Some(_) if is_group => group::check(&session, &sources.iter().map(|path| Some(&**path)).collect::<Vec<_>>()),
        Some(path) if *watch => single::watch(&mut session, path),
        path => single::check(&session, path),
    }
}
