//! Tells a program's statements and comments from other text, alike for Python and the C family.

use super::{Label, Row, label::names_a_case};

/// What may stand before each line of a comment or a quotation.
const MARKERS: [&str; 3] = ["//", "#", ">"];
/// What opens a comment or a string of many lines, and what closes it.
const BLOCKS: [(&str, &str); 4] = [("/*", "*/"), ("\"\"\"", "\"\"\""), ("'''", "'''"), ("`", "`")];
const KEYWORDS: [&str; 7] = ["import ", "include ", "include<", "define ", "def ", "return ", "global "];

/// The line without its comment markers, and whether one of them comments out just this line.
pub fn uncommented(mut line: &str) -> (&str, bool) {
    let mut is_marked = false;
    loop {
        let start = line.trim_start();
        let starless = start.trim_start_matches('*');
        if let Some(rest) = MARKERS.iter().find_map(|marker| start.strip_prefix(marker)) {
            (line, is_marked) = (rest.trim_start_matches(['/', '!']), true);
        } else if let Some(rest) = BLOCKS[..3].iter().find_map(|(opener, _)| start.strip_prefix(opener)) {
            line = rest;
        } else if starless.len() < start.len() && (starless.is_empty() || starless.starts_with([' ', '\t'])) {
            line = starless;
        } else {
            return (line, is_marked);
        }
    }
}

/// Notes whether a comment or string of many lines is open. Returns whether one begins or ends in `line`.
pub fn follow_blocks(line: &str, is_open: &mut bool) -> bool {
    if !line.contains(['*', '"', '\'']) {
        return false;
    }
    let quotes = line.matches("\"\"\"").count() + line.matches("'''").count();
    let (opened, closed) = (line.rfind("/*"), line.rfind("*/"));
    *is_open = if opened == closed { *is_open ^ (quotes % 2 == 1) } else { opened > closed };
    quotes > 0 || opened != closed
}

/// Splits off what leads in to a first row: `input:`, or the code that opens a comment or a long string.
pub fn split_lead_in(text: &str) -> Option<(&str, &str)> {
    let opened = BLOCKS.iter().find_map(|(opener, closer)| {
        text.split_once(opener).filter(|(head, rest)| !rest.contains(closer) && is_code(&format!("{head};")))
    });
    let has_row = |rest: &str| matches!(Row::parse(rest), Ok(Some(row)) if row.written().nth(1).is_some());
    let is_label = |&(head, rest): &(&str, &str)| names_a_case(head) && Label::read(head).is_none() && has_row(rest);
    opened.or_else(|| text.split_once([':', '=']).filter(is_label))
}

/// Whether the line is a statement, or part of one. Numbers with only spaces between them never are.
pub fn is_code(line: &str) -> bool {
    let line = line.split(['#', '"', '\'']).next().unwrap_or_default();
    let line = line.split("//").next().unwrap_or_default().trim();
    let is_name = |c: char| c.is_ascii_alphabetic() || c == '_';
    if !line.starts_with(|c| is_name(c) || c == '}') || !line.is_ascii() || has_spaced_numbers(line) {
        return false;
    }
    let has_call = line.match_indices(['(', '[']).any(|(index, _)| line[..index].ends_with(is_name));
    // `answer = 16` may be a stated answer, but no answer is 0 or an expression.
    let computes = line.split_once('=').is_some_and(|(_, value)| {
        let value = value.trim_start();
        !value.is_empty() && !value.starts_with(|c| matches!(c, '1'..='9' | '>'))
    });
    computes
        || (has_call
            && line.starts_with(|c: char| !c.is_ascii_uppercase())
            && line.ends_with(['(', ')', ']', ':', ',']))
        || (line.ends_with([';', '{']) && (has_call || line.contains(' ')))
        || KEYWORDS.iter().any(|keyword| line.starts_with(keyword))
}

/// Whether the line gives a name a value, which among code is code, and elsewhere a stated answer.
pub fn is_assignment(line: &str) -> bool {
    line.split_once('=').is_some_and(|(name, value)| {
        name.is_ascii() && name.contains(char::is_alphabetic) && !value.starts_with('>') && !has_spaced_numbers(value)
    })
}

fn has_spaced_numbers(line: &str) -> bool {
    let words = line.split_ascii_whitespace();
    let is_digits = |word: &str| word.bytes().all(|byte| byte.is_ascii_digit());
    words.clone().zip(words.skip(1)).any(|(left, right)| is_digits(left) && is_digits(right))
}
