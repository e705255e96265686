//! Times whole processes side by side on `bench/boards`, and compares their answers.

use std::{
    error::Error,
    ffi::OsString,
    fs::{self, File},
    path::{Path, PathBuf},
    process::{Command, ExitCode},
    time::{Duration, Instant},
};

use clap::Parser;

type Outcome<T> = Result<T, Box<dyn Error>>;

const WINDOW: [u32; 8] = [20, 22, 24, 28, 32, 36, 40, 48];
const MOST_TO_CEILING: usize = 200;

#[derive(Parser)]
#[command(bin_name = "cargo bench --bench compare --")]
struct Arguments {
    /// The move limit
    #[arg(short = 'k', long, default_value_t = 10)]
    moves: u32,
    /// Another limit for the baseline; the answers are then not compared
    #[arg(long, conflicts_with = "peer")]
    baseline_moves: Option<u32>,
    /// Count instead the deep searches that end in a proof, each given the peer's time for all boards
    #[arg(long)]
    window: bool,
    /// Find instead the fewest moves that make the largest tile that the tile sum allows, in 3 s for each try. A peer must
    /// be another build of maxtile
    #[arg(long, conflicts_with = "window")]
    ceiling: bool,
    /// Take as the peer maxtile itself on these vectors: avx512, avx2, sse4.2, sse2, neon or portable. It needs
    /// `--features all-kernels`
    #[arg(long, conflicts_with_all = ["peer", "baseline_moves", "window", "ceiling"])]
    vectors: Option<String>,
    /// The threads of maxtile [default: one for each core]
    #[arg(long)]
    threads: Option<u16>,
    /// Each time is the least of so many runs; a program that needs over 3 s runs once
    #[arg(long, default_value_t = 5, value_parser = clap::value_parser!(u32).range(1..))]
    runs: u32,
    /// A folder of boards in the judge's format
    #[arg(long, default_value = "bench/boards")]
    boards: PathBuf,
    /// A command that reads a board and prints the answer [default: bench/baseline.cpp, built with g++]
    #[arg(last = true)]
    peer: Vec<OsString>,
}

fn main() -> ExitCode {
    // Cargo puts its own flag last, behind the peer's arguments.
    let mut words: Vec<_> = std::env::args_os().collect();
    words.pop_if(|last| last == "--bench");
    compare(&Arguments::parse_from(words)).map_or_else(
        |error| {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}

fn compare(arguments: &Arguments) -> Outcome<()> {
    let peer_moves = arguments.baseline_moves.unwrap_or(arguments.moves);
    let mut ours = vec![env!("CARGO_BIN_EXE_maxtile").into()];
    ours.extend(arguments.threads.map(|threads| format!("--threads={threads}").into()));
    let listed = fs::read_dir(&arguments.boards).map_err(|error| format!("{}: {error}", arguments.boards.display()))?;
    let mut boards = listed.map(|entry| Ok(entry?.path())).collect::<Outcome<Vec<_>>>()?;
    boards.sort();
    if arguments.ceiling {
        return ceiling(&Vec::from_iter([&ours, &arguments.peer].into_iter().filter(|it| !it.is_empty())), &boards);
    }
    let limit = [OsString::from(format!("--moves={}", arguments.moves))];
    let peer = match &arguments.vectors {
        Some(_) if !cfg!(feature = "all-kernels") => return Err("--vectors needs --features all-kernels".into()),
        Some(_) => [&ours[..], &limit].concat(),
        None if arguments.peer.is_empty() => baseline(peer_moves)?,
        None => arguments.peer.clone(),
    };
    let peer = || {
        let mut command = command(&peer);
        command.envs(arguments.vectors.iter().map(|vectors| ("MAXTILE_VECTORS", vectors)));
        command
    };
    if arguments.window {
        let times = boards.iter().map(|board| Ok(fastest([peer()], board, arguments.runs)?[0].1));
        return window(&ours, &boards, times.sum::<Outcome<Duration>>()?);
    }
    ours.extend(limit);

    println!("{:20}{:>8}{:>13}{:>13}{:>10}", "board", "answer", "maxtile", "peer", "ratio");
    let (mut our_total, mut peer_total) = (Duration::ZERO, Duration::ZERO);
    for board in boards {
        let [(peer_answer, peer_time), (answer, time)] = fastest([peer(), command(&ours)], &board, arguments.runs)?;
        if peer_moves == arguments.moves && answer != peer_answer {
            return Err(format!("{}: maxtile printed {answer:?}, the peer {peer_answer:?}", board.display()).into());
        }
        print_row(&board.file_name().unwrap_or_default().to_string_lossy(), &answer, time, peer_time);
        our_total += time;
        peer_total += peer_time;
    }
    print_row("total", "", our_total, peer_total);
    Ok(())
}

fn window(maxtile: &[OsString], boards: &[PathBuf], limit: Duration) -> Outcome<()> {
    println!("{:20}{}", "moves", WINDOW.map(|moves| format!("{moves:>8}")).concat());
    let mut proven = 0;
    for board in boards {
        print!("{:20}", board.file_name().unwrap_or_default().display());
        for moves in WINDOW {
            let limits = [format!("--moves={moves}"), format!("--time-limit={:.2}", limit.as_secs_f64())];
            let output = command(maxtile).args(limits).arg(board).output()?;
            let answer = String::from_utf8_lossy(&output.stdout);
            match output.status.code() {
                Some(0) => print!("{:>8}", answer.trim()),
                Some(3) => print!("{:>8}", "open"),
                _ => return Err(format!("maxtile on {}: {}", board.display(), output.status).into()),
            }
            proven += usize::from(output.status.success());
        }
        println!();
    }
    println!("{proven} of {} proven in {limit:.1?} each", boards.len() * WINDOW.len());
    Ok(())
}

fn ceiling(builds: &[&Vec<OsString>], boards: &[PathBuf]) -> Outcome<()> {
    println!("{:20}{:>8}{:>8}", "board", "maxtile", if builds.len() > 1 { "peer" } else { "" });
    let mut totals = vec![0; builds.len()];
    for board in boards {
        let tile = 1 << fs::read_to_string(board)?.parse::<maxtile::Board>()?.tile_sum().ilog2();
        print!("{:20}", board.file_name().unwrap_or_default().display());
        for (build, total) in builds.iter().zip(&mut totals) {
            let mut fewest = MOST_TO_CEILING + 1;
            while let Some(moves) = moves_to(tile, build, board, fewest - 1)? {
                fewest = moves;
            }
            print!("{fewest:>8}");
            *total += fewest;
        }
        println!();
    }
    let means = totals.iter().map(|&total| format!("{:>8.2}", total as f64 / boards.len() as f64));
    println!("{:20}{}", "mean", String::from_iter(means));
    Ok(())
}

/// The number of moves in which a search within `limit` made the tile.
fn moves_to(tile: u64, maxtile: &[OsString], board: &Path, limit: usize) -> Outcome<Option<usize>> {
    let output =
        command(maxtile).args(["--json", "--time-limit=3", &format!("--moves={limit}")]).arg(board).output()?;
    let result: serde_json::Value = serde_json::from_slice(&output.stdout)?;
    let moves = result["moves"].as_str().ok_or("the result has no moves")?;
    Ok((result["max_tile"] == tile && !moves.is_empty()).then_some(moves.len()))
}

fn command(words: &[OsString]) -> Command {
    let mut command = Command::new(&words[0]);
    command.args(&words[1..]);
    command
}

fn baseline(moves: u32) -> Outcome<Vec<OsString>> {
    let binary = Path::new(env!("CARGO_TARGET_TMPDIR")).join("baseline");
    let built = Command::new("g++").args(["-O2", "bench/baseline.cpp", "-o"]).arg(&binary).status();
    if !built.map_err(|error| format!("cannot run g++ for the baseline: {error}"))?.success() {
        return Err("the baseline did not compile".into());
    }
    Ok(vec![binary.into(), moves.to_string().into()])
}

/// Each command's output and its least time. They take turns, so that a busy spell slows all alike.
fn fastest<const N: usize>(mut commands: [Command; N], board: &Path, runs: u32) -> Outcome<[(String, Duration); N]> {
    let mut results = [(); N].map(|()| (String::new(), Duration::MAX));
    for run in 0..runs {
        for (command, (answer, least)) in commands.iter_mut().zip(&mut results) {
            if run > 0 && *least > Duration::from_secs(3) {
                continue;
            }
            let (input, start) = (File::open(board)?, Instant::now());
            let output = command.stdin(input).output();
            *least = start.elapsed().min(*least);
            let name = command.get_program().display();
            let output = output.map_err(|error| format!("cannot run {name}: {error}"))?;
            if !output.status.success() {
                let said = String::from_utf8_lossy(&output.stderr);
                return Err(format!("{name} on {}: {}\n{said}", board.display(), output.status).into());
            }
            *answer = String::from_utf8_lossy(&output.stdout).trim().to_owned();
        }
    }
    Ok(results)
}

fn print_row(name: &str, answer: &str, ours: Duration, peer: Duration) {
    let [our_millis, peer_millis] = [ours, peer].map(|time| time.as_secs_f64() * 1e3);
    println!("{name:20}{answer:>8}{our_millis:>10.1} ms{peer_millis:>10.1} ms{:>9.2}×", peer_millis / our_millis);
}
