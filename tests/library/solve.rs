//! The solver as a library: known answers, invariants, limits and the signature of the search.

use std::{
    fs,
    sync::{
        Arc, Mutex,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    time::Duration,
};

use fastrand::Rng;
use maxtile::{Board, Move, Options, Solution, Stop, Strategy, solve, solve_each, table};
use serde_json::Value;

const STRATEGIES: [Strategy; 3] = [Strategy::Auto, Strategy::DepthFirst, Strategy::BreadthFirst];

fn bench_board(name: &str) -> Board {
    fs::read_to_string(format!("bench/boards/{name}")).unwrap().parse().unwrap()
}

fn assert_known_answers(file: &str, strategies: &[Strategy]) {
    for line in fs::read_to_string(file).unwrap().lines() {
        let known: Value = serde_json::from_str(line).unwrap();
        let board = Board::from_rows(serde_json::from_value::<Vec<Vec<u64>>>(known["board"].clone()).unwrap()).unwrap();
        let options = known["move_limit"]
            .as_u64()
            .map_or(Options::new().unlimited_moves(), |limit| Options::new().moves(limit as u32));
        for &strategy in strategies {
            let solution = solve(&board, &options.clone().strategy(strategy).shortest(true));
            assert!(solution.is_proven() && solution.shortest, "{strategy:?} {line}");
            assert_eq!(known["max_tile"], board.play(&solution.moves).max_tile(), "{strategy:?} {line}");
            assert_eq!(known["fewest_moves"], solution.moves.len(), "{strategy:?} {line}");
        }
    }
}

#[test]
fn known_answers_within_a_limit() {
    assert_known_answers("tests/data/limited.jsonl", &STRATEGIES);
}

#[test]
fn known_answers_without_a_limit() {
    assert_known_answers("tests/data/unlimited.jsonl", &STRATEGIES);
}

#[test]
fn known_answers_of_the_benchmark() {
    for line in fs::read_to_string("bench/answers.tsv").unwrap().lines().skip(1) {
        let [name, five, ten, thirteen, _, unlimited] = line.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{line}")
        };
        for (limit, answer) in [(5, five), (10, ten), (13, thirteen), (1_000_000, unlimited)] {
            let solution = solve(&bench_board(name), &Options::new().moves(limit));
            assert_eq!((solution.max_tile.to_string(), solution.is_proven()), (answer.into(), true), "{name} {limit}");
        }
    }
}

/// A change to a cut, or to the order of the search, changes these counts. One to a kernel does not.
#[test]
fn the_positions_on_one_thread_are_the_signature() {
    let positions = |name, limit, strategy| {
        solve(&bench_board(name), &Options::new().moves(limit).threads(1).strategy(strategy).positions(u64::MAX))
            .positions
    };
    let signature = [
        positions("full-1.txt", 5, Strategy::Auto),
        positions("uniform-1.txt", 10, Strategy::Auto),
        positions("half-1.txt", 10, Strategy::BreadthFirst),
        positions("half-1.txt", 10, Strategy::DepthFirst),
        positions("full-2.txt", 13, Strategy::Auto),
    ];
    assert_eq!(signature, [170, 24321, 6653, 6385, 273420]);
}

fn random_rows(rng: &mut Rng) -> Vec<Vec<u64>> {
    let (height, width, kinds) = (rng.usize(1..=9), rng.usize(1..=9), rng.u32(2..=8));
    (0..height).map(|_| (0..width).map(|_| (1 << rng.u32(..kinds)) & !1).collect()).collect()
}

#[test]
fn moves_keep_the_tile_sum() {
    let mut rng = Rng::with_seed(1);
    let sum = |board: &Board| board.to_rows().concat().iter().sum::<u64>();
    for _ in 0..500 {
        let board = Board::from_rows(random_rows(&mut rng)).unwrap();
        let moves: Vec<_> = (0..8).map(|_| Move::ALL[rng.usize(..4)]).collect();
        assert_eq!(sum(&board.play(&moves)), sum(&board));
    }
}

#[test]
fn turning_or_mirroring_a_board_keeps_its_answer() {
    let mut rng = Rng::with_seed(2);
    for _ in 0..150 {
        let (mut rows, options) = (random_rows(&mut rng), Options::new().moves(rng.u32(1..=10)));
        let answer = |rows: &Vec<Vec<u64>>| solve(&Board::from_rows(rows.clone()).unwrap(), &options).max_tile;
        let first = answer(&rows);
        for _ in 0..4 {
            rows.reverse();
            assert_eq!(answer(&rows), first, "{rows:?}");
            rows = (0..rows[0].len()).map(|column| rows.iter().map(|row| row[column]).collect()).collect();
            assert_eq!(answer(&rows), first, "{rows:?}");
        }
    }
}

#[test]
fn one_more_move_keeps_or_doubles_the_answer_and_the_moves_replay() {
    let mut rng = Rng::with_seed(3);
    for _ in 0..150 {
        let board = Board::from_rows(random_rows(&mut rng)).unwrap();
        let mut before = board.max_tile();
        for limit in 0..=11 {
            let Solution { max_tile, moves, .. } = solve(&board, &Options::new().moves(limit));
            assert!([before, 2 * before].contains(&max_tile), "{limit} {board}");
            assert!(moves.len() <= limit as usize && board.play(&moves).max_tile() == max_tile, "{limit} {board}");
            before = max_tile;
        }
    }
}

/// No strategy proves 28 moves on this board within hours. 16 moves make 16384.
fn stopped_search(options: Options) -> Solution {
    let board = bench_board("full-1.txt");
    let solution = solve(&board, &options.moves(28));
    assert_eq!(board.play(&solution.moves).max_tile(), solution.max_tile);
    assert!(solution.moves.len() <= 28 && solution.upper_bound >= 16384 && !solution.is_proven(), "{solution:?}");
    solution
}

#[test]
fn the_time_limit_stops_every_strategy_with_an_interval() {
    for strategy in STRATEGIES {
        for millis in [0, 200] {
            let options = Options::new().strategy(strategy).time_limit(Duration::from_millis(millis));
            assert_eq!(stopped_search(options).stopped, Some(Stop::TimeLimit));
        }
    }
}

#[test]
fn a_limit_of_positions_gives_the_same_interval_whatever_the_time_limit() {
    for strategy in STRATEGIES {
        let options = Options::new().strategy(strategy).threads(1).positions(100_000);
        let solution = stopped_search(options.clone());
        assert_eq!(solution.stopped, Some(Stop::Positions));
        assert!((100_000..150_000).contains(&solution.positions), "{solution:?}");
        assert_eq!(stopped_search(options.time_limit(Duration::from_secs(1000))), solution);
    }
}

#[test]
fn progress_reports_a_narrowing_interval_and_can_cancel() {
    for strategy in STRATEGIES {
        let (flag, reports) = (Arc::new(AtomicBool::new(false)), Arc::new(Mutex::new(Vec::new())));
        let (setter, log) = (flag.clone(), reports.clone());
        let solution = stopped_search(Options::new().strategy(strategy).cancel_on(flag).on_progress(move |progress| {
            let mut log = log.lock().unwrap();
            log.push(*progress);
            setter.store(log.len() >= 3, Relaxed);
        }));
        assert_eq!(solution.stopped, Some(Stop::Cancelled));
        for pair in reports.lock().unwrap().windows(2) {
            assert!(pair[0].max_tile <= pair[1].max_tile && pair[1].max_tile <= solution.max_tile);
            assert!(pair[0].upper_bound >= pair[1].upper_bound && pair[1].upper_bound >= solution.upper_bound);
            assert!(pair[0].positions <= pair[1].positions);
        }
    }
}

#[test]
fn a_full_table_ends_breadth_first_search_in_an_interval() {
    let options = Options::new().strategy(Strategy::BreadthFirst).memory(1 << 20);
    assert_eq!(stopped_search(options).stopped, Some(Stop::Memory));
}

#[test]
fn little_memory_never_makes_an_answer_wrong() {
    let mut rng = Rng::with_seed(4);
    let mut stops = 0;
    for _ in 0..60 {
        let (side, kinds) = (rng.usize(8..=20), rng.u32(3..=10));
        let rows = (0..side).map(|_| (0..side).map(|_| 2 << rng.u32(..kinds)).collect::<Vec<u64>>());
        let (board, options) = (Board::from_rows(rows).unwrap(), Options::new().moves(rng.u32(9..=11)));
        let answer = solve(&board, &options).max_tile;
        for strategy in STRATEGIES {
            let solution = solve(&board, &options.clone().strategy(strategy).memory(1 << rng.u32(17..=21)));
            assert!((solution.max_tile..=solution.upper_bound).contains(&answer), "{strategy:?} {board}");
            assert!(solution.is_proven() || solution.stopped == Some(Stop::Memory), "{strategy:?} {board}");
            stops += usize::from(solution.stopped.is_some());
        }
    }
    assert!(stops > 0, "the limit never came into play");
}

#[test]
fn many_boards_get_the_solutions_of_each_alone_and_in_order() {
    let mut rng = Rng::with_seed(9);
    let mut boards = Vec::from_iter((0..700).map(|_| Board::from_rows(random_rows(&mut rng)).unwrap()));
    // Too long a search to run beside others.
    boards.insert(300, bench_board("full-1.txt"));
    let options = Options::new().moves(16).threads(2);
    let outcome = |solution: Solution| (solution.max_tile, solution.stopped);
    let together = Vec::from_iter(solve_each(&boards, &options).map(outcome));
    assert_eq!(together, Vec::from_iter(boards.iter().map(|board| outcome(solve(board, &options)))));
}

#[test]
fn the_ways_of_a_table_are_the_first_of_the_shortest_for_every_strategy() {
    let board = bench_board("full-1.txt");
    let tables = STRATEGIES.map(|strategy| table(&board, &Options::new().moves(9).strategy(strategy)).rows);
    assert!(tables.iter().all(|rows| *rows == tables[0]));
    for row in tables[0].iter().filter(|row| row.moves.is_some()) {
        assert_eq!(row.moves, Some(maxtile::reach(&board, row.tile, &Options::new().moves(9)).moves));
    }
}

#[test]
fn a_full_table_only_slows_depth_first_search() {
    let (board, options) = (bench_board("full-1.txt"), Options::new().moves(12));
    let solution = solve(&board, &options.clone().strategy(Strategy::DepthFirst).memory(1 << 20));
    assert_eq!((solution.max_tile, solution.stopped), (solve(&board, &options).max_tile, None));
}
