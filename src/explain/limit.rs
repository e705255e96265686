use crate::search::Options;

/// A number of moves, or `None` for any.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MoveLimit(pub Option<u32>);

impl MoveLimit {
    pub fn apply(self, options: Options) -> Options {
        match self.0 {
            Some(moves) => options.moves(moves),
            None => options.unlimited_moves(),
        }
    }

    /// The limit with so many moves more, or fewer.
    pub fn plus(self, moves: i32) -> Self {
        Self(self.0.map(|limit| limit.saturating_add_signed(moves)))
    }

    /// The number of the Baekjoon problem that has this limit.
    pub fn problem(self) -> Option<u32> {
        match self.0? {
            5 => Some(12100),
            10 => Some(12094),
            _ => None,
        }
    }
}
