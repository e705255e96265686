//! What looking inside a solution has shown, in words: a row for each part, and each fault with its line and edit.

use std::iter;

use super::{
    block::{Block, Cell, Change, Picture},
    messages::Lang,
    words,
};
use crate::{
    board::Move,
    explain::limit::MoveLimit,
    judge::locate::{Analysis, Confidence, Edit, Finding, Kind, Observation, Rows, Tool, WrongRow},
    say,
};

/// A row for each fault. Once those are final, also one for each part without a fault.
pub fn parts(analysis: &Analysis, limit: MoveLimit, lang: Lang) -> Vec<Block> {
    let mut blocks = Vec::new();
    for kind in iter::once(Kind::Crash).chain(Kind::PARTS) {
        let row =
            |is_right, text, place| Block::Part { name: lang.attribute("part", kind.id()), is_right, text, place };
        let findings = analysis.findings.iter().filter(|finding| finding.kind == kind);
        blocks.extend(findings.map(|it| row(Some(false), summary(&it.observation, limit, lang), place(it, lang))));
        let text = match (analysis.is_right(kind), kind) {
            _ if !analysis.is_settled || analysis.findings.is_empty() => continue,
            (Some(false), _) | (_, Kind::Crash) => continue,
            (None, _) => say!(lang, "part-unknown"),
            (_, Kind::Slide) if analysis.legal_moves > 0 => {
                say!(lang, "part-legal-moves", count = analysis.legal_moves)
            }
            _ if analysis.is_mended => say!(lang, "part-unchanged"),
            _ => say!(lang, "part-right-starts"),
        };
        blocks.push(row(analysis.is_right(kind), text, String::new()));
    }
    blocks
}

fn place(Finding { lines, function, .. }: &Finding, lang: Lang) -> String {
    if lines.is_empty() {
        return function.as_ref().map(|name| format!("{name}()")).unwrap_or_default();
    }
    let mut lines = lines.clone();
    lines.sort_unstable();
    say!(
        lang,
        "place-lines",
        count = lines.len(),
        lines = Vec::from_iter(lines.iter().map(usize::to_string)).join(", ")
    )
}

pub fn summary(observation: &Observation, limit: MoveLimit, lang: Lang) -> String {
    let id = match *observation {
        Observation::WrongRow(WrongRow { error, .. }) => return lang.attribute("fault-row", error.id()),
        Observation::WrongDepth { made } => return say!(lang, "fault-depth", made = made, limit = limit),
        Observation::NotReported { tile, .. } => return say!(lang, "fault-not-reported", tile = tile),
        Observation::NotReset { ref names } => return say!(lang, "fault-not-reset", names = names.join(", ")),
        Observation::WrongStart { .. } => "start",
        Observation::CutOff { .. } => "cut-off",
        Observation::NotTried { .. } => "not-tried",
        Observation::NeverMoved { .. } => "never-moved",
        Observation::NeverOnBoard { .. } => "never-on-board",
        Observation::EndlessLoop => "loop",
        Observation::EndlessRecursion => "recursion",
        Observation::ExtraOutput => "extra-output",
        Observation::NoPrint => "no-print",
        Observation::NoRead => "no-read",
        Observation::TightSize(_) => "size",
        Observation::Tool(ref said) => ["traceback", "sanitizer", "compiler"][said.tool as usize],
        Observation::WrongOutput => "output",
    };
    lang.attribute("fault", id)
}

/// Each fault, the one to mend first at the top.
pub fn faults(analysis: &Analysis, source: &str, limit: MoveLimit, lang: Lang) -> Vec<Block> {
    let fault = |(rank, finding): (usize, &Finding)| {
        let Finding { lines, function, observation, edits, .. } = finding;
        let place = match (lines.first(), function) {
            (Some(line), Some(function)) => say!(lang, "place-line-in", line = line, function = function),
            (Some(line), None) => say!(lang, "place-line", line = line),
            (None, Some(function)) => say!(lang, "place-function", function = function),
            (None, None) => lang.attribute("place-part", finding.kind.id()),
        };
        let text = say!(lang, if rank == 0 { "fault-first" } else { "fault-next" }, place = place);
        let mut blocks = vec![Block::Heading { is_finding: true, text }];
        let sentence = sentence(observation, limit, lang);
        let elsewhere = finding.is_elsewhere && !pictures(observation, lang).is_empty();
        let elsewhere = if elsewhere { say!(lang, "seen-elsewhere") + " " } else { String::new() };
        blocks.extend(sentence.map(|sentence| Block::paragraph(elsewhere + &sentence)));
        blocks.extend(
            Some(pictures(observation, lang)).filter(|it| !it.is_empty()).map(|boards| Block::Boards { boards }),
        );
        if let Observation::Tool(said) | Observation::TightSize(said) = observation {
            blocks.push(Block::Verbatim { text: format!("  {}", said.text) });
        }
        let lead = match finding.confidence {
            Confidence::Mended if !edits.is_empty() => Some("line-edit"),
            Confidence::Mended => Some("line-hint"),
            Confidence::Involved => Some("line-involved"),
            Confidence::Caught | Confidence::PartOnly => None,
        };
        blocks.extend(lead.map(|id| Block::paragraph(say!(lang, id))));
        if let (Some(&line), true) = (lines.first(), edits.is_empty()) {
            blocks.push(snippet(line, Change::None, 0, source.lines().nth(line - 1).unwrap_or_default(), ""));
        }
        // After the first edit, a new line is enough to tell where it goes.
        blocks.extend(edits.iter().enumerate().flat_map(|(index, edit)| {
            difference(edit, source, index == 0 || edit.old.is_empty() != edits[0].old.is_empty())
        }));
        blocks
    };
    analysis.ranked().into_iter().enumerate().flat_map(fault).collect()
}

fn sentence(observation: &Observation, limit: MoveLimit, lang: Lang) -> Option<String> {
    Some(match *observation {
        Observation::WrongRow(WrongRow { direction, .. }) => lang.attribute("seen-row", &direction.to_string()),
        Observation::WrongStart { number, .. } => say!(lang, "seen-start", number = number),
        Observation::CutOff { made, ref rest, tile, .. } => {
            say!(lang, "seen-cut-off", made = made, rest = Move::spell(rest), tile = tile)
        }
        Observation::NotTried { made, ref rest, tile, .. } => {
            say!(
                lang,
                "seen-not-tried",
                made = made,
                rest = Move::spell(rest),
                first = words::name(rest[0], lang),
                tile = tile
            )
        }
        Observation::NeverMoved { direction, .. } => {
            say!(lang, "seen-never-moved", direction = words::name(direction, lang))
        }
        Observation::WrongDepth { made } => say!(lang, "seen-depth", made = made, limit = limit),
        Observation::NotReported { made, tile, printed, .. } => {
            say!(lang, "seen-not-reported", made = made, tile = tile, printed = printed)
        }
        Observation::NeverOnBoard { printed } => say!(lang, "seen-never-on-board", printed = printed),
        Observation::NotReset { .. } => say!(lang, "seen-not-reset"),
        Observation::EndlessLoop => say!(lang, "seen-loop"),
        Observation::EndlessRecursion => say!(lang, "seen-recursion"),
        Observation::ExtraOutput => say!(lang, "seen-extra-output"),
        Observation::NoPrint => say!(lang, "seen-no-print"),
        Observation::NoRead => say!(lang, "seen-no-read"),
        Observation::TightSize(ref said) => say!(lang, "seen-size", line = said.line),
        Observation::Tool(ref said) => match said.tool {
            Tool::Traceback => say!(lang, "seen-traceback", line = said.line),
            Tool::Sanitizer => say!(lang, "seen-sanitizer", line = said.line),
            Tool::Compiler => say!(lang, "seen-compiler", line = said.line),
        },
        Observation::WrongOutput => return None,
    })
}

fn pictures(observation: &Observation, lang: Lang) -> Vec<Picture> {
    let compared = |id, rows: &Rows, right: &Rows| {
        let cell = |(&value, &right): (&i64, &i64)| Cell { value, is_wrong: value != right };
        let rows = iter::zip(rows, right).map(|(row, right)| iter::zip(row, right).map(cell).collect()).collect();
        Picture { caption: lang.attribute("picture", id), rows }
    };
    let plain = |id, rows| compared(id, rows, rows);
    match observation {
        Observation::WrongRow(row) => {
            let [before, rules, yours] = [&row.before, &row.rules, &row.yours].map(|cells| vec![cells.clone()]);
            vec![
                compared("before", &before, &before),
                compared("rules", &rules, &rules),
                compared("yours", &yours, &rules),
            ]
        }
        Observation::WrongStart { expected, found, .. } => {
            vec![plain("start", expected), compared("yours", found, expected)]
        }
        Observation::CutOff { board, .. }
        | Observation::NeverMoved { board, .. }
        | Observation::NotTried { board, .. }
        | Observation::NotReported { board, .. } => {
            vec![plain("yours", board)]
        }
        _ => Vec::new(),
    }
}

/// The line, with what it does not share with `other` marked.
fn snippet(line: usize, change: Change, indent: usize, text: &str, other: &str) -> Block {
    let (text, other) = (text.trim(), other.trim());
    let start: usize =
        iter::zip(text.chars(), other.chars()).take_while(|(a, b)| a == b).map(|(a, _)| a.len_utf8()).sum();
    let ends = iter::zip(text[start..].chars().rev(), other[start..].chars().rev());
    let end = text.len() - ends.take_while(|(a, b)| a == b).map(|(a, _)| a.len_utf8()).sum::<usize>();
    let [before, marked, after] = [&text[..start], &text[start..end], &text[end..]].map(str::to_owned);
    Block::Snippet { line, change, before: " ".repeat(indent) + &before, marked, after }
}

/// The lines that an edit touches, before and after. A line that stays shows where a new one goes.
fn difference(edit: &Edit, source: &str, shows_old: bool) -> Vec<Block> {
    let start = source[..edit.span.start].rfind('\n').map_or(0, |at| at + 1);
    let end = source[edit.span.end..].find('\n').map_or(source.len(), |at| edit.span.end + at);
    let first = source[..start].matches('\n').count() + 1;
    let edited = [&source[start..edit.span.start], &edit.new, &source[edit.span.end..end]].concat();
    let old: Vec<_> = source[start..end].lines().collect();
    let new: Vec<_> = edited.lines().filter(|line| !line.trim().is_empty()).collect();
    let [old_only, new_only] = [&old, &new].map(|lines| if old.len() == 1 && new.len() == 1 { lines[0] } else { "" });
    // Python's meaning lies in the indentation, which is shown from the leftmost of these lines.
    let indent = |line: &str| line.replace('\t', "    ").bytes().take_while(|&byte| byte == b' ').count();
    let margin = old.iter().chain(&new).map(|line| indent(line)).min().unwrap_or(0);
    let shown = |line, change, text: &str, other| snippet(line, change, indent(text) - margin, text, other);
    let gone = (first..).zip(&old).filter(|(_, line)| !new.contains(line) && (shows_old || new.is_empty()));
    let gone = gone.map(|(number, line)| shown(number, Change::Removed, line, new_only));
    let kept = new.iter().filter(|line| shows_old || !old.contains(line)).map(|&line| {
        match old.iter().position(|&it| it == line) {
            Some(at) => shown(first + at, Change::None, line, line),
            None => shown(first, Change::Added, line, old_only),
        }
    });
    gone.chain(kept).collect()
}
