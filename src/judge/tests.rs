//! The whole judge, with a closure as the program.

use std::{
    sync::{
        LazyLock, Mutex,
        atomic::{AtomicUsize, Ordering::Relaxed},
    },
    time::Duration,
};

use super::{
    boards::{Case, Oracle, suite},
    check::{Plan, check},
    diagnosis::{
        Fact, TooHighReason,
        catalogue::{Detail, Evidence, Match},
    },
    language::Limits,
    monitor::{Halt, Monitor, Phase, Unattended},
    report::{Failure, Part, Report},
    runner::{Crash, Ending, Job, Run, Runner},
    trial::Verdict,
};
use crate::{
    board::{Board, Move},
    explain::limit::MoveLimit,
    search::{Options, solve},
};

/// Not generic, so that the judge is compiled once for all closures.
struct Scripted<'a>(&'a dyn Fn(&Job) -> Run);

impl Runner for Scripted<'_> {
    fn limits(&self) -> Limits {
        Limits::JUDGE
    }

    async fn run(&self, jobs: &[Job], is_last: &(dyn Fn(usize, &Run) -> bool + Sync)) -> Result<Vec<Run>, Halt> {
        let mut runs = Vec::new();
        for (index, job) in jobs.iter().enumerate() {
            runs.push(self.0(job));
            if is_last(index, &runs[index]) {
                break;
            }
        }
        Ok(runs)
    }
}

fn plan(moves: u32) -> Plan {
    fn oracle(moves: u32) -> Oracle {
        Oracle { limit: MoveLimit(Some(moves)) }
    }
    static FIVE: LazyLock<Vec<Case>> = LazyLock::new(|| suite::whole(oracle(5), &Unattended).unwrap());
    static TEN: LazyLock<Vec<Case>> = LazyLock::new(|| suite::whole(oracle(10), &Unattended).unwrap());
    let suite = if moves == 5 { FIVE.clone() } else { TEN.clone() };
    Plan {
        oracle: oracle(moves),
        form: Default::default(),
        first: Vec::new(),
        suite,
        search_seed: None,
        hides_fix: false,
    }
}

fn judged(moves: u32, program: impl Fn(&Job) -> Run) -> Report {
    pollster::block_on(check(&Scripted(&program), &plan(moves), &Unattended, |_, _| {})).unwrap()
}

fn failure(program: impl Fn(&Job) -> Run) -> Failure {
    judged(5, program).failure.unwrap()
}

fn facts(failure: &Failure) -> Vec<Fact> {
    failure.diagnosis.findings.iter().map(|finding| finding.fact.clone()).collect()
}

fn likeliest(failure: &Failure) -> Match {
    match facts(failure).remove(0) {
        Fact::Known(known) => known,
        other => panic!("{other:?}"),
    }
}

fn prints(output: impl ToString) -> Run {
    Run { stdout: output.to_string(), ..Run::default() }
}

fn ends(ending: Ending) -> Run {
    Run { ending, ..Run::default() }
}

/// Reads as `scanf` would, so that a count before the board is taken for its size.
fn board(job: &Job) -> Board {
    let mut numbers = job.input.split_whitespace().map(|word| word.parse::<u64>().unwrap());
    let side = numbers.next().unwrap() as usize;
    let cells: Vec<_> = numbers.take(side * side).map(|tile| if tile.is_power_of_two() { tile } else { 0 }).collect();
    Board::from_rows(cells.chunks(side)).unwrap()
}

fn answer(job: &Job, moves: u32) -> u64 {
    solve(&board(job), &Options::new().moves(moves).threads(1)).max_tile
}

#[test]
fn a_right_program_passes_every_case_and_meets_a_large_board_early() {
    let sides = Mutex::new(Vec::new());
    let report = judged(10, |job| {
        sides.lock().unwrap().push(board(job).width());
        prints(answer(job, 10))
    });
    assert_eq!((report.verdict(), report.cases_run), (Verdict::Accepted, plan(10).suite.len()));
    assert!(sides.into_inner().unwrap()[..20].contains(&20));
}

#[test]
fn a_program_that_is_slow_on_one_tile_gets_the_large_board_next() {
    let taking = |on_large: Duration| {
        judged(10, |job| {
            let time = if board(job).width() == 20 { on_large } else { Limits::JUDGE.time / 2 };
            if time > job.time_limit { ends(Ending::OutOfTime) } else { Run { time, ..prints(answer(job, 10)) } }
        })
    };
    let seen = [Duration::MAX, Duration::ZERO].map(taking).map(|report| (report.verdict(), report.cases_run));
    assert_eq!(seen, [(Verdict::TimeLimit, 2), (Verdict::Accepted, plan(10).suite.len())]);
}

#[test]
fn a_solution_of_the_other_problem_is_told_its_exact_limit() {
    for (asked, played) in [(5, 10), (10, 5), (10, 9), (5, 4)] {
        let failure = judged(asked, |job| prints(answer(job, played))).failure.unwrap();
        assert_eq!(likeliest(&failure).detail, Some(Detail::Plays(MoveLimit(Some(played)))));
    }
}

#[test]
fn the_same_outputs_give_the_same_report_however_long_the_runs_take() {
    let summary = |millis| {
        let failure = failure(|job| Run { time: Duration::from_millis(millis), ..prints(answer(job, 4)) });
        (likeliest(&failure), failure.trial.case.grid)
    };
    assert_eq!(summary(1), summary(900));
}

/// Runs out of time in one phase, after so many boards.
struct Impatient(Phase, usize, Mutex<(Phase, usize)>);

impl Monitor for Impatient {
    fn begin(&self, phase: Phase, _: Option<usize>) {
        *self.2.lock().unwrap() = (phase, 0);
    }

    fn step(&self) {
        self.2.lock().unwrap().1 += 1;
    }

    fn checkpoint(&self) -> Result<(), Halt> {
        let (phase, boards) = *self.2.lock().unwrap();
        if phase == self.0 && boards >= self.1 { Err(Halt::OutOfTime) } else { Ok(()) }
    }
}

#[test]
fn a_clock_makes_the_report_partial_and_adds_no_claim() {
    let stopped = |phase, boards| {
        let (monitor, mut parts) = (Impatient(phase, boards, Mutex::new((Phase::MakingBoards, 0))), Vec::new());
        let program = Scripted(&|job: &Job| prints(answer(job, 4)));
        let report = pollster::block_on(check(&program, &plan(5), &monitor, |part, _| parts.push(part)));
        report.map(|report| (report.verdict(), report.is_partial, report.mistakes().first().copied(), parts)).ok()
    };
    let all = Part::ALL.to_vec();
    assert_eq!(stopped(Phase::Testing, 3), None);
    assert_eq!(stopped(Phase::Shrinking, 3), Some((Verdict::WrongAnswer, true, Some("too-few-moves"), all.clone())));
    assert_eq!(stopped(Phase::Diagnosing, 40), Some((Verdict::WrongAnswer, true, None, all)));
}

#[test]
fn a_failure_of_the_shortcut_alone_is_no_verdict() {
    let shortcuts = AtomicUsize::new(0);
    let report = judged(5, |job| {
        shortcuts.fetch_add(job.is_quick.into(), Relaxed);
        if job.is_quick { Run { took_shortcut: true, ..prints(3) } } else { prints(answer(job, 5)) }
    });
    assert_eq!((report.verdict(), shortcuts.into_inner()), (Verdict::Accepted, 1));
}

#[test]
fn a_run_that_is_late_only_beside_others_passes() {
    let runs = AtomicUsize::new(0);
    let report =
        judged(5, |job| if runs.fetch_add(1, Relaxed) == 7 { ends(Ending::OutOfTime) } else { prints(answer(job, 5)) });
    assert_eq!(report.verdict(), Verdict::Accepted);
}

#[test]
fn a_program_near_the_limit_is_told_so_on_either_side_of_it() {
    let taking = |millis| {
        judged(5, |job| {
            let time = Duration::from_millis(if board(job).width() == 20 { millis } else { 1 });
            if time > job.time_limit { ends(Ending::OutOfTime) } else { Run { time, ..prints(answer(job, 5)) } }
        })
    };
    let seen = [400, 700, 1300, 9000].map(taking).map(|report| (report.verdict().id(), report.is_near_time_limit));
    assert_eq!(seen, [("AC", false), ("AC", true), ("TLE", true), ("TLE", false)]);
}

#[test]
fn what_is_plain_is_said_and_no_mistake_is_guessed() {
    let assert_shows = |fact: Fact, program: &dyn Fn(&Job) -> Run| assert_eq!(facts(&failure(program)), [fact]);
    assert_shows(Fact::PrintsTiles { is_row: false }, &|job| {
        prints(board(job).to_string().split_once('\n').unwrap().1.trim().to_owned() + " .")
    });
    assert_shows(Fact::NotOneNumber { holds_answer: true }, &|job| prints(format!("max = {}", answer(job, 4))));
    assert_shows(Fact::NotOneNumber { holds_answer: false }, &|_| prints("undefined"));
    assert_shows(Fact::NoOutput, &|_| prints(""));
    assert_shows(Fact::Flood, &|_| ends(Ending::Flooded));
    assert_shows(Fact::WritesFile { name: "output.txt".into() }, &|job| Run {
        written: vec![("output.txt".into(), answer(job, 5).to_string())],
        ..Run::default()
    });
    assert_shows(Fact::ReadsCaseCount, &|job| match job.input.strip_prefix("1\n") {
        Some(rest) if rest.lines().count() > 1 => {
            prints(format!("#1 {}", answer(&Job::new(rest.into(), job.time_limit), 5)))
        }
        _ => ends(Ending::Crashed(Crash::Status(1))),
    });
    let runs = AtomicUsize::new(0);
    let failure = failure(|_| prints(1001 + 2 * runs.fetch_add(1, Relaxed)));
    assert!(matches!(facts(&failure)[0], Fact::Varies { .. }));
}

#[test]
fn an_output_that_is_too_high_is_told_why_it_cannot_be() {
    let reason = |program: &dyn Fn(&Job) -> Run| match facts(&failure(program)).pop() {
        Some(Fact::TooHigh(_, reason)) => reason,
        other => panic!("{other:?}"),
    };
    assert_eq!(reason(&|job| prints(answer(job, 5) + 1)), TooHighReason::NotAPowerOfTwo);
    assert_eq!(reason(&|job| prints(2 * answer(job, 5))), TooHighReason::AboveTileSum(2));
    assert_eq!(reason(&|job| prints(1u64 << board(job).tile_sum().max(1).ilog2())), TooHighReason::Never);
    assert!(matches!(reason(&|job| prints(answer(job, 6))), TooHighReason::TakesMoves(moves) if moves.len() == 6));
}

/// Skips moves that change nothing, and reads the maximum only after the last move.
fn at_full_depth(board: &Board, left: u32) -> u64 {
    let children = Move::ALL.into_iter().map(|direction| board.slide(direction)).filter(|child| child != board);
    if left == 0 { board.max_tile() } else { children.map(|child| at_full_depth(&child, left - 1)).max().unwrap_or(0) }
}

#[test]
fn zero_on_a_stuck_board_is_named_with_or_without_a_model_that_fits() {
    let named = |moves| {
        let finding = likeliest(&failure(|job| prints(at_full_depth(&board(job), moves))));
        (finding.id, matches!(finding.evidence, Evidence::Model { .. }))
    };
    assert_eq!([5, 3].map(named), [("zero-when-stuck", true), ("zero-when-stuck", false)]);
}

#[test]
fn a_failure_on_large_boards_alone_shrinks_to_the_least_such_side() {
    let failure = failure(|job| prints(if board(job).width() > 10 { 1 } else { answer(job, 5) }));
    assert_eq!((failure.first.grid.side, failure.trial.case.grid.weight()), (20, (11, 1, 2)));
    assert!(
        matches!(facts(&failure)[0], Fact::Unexplained { counts: Some(counts), .. } if counts.right == counts.boards)
    );
}
