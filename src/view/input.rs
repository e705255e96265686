//! The reader's errors and warnings, in either language.

use super::messages::{FluentArgs, Lang};
use crate::{InputError, InputWarning, input::diagnostic::Message};

/// `name:3:5: what is wrong`, and below it the line with the place marked. It is plain text, and
/// `name` must be safe to print.
pub fn error(error: &InputError, name: &str, lang: Lang) -> String {
    let heading = format!("{name}:{}:{}: {}", error.line(), error.column(), message(error, lang));
    let gutter = " ".repeat(error.line().to_string().len());
    if error.excerpt().is_empty() { heading } else { format!("{heading}\n{gutter} |\n{}", error.excerpt()) }
}

/// What was found and what was expected, without the place.
pub fn message(error: &InputError, lang: Lang) -> String {
    translated(&error.untranslated, lang)
}

/// How the input was read, without the line number.
pub fn warning(warning: &InputWarning, lang: Lang) -> String {
    translated(&warning.untranslated, lang)
}

fn translated(Message { id, variables }: &Message, lang: Lang) -> String {
    lang.message(id, &variables.iter().map(|(name, value)| (*name, value.as_str())).collect::<FluentArgs>())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Input;

    #[test]
    fn the_mark_stands_below_the_error() {
        let shown = |text: &str| error(&Input::parse(text).unwrap_err(), "a.txt", Lang::Korean);
        let message = "a.txt:1:7: 타일이 아닌 수가 있습니다: `10`. 칸에는 0 또는 2의 거듭제곱이 와야 합니다.";
        assert_eq!(
            shown("보드 = [[10]]").lines().skip(2).collect::<Vec<_>>(),
            ["1 | 보드 = [[10]]", "  |          ^^"]
        );
        assert_eq!(shown("2 2 2 10").lines().next(), Some(message));
        assert_eq!(shown("").lines().count(), 1);
    }
}
