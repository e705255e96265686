//! Rewrites what the judge's GCC builds and this compiler has rejected. Every line keeps its number.

use tree_sitter::{Node, Parser, Tree};

use super::rejection::{Error, errors, has};

const EVERYTHING: &str = "#include <bits/stdc++.h>";
/// Headers, and the names that they gave in GCC 11 and give no more. From `g++ -M` of GCC 11, 12, 13 and 15.
const GIVEN_BY_GCC_11: [(&str, &str); 4] = [
    ("algorithm", "vector unordered_map array tuple tie make_tuple get function bind greater less exchange"),
    ("functional", "sort stable_sort reverse rotate count merge unique max_element min_element next_permutation abs"),
    ("map tuple unordered_map unordered_set memory", "array exchange"),
    ("iostream string sstream bitset iterator", "uint8_t uint16_t uint32_t uint64_t uintptr_t int_fast32_t INT32_MAX"),
];
/// `<iostream>` declares these in any library.
const ALWAYS_DECLARED: &str = "begin copy distance end fill left max min move next prev rank right time";
/// Compilers take it for a letter.
pub const MARK: char = '$';

/// The `text` with what the compiler's `output` complains of put in another way. `None` if nothing can be.
/// `original` is the text before any such change.
pub fn adapted(text: &str, original: &str, output: &str, is_clang: bool, is_cpp: bool) -> Option<String> {
    let mut new = text.to_owned();
    for error in errors(output) {
        let (says, name) = (|sign| error.complaint.contains(sign), error.name());
        new = match () {
            // Since GCC 13 the pragma breaks its own library, and on Arm it names instructions that there are not.
            () if says("target") => map_lines(&new, |line| is_target_pragma(line).then(String::new)),
            () if !is_cpp && says("conflicting types") && error.notes.contains("implicit declaration") => {
                declared_early(&new, name).unwrap_or(new)
            }
            () if !is_cpp => new,
            () if error.is_undeclared() && (was_given(name, original) || is_clang && may_be_librarys(name, text)) => {
                with_every_header(&new)
            }
            () if error.is_clash() && may_be_free(&error, text, original, is_clang) => marked(&new, name),
            () if says("variable-sized object may not be initialized") => with_cleared_arrays(&new).unwrap_or(new),
            () if says("type specifier") => map_lines(&new, |line| starts_main(line).then(|| format!("int {line}"))),
            () => new,
        };
    }
    (new != text).then_some(new)
}

fn map_lines(text: &str, mut change: impl FnMut(&str) -> Option<String>) -> String {
    Vec::from_iter(text.split('\n').map(|line| change(line).unwrap_or_else(|| line.into()))).join("\n")
}

/// What follows a directive such as `include`.
fn directive<'a>(line: &'a str, name: &str) -> Option<&'a str> {
    line.trim_start().strip_prefix('#')?.trim_start().strip_prefix(name)
}

fn header(line: &str) -> Option<&str> {
    directive(line, "include")?.split(['<', '>', '"']).nth(1)
}

fn includes(text: &str, headers: &str) -> bool {
    text.lines().filter_map(header).any(|header| has(headers, header))
}

fn is_target_pragma(line: &str) -> bool {
    directive(line, "pragma").is_some_and(|rest| rest.contains("target"))
}

fn starts_main(line: &str) -> bool {
    line.trim_start().strip_prefix("main").is_some_and(|rest| rest.trim_start().starts_with('('))
}

fn was_given(name: &str, text: &str) -> bool {
    GIVEN_BY_GCC_11.iter().any(|(headers, names)| has(names, name) && includes(text, headers))
}

/// Otherwise it is a variable that was never declared, and the library's `count` would only hide that.
fn may_be_librarys(name: &str, text: &str) -> bool {
    let is_called = |(start, _): (usize, &str)| text[start + name.len()..].trim_start().starts_with(['(', '<']);
    name.contains('_') || text.contains(&format!("std::{name}")) || text.match_indices(name).any(is_called)
}

/// In place of the first header of the C++ library. Any other may not be among them.
fn with_every_header(text: &str) -> String {
    let mut is_done = includes(text, "bits/stdc++.h");
    map_lines(text, |line| {
        let is_first = !is_done && header(line).is_some_and(|name| !name.contains(['.', '/']));
        is_done |= is_first;
        is_first.then(|| EVERYTHING.into())
    })
}

/// Whether GCC 11 might not declare a name of the user's that this library does. Clang's declares many more in each header.
fn may_be_free(error: &Error, text: &str, original: &str, is_clang: bool) -> bool {
    let has_more_headers = is_clang || includes(text, "bits/stdc++.h");
    let is_taken =
        includes(original, "bits/stdc++.h") || includes(original, "iostream") && has(ALWAYS_DECLARED, error.name());
    has_more_headers && !is_taken
}

/// With a mark after each use of the name but those that mean the library's, as in `seen.count(1)` and `std::count`.
fn marked(text: &str, name: &str) -> String {
    let is_letter = |character: char| character.is_alphanumeric() || ['_', MARK].contains(&character);
    let mark = |line: &str| {
        let mut new = line.to_owned();
        for (start, _) in line.rmatch_indices(name) {
            let (before, after) = (&line[..start], &line[start + name.len()..]);
            let follows = |signs: &[&str]| signs.iter().any(|sign| before.trim_end().ends_with(sign));
            let is_librarys = follows(&["std::"]) || follows(&[".", "->"]) && after.trim_start().starts_with('(');
            let is_quoted = before.matches('"').count() % 2 == 1;
            if !(before.ends_with(is_letter) || after.starts_with(is_letter) || is_librarys || is_quoted) {
                new.insert(start + name.len(), MARK);
            }
        }
        new
    };
    map_lines(text, |line| (header(line).is_none() && !name.is_empty()).then(|| mark(line)))
}

fn parse(text: &str) -> Option<Tree> {
    let mut parser = Parser::new();
    parser.set_language(&tree_sitter_cpp::LANGUAGE.into()).ok()?;
    parser.parse(text, None)
}

/// C takes a function that is called before its definition to return `int`. GCC only warns if it then returns nothing.
fn declared_early(text: &str, name: &str) -> Option<String> {
    let (tree, declaration) = (parse(text)?, format!("void {name}(); "));
    let root = tree.root_node();
    let functions = Vec::from_iter(root.children(&mut root.walk()).filter(|node| node.kind() == "function_definition"));
    let is_void = |function: &Node| {
        text[function.byte_range()].split('(').next().is_some_and(|head| head.split_whitespace().eq(["void", name]))
    };
    let (before, after) = text.split_at(functions.first()?.start_byte());
    (functions.iter().any(is_void) && !text.contains(&declaration)).then(|| [before, &declaration, after].concat())
}

fn with_cleared_arrays(text: &str) -> Option<String> {
    let mut rewritten = text.to_owned();
    zero_arrays(parse(text)?.root_node(), text, &mut rewritten);
    Some(rewritten)
}

/// Turns each local `a[n] = {0}` into `a[n]` and a second declarator that clears it. The last goes first, so that the
/// places of the others hold.
fn zero_arrays(node: Node, text: &str, rewritten: &mut String) {
    for child in Vec::from_iter(node.children(&mut node.walk())).into_iter().rev() {
        zero_arrays(child, text, rewritten);
    }
    let text_of = |node: Node| &text[node.byte_range()];
    let zeroed = || {
        let (array, value) = (node.child_by_field_name("declarator")?, node.child_by_field_name("value")?);
        let declaration = node.parent().filter(|_| array.kind() == "array_declarator")?;
        let is_local = declaration.parent()?.kind() == "compound_statement"
            && !text_of(declaration).split_whitespace().any(|word| ["static", "const", "constexpr"].contains(&word));
        let (name, sizes) = text_of(array).split_once('[')?;
        let is_zero =
            text_of(value).replace("false", "").chars().all(|sign| "{0,}".contains(sign) || sign.is_whitespace());
        (is_local && is_zero && sizes.contains(char::is_alphabetic))
            .then_some((name.trim(), array.end_byte()..value.end_byte()))
    };
    if let Some((name, place)) = zeroed() {
        let lines = "\n".repeat(text[place.clone()].matches('\n').count());
        let clear = format!("(decltype({name}_zeros))__builtin_memset({name}, 0, sizeof {name})");
        rewritten.replace_range(place, &format!(", *{name}_zeros __attribute__((unused)) = {clear}{lines}"));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_users_own_name_is_marked() {
        for (text, expected) in [
            ("#include <count>\nint count, my_count = count;", "#include <count>\nint count$, my_count = count$;"),
            ("count = seen.count(1) + std::count(a, b, 0);", "count$ = seen.count(1) + std::count(a, b, 0);"),
            ("b.count = count$; puts(\"count\");", "b.count$ = count$; puts(\"count\");"),
        ] {
            assert_eq!(marked(text, "count"), expected);
        }
    }
}
