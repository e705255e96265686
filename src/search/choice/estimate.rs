//! The size of the tree below a frontier, by Knuth's method ("Estimating the efficiency of backtrack
//! programs", 1975): go down by random moves, and multiply the numbers of choices on the way.

use crate::search::{
    engines::BreadthFirst,
    pruning::{AXES, Expander, Node},
    runtime::Counter,
    solution::Stop,
};

/// A larger tree is worth a closer look: one probe for each so many boards, within these limits.
const BOARDS_PER_PROBE: f64 = 100_000.0;
const FEWEST_PROBES: u32 = 4;
const MOST_PROBES: u32 = 48;

#[derive(Clone, Copy)]
pub struct Estimate {
    /// The boards that a search without a table would make.
    pub boards: f64,
    /// The most levels that a probe went down.
    pub levels: u32,
}

pub fn estimate(top: &BreadthFirst, counter: &mut Counter) -> Result<Estimate, Stop> {
    let mut expander = top.new_expander();
    let (mut sum, mut levels, mut probes) = (0.0, 0, 0);
    while probes < FEWEST_PROBES || (probes < MOST_PROBES && sum > BOARDS_PER_PROBE * f64::from(probes * probes)) {
        // A hash of the count stands in for chance, so that the search repeats exactly.
        let [root, path] = [0, 1].map(|salt| rapidhash::v3::rapidhash_v3(&[probes as u8, salt]));
        let (key, node) = top.board(top.frontier().start + (root % top.width() as u64) as u32);
        expander.load(key);
        let below = probe(&mut expander, node, top, path);
        counter.add(below.levels.into());
        counter.poll()?;
        (sum, levels, probes) = (sum + below.boards * top.width() as f64, levels.max(below.levels), probes + 1);
    }
    Ok(Estimate { boards: sum / f64::from(probes), levels })
}

/// One way down from the loaded board, chosen by the bits of `path`.
fn probe(expander: &mut Expander, mut node: Node, top: &BreadthFirst, mut path: u64) -> Estimate {
    let (mut below, mut level_size) = (Estimate { boards: 0.0, levels: 0 }, 1.0);
    for depth in top.depth..top.goal.moves {
        let spares = AXES.map(|axis| expander.aim(node, depth, axis));
        let preferred = (path & 1) as usize;
        let Some((axis, spare)) = [preferred, 1 - preferred].into_iter().find_map(|axis| Some((axis, spares[axis]?)))
        else {
            break;
        };
        level_size *= 2.0 * spares.iter().flatten().count() as f64;
        below = Estimate { boards: below.boards + level_size, levels: below.levels + 1 };
        // A move that changes nothing would end most probes of a settled board early, so the other stands for it.
        let side = (path >> 1 & 1) as usize;
        let other_changes = expander.slide(node, spare, AXES[axis][1 - side]).is_some();
        let child = expander.slide(node, spare, AXES[axis][side]);
        if child.is_some() != other_changes {
            level_size /= 2.0;
        }
        let Some(child) = child.or_else(|| expander.slide(node, spare, AXES[axis][1 - side])) else { break };
        expander.descend();
        (node, path) = (child.node, path.rotate_right(2));
    }
    below
}
