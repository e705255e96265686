//! The boards of standard input, each once its last line has come.
//!
//! Later lines could change how a board is read, so only forms that end by themselves are taken: a size and its rows,
//! or a line with a whole board.

use std::{
    io::{self, BufRead, BufReader, Read},
    sync::mpsc::{self, Receiver, RecvTimeoutError},
    time::Duration,
};

use maxtile::{Board, Case, Input, decode, explain::limit::MoveLimit, say, view};
use serde_json::Value;

use crate::{
    interrupt,
    outcome::{Failure, Outcome},
    terminal::{self, lang},
};

const LOOK_EVERY: Duration = Duration::from_millis(40);

struct Line {
    bytes: Vec<u8>,
    /// More input came along with it.
    is_followed: bool,
}

struct Stream {
    lines: Receiver<Line>,
    ahead: Option<Line>,
    lines_taken: usize,
    limit: MoveLimit,
}

pub fn boards(limit: MoveLimit) -> impl Iterator<Item = Outcome<Vec<Case>>> {
    let (sender, lines) = mpsc::sync_channel(Board::MAX_SIDE);
    std::thread::spawn(move || {
        let mut input = BufReader::new(io::stdin());
        let read = || {
            let mut bytes = Vec::new();
            let count = input.by_ref().take(Input::MAX_BYTES as u64 + 1).read_until(b'\n', &mut bytes);
            let is_followed = !input.buffer().trim_ascii().is_empty();
            count.is_ok_and(|count| count > 0).then_some(Line { bytes, is_followed })
        };
        std::iter::from_fn(read).try_for_each(|line| sender.send(line))
    });
    let mut stream = Stream { lines, ahead: None, lines_taken: 0, limit };
    std::iter::from_fn(move || stream.next_cases().transpose())
}

impl Stream {
    /// With the blank lines before it.
    fn next_line(&mut self) -> Outcome<Option<Line>> {
        let mut blanks = Vec::new();
        while !terminal::is_closed() {
            let line = self.ahead.take().map_or_else(|| self.lines.recv_timeout(LOOK_EVERY), Ok);
            interrupt::check()?;
            match line {
                Ok(line) if line.bytes.trim_ascii().is_empty() => blanks.extend(line.bytes),
                Ok(line) => return Ok(Some(Line { bytes: [blanks, line.bytes].concat(), ..line })),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => break,
            }
        }
        Ok(None)
    }

    fn next_cases(&mut self) -> Outcome<Option<Vec<Case>>> {
        let Some(Line { mut bytes, mut is_followed }) = self.next_line()? else { return Ok(None) };
        let (first, before) = (decode(&bytes).into_owned(), self.lines_taken);
        let side = size_in(&first);
        for _ in 0..side.unwrap_or(0) {
            let Some(row) = self.next_line()? else { break };
            bytes.extend(row.bytes);
            is_followed = row.is_followed;
        }
        self.lines_taken += bytes.iter().filter(|&&byte| byte == b'\n').count();
        let Input { mut cases, warnings, .. } = Input::parse(&bytes).map_err(|error| {
            let place = say!(lang(), "source-from-line", name = "stdin", line = before + 1);
            view::input::error(&error, &place, lang()).trim_end().to_owned()
        })?;
        cases.iter_mut().for_each(|case| case.line += before);
        let refusal = |message: String| Err(Failure::Refused(format!("stdin:{}: {message}", cases[0].line)));
        let is_square = |case: &Case| case.board.height() == case.board.width();
        // A first `1` may count the boards. Then the size follows, and a row.
        if before == 0 && side == Some(1) && is_followed {
            self.ahead = self.next_line()?;
        }
        let is_row = |line: &Line| size_in(&decode(&line.bytes)).is_none() && !is_whole(&decode(&line.bytes));
        if !warnings.is_empty()
            || self.ahead.as_ref().is_some_and(is_row)
            || !(if side.is_some() { cases.iter().all(is_square) } else { is_whole(&first) })
        {
            return refusal(say!(lang(), "stream-form"));
        }
        match stated_limit(&first).filter(|&stated| stated != self.limit) {
            Some(stated) => refusal(say!(lang(), "stream-limit", stated = stated, limit = self.limit)),
            None => Ok(Some(cases)),
        }
    }
}

fn size_in(line: &str) -> Option<usize> {
    line.trim().parse().ok().filter(|&side| side <= Board::MAX_SIDE)
}

/// Whether the line holds whole boards, and cannot be one row of a grid. The test is the reader's own: twice that
/// line is twice those boards.
fn is_whole(line: &str) -> bool {
    let count = |text: &str| Input::parse(text).ok().filter(|it| it.warnings.is_empty()).map(|it| it.cases.len());
    count(line).is_some_and(|once| count(&[line.trim(); 2].join("\n")) == Some(2 * once))
}

/// The `move_limit` of a JSON object, as `--json` writes it.
fn stated_limit(line: &str) -> Option<MoveLimit> {
    let (_, rest) = line.split_once("\"move_limit\"")?;
    let value = serde_json::Deserializer::from_str(rest.trim_start().strip_prefix(':')?).into_iter::<Value>().next();
    Some(MoveLimit(value?.ok()?.as_u64().map(|moves| moves.try_into().unwrap_or(u32::MAX))))
}
