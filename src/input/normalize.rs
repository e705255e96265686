//! Makes look-alike characters plain, so that the reader meets one spelling of each.

use std::borrow::Cow;

/// Each character maps to one, so lines and columns stay those of the input. The text never grows.
pub fn normalize(text: Cow<'_, str>) -> Cow<'_, str> {
    if text.bytes().all(|byte| matches!(byte, b' '..=b'~' | b'\n' | b'\t')) {
        return text;
    }
    let mut normal = String::with_capacity(text.len());
    normal.extend(text.chars().map(plain));
    normal.into()
}

fn plain(character: char) -> char {
    match character {
        '\t' | '\n' | '!'..='~' => character,
        '\u{85}' | '\u{2028}' | '\u{2029}' => '\n',
        // Characters of no width.
        '\u{ad}' | '\u{180e}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' => ' ',
        // Joined files keep their BOMs, DOS ends a file with Ctrl-Z, and Korean pages indent with the Hangul filler.
        '\u{feff}' | '\u{1a}' | '\u{3164}' => ' ',
        '！'..='～' => char::from((u32::from(character) - 0xfee0) as u8),
        '“' | '”' => '"',
        '‘' | '’' => '\'',
        '│' | '┃' | '║' | '┆' | '┊' => '|',
        '−' | '\u{2500}'..='\u{257f}' => '-',
        _ if character.is_whitespace() => ' ',
        _ => character,
    }
}
