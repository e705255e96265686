//! The report on a stage, as blocks and as JSON, and what to write after each stage.

use std::collections::BTreeSet;

use serde_json::{Map, Value, json};

use super::{
    block::{Block, Picture, Row, Tone, duration},
    finding::{self, Context},
    messages::Lang,
    record::{Location, Record},
    report::{crash, quoted, verdict_name},
    words::{arrow, name},
};
use crate::{
    board::Move,
    explain::limit::MoveLimit,
    judge::{
        diagnosis::{Fact, Finding, Kind},
        language::Language,
        runner::Ending,
        stage::{Broken, Miss, Stage, StageReport},
        trial::Verdict,
    },
    say,
};

/// The whole report, for [`draw`](super::block::draw) or [`page::report`](super::page::report).
pub fn parts(report: &StageReport, lang: Lang) -> Vec<Vec<Block>> {
    let (verdict, stage, failure) = (verdict_name(report.verdict(), lang), report.stage.id(), report.failure());
    let id = if failure.is_some() { "stage-failed" } else { "stage-passed" };
    let text = say!(lang, id, verdict = verdict, stage = stage, count = report.cases_run);
    let mut parts = vec![vec![Block::Verdict { is_accepted: failure.is_none(), text }]];
    parts.extend((report.stage == Stage::Play).then(|| overview(report, lang)));
    match failure {
        Some(miss) => parts.extend([counterexample(report, miss, lang), cause(report, miss, lang)]),
        None if report.stage == Stage::Row => parts.push(next("stage-after-row", extension(report), lang)),
        None => parts.push(next("stage-after-play", extension(report), lang)),
    }
    parts.extend(report.is_partial.then(|| vec![Block::paragraph(say!(lang, "stage-partial"))]));
    parts.retain(|part| !part.is_empty());
    parts
}

/// What follows an accepted search. Empty for a move limit that no problem has.
pub fn after_search(limit: MoveLimit, lang: Lang) -> Vec<Block> {
    match limit.0 {
        Some(5) => next("stage-after-five", "", lang),
        Some(10) => next("stage-after-ten", "", lang),
        _ => Vec::new(),
    }
}

/// That of the starter files which are nearest to the program's language.
fn extension(report: &StageReport) -> &'static str {
    match report.source.as_ref().map(|source| source.language) {
        Some(Language::C | Language::Cpp) => "cpp",
        Some(Language::Java | Language::Kotlin) => "java",
        Some(Language::JavaScript) => "js",
        _ => "py",
    }
}

fn next(id: &str, extension: &str, lang: Lang) -> Vec<Block> {
    vec![
        Block::Heading { is_finding: false, text: say!(lang, id) },
        Block::paragraph(lang.attribute(id, "task")),
        Block::CommandHint { text: say!(lang, &[id, "command"].join("."), extension = extension) },
    ]
}

/// A row for each direction, and one for lists of moves.
fn overview(report: &StageReport, lang: Lang) -> Vec<Block> {
    let row = |name: String, is_tried: bool, miss: &Option<Miss>| {
        let text = match miss {
            Some(Miss { broken: Some(broken), .. }) => say!(lang, broken.id()),
            Some(miss) => verdict_name(miss.verdict, lang),
            None if is_tried => String::new(),
            None => say!(lang, "stage-lists-wait"),
        };
        Block::Part { name, is_right: is_tried.then_some(miss.is_none()), text, place: String::new() }
    };
    let are_right = report.directions.iter().all(|(_, miss)| miss.is_none());
    let singles = report.directions.iter().map(|(it, miss)| row(format!("{it} {}", arrow(*it)), true, miss));
    singles.chain([row(say!(lang, "stage-lists"), are_right, &report.list)]).collect()
}

fn counterexample(report: &StageReport, miss @ Miss { task, run, .. }: &Miss, lang: Lang) -> Vec<Block> {
    let lead = Block::paragraph(say!(lang, "stage-counterexample", stage = report.stage.id()));
    // The empty line sets the input off from the boards below it.
    let blocks = vec![lead, Block::Verbatim { text: task.input() + "\n" }];
    let signed = |rows: Vec<Vec<u64>>| -> Vec<Vec<i64>> {
        rows.into_iter().map(|row| row.into_iter().map(|tile| tile as i64).collect()).collect()
    };
    let (earlier, last) = task.moves.split_at(task.moves.len() - 1);
    let (expected, rules) = (signed(task.expected()), say!(lang, "stage-rules", arrow = arrow(last[0]).to_string()));
    let Some(printed) = task.printed(run) else {
        let right = quoted(rules, &task.output(), None).into_iter().map(|row| Row { tone: Tone::Right, ..row });
        let rows = right.chain(output(report, miss, lang)).collect();
        return [blocks, vec![Block::Rows { rows }]].concat();
    };
    let before = signed(task.after(earlier.len()));
    let boards = vec![
        Picture::compared(
            say!(lang, "stage-before", count = earlier.len(), moves = Move::spell(earlier)),
            &before,
            &before,
        ),
        Picture::compared(rules, &expected, &expected),
        Picture::compared(say!(lang, "stage-got"), &printed, &expected),
    ];
    [blocks, vec![Block::Boards { boards }]].concat()
}

/// How a run ended that printed no board, and what it did print.
fn output(report: &StageReport, Miss { run, .. }: &Miss, lang: Lang) -> Vec<Row> {
    let ending = match run.ending {
        Ending::Finished if run.stdout.is_empty() => say!(lang, "got-nothing"),
        Ending::Finished => return quoted(say!(lang, "stage-got"), &run.stdout, None),
        Ending::Crashed(cause) => crash(cause, lang),
        Ending::OutOfTime => say!(lang, "got-no-answer", limit = duration(report.limits.time, lang)),
        Ending::OutOfMemory => say!(lang, "got-memory", limit = report.limits.memory >> 20),
        Ending::Flooded => say!(lang, "got-flood"),
    };
    let outputs = [(say!(lang, "stage-got"), &ending), ("stdout".into(), &run.stdout), ("stderr".into(), &run.stderr)];
    let name = report.source.as_ref().map(|source| source.name.as_str());
    outputs.into_iter().flat_map(|(label, text)| quoted(label, text, name)).collect()
}

fn cause(report: &StageReport, Miss { task, verdict, broken, .. }: &Miss, lang: Lang) -> Vec<Block> {
    if let Some(caught) = &report.caught {
        return finding::blocks(caught, &Context::of_source(report.source.as_ref(), lang));
    }
    let Some(broken) = *broken else {
        let id = match verdict {
            Verdict::RuntimeError => "stage-look-for-crash",
            Verdict::WrongAnswer => "stage-look-at-moves",
            _ => "stage-look-for-loop",
        };
        return vec![Block::paragraph(say!(lang, id))];
    };
    let (stage, id) = (report.stage.id(), broken.id());
    let (earlier, last) = (Move::spell(&task.moves[..task.moves.len() - 1]), task.moves[task.moves.len() - 1]);
    let seen = match broken {
        Broken::NoOutput | Broken::NotNumbers => say!(lang, "stage-wants", stage = stage),
        Broken::Count(count) => {
            let counted = say!(lang, "stage-count", count = count, expected = task.cell_count());
            format!("{counted} {}", say!(lang, "stage-wants", stage = stage))
        }
        Broken::Line(..) if report.stage == Stage::Row => lang.attribute("stage-rule", id),
        Broken::Line(line, _) => {
            let place = if last.is_vertical() { "stage-in-column" } else { "stage-in-row" };
            let place = say!(lang, place, line = line + 1, direction = name(last, lang));
            format!("{place} {}", lang.attribute("stage-rule", id))
        }
        Broken::Direction(Some(other)) => {
            say!(lang, "stage-other-move", given = last.to_string(), other = other.to_string())
        }
        Broken::Direction(None) => say!(lang, "stage-no-move", given = last.to_string()),
        Broken::AfterAnother => say!(lang, "stage-after-another", earlier = earlier, last = last.to_string()),
    };
    let heading = Block::Heading { is_finding: true, text: say!(lang, "stage-cause", title = say!(lang, id)) };
    let mut blocks = vec![heading, Block::paragraph(seen)];
    if let Some(source) = report.source.as_ref().filter(|_| !report.steps.is_empty()) {
        blocks.extend(finding::steps(&report.steps, &[], &source.text, lang));
    }
    if report.source.as_ref().is_some_and(|source| source.text.trim().is_empty()) {
        blocks.push(Block::CommandHint {
            text: say!(lang, "stage-starter", stage = stage, extension = extension(report)),
        });
    } else if !report.hides_fix {
        blocks.push(Block::paragraph(lang.attribute(id, "advice")));
    }
    blocks
}

/// What a stage has in common with the search: enough for a row of a group's table.
pub fn record(report: &StageReport) -> Record {
    let misses = report.failure().into_iter().chain(report.directions.iter().flat_map(|(_, miss)| miss));
    let mut mistakes = Vec::new();
    for id in misses.filter_map(|miss| miss.broken.map(Broken::id)) {
        mistakes.extend((!mistakes.contains(&id)).then_some(id));
    }
    let word = |is_wrong: bool| if is_wrong { "wrong" } else { "unknown" };
    let broken = report.failure().map(|miss| miss.broken);
    let slide = broken.map_or("right", |it| word(matches!(it, Some(Broken::Line(..) | Broken::Direction(_)))));
    Record {
        verdict: Some(report.verdict().id()),
        cases_run: report.cases_run,
        mistakes,
        location: location(report),
        parts: [("slide", slide), ("state", "unknown"), ("search", "unknown"), ("answer", "unknown")].into(),
        partial: report.is_partial,
        ..Record::default()
    }
}

fn location(report: &StageReport) -> Option<Location> {
    if report.steps.is_empty() {
        return Location::of(report.caught.as_ref()?, false);
    }
    let region = BTreeSet::from_iter(report.steps.iter().map(|step| step.line)).into_iter().collect();
    let fact = Fact::Unexplained { counts: None, is_too_long: false };
    Location::of(&Finding { kind: Some(Kind::Slide), region, steps: report.steps.clone(), ..fact.into() }, false)
}

/// That record with `stage`, `directions`, and a counterexample whose `expected` is rows.
pub fn json(report: &StageReport, file: Option<String>) -> Value {
    let mut object = json!(Record { file, ..record(report) });
    object["stage"] = report.stage.id().into();
    object["counterexample"] = json!(report.failure().map(|Miss { task, run, .. }| json!({
        "board": task.after(0),
        "moves": Move::spell(&task.moves),
        "expected": task.expected(),
        "got": run.stdout,
        "stderr": run.stderr,
        "input": task.input(),
    })));
    if report.stage == Stage::Play {
        let word = |miss: &Option<Miss>| Value::from(if miss.is_some() { "wrong" } else { "right" });
        let directions = report.directions.iter().map(|(direction, miss)| (direction.to_string(), word(miss)));
        object["directions"] = Map::from_iter(directions).into();
    }
    object
}
