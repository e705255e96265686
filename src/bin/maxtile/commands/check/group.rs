//! The verdicts on several solutions.

use std::path::Path;

use maxtile::{
    say,
    view::{
        group::{self, Member},
        page,
        record::Record,
    },
};
use unicode_normalization::UnicodeNormalization;

use super::{
    arguments::{Arguments, Format},
    entries::Entry,
    session::Session,
};
use crate::{
    files, interrupt,
    outcome::{Failure, Outcome, Status},
    terminal::{self, lang, path_text},
};

/// A solution that cannot be checked gets its error and a row without a verdict, and the others are still checked.
pub fn check(session: &Session, entries: &[Entry]) -> Outcome {
    let (arguments, mut members, mut refusal) = (session.arguments, Vec::new(), None);
    for (index, entry) in entries.iter().enumerate() {
        let path = entry.path();
        let judged = match entry {
            Entry::Unsolved(_, count) => Err(say!(lang(), "group-no-solution", count = *count)),
            _ => match session.judge(path, format!("{}/{} ", index + 1, entries.len()), |_, _| {}) {
                Err(Failure::Interrupted) => break,
                judged => judged.map_err(|failure| {
                    let reason = failure.to_string();
                    let name = path.map(path_text).filter(|name| !reason.starts_with(name));
                    let named = name.map_or_else(|| reason.clone(), |name| format!("{name}: {reason}"));
                    refusal.replace(named).into_iter().for_each(terminal::error);
                    reason
                }),
            },
        };
        let file = path.unwrap_or(Path::new("")).to_string_lossy();
        match &judged {
            _ if !arguments.json => {}
            Ok(judged) => session.print_json(judged, path)?,
            Err(_) => terminal::print_json(&Record { file: Some(file.to_string()), ..Record::default() })?,
        }
        let mut member = judged.map_or_else(Member::without_verdict, |judged| {
            let parts = [vec![session.preface(path)], judged.parts()].concat();
            let member = Member::new(judged.record(path), judged.findings(), arguments.limit(path), parts, lang());
            Member { named_limit: arguments.named_limit(path), ..member }
        });
        // Windows shows a name from a Mac letter by letter.
        member.name = file.nfc().collect();
        members.push(member);
        if interrupt::check().is_err() {
            break;
        }
    }
    if interrupt::check().is_err() {
        terminal::note(say!(lang(), "group-stopped", count = members.len(), total = entries.len()));
    }
    write_results(&members, arguments)?;
    interrupt::check()?;
    let has_failed = |Member { record, .. }: &Member| record.verdict.is_some() && !record.is_accepted();
    match refusal {
        Some(message) => Err(Failure::Refused(message)),
        None => Ok(if members.iter().any(has_failed) { Status::No } else { Status::Done }),
    }
}

fn write_results(members: &[Member], arguments: &Arguments) -> Outcome<()> {
    let write = |out: &Path, text: &str| {
        files::write_whole(out, text, arguments.force)
            .map(|()| terminal::note(say!(lang(), "report-written", file = path_text(out))))
    };
    let table = match arguments.format {
        Some(Format::Csv) => Some(group::csv(members)?),
        Some(Format::Markdown) => Some(group::markdown(members, lang())),
        None => None,
    };
    match (&table, &arguments.save) {
        _ if arguments.json => {}
        (Some(table), None) => terminal::print(table)?,
        _ => terminal::print_styled(&group::terminal(members, lang(), terminal::width()))?,
    }
    if let Some((table, out)) = table.zip(arguments.save.as_ref()) {
        write(out, &table)?;
    }
    arguments.html.as_ref().map_or(Ok(()), |out| write(out, &page::group(members, lang())))
}
