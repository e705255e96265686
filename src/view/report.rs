//! The verdict on a solution and its counterexample, as blocks.

use super::{
    advice,
    block::{Block, Row, Tone, duration},
    finding::{self, Context},
    messages::Lang,
};
use crate::{
    board::Move,
    judge::{
        diagnosis::{Fact, Finding, Kind, READABLE_SIDE, advice::habits, outside::could_be_slow},
        report::{Failure, Part, Report},
        runner::{Crash, Ending, Source},
        trial::Verdict,
    },
    say,
};

/// Of a long output, so many lines are quoted from each end.
const QUOTED_LINES: usize = 2;
const MOST_COMPILER_LINES: usize = 25;

/// The judge's name for a verdict, with its abbreviation.
pub fn verdict_name(verdict: Verdict, lang: Lang) -> String {
    lang.attribute("verdict", verdict.id())
}

/// The whole report on a source that did not compile.
pub fn rejected(said: &str, found: Option<&Finding>, source: Option<&Source>, lang: Lang) -> Vec<Block> {
    let lines: Vec<_> = said.lines().collect();
    let (shown, rest) = lines.split_at(lines.len().min(MOST_COMPILER_LINES));
    let mut blocks = vec![
        Block::Verdict { is_accepted: false, text: verdict_name(Verdict::CompileError, lang) },
        Block::Verbatim { text: shown.join("\n") },
    ];
    blocks.extend((!rest.is_empty()).then(|| Block::paragraph(say!(lang, "more-lines", count = rest.len()))));
    blocks.extend(found.into_iter().flat_map(|found| finding::blocks(found, &Context::of_source(source, lang))));
    blocks
}

/// Empty if the part has nothing to say.
pub fn part(report: &Report, part: Part, lang: Lang) -> Vec<Block> {
    match (part, &report.failure) {
        (Part::Verdict, None) => accepted(report, lang),
        (_, None) => Vec::new(),
        (Part::Verdict, Some(_)) => {
            let text = say!(lang, "failed", verdict = verdict_name(report.verdict(), lang), case = report.cases_run);
            vec![Block::Verdict { is_accepted: false, text }]
        }
        // The advice matters more than a board that is only large.
        (Part::Counterexample, Some(failure @ Failure { trial, .. })) if is_only_slow(report, failure) => {
            let limit = duration(report.limits.time * trial.case.time_allowance(), lang);
            let side = trial.case.grid.side;
            vec![Block::paragraph(match failure.late_after {
                Some(time) => say!(lang, "too-late-on", time = duration(time, lang), limit = limit, side = side),
                None => say!(lang, "too-slow-on", limit = limit, side = side),
            })]
        }
        (Part::Counterexample, Some(failure)) => counterexample(report, failure, lang),
        (Part::Faults, Some(failure)) => {
            let context = Context { report: Some(report), ..Context::of_source(report.source.as_ref(), lang) };
            // Of the mistakes that fit the outputs, the likeliest is enough.
            let findings = &failure.diagnosis.findings;
            let told =
                findings.iter().enumerate().filter(|(rank, it)| *rank == 0 || !matches!(it.fact, Fact::Known(_)));
            told.flat_map(|(_, found)| finding::blocks(found, &context)).collect()
        }
        (Part::Closing, Some(failure)) => {
            [outlook(report, failure, lang), right_answer(report, failure, lang)].concat()
        }
    }
}

fn is_only_slow(report: &Report, Failure { trial, .. }: &Failure) -> bool {
    trial.verdict == Verdict::TimeLimit && could_be_slow(trial, report.move_limit)
}

/// What the edits are worth, and if they are enough, which parts needed none.
fn outlook(report: &Report, Failure { diagnosis, .. }: &Failure, lang: Lang) -> Vec<Block> {
    let count: usize =
        diagnosis.findings.iter().filter(|it| it.confidence.id() == "mended").map(|it| it.lines.len()).sum();
    let mut blocks = Vec::new();
    if let Some(boards) = diagnosis.passed {
        blocks.push(Block::paragraph(say!(lang, "edits-passed", count = count, boards = boards)));
        let row = |part: Kind| {
            let is_right = diagnosis.is_right(part);
            let text = say!(lang, if is_right == Some(true) { "part-right" } else { "part-wrong" });
            Block::Part { name: lang.attribute("part", part.id()), is_right, text, place: String::new() }
        };
        blocks.extend(Kind::PARTS.map(row));
    } else if count > 0 && !report.is_partial && !matches!(diagnosis.findings[0].fact, Fact::NotReset { .. }) {
        blocks.push(Block::paragraph(say!(lang, "edits-not-enough")));
    }
    if report.is_partial {
        blocks.push(Block::Heading { is_finding: false, text: say!(lang, "partial") });
        blocks.push(Block::paragraph(say!(lang, "partial.note")));
    }
    blocks
}

fn accepted(report: &Report, lang: Lang) -> Vec<Block> {
    let verdict = verdict_name(Verdict::Accepted, lang);
    let text = say!(lang, "passed", verdict = verdict, count = report.cases_run, limit = report.move_limit);
    let mut blocks = vec![Block::Verdict { is_accepted: true, text }];
    let mut usage = Vec::new();
    if let Some(slowest) = &report.slowest {
        let (time, allowed) = (slowest.run.time, report.limits.time * slowest.case.time_allowance());
        let [shown, allowed] = [time, allowed].map(|time| duration(time, lang));
        usage.push(say!(lang, "usage-time", time = shown, limit = allowed, side = slowest.case.grid.side));
        usage.extend((time > report.limits.time).then(|| say!(lang, "usage-allowance")));
    }
    if let Some((run, peak)) = report.hungriest.as_ref().and_then(|trial| Some((&trial.run, trial.run.memory?))) {
        let id = if run.memory_is_bound { "usage-memory-bound" } else { "usage-memory" };
        usage.push(say!(lang, id, peak = megabytes(peak), limit = megabytes(report.limits.memory)));
    }
    blocks.push(Block::Usage { text: usage.join(" ") });
    if report.is_near_time_limit {
        blocks.push(Block::Heading { is_finding: true, text: say!(lang, "near-limit") });
        blocks.push(Block::paragraph(say!(lang, "near-limit.passed")));
        blocks.extend(advice::habits(&habits(report.source.as_ref(), false), report.move_limit, lang));
    }
    blocks
}

fn megabytes(bytes: u64) -> u64 {
    bytes.div_ceil(1 << 20)
}

fn counterexample(report: &Report, failure: &Failure, lang: Lang) -> Vec<Block> {
    let Failure { first, trial, moves, .. } = failure;
    let expected =
        say!(lang, "expected-tile", tile = trial.case.expected, count = moves.len(), moves = Move::spell(moves));
    let expected = Row { label: say!(lang, "label-expected"), text: expected, tone: Tone::Right };
    let heading = match report.form.earlier() {
        [] if first.grid == trial.case.grid => "counterexample",
        [] => "counterexample-shrunk",
        _ => "counterexample-last",
    };
    vec![
        Block::paragraph(say!(lang, heading)),
        Block::Input { lead: report.form.lead(), board: trial.case.grid.board() },
        Block::Rows { rows: [vec![expected], got(report, failure, lang)].concat() },
    ]
}

/// How to reach the answer, or the board that took too long.
fn right_answer(report: &Report, failure @ Failure { trial, moves, .. }: &Failure, lang: Lang) -> Vec<Block> {
    let (board, mut blocks) = (trial.case.grid.board(), Vec::new());
    let is_too_low = trial.run.stdout.parse().is_ok_and(|got: i128| got < trial.case.expected.into());
    if is_only_slow(report, failure) {
        let text = say!(lang, "board-folded", side = board.width());
        blocks.extend(match board.width() {
            ..=READABLE_SIDE => {
                vec![Block::Heading { is_finding: false, text }, Block::Input { lead: report.form.lead(), board }]
            }
            _ => vec![Block::Folded { text, input: report.form.input(&trial.case) }],
        });
    } else if is_too_low && !moves.is_empty() {
        let instead = say!(lang, "replay-elsewhere", limit = report.move_limit);
        blocks.push(Block::Replay { board, moves: moves.clone(), instead });
    }
    blocks
}

fn got(report: &Report, Failure { trial, late_after, .. }: &Failure, lang: Lang) -> Vec<Row> {
    let (run, name) = (&trial.run, report.source.as_ref().map(|source| source.name.as_str()));
    let allowed = report.limits.time * trial.case.time_allowance();
    let limit = duration(allowed, lang);
    let instead = match (run.ending, late_after) {
        (_, Some(time)) => say!(lang, "got-late", time = duration(*time, lang), limit = limit),
        (Ending::Finished, _) if !run.stdout.is_empty() => return quoted(say!(lang, "label-got"), &run.stdout, None),
        (Ending::Finished, _) => say!(lang, "got-nothing"),
        (Ending::Crashed(cause), _) => crash(cause, lang),
        (Ending::OutOfTime, _) => say!(lang, "got-no-answer", limit = limit),
        (Ending::OutOfMemory, _) => say!(lang, "got-memory", limit = megabytes(report.limits.memory)),
        (Ending::Flooded, _) => say!(lang, "got-flood"),
    };
    let stdout = if late_after.is_some() { "" } else { &run.stdout };
    let first = Row { label: say!(lang, "label-got"), text: instead, tone: Tone::Wrong };
    [vec![first], quoted("stdout".into(), stdout, None), quoted("stderr".into(), &run.stderr, name)].concat()
}

pub(super) fn crash(crash: Crash, lang: Lang) -> String {
    match crash {
        Crash::BadAccess => say!(lang, "crash-bad-access"),
        Crash::StackOverflow => say!(lang, "crash-stack-overflow"),
        Crash::Abort => say!(lang, "crash-abort"),
        Crash::DivisionByZero => say!(lang, "crash-division"),
        Crash::IllegalInstruction => say!(lang, "crash-illegal-instruction"),
        Crash::Signal(signal) => say!(lang, "crash-signal", signal = signal),
        Crash::Status(status) => say!(lang, "crash-status", status = status),
    }
}

/// The two ends of an output. A traceback also keeps its error, and the outermost and innermost frames
/// in the user's own file.
pub(super) fn quoted(label: String, output: &str, source_name: Option<&str>) -> Vec<Row> {
    // Marks under a line mean nothing once that line is left out.
    let lines: Vec<_> = output.lines().filter(|line| !line.trim_matches([' ', '\t', '^', '~']).is_empty()).collect();
    let own = || (0..lines.len()).filter(|&at| source_name.is_some_and(|name| lines[at].contains(name)));
    let error = lines.iter().position(|line| line.contains("Error") || line.contains("Exception"));
    let telling = [own().next(), own().next_back(), error];
    let is_kept = |at: usize| at < QUOTED_LINES || at + QUOTED_LINES >= lines.len() || telling.contains(&Some(at));
    let shown =
        (0..lines.len()).filter_map(|at| if is_kept(at) { Some(lines[at]) } else { is_kept(at - 1).then_some("…") });
    let labels = std::iter::once(label).chain(std::iter::repeat(String::new()));
    labels.zip(shown).map(|(label, line)| Row { label, text: line.into(), tone: Tone::Wrong }).collect()
}

#[cfg(test)]
mod tests {
    use super::quoted;

    #[test]
    fn a_long_trace_keeps_the_users_own_frame() {
        let library = "\tat java.base/java.util.Objects.checkIndex\n".repeat(4);
        let trace = format!("Exception\n{library}\tat Main.slide(a.java:31)\n{library}");
        let shown: Vec<_> = quoted(String::new(), &trace, Some("a.java")).into_iter().map(|row| row.text).collect();
        assert_eq!(shown[2..5], ["…", "\tat Main.slide(a.java:31)", "…"]);
        assert_eq!(shown.len(), 7);
    }
}
