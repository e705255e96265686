//! Lines of the user's source, as they are and as an edit would make them.

use std::iter;

use super::block::{Block, Change};
use crate::judge::diagnosis::Edit;

fn indent(line: &str) -> usize {
    line.replace('\t', "    ").bytes().take_while(|&byte| byte == b' ').count()
}

/// These lines, from 1, without the indentation that they share.
pub fn numbered(source: &str, lines: &[usize]) -> Vec<(usize, String)> {
    let all = Vec::from_iter(source.lines());
    let chosen = || lines.iter().filter_map(|&line| Some((line, *all.get(line.checked_sub(1)?)?)));
    let margin = chosen().filter(|(_, text)| !text.trim().is_empty()).map(|(_, text)| indent(text)).min().unwrap_or(0);
    chosen().map(|(line, text)| (line, " ".repeat(indent(text).saturating_sub(margin)) + text.trim())).collect()
}

pub fn quote(source: &str, lines: &[usize]) -> Vec<Block> {
    numbered(source, lines).iter().map(|(line, text)| snippet(*line, Change::None, indent(text), text, "")).collect()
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
pub fn difference(edit: &Edit, source: &str) -> Vec<Block> {
    let start = source[..edit.span.start].rfind('\n').map_or(0, |at| at + 1);
    let end = source[edit.span.end..].find('\n').map_or(source.len(), |at| edit.span.end + at);
    let first = source[..start].matches('\n').count() + 1;
    let edited = [&source[start..edit.span.start], &edit.new, &source[edit.span.end..end]].concat();
    let old: Vec<_> = source[start..end].lines().collect();
    let new: Vec<_> = edited.lines().filter(|line| !line.trim().is_empty()).collect();
    let [old_only, new_only] = [&old, &new].map(|lines| if old.len() == 1 && new.len() == 1 { lines[0] } else { "" });
    // Python's meaning lies in the indentation, so the lines keep all of theirs.
    let shown = |line, change, text: &str, other| snippet(line, change, indent(text), text, other);
    let gone = (first..).zip(&old).filter(|(_, line)| !new.contains(line));
    let gone = gone.map(|(number, line)| shown(number, Change::Removed, line, new_only));
    let kept = new.iter().map(|&line| match old.iter().position(|&it| it == line) {
        Some(at) => shown(first + at, Change::None, line, line),
        None => shown(first, Change::Added, line, old_only),
    });
    gone.chain(kept).collect()
}
