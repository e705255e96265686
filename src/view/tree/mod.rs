//! The trees of the lesson's searches, as boards and sentences for the terminal and the page.

mod text;

use std::ops::Range;

pub use text::text;

use super::{messages::Lang, words::grouped};
use crate::{
    board::{Board, Move},
    explain::{
        cuts::Cut,
        replay::window,
        tree::{Comparison, Dropped, Node, Tree, WHOLE_LEVELS},
    },
    say,
};

/// Of a larger board, only a part is drawn: five must stand side by side.
const LONGEST_SIDE: usize = 6;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Order {
    BreadthFirst,
    DepthFirst,
}

impl Order {
    pub const BOTH: [Self; 2] = [Self::BreadthFirst, Self::DepthFirst];

    pub fn id(self) -> &'static str {
        ["bfs", "dfs"][self as usize]
    }
}

pub struct Picture {
    pub lang: Lang,
    pub headline: String,
    pub drawings: Vec<Drawing>,
    /// What the marks mean that all drawings share.
    pub key: Vec<String>,
    /// A heading, and then for each search its name, the boards made and the most held at once.
    pub totals: Vec<[String; 3]>,
    pub notes: Vec<String>,
}

/// The tree of one search.
pub struct Drawing {
    pub order: Order,
    pub title: String,
    pub lead: String,
    pub root: Card,
    /// One for each first move.
    pub first: Vec<Row>,
    /// Parts of the deeper levels, each with its heading.
    pub later: Vec<(String, Vec<Row>)>,
    /// For each reason for which a drawn board is dropped, its id and meaning.
    pub key: Vec<(&'static str, String)>,
    pub summary: String,
}

pub struct Row {
    pub parent: Card,
    pub children: Vec<Card>,
}

/// One board of a tree.
pub struct Card {
    pub number: u64,
    pub held: u64,
    pub moves: String,
    pub caption: String,
    pub board: Board,
    /// The rows and columns that are drawn.
    pub part: [Range<usize>; 2],
    pub is_winning: bool,
    /// The id of the reason for which it is dropped.
    pub dropped: Option<&'static str>,
    pub note: String,
}

impl Picture {
    pub fn new(comparison: &Comparison, orders: &[Order], lang: Lang) -> Self {
        let Comparison { start, moves, cuts, breadth_first, depth_first } = comparison;
        let counts = |name: String, tree: &Tree| {
            let count = |count| format!("{}{}", if tree.is_given_up { "≥" } else { "" }, grouped(count));
            [name, count(tree.boards), count(tree.most_held)]
        };
        let names = cuts.iter().map(|cut| lang.attribute("tree-with", cut.id()));
        let names = [say!(lang, "tree-with.dfs")].into_iter().chain(names);
        let mut totals = vec![["tree-search", "tree-made", "tree-held"].map(|id| say!(lang, id))];
        totals.push(counts(say!(lang, "tree-with.bfs"), breadth_first));
        totals.extend(names.zip(depth_first).map(|(name, tree)| counts(name, tree)));

        let mut key = vec![say!(lang, "tree-key-number"), say!(lang, "tree-key-winning"), say!(lang, "tree-key-below")];
        let is_cropped = start.height().max(start.width()) > LONGEST_SIDE;
        key.extend(is_cropped.then(|| say!(lang, "page-window-note")));
        Self {
            lang,
            headline: say!(lang, "story-headline", limit = *moves, tile = comparison.answer()),
            drawings: orders.iter().map(|&order| Drawing::new(comparison, order, lang)).collect(),
            key,
            totals,
            notes: Vec::from_iter(breadth_first.is_given_up.then(|| say!(lang, "tree-given-up"))),
        }
    }
}

impl Drawing {
    fn new(comparison: &Comparison, order: Order, lang: Lang) -> Self {
        let Comparison { start, cuts, breadth_first, depth_first, .. } = comparison;
        let tree = if order == Order::BreadthFirst { breadth_first } else { &depth_first[cuts.len()] };
        // A search that gave up may not have reached the answer.
        let way = (tree.best == comparison.answer()).then_some(&tree.way[..]);
        let card = |moves: &[Move]| Card::new(start, moves, node_at(tree, moves), way, lang);
        let children = |moves: &[Move]| {
            let made = Move::ALL.into_iter().take(node_at(tree, moves).children.len());
            Vec::from_iter(made.map(|direction| [moves, &[direction]].concat()))
        };
        let row = |moves: &[Move]| Row {
            parent: card(moves),
            children: children(moves).iter().map(|moves| card(moves)).collect(),
        };
        let (made, held) = (grouped(tree.boards), grouped(tree.most_held));
        let summary = if tree.is_given_up { "tree-summary-given-up" } else { "tree-summary" };
        let mut drawing = Self {
            order,
            title: match order {
                Order::DepthFirst if !cuts.is_empty() => say!(lang, "tree-title-cuts"),
                _ => lang.attribute("tree-with", order.id()),
            },
            lead: lang.attribute("tree-lead", order.id()),
            root: card(&[]),
            first: children(&[]).iter().map(|moves| row(moves)).collect(),
            later: Vec::new(),
            key: Vec::new(),
            summary: say!(lang, summary, made = made, held = held),
        };
        let winning = way.iter().flat_map(|way| (WHOLE_LEVELS..way.len()).map(|depth| row(&way[..depth])));
        drawing.later.push((say!(lang, "tree-later"), winning.collect()));
        drawing.later.push((say!(lang, "tree-first-drops"), Vec::new()));
        for (reason, moves) in &tree.first_drops {
            if !drawing.drops(reason.id()) {
                drawing.later[1].1.push(row(&moves[..moves.len() - 1]));
            }
        }
        drawing.later.retain(|(_, rows)| !rows.is_empty());
        let reasons = ["repeat"].into_iter().chain(Cut::ALL.map(Cut::id));
        let shown = reasons.filter(|&id| drawing.drops(id));
        drawing.key = shown.map(|id| (id, lang.attribute("tree-key-dropped", id))).collect();
        drawing
    }

    fn drops(&self, reason: &str) -> bool {
        self.cards().any(|card| card.dropped == Some(reason))
    }

    /// A board may come twice.
    pub fn cards(&self) -> impl Iterator<Item = &Card> {
        let rows = self.first.iter().chain(self.later.iter().flat_map(|(_, rows)| rows));
        [&self.root].into_iter().chain(rows.flat_map(|row| [&row.parent].into_iter().chain(&row.children)))
    }
}

fn node_at<'a>(tree: &'a Tree, moves: &[Move]) -> &'a Node {
    let place = |direction: &Move| Move::ALL.iter().take_while(|&other| other != direction).count();
    moves.iter().fold(&tree.root, |node, direction| &node.children[place(direction)])
}

impl Card {
    fn new(start: &Board, moves: &[Move], node: &Node, way: Option<&[Move]>, lang: Lang) -> Self {
        let (board, letters) = (start.play(moves), Move::spell(moves));
        let is_winning = way.is_some_and(|way| way.starts_with(moves));
        let is_drawn_open = moves.len() < WHOLE_LEVELS || (is_winning && way != Some(moves));
        let name = if moves.is_empty() { say!(lang, "frame-start") } else { letters.clone() };
        let note = match node.dropped {
            Some(Dropped::Repeat(first)) => say!(lang, "tree-note.repeat", number = first.to_string()),
            Some(Dropped::Cut(cut)) => lang.attribute("tree-note", cut.id()),
            None if node.below > 0 && !is_drawn_open => say!(lang, "tree-note.below", count = grouped(node.below)),
            None => String::new(),
        };
        Self {
            number: node.number,
            held: node.held,
            moves: letters,
            caption: format!("#{} {name}{}", node.number, if is_winning { " *" } else { "" }),
            part: window(&board, LONGEST_SIDE),
            board,
            is_winning,
            dropped: node.dropped.map(Dropped::id),
            note,
        }
    }
}
