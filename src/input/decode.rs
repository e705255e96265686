//! Bytes to text, with look-alike characters made plain.

use std::borrow::Cow;

use encoding_rs::{EUC_KR, Encoding, UTF_16BE, UTF_16LE, WINDOWS_1252};

/// Stands for every invisible character. It may or may not separate two numbers.
pub const ZERO_WIDTH: char = '\u{200b}';

/// Each character maps to one, so lines and columns are those of the input. Lines end in `\n`.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    let text = match Encoding::for_bom(bytes) {
        Some((encoding, bom)) => encoding.decode_without_bom_handling(&bytes[bom..]).0,
        None => without_bom(bytes),
    };
    if text.bytes().all(|byte| matches!(byte, b' '..=b'~' | b'\n' | b'\t')) {
        return text;
    }
    text.replace("\r\r\n", "\n").replace("\r\n", "\n").chars().map(plain).collect()
}

fn without_bom(bytes: &[u8]) -> Cow<'_, str> {
    // In UTF-16 one byte of every digit and space is 0.
    let zeros_from = |first| bytes.iter().skip(first).step_by(2).filter(|&&byte| byte == 0).count();
    let (even, odd) = (zeros_from(0), zeros_from(1));
    if even.max(odd) > bytes.len() / 8 {
        return (if odd > even { UTF_16LE } else { UTF_16BE }).decode_without_bom_handling(bytes).0;
    }
    // What `encoding_rs` calls EUC-KR is CP949. The last resort reads a Western no-break space.
    (str::from_utf8(bytes).ok().map(Cow::from))
        .or_else(|| EUC_KR.decode_without_bom_handling_and_without_replacement(bytes))
        .unwrap_or_else(|| WINDOWS_1252.decode_without_bom_handling(bytes).0)
}

fn plain(character: char) -> char {
    match character {
        '\n' | '\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => '\n',
        '\t' => '\t',
        '\u{ad}'
        | '\u{180e}'
        | '\u{200b}'..='\u{200f}'
        | '\u{202a}'..='\u{202e}'
        | '\u{2060}'..='\u{2069}'
        | '\u{feff}' => ZERO_WIDTH,
        // DOS ends a file with Ctrl-Z, and Korean pages indent with the Hangul filler.
        '\u{1a}' | '\u{3164}' => ' ',
        '！'..='～' => char::from((u32::from(character) - 0xfee0) as u8),
        '“' | '”' => '"',
        '‘' | '’' => '\'',
        '−' => '-',
        _ if character.is_whitespace() => ' ',
        _ => character,
    }
}
