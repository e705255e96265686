//! Running the program.

use std::{
    ffi::OsStr,
    fs,
    io::{Seek, Write},
    process::Command,
};

use serde_json::Value;
use snapbox::{Data, assert_data_eq};
use tempfile::TempDir;

pub const MAXTILE: &str = env!("CARGO_BIN_EXE_maxtile");

#[derive(Debug)]
pub struct Ran {
    pub status: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Ran {
    pub fn json(&self) -> Value {
        serde_json::from_str(&self.stdout).unwrap_or_else(|error| panic!("{error}: {self:?}"))
    }

    pub fn said(&self) -> (i32, &str) {
        (self.status, &self.stdout)
    }
}

/// The program with these words as arguments, whatever the terminal and the language of whoever runs the tests.
pub fn command(words: &str) -> Command {
    let mut command = Command::new(MAXTILE);
    command.args(words.split_whitespace()).env("COLUMNS", "100").env_remove("CLICOLOR_FORCE").env_remove("NO_COLOR");
    for name in ["MAXTILE_LANG", "LC_ALL", "LC_MESSAGES"] {
        command.env_remove(name);
    }
    command.env("LANG", "C").env("MAXTILE_CACHE_DIR", concat!(env!("CARGO_TARGET_TMPDIR"), "/cache"));
    command
}

pub fn run(command: &mut Command, input: impl AsRef<[u8]>) -> Ran {
    let mut stdin = tempfile::tempfile().unwrap();
    stdin.write_all(input.as_ref()).unwrap();
    stdin.rewind().unwrap();
    let output = command.stdin(stdin).output().unwrap();
    let [stdout, stderr] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    Ran { status: output.status.code().expect("no signal ends the program"), stdout, stderr }
}

pub fn maxtile(words: &str, input: &str) -> Ran {
    run(&mut command(words), input)
}

/// With a last argument that may hold spaces.
pub fn maxtile_on(words: &str, last: impl AsRef<OsStr>) -> Ran {
    run(command(words).arg(last), "")
}

/// How many boards a search visits changes whenever the search is tuned.
pub fn without_counts(text: &str) -> String {
    let cut = |line: &str| {
        let label = ["visited: ", "보드 수: "].into_iter().find_map(|label| Some(line.find(label)? + label.len()));
        label.map_or_else(|| line.to_owned(), |end| format!("{}…\n", &line[..end]))
    };
    text.split_inclusive('\n').map(cut).collect()
}

pub fn assert_snapshot(name: &str, shown: &str) {
    assert_data_eq!(without_counts(shown), Data::read_from(format!("tests/snapshots/{name}.txt").as_ref(), None).raw());
}

/// Says so if the tool is missing. With `MAXTILE_ALL_TOOLS` set, that is a failure.
pub fn has(tool: &str) -> bool {
    let is_there = Command::new(tool).arg("--version").output().is_ok_and(|output| output.status.success());
    assert!(is_there || std::env::var_os("MAXTILE_ALL_TOOLS").is_none(), "{tool} is missing");
    if !is_there {
        // Unlike `eprintln!`, this is not captured.
        std::io::stderr().write_all(format!("skipped a test that needs {tool}\n").as_bytes()).unwrap();
    }
    is_there
}

pub fn folder_of(files: &[(&str, &str)]) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    folder
}
