//! Each exact search alone, without the beam, against the unpruned one.

use fastrand::Rng;
use fearless_simd::Level;

use super::{
    engines::{Batched, Beam, BreadthFirst, depth_first},
    pruning::{Goal, Mass, Node},
    runtime::Context,
    *,
};
use crate::{
    Board, Move,
    kernel::{Packed, Rank, levels, value_of},
    testing::{any_board, board_of, unpruned},
};

#[derive(Clone, Copy, Debug)]
enum Engine {
    BreadthFirst,
    DepthFirst,
    /// The size that it expects decides its chunks.
    Batched(f64),
}

/// Runs `engine` below the first `split` levels.
fn search(board: &Board, goal: Goal, engine: Engine, split: u32, threads: usize, level: Level) -> Option<Vec<Move>> {
    let options = Options::new();
    let (mut context, root) = (Context::new(&options), Node::root(Mass::of(board).spare(goal)?));
    context.level = level;
    let mut top = BreadthFirst::new(Packed::new(board), root, goal, &context).unwrap();
    while top.depth < split || matches!(engine, Engine::BreadthFirst) {
        let found = top.advance().unwrap();
        if found.is_some() || top.is_exhausted() {
            return found;
        }
    }
    match engine {
        Engine::Batched(expected) => Batched::new(&top, expected, threads, &context).unwrap().run().unwrap(),
        _ => depth_first(&top, threads, &context).unwrap(),
    }
}

/// With the fewest moves the answer needs the very last one, so a cut that is too eager shows.
fn assert_tight(board: &Board, limit: u32, rng: &mut Rng) {
    let (answer, first) = unpruned(board, limit);
    let (target, moves) = (answer.max(1).ilog2() as Rank + 1, first.len() as u32);
    let levels: Vec<_> = levels::all().map(|(_, level)| level).collect();
    for engine in [Engine::BreadthFirst, Engine::DepthFirst, Engine::Batched(10f64.powi(rng.i32(3..8)))] {
        let (split, threads, level) = (rng.u32(0..3), rng.usize(1..=3), levels[rng.usize(..levels.len())]);
        let context = format!("{engine:?} below {split} on {threads} threads, {level:?}, {:?}", board.to_rows());
        let ask = |target, moves| search(board, Goal { target, moves }, engine, split, threads, level);
        assert_eq!(ask(target + 1, limit), None, "{context}");
        if moves > 0 {
            let found = ask(target, moves).unwrap_or_else(|| panic!("missed {first:?}: {context}"));
            assert_eq!((board.play(&found).max_tile(), found.len()), (answer, first.len()), "{context}");
            assert!(found == first || !matches!(engine, Engine::BreadthFirst), "{context}");
            assert_eq!(ask(target, moves - 1), None, "{context}");
        }
    }
}

#[test]
fn each_search_is_exact_on_small_boards() {
    let mut rng = Rng::with_seed(5);
    for _ in 0..1200 {
        let (board, limit) = (any_board(&mut rng, 6), rng.u32(1..=9));
        assert_tight(&board, limit, &mut rng);
    }
}

#[test]
fn each_search_is_exact_on_trees_that_fill_many_batches() {
    let mut rng = Rng::with_seed(6);
    for _ in 0..40 {
        let side = rng.usize(8..=13);
        assert_tight(&board_of(&mut rng, side, side, 1, 9), 9, &mut rng);
    }
}

#[test]
fn each_search_is_exact_on_large_boards() {
    let mut rng = Rng::with_seed(7);
    for _ in 0..30 {
        assert_tight(&any_board(&mut rng, 64), 4, &mut rng);
    }
}

#[test]
fn the_widest_span_of_tiles_has_a_code() {
    let mut rng = Rng::with_seed(8);
    for lowest in (0..=38).chain([0; 8]) {
        let mut rows = board_of(&mut rng, 5, 5, 38, 3).to_rows();
        rows[2][2] = 1 << lowest;
        assert_tight(&Board::from_rows(rows).unwrap(), 6, &mut rng);
    }
}

#[test]
fn every_strategy_gives_the_answer_and_the_first_shortest_list() {
    let mut rng = Rng::with_seed(9);
    for case in 0..500 {
        let (board, limit) = match case % 10 {
            0 => (board_of(&mut rng, 11, 11, 1, 6), 8),
            1 | 2 => (any_board(&mut rng, 3), u32::MAX),
            _ => (any_board(&mut rng, 6), rng.u32(0..=9)),
        };
        let (answer, first) = unpruned(&board, limit);
        for strategy in [Strategy::Auto, Strategy::DepthFirst, Strategy::BreadthFirst] {
            let options = Options::new().moves(limit).strategy(strategy).threads(rng.usize(1..=4));
            let context = format!("{options:?} {:?}", board.to_rows());
            let plain = solve(&board, &options);
            assert_eq!((plain.max_tile, plain.upper_bound, plain.stopped), (answer, answer, None), "{context}");
            assert_eq!(board.play(&plain.moves).max_tile(), answer, "{context}");
            assert!(plain.moves.len() <= limit as usize && (!plain.shortest || plain.moves.len() == first.len()));
            let shortest = solve(&board, &options.clone().shortest(true));
            assert_eq!((shortest.moves, shortest.shortest), (first.clone(), true), "{context}");
            assert_eq!(reach(&board, answer, &options).moves, first, "{context}");
            assert_eq!(reach(&board, answer + 1, &options).upper_bound, answer, "{context}");
        }
    }
}

#[test]
fn the_table_has_the_fewest_moves_for_every_tile() {
    let mut rng = Rng::with_seed(10);
    for case in 0..300 {
        let (side, limit) = if case % 3 == 0 { (3, u32::MAX) } else { (6, rng.u32(0..=8)) };
        let board = any_board(&mut rng, side);
        let strategy = [Strategy::Auto, Strategy::DepthFirst, Strategy::BreadthFirst][rng.usize(..3)];
        let table = table(&board, &Options::new().moves(limit).strategy(strategy));
        let (mut answer, mut first) = unpruned(&board, limit);
        assert_eq!(table.stopped, None);
        assert_eq!(
            table.rows.last().map_or(board.max_tile(), |row| row.tile),
            (board.tile_sum() + 1).next_power_of_two() / 2
        );
        for row in table.rows.iter().rev() {
            let Some(moves) = &row.moves else {
                assert!(row.tile > answer && (row.at_least > limit || row.at_least == u32::MAX), "{row:?} {board:?}");
                continue;
            };
            assert!(row.is_proven() && board.play(moves).max_tile() == row.tile, "{row:?} {board:?}");
            assert_eq!((row.tile, moves.len()), (answer, first.len()), "{board:?}");
            (answer, first) = unpruned(&board, row.at_least - 1);
        }
        assert_eq!(answer, board.max_tile(), "{board:?}");
    }
}

/// The sketch is used only where most lines fail the bound, which takes a wide tree and a hard target.
#[test]
fn the_sketch_keeps_the_rare_lines_that_succeed() {
    let mut rng = Rng::with_seed(11);
    for _ in 0..24 {
        let (side, kinds) = (rng.usize(9..=14), rng.u32(2..=6));
        let rows = (0..side).map(|_| (0..side).map(|_| 2 << rng.u32(..kinds)).collect::<Vec<u64>>());
        let board = Board::from_rows(rows).unwrap();
        let known = solve(&board, &Options::new().moves(11).strategy(Strategy::BreadthFirst).shortest(true));
        let goal = Goal { target: known.max_tile.ilog2() as Rank + 1, moves: known.moves.len() as u32 };
        let found = search(&board, goal, Engine::Batched(1e6), 1, 1, Level::new());
        assert_eq!(found.map(|moves| board.play(&moves).max_tile()), Some(known.max_tile), "{board:?}");
    }
}

/// Wide levels are sampled and shared among threads, and the widest run here is such. The second board needs wide cells.
#[test]
fn a_wide_beam_makes_the_same_tiles_by_the_same_moves_on_any_processor_and_threads() {
    let mut rng = Rng::with_seed(12);
    for kinds in [10, 20] {
        let rows = (0..20).map(|_| (0..20).map(|_| 2 << rng.u32(..kinds)).collect::<Vec<u64>>());
        let board = Board::from_rows(rows).unwrap();
        let goal = Goal { target: board.tile_sum().ilog2() as Rank + 1, moves: 2 * kinds + 4 };
        let run = |(level, threads)| {
            let options = Options::new().threads(threads);
            let (mut context, mut made) = (Context::new(&options), Vec::new());
            context.level = level;
            let root = Node::root(Mass::of(&board).spare(goal).unwrap());
            let mut on_tile = |rank, moves: &[Move]| {
                assert_eq!(board.play(moves).max_tile(), value_of(rank));
                made.push(moves.to_vec());
                Ok(())
            };
            Beam::new(Packed::new(&board), root, goal, goal.target, &context).search(2e5, &mut on_tile).unwrap();
            (made, context.positions())
        };
        let runs = Vec::from_iter(levels::all().map(|(_, level)| level).zip([1, 3, 2]).map(run));
        assert!(runs[0].1 > 150_000, "the beam stayed narrow: {} boards", runs[0].1);
        assert!(runs.iter().all(|it| *it == runs[0]) && run((Level::new(), 3)) == runs[0], "{runs:?}");
    }
}

/// With room for every board, a beam misses nothing. So a cut or a bound that is too eager shows.
#[test]
fn a_beam_that_is_wide_enough_finds_the_fewest_moves() {
    let (mut rng, options, mut in_batches) = (Rng::with_seed(14), Options::new(), 0);
    for _ in 0..60 {
        let side = rng.usize(6..=9);
        let board = board_of(&mut rng, side, side, 1, 7);
        let (answer, first) = unpruned(&board, 9);
        let goal = Goal { target: answer.max(1).ilog2() as Rank + 1, moves: first.len() as u32 };
        let Some(root) = Mass::of(&board).spare(goal).filter(|_| goal.moves > 0).map(Node::root) else { continue };
        let context = Context::new(&options);
        let mut beam = Beam::new(Packed::new(&board), root, goal, goal.target, &context);
        beam.width = Some(4096);
        let found = beam.search(0.0, &mut |_, _| Ok(())).unwrap();
        assert_eq!(found.map(|moves| board.play(&moves).max_tile()), Some(answer), "{board:?}");
        in_batches += usize::from(context.positions() > 512);
    }
    assert!(in_batches >= 10, "only {in_batches} searches were larger than a batch");
}

#[test]
fn a_beam_without_room_for_batches_goes_on_one_board_at_a_time() {
    let mut rng = Rng::with_seed(16);
    let board = Board::from_rows((0..2).map(|_| (0..64).map(|_| 2 << rng.u32(..4)).collect::<Vec<u64>>())).unwrap();
    let goal = Goal { target: board.tile_sum().ilog2() as Rank + 1, moves: 99 };
    let options = Options::new().memory(8 << 20);
    let context = Context::new(&options);
    let root = Node::root(Mass::of(&board).spare(goal).unwrap());
    let mut beam = Beam::new(Packed::new(&board), root, goal, goal.target, &context);
    beam.width = Some(256);
    beam.search(0.0, &mut |_, _| Ok(())).unwrap();
    assert!(!beam.is_blocked && context.positions() > 1000, "{} boards", context.positions());
}

#[test]
fn under_a_limit_of_positions_every_instruction_set_searches_in_the_same_order() {
    let mut rng = Rng::with_seed(15);
    let board = Board::from_rows((0..14).map(|_| (0..14).map(|_| 2 << rng.u32(..4)).collect::<Vec<u64>>())).unwrap();
    let known = solve(&board, &Options::new().moves(13).shortest(true));
    let goal = Goal { target: known.max_tile.ilog2() as Rank + 1, moves: known.moves.len() as u32 };
    let options = Options::new().positions(u64::MAX);
    let runs = Vec::from_iter(levels::all().map(|(_, level)| {
        let mut context = Context::new(&options);
        context.level = level;
        let root = Node::root(Mass::of(&board).spare(goal).unwrap());
        let mut top = BreadthFirst::new(Packed::new(&board), root, goal, &context).unwrap();
        top.advance().unwrap();
        (Batched::new(&top, 1e3, 1, &context).unwrap().run().unwrap(), context.positions())
    }));
    assert!(runs[0].1 > 10_000 && runs.iter().all(|it| *it == runs[0]), "{runs:?}");
}
