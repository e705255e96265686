//! Nothing says where a grid begins or ends, so the line on each side of it must be unlike its rows.

use super::found::{Form, Found};
use crate::input::{
    fault::{Doubt, Shape},
    scan::{
        census::Census,
        line::{Kind, Line},
        row::Row,
    },
};

/// Whether a line beside a grid is a row of it that could not be read.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Likeness {
    Unlike,
    Possible,
    Likely,
}

/// `beyond` is the next line away from the grid, if `line` is below it.
pub fn likeness(found: &Found, line: &Line, beyond: Option<&Line>) -> Likeness {
    if found.form != Form::Grid || line.kind == Kind::Array || line.is_row() {
        return Likeness::Unlike;
    }
    let (census, is_heading) = (Census::of([line.text]), line.is_heading());
    let (height, width, is_oblong) = (found.board.height(), found.board.width(), !found.shape().is_square());
    let is_as_wide = census.words == width && (census.cells + census.typos > 0 || height + 1 == width);
    let interrupts = is_oblong && beyond.is_some_and(|next| next.is_row() && next.row().fields.len() == width);
    let holds_row = census.run >= width.max(2) && (is_oblong || width == 2);
    let is_like = census.is_damaged_row(is_heading) || holds_row || (!is_heading && (is_as_wide || interrupts));
    if is_like && line.kind == Kind::Text {
        return Likeness::Likely;
    }
    // A board that has lost a row is oblong, unless its size line has become a row.
    let begins_like_size = Row::parse(found.at).is_ok_and(|row| row.lone().is_some());
    let is_possible = if width == 1 || (height, width) == (1, 2) {
        census.with_digits > 0 || (width == 1 && line.kind == Kind::Text)
    } else if is_oblong || begins_like_size {
        let is_case_number = line.text.trim_matches(['[', ']', '(', ')', '.', ' ']).parse::<u8>().is_ok();
        census.with_digits > usize::from(is_heading || is_case_number) && (line.answer().is_none() || census.run > 1)
    } else {
        census.run >= width && line.spacing == 0 && line.kind == Kind::Code && !line.text.contains(['[', '{', '('])
    };
    if is_possible { Likeness::Possible } else { Likeness::Unlike }
}

/// Two grids of one width, not both square, may be one board with a line in its midst. A last empty
/// cell can make one look narrower. A heading settles it, unless together they would be square.
pub fn split_doubt(above: &Found, below: &Found, is_titled: bool) -> Option<Doubt> {
    let (Shape(top, top_width), Shape(bottom, bottom_width)) = (above.shape(), below.shape());
    let may_stack = above.form == Form::Grid && below.form == Form::Grid && top_width.abs_diff(bottom_width) <= 1;
    let (width, has_oblong) = (top_width.max(bottom_width), top != top_width || bottom != bottom_width);
    let is_settled = is_titled && top.min(bottom) > 1 && !(width..=width + 1).contains(&(top + bottom));
    (may_stack && has_oblong && !is_settled).then_some(Doubt::Split)
}
