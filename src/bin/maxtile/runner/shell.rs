//! Commands as the user would type them.

use std::env;

#[derive(Clone, Copy)]
pub enum Syntax {
    Posix,
    Cmd,
    PowerShell,
}

impl Syntax {
    /// Git Bash and cmd each leave a variable that PowerShell does not.
    pub fn of_user() -> Self {
        match ["MSYSTEM", "PROMPT"].map(|name| env::var_os(name).is_some()) {
            _ if cfg!(unix) => Self::Posix,
            [true, _] => Self::Posix,
            [_, true] => Self::Cmd,
            _ => Self::PowerShell,
        }
    }

    /// Each of `steps` runs if those before it succeeded, and the last reads `input`.
    pub fn line(self, steps: &[Vec<String>], input: &str) -> String {
        let mut steps: Vec<_> = steps.iter().map(|words| self.command(words)).collect();
        let (last, input) = (steps.pop().unwrap_or_default(), self.quoted(input));
        match self {
            Self::Posix | Self::Cmd => [steps, vec![format!("{last} < {input}")]].concat().join(" && "),
            // It has no `<`, and before version 7 no `&&`.
            Self::PowerShell => {
                let last = format!("Get-Content -LiteralPath {input} | {last}");
                steps.iter().rfold(last, |rest, step| format!("{step}; if ($?) {{ {rest} }}"))
            }
        }
    }

    fn command(self, words: &[String]) -> String {
        // To cmd, a slash in the name of a program starts a switch.
        let program = if matches!(self, Self::Posix) { words[0].clone() } else { words[0].replace('/', "\\") };
        let line = Vec::from_iter([&program].into_iter().chain(&words[1..]).map(|word| self.quoted(word))).join(" ");
        if matches!(self, Self::PowerShell) && line.starts_with('\'') { format!("& {line}") } else { line }
    }

    fn quoted(self, word: &str) -> String {
        let is_made_of =
            |signs: &str| !word.is_empty() && word.chars().all(|c| c.is_alphanumeric() || signs.contains(c));
        match self {
            Self::Posix if is_made_of("-_+=,./:") => word.into(),
            Self::Posix => shlex::try_quote(word).unwrap_or_default().into(),
            Self::Cmd if is_made_of(r"-_+./:\") => word.into(),
            // A variable is expanded even within quotes.
            Self::Cmd => format!("\"{}\"", word.replace('"', "\"\"").replace('%', "\"^%\"")),
            // It would split a flag at a dot or a colon.
            Self::PowerShell if is_made_of(if word.starts_with('-') { "-_+=" } else { r"-_+./:\" }) => word.into(),
            Self::PowerShell => {
                let doubled = |c| std::iter::repeat_n(c, if "'‘’‚‛".contains(c) { 2 } else { 1 });
                format!("'{}'", String::from_iter(word.chars().flat_map(doubled)))
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_stay_text_in_each_shell() {
        let steps = [vec!["g++", "-std=gnu++17", "내 %a%'s.cpp"], vec!["./a b"]];
        let steps = steps.map(|words| words.into_iter().map(String::from).collect());
        let lines = [Syntax::Posix, Syntax::Cmd, Syntax::PowerShell].map(|shell| shell.line(&steps, "$in.txt"));
        assert_eq!(lines[0], r#"g++ -std=gnu++17 "내 %a%'s.cpp" && './a b' < '$in.txt'"#);
        assert_eq!(lines[1], r#"g++ "-std=gnu++17" "내 "^%"a"^%"'s.cpp" && ".\a b" < "$in.txt""#);
        assert_eq!(
            lines[2],
            r"g++ -std=gnu++17 '내 %a%''s.cpp'; if ($?) { Get-Content -LiteralPath '$in.txt' | & '.\a b' }"
        );
    }
}
