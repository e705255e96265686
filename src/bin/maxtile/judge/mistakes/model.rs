//! One way of making one mistake, as a solver that can be run.

use maxtile::Move;

use super::{
    catalogue::{CATALOGUE, Flaw, Mistake},
    searches::{self, Search},
    slides::{self, Slide},
};
use crate::{
    arguments::MoveLimit,
    judge::boards::{Case, Grid, Oracle},
    view::words::name,
};
use Move::{Down, Left, Right, Up};

/// A simulation that needs more slides, or a deeper recursion, predicts nothing.
const MOST_STEPS: u32 = 200_000;
const DEEPEST: u32 = 200;
/// With so few moves, a hunt finds no board that the subtler cuts get wrong.
const FEW_MOVES: u32 = 5;
const SCOPES: [&[Move]; 9] =
    [&Move::ALL, &[Left], &[Right], &[Up], &[Down], &[Right, Down], &[Left, Up], &[Left, Right], &[Up, Down]];

#[derive(Clone, Copy)]
pub struct Model {
    pub mistake: &'static Mistake,
    pub limit: MoveLimit,
    slide: Slide,
    /// The directions that use `slide`. The others are right.
    scope: &'static [Move],
    search: Search,
    order: [Move; 4],
}

impl Mistake {
    /// Every way of making this mistake in a solution for `limit` moves.
    pub fn models(&'static self, limit: MoveLimit) -> Vec<Model> {
        let right =
            Model { mistake: self, limit, slide: slides::right, scope: &[], search: searches::right, order: Move::ALL };
        let ordered = |searches: &[Search]| {
            searches.iter().flat_map(|&search| orders().map(move |order| Model { search, order, ..right })).collect()
        };
        match self.flaw {
            Flaw::Slide(slides) => SCOPES
                .iter()
                .flat_map(|&scope| slides.iter().map(move |&slide| Model { slide, scope, ..right }))
                .collect(),
            Flaw::Limit(limits) => {
                limit.0.into_iter().flat_map(limits).map(|moves| Model { limit: MoveLimit(moves), ..right }).collect()
            }
            Flaw::Search(searches) => searches.iter().map(|&search| Model { search, ..right }).collect(),
            Flaw::OrderedSearch(searches) => ordered(searches),
            Flaw::Cut(searches, _) if limit.0.is_some_and(|moves| moves <= FEW_MOVES) => ordered(searches),
            Flaw::Cut(searches, subtle) => ordered(&[searches, subtle].concat()),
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
    pub fn simulate<'a>(&'a self, case: &Case, line: &'a [Grid]) -> Option<Simulation<'a>> {
        let (moves, entered) = (self.limit.0.unwrap_or(u32::MAX), vec![false; line.len()]);
        let ceiling = if self.scope.is_empty() { case.expected } else { case.grid.sum() }.ilog2() as u8;
        let is_hasty = self.is_hasty();
        let mut simulation =
            Simulation { model: self, moves, order: self.order, best: 0, ceiling, is_hasty, steps: 0, line, entered };
        let has_ended = (self.search)(&mut simulation, &case.grid).is_some();
        (has_ended || simulation.best >= simulation.ceiling).then_some(simulation)
    }

    /// Whether a tile can more than double in one move.
    pub fn is_hasty(&self) -> bool {
        [[1, 1, 2], [2, 1, 1]].into_iter().any(|mut line| {
            (self.slide)(&mut line);
            line.contains(&3)
        })
    }

    pub fn slide(&self, grid: &Grid, direction: Move) -> Grid {
        slide_with(if self.scope.contains(&direction) { self.slide } else { slides::right }, grid, direction)
    }

    /// Models of one kind read the same in a report.
    pub fn kind(&self) -> (&'static str, String) {
        (self.mistake.id, self.detail())
    }

    /// What sets this model apart within its mistake, to follow the title.
    pub fn detail(&self) -> String {
        match (&self.mistake.flaw, self.scope) {
            (Flaw::Limit(_), _) => format!(" (it plays {})", self.limit),
            (_, [] | [_, _, _, _]) => String::new(),
            (_, scope) => format!(
                " (only when sliding {})",
                scope.iter().map(|&direction| name(direction)).collect::<Vec<_>>().join(" or ")
            ),
        }
    }
}

pub fn slide_with(slide: Slide, grid: &Grid, direction: Move) -> Grid {
    let mut slid = grid.clone();
    let mut buffer = [0; Grid::MAX_SIDE];
    let buffer = &mut buffer[..grid.side];
    for line in 0..grid.side {
        let cells = grid.line(direction, line);
        buffer.iter_mut().zip(cells.clone()).for_each(|(tile, cell)| *tile = grid.cells[cell]);
        slide(buffer);
        buffer.iter().zip(cells).for_each(|(&tile, cell)| slid.cells[cell] = tile);
    }
    slid
}

/// A model's search in progress.
pub struct Simulation<'a> {
    model: &'a Model,
    pub moves: u32,
    pub order: [Move; 4],
    /// The exponent that the program will print, or 0 for 0.
    pub best: u8,
    /// `best` cannot pass this, so the simulation ends here.
    pub ceiling: u8,
    is_hasty: bool,
    steps: u32,
    line: &'a [Grid],
    pub entered: Vec<bool>,
}

impl Simulation<'_> {
    pub fn slide(&mut self, grid: &Grid, direction: Move) -> Option<Grid> {
        self.steps += 1;
        (self.steps <= MOST_STEPS && self.best < self.ceiling).then(|| self.model.slide(grid, direction))
    }

    /// The solver's mass bound: a tile that at most doubles in each move must be large enough to help.
    pub fn may_improve(&self, grid: &Grid, depth: u32) -> bool {
        let lowest = if self.is_hasty { 0 } else { u32::from(self.best + 1).saturating_sub(self.moves - depth) };
        let usable = grid.cells.iter().filter(|&&cell| u32::from(cell) >= lowest);
        usable.map(|&cell| Grid::value(cell)).sum::<u64>() >= Grid::value(self.best + 1)
    }

    pub fn may_recurse(&self, depth: u32) -> Option<()> {
        (depth <= DEEPEST).then_some(())
    }

    pub fn count(&mut self, grid: &Grid) {
        self.best = self.best.max(grid.largest());
    }

    /// Counts a board that the search has reached by `depth` moves, and goes on from.
    pub fn enter(&mut self, grid: &Grid, depth: u32) {
        self.count(grid);
        for (board, entered) in self.line.iter().zip(&mut self.entered).skip(depth as usize) {
            *entered |= board == grid;
        }
    }
}
