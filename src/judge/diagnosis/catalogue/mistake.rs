//! The form of an entry in the catalogue.

use super::{simulation::Search, slides::Slide};

/// Its title and its advice are in `locales`, under its id.
pub struct Mistake {
    pub id: &'static str,
    pub flaw: Flaw,
}

/// Each holds the ways in which people write the mistake.
pub enum Flaw {
    /// Tried in all directions, in each one alone, and in pairs.
    Slide(&'static [Slide]),
    /// The numbers of moves played instead of the given one.
    Limit(fn(u32) -> Vec<Option<u32>>),
    Search(&'static [Search]),
    /// A search whose result depends on the order of the directions. It is tried in all 24.
    OrderedSearch(&'static [Search]),
    /// The same, with some that are written only for few moves, and some that err only with many.
    ByLimit {
        any: &'static [Search],
        few: &'static [Search],
        many: &'static [Search],
    },
}
