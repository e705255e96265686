//! Where boards come from: a file, a pipe or the keyboard.

use std::{
    fs::File,
    io::{self, BufRead, IsTerminal, Read},
    path::{Path, PathBuf},
    sync::mpsc,
    time::Duration,
};

use clap::Args;
use maxtile::{Case, Input};

use crate::{
    outcome::{Failure, Outcome},
    runner::is_source,
    terminal,
};

/// The lines of a paste follow each other faster than this, and typed lines slower.
const PASTE_GAP: Duration = Duration::from_millis(40);

#[derive(Args, Clone, Debug, PartialEq)]
pub struct Source {
    /// The input; standard input if absent or `-`
    #[arg(value_name = "FILE")]
    pub file: Option<PathBuf>,
}

impl Source {
    pub fn path(&self) -> Option<&Path> {
        self.file.as_deref().filter(|&path| path != "-")
    }

    /// The name to put before a line number.
    pub fn name(&self) -> String {
        self.path().map_or("stdin".into(), terminal::path_text)
    }

    /// Reads one byte past the limit at most, so that an endless input ends.
    pub fn bytes(&self) -> Outcome<Vec<u8>> {
        let mut bytes = Vec::new();
        let most = Input::MAX_BYTES as u64 + 1;
        let read = match self.path() {
            Some(path) => File::open(path).and_then(|file| file.take(most).read_to_end(&mut bytes)),
            None => io::stdin().take(most).read_to_end(&mut bytes),
        };
        read.map_err(|error| Failure::Refused(format!("cannot read {}: {error}", self.name())))?;
        Ok(bytes)
    }

    pub fn cases(&self) -> Outcome<Vec<Case>> {
        let bytes = if self.path().is_none() && io::stdin().is_terminal() { typed() } else { self.bytes()? };
        let input = Input::parse(bytes).map_err(|error| {
            let place = format!("{}:{}:{}", self.name(), error.line(), error.column());
            let text = format!("{place}: {}\n{}", error.message(), error.excerpt());
            let is_solution = self.path().is_some_and(is_source);
            let hint = if is_solution { "\nTo test a solution, run `maxtile check SOURCE`." } else { "" };
            Failure::Refused(text.trim_end().to_owned() + hint)
        })?;
        for warning in &input.warnings {
            terminal::warn(format_args!("{}:{}: {}", self.name(), warning.line, warning.message));
        }
        Ok(input.cases)
    }

    /// Warns if the input states an answer outside `lowest..=highest`.
    pub fn compare_stated(&self, case: &Case, lowest: u64, highest: u64) {
        if let Some(stated) = case.stated_answer.filter(|stated| !(lowest..=highest).contains(stated)) {
            let ours = if lowest == highest { lowest.to_string() } else { format!("from {lowest} to {highest}") };
            terminal::warn(format_args!(
                "{}:{}: the input states the answer {stated}, but it is {ours}",
                self.name(),
                case.line
            ));
        }
    }
}

/// Reads from a terminal until a board is complete, so that no Ctrl-D is needed.
fn typed() -> Vec<u8> {
    terminal::note(format_args!("{0}Type or paste a board: its size, then its rows.{0:#}", maxtile::view::style::DIM));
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
