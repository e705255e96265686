//! The trees for the terminal. Each board that is opened has its four children to its right.

use anstyle::Style;
use unicode_width::UnicodeWidthStr;

use super::{Card, Drawing, Picture, Row};
use crate::{
    explain::replay::value,
    say,
    view::{
        panel::{legend, plain_tile, styled_line},
        style::{BOLD, DIM, GREEN, RED, padded, right_aligned},
        words::{paragraph, tile_label},
    },
};

const MOST_DIGITS: usize = 4;
/// The columns of the branch before a parent, and of the one before its children.
const BRANCHES: usize = 3 + 2;

/// `heading` stands before the first sentence.
pub fn text(picture: &Picture, heading: &str, width: usize) -> String {
    let prose = |text: &str| paragraph(text, "", width);
    let mut key = picture.key.clone();
    let is_shortened = |card: &Card| tile_label(card.board.max_tile(), MOST_DIGITS).parse::<u64>().is_err();
    key.extend(
        picture.drawings.iter().flat_map(Drawing::cards).any(is_shortened).then(|| say!(picture.lang, "key-units")),
    );
    let mut parts = vec![styled_line(BOLD, prose(&format!("{heading}{}", picture.headline)).trim_end())];
    parts[0] += &legend(&key, width);
    for drawing in &picture.drawings {
        let layout = Layout::new(drawing, width);
        parts.push(styled_line(BOLD, prose(&drawing.title).trim_end()) + &prose(&drawing.lead));
        parts.push(layout.first_levels(drawing));
        for (heading, rows) in &drawing.later {
            let rows = rows.iter().map(|row| indented(&layout.row(row), "   ", "   "));
            parts.push(prose(heading) + &Vec::from_iter(rows).join("\n"));
        }
        parts.push(legend(&Vec::from_iter(drawing.key.iter().map(|(_, meaning)| meaning.clone())), width));
    }
    parts.push(table(&picture.totals));
    parts.extend(picture.notes.iter().map(|note| prose(note)));
    parts.retain(|part| !part.is_empty());
    parts.join("\n")
}

struct Layout {
    digits: usize,
    /// The columns of a board with its caption and note, and the gap after it.
    card: usize,
    /// How many children stand side by side.
    abreast: usize,
}

impl Layout {
    fn new(drawing: &Drawing, width: usize) -> Self {
        let tiles = drawing.cards().flat_map(|card| card.board.tiles());
        let digits = tiles.map(|tile| tile_label(tile.value(), MOST_DIGITS).len()).max().unwrap_or(1);
        let widest = |card: &Card| (card.part[1].len() * (digits + 1)).max(card.caption.width()).max(card.note.width());
        let card = drawing.cards().map(widest).max().unwrap_or(0) + 2;
        let abreast = [4, 2].into_iter().find(|count| BRANCHES + (1 + count) * card - 2 <= width).unwrap_or(1);
        Self { digits, card, abreast }
    }

    fn first_levels(&self, drawing: &Drawing) -> String {
        let trunk = if drawing.first.is_empty() { "   " } else { "│  " };
        let mut text = indented(&self.card(&drawing.root, " "), "", trunk);
        for (count, row) in (1..).zip(&drawing.first) {
            let (branch, trunk) = if count < drawing.first.len() { ("├─ ", trunk) } else { ("└─ ", "   ") };
            text += &format!("│\n{}", indented(&self.row(row), branch, trunk));
        }
        text
    }

    /// Lines of one width. The caption's is filled up with `fill`.
    fn card(&self, card: &Card, fill: &str) -> Vec<String> {
        let styled = |style: Style, text: &str, fill: &str| {
            format!("{style}{text}{style:#} {}", fill.repeat(self.card - 1 - text.width()))
        };
        let [rows, columns] = card.part.clone();
        let row = |row| {
            let tiles = columns.clone().map(|column| plain_tile(value(&card.board, (row, column)), self.digits));
            tiles.collect::<String>() + &" ".repeat(self.card - columns.len() * (self.digits + 1))
        };
        let caption = styled(if card.is_winning { GREEN } else { BOLD }, &card.caption, fill);
        let note =
            (!card.note.is_empty()).then(|| styled(if card.dropped.is_some() { RED } else { DIM }, &card.note, " "));
        [caption].into_iter().chain(rows.map(row)).chain(note).collect()
    }

    fn row(&self, row: &Row) -> Vec<String> {
        let (mut children, groups) = (Vec::new(), row.children.len() / self.abreast);
        for (count, cards) in (1..).zip(row.children.chunks(self.abreast)) {
            let (branch, trunk) = match (count == 1, count == groups) {
                (true, true) => ("──", "  "),
                (true, false) => ("┬─", "│ "),
                (false, false) => ("├─", "│ "),
                (false, true) => ("└─", "  "),
            };
            let forks = format!("┬{}", "─".repeat(self.card - 1)).repeat(self.abreast - 1);
            children.push(format!("{branch}{forks}┐"));
            let lines = self.beside(&Vec::from_iter(cards.iter().map(|card| self.card(card, " "))));
            children.extend(lines.iter().map(|line| format!("{trunk}{line}")));
        }
        self.beside(&[self.card(&row.parent, if children.is_empty() { " " } else { "─" }), children])
    }

    /// All blocks but the last have the width of a card.
    fn beside(&self, blocks: &[Vec<String>]) -> Vec<String> {
        let blank = " ".repeat(self.card);
        let line = |at| blocks.iter().map(|block| block.get(at).unwrap_or(&blank).as_str()).collect();
        (0..blocks.iter().map(Vec::len).max().unwrap_or(0)).map(line).collect()
    }
}

fn indented(lines: &[String], first: &str, rest: &str) -> String {
    let indents = [first].into_iter().chain(std::iter::repeat(rest));
    indents.zip(lines).map(|(indent, line)| format!("{indent}{line}").trim_end().to_owned() + "\n").collect()
}

fn table(rows: &[[String; 3]]) -> String {
    let widths = [0, 1, 2].map(|column| rows.iter().map(|row| row[column].width()).max().unwrap_or(0));
    let line = |(index, [name, made, held]): (usize, &[String; 3])| {
        let cells = [padded(name, widths[0]), right_aligned(made, widths[1]), right_aligned(held, widths[2])];
        styled_line(if index == 0 { BOLD } else { Style::new() }, &cells.join("  "))
    };
    rows.iter().enumerate().map(line).collect()
}
