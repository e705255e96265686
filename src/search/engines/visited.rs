//! A set of boards that only grows. Boards are compared whole: a hash match alone proves nothing.

use hashbrown::HashTable;

use super::keys::{Keys, Place};
use crate::search::runtime::{Full, Lease};

/// The index is split so that no single resize holds up a stop request, or doubles its memory.
const SHARDS: usize = 32;

/// Boards are numbered in the order of their arrival.
pub type Id = u32;

pub enum Lookup {
    New,
    Seen(Id),
}

struct Entry<T> {
    place: Place,
    value: T,
}

pub struct Visited<'a, T> {
    index: [HashTable<(u32, Id)>; SHARDS],
    entries: Vec<Entry<T>>,
    keys: Keys,
    lease: Lease<'a>,
}

/// Stretches the stored half of a hash over the bits that the index uses.
fn spread(hash: u32) -> u64 {
    u64::from(hash) << 32 | u64::from(hash)
}

impl<'a, T> Visited<'a, T> {
    pub fn new(lease: Lease<'a>) -> Self {
        Self { index: Default::default(), entries: Vec::new(), keys: Keys::default(), lease }
    }

    pub fn len(&self) -> Id {
        self.entries.len() as Id
    }

    pub fn key(&self, id: Id) -> &[u8] {
        self.keys.get(self.entries[id as usize].place)
    }

    pub fn value(&self, id: Id) -> &T {
        &self.entries[id as usize].value
    }

    pub fn value_mut(&mut self, id: Id) -> &mut T {
        &mut self.entries[id as usize].value
    }

    /// Adds a board unless it is there already.
    pub fn insert(&mut self, key: &[u8], value: T) -> Result<Lookup, Full> {
        let wide_hash = rapidhash::v3::rapidhash_v3(key);
        let (shard, hash) = ((wide_hash >> 32) as usize % SHARDS, wide_hash as u32);
        if let Some(&(_, id)) =
            self.index[shard].find(spread(hash), |&(other, id)| other == hash && self.key(id) == key)
        {
            return Ok(Lookup::Seen(id));
        }
        let id = self.len();
        if id == Id::MAX {
            return Err(Full);
        }
        self.reserve_index(shard)?;
        self.lease.reserve(&mut self.entries, 1)?;
        let place = self.keys.push(key, &mut self.lease)?;
        self.entries.push(Entry { place, value });
        self.index[shard].insert_unique(spread(hash), (hash, id), |&(hash, _)| spread(hash));
        Ok(Lookup::New)
    }

    fn reserve_index(&mut self, shard: usize) -> Result<(), Full> {
        let index = &mut self.index[shard];
        if index.len() == index.capacity() {
            // The new allocation is twice the old one, which is then freed.
            self.lease.grow(index.allocation_size())?;
            index.try_reserve(index.len().max(14), |&(hash, _)| spread(hash)).map_err(|_| Full)?;
        }
        Ok(())
    }
}
