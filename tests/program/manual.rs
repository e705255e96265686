//! Runs the `console` examples of the README and the docs. The Rust ones run as doc tests.

use std::{fs, process::Command};

use crate::common::{MAXTILE, command, has, run, without_counts};

/// The command that builds a solution by hand differs between systems.
fn steady(text: &str) -> Vec<&str> {
    text.trim().lines().map(str::trim_end).filter(|line| !line.contains("-DONLINE_JUDGE")).collect()
}

#[test]
fn the_examples_print_what_the_manual_says() {
    let pages = fs::read_dir("docs")
        .unwrap()
        .map(|entry| entry.unwrap().path())
        .chain(["README.md", "README.ko.md"].map(Into::into));
    let mut examples = 0;
    for page in pages.filter(|page| page.extension().is_some_and(|extension| extension == "md")) {
        let text = fs::read_to_string(&page).unwrap();
        let lang = if page.to_string_lossy().ends_with(".ko.md") { "ko" } else { "en" };
        let blocks = text.split("```console").skip(1).map(|rest| rest.split("```").next().unwrap());
        for example in blocks.flat_map(|block| block.split("\n$ ").skip(1)) {
            let (line, expected) = example.split_once('\n').unwrap_or((example, ""));
            let words = line.strip_prefix("maxtile ").or(line.strip_prefix("cargo run -q -- ")).expect(line);
            if !words.contains(".cpp") || has("g++") {
                let ran = run(command(words).env("MAXTILE_LANG", lang), "");
                assert_eq!(
                    steady(&without_counts(&(ran.stderr + &ran.stdout))),
                    steady(&without_counts(expected)),
                    "{}: {line}",
                    page.display()
                );
                examples += 1;
            }
        }
    }
    assert!(examples >= 5, "only {examples} examples were found");
}

#[test]
fn the_script_in_python_gets_its_answers() {
    let text = fs::read_to_string("docs/solving.md").unwrap();
    let script = text.split("```python").nth(1).unwrap().split("```").next().unwrap();
    if has("python3") {
        let ran = run(Command::new("python3").arg("-"), script.replace("\"maxtile\"", &format!("{MAXTILE:?}")));
        assert_eq!(Vec::from_iter(ran.stdout.lines()), ["16", "4"], "{ran:?}");
    }
}
