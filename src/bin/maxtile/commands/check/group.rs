//! The verdicts on several solutions.

use std::path::{Path, PathBuf};

use maxtile::{
    say,
    view::{group, record::Record},
};

use super::{arguments::Format, session::Session};
use crate::{
    files, interrupt,
    outcome::{Failure, Outcome, Status},
    runner::is_source,
    terminal::{self, lang, path_text},
};

/// The files named, and the solutions in the folders named, hidden ones aside.
pub fn sources(named: &[PathBuf]) -> Outcome<Vec<PathBuf>> {
    let mut sources = Vec::new();
    for path in named {
        if !path.is_dir() {
            sources.push(path.clone());
            continue;
        }
        let before = sources.len();
        sources.extend(files::within(path)?.into_iter().filter(|file| is_source(file)));
        if sources.len() == before {
            return Err(Failure::Refused(say!(lang(), "no-sources", folder = path_text(path))));
        }
    }
    Ok(sources)
}

/// A solution that cannot be checked gets an error in place of a row, and the others are still checked.
pub fn check(session: &Session, paths: &[Option<&Path>]) -> Outcome {
    let (mut records, mut refusal) = (Vec::new(), None);
    for (index, &path) in paths.iter().enumerate() {
        let label = format!("{}/{} ", index + 1, paths.len());
        match session.judge(path, label, |_, _| {}) {
            Ok(judged) => {
                let record = judged.record(path);
                if session.arguments.json {
                    terminal::print_json(&record)?;
                }
                records.push(record);
            }
            Err(Failure::Interrupted) => {}
            Err(failure) => {
                let name = path.map(path_text).filter(|name| !failure.to_string().starts_with(name));
                let named = name.map_or_else(|| failure.to_string(), |name| format!("{name}: {failure}"));
                refusal.replace(named).into_iter().for_each(terminal::error);
            }
        }
        if interrupt::check().is_err() {
            terminal::note(say!(lang(), "stopped-group", count = records.len(), total = paths.len()));
            break;
        }
    }
    if !session.arguments.json {
        print_table(&records, session.arguments.format)?;
    }
    interrupt::check()?;
    match refusal {
        Some(message) => Err(Failure::Refused(message)),
        None => Ok(if records.iter().all(Record::is_accepted) { Status::Done } else { Status::No }),
    }
}

fn print_table(records: &[Record], format: Option<Format>) -> std::io::Result<()> {
    match format {
        Some(Format::Csv) => terminal::print(&group::csv(records)?),
        Some(Format::Markdown) => terminal::print(&group::markdown(records, lang())),
        None => terminal::print_styled(&group::terminal(records, lang(), terminal::width())),
    }
}
