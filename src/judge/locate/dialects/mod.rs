//! What is particular to each language. Beside each module is its prelude: the code that a copy runs on.
//!
//! A prelude reads `MAXTILE_WATCH`, which is `HOST EDIT STEPS SIDE MODES`, and writes the record that
//! `trace` describes. It ends the program after STEPS steps. MODES has a digit for each site, as in `trace::Mode`.

mod c;
mod java;
mod javascript;
mod python;

use super::dialect::Dialect;
use crate::judge::language::Language;

pub fn of(language: Language) -> Option<&'static dyn Dialect> {
    Some(match language {
        Language::C => &c::C { is_cpp: false },
        Language::Cpp => &c::C { is_cpp: true },
        Language::Java => &java::Java,
        Language::JavaScript => &javascript::JavaScript,
        Language::Python | Language::PyPy => &python::Python,
        Language::Rust | Language::Go | Language::Kotlin => return None,
    })
}
