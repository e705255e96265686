//! The verdicts on several solutions, as one table.

use std::{io, time::Duration};

use unicode_width::UnicodeWidthStr;

use super::{
    block::{Block, duration},
    location,
    messages::Lang,
    record::Record,
    style::{BOLD, GREEN, RED, clipped, escaped, padded},
};
use crate::{judge::report::Report, say};

const GAP: &str = "  ";
/// The last column is not cut to less than this, however narrow the terminal.
const LEAST_LAST_COLUMN: usize = 24;

/// One row of the table.
pub struct Member {
    pub record: Record,
    /// What is wrong, in a few words.
    pub fault: String,
    /// The whole report, for the page.
    pub parts: Vec<Vec<Block>>,
}

impl Member {
    pub fn new(record: Record, report: Option<&Report>, parts: Vec<Vec<Block>>, lang: Lang) -> Self {
        let seen = report.and_then(|report| {
            let findings = report.failure.as_ref()?.analysis.ranked();
            let mut summaries =
                Vec::from_iter(findings.iter().map(|it| location::summary(&it.observation, report.move_limit, lang)));
            summaries.dedup();
            (!summaries.is_empty()).then(|| summaries.join("; "))
        });
        let fault = seen.or(record.mistakes.first().map(|id| say!(lang, id))).unwrap_or_default();
        Self { record, fault, parts }
    }

    pub fn without_verdict(file: String, reason: String) -> Self {
        Self { record: Record { file: Some(file), ..Record::default() }, fault: reason, parts: Vec::new() }
    }

    fn line(&self) -> Option<usize> {
        self.record.location.as_ref()?.lines.first().copied()
    }
}

/// The heading and a row for each member, as a person reads them.
pub fn cells(members: &[Member], lang: Lang) -> Vec<[String; 5]> {
    let row = |member @ Member { record, fault, .. }: &Member| {
        let seconds = record.slowest_seconds.filter(|_| record.is_accepted());
        [
            escaped(record.file.as_deref().unwrap_or_default()),
            record.verdict.map_or("-".into(), |verdict| lang.attribute("verdict-short", verdict)),
            seconds.map(|seconds| duration(Duration::from_secs_f64(seconds), lang)).unwrap_or_default(),
            member.line().map(|line| line.to_string()).unwrap_or_default(),
            escaped(fault.lines().next().unwrap_or_default()),
        ]
    };
    let heading = ["file", "verdict", "time", "line", "mistake"].map(|column| lang.attribute("group-column", column));
    std::iter::once(heading).chain(members.iter().map(row)).collect()
}

pub fn terminal(members: &[Member], lang: Lang, width: usize) -> String {
    let rows = cells(members, lang);
    let widths = [0, 1, 2, 3].map(|column| rows.iter().map(|row| row[column].width()).max().unwrap_or(0));
    let left = width.saturating_sub(widths.iter().map(|width| width + GAP.len()).sum()).max(LEAST_LAST_COLUMN);
    let styles =
        std::iter::once(BOLD).chain(members.iter().map(|it| if it.record.is_accepted() { GREEN } else { RED }));
    let line = |(row, style): (&[String; 5], anstyle::Style)| {
        let [file, verdict, time, line] = [0, 1, 2, 3].map(|column| padded(&row[column], widths[column]));
        let rest = [time, line, clipped(&row[4], left)].join(GAP);
        format!("{file}{GAP}{style}{verdict}{style:#}{GAP}{rest}").trim_end().to_owned() + "\n"
    };
    rows.iter().zip(styles).map(line).collect()
}

pub fn markdown(members: &[Member], lang: Lang) -> String {
    // CommonMark takes any ASCII punctuation after a backslash as itself. These are all that can start markup, a
    // link or a mention.
    let as_text = |cell: &String| -> String {
        cell.chars().flat_map(|c| "\\`*_[]<>|&~#@!$:".contains(c).then_some('\\').into_iter().chain([c])).collect()
    };
    let mut lines: Vec<_> =
        cells(members, lang).iter().map(|row| format!("| {} |\n", row.each_ref().map(as_text).join(" | "))).collect();
    lines.insert(1, "|---|---|---:|---:|---|\n".into());
    lines.concat()
}

/// For scripts and sheets, so with ids, and the same in every language.
pub fn csv(members: &[Member]) -> io::Result<String> {
    let mut writer = csv::Writer::from_writer(Vec::new());
    writer.write_record(["file", "verdict", "seconds", "line", "mistake"])?;
    for member @ Member { record, .. } in members {
        let file = escaped(record.file.as_deref().unwrap_or_default());
        // A sheet would take these for a formula. As a path it still names the same file.
        let file = if file.trim_start().starts_with(['=', '+', '-', '@']) { format!("./{file}") } else { file };
        let seconds = record.slowest_seconds.map(|seconds| format!("{seconds:.3}"));
        let mistake = record.mistakes.first().or(record.location.as_ref().map(|location| &location.kind));
        writer.serialize((file, record.verdict, seconds, member.line(), mistake))?;
    }
    String::from_utf8(writer.into_inner().map_err(|error| error.into_error())?).map_err(io::Error::other)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn records(names: &[&str]) -> Vec<Member> {
        let record = |&name: &&str| Record {
            file: Some(name.into()),
            verdict: Some("WA"),
            mistakes: vec!["greedy"],
            ..Record::default()
        };
        names.iter().map(|name| Member::new(record(name), None, Vec::new(), Lang::English)).collect()
    }

    #[test]
    fn file_names_stay_text() {
        let records = records(&["=SUM(1,2).py", "a|<b>*\n.py"]);
        let sheet = csv(&records).unwrap();
        assert_eq!(
            sheet.lines().skip(1).collect::<Vec<_>>(),
            ["\"./=SUM(1,2).py\",WA,,,greedy", r"a|<b>*\n.py,WA,,,greedy"]
        );
        assert!(markdown(&records, Lang::English).contains(r"| a\|\<b\>\*\\n.py | WA |"));
    }

    #[test]
    fn hangul_keeps_the_columns_aligned() {
        let table = terminal(&records(&["김철수.py", "a.cpp"]), Lang::Korean, 80);
        let columns: Vec<_> = table.lines().map(|line| line[..line.find('\x1b').unwrap()].width()).collect();
        assert_eq!(columns, [11; 3]);
    }
}
