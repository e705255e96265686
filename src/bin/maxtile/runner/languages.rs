//! The table of languages.

use std::{ffi::OsStr, path::Path};

use maxtile::judge::{
    language::Language,
    runner::{Built, Source},
};

use super::recipes::{BuildContext, Launch, c, jvm, native, scripts};
use crate::outcome::Outcome;

pub struct Entry {
    pub language: Language,
    /// For `--language`, and the attribute of the message that says what to install.
    pub name: &'static str,
    extensions: &'static [&'static str],
    /// The compilers or interpreters to try, in order.
    pub tools: &'static [&'static str],
    /// A command that starts with one of these is in this language. Each prints its version if given the flag.
    interpreters: &'static [&'static str],
    pub version_flag: &'static str,
    /// The name of our copy of the source. Not every tool can open a file with any name.
    pub file: fn(&Source) -> String,
    pub recipe: fn(&BuildContext) -> Outcome<Built<Launch>>,
    /// A toolchain that rejects this is broken.
    pub sample: &'static str,
}

const C: Entry = Entry {
    language: Language::C,
    name: "c",
    extensions: &["c"],
    tools: &["gcc", "cc", "clang"],
    interpreters: &[],
    version_flag: "--version",
    file: |_| "main.c".into(),
    recipe: c::build,
    sample: "#include <stdio.h>\nint main(void) { puts(\"2\"); return 0; }\n",
};

const PYTHON: Entry = Entry {
    language: Language::Python,
    name: "python",
    extensions: &["py"],
    tools: if cfg!(windows) { &["python", "py", "python3", "pypy3"] } else { &["python3", "python", "pypy3"] },
    interpreters: &["python", "py"],
    file: |_| "main.py".into(),
    recipe: scripts::python,
    sample: "print(2)\n",
    ..C
};

static LANGUAGES: [Entry; 9] = [
    C,
    Entry {
        language: Language::Cpp,
        name: "cpp",
        extensions: &["cpp", "cc", "cxx", "c++"],
        tools: &["g++", "c++", "clang++"],
        file: |_| "main.cpp".into(),
        sample: "#include <iostream>\nint main() { std::cout << 2; }\n",
        ..C
    },
    Entry {
        language: Language::Rust,
        name: "rust",
        extensions: &["rs"],
        tools: &["rustc"],
        file: |_| "main.rs".into(),
        recipe: native::rust,
        sample: "fn main() {}\n",
        ..C
    },
    Entry {
        language: Language::Go,
        name: "go",
        extensions: &["go"],
        tools: &["go"],
        interpreters: &["go"],
        version_flag: "version",
        file: |_| "main.go".into(),
        recipe: native::go,
        sample: "package main\n\nfunc main() {}\n",
    },
    Entry {
        language: Language::Java,
        name: "java",
        extensions: &["java"],
        tools: &["javac"],
        interpreters: &["java"],
        version_flag: "-version",
        file: jvm::java_file,
        recipe: jvm::java,
        sample: "public class Main { public static void main(String[] arguments) {} }\n",
    },
    Entry {
        language: Language::Kotlin,
        name: "kotlin",
        extensions: &["kt"],
        tools: &["kotlinc"],
        interpreters: &["kotlin"],
        version_flag: "-version",
        file: |_| "Main.kt".into(),
        recipe: jvm::kotlin,
        sample: "fun main(arguments: Array<String>) {}\n",
    },
    PYTHON,
    Entry {
        language: Language::PyPy,
        name: "pypy",
        extensions: &[],
        tools: &["pypy3", "pypy"],
        interpreters: &["pypy"],
        ..PYTHON
    },
    Entry {
        language: Language::JavaScript,
        name: "javascript",
        extensions: &["js", "cjs", "mjs"],
        tools: &["node", "nodejs"],
        interpreters: &["node", "nodejs"],
        file: scripts::node_file,
        recipe: scripts::node,
        sample: "console.log(2);\n",
        ..C
    },
];

impl Entry {
    pub fn named(name: &str) -> Option<&'static Self> {
        LANGUAGES.iter().find(|entry| entry.name.eq_ignore_ascii_case(name))
    }

    pub fn of_source(path: &Path) -> Option<&'static Self> {
        let extension = path.extension()?.to_str()?.to_ascii_lowercase();
        LANGUAGES.iter().find(|entry| entry.extensions.contains(&&*extension))
    }

    /// Of `python`, `/usr/bin/python3.12` or `Python.exe` alike.
    pub fn of_interpreter(program: &OsStr) -> Option<&'static Self> {
        let name = Path::new(program).file_name()?.to_str()?.to_ascii_lowercase();
        let name = name.trim_end_matches(".exe").trim_end_matches(|c: char| c.is_ascii_digit() || c == '.');
        LANGUAGES.iter().find(|entry| entry.interpreters.contains(&name))
    }
}

pub fn is_source(path: &Path) -> bool {
    Entry::of_source(path).is_some()
}

pub fn language_names() -> Vec<&'static str> {
    LANGUAGES.iter().map(|entry| entry.name).collect()
}

/// As in `.c, .cpp`: the usual one of each language.
pub fn extensions() -> String {
    Vec::from_iter(LANGUAGES.iter().filter_map(|entry| Some(format!(".{}", entry.extensions.first()?)))).join(", ")
}
