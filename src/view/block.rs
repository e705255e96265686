//! The pieces of a report: worded already, and ready for a terminal or a page to lay out.

use std::iter;

use anstyle::Style;
use unicode_width::UnicodeWidthStr;

use super::{
    messages::Lang,
    panel::{strip, styled_line},
    steps,
    style::{BOLD, DIM, GREEN, RED, YELLOW, clipped, escaped, padded},
    words::paragraph,
};
use crate::{
    board::{Board, Move},
    explain::replay::frames,
    judge::diagnosis::Step,
    say,
};

/// A longer replay would push the rest off the screen.
const MOST_REPLAY_LINES: usize = 32;
const INDENT: &str = "  ";
/// The columns of the rows for the parts of a program.
const PART_NAME: usize = 9;
const PART_TEXT: usize = 36;

/// Any text in it may be the user's own, and is not yet escaped.
#[derive(Clone, Debug, PartialEq)]
pub enum Block {
    Verdict {
        is_accepted: bool,
        text: String,
    },
    /// What follows in the same part stands under it.
    Heading {
        is_finding: bool,
        text: String,
    },
    Paragraph {
        text: String,
    },
    /// A sentence that names a command or a flag, which the page leaves out.
    CommandHint {
        text: String,
    },
    /// The counterexample, to be copied as a program's input.
    Input {
        /// What the input has before the board.
        lead: String,
        board: Board,
    },
    /// A large counterexample, which a page opens on request. A terminal tells how to save it instead.
    Folded {
        text: String,
        input: String,
    },
    /// Lines to show as they are, such as a compiler's output.
    Verbatim {
        text: String,
    },
    Rows {
        rows: Vec<Row>,
    },
    /// The way to the right answer, on the counterexample.
    Replay {
        board: Board,
        moves: Vec<Move>,
        /// What to say where there is no room for it.
        instead: String,
    },
    /// Boards as the program held them, to be compared.
    Boards {
        boards: Vec<Picture>,
    },
    /// One part of a program: a fault of it and where, or what was seen of it. `None` if it could not be judged.
    Part {
        name: String,
        is_right: Option<bool>,
        text: String,
        place: String,
    },
    /// One line of the user's source, in three pieces.
    Snippet {
        line: usize,
        change: Change,
        before: String,
        marked: String,
        after: String,
    },
    /// The program's own statements, as they ran.
    Steps {
        steps: Vec<Step>,
        /// The lines of the source to show with them, each with its number.
        code: Vec<(usize, String)>,
    },
    /// Times and memory, which belong to the machine that ran the program.
    Usage {
        text: String,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub struct Picture {
    pub caption: String,
    pub rows: Vec<Vec<Cell>>,
}

/// The value may be any number, and is 0 for an empty cell.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cell {
    pub value: i64,
    pub is_wrong: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Row {
    pub label: String,
    pub text: String,
    pub tone: Tone,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tone {
    Plain,
    Right,
    Wrong,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Change {
    None,
    Removed,
    Added,
}

impl Change {
    pub fn sign(self) -> char {
        ['|', '-', '+'][self as usize]
    }
}

pub fn mark(is_right: &Option<bool>) -> char {
    is_right.map_or('?', |is_right| if is_right { '✓' } else { '✗' })
}

impl Block {
    pub fn paragraph(text: String) -> Self {
        Self::Paragraph { text }
    }
}

/// One part of a report, with terminal styles.
pub fn draw(blocks: &[Block], lang: Lang, width: usize) -> String {
    let (mut drawn, mut indent) = (String::new(), "");
    for block in blocks {
        let prose =
            |style: Style, text: &str, indent| styled_line(style, paragraph(&escaped(text), indent, width).trim_end());
        if matches!(block, Block::Heading { .. } | Block::Replay { .. }) && !drawn.is_empty() {
            drawn.push('\n');
        }
        drawn += &match block {
            Block::Verdict { is_accepted, text } => prose(if *is_accepted { GREEN } else { RED }, text, ""),
            Block::Heading { is_finding, text } => {
                indent = INDENT;
                prose(if *is_finding { YELLOW } else { BOLD }, text, "")
            }
            Block::Paragraph { text } | Block::CommandHint { text } => prose(Style::new(), text, indent),
            Block::Usage { text } => prose(DIM, text, ""),
            Block::Input { lead, board } => format!("{lead}{board}"),
            Block::Folded { .. } => String::new(),
            Block::Verbatim { text } => {
                text.lines().map(|line| format!("{indent}{}\n", one_line(line, 3 * width))).collect()
            }
            Block::Rows { rows } => table(rows, &indent.repeat(2), width),
            Block::Boards { boards } => side_by_side(boards, &indent.repeat(2), width),
            Block::Part { name, is_right, text, place } => {
                let style = is_right.map_or(DIM, |is_right| if is_right { GREEN } else { RED });
                let row = format!(
                    "{}{style}{}{style:#} {}",
                    padded(name, if name.is_empty() { 0 } else { PART_NAME }),
                    mark(is_right),
                    padded(text, PART_TEXT)
                );
                format!("{INDENT}{row} {}", escaped(place)).trim_end().to_owned() + "\n"
            }
            Block::Snippet { line, change, before, marked, after } => {
                let style = [Style::new(), RED, GREEN][*change as usize];
                let [before, marked, after] = [before, marked, after].map(|piece| one_line(piece, 3 * width));
                let (sign, underline) =
                    (change.sign(), if *change == Change::None { style } else { style.underline() });
                format!(
                    "{indent}{DIM}{line:>4}{DIM:#} {style}{sign}{style:#} {before}{underline}{marked}{underline:#}{after}\n"
                )
            }
            Block::Steps { steps, .. } => steps::draw(steps, indent, lang, width),
            Block::Replay { board, moves, instead } => {
                let boards = strip(&frames(board, moves), lang, width);
                if boards.lines().count() <= MOST_REPLAY_LINES { boards } else { prose(Style::new(), instead, indent) }
            }
        };
    }
    drawn
}

fn one_line(line: &str, width: usize) -> String {
    clipped(&escaped(&line.replace('\t', "    ")), width)
}

fn table(rows: &[Row], indent: &str, width: usize) -> String {
    let labels = rows.iter().map(|row| row.label.width()).max().unwrap_or(0) + 2;
    let line = |Row { label, text, tone }: &Row| {
        let style = match tone {
            Tone::Plain => Style::new(),
            Tone::Right => GREEN,
            Tone::Wrong => RED,
        };
        let text = one_line(text, width.saturating_sub(indent.len() + labels).max(2));
        format!("{indent}{}{style}{text}{style:#}\n", padded(label, labels))
    };
    rows.iter().map(line).collect()
}

impl Picture {
    /// With the cells marked that differ from `right`.
    pub fn compared(caption: String, rows: &[Vec<i64>], right: &[Vec<i64>]) -> Self {
        let cell = |(&value, &right): (&i64, &i64)| Cell { value, is_wrong: value != right };
        Self {
            caption,
            rows: iter::zip(rows, right).map(|(row, right)| iter::zip(row, right).map(cell).collect()).collect(),
        }
    }

    /// The width in columns, and the lines padded to it.
    fn lines(&self) -> (usize, Vec<String>) {
        let digits = self.rows.iter().flatten().map(|cell| cell.value.to_string().len()).max().unwrap_or(1);
        let cells_width = self.rows[0].len() * (digits + 1) - 1;
        let width = cells_width.max(self.caption.width());
        let cell = |&Cell { value, is_wrong }: &Cell| {
            let style = if is_wrong { RED } else { Style::new() };
            format!("{style}{value:>digits$}{style:#}")
        };
        let row =
            |row: &Vec<Cell>| row.iter().map(cell).collect::<Vec<_>>().join(" ") + &" ".repeat(width - cells_width);
        (width, iter::once(padded(&self.caption, width)).chain(self.rows.iter().map(row)).collect())
    }
}

/// Or one under another, if they do not fit.
fn side_by_side(pictures: &[Picture], indent: &str, width: usize) -> String {
    const GAP: &str = "     ";
    let (widths, drawn): (Vec<_>, Vec<_>) = pictures.iter().map(Picture::lines).unzip();
    let fits = widths.iter().map(|width| width + GAP.len()).sum::<usize>() <= width;
    let mut text = String::new();
    for group in drawn.chunks(if fits { drawn.len().max(1) } else { 1 }) {
        for line in 0..group[0].len() {
            let pieces: Vec<_> = group.iter().map(|lines| lines[line].as_str()).collect();
            text += &format!("{indent}{}\n", pieces.join(GAP).trim_end());
        }
    }
    text
}

/// Seconds or milliseconds, to about three digits.
pub fn duration(time: std::time::Duration, lang: Lang) -> String {
    match time.as_millis() {
        millis @ ..1000 => say!(lang, "milliseconds", count = millis),
        millis => say!(lang, "seconds", count = (millis / 10) as f64 / 100.0),
    }
}
