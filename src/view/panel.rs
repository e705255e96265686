//! Boards as blocks of terminal text, side by side where they fit.

use anstyle::{Ansi256Color, Style};

use super::{
    messages::Lang,
    style::{BOLD, DIM},
    words::{arrow, name, paragraph, tile_label},
};
use crate::explain::replay::{Frame, cells, value};

const BETWEEN_PANELS: &str = "   ";
/// The marks on both sides of a number.
const MARKS: usize = 2;
/// The game's colours for 1, 2, 4, …, 2048, as near as 256 colours come. Larger tiles go on in purple and blue.
const COLOURS: [u8; 19] = [231, 255, 223, 216, 209, 203, 202, 222, 221, 227, 220, 214, 97, 61, 25, 31, 29, 53, 238];
const FIRST_DARK: usize = 12;

/// How cells are drawn.
#[derive(Clone, Copy)]
struct Layout {
    digits: usize,
    gap: usize,
}

impl Layout {
    /// The roomiest in which a row fits the width. Failing that, rows are cut into bands.
    fn fitting(frames: &[Frame], width: usize) -> Self {
        let tiles = || frames.iter().flat_map(|frame| frame.board.tiles());
        let longest = |most| tiles().map(|tile| tile_label(tile.value(), most).len()).max().unwrap_or(1);
        let (full, short) = (longest(usize::MAX), longest(4));
        let layouts = [(full, 1), (full, 0), (short, 0), (longest(3), 0)].map(|(digits, gap)| Self { digits, gap });
        let columns = frames[0].board.width();
        layouts.into_iter().find(|layout| layout.width_of(columns) <= width).unwrap_or(Self { digits: short, gap: 0 })
    }

    fn width_of(self, columns: usize) -> usize {
        columns * (self.digits + MARKS + self.gap) - self.gap
    }

    fn cell(self, frame: &Frame, cell: (usize, usize)) -> String {
        let (tile, digits) = (value(&frame.board, cell), self.digits);
        if tile == 0 {
            return format!("{DIM} {:>digits$} {DIM:#}", ".");
        }
        let shade = (tile.ilog2() as usize).min(COLOURS.len() - 1);
        let ink = if shade < FIRST_DARK { 16 } else { 231 };
        let is_winning = frame.winning.contains(&cell);
        let style = Ansi256Color(ink).on(Ansi256Color(COLOURS[shade]));
        let style = if is_winning { style.bold().underline() } else { style };
        let text = format!("{}{}", if frame.merged.contains(&cell) { "+" } else { "" }, tile_label(tile, digits));
        format!("{style}{text:>0$}{1}{style:#}", digits + 1, if is_winning { '*' } else { ' ' })
    }
}

/// The frames with their captions, and a key to the marks.
pub fn strip(frames: &[Frame], _lang: Lang, width: usize) -> String {
    let layout = Layout::fitting(frames, width);
    let (height, columns) = (frames[0].board.height(), frames[0].board.width());
    let band = (1..=columns).rev().find(|&band| layout.width_of(band) <= width).unwrap_or(1);
    let caption = |step: usize| match frames[step].arrived_by {
        Some(direction) => format!("{step}. {} {}", name(direction), arrow(direction)),
        None => "Start".into(),
    };
    let longest_caption = (0..frames.len()).map(|step| caption(step).chars().count()).max().unwrap_or(0);
    let panel_width = layout.width_of(columns).max(longest_caption);
    let abreast = ((width + BETWEEN_PANELS.len()) / (panel_width + BETWEEN_PANELS.len())).max(1);

    let mut text = String::new();
    for steps in (0..frames.len()).collect::<Vec<_>>().chunks(abreast) {
        for first in (0..columns).step_by(band) {
            let shown = first..columns.min(first + band);
            let part = if band < columns { format!(", columns {} to {}", first + 1, shown.end) } else { String::new() };
            let captions = steps.iter().map(|&step| format!("{:panel_width$}", caption(step) + &part));
            text += &styled_line(BOLD, captions.collect::<Vec<_>>().join(BETWEEN_PANELS).trim_end());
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
    let last = &frames[frames.len() - 1].board;
    let is_abbreviated = cells(last).any(|cell| value(last, cell).to_string().len() > layout.digits);
    let key = [
        (frames.len() > 1, "+ made by this move"),
        (last.max_tile() > 0, "* ends in the answer"),
        (is_abbreviated, "k = 1024, M = 1024k, and so on"),
    ];
    let key: Vec<_> = key.into_iter().filter_map(|(is_used, meaning)| is_used.then_some(meaning)).collect();
    if key.is_empty() {
        text.pop();
        return text;
    }
    text + &styled_line(DIM, paragraph(&key.join("   "), "", width).trim_end())
}

pub fn styled_line(style: Style, text: &str) -> String {
    format!("{style}{text}{style:#}\n")
}
