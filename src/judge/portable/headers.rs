//! Which of GCC's headers declare the names that solutions use.
//!
//! Clang's libc++ declares many more in each. So it refuses a global called `stack`, and lets a missing `#include` pass.
//! Both end if each name that GCC would not know is spelled differently for clang.

/// Names, and the headers that give them, the proper one first.
const NAMES: [(&str, &str); 19] = [
    ("memset memcpy memcmp memmove strlen index", "cstring string.h memory.h"),
    ("count merge reverse rotate search sort unique max_element min_element next_permutation", "algorithm functional"),
    ("pow sqrt log2 y0 y1 j0 j1", "cmath math.h"),
    ("INT_MAX INT_MIN", "climits limits.h"),
    ("link pause pipe", "unistd.h"),
    ("accumulate", "numeric"),
    ("array", "array functional map tuple unordered_map unordered_set"),
    ("bitset", "bitset"),
    ("deque", "deque queue stack"),
    ("function", "functional"),
    ("list", "list"),
    ("map", "map"),
    ("queue priority_queue", "queue"),
    ("set", "set"),
    ("stack", "stack"),
    ("unordered_map", "unordered_map functional"),
    ("unordered_set", "unordered_set"),
    ("vector", "vector queue functional"),
    ("visit", "variant"),
];
/// These give none of the names. Of a header that stands neither here nor above, nothing is known.
const OTHER_HEADERS: &str = "assert.h cassert cctype cfloat cstdint cstdio cstdlib ctime ctype.h fstream iomanip iostream \
    limits malloc.h sstream stdbool.h stdint.h stdio.h stdlib.h string time.h utility";
/// `<iostream>` gives these in any library.
const COMMON_NAMES: &str = "begin copy distance end fill left max min move next prev rank right time";
/// Clang takes it for a letter.
const MARK: char = '$';

fn has(list: &str, word: &str) -> bool {
    list.split(' ').any(|each| each == word)
}

fn includes(text: &str) -> impl Iterator<Item = &str> {
    text.lines().filter_map(|line| {
        let rest = line.trim_start().strip_prefix('#')?.trim_start().strip_prefix("include")?;
        Some(rest.split(['<', '>', '"']).nth(1).unwrap_or(rest))
    })
}

/// Whether GCC's library would declare it too.
pub fn is_declared(name: &str, text: &str) -> bool {
    let gives = |header| NAMES.iter().any(|(names, headers)| has(names, name) && has(headers, header));
    has(COMMON_NAMES, name) || includes(text).any(|header| header == "bits/stdc++.h" || gives(header))
}

/// The same lines, with a mark after each name that GCC's library would not declare.
pub fn hide(text: &str) -> String {
    let is_known = |header| has(OTHER_HEADERS, header) || NAMES.iter().any(|(_, headers)| has(headers, header));
    if !includes(text).all(is_known) {
        return text.into();
    }
    let is_letter = |character: char| character.is_alphanumeric() || character == '_';
    let mut ends = Vec::new();
    for name in NAMES.iter().flat_map(|(names, _)| names.split(' ')).filter(|name| !is_declared(name, text)) {
        let uses = text.match_indices(name).map(|(start, _)| (&text[..start], start + name.len()));
        let words = uses.filter(|&(before, end)| !before.ends_with(is_letter) && !text[end..].starts_with(is_letter));
        let is_quoted =
            |before: &str| before.rsplit('\n').next().is_some_and(|line| line.matches('"').count() % 2 == 1);
        let words: Vec<_> = words.filter(|(before, _)| !is_quoted(before)).collect();
        // The library's own members, such as a set's `count`, keep their names.
        let is_member = |before: &str| [".", "->"].iter().any(|sign| before.trim_end_matches(' ').ends_with(sign));
        if !words.iter().any(|&(before, end)| is_member(before) && text[end..].trim_start().starts_with('(')) {
            ends.extend(words.iter().map(|&(_, end)| end));
        }
    }
    ends.sort_unstable();
    let starts = [0].into_iter().chain(ends.iter().copied());
    let pieces = starts.zip(ends.iter().copied().chain([text.len()])).map(|(start, end)| &text[start..end]);
    Vec::from_iter(pieces).join(MARK.encode_utf8(&mut [0; 1]))
}

/// Clang's words on a text from [`hide`], as they would be on the source.
pub fn unhide(output: &str) -> String {
    NAMES.iter().flat_map(|(names, _)| names.split(' ')).fold(output.into(), |output: String, name| {
        let hidden = format!("{name}{MARK}");
        output.replace(&format!("{hidden}'; did you mean '{name}'?"), &format!("{name}'")).replace(&hidden, name)
    })
}

/// The name and its header, if it is a hidden one.
pub fn missing(word: &str) -> Option<(&'static str, &'static str)> {
    let name = word.strip_suffix(MARK)?;
    NAMES.iter().find_map(|(names, headers)| names.split(' ').find(|each| *each == name).zip(headers.split(' ').next()))
}

#[cfg(test)]
mod tests {
    use std::{fs, process::Command};

    use super::*;

    #[test]
    fn hides_only_what_gcc_would_not_declare() {
        for (text, hidden) in [
            ("#include <iostream>\nint stack, y1, my1;", "#include <iostream>\nint stack$, y1$, my1;"),
            ("#include<stack>\nstack<int> s; deque<int> d;", "#include<stack>\nstack<int> s; deque<int> d;"),
            ("#include <regex>\nint stack;", "#include <regex>\nint stack;"),
            ("int count = seen.count(1);", "int count = seen.count(1);"),
            ("int map = b.map; puts(\"map\");", "int map$ = b.map$; puts(\"map\");"),
        ] {
            assert_eq!(hide(text), hidden);
            assert_eq!(unhide(hidden), text);
        }
    }

    /// A name that was hidden although GCC declares it would be a false CE.
    #[test]
    #[ignore = "runs GCC on each header"]
    fn gcc_declares_no_hidden_name() {
        let folder = tempfile::tempdir().unwrap();
        let headers = NAMES.iter().flat_map(|(_, headers)| headers.split(' ')).chain(OTHER_HEADERS.split(' '));
        for header in std::collections::BTreeSet::from_iter(headers) {
            let include = format!("#include <{header}>\n");
            let names =
                NAMES.iter().flat_map(|(names, _)| names.split(' ')).filter(|name| !is_declared(name, &include));
            let clashes: String = names.map(|name| format!("int {name}, *to_{name} = &{name};\n")).collect();
            let path = folder.path().join("main.cpp");
            fs::write(&path, format!("{include}namespace std {{}}\nusing namespace std;\n{clashes}")).unwrap();
            let output = Command::new("g++").args(["-std=gnu++17", "-fsyntax-only"]).arg(path).output().unwrap();
            assert!(output.status.success(), "<{header}>: {}", String::from_utf8_lossy(&output.stderr));
        }
    }
}
