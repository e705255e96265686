//! One line as a row of numbers.

use super::{decode::ZERO_WIDTH, error::Fault, number::Number};

/// Where `piece`, a slice of `text`, begins.
pub fn offset(text: &str, piece: &str) -> usize {
    piece.as_ptr().addr() - text.as_ptr().addr()
}

pub fn trim(piece: &str) -> &str {
    piece.trim_matches([' ', '\t', ZERO_WIDTH])
}

/// Why a line is no row.
pub enum NoRow<'a> {
    /// This is no number.
    Word(&'a str),
    Ambiguous(Fault),
}

/// Appends the numbers of `line`, with a gap for each empty field. Returns whether tabs separate them.
pub fn read_row<'a>(text: &str, line: &'a str, numbers: &mut Vec<Number>) -> Result<bool, NoRow<'a>> {
    let mut push = |word: &'a str| push_word(text, word, numbers);
    let bare = without_frame(trim(line));
    let separator = [';', '|', ','].into_iter().find(|&separator| fields(bare, separator).nth(1).is_some());
    if let Some(separator) = separator.filter(|_| !is_spaced(bare)) {
        return fields(bare, separator).try_for_each(|field| push(trim(field))).map(|()| false);
    }
    let is_tabbed = line.contains('\t') && bare.len() == trim(line).len();
    if is_tabbed && line.split('\t').all(|field| !trim(field).contains(' ')) {
        return line.split('\t').try_for_each(|field| push(trim(field))).map(|()| true);
    }
    let words = bare.trim_end_matches([',', ';']).split([' ', '\t']).map(trim);
    words.filter(|word| !word.is_empty()).try_for_each(push).map(|()| false)
}

/// Whether spaces separate the numbers, and any comma only ends the line or groups thousands.
fn is_spaced(line: &str) -> bool {
    let mut words = line.trim_end_matches([',', ';']).split_ascii_whitespace();
    let is_number =
        |word: &str| word.split(',').skip(1).all(|group| group.len() == 3) && Number::parse(word, 0).is_some();
    words.clone().nth(1).is_some() && words.all(is_number)
}

/// Strips the brackets of a printed list, or the bars of a table's row.
fn without_frame(line: &str) -> &str {
    let listed = line.strip_suffix([',', ';']).unwrap_or(line);
    let inside = |(open, close)| listed.strip_prefix(open)?.strip_suffix(close);
    let list = [('[', ']'), ('{', '}'), ('(', ')')].into_iter().find_map(inside);
    // `[1]` and `(2)` number the cases.
    list.map(trim).filter(|list| list.contains([',', ' '])).or_else(|| inside(('|', '|'))).unwrap_or(line)
}

fn fields(line: &str, separator: char) -> impl Iterator<Item = &str> {
    let mut quoted = false;
    line.split(move |character| {
        quoted ^= character == '"';
        character == separator && !quoted
    })
}

fn push_word<'a>(text: &str, word: &'a str, numbers: &mut Vec<Number>) -> Result<(), NoRow<'a>> {
    let parse = |word| Number::parse(word, offset(text, word));
    if word.is_empty() || word == "\"\"" {
        numbers.push(Number::gap(offset(text, word)));
        return Ok(());
    }
    let joined = parse(word);
    // An invisible space separates numbers if its sides are cells, and otherwise is nothing.
    if !word.is_ascii() && word.contains(ZERO_WIDTH) {
        let pieces = word.split(ZERO_WIDTH).filter(|piece| !piece.is_empty());
        if pieces.clone().all(|piece| parse(piece).is_some_and(Number::is_cell)) {
            if joined.is_some_and(Number::is_cell) && !word.starts_with(['0', '.']) {
                let message = "an invisible space makes two readings fit: one number, or several";
                return Err(NoRow::Ambiguous(Fault::new(offset(text, word), message)));
            }
            numbers.extend(pieces.filter_map(parse));
            return Ok(());
        }
    }
    numbers.push(joined.ok_or(NoRow::Word(word))?);
    Ok(())
}
