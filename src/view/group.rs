//! The verdicts on several solutions, as one table.

use std::{io, time::Duration};

use unicode_width::UnicodeWidthStr;

use super::{
    block::{Block, duration},
    finding::title,
    messages::Lang,
    record::Record,
    style::{BOLD, GREEN, RED, clipped, escaped, padded},
};
use crate::{
    explain::limit::MoveLimit,
    judge::diagnosis::{Finding, Kind},
    say,
};

const GAP: &str = "  ";
/// The last column is not cut to less than this, however narrow the terminal.
const LEAST_LAST_COLUMN: usize = 24;

/// One row of the table.
#[derive(Default)]
pub struct Member {
    /// The file or the folder, as it is shown.
    pub name: String,
    pub record: Record,
    /// The move limit, if the path set it.
    pub named_limit: Option<MoveLimit>,
    pub line: Option<usize>,
    /// The first fault's id, or else its kind.
    pub mistake: Option<&'static str>,
    /// The same in a few words.
    pub fault: String,
    /// The whole report, for the page.
    pub parts: Vec<Vec<Block>>,
}

impl Member {
    pub fn new(record: Record, findings: &[Finding], limit: MoveLimit, parts: Vec<Vec<Block>>, lang: Lang) -> Self {
        let rejection = record.compiler_output.as_deref().map(|said| first_error(said, record.file.as_deref()));
        let (line, reason) = rejection.unzip();
        let line = record.location.as_ref().and_then(|it| it.lines.first().copied()).or(line.flatten());
        let named = |it: &Finding| Some((it.fact.id(limit.0).or(it.kind.map(Kind::id))?, title(&it.fact, limit, lang)));
        let first = findings.iter().find_map(named).or_else(|| record.mistakes.first().map(|&id| (id, say!(lang, id))));
        let (mistake, words) = first.unzip();
        Self { record, line, mistake, fault: words.or(reason).unwrap_or_default(), parts, ..Self::default() }
    }

    pub fn without_verdict(reason: String) -> Self {
        Self { fault: reason, ..Self::default() }
    }
}

/// The line of the source and the words of a compiler's first error.
fn first_error(said: &str, file: Option<&str>) -> (Option<usize>, String) {
    let name = file.and_then(|file| file.rsplit(['/', '\\']).next()).unwrap_or_default();
    // As in `a.c:3:5`, `a.c(3)` and `"a.py", line 3`.
    let place = |text: &&str| {
        let rest = text.rsplit_once(name)?.1;
        let rest = [":", "(", "\", line "].iter().find_map(|sign| rest.strip_prefix(sign))?;
        rest.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok()
    };
    let lines = Vec::from_iter(said.lines().filter(|line| !line.trim().is_empty()));
    let signs = ["undefined reference", "error:", "error[", ": error ", "Error:"];
    let start = |line: &str| signs.iter().find_map(|sign| line.find(sign));
    // Go marks no error as such, and a line that is indented quotes the source.
    let error = lines.iter().position(|line| !line.starts_with(' ') && start(line).is_some());
    let Some(at) = error.or_else(|| lines.iter().position(|line| place(line).is_some())) else {
        return (None, lines.first().copied().unwrap_or_default().into());
    };
    // Rust names the place below the error, and the interpreters above it.
    let above = lines[..at].iter().rev().filter(|_| lines[at].contains("Error:"));
    let line = lines[at..].iter().take(2).chain(above).find_map(place);
    let words =
        if lines[at].contains("undefined reference") { start(lines[at]).map(|it| &lines[at][it..]) } else { None };
    let after_place = lines[at].split_once(": ").filter(|(head, _)| head.contains(name)).map(|(_, rest)| rest);
    (line, words.or(after_place).unwrap_or(lines[at]).trim_start_matches("error: ").into())
}

/// The heading and a row for each member, as a person reads them.
pub fn cells(members: &[Member], lang: Lang) -> Vec<[String; 5]> {
    let row = |Member { name, record, named_limit, line, fault, .. }: &Member| {
        let verdict = record.verdict.map_or("-".into(), |verdict| lang.attribute("verdict-short", verdict));
        let seconds = record.slowest_seconds.filter(|_| record.is_accepted());
        [
            escaped(name),
            named_limit.map_or(verdict.clone(), |limit| say!(lang, "group-at-limit", verdict = verdict, limit = limit)),
            seconds.map(|seconds| duration(Duration::from_secs_f64(seconds), lang)).unwrap_or_default(),
            line.map(|line| line.to_string()).unwrap_or_default(),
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
    for Member { name, record, line, mistake, .. } in members {
        let file = escaped(name);
        // A sheet would take these for a formula. As a path it still names the same file.
        let file = if file.trim_start().starts_with(['=', '+', '-', '@']) { format!("./{file}") } else { file };
        let seconds = record.slowest_seconds.map(|seconds| format!("{seconds:.3}"));
        writer.serialize((file, record.verdict, seconds, line, mistake))?;
    }
    let sheet =
        String::from_utf8(writer.into_inner().map_err(|error| error.into_error())?).map_err(io::Error::other)?;
    // Without a byte order mark, Excel reads it in the system's code page.
    Ok(if sheet.is_ascii() { sheet } else { format!("\u{feff}{sheet}") })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn records(names: &[&str]) -> Vec<Member> {
        let record = || Record { verdict: Some("WA"), mistakes: vec!["greedy"], ..Record::default() };
        let member = |&name: &&str| Member {
            name: name.into(),
            ..Member::new(record(), &[], MoveLimit(None), Vec::new(), Lang::English)
        };
        names.iter().map(member).collect()
    }

    #[test]
    fn the_first_error_of_each_compiler_is_found() {
        for (file, said, line, words) in [
            ("kim/a.c", "a.c:2:1: warning: unused\na.c:3:5: error: expected ';'\n 3 | x", Some(3), "expected ';'"),
            ("a.c", "a.c:1:10: fatal error: no.h: No such file", Some(1), "fatal error: no.h: No such file"),
            (
                "a.c",
                "a.c:2:1: warning: unused\nld: undefined reference to `main'",
                None,
                "undefined reference to `main'",
            ),
            ("a.cpp", "a.cpp\na.cpp(4): error C2065: 'x'", Some(4), "error C2065: 'x'"),
            ("Main.java", "Main.java:7: error: ';' expected\n1 error", Some(7), "';' expected"),
            ("a.rs", "error[E0425]: no `x`\n --> a.rs:9:13", Some(9), "error[E0425]: no `x`"),
            ("a.py", "File \"a.py\", line 2\n  if x\nSyntaxError: expected ':'", Some(2), "SyntaxError: expected ':'"),
            ("a.js", "a.js:5\nlet let\n    ^^^\n\nSyntaxError: let", Some(5), "SyntaxError: let"),
            ("a.go", "# command-line-arguments\n./a.go:6:2: undefined: x", Some(6), "undefined: x"),
        ] {
            assert_eq!(first_error(said, Some(file)), (line, words.into()), "{said}");
        }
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
