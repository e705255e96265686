//! The report on one solution, printed as its parts become known.

use std::{
    collections::HashMap,
    fs, io,
    path::{Path, PathBuf},
    thread,
    time::Duration,
};

use maxtile::{
    judge::{boards::Case, report::Part},
    say,
    view::{
        block::{Block, draw},
        page, report, stage,
        style::escaped,
    },
};

use super::{judged::Judged, session::Session};
use crate::{
    files, interrupt,
    outcome::{Failure, Outcome, Status},
    runner::Program,
    terminal::{self, lang, path_text},
};

/// The name that the closing command gives a board that was not saved.
const BOARD_FILE: &str = "board.txt";
const LOOK_EVERY: Duration = Duration::from_millis(100);

pub fn check(session: &Session, path: Option<&Path>) -> Outcome {
    let (status, _) = report_on(session, path, &mut Outputs::new(session))?;
    interrupt::check().map(|()| status)
}

/// Checks again whenever the file's contents change, until Ctrl-C. The status is that of the last check.
pub fn watch(session: &mut Session, path: &Path) -> Outcome {
    let mut checked = fs::read(path).map_err(|error| Failure::at(path, error))?;
    let mut outputs = Outputs::new(session);
    loop {
        let (status, failing) = report_on(session, Some(path), &mut outputs)?;
        session.last_failure = failing.or(session.last_failure.take());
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
fn report_on(session: &Session, path: Option<&Path>, outputs: &mut Outputs) -> Outcome<(Status, Option<Case>)> {
    let arguments = session.arguments;
    let mut parts = Parts { is_printed: !arguments.json, all: Vec::new(), last: None, error: None };
    parts.add(session.preface(path));
    let judged =
        session.judge(path, String::new(), |part, report| parts.tell(part, report::part(report, part, lang())))?;
    let record = judged.record(path);
    match &judged {
        Judged::Ran { .. } if !record.is_accepted() || arguments.samsung => {}
        Judged::Ran { .. } => parts.add(stage::after_search(arguments.limit(path), lang())),
        _ => judged.parts().into_iter().for_each(|part| parts.add(part)),
    }
    if let Some(out) = &arguments.html {
        let title = path.and_then(Path::file_name).map_or("maxtile".into(), |name| name.to_string_lossy());
        outputs.write(out, page::check(&title, &parts.all, lang()))?;
        terminal::note(say!(lang(), "report-written", file = path_text(out)));
    }
    let mut failing = None;
    if let Judged::Ran { report, .. } = &judged
        && let Some(failure) = &report.failure
    {
        if arguments.debug {
            failure.diagnosis.log.iter().for_each(|line| terminal::note(escaped(line)));
        }
        failing = Some(failure.trial.case.clone());
    }
    if let Some((program, input)) = judged.counterexample() {
        if let Some(out) = &arguments.save {
            outputs.write(out, input)?;
        }
        parts.add(way_to_run(program, arguments.save.as_deref()));
    }
    if arguments.json { session.print_json(&judged, path) } else { parts.error.map_or(Ok(()), Err) }?;
    Ok((if record.is_accepted() { Status::Done } else { Status::No }, failing))
}

fn way_to_run(program: &Program, saved: Option<&Path>) -> Vec<Block> {
    let file = saved.map_or(BOARD_FILE.into(), Path::to_string_lossy);
    let text = say!(lang(), if saved.is_some() { "run-saved" } else { "run-unsaved" }, file = &*file);
    match program.command_line(&file) {
        command if command.is_empty() => Vec::new(),
        command => vec![Block::Heading { is_finding: false, text }, Block::Verbatim { text: command }],
    }
}

/// The files that this command has written. Without `--force` it replaces only those, and only if they are unchanged.
struct Outputs {
    force: bool,
    written: HashMap<PathBuf, String>,
}

impl Outputs {
    fn new(session: &Session) -> Self {
        Self { force: session.arguments.force, written: HashMap::new() }
    }

    fn write(&mut self, path: &Path, text: String) -> Outcome<()> {
        let is_ours = self.written.get(path).is_some_and(|ours| fs::read(path).is_ok_and(|now| now == ours.as_bytes()));
        files::check_writable(path, self.force || is_ours, [""; 0])?;
        files::write_whole(path, &text, self.force || is_ours)?;
        self.written.insert(path.into(), text);
        Ok(())
    }
}

/// The parts of a report so far, which are printed as they come.
struct Parts {
    is_printed: bool,
    all: Vec<Vec<Block>>,
    last: Option<Part>,
    /// Kept for the end, since the judge takes no error from a listener.
    error: Option<io::Error>,
}

impl Parts {
    /// A part that is told again has grown, and only what is new is printed.
    fn tell(&mut self, part: Part, blocks: Vec<Block>) {
        if blocks.is_empty() || self.last.replace(part) != Some(part) {
            return self.add(blocks);
        }
        let told = self.all.pop().unwrap_or_default();
        // What is new is drawn in its place, under its heading.
        let [before, after] = [&told, &blocks].map(|blocks| draw(blocks, lang(), terminal::width()));
        self.print(after.strip_prefix(&before).unwrap_or(&after));
        self.all.push(blocks);
    }

    fn print(&mut self, text: &str) {
        if self.is_printed && self.error.is_none() {
            self.error = terminal::print_styled(text).err();
        }
    }

    fn add(&mut self, blocks: Vec<Block>) {
        if blocks.is_empty() {
            return;
        }
        let gap = if self.all.is_empty() { "" } else { "\n" };
        self.print(&format!("{gap}{}", draw(&blocks, lang(), terminal::width())));
        self.all.push(blocks);
    }
}
