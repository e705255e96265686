//! A number above the first board that says how many boards the whole input has.

use super::{Diagnostic, Document, Form, Found, LineKind, Read, Walk, sized::begins_with_size};

/// The problems' numbers, and the game's name.
const TITLES: [u64; 3] = [12100, 12094, 2048];

/// Reads a document. Its first number is a count if it is no size, and the rest has that many boards.
pub fn read(mut document: Document<'_>) -> Read<'_, Walk<'_>> {
    let (plain, lines, has_code) = (Walk::through(&document), &document.lines, document.has_code);
    let is_first = |&index: &usize| match lines[index].kind {
        LineKind::Lone => !has_code || lines.get(index + 1).is_some_and(|next| next.kind == LineKind::Lone),
        kind => !has_code && matches!(kind, LineKind::Row | LineKind::Array),
    };
    let Some(index) = (0..lines.len()).find(is_first) else { return plain };
    let Some(count) = lines[index].lone() else { return plain };
    let first = plain.as_ref().ok().map(|plain| plain.found[0].clone());
    let begun = first.filter(|first| first.at.as_ptr() <= count.word.as_ptr());
    let (is_size, expected) = (begun.as_ref().is_some_and(Found::is_judge_format), count.value.unwrap_or(0));
    let is_above_size = begins_with_size(&lines[index + 1..]);
    let is_above_row = lines.get(index + 1).is_some_and(|next| next.is_row() && !next.below_rule);
    let is_title = TITLES.contains(&expected) && begun.is_none() && lines[index].is_single();
    // A clean file in the judge's format has no other reading, but for `1`, `1`, `2`.
    if is_size && (expected > 1 || !is_above_size) {
        return plain;
    }
    // Two readings at once would pass the limit on memory.
    let plain_error = plain.err();
    document.lines[index].kind = LineKind::Fence;
    match Walk::through(&document) {
        Err(error) if plain_error.is_some() && is_above_size => return Err(error),
        Ok(counted) if is_title && counted.found[0].is_square() => {
            return Ok(counted);
        }
        Ok(counted) if counted.found[0].form == Form::Sized || !is_above_row => {
            let (first, found) = (&counted.found[0], counted.found.len() as u64);
            // Above an array, or above a heading and its rows, it may be a size instead.
            let is_side = first.form != Form::Sized && first.is_square() && first.board.height() as u64 == expected;
            // Amid text, it may be a title.
            let must_count = begun.is_none() && !has_code && (index == 0 || is_above_row);
            if (found == expected || is_side) && !is_size {
                return Ok(counted);
            } else if found == expected && begun.is_some_and(|begun| begun.board != first.board) {
                return Err(Diagnostic::new("input-size-or-count", count.word));
            } else if must_count && (first.is_judge_format() || first.form == Form::Array) {
                let error = Diagnostic::new("input-board-count", count.word).incomplete(found < expected);
                return Err(error.with("found", found).with("expected", expected));
            }
        }
        _ => {}
    }
    document.lines[index].kind = LineKind::Lone;
    plain_error.map_or_else(|| Walk::through(&document), Err)
}
