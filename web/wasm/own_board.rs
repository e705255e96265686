//! One run of a solution, on a board of the user's own.

use maxtile::{
    Board,
    judge::{
        boards::{Case, Grid, Oracle},
        form::Form,
        monitor::{Halt, Unattended},
        runner::Job,
        trial::{Tester, Trial, Verdict},
    },
    say,
    view::{
        block::{Block, Row, Tone},
        input,
        messages::Lang,
        report::verdict_name,
    },
};

use crate::runner::Program;

/// Of each stream's start and end, in bytes. Debug prints are the point of this run.
const KEPT_OUTPUT: usize = 32 << 10;

/// The error says why the text is no input of the problem.
pub fn case(text: &str, oracle: Oracle) -> Result<Case, impl Fn(Lang) -> String + use<>> {
    let board = text.parse::<Board>();
    let case = board.as_ref().ok().and_then(Grid::from_board).and_then(|grid| oracle.case("own", grid));
    case.ok_or(move |lang| match &board {
        Err(error) => say!(lang, "web-at-line", line = error.line(), remark = input::message(error, lang)),
        Ok(_) => say!(lang, "web-own-outside-limits"),
    })
}

pub async fn run(program: &Program<'_>, oracle: Oracle, form: &Form, case: &Case) -> Result<Trial, Halt> {
    let tester = Tester::new(program, oracle, &Unattended, form.clone());
    tester.run_alone(case, Job { kept_output: KEPT_OUTPUT, ..tester.plain_job(case) }).await
}

pub fn blocks(trial: &Trial, form: &Form, lang: Lang) -> Vec<Block> {
    let Trial { case, run, verdict, .. } = trial;
    let is_right = *verdict == Verdict::Accepted;
    let text = match is_right {
        true => say!(lang, "web-own-right"),
        false if trial.is_noisy() && trial.number() == Some(case.expected) => say!(lang, "web-own-right-with-prints"),
        false => say!(lang, "web-own-wrong", verdict = verdict_name(*verdict, lang)),
    };
    let mut rows =
        vec![Row { label: say!(lang, "label-expected"), text: case.expected.to_string(), tone: Tone::Right }];
    let is_answer = trial.number() == Some(case.expected);
    let tone = if is_answer { Tone::Right } else { Tone::Wrong };
    let label = say!(lang, if trial.is_noisy() { "web-own-last-number" } else { "label-got" });
    rows.extend(trial.number().map(|number| Row { label, text: number.to_string(), tone }));
    let mut blocks = vec![
        Block::Verdict { is_accepted: is_right, text },
        Block::Input { lead: form.lead(), board: case.grid.board() },
        Block::Rows { rows },
    ];
    let is_in_rows = trial.number().is_some() && !trial.is_noisy();
    let streams = [("web-own-stdout", if is_in_rows { "" } else { &run.stdout }), ("web-own-stderr", &run.stderr)];
    for (id, text) in streams.into_iter().filter(|(_, text)| !text.is_empty()) {
        blocks.push(Block::Heading { is_finding: false, text: say!(lang, id) });
        blocks.push(Block::Verbatim { text: text.into() });
    }
    blocks.extend(run.stdout.is_empty().then(|| Block::Paragraph { text: say!(lang, "web-own-silent") }));
    blocks
}
