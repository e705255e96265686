//! A test set as files.

use super::boards::Case;

macro_rules! shipped {
    ($path:literal) => {
        include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/", $path))
    };
}

/// The worked solutions: the language, the file's name and its text.
pub const WORKED: [(&str, &str, &str); 4] = [
    ("python", "main.py", shipped!("samples/worked/main.py")),
    ("cpp", "main.cpp", shipped!("samples/worked/main.cpp")),
    ("java", "Main.java", shipped!("samples/worked/Main.java")),
    ("rust", "main.rs", shipped!("examples/submission.rs")),
];
/// Each file of a package but its data. Their move limit is 5 until it is replaced.
const PACKAGE: [(&str, &str); 9] = [
    ("problem.yaml", shipped!("templates/kattis/problem.yaml")),
    ("problem_statement/problem.en.tex", shipped!("templates/kattis/problem.en.tex")),
    ("problem_statement/problem.ko.tex", shipped!("templates/kattis/problem.ko.tex")),
    ("input_validators/validate.cpp", shipped!("templates/kattis/validate.cpp")),
    ("submissions/wrong_answer/merges-twice.cpp", shipped!("samples/solutions/merges-twice.cpp")),
    ("submissions/wrong_answer/no-repeat.cpp", shipped!("samples/solutions/no-repeat.cpp")),
    ("submissions/wrong_answer/not-restored.cpp", shipped!("samples/solutions/not-restored.cpp")),
    ("submissions/wrong_answer/unsound-bound.cpp", shipped!("samples/solutions/unsound-bound.cpp")),
    ("submissions/wrong_answer/wrong-end.cpp", shipped!("samples/solutions/wrong-end.cpp")),
];
/// The first case of each of these is shown in the statement.
const SAMPLES: [&str; 2] = ["triples", "last-move"];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Format {
    /// NAME.in and NAME.out, as `oj test` reads them
    Flat,
    /// A problem package in the legacy format
    Kattis,
}

/// Sets the move limit of a shipped file, which stands in it once, on a line of its own.
fn with_move_limit(source: &str, limit: u32) -> String {
    let is_limit = |line: &str| line.contains("MOVES") && (line.contains("= 5") || line.contains("{5}"));
    source
        .split_inclusive('\n')
        .map(|line| if is_limit(line) { line.replacen('5', &limit.to_string(), 1) } else { line.into() })
        .collect()
}

/// A worked solution for a move limit. It has each comment twice, after `en: ` and after `ko: `, and keeps those with `code`.
pub fn worked(source: &str, limit: u32, code: &str) -> String {
    let kept =
        |line: &str| match ["en", "ko"].map(|code| format!(" {code}: ")).into_iter().find(|tag| line.contains(tag)) {
            Some(tag) => tag.contains(code).then(|| line.replacen(&tag, " ", 1)),
            None => Some(line.to_owned()),
        };
    with_move_limit(source, limit).split_inclusive('\n').filter_map(kept).collect()
}

/// The path and the text of each file. Their names sort in the order of the cases.
pub fn files(format: Format, cases: &[Case], limit: u32) -> Vec<(String, String)> {
    let is_sample = |index| SAMPLES.iter().any(|&name| cases.iter().position(|case| case.name == name) == Some(index));
    let mut files = Vec::new();
    for (index, case) in cases.iter().enumerate() {
        let (folder, extension) = match format {
            Format::Flat => ("", "out"),
            Format::Kattis => (if is_sample(index) { "data/sample/" } else { "data/secret/" }, "ans"),
        };
        let name = format!("{folder}{:04}-{}-{side}x{side}", index + 1, case.name, side = case.grid.side);
        files.push((format!("{name}.in"), case.grid.board().to_string()));
        files.push((format!("{name}.{extension}"), format!("{}\n", case.expected)));
    }
    if format == Format::Kattis {
        files.extend(PACKAGE.map(|(path, text)| (path.into(), with_move_limit(text, limit))));
        // The three plain ones.
        let accepted = WORKED.iter().filter(|(language, ..)| *language != "rust");
        files.extend(
            accepted.map(|(_, name, text)| (format!("submissions/accepted/{name}"), worked(text, limit, "en"))),
        );
    }
    files
}
