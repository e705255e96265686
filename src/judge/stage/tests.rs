//! The stages, with a closure as the program. It works on the text, and shares no code with the rules.

use super::{Broken, Rule, Stage, StageReport, check};
use crate::{
    board::Move,
    judge::{
        language::Limits,
        monitor::{Halt, Unattended},
        runner::{Crash, Ending, Job, Run, Runner},
        trial::Verdict,
    },
};

type Line = Vec<u64>;

struct Scripted<'a>(&'a dyn Fn(&Job) -> Run);

impl Runner for Scripted<'_> {
    fn limits(&self) -> Limits {
        Limits::JUDGE
    }

    async fn run(&self, jobs: &[Job], is_last: &(dyn Fn(usize, &Run) -> bool + Sync)) -> Result<Vec<Run>, Halt> {
        let mut runs = Vec::new();
        while runs.len() < jobs.len() && !runs.last().is_some_and(|run| is_last(runs.len() - 1, run)) {
            runs.push(self.0(&jobs[runs.len()]));
        }
        Ok(runs)
    }
}

fn judged(stage: Stage, program: &dyn Fn(&Job) -> Run) -> StageReport {
    pollster::block_on(check(&Scripted(program), stage, false, &Unattended)).unwrap()
}

fn read(job: &Job) -> Vec<Line> {
    let row = |line: &str| line.split(' ').map(|word| word.parse().ok()).collect();
    job.input.lines().skip(1).filter_map(row).collect()
}

fn prints(rows: &[Line]) -> Run {
    let cells = Vec::from_iter(rows.concat().iter().map(u64::to_string));
    Run { stdout: cells.join(" \r\n"), ..Run::default() }
}

/// `merges` is given the last tile, whether that was just made, and the next.
fn slide_by(line: &[u64], merges: fn(u64, bool, u64) -> bool) -> Line {
    let (mut slid, mut is_made) = (Line::new(), false);
    for &tile in line.iter().filter(|&&tile| tile != 0) {
        let partner = slid.pop_if(|last| merges(*last, is_made, tile));
        is_made = partner.is_some();
        slid.push(tile + partner.unwrap_or(0));
    }
    slid.resize(line.len(), 0);
    slid
}

fn slide(line: &[u64]) -> Line {
    slide_by(line, |last, is_made, tile| last == tile && !is_made)
}

fn reversed(line: &[u64]) -> Line {
    line.iter().rev().copied().collect()
}

fn closed(line: &[u64]) -> Line {
    slide_by(line, |_, _, _| false)
}

fn from_far_end(line: &[u64]) -> Line {
    closed(&reversed(&slide(&reversed(line))))
}

fn moved(board: &[Line], letter: char, slide: fn(&[u64]) -> Line) -> Vec<Line> {
    let turned = |board: &[Line]| Vec::from_iter((0..board.len()).map(|at| board.iter().map(|row| row[at]).collect()));
    match letter {
        'L' => board.iter().map(|row| slide(row)).collect(),
        'R' => board.iter().map(|row| reversed(&slide(&reversed(row)))).collect(),
        _ => turned(&moved(&turned(board), if letter == 'U' { 'L' } else { 'R' }, slide)),
    }
}

/// `play` is given the board, a letter, and how many went before it.
fn playing(play: impl Fn(&[Line], char, usize) -> Vec<Line>) -> StageReport {
    judged(Stage::Play, &|job| {
        let letters = job.input.lines().last().unwrap().chars().zip(0..);
        prints(&letters.fold(read(job), |board, (letter, index)| play(&board, letter, index)))
    })
}

fn wrong_directions(report: &StageReport) -> String {
    report.directions.iter().filter(|(_, miss)| miss.is_some()).map(|(direction, _)| direction.letter()).collect()
}

#[test]
fn right_programs_pass() {
    let reports =
        [judged(Stage::Row, &|job| prints(&[slide(&read(job)[0])])), playing(|board, it, _| moved(board, it, slide))];
    assert!(reports.iter().all(|report| report.verdict() == Verdict::Accepted && report.cases_run > 600));
}

#[test]
fn a_wrong_row_is_the_shortest_and_names_its_rule() {
    type Slide = fn(&[u64]) -> Line;
    let cases: [(Slide, &str, Rule); 9] = [
        (|line| line.into(), "0 2", Rule::SlidesToWall),
        (closed, "2 2", Rule::EqualMerge),
        (from_far_end, "2 2 2", Rule::NearestPairFirst),
        (|line| slide_by(line, |last, _, tile| last == tile), "2 2 4", Rule::MergesOnce),
        (|line| slide_by(line, |_, is_made, _| !is_made), "2 4", Rule::OnlyEqualMerge),
        (|line| slide(&reversed(line)), "2 4", Rule::OrderStays),
        (|line| slide_by(line, |last, made, tile| last == tile && !made && tile < 128), "128 128", Rule::EqualMerge),
        (|line| slide(line).iter().map(|tile| tile % 2048).collect(), "1024 1024", Rule::SumStays),
        (
            |line| slide(&line.iter().zip(0..).map(|(tile, at)| tile * u64::from(at < 19)).collect::<Line>()),
            "0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 2",
            Rule::SumStays,
        ),
    ];
    for (slide, row, rule) in cases {
        let report = judged(Stage::Row, &|job| prints(&[slide(&read(job)[0])]));
        let miss = report.failure().unwrap();
        assert_eq!((miss.task.input().lines().nth(1), miss.broken), (Some(row), Some(Broken::Line(0, rule))));
    }
}

#[test]
fn an_output_in_another_form_is_told_so() {
    for (output, broken) in [("", Broken::NoOutput), ("[2]", Broken::NotNumbers), ("1 2", Broken::Count(2))] {
        let report = judged(Stage::Row, &|_| Run { stdout: output.into(), ..Run::default() });
        assert_eq!(report.failure().unwrap().broken, Some(broken));
    }
}

#[test]
fn each_direction_is_judged_alone() {
    for (letter, direction) in "LRUD".chars().zip(Move::ALL) {
        let report = playing(|board, it, _| moved(board, it, if it == letter { from_far_end } else { slide }));
        let miss = report.failure().unwrap();
        assert_eq!((wrong_directions(&report), &miss.task.moves[..]), (letter.into(), &[direction][..]));
        assert!(miss.task.grid.weight() == (3, 3, 6) && miss.broken.unwrap().id() == "wrong-end", "{miss:?}");
    }
    let report = playing(|board, it, _| if it == 'D' { board.into() } else { moved(board, it.min('R'), slide) });
    let broken = Vec::from_iter(report.directions.iter().filter_map(|(_, miss)| miss.as_ref()?.broken));
    assert_eq!(broken, [Broken::Direction(Some(Move::Right)), Broken::Direction(None)]);
}

#[test]
fn a_move_that_is_wrong_only_after_others_is_told_so() {
    for first_wrong in [1, 2, 5] {
        let report = playing(|board, it, index| moved(board, it, if index < first_wrong { slide } else { closed }));
        let miss = report.failure().unwrap();
        assert_eq!((wrong_directions(&report).len(), miss.task.moves.len()), (0, first_wrong + 1));
        assert_eq!(miss.broken, Some(Broken::AfterAnother));
    }
}

#[test]
fn a_crash_is_shrunk_and_a_failure_of_a_shortcut_alone_does_not_count() {
    let crash = || Run { ending: Ending::Crashed(Crash::BadAccess), took_shortcut: true, ..Run::default() };
    let right = |job: &Job| prints(&[slide(&read(job)[0])]);
    let report = judged(Stage::Row, &|job| if job.input.matches("1024").count() > 3 { crash() } else { right(job) });
    assert_eq!((report.verdict(), report.failure().unwrap().task.grid.side), (Verdict::RuntimeError, 4));
    assert_eq!(judged(Stage::Row, &|job| if job.is_quick { crash() } else { right(job) }).verdict(), Verdict::Accepted);
}
