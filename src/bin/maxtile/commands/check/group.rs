//! The verdicts on several solutions.

use std::{
    collections::HashSet,
    path::{Path, PathBuf},
};

use maxtile::{
    judge::report::Part,
    say,
    view::{
        group::{self, Member},
        page, report,
    },
};
use wildmatch::WildMatch;

use super::{
    arguments::Format,
    session::{Judged, Session},
};
use crate::{
    files, interrupt,
    outcome::{Failure, Outcome, Status},
    runner::is_source,
    terminal::{self, lang, path_text},
};

/// The files named, and the solutions in the folders named, hidden ones aside. A folder that has none stands for
/// itself, and so does each such folder directly within one that is named.
pub fn entries(named: &[PathBuf], pattern: Option<&str>) -> Outcome<Vec<PathBuf>> {
    let pattern =
        pattern.map_or("*".into(), |it| if it.contains(['*', '?']) { it.to_owned() } else { format!("*{it}*") });
    let pattern = WildMatch::new_case_insensitive(&pattern.replace('\\', "/"));
    let mut entries = Vec::new();
    for path in named {
        if !path.is_dir() {
            entries.push(path.clone());
            continue;
        }
        let is_chosen = |file: &Path| {
            let within = file.strip_prefix(path).unwrap_or(file);
            let mut tails = std::iter::successors(Some(within.to_string_lossy().replace('\\', "/")), |rest| {
                rest.split_once('/').map(|(_, rest)| rest.to_owned())
            });
            file.is_file() && is_source(file) && tails.any(|tail| pattern.matches(&tail))
        };
        let all = files::entries_within(path)?;
        let chosen = all.iter().filter(|file| is_chosen(file));
        let with_solutions: HashSet<_> = chosen.flat_map(|file| file.ancestors()).collect();
        let has_folders = all.iter().any(|entry| entry != path && entry.is_dir());
        let is_member =
            |entry: &Path| if has_folders { entry.parent() == Some(path) && entry.is_dir() } else { entry == path };
        let is_listed = |entry: &Path| if with_solutions.contains(entry) { entry.is_file() } else { is_member(entry) };
        entries.extend(all.iter().filter(|entry| is_listed(entry)).cloned());
    }
    match named.first().filter(|_| entries.iter().all(|entry| entry.is_dir())) {
        Some(folder) => Err(Failure::Refused(say!(lang(), "no-sources", folder = path_text(folder)))),
        None => Ok(entries),
    }
}

/// A solution that cannot be checked gets its error and a row without a verdict, and the others are still checked.
pub fn check(session: &Session, paths: &[Option<&Path>]) -> Outcome {
    let (mut members, mut refusal) = (Vec::new(), None);
    for (index, &path) in paths.iter().enumerate() {
        let without_verdict =
            |reason| Member::without_verdict(path.unwrap_or("".as_ref()).to_string_lossy().into(), reason);
        let found = match path.is_some_and(Path::is_dir) {
            true => Ok(without_verdict(say!(lang(), "group-no-solution"))),
            false => {
                session.judge(path, format!("{}/{} ", index + 1, paths.len()), |_, _| {}).map(|it| member(&it, path))
            }
        };
        let found = found.map(Some).unwrap_or_else(|failure| {
            let reason = (!matches!(failure, Failure::Interrupted)).then(|| failure.to_string())?;
            let name = path.map(path_text).filter(|name| !reason.starts_with(name));
            let named = name.map_or_else(|| reason.clone(), |name| format!("{name}: {reason}"));
            refusal.replace(named).into_iter().for_each(terminal::error);
            Some(without_verdict(reason))
        });
        if let (Some(Member { record, .. }), true) = (&found, session.arguments.json) {
            terminal::print_json(record)?;
        }
        members.extend(found);
        if interrupt::check().is_err() {
            terminal::note(say!(lang(), "stopped-group", count = members.len(), total = paths.len()));
            break;
        }
    }
    if !session.arguments.json {
        print_table(&members, session.arguments.format)?;
    }
    if let Some(out) = &session.arguments.html {
        files::write_whole(out, &page::group(&members, lang()), session.arguments.force)?;
        terminal::note(say!(lang(), "report-written", file = path_text(out)));
    }
    interrupt::check()?;
    let has_failed = |Member { record, .. }: &Member| record.verdict.is_some() && !record.is_accepted();
    match refusal {
        Some(message) => Err(Failure::Refused(message)),
        None => Ok(if members.iter().any(has_failed) { Status::No } else { Status::Done }),
    }
}

fn member(judged: &Judged, path: Option<&Path>) -> Member {
    let (found, parts) = match judged {
        Judged::Rejected { output, source, symptom } => {
            (None, vec![report::rejected(output, symptom.as_ref(), source.as_ref(), lang())])
        }
        Judged::Ran { report, .. } => {
            (Some(&**report), Part::ALL.map(|part| report::part(report, part, lang())).into())
        }
    };
    Member::new(judged.record(path), found, parts, lang())
}

fn print_table(members: &[Member], format: Option<Format>) -> std::io::Result<()> {
    match format {
        Some(Format::Csv) => terminal::print(&group::csv(members)?),
        Some(Format::Markdown) => terminal::print(&group::markdown(members, lang())),
        None => terminal::print_styled(&group::terminal(members, lang(), terminal::width())),
    }
}
