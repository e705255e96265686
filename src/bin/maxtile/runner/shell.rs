//! Commands as the user would type them.

use std::env;

/// Each of `steps` runs if those before it succeeded, and the last reads `input`.
/// `None` if no one command is right in every shell that the user may have.
pub fn line(steps: &[Vec<String>], input: &str) -> Option<String> {
    match steps {
        [] => None,
        _ if cfg!(unix) => posix(steps, input),
        // Git Bash would take `/c` for a path. A PowerShell that was started from it has its variable too.
        _ if env::var_os("MSYSTEM").is_some() => None,
        _ => windows(steps, input),
    }
}

fn is_made_of(word: &str, signs: &str) -> bool {
    !word.is_empty() && word.chars().all(|c| c.is_alphanumeric() || signs.contains(c))
}

fn joined(steps: &[Vec<String>], input: &str, written: impl Fn(&str) -> Option<String>) -> Option<String> {
    let command = |words: &Vec<String>| Some(words.iter().map(|it| written(it)).collect::<Option<Vec<_>>>()?.join(" "));
    Some(format!("{} < {}", steps.iter().map(command).collect::<Option<Vec<_>>>()?.join(" && "), written(input)?))
}

fn posix(steps: &[Vec<String>], input: &str) -> Option<String> {
    joined(steps, input, |word| {
        Some(if is_made_of(word, "-_+=,./:") { word.into() } else { shlex::try_quote(word).ok()?.into() })
    })
}

/// For both cmd and PowerShell, which has no `<`. They quote in different ways, so no word may need quotes.
fn windows(steps: &[Vec<String>], input: &str) -> Option<String> {
    let written = |word: &str| match word.starts_with('-') {
        true => is_made_of(word, "-_+=").then(|| word.into()),
        // To cmd, a slash starts a switch.
        false => is_made_of(word, r"-_+./:\").then(|| word.replace('/', r"\")),
    };
    Some(format!("cmd /c \"{}\"", joined(steps, input, written)?))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn steps(source: &str) -> [Vec<String>; 2] {
        [vec!["g++", "-std=gnu++17", source], vec!["./a.exe"]]
            .map(|words| words.into_iter().map(String::from).collect())
    }

    #[test]
    fn names_stay_text_in_a_posix_shell() {
        let line = posix(&steps("내 %a%'s.cpp"), "$in.txt").unwrap();
        assert_eq!(line, r#"g++ -std=gnu++17 "내 %a%'s.cpp" && ./a.exe < '$in.txt'"#);
    }

    #[test]
    fn windows_gets_a_command_only_if_nothing_in_it_needs_quotes() {
        let line = windows(&steps("week3/풀이.cpp"), "in.txt").unwrap();
        assert_eq!(line, r#"cmd /c "g++ -std=gnu++17 week3\풀이.cpp && .\a.exe < in.txt""#);
        for name in ["a b.cpp", "%a%.cpp", "$a.cpp", "a&b.cpp", "a`b.cpp", "a\"b.cpp", "a^b.cpp", "a(1).cpp"] {
            assert_eq!((windows(&steps(name), "in.txt"), windows(&steps("a.cpp"), name)), (None, None), "{name}");
        }
    }
}
