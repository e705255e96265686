//! What `validate` says about a fault.

use super::{messages::Lang, style::escaped};
use crate::{judge::strict::Kind, say};

pub fn fault(kind: &Kind, lang: Lang) -> String {
    match *kind {
        Kind::Utf16 => say!(lang, "strict-utf16"),
        Kind::ByteOrderMark => say!(lang, "strict-byte-order-mark"),
        Kind::CarriageReturn => say!(lang, "strict-carriage-return"),
        Kind::TrailingSpace => say!(lang, "strict-trailing-space"),
        Kind::ExtraSpace => say!(lang, "strict-extra-space"),
        Kind::OddSpace(space) => say!(lang, "strict-odd-space", found = space.escape_unicode().to_string()),
        Kind::NoSize => say!(lang, "strict-no-size"),
        Kind::BadSize(ref word) => say!(lang, "strict-bad-size", found = escaped(word)),
        Kind::SizeNotAlone => say!(lang, "strict-size-not-alone"),
        Kind::BadCell(ref word) => say!(lang, "strict-bad-cell", found = escaped(word)),
        Kind::RowLength { found, side } => say!(lang, "strict-row-length", found = found, side = side),
        Kind::ExtraLine { side } => say!(lang, "strict-extra-line", side = side),
        Kind::MissingRows { found, side } => say!(lang, "strict-missing-rows", found = found, side = side),
        Kind::NoTile => say!(lang, "strict-no-tile"),
        Kind::NoFinalNewline => say!(lang, "strict-no-final-newline"),
    }
}
