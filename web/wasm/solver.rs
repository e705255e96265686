//! Reading, solving and playing boards.

use std::time::Duration;

use js_sys::Function;
use maxtile::{
    Board, Case, Input, Move, Options, Progress, Solution, Stop,
    explain::{cuts::Cut, limit::MoveLimit, replay::frames, story::Story, tree::Comparison},
    judge::{
        boards::{self, Oracle, suite},
        export,
        monitor::Unattended,
    },
    say,
    view::{
        input,
        messages::Lang,
        page,
        starter::Starter,
        tree::{Order, Picture},
    },
};
use serde::Serialize;
use wasm_bindgen::prelude::*;

use crate::values::{Localized, localized, to_js};

/// A phone's browser ends a page that takes much more.
const MEMORY: u64 = 256 << 20;
const LONGEST_SAMPLE_SIDE: usize = 5;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct ReadBoard {
    rows: Vec<Vec<u64>>,
    text: String,
    line: usize,
    stated_answer: Option<f64>,
}

#[derive(Serialize)]
struct Remark {
    message: Localized,
    line: usize,
    column: Option<usize>,
}

#[derive(Serialize)]
struct Reading {
    boards: Vec<ReadBoard>,
    remarks: Vec<Remark>,
}

#[derive(Serialize)]
struct Bounds {
    least: String,
    most: String,
}

impl Bounds {
    fn of(solution: &Solution) -> Self {
        Self { least: solution.max_tile.to_string(), most: solution.upper_bound.to_string() }
    }
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Explanation {
    markup: Localized,
    bounds: Bounds,
    is_out_of_time: bool,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Played {
    markup: String,
    journeys: String,
    max_tile: u64,
    has_moved: bool,
}

#[derive(Serialize)]
struct Sample {
    text: String,
    answer: u64,
}

/// The boards of a text, with the reader's error or warnings.
#[wasm_bindgen]
pub fn read(text: &str) -> JsValue {
    let board = |&Case { ref board, line, stated_answer, .. }: &Case| {
        let stated_answer = stated_answer.map(|answer| answer as f64);
        ReadBoard { rows: board.to_rows(), text: board.to_string(), line, stated_answer }
    };
    let at = |line: usize, column, remark: &dyn Fn(Lang) -> String| Remark {
        message: localized(|lang| say!(lang, "web-at-line", line = line, remark = remark(lang))),
        line,
        column,
    };
    let (boards, remarks) = match Input::parse(text) {
        Ok(Input { cases, warnings, .. }) => (
            cases.iter().map(board).collect(),
            warnings.iter().map(|warning| at(warning.line, None, &|lang| input::warning(warning, lang))).collect(),
        ),
        Err(error) => (Vec::new(), vec![at(error.line(), Some(error.column()), &|lang| input::message(&error, lang))]),
    };
    to_js(&Reading { boards, remarks })
}

/// The answer alone, or the interval that holds it.
#[wasm_bindgen]
pub fn bounds(board: &str, moves: Option<u32>, seconds: u32) -> Result<JsValue, JsError> {
    let options = Options::new().memory(MEMORY).time_limit(Duration::from_secs(seconds.into()));
    let solution = maxtile::solve(&board.parse()?, &MoveLimit(moves).apply(options));
    Ok(to_js(&Bounds::of(&solution)))
}

/// The text of a file, in whatever encoding an editor saved it.
#[wasm_bindgen]
pub fn decode(bytes: &[u8]) -> String {
    maxtile::decode(bytes).into()
}

#[wasm_bindgen]
pub fn explain(board: &str, moves: Option<u32>, seconds: u32, on_progress: Function) -> Result<JsValue, JsError> {
    let time_limit = Duration::from_secs(seconds.into());
    let options = Options::new().memory(MEMORY).time_limit(time_limit);
    let options = options.on_progress(move |&Progress { max_tile, upper_bound, elapsed, .. }| {
        let bounds = to_js(&Bounds { least: max_tile.to_string(), most: upper_bound.to_string() });
        let spent = elapsed.div_duration_f64(time_limit);
        // The search goes on whether or not the page listens.
        let _ = on_progress.call2(&JsValue::NULL, &bounds, &spent.into());
    });
    let story = Story::find(&board.parse()?, MoveLimit(moves), &options, None);
    let solution = &story.solution;
    Ok(to_js(&Explanation {
        markup: localized(|lang| page::story(&story, lang)),
        bounds: Bounds::of(solution),
        is_out_of_time: story.stopped == Some(Stop::TimeLimit),
    }))
}

/// The board after the last of some moves.
#[wasm_bindgen]
pub fn play(board: &str, letters: &str) -> Result<JsValue, JsError> {
    let (board, moves): (Board, _) = (board.parse()?, Move::parse_list(letters)?);
    let (earlier, last) = moves.split_at(moves.len().saturating_sub(1));
    let mut frames = frames(&board.play(earlier), last);
    let frame = &mut frames[last.len()];
    frame.winning.clear();
    Ok(to_js(&Played {
        markup: page::stage(frame),
        journeys: page::journeys(frame),
        max_tile: frame.board.max_tile(),
        has_moved: frame.journeys.iter().any(|journey| journey.from != journey.to),
    }))
}

/// The small boards of the test set, to run a solution on by hand. One of each family comes first.
#[wasm_bindgen]
pub fn samples(moves: u32) -> JsValue {
    let mut cases = suite::whole(Oracle { limit: MoveLimit(Some(moves)) }, &Unattended).unwrap_or_default();
    cases.retain(|case| case.grid.side <= LONGEST_SAMPLE_SIDE);
    let earlier = |index: usize| cases[..index].iter().filter(|case| case.name == cases[index].name).count();
    let mut order: Vec<_> = cases.iter().enumerate().collect();
    order.sort_by_key(|&(index, _)| earlier(index));
    let sample = |(_, case): (_, &boards::Case)| Sample { text: case.grid.board().to_string(), answer: case.expected };
    to_js(&Vec::from_iter(order.into_iter().map(sample)))
}

/// The file to begin a stage with.
#[wasm_bindgen]
pub fn starter(language: &str, stage: &str, moves: u32) -> Result<JsValue, JsError> {
    let starter = Starter::find(language, stage).ok_or_else(|| JsError::new("there is no such starter"))?;
    Ok(to_js(&localized(|lang| starter.text(moves, lang))))
}

/// The lesson's two searches, the depth-first one with the cuts of these ids.
#[wasm_bindgen]
pub fn searches(board: &str, moves: u32, ids: Vec<String>) -> Result<JsValue, JsError> {
    let chosen = Vec::from_iter(Cut::ALL.into_iter().filter(|cut| ids.iter().any(|id| id == cut.id())));
    let comparison = Comparison::new(&board.parse()?, moves, &chosen);
    Ok(to_js(&localized(|lang| page::searches(&Picture::new(&comparison, &Order::BOTH, lang)))))
}

/// The worked solution in a language, for a move limit.
#[wasm_bindgen]
pub fn worked(language: &str, moves: u32) -> Result<JsValue, JsError> {
    let found = export::WORKED.iter().find(|(name, ..)| *name == language);
    let (.., source) = found.ok_or_else(|| JsError::new("there is no such solution"))?;
    Ok(to_js(&localized(|lang| export::worked(source, moves, lang.code()))))
}
