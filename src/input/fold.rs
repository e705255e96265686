//! Makes look-alike characters plain, so that the readers meet one spelling of each.

use std::borrow::Cow;

/// Stands for every invisible character. It may or may not separate two numbers.
pub const INVISIBLE: char = '\u{ad}';
/// What counts as nothing around a word or a line.
pub const SPACES: [char; 3] = [' ', '\t', INVISIBLE];

/// A character that shows maps to one, so lines and columns stay those of the input. The text never grows.
pub fn fold(text: Cow<'_, str>) -> Cow<'_, str> {
    if text.bytes().all(|byte| matches!(byte, b' '..=b'~' | b'\n' | b'\t')) {
        return text;
    }
    let mut folded = String::with_capacity(text.len());
    folded.extend(text.chars().filter(|&character| character != '\0').map(plain));
    folded.into()
}

fn plain(character: char) -> char {
    match character {
        '\t' | '\n' | '!'..='~' => character,
        '\u{85}' | '\u{2028}' | '\u{2029}' => '\n',
        '\u{180e}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{feff}' => {
            INVISIBLE
        }
        // DOS ends a file with Ctrl-Z, and Korean pages indent with the Hangul filler.
        '\u{1a}' | '\u{3164}' => ' ',
        '！'..='～' => char::from((u32::from(character) - 0xfee0) as u8),
        '“' | '”' => '"',
        '‘' | '’' => '\'',
        '│' | '┃' | '║' | '┆' | '┊' => '|',
        '−' | '\u{2500}'..='\u{257f}' => '-',
        _ if character.is_whitespace() => ' ',
        _ => character,
    }
}
