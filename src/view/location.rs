//! Where a solution goes wrong, in words: what was seen, the line, and the edit.

use std::iter;

use super::{
    block::{Block, Cell, Picture},
    messages::Lang,
};
use crate::{
    board::Move,
    judge::{
        locate::{Basis, Fix, Location, Rows, Sighting, Tool},
        runner::Source,
    },
    say,
};

pub fn blocks(location: &Location, source: &Source, lang: Lang) -> Vec<Block> {
    let heading = match (location.lines.first(), &location.function) {
        (Some(line), Some(function)) => say!(lang, "locate-place-in", line = line, function = function),
        (Some(line), None) => say!(lang, "locate-place", line = line),
        (None, _) => say!(lang, "locate-inside"),
    };
    let mut blocks = vec![Block::Heading { is_finding: true, text: heading }];
    if let Some(sighting) = &location.sighting {
        blocks.push(Block::paragraph(sentence(sighting, lang)));
        let boards = pictures(sighting, lang);
        blocks.extend((!boards.is_empty()).then_some(Block::Boards { boards }));
    }
    for remark in &location.remarks {
        blocks.push(Block::paragraph(match remark.tool {
            Tool::Traceback => say!(lang, "locate-traceback", line = remark.line),
            Tool::Sanitizer => say!(lang, "locate-sanitizer", line = remark.line),
            Tool::Compiler => say!(lang, "locate-compiler", line = remark.line),
        }));
        blocks.push(Block::Verbatim { text: format!("  {}", remark.text) });
    }
    if let Some((&line, others)) = location.lines.split_first() {
        blocks.push(snippet(source, line, location.fix.as_ref()));
        blocks.extend(reason(location, lang).map(Block::paragraph));
        if location.basis != Basis::Fix && !others.is_empty() {
            let lines = others.iter().map(usize::to_string).collect::<Vec<_>>().join(", ");
            blocks.push(Block::paragraph(say!(lang, "locate-other-lines", count = others.len(), lines = lines)));
        }
    }
    blocks
}

fn sentence(sighting: &Sighting, lang: Lang) -> String {
    match *sighting {
        Sighting::WrongMove { number, direction, .. } => {
            say!(lang, "locate-wrong-move", number = number, direction = direction.letter().to_string())
        }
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

fn pictures(sighting: &Sighting, lang: Lang) -> Vec<Picture> {
    let compared = |caption, rows: &Rows, right: &Rows| {
        let cell = |(&value, &right): (&i64, &i64)| Cell { value, is_wrong: value != right };
        let rows = iter::zip(rows, right).map(|(row, right)| iter::zip(row, right).map(cell).collect()).collect();
        Picture { caption, rows }
    };
    let plain = |caption, rows| compared(caption, rows, rows);
    match sighting {
        Sighting::WrongMove { direction, before, rules, yours, .. } => vec![
            plain(say!(lang, "locate-before"), before),
            plain(say!(lang, "locate-rules", direction = direction.letter().to_string()), rules),
            compared(say!(lang, "locate-yours"), yours, rules),
        ],
        Sighting::WrongStart { expected, found, .. } => {
            vec![
                plain(say!(lang, "locate-should-start"), expected),
                compared(say!(lang, "locate-yours"), found, expected),
            ]
        }
        Sighting::CutOff { board, .. } | Sighting::NotTried { board, .. } | Sighting::NotReported { board, .. } => {
            vec![plain(say!(lang, "locate-yours"), board)]
        }
        _ => Vec::new(),
    }
}

/// Marks what the fix replaces, or else the whole line.
fn snippet(source: &Source, line: usize, fix: Option<&Fix>) -> Block {
    let offset: usize = source.text.split_inclusive('\n').take(line - 1).map(str::len).sum();
    let text = source.text[offset..].lines().next().unwrap_or_default().trim_end();
    let span = match fix.filter(|fix| !fix.old.is_empty()) {
        Some(fix) => fix.span.start - offset..text.len().min(fix.span.end - offset),
        None => text.len() - text.trim_start().len()..text.len(),
    };
    let [before, marked, after] = [&text[..span.start], &text[span.clone()], &text[span.end..]].map(str::to_owned);
    Block::Snippet { file: source.name.clone(), line, before, marked, after }
}

fn reason(location: &Location, lang: Lang) -> Option<String> {
    let on_one_line = |code: &str| code.split_whitespace().collect::<Vec<_>>().join(" ");
    Some(match (&location.fix, location.basis) {
        (Some(Fix { old, new, boards, .. }), _) if old.is_empty() => {
            let place = if new.starts_with(char::is_whitespace) { "after" } else { "before" };
            say!(lang, "locate-fix-add", new = on_one_line(new), place = place, boards = boards)
        }
        (Some(Fix { old, new, boards, .. }), _) if new.is_empty() => {
            say!(lang, "locate-fix-remove", old = on_one_line(old), boards = boards)
        }
        (Some(Fix { old, new, boards, .. }), _) => {
            say!(lang, "locate-fix-replace", old = on_one_line(old), new = on_one_line(new), boards = boards)
        }
        (None, Basis::Fix) => say!(lang, "locate-fix-hint"),
        (None, Basis::PartialFix) => say!(lang, "locate-partial-fix"),
        (None, Basis::Size) => say!(lang, "locate-size"),
        (None, Basis::Trace) => say!(lang, "locate-suspect"),
        (None, Basis::Toolchain) => return None,
    })
}
