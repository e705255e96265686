//! The breadth-first search of docs/lesson.md, with its visited set.

use std::{ops::Range, rc::Rc};

use rapidhash::RapidHashMap;

use super::tree::{Dropped, Node, Tree};
use crate::board::{Board, Move, Tile};

/// In bytes: about 290,000 boards of 20×20. A phone's browser ends a page that takes much more.
pub const MEMORY: usize = 256 << 20;
/// What a held board costs beside its cells, in bytes: its allocations, and its places in the set and the lists.
const BOARD_COST: usize = 136;

/// A board that was made. Its index is its number.
#[derive(Default)]
struct Made {
    parent: u32,
    held: u32,
    same_as: Option<u32>,
    children: Range<u32>,
}

/// It gives up when the boards that it holds fill the `memory`.
pub fn search(start: &Board, moves: usize, memory: usize) -> Tree {
    let room = memory / (start.height() * start.width() * size_of::<Option<Tile>>() + BOARD_COST);
    let mut level = vec![(Rc::new(start.clone()), 0)];
    let mut seen: RapidHashMap<_, _> = level.iter().cloned().collect();
    let mut made = vec![Made { held: 1, ..Made::default() }];
    let (mut best, mut winner, mut is_given_up) = (start.max_tile(), 0, false);
    for _ in 0..moves {
        for (board, parent) in std::mem::take(&mut level) {
            is_given_up = seen.len() > room;
            if is_given_up {
                break;
            }
            let numbers = made.len() as u32..made.len() as u32 + 4;
            made[parent as usize].children = numbers.clone();
            for (direction, number) in Move::ALL.into_iter().zip(numbers) {
                let next = Rc::new(board.slide(direction));
                let first = *seen.entry(Rc::clone(&next)).or_insert(number);
                let same_as = (first != number).then_some(first);
                made.push(Made { parent, held: seen.len() as u32, same_as, children: 0..0 });
                if same_as.is_none() {
                    if next.max_tile() > best {
                        (best, winner) = (next.max_tile(), number);
                    }
                    level.push((next, number));
                }
            }
        }
    }
    let repeat = |(number, board): (u32, &Made)| Some((Dropped::Repeat(board.same_as?.into()), way_to(&made, number)));
    let tree = Tree {
        best,
        way: way_to(&made, winner),
        first_drops: Vec::from_iter((0..).zip(&made).find_map(repeat)),
        boards: made.len() as u64 - 1,
        most_held: seen.len() as u64,
        is_given_up,
        root: Node::default(),
    };
    Tree { root: node(&made, 0, &[], &tree), ..tree }
}

fn way_to(made: &[Made], number: u32) -> Vec<Move> {
    if number == 0 {
        return Vec::new();
    }
    [way_to(made, made[number as usize].parent), vec![Move::ALL[(number as usize - 1) % 4]]].concat()
}

fn node(made: &[Made], number: u32, moves: &[Move], tree: &Tree) -> Node {
    let Made { held, same_as, children, .. } = &made[number as usize];
    let drawn = children.clone().zip(Move::ALL).filter(|_| tree.is_opened(moves));
    Node {
        number: number.into(),
        held: (*held).into(),
        below: below(made, number),
        dropped: same_as.map(|first| Dropped::Repeat(first.into())),
        children: drawn.map(|(child, direction)| node(made, child, &[moves, &[direction]].concat(), tree)).collect(),
    }
}

fn below(made: &[Made], number: u32) -> u64 {
    made[number as usize].children.clone().map(|child| 1 + below(made, child)).sum()
}
