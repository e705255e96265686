//! Checking a solution.

use std::{sync::OnceLock, time::Duration};

use maxtile::{
    explain::limit::MoveLimit,
    judge::{
        self,
        boards::{Case, Grid, Oracle, suite},
        check::Plan,
        clock::Clock,
        diagnosis::{self, Edit},
        form::Form,
        language::Language,
        monitor::{Halt, Unattended},
        portable::compiler::Cause,
        report::{Part, Report},
        runner::{Build, Built, Source},
        stage::{self, Stage},
    },
    say,
    view::{self, block::Block, messages::Lang, page, record::Record, report},
};
use serde::{Deserialize, Serialize};
use wasm_bindgen::prelude::*;

use crate::{
    host::{Host, from_js, reply},
    own_board,
    pace::Speed,
    runner::Program,
    values::{Localized, localized, to_js},
};

/// Once the verdict is known, a phase gets this long. It has to hold a few compilations.
const PHASE_TIMEOUT: Duration = Duration::from_secs(120);
const HARD_MOVES: u32 = 10;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Request {
    name: String,
    text: String,
    /// `row`, `play` or `search`.
    stage: String,
    moves: u32,
    is_samsung: bool,
    last_failure: Option<String>,
    /// Run on this alone.
    own_board: Option<String>,
    parallel_runs: usize,
}

#[derive(Default, Serialize)]
#[serde(rename_all = "camelCase")]
struct ShownReport<'a> {
    markup: Localized,
    verdict: Option<&'a str>,
    counterexample: Option<Counterexample<'a>>,
    lines: Vec<usize>,
    /// The lines that made the first fault, where none is singled out.
    region: &'a [usize],
    /// The source with the edits of every fault.
    edited: Option<String>,
    /// It would be, on the judge.
    is_too_slow: bool,
    speed: Option<Speed>,
    /// The search for the cause could not be finished.
    is_partial: bool,
}

#[derive(Serialize)]
struct Counterexample<'a> {
    rows: &'a [Vec<u64>],
    text: String,
    input: &'a str,
}

/// Gives the whole report. The host is shown its parts before, as they become known.
#[wasm_bindgen]
pub async fn check(request: JsValue, host: Host) -> Result<JsValue, JsError> {
    judge(request, &host).await.map_err(|halt| JsError::new(&format!("{halt:?}")))
}

/// The program, or else the report on a source that is rejected.
async fn build<'a>(request: &Request, host: &'a Host) -> Result<Result<Program<'a>, JsValue>, Halt> {
    let language = match request.name.rsplit('.').next() {
        Some("py") => Language::Python,
        Some("js") => Language::JavaScript,
        Some("c") => Language::C,
        _ => Language::Cpp,
    };
    let source = Source { language, name: request.name.clone(), text: request.text.clone() };
    let (output, cause) = match Program::build(host, request.parallel_runs, &source, Build::Judge, None).await? {
        (Built::Ready { runner, .. }, _) => return Ok(Ok(runner)),
        (Built::Rejected { output }, cause) => (output, cause),
    };
    if let Some(Cause::NotGcc { complaint }) = &cause {
        reply::<()>(host.cannot_build(complaint)).await?;
    }
    let finding = diagnosis::of_rejected(&output, &source);
    let line = diagnosis::errors(&output, &source.name).next().map(|(line, _)| line);
    let blocks = |lang| {
        let note = match cause {
            Some(Cause::MissingInclude { name, header }) => {
                say!(lang, "runner-missing-include", name = name, header = header) + "\n\n"
            }
            _ => String::new(),
        };
        vec![report::rejected(&(note + &output), finding.as_ref(), Some(&source), lang)]
    };
    Ok(Err(shown(&Record::rejected(&output, finding.as_ref()), line, None, None, blocks)))
}

async fn judge(request: JsValue, host: &Host) -> Result<JsValue, Halt> {
    let request: Request = from_js(request)?;
    let program = match build(&request, host).await? {
        Ok(program) => program,
        Err(report) => return Ok(report),
    };
    let oracle = Oracle { limit: MoveLimit(Some(request.moves)) };
    let form = Form::new(request.is_samsung);
    let stage = [Stage::Row, Stage::Play].into_iter().find(|stage| stage.id() == request.stage);
    if let Some(text) = &request.own_board {
        if stage.is_some() {
            let run = own_board::run_text(&program, text).await?;
            return Ok(without_verdict(|lang| own_board::unjudged(&run, lang)));
        }
        return Ok(match own_board::read(text, oracle, &form) {
            Ok((form, case)) => {
                let trial = own_board::run(&program, oracle, &form, &case).await?;
                without_verdict(|lang| own_board::blocks(&trial, &form, lang))
            }
            Err(reason) => without_verdict(|lang| vec![Block::Paragraph { text: reason(lang) }]),
        });
    }

    let clock =
        Clock::new(PHASE_TIMEOUT, Duration::ZERO, || false, |at| host.progress(at.phase.id(), at.done, at.total));
    if let Some(stage) = stage {
        let mut report = stage::check(&program, stage, false, &clock).await?;
        let record = view::stage::record(&report);
        report.is_partial = false;
        return Ok(shown(&record, None, None, None, |lang| view::stage::parts(&report, lang)));
    }
    let first =
        request.last_failure.and_then(|text| oracle.case("last-failure", Grid::from_board(&text.parse().ok()?)?));
    let plan =
        Plan { oracle, form, first: Vec::from_iter(first), suite: suite(oracle)?, search_seed: None, hides_fix: false };
    if request.moves == HARD_MOVES {
        program.measure_pace().await?;
    }
    let announce = |part, report: &Report| host.report(up_to(part, report, None));
    let report = judge::check::check(&program, &plan, &clock, announce).await?;
    let speed = if report.failure.is_none() { program.speed().await } else { None };
    Ok(up_to(Part::Closing, &report, speed))
}

/// The boards of the page's two problems are made once.
fn suite(oracle: Oracle) -> Result<Vec<Case>, Halt> {
    static SUITES: [OnceLock<Vec<Case>>; 2] = [const { OnceLock::new() }; 2];
    let made = &SUITES[usize::from(oracle.limit.0 == Some(HARD_MOVES))];
    if let Some(cases) = made.get() {
        return Ok(cases.clone());
    }
    let cases = suite::whole(oracle, &Unattended)?;
    Ok(made.get_or_init(|| cases).clone())
}

fn up_to(last: Part, report: &Report, speed: Option<Speed>) -> JsValue {
    let record = Record::of(report);
    // The page has its own words for these. The library's are for a terminal, where the user stops the work.
    let report = &Report { is_near_time_limit: false, is_partial: false, ..report.clone() };
    let is_passed = speed.is_some_and(Speed::is_enough) && !report.form.is_counted();
    let known = Part::ALL.split_inclusive(|&part| part == last).next().unwrap_or_default();
    let findings = report.failure.iter().flat_map(|failure| &failure.diagnosis.findings);
    let edits = Vec::from_iter(findings.flat_map(|finding| &finding.edits).filter(|_| known.contains(&Part::Faults)));
    let edited = report.source.as_ref().filter(|_| !edits.is_empty()).map(|source| Edit::apply(edits, &source.text));
    shown(&record, None, edited, speed, |lang| {
        let next = is_passed.then(|| view::stage::after_search(report.move_limit, lang));
        known.iter().map(|&part| report::part(report, part, lang)).chain(next).collect()
    })
}

fn without_verdict(blocks: impl Fn(Lang) -> Vec<Block>) -> JsValue {
    let markup = localized(|lang| page::report(&[blocks(lang)], lang));
    to_js(&ShownReport { markup, ..ShownReport::default() })
}

fn shown(
    record: &Record,
    error_line: Option<usize>,
    edited: Option<String>,
    speed: Option<Speed>,
    parts: impl Fn(Lang) -> Vec<Vec<Block>>,
) -> JsValue {
    let markup = localized(|lang| {
        let mut parts = parts(lang);
        for blocks in &mut parts {
            // The page has its own words on time, and no command line.
            blocks.retain(|block| !matches!(block, Block::Usage { .. } | Block::CommandHint { .. }));
        }
        page::report(&parts, lang)
    });
    let counterexample = record.counterexample.as_ref().map(|found| {
        let text = maxtile::Board::from_rows(&found.board).map(|board| board.to_string());
        Counterexample { rows: &found.board, text: text.unwrap_or_default(), input: &found.input }
    });
    let lines = record.location.iter().chain(&record.also).flat_map(|location| location.lines.iter().copied());
    to_js(&ShownReport {
        markup,
        verdict: record.verdict,
        counterexample,
        lines: lines.chain(error_line).collect(),
        region: record.location.as_ref().filter(|first| first.lines.is_empty()).map_or(&[], |first| &first.region),
        edited,
        is_too_slow: record.mistakes.contains(&"too-slow"),
        speed,
        is_partial: record.partial,
    })
}
