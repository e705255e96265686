use std::fmt;

/// A tile: a power of two.
///
/// ```
/// let tile = maxtile::Tile::new(64)?;
/// assert_eq!((tile.value(), tile.exponent()), (64, 6));
/// assert!(maxtile::Tile::new(10).is_err());
/// # Ok::<(), maxtile::TileError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Tile {
    exponent: u8,
}

/// Why a number cannot be a [`Tile`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum TileError {
    /// The number is no power of two.
    #[error("{0} is not a power of two")]
    NotAPowerOfTwo(u64),
    /// The number is above [`Tile::MAX_VALUE`].
    #[error("{0} is above the largest tile, 2^40 = {max}", max = Tile::MAX_VALUE)]
    TooLarge(u64),
}

impl Tile {
    /// The largest tile of a starting board. Merges then make at most 2^52, which is exact as a JSON number.
    pub const MAX_VALUE: u64 = 1 << 40;

    /// The tile of this value: a power of two from 1 to [`Tile::MAX_VALUE`].
    pub fn new(value: u64) -> Result<Self, TileError> {
        if value > Self::MAX_VALUE {
            Err(TileError::TooLarge(value))
        } else if value.is_power_of_two() {
            Ok(Self { exponent: value.ilog2() as u8 })
        } else {
            Err(TileError::NotAPowerOfTwo(value))
        }
    }

    /// The number on the tile.
    pub fn value(self) -> u64 {
        1 << self.exponent
    }

    /// The base-two logarithm of the value.
    pub fn exponent(self) -> u32 {
        self.exponent.into()
    }

    /// The value, for an index to refer to: a board stores only exponents.
    pub(super) fn static_value(self) -> &'static u64 {
        static VALUES: [u64; 64] = {
            let (mut values, mut exponent) = ([0; 64], 0);
            while exponent < values.len() {
                values[exponent] = 1 << exponent;
                exponent += 1;
            }
            values
        };
        &VALUES[usize::from(self.exponent)]
    }

    pub(super) fn doubled(self) -> Self {
        Self { exponent: self.exponent + 1 }
    }
}

impl fmt::Display for Tile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.value().fmt(f)
    }
}
