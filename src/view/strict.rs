//! What `validate` says about a violation.

use super::{messages::Lang, style::escaped};
use crate::{judge::strict::Problem, say};

pub fn violation(problem: &Problem, lang: Lang) -> String {
    match *problem {
        Problem::Utf16 => say!(lang, "strict-utf16"),
        Problem::ByteOrderMark => say!(lang, "strict-byte-order-mark"),
        Problem::CarriageReturn => say!(lang, "strict-carriage-return"),
        Problem::TrailingSpace => say!(lang, "strict-trailing-space"),
        Problem::ExtraSpace => say!(lang, "strict-extra-space"),
        Problem::OddSpace(space) => say!(lang, "strict-odd-space", found = space.escape_unicode().to_string()),
        Problem::NoSize => say!(lang, "strict-no-size"),
        Problem::BadSize(ref word) => say!(lang, "strict-bad-size", found = escaped(word)),
        Problem::SizeNotAlone => say!(lang, "strict-size-not-alone"),
        Problem::BadCell(ref word) => say!(lang, "strict-bad-cell", found = escaped(word)),
        Problem::RowLength { found, side } => say!(lang, "strict-row-length", found = found, side = side),
        Problem::ExtraLine { side } => say!(lang, "strict-extra-line", side = side),
        Problem::MissingRows { found, side } => say!(lang, "strict-missing-rows", found = found, side = side),
        Problem::NoTile => say!(lang, "strict-no-tile"),
        Problem::NoFinalNewline => say!(lang, "strict-no-final-newline"),
    }
}
