//! A number above the first board that says how many boards the whole input has.

use super::{Diagnostic, Document, Form, Found, LineKind, Read, Walk, sized::begins_with_size};

/// Reads a document. Its first number is a count if it is no size, and the rest has that many boards.
pub fn read(mut document: Document<'_>) -> Read<'_, Walk<'_>> {
    let (plain, lines) = (Walk::through(&document), &document.lines);
    let is_first = |&index: &usize| match lines[index].kind {
        LineKind::Lone => !document.has_code || lines.get(index + 1).is_some_and(|next| next.kind == LineKind::Lone),
        kind => !document.has_code && matches!(kind, LineKind::Row | LineKind::Array),
    };
    let Some(index) = (0..lines.len()).find(is_first) else { return plain };
    let Some(count) = lines[index].lone() else { return plain };
    let begun = plain.iter().flat_map(|it| &it.found).next().filter(|first| first.at.as_ptr() <= count.word.as_ptr());
    let (is_size, expected) = (begun.is_some_and(Found::is_judge_format), count.value.unwrap_or(0));
    // A clean file in the judge's format has no other reading, but for `1`, `1`, `2`.
    if is_size && (expected > 1 || !begins_with_size(&lines[index + 1..])) {
        return plain;
    }
    document.lines[index].kind = LineKind::Fence;
    let touches = document.lines.get(index + 1).is_some_and(|next| next.is_row() && !next.below_rule);
    let counted = match Walk::through(&document) {
        Err(error) if plain.is_err() && begins_with_size(&document.lines[index + 1..]) => return Err(error),
        Ok(counted) if counted.found[0].form == Form::Sized || !touches => counted,
        _ => return plain,
    };
    let (first, found) = (&counted.found[0], counted.found.len() as u64);
    // Above an array, or above a heading and its rows, it may be a size instead.
    let is_side = first.form != Form::Sized && first.is_square() && first.board.height() as u64 == expected;
    match begun {
        _ if (found == expected || is_side) && !is_size => Ok(counted),
        Some(begun) if found == expected && begun.board != first.board => {
            Err(Diagnostic::new("input-size-or-count", count.word))
        }
        // Amid text, it may be a title.
        None if (first.is_judge_format() || first.form == Form::Array)
            && !document.has_code
            && (index == 0 || touches) =>
        {
            let error = Diagnostic::new("input-board-count", count.word).incomplete(found < expected);
            Err(error.with("found", found).with("expected", expected))
        }
        _ => plain,
    }
}
