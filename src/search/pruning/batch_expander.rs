//! The children of a batch that pass the bound and the cuts: the twin of [`Expander`].
//!
//! Each board carries *lane data*, as binary numbers with the low bit first:
//!
//! ```text
//! root | turn, reverse | turn, reverse | … | turn | spare
//! └───────────────────── way ─────────────────────┘
//! ```
//!
//! `root` is the lane in which the board's ancestor began, and the pairs are the steps since.
//! `spare` is the spare mass after the coming move, in tiles of the threshold after that move.

use fearless_simd::Level;

use super::{
    bound::Goal,
    cuts::goes_straight,
    expander::{Expander, Node},
};
use crate::{
    board::Move,
    kernel::{
        Packed, Rank, Step,
        batch::{Batch, BatchKernel, LANES, Lines, Mark, Plane},
        value_of,
    },
};

const ROOT_BITS: usize = LANES.ilog2() as usize;

/// Planes to a cell: four bits of code cover the judge's boards, six all others.
pub const NARROW: usize = 5;
pub const WIDE: usize = 7;

/// What holds for all batches of a search.
#[derive(Clone, Copy)]
pub struct Layout {
    pub goal: Goal,
    /// The depth of the roots.
    pub depth: u32,
    pub side: usize,
    /// The rank of the smallest tile.
    lowest: Rank,
}

impl Layout {
    pub fn new(start: &Packed, goal: Goal, depth: u32, side: usize) -> Self {
        let lowest = start.cells().iter().copied().filter(|&rank| rank != 0).min().unwrap_or(goal.target);
        Self { goal, depth, side, lowest }
    }

    /// Whether [`NARROW`] cells tell apart all tiles below this rank.
    pub fn is_narrow(self, rank: Rank) -> bool {
        rank - self.lowest <= BatchKernel::<NARROW>::RANKS
    }

    /// The rank that the move from `depth` can strand, if there is such a move and such a tile.
    fn threshold(self, depth: u32) -> Option<Rank> {
        Some(self.goal.threshold(depth)).filter(|&rank| (self.lowest..self.goal.target).contains(&rank))
    }

    fn way_length(self, depth: u32) -> usize {
        ROOT_BITS + 1 + 2 * (depth - self.depth) as usize
    }

    /// The `roots` that need the moves of `axis` and have to `turn` for them, with their lane data.
    pub fn aim_roots<'k>(
        self,
        expander: &mut Expander,
        roots: impl Iterator<Item = (&'k [u8], Node)>,
        axis: [Move; 2],
        turn: bool,
    ) -> (Plane, Vec<Plane>) {
        // Live tiles are multiples of the threshold and of the smallest tile, so nothing is rounded off.
        let unit = value_of(self.goal.threshold(self.depth + 1).max(self.lowest));
        let (mut alive, mut lane_data) = (Plane::NONE, vec![Plane::NONE; ROOT_BITS + 1]);
        for (lane, (key, node)) in roots.enumerate().filter(|(_, (_, node))| node.frame.step_for(axis[0]).turn == turn)
        {
            expander.load(key);
            let Some(spare) = expander.aim(node, self.depth, axis) else { continue };
            let bits = ((spare / unit) << 1 | u64::from(turn)) << ROOT_BITS | lane as u64;
            lane_data.resize(lane_data.len().max((u64::BITS - bits.leading_zeros()) as usize), Plane::NONE);
            for (bit, plane) in lane_data.iter_mut().enumerate() {
                plane.set(lane, bits >> bit & 1 != 0);
            }
            alive.set(lane, true);
        }
        (alive, lane_data)
    }

    /// The root of the board in `lane`, and the steps from there to the result of its forward slide.
    pub fn way_of<const N: usize>(self, work: Work<N>, lane: usize) -> (usize, Vec<Step>) {
        let way = work.lane_data[..self.way_length(work.depth)].iter().map(|plane| plane.get(lane));
        let bits: Vec<_> = way.chain([false]).collect();
        let root = bits[..ROOT_BITS].iter().rev().fold(0, |root, &bit| 2 * root + usize::from(bit));
        (root, bits[ROOT_BITS..].chunks(2).map(|pair| Step { turn: pair[0], reverse: pair[1] }).collect())
    }
}

/// Boards about to slide along their lines.
#[derive(Clone, Copy)]
pub struct Work<'a, const N: usize> {
    pub lines: &'a Lines<'a, N>,
    pub alive: Plane,
    pub lane_data: &'a [Plane],
    pub depth: u32,
}

/// What goes with the two results of a slide. The arrays are by the next move's `turn`, and by this one's `reverse`.
#[derive(Default)]
pub struct Children {
    pub alive: [[Plane; 2]; 2],
    pub lane_data: [[Vec<Plane>; 2]; 2],
    /// How many boards were made.
    pub made: u64,
    /// A board whose slides made the tile that was wanted.
    pub found: Option<usize>,
}

pub struct BatchExpander<const N: usize> {
    layout: Layout,
    pub kernel: BatchKernel<N>,
}

impl<const N: usize> BatchExpander<N> {
    pub fn new(layout: Layout, level: Level) -> Self {
        Self { layout, kernel: BatchKernel::new(level, layout.goal.target, layout.side) }
    }

    /// The boards whose two children both fail the bound along both axes, by their sketches.
    ///
    /// [`Self::slide`] would leave none of those children alive. Nor has one made the target: that tile
    /// is never stranded, so the spare mass would cover all that are.
    pub fn hopeless(&mut self, work: Work<N>) -> Plane {
        // A sketch needs codes for the marked rank and the one below it.
        if self.layout.threshold(work.depth).and(self.layout.threshold(work.depth + 1)).is_none() {
            return Plane::NONE;
        }
        self.kernel.sketch(work.lines, &work.alive, &work.lane_data[self.layout.way_length(work.depth)..])
    }

    /// Slides the boards both ways, and looks out for a tile of rank `wanted`.
    pub fn slide(&mut self, work: Work<N>, wanted: Rank, boards: &mut [Batch<N>; 2], children: &mut Children) {
        // 1. Slide.
        let (way, spare) = work.lane_data.split_at(self.layout.way_length(work.depth));
        let moves_left = self.layout.goal.moves - work.depth;
        let flags = self.kernel.slide(work.lines, &work.alive, (moves_left, wanted), spare, boards);
        children.found = (work.alive & flags.made_wanted).first_lane();

        // 2. Apply the cuts. Lines of different lengths, each reversed in place, are no mirror image,
        //    so a reversed slide always counts as a change.
        let made = [work.alive & flags.changed, work.alive];
        children.made = (made[0].count() + made[1].count()) as u64;
        let straight = |first| goes_straight(Plane::filled(first), flags.has_triple, flags.merges_again);
        children.alive = [[made[0] & straight(true), made[1] & straight(false)], made];

        // 3. Apply the mass bound, and write the lane data.
        let is_bounded = self.layout.threshold(work.depth + 1).is_some();
        for (turn, account) in self.kernel.accounts().iter().enumerate() {
            for reverse in 0..2 {
                let (alive, lane_data) = (&mut children.alive[turn][reverse], &mut children.lane_data[turn][reverse]);
                let mut spare = spare;
                if is_bounded {
                    *alive = *alive & !account.overdrawn[reverse];
                    // The threshold doubles, so the count halves.
                    spare = account.spares[reverse].get(1..).unwrap_or_default();
                }
                let bits = spare.iter().rposition(|&bit| !(bit & *alive).is_empty()).map_or(0, |top| top + 1);
                way.clone_into(lane_data);
                lane_data.extend([reverse == 1, turn == 1].map(Plane::filled));
                lane_data.extend(&spare[..bits]);
            }
        }
    }

    /// How promising the results of a slide from `depth` look for making a tile of rank `aim`.
    pub fn score(&self, boards: &[Batch<N>; 2], depth: u32, aim: Rank, marks: &mut [[Mark; LANES]; 2]) {
        self.kernel.score(boards, self.layout.goal.moves - depth - 1, aim, marks);
    }
}
