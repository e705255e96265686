//! One way of making one mistake, as a solver that can be run.

use super::{
    entries::CATALOGUE,
    finding::Detail,
    mistake::{Flaw, Mistake},
    searches,
    simulation::{Search, Simulation},
    slides::Mover,
};
use crate::{
    board::Move::{self, Down, Left, Right, Up},
    explain::limit::MoveLimit,
    judge::boards::{Case, Grid, Oracle},
};

/// With so few moves, a hunt finds no board that the subtler cuts get wrong. With more,
/// nobody plays each list of moves from the start.
const FEW_MOVES: u32 = 5;
const SCOPES: [&[Move]; 9] =
    [&Move::ALL, &[Left], &[Right], &[Up], &[Down], &[Right, Down], &[Left, Up], &[Left, Right], &[Up, Down]];

#[derive(Clone, Copy)]
pub struct Model {
    pub mistake: &'static Mistake,
    pub limit: MoveLimit,
    pub mover: Mover,
    search: Search,
    order: [Move; 4],
}

impl Mistake {
    /// Every way of making this mistake in a solution for `limit` moves.
    pub fn models(&'static self, limit: MoveLimit) -> Vec<Model> {
        let right = Model { mistake: self, limit, mover: Mover::RIGHT, search: searches::right, order: Move::ALL };
        let ordered = |searches: &[Search]| {
            searches.iter().flat_map(|&search| orders().map(move |order| Model { search, order, ..right })).collect()
        };
        match self.flaw {
            Flaw::Slide(slides) => SCOPES
                .iter()
                .flat_map(|&scope| slides.iter().map(move |&slide| Model { mover: Mover { slide, scope }, ..right }))
                .collect(),
            Flaw::Limit(limits) => {
                limit.0.into_iter().flat_map(limits).map(|moves| Model { limit: MoveLimit(moves), ..right }).collect()
            }
            Flaw::Search(searches) => searches.iter().map(|&search| Model { search, ..right }).collect(),
            Flaw::OrderedSearch(searches) => ordered(searches),
            Flaw::ByLimit { any, few, many } => {
                ordered(&[any, if limit.0.is_some_and(|moves| moves <= FEW_MOVES) { few } else { many }].concat())
            }
        }
    }
}

fn orders() -> impl Iterator<Item = [Move; 4]> {
    let choices = (0..256).map(|code: usize| [6, 4, 2, 0].map(|shift| Move::ALL[code >> shift & 3]));
    choices.filter(|order| Move::ALL.iter().all(|direction| order.contains(direction)))
}

impl Model {
    /// The whole catalogue, in its order.
    pub fn all(limit: MoveLimit) -> Vec<Self> {
        CATALOGUE.iter().flat_map(|mistake| mistake.models(limit)).collect()
    }

    /// What a program with this mistake prints.
    pub fn predict(&self, case: &Case) -> Option<u64> {
        match self.mistake.flaw {
            Flaw::Limit(_) => Oracle { limit: self.limit }.answer(&case.grid.board()),
            _ => self.simulate(case, &[]).map(|simulation| Grid::value(simulation.best)),
        }
    }

    /// Whether it is known to print a wrong answer.
    #[cfg(test)]
    pub fn fails(&self, case: &Case) -> bool {
        self.predict(case).is_some_and(|got| got != case.expected)
    }

    /// Runs the search, noting which boards of `line` it enters at their depth or sooner.
    pub fn simulate<'a>(&self, case: &Case, line: &'a [Grid]) -> Option<Simulation<'a>> {
        let mut simulation = Simulation::new(self.mover, self.limit, self.order, case, line);
        let has_ended = (self.search)(&mut simulation, &case.grid).is_some();
        (has_ended || simulation.best >= simulation.ceiling).then_some(simulation)
    }

    pub fn is_hasty(&self) -> bool {
        self.mover.is_hasty()
    }

    /// Models of one kind read the same in a report.
    pub fn kind(&self) -> (&'static str, Option<Detail>) {
        (self.mistake.id, self.detail())
    }

    pub fn detail(&self) -> Option<Detail> {
        match (&self.mistake.flaw, self.mover.scope) {
            (Flaw::Limit(_), _) => Some(Detail::Plays(self.limit)),
            (_, [] | [_, _, _, _]) => None,
            (_, scope) => Some(Detail::OnlySliding(scope)),
        }
    }
}
