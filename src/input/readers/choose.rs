//! Chooses the reading of a block: the rows between two lines of text.
//!
//! A reading can hold a great many boards, so a long one is dropped before the next is tried.

use super::{
    alignment::{Alignment, may_hide_cells},
    found::{Found, Reading},
    grid,
    sized::{self, Layout, skip_gaps},
};
use crate::{
    board::Board,
    input::{
        fault::{Cause, Doubt, Fault},
        scan::{
            line::{Kind, Line},
            number::Number,
        },
    },
};

/// The first that fits: size lines with rows; the same after a count; grids; sizes with other line breaks.
/// The block has a number in it.
pub fn choose<'a>(block: &[Line<'a>]) -> Reading<'a> {
    let sized_fault = match in_rows(block) {
        Ok(found) => return against_rivals(found, block),
        Err(fault) => fault,
    };
    let count = skip_gaps(block)[0].lone().and_then(|count| count.value).filter(|&count| count > 0);
    if let Some(Ok(found)) = count.map(|_| after_count(block))
        && Some(found.len() as u64) == count
    {
        return Ok(found);
    }
    let stream = || sized::read(block, Layout::Stream);
    match grid::read(block) {
        // The judge's format wins over single rows and columns, since it may all be on one line.
        Ok(grids) if grids.iter().all(|grid| grid.shape().is_row_or_column()) => {
            let grid = grids.into_iter().map(|grid| grid.shape()).next();
            let Ok(mut found) = stream() else { return grid::read(block) };
            found[0].doubt = grid.map(|grid| Doubt::SizeOrCell { read: found[0].shape(), grid });
            Ok(found)
        }
        Ok(grids) => match (&grids[..], (grids.len() == 1 && !has_gaps(block)).then(stream)) {
            ([grid], Some(Ok(sized))) if sized.len() == 1 => Err(two_readings(&sized[0], grid)),
            _ => Ok(grids),
        },
        Err(fault) if fault.cause == Cause::BlankCells => Err(fault),
        Err(grid_fault) => stream().map_err(|stream_fault| blame(block, [sized_fault, grid_fault, stream_fault])),
    }
}

/// The boards of a block whose first number counts those of the whole input.
pub fn after_count<'a>(block: &[Line<'a>]) -> Reading<'a> {
    let rest = &skip_gaps(block)[1..];
    in_rows(rest).or_else(|fault| {
        let grids = if rest[0].below_rule { grid::read(rest) } else { Err(fault) };
        let is_plain = |found: &Vec<Found>| found[0].doubt.is_none() || rest[0].kind == Kind::Lone;
        grids.ok().or_else(|| sized::read(rest, Layout::Stream).ok().filter(is_plain)).ok_or(fault)
    })
}

/// Whether a number stands alone above a row of that many.
pub fn begins_with_size(lines: &[Line]) -> bool {
    let [size, row, ..] = lines else { return false };
    let is_row_of = |side| side == 1 || row.row().written().count() == side || row.row().fields.len() == side;
    row.is_row() && size.lone().is_some_and(|size| size.side().is_ok_and(is_row_of))
}

fn in_rows<'a>(block: &[Line<'a>]) -> Reading<'a> {
    let fields = |fault| match has_gaps(block).then(|| sized::read(block, Layout::Fields)) {
        Some(Ok(found)) => Ok(found),
        // The reading that got further knows better what is wrong.
        Some(Err(other)) => Err(std::cmp::max_by_key(other, fault, |fault: &Fault| fault.at.as_ptr())),
        None => Err(fault),
    };
    sized::read(block, Layout::Rows).or_else(fields)
}

fn has_gaps(block: &[Line]) -> bool {
    let may_have = |line: &&Line| line.cells().contains(['\t', ',', ';', '|']);
    block.iter().filter(may_have).any(|line| line.row().fields.iter().any(Number::is_gap))
}

/// A clean file in the judge's format has no rival, but for `1`, `1`, `2`. A spreadsheet's may be a grid too.
fn against_rivals<'a>(mut found: Vec<Found<'a>>, block: &[Line<'a>]) -> Reading<'a> {
    let [only] = &mut found[..] else { return Ok(found) };
    if only.board.height() == 1
        && after_count(block).is_ok_and(|other| other.iter().any(|other| other.board != only.board))
    {
        return Err(Cause::SizeOrCount.at(block[0].place()));
    }
    if has_gaps(block) {
        if let Ok([grid]) = grid::read(block).as_deref()
            && grid.shape().is_square()
            && grid.board != only.board
        {
            return Err(two_readings(only, grid));
        }
        let alignment = Alignment::of(block);
        let is_trimmed = alignment.has_hole && alignment.columns == block.len();
        only.doubt = is_trimmed.then_some(Doubt::BlankCells { read: only.shape() });
    }
    Ok(found)
}

fn two_readings<'a>(sized: &Found<'a>, grid: &Found) -> Fault<'a> {
    Cause::SizeOrCell { sized: sized.shape(), grid: grid.shape() }.at(sized.at.trim())
}

/// Nothing fits, so the fault to report is that of the reading which the first lines suggest.
fn blame<'a>(block: &[Line<'a>], [sized, grid, stream]: [Fault<'a>; 3]) -> Fault<'a> {
    let block = skip_gaps(block);
    let first = block[0].row().unpadded();
    let (side, wide_rows) = (first[0].side().ok(), block.iter().filter(|line| line.kind == Kind::Row).count());
    let fault = if block[0].kind != Kind::Lone {
        let is_flat = side.is_some() && (first[0].cell().is_err() || first.len() > Board::MAX_SIDE);
        if is_flat && (block.len() == 1 || stream.at.as_ptr() > block[1].text.as_ptr()) && first.len() > 4 {
            stream
        } else {
            grid
        }
    } else if let Some(Err(fault)) = begins_with_size(&block[1..]).then(|| after_count(block)) {
        fault
    } else if wide_rows == 0 && block.len() > 1 {
        if side.is_some() { stream } else { grid }
    } else {
        sized.incomplete(sized.incomplete || (stream.incomplete && Some(wide_rows) < side))
    };
    let is_short = matches!(fault.cause, Cause::Ragged { .. } | Cause::RowLength { .. } | Cause::OneNumber);

    if is_short && may_hide_cells(block) {
        return Fault { cause: Cause::BlankCells, ..fault };
    }
    [sized, grid, stream].into_iter().find(|fault| fault.cause == Cause::TooManyBoards).unwrap_or(fault)
}
