//! Chooses few and small boards that meet all the requirements.

use std::{cmp::Reverse, collections::BTreeSet};

use maxtile::judge::boards::Rng;

use crate::{
    hunt,
    requirements::{Candidate, Requirement},
    ways::Run,
};

pub struct Cover {
    pub chosen: Vec<Candidate>,
    /// For each of those, whether something other than its runs counts on it.
    is_needed: Vec<bool>,
    /// The others: the traps of the last suite, and then the small boards first.
    pool: Vec<Candidate>,
}

impl Cover {
    pub fn new(fixed: Vec<Candidate>, mut pool: Vec<Candidate>, rng: &mut Rng) -> Self {
        let mut seen = std::collections::HashSet::<_>::from_iter(fixed.iter().map(|it| it.case.grid.clone()));
        pool.retain(|it| seen.insert(it.case.grid.clone()));
        pool.sort_by_cached_key(|it| (!it.case.name.starts_with("trap-"), it.case.grid.side, rng.below(usize::MAX)));
        Self { is_needed: vec![true; fixed.len()], chosen: fixed, pool }
    }

    fn choose(&mut self, mut candidate: Candidate, name: String, is_needed: bool) {
        candidate.case.name = name;
        self.chosen.push(candidate);
        self.is_needed.push(is_needed);
    }

    /// Takes the board with the most new runs for its cells, until no run is missing.
    pub fn force(&mut self, runs: &[Run]) -> Result<(), String> {
        let mut missing = BTreeSet::from_iter(runs.iter().copied());
        self.chosen.iter().flat_map(|it| &it.runs).for_each(|run| _ = missing.remove(run));
        while let Some(run) = missing.first() {
            let new = |it: &Candidate| it.runs.iter().filter(|run| missing.contains(run)).count();
            let worth = |&index: &usize| 10_000 * new(&self.pool[index]) / self.pool[index].case.grid.cells.len();
            let best = (0..self.pool.len()).filter(|index| worth(index) > 0).min_by_key(|index| Reverse(worth(index)));
            let best = self.pool.remove(best.ok_or_else(|| format!("no board forces {run:?}, {}", run.letters()))?);
            best.runs.iter().for_each(|run| _ = missing.remove(run));
            self.choose(best, "forced".into(), false);
        }
        Ok(())
    }

    pub fn meet(&mut self, wanted: &Requirement, moves: usize, rng: &mut Rng) -> Result<(), String> {
        let (least, most) = wanted.times();
        let mut order = Vec::from_iter(0..self.chosen.len());
        order.sort_by_key(|&index| (!self.is_needed[index], self.chosen[index].case.grid.side));
        let meeting =
            Vec::from_iter(order.into_iter().filter(|&index| wanted.is_met_by(&self.chosen[index])).take(most));
        meeting.iter().for_each(|&index| self.is_needed[index] = true);
        let mut count = meeting.len();
        // A board that forces a whole list can take the place of another.
        let is_free = |it: &Candidate| it.runs.iter().any(|run| run.length == moves);
        for wants_free in [true, false] {
            let mut index = 0;
            while count < most && index < self.pool.len() {
                if is_free(&self.pool[index]) == wants_free && wanted.is_met_by(&self.pool[index]) {
                    let found = self.pool.remove(index);
                    self.choose(found, wanted.name(), true);
                    count += 1;
                } else {
                    index += 1;
                }
            }
        }
        for _ in count..least {
            eprintln!("  hunting for {}", wanted.describe());
            let found = hunt::board(wanted, moves, rng).ok_or_else(|| format!("no board for {}", wanted.describe()))?;
            // What defeats one order of the moves often defeats another once it is turned.
            self.pool.splice(..0, found.case.images().skip(1).map(|case| Candidate::new(case, moves)));
            self.choose(found, wanted.name(), true);
        }
        Ok(())
    }

    /// Drops the boards whose runs other boards force too, the largest first.
    pub fn prune(&mut self, runs: &[Run]) {
        let mut spare = Vec::from_iter((0..self.chosen.len()).filter(|&index| !self.is_needed[index]));
        spare.sort_by_key(|&index| Reverse(self.chosen[index].case.grid.side));
        let mut is_kept = vec![true; self.chosen.len()];
        for index in spare {
            is_kept[index] = false;
            let is_lost =
                |run: &Run| !self.chosen.iter().zip(&is_kept).any(|(it, &is_kept)| is_kept && it.runs.contains(run));
            is_kept[index] = self.chosen[index].runs.iter().any(|run| runs.contains(run) && is_lost(run));
        }
        let mut is_kept = is_kept.into_iter();
        self.chosen.retain(|_| is_kept.next().unwrap_or(true));
    }
}
