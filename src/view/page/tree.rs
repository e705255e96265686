//! The trees of the lesson's searches, side by side.

use askama::Template;

use super::board::Table;
use crate::{
    say,
    view::{
        tree::{Card, Picture},
        words::grouped,
    },
};

#[derive(Template)]
#[template(path = "tree.html")]
struct Searches<'a> {
    picture: &'a Picture,
}

/// The trees and their counts, as a piece of a page.
pub fn searches(picture: &Picture) -> String {
    Searches { picture }.to_string()
}

impl Searches<'_> {
    fn say(&self, id: &str) -> String {
        say!(self.picture.lang, id)
    }

    fn table(&self, card: &Card) -> Table {
        Table::part(&card.board, card.part.clone())
    }

    /// For the moment at which the card's board is made.
    fn status(&self, card: &Card) -> String {
        say!(self.picture.lang, "tree-summary", made = grouped(card.number), held = grouped(card.held))
    }

    fn tables(&self) -> impl Iterator<Item = Table> {
        self.picture.drawings.iter().flat_map(|drawing| drawing.cards()).map(|card| self.table(card))
    }

    /// All boards get the size that the longest number needs.
    fn digits(&self) -> usize {
        self.tables().map(|table| table.digits()).max().unwrap_or(1)
    }

    fn has_units(&self) -> bool {
        self.tables().any(|table| table.labels().any(|label| label.parse::<u64>().is_err()))
    }
}
