//! Tests the suite by mutation. It needs GCC 12 or later on Linux.
//!
//! ```sh
//! cargo bench --bench mutation            # at 5 moves and at 10
//! cargo bench --bench mutation -- 5
//! ```
//!
//! Each right program in `programs` is changed in one place. A mutant that passes the suite is run on a pool of other
//! boards. If it fails one, it is wrong and has *survived*, and the exit status is 1.

mod mutants;
mod pool;

use std::{
    collections::{BTreeMap, HashSet},
    error::Error,
    fs,
    path::{Path, PathBuf},
    process::{Command, ExitCode},
    sync::Mutex,
};

use maxtile::{
    explain::limit::MoveLimit,
    judge::{
        boards::{Case, Grid, Oracle, suite},
        monitor::Unattended,
    },
};
use mutants::Mutant;
use rayon::prelude::*;

type Fallible<T> = Result<T, Box<dyn Error + Send + Sync>>;

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/bench/mutation");

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Fate {
    Killed,
    Survived,
    /// It survived, but leaves an array on the suite's boards too. What it then prints depends on the compiler.
    OutOfBounds,
    NoWrongAnswer,
    /// It does not compile, or compiles to the same code as another.
    Skipped,
}

/// The suite and the pool, each with the file that the driver reads.
type Sets = [(Vec<Case>, PathBuf); 2];

fn main() -> Fallible<ExitCode> {
    let asked: Vec<u32> = std::env::args().filter_map(|word| word.parse().ok()).collect();
    let (scratch, mut survivors) = (tempfile::tempdir()?, 0);
    let driver = scratch.path().join("driver.o");
    Command::new("gcc").args(["-O1", "-c", "-o"]).arg(&driver).arg(format!("{FOLDER}/driver.c")).status()?;
    for moves in if asked.is_empty() { vec![5, 10] } else { asked } {
        let oracle = Oracle { limit: MoveLimit(Some(moves)) };
        let suite = suite::whole(oracle, &Unattended).map_err(|halt| format!("{halt:?}"))?;
        let mut sets = [suite, pool::boards(oracle)].map(|cases| (cases, PathBuf::new()));
        for (index, (cases, file)) in sets.iter_mut().enumerate() {
            *file = scratch.path().join(format!("{index}.boards"));
            fs::write(file, encoded(cases))?;
        }
        let mut counts = BTreeMap::new();
        for entry in fs::read_dir(format!("{FOLDER}/programs"))? {
            for fate in fates(&entry?.path(), moves, &sets, &driver)? {
                *counts.entry(fate).or_insert(0) += 1;
            }
        }
        println!("{moves} moves, {:?} boards: {counts:?}", sets.map(|(cases, _)| cases.len()));
        survivors += counts.get(&Fate::Survived).unwrap_or(&0);
    }
    Ok(u8::from(survivors > 0).into())
}

/// For each board its side, its answer and its cells, as `int`s.
fn encoded(cases: &[Case]) -> Vec<u8> {
    let numbers = cases.iter().flat_map(|Case { grid, expected, .. }| {
        [grid.side as u64, *expected].into_iter().chain(grid.cells.iter().copied().map(Grid::value))
    });
    numbers.flat_map(|number| (number as u32).to_ne_bytes()).collect()
}

fn fates(program: &Path, moves: u32, sets: &Sets, driver: &Path) -> Fallible<Vec<Fate>> {
    let (text, name) = (fs::read_to_string(program)?, program.file_name().unwrap_or_default().display());
    if moves > 5 && text.contains("Too slow for 10 moves") {
        return Ok(Vec::new());
    }
    let binaries = Mutex::new(HashSet::new());
    let fate = |mutant: &Mutant| -> Fallible<Fate> {
        let folder = tempfile::tempdir()?;
        fs::write(folder.path().join("a.c"), &mutant.text)?;
        let builds = |flags: &[&str]| -> Fallible<bool> {
            let mut gcc = Command::new("gcc");
            gcc.args(["-O1", "-w", "-include", &format!("{FOLDER}/driver.h"), "a.c"]).args(flags);
            Ok(gcc.arg(format!("-DMOVES={moves}")).arg(driver).current_dir(&folder).output()?.status.success())
        };
        if !builds(&[])? {
            return Ok(Fate::Skipped);
        }
        let (binary, by_failure) = (folder.path().join("a.out"), [Fate::Killed, Fate::Survived]);
        let code = fs::read(&binary)?;
        if !binaries.lock().expect("no thread panics").insert(code) {
            return Ok(Fate::Skipped);
        }
        for ((cases, file), fate) in sets.iter().zip(by_failure) {
            let ran = Command::new(&binary).arg(file).output()?;
            let Ok(failed) = str::from_utf8(&ran.stdout)?.parse::<usize>() else {
                if ran.status.success() { continue } else { return Ok(fate) }
            };
            let is_undefined = fate == Fate::Survived
                && builds(&["-fsanitize=bounds-strict", "-fsanitize-undefined-trap-on-error"])?
                && !Command::new(&binary).arg(&sets[0].1).output()?.status.success();
            let fate = if is_undefined { Fate::OutOfBounds } else { fate };
            if fate != Fate::Killed {
                let Case { name: kind, grid, .. } = &cases[failed];
                println!("{fate:?}: {name}:{}: {}, on {kind} of side {}", mutant.line, mutant.change, grid.side);
            }
            return Ok(fate);
        }
        Ok(Fate::NoWrongAnswer)
    };
    let original = Mutant { text: text.clone(), line: 0, change: "unchanged".into() };
    if fate(&original)? != Fate::NoWrongAnswer {
        return Err(format!("{name} is not right").into());
    }
    mutants::of(&text).par_iter().with_max_len(1).map(fate).collect()
}
