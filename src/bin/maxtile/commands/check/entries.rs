//! Which of the files and folders named are solutions to check.

use std::path::{Path, PathBuf};

use maxtile::say;
use wildmatch::WildMatch;

use super::{
    arguments::Arguments,
    problem::{comparable, limit_named},
};
use crate::{
    files,
    outcome::{Failure, Outcome},
    runner::is_source,
    terminal::{self, lang, path_text},
};

/// Folders that a repository has beside those of its members.
const NO_MEMBERS: &str = "scripts script tools utils docs doc images img assets templates template \
    build out bin target venv node_modules __pycache__";

pub enum Entry {
    Source(PathBuf),
    /// The program after `--`.
    Command,
    /// A member's folder, in which so many files were passed over and none was chosen.
    Unsolved(PathBuf, usize),
}

impl Entry {
    pub fn path(&self) -> Option<&Path> {
        match self {
            Self::Source(path) | Self::Unsolved(path, _) => Some(path),
            Self::Command => None,
        }
    }
}

/// There is at least one program among them. Standard error says how many files were passed over.
pub fn list(arguments: &Arguments) -> Outcome<Vec<Entry>> {
    let named = &arguments.sources;
    let Some(first) = named.first() else { return Ok(vec![Entry::Command]) };
    let wildcard = |text: String| if text.contains(['*', '?']) { text } else { format!("*{text}*") };
    let patterns = Vec::from_iter(arguments.patterns.iter().map(|it| WildMatch::new(&wildcard(comparable(it)))));
    let (mut entries, mut passed_over) = (Vec::new(), 0);
    for path in named {
        let has_no_language = !is_source(path) && arguments.language.is_none();
        if path.is_dir() {
            passed_over += add_folder(path, &patterns, &mut entries)?;
        } else if named.len() > 1 && path.is_file() && has_no_language {
            passed_over += 1;
        } else {
            entries.push(Entry::Source(path.clone()));
        }
    }
    if passed_over > 0 {
        let id = if patterns.is_empty() { "group-passed-over" } else { "group-unmatched" };
        terminal::note(say!(lang(), id, count = passed_over));
    }
    match entries.iter().any(|entry| matches!(entry, Entry::Source(_))) {
        true => Ok(entries),
        false => Err(Failure::Refused(say!(lang(), "group-no-sources", place = path_text(first)))),
    }
}

/// Each folder directly within it is a member, or else the folder itself. Returns how many files were passed over.
fn add_folder(folder: &Path, patterns: &[WildMatch], entries: &mut Vec<Entry>) -> Outcome<usize> {
    let within = |path: &Path| comparable(&path.strip_prefix(folder).unwrap_or(path).to_string_lossy());
    let is_no_member = |name: &str| NO_MEMBERS.split(' ').any(|known| name == known);
    let is_chosen = |file: &Path| {
        let within = within(file);
        let mut tails = std::iter::successors(Some(&*within), |rest| Some(rest.split_once('/')?.1));
        is_source(file)
            && match patterns {
                [] => !within.split('/').any(is_no_member) || limit_named(&within).is_some() || within.contains("2048"),
                _ => tails.any(|tail| patterns.iter().any(|pattern| pattern.matches(tail))),
            }
    };
    let all = files::entries_within(folder)?;
    let (chosen, others): (Vec<_>, Vec<_>) = all.iter().filter(|it| it.is_file()).partition(|file| is_chosen(file));
    let is_subfolder = |path: &Path| path.parent() == Some(folder) && path.is_dir() && !is_no_member(&within(path));
    let has_members = all.iter().any(|path| is_subfolder(path));
    for path in &all {
        let is_member = if has_members { is_subfolder(path) } else { path == folder };
        let count_in = |files: &[&PathBuf]| files.iter().filter(|file| file.starts_with(path)).count();
        if chosen.contains(&path) {
            entries.push(Entry::Source(path.clone()));
        } else if is_member && count_in(&chosen) == 0 {
            entries.push(Entry::Unsolved(path.clone(), count_in(&others)));
        }
    }
    Ok(others.len())
}
