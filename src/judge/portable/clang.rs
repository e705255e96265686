//! What GCC builds and clang does not: it is rewritten, or else told apart from a true compile error.

use tree_sitter::{Node, Parser};

use super::{compiler::Cause, headers};
use crate::judge::{language::Language, runner::Source};

/// Parts of clang's complaints about what GCC, its library or Linux may well have.
const GCC_MAY_BUILD: [&str; 27] = [
    // Extensions of the language and of the library.
    "variable-sized object",
    "'__",
    "'_Find_",
    "'uint'",
    "'ulong'",
    "'bits/",
    "'ext/",
    "'sys/",
    "'tr1/",
    "intrin.h'",
    "implicit instantiation of undefined template 'std::",
    // An old clang.
    "ranges'",
    "views'",
    "reference to local binding",
    // WebAssembly.
    "with exceptions disabled",
    "undefined symbol: __",
    "undefined symbol: pthread_",
    "undefined symbol: clock",
    "undefined symbol: getpid",
    "undefined symbol: mmap",
    "undefined symbol: signal",
    "undefined symbol: system",
    "undefined symbol: fork",
    "'thread'",
    "rlimit",
    "initial memory too",
    "array is too large",
];
/// GCC works out `pow(4, 5)` while it compiles.
const NOT_CONSTANT: [&str; 3] = ["variable length array", "constant expression", "compile-time constant"];
const FOLDED_CALLS: [&str; 4] = ["pow(", "sqrt(", "log2(", "abs("];

/// The same lines in standard C++, if clang's `output` complains of an extension that can be put so.
pub fn rewrite(text: &str, output: &str) -> Option<String> {
    let mut rewritten = text.to_owned();
    if output.contains("variable-sized object may not be initialized") {
        let mut parser = Parser::new();
        parser.set_language(&tree_sitter_cpp::LANGUAGE.into()).ok()?;
        zero_arrays(parser.parse(text, None)?.root_node(), text, &mut rewritten);
    }
    if output.contains("type specifier") {
        let starts_main =
            |line: &str| line.trim_start().strip_prefix("main").is_some_and(|rest| rest.trim_start().starts_with('('));
        let typed = |line: &str| if starts_main(line) { format!("int {line}") } else { line.into() };
        rewritten = rewritten.split_inclusive('\n').map(typed).collect();
    }
    (rewritten != text).then_some(rewritten)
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

/// Only the first error counts, since the others may follow from it.
pub fn cause(source: &Source, output: &str) -> Option<Cause> {
    let (before, rest) = output.split_once("error: ")?;
    let (place, complaint) = (before.rsplit('\n').next()?, rest.lines().next()?);
    let name = complaint.split('\'').nth(1).unwrap_or_default();
    let says = |signs: &[&str]| signs.iter().any(|sign| complaint.contains(sign));
    if let Some((name, header)) = headers::missing(name).filter(|_| says(&["undeclared", "no template", "no member"])) {
        // A variable of that name may have been meant.
        let is_library = source.text.contains(&format!("{name}(")) || source.text.contains(&format!("{name}<"));
        return (is_library || name.starts_with("INT_")).then_some(Cause::MissingInclude { name, header });
    }
    // Both front ends call their copy `main`.
    let is_in_library =
        |place: &str| !place.starts_with("main.") && place.contains(['/', '\\']) && place.contains(char::is_numeric);
    let mut notes = rest.split("error: ").next()?.lines().filter_map(|line| Some(line.split_once("note: ")?.0));
    let clashes = says(&["reference to", "redefinition of"]) && notes.any(is_in_library);
    let is_c = source.language == Language::C;
    let may_build = says(&GCC_MAY_BUILD) && !(is_c && says(&["variable-sized object"]))
        || is_in_library(place) && !place.contains("ld: ")
        || clashes && !headers::is_declared(name, &source.text)
        || says(&NOT_CONSTANT) && FOLDED_CALLS.iter().any(|call| source.text.contains(call))
        // A function within a function, unless a brace is missing.
        || is_c && says(&["function definition is not allowed"]) && !output.contains("expected '}'")
        // A declaration straight after `case 0:`.
        || is_c && says(&["expected expression"]) && at(place, &source.text).is_some_and(|rest| rest.starts_with("int "));
    may_build.then(|| Cause::NotGcc { complaint: headers::unhide(complaint) })
}

/// The rest of the line at a place such as `main.c:3:7: `.
fn at<'a>(place: &str, text: &'a str) -> Option<&'a str> {
    let mut numbers = place.split(':').skip(1).map(|number| number.parse::<usize>().ok()?.checked_sub(1));
    text.lines().nth(numbers.next()??)?.get(numbers.next()??..)
}
