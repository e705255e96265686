//! Where a solution goes wrong, as terminal text: what was seen, the line, and the edit.

use std::{iter, ops::Range};

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use anstyle::{AnsiColor, Style};
use unicode_width::UnicodeWidthStr;

use super::messages::Lang;
use crate::{
    Move,
    judge::{
        locate::{Basis, Fix, Location, Rows, Sighting, Tool},
        runner::Source,
    },
    say,
};

const WRONG: Style = AnsiColor::Red.on_default().bold();
const INDENT: &str = "    ";
const GAP: &str = "     ";

/// With `hint`, the report gives the place but not the edit. It ends with a line break.
pub fn report(location: &Location, source: &Source, hint: bool, lang: Lang, width: usize) -> String {
    let paragraph = |text: String| textwrap::fill(&text, width) + "\n";
    let mut parts = Vec::new();
    if let Some(sighting) = &location.sighting {
        parts.push(paragraph(sentence(sighting, lang)) + &boards(&pictures(sighting, lang), width));
    }
    for remark in &location.remarks {
        let lead = match remark.tool {
            Tool::Traceback => say!(lang, "locate-traceback", line = remark.line),
            Tool::Sanitizer => say!(lang, "locate-sanitizer", line = remark.line),
            Tool::Compiler => say!(lang, "locate-compiler", line = remark.line),
        };
        parts.push(format!("{}{INDENT}{}\n", paragraph(lead), printable(&remark.text)));
    }
    if let Some(&line) = location.lines.first() {
        let fix = location.fix.as_ref().filter(|_| !hint);
        let place = match &location.function {
            Some(function) => say!(lang, "locate-place-in", line = line, function = printable(function)),
            None => say!(lang, "locate-place", line = line),
        };
        let mut part = paragraph(place) + &snippet(source, line, fix, width);
        part.extend(reason(location, fix, lang).map(paragraph));
        if location.basis != Basis::Fix && location.lines.len() > 1 {
            let others: Vec<_> = location.lines[1..].iter().map(usize::to_string).collect();
            part += &paragraph(say!(lang, "locate-other-lines", count = others.len(), lines = others.join(", ")));
        }
        parts.push(part);
    }
    parts.join("\n")
}

fn sentence(sighting: &Sighting, lang: Lang) -> String {
    match *sighting {
        Sighting::WrongMove { number, .. } => say!(lang, "locate-wrong-move", number = number),
        Sighting::WrongStart { number, .. } => say!(lang, "locate-wrong-start", number = number),
        Sighting::CutOff { made, ref rest, tile, .. } => {
            say!(lang, "locate-cut-off", made = made, rest = Move::spell(rest), tile = tile)
        }
        Sighting::NotTried { made, ref rest, tile, .. } => {
            say!(lang, "locate-not-tried", made = made, rest = Move::spell(rest), tile = tile)
        }
        Sighting::TooShallow { made, limit } => say!(lang, "locate-too-shallow", made = made, limit = limit),
        Sighting::TooDeep { made, limit, tile } => {
            say!(lang, "locate-too-deep", made = made, limit = limit, tile = tile)
        }
        Sighting::NotReported { tile, .. } => say!(lang, "locate-not-reported", tile = tile),
        Sighting::NeverOnBoard { printed } => say!(lang, "locate-never-on-board", printed = printed),
        Sighting::Endless => say!(lang, "locate-endless"),
    }
}

/// A board under a caption. Cells that differ from `right` are marked.
struct Picture<'a> {
    caption: String,
    rows: &'a Rows,
    right: &'a Rows,
}

fn pictures(sighting: &Sighting, lang: Lang) -> Vec<Picture<'_>> {
    let plain = |caption, rows| Picture { caption, rows, right: rows };
    match sighting {
        Sighting::WrongMove { direction, before, rules, yours, .. } => vec![
            plain(say!(lang, "locate-before"), before),
            plain(say!(lang, "locate-rules", direction = direction.letter().to_string()), rules),
            Picture { caption: say!(lang, "locate-yours"), rows: yours, right: rules },
        ],
        Sighting::WrongStart { expected, found, .. } => vec![
            plain(say!(lang, "locate-should-start"), expected),
            Picture { caption: say!(lang, "locate-yours"), rows: found, right: expected },
        ],
        Sighting::CutOff { board, .. } | Sighting::NotTried { board, .. } | Sighting::NotReported { board, .. } => {
            vec![plain(say!(lang, "locate-yours"), board)]
        }
        _ => Vec::new(),
    }
}

impl Picture<'_> {
    /// The width in columns, and the lines padded to it.
    fn draw(&self) -> (usize, Vec<String>) {
        let digits = self.rows.iter().flatten().map(|cell| cell.to_string().len()).max().unwrap_or(1);
        let cells_width = self.rows.len() * (digits + 1) - 1;
        let width = cells_width.max(self.caption.width());
        let row = |(row, right): (&Vec<i64>, &Vec<i64>)| {
            let cell = |(cell, right): (&i64, &i64)| {
                let style = if cell == right { Style::new() } else { WRONG };
                format!("{style}{cell:>digits$}{style:#}")
            };
            iter::zip(row, right).map(cell).collect::<Vec<_>>().join(" ") + &" ".repeat(width - cells_width)
        };
        let caption = self.caption.clone() + &" ".repeat(width - self.caption.width());
        (width, iter::once(caption).chain(iter::zip(self.rows, self.right).map(row)).collect())
    }
}

/// Side by side if they fit, and otherwise one under another.
fn boards(pictures: &[Picture], width: usize) -> String {
    let (widths, drawn): (Vec<_>, Vec<_>) = pictures.iter().map(Picture::draw).unzip();
    let fits = widths.iter().map(|width| width + GAP.len()).sum::<usize>() <= width;
    let mut text = String::new();
    for group in drawn.chunks(if fits { drawn.len().max(1) } else { 1 }) {
        text.push('\n');
        for line in 0..group[0].len() {
            let pieces: Vec<_> = group.iter().map(|lines| lines[line].as_str()).collect();
            text += &format!("{INDENT}{}\n", pieces.join(GAP).trim_end());
        }
    }
    text
}

/// The bytes of a line, without the white space around it.
fn extent(text: &str, line: usize) -> Range<usize> {
    let start = text.split_inclusive('\n').take(line - 1).map(str::len).sum();
    let whole = text[start..].lines().next().unwrap_or_default();
    let start = start + whole.len() - whole.trim_start().len();
    start..start + whole.trim().len()
}

fn snippet(source: &Source, line: usize, fix: Option<&Fix>, width: usize) -> String {
    let span = fix.filter(|fix| !fix.old.is_empty()).map_or_else(|| extent(&source.text, line), |fix| fix.span.clone());
    let snippet =
        Snippet::source(&source.text).path(printable(&source.name)).annotation(AnnotationKind::Primary.span(span));
    Renderer::styled().term_width(width).render(&[Group::with_level(Level::ERROR).element(snippet)]) + "\n"
}

fn reason(location: &Location, shown: Option<&Fix>, lang: Lang) -> Option<String> {
    Some(match (location.basis, shown) {
        (_, Some(Fix { old, new, boards, span, .. })) => {
            let (old, new, boards) = (printable(old), printable(new.trim()), *boards);
            if span.is_empty() {
                let is_after = shown.is_some_and(|fix| fix.new.starts_with(char::is_whitespace));
                let place = if is_after { "after" } else { "before" };
                say!(lang, "locate-fix-add", new = new, place = place, boards = boards)
            } else if new.is_empty() {
                say!(lang, "locate-fix-remove", boards = boards)
            } else {
                say!(lang, "locate-fix-replace", old = old, new = new, boards = boards)
            }
        }
        (Basis::Fix, None) => say!(lang, "locate-fix-hint"),
        (Basis::PartialFix, None) => say!(lang, "locate-partial-fix"),
        (Basis::Trace, None) => say!(lang, "locate-suspect"),
        (Basis::Toolchain, None) => return None,
    })
}

/// On one line, and with nothing that a terminal would obey.
fn printable(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ").replace(char::is_control, "\u{fffd}")
}
