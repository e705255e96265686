//! The catalogues hold the same messages in both languages: all that the source names, and no others.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
};

use fluent_syntax::{
    ast::{Entry, Expression, InlineExpression, Pattern, PatternElement},
    parser,
};
use maxtile::view::messages::Lang;

fn variables<'a>(pattern: &Pattern<&'a str>) -> BTreeSet<&'a str> {
    let name = |inline: &InlineExpression<&'a str>| match inline {
        InlineExpression::VariableReference { id } => Some(id.name),
        _ => None,
    };
    let within = |element: &PatternElement<&'a str>| match element {
        PatternElement::Placeable { expression: Expression::Inline(inline) } => Vec::from_iter(name(inline)),
        PatternElement::Placeable { expression: Expression::Select { selector, variants } } => {
            variants.iter().flat_map(|variant| variables(&variant.value)).chain(name(selector)).collect()
        }
        PatternElement::TextElement { .. } => Vec::new(),
    };
    pattern.elements.iter().flat_map(within).collect()
}

/// Each `id` and `id.attribute`, with the variables that it uses.
fn messages(lang: Lang) -> BTreeMap<String, BTreeSet<&'static str>> {
    let resource = parser::parse(lang.catalogue()).unwrap_or_else(|(_, errors)| panic!("{lang:?}: {errors:?}"));
    let mut messages = BTreeMap::new();
    for entry in &resource.body {
        let Entry::Message(message) = entry else { continue };
        let id = message.id.name;
        let attributes = message.attributes.iter().map(|each| (format!("{id}.{}", each.id.name), &each.value));
        for (id, pattern) in message.value.iter().map(|value| (id.to_owned(), value)).chain(attributes) {
            assert!(messages.insert(id.clone(), variables(pattern)).is_none(), "{id} stands twice in {lang:?}");
        }
    }
    messages
}

fn source() -> String {
    let folders = ["src", "templates", "web"].into_iter().filter(|folder| fs::exists(folder).unwrap());
    let is_ours =
        |entry: &walkdir::DirEntry| !["node_modules", "dist", "target"].iter().any(|name| entry.file_name() == *name);
    let entries = folders.flat_map(|folder| walkdir::WalkDir::new(folder).into_iter().filter_entry(is_ours));
    let paths = entries.map(|entry| entry.unwrap().into_path());
    let code = paths
        .filter(|path| path.extension().is_some_and(|kind| ["rs", "ts", "html"].iter().any(|known| kind == *known)));
    code.map(|path| fs::read_to_string(path).unwrap()).collect()
}

#[test]
fn korean_has_the_same_messages_and_asks_for_no_other_variables() {
    let (english, korean) = (messages(Lang::English), messages(Lang::Korean));
    let lone = |one: &BTreeMap<_, _>, other: &BTreeMap<_, _>| -> Vec<String> {
        one.keys().filter(|id| !other.contains_key(*id)).cloned().collect()
    };
    assert_eq!([lone(&english, &korean), lone(&korean, &english)], [[""; 0]; 2]);
    for (id, variables) in &korean {
        assert!(variables.is_subset(&english[id]), "{id}");
    }
}

#[test]
fn every_message_is_used() {
    let source = source();
    let is_named = |id: &str| source.contains(&format!("\"{id}\""));
    // An attribute may be chosen at run time, for a message that the source names.
    let is_used = |id: &String| is_named(id) || id.split_once('.').is_some_and(|(message, _)| is_named(message));
    let unused: Vec<_> = messages(Lang::English).into_keys().filter(|id| !is_used(id)).collect();
    assert_eq!(unused, [""; 0]);
}

/// An id that is chosen at run time is checked where it is said, in debug builds.
#[test]
fn every_message_that_is_said_exists() {
    let (source, known) = (source(), messages(Lang::English));
    let said: Vec<_> = (source.split("say!(").skip(1))
        .filter_map(|call| {
            let (before, rest) = call.split_once('"')?;
            let is_argument = before.replace("()", "").chars().all(|c| c.is_alphanumeric() || " \n,._:".contains(c));
            is_argument.then(|| rest.split('"').next())?
        })
        .collect();
    assert!(!said.is_empty());
    assert_eq!(said.into_iter().filter(|id| !known.contains_key(*id)).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn no_korean_particle_depends_on_a_variable() {
    let particles = ["이", "가", "을", "를", "은", "는", "와", "과", "로", "으로", "이나", "나", "라고", "이라고"];
    for line in Lang::Korean.catalogue().lines() {
        for (_, after) in line.split("{ $").skip(1).filter_map(|rest| rest.split_once('}')) {
            let word: String =
                after.trim_start_matches(['`', '\'', '"']).chars().take_while(|c| c.is_alphabetic()).collect();
            assert!(!particles.contains(&&*word), "{line}");
        }
    }
}
