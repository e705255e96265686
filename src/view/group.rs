//! The verdicts on several solutions, as one table.

use std::{io, time::Duration};

use unicode_width::UnicodeWidthStr;

use super::{
    block::duration,
    messages::Lang,
    record::Record,
    style::{BOLD, GREEN, RED, clipped, escaped, padded},
};
use crate::say;

const GAP: &str = "  ";
/// The last column is not cut to less than this, however narrow the terminal.
const LEAST_LAST_COLUMN: usize = 24;

fn line_of(record: &Record) -> Option<usize> {
    record.location.as_ref()?.lines.first().copied()
}

/// The heading and a row for each record, as a person reads them.
fn cells(records: &[Record], lang: Lang) -> Vec<[String; 5]> {
    let row = |record: &Record| {
        let seconds = record.slowest_seconds.filter(|_| record.is_accepted());
        [
            escaped(record.file.as_deref().unwrap_or_default()),
            lang.attribute("verdict-short", record.verdict),
            seconds.map(|seconds| duration(Duration::from_secs_f64(seconds), lang)).unwrap_or_default(),
            line_of(record).map(|line| line.to_string()).unwrap_or_default(),
            record.mistakes.first().map(|id| say!(lang, id)).unwrap_or_default(),
        ]
    };
    let heading = ["file", "verdict", "time", "line", "mistake"].map(|column| lang.attribute("group-column", column));
    std::iter::once(heading).chain(records.iter().map(row)).collect()
}

pub fn terminal(records: &[Record], lang: Lang, width: usize) -> String {
    let rows = cells(records, lang);
    let widths = [0, 1, 2, 3].map(|column| rows.iter().map(|row| row[column].width()).max().unwrap_or(0));
    let left = width.saturating_sub(widths.iter().map(|width| width + GAP.len()).sum()).max(LEAST_LAST_COLUMN);
    let styles =
        std::iter::once(BOLD).chain(records.iter().map(|record| if record.is_accepted() { GREEN } else { RED }));
    let line = |(row, style): (&[String; 5], anstyle::Style)| {
        let [file, verdict, time, line] = [0, 1, 2, 3].map(|column| padded(&row[column], widths[column]));
        let rest = [time, line, clipped(&row[4], left)].join(GAP);
        format!("{file}{GAP}{style}{verdict}{style:#}{GAP}{rest}").trim_end().to_owned() + "\n"
    };
    rows.iter().zip(styles).map(line).collect()
}

pub fn markdown(records: &[Record], lang: Lang) -> String {
    // CommonMark takes any ASCII punctuation after a backslash as itself. These are all that can start markup, a
    // link or a mention.
    let as_text = |cell: &String| -> String {
        cell.chars().flat_map(|c| "\\`*_[]<>|&~#@!$:".contains(c).then_some('\\').into_iter().chain([c])).collect()
    };
    let mut lines: Vec<_> =
        cells(records, lang).iter().map(|row| format!("| {} |\n", row.each_ref().map(as_text).join(" | "))).collect();
    lines.insert(1, "|---|---|---:|---:|---|\n".into());
    lines.concat()
}

/// For scripts and sheets, so with ids, and the same in every language.
pub fn csv(records: &[Record]) -> io::Result<String> {
    let mut writer = csv::Writer::from_writer(Vec::new());
    writer.write_record(["file", "verdict", "seconds", "line", "mistake"])?;
    for record in records {
        let file = escaped(record.file.as_deref().unwrap_or_default());
        // A sheet would take these for a formula. As a path it still names the same file.
        let file = if file.trim_start().starts_with(['=', '+', '-', '@']) { format!("./{file}") } else { file };
        let seconds = record.slowest_seconds.map(|seconds| format!("{seconds:.3}"));
        writer.serialize((file, record.verdict, seconds, line_of(record), record.mistakes.first()))?;
    }
    String::from_utf8(writer.into_inner().map_err(|error| error.into_error())?).map_err(io::Error::other)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn records(names: &[&str]) -> Vec<Record> {
        let record = |&name: &&str| Record {
            file: Some(name.into()),
            verdict: "WA",
            mistakes: vec!["greedy"],
            ..Record::default()
        };
        names.iter().map(record).collect()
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
