//! Boards as blocks of terminal text, side by side where they fit.

use anstyle::{Ansi256Color, Style};
use unicode_width::UnicodeWidthStr;

use super::{
    messages::Lang,
    style::{BOLD, DIM, padded},
    words::{arrow, name, paragraph, tile_label},
};
use crate::{
    explain::replay::{Frame, value},
    say,
};

const BETWEEN_PANELS: &str = "   ";
/// The game's colours for 1, 2, 4, …, 2048, as near as 256 colours come. Larger tiles go on in purple and blue.
const COLOURS: [u8; 19] = [231, 255, 223, 216, 209, 203, 202, 222, 221, 227, 220, 214, 97, 61, 25, 31, 29, 53, 238];
const FIRST_DARK: usize = 12;

/// How a tile is written.
#[derive(Clone, Copy, PartialEq)]
enum Notation {
    /// With k, M and so on where it has more digits than this.
    Digits(usize),
    Exponent,
}

impl Notation {
    const FULL: Self = Self::Digits(usize::MAX);

    fn label(self, tile: u64) -> String {
        match self {
            Self::Digits(most) => tile_label(tile, most),
            Self::Exponent => tile.ilog2().to_string(),
        }
    }
}

/// How cells are drawn.
#[derive(Clone, Copy)]
struct Layout {
    notation: Notation,
    digits: usize,
    /// 2 for a mark on each side of a number, 1 for a shared one after it.
    marks: usize,
    gap: usize,
}

impl Layout {
    /// The roomiest in which a row fits the width. Failing that, rows are cut into bands.
    fn fitting(tiles: &[u64], columns: usize, width: usize) -> Self {
        let layout = |(notation, marks, gap): (Notation, _, _)| {
            let digits = tiles.iter().map(|&tile| notation.label(tile).len()).max().unwrap_or(1);
            Self { notation, digits, marks, gap }
        };
        let banded = (Notation::Digits(4), 2, 0);
        let choices = [
            (Notation::FULL, 2, 1),
            (Notation::FULL, 2, 0),
            banded,
            (Notation::Digits(3), 2, 0),
            (Notation::Digits(3), 1, 0),
            (Notation::Exponent, 2, 0),
        ];
        choices.map(layout).into_iter().find(|layout| layout.width_of(columns) <= width).unwrap_or(layout(banded))
    }

    fn width_of(self, columns: usize) -> usize {
        columns * (self.digits + self.marks + self.gap) - self.gap
    }

    fn cell(self, frame: &Frame, cell: (usize, usize)) -> String {
        self.tile(value(&frame.board, cell), frame.merged.contains(&cell), frame.winning.contains(&cell))
    }

    fn tile(self, tile: u64, is_merged: bool, is_winning: bool) -> String {
        let room = self.digits + self.marks - 1;
        if tile == 0 {
            return format!("{DIM}{:>room$} {DIM:#}", ".");
        }
        let shade = (tile.ilog2() as usize).min(COLOURS.len() - 1);
        let ink = if shade < FIRST_DARK { 16 } else { 231 };
        let style = Ansi256Color(ink).on(Ansi256Color(COLOURS[shade]));
        let style = if is_winning { style.bold().underline() } else { style };
        let (before, after) = match (self.marks, is_merged, is_winning) {
            (1, true, true) => ("", '#'),
            (1, true, false) => ("", '+'),
            _ => (if is_merged { "+" } else { "" }, if is_winning { '*' } else { ' ' }),
        };
        format!("{style}{:>room$}{after}{style:#}", before.to_owned() + &self.notation.label(tile))
    }

    /// The meaning of each mark that the frames show.
    fn key(self, frames: &[Frame], tiles: &[u64], lang: Lang) -> Vec<String> {
        let has_moves = frames.len() > 1;
        let is_exponent = self.notation == Notation::Exponent;
        let is_shortened = tiles.iter().any(|&tile| self.notation.label(tile) != tile.to_string());
        let meanings = [
            (has_moves, "key-merged"),
            (!tiles.is_empty(), "key-winning"),
            (has_moves && self.marks == 1, "key-both"),
            (is_shortened && !is_exponent, "key-units"),
            (is_exponent, "key-exponents"),
        ];
        meanings.into_iter().filter(|&(is_used, _)| is_used).map(|(_, id)| say!(lang, id)).collect()
    }
}

/// The frames with their captions, and a key to the marks.
pub fn strip(frames: &[Frame], lang: Lang, width: usize) -> String {
    let (height, columns) = (frames[0].board.height(), frames[0].board.width());
    let tiles = distinct_tiles(frames);
    let layout = Layout::fitting(&tiles, columns, width);
    let band = (1..=columns).rev().find(|&band| layout.width_of(band) <= width).unwrap_or(1);
    let caption = |step: usize| match frames[step].arrived_by {
        Some(direction) => format!("{step}. {} {}", name(direction, lang), arrow(direction)),
        None => say!(lang, "frame-start"),
    };
    let longest_caption = (0..frames.len()).map(|step| caption(step).width()).max().unwrap_or(0);
    let panel_width = layout.width_of(columns).max(longest_caption);
    let abreast = ((width + BETWEEN_PANELS.len()) / (panel_width + BETWEEN_PANELS.len())).max(1);

    let mut text = String::new();
    for steps in (0..frames.len()).collect::<Vec<_>>().chunks(abreast) {
        for first in (0..columns).step_by(band) {
            let shown = first..columns.min(first + band);
            let heading = |&step: &usize| match caption(step) {
                caption if band == columns => padded(&caption, panel_width),
                caption => say!(lang, "frame-band", caption = caption, first = first + 1, last = shown.end),
            };
            text += &styled_line(BOLD, steps.iter().map(heading).collect::<Vec<_>>().join(BETWEEN_PANELS).trim_end());
            let between = " ".repeat(panel_width - layout.width_of(columns)) + BETWEEN_PANELS;
            for row in 0..height {
                let row_of = |&step: &usize| {
                    let cells = shown.clone().map(|column| layout.cell(&frames[step], (row, column)));
                    cells.collect::<Vec<_>>().join(&" ".repeat(layout.gap))
                };
                text += &(steps.iter().map(row_of).collect::<Vec<_>>().join(&between) + "\n");
            }
            text.push('\n');
        }
    }
    let key = layout.key(frames, &tiles, lang);
    if key.is_empty() {
        text.pop();
    }
    text + &legend(&key, width)
}

/// A tile with no marks, in `digits` columns and a space. It has k, M and so on where it would not fit.
pub fn plain_tile(tile: u64, digits: usize) -> String {
    Layout { notation: Notation::Digits(digits), digits, marks: 1, gap: 0 }.tile(tile, false, false)
}

fn distinct_tiles(frames: &[Frame]) -> Vec<u64> {
    let all = frames.iter().flat_map(|frame| frame.board.tiles()).fold(0, |all, tile| all | tile.value());
    (0..u64::BITS).map(|power| 1 << power).filter(|tile| all & tile != 0).collect()
}

/// The meanings of marks on one line if they fit, and otherwise on a line each.
pub fn legend(meanings: &[String], width: usize) -> String {
    let line = meanings.join("   ");
    let lines = if line.width() <= width { line } else { meanings.join("\n") };
    lines.lines().map(|line| styled_line(DIM, paragraph(line, "", width).trim_end())).collect()
}

pub fn styled_line(style: Style, text: &str) -> String {
    format!("{style}{text}{style:#}\n")
}
