mod arguments;
mod entries;
mod group;
mod judged;
mod problem;
mod session;
mod single;

use std::path::Path;

pub use arguments::Arguments;
use entries::Entry;
use maxtile::say;
use session::Session;

use crate::{
    files, interrupt,
    outcome::{Failure, Outcome},
    source,
    terminal::lang,
};

pub fn run(arguments: &Arguments) -> Outcome {
    let Arguments { sources, watch, save, html, force, format, .. } = arguments;
    let is_group = sources.len() > 1 || sources.iter().any(|path| path.is_dir()) || format.is_some();
    let for_one = [("--watch", *watch), ("--save", save.is_some() && format.is_none())];
    if let Some((flag, _)) = for_one.into_iter().find(|&(_, is_given)| is_given && is_group) {
        return Err(Failure::Refused(say!(lang(), "one-source-only", flag = flag)));
    }
    if let Some(flag) = arguments.search_flag().filter(|_| arguments.stage().is_some()) {
        return Err(Failure::Refused(say!(lang(), "stage-search-only", flag = flag)));
    }
    if let Some((out, _)) = save.as_ref().zip(html.as_ref()).filter(|(save, html)| files::is_same_place(save, html)) {
        return Err(Failure::at(out, say!(lang(), "file-named-twice")));
    }
    let entries = entries::list(arguments)?;
    let case_files = source::expand(&arguments.cases)?;
    for out in save.iter().chain(html) {
        let inputs = entries.iter().filter_map(Entry::path).chain(case_files.iter().filter_map(source::Source::path));
        files::check_writable(out, *force, inputs.chain(arguments.command.iter().map(Path::new)))?;
    }
    let mut session = Session::new(arguments, &entries, &case_files)?;
    interrupt::catch();
    match entries[0].path() {
        _ if is_group => group::check(&session, &entries),
        Some(path) if *watch => single::watch(&mut session, path),
        path => single::check(&session, path),
    }
}
