//! The report on one solution, printed as its parts become known.

use std::{fs, path::Path, thread, time::Duration};

use maxtile::{
    judge::boards::Case,
    say,
    view::{
        block::{Block, draw},
        report,
    },
};

use super::session::{Judged, Session};
use crate::{
    files, interrupt,
    outcome::{Failure, Outcome, Status},
    terminal::{self, lang, path_text},
};

/// The name that the closing command gives a board that was not saved.
const BOARD_FILE: &str = "board.txt";
const LOOK_EVERY: Duration = Duration::from_millis(100);

pub fn check(session: &Session, path: Option<&Path>) -> Outcome {
    let (status, _) = report_on(session, path, session.arguments.force)?;
    interrupt::check().map(|()| status)
}

/// Checks again whenever the file's contents change, until Ctrl-C. The status is that of the last check.
pub fn watch(session: &mut Session, path: &Path) -> Outcome {
    let own_cases = session.first.clone();
    let mut checked = fs::read(path).map_err(|error| Failure::at(path, error))?;
    let mut may_replace = session.arguments.force;
    loop {
        let (status, failing) = report_on(session, Some(path), may_replace)?;
        // From here on, what stands at those names is our own.
        may_replace = true;
        if failing.is_some() {
            session.first = failing.into_iter().chain(own_cases.clone()).collect();
        }
        terminal::note(format_args!("\n{}\n", say!(lang(), "watching", file = path_text(path))));
        let Some(saved) = next_save(path, &checked) else { return Ok(status) };
        checked = saved;
    }
}

/// `None` on Ctrl-C. Editors empty or replace a file as they save it, so it has to read the same twice.
fn next_save(path: &Path, checked: &[u8]) -> Option<Vec<u8>> {
    let mut seen = None;
    loop {
        interrupt::check().ok()?;
        thread::sleep(LOOK_EVERY);
        let now = fs::read(path).ok().filter(|bytes| !bytes.is_empty() && bytes != checked);
        if now.is_some() && now == seen {
            return now;
        }
        seen = now;
    }
}

/// With the counterexample, if there is one.
fn report_on(session: &Session, path: Option<&Path>, may_replace: bool) -> Outcome<(Status, Option<Case>)> {
    let arguments = session.arguments;
    let mut printer = Printer { is_silent: arguments.json, has_printed: false, error: None };
    let judged =
        session.judge(path, String::new(), |part, report| printer.print(&report::part(report, part, lang())))?;
    let mut failing = None;
    match &judged {
        Judged::Rejected { said, source, symptom } => {
            printer.print(&report::rejected(said, symptom.as_ref(), source.as_ref(), lang()));
        }
        Judged::Ran { program, report } => {
            failing = report.failure.as_ref().map(|failure| failure.trial.case.clone());
            if let Some(case) = &failing {
                if let Some(out) = &arguments.save {
                    files::write_whole(out, &case.grid.board().to_string(), may_replace)?;
                }
                let file = arguments.save.as_deref().map_or(BOARD_FILE.into(), Path::to_string_lossy);
                let text =
                    say!(lang(), if arguments.save.is_some() { "run-saved" } else { "run-unsaved" }, file = &*file);
                printer.print(&[
                    Block::Heading { is_finding: false, text },
                    Block::Verbatim { text: program.command_line(&file) },
                ]);
            }
        }
    }
    let record = judged.record(path);
    let printed = if arguments.json { terminal::print_json(&record) } else { printer.error.map_or(Ok(()), Err) };
    super::unless_closed(printed)?;
    Ok((if record.is_accepted() { Status::Done } else { Status::No }, failing))
}

/// Prints parts with a blank line between them. The check goes on if that fails, since its status counts.
struct Printer {
    is_silent: bool,
    has_printed: bool,
    error: Option<std::io::Error>,
}

impl Printer {
    fn print(&mut self, blocks: &[Block]) {
        if !self.is_silent && !blocks.is_empty() && self.error.is_none() {
            let gap = if self.has_printed { "\n" } else { "" };
            self.error = terminal::print_styled(&format!("{gap}{}", draw(blocks, lang(), terminal::width()))).err();
            self.has_printed = true;
        }
    }
}
