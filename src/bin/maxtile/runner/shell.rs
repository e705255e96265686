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
        // PowerShell has no `<`, and its pipe would give the program other line ends.
        if let Self::PowerShell = self {
            let doubled = |c| std::iter::repeat_n(c, if "'‘’‚‛".contains(c) { 2 } else { 1 });
            return format!("cmd /c '{}'", String::from_iter(Self::Cmd.line(steps, input).chars().flat_map(doubled)));
        }
        let steps: Vec<_> = steps.iter().map(|words| self.command(words)).collect();
        format!("{} < {}", steps.join(" && "), self.quoted(input))
    }

    fn command(self, words: &[String]) -> String {
        // To cmd, a slash in the name of a program starts a switch.
        let program = if matches!(self, Self::Posix) { words[0].clone() } else { words[0].replace('/', "\\") };
        Vec::from_iter([&program].into_iter().chain(&words[1..]).map(|word| self.quoted(word))).join(" ")
    }

    fn quoted(self, word: &str) -> String {
        let is_made_of =
            |signs: &str| !word.is_empty() && word.chars().all(|c| c.is_alphanumeric() || signs.contains(c));
        match self {
            Self::Posix if is_made_of("-_+=,./:") => word.into(),
            Self::Posix => shlex::try_quote(word).unwrap_or_default().into(),
            _ if is_made_of(r"-_+./:\") || word.starts_with('-') && is_made_of("-_+=") => word.into(),
            // A variable is expanded even within quotes.
            _ => format!("\"{}\"", word.replace('"', "\"\"").replace('%', "\"^%\"")),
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
        assert_eq!(lines[1], r#"g++ -std=gnu++17 "내 "^%"a"^%"'s.cpp" && ".\a b" < "$in.txt""#);
        assert_eq!(lines[2], r#"cmd /c 'g++ -std=gnu++17 "내 "^%"a"^%"''s.cpp" && ".\a b" < "$in.txt"'"#);
    }
}
