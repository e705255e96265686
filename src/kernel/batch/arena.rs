//! The memory of one thread's batches, in one piece.

use std::io;

use super::{Batch, Cell, Outline, Plane};

/// Huge pages make a search of ten moves a third faster: most of its time went to page faults.
const HUGE_PAGE: usize = 2 << 20;

pub struct Arena {
    #[cfg(target_os = "linux")]
    map: memmap2::MmapMut,
    #[cfg(not(target_os = "linux"))]
    map: Vec<Plane>,
}

/// What is left of an arena.
pub struct Shelf<'a> {
    planes: &'a mut [Plane],
    side: usize,
}

impl Arena {
    /// The size of an arena for batches of boards up to `side`, with so many planes to a cell in all.
    pub fn bytes(side: usize, planes: usize) -> usize {
        let bytes = side * stride(side) * planes * size_of::<Plane>();
        if bytes > HUGE_PAGE / 2 { bytes.next_multiple_of(HUGE_PAGE) } else { bytes }
    }

    #[cfg(not(target_os = "linux"))]
    pub fn new(bytes: usize) -> io::Result<Self> {
        let mut map = Vec::new();
        map.try_reserve_exact(bytes / size_of::<Plane>())?;
        map.resize(bytes / size_of::<Plane>(), Plane::NONE);
        Ok(Self { map })
    }

    #[cfg(target_os = "linux")]
    pub fn new(bytes: usize) -> io::Result<Self> {
        let map = memmap2::MmapMut::map_anon(bytes)?;
        // Only a hint: a system without huge pages refuses it.
        let _ = map.advise(memmap2::Advice::HugePage);
        Ok(Self { map })
    }

    pub fn shelf(&mut self, side: usize) -> Shelf<'_> {
        Shelf { planes: bytemuck::cast_slice_mut(&mut self.map), side }
    }
}

impl<'a> Shelf<'a> {
    /// An empty batch.
    pub fn batch<const N: usize>(&mut self) -> Batch<'a, N> {
        let stride = stride(self.side);
        let (planes, rest) = std::mem::take(&mut self.planes).split_at_mut(self.side * stride * N);
        self.planes = rest;
        let cells: &mut [Cell<N>] = planes.as_chunks_mut().0;
        Batch { cells, stride, outline: Outline::EMPTY }
    }
}

/// An odd stride spreads a column over the sets of the cache.
fn stride(side: usize) -> usize {
    side | 1
}
