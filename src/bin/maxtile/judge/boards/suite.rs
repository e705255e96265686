//! The cases that `check` runs. `export` writes their core.

use super::{Case, Family, Family::*, Grid, Oracle, Rng, families, picked};
use crate::{
    interrupt,
    judge::{
        mistakes::{self, Mistake},
        parallel,
    },
    outcome::Outcome,
};

#[derive(Clone, Copy)]
enum Kind {
    Of(Family),
    /// Boards that one mistake of the catalogue gets wrong.
    Trap(&'static Mistake),
    /// The same tile in every cell.
    Filled(u8),
}

/// For each of `sides` one board, in so many of its symmetries.
struct Recipe {
    kind: Kind,
    sides: &'static [usize],
    images: usize,
}

const fn of(family: Family, sides: &'static [usize], images: usize) -> Recipe {
    Recipe { kind: Kind::Of(family), sides, images }
}

/// Rotating a board turns each direction of its solution into the next, so four images cover all.
const CORE: &[Recipe] = &[
    Recipe { kind: Kind::Filled(1), sides: &[1, 2], images: 1 },
    Recipe { kind: Kind::Filled(Grid::MAX_EXPONENT), sides: &[1, 20], images: 1 },
    of(Single, &[2, 20], 1),
    of(Locked, &[2, 3, 20], 1),
    of(Stuck, &[2, 3], 1),
    of(Triples, &[3, 5], 1),
    of(Sparse, &[4, 20], 1),
    of(Low, &[3, 20], 1),
    of(Uniform, &[2, 19], 1),
    of(LastMove, &[3, 10, 20], 1),
    of(OneMore, &[3, 4, 20], 1),
    of(ManyMore, &[3, 4], 1),
    of(OneLine, &[4], 8),
    of(Repeat, &[4], 4),
    of(Reversal, &[4], 4),
    of(AfterNoOp, &[4], 4),
    of(Quiet, &[4], 4),
    of(LateBurst, &[4, 4, 5], 4),
    of(Edges, &[20], 8),
    of(Largest, &[20], 1),
    of(Slowest, &[20], 1),
    of(Full, &[20], 1),
];

const MORE: &[Recipe] = &[
    of(Low, &[2, 2, 2, 3, 3, 4], 1),
    of(Triples, &[3, 4, 4, 4], 2),
    of(Stuck, &[3, 3, 3, 4], 1),
    of(Largest, &[2, 3, 8], 1),
    of(LastMove, &[3, 3, 3, 4, 4, 5, 6, 7, 8, 9, 12, 15, 16, 17], 1),
    of(OneMore, &[3, 3, 3, 4, 4, 4, 4, 4, 5, 5, 6, 7], 2),
    of(OneLine, &[3, 3, 4, 4, 4, 4, 4, 5, 5, 5, 6, 6, 7], 4),
    of(Repeat, &[4, 5], 4),
    of(Reversal, &[4, 5], 4),
    of(AfterNoOp, &[3], 8),
    of(Quiet, &[3, 5], 4),
    of(LateBurst, &[3, 4, 4, 4, 5, 5, 6, 6, 7, 8], 4),
];

/// A group of cases still to be made.
struct Job {
    kind: Kind,
    side: usize,
    images: usize,
    index: u64,
}

fn core_jobs() -> Vec<Job> {
    let trap = |mistake: &'static Mistake| {
        mistake.traps().map(move |(side, images)| Job { kind: Kind::Trap(mistake), side, images, index: 0 })
    };
    jobs(CORE).chain(mistakes::CATALOGUE.iter().flat_map(trap)).collect()
}

fn jobs(recipes: &[Recipe]) -> impl Iterator<Item = Job> {
    recipes
        .iter()
        .flat_map(|&Recipe { kind, sides, images }| sides.iter().map(move |&side| Job { kind, side, images, index: 0 }))
}

/// The cases to export, small boards first.
pub fn core(oracle: Oracle) -> Outcome<Vec<Case>> {
    make(core_jobs(), oracle, 0, &|_| {})
}

/// The core and more, small boards first. Another `seed` gives other boards of the same kinds.
pub fn whole(oracle: Oracle, seed: u64, on_progress: &(dyn Fn(f64) + Sync)) -> Outcome<Vec<Case>> {
    make(core_jobs().into_iter().chain(jobs(MORE)).collect(), oracle, seed, on_progress)
}

fn make(mut jobs: Vec<Job>, oracle: Oracle, seed: u64, on_progress: &(dyn Fn(f64) + Sync)) -> Outcome<Vec<Case>> {
    (0..).zip(&mut jobs).for_each(|(index, job)| job.index = index);
    let groups = parallel::map(&jobs, |job| {
        on_progress(job.index as f64 / jobs.len() as f64);
        interrupt::check().map(|()| job.cases(oracle, seed))
    });
    let mut cases: Vec<_> = groups.into_iter().collect::<Outcome<Vec<_>>>()?.concat();
    let mut seen = std::collections::HashSet::new();
    cases.retain(|case| seen.insert(case.grid.clone()));
    cases.sort_by_key(|case| case.grid.side);
    Ok(cases)
}

impl Job {
    /// Empty if the answer cannot be proven quickly, as happens far beyond ten moves.
    fn cases(&self, oracle: Oracle, seed: u64) -> Vec<Case> {
        let (side, rng) = (self.side, &mut Rng::new([seed, self.index]));
        let (name, grid) = match self.kind {
            Kind::Of(Edges) => (Edges.name(), families::edge(side, oracle)),
            Kind::Of(family) => (family.name(), family.nearest_board(rng, side, oracle)),
            Kind::Filled(exponent) => (format!("all-{}", Grid::value(exponent)), Grid::from_fn(side, |_, _| exponent)),
            Kind::Trap(mistake) => {
                let models = mistake.trap_models(oracle.limit);
                let is_wrong =
                    |grid: &Grid, answer, model: usize| models[model].predict(grid).is_some_and(|got| got != answer);
                (format!("trap-{}", mistake.id), picked::satisfying(rng, side, oracle, models.len(), is_wrong))
            }
        };
        let case = oracle.case(name, grid);
        case.iter()
            .flat_map(|case| (0..self.images).map(|image| Case { grid: case.grid.image(image), ..case.clone() }))
            .collect()
    }
}
