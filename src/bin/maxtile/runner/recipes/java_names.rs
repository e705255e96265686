//! The names that a Java source needs: `javac` wants its file named after the public class, and
//! `java` wants the class that has `main`.

#[derive(Debug, PartialEq, Eq)]
pub struct Names {
    pub file: String,
    pub main_class: String,
}

pub fn names(source: &str) -> Names {
    let code = without_comments_and_strings(source);
    let spaced = code.replace('{', " { ").replace('}', " } ").replace(';', " ; ").replace(['(', '<'], " ( ");
    let words: Vec<_> = spaced.split_whitespace().collect();
    let is_name = |word: &&str| word.chars().all(|c| c.is_alphanumeric() || "_$.".contains(c)) && !word.contains("..");
    let (mut package, mut public, mut main) = (None, None, None);
    // For each open brace, the class that it begins.
    let (mut open, mut declared, mut is_public) = (Vec::new(), None, false);
    for (index, &word) in words.iter().enumerate() {
        let next = words.get(index + 1).copied().filter(is_name);
        match word {
            "package" if open.is_empty() => package = next,
            "public" => is_public = true,
            "class" | "interface" | "enum" | "record" => {
                declared = next;
                public = public.or(next.filter(|_| is_public && open.is_empty()));
            }
            "void" if next == Some("main") && (main.is_none() || open.first() == Some(&public)) => {
                main = Some(open.iter().flatten().copied().collect::<Vec<_>>().join("$"));
            }
            "{" => open.push(declared.take()),
            "}" => open.truncate(open.len().saturating_sub(1)),
            _ => {}
        }
        is_public &= !["{", "}", ";"].contains(&word);
    }
    let file = public.unwrap_or("Main");
    let class = main.filter(|class| !class.is_empty()).unwrap_or(file.into());
    Names {
        file: format!("{file}.java"),
        main_class: package.map_or(class.clone(), |package| format!("{package}.{class}")),
    }
}

fn without_comments_and_strings(mut source: &str) -> String {
    let mut code = String::new();
    while let Some(character) = source.chars().next() {
        let pairs = [("//", "\n"), ("/*", "*/"), ("\"\"\"", "\"\"\""), ("\"", "\""), ("'", "'")];
        let Some((mut rest, closer)) =
            pairs.iter().find_map(|&(opener, closer)| Some((source.strip_prefix(opener)?, closer)))
        else {
            code.push(character);
            source = &source[character.len_utf8()..];
            continue;
        };
        while !rest.is_empty() && !rest.starts_with(closer) {
            let mut characters = rest.chars();
            if characters.next() == Some('\\') && character != '/' {
                characters.next();
            }
            rest = characters.as_str();
        }
        code.push(' ');
        source = rest.strip_prefix(closer).unwrap_or(rest);
    }
    code
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn finds_the_file_and_the_class_to_run() {
        for (source, file, main_class) in [
            ("class Solution { public static void main(String[] a) {} }", "Main.java", "Solution"),
            (
                "package boj.g2;\n// public class Old {\npublic final class B_12100{static void main(String[]a){}}",
                "B_12100.java",
                "boj.g2.B_12100",
            ),
            (
                "class Pair<T> { char c = '}'; String s = \"class X {\\\"\"; } public class 풀이 { void main() {} }",
                "풀이.java",
                "풀이",
            ),
            ("public class A { static class B { public static void main(String[] a) {} } }", "A.java", "A$B"),
        ] {
            assert_eq!(names(source), Names { file: file.into(), main_class: main_class.into() });
        }
    }
}
