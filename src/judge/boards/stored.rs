//! The boards in `data`, which take minutes to find. Their answers are not stored: the solver gives them.
//!
//! A line has a list's name, a board's name, the number of its symmetries to use, and its rows as hexadecimal exponents.

use super::{grid::Grid, recipes::Group};

const FILES: [&str; 2] = [include_str!("../../../data/suite.tsv"), include_str!("../../../data/traps.tsv")];

/// Empty if there is no such list.
pub fn read(list: &str) -> Vec<Group> {
    let group = |line: &str| {
        let [name, images, rows] = line.strip_prefix(list)?.strip_prefix('\t')?.split('\t').collect::<Vec<_>>()[..]
        else {
            return None;
        };
        let cells = rows.chars().filter_map(|digit| Some(digit.to_digit(16)? as u8)).collect();
        Some(Group {
            name: name.into(),
            images: images.parse().ok()?,
            grid: Grid { side: rows.split(' ').count(), cells },
        })
    };
    FILES.iter().flat_map(|file| file.lines()).filter_map(group).collect()
}

#[cfg(test)]
pub fn line(list: &str, Group { name, images, grid }: &Group) -> String {
    let row = |row: &[u8]| row.iter().map(|exponent| format!("{exponent:x}")).collect::<String>();
    format!("{list}\t{name}\t{images}\t{}\n", Vec::from_iter(grid.cells.chunks(grid.side).map(row)).join(" "))
}

#[test]
#[ignore = "takes minutes, and rewrites data/suite.tsv"]
fn renew_the_suite() {
    use super::{Oracle, recipes};
    use crate::{explain::limit::MoveLimit, judge::monitor::Unattended};

    let mut text = String::new();
    for moves in [5, 10] {
        let own = if moves == 10 { recipes::FURTHER_AT_10 } else { &[] };
        for (list, recipes) in [("standard", recipes::STANDARD), ("further", recipes::FURTHER), ("further", own)] {
            let groups = recipes::make(recipes, Oracle { limit: MoveLimit(Some(moves)) }, 0, 6, &Unattended).unwrap();
            text.extend(groups.iter().map(|group| line(&format!("{list}-{moves}"), group)));
        }
    }
    std::fs::write(concat!(env!("CARGO_MANIFEST_DIR"), "/data/suite.tsv"), text).unwrap();
}
