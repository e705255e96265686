//! One input of a stage, with the output that the rules give.

use super::Stage;
use crate::{
    board::Move,
    judge::{
        boards::Grid,
        runner::{Ending, Run},
        trial::Verdict,
    },
};

pub type Rows = Vec<Vec<u64>>;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Task {
    pub stage: Stage,
    /// For a row, a board that has tiles in its first row alone.
    pub grid: Grid,
    pub moves: Vec<Move>,
}

impl Task {
    pub fn row(cells: &[u8]) -> Self {
        let grid = Grid::from_fn(cells.len(), |row, column| if row == 0 { cells[column] } else { 0 });
        Self { stage: Stage::Row, grid, moves: vec![Move::Left] }
    }

    pub fn play(grid: Grid, moves: &[Move]) -> Self {
        Self { stage: Stage::Play, grid, moves: moves.to_vec() }
    }

    /// The row or the board after so many of the moves.
    pub fn after(&self, count: usize) -> Rows {
        let mut rows = self.grid.board().play(&self.moves[..count]).to_rows();
        rows.truncate(if self.stage == Stage::Row { 1 } else { self.grid.side });
        rows
    }

    pub fn expected(&self) -> Rows {
        self.after(self.moves.len())
    }

    pub fn output(&self) -> String {
        text(&self.expected())
    }

    pub fn input(&self) -> String {
        let moves = (self.stage == Stage::Play).then(|| Move::spell(&self.moves) + "\n");
        format!("{}\n{}{}", self.grid.side, text(&self.after(0)), moves.unwrap_or_default())
    }

    /// The numbers count, and not the white space between them.
    pub fn verdict(&self, run: &Run) -> Verdict {
        Verdict::of_ending(run.ending, run.stdout.split_whitespace().eq(self.output().split_whitespace()))
    }

    /// The output as rows, if it has a number for each cell and nothing else.
    pub fn printed(&self, run: &Run) -> Option<Vec<Vec<i64>>> {
        let number = |word: &str| word.parse().ok().filter(|number: &i64| number.to_string() == word);
        let numbers: Vec<_> = run.stdout.split_whitespace().map(number).collect::<Option<_>>()?;
        let is_whole = run.ending == Ending::Finished && numbers.len() == self.cell_count();
        is_whole.then(|| numbers.chunks(self.grid.side).map(<[_]>::to_vec).collect())
    }

    pub fn cell_count(&self) -> usize {
        if self.stage == Stage::Row { self.grid.side } else { self.grid.cells.len() }
    }

    /// Orders tasks by how easy they are to follow by hand.
    pub fn weight(&self) -> (usize, (usize, usize, u64)) {
        (self.moves.len(), self.grid.weight())
    }
}

fn text(rows: &Rows) -> String {
    rows.iter().map(|row| Vec::from_iter(row.iter().map(u64::to_string)).join(" ") + "\n").collect()
}
