//! The suites in `data`, which `bench/suite` renews. Their answers are not stored: the solver gives them.
//!
//! A line has a board's name, a tab, and its rows as hexadecimal exponents.

use super::{grid::Grid, oracle::Case, recipes::Group};

pub const FOR_5_MOVES: &str = include_str!("../../../data/suite-5.tsv");
pub const FOR_10_MOVES: &str = include_str!("../../../data/suite-10.tsv");

pub fn read(file: &str) -> impl Iterator<Item = Group> {
    file.lines().filter_map(|line| line.split_once('\t')).map(|(name, rows)| {
        let cells = rows.chars().filter_map(|digit| Some(digit.to_digit(16)? as u8)).collect();
        Group { name: name.into(), images: 1, grid: Grid { side: rows.split(' ').count(), cells } }
    })
}

pub fn line(Case { name, grid, .. }: &Case) -> String {
    let row = |row: &[u8]| row.iter().map(|exponent| format!("{exponent:x}")).collect::<String>();
    format!("{name}\t{}\n", Vec::from_iter(grid.cells.chunks(grid.side).map(row)).join(" "))
}
