//! The spellings that edits need in each language.

use crate::judge::language::Language;

pub struct Words {
    pub end: &'static str,
    pub nothing: &'static str,
    pub truths: [&'static str; 2],
    /// Empty if there is no such function for all kinds of integer.
    pub max: &'static str,
    pub has_braces: bool,
    pub has_memset: bool,
    /// A list without its zeros, in place of `{}`. Empty if that takes more than an expression.
    pub without_zeros: &'static str,
    /// A statement that copies the board `{from}` into `{to}`.
    pub copy: &'static str,
}

const CPP: Words = Words {
    end: ";",
    nothing: ";",
    truths: ["false", "true"],
    max: "",
    has_braces: true,
    has_memset: true,
    without_zeros: "",
    copy: "memcpy({to}, {from}, sizeof({size}))",
};

pub fn of(language: Language) -> &'static Words {
    match language {
        Language::C => &Words { truths: ["0", "1"], ..CPP },
        Language::Java => &Words {
            max: "Math.max",
            has_memset: false,
            copy: "for (int row_ = 0; row_ < {from}.length; row_++) {to}[row_] = {from}[row_].clone()",
            ..CPP
        },
        Language::JavaScript => &Words {
            max: "Math.max",
            has_memset: false,
            without_zeros: "{}.filter((tile) => tile)",
            copy: "{from}.forEach((row, i) => ({to}[i] = [...row]))",
            ..CPP
        },
        Language::Python | Language::PyPy => &Words {
            end: "",
            nothing: "pass",
            truths: ["False", "True"],
            max: "max",
            has_braces: false,
            has_memset: false,
            without_zeros: "[tile for tile in {} if tile]",
            copy: "{to}[:] = [row[:] for row in {from}]",
        },
        _ => &CPP,
    }
}
