//! The verdict on a solution, for the terminal.

use std::time::Duration;

use super::{
    panel::{strip, styled_line},
    replay::frames,
    words::{counted, list, paragraph},
};
use crate::{
    arguments::MoveLimit,
    judge::{
        check::{Counterexample, Report},
        mistakes::Diagnosis,
        program::Ending,
        trial::{Trial, Verdict},
    },
    terminal::{BOLD, DIM, GREEN, RED, YELLOW, escaped},
};

/// A longer replay would push the rest off the screen.
const MOST_REPLAY_LINES: usize = 16;
const MOST_QUOTED_LINES: usize = 4;
const MOST_COMPILER_LINES: usize = 25;

pub fn compile_error(said: &str, width: usize) -> String {
    let lines: Vec<_> = said.lines().collect();
    let rest = lines.len().saturating_sub(MOST_COMPILER_LINES);
    let shown: String = lines.iter().take(MOST_COMPILER_LINES).map(|line| clipped(line, 3 * width) + "\n").collect();
    let more = if rest > 0 { format!("… and {} more\n", counted(rest, "line")) } else { String::new() };
    format!("{}\n\n{shown}{more}", verdict(Verdict::CompileError))
}

pub fn report(report: &Report, limit: MoveLimit, width: usize) -> String {
    let verdict = verdict(report.verdict());
    let Some(failure) = &report.failure else {
        return format!(
            "{verdict}: right on all {} for {limit}.\n{}",
            counted(report.cases_run, "case"),
            usage(report, width)
        );
    };
    let Counterexample { first, trial, diagnosis, .. } = failure;
    let side = first.grid.side;
    let shrunk = if first.grid == trial.case.grid { "" } else { ", shrunk to" };
    let way = if failure.moves.is_empty() {
        "on the board from the start".into()
    } else {
        format!("in {}", list(&failure.moves))
    };
    let parts = [
        format!("{verdict} on case {} ({}, {side}×{side}){shrunk}:\n", report.cases_run, escaped(&first.name)),
        trial.case.grid.board().to_string(),
        format!("expected {GREEN}{}{GREEN:#} ({way})\n{}", trial.case.expected, got(trial, report, width)),
        replay(failure, limit, width),
        mistake(diagnosis, width),
        usage(report, width),
    ];
    parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join("\n")
}

fn verdict(verdict: Verdict) -> String {
    let (short, long) = verdict.names();
    let style = if verdict == Verdict::Accepted { GREEN } else { RED };
    format!("{style}{short} ({long}){style:#}")
}

fn clipped(line: &str, width: usize) -> String {
    let line = escaped(&line.replace('\t', "    "));
    if line.chars().count() <= width { line } else { line.chars().take(width - 1).chain(['…']).collect() }
}

/// The first and the last lines of an output, each after the label's width.
fn quoted(label: &str, output: &[u8], width: usize) -> String {
    let text = String::from_utf8_lossy(output);
    let mut lines: Vec<_> = text.lines().filter(|line| !line.trim().is_empty()).collect();
    if lines.len() > MOST_QUOTED_LINES + 1 {
        lines.splice(MOST_QUOTED_LINES / 2..lines.len() - MOST_QUOTED_LINES / 2, ["…"]);
    }
    let labels = std::iter::once(label).chain(std::iter::repeat(""));
    labels.zip(lines).map(|(label, line)| format!("{label:9}{RED}{}{RED:#}\n", clipped(line, width - 9))).collect()
}

fn got(trial: &Trial, report: &Report, width: usize) -> String {
    let Trial { run, .. } = trial;
    let instead = match &run.ending {
        Ending::Finished if !run.stdout.is_empty() => return quoted("got", &run.stdout, width),
        Ending::Finished => "no output".into(),
        Ending::Crashed(cause) => format!("a crash: {cause}"),
        Ending::OutOfTime => format!("no answer within {}", time(report.limits.time * trial.case.time_allowance())),
        Ending::OutOfMemory => format!("more memory than {}", size(report.limits.memory)),
        Ending::Flooded => "output without end".into(),
    };
    format!(
        "got      {RED}{instead}{RED:#}\n{}{}",
        quoted("stdout", &run.stdout, width),
        quoted("stderr", &run.stderr, width)
    )
}

fn replay(Counterexample { trial, moves, .. }: &Counterexample, limit: MoveLimit, width: usize) -> String {
    if moves.is_empty() || trial.verdict != Verdict::WrongAnswer {
        return String::new();
    }
    let boards = strip(&frames(&trial.case.grid.board(), moves), width);
    let limit = limit.0.map_or("unlimited".into(), |moves| moves.to_string());
    let pointer =
        || paragraph(&format!("For the replay, paste the board into `maxtile explain -k {limit}`."), "", width);
    if boards.lines().count() <= MOST_REPLAY_LINES.max(2 * moves.len() + 4).min(2 * MOST_REPLAY_LINES) {
        boards
    } else {
        pointer()
    }
}

fn mistake(diagnosis: &Diagnosis, width: usize) -> String {
    let Some((likeliest, others)) = diagnosis.findings.split_first() else {
        return styled_line(BOLD, "No known mistake fits.") + &paragraph(&diagnosis.observation, "  ", width);
    };
    let title = paragraph(&format!("Likely mistake: {} [{}]", likeliest.title, likeliest.id), "", width);
    let mut text = styled_line(YELLOW, title.trim_end());
    let departure = likeliest.departure.iter().flat_map(|departure| departure.lines());
    for part in std::iter::once(likeliest.evidence.as_str()).chain(departure).chain([likeliest.advice]) {
        text += &if part.starts_with(' ') { format!("  {part}\n") } else { paragraph(part, "  ", width) };
    }
    for other in others {
        text += &paragraph(&format!("Also fits: {} [{}]", other.title, other.id), "", width);
    }
    text
}

fn usage(report: &Report, width: usize) -> String {
    let Some((slowest, hungriest)) = report.slowest.as_ref().zip(report.hungriest.as_ref()) else {
        return String::new();
    };
    let text = format!(
        "Slowest case {} of {} ({}, {side}×{side}); peak memory {}{} of {}.",
        time(slowest.run.time),
        time(report.limits.time * slowest.case.time_allowance()),
        escaped(&slowest.case.name),
        if hungriest.run.memory_is_bound { "at most " } else { "" },
        size(hungriest.run.memory),
        size(report.limits.memory),
        side = slowest.case.grid.side,
    );
    let remark = if slowest.verdict == Verdict::Accepted && slowest.run.time > report.limits.time {
        " That board gets extra time, because solutions that the judge accepts need it too."
    } else {
        ""
    };
    styled_line(DIM, paragraph(&(text + remark), "", width).trim_end())
}

fn time(time: Duration) -> String {
    match time.as_millis() {
        millis @ ..1000 => format!("{millis} ms"),
        millis => format!("{} s", (millis / 10) as f64 / 100.0),
    }
}

fn size(bytes: u64) -> String {
    format!("{} MB", bytes.div_ceil(1 << 20))
}
