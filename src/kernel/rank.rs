use crate::board::Tile;

/// A tile as one byte: its exponent plus one, which leaves 0 for an empty cell.
pub type Rank = u8;

pub fn rank_of(tile: Tile) -> Rank {
    tile.exponent() as Rank + 1
}

pub fn value_of(rank: Rank) -> u64 {
    (1 << rank) >> 1
}
