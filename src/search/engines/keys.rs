//! Packed boards, one after another. They lie in blocks that never move, so growing needs no second copy.

use crate::{
    kernel::Packed,
    search::runtime::{Block, Full, Lease},
};

const FIRST_BLOCK: usize = 8 << 10;
const LARGEST_BLOCK: usize = 1 << 20;

#[derive(Clone, Copy, Default)]
pub struct Place {
    block: u32,
    offset: u32,
}

#[derive(Default)]
pub struct Keys {
    blocks: Vec<Block>,
    /// Where the next one goes, if it fits.
    end: Place,
}

impl Keys {
    pub fn get(&self, place: Place) -> &[u8] {
        Packed::key_at_start(&self.blocks[place.block as usize].bytes()[place.offset as usize..])
    }

    pub fn push(&mut self, key: &[u8], lease: &mut Lease) -> Result<Place, Full> {
        let mut place = self.end;
        if self.blocks.get(place.block as usize).is_some_and(|it| it.bytes().len() < place.offset as usize + key.len())
        {
            place = Place { block: place.block + 1, offset: 0 };
        }
        if place.block as usize == self.blocks.len() {
            let size = self.blocks.last().map_or(FIRST_BLOCK, |last| (last.bytes().len() / 2 * 3).min(LARGEST_BLOCK));
            lease.grow(size)?;
            self.blocks.push(Block::new(size).ok_or(Full)?);
        }
        self.blocks[place.block as usize].bytes_mut()[place.offset as usize..][..key.len()].copy_from_slice(key);
        self.end = Place { offset: place.offset + key.len() as u32, ..place };
        Ok(place)
    }

    /// Keeps the memory.
    pub fn clear(&mut self) {
        self.end = Place::default();
    }
}
