//! One run of a solution, on a board of the user's own.

use maxtile::{
    Board, Input,
    judge::{
        boards::{Case, Grid, Oracle},
        form::Form,
        monitor::{Halt, Unattended},
        runner::{Job, Run, Runner},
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

/// The last board, and the form with those before it. The error says why the text is no input of the problem.
pub fn read(text: &str, oracle: Oracle, form: &Form) -> Result<(Form, Case), impl Fn(Lang) -> String + use<>> {
    let boards = match form.is_counted() {
        true => Input::parse(text).map(|input| input.cases.into_iter().map(|case| case.board).collect()),
        false => text.parse::<Board>().map(|board| vec![board]),
    };
    let own = boards.as_ref().ok().and_then(|boards| {
        let cases = boards.iter().map(|board| oracle.case("own", Grid::from_board(board)?));
        let mut earlier = cases.collect::<Option<Vec<_>>>()?;
        let last = earlier.pop()?;
        Some((if form.is_counted() { Form::Counted { earlier } } else { Form::Single }, last))
    });
    own.ok_or(move |lang| match &boards {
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
    let is_answer = trial.number() == Some(case.expected);
    let text = match is_right {
        true => say!(lang, "web-own-right"),
        false if trial.is_noisy() && is_answer && !form.is_counted() => say!(lang, "web-own-right-with-prints"),
        false => say!(lang, "web-own-wrong", verdict = verdict_name(*verdict, lang)),
    };
    let labelled = |number: usize, answer: u64| match form.is_counted() {
        true => format!("#{number} {answer}"),
        false => answer.to_string(),
    };
    let expected = (1..).zip(form.earlier().iter().chain([case])).map(|(number, case)| Row {
        label: if number == 1 { say!(lang, "label-expected") } else { String::new() },
        text: labelled(number, case.expected),
        tone: Tone::Right,
    });
    let mut rows = Vec::from_iter(expected);
    // In Samsung's form the output is only the last answer if all before it was right.
    let is_in_rows = trial.number().is_some() && !trial.is_noisy() && !trial.lacks_label;
    let got = |answer| {
        let tone = if is_answer { Tone::Right } else { Tone::Wrong };
        match is_in_rows {
            true => Row { label: say!(lang, "label-got"), text: labelled(rows.len(), answer), tone },
            false => Row { label: say!(lang, "web-own-last-number"), text: u64::to_string(&answer), tone },
        }
    };
    let got = trial.number().filter(|_| is_in_rows || !form.is_counted()).map(got);
    rows.extend(got);
    let mut blocks = vec![
        Block::Verdict { is_accepted: is_right, text },
        Block::Input { lead: form.lead(), board: case.grid.board() },
        Block::Rows { rows },
    ];
    blocks.extend(streams(run, is_in_rows, lang));
    blocks
}

/// For the stages before the search, whose input may be any text.
pub async fn run_text(program: &Program<'_>, input: &str) -> Result<Run, Halt> {
    let job = Job { kept_output: KEPT_OUTPUT, ..Job::new(format!("{}\n", input.trim()), program.limits().time) };
    program.run(&[job], &|_, _| true).await?.pop().ok_or(Halt::Interrupted)
}

pub fn unjudged(run: &Run, lang: Lang) -> Vec<Block> {
    let failure = Some(Verdict::of_ending(run.ending, true)).filter(|verdict| *verdict != Verdict::Accepted);
    let text = failure.map(|verdict| say!(lang, "web-own-wrong", verdict = verdict_name(verdict, lang)));
    text.map(|text| Block::Verdict { is_accepted: false, text }).into_iter().chain(streams(run, false, lang)).collect()
}

fn streams(run: &Run, is_stdout_shown: bool, lang: Lang) -> Vec<Block> {
    let streams = [("web-own-stdout", if is_stdout_shown { "" } else { &run.stdout }), ("web-own-stderr", &run.stderr)];
    let mut blocks = Vec::new();
    for (id, text) in streams.into_iter().filter(|(_, text)| !text.is_empty()) {
        blocks.push(Block::Heading { is_finding: false, text: say!(lang, id) });
        blocks.push(Block::Verbatim { text: text.into() });
    }
    blocks.extend(run.stdout.is_empty().then(|| Block::Paragraph { text: say!(lang, "web-own-silent") }));
    blocks
}
