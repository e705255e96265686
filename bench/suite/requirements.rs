//! What must decide some answer of the suite. docs/test-sets.md has it as a table.

use maxtile::{
    Move,
    explain::limit::MoveLimit,
    judge::{
        boards::{Case, Grid, Oracle},
        diagnosis::catalogue::Model,
    },
};

use crate::{
    flaws::{Flaw, Key, SlideFlaw},
    ways::{Run, Ways},
};

const SIDE: usize = Grid::MAX_SIDE;
/// `Ways` gives up beyond this, which spares it the crowded boards.
pub const MOST_BOARDS: usize = 3000;
/// The searches without a bound are slow on larger boards.
const LARGEST_FOR_KEYS: usize = 4;
const LARGEST_FOR_MODELS: usize = 6;

/// On a larger one, a right solution with the usual cuts can be too slow.
pub const CROWDED_SIDE: usize = 12;

/// No board forces these as its last three moves, or their images. They would all act on one row, and no row of up to
/// 13 tiles makes a tile in three moves only by going there and back. The tile has at most 8 parts.
const IMPOSSIBLE_ENDING: &str = "LRL";
/// The other lists of 5 moves for which no board up to 6×6 has been found, one for each class of images. Larger boards
/// for them would cost a Python solution half as much time again.
const LISTS_LEFT_OUT: &str =
    "LLLLL LLLLU LLRLU LLRRL LLRRU LLUUU LRLLL LRLRU LRRRL LRRRU LRUUU LULLL LURRL LUUUU LUDDU";
/// A rule against a move, or a pair of moves, that goes on too long.
const RUNS_OF_FOUR: [&str; 2] = ["LLLL", "LRLR"];

pub fn oracle(moves: usize) -> Oracle {
    Oracle { limit: MoveLimit(Some(moves as u32)) }
}

pub fn run_lengths(moves: usize) -> &'static [usize] {
    if moves == 5 { &[3, 4, 5] } else { &[3] }
}

/// The side up to which a board is sought that forces the run. 0 if none is.
pub fn largest_side(run: Run) -> usize {
    match run.length {
        5 => 6,
        4 if run.depth == 0 && RUNS_OF_FOUR.contains(&&*run.class().letters()) => 9,
        4 => 0,
        _ => 12,
    }
}

/// For each of these, some board must have it in every winning list.
pub fn runs(moves: usize) -> Vec<Run> {
    let is_left_out = |run: &Run| {
        run.ending(3).is_some_and(|ending| ending.class().letters() == IMPOSSIBLE_ENDING)
            || run.length == 5 && LISTS_LEFT_OUT.contains(&run.class().letters())
    };
    let all = run_lengths(moves).iter().flat_map(|&length| Run::all(moves, length));
    all.filter(|run| largest_side(*run) > 0 && !is_left_out(run)).collect()
}

/// A case with what is known of its winning lists, if they need every move.
#[derive(Clone)]
pub struct Candidate {
    pub case: Case,
    moves: usize,
    /// The runs that all of them have.
    pub runs: Vec<Run>,
    first_move: Option<Move>,
    /// The largest exponent on any winning board, at each depth.
    largest: Vec<u8>,
}

impl Candidate {
    pub fn new(case: Case, moves: usize) -> Self {
        let ways = Ways::of(&case.grid, case.expected.ilog2() as u8, moves, MOST_BOARDS);
        let forced = |length: usize| ways.iter().flat_map(move |ways| ways.forced(length));
        Self {
            runs: run_lengths(moves).iter().copied().flat_map(forced).collect(),
            first_move: forced(1).find(|run| run.depth == 0).and_then(|run| run.moves().next()),
            largest: ways.as_ref().map(Ways::largest).unwrap_or_default(),
            case,
            moves,
        }
    }
}

#[derive(Clone, Copy)]
pub enum Requirement {
    /// The search with this flaw misses the answer.
    Flaw(Flaw),
    /// On a full 20×20 board, every winning list needs all the moves and begins with this one. A search that tries that
    /// move last wins only in its last quarter.
    LateWay(Move),
    /// The last two lines are as long as a line can be, and the answer needs the second.
    LongestLines,
    /// Every winning list needs all the moves, begins with this one, and has this course.
    Course(Move, Course),
    /// Full of 2s and 4s, and the answer needs every move. It is many doublings away, so a bound that allows only a few
    /// cuts the first moves.
    Crowded,
    /// A mistaken solver of the catalogue prints a wrong answer.
    Model(Model),
}

/// How the largest tile grows on the way to the answer. Each kind defeats a kind of unsound bound.
#[derive(Clone, Copy, Debug)]
pub enum Course {
    /// It doubles on each of so many last moves.
    Steep(usize),
    /// It falls so many doublings behind that of another list.
    Trailing(u8),
    /// After it has grown, it stays as it is for so many moves.
    Flat(usize),
}

impl Requirement {
    /// All but the models.
    pub fn table(moves: usize) -> Vec<Self> {
        use {Course::*, SlideFlaw::*};
        let mut all = vec![Self::LongestLines];
        for direction in Move::ALL {
            let ends = [MergesAgain(0), MergesAgain(16), Skips(0), Skips(SIDE - 1), StopsShort];
            let flaws = (0..SIDE - 1).map(NoMerge).chain((0..SIDE).map(Loses)).chain(ends);
            all.extend(flaws.map(|flaw| Self::Flaw(Flaw::Slide(direction, flaw))));
            all.push(Self::LateWay(direction));
            // At 10 moves the recipes and the crowded boards see to these.
            let courses = [Steep(4), Steep(3), Trailing(2), Trailing(1), Flat(3)].into_iter().filter(|_| moves == 5);
            all.extend(courses.map(|course| Self::Course(direction, course)));
        }
        all.extend((moves == 10).then_some(Self::Crowded));
        all.extend((1..=4).map(|patience| Self::Flaw(Flaw::Impatient(patience))));
        let choices = (0..256).map(|code: usize| [6, 4, 2, 0].map(|shift| Move::ALL[code >> shift & 3]));
        for order in choices.filter(|order| Move::ALL.iter().all(|direction| order.contains(direction))) {
            all.extend(Key::ALL.map(|key| Self::Flaw(Flaw::WeakKey(key, order))));
        }
        all
    }

    /// How many boards must meet it, and how many do if that comes easily. Real mistakes differ a little from their models.
    pub fn times(&self) -> (usize, usize) {
        match self {
            Self::Crowded => (12, 12),
            Self::Model(_) => (2, 3),
            _ => (1, 1),
        }
    }

    /// For a board that is in the suite because of it.
    pub fn name(&self) -> String {
        let name = match self {
            Self::Flaw(Flaw::Slide(..)) => "full-row",
            Self::Flaw(Flaw::Impatient(_)) => "quiet",
            Self::Flaw(Flaw::WeakKey(..)) => "weak-key",
            Self::LateWay(_) => "full",
            Self::Crowded => "crowded",
            Self::LongestLines => "longest-lines",
            Self::Course(_, Course::Steep(_)) => "steep",
            Self::Course(_, Course::Trailing(_)) => "trailing",
            Self::Course(_, Course::Flat(_)) => "flat",
            Self::Model(model) => return format!("trap-{}", model.mistake.id),
        };
        name.into()
    }

    pub fn describe(&self) -> String {
        match self {
            Self::Flaw(flaw) => format!("{flaw:?}"),
            Self::LateWay(first) => format!("a late way that begins {first:?}"),
            Self::Course(first, course) => format!("{course:?} after {first:?}"),
            _ => self.name(),
        }
    }

    pub fn is_met_by(&self, candidate: &Candidate) -> bool {
        let Candidate { case: case @ Case { grid, expected, .. }, moves, .. } = candidate;
        let loses = |grid: &Grid, moves| oracle(moves).answer(&grid.board()) < Some(*expected);
        match *self {
            Self::Flaw(Flaw::Slide(..)) if grid.side < SIDE || candidate.largest.is_empty() => false,
            Self::Flaw(Flaw::WeakKey(..) | Flaw::Impatient(_)) if grid.side > LARGEST_FOR_KEYS => false,
            Self::Flaw(flaw) => flaw.misses(case, *moves),
            Self::LateWay(first) => {
                let mut others = Move::ALL.into_iter().filter(|&other| other != first);
                grid.tile_count() == SIDE * SIDE
                    && loses(grid, moves - 1)
                    && others.all(|other| loses(&crate::rules::slide(grid, other), moves - 1))
            }
            Self::Crowded => {
                grid.side == CROWDED_SIDE
                    && grid.cells.iter().all(|tile| (1..=2).contains(tile))
                    && loses(grid, moves - 1)
            }
            Self::LongestLines => {
                let cut = Grid::from_fn(grid.side, |row, column| if row < SIDE - 1 { grid.at(row, column) } else { 0 });
                grid.cells.ends_with(&[Grid::MAX_EXPONENT; 2 * SIDE]) && loses(&cut, *moves)
            }
            Self::Course(first, course) => candidate.first_move == Some(first) && course.is_that_of(candidate),
            Self::Model(model) => {
                grid.side <= LARGEST_FOR_MODELS && model.predict(case).is_some_and(|got| got != *expected)
            }
        }
    }
}

impl Course {
    fn is_that_of(self, Candidate { case, moves, largest, .. }: &Candidate) -> bool {
        let best = |moves| oracle(moves).answer(&case.grid.board()).unwrap_or(0);
        match self {
            Self::Steep(doublings) => usize::from(largest[*moves] - largest[moves - doublings]) == doublings,
            Self::Trailing(lag) => (1..*moves).any(|depth| best(depth) >= Grid::value(largest[depth] + lag)),
            Self::Flat(length) => largest.chunk_by(|one, next| one == next).skip(1).any(|same| same.len() > length),
        }
    }
}
