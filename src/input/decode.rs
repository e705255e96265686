//! Bytes to text: the one place where an encoding is chosen.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{CoderResult, Encoding};

/// How many bytes the detector sees after the first that is not ASCII. It is slow on megabytes.
const SAMPLE: usize = 1 << 16;

/// The text of a file or of a program's output, with every line end as `\n`.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    let mut text = encoding_of(bytes).decode(bytes).0;
    // Windows writes the first when a text that has the second goes through text mode again.
    for line_end in ["\r\r\n", "\r\n", "\r"] {
        if text.contains(line_end) {
            text = text.replace(line_end, "\n").into();
        }
    }
    text
}

/// Whether the text takes at most `limit` bytes, found out within that much memory.
pub fn fits(bytes: &[u8], limit: usize) -> bool {
    // A byte becomes three at most, and the decoder stops when there is no room for one more character.
    let trial = || String::with_capacity(limit + 4);
    bytes.len() <= limit / 3
        || encoding_of(bytes).new_decoder().decode_to_string(bytes, &mut trial(), true).0 == CoderResult::InputEmpty
}

/// The name of the encoding in which [`decode`] reads these bytes, if they have no byte order mark.
pub fn encoding_name(bytes: &[u8]) -> &'static str {
    encoding_of(bytes).name()
}

/// A byte order mark overrules this guess when the bytes are decoded.
fn encoding_of(bytes: &[u8]) -> &'static Encoding {
    let seen = bytes.len().min(Encoding::ascii_valid_up_to(bytes) + SAMPLE);
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&bytes[..seen], seen == bytes.len());
    detector.guess(Some(b"kr"), Utf8Detection::Allow)
}
