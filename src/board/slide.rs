use super::{grid::Board, moves::Move, tile::Tile};

/// Where one tile goes in a move. Cells are `(row, column)`, counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Journey {
    /// The tile before the move.
    pub tile: Tile,
    /// The cell that it leaves.
    pub from: (usize, usize),
    /// The cell that it ends in.
    pub to: (usize, usize),
    /// Whether it becomes one with another tile there.
    pub merges: bool,
}

impl Board {
    /// The board after one move.
    #[must_use]
    pub fn slide(&self, direction: Move) -> Self {
        let mut cells = vec![None; self.cells.len()];
        self.for_each_journey(direction, |Journey { tile, to: (row, column), merges, .. }| {
            cells[row * self.width + column] = Some(if merges { tile.doubled() } else { tile });
        });
        Self { width: self.width, cells: cells.into() }
    }

    /// The board after a list of moves.
    #[must_use]
    pub fn play(&self, moves: &[Move]) -> Self {
        moves.iter().fold(self.clone(), |board, &direction| board.slide(direction))
    }

    /// What a move does to each tile, those that stay put included.
    ///
    /// ```
    /// use maxtile::{Board, Move};
    /// let journeys = Board::from_rows([[2, 2, 2]])?.journeys(Move::Left);
    /// let ends: Vec<_> = journeys.iter().map(|journey| (journey.to, journey.merges)).collect();
    /// assert_eq!(ends, [((0, 0), true), ((0, 0), true), ((0, 1), false)]);
    /// # Ok::<(), maxtile::BoardError>(())
    /// ```
    pub fn journeys(&self, direction: Move) -> Vec<Journey> {
        let mut journeys = Vec::new();
        self.for_each_journey(direction, |journey| journeys.push(journey));
        journeys
    }

    fn for_each_journey(&self, direction: Move, mut visit: impl FnMut(Journey)) {
        let (height, width) = (self.height(), self.width);
        let (lines, length) = if direction.is_vertical() { (width, height) } else { (height, width) };
        for line in 0..lines {
            let cells_from_wall = (0..length).map(|distance| match direction {
                Move::Left => (line, distance),
                Move::Right => (line, width - 1 - distance),
                Move::Up => (distance, line),
                Move::Down => (height - 1 - distance, line),
            });
            let mut tiles = (cells_from_wall.clone())
                .filter_map(|(row, column)| Some(((row, column), self.cells[row * width + column]?)))
                .peekable();
            // Each cell takes the next tile, and the one after it if the two are equal.
            for to in cells_from_wall {
                let Some((from, tile)) = tiles.next() else { break };
                let partner = tiles.next_if(|&(_, next)| next == tile);
                visit(Journey { tile, from, to, merges: partner.is_some() });
                if let Some((from, tile)) = partner {
                    visit(Journey { tile, from, to, merges: true });
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_slides_by_the_rules_in_every_direction() {
        let lines: [([u64; 4], [u64; 4]); 7] = [
            ([0, 0, 0, 2], [2, 0, 0, 0]),
            ([2, 0, 0, 2], [4, 0, 0, 0]),
            ([2, 2, 2, 0], [4, 2, 0, 0]),
            ([2, 2, 2, 2], [4, 4, 0, 0]),
            ([2, 2, 4, 8], [4, 4, 8, 0]),
            ([4, 2, 2, 0], [4, 4, 0, 0]),
            ([2, 4, 2, 4], [2, 4, 2, 4]),
        ];
        for (before, after) in lines {
            for direction in Move::ALL {
                let laid = |mut line: [u64; 4]| {
                    if direction.is_towards_end() {
                        line.reverse();
                    }
                    Board::from_rows(line.chunks(if direction.is_vertical() { 1 } else { 4 })).unwrap()
                };
                assert_eq!(laid(before).slide(direction), laid(after), "{before:?} {direction}");
            }
        }
    }
}
