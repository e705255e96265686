use std::{fmt, str::FromStr};

/// A direction in which all tiles slide. Moves sort in the order `L`, `R`, `U`, `D`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Move {
    /// Towards the first column.
    Left,
    /// Towards the last column.
    Right,
    /// Towards the first row.
    Up,
    /// Towards the last row.
    Down,
}

/// A character in a list of moves that is not a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("found {found:?} at character {position} of the moves, expected L, R, U or D")]
pub struct MoveError {
    found: char,
    position: usize,
}

/// Text that is not one move.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("found {0:?}, expected L, R, U or D, or left, right, up or down")]
pub struct ParseMoveError(String);

impl Move {
    /// The four moves, in order.
    pub const ALL: [Self; 4] = [Self::Left, Self::Right, Self::Up, Self::Down];

    /// Reads letters of either case. White space and commas between them are ignored.
    ///
    /// ```
    /// use maxtile::Move;
    /// assert_eq!(Move::parse_list("Lu")?, [Move::Left, Move::Up]);
    /// # Ok::<(), maxtile::MoveError>(())
    /// ```
    pub fn parse_list(letters: &str) -> Result<Vec<Self>, MoveError> {
        (letters.chars().zip(1..))
            .filter(|&(found, _)| !found.is_whitespace() && found != ',')
            .map(|(found, position)| {
                (Self::ALL.into_iter())
                    .find(|direction| direction.letter() == found.to_ascii_uppercase())
                    .ok_or(MoveError { found, position })
            })
            .collect()
    }

    /// Writes moves as letters, such as `LURD`.
    pub fn spell(moves: &[Self]) -> String {
        moves.iter().map(|direction| direction.letter()).collect()
    }

    /// `L`, `R`, `U` or `D`.
    pub fn letter(self) -> char {
        match self {
            Self::Left => 'L',
            Self::Right => 'R',
            Self::Up => 'U',
            Self::Down => 'D',
        }
    }

    /// Whether tiles slide within their columns.
    pub fn is_vertical(self) -> bool {
        matches!(self, Self::Up | Self::Down)
    }

    /// Whether tiles slide towards the last row or column.
    pub(crate) fn is_towards_end(self) -> bool {
        matches!(self, Self::Right | Self::Down)
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.letter().fmt(f)
    }
}

/// Reads a letter or a name, in either case.
///
/// ```
/// use maxtile::Move;
/// assert_eq!(("L".parse(), "down".parse()), (Ok(Move::Left), Ok(Move::Down)));
/// assert!("LU".parse::<Move>().is_err() && "".parse::<Move>().is_err());
/// ```
impl FromStr for Move {
    type Err = ParseMoveError;

    fn from_str(text: &str) -> Result<Self, ParseMoveError> {
        match text.trim().to_ascii_lowercase().as_str() {
            "l" | "left" => Ok(Self::Left),
            "r" | "right" => Ok(Self::Right),
            "u" | "up" => Ok(Self::Up),
            "d" | "down" => Ok(Self::Down),
            _ => Err(ParseMoveError(text.to_owned())),
        }
    }
}
