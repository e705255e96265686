//! A run of the beam that is narrow or short of memory, one board at a time.

use super::{Beam, Level, Recent, Run};
use crate::{
    board::Move,
    kernel::Rank,
    search::{
        engines::keys::{Keys, Place},
        pruning::{AXES, Expander, Node},
        runtime::{Counter, Halt, Lease},
    },
};

/// How a board came from the level before.
#[derive(Clone, Copy)]
struct Link {
    parent: u32,
    direction: Move,
}

#[derive(Clone, Copy)]
struct Candidate {
    node: Node,
    link: Link,
    place: Place,
}

pub struct Single<'a> {
    width: usize,
    aim: Rank,
    expander: Expander,
    counter: Counter<'a>,
    lease: Lease<'a>,
    kept: Vec<Candidate>,
    /// Of this level, and the room for the next.
    keys: [Keys; 2],
    /// For each level, the links of its kept boards.
    history: Vec<Vec<Link>>,
    recent: Recent,
}

impl<'a> Single<'a> {
    pub fn new(&Beam { ref start, root, goal, aim, context, .. }: &Beam<'a>, width: usize) -> Result<Self, Halt> {
        let (mut lease, mut keys) = (context.memory.lease(1.0), <[Keys; 2]>::default());
        // A level has up to four children for each board.
        lease.grow(4 * width * (size_of::<Candidate>() + 2 * size_of::<(i32, usize)>()))?;
        let unused = Link { parent: 0, direction: Move::Left };
        let kept = vec![Candidate { node: root, link: unused, place: keys[0].push(start.key(), &mut lease)? }];
        let (expander, recent) = (Expander::new(start, goal, context.level), Recent::new(width, &mut lease)?);
        Ok(Self { width, aim, expander, counter: context.counter(), lease, kept, keys, history: Vec::new(), recent })
    }

    fn moves_to(&self, mut link: Link) -> Vec<Move> {
        let mut moves = vec![link.direction];
        for links in self.history.iter().rev() {
            link = links[link.parent as usize];
            moves.push(link.direction);
        }
        moves.reverse();
        moves
    }
}

impl Run for Single<'_> {
    fn advance(&mut self, depth: u32, wanted: Rank) -> Result<Level, Halt> {
        let (mut level, mut children, mut scores, mut found) = (Level::default(), Vec::new(), Vec::new(), None);
        let [keys, next_keys] = &mut self.keys;
        next_keys.clear();
        for (parent, &Candidate { node, place, .. }) in (0..).zip(&self.kept) {
            self.expander.load(keys.get(place));
            for axis in AXES {
                let Some(spare) = self.expander.aim(node, depth, axis) else { continue };
                for direction in axis {
                    let Some(child) = self.expander.slide(node, spare, direction) else { continue };
                    self.counter.add(1);
                    level.cost += 1.0;
                    let link = Link { parent, direction };
                    found = found.or((child.largest_made >= wanted).then_some(link));
                    if self.recent.is_new(rapidhash::v3::rapidhash_v3(self.expander.child.key())) {
                        scores.push((self.expander.score_child(self.aim), children.len()));
                        let place = next_keys.push(self.expander.child.key(), &mut self.lease)?;
                        children.push(Candidate { node: child.node, link, place });
                    }
                }
            }
            self.counter.poll()?;
        }
        level.found = found.map(|link| self.moves_to(link));
        if scores.len() > self.width {
            // Filtering, rather than sorting, leaves the boards in the order of their memory.
            let last = *scores.clone().select_nth_unstable(scores.len() - self.width).1;
            scores.retain(|&board| board >= last);
            level.left_out = true;
        }
        level.best_score = scores.iter().map(|&(score, _)| score).max();
        self.kept = scores.iter().map(|&(_, index)| children[index]).collect();
        self.lease.grow(size_of::<Vec<Link>>() + self.kept.len() * size_of::<Link>())?;
        self.history.push(self.kept.iter().map(|board| board.link).collect());
        self.keys.swap(0, 1);
        Ok(level)
    }
}
