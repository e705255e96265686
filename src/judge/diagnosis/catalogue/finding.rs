//! What matching a program against the catalogue has shown.

use super::mistake::Mistake;
use crate::{board::Move, explain::limit::MoveLimit, judge::locate::Kind};

#[derive(Clone, Default)]
pub struct Diagnosis {
    /// The likeliest first.
    pub findings: Vec<Finding>,
    /// Where the likeliest leaves the rules, on the counterexample.
    pub divergence: Option<Divergence>,
    /// What was seen, for when nothing fits.
    pub counts: Option<OutputCounts>,
}

impl Diagnosis {
    /// A model can fit every output and still tell the wrong story. It must agree with the `kind` of fault that was
    /// seen, and may speak of a visited set only if the source seems to have one.
    pub fn keep_only(&mut self, kind: Option<Kind>, source: Option<&str>) {
        let words = ["set", "map", "dict", "visit", "seen", "memo", "cache", "hash"];
        let has_set =
            source.is_none_or(|text| words.iter().any(|word| text.to_lowercase().replace("memset", "").contains(word)));
        let fits = |Finding { mistake, .. }: &Finding| {
            kind.is_none_or(|kind| mistake.kinds.contains(&kind)) && (has_set || !mistake.id.starts_with("visited"))
        };
        self.divergence.take_if(|_| !self.findings.first().is_some_and(fits));
        self.findings.retain(fits);
    }
}

#[derive(Clone)]
pub struct Finding {
    pub mistake: &'static Mistake,
    pub detail: Option<Detail>,
    pub evidence: Evidence,
}

/// What sets a model apart within its mistake.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Detail {
    Plays(MoveLimit),
    OnlySliding(&'static [Move]),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Evidence {
    /// A model prints the same on all these boards, so many of them wrong.
    Model { boards: usize, wrong: usize },
    /// Every output is a tile that legal moves make, but so many take three or more moves too many.
    ExtraMoves { boards: usize, far: usize },
    /// It prints 0 on all these boards, where no move changes anything, yet counts a tile that merely slides.
    ZeroWhenLocked { boards: usize },
}

/// The small boards that were run, and on how many the output was right, too low or too high.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OutputCounts {
    pub boards: usize,
    pub right: usize,
    pub low: usize,
    pub high: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Divergence {
    /// At `moves[step]`, in the row or column `line`: its tiles before, by the rules, and by the mistake.
    Slide { moves: Vec<Move>, step: usize, line: usize, tiles: [Vec<u64>; 3] },
    /// The answer is there before any move.
    StartNotCounted,
    /// The way to the answer is never played from the starting board.
    NeverFromStart,
    /// The way to the answer is followed up to the move of this index.
    Drops(usize),
}
