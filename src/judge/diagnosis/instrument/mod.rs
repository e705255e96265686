//! From a source to a copy of it that reports what it does, and that can make edits at run time.

pub mod copy;
pub mod dialect;
mod dialects;
pub mod outline;
pub mod roles;
pub mod syntax;
pub mod text;

use self::{dialect::Dialect, outline::Outline, syntax::Tree};
use crate::judge::runner::Source;

/// Of the characters that are not white space. A longer source is no learner's solution.
pub const LONGEST_SOURCE: usize = 32 << 10;

pub struct Parsed {
    pub dialect: &'static dyn Dialect,
    tree: Tree,
}

pub fn is_too_long(source: &Source) -> bool {
    dialects::of(source.language).is_some()
        && source.text.chars().filter(|c| !c.is_whitespace()).count() > LONGEST_SOURCE
}

impl Parsed {
    /// `None` for a source that cannot be looked into.
    pub fn new(source: &Source) -> Option<Self> {
        let dialect = dialects::of(source.language).filter(|_| !is_too_long(source))?;
        Some(Self { dialect, tree: dialect::parse(dialect, dialects::SHARED, &source.text)? })
    }

    pub fn outline(&self) -> Outline<'_> {
        let (root, dialect) = (self.tree.root(), self.dialect);
        Outline::new(root, root.descendants().flat_map(|node| dialect.declared(node)).collect(), dialect.is_typed())
    }
}

/// The source without its comments and strings, as far as its language can be parsed.
pub fn bare_code(source: &Source) -> String {
    Parsed::new(source).map_or_else(|| source.text.clone(), |parsed| parsed.tree.bare_code())
}

/// The line that `text` names as `name:12` or, as Python does, `name", line 12`, with the text after it.
pub fn line_named<'a>(text: &'a str, name: &str) -> Option<(usize, &'a str)> {
    text.match_indices(name).find_map(|(at, _)| {
        let rest = &text[at + name.len()..];
        let rest = rest.strip_prefix(':').or_else(|| rest.strip_prefix("\", line "))?;
        let (digits, rest) = rest.split_at(rest.find(|c: char| !c.is_ascii_digit()).unwrap_or(rest.len()));
        Some((digits.parse().ok().filter(|_| !text[..at].ends_with(char::is_alphanumeric))?, rest))
    })
}

/// The lines of the source that a compiler's errors name, each with its message.
pub fn errors<'a>(output: &'a str, name: &'a str) -> impl Iterator<Item = (usize, &'a str)> {
    let is_error = |(_, rest): &(usize, &str)| !rest.contains(": warning") && !rest.contains(": note");
    output.lines().filter_map(move |line| line_named(line, name)).filter(is_error)
}
