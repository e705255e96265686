//! Where boards come from: files, folders, a pipe or the keyboard.

use std::{
    fs::File,
    io::{self, BufRead, IsTerminal, Read},
    path::{Path, PathBuf},
    sync::mpsc,
    time::Duration,
};

use clap::Args;
use maxtile::{
    Case, Input, say,
    view::{self, style::DIM},
};

use crate::{
    files, interrupt,
    outcome::{Failure, Outcome, Status},
    runner::is_source,
    terminal::{self, lang},
};

/// The lines of a paste follow each other faster than this, and typed lines slower.
const PASTE_GAP: Duration = Duration::from_millis(40);
/// So many bytes are read in a moment, without the thread that watches for Ctrl-C.
const SMALL_INPUT: usize = 1 << 16;
/// A time limit is chosen for one board, and may be far too short for reading thousands.
const LEAST_READING_TIME: Duration = Duration::from_millis(500);
/// The inputs of a folder are the files of the first of these groups that it has.
const INPUT_EXTENSIONS: [&[&str]; 2] = [&["in"], &["txt", "csv", "tsv", "json", ""]];

#[derive(Args, Clone)]
pub struct Source {
    #[arg(value_name = "FILE")]
    pub file: Option<PathBuf>,
}

#[derive(Args)]
pub struct Sources {
    #[arg(value_name = "FILE")]
    pub files: Vec<PathBuf>,
}

impl Sources {
    /// Whether each result has to name its file.
    pub fn is_batch(&self) -> bool {
        self.files.len() > 1 || self.files.iter().any(|path| path.is_dir())
    }

    /// An input that is refused gets its error, and the others are still done.
    pub fn for_each(&self, mut work: impl FnMut(&Source) -> Outcome) -> Outcome {
        let sources = if self.files.is_empty() { vec![Source { file: None }] } else { expand(&self.files)? };
        let mut status = Status::Done;
        for source in &sources {
            interrupt::check()?;
            status = status.max(match work(source) {
                Err(refusal @ Failure::Refused(_)) => refusal.report(),
                outcome => outcome?,
            });
        }
        Ok(status)
    }
}

/// The files named, and the inputs in the folders named.
pub fn expand(paths: &[PathBuf]) -> Outcome<Vec<Source>> {
    let mut files = Vec::new();
    for path in paths {
        files.extend(if path.is_dir() { inputs_within(path)? } else { vec![path.clone()] });
    }
    Ok(files.into_iter().map(|file| Source { file: Some(file) }).collect())
}

/// A test set keeps answers, statements and solutions beside its inputs.
fn inputs_within(folder: &Path) -> Outcome<Vec<PathBuf>> {
    let files = files::within(folder)?;
    let of_kinds = |kinds: &[&str]| -> Vec<_> {
        let is_kind =
            |file: &&PathBuf| kinds.iter().any(|kind| file.extension().unwrap_or_default().eq_ignore_ascii_case(kind));
        files.iter().filter(is_kind).cloned().collect()
    };
    let inputs = INPUT_EXTENSIONS.into_iter().map(of_kinds).find(|inputs| !inputs.is_empty());
    inputs.ok_or_else(|| Failure::at(folder, say!(lang(), "folder-without-inputs")))
}

impl Source {
    pub fn path(&self) -> Option<&Path> {
        self.file.as_deref().filter(|&path| path != "-")
    }

    /// The name to put before a line number.
    pub fn name(&self) -> String {
        self.path().map_or("stdin".into(), terminal::path_text)
    }

    pub fn bytes(&self) -> Outcome<Vec<u8>> {
        self.read(None, Ok)
    }

    pub fn cases(&self) -> Outcome<Vec<Case>> {
        self.cases_within(None)
    }

    /// The time limit is for reading a large input.
    pub fn cases_within(&self, time_limit: Option<Duration>) -> Outcome<Vec<Case>> {
        let parse = |bytes| {
            Input::parse(bytes).map_err(|error| {
                let mut text = view::input::error(&error, &self.name(), lang()).trim_end().to_owned();
                if self.path().is_some_and(is_source) {
                    text += &format!("\n{}", say!(lang(), "source-is-solution"));
                }
                Failure::Refused(text)
            })
        };
        let input = if self.path().is_none() && io::stdin().is_terminal() {
            parse(interrupt::at_once(None, typed))
        } else {
            self.read(time_limit, parse)
        }?;
        for warning in &input.warnings {
            interrupt::check()?;
            terminal::warn(format_args!("{}:{}: {}", self.name(), warning.line, view::input::warning(warning, lang())));
        }
        Ok(input.cases)
    }

    /// Gives the bytes to `finish`: one past the limit at most, so that an endless input ends.
    fn read<T>(&self, time_limit: Option<Duration>, finish: impl FnOnce(Vec<u8>) -> Outcome<T>) -> Outcome<T> {
        let unreadable = |error| {
            Failure::Refused(say!(
                lang(),
                "source-unreadable",
                name = self.name(),
                cause = Failure::Io(error).to_string()
            ))
        };
        let mut reader: Box<dyn Read> = match self.path() {
            Some(path) => Box::new(File::open(path).map_err(unreadable)?),
            None => Box::new(io::stdin()),
        };
        let mut bytes = Vec::new();
        if reader.by_ref().take(SMALL_INPUT as u64).read_to_end(&mut bytes).map_err(unreadable)? < SMALL_INPUT {
            return finish(bytes);
        }
        interrupt::at_once(time_limit.map(|limit| limit.max(LEAST_READING_TIME)), || {
            let rest = Input::MAX_BYTES + 1 - SMALL_INPUT;
            // Growing by steps would take twice the memory. Pages that stay untouched cost nothing.
            bytes.reserve_exact(rest);
            reader.take(rest as u64).read_to_end(&mut bytes).map_err(unreadable)?;
            finish(bytes)
        })
    }

    /// Warns if the input states an answer outside `lowest..=highest`.
    pub fn compare_stated(&self, case: &Case, lowest: u64, highest: u64) {
        if let Some(stated) = case.stated_answer.filter(|stated| !(lowest..=highest).contains(stated)) {
            let id = if lowest == highest { "stated-differs" } else { "stated-outside" };
            let message = say!(lang(), id, stated = stated.to_string(), least = lowest, most = highest);
            terminal::warn(format_args!("{}:{}: {message}", self.name(), case.line));
        }
    }
}

/// Reads from a terminal until a board is complete, so that no Ctrl-D is needed.
fn typed() -> Vec<u8> {
    terminal::note(format_args!("{DIM}{}{DIM:#}", say!(lang(), "source-prompt")));
    let (sender, lines) = mpsc::channel();
    std::thread::spawn(move || {
        io::stdin().lock().split(b'\n').map_while(Result::ok).try_for_each(|line| sender.send(line))
    });
    let mut bytes = Vec::new();
    while let Ok(first) = lines.recv() {
        let mut ends_blank = false;
        for line in std::iter::successors(Some(first), |_| lines.recv_timeout(PASTE_GAP).ok()) {
            ends_blank = line.trim_ascii().is_empty();
            bytes.extend(line.iter().chain(b"\n"));
        }
        if is_finished(&bytes, ends_blank) {
            break;
        }
    }
    bytes
}

/// A square board ends with its last row, and any other with a blank line.
fn is_finished(bytes: &[u8], ends_blank: bool) -> bool {
    match Input::parse(bytes) {
        Err(error) => !error.is_incomplete(),
        Ok(input) => input.cases.last().is_some_and(|Case { board, .. }| {
            // Five numbers are a 2×2 board with its size, but more likely a first row.
            let is_doubtful = board.width() == 2 && !input.warnings.is_empty();
            ends_blank || (board.height() == board.width() && !is_doubtful)
        }),
    }
}

#[cfg(test)]
mod tests {
    use super::is_finished;

    #[test]
    fn typing_ends_with_the_last_row_and_no_sooner() {
        for text in [
            "3\n2 2 2\n4 4 4\n8 8 8\n",
            "1\n2\n",
            "2 0\n4 8\n",
            "2 0 0 0 2\n0 0 0 0 0\n0 0 0 0 0\n0 0 0 0 0\n0 0 0 0 2\n",
            "3\n2 2 2 4\n4 4 8\n8 8\n",
            "[[2, 2],\n[4, 4]]\n",
            "2\n2\n2 2\n4 4\n1\n2\n",
            "2 2 4\n\n",
            "3\n2 2 2\n4 6 4\n8 8 8\n",
        ] {
            let ends = text.match_indices('\n').map(|(index, _)| &text[..=index]);
            let finished = ends.into_iter().find(|typed| is_finished(typed.as_bytes(), typed.ends_with("\n\n")));
            assert_eq!(finished, Some(text));
        }
    }
}
