//! Reads rows without a size line, and finds where one board ends and the next begins.

use super::{
    alignment::Alignment,
    found::{Found, Reading},
    table,
};
use crate::input::{
    fault::{Cause, Read},
    scan::{
        label::Trust,
        line::{Kind, Line},
    },
};

/// Grids, each perhaps with its answer on a line below.
pub fn read<'a>(block: &[Line<'a>]) -> Reading<'a> {
    let is_single = |line: &Line| line.kind == Kind::Lone && line.row().fields.len() == 1;
    if block.len() > 1 && block.iter().all(is_single) {
        return Ok(vec![table::read(block)?]);
    }
    let mut found = Vec::new();
    for run in block.split_inclusive(is_single) {
        let Some((below, rows)) = run.split_last().filter(|(last, _)| is_single(last)) else {
            split(run, &mut found)?;
            break;
        };
        let stray = Cause::OneNumber.at(below.place());
        let [.., last_row] = rows else { return Err(table::read(block).err().unwrap_or(stray)) };
        split(rows, &mut found)?;
        let Some(last) = found.last_mut() else { return Err(stray) };
        // Below an oblong grid one number may as well be a short row, unless it is set off.
        let is_set_off = below.spacing > last_row.spacing && (rows.len() > 1 || last.board.width() > 2);
        let answer = below.lone().and_then(|number| number.cell().ok());
        let Some(answer) = answer.filter(|_| last.shape().is_square() || is_set_off) else {
            return Err(table::read(run).err().unwrap_or(stray));
        };
        // In line with a column that the rows leave blank, it is the last row of a larger square.
        let Alignment { columns, has_hole } = Alignment::of(run);
        let is_indented = rows.iter().any(|row| row.indent() < below.indent());
        if columns == run.len() && columns > last.board.width() && (has_hole || is_indented) {
            return Err(Cause::BlankCells.at(below.place()));
        }
        last.answer = last.answer.max(Some((Trust::Output, answer)));
    }
    Ok(found)
}

/// Blank lines and rules stand between rows as well as between boards, so only the widest can part boards.
fn split<'a>(rows: &[Line<'a>], found: &mut Vec<Found<'a>>) -> Read<'a, ()> {
    const ANSWERED: u8 = u8::MAX;
    if rows.iter().all(|row| row.kind == Kind::Gaps) {
        return Ok(());
    }
    let whole = table::read(rows);
    let spacing = |above: &Line, below: &Line| if above.answer().is_some() { ANSWERED } else { below.spacing };
    let widest = rows.array_windows().map(|[above, below]| spacing(above, below)).max().unwrap_or(0);
    let groups = || rows.chunk_by(|above, below| spacing(above, below) < widest);
    let is_one = widest != ANSWERED && groups().any(|group| group.len() == 1);
    if is_one || whole.as_ref().is_ok_and(|whole| whole.shape().is_square()) {
        return whole?.add_to(found);
    }
    let before = found.len();
    groups().try_for_each(|group| split(group, found))?;
    let is_ruled = rows[1..].iter().any(|row| row.below_rule);
    match (whole, &found[before..]) {
        (Ok(whole), apart @ [_, second, ..])
            if widest != ANSWERED && !(is_ruled && apart.iter().all(|found| found.shape().is_square())) =>
        {
            Err(Cause::OneOrSeveral { whole: whole.shape(), boards: apart.len() }.at(second.at.trim()))
        }
        _ => Ok(()),
    }
}
